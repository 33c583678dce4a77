r"""A text of many games, such as a diary, a chat or an export, cut into single ones.

>>> text = "Wordle 7 1/6\n🟩🟩🟩🟩🟩\nPhew\n\ndate: 2021-06-27\nnaval ggggg\n"
>>> [(game.day, len(game.turns)) for game in read_diary(Source.of(text), Notation()).games]
[(7, 1), (8, 1)]
"""

import re
from bisect import bisect
from collections.abc import Iterable, Iterator
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

from ...errors import WordleError
from ...rules.alphabet import USUAL_LENGTH
from ...rules.colours import score
from ...rules.game import Turn
from ...waiting import heartbeat
from ...wording import counted
from ..chats import Message
from ..marks import FOREIGN_SQUARES, SQUARES
from ..notation import Notation
from ..record import Record
from ..text import Source
from . import guesses
from .games import assemble, read_game
from .headings import Heading
from .kinds import Squares, Statement
from .lines import Line, LineReader
from .plain_share import plain_share

_GAME_IN_IT = re.compile(rf"[{SQUARES}{FOREIGN_SQUARES}]|/ ?\d|(?:square|circle|[Dd]ate):")
_WORDS_WITHIN = 12  # Lines below a grid in which its guesses may stand.


class DamagedShareError(WordleError):
    """A share cannot be read. Among other games, it costs only itself."""


class Fault(NamedTuple):
    """A game that cannot be read. Whether that matters depends on whose it is."""

    sender: str
    error: WordleError


class Post(NamedTuple):
    """A game, and how it stands in its chat."""

    game: Record
    stamp: str
    is_in_a_sentence: bool = False
    has_a_name_before_it: bool = False  # As in `Phew Wordle`, or an unknown clone's heading.


class Diary(NamedTuple):
    games: list[Record]
    faults: list[WordleError]
    notices: tuple[str, ...] = ()


def read_diary(source: Source, notation: Notation) -> Diary:
    """The games in a text that names no senders."""
    lines = LineReader(notation).read(source)
    starts = _starts(lines)
    if len(starts) < 2 and not any(isinstance(lines[i].kind, Heading) for i in starts):
        try:
            return Diary([read_game(source, notation)], [])
        except WordleError as error:
            return Diary([], [error])
    found = _Found(source, notation)
    found.add([("", lines)])
    return Diary([p.game for p in found.posts], [e for _, e in found.faults], found.notices)


def read_messages(
    chat: Iterable[Message], source: Source, notation: Notation
) -> tuple[list[Post], list[Fault], tuple[str, ...]]:
    reader, found = LineReader(notation), _Found(source, notation)
    for run in _runs_with_games(chat):
        plain = [Post(game, m.stamp) for m in run if (game := plain_share(m, source))]
        if len(plain) == len(run) and notation.length == USUAL_LENGTH:
            found.posts += plain
        else:
            found.add([(message.stamp, reader.in_messages([message])) for message in run])
    return found.posts, found.faults, found.notices


class _Found:
    """The games so far, those that cannot be read, and the rows that belong to none."""

    def __init__(self, source: Source, notation: Notation) -> None:
        self._source, self._notation = source, notation
        self.posts: list[Post] = []
        self.faults: list[Fault] = []
        self._strays: list[int] = []

    def add(self, run: list[tuple[str, list[Line]]]) -> None:
        """Take the games in one sender's messages, which are given as their stamps and lines."""
        lines, notation = [line for _, own in run for line in own], self._notation
        ends = list(accumulate(len(own) for _, own in run))
        for start, end in pairwise(sorted({0, *_starts(lines), len(lines)})):
            heartbeat()
            message = bisect(ends, start)
            own = _own_lines(lines[start:end], ends[message] - start, notation)
            self._strays += (n.number for n in lines[start + len(own) : end] if _is_row(n))
            if not own:
                continue
            try:
                self.posts.append(_post(own, run[message][0], self._source, notation))
            except WordleError as error:
                if isinstance(own[0].kind, Heading):
                    error = DamagedShareError(error.cause, error.place)
                self.faults.append(Fault(own[0].sender, error))

    @property
    def notices(self) -> tuple[str, ...]:
        source, strays = self._source, self._strays
        if not strays:
            return source.notices
        skipped = f"skipped {counted(len(strays), 'row')} with no Wordle heading or date above"
        return *source.notices, f"{source.place(strays[0])}: {skipped}, such as other games'"


