"""The game in progress, kept in the home so that it can be offered again after a crash."""

from ..errors import WordleError
from ..home import unfinished
from ..reading.record import Record
from ..reading.writing import as_text
from ..rules.days import date_of
from ..rules.game import Game
from . import pasting
from .console import yes_or_no
from .session import Session
from .views import board as board_view


class Recovery:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._path = unfinished.new_path(session.day)
        self._may_write = True

    def offer(self) -> None:
        session = self._session
        for path in unfinished.paths(session.day):
            try:
                record = pasting.read_file(path, session.notation, None)
                game = Game().restated(record.rules).add(*record.moves)
            except WordleError as error:
                session.say(f"{error}.")
                continue
            if game.rules.boards != session.game.rules.boards or not game.moves:
                continue
            session.show(board_view.moves(session.screen, game, session.notation.length))
            if session.console.ask(yes_or_no("Carry on with this unfinished game?", default=True)):
                session.move_to(game._replace(unseen=len(game.moves) - len(game.turns)))
                self.write()
                if self._may_write:
                    unfinished.remove(path)
                return
            unfinished.remove(path)

    def write(self) -> None:
        session, notation = self._session, self._session.notation
        if not session.game.moves or date_of(session.day) not in self._path:
            self.discard()
            self._path = unfinished.new_path(session.day)
        if session.game.moves and self._may_write:
            text = as_text(Record.of(session.game, None), notation.length, notation.alphabet)
            try:
                unfinished.write(self._path, text)
            except WordleError as error:
                self._may_write = False
                session.say(f"This game will not be offered again ({error.cause}).")

    def discard(self) -> None:
        unfinished.remove(self._path)
