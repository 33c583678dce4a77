"""The report on many reviewed games: a line for each game, then totals, openers and habits."""

import os
from collections.abc import Collection, Sequence

from ...app.grading import ManyReviews
from ...app.reviews import is_a_spoiler
from ...app.setup import Setup
from ...coach.habits import Habit, Opener
from ...coach.rated import Review
from ...wording import counted, printable
from ..layout import Block, bold, plain, table
from ..screen import Screen
from . import review
from .review import INDENT, in_guesses, indented
from .stats import against_par, handicap

_HABITS, _OPENERS = 3, 5  # The most habits, and the most openers, that are shown.
_HIDDEN = "-"


def many(screen: Screen, setup: Setup, reviews: ManyReviews, in_full: bool) -> Block:
    """Return the report on many games. With `in_full`, each game's full review comes first.

    A game that would be a spoiler gets no full review, and its answer is hidden.
    """
    summary, names = reviews.summary, [game.name for game, _ in reviews.rated]
    hidden = {i for i, (game, _) in enumerate(reviews.rated) if is_a_spoiler(setup, game)}
    as_figures = setup.preferences.as_figures
    block, rows = [], [["Game", "Answer", "Guesses", "Par", "Cost", "Luck"]]
    for index, (game, rated) in enumerate(reviews.rated):
        if in_full and index not in hidden:
            block += bold(screen.wrap(game.name))
            block += review.review(screen, rated, game.day, as_figures, in_full) + plain("")
        rows.append(_line(screen, game.name, rated, index in hidden))
        rows[-1] += [str(rated.skill)] * as_figures
    rows[0] += ["Skill"] * as_figures
    block += table(rows, " " if screen.width < 50 else "  ") + plain("")
    block += screen.wrap(f"{counted(len(names), 'game')}, {summary.won:,} won.")
    block += handicap(screen, summary.handicap, "these") + against_par(screen, summary.over_par)
    secret = {reviews.rated[index][1].answers[0] for index in hidden}
    block += _openers(screen, [opener for opener in summary.openers if opener.word not in secret])
    return block + _habits(screen, summary.habits, names, hidden)


def _line(screen: Screen, name: str, rated: Review, is_hidden: bool) -> list[str]:
    shown = printable(os.path.basename(name))[-max(10, screen.width - 42) :]
    first, *others = rated.answers
    answer = f"{screen.alphabet.upper(first)}{'+' if others else ''}" if first else "?"
    guesses = str(rated.result.guesses) if rated.result.won else rated.result.verdict.value
    par = f"{rated.against_par.par:.1f}" if rated.against_par else "?"
    figures = [in_guesses(rated.cost), in_guesses(rated.luck_guesses, "+")]
    return [shown, _HIDDEN if is_hidden else answer, guesses, par, *figures]


def _openers(screen: Screen, results: Sequence[Opener]) -> Block:
    """Return the mean number of guesses for the openers that were played more than once."""
    usual = [opener for opener in results if opener.games > 1][:_OPENERS]
    each = (f"{screen.alphabet.upper(o.word)} {o.mean:.2f} in {o.games:,} games" for o in usual)
    return screen.wrap(f"Mean guesses by opener: {', '.join(each)}.") if usual else []


def _habits(
    screen: Screen, found: Sequence[Habit], names: Sequence[str], hidden: Collection[int]
) -> Block:
    """Return the costliest habits, each with a tip and, if possible, an example turn.

    `names` has each game's name. A game whose index is in `hidden` is never used as an example.
    """
    if not found:
        return plain("") + screen.wrap("No habit to mend: none of these turns was weak.")
    block = plain("") + bold(screen.wrap("Your costliest habits"))
    for rank, habit in enumerate(found[:_HABITS], 1):
        cost = f"{habit.guesses_lost:.1f} guesses lost in {counted(habit.turns, 'turn')}"
        block += screen.wrap(f"{rank}. {habit.kind.habit}: {cost}.", INDENT)
        example, tip = "", habit.kind.tip
        if slip := next((slip for slip in habit.slips if slip.game not in hidden), None):
            note, instead = slip.turn.comment.notes[0], slip.turn.comment.instead
            example, tip = (
                f"{names[slip.game]}, turn {slip.number}: {note.text} {instead}",
                note.tip,
            )
        block += indented(screen, [example, f"Tip: {tip}"])
    return block
