"""A share of several boards: Dordle, Quordle, Octordle and their kin.

It is known by its structure: grids side by side, or signs for the turn on which each board was
solved. With the guesses, such a turn names the board's answer, and so all its colours. The game's
name gives only the rules.

>>> _turns(["7\u20e3", "🔟", "🟥", "🕛"]), _turns(["0\u20e3", "4\u20e3", "1\u20e3", "2\u20e3"])
([7, 10, 0, 12], [4, 12])
"""

import re
from typing import NamedTuple

from ...errors import WordleError, error_location
from ...rules.colours import is_win, score
from ...rules.game import MAX_BOARDS, Turn, combined_rules
from ...wording import counted
from ..notation import Notation
from ..record import StatedResult
from ..text import Source
from . import guesses
from .headings import Heading
from .kinds import Kind, Other, SolvedOn, Squares, Statement
from .lines import Line

_BOARDS = {"dordle": 2, "quordle": 4, "octordle": 8, "sedecordle": 16, "duotrigordle": 32}
GAME_NAME = re.compile(rf"(?i)\b({'|'.join(_BOARDS)})(?![a-z])")
_MORE_GUESSES = {"extreme": -1, "chill": 3}  # The extra guesses that these modes allow.
_TITLE = rf"{GAME_NAME.pattern}|\b(daily|practice|weekly)\b.*\d|\b(extreme|chill|rescue|sequence)\b"
_LIMIT = r"(?i)[\dx] ?/ ?([1-9]\d?)\b(?!/)"
_SCORE_LINE = r"(?i)(score|guesses):? [\dx]"
_TURNS = {
    "🟥": 0,
    "🔟": 10,
    **{clock: turn for turn, clock in enumerate("🕚🕛🕐🕑🕒🕓🕔🕕🕖🕗", 11)},
}


def is_board_share(lines: list[Line], notation: Notation) -> bool:
    if any(isinstance(kind, Heading) and "wordle" in text.lower() for _, text, _, kind in lines):
        return False
    grids = [len(_runs(line, notation)) for line in lines]
    return max(grids, default=0) > 1 or (len(_signs(lines)) > 1 and not any(grids))


class _Share(NamedTuple):
    """A share's lines, by what they are."""

    marked: list[Line]  # The lines that hold grids, or signs for the turn that solved a board.
    titles: list[Line]
    scores: list[Line]
    others: list[Line]  # Any of these may hold guesses.

    @classmethod
    def of(cls, lines: list[Line], notation: Notation) -> "_Share":
        marked = [n for n in lines if isinstance(n.kind, SolvedOn) or _runs(n, notation)]
        texts = [line for line in lines if isinstance(line.kind, Other | Heading)]
        titles = [n for n in texts if n.number < marked[0].number and re.search(_TITLE, n.text)]
        scores = [line for line in texts if re.match(_SCORE_LINE, line.text)]
        return cls(marked, titles, scores, [line for line in texts if line not in titles])

    @property
    def title(self) -> str:
        return " ".join(line.text for line in self.titles + self.scores).lower()

    @property
    def span(self) -> range:
        return range(self.marked[0].number, self.marked[-1].number + 1)


def read_board_share(
    lines: list[Line], source: Source, notation: Notation
) -> tuple[list[Line], list[str]]:
    """The lines with the share made into statements and turns; and any notices."""
    share = _Share.of(lines, notation)
    boards = _grids([line for line in lines if _runs(line, notation)], source, notation)
    solved_on = list(map(_solved_on, boards)) or _turns(_signs(lines))
    played, notices = max(map(len, boards)) if boards else max(solved_on), list[str]()
    with error_location(source.place(share.span[0])):
        rules = _rules(share.title, len(solved_on), played)
        if not boards and not all(solved_on):
            played = rules["max_guesses"]
        choice = guesses.for_grid({played}, share.others, share.span, notation)
        words = [notation.word(word) for _, word in choice]
        if not boards:
            boards, notices = _boards_from_words(words, solved_on, played)
    kinds: list[Kind] = [
        *map(Statement._make, rules.items()),
        Statement("result", StatedResult(played, all(solved_on))),
        *_as_turns(words or [""] * played, boards),
    ]
    used = [*share.titles, *share.scores, *share.marked, *(line for line, _ in choice)]
    made = [share.marked[0]._replace(kind=kind) for kind in kinds]
    return made + [line for line in lines if line not in used], notices


def _signs(lines: list[Line]) -> list[str]:
    return [sign for *_, kind in lines if isinstance(kind, SolvedOn) for sign in kind.signs]


def _solved_on(rows: list[str]) -> int:
    return len(rows) if is_win(rows[-1]) else 0


def _boards_from_words(
    words: list[str], solved_on: list[int], played: int
) -> tuple[list[list[str]], list[str]]:
    """Each board's colours, where the share gives only the turn that solved it; and notices."""
    if not words:
        raise WordleError(f"the words are needed: write the {played} guesses below the share")
    boards = [[score(word, words[turn - 1]) for word in words[:turn]] for turn in solved_on]
    lost = (number for number, turn in enumerate(solved_on, 1) if not turn)
    return boards, [f"board {n} was lost, and the share has none of its colours" for n in lost]


def _as_turns(words: list[str], boards: list[list[str]]) -> list[Turn]:
    return [
        Turn(word, tuple("".join(rows[turn : turn + 1]) for rows in boards))
        for turn, word in enumerate(words)
    ]


def _rules(title: str, boards: int, played: int) -> dict[str, int]:
    """The rules that a share's title gives.

    If the share shows more guesses than those allow, the limit is raised.
    """
    name = GAME_NAME.search(title)
    meant = _BOARDS[name[1]] if name else min(max(boards, 2), MAX_BOARDS)
    if boards != meant:
        raise WordleError(f"the share shows {counted(boards, 'board')}, not {meant}")
    rules = {"boards": boards, "sequence": "sequence" in title}
    limit = combined_rules(rules).max_guesses + sum(
        n for mode, n in _MORE_GUESSES.items() if mode in title
    )
    if (told := re.search(_LIMIT, title)) and int(told[1]) > boards:
        limit = int(told[1])
    return rules | {"max_guesses": max(limit, played)}


def _runs(line: Line, notation: Notation) -> list[str]:
    runs = line.kind.runs if isinstance(line.kind, Squares) else []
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
            cause = f"this line has {counted(len(runs), 'board')}, not {len(block)}"
            raise source.error(cause, line.number)
        for rows, run in zip(block, runs, strict=True):
            with error_location(source.place(line.number)):
                if not rows or not is_win(rows[-1]):
                    rows.append(notation.colours(run))
    return boards


def _turns(signs: list[str]) -> list[int]:
    """The turn on which each board was solved, or 0. The largest games give two digits to each,
    which a zero shows: some board of theirs is always solved before the tenth turn."""
    numbers = [_TURNS[sign] if sign in _TURNS else int(sign[0]) for sign in signs]
    if "0\u20e3" in signs and len(numbers) % 2 == 0:
        return [10 * tens + ones for tens, ones in zip(numbers[::2], numbers[1::2], strict=True)]
    return numbers
