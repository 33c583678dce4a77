"""The game in progress, kept in the home so that it can be offered again after a crash."""

from collections.abc import Iterator

from ..errors import WordleError
from ..home import unfinished
from ..home.unfinished import Unfinished
from ..reading import documents
from ..reading.writing import as_text
from ..rules.game import Game
from .preferences import OFF
from .session import Session
from .state import State


class Backup:
    """Saves the session's game in a file, and locks that file against other running programs."""

    def __init__(self, session: Session) -> None:
        self._session, self._home = session, session.setup.home
        self._file = Unfinished.new(self._home, session.state.day)
        self._failed_game: int | None = None  # The number of a game that could not be written.

    @property
    def _is_wanted(self) -> bool:
        session = self._session
        return session.setup.lexicon.is_wordles and session.preferences["keep-games"] != OFF

    def offers(self) -> Iterator[State | WordleError]:
        """Yield each of the day's unfinished games that no other program has open.

        For a damaged file, the error is yielded instead of a state. Each file stays locked until
        the caller asks for the next game.
        """
        session = self._session
        if session.game.moves or not self._is_wanted:
            return
        for file in filter(Unfinished.hold, unfinished.of_day(self._home, session.state.day)):
            self._file = file
            try:
                state = self._read()
            except WordleError as error:
                yield error
            else:
                if state.game.moves and state.game.rules.boards == session.game.rules.boards:
                    yield state
            self.let_go()

    def _read(self) -> State:
        record = documents.parse(documents.read_document(self._file.path), self._session.notation)
        empty = self._session.state._replace(game=Game().restated(record.rules))
        return empty.with_record(record._replace(day=None))

    def write(self) -> None:
        """Update the backup file. A failed write raises, and that game is not tried again."""
        state, notation = self._session.state, self._session.notation
        is_due = self._is_wanted and state.game.moves
        if not (is_due and self._file.is_for(state.day)):
            self.discard()
        if is_due and state.number != self._failed_game:
            record = state.record()._replace(day=state.day)
            try:
                self._file.write(as_text(record, notation.length, notation.alphabet))
            except WordleError:
                self._failed_game = state.number
                raise

    def discard(self) -> None:
        self._file.remove()
        self.let_go()

    def let_go(self) -> None:
        """Unlock the backup file without deleting it, so that a later run can offer the game."""
        self._file.let_go()
        self._file = Unfinished.new(self._home, self._session.state.day)
