"""The command `review`. `tests/app/test_reviews.py` has the rules of a rating."""

import re

import pytest

GAME = "fuzzy bbbbb\ncrane bbbbg\nmouse bybgg\nthose ggggg"


def test_a_lost_game(run):
    lost = "".join(f"{letter}atch bgggg\n" for letter in "bchlmp")
    assert "add --answer WORD" in run("review", stdin=lost).err
    text = run("review", "--answer", "watch", stdin=lost).out
    assert "Not solved. The word was WATCH." in text
    assert len(text.splitlines()) <= 21
    assert "To share" not in text


def test_the_helpers_game_and_a_line_to_share(run):
    result = run("review", "--json", stdin=f"date: 2026-03-01\n{GAME}").json
    solved = run("solve", "those", "--date", "2026-03-01", "--json").json
    assert result["helper"] == [row["guess"] for row in solved["rows"]]
    assert result["share"].startswith("Wordle 1,716 4/6, skill")
    assert "those" not in result["share"].lower()


def test_many_games_at_once(run, write, tmp_path, monkeypatch):
    monkeypatch.setattr("wordle_helper.advice.parallel.cores", lambda: 2)
    paths = [write(GAME, "a.txt"), write("answer: abbey\ncrane\nabbey", "b.txt")]
    games = run("review", tmp_path, "--json").json["games"]
    assert [game["answer"] for game in games] == ["those", "abbey"]
    assert games[0]["turns"] == run("review", paths[0], "--json").json["turns"]
    result = run("review", "--each", *paths, write("crane bbyby", "c.txt"))
    assert result.status == 2
    assert "c.txt: no row" in result.err
    assert "2 games, 2 won" in result.out


def test_a_review_fits_one_screen_and_its_main_line_adds_up(run):
    words = ["lucky", "trail", "glade", "alamo", "plaza"]
    text = run("review", *words).out
    assert len(text.splitlines()) <= 21
    said = " ".join(text.split())
    figures = re.search(
        r"needs (\S+) on average\. Your choices cost (\S+), and bad luck (\S+)\.", said
    )
    assert sum(map(float, figures.groups())) == pytest.approx(5)
    assert "Turn 4 cost most." in said
    assert not re.search("skill|The helper|To share|Turn [1235]", said)
    in_full = run("review", *words, "--all").out
    assert all(part in in_full for part in ("The helper", "To share", "Turn 1.", "After GLADE"))


@pytest.mark.parametrize(
    ("words", "sentence"),
    [
        ("aisle shall", r"Turn 2 was lucky: SHALL had a chance of \d+%, and it won"),
        ("humor major manor", r"Turn 1 was lucky: HUMOR usually leaves about \d+ .* it left 5"),
    ],
)
def test_where_luck_decided_it_says_what_was_likely_and_what_came(run, words, sentence):
    assert re.search(sentence, " ".join(run("review", *words.split()).out.split()))


def test_the_json_has_the_figures_in_guesses(run):
    result = run("review", "--json", stdin=GAME).json
    assert (result["date"], result["rated_as_of"]) == (None, None)
    for key in ("cost", "luck_guesses"):
        assert result[key] == pytest.approx(sum(turn[key] for turn in result["turns"]))
    assert result["expected"] + result["cost"] - result["luck_guesses"] == pytest.approx(4)


def test_a_gamble_that_costs_no_guesses_is_still_named_in_the_main_line(run):
    words = ["slate", "crony", "mound", "pound", "found", "hound", "--answer", "wound", "--hard"]
    assert "You also took needless risk." in " ".join(run("review", *words).out.split())
