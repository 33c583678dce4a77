r"""The daily recap of Discord's Wordle app: scores with no grids, for the day before its own.

>>> text = "Here are yesterday's results:\n👑 3/6: Nora @Ivo B\n"
>>> recap = Message(1, "Wordle", text, "2021-06-27")
>>> [share[1:3] for share in with_recaps_as_shares([recap], Source.of(""), LeftOut())]
[('Nora', 'Wordle 7 3/6'), ('Ivo B', 'Wordle 7 3/6')]
"""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from statistics import multimode

from ...rules.days import Day
from ...wording import quoted
from ..chats import Message
from ..clues.diary import Post
from ..dates import read_days
from ..record import StatedResult
from ..text import Source, clean_name
from .left_out import LeftOut

_RECAP = r"here are yesterday['’]s results"
_NOBODY_WON = r"nobody got yesterday['’]s wordle"
_SUN = "🌞"  # The app puts it in the recap of such a day.
RECAP_STAMP = "recap"  # It marks the shares that a recap is turned into.
_STREAK = r"(\d{1,5})[ -]day streak"
_APP = r"(?i)wordle( ?app|#\d+)?"
_SCORES = r"(?m)^[^\d\n]{0,12}?([1-6X]/6)\W*?: *(.+)"
_MENTION = r"<@!?(\d+)>|(?:^|(?<=\s))@"
_ESCAPE = r"\\(?=[\W_])"  # Discord puts a backslash before a name's _ or *.
_DATE = r"\d{1,4}[-./]\w{1,3}[-./]\d{2,4}"
_WORDS_IN_A_NAME = 6


def with_recaps_as_shares(
    messages: Iterable[Message], source: Source, left_out: LeftOut
) -> Iterator[Message]:
    """The messages, with each recap turned into one share for each player.

    The recaps come last, since the dates of later messages help to tell the day from the month.
    """
    recaps: list[tuple[Message, str]] = []  # Each with its date as it is written, if it has one.
    dates: dict[str, int] = {}  # Each such date, with the first line that has it.
    for message in messages:
        is_the_apps = message.stamp and re.fullmatch(_APP, message.sender)
        date = re.search(_DATE, message.stamp) if recaps or is_the_apps else None
        if date:
            dates.setdefault(date[0], message.line)
        if is_the_apps and re.search(f"{_RECAP}|{_NOBODY_WON}", message.text, re.IGNORECASE):
            recaps.append((message, date[0] if date else ""))
        else:
            yield message
    lined = [(line, text) for text, line in dates.items()]
    days = dict(zip(dates, read_days(lined, source), strict=True)) if recaps and dates else {}
    dated: list[tuple[Message, Day]] = []
    for recap, date_text in recaps:
        day = days[date_text] if date_text else _day_after(dated, recap)
        if day is None:
            cause = "it has no date, and its streak does not follow on from a dated one's"
            left_out.add(source.place(recap.line), "recap", cause, example=quoted(recap.stamp))
        elif _results_in(recap.text):
            dated.append((recap, day))
        else:
            left_out.add(source.place(recap.line), "recap", "it names no player")
    yield from _shares([recap for recap, _ in dated], [day for _, day in dated])


def _streak_of(recap: Message) -> int:
    return int(found[1]) if (found := re.search(_STREAK, recap.text)) else 0


def _day_after(dated: Sequence[tuple[Message, Day]], recap: Message) -> Day | None:
    """The day of a recap stamped Yesterday or the like, if its streak follows the last one's."""
    if dated and _streak_of(recap) == _streak_of(dated[-1][0]) + 1 > 1:
        return dated[-1][1] + 1
    return None


def _results_in(text: str) -> list[tuple[str, str]]:
    """Each score in a recap, with the text that mentions its players."""
    if not re.search(_NOBODY_WON, text, re.IGNORECASE) or re.search(_SCORES, text):
        return re.findall(_SCORES, text)
    mentions = re.findall(r"<?@.*", text.replace(_SUN, ""))
    return [("X/6", line) for line in mentions]


def _shares(recaps: Sequence[Message], stamped: Sequence[Day]) -> Iterator[Message]:
    scores = [
        (recap.line, f"Wordle {day - 1} {score}", name)
        for recap, day in zip(recaps, _days_by_streak(recaps, stamped), strict=True)
        for score, mentions in _results_in(recap.text)
        for part in re.split(_MENTION, mentions)
        if (name := clean_name(re.sub(_ESCAPE, "", part or "")))
    ]
    known = {name for _, _, name in scores}
    for line, share, run in scores:
        yield from (Message(line, name, share, RECAP_STAMP) for name in _names_in(run, known))


def _days_by_streak(recaps: Sequence[Message], stamped: Sequence[Day]) -> list[Day]:
    """The day of each recap.

    Near midnight its time stamp may be a day out, so the streak that it states corrects that.
    """
    streaks = list(map(_streak_of, recaps))
    # One list for each unbroken streak. Each recap adds the streak's first day and its length.
    runs: list[list[tuple[Day, int]]] = []
    for day, streak in zip(stamped, streaks, strict=True):
        began, before = runs[-1][-1] if runs else (0, 0)
        if not (0 < before < streak and abs(day - streak - began) <= 1):
            runs.append([])
        runs[-1].append((day - streak, streak))
    beginnings = [max(multimode(began for began, _ in run)) for run in runs]
    return [
        began + streak for began, run in zip(beginnings, runs, strict=True) for _, streak in run
    ]


def _names_in(run: str, known: Collection[str]) -> list[str]:
    """The names in a run of words that has no @ between them.

    The run is split only into names that also stand alone elsewhere in the chat.
    """
    words = run.split()
    parted: dict[int, list[str]] = {0: []}  # The names that make up so many of the words.
    for end in range(1, len(words) + 1):
        for start in range(max(0, end - _WORDS_IN_A_NAME), end):
            name = " ".join(words[start:end])
            if start in parted and name in known and name != run:
                parted[end] = [*parted[start], name]
    return parted.get(len(words), [run])


def likely_namesakes(posts: Sequence[Post]) -> list[tuple[str, str]]:
    """Pairs of names that seem to be one player's: one that only recaps give, and one that posts.

    An export may call a share's sender by their user name, and a recap by their display name. The
    two then have the same score on every day that they share.
    """
    results: dict[str, dict[Day | None, StatedResult | None]] = defaultdict(dict)
    posters = {post.game.sender for post in posts if post.stamp != RECAP_STAMP}
    by_result = defaultdict(list)
    for game, *_ in posts:
        results[game.sender].setdefault(game.day, game.result)
        if game.sender in posters:
            by_result[game.day, game.result].append(game.sender)
    pairs = []
    for name in (name for name in results if name not in posters):
        agreed = Counter(other for game in results[name].items() for other in set(by_result[game]))
        same = [o for o, days in agreed.items() if days == len(results[name].keys() & results[o])]
        # On a single day, many players have the same score.
        pairs += [(other, name) for other in sorted(same) if agreed[other] > 1 or len(same) == 1]
    return pairs
