"""The table of suggestions."""

from ...advice import BEST_ANSWER, BEST_OF_ALL, OWN_OPENER, Advice
from ...advice.suggestion import WORTH_A_WORD, Suggestion
from ...wording import counted, percent
from ..layout import Block, block_width, bold, flow, table
from ..screen import Screen
from .position import notices

_HEADINGS = (
    ("Play next", "Guesses to go", "Words left", "At worst", "Is the answer", "May lose"),
    ("Play", "To go", "Left", "Max", "Wins", "Lose"),
)
_SIGNS = {OWN_OPENER: ">", BEST_OF_ALL: "*", BEST_ANSWER: "+"}


def advice(screen: Screen, given: Advice) -> Block:
    return _table(screen, given) + _footnote(screen, given) + notices(screen, given.notices)


def openers(screen: Screen, given: Advice) -> Block:
    """Return the advice before any clue, as a list of opening words without figures."""
    words = [screen.alphabet.upper(pick.word) for pick in given.suggestions]
    own = any(mark == OWN_OPENER for _, mark in given.marks)
    yours = f"Your opener: {words.pop(0)}. " if own else ""
    others = f"Good openers: {', '.join(words)}." if words else ""
    return screen.wrap(yours + others) + notices(screen, given.notices)


def _table(screen: Screen, given: Advice) -> Block:
    """Return a table with a line of figures for each suggestion.

    If any suggestion has no look-ahead, the table shows bits of information instead of the expected
    number of guesses.
    """
    picks = given.suggestions
    if not picks:
        return []
    looked_ahead = all(pick.expected_guesses is not None for pick in picks)
    shown = 6 if any(pick.is_risky for pick in picks) else 5
    rows = []
    for pick in picks:
        figures = [
            screen.alphabet.upper(pick.word),
            f"{pick.expected_guesses if looked_ahead else pick.bits:.2f}",
            f"{pick.expected_left:.1f}",
            str(pick.worst_left),
            percent(pick.chance) if pick.chance else "no",
            _risk(pick),
        ]
        signs = "".join(_SIGNS[mark] for word, mark in given.marks if word == pick.word)
        rows.append([*figures[:shown], signs.ljust(len(_SIGNS))])
    for headings, gap in zip(_HEADINGS, ("  ", " "), strict=True):
        names = [headings[0], headings[1] if looked_ahead else "Bits", *headings[2:shown], ""]
        block = table([names, *rows], gap)
        if block_width(block) <= screen.width:
            break
    return block[:1] + bold(block[1:2]) + block[2:]


def _risk(pick: Suggestion) -> str:
    """Format a suggestion's chance of losing for the table, or return "?" if it is unknown."""
    if pick.loss_chance is None:
        return "?"
    return percent(pick.loss_chance) if pick.is_risky else "<1%"


def _footnote(screen: Screen, given: Advice) -> Block:
    shown = {pick.word for pick in given.suggestions}
    parts = [f"{_SIGNS[mark]} {mark}" for word, mark in given.marks if word in shown]
    if shown and given.suggestions[0].uncounted >= WORTH_A_WORD:
        words = counted(given.words_uncounted, "word")
        halves = (
            f"Not counted: {words} ({percent(given.suggestions[0].uncounted)}),",
            "which may lose",
        )
        parts += [" ".join(halves)] if screen.width > 50 else halves
    return flow(parts, screen.width, gap="  ")
