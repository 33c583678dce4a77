"""The offer to keep a game that was only reviewed."""

from contextlib import suppress

from ..app.from_words import Offer
from ..rules.days import date_of
from .console import Console, yes_or_no
from .views.position import notices


def offer_to_keep(console: Console, offer: Offer) -> None:
    date = date_of(offer.game.day or 0)
    question = f"Keep it in your journal, for {date}?"
    if not offer.is_sure:
        console.say("Its day is not known. To keep it for another day, add --date DATE.")
        question = f"Was it today's game, {date}, to keep in your journal?"
    with suppress(EOFError):
        if console.ask(yes_or_no(question, default=offer.is_sure)):
            console.screen.show(notices(console.screen, offer.accept()))
            console.say("Kept.")
