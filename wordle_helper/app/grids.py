"""Pick the friends' grids out of files or a paste, and check that a game can use them."""

import os
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from ..errors import WordleError
from ..friends import Grids
from ..home import friends
from ..reading.logs.files import open_log
from ..reading.logs.games import Log, read_log
from ..reading.notation import Notation
from ..reading.record import Record
from ..reading.text import Source, clean_name
from ..rules.colours import is_win
from ..rules.days import Day, date_of
from ..rules.finished import FriendGame, first_of_each_day
from ..rules.game import USUAL_GUESSES, Rules
from ..wording import counted, name_among
from . import pastes
from .logs import everyones_games
from .session import Session
from .setup import Setup
from .state import State

_UNNAMED = "friend "  # A friend with no name is called this, followed by a number.


def check_takes_grids(setup: Setup, rules: Rules) -> None:
    if not setup.is_wordle(rules):
        raise WordleError(
            "grids are clues only for Wordle itself: one board, with its own five-letter words, "
            "in English"
        )


def with_grids(state: State, logs: Sequence[Log]) -> tuple[State, list[str]]:
    """Return the state with the logs' grids as its clues, and any notices for the player."""
    games: list[FriendGame] = []
    notices: list[str] = []
    for log in logs:
        if log.senders or any(record.friend for record in log.games):
            found, remarks = everyones_games(log, but="")
        else:
            found, remarks = _nameless_grids(log, state.day), list(log.notices)
        games, notices = games + found, notices + remarks
    if state.game.won:  # By now the chat may hold the player's own grid.
        own = state.day, " ".join(row.colours for row in state.game.board.rows)
        games = [game for game in games if (game.day, game.colours) != own]
    return state._replace(grids=Grids(tuple(games))), notices


def _nameless_grids(log: Log, day: Day) -> list[FriendGame]:
    """Return the friends' games in a file that names no sender, using the file's name instead.

    If two grids are for the same day, the file must hold several friends' games, so each game gets
    a numbered name.
    """
    if log.faults:
        raise log.faults[0]
    records = [record for record in log.games if record.turns]
    if not records:
        raise log.unknown_layout("it holds no Wordle grid")
    if any(len(turn.colours) > 1 for record in records for turn in record.turns):
        raise WordleError("a friend's grid is for one board", log.name)
    name = os.path.splitext(os.path.basename(log.name))[0]
    days = [day if record.day is None else record.day for record in records]
    is_one_friend = len(set(days)) == len(days)
    return [
        record.as_friends(name if is_one_friend else f"{name} {number}", then)
        for number, (then, record) in enumerate(zip(days, records, strict=True), 1)
    ]


def grids_in(pasted: str, notation: Notation) -> tuple[list[Record], list[str]]:
    """Return the grids in a paste, or in the file whose path was pasted, and any notices."""
    path = pastes.dragged_path(pasted.strip())
    source = open_log(path) if path else Source.of(pasted)
    if not isinstance(source, Source):
        raise WordleError("a friend's grid is text: paste it, or name a chat's file")
    if not (path or pastes.is_share(pasted)):
        return [], []
    log = read_log(source, notation)
    notices = [*log.notices, *(f"a share is left out: {error}" for error in log.faults[:3])]
    return [g for g in log.games if g.turns and len(g.turns[0].colours) == 1], notices


def is_whole(record: Record) -> bool:
    """Whether a grid has all its rows."""
    rows = record.result.turns if record.result else USUAL_GUESSES
    return len(record.turns) >= rows or is_win(record.turns[-1].colours[0])


class Pasted(NamedTuple):
    name: str  # The friend's name, in its stored spelling if the friend is already known.
    games: list[FriendGame]
    # The games that can be stored, because they have all their rows and a real name.
    named: list[FriendGame]
    notices: list[str]


def pasted_grids(session: Session, records: Sequence[Record], name: str) -> Pasted:
    """Turn pasted records into friends' games. A record that has no sender is given `name`."""
    day, name = session.state.day, _known_name(session, name)
    if name and sum(not r.sender and r.day in (None, day) for r in records) > 1:
        raise WordleError(f"that has several grids for the day: paste only {name}'s")
    ours = [record for record in records if record.day is not None or not record.result]
    unnamed = sum(game.name.startswith(_UNNAMED) for game in session.state.grids.games)
    games, named = [], []
    for record in ours:
        sender = record.sender or name
        unnamed += not sender
        then = day if record.day is None else record.day
        games.append(record.as_friends(sender or f"{_UNNAMED}{unnamed}", then))
        if sender and is_whole(record):
            named.append(games[-1])
    notices = ["a grid of another game is left out"] if len(ours) < len(records) else []
    return Pasted(name, games, first_of_each_day(named), notices + _if_of_other_days(games, day))


def _known_name(session: Session, typed: str) -> str:
    name = clean_name(typed)
    with suppress(WordleError):
        return name_among(name, friends.names(session.setup.home)) or name
    return name


def _if_of_other_days(games: list[FriendGame], day: Day) -> list[str]:
    if not games or any(game.day == day for game in games):
        return []
    days = f"{counted(len(games), 'grid')} of another day, such as {date_of(games[-1].day)}"
    return [f"that is no clue for {date_of(day)}: it has {days}"]


def senders_named(typed: str, games: Sequence[FriendGame]) -> list[FriendGame]:
    """Return the games of the senders named in `typed`, which is a comma-separated list."""
    names = {game.name for game in games}
    parts = [typed] if name_among(typed, names) else typed.split(",")
    wanted = {name_among(part, names) for part in parts}
    if None in wanted:
        raise WordleError("answer y or n, or give some of those names with commas between them")
    return [game for game in games if game.name in wanted]
