"""Hints that give away a little more each time. Every one is true, and none is a bet."""

from collections.abc import Iterator
from unicodedata import normalize

from ..advice.suggestion import Suggestion
from ..insight.families import family_of
from ..insight.report import BoardReport
from ..words.meanings import riddle_for
from .wording import Wording

_VOWELS = "aeiouıæøœаеиоуыэюяіαεηιουω"
_MUCH_LIKELIER, _NO_CHANCE = 0.75, 0.005
_A_TRAPS_SHARE = 0.5


def about_the_answer(report: BoardReport, answer: str) -> list[str]:
    """The word's shape, one of its letters, its meaning and a letter's place."""
    say, board = Wording(report.dictionary.alphabet), report.board
    vowels = sum(letter in _VOWELS for letter in normalize("NFD", answer))
    hints = [say.shape(_repeats(answer), vowels or None)]
    if unknown := [letter for letter in answer if letter not in board.revealed]:
        # The rarest among the words that fit tells the most.
        hints.append(say.has_letter(min(unknown, key=lambda c: sum(c in w for w in report.words))))
    if meaning := riddle_for(answer, report.dictionary):
        hints.append(say.means(meaning))
    if open_places := [pair for pair in enumerate(answer) if pair not in board.green]:
        place, letter = open_places[0]
        hints.append(say.letter_in_place(letter, place))
    return hints


def towards_a_guess(report: BoardReport, best: Suggestion, boards: int) -> list[str]:
    """The kind of position, and then the best guess's meaning, first letter and word.

    `report` is on one board, of so many that are unsolved.
    """
    say = Wording(report.dictionary.alphabet, boards)
    likely = report.likely
    hints = [" ".join([_kind_of_position(report, best, say), *_shared(likely, report, say)][:2])]
    if meaning := riddle_for(best.word, report.dictionary):
        hints.append(say.good_guess_means(meaning))
    return [*hints, say.good_guess_starts(best.word), say.good_guess_is(best.word)]


def _kind_of_position(report: BoardReport, best: Suggestion, say: Wording) -> str:
    chances = report.chances()
    if chances.get(best.word, 0) >= _MUCH_LIKELIER:
        return say.go_for_it(is_sure=len(chances) == 1)
    if best.chance >= _NO_CHANCE:
        return say.play_what_fits()
    family = family_of(report.words[0], report.words)
    differing = {c for word in family for c in word if not all(c in other for other in family)}
    is_a_trap = sum(map(chances.__getitem__, family)) >= _A_TRAPS_SHARE
    if is_a_trap and len(differing.intersection(best.word)) > 1:
        return say.beware_of_a_trap(len(family))
    return say.test_letters()


def _shared(likely: list[str], report: BoardReport, say: Wording) -> Iterator[str]:
    """What holds for every word that is not unlikely, and is not yet on the board."""
    if len(likely) < 2:
        return
    for letter in likely[0]:
        if letter not in report.board.revealed and all(letter in word for word in likely):
            yield say.all_have(letter)
    if len(set(map(_repeats, likely))) == 1:
        yield say.all_repeat_a_letter(_repeats(likely[0]))


def _repeats(word: str) -> bool:
    return len(set(word)) < len(word)
