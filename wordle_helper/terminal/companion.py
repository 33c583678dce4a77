"""The helper at a terminal: turn after turn beside a real game."""

from contextlib import suppress
from functools import partial

from .. import advice
from ..errors import WordleError
from ..insight import Correction
from ..reading import documents
from ..reading.clues import ParsedClues
from ..rules.clues import LetterClue
from ..rules.game import Game
from ..system import END_OF_INPUT
from ..wording import counted
from . import editing, inquiries, pasting, turn_entry
from .console import yes_or_no
from .entry import Entry
from .keeper import Keeper
from .session import GameChangedError, Session
from .slash import Command
from .thinking import Thinking
from .views import board, position

_HOW = (
    "Type the grey letters, then the yellow and the green; or a whole row, such as "
    "'crane bbyby' (g green, y yellow, b grey)."
)
_MEND = "Press a number to mend it, or use /edit N or /undo:"


class Companion:
    def __init__(self, session: Session, preferred: dict[str, str], is_wordle: bool) -> None:
        self.session, self.keeper = session, Keeper(session, preferred, is_wordle)
        self._first_day = session.day
        self._ended: Game | None = None  # The last game whose end has been dealt with.
        session.commands = [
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
            )
        ] + [
            Command("/paste", "read the screenshot on the clipboard", self.paste),
            Command(
                "/review [WORD]", "rate each turn; WORD is the answer if you lost", self.review
            ),
            Command("/stats", "sum up your journal", self.keeper.show_stats),
            Command("/update [SOURCE]", "fetch the past answers", self.keeper.update),
            Command("/set [NAME VALUE]", "list or set preferences; - unsets one", self.keeper.set),
            Command("/new", "start a new game", self.new),
            Command("/help", "show this list", self.help),
            Command("/quit", f"leave, as {END_OF_INPUT} does", session.leave),
        ]

    def run(self) -> None:
        session = self.session
        tab = " Tab plays the suggested word." * (
            self._advises() and session.game.rules.boards == 1
        )
        session.say(f"{self._how()}{tab} /help lists the commands.")
        if session.spoilers and not advice.available():
            session.show(position.notices(session.screen, [advice.NEEDS_NUMPY]))
        try:
            self.keeper.start()
            while True:
                with suppress(GameChangedError):
                    self._step()
        except (EOFError, KeyboardInterrupt):
            print()
        finally:
            session.drop_advice()

    def _how(self) -> str:
        return turn_entry.HOW if self.session.game.rules.boards > 1 else _HOW

    def _advises(self) -> bool:
        return self.session.spoilers and self.session.settings.top > 0 and advice.available()

    def _step(self) -> None:
        session, game = self.session, self.session.game
        sound = all(session.report.fitting)
        if game.won and sound:
            self._finish()
        elif not game.won and (shown := turn_entry.with_board_shown(session)):
            session.move_to(shown, session.day)
        else:
            self._show_position()
            if not game.guesses_left and sound and game != self._ended:
                session.say("No guesses left.")
                self.keeper.finish()
                self._ended = game
            self._take_turn()

    def _show_position(self) -> None:
        session, game = self.session, self.session.game
        if game.moves:
            # The advice with its heading and footnote, the count, the prompt, and the last entry.
            advice_lines = (session.settings.top + 2) * self._advises()
            self._show_words(advice_lines + 3 + (not game.guesses_left))

    def _show_words(self, reserved: int) -> None:
        session = self.session
        view = position.position(
            session.screen, session.report, reserved, "/all", _MEND, session.spoilers
        )
        session.show(view)

    def _take_turn(self) -> None:
        session, report = self.session, self.session.report
        if not report.game.guesses_left:
            session.say("/review WORD rates the game, given its answer. Or use /new or /undo.")
        elif self._advises() and all(report.fitting):
            session.thinking = Thinking(
                lambda heartbeat: session.adviser.advise(report.game, report.fitting, heartbeat),
                session.console.refresh,
                brief=not report.game.moves,
            )
        while session.report is report:
            several = report.game.rules.boards > 1
            move = (turn_entry.TurnEntry(session) if several else Entry(session)).next_move()
            if isinstance(move, Correction):
                session.change(move.game)
            elif move.moves == [LetterClue()] and not move.places:  # Three empty answers.
                self._show_words(reserved=10)
            else:
                try:
                    self._take(move)
                except WordleError as error:
                    session.show(session.console.complain(error))

    def _take(self, parsed: ParsedClues) -> None:
        """Add an entry. A paste or a picture brings its rules, and may repeat the turns so far."""
        session, game = self.session, self.session.game
        if parsed.places or parsed.result:
            repeated = _repeated(parsed, game)
            parsed.moves[:repeated] = game.turns[:repeated]
            ask = partial(session.ask, mid_entry=True)
            parsed = pasting.complete(parsed, session.notation, ask, session.say)
            parsed.moves[: _repeated(parsed, game)] = []
        session.show(position.notices(session.screen, parsed.notices))
        game = game.with_rules(parsed.rules(game)).checked(*parsed.moves)
        if game != session.game or parsed.day not in (None, session.day):
            session.change(game, parsed.day)

    def _finish(self) -> None:
        session, game = self.session, self.session.game
        session.show(board.moves(session.screen, game, session.notation.length))
        exact = len(game.moves) == len(game.turns)
        session.say(
            f"Solved in {counted(len(game.turns), 'guess', 'guesses')}!" if exact else "Solved!"
        )
        self.keeper.finish()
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
        from ..reading.pictures.clipboard import read_clipboard  # It needs Pillow.

        picture = documents.Picture("the clipboard", read_clipboard())
        self._take(documents.parse(picture, self.session.notation))

    def review(self, text: str) -> None:
        session, game = self.session, self.session.game
        if not (session.may_spoil or game.won or text or not game.guesses_left):
            raise WordleError("a review names the best guesses, so finish the game first")
        rated = inquiries.show_review(session, inquiries.answers_with(session, text))
        self.keeper.rate(rated.answers[0], rated.skill, rated.luck)

    def new(self, _: str) -> None:
        session = self.session
        session.earlier += [(session.game, session.day)] * bool(session.game.moves)
        session.move_to(session.game.with_moves(()), self._first_day)
        session.say("A new game.")

    def help(self, _: str) -> None:
        self.session.say(f"{self._how()} You can also paste a share, or drag in a screenshot.")
        self.session.help("")


def _repeated(parsed: ParsedClues, game: Game) -> int:
    """How many turns the two start with alike, if they differ in none. A blank matches anything."""
    pairs = list(zip(parsed.moves, game.turns, strict=False))
    alike = all(new in (old, old._replace(guess=""), ("", ("",))) for new, old in pairs)
    return len(pairs) if alike else 0
