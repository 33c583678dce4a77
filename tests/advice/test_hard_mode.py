"""In hard mode no plausible word is lost, and other risks are weighed against guesses."""

from unittest.mock import Mock

import pytest
import slow
from support import lost_words

from wordle_helper.advice import Settings, safe_openers, stakes
from wordle_helper.advice.adviser import Adviser
from wordle_helper.advice.search.effort import Budget, Effort
from wordle_helper.advice.search.lookahead import Outcome
from wordle_helper.advice.search.position import Candidates
from wordle_helper.advice.search.safety import Safety
from wordle_helper.advice.table import Table
from wordle_helper.rules.clues import Row
from wordle_helper.rules.game import Game, Rules
from wordle_helper.rules.hard import demands_of, hard_mode_fault
from wordle_helper.waiting import unwatched
from wordle_helper.words.english import hard_openers


@pytest.mark.parametrize("trap", ["frown", "fight", "batty", "joker", "waste", "wound", "shale"])
def test_no_plausible_word_near_a_trap_is_lost(english, trap):
    adviser, game = Adviser(english, Settings(everyday=True)), Game(Rules(hard=True))
    opener = adviser.choose(game, [english.answers])
    game = game.add(Row(opener, slow.colours(opener, trap)))
    words = game.board.candidates(english.answers)
    lost = lost_words(adviser, game, words, adviser.choose(game, [words]))
    assert not english.english.plausible.intersection(lost)


def test_only_safe_openers_are_suggested(run):
    picks = {pick["word"] for pick in run("--hard", "--json").json["suggestions"]}
    assert picks <= set(hard_openers())
    assert not picks & {"slate", "taser"}


def test_every_bundled_line_is_legal(english):
    lines = [line for lines in hard_openers().values() for line in lines if line[1:]]
    assert len(lines) > len(hard_openers())
    for *played, guess in lines:
        game = Game(Rules(hard=True))
        for row in map(Row, played[::2], played[1::2]):
            game = game.add(row)
        assert guess in english.accepted
        assert not hard_mode_fault(game, guess, english.alphabet)


@pytest.mark.parametrize("rows", [["stale bbbby"], ["stale bbbby", "ripen ybbgb"]])
def test_bundled_guesses_spare_the_search_for_a_safe_line(english, rows):
    game = Game(Rules(hard=True))
    for row in rows:
        game = game.add(Row(*row.split()))
    words = list(filter(english.must_win, game.board.candidates(english.answers)))
    candidates = Candidates(Table(english.guesses), words, [1] * len(words))
    start = candidates.start(game.guesses_left, frozenset(demands_of(game)))

    def find(hints):
        budget = Budget.for_safety(Effort(1, 1, 0, safety_work=5e7), unwatched)
        return Safety(candidates, budget).find(start, hints)

    assert find([]) is None
    assert find(safe_openers.hints(game, candidates, start)) is not None


@pytest.mark.parametrize("banned", ["ripen", "fired"])
def test_a_bundled_guess_may_be_banned(run, banned):
    picks = run("--hard", "--json", "--ban", banned, "stale", "bbbby").json["suggestions"]
    assert picks
    assert banned not in [pick["word"] for pick in picks]


def test_an_own_opener_that_is_not_safe_gets_a_warning(run):
    assert "after SLATE" in run("--hard", "--opener", "slate", "--json").json["warnings"][0]
    assert not run("--hard", "--opener", "tarse", "--json").json["warnings"]
    assert not run("--opener", "slate", "--json").json["warnings"]


def test_a_tiny_risk_does_not_outweigh_many_guesses(run):
    weighed = 0
    for row in ("stare byybb", "slate bbyyb", "crane bbybb", "taser ygbbb", "stare bbbyy"):
        first, *others = run("--hard", "--json", stdin=row).json["suggestions"]
        for other in (pick for pick in others if pick["everyday"]):
            risk = other["loss_chance"] - first["loss_chance"]
            weighed += 0 < risk < 0.001
            assert risk >= 0.001 or other["expected_guesses"] > first["expected_guesses"] - 0.17
    assert weighed


@pytest.mark.parametrize(("risk", "first"), [(0.004, "bold"), (0.006, "safe")])
def test_one_percent_of_risk_is_worth_one_guess(risk, first):
    safe, bold = Outcome("safe", 3.0, 0.0), Outcome("bold", 2.5, risk)
    plausible = Mock(best=lambda *_: [], outcome=lambda word, _: Outcome(word, 2.5, 0.0))
    vocabulary = Mock(first=lambda _: (0, 0, "bold"), handicap=lambda _: 0)
    picks = stakes.weighed([safe, bold], Mock(), plausible, vocabulary, lambda: False)
    assert picks[0].word == first
