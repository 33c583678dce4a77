"""A session opened from a command line, with the progress and the questions that may take."""

import sys
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Any

from ..app import Home, preferences
from ..app.lists import NO_CLUES
from ..app.options import Clues, Options
from ..app.preferences import FOLD_ACCENTS, OFF, ON, PREFERENCES
from ..app.session import Session
from ..app.setup import Setup, language_with_accents_in_doubt, set_up
from ..app.state import State, read_record, starting_state
from ..errors import StoreError, WordleError, error_location
from ..reading.notation import Notation
from ..reading.record import Record
from ..system import is_present, is_terminal
from ..terminal.progress import Progress
from .options import game_options

if TYPE_CHECKING:
    from ..app.logs import OpenLog
    from ..reading.logs.games import Log
    from ..terminal.console import Console


def remembered(as_json: bool, names: Collection[str] = PREFERENCES) -> Collection[str]:
    """The preferences that hold: these if a player reads the output, and none for a program."""
    return names if is_terminal(sys.stdout) and not as_json else ()


def load(
    home: Home,
    options: Options,
    clues: Clues = NO_CLUES,
    words: Sequence[str] = (),
    for_wordle: bool = False,
) -> Setup:
    """The setup. The preferred language gives way to what is only `for_wordle`, as grids are."""
    if for_wordle:
        options = options._replace(remembered=set(options.remembered) - {"language"})
    with Progress("Building the list, once", patience=0):
        return set_up(home, options, clues, words)


def with_accents_settled(home: Home, options: Options) -> Options:
    """Where a language's games differ on accents, ask about the player's, and remember."""
    language = language_with_accents_in_doubt(home, options)
    console = console_for_questions() if language else None
    if not (language and console):
        return options
    from ..terminal.console import yes_or_no

    games = f"Some {language.name} games"
    console.say(f"{games} tell accented letters from plain ones, and some do not.")
    question = yes_or_no("Does your game have keys for accented letters?", default=True)
    folds = not console.ask(question)
    try:
        preferences.put(home, FOLD_ACCENTS, ON if folds else OFF, language)
        console.say(f"That is remembered; /set {FOLD_ACCENTS} {OFF if folds else ON} changes it.")
    except StoreError as error:
        console.say(f"That holds until you leave, but is not kept: {error}.")
    return options._replace(words=options.words._replace(fold_accents=folds))


def open_session(
    setup: Setup, clues: Clues = NO_CLUES, friends: Sequence[str] = (), at_the_prompts: bool = False
) -> tuple[Session, list[str]]:
    """The game in the clues, with the grids in the files of `friends`; and notices."""
    records = [
        completed(read_record(setup, found), setup.notation, setup) for found in clues.documents
    ]
    state, remarks = with_friends(setup, starting_state(setup, records, clues.entries), friends)
    notices = [*setup.lexicon.notices, *(n for record in records for n in record.notices), *remarks]
    return Session(setup, state, at_the_prompts), notices


def for_the_helper(
    home: Home, flags: Mapping[str, Any], words: Sequence[str] = ()
) -> tuple[Session, list[str]]:
    """An empty game for the helper itself to play. The only preference that holds is the language.

    `words` are any of the game's words that the command line has named.
    """
    options = game_options(flags, remembered(flags["as_json"], ["language"]))
    friends, words = flags.get("friends", ()), [*words, flags.get("opener") or ""]
    return open_session(load(home, options, words=words, for_wordle=bool(friends)), friends=friends)


def with_friends(setup: Setup, state: State, paths: Sequence[str]) -> tuple[State, list[str]]:
    if not paths:
        return state, []
    from ..app.grids import check_takes_grids, with_grids  # Its readers take 10 ms.

    with error_location("--friends"):
        check_takes_grids(setup, state.game.rules)
    return with_grids(state, read_logs(setup.home, paths, setup.notation))


def read_logs(
    home: Home,
    paths: Sequence[str],
    notation: Notation,
    clipboard: bool = False,
    columns: Sequence[str] = (),
) -> list["Log"]:
    """The games in the files. `columns` gives some of a sheet's columns their roles.

    The player is asked about any role that is in doubt, and any word that a picture does not show.
    """
    from ..app import logs as reading  # Its readers take 10 ms.

    given, logs = reading.given_columns(columns), []
    for path in paths:
        with Progress("Reading"):
            opened = reading.OpenLog(home, path, notation, given)
        logs.append(_read_and_ask(opened))
    logs += [reading.log_on_the_clipboard(notation)] if clipboard else []
    reading.check_columns_were_used(given, logs)
    return [
        log._replace(games=[completed(g, notation) if g.from_picture else g for g in log.games])
        for log in logs
    ]


def _read_and_ask(opened: "OpenLog") -> "Log":
    from ..reading.logs.sheet_columns import UnclearSheetError

    while True:
        try:
            with Progress("Reading"):
                return opened.read()
        except UnclearSheetError as doubt:
            console = None if doubt.role in opened.given else console_for_questions()
            if console is None:
                raise
            from ..terminal.columns import ask_for_columns

            try:
                opened.given[doubt.role] = ask_for_columns(console, doubt)
            except EOFError:
                raise doubt from None


@contextmanager
def with_ways_to_add_games(place: str) -> Iterator[None]:
    """Say what to do, if the journal turns out to have no game for the purpose."""
    from ..app.reviews import NoGamesError

    try:
        yield
    except NoGamesError as error:
        how = "finish a game at the prompts and keep it, or import a file that has its words"
        how += ". At a terminal, review --last N asks for the words of a grid"
        raise WordleError(f"{error}: {how}", place) from None


def completed(
    record: Record, notation: Notation, setup: Setup | None = None, answer: str | None = None
) -> Record:
    """At a terminal, ask for what a grid or a picture lacks. A script must give it.

    With a `setup`, the likely words are offered, if the `answer` is named or stored.
    """
    if not record.unsure:
        return record
    if console := console_for_questions():
        from ..app.missing_words import WordOffers
        from ..terminal.pasting import complete

        with suppress(EOFError):
            return complete(
                record,
                notation,
                console.ask,
                console.say,
                WordOffers(setup, answer) if setup else None,
            )
    raise record.unsure


def can_ask() -> bool:
    return is_present()


def console_for_questions() -> "Console | None":
    """A console, if somebody is there to answer."""
    if not can_ask():
        return None
    from ..terminal.best_console import open_console
    from ..terminal.screen import Screen

    return open_console(Screen.detect())
