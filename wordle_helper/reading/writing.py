"""The only writer of a game as text, in the notation that reads it back.

>>> print(as_text(Record((Turn("crane", ("bbyby",)),), {"hard": True}, day=0)), end="")
date: 2021-06-19
hard
crane bbyby
"""

import json
from collections.abc import Callable
from itertools import chain

from ..rules.alphabet import USUAL_LENGTH, Alphabet
from ..rules.clues import LetterClue, Round
from ..rules.colours import GREEN, GREY, YELLOW
from ..rules.days import date_of
from ..rules.game import RULE_SWITCHES, Move, Turn
from .letters import may_be_prose
from .notation import NOT_SHOWN
from .record import Record

_SQUARES = str.maketrans(GREEN + YELLOW + GREY, "🟩🟨⬛")


def letter_entries(
    move: LetterClue | Round, length: int, show: Callable[[str], str]
) -> dict[str, str]:
    """What to type at each of the three prompts, with `show` for each tile. Empty means none."""
    clue, grey_order, yellow_order, *_ = move if isinstance(move, Round) else Round(move)
    yellows: list[str] = []
    with_places = set(clue.yellow)  # A letter's places follow its first copy.
    for letter in _as_typed(clue.yellow, yellow_order):
        places = sorted(p + 1 for p, other in clue.not_at if other == letter)
        places = places if letter in with_places else []
        with_places.discard(letter)
        yellows.append(show(letter) + "".join(f"({p})" if length > 9 else str(p) for p in places))
    greys = _as_typed(clue.grey, grey_order)
    green = dict(clue.green)
    # Accents and joined letters get spaces around them, so that they do not merge.
    gap = "" if all(map(str.isalpha, [*clue.grey, *green.values()])) else " "
    grey = gap.join(map(show, greys))
    return {
        "grey": " ".join(grey) if may_be_prose(grey) else grey,
        "yellow": " ".join(yellows),
        "green": gap.join(show(green.get(place, "_")) for place in range(length)) if green else "",
    }


def _as_typed(letters: frozenset[str], order: str) -> list[str]:
    """The letters in their order, and then any that it lacks."""
    return [*filter(letters.__contains__, order), *sorted(letters.difference(order))]


def move_lines(move: Move, length: int, alphabet: Alphabet) -> list[str]:
    if isinstance(move, Turn) and not move.guess:
        return [" ".join(move.colours).translate(_SQUARES)]
    if isinstance(move, Turn):
        shown = (colours or NOT_SHOWN for colours in move.colours)
        return [" ".join([alphabet.spell(move.guess), *shown])]
    entries = letter_entries(move, length, alphabet.text)
    # Blank greens record the word's length. Five greens are written by place, so that they cannot
    # be read as colours.
    entries["green"] = entries["green"] or "_" * length
    greens = sorted((move.letters if isinstance(move, Round) else move).green)
    if len(greens) == length:
        entries["green"] = " ".join(f"{alphabet.text(letter)}{p + 1}" for p, letter in greens)
    if isinstance(move, Round):
        words = " ".join(map(alphabet.spell, move.suggested))
        entries["one-guess"] = f"suggested {words}" if words else "yes"
        if move.word:
            entries["one-guess"] = f"played {alphabet.spell(move.word)}"
    return [f"{label}: {entry or '-'}" for label, entry in entries.items()]


def as_text(record: Record, length: int = USUAL_LENGTH, alphabet: Alphabet | None = None) -> str:
    """The record as a clue file.

    A finished game always has a date line, since that is what starts a game in an export.
    """
    alphabet, lines = alphabet or Alphabet(), []
    if record.day is not None or record.result:
        lines.append(f"date: {'unknown' if record.day is None else date_of(record.day)}")
    if record.friend:
        lines.append(f"friend: {_quoted(record.friend)}")
    if record.archive:
        lines.append("archive: yes")
    for name, value in record.full_rules().unusual().items():
        spelled = name.replace("_", "-")
        lines.append(spelled if name in RULE_SWITCHES else f"{spelled}: {value}")
    moves = [move_lines(move, length, alphabet) for move in record.moves]
    if record.counted:
        above, guesses = record.counted
        rows = sum(isinstance(move, Turn) for move in record.moves[:above])
        moves.insert(max(1, above), [f"unseen-guesses: {max(0, guesses - rows)}"])
    lines += chain.from_iterable(moves)
    if record.result:
        lines.append(f"result: {'won' if record.result.won else 'lost'} in {record.result.turns}")
    if record.answer and record.answer not in [turn.guess for turn in record.turns[-1:]]:
        lines.append(f"answer: {alphabet.spell(record.answer)}")
    if record.rating:
        skill, luck, costs, luck_guesses = record.rating
        each = " ".join(f"{cost:g}" for cost in costs)
        grade = f", costs {each}, luck in guesses {luck_guesses or 0:+g}"
        lines.append(f"rating: skill {skill}, luck {luck}{grade if costs else ''}")
    return "".join(f"{line}\n" for line in lines)


def _quoted(name: str) -> str:
    r"""A name as a JSON string, in which nothing could pass for a comment, a table or a grid.

    >>> print(_quoted("Zoë #1"))
    "Zoë \u00231"
    """

    def escaped(char: str) -> str:
        is_safe = char.isalnum() or char in " '()+-=@!?_"
        if is_safe:
            return char
        return f"\\u{ord(char):04x}" if char.isascii() else json.dumps(char)[1:-1]

    return f'"{"".join(map(escaped, name))}"'
