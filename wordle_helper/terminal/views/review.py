"""A finished game's review."""

import os
from collections.abc import Sequence
from statistics import mean
from typing import TYPE_CHECKING

from ...rules.clues import Row
from ...rules.days import Day
from ...rules.game import Game, Rules
from ...wording import counted, listed, printable
from ..layout import Block, Cell, block_width, bold, plain, side_by_side, table
from ..screen import Screen
from .board import moves, row_line, share_result
from .position import notices

if TYPE_CHECKING:
    from ...advice.review import RatedTurn, Review


def review(screen: Screen, rated: "Review", day: Day | None) -> Block:
    block = [line for n, turn in enumerate(rated.turns, 1) for line in _turn(screen, n, turn)]
    ending = f"Solved in {rated.guesses}." if rated.won else "Not solved."
    if not rated.won and all(rated.answers):
        words = listed(map(screen.alphabet.upper, filter(None, rated.answers)))
        ending += f" The word{'s were' if rated.answers[1:] else ' was'} {words}."
    if rated.helper:
        block += plain("") + _beside_the_helper(screen, rated.game, rated.helper) + plain("")
    block += screen.wrap(f"{ending} On average: skill {rated.skill}, luck {rated.luck}.")
    if rated.game.is_whole and (all(rated.answers) or not rated.game.guesses_left):
        block += screen.wrap(f"To share: {share_line(rated, day)}")
    return block + notices(screen, rated.notices)


def summary(screen: Screen, games: Sequence[tuple[str, "Review"]]) -> Block:
    """A line for each of several named games, and their averages."""
    rows = [["Game", "Guesses", "Helper", "Skill", "Luck"]]
    for name, rated in games:
        helper = str(len(rated.helper.turns)) if rated.helper else "?"
        turns = str(len(rated.turns)) if rated.won else "lost"
        shown = printable(os.path.basename(name))[-40:]
        rows.append([shown, turns, helper, str(rated.skill), str(rated.luck)])
    won = sum(rated.won for _, rated in games)
    skill, luck = mean(rated.skill for _, rated in games), mean(rated.luck for _, rated in games)
    text = f"{counted(len(games), 'game')}, {won:,} won."
    text += f" On average: skill {skill:.0f}, luck {luck:.0f}."
    return table(rows) + screen.wrap(text)


def share_line(rated: "Review", day: Day | None) -> str:
    """The result, with nothing that gives a letter away."""
    rules = rated.game.rules
    result = result_line(rules, rated.guesses, rated.won, day)
    helper = f", helper {len(rated.helper.turns)}" if rated.helper else ""
    return f"{result}, skill {rated.skill}, luck {rated.luck}{helper}"


def result_line(rules: Rules, guesses: int, won: bool, day: Day | None) -> str:
    name = "Wordle" if day is None else f"Wordle {day:,}"
    result = share_result(rules, guesses, won and guesses <= rules.max_guesses)
    return f"{name if rules.boards == 1 else f'{rules.boards} boards'} {result}"


def _turn(screen: Screen, number: int, rated: "RatedTurn") -> Block:
    upper, (guess, colours) = screen.alphabet.upper, rated.turn
    left = f"{rated.left_before:,} -> {counted(rated.left_after, 'word')}"
    if rated.likely_before != rated.left_before:
        left += f" ({rated.likely_before:,} -> {rated.likely_after:,} likely)"
    best = "the best guess" if rated.best == guess else f"best was {upper(rated.best)}"
    if rated.expected_guesses is not None:
        figure = "" if rated.best == guess else f", {rated.best_expected_guesses:.2f}"
        best = f"{rated.expected_guesses:.2f} guesses to go; {best}{figure}"
    size = 10 if screen.width > 45 else 5
    figures = (("skill", rated.skill), ("luck", rated.luck))
    bars = "   ".join(
        f"{label} {value:2} {screen.bar(value / 99, size)}" for label, value in figures
    )
    title = (
        [Cell(f"{number} {upper(guess)}")]
        if colours[1:]
        else row_line(screen, number, Row(guess, colours[0]))
    )
    return [title, *screen.wrap(f"   {left}; {best}", "   "), *plain(f"   {bars}")]


def _beside_the_helper(screen: Screen, mine: Game, helpers: Game) -> Block:
    def column(title: str, game: Game) -> Block:
        if game.rules.boards > 1:
            return bold(plain(title)) + plain(*(screen.alphabet.upper(t.guess) for t in game.turns))
        return bold(plain(title)) + moves(
            screen, game.with_moves(game.turns), len(game.turns[0].guess)
        )

    columns = [column("You", mine), column("The helper", helpers)]
    both = side_by_side(columns, gap=6)
    return both if block_width(both) <= screen.width else columns[1]
