"""The guesses that go with a share's squares, told apart from names and remarks.

>>> on_a_line("GOOSE was a gamble", Notation()), on_a_line("Quite tough today", Notation())
(['GOOSE'], [])
"""

import re

from ...errors import WordleError
from ...rules.scripts import VOWEL_SIGNS
from ...wording import quoted
from ..marks import SQUARES
from ..notation import Notation
from .lines import Line

_LETTERS = f"(?:[^\\W\\d_]|[{VOWEL_SIGNS}])+"
# Letters and the single spaces between them: a word that stands alone is a phrase of its own.
_PHRASE = f"{_LETTERS}(?:[ '’]{_LETTERS})*"
# Words that only go with a number: `12 words`, `Skill 90/99`.
_COUNT = (
    r"(?<=\d) (?:words?|guess(?:es)?|tries|left|remain(?:ing)?)\b"
    r"|\w+:? \d+/\d+|\b(?:Skill|Luck):? \d+"
)


def phrases(text: str) -> list[str]:
    return re.findall(_PHRASE, re.sub(_COUNT, "", text))


def beside_squares(text: str, notation: Notation) -> str:
    """The guess on a line of squares, as written: a word in capitals, or one that stands alone."""
    found_phrases = phrases(text)
    capitals = [word for phrase in found_phrases for word in _opening_capitals(phrase, notation)]
    alone = [phrase for phrase in found_phrases if notation.is_word(phrase)]
    found = [word for word in alone if word.isupper()] or alone or capitals
    if alone and capitals and not set(alone) & set(capitals):
        found = alone + capitals
    if len(found) > 1:
        touching = f"(?<![(\\w]){{0}}[\\s|]*[{SQUARES}]|[{SQUARES}][\\s|>!]*{{0}}\\b"
        beside = [word for word in found[:9] if re.search(touching.format(word), text)]
        if len(beside) != 1:
            raise WordleError(f"either {quoted(found[0])} or {quoted(found[1])} may be the guess")
        found = beside
    return found[0] if found else ""


def _opening_capitals(phrase: str, notation: Notation) -> list[str]:
    """The word in capitals that opens a remark, as in `GOOSE was a gamble`."""
    first = phrase.split()[0]
    opens = first == phrase or not phrase.isupper()
    return [first] if opens and first.isupper() and notation.is_word(first) else []


def on_a_line(text: str, notation: Notation) -> list[str]:
    """The guesses on a line of their own: all its words, or the one before a remark."""
    if any(square in text for square in SQUARES) or notation.resembles_row(text, strictly=True):
        return []
    label = re.match(r"(?i)[^:]{0,40}\b(guess(es)?|words?|row|turn)\b[^:]{0,9}:", text)
    text = text[label.end() :] if label else text
    found = phrases(text)
    words = " ".join(found).split()
    # A line such as `Alice: nice one` is talk, and holds no guess.
    spoken = words and words[0].istitle() and f"{words[0]}:" in text
    if not words or spoken or text.startswith("@"):
        return []
    sentence = len(found) < len(words) and words[0].istitle() and words[1].islower()
    if not sentence and all(map(notation.is_word, words)):
        remarked = words[0].isupper() and not words[-1].isupper()
        return words[:1] if remarked else words
    return found[:1] if notation.is_word(found[0]) else _opening_capitals(found[0], notation)


def for_grid(
    counts: set[int], lines: list[Line], grid: range, notation: Notation
) -> list[tuple[Line, str]]:
    """The words for a grid that spans those line numbers, if one of `counts` can be told apart.

    They stand together, on one side of the grid or among its rows, and are written alike. A name
    or a remark has a capital, so such words count only two or more at a time, and only if listed.
    """
    sides = _sides(lines, grid, notation)
    for style in (str.isupper, str.islower, _is_caseless, str.istitle, bool):
        choices = [[pair for pair in side if style(pair[1])] for side in sides]
        choices = [choice for choice in choices if len(choice) in counts]
        if style in (str.istitle, bool):
            choices = [c for c in choices if _may_be_capitalised_guesses(c, notation)]
        if choices:
            return choices[0] if choices.count(choices[0]) == len(choices) else []
    return []


def _sides(lines: list[Line], grid: range, notation: Notation) -> list[list[tuple[Line, str]]]:
    """The words below the grid's first row, those above it, and any that stand above its rows."""
    found = [(line, word) for line in lines for word in on_a_line(line.text, notation)]
    sides = [[pair for pair in found if pair[0].number > grid[0]]]
    sides.append([pair for pair in found if pair[0].number < grid[0]])
    if any(line.number in grid for line, _ in found):
        sides.append([pair for pair in found if pair[0].number < grid[-1]])
    return sides


def _is_caseless(word: str) -> bool:
    return word.lower() == word.upper()


def _may_be_capitalised_guesses(choice: list[tuple[Line, str]], notation: Notation) -> bool:
    """Whether words with capitals are guesses, rather than names.

    A phone gives a capital to the first word, or to every line.
    """
    words = [word for _, word in choice]
    alike = all(map(str.istitle, words)) or not any(map(str.istitle, words[1:]))
    return len(words) > 1 and alike and all(map(notation.is_listed, words))
