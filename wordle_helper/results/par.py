"""A game against par: the guesses that people would need for its answer."""

from collections.abc import Iterable
from typing import NamedTuple

from ..candidates.families import family_of, pattern_of
from ..rules.colours import Word
from ..rules.result import Result
from ..words import crowd
from ..words.dictionary import Dictionary

_CAUSES = {
    crowd.REPEAT: "A hard word: it repeats a letter.",
    crowd.UNTHOUGHT_OF: "A hard word: others come to mind first.",
    crowd.RARE_LETTERS: "A hard word: openers miss its letters.",
    crowd.COMMON_LETTERS: "An easy word: openers find its letters.",
    crowd.READY_TO_MIND: "An easy word: it comes to mind readily.",
}


class AgainstPar(NamedTuple):
    """One game that has ended, beside the par of its answer."""

    par: float
    result: Result

    @property
    def over_par(self) -> float:
        return self.result.score - self.par


def against_par(answer: Word | None, result: Result) -> AgainstPar | None:
    """The game against par; or None, unless it is over and its answer is one of Wordle's words."""
    par = crowd.pars().get(answer) if answer and result.is_over else None
    return AgainstPar(par.guesses, result) if par else None


def in_words(game: AgainstPar, answer: Word, dictionary: Dictionary) -> str:
    """One line on par, on how the player did, and on why the word is hard or easy if it is."""
    gap = game.result.score - round(game.par, 1)
    how = f"you were {abs(gap):.1f} {'over' if gap > 0 else 'under'}" if gap else "you matched it"
    how = how if game.result.won else f"a loss counts as {game.result.score}"
    return f"Estimated par {game.par:.1f}: {how}. {_cause(answer, dictionary)}".strip()


def _cause(answer: Word, dictionary: Dictionary) -> str:
    cause = crowd.pars()[answer].cause
    if cause == crowd.FAMILY and dictionary.english:
        family = family_of(answer, sorted(dictionary.english.everyday))
        if family:
            return f"A hard word: {len(family)} words fit {pattern_of(family).upper()}."
    return _CAUSES.get(cause, "")


class OverPar(NamedTuple):
    """Guesses less par, over many games."""

    mean: float
    games: int


def over_par(results: Iterable[AgainstPar | None]) -> OverPar | None:
    """The results summed up; or None, if none has a par."""
    gaps = [result.over_par for result in results if result]
    return OverPar(sum(gaps) / len(gaps), len(gaps)) if gaps else None