def _runs_with_games(chat: Iterable[Message]) -> Iterator[list[Message]]:
    """Each unbroken run of one sender's messages that may hold a game. Others are dropped."""
    for _, run in groupby(chat, key=lambda message: message.sender):
        heartbeat()
        kept: list[Message] = []
        since_a_game = _WORDS_WITHIN
        for message in run:
            since_a_game = 0 if _GAME_IN_IT.search(message.text) else since_a_game + 1
            if since_a_game < _WORDS_WITHIN:
                kept.append(message)
        if kept:
            yield kept


def _is_date(line: Line) -> bool:
    return isinstance(line.kind, Statement) and line.kind.name == "day"


def _starts(lines: list[Line]) -> list[int]:
    """Where games start: at a date, or at a puzzle's heading that is not right below one."""
    starts = []
    below_date = False
    for index, line in enumerate(lines):
        is_heading = isinstance(line.kind, Heading) and line.kind.named and line.kind.numbered
        if _is_date(line) or (is_heading and not below_date):
            starts.append(index)
        below_date = _is_date(line) or (below_date and not line.text)
    return starts


def _is_row(line: Line) -> bool:
    return isinstance(line.kind, Squares | Turn)


def _is_one_of_wordles_rows(line: Line, notation: Notation) -> bool:
    kind = line.kind
    if not isinstance(kind, Squares):
        return True
    return not kind.is_foreign and sum(map(len, kind.runs)) % notation.length == 0


def _own_lines(lines: list[Line], in_its_message: int, notation: Notation) -> list[Line]:
    """The game that the lines start with, less the talk or the other games after a share."""
    heading = lines[0].kind
    if _is_date(lines[0]):
        return lines
    if not isinstance(heading, Heading) or heading.day is None:
        return []
    rows = len(re.findall(f"[{SQUARES}]{{3,}}", heading.after))
    for index, line in enumerate(lines[1:], 1):
        if _is_row(line):
            # A whole grid ends with its message. Only one that lacks rows may go on in the next.
            is_lacking = rows < heading.result.turns
            if index < in_its_message:
                belongs = is_lacking or bool(lines[index - 1].text)
            else:
                belongs = is_lacking and _is_one_of_wordles_rows(line, notation)
            rows += 1
        elif line.text and not line.text.replace(",", "").isdigit():
            near = index < 2 * heading.result.turns + _WORDS_WITHIN
            # A win in one has no colours to check a word by, so a word in a later message may be a
            # remark.
            near = near and (index < in_its_message or heading.result.turns > 1)
            belongs = near and bool(guesses.on_a_line(line.text, notation))
        else:
            continue
        if not belongs:
            return lines[:index]
    return lines


def _post(lines: list[Line], stamp: str, source: Source, notation: Notation) -> Post:
    words = re.findall(r"[^\W\d]{2,}", lines[0].text)
    has_a_name = bool(words[1:] and re.search(r"[A-Z]\w* Wordle", lines[0].text))
    return Post(_game(lines, source, notation), stamp, len(words) > 1, has_a_name)


def _game(lines: list[Line], source: Source, notation: Notation) -> Record:
    first = lines[0]
    record = assemble(lines, source, notation)
    record = record._replace(sender=first.sender, place=source.place(first.number), unsure=None)
    if _is_date(first):
        return record
    # Words near a share may be mere talk, so they count only if they give the grid's colours.
    turns = record.turns
    answer = turns[-1].guess if turns and record.result and record.result.won else ""
    if answer and any(t.guess and score(t.guess, answer) != t.colours[0] for t in turns):
        notice = f"{record.place}: its words do not give its colours, so only the grid is kept"
        return record._replace(moves=tuple(t._replace(guess="") for t in turns), notices=(notice,))
    return record._replace(notices=())
