"""A game's rounds, turned into chances: for each answer, and for what each round was."""

from collections.abc import Sequence
from typing import NamedTuple

from ..rules.board import Board
from ..rules.clues import Round, Row
from ..rules.colours import GREEN, by_colours
from ..rules.game import Game
from ..words.dictionary import Dictionary
from . import Played
from .explaining import Explanation, explanations, weight_of_none

_DOUBTED = 0.02  # An answer counts as unlikely if the rounds leave it less than this share.


class Recognition(NamedTuple):
    dictionary: Dictionary  # With the chances that the rounds give.
    words: list[str]  # Those that fit, likeliest first.
    played: dict[int, Played]  # By the round's place among the moves, if some guess explains it.


def recognise(game: Game, dictionary: Dictionary, answers: Sequence[str] = ()) -> Recognition:
    """What all the clues so far say of each round. The answer is among `answers`, if given."""
    words = game.board.candidates(answers or dictionary.answers)
    factors, explained = dict.fromkeys(words, 1.0), {}
    for index, move in enumerate(game.moves):
        if isinstance(move, Round) and words:
            found = explanations(game.before(index), move, words, dictionary)
            found = [one for one in found if set(one.row.colours) != {GREEN}]  # The game went on.
            if found:
                explained[index] = found, (totals := _totals(found, words))
                factors = {word: factor * totals[word] for word, factor in factors.items()}
    if not explained:
        return Recognition(dictionary, words, {})
    best = max(factors.values())
    weights = {w: dictionary.weights.get(w, 1) * factor / best for w, factor in factors.items()}
    doubted = _doubted(factors, weights, dictionary)
    return Recognition(
        dictionary.reweighted(dictionary.weights | weights, doubted),
        sorted(words, key=weights.__getitem__, reverse=True),
        {index: _played(found, totals, weights) for index, (found, totals) in explained.items()},
    )


def _totals(found: list[Explanation], words: list[str]) -> dict[str, float]:
    """For each answer, the weight of all that explains the round for it."""
    totals = dict.fromkeys(words, weight_of_none(found))
    for _, weight, answers in found:
        for answer in answers:
            totals[answer] += weight
    return totals


def _played(
    found: list[Explanation], totals: dict[str, float], weights: dict[str, float]
) -> Played:
    whole = sum(weights.values())
    rows, guesses = dict[Row, float](), dict[str, float]()
    for row, weight, answers in found:
        chance = weight * sum(weights[word] / totals[word] for word in answers) / whole
        rows[row] = rows.get(row, 0) + chance
        guesses[row.guess] = guesses.get(row.guess, 0) + chance
    chances = dict(sorted(guesses.items(), key=lambda entry: -entry[1]))
    likeliest = next(iter(chances))
    return Played(
        max((row for row in rows if row.guess == likeliest), key=rows.__getitem__), chances
    )


def _doubted(
    factors: dict[str, float], weights: dict[str, float], dictionary: Dictionary
) -> frozenset[str]:
    """The answers that no likely guess explains, and that are now far from the likeliest."""
    plausible = [word for word in weights if not dictionary.is_unlikely(word)]
    if not plausible:
        return frozenset()
    top = max(plausible, key=weights.__getitem__)
    return frozenset(
        word
        for word, factor in factors.items()
        if factor < _DOUBTED * factors[top] and weights[word] < _DOUBTED * weights[top]
    )


def likeliest_guess(game: Game, round_: Round, dictionary: Dictionary) -> str | None:
    """What a round that is about to be added was probably played with, if anything explains it."""
    words = game.add(round_).board.candidates(dictionary.answers)
    found = explanations(game, round_, words, dictionary)
    return max(found, key=lambda one: one.weight).row.guess if found else None


def rows_for(guess: str, game: Game, index: int, dictionary: Dictionary) -> list[Row]:
    """The colours in which a guess explains one of the game's rounds, likeliest first."""
    before, after = game.before(index).board, game.before(index + 1).board
    groups = by_colours(guess, after.candidates(dictionary.answers, game.board))
    rows = (Row(guess, colours) for colours in groups)
    return [row for row in rows if _amount(Board((*before.clues, row))) == _amount(after)]


def _amount(board: Board) -> tuple[object, ...]:
    return board.absent, set(board.revealed), board.green
