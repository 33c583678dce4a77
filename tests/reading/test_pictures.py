import os
import random
import struct
import sys
import zlib

import pytest
from PIL import Image
from support import ROOT

from benchmarks.pictures import SPOILED, spoiled, verdict
from tools.draw_board import FONTS, THEMES, Look, draw, encode
from wordle_helper import WordleError, score
from wordle_helper.app.pastes import dragged_path
from wordle_helper.reading.pictures.board import read_picture
from wordle_helper.reading.pictures.grid import find_grid

ROWS = [("crane", "bbyby"), ("kebab", "bygyy"), ("abbey", "ggggg")]
SMALL = Look(tile=44)


def rows_of(result):
    return [(row["guess"], row["colours"]) for row in result.json["rows"]]


@pytest.fixture
def picture(write):
    def call(rows=ROWS[:2], look=SMALL, name="shot", **options):
        return write(encode(draw(rows, look, **options)), name)

    return call


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("font", FONTS, ids=lambda font: font.stem)
def test_varied_pictures_are_read(english, theme, font):
    rng = random.Random(f"{theme} {font.name}")
    for _ in range(3):
        look = Look.random(rng)._replace(theme=theme, font=font, tile=rng.randint(40, 90))
        answer, typed, *guesses = rng.sample(english.guesses, rng.randint(3, 8))
        rows = [(guess, score(guess, answer)) for guess in guesses]
        turns = read_picture(
            encode(draw(rows, look, typed), look.quality), "", english.notation
        ).turns
        assert [(guess, *colours) for guess, colours in turns] == rows


def test_a_spoiled_picture_is_never_misread(english):
    rng = random.Random(13)
    for _ in range(40):
        look = Look.random(rng)._replace(tile=50, crop=True)
        image = draw(ROWS, look, message=rng.choice(["", "Splendid", "Not enough letters here"]))
        worse = rng.choice(
            [
                image.resize((image.width // 3, image.height // 3)),
                image.convert("L").convert("RGB"),
                image.crop((0, rng.randint(15, 45), image.width, rng.randint(135, 300))),
                Image.blend(
                    image, Image.new("RGB", image.size, rng.choice(["black", "white"])), 0.5
                ),
            ]
        )
        try:
            turns = read_picture(encode(worse, rng.choice([0, 50])), "", english.notation).turns
        except WordleError:
            continue
        for (guess, (colours,)), row in zip(turns, ROWS + [("", "")] * 3, strict=False):
            assert guess in ("", row[0])
            assert colours in ("", row[1])
        assert len(turns) >= len(ROWS)


def test_played_rows_are_found_far_above_the_rows_that_placed_the_grid(english, monkeypatch):
    def lowest_two(image, length):
        grid = find_grid(image, length)
        return grid._replace(rows=grid.rows[-2:])

    monkeypatch.setattr("wordle_helper.reading.pictures.board.find_grid", lowest_two)
    turns = read_picture(encode(draw(ROWS[:2], SMALL)), "", english.notation).turns
    assert [(guess, *colours) for guess, colours in turns] == ROWS[:2]


@pytest.mark.parametrize("font", FONTS, ids=lambda font: font.stem)
def test_a_q_is_never_taken_for_an_o(english, font):
    for tile in (40, 50, 62, 90):
        image = draw([("gqats", "bbybg")], Look(font=font, tile=tile, crop=True))
        assert read_picture(encode(image, 60), "", english.notation).turns[0].guess == ""


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP"])
def test_a_picture_works_wherever_a_clue_file_does(run, write, kind):
    path = write(encode(draw(ROWS, SMALL), kind=kind), "game.txt")
    result = run(path, "--json")
    assert rows_of(result) == ROWS
    assert "read CRANE bbyby, KEBAB bygyy, ABBEY ggggg" in result.err
    assert run("-", stdin=path.read_bytes()).words == ["abbey"]
    assert rows_of(run("review", path, "--json")) == ROWS
    assert run("import", path, "--json").json["added"] == 1
    assert "Solved in 3" in run("-i", path).out


def test_a_later_picture_adds_only_its_new_rows(run, picture):
    first, second = picture(ROWS[:1], name="1.png"), picture(name="my 2.png")
    assert rows_of(run(first, second, "--json")) == ROWS[:2]
    text = run("-i", stdin=f"{first}\n'{second}'\n{first}\n").out
    assert text.count("55 likely words fit") == 1
    assert "\n2  K" in text
    assert "\n3 " not in text


def test_a_covered_row_is_named_or_asked_for(run, picture):
    path = picture(ROWS, message="Splendid")
    result = run(path)
    assert result.status == 2
    assert "row 1 is covered" in result.err
    assert "KEBAB" in result.err
    text = run("-i", stdin=f"{path}\ncrane bbyby\n").out
    assert "Row 1, as word and colours" in text
    assert "Solved in 3" in text


def huge_png():
    header = b"IHDR" + struct.pack(">IIBBBBB", 9000, 9000, 8, 2, 0, 0, 0)
    return (
        b"\x89PNG\r\n\x1a\n\0\0\0\r"
        + header
        + struct.pack(">I", zlib.crc32(header))
        + b"\0\0\0\1IDATx"
    )


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: encode(Image.effect_noise((300, 300), 40)), "no board"),
        (lambda: encode(Image.new("RGB", (1, 1))), "no board"),
        (lambda: encode(draw(ROWS, SMALL, boards=2)), "several boards"),
        (lambda: encode(draw(ROWS, SMALL))[:2000], "damaged"),
        (lambda: encode(draw(ROWS, SMALL), 80)[:2000], "damaged"),
        (lambda: b"\0\0\0\x18ftypheic" + bytes(99), "HEIC picture: convert it"),
        (
            lambda: encode(draw([("crane", "ggggb"), ("moist", "ggggb")], SMALL)),
            "no word fits what was read",
        ),
        (huge_png, "50 million pixels"),
    ],
)
def test_refusals(run, write, make, cause):
    result = run(write(make()))
    assert result.status == 2
    assert cause in result.err


