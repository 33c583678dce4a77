"""What a turn says at the prompts, and whether its review agrees."""

import random
import re

import pytest
import slow
from conftest import said

from wordle_helper.rules.days import date_of, today

NIGHT = "tarse ybbbb\nnight bgggg\n"


@pytest.fixture(autouse=True)
def keep_no_games(run):
    run("config", "keep-games", "off")


def test_a_used_word_stands_in_its_place(run):
    assert re.search(r"fight \d+% wight \d+% light \d+% \(used\) bight", said(run, NIGHT))


def test_a_safer_guess_names_the_likeliest_word_and_its_risk(run):
    text = said(run, NIGHT, "--max-guesses", 4)
    safe = r"Play (\w+), to be safe: FIGHT is likelier \(\d+%\), but risks a loss \(.{2,10}\)"
    assert re.search(safe + r"\. \1 cannot be the answer\. It tests", text)


def test_why_gives_the_reason_for_any_suggestion(run):
    for pick in run("--json", stdin="crane bbyby").json["suggestions"]:
        assert "It is suggested for" in said(run, f"crane bbyby\n/why {pick['word']}\n")
    assert "suggested for" not in said(run, "crane bbyby\n/why fuzzy\n")


def test_a_nearly_sure_word_has_no_alternative_and_no_talk_of_risk(run):
    text = said(run, "stil\na\n_e__d\n")
    assert "Play BEARD: 97% to win now." in text and "Also good" not in text and "risk" not in text


def test_the_last_guess_is_a_possible_answer(run):
    table = said(run, "crane bbyby\nkebab bygyy\nbabel yyggb\n", "--max-guesses", 4, "--top", 9)
    assert " no " not in table.rpartition("Play next")[2]


def test_rounds_count_as_guesses_but_never_stop_the_player(run):
    assert "risk" in said(run, "snbd\n\n_atch\n/left 2\n")
    run("config", "no-spoilers", "on")
    text = said(run, "".join(f"{letter}\n\n\n" for letter in "qxzjvkw") + "crane ggggg\n")
    assert "5 guesses left" in text and "That makes 6 guesses" in text
    assert "Solved in 6 guesses!" in text
    assert "4 guesses left" in said(run, "q\n\n\nx\n\n\nz\n\n\n/edit 1\n-\n-\n-\n")
    assert "the rows leave 1 to 5" in said(run, "crane bbyby\n/left 6\n")


def test_lines_keep_their_order(run):
    text = said(run, "st\n\n\ncrane bbyby\n/edit 2 moist bbbbb\n")
    assert "1 grey ST 2 C R (A) N (E)" in text and "1 grey ST 2 M O I S T" in text


def test_the_help_opens_with_one_screen_for_each_day(process):
    first = process("--help").out.splitlines()[:24]
    assert first[-1].startswith("At the prompts") and "bench" not in " ".join(first)


@pytest.mark.parametrize("seed", range(4))
def test_following_the_first_suggestion_scores_99(run, english, seed):
    """The answer has been used long ago, or lately, or not at all."""
    rng, day = random.Random(seed), today() - seed * 50
    answer = rng.choice([word for word in english.plausible if word.endswith(("er", "y"))])
    run("used", answer, "--on", date_of(day - 9)) if seed > 1 else None
    options, keys, guess = ["--puzzle", day, *["--hard"][: seed % 2]], "", ""
    while guess != answer:
        shown = re.findall(r"(?:Play|Good openers:) ([A-Z]{5})", said(run, keys, *options))
        guess = shown[-1].lower()
        keys += f"{guess} {slow.colours(guess, answer)}\n"
    turns = keys.count("\n")
    text = said(run, f"{keys}/review\n", *options)
    assert f"Wordle {day:,} {turns}/6" in text and "Skill 99" in text
    assert text.count("the best guess") == turns


def test_a_review_with_no_day_says_as_of_when(run):
    game = "crane bbyby\nabbey ggggg\n"
    assert f"as of today, {date_of(today())}" in run("review", stdin=game).err
    dated = run("review", "--json", "--puzzle", 7, stdin=game)
    assert dated.json["rated_as_of"] == "2021-06-26" and not dated.err
