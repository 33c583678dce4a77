"""The table of suggestions."""

from collections.abc import Sequence

from ...advice import Advice, Suggestion
from ...wording import percent
from ..layout import Block, block_width, bold, table
from ..screen import Screen
from .position import notices

_HEADINGS = (
    ("Play next", "Guesses to go", "Words left", "At worst", "Is the answer", "May lose"),
    ("Play", "To go", "Left", "Max", "Wins", "Lose"),
)


def advice(screen: Screen, given: Advice) -> Block:
    return suggestions(screen, given.suggestions) + notices(screen, given.notices)


def openers(screen: Screen, given: Advice) -> Block:
    """Advice before any clue, when the words alone are enough."""
    words = ", ".join(screen.alphabet.upper(pick.word) for pick in given.suggestions)
    return screen.wrap(f"Good openers: {words}." * bool(words)) + notices(screen, given.notices)


def suggestions(screen: Screen, picks: Sequence[Suggestion]) -> Block:
    """A table. Without a look-ahead, bits stand in for the guesses to go."""
    if not picks:
        return []
    looked_ahead = picks[0].expected_guesses is not None
    rows = [
        [
            screen.alphabet.upper(pick.word),
            f"{pick.expected_guesses if looked_ahead else pick.bits:.2f}",
            f"{pick.expected_left:.1f}",
            str(pick.worst_left),
            percent(pick.chance) if pick.chance else "no",
            _risk(pick.loss_chance),
        ]
        for pick in picks
    ]
    shown = 6 if any(pick.loss_chance for pick in picks) else 5
    for headings, gap in zip(_HEADINGS, ("  ", " "), strict=True):
        names = [headings[0], headings[1] if looked_ahead else "Bits", *headings[2:]]
        block = table([row[:shown] for row in [names, *rows]], gap)
        if block_width(block) <= screen.width:
            break
    return block[:1] + bold(block[1:2]) + block[2:]


def _risk(chance: float | None) -> str:
    """Finer than other chances when it is small, since it decides the order."""
    if not chance:
        return "no"
    return percent(chance) if chance >= 0.01 else f"{chance:.1%}".replace("0.0%", "<.1%")
