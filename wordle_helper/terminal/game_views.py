"""A whole game as lines of text: the keyboard, the share grid and the review."""

from typing import TYPE_CHECKING

from ..errors import counted
from ..rules.clues import Row
from ..rules.colours import GREEN, GREY, YELLOW
from ..rules.game import Game
from ..words.dictionary import Dictionary
from .screen import Screen
from .views import notes, row_line

if TYPE_CHECKING:
    from ..advice.review import Review

_KEYS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_MAX_KEYS = 60


def keyboard(screen: Screen, game: Game, dictionary: Dictionary) -> list[str]:
    """Each letter as last known: `[A]` green, `(A)` yellow, and a dot once it is ruled out."""
    letters = set("".join(dictionary.guesses))
    others = "".join(sorted(letters.difference(*_KEYS)))[:_MAX_KEYS]
    rows = [row for row in _KEYS if not letters.isdisjoint(row)]
    rows += [others[start : start + 11] for start in range(0, len(others), 11)]
    green, absent = {letter for _, letter in game.green}, game.absent

    def key(letter: str) -> str:
        if letter in game.revealed:
            return screen.tile(letter, GREEN if letter in green else YELLOW, marked=True)
        return " . " if letter in absent else f" {screen.alphabet.upper(letter)} "

    return [" " * (2 + index % 3) + "".join(map(key, row)) for index, row in enumerate(rows)]


def share_grid(screen: Screen, game: Game) -> list[str]:
    squares = "🟧🟦⬛" if screen.high_contrast else "🟩🟨⬛"
    marks = GREEN + YELLOW + GREY
    table = str.maketrans(marks, squares if screen.can_show(squares) else marks)
    result = f"{len(game.rows) if game.won else 'X'}/{game.max_guesses}{'*' * game.hard}"
    return [f"Wordle practice {result}", "", *(row.colours.translate(table) for row in game.rows)]


def review(screen: Screen, rated: "Review") -> list[str]:
    upper = screen.alphabet.upper
    lines = []
    for number, turn in enumerate(rated.turns, 1):
        row = row_line(screen, number, Row(turn.guess, turn.colours))
        left = f"{turn.left_before:,} -> {counted(turn.left_after, 'word')}"
        best = "the best guess" if turn.best == turn.guess else f"best was {upper(turn.best)}"
        if turn.expected_guesses is not None:
            figure = "" if turn.best == turn.guess else f", {turn.best_expected_guesses:.2f}"
            best = f"{turn.expected_guesses:.2f} guesses to go; {best}{figure}"
        size = 10 if screen.width > 45 else 5
        bars = (
            f"{label} {value:2} {screen.bar(value / 99, size)}"
            for label, value in (("skill", turn.skill), ("luck", turn.luck))
        )
        lines += [row, *screen.wrap(f"   {left}; {best}", "   "), "   " + "   ".join(bars)]
    ending = f"Solved in {len(rated.turns)}." if rated.won else "Not solved."
    if rated.answer and not rated.won:
        ending += f" The word was {upper(rated.answer)}."
    skill = round(sum(turn.skill for turn in rated.turns) / len(rated.turns))
    luck = round(sum(turn.luck for turn in rated.turns) / len(rated.turns))
    summary = screen.wrap(f"{ending} On average: skill {skill}, luck {luck}.")
    return lines + summary + notes(screen, rated.warnings)
