"""Ask the player whether to keep a settled game in the journal."""

from collections.abc import Callable
from enum import Enum, auto

from ..app.keeping import Offer
from ..errors import WordleError
from ..rules.days import date_of
from ..rules.finished import JournalGame
from ..wording import listed
from .console import Console, Question, yes_or_no
from .views.position import notices


class Choice(Enum):
    KEEP = auto()  # Add the game, and leave any other versions in the journal.
    REPLACE = auto()
    DO_NOT_KEEP = auto()


_REPLIES = {
    **dict.fromkeys(["y", "yes"], Choice.REPLACE),
    **dict.fromkeys(["n", "no"], Choice.DO_NOT_KEEP),
    **dict.fromkeys(["b", "both"], Choice.KEEP),
}


def ask_about_other_versions(
    offer: Offer, ask: Callable[[Question[Choice]], Choice], say: Callable[[str], None]
) -> Choice:
    """Ask which version to keep when the journal has a conflicting version of the game.

    The question has no default, so the player must choose.
    """

    def parse(text: str) -> Choice:
        if text.lower() not in _REPLIES:
            raise WordleError(
                "answer y to keep only this game, n to keep only the old one, or b for both"
            )
        return _REPLIES[text.lower()]

    old = listed(map(_described, offer.other_versions.values()))
    say(f"Your journal has {old}. This one is {_described(offer.game)}.")
    return ask(
        Question("Replace the journal's game with this one? (y/n, or b to keep both)", parse)
    )


def _described(game: JournalGame) -> str:
    what = f"a win in {game.turns}" if game.won else "a loss"
    answer = f" on {game.answer.upper()}" if game.answer else ""
    answer += f" ({game.guesses.upper()})" if game.is_whole else ""
    return f"{what}{answer} {'with no day' if game.day is None else f'for {date_of(game.day)}'}"


def offer_to_keep(console: Console, offer: Offer) -> None:
    """Ask whether to keep a game that was reviewed, and keep it if the player agrees."""
    date = date_of(offer.game.day or 0)
    question = f"Keep it in your journal, for {date}?"
    console.screen.show(notices(console.screen, list(filter(None, [offer.contradiction]))))
    if not offer.is_the_only_day:
        console.say(
            f"Its day is not known. To keep it for another day than {date}, add --date DATE."
        )
        question = f"Keep it in your journal as today's game, {date}?"
    if offer.other_versions:
        choice = ask_about_other_versions(offer, console.ask, console.say)
    else:
        is_wanted = console.ask(
            yes_or_no(question, default=offer.is_the_only_day and not offer.contradiction)
        )
        choice = Choice.KEEP if is_wanted else Choice.DO_NOT_KEEP
    if choice is not Choice.DO_NOT_KEEP:
        console.screen.show(notices(console.screen, offer.accept(choice is Choice.REPLACE).notices))
        console.say("Replaced." if choice is Choice.REPLACE else "Kept.")
    else:
        console.say("Not kept.")
