"""The helper at a terminal: turn after turn beside a real game."""

from contextlib import suppress
from functools import partial

from .. import advice
from ..errors import WordleError
from ..home.journal import Played
from ..home.preferences import OFF
from ..insight import Correction
from ..reading import documents
from ..reading.record import Record
from ..rules.game import Game
from ..system import END_OF_INPUT
from ..wording import counted
from . import editing, inquiries, keeping, pasting, turn_entry, updating
from .console import yes_or_no
from .entry import OneBoardEntry
from .recovery import Recovery
from .session import GameChangedError, Session
from .setting import set_preference
from .slash import Command
from .turn_entry import SeveralBoardsEntry
from .views import board, position

_HOW = (
    "Type the grey letters, then the yellow and the green; or a whole row, such as "
    "'crane bbyby' (g green, y yellow, b grey)."
)
_MEND = "Press a number to mend it, or use /edit N or /undo:"


class Companion:
    """`is_wordle` is false for another game's word list, whose games are not remembered."""

    def __init__(self, session: Session, is_wordle: bool) -> None:
        self.session, self._is_wordle = session, is_wordle
        self._recovery = Recovery(session)
        self._ended: Game | None = None  # The last game whose end has been dealt with.
        self._kept: Played | None = None
        commands = [
            Command(usage, summary, partial(run, session))
            for usage, summary, run in (
                ("/undo", "take back the last change", editing.undo),
                ("/edit N", "retype or remove line N of the board", editing.edit),
                ("/insert N", "put a forgotten row in as line N", editing.insert),
                ("/all", "list every word that fits", inquiries.show_all),
                ("/why WORD", "what rules a word out, or why it ranks so", inquiries.explain),
                ("/try WORD", "compare an idea with the best guess", inquiries.try_word),
                ("/probe LETTERS", "words that test the most of these letters", inquiries.probe),
                ("/hint", "give away a little more", inquiries.hint),
                ("/ban WORD", "never suggest a word that your game rejects", editing.ban),
                ("/hard", "turn hard mode on or off", editing.toggle_hard),
                ("/save FILE", "write the clues; carry on with -i FILE", editing.save_game),
                ("/stats", "sum up your journal", keeping.show_stats),
                ("/update [SOURCE]", "fetch the past answers", updating.update),
                ("/set [NAME VALUE]", "list or set preferences; - unsets one", set_preference),
            )
        ] + [
            Command("/paste", "read the screenshot on the clipboard", self.paste),
            Command(
                "/review [WORD]", "rate each turn; WORD is the answer if you lost", self.review
            ),
            Command("/new", "start a new game", self.new),
            Command("/help", "show this list", self.help),
            Command("/quit", f"leave, as {END_OF_INPUT} does", session.leave),
        ]
        session.accept(commands)

    def run(self) -> None:
        session = self.session
        has_tab = self._advises() and session.game.rules.boards == 1
        tab = " Tab plays the suggested word." if has_tab else ""
        session.say(f"{self._how()}{tab} /help lists the commands.")
        if session.preferences.spoilers and not advice.available():
            session.show(position.notices(session.screen, [advice.NEEDS_NUMPY]))
        try:
            updating.keep_current(session)
            if self._remembers() and not session.game.moves:
                self._recovery.offer()
            while True:
                with suppress(GameChangedError):
                    self._step()
        except (EOFError, KeyboardInterrupt):
            print()
        finally:
            session.drop_advice()

    def _remembers(self) -> bool:
        return self._is_wordle and self.session.preferences["keep-games"] != OFF

    def _keep(self) -> None:
        keeps = self._remembers() and self.session.game.rules.boards == 1
        self._kept = keeping.keep(self.session) if keeps else None
        self._recovery.discard()

    def _how(self) -> str:
        return turn_entry.HOW if self.session.game.rules.boards > 1 else _HOW

    def _advises(self) -> bool:
        return (
            self.session.preferences.spoilers
            and self.session.settings.top > 0
            and advice.available()
        )

    def _step(self) -> None:
        session, game = self.session, self.session.game
        sound = all(session.report.fitting)
        if self._remembers() and game != self._ended:
            self._recovery.write()
        else:
            self._recovery.discard()
        if game.won and sound:
            self._finish()
        elif not game.won and (shown := turn_entry.with_board_shown(session)):
            session.move_to(shown)
        else:
            self._show_position()
            if not game.guesses_left and sound and game != self._ended:
                session.say("No guesses left.")
                self._keep()
                self._ended = game
            self._take_turn()

    def _show_position(self) -> None:
        session, game = self.session, self.session.game
        if game.moves:
            # The advice with its heading and footnote, the count, the prompt, and the last entry.
            advice_lines = session.settings.top + 2 if self._advises() else 0
            self._show_words(advice_lines + 3 + (not game.guesses_left))

    def _show_words(self, reserved: int) -> None:
        session = self.session
        view = position.position(
            session.screen, session.report, reserved, "/all", _MEND, session.preferences.spoilers
        )
        session.show(view)

    def _take_turn(self) -> None:
        session, report = self.session, self.session.report
        if not report.game.guesses_left:
            session.say("/review WORD rates the game, given its answer. Or use /new or /undo.")
        elif self._advises() and all(report.fitting):
            session.think()
        while session.report is report:
            entry = SeveralBoardsEntry if report.game.rules.boards > 1 else OneBoardEntry
            move = entry(session).next_move()
            try:
                if isinstance(move, Correction):
                    session.change(move.game)
                elif isinstance(move, Record):
                    self._take(move)
                elif move:
                    session.change(session.game.checked(move))
                else:  # Three empty answers.
                    self._show_words(reserved=10)
            except WordleError as error:
                session.show(session.console.complain(error))

    def _take(self, record: Record) -> None:
        """A paste or a picture brings its rules, and may repeat the turns so far."""
        session, game = self.session, self.session.game
        repeated = record.repeats(game)
        record = record._replace(moves=game.turns[:repeated] + record.moves[repeated:])
        ask = partial(session.ask, mid_entry=True)
        record = pasting.complete(record, session.notation, ask, session.say)
        session.show(position.notices(session.screen, record.notices))
        game = game.restated(record.rules).checked(*record.moves[record.repeats(game) :])
        if game != session.game or record.day not in (None, session.given_day):
            session.change(game, record.day)

    def _finish(self) -> None:
        session, game = self.session, self.session.game
        session.show(board.moves(session.screen, game, session.notation.length))
        exact = len(game.moves) == len(game.turns)
        session.say(
            f"Solved in {counted(len(game.turns), 'guess', 'guesses')}!" if exact else "Solved!"
        )
        self._keep()
        worth_it = advice.available() and (exact or len(game.turns) > 1)
        if worth_it and session.ask(yes_or_no("Review the game?", default=True)):
            try:
                self.review("")
            except WordleError as error:
                session.show(session.console.complain(error))
        if not session.ask(yes_or_no("Another game?", default=False)):
            session.leave("")
        self.new("")

    def paste(self, _: str) -> None:
        self._take(documents.parse(documents.from_clipboard(), self.session.notation))

    def review(self, text: str) -> None:
        session, game = self.session, self.session.game
        if not (session.may_spoil or game.won or text or not game.guesses_left):
            raise WordleError("a review names the best guesses, so finish the game first")
        rated = inquiries.show_review(session, inquiries.answers_with(session, text))
        if self._kept and self._kept.guesses == " ".join(turn.guess for turn in game.turns):
            keeping.rate(self._kept, rated.answers[0], rated.skill, rated.luck)

    def new(self, _: str) -> None:
        self.session.start_anew()
        self.session.say("A new game.")

    def help(self, _: str) -> None:
        self.session.say(f"{self._how()} You can also paste a share, or drag in a screenshot.")
        self.session.help("")
