"""No bytes cause a traceback: they are read, or refused with a place and a cause."""

import os
import random

from support import ROOT

ROUNDS = int(os.environ.get("WORDLE_FUZZ_ROUNDS", 400))
PIECES = [
    *(f"{piece}".encode() for piece in ["crane", "bbyby", "grey:", "green", "yellow ", "hard"]),
    *(f"{piece}".encode() for piece in ["word", "count", "Guess", "Colours", "4/6*", "Wordle 1"]),
    *(
        char.encode()
        for char in "\n\n\n\r\t ,;:=|\"'[]{}()#/\\_-.0129²٣①ßİıñ\u0303🟩⬛🟪\ufe0f\x1b"
    ),
    *(b"\xff\xfe", b"\xef\xbb\xbf", b"\xe9", b"\0", b"1e999", b"\\ud800", b"null", b"9" * 5000),
]


def damaged(seed, *folders):
    rng = random.Random(seed)
    paths = sorted(path for folder in folders for path in (ROOT / folder).iterdir())
    samples = [path.read_bytes() for path in paths]
    for _ in range(ROUNDS):
        data = bytearray(rng.choice([*samples, *[b""] * 5, rng.randbytes(30)]))
        for _ in range(rng.randint(1, 6)):
            start = rng.randint(0, len(data))
            data[start : start + rng.choice([0, 0, 1, 5, 40])] = rng.choice([b"", *PIECES])
        yield bytes(data)


def check(result, data):
    assert result.status in (0, 1, 2), data
    assert result.status != 2 or (result.err.count(": ") and not result.out), data
    assert (result.out + result.err).replace("\n", "").isprintable(), data


def test_as_clues(run, write):
    words = write("crane\nmoist\nthose\nabbey\ngoose\ncat\nplanet\n")
    for data in damaged(4, "clues", "tests/cases/clues", "tests/cases/shares"):
        check(run("--words", words, stdin=data), data)


def test_as_a_list(run):
    for data in damaged(5, "tests/cases/lists"):
        check(run("--words", "-", "--json", "--top", 1, stdin=data), data)
