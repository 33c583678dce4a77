"""How many pictures are read, and how quickly: `python -m benchmarks.pictures --help`."""

import argparse
import json
import tempfile
from collections import Counter
from pathlib import Path
from random import Random

from PIL import Image

from tools.draw_board import FONTS, THEMES, Look, draw, encode, tinted, washed_out
from wordle_helper import WordleError, load_dictionary, score
from wordle_helper.reading.notation import Notation
from wordle_helper.reading.pictures.board import read_picture

from .timing import in_yardsticks

PICTURES = 300
SPOILED = ("tinted", "washed out", "a row covered")


def spoiled(kind: str, rows: list[tuple[str, str]], look: Look, rng: Random) -> Image.Image:
    if kind == "tinted":
        warmth = rng.choice([1, 1, rng.uniform(0.3, 1.6), -0.5])
        factors = (1, 1 - 0.15 * warmth, 1 - 0.3 * warmth) if warmth > 0 else (0.85, 0.92, 1)
        return tinted(draw(rows, look), factors)
    if kind == "washed out":
        return washed_out(draw(rows, look), rng.uniform(0.2, 0.85), rng.choice(["white", "grey"]))
    colour = rng.choice(["black", "red", "white", "#787c7e", THEMES[look.theme].page])
    return draw(rows, look, cover=(rng.choice([0, len(rows) - 1]), colour))


def verdict(data: bytes, rows: list[tuple[str, str]], notation: Notation) -> str:
    try:
        turns = read_picture(data, "", notation).turns
    except WordleError:
        return "refused"
    read = [(guess, colours[0]) for guess, colours in turns]
    if all(guess for guess, _ in read):
        return "read" if read == rows else "WRONG"
    # It may ask about a row above that is not there, which the player then says.
    for start in (0, 1) if read[0] == ("", "") else (0,):
        pairs = zip(read[start:], rows, strict=False)
        if (
            all(got in (row, ("", row[1]), ("", "")) for got, row in pairs)
            and read[start + len(rows) - 1 :]
        ):
            return "asked for a row"
    return "WRONG"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--real", type=Path, help="a folder of pictures with an expected.json")
    parser.add_argument("--fonts", type=Path, nargs="+", default=FONTS, help="fonts to draw in")
    options, dictionary, rng = parser.parse_args(), load_dictionary(), Random(0)
    notation, common = dictionary.notation, dictionary.guesses[:5000]

    def game(words: tuple[str, ...]) -> list[tuple[str, str]]:
        answer = rng.choice(common)
        return [(word, score(word, answer)) for word in rng.sample(words, rng.randint(1, 6))]

    def unlisted() -> tuple[str, ...]:
        words = (
            w[:p] + rng.choice("ocgqdpfebrilutv") + w[p + 1 :]
            for w in rng.sample(common, 30)
            for p in [rng.randrange(5)]
        )
        return tuple(word for word in words if word not in dictionary.accepted)

    for kind in ("ordinary", "under a message", "unlisted words"):
        counts: Counter[str] = Counter()
        for _ in range(PICTURES if kind == "ordinary" else PICTURES // 3):
            look, rows = (
                Look.random(rng, options.fonts),
                game(unlisted() if "unlisted" in kind else common),
            )
            message = (
                rng.choice(["Splendid", "Phew", "Not in word list"]) if "message" in kind else ""
            )
            typed = rng.choice(common)[: rng.choice([0, 0, 3, 5])]
            counts[
                verdict(encode(draw(rows, look, typed, message), look.quality), rows, notation)
            ] += 1
        print(f"{kind:18}{dict(counts.most_common())}", flush=True)
    for kind in SPOILED:
        counts = Counter()
        for _ in range(PICTURES // 2):
            look, rows = Look.random(rng, options.fonts), game(common)
            counts[
                verdict(encode(spoiled(kind, rows, look, rng), look.quality), rows, notation)
            ] += 1
        print(f"{kind:18}{dict(counts.most_common())}", flush=True)
    if options.real:
        for name, expected in json.loads((options.real / "expected.json").read_text()).items():
            rows = [(word, colours) for word, colours in expected["rows"]]
            print(f"{name:24}{verdict((options.real / name).read_bytes(), rows, notation)}")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "phone.png")
        path.write_bytes(encode(draw([("crane", "bbyby"), ("metal", "bybyb")], Look(tile=188))))
        print(f"a phone's screenshot to its candidates: {in_yardsticks(path):.1f} T")


if __name__ == "__main__":
    main()
