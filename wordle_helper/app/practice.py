"""An earlier day's real answer, for `play`."""

from ..errors import WordleError
from ..rules.days import Day, date_of, today
from .setup import Setup


class NotStoredError(WordleError):
    """The day's answer is not stored in the home."""


def answer_on(setup: Setup, day: Day) -> str:
    """An earlier day's real answer."""
    if day >= today():
        raise WordleError(f"only earlier days can be played here, and {date_of(day)} is not one")
    if answer := dict(setup.lexicon.history.dated).get(day):
        return answer
    raise NotStoredError(f"the answer on {date_of(day)} is not stored")
