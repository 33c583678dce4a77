"""Drills at a terminal: show a position, take one guess, and say what that guess costs."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from ..app.drills import DRILLS_IN_A_SET, Attempt, Drill, Drills
from ..coach.rated import RatedTurn
from ..errors import WordleError
from ..rules.days import date_of
from ..wording import counted
from .console import Console, Question, yes_or_no
from .layout import Cell, bold, plain
from .views import board
from .views.review import INDENT, group_lines

_HOW = (
    "Find the guess that wins in the fewest turns on average. It need not be a possible answer. "
    "Press Enter alone to see the best guess, or type /quit to stop."
)
_MOST_GROUPS = 5


def drill(console: Console, drills: Drills, positions: Iterator[Drill]) -> None:
    """Run drills in sets of five, for as long as the player wants another set."""
    console.say(_HOW)
    with suppress(EOFError, KeyboardInterrupt):
        while True:
            attempts: list[Attempt] = []
            try:
                for number in range(1, DRILLS_IN_A_SET + 1):
                    attempts += _one(console, drills, next(positions), number)
            finally:
                print()
                console.say(_tally(attempts))
            if not console.ask(yes_or_no("Five more?", default=True)):
                return
    print()


def _one(console: Console, drills: Drills, position: Drill, number: int) -> list[Attempt]:
    """Show one position, and rate the player's guess.

    Returns a list of one attempt, or an empty list if the player only asked to see the best guess.
    """
    screen, game, day = console.screen, position.state.game, position.state.given_day
    source = "one of your games" if day is None else f"your game of {date_of(day)}"
    mode = f", in {game.rules.mode}" if game.rules.hard else ""
    title = f"Position {number} of {DRILLS_IN_A_SET}, from "
    title += f"{source if position.is_own else 'a typical player'}{mode}"
    screen.show(
        plain("") + bold(screen.wrap(title)) + board.rows(screen, game, len(position.guess))
    )
    screen.show(board.keyboard(screen, game, drills.dictionary))

    def parse(text: str) -> str:
        if text.lower() == "/quit":
            raise EOFError
        if text.startswith("/"):
            raise WordleError("the only command in a drill is /quit")
        return text and drills.legal_guess(position, text)

    guess = console.ask(Question(f"Guess {len(game.turns) + 1} of {game.rules.max_guesses}", parse))
    rated = drills.rate(position, guess or position.guess)
    console.say(_verdict(position, rated, is_tried=bool(guess)))
    groups = group_lines(screen, rated.best, rated.best_groups, rated.likely_words, _MOST_GROUPS)
    screen.show([[Cell(INDENT), *line] for line in groups])
    return [Attempt(position, rated.cost or 0)] if guess else []


def _verdict(position: Drill, rated: RatedTurn, is_tried: bool) -> str:
    """Return sentences on the costs of the new and the original guess, and on the best word."""
    guess, best, sentences = rated.turn.guess.upper(), rated.best.upper(), []
    if is_tried:
        sentences.append(
            f"{guess} costs {f'{rated.cost:.2f} guesses' if rated.cost else 'nothing'}."
        )
    who = "You" if position.is_own else "They"
    if is_tried and rated.turn.guess == position.guess:
        sentences.append(f"{who} played it in the game too.")
    else:
        sentences.append(f"{who} played {position.guess.upper()}, which cost {position.cost:.2f}.")
    sentences.append(f"The best word is {best}.")
    if rated.is_weak:
        sentences += [rated.comment.notes[0].text, rated.comment.instead]
    return " ".join(sentences)


def _tally(attempts: Sequence[Attempt]) -> str:
    if not attempts:
        return "You tried no position."
    better = sum(attempt.is_better for attempt in attempts)
    now, then = sum(a.cost for a in attempts), sum(a.drill.cost for a in attempts)
    return (
        f"You beat the original guess in {better} of the {counted(len(attempts), 'position')} that "
        f"you tried. Your new guesses cost {now:.2f} in all, and the original ones {then:.2f}."
    )
