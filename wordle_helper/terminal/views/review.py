"""A finished game's review."""

from typing import TYPE_CHECKING

from ...rules.clues import Row
from ...wording import counted
from ..layout import Block, plain
from ..screen import Screen
from .board import row_line
from .position import notices

if TYPE_CHECKING:
    from ...advice.review import Review


def review(screen: Screen, rated: "Review") -> Block:
    upper = screen.alphabet.upper
    block = []
    for number, turn in enumerate(rated.turns, 1):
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
        block += [row_line(screen, number, Row(turn.guess, turn.colours))]
        block += screen.wrap(f"   {left}; {best}", "   ") + plain("   " + "   ".join(bars))
    ending = f"Solved in {len(rated.turns)}." if rated.won else "Not solved."
    if rated.answer and not rated.won:
        ending += f" The word was {upper(rated.answer)}."
    skill = round(sum(turn.skill for turn in rated.turns) / len(rated.turns))
    luck = round(sum(turn.luck for turn in rated.turns) / len(rated.turns))
    summary = screen.wrap(f"{ending} On average: skill {skill}, luck {luck}.")
    return block + summary + notices(screen, rated.notices)
