"""A text of many games, such as a diary, a chat or an export, cut into single ones."""

import re
from collections.abc import Iterator
from itertools import pairwise

from ...rules.colours import score
from ...rules.game import Turn
from ...wording import counted, listed, quoted
from ..marks import SQUARES
from ..notation import Notation
from ..text import Source
from . import ParsedClues, guesses
from .files import read_lines
from .kinds import Heading, heading
from .lines import FOREIGN_SQUARES, Line, clue_lines

_DATE_LINE = re.compile(r"(?i)date\s*[:=]\s*(\d{4}-\d\d-\d\d|unknown|today|yesterday)")
_TILES = re.compile(f"[{SQUARES}{FOREIGN_SQUARES}]{{3}}")
_WORDS_WITHIN = 12  # Lines below a grid in which its guesses may stand.


def read_games(
    source: Source, notation: Notation, player: str | None, notices: list[str]
) -> Iterator[tuple[str, ParsedClues]]:
    """Each of the player's games, with its place."""
    lines = clue_lines(source)
    starts = _starts(lines)
    senders = {index: _sender(lines[index]) for index in starts}
    wanted = _players_name(list(dict.fromkeys(filter(None, senders.values()))), player, source)
    if len(starts) < 2 and not wanted and not any(_wordle_heading(lines[i].text) for i in starts):
        yield source.name, read_lines(lines, source, notation)
        return
    notices += source.notices
    strays = [line for line in lines[: starts[0]] if _may_be_a_row(line, notation)]
    for start, end in pairwise([*starts, len(lines)]):
        if senders[start] != wanted and senders[start]:
            continue
        first, quiet = lines[start], source._replace(notices=())
        if title := _wordle_heading(first.text):
            share, rest = _own_lines(lines[start:end], title, notation)
            strays += (
                line
                for line in rest
                if line.sender == first.sender and _may_be_a_row(line, notation)
            )
            parsed = _read_share(share, title, quiet, notation)
        else:
            parsed = read_lines(lines[start:end], quiet, notation)
            notices += parsed.notices
        yield source.place(first.number), parsed
    if strays:
        skipped = f"skipped {counted(len(strays), 'row')} with no Wordle heading or date above"
        notices.append(f"{source.place(strays[0].number)}: {skipped}, such as other games'")


def _wordle_heading(text: str) -> Heading | None:
    found = heading(text)
    return found if found and found.day is not None else None


def _starts(lines: list[Line]) -> list[int]:
    """Where games start: at a date, or at a heading that does not stand right below one."""
    starts: list[int] = []
    below_date = False
    for index, line in enumerate(lines):
        dated = bool(_DATE_LINE.fullmatch(line.text))
        if dated or (not below_date and _wordle_heading(line.text)):
            starts.append(index)
        below_date = dated or (below_date and not line.text)
    return starts


def _sender(line: Line) -> str:
    """From a chat's time stamp, or else from a name before the heading: `Sam: Wordle 1,250 4/6`."""
    named = re.match(r"(?i)([^\W\d][^:\d]{0,40}):\s*\W?wordle", line.text)
    return line.sender or (named[1].strip() if named else "")


def _players_name(senders: list[str], player: str | None, source: Source) -> str:
    names = listed(map(quoted, senders[:10])) if senders else ""
    if player is None:
        if len(senders) > 1:
            raise source.error(f"{names} sent games: pick one with --player NAME")
        return "".join(senders)
    matches = [name for name in senders if name == player.strip()]
    matches = matches or [name for name in senders if name.casefold() == player.strip().casefold()]
    if senders and not matches:
        raise source.error(f"{quoted(player)} sent no game; {names} did")
    return "".join(matches[:1])


def _may_be_a_row(line: Line, notation: Notation) -> bool:
    return bool(_TILES.search(line.text)) or (len(line.text) < 40 and notation.is_row(line.text))


def _own_lines(
    lines: list[Line], title: Heading, notation: Notation
) -> tuple[list[Line], list[Line]]:
    """The heading with its grid and the words right below it; and the talk or other games after."""
    share, rows, told = [lines[0]], len(_TILES.findall(title.after)), title.turns or title.limit
    for index, line in enumerate(lines[1:], 1):
        is_row = _may_be_a_row(line, notation)
        if line.sender != lines[0].sender or (
            is_row and rows >= told and not lines[index - 1].text
        ):
            return share, lines[index:]
        worded = (
            line.text
            and len(share) < told + _WORDS_WITHIN
            and guesses.on_a_line(line.text, notation)
        )
        if line.text and not (is_row or worded or line.text.replace(",", "").isdigit()):
            return share, lines[index:]
        rows += is_row
        share += [line] * bool(line.text)
    return share, []


def _read_share(
    lines: list[Line], title: Heading, source: Source, notation: Notation
) -> ParsedClues:
    """Words from a chat count only if they give the grid's colours."""
    rows = [line.text for line in lines[1:]]
    bare = all(len(row) == notation.length and not row.strip(SQUARES) for row in rows)
    if bare and not _TILES.search(title.after):  # Most are, and years of them should be quick.
        parsed = ParsedClues(Turn("", (notation.colours(row),)) for row in rows)
        parsed.hard, parsed.max_guesses, parsed.day = title.hard, title.limit, title.day
        parsed.result = title.turns or title.limit, title.turns is not None
        return parsed
    parsed = read_lines(lines, source, notation)
    turns = parsed.turns
    answer = turns[-1].guess if turns and parsed.result and parsed.result[1] else ""
    if answer and any(t.guess and score(t.guess, answer) != t.colours[0] for t in turns):
        parsed.moves = [turn._replace(guess="") for turn in turns]
    return parsed
