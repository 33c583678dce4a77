import math
import random
from collections import Counter

import numpy as np
import pytest
import slow

from wordle_helper import Dictionary, load_dictionary, suggest
from wordle_helper.advice import Settings, narrowing
from wordle_helper.advice.adviser import Adviser
from wordle_helper.advice.measures import measure, weight_found_next
from wordle_helper.advice.search.effort import Effort
from wordle_helper.advice.table import ColourTable, decode
from wordle_helper.rules.clues import Row
from wordle_helper.rules.game import Game, Rules
from wordle_helper.rules.hard import demands
from wordle_helper.waiting import StoppedError, watched_by
from wordle_helper.words.loading import WordOptions, load_lexicon

IGHT = [("might", "bgggg")]


@pytest.mark.parametrize("length", [2, 5, 6, 11, 15])
def test_the_table_agrees_with_the_plain_scorer(length):
    words = slow.random_words(random.Random(length), 14 if length == 2 else 50, length, "abñ字")
    table = ColourTable(words)
    for answer, row in zip(words, table.rows(words).tolist(), strict=True):
        assert [decode(code, length) for code in row] == [slow.colours(w, answer) for w in words]
        clue = Row(words[0], slow.colours(words[0], answer))
        legal = [words[column] for column in table.legal(frozenset(demands(clue)))]
        assert legal == [w for w in words if slow.is_legal(w, [(clue.guess, clue.colours)])]


@pytest.mark.parametrize(("length", "count"), [(5, 9), (5, 150), (7, 30), (7, 260)])
@pytest.mark.parametrize("heaviest", [1, 50])
def test_one_step_measures_agree_with_plain_counting(length, count, heaviest):
    rng = random.Random(count)
    words = slow.random_words(rng, count, length, "abcde")
    weights = sorted((rng.randint(1, heaviest) for _ in words), reverse=True)
    weight = dict(zip(words, weights, strict=True))
    codes = ColourTable(words[:9]).rows(words)
    for index, guess in enumerate(words[:9]):
        split = slow.groups(guess, words).values()
        shares = [(sum(map(weight.get, group)) / sum(weights), len(group)) for group in split]
        expected = {
            "remaining": sum(share * size for share, size in shares),
            "entropy": -sum(share * math.log2(share) for share, _ in shares),
            "minimax": max(size for _, size in shares),
        }
        for name, value in expected.items():
            assert measure(name, codes, np.array(weights))[index] == pytest.approx(value)
        assert weight_found_next(codes, weights)[index] == sum(
            max(map(weight.get, g)) for g in split
        )


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("heaviest", [1, 4, 1000])
@pytest.mark.parametrize("left", [1, 2, 3, 4, 6])
def test_the_search_agrees_with_brute_force(hard, heaviest, left):
    rng = random.Random(f"{hard} {heaviest} {left}")
    for _ in range(8):
        guesses = slow.random_words(rng, 18, rng.choice([2, 3]), "aaaaabbcdefgh")
        weights = {
            word: rng.randint(1, heaviest) for word in rng.sample(guesses, rng.randint(1, 12))
        }
        dictionary = Dictionary(tuple(guesses), weights)
        guarded = list(filter(dictionary.must_win, weights)) if hard else []
        safe = slow.guess_costs(guesses, weights, left, hard, guarded=guarded)
        costs = slow.guess_costs(guesses, weights, left, hard) | safe
        ranks = {w: (w not in safe, slow.priced(costs[w]), -weights.get(w, 0), w) for w in costs}
        expected = [w for w in sorted(costs, key=ranks.get)[:4] if w in weights or left > 1]
        for exact in (True, False):
            options = {"hard": hard, "max_guesses": left, "top": 4, "exact": exact}
            picks = suggest([], dictionary=dictionary, **options)
            assert [pick.word for pick in picks] == expected
            for pick in picks:
                figures = pick.loss_chance, pick.expected_guesses
                assert figures == pytest.approx(tuple(map(float, costs[pick.word])))
                assert pick.proven


def test_the_proven_optimum_for_tarse(run):
    result = run("bench", "--answers", "original", "--exact", "--opener", "tarse", "--json").json
    assert (result["games"], result["total"], result["lost"]) == (2315, 7907, 0)
    assert sum(int(turns) * games for turns, games in result["histogram"].items()) == 7907


