"""Friends' grids at the prompts: `/friend`, and a bare grid that is not the player's own."""

from contextlib import suppress

from ..errors import WordleError
from ..friends import HISTORY_DAYS
from ..home import forgetting, friends
from ..home.friends import FriendGame
from ..reading.logs.files import open_log
from ..reading.logs.games import read_log
from ..reading.record import Record
from ..reading.text import Source, clean_name
from ..rules.colours import GREEN
from ..rules.days import Day, date_of
from ..rules.game import USUAL_GUESSES
from ..wording import counted, name_among
from . import pasting
from .console import Question
from .session import Session

_STOP = "-"


def kept_grids(day: Day) -> list[FriendGame]:
    """A store that cannot be used has been reported by now."""
    with suppress(WordleError):
        return friends.games(day - HISTORY_DAYS, day)
    return []


def take_paste(session: Session, argument: str) -> None:
    name, opener = _name_and_opener(session, argument)
    text, label = "", f"Paste {name or 'a friend'}'s grid, or a chat ({_STOP} cancels)"
    while True:  # A slow paste comes a line at a time.
        more = session.console.ask(Question(label, str, is_paste=lambda _: True))
        if more == _STOP:
            return
        text, label = f"{text}{more}\n", "The next row (Enter ends it)"
        records = _grids_in(session, text)
        if records and (not more or "\n" in more or _is_whole(records[-1])):
            break
        if "\n" in more or text.count("\n") > 2 * USUAL_GUESSES:
            raise WordleError("there is no Wordle grid in that")
    add(session, records, name, opener)


def _name_and_opener(session: Session, argument: str) -> tuple[str, str]:
    """SMITH is a word too, so an opener is written all in one case."""
    name, _, last = argument.strip().rpartition(" ")
    if name and not last.istitle() and session.notation.is_listed(last):
        return name, session.notation.word(last)
    return argument, ""


def _grids_in(session: Session, text: str) -> list[Record]:
    path = pasting.dragged_path(text.strip())
    source = open_log(path) if path else Source.of(text)
    if not isinstance(source, Source):
        raise WordleError("a friend's grid is text: paste it, or name a chat's file")
    if not (path or pasting.is_share(text)):
        return []
    log = read_log(source, session.notation)
    for _, error in log.faults[:3]:
        session.say(f"Note: a share is left out: {error}.")
    return [game for game in log.games if game.turns and len(game.turns[0].colours) == 1]


def _is_whole(record: Record) -> bool:
    rows = record.result.turns if record.result else USUAL_GUESSES
    return len(record.turns) >= rows or set(record.turns[-1].colours[0]) == {GREEN}


def add(session: Session, records: list[Record], name: str, opener: str = "") -> None:
    """A grid with a name is kept. `name` is for a grid whose paste names nobody."""
    name = clean_name(name)
    with suppress(WordleError):
        name = name_among(name, forgetting.friends_names()) or name
    if name and sum(not r.sender and r.day in (None, session.day) for r in records) > 1:
        raise WordleError(f"that has several grids for the day: paste only {name}'s")
    named: list[FriendGame] = []
    games: list[FriendGame] = []
    for record in records:
        if record.result and record.day is None:
            session.say("Note: a grid of another game is left out.")
            continue
        number = sum(g.name.startswith("friend ") for g in (*games, *session.grids.games)) + 1
        day = session.day if record.day is None else record.day
        games.append(FriendGame.of(record.sender or name or f"friend {number}", day, record))
        if (record.sender or name) and _is_whole(record):
            named.append(games[-1])
    if games and not any(game.day == session.day for game in games):
        days = f"{counted(len(games), 'grid')} of another day, such as {date_of(games[-1].day)}"
        session.say(f"Note: that is no clue for {date_of(session.day)}: it has {days}.")
    try:
        if named:
            friends.keep(friends.first_of_each_day(named))
    except WordleError as error:
        session.say(f"Not kept: {error}.")
    session.add_grids(games, {name: opener} if opener else {})
