"""Large and hostile input, in processes capped at 1 GB: `python -m benchmarks.limits`."""

import os
import resource
import tempfile
from collections.abc import Iterable, Iterator
from itertools import chain, repeat
from pathlib import Path
from random import Random

from PIL import Image

from .timing import helper

# Roughly as often as English has them.
LETTERS = "eeeeeeaaaaasssssrrrriiiioooolllltttnnnddduuccyypmmhhgbkfwvzxjq"


def random_words(count: int, length: int) -> Iterator[str]:
    rng = Random(count + length)
    seen: set[str] = set()
    while len(seen) < count:
        word = "".join(rng.choices(LETTERS, k=length))
        if word not in seen:
            seen.add(word)
            yield word


def write(path: Path, pieces: Iterable[str]) -> Path:
    with open(path, "w", encoding="utf-8") as file:
        file.writelines(pieces)
    return path


def picture(path: Path, side: int, cut: int = 0) -> Path:
    """A blank PNG, less its last `cut` bytes."""
    Image.new("RGB", (side, side), "white").save(path, "PNG")
    os.truncate(path, path.stat().st_size - cut)
    return path


def main() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (10**9, 10**9))

    def report(work: str, *arguments: object) -> float:
        done = helper(*arguments)
        print(
            f"{work:44}{done.seconds:6.2f} s{done.megabytes:5.0f} MB  status {done.status}",
            flush=True,
        )
        return done.seconds

    with tempfile.TemporaryDirectory() as name:
        path = Path(name, "input")

        def lines(count: int, length: int = 5, form: str = "{}\n") -> Iterator[str]:
            return map(form.format, random_words(count, length))

        row = ["--row", "crane bbyby"]
        small = report("filter 15,000 words", "--words", write(path, lines(15_000)), *row)
        large = report("filter 150,000 words", "--words", write(path, lines(150_000)), *row)
        print(f"  which is {large / small:.1f} times as long")
        report("advice on them, after a row", "--json", "--words", path, *row)
        report("advice on them, no clue", "--json", "--words", path)
        for length in (7, 15):
            write(path, lines(150_000, length))
            report(f"advice on 150,000 of {length} letters, no clue", "--json", "--words", path)
        write(
            path, chain(repeat("international 1234\n" * 1000, 5200), lines(200_000, form="{} 7\n"))
        )
        report("read 100 MB of words and counts", "--count", "--words", path)
        write(path, chain(repeat("international\n" * 1000, 7300), lines(200_000)))
        report("read 100 MB of plain words", "--count", "--words", path)
        report("read 2 MB of clues", "--count", write(path, lines(170_000, form="{} bbyby\n")))

        report("refuse endless clues", "/dev/zero")
        report("refuse an endless list", "--words", "/dev/urandom")
        report("refuse a folder", "--words", name)
        padding = "abcde\n" * 1000
        write(path, chain(lines(260_000), repeat(padding, 16_000)))
        report("refuse too many words in 100 MB", "--words", path)
        write(path, chain("[", lines(260_000, form='"{}",'), repeat('"abcde",' * 1000, 12_000)))
        report("refuse too many words in 100 MB of JSON", "--words", path)
        report("refuse deep JSON", "--words", write(path, repeat("[" * 1000, 100_000)))
        # These come last: a child's peak memory counts this process's, which drawing them raises.
        report("refuse a picture of 64 million pixels", picture(path, 8000))
        report("refuse a damaged one of 49 million", picture(path, 7000, cut=100))
        report("refuse a blank one of 49 million", picture(path, 7000))


if __name__ == "__main__":
    main()
