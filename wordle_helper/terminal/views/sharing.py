"""What a player posts: a game's score and its squares, with no letter of any guess."""

from collections.abc import Sequence

from ...coach.rated import Review
from ...rules.colours import GREEN, GREY, YELLOW
from ...rules.days import Day
from ...rules.game import Rules
from ...rules.result import Result
from ...wording import counted
from ..layout import Block, plain
from ..screen import Screen

SQUARES, _HIGH_CONTRAST, _PLAIN = "🟩🟨⬛", "🟧🟦⬛", "^+."


def heading(rules: Rules, result: Result, day: Day | None) -> str:
    """Return a share's first line, such as `Wordle 1,400 4/6`. A hard-mode loss ends in `X/6*`."""
    name = "Wordle" if day is None else f"Wordle {day:,}"
    name = name if rules.boards == 1 else f"{rules.boards} boards"
    if not result.is_over:
        return f"{name}, unfinished after {counted(result.guesses, 'guess')}"
    return (
        f"{name} {result.guesses if result.won else 'X'}/{result.limit}{'*' if rules.hard else ''}"
    )


def one_line(rated: Review, day: Day | None) -> str:
    """Return the share's heading, followed on the same line by the skill and luck scores."""
    result = heading(rated.game.rules, rated.result, day)
    helper = f", helper {len(rated.helper.turns)}" if rated.helper else ""
    return f"{result}, skill {rated.skill}, luck {rated.luck}{helper}"


def grid(rated: Review, day: Day | None, squares: str = SQUARES) -> Sequence[str]:
    """Return the lines of a share: the heading, then squares and likely words left for each row."""
    lines = [heading(rated.game.rules, rated.result, day), ""]
    to_squares = str.maketrans(GREEN + YELLOW + GREY, squares)
    for turn in rated.turns:
        is_the_win = rated.game.won and turn is rated.turns[-1]
        row = " ".join(filter(None, turn.turn.colours)).translate(to_squares)
        lines.append(row if is_the_win else f"{row} {turn.likely_after or turn.left_after:,}")
    return lines


def to_share(screen: Screen, rated: Review, day: Day | None) -> Block:
    if rated.game.rules.boards > 1:
        return screen.wrap(f"To share: {one_line(rated, day)}")
    squares = _HIGH_CONTRAST if screen.high_contrast else SQUARES
    lines = grid(rated, day, squares if screen.can_show(squares) else _PLAIN)
    title = screen.wrap("To share, with the likely words left after each row:")
    return title + plain("", *lines, "")