def test_the_default_effort_keeps_its_totals(run):
    options = ["bench", "--answers", "original", "--json", "--opener"]
    usual, hard = run(*options, "tarse").json, run(*options, "salet", "--hard").json
    assert (usual["total"], usual["lost"]) == (7907, 0)
    assert hard["total"] <= 8122
    assert hard["lost"] == 0


def test_the_search_widens_when_a_loss_threatens():
    dictionary = load_dictionary(answers="original")
    game = Game(Rules(hard=True)).add(Row("salet", "bbbgb"))
    words = game.board.candidates(dictionary.answers)
    narrowest = Adviser(dictionary, Settings(top=1), Effort(1, 1, 5e8))
    assert narrowest.advise(game, [words]).suggestions[0].loss_chance == 0


def test_a_narrowed_table_keeps_the_guesses_that_split_well(english, monkeypatch):
    monkeypatch.setattr(narrowing, "_TABLE_BYTES", 1000)
    kept = narrowing.promising(ColourTable(english.guesses), english.answers[:300], None).guesses
    assert len(kept) <= 800
    assert "soare" in kept
    assert "qajaq" not in kept


def test_a_trap_gets_a_word_that_splits_it():
    best = suggest(IGHT)[0]
    assert not best.word.endswith("ight")
    assert best.chance == 0
    assert best.loss_chance < 0.001


@pytest.mark.parametrize("strategy", ["lookahead", "remaining", "entropy", "minimax"])
def test_hard_suggestions_are_legal_and_name_their_risk(strategy):
    for rows in (IGHT, [("crane", "gbybb"), ("cacti", "ggyyb")], [("tarse", "bgbby")]):
        picks = suggest(rows, hard=True, strategy=strategy)
        assert all(slow.is_legal(pick.word, rows) for pick in picks)
        assert all((pick.expected_guesses is None) == (strategy != "lookahead") for pick in picks)
    assert all(pick.loss_chance > 0 for pick in suggest(IGHT, hard=True, strategy=strategy))


@pytest.mark.parametrize("strategy", ["lookahead", "remaining", "entropy", "minimax"])
def test_no_suggestion_teaches_nothing(strategy):
    dictionary = Dictionary(("zzzzz", "abbey", "abbes", "yyyyy"), {"abbey": 1, "abbes": 1})
    picks = suggest([], dictionary=dictionary, strategy=strategy)
    assert [pick.word for pick in picks] == ["abbey", "abbes", "yyyyy"]
    assert suggest([("crane", "ggggg")], strategy=strategy) == []


def test_the_last_guess_is_the_likeliest_answer():
    for strategy in ("lookahead", "entropy"):
        best = suggest(IGHT, max_guesses=2, strategy=strategy)[0]
        assert best.chance > 0
        assert best.loss_chance == pytest.approx(1 - best.chance)


def test_the_first_suggestion_does_not_depend_on_top():
    rows = [("crane", "bbyby")]
    assert suggest(rows, top=1)[0] == suggest(rows, top=8)[0]
    assert not suggest(rows)[0].proven  # Unlikely words were left out.


def test_a_crowd_of_plurals_does_not_outvote_the_likely_words():
    weights = {f"{first}a{third}es": 1 for first in "bcdfghlmp" for third in "kmnt"} | {
        "haven": 9000
    }
    dictionary = Dictionary((*weights, "chomp", "blimp"), weights)
    best = suggest([], dictionary=dictionary, max_guesses=4)[0]
    assert best.word == "haven"
    assert 0 < best.uncounted < 0.02


def test_loose_clues_get_advice(run):
    picks = run("--yellow", "ar", "--green", "____d", "--hard", "--json").json["suggestions"]
    assert len(picks) == 5
    assert all(pick["word"][4] == "d" and set("ar") < set(pick["word"]) for pick in picks)


def test_stale_advice_stops(english):
    game = Game().add(Row("crane", "bbyby"))

    def stop():
        raise StoppedError

    with pytest.raises(StoppedError), watched_by(stop):
        Adviser(english, Settings()).advise(game, [game.board.candidates(english.answers)])


