"""`solve`: play one game, showing each guess."""

from collections.abc import Sequence
from typing import Any

import click

from ..app import Home, selfplay
from ..app.grid_clues import notices_on_grids
from ..errors import error_location
from ..terminal.layout import Block, bold, grid, plain
from ..terminal.progress import Progress
from ..terminal.screen import Screen
from ..terminal.views import advice as advice_view
from ..terminal.views.board import rows
from ..terminal.views.candidates import count_text
from ..wording import counted
from ..words.dictionary import Dictionary
from . import starting
from .options import FRIENDS, GAME, OPENER, SAMPLE, SEARCH, command
from .output import game_json, notify, print_json

_WORDS_SHOWN = 10


@command(
    click.argument("named", nargs=-1, metavar="[ANSWER ...]"),
    FRIENDS,
    *GAME,
    OPENER,
    *SEARCH,
    *SAMPLE,
)
def solve(home: Home, named: Sequence[str], **flags: Any) -> None:
    """Play a game by itself, and show each round."""
    session, notices = starting.for_the_helper(home, flags, named)
    alphabet, as_json = session.notation.alphabet, flags["as_json"]
    with error_location("solve"):
        start, answers, remarks = selfplay.one_game(session, named, flags["sample"], flags["seed"])
    notify([*notices, *remarks, *notices_on_grids(session)])
    with Progress("Searching"):
        steps = list(selfplay.solve(start, answers, with_advice=not as_json))
    game, spelled = steps[-1].game, list(map(alphabet.spell, answers))
    if as_json:
        which = {"answer": spelled[0]} if len(answers) == 1 else {"answers": spelled}
        print_json({**which, **game_json(game, alphabet), "won": game.won})
        return
    screen = Screen.of(session.setup)
    screen.show([line for step in steps for line in _step(screen, step, start.dictionary)])
    guesses = counted(len(game.turns), "guess")
    played = ", ".join(alphabet.upper(turn.guess) for turn in game.turns)
    label = "Answers" if len(answers) > 1 else "Answer"
    screen.show(screen.wrap(f"{label}: {', '.join(map(alphabet.upper, answers))}"))
    screen.show(screen.wrap(f"{'Solved' if game.won else 'Not solved'} in {guesses}: {played}"))


def _step(screen: Screen, step: selfplay.Step, dictionary: Dictionary) -> Block:
    """The words and the advice that led to a guess, and the boards after it."""
    before, advice, game = step
    guess, heading = game.turns[-1].guess, f"Round {len(game.turns)}: "
    if len(before) > 1:
        block = bold(screen.wrap(heading + ", ".join(f"{len(w):,}" for w in before) + " words fit"))
    else:
        words = list(before[0])
        likeliest = grid(list(map(screen.alphabet.spell, words[:_WORDS_SHOWN])), screen.width)[0]
        block = bold(
            screen.wrap(heading + count_text(len(dictionary.likely_among(words)), len(words)))
        )
        more = " ..." if len(likeliest) < len(words) else ""
        block += plain("".join(likeliest).rstrip() + more)
    block += advice_view.advice(screen, advice) + plain(f"Guess: {screen.alphabet.upper(guess)}")
    return block + rows(screen, game, len(guess)) + plain("")
