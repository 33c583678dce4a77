"""What a turn says at the prompts, and whether its review agrees."""

import random
import re

import pytest
import slow
from support import said

from wordle_helper.rules.days import date_of, today

NIGHT = "tarse ybbbb\nnight bgggg\n"


@pytest.fixture(autouse=True)
def keep_no_games(run):
    run("config", "keep-games", "off")


def test_a_used_word_stands_in_its_place(run):
    assert re.search(r"fight \d+% wight \d+% light \d+% \(used\) bight", said(run, NIGHT))


def test_a_safer_guess_names_the_likeliest_word_and_its_risk(run):
    text = said(run, "", *NIGHT.splitlines(), "--max-guesses", 4)
    safe = r"Play (\w+), to be safe: FIGHT is likelier \(\d+%\), but risks a loss \(.{2,10}\)"
    assert re.search(safe + r" on \w+IGHT[^.]*\. \1 cannot be the answer\. It tests", text)


def test_why_gives_the_reason_for_any_suggestion(run):
    for pick in run("--json", stdin="crane bbyby").json["suggestions"]:
        assert "It is suggested for" in said(run, f"crane bbyby\n/why {pick['word']}\n")
    assert "suggested for" not in said(run, "crane bbyby\n/why fuzzy\n")


def test_a_nearly_sure_word_has_no_alternative_and_no_talk_of_risk(run):
    text = said(run, "stil\na\n_e__d\n")
    assert "Play BEARD: 97% to win now." in text
    assert "Also good" not in text
    assert "risk" not in text


def test_the_last_guess_is_a_possible_answer(run):
    text = said(run, "", "crane bbyby", "kebab bygyy", "--max-guesses", 3, "--top", 9)
    table = text.rpartition("Play next")[2].partition("best of all")[0]
    assert "ABBEY" in table
    assert set(re.findall("[A-Z]{5}", table)) <= {"ABBED", "ABBES", "ABBEY", "BABEL", "BABES"}


def test_rounds_count_as_guesses_but_never_stop_the_player(run):
    assert "risk" in said(run, "snbd\n\n_atch\n/left 2\n")
    run("config", "no-spoilers", "on")
    text = said(run, "".join(f"{letter}\n\n_ight\n" for letter in "nmlfrs") + "tight ggggg\n\n")
    assert "5 guesses left" in text
    at_the_limit = text.partition("if you played SIGHT")[2]
    assert "That makes 6 guesses" in text
    assert "guess left" not in at_the_limit
    assert "Your words, or their number" in at_the_limit
    assert "the rows leave 1 to 5" in said(run, "crane bbyby\n/left 6\n")


def test_lines_keep_their_order(run):
    text = said(run, "st\n\n\ncrane bbyby\n/edit 2 moist bbbbb\n")
    assert "1 grey ST 2 C R (A) N (E)" in text
    assert "1 grey ST 2 M O I S T" in text


def test_the_help_opens_with_one_screen_for_each_day(run):
    first = run("--help").out.splitlines()[:24]
    assert first[-1].startswith("At the prompts")
    assert "bench" not in " ".join(first)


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
    text = said(run, f"{keys}/review\n/more\n", *options)
    assert f"Wordle {day:,} {turns}/6" in text
    assert "Your choices cost nothing" in text
    assert text.count("skill 99") == turns


def test_a_review_names_the_day_that_it_knew(run):
    game = "crane bbyby\nabbey ggggg\n"
    dated = run("review", "--json", "--puzzle", 7, stdin=game)
    assert dated.json["rated_as_of"] == "2021-06-26"
    assert not dated.err


def test_a_lost_game_from_a_pipe(run, write):
    few = ["--words", write("crane\nkebab\nabbey\n")]
    text = run(
        "play",
        "--answer",
        "abbey",
        "--max-guesses",
        2,
        *few,
        stdin="crane\nkebab\n",
    ).out
    assert "The word was ABBEY." in text
    assert "X/2" in text
    assert "Not solved" in text
    assert run("play", "--seed", 1).out == run("play", "--seed", 1).out


def test_counts_lead_with_the_likely_words(run):
    found = run("crane", "bbyby", "--json", "--top", 0).json
    assert (found["count"], found["likely"]) == (505, 55)
    assert "55 likely words fit, and 450 unlikely ones." in said(run, "crane bbyby\n")
    assert len(run("crane", "bbyby").words) == 505


def test_a_game_of_rounds_shows_the_counts_that_its_share_does(run):
    text = said(run, "slte\na\n\nmno\nr\n_a___\n\n\ndairy\n\n", "--puzzle", 1715)
    assert (
        re.findall(r"(\d+) likely words? fit", text) == re.findall(r"[⬛🟨🟩]{5} (\d+)", text) != []
    )


def test_more_shows_the_untried_letters(run):
    found = run("crane", "bbyby", "--json", "--top", 0).json["candidates"]
    chance = sum(word["chance"] for word in found if "l" in word["word"])
    letters = said(run, "crane bbyby\n/more\n").partition("the answer has each:")[2]
    assert letters.startswith(f" L {chance:.0%}")
    assert not re.search(r"\b[CRANE] \S*\d", letters)