def test_a_path_in_each_terminals_quoting(write):
    path = write("", "Screenshot (it's) at 9.41\u202fAM.png")
    forms = [str(path), f'"{path}"', path.as_uri(), "& '" + str(path).replace("'", "''") + "'"]
    if sys.platform != "win32":
        escaped = "".join("\\" * (char in " ()'") + char for char in str(path))
        forms += [escaped, "'" + str(path).replace("'", "'\\''") + "'"]
    assert all(os.path.samefile(dragged_path(form), path) for form in forms)


@pytest.mark.skipif(sys.platform != "linux", reason="the clipboard's helper is Linux's")
def test_the_clipboard(run, picture, write, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("DISPLAY", ":99")
    monkeypatch.delenv("WAYLAND_DISPLAY", raising=False)
    assert "needs xclip" in run("--clipboard").err
    write(f"#!/bin/sh\n/bin/cat '{picture()}'\n", "xclip").chmod(0o755)
    assert rows_of(run("--clipboard", "--json")) == ROWS[:2]
    assert "and 4 unlikely ones" in run("-i", stdin="/paste\n").out


def test_only_a_picture_needs_pillow(process):
    assert "PIL" not in process("--json", "--row", "crane bbyby", python=["-X", "importtime"]).err


@pytest.mark.parametrize("kind", SPOILED)
def test_a_tinted_washed_out_or_covered_board_is_never_misread(english, kind):
    rng, verdicts = random.Random(kind), []
    for _ in range(20):
        look, rows = Look.random(rng)._replace(tile=50), ROWS[: rng.randint(1, 3)]
        data = encode(spoiled(kind, rows, look, rng), look.quality)
        verdicts.append(verdict(data, rows, english.notation))
    assert "WRONG" not in verdicts
    assert verdicts.count("asked for a row" if "covered" in kind else "read") >= 12


def test_the_samples_of_a_covered_and_a_washed_out_board(run):
    folder = ROOT / "tests/cases/pictures"
    for command in ([], ["import"]):
        result = run(*command, folder / "first_row_covered.png")
        assert result.status == 2
        assert "row 1 is covered" in result.err
    assert "rows 1 and 2 are covered, cut off or not clear" in run(folder / "washed_out.jpg").err


def test_an_unclear_row_above_the_played_ones_counts(run):
    result = run(ROOT / "tests/cases/pictures/first_row_washed_out.jpg")
    assert result.status == 2
    assert "rows 1, 2 and 3 are hidden or not clear" in result.err
