"""Many reviews, and what they add up to."""

import os
from collections.abc import Sequence

from ...app.grading import ManyReviews
from ...coach.habits import Habit, Opener
from ...coach.rated import Review
from ...wording import counted, printable
from ..layout import Block, bold, plain, table
from ..screen import Screen
from .review import INDENT, brief, in_guesses, indented
from .stats import against_par

_HABITS, _OPENERS = 3, 8  # The most habits, and the most openers, that are shown.


def many(screen: Screen, reviews: ManyReviews, as_figures: bool) -> Block:
    summary, names = reviews.summary, [game.name for game, _ in reviews.rated]
    block, rows = [], [["Game", "Guesses", "Par", "Cost", "Luck"]]
    for game, rated in reviews.rated:
        block += brief(screen, game.name, rated, as_figures)
        rows.append(_in_figures(screen, game.name, rated))
    played = f"{counted(len(names), 'game')}, {summary.won:,} won"
    means = f"skill {summary.skill:.0f}, luck {summary.luck:.0f}"
    block += table(rows, " ") + screen.wrap(f"{played}. On average: {means}.")
    block += against_par(screen, summary.over_par) + _openers(screen, summary.openers)
    return block + _habits(screen, summary.habits, names)


def _in_figures(screen: Screen, name: str, rated: Review) -> list[str]:
    shown = printable(os.path.basename(name))[-max(10, screen.width - 34) :]
    guesses = str(rated.result.guesses) if rated.result.won else rated.result.verdict.value
    par = f"{rated.against_par.par:.1f}" if rated.against_par else "?"
    return [shown, guesses, par, in_guesses(rated.cost), in_guesses(rated.luck_guesses, "+")]


def _openers(screen: Screen, results: Sequence[Opener]) -> Block:
    rows = [[screen.alphabet.upper(o.word), f"{o.games:,}", f"{o.mean:.2f}"] for o in results]
    more = f" {counted(len(rows) - _OPENERS, 'rarer opener')} not shown." if rows[_OPENERS:] else ""
    legend = f"The mean is of these games' guesses, and a loss counts as one over the limit.{more}"
    return plain("") + table([["Opener", "Games", "Mean"], *rows[:_OPENERS]]) + screen.wrap(legend)


def _habits(screen: Screen, found: Sequence[Habit], names: Sequence[str]) -> Block:
    """The costliest habits. `names` has the name of each game that was reviewed."""
    if not found:
        return plain("") + screen.wrap("No habit to mend: none of these turns was weak.")
    block = plain("") + bold(screen.wrap("Your costliest habits"))
    for rank, habit in enumerate(found[:_HABITS], 1):
        cost = f"{habit.guesses_lost:.1f} guesses lost in {counted(habit.turns, 'turn')}"
        game, number, turn = habit.example
        what_happened = f"{turn.comment.notes[0].text} {turn.comment.instead}"
        example = f"{names[game]}, turn {number}: {what_happened}"
        block += screen.wrap(f"{rank}. {habit.kind.habit}: {cost}.", INDENT)
        block += indented(screen, [example, turn.comment.notes[0].tip])
    return block
