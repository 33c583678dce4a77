"""Colours that could be read the wrong way round are read right, refused, or remarked on."""

import pytest

BLUE_IS_RIGHT = "🟦⬜⬜🟧🟦 SLATE\n⬜🟧🟦⬜⬜ CRONY\n🟦🟦🟦🟦🟦 STORE\n"
ORANGE_IS_RIGHT = BLUE_IS_RIGHT.translate(str.maketrans("🟦🟧", "🟧🟦"))


def read(run, text):
    result = run("--json", "--top", 0, stdin=text)
    return [row["colours"] for row in result.json["rows"]], result.err


@pytest.mark.parametrize("grid", [BLUE_IS_RIGHT, ORANGE_IS_RIGHT])
@pytest.mark.parametrize("heading", ["Wordle English #1700 — 3/6\n", "Wordle 1,700 3/6\n", ""])
def test_a_won_share_shows_which_colour_is_right(run, heading, grid):
    colours, notices = read(run, heading + grid)
    assert colours == ["gbbyg", "bygbb", "ggggg"]
    assert ("read blue as the right place" in notices) == (grid == BLUE_IS_RIGHT and not heading)


@pytest.mark.parametrize(
    "text", ["🟦🟦🟦🟦🟦 LEAST\n", "Wordle English #1700 — X/6\n" + "🟦🟦🟦🟦🟦 LEAST\n" * 6]
)
def test_where_nothing_shows_it_the_reading_is_said(run, text):
    colours, notices = read(run, text)
    assert colours[-1] == "yyyyy"
    assert "blue as the wrong one" in notices


@pytest.mark.parametrize("row", ["briny B...Y", "BRINY b___y", "xenon x----", "abbey .BB.Y"])
def test_marks_that_may_be_letters_are_refused(run, row):
    for result in (run(stdin=row), run("--row", row), run(*row.split())):
        assert (result.status, "may be the letters of" in result.err) == (2, True)


def test_marks_that_are_colours_stay_colours(run):
    assert read(run, "briny bbbby\ngrain g....\n") == (
        ["bbbby", "gbbbb"],
        read(run, "briny bbbby\ngrain gbbbb")[1],
    )
    colours, notices = read(run, "BRINY ....Y\n")
    assert (colours, "read the mark Y as yellow" in notices) == (["bbbby"], True)


@pytest.mark.parametrize("heading", ["Ordle #1200", "Termo #1200", "Ordle nr. 1200", "ORDLE #12"])
@pytest.mark.parametrize("row", ["⬛⬛🟨⬛🟨 CRANE", "crane bbyby"])
def test_a_numbered_heading_is_no_row(run, heading, row):
    assert read(run, f"{heading}\n\n{row}\n")[0] == ["bbyby"]
