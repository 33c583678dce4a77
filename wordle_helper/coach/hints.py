"""Builds series of hints, in which each hint reveals a little more. Every hint is true."""

from collections import Counter, defaultdict
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from ..advice.suggestion import Suggestion
from ..candidates.report import BoardReport
from ..rules.board import Board
from ..rules.colours import Word
from ..wording import counted, either, listed
from ..words.meanings import meaning_of

Trait = TypeVar("Trait")

_VOWELS = "aeiou"
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven")
_PROBABLY = 0.8  # A hint calls something probable if it has at least this chance.
# A letter is worth testing if its chances of being present and of being absent both exceed this.
_IN_DOUBT = 0.05
_LETTERS, _SHAPES = 4, 4  # The most letters, and the most shapes, that a hint names.
_WORTH_NAMING = 0.03  # A hint names a shape only if it has at least this chance.


def about_the_answer(report: BoardReport, answer: Word) -> list[str]:
    """Return hints about a known answer, with the least revealing hint first.

    The hints give its repeats and vowels, one of its letters, its meaning, and one letter's place.
    """
    upper, board = report.dictionary.alphabet.upper, report.board
    hints = [f"The word has {'a' if len(set(answer)) < len(answer) else 'no'} repeated letter."]
    if report.dictionary.english and answer.isascii():  # Other languages have other vowels.
        vowels = counted(sum(letter in _VOWELS for letter in answer), "vowel")
        hints[0] += f" It has {vowels}, counting A, E, I, O and U."
    if unknown := [letter for letter in answer if letter not in board.revealed]:
        rarest = min(unknown, key=lambda letter: sum(letter in word for word in report.words))
        hints.append(f"{upper(rarest)} is in the word.")
    if meaning := meaning_of(answer, report.dictionary):
        hints.append(f"The word means: {meaning}.")
    if open_places := [pair for pair in enumerate(answer) if pair not in board.green]:
        place, letter = open_places[0]
        hints.append(f"Place {place + 1} is {upper(letter)}.")
    return hints


def towards_a_guess(report: BoardReport, best: Suggestion) -> list[str]:
    """Return hints that lead to a good guess, without using the answer.

    The hints give the letters to test, the answer's probable vowels and repeats, its probable
    shape, and finally the guess itself.
    """
    upper = report.dictionary.alphabet.upper
    shapes = _shapes(report) or f"A good guess starts with {upper(best.word[0])}."
    last = f"A good guess is {upper(best.word)}."
    gentle = filter(None, [_letters_to_test(report), _make_up(report), _vowel_at_an_end(report)])
    return [*gentle, f"{shapes} The next hint names a word.", last]


def _probable(report: BoardReport, trait: Callable[[Word], Trait]) -> Trait | None:
    """Return the value that `trait` probably has for the answer, or None if none is probable."""
    chances: dict[Trait, float] = defaultdict(float)
    for word, chance in report.chances().items():
        chances[trait(word)] += chance
    return next((value for value, chance in chances.items() if chance >= _PROBABLY), None)


def _has_english_vowels(report: BoardReport) -> bool:
    return report.dictionary.english is not None and report.words[0].isascii()


def _make_up(report: BoardReport) -> str:
    """Return a hint on the answer's probable vowel count and repeated letters, or ""."""
    parts = []
    vowels = _probable(report, lambda word: sum(letter in _VOWELS for letter in word))
    if vowels is not None and _has_english_vowels(report):
        number = _NUMBERS[vowels] if vowels < len(_NUMBERS) else vowels
        parts.append(f"{number} vowel{'s' * (vowels > 1)} (not counting Y)")
    repeats = _probable(report, lambda word: len(set(word)) < len(word))
    if repeats is not None and max(report.board.revealed.values(), default=1) == 1:
        parts.append(f"{'a' if repeats else 'no'} repeated letter")
    return f"The word probably has {', and '.join(parts)}." if parts else ""


def _vowel_at_an_end(report: BoardReport) -> str:
    """Return a hint that the answer probably starts or ends with a vowel, or "".

    A place that is already green gets no hint.
    """
    greens = {place for place, _ in report.board.green}
    ends = {0: "starts", len(report.words[0]) - 1: "ends"} if _has_english_vowels(report) else {}
    for place, verb in ends.items():
        if place not in greens and _probable(report, partial(_is_a_vowel_at, place)):
            return f"The word probably {verb} with a vowel."
    return ""


def _is_a_vowel_at(place: int, word: Word) -> bool:
    return word[place] in _VOWELS


def _letters_to_test(report: BoardReport) -> str:
    """Return a hint that names the untried letters most worth testing.

    A letter reveals the most when its chance of being in the answer is nearest to a half.
    """
    upper, chances = report.dictionary.alphabet.upper, report.untried_letters()
    in_doubt = [letter for letter, chance in chances.items() if _IN_DOUBT < chance < 1 - _IN_DOUBT]
    in_doubt.sort(key=lambda letter: abs(chances[letter] - 0.5))
    if letters := list(map(upper, in_doubt[:_LETTERS])):
        which = "letters most worth testing are" if letters[1:] else "letter most worth testing is"
        return f"The untried {which} {listed(letters)}."
    if nearly_sure := [letter for letter, chance in chances.items() if chance >= 1 - _IN_DOUBT]:
        return f"An untried letter that is worth playing is {upper(nearly_sure[0])}."
    if not report.board.revealed:
        return "No untried letter stands out."
    return "No untried letter is likely: work with the letters that you have found."


def _shapes(report: BoardReport) -> str:
    """Return a hint on where the likely words have the found letters, or "" if none would help."""
    chances, words = report.chances(), report.likely or report.words
    shapes: dict[str, float] = defaultdict(float)
    for word in words:
        shapes[shape_of(word, report.board)] += chances[word]
    likeliest = sorted(shapes, key=shapes.__getitem__, reverse=True)
    named = [shape for shape in likeliest[:_SHAPES] if shapes[shape] >= _WORTH_NAMING]
    has_only_greens = report.board.revealed.total() == len(report.board.green)
    if has_only_greens or not named or "_" not in named[0]:
        return ""
    shown = either(map(report.dictionary.alphabet.upper, named))
    if len(named) == len(shapes):
        return f"Every likely word has the shape {shown}."
    is_most = sum(map(shapes.__getitem__, named)) > 0.5
    return f"The word most likely has the shape {shown}." if is_most else ""


def shape_of(word: Word, board: Board) -> str:
    """Return the word with a blank for each letter that the board has not shown."""
    unplaced = board.revealed - Counter(letter for _, letter in board.green)
    shape = ""
    for place, letter in enumerate(word):
        is_green = (place, letter) in board.green
        shape += letter if is_green or unplaced[letter] > 0 else "_"
        unplaced[letter] -= not is_green
    return shape
