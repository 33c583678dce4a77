"""Hints that give away a little more each time. They come from the candidates, never an answer."""

from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar
from unicodedata import normalize

from ..wording import counted, percent
from .report import BoardReport

Trait = TypeVar("Trait", bound=Hashable)
_BETTER_THAN_EVEN = 0.505  # Anything less would be shown as 50%.
_VOWELS = "aeiouıæøœаеиоуыэюяіαεηιουω"


def hints(report: BoardReport) -> list[str]:
    """The word's shape, a letter to test and a position. After these, only the words are left."""
    return [hint for hint in (_shape(report), _letter(report), _position(report)) if hint]


def _chances(report: BoardReport, traits: Callable[[str], Iterable[Trait]]) -> dict[Trait, float]:
    """The chance of each trait. It is exactly 1 only if every candidate has it."""
    chances: dict[Trait, float] = {}
    holders: dict[Trait, int] = {}
    for word, chance in report.chances().items():
        for trait in dict.fromkeys(traits(word)):
            chances[trait] = chances.get(trait, 0) + chance
            holders[trait] = holders.get(trait, 0) + 1
    return {
        trait: 1 if holders[trait] == len(report.words) else min(chance, 0.999)
        for trait, chance in chances.items()
    }


def _likeliest(chances: dict[Trait, float]) -> tuple[Trait, str, str]:
    """The likeliest trait, with the hedge to put before it and the figure to put after."""
    trait = max(chances, key=chances.__getitem__)
    if chances[trait] == 1:
        return trait, "", ""
    return (
        trait,
        "probably " if chances[trait] > _BETTER_THAN_EVEN else "perhaps ",
        f" ({percent(chances[trait])})",
    )


def _shape(report: BoardReport) -> str:
    repeats, hedge, figure = _likeliest(_chances(report, lambda word: [len(set(word)) < len(word)]))
    text = f"The word {hedge}has {'a' if repeats else 'no'} repeated letter{figure}."
    vowels = _chances(report, lambda word: [sum(c in _VOWELS for c in normalize("NFD", word))])
    count, hedge, figure = _likeliest(vowels)
    return f"{text} It {hedge}has {counted(count, 'vowel')}{figure}." if count else text


def _letter(report: BoardReport) -> str:
    revealed = report.board.revealed
    chances = _chances(report, lambda word: (letter for letter in word if letter not in revealed))
    if not chances:
        return ""
    letter = min(chances, key=lambda letter: abs(chances[letter] - 0.6))
    shown = report.dictionary.alphabet.upper(letter)
    if chances[letter] == 1:
        return f"Try {shown}: it is in the word."
    return f"{shown} is worth testing ({percent(chances[letter])} to be in the word)."


def _position(report: BoardReport) -> str:
    green = report.board.green
    chances = _chances(report, lambda word: (pair for pair in enumerate(word) if pair not in green))
    if not chances:
        return ""
    (place, letter), hedge, figure = _likeliest(chances)
    return f"Place {place + 1} is {hedge}{report.dictionary.alphabet.upper(letter)}{figure}."
