"""The past answers that the home knows: those that were stored, and those of the player's games."""

from collections.abc import Collection

from ..rules.days import Day
from ..words.history import Answer
from . import store


def known() -> list[Answer]:
    return store.read(
        "SELECT day, word FROM answers UNION ALL "
        "SELECT day, answer FROM games WHERE day IS NOT NULL AND answer IS NOT NULL",
        (int, str),
    )


def last_day() -> Day | None:
    """The last day that has a stored answer. The player's own games may have gaps between them."""
    days = store.read("SELECT day FROM answers ORDER BY day DESC LIMIT 1", (int,))
    return days[0][0] if days else None


def add(answers: Collection[Answer]) -> int:
    """Store the answers, and count those that are new."""
    if not answers:
        return 0
    with store.writing() as connection:
        return connection.executemany(
            "INSERT OR IGNORE INTO answers VALUES (?, ?)", answers
        ).rowcount