@pytest.mark.parametrize("day", [300, 2015])
def test_the_opener_is_nearly_as_good_as_a_long_search_finds(day):
    dictionary = load_lexicon(WordOptions()).on(day)
    fitting = [dictionary.answers]
    opener = Adviser(dictionary, Settings()).choose(Game(), fitting)
    long = Adviser(dictionary, Settings(), Effort(12, 3, 1e10, estimate_error=0.05))
    best, quick = long.compare(Game(), fitting, [opener]).suggestions
    assert quick.expected_guesses - best.expected_guesses <= 0.01


@pytest.mark.parametrize("hard", [False, True])
def test_a_huge_list_is_narrowed_and_says_so(english, monkeypatch, hard):
    dictionary = Dictionary(english.guesses, dict.fromkeys(english.guesses, 1))
    game = Game(Rules(hard)).add(Row("fuzzy", "bybbb"))
    words = game.board.candidates(dictionary.answers)
    monkeypatch.setattr(narrowing, "_TABLE_BYTES", 1000)
    monkeypatch.setattr(narrowing, "MAX_SEARCHED", 100)
    advice = Adviser(dictionary, Settings()).advise(game, [words])
    assert f"sampled 100 of {len(words):,} words" in advice.notices[0]
    for pick in advice.suggestions:
        assert pick.expected_guesses is None
        assert not pick.proven
        assert pick.worst_left == max(map(len, slow.groups(pick.word, words).values()))
        assert "u" in pick.word or not hard


def test_a_search_that_is_too_large_gives_way(english, monkeypatch):
    monkeypatch.setattr("wordle_helper.advice.search.effort._GIVE_UP", 1)
    advice = Adviser(english, Settings(), Effort(5, 5, 1)).advise(Game(), [english.answers[:50]])
    assert len(advice.suggestions) == 5
    assert "one move ahead" in advice.notices[0]


@pytest.mark.parametrize("options", [[], ["--hard", "--max-guesses", 3], ["--strategy", "minimax"]])
def test_bench_plays_the_advice_that_a_player_gets(run, write, english, options):
    words = [word for word in english.answers[:1500] if word.endswith(("ight", "atch", "ound"))]
    options = ["--words", write("\n".join(words)), "--json", *options]
    turns = Counter()
    for answer in words:
        rows = []
        while not rows or not rows[-1].endswith("ggggg"):
            guess = run(*options, stdin="\n".join(rows)).json["suggestions"][0]["word"]
            rows.append(f"{guess} {slow.colours(guess, answer)}")
        turns[str(len(rows))] += 1
    result = run("bench", *options).json
    assert result["histogram"] == turns
    limit = 3 if "--hard" in options else 6
    assert result["lost"] == sum(games for count, games in turns.items() if int(count) > limit)
    one = run("bench", "--games", write(answer, "games.txt"), *options).json
    assert (one["games"], one["total"]) == (1, len(rows))


def test_bench_refuses_games_that_it_cannot_play(run, write):
    result = run("bench", "--answers", "original", "--games", write("crane\naalii\n"))
    assert result.status == 2
    assert "'aalii' is not a possible answer" in result.err


def test_solve_shows_each_round(run):
    text = run("solve", "abbey", "--opener", "crane").out
    assert "Round 2: 55 likely words fit, and 450 unlikely ones\nlegal  ideal" in text
    assert " ...\nPlay next" in text
    assert "Answer: ABBEY\nSolved in" in text
    seeded = ["solve", "--seed", 3, "--sample", 200, "--json"]
    assert run(*seeded).json == run(*seeded).json
    assert run("solve", "aalii", "--sample", 50, "--top", 0, "--json").json["won"]
    lost = run("solve", "abbey", "--max-guesses", 1, "--json").json
    assert (lost["won"], len(lost["rows"])) == (False, 1)


def test_openers_by_one_step_measure(run):
    options = ["--answers", "original", "--json", "--strategy"]
    picks = run("openers", *options, "remaining").json["suggestions"]
    assert (picks[0]["word"], round(picks[0]["expected_left"], 4)) == ("roate", 60.4246)
    best = run("openers", *options, "minimax").json["suggestions"][0]
    answers = load_dictionary(answers="original").answers
    assert best["worst_left"] == max(map(len, slow.groups(best["word"], answers).values())) <= 168
