"""In hard mode no plausible word is lost, and other risks are weighed against guesses."""

import pytest
import slow
from core import words_of
from support import lost_words

from wordle_helper.advice import Settings, safe_openers
from wordle_helper.advice.adviser import Adviser
from wordle_helper.advice.search.effort import Budget, Effort
from wordle_helper.advice.search.node import Candidates
from wordle_helper.advice.search.safety import Safety
from wordle_helper.advice.table import ColourTable
from wordle_helper.rules.clues import Row
from wordle_helper.rules.game import Game, Rules
from wordle_helper.rules.hard import demands_of, hard_mode_fault
from wordle_helper.words.english import hard_openers


@pytest.mark.parametrize("trap", ["frown", "fight", "batty", "joker", "waste", "wound", "shale"])
def test_no_plausible_word_near_a_trap_is_lost(english, trap):
    adviser, game = Adviser(english, Settings(everyday=True)), Game(Rules(hard=True))
    opener = adviser.choose(game, [english.answers])
    game = game.add(Row(opener, slow.colours(opener, trap)))
    words = game.board.candidates(english.answers)
    lost = lost_words(adviser, game, words, adviser.choose(game, [words]))
    assert not english.english.plausible.intersection(lost)


def test_only_safe_openers_are_suggested(player):
    picks = set(words_of(player.advice("hard")))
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
    candidates = Candidates(ColourTable(english.guesses), words, [1] * len(words))
    start = candidates.start(game.guesses_left, frozenset(demands_of(game)))

    def find(hints):
        budget = Budget.for_safety(Effort(1, 1, 0, safety_work=5e7))
        return Safety(candidates, budget).find(start, hints)

    assert find([]) is None
    assert find(safe_openers.hints(game, candidates, start)) is not None


@pytest.mark.parametrize("banned", ["ripen", "fired"])
def test_a_bundled_guess_may_be_banned(player, banned):
    picks = words_of(player.advice("hard\nstale bbbby", ban=[banned]))
    assert picks
    assert banned not in picks


def test_an_own_opener_that_is_not_safe_gets_a_warning(player):
    assert "after SLATE" in player.advice("hard", overrides={"openers": "slate"}).notices[0]
    assert not player.advice("hard", overrides={"openers": "tarse"}).notices
    assert not player.advice(overrides={"openers": "slate"}).notices


def test_plausible_words_are_guarded_after_an_opener_of_ones_own(english):
    adviser, risks = Adviser(english, Settings(everyday=True)), []
    for row in (Row("stare", "byybb"), Row("stare", "bbbyy")):
        game = Game(Rules(hard=True)).add(row)
        first = adviser.advise(game, [words := row.candidates(english.answers)]).suggestions[0]
        assert not any(map(english.must_win, lost_words(adviser, game, words, first.word)))
        risks.append(first.loss_chance)
    assert max(risks) < 0.01
