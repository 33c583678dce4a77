"""Whether a line of no known kind may be a mistyped clue, and so must not be skipped."""

import re
from difflib import get_close_matches
from unicodedata import category

from ...errors import WordleError, error_location
from ...rules.colours import GREEN
from ...rules.game import Turn
from ...wording import counted, quoted
from ..letters import LABELS, green_slots
from ..marks import BLANKS, are_marks, fields, row_fields
from ..notation import Notation
from ..text import Source
from . import ParsedClues
from .kinds import Entry, Letters
from .lines import Line

NO_DOUBT, MAY_BE_A_CLUE, LOOKS_LIKE_A_CLUE = range(3)
# Words that open a title such as `Puzzle 1200`, which would otherwise pass for a mistyped row.
_TITLE_WORDS = ("wordle", "scoredle", "puzzle", "game", "day", "date", "skill", "luck")


def doubt(text: str, notation: Notation) -> int:
    words = row_fields(text)
    if not words or is_known_title(words):
        return NO_DOUBT
    row = notation.resembles_row(text, strictly=True) and any(map(str.isalpha, text))
    signs = [char for char in text if category(char) == "So"]
    strange_row = len(signs) == notation.length and len(set(signs)) > 1 and len(words) < 3
    if row or strange_row or (":" in text and _resembles_label(text.split(":")[0])):
        return LOOKS_LIKE_A_CLUE
    slots = green_slots(text)
    # Letters alone, or after a label that is not ours, as in `black: stil`.
    value = "".join(fields(text.partition(":")[2])) if len(words) > 1 else words[0]
    possible = (
        notation.resembles_row(text)
        or _resembles_label(words[0])
        or (abs(len(slots) - notation.length) <= 1 and any(slot in BLANKS for slot in slots))
        or all(re.fullmatch(r"[^\W\d]\d{0,3}|[\^+]", word) for word in words)
        or (len(value) == notation.length and (len(words) == 1 or "_" in value))
        or _is_a_set_of_letters(value)
    )
    return MAY_BE_A_CLUE if possible else NO_DOUBT


def is_known_title(words: list[str]) -> bool:
    coloured = any(
        len(word) > 2 and not word.isdigit() and are_marks(word, len(word)) for word in words
    )
    return words[0].lower() in _TITLE_WORDS and len(words) > (len(words[0]) == 5) and not coloured


def _resembles_label(word: str) -> bool:
    names = [*LABELS, "gray", "hard"]
    return len(word) < 10 and bool(get_close_matches(word.strip().lower(), names, cutoff=0.75))


def _is_a_set_of_letters(text: str) -> bool:
    """Whether the text is written as such a set is: in one case, and each letter once."""
    return text.isalpha() and (text.islower() or text.isupper()) and len(set(text)) == len(text)


def refusal(text: str, notation: Notation, advice: str = "") -> WordleError:
    """Why the line is not a clue."""
    words = row_fields(text)
    strange = len(words) == 2 and notation.is_word(words[0]) and not words[1][0].isalnum()
    if notation.is_word(words[0]) if len(words) == 1 else strange or notation.resembles_row(text):
        try:
            notation.row(text)
        except WordleError as error:
            return WordleError(error.cause + advice)
    return WordleError(
        f"{quoted(text)} is not a clue: write a word and its colours, or letters after grey:, "
        "yellow: or green:, and start a title or remark with #"
    )


def skip(
    others: list[Line],
    entries: list[Entry],
    parsed: ParsedClues,
    source: Source,
    notation: Notation,
    chatty: bool,
) -> None:
    """Pass over titles, and beside a grid remarks too. Refuse whatever may be a clue."""
    unplayed = r"[1-9][.),;\s]*" if notation.length > 2 else ""  # A row with only its number.
    skipped = [line for line in others if line.text and not re.fullmatch(unplayed, line.text)]
    first_clue = min((n.number for n, k in entries if isinstance(k, Turn | Letters)), default=0)
    # Beside a whole grid, a lone word is a remark. Beside rows still in play, it may be a guess.
    won = any(set("".join(turn.colours)) == {GREEN} for turn in parsed.turns)
    settled = won or parsed.result or parsed.wordless_places()
    for number, text, _ in skipped:
        with error_location(source.place(number)):
            level = doubt(text, notation)
            if chatty or not first_clue:
                lone_word = not settled and notation.is_word(" ".join(row_fields(text)))
                if lone_word or level == LOOKS_LIKE_A_CLUE:
                    raise refusal(text, notation)
            elif number > first_clue:
                raise refusal(text, notation)
            elif level:
                raise refusal(text, notation, "; if this is a title, start it with #")
    if skipped:
        more = f" and {counted(len(skipped) - 1, 'more line')}" if len(skipped) > 1 else ""
        parsed.notices.append(
            f"{source.place(skipped[0].number) or 'the paste'}: skipped {quoted(skipped[0].text)}"
            f"{more} as {'a remark' if chatty else 'a title'}"
        )
