"""Which of a chat's shares count: one for each sender and day, and only a sound one."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date
from functools import lru_cache

from ...rules.days import Day, date_of
from ..clues.diary import Post
from ..dates import MONTH, MONTHS
from ..record import Record
from .left_out import LeftOut

_DATE = re.compile(rf"(?i)(\d{{1,4}}|{MONTH})[-./ ]+(\d\d?|{MONTH})[-./, ]+(\d{{1,4}})(?![\d:])")
_ORDERS = ("dmy", "mdy", "ymd")
_TIME_ZONES, _LONG_AGO = 2, 30  # Days.


def games_that_count(posts: Sequence[Post], left_out: LeftOut) -> list[Record]:
    sound = []
    for post, written_on in zip(posts, _days_written(posts), strict=True):
        if reason := _fault_of(post, written_on):
            left_out.add(post.game.place, "share", reason)
        else:
            sound.append(post)
    return one_a_day(list(_less_talk(sound, left_out)), left_out)


def _fault_of(post: Post, written_on: Day | None) -> str:
    game = post.game
    if not game.agrees_with_its_grid:
        return "the score contradicts the grid"
    if game.day is None or written_on is None:
        return ""
    if game.day > written_on + _TIME_ZONES:
        return "the puzzle's day is after that of the message"
    if post.has_a_name_before_it and game.day < written_on - _LONG_AGO and not game.archive:
        return "by its name and number, this is another game than Wordle"
    return ""


def _days_written(posts: Sequence[Post]) -> Sequence[Day | None]:
    """The day on which each post was sent, where that can be told.

    A stamp may have the day or the month first. The order is the one that puts most posts on their
    puzzle's day.
    """
    dates = [found.groups() if (found := _DATE.search(post.stamp)) else None for post in posts]
    readings = [[(parts and _day(parts, order)) or None for parts in dates] for order in _ORDERS]

    def borne_out(days: Sequence[Day | None]) -> int:
        pairs = zip((post.game.day for post in posts), days, strict=True)
        return sum(a is not None and b is not None and abs(a - b) <= 1 for a, b in pairs)

    best = max(readings, key=borne_out)
    return best if 2 * borne_out(best) >= sum(map(bool, dates)) else [None] * len(posts)


@lru_cache(1 << 14)
def _day(parts: tuple[str, ...], order: str) -> Day | None:
    part = dict(zip(order, parts, strict=True))
    with suppress(ValueError):
        month = int(part["m"]) if part["m"].isdigit() else MONTHS.index(part["m"][:3].lower()) + 1
        written = date(2000 + int(part["y"]) % 100, month, int(part["d"]))
        return (written - date.fromisoformat(date_of(0))).days
    return None


def _less_talk(posts: Sequence[Post], left_out: LeftOut) -> Iterator[Record]:
    """The games, without any sentence that only repeats another player's score."""
    first_with: dict[object, str] = {}
    for game, _, is_in_a_sentence, _ in posts:
        is_anothers = first_with.setdefault((game.day, game.result), game.sender) != game.sender
        if is_anothers and is_in_a_sentence and not game.moves:
            left_out.add(game.place, "score", "it is only talk of somebody else's")
        else:
            yield game


def one_a_day(games: Sequence[Record], left_out: LeftOut, thing: str = "share") -> list[Record]:
    """One game for each player and day.

    A whole share is preferred to a bare score, and an original to a copy of somebody else's.
    Otherwise the first one counts.
    """
    first_with: dict[object, str] = {}
    chosen: dict[object, tuple[tuple[bool, bool], Record]] = {}
    for number, game in enumerate(games):
        is_a_copy = first_with.setdefault(_as_shown(game), game.sender) != game.sender
        key = number if game.day is None else (game.sender, game.day)
        rank = not game.moves, is_a_copy  # The lower, the better.
        if key not in chosen:
            chosen[key] = rank, game
            continue
        old_rank, old = chosen[key]
        is_alike = _as_shown(game) == _as_shown(old)
        adds_words = is_alike and any(turn.guess for turn in game.turns)
        if rank < old_rank or adds_words:
            chosen[key], old, game = (rank, game), game, old
        is_again = is_alike or (game.result == old.result and not game.moves)
        reason = "the same game again" if is_again else "its player has another game for that day"
        left_out.add(game.place, thing, reason)
    return [game for _, game in chosen.values()]


def _as_shown(game: Record) -> object:
    return game.day, game.result, tuple(turn.colours for turn in game.turns)
