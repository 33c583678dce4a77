"""A made-up group of friends, who play the earliest real days."""

import slow
from support import share, whatsapp

from wordle_helper.words.loading import WordOptions, load_lexicon

DAY = 100  # The bundled answers have dates this early.
LEXICON = load_lexicon(WordOptions())
ANSWERS = dict(LEXICON.history.dated)
# 2025-03-31 is a Monday.
SHEET = """Date,Nora,Ivo,Pia
2025-03-29,3,3,X
2025-03-30,4,4,
2025-03-31,2,5,3
2025-04-01,X,4,
2025-04-02,3,,
"""


def grid(day, *guesses):
    return " ".join(slow.colours(guess, ANSWERS[day]) for guess in (*guesses, ANSWERS[day]))


def chat(days, **openers):
    return whatsapp(
        (name, share(day, grid(day, opener, "mould")))
        for day in days
        for name, opener in openers.items()
    )
