"""A game's review, shown either in sentences or as figures."""

from collections.abc import Collection, Sequence

from ...coach.groups import Group
from ...coach.rated import RatedTurn, Review
from ...rules.clues import Row
from ...rules.days import Day
from ...rules.game import Game
from ...wording import counted, listed
from ..layout import Block, Cell, StyledLine, block_width, bold, plain, side_by_side, table
from ..screen import Screen
from . import sharing
from .board import row_line, rows, tiles
from .position import notices

INDENT = "   "
_WORDS_A_GROUP = 3
_MOST_GROUPS = 6
# The most lines for a review. A 24-line screen must also hold the command that was typed and the
# question about keeping the game.
_LINES = 21


def review(
    screen: Screen, rated: Review, day: Day | None, as_figures: bool = False, in_full: bool = False
) -> Block:
    """Return a game's review, which by default is shortened to fit on one screen.

    `as_figures` shows each turn's figures instead of sentences. `in_full` explains every notable
    turn instead of only the weakest, and adds the helper's own game and the share, if available.
    """
    result = _result(screen, rated, as_figures)
    if as_figures:
        block = figures(screen, rated)
    elif in_full:
        block = _turn_lines(screen, rated) + plain("") + _every_turn(screen, rated)
    else:
        block = _turn_lines(screen, rated) + plain("")
        room = _LINES - len(block) - len(result) - len(notices(screen, rated.notices))
        block += _costliest_turn(screen, rated, room)
    if in_full and rated.helper:
        block += _beside_the_helper(screen, rated.game, rated.helper) + plain("")
    block += result
    if in_full and rated.result.is_over and len(rated.turns) == rated.result.guesses:
        block += sharing.to_share(screen, rated, day)
    return block + notices(screen, rated.notices)


def _costliest_turn(screen: Screen, rated: Review, room: int) -> Block:
    """Explain the weakest turn, adding its word groups and a tip if they fit in `room` lines."""
    if rated.weakest is None:
        return []
    turn = rated.turns[rated.weakest]
    is_by_risk = turn.is_risky and (
        not turn.cost or turn.cost < max(t.cost or 0 for t in rated.turns)
    )
    title = f"Turn {rated.weakest + 1} {'risked' if is_by_risk else 'cost'} most."
    said, tip = reasons(screen, title, turn), screen.wrap(f"Tip: {turn.comment.notes[0].tip}")
    drawn = (groups(screen, turn, most) for most in range(_MOST_GROUPS, 1, -1))
    ways = [*(said + some + tip + plain("") for some in drawn), said + tip + plain("")]
    return next((way for way in ways if len(way) <= room), said)


def _every_turn(screen: Screen, rated: Review) -> Block:
    block = []
    for number, turn in enumerate(rated.turns, 1):
        if turn.is_weak or len(turn.likely_words) > 1:
            block += reasons(screen, f"Turn {number}.", turn) + groups(screen, turn)
            block += screen.wrap(
                f"Tip: {turn.comment.notes[0].tip}" if turn.is_weak else ""
            ) + plain("")
    return block


def _turn_lines(screen: Screen, rated: Review) -> Block:
    """Return a line for each turn: its row, the likely words left, its cost, luck and a remark."""
    rows = [_row(screen, number, turn) for number, turn in enumerate(rated.turns, 1)]
    numbers = [["", "Left", "Cost", "Luck"]]
    for turn in rated.turns:
        is_the_win = rated.game.won and turn is rated.turns[-1]
        left = "" if is_the_win else f"{turn.likely_after or turn.left_after:,}"
        numbers.append(["", left, in_guesses(turn.cost), in_guesses(turn.luck_guesses, "+")])
    columns = [[[], *rows], table(numbers)]
    remarks = plain("", *(f"  {_remark(screen, turn)}".rstrip() for turn in rated.turns))
    for block in (side_by_side([*columns, remarks], gap=0), side_by_side(columns, gap=0)):
        if block_width(block) <= screen.width:
            return block
    return rows + columns[1]


def in_guesses(figure: float | None, sign: str = "") -> str:
    """Format a cost or luck in guesses, to one decimal place.

    Returns "?" if `figure` is None, which happens when the turn was rated without a look-ahead.
    """
    if figure is None:
        return "?"
    return f"{figure:{sign}.1f}" if round(figure, 1) else "0"


def _remark(screen: Screen, turn: RatedTurn) -> str:
    comment = turn.comment
    if turn.is_weak:
        return f"{screen.alphabet.upper(turn.best)} was {'safer' if turn.is_risky else 'better'}."
    return comment.notes[0].text if comment.notes else comment.instead


def _row(screen: Screen, number: int, rated: RatedTurn) -> StyledLine:
    guess, colours = rated.turn
    if colours[1:]:
        return [Cell(f"{number} {screen.alphabet.upper(guess)}")]
    return row_line(screen, number, Row(guess, colours[0]))[:-1]


def reasons(screen: Screen, title: str, turn: RatedTurn) -> Block:
    left, notes, instead, _ = turn.comment
    left = left and f"Before it, {left}"
    return screen.wrap(" ".join(filter(None, [title, left, *(n.text for n in notes), instead])))


def figures(screen: Screen, rated: Review) -> Block:
    block = []
    for number, turn in enumerate(rated.turns, 1):
        row, scores = _row(screen, number, turn), f"skill {turn.skill}, luck {turn.luck}"
        together = [[*row, Cell(f"  {scores}")]]
        block += (
            together if block_width(together) <= screen.width else [row, *plain(INDENT + scores)]
        )
        block += _figures(screen, turn)
    return block


