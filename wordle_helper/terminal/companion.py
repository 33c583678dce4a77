"""The helper at a terminal: turn after turn beside a real game."""

from contextlib import suppress
from functools import partial

from .. import advice
from ..errors import WordleError
from ..home.preferences import OFF
from ..insight import Correction
from ..reading import documents
from ..reading.record import Record
from ..rules.game import Turn
from ..system import END_OF_INPUT
from ..wording import counted
from . import editing, friends_entry, inquiries, keeping, pasting, turn_entry
from .console import Question
from .ending import Ending, ask_for_answers
from .entry import OneBoardEntry, refuse_bare_command
from .recovery import Recovery
from .session import GameChangedError, Session
from .setting import set_preference
from .slash import Command
from .turn_entry import SeveralBoardsEntry
from .updating import Updater
from .views import position
from .views import review as review_view
from .views.friends import grids_used

_HOW = (
    "Type the grey letters, then the yellow and the green; or a whole row, such as "
    "'crane bbyby' (g green, y yellow, b grey)."
)
_SENTENCE_LINES = 5  # The room kept for the advice.
_ENTRY_LINES = 3  # For the last entry, the live count and the prompt.
_MEND = "Press a number to mend it, or use /edit N or /undo:"


class Companion:
    """`is_wordle` is false for another game's word list, whose games are not remembered."""

    def __init__(self, session: Session, is_wordle: bool) -> None:
        self.session, self._is_wordle = session, is_wordle
        self._takes_grids = is_wordle and session.game.rules.boards == 1
        self._recovery, self._updater = Recovery(session), Updater(session)
        self._ending: Ending | None = None  # That of the last game to end.
        commands = [
            Command(usage, summary, partial(run, session))
            for usage, summary, run in (
                ("/undo", "take back the last change", editing.undo),
                ("/edit N", "retype or remove line N of the board", editing.edit),
                ("/insert N", "put a forgotten row in as line N", editing.insert),
                ("/all", "list every word that fits", inquiries.show_all),
                ("/more", "the suggestions' figures, as a table", inquiries.show_figures),
                ("/why WORD", "why a word is out, is in, or is suggested", inquiries.explain),
                ("/try WORD", "compare an idea with the best guess", inquiries.try_word),
                ("/probe LETTERS", "words that test the most of these letters", inquiries.probe),
                ("/hint", "give away a little more", inquiries.hint),
                ("/ban WORD", "never suggest a word that your game rejects", editing.ban),
                ("/left N", "say how many guesses remain", editing.set_guesses_left),
                ("/hard", "turn hard mode on or off", editing.toggle_hard),
                ("/save FILE", "write the clues; carry on with -i FILE", editing.save_game),
                ("/stats", "sum up your journal", keeping.show_stats),
                ("/set [NAME VALUE]", "list or set preferences; - unsets one", set_preference),
            )
        ] + [
            Command("/update [SOURCE]", "fetch the past answers", self._updater.update),
            Command("/friend [NAME] [OPENER]", "take a friend's grid as a clue", self.friend),
            Command("/paste", "read the screenshot on the clipboard", self.paste),
            Command(
                "/review [WORD]", "rate each turn; WORD is the answer if you lost", self.review
            ),
            Command("/lost", "end a game that you have lost", self.lost),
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
            self._updater.start()
            if self._remembers() and not session.game.moves:
                self._recovery.offer()
            while True:
                with suppress(GameChangedError):
                    self._step()
        except (EOFError, KeyboardInterrupt):
            print()
            self._updater.finish()
        finally:
            session.drop_advice()
            self._recovery.let_go()

    def _remembers(self) -> bool:
        return self._is_wordle and self.session.preferences["keep-games"] != OFF

    def _how(self) -> str:
        return turn_entry.HOW if self.session.game.rules.boards > 1 else _HOW

    def _advises(self) -> bool:
        return (
            self.session.preferences.spoilers
            and self.session.settings.top > 0
            and advice.available()
        )

    @property
    def _has_ended(self) -> bool:
        return self._ending is not None and self._ending.game == self.session.game

    def _step(self) -> None:
        self._updater.take_result()
        session, game = self.session, self.session.game
        if not self._has_ended:
            self._back_up()
        sound = all(session.report.fitting)
        if game.won and sound:
            if not self._has_ended:
                self._end([board.answer for board in game.boards])
            self._await_a_command()
        elif not game.won and (shown := turn_entry.with_board_shown(session)):
            session.move_to(shown)
        else:
            self._show_position()
            if not game.guesses_left and sound and not self._has_ended:
                session.say("No guesses left.")
                self.lost("")
            self._take_turn()

    def _back_up(self) -> None:
        if self._remembers():
            self._recovery.write()
        else:
            self._recovery.discard()

    def _end(self, answers: list[str | None]) -> None:
        self.session.drop_advice()
        ending = Ending(self.session, self._is_wordle, answers)
        ending.sum_up()
        self._ending = ending
        if ending.is_saved:
            self._recovery.discard()
        else:
            self._recovery.let_go()
        self._updater.ask_once()

    def _await_a_command(self) -> None:
        def parse(text: str) -> None:
            refuse_bare_command(text)
            if text:
                raise WordleError("this game is over: /new starts the next, and /quit leaves")

        while True:
            self.session.ask(Question("Next", parse))

    def _show_position(self) -> None:
        session, game = self.session, self.session.game
        session.show(position.notices(session.screen, session.evidence.notices))
        if not session.has_clues:
            return
        advice_lines = 0
        if self._advises():
            as_table = session.preferences.is_on("table")
            advice_lines = session.settings.top + 2 if as_table else _SENTENCE_LINES
        whose = grids_used(session.evidence.used, session.report, session.preferences.spoilers)
        self._show_words(advice_lines + _ENTRY_LINES + len(session.screen.wrap(whose)))
        session.say(whose)
        if game.guesses_left and game.guesses_made >= game.rules.max_guesses:
            made = counted(game.guesses_made, "guess", "guesses")
            session.say(f"That makes {made}. /lost ends the game; /left N corrects the count.")

    def _show_words(self, reserved: int) -> None:
        session = self.session
        view = position.position(
            session.screen, session.report, reserved, "/all", _MEND, session.preferences.spoilers
        )
        session.show(view)

    def _take_turn(self) -> None:
        session, report = self.session, self.session.report
        is_on = report.game.guesses_left and not self._has_ended
        if is_on and self._advises() and all(report.fitting):
            session.think()
        while session.report is report:
            entry = SeveralBoardsEntry if report.game.rules.boards > 1 else OneBoardEntry
            move = entry(session).next_move()
            try:
                if isinstance(move, Correction):
                    session.change(move.game)
                elif isinstance(move, Record):
                    self._take(move)
                elif isinstance(move, Turn):
                    session.change(session.game.checked(move))
                elif move:  # A round of the three prompts counts as a guess.
                    game = session.game.checked(move)
                    session.change(game._replace(unseen=game.unseen + 1))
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
        is_bare = record.moves == tuple(record.turns) and not any(t.guess for t in record.turns)
        may_be_a_friends = is_bare and (record.moves or record.result) and not record.from_picture
        if may_be_a_friends and self._takes_grids and record.rules.get("boards", 1) == 1:
            is_a_friends, record = pasting.is_a_friends(record, session.notation, ask)
            if is_a_friends:
                name = session.ask(Question("Their name, to keep it (Enter to skip)", str), True)
                friends_entry.add(session, [record], name)
                return
        record = pasting.complete(record, session.notation, ask, session.say)
        session.show(position.notices(session.screen, record.notices))
        game = game.restated(record.rules).checked(*record.moves[record.repeats(game) :])
        if game != session.game or record.archive or record.day not in (None, session.given_day):
            session.change(game, record.day, record.archive)

    def friend(self, argument: str) -> None:
        if not self._takes_grids:
            raise WordleError("grids are clues only for Wordle itself")
        friends_entry.take_paste(self.session, argument)

    def paste(self, _: str) -> None:
        self._take(documents.parse(documents.from_clipboard(), self.session.notation))

    def review(self, text: str) -> None:
        session, game = self.session, self.session.game
        if not (session.may_spoil or game.won or text or self._has_ended):
            raise WordleError("a review names the best guesses, so finish the game first")
        answers = inquiries.answers_with(session, text)
        if self._ending and self._has_ended:
            self._ending.show_review(answers)
        else:
            day = session.day if self._is_wordle else None
            session.show(review_view.review(session.screen, inquiries.rate(session, answers), day))

    def lost(self, _: str) -> None:
        game = self.session.game
        if not game.moves or game.won or self._has_ended:
            raise WordleError("there is no game in progress")
        self._end(ask_for_answers(self.session))

    def new(self, _: str) -> None:
        self._ending = None
        self.session.start_anew()
        self._updater.fetch_if_due()
        self.session.say("A new game.")

    def help(self, _: str) -> None:
        self.session.say(f"{self._how()} You can also paste a share, or drag in a screenshot.")
        self.session.help("")
