"""The past answers that the home knows: those that were stored, and those of the player's games.

A day has one answer. A bundled one outranks a stored one, and that outranks a game's.
"""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from ..errors import WordleError
from ..rules.days import Day, date_of
from ..words.english import BUNDLED_THROUGH, past_answers
from ..words.history import Answer
from . import Home, store

STALE_AFTER = 7  # Days.
# The bundled answers whose days are unknown have one word a day. On a few days the game was
# changed while it ran, so a true source may have so many other words.
_SECOND_ANSWERS = 2


class Stored(NamedTuple):
    added: int  # Days that had no answer.
    changed: int  # Days that had another.


def known(home: Home) -> list[Answer]:
    stored = store.read(home, "answers", "SELECT day, word FROM answers")
    played = store.read(
        home,
        "answers of games",
        """SELECT day, answer, min(id) FROM games WHERE trusted AND answer IS NOT NULL
        AND day IS NOT NULL AND day NOT IN (SELECT day FROM answers) GROUP BY day""",
    )
    bundled = dict(past_answers().dated)
    return [(day, word) for day, word, *_ in stored + played if day not in bundled]


def by_day(home: Home) -> dict[Day, str]:
    """Every answer whose day is known, whether it is bundled or in the home."""
    return dict([*past_answers().dated, *known(home)])


def on_record(home: Home) -> dict[Day, str]:
    """The bundled and the stored answers, without those that only the player's games give."""
    stored = store.read(home, "answers", "SELECT day, word FROM answers")
    return dict([*stored, *past_answers().dated])


def last_day(home: Home) -> Day | None:
    """The last day that has a stored answer. The player's own games may have gaps between them."""
    days = store.read(home, "answers", "SELECT day FROM answers ORDER BY day DESC LIMIT 1")
    return days[0][0] if days else None


def check(answers: Mapping[Day, str]) -> list[str]:
    """Raise if the answers contradict the bundled ones. Lesser doubts are given back."""
    bundled = past_answers()
    for day, word in sorted(bundled.dated):
        if answers.get(day, word) != word:
            wrong = answers[day].upper()
            raise WordleError(f"the answer on {date_of(day)} was {word.upper()}, not {wrong}")
    doubts = [
        f"{word.upper()}, given for {date_of(day)}, is not among the answers "
        f"through {date_of(BUNDLED_THROUGH)}"
        for day, word in sorted(answers.items())
        if day <= BUNDLED_THROUGH and word not in bundled.undated
    ]
    if len(doubts) > _SECOND_ANSWERS:
        raise WordleError(f"{doubts[0]}, nor are {len(doubts) - 1:,} more of its words")
    return doubts


def put(home: Home, answers: Mapping[Day, str]) -> Stored:
    """Store the answers, in place of any others for their days."""
    if not answers:
        return Stored(0, 0)
    with store.writing(home) as connection:
        old = defaultdict(list)
        for day, word in store.rows(connection, "answers", "SELECT day, word FROM answers"):
            old[day].append(word)
        new = [(day, word) for day, word in answers.items() if old[day] != [word]]
        changed = [[day] for day, _ in new if old[day]]
        connection.executemany("DELETE FROM answers WHERE day = ?", changed)
        connection.executemany("INSERT INTO answers VALUES (?, ?)", new)
    return Stored(len(new) - len(changed), len(changed))