def indented(screen: Screen, texts: Sequence[str]) -> Block:
    return [line for text in texts if text for line in screen.wrap(INDENT + text, INDENT)]


def groups(screen: Screen, rated: RatedTurn, most: int | None = None) -> Block:
    """Show how the player's guess and the best guess split the words, side by side if they fit.

    `most` limits the lines of groups for each guess. With that limit, the groups are shown only if
    they illustrate why the player's guess was weak.
    """
    drawn = rated.comment.drawn or (() if most else rated.likely_words)
    if not drawn:
        return []

    mine = group_lines(screen, rated.turn.guess, rated.groups, drawn, most)
    is_another = rated.best != rated.turn.guess
    best = group_lines(screen, rated.best, rated.best_groups, drawn, most) if is_another else []
    for block in (side_by_side([mine, best], gap=2), mine + best):
        if block_width(block) + len(INDENT) <= screen.width:
            return [[Cell(INDENT), *line] for line in block]
    return []


def group_lines(
    screen: Screen,
    guess: str,
    its_groups: Sequence[Group],
    drawn: Collection[str],
    most: int | None,
) -> Block:
    """Return a heading, and a line for each group into which `guess` splits the `drawn` words.

    The largest group comes first. If `most` is given, at most that many lines follow the heading.
    """
    lines = []
    for colours, _, members in its_groups:
        words = [screen.alphabet.spell(word) for word in members if word in drawn]
        more = f" +{len(words) - _WORDS_A_GROUP}" if words[_WORDS_A_GROUP:] else ""
        if words:
            named = Cell(f" {' '.join(words[:_WORDS_A_GROUP])}{more}")
            lines.append((len(words), [*tiles(screen, Row(guess, colours)), named]))
    block = [line for _, line in sorted(lines, key=lambda line: -line[0])]
    if most and len(block) > most:
        block[most - 1 :] = plain(f"and {len(block) - most + 1} more groups")
    return bold(plain(f"After {screen.alphabet.upper(guess)}")) + block


def _figures(screen: Screen, rated: RatedTurn) -> Block:
    left = f"{rated.left_before:,} -> {counted(rated.left_after, 'word')}"
    if rated.likely_before != rated.left_before:
        likely = f"{rated.likely_before:,} -> {counted(rated.likely_after, 'likely word')}"
        left = f"{likely} ({rated.left_before:,} -> {rated.left_after:,} in all)"
    is_best = rated.best == rated.turn.guess
    best = "the best guess" if is_best else f"best was {screen.alphabet.upper(rated.best)}"
    if rated.expected_guesses is not None and rated.best_expected_guesses is not None:
        figure = "" if is_best else f" with {rated.best_expected_guesses:.2f}"
        is_slower = rated.best_expected_guesses > rated.expected_guesses
        safer = ": slower, but safer" if is_slower else ""
        best = f"{rated.expected_guesses:.2f} guesses to go; {best}{figure}{safer}"
    if rated.cost is not None and rated.luck_guesses is not None:
        best += f"; in guesses, cost {rated.cost:.2f}, luck {rated.luck_guesses:+z.2f}"
    return indented(screen, [f"{left}; {best}"])


def main_line(rated: Review) -> str:
    """Return a summary that splits the result into best play, the cost of choices, and luck.

    The three figures are rounded so that they still add up to the result. If they are not
    available, the summary gives the average skill and luck scores instead.
    """
    expected, cost, luck = rated.expected, rated.cost, rated.luck_guesses
    if expected is None or cost is None or luck is None:
        return f"On average: skill {rated.skill}, luck {rated.luck}."
    total = round(expected + cost - luck, 1)
    expected, cost = round(expected, 1), round(cost, 1)
    luck = round(expected + cost - total, 1)
    start = f"Best play needs {expected:.1f} on average." if rated.result.is_over else "So far:"
    risk = " You also took needless risk." if any(turn.is_risky for turn in rated.turns) else ""
    choices = f"Your choices cost {f'{cost:.1f}' if cost else 'nothing'}"
    if not luck:
        return f"{start} {choices}, and luck played no part.{risk}"
    fortune = (
        f"good luck saved {luck:.1f}"
        if luck > 0
        else f"bad luck {'' if cost else 'cost '}{-luck:.1f}"
    )
    return f"{start} {choices}, and {fortune}.{risk}"


def _result(screen: Screen, rated: Review, as_figures: bool) -> Block:
    result, mode = rated.result, f", in {rated.game.rules.mode}" if rated.game.rules.hard else ""
    ending = f"Solved in {result.guesses}{mode}." if result.won else f"Not solved{mode}."
    if not result.is_over:
        ending = f"Unfinished after {counted(result.guesses, 'guess')}."
    if not result.won and all(rated.answers):
        words = listed(map(screen.alphabet.upper, filter(None, rated.answers)))
        ending += f" The word{'s were' if rated.answers[1:] else ' was'} {words}."
    if as_figures and rated.cost is not None:
        ending += f" On average: skill {rated.skill}, luck {rated.luck}."
    lines = f"{ending} {main_line(rated)}", rated.on_luck, rated.on_par
    return [line for text in lines for line in screen.wrap(text)]


def _beside_the_helper(screen: Screen, mine: Game, helpers: Game) -> Block:
    def column(title: str, game: Game) -> Block:
        if game.rules.boards > 1:
            return bold(plain(title)) + plain(*(screen.alphabet.upper(t.guess) for t in game.turns))
        return bold(plain(title)) + rows(screen, game, len(game.turns[0].guess))

    columns = [column("You", mine), column("The helper", helpers)]
    both = side_by_side(columns, gap=6)
    return both if block_width(both) <= screen.width else columns[1]
