"""A share of several boards: Dordle, Quordle, Octordle and their kin.

Older shares show the grids in pairs. Newer ones give only the turn on which each board was solved.
With the guesses, that names each solved board's answer, and so all its colours.
"""

import re

from ...errors import error_location
from ...rules.colours import GREEN, score
from ...rules.game import MAX_BOARDS, Turn, usual_guesses
from ...wording import counted
from ..marks import SQUARES
from ..notation import Notation
from ..text import Source
from . import ParsedClues, guesses
from .kinds import Entry, Heading, Other, Squares
from .lines import Line

_BOARDS = {"dordle": 2, "quordle": 4, "octordle": 8, "sedecordle": 16, "duotrigordle": 32}
GAME_NAME = re.compile(rf"(?i)\b({'|'.join(_BOARDS)})(?![a-z])")
_LOST = "🟥"
_TURNS = {"🔟": 10, **{clock: turn for turn, clock in enumerate("🕚🕛🕐🕑🕒🕓🕔🕕🕖🕗", 11)}}
_SIGN = f"\\d\u20e3|[{''.join(_TURNS)}{_LOST}]"


def is_one(entries: list[Entry], notation: Notation) -> bool:
    """Whether grids stand side by side, or a game of several boards gives its turns."""
    if any(
        isinstance(kind, Heading) and re.search(r"(?i)\bwordle", kind.before) for _, kind in entries
    ):
        return False
    named = any(GAME_NAME.search(line.text) for line, _ in entries)
    paired = any(len(_runs(line, notation)) > 1 for line, k in entries if isinstance(k, Squares))
    return paired or (named and any("\u20e3" in line.text for line, _ in entries))


def read(
    entries: list[Entry], parsed: ParsedClues, source: Source, notation: Notation
) -> list[Entry]:
    """The entries with the share made into turns."""
    lines = [line for line, kind in entries if isinstance(kind, Other | Heading | Squares)]
    title = next((line for line in lines if GAME_NAME.search(line.text)), None)
    scores = [line for line in lines if re.fullmatch(rf"(?:(?:{_SIGN})\s*)+", line.text)]
    grid = [line for line in lines if _runs(line, notation)]
    marked = sorted(scores + grid)
    if not marked:
        raise source.error("this share has no grid, and no turn for each board")
    place = marked[0].number
    boards = _grids(grid, source, notation)
    name = GAME_NAME.search(title.text) if title else None
    parsed.boards = _BOARDS[name[1].lower()] if name else len(boards)
    _take_title(title.text.lower() if title else "", parsed)
    solved_on = [] if grid else _solving_turns(scores, parsed.boards)
    if len(boards or solved_on) != parsed.boards or parsed.boards > MAX_BOARDS:
        shown = counted(len(boards or solved_on), "board")
        raise source.error(f"the share shows {shown}, not {min(parsed.boards, MAX_BOARDS)}", place)

    limit = parsed.max_guesses or usual_guesses(parsed.boards)
    played = max(map(len, boards)) if grid else max(turn or limit for turn in solved_on)
    others = [line for line in lines if line not in marked and line != title]
    choice = guesses.for_grid({played}, others, range(place, marked[-1].number + 1), notation)
    with error_location(source.place(place)):
        words = [notation.word(word) for _, word in choice]
    if not grid:
        if not words:
            cause = f"the words are needed: write the {played} guesses below the share"
            raise source.error(cause, place)
        boards = [[score(word, words[turn - 1]) for word in words[:turn]] for turn in solved_on]
        for number in (index for index, turn in enumerate(solved_on, 1) if not turn):
            parsed.notices.append(f"board {number} was lost, and the share has none of its colours")
    turns: list[Entry] = [
        (marked[0], Turn(word, tuple("".join(rows[turn : turn + 1]) for rows in boards)))
        for turn, word in enumerate(words or [""] * played)
    ]
    parsed.result = played, all(rows and set(rows[-1]) == {GREEN} for rows in boards)
    used = {title, *marked, *(line for line, _ in choice)}
    used.update(line for line in others if re.match(r"(?i)(score|guesses):? [\dx]", line.text))
    return [entry for entry in entries if entry[0] not in used] + turns


def _runs(line: Line, notation: Notation) -> list[str]:
    runs = re.findall(f"[{SQUARES}]+", line.text)
    return runs if runs and max(map(len, runs)) >= notation.length else []


def _grids(lines: list[Line], source: Source, notation: Notation) -> list[list[str]]:
    """Each board's colours, in reading order. What lies below its green row is only padding."""
    boards: list[list[str]] = []
    block: list[list[str]] = []
    for index, line in enumerate(lines):
        runs = _runs(line, notation)
        if not index or line.number > lines[index - 1].number + 1:
            block = [[] for _ in runs]
            boards += block
        if len(runs) != len(block):
            raise source.error(
                f"this line has {counted(len(runs), 'board')}, not {len(block)}", line.number
            )
        for rows, run in zip(block, runs, strict=True):
            with error_location(source.place(line.number)):
                if not rows or set(rows[-1]) != {GREEN}:
                    rows.append(notation.colours(run))
    return boards


def _solving_turns(lines: list[Line], boards: int) -> list[int]:
    """The turn on which each board was solved, or 0. The largest games give two digits to each."""
    signs = [sign for line in lines for sign in re.findall(_SIGN, line.text)]
    numbers = [_TURNS.get(sign) or (0 if sign == _LOST else int(sign[0])) for sign in signs]
    if len(numbers) == 2 * boards:
        return [10 * tens + ones for tens, ones in zip(numbers[::2], numbers[1::2], strict=True)]
    return numbers


def _take_title(title: str, parsed: ParsedClues) -> None:
    assert parsed.boards
    parsed.sequence = "sequence" in title
    if limit := re.search(r"[\dx] ?/ ?([1-9]\d?)\b(?!/)", title):
        parsed.max_guesses = int(limit[1]) if int(limit[1]) > parsed.boards else None
    elif "extreme" in title:
        parsed.max_guesses = usual_guesses(parsed.boards) - 1
    elif parsed.sequence:
        parsed.max_guesses = {4: 10, 8: 15}.get(parsed.boards)
