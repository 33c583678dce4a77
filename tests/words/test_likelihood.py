import json
import math
import random

import pytest

from tools import fit_likelihood
from wordle_helper.rules.days import date_of, read_day, today
from wordle_helper.words.bundle import bundled
from wordle_helper.words.history import History
from wordle_helper.words.likelihood import ORIGINAL, OUTSIDER, USED, Model, chances, shares
from wordle_helper.words.loading import WordOptions, load_lexicon

MODEL = Model({"aa": 3, "bb": 1, "cc": 1, "dd": 1}, {"xx": 1, "yy": 1}, half_life=75, floor=0.01)


def test_a_chance_is_its_kinds_share_by_its_score():
    found = chances(MODEL, History(frozenset([(75, "cc"), (1900, "dd"), (2000, "aa")])), 2000)
    late = 0.01 + 0.5 ** (1900 / 75)
    assert found == pytest.approx(
        {"aa": 0.59 * 0.75, "bb": 0.59 * 0.25, "xx": 0.155, "yy": 0.155}
        | {"cc": 0.1 * 0.51 / (0.51 + late), "dd": 0.1 * late / (0.51 + late)}
    )


def test_recent_days_set_the_shares():
    words = {f"w{day}": 1 for day in range(45)}
    recent = [(1940 + day, f"w{day}") for day in range(60 - 5)]  # 45 originals, 10 outsiders.
    repeats = [(day, f"r{day % 5}") for day in (*range(5), *range(1995, 2000))]
    found = shares(MODEL._replace(originals=words), History(frozenset(recent + repeats)), 2000)
    assert found == pytest.approx({ORIGINAL: 46 / 63, OUTSIDER: 11 / 63, USED: 6 / 63})


def test_yesterdays_answer_is_nearly_impossible_and_an_early_one_plausible():
    lexicon = load_lexicon(WordOptions())
    for day in (200, 2000):
        history = lexicon.history.with_answers([(day - 1, "abode")])
        weights = lexicon._replace(history=history).on(day).weights
        assert 0 < weights["abode"] < max(weights.values()) / 100
    assert weights["cigar"] > weights["geode"] / 3


def test_an_archive_game_sees_only_what_came_before(player):
    def is_used(clues="", **options):
        return "cigar" in player.game(clues, **options).dictionary.used

    assert (is_used(day=0), is_used(day=1), is_used()) == (False, True, True)
    assert not is_used(lists={"wordles_past": False})
    assert not is_used("date: 2021-06-19\ncigar ggggg")
    assert not is_used("Wordle 0 1/6\n🟩🟩🟩🟩🟩 CIGAR")


@pytest.mark.parametrize("text", ["2021-06-18", "2026-02-30", "24/12/2026", "20261224"])
def test_bad_days_are_refused(run, text):
    result = run("--date", text)
    assert result.status == 2
    assert text in result.err


def test_a_dated_past_list_counts_only_before_the_day(run, write):
    path = write(f"date,answer\n{date_of(today() - 1)},abode\n{date_of(today())},geode\n")
    assert run("used", "abode", "--past", path).status == 0
    assert run("used", "geode", "--past", path).status == 1
    assert read_day("yesterday") == today() - 1


@pytest.mark.parametrize(
    ("word", "reason"),
    [
        ("boats", "plurals"),
        ("abode", "original answers"),
        ("oking", "WordleBot"),
        ("foyer", "answer before"),
    ],
)
def test_why_gives_the_reason_for_a_rank(player, word, reason):
    assert reason in player.game().position.why(word)[0]


def test_the_fit_finds_the_constants_that_made_its_answers():
    english = load_lexicon(WordOptions()).english
    rng, pool = random.Random(9), dict(english.model.outsiders)
    # Sorting by these keys draws without replacement, in proportion to the scores.
    drawn = sorted(sorted(pool), key=lambda word: -math.log(rng.random()) / pool[word])[:500]
    found = fit_likelihood.fit(list(enumerate(drawn, 600)))[OUTSIDER]
    true = json.loads(bundled("likelihood.json"))[OUTSIDER]
    for name in ("rarity", "plausible"):
        assert found[name] == pytest.approx(true[name], rel=0.2)


def test_day_by_day_knows_only_earlier_days(run, write):
    def bits(*words):
        days = "".join(f"{date_of(1900 + day)},{word}\n" for day, word in enumerate(words))
        result = run("bench", "--day-by-day", "--games", write(days), "--json").json
        assert result["games"] == len(words)
        assert result["lost"] == 0
        return result["bits"]

    first = run("--puzzle", 1900, "--json", "--top", 0).json["candidates"]
    assert bits("abode") == pytest.approx(
        -math.log2(next(c["chance"] for c in first if c["word"] == "abode"))
    )
    assert bits("abode", "abode") > bits("abode") + 2


def test_a_used_word_of_a_named_list_is_lighter(player, write):
    lists = {"words": write("perro\nlimon"), "past": [write("limon", "past.txt")]}
    chances = player.report(lists=lists).board.chances()
    assert chances == pytest.approx({"perro": 1 / 1.08, "limon": 0.08 / 1.08})


def test_the_command_says_when_a_word_was_last_used(run):
    def cigar(*options):
        return run("--green", "cigar", "--json", "--top", 0, *options).json["candidates"][0]

    assert (cigar()["last_used"], cigar("--no-past")["used"]) == ("2021-06-19", False)
