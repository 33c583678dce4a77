"""A made-up group of friends, who play the earliest real days."""

import slow
from support import share, whatsapp

from wordle_helper.words.loading import WordOptions, load_lexicon

DAY = 100  # The bundled answers have dates this early.
LEXICON = load_lexicon(WordOptions())
ANSWERS = dict(LEXICON.history.dated)


def grid(day, *guesses):
    return " ".join(slow.colours(guess, ANSWERS[day]) for guess in (*guesses, ANSWERS[day]))


def chat(days, **openers):
    return whatsapp(
        (name, share(day, grid(day, opener, "mould")))
        for day in days
        for name, opener in openers.items()
    )
