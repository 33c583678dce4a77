"""What the command line asks for, as typed values. Nothing beyond this module sees argparse."""

import sys
from collections.abc import Sequence
from typing import Any, NamedTuple

from ..advice import Settings
from ..errors import WordleError
from ..home.preferences import OFF, ON
from ..reading.letters import LABELS
from ..rules.days import Day, today
from ..rules.game import Rules, Stated
from ..system import is_terminal
from ..words.loading import Lists
from .options import DEFAULTS, PROGRAM, parse


class GivenClues(NamedTuple):
    """Where a game comes from, with the rules and the day that the flags give it."""

    files: Sequence[str]
    flags: Sequence[tuple[str, str]]  # Such as ("grey", "stil").
    clipboard: bool
    rules: Stated
    day: Day | None

    @property
    def day_or_today(self) -> Day:
        return today() if self.day is None else self.day


class Search(NamedTuple):
    strategy: str
    top: int
    exact: bool
    ban: Sequence[str]


class Chance(NamedTuple):
    sample: int | None
    rounds: int | None
    seed: int | None


class Request(NamedTuple):
    command: str
    operands: Sequence[str]
    clues: GivenClues
    lists: Lists
    search: Search
    chance: Chance
    overrides: dict[str, str]  # The flags that stand for a preference, under its name.
    # The rest are single options, under their own names.
    json: bool
    count: bool  # type: ignore[assignment]
    all: bool
    why: str | None
    interactive: bool
    answer: Sequence[str]
    each: bool
    classic: bool
    games: str | None
    day_by_day: bool
    player: str | None
    as_friends: bool
    friends: Sequence[str]
    since: Day | None
    until: Day | None
    versus: Sequence[str] | None
    last_import: bool
    on: Day | None
    unset: str | None

    @property
    def is_watched(self) -> bool:
        """Whether a player reads the output, rather than a program."""
        return is_terminal(sys.stdout) and not self.json


def read_request(argv: Sequence[str]) -> Request:
    command, given = parse(argv)
    operands = given.pop("operands") or []
    operands = [operands] if isinstance(operands, str) else operands
    _check(operands, given)
    top = Settings().top if given["top"] is None else given["top"]
    grouped = {
        "command": command,
        "operands": operands,
        "clues": GivenClues(
            files=operands if command in ("clues", "review", "import") else (),
            flags=[(flag, text) for flag in ("row", *LABELS) for text in given[flag]],
            clipboard=given["clipboard"],
            rules={name: given[name] for name in Rules._fields if given[name] is not None},
            day=given["day"],
        ),
        "lists": Lists(
            words=given["words"],
            answers=given["answers"],
            past=given["past"],
            wordles_past=not given["no_past"],
            fold_accents=given["fold_accents"],
            length=given["length"],
            language=given["language"],
        ),
        "search": Search(given["strategy"], top, given["exact"], given["ban"]),
        "chance": Chance(*(given[name] for name in Chance._fields)),
        "overrides": _overrides(given),
    }
    return Request._make((given | grouped)[name] for name in Request._fields)


def _overrides(given: dict[str, Any]) -> dict[str, str]:
    overrides = {
        "vocabulary": given["vocabulary"] or ("all" if given["exact"] else None),
        "openers": given["opener"],
        "table": ON if given["top"] else None,
        "high-contrast": {True: ON, False: OFF}.get(given["high_contrast"]),
        "no-spoilers": {True: OFF, False: ON}.get(given["spoilers"]),
    }
    return {name: value for name, value in overrides.items() if value is not None}


def _check(operands: list[str], given: dict[str, Any]) -> None:
    paths = [given["words"], given["answers"], *given["past"], *given["friends"], given["games"]]
    if [*paths, *operands].count("-") > 1:
        raise WordleError("standard input (-) can be read only once", PROGRAM)
    for name, value in given.items() if given["classic"] else ():
        if name not in ("classic", "answer", "seed") and value != DEFAULTS[name]:
            flag = f"--{name.replace('_', '-')}"
            raise WordleError("the classic game has its own rules and list", flag)
