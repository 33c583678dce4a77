"""The game in progress, kept in the home so that it can be offered again after a crash."""

import os

from ..errors import WordleError
from ..home import unfinished
from ..home.unfinished import Unfinished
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
        self._file = Unfinished.new(session.day)
        self._may_write = True

    def offer(self) -> None:
        """Today's games that no other terminal is playing."""
        for file in unfinished.of_day(self._session.day):
            if not file.hold():
                continue
            self._file = file
            if self._resume():
                return
            self.let_go()

    def _resume(self) -> bool:
        session = self._session
        try:
            record = pasting.read_file(self._file.path, session.notation, None)
            game = Game().restated(record.rules).add(*record.moves)
        except WordleError as error:
            session.say(f"{error}.")
            return False
        if game.rules.boards != session.game.rules.boards or not game.moves:
            return False
        session.show(board_view.moves(session.screen, game, session.notation.length))
        if not session.console.ask(yes_or_no("Carry on with this unfinished game?", default=True)):
            self.discard()
            return False
        session.move_to(game._replace(unseen=len(game.moves) - len(game.turns)))
        return True

    def write(self) -> None:
        session, notation = self._session, self._session.notation
        if not session.game.moves or date_of(session.day) not in os.path.basename(self._file.path):
            self.discard()
        if session.game.moves and self._may_write:
            text = as_text(Record.of(session.game, None), notation.length, notation.alphabet)
            try:
                self._file.write(text)
            except WordleError as error:
                self._may_write = False
                session.say(f"This game will not be offered again ({error.cause}).")

    def discard(self) -> None:
        self._file.remove()
        self.let_go()

    def let_go(self) -> None:
        """Leave the file for a later run to offer."""
        self._file.let_go()
        self._file = Unfinished.new(self._session.day)
