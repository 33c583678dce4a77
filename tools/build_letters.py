"""Rebuild the letter templates from pinned open fonts: `python -m tools.build_letters`.

It needs npm, to download the fonts. Nothing is installed, and none of the packages' code runs.
"""

import hashlib
import io
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path
from string import ascii_uppercase

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from wordle_helper.reading.pictures.colours import SIDE
from wordle_helper.reading.pictures.letters import GLYPH, TEMPLATES, glyphs

VERSION = "5.3.0"
# The game's own Franklin and Clear Sans, and stand-ins for what devices fall back on: Helvetica and
# Arial (Arimo), Android's Roboto, Apple's San Francisco (Inter) and Segoe (Open Sans).
# Montserrat adds rounder letters, and a Q with a long tail.
FONTS = {
    "libre-franklin": "8c2f1a01cf1d38fc38da4818248e699d22a069ad947f319c5cbacec4a5bb01c7",
    "clear-sans": "5d51640d4988d0dbc1b7ab3d969e8c6e5f9449547d52a484061b2ec0b7116b4b",
    "arimo": "df44945077a74905969f15bba3b442f9fb6773818b2b59c970911deace01132f",
    "roboto": "77620f437249772e381698224ea1bddd01c985ecd60267a63ddc96b9eb9348f7",
    "inter": "02034af8d41dcc67ac8eab88f642e129bb8a2e8922abf30229c32725f54d8fd6",
    "open-sans": "95e6dd90f5860d0de22f791b6d802598743762c62e4894bfa26f80b1ea0cf3f5",
    "montserrat": "919dce59bbe45ace8a517c1e9de5076282bfeb97e8aa8f5f2dc989451c14c7cb",
}
WEIGHTS = (700, 500)


def download(name: str, folder: Path) -> dict[str, bytes]:
    """The package's files."""
    subprocess.run(
        ["npm", "pack", "--silent", f"@fontsource/{name}@{VERSION}"], cwd=folder, check=True
    )
    path = folder / f"fontsource-{name}-{VERSION}.tgz"
    if hashlib.sha256(path.read_bytes()).hexdigest() != FONTS[name]:
        sys.exit(f"{path.name} is not the pinned file: its SHA-256 differs")
    with tarfile.open(path) as package:
        return {m.name: file.read() for m in package if (file := package.extractfile(m))}


def templates(font_file: bytes) -> list[Image.Image]:
    font, inks = ImageFont.truetype(io.BytesIO(font_file), 2 * SIDE), []
    for letter in ascii_uppercase:
        tile = Image.new("L", (3 * SIDE, 3 * SIDE))
        ImageDraw.Draw(tile).text((1.5 * SIDE, 2.2 * SIDE), letter, 255, font, anchor="ms")
        inks.append(np.asarray(tile, np.float32))
    return glyphs(inks)


def main() -> None:
    rows, notices = [], []
    with tempfile.TemporaryDirectory() as folder:
        for name in FONTS:
            files = download(name, Path(folder))
            rows += [
                templates(files[f"package/files/{name}-latin-{w}-normal.woff"]) for w in WEIGHTS
            ]
            notices.append(f"===== {name} =====\n\n{files['package/LICENSE'].decode().strip()}\n")
    sheet = Image.new("L", (GLYPH * len(ascii_uppercase), GLYPH * len(rows)))
    for y, row in enumerate(rows):
        for x, glyph in enumerate(row):
            sheet.paste(glyph, (GLYPH * x, GLYPH * y))
    sheet.save(TEMPLATES, optimize=True)
    Path(TEMPLATES).with_name("LICENSE-fonts.txt").write_text("\n".join(notices), encoding="utf-8")


if __name__ == "__main__":
    main()
