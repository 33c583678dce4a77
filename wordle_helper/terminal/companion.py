"""The helper's main loop, which takes clues and gives advice while the player plays elsewhere."""

from contextlib import suppress
from functools import partial

from ..app.backup import Backup
from ..app.entries import on_the_clipboard
from ..app.lists import words_in_force
from ..app.missing_words import WordOffers
from ..app.reviews import MissingWordsError, review_so_far
from ..app.settling import fitting_answers
from ..candidates import Mend
from ..errors import WordleError
from ..reading.record import Record
from ..rules.clues import Round
from ..rules.game import Game, Turn
from ..wording import counted
from . import (
    boards_entry,
    ending,
    entry,
    friends_entry,
    pasting,
    slash_commands,
)
from .console import yes_or_no
from .dialogue import Dialogue, GameChangedError
from .ending import Ending
from .progress import Progress
from .slash import Command
from .updating import Updater
from .views import board, position
from .views.friends import grids_used

_HOW = (
    "Type the grey letters, then the yellow and the green; or a whole row, such as "
    "'crane bbyby' (g green, y yellow, b grey)."
)
_PASTING = "You can also paste a share, or drag in a screenshot."
_SENTENCE_LINES = 5  # Screen lines reserved for advice that is given in sentences.
_ENTRY_LINES = 3  # Screen lines reserved for the last entry, the live count and the prompt.


class Companion:
    def __init__(self, dialogue: Dialogue) -> None:
        self.dialogue, self.session = dialogue, dialogue.session
        self._backup, self._updater = Backup(self.session), Updater(dialogue)
        self._ending: Ending | None = None  # The ending of the game that finished last.
        self._has_said_how_to_edit = False
        # A game whose words were all typed on one line, with no clue before them. When this game
        # ends, its full review is shown instead of the summary.
        self._to_review: Game | None = None
        dialogue.commands = slash_commands.for_the_prompts(self._own_commands())
        dialogue.instructions = lambda: f"{self._how} {_PASTING}"

    def _own_commands(self) -> list[Command[Dialogue]]:
        reviews = "go over the game; WORD is a lost game's answer"
        return [
            Command("/review [WORD]", reviews, lambda _, word: self.review(word), is_common=True),
            Command("/new", "start a new game", lambda *_: self.new(), is_common=True),
            Command("/lost", "end a lost game", lambda *_: self.lost()),
            Command("/paste", "a copied screenshot", lambda *_: self.paste()),
            Command("/update [SOURCE]", "past answers", lambda _, text: self._updater.update(text)),
        ]

    def run(self) -> None:
        has_tab = self._advises and self.session.game.rules.boards == 1
        tab = " Tab plays the suggested word." if has_tab else ""
        self.dialogue.say(f"{self._how}{tab} /help lists the commands.")
        self.dialogue.say(words_in_force(self.session.setup.lexicon, self.session.dictionary))
        friends_entry.say_who_has_played(self.dialogue)
        try:
            self._updater.start()
            self._offer_unfinished_games()
            while True:
                with self.dialogue.showing_errors(), suppress(GameChangedError):
                    self._step()
        except (EOFError, KeyboardInterrupt):
            print()
            self._updater.finish()
        finally:
            self.dialogue.stop_thinking()
            self._backup.let_go()

    @property
    def _how(self) -> str:
        return boards_entry.HOW if self.session.game.rules.boards > 1 else _HOW

    @property
    def _advises(self) -> bool:
        return self.session.preferences.spoilers and self.session.position.settings.top > 0

    @property
    def _has_ended(self) -> bool:
        return self._ending is not None and self._ending.outcome == self.session.state.outcome

    def _offer_unfinished_games(self) -> None:
        dialogue = self.dialogue
        for offer in self._backup.offers():
            if isinstance(offer, WordleError):
                dialogue.say(f"{offer}.")
                continue
            account = self.session.account_of(offer.game)
            dialogue.show(board.lines(dialogue.screen, account, dialogue.notation.length))
            if dialogue.console.ask(yes_or_no("Carry on with this unfinished game?", default=True)):
                self.session.change_without_undo(offer)
                return
            self._backup.discard()

    def _step(self) -> None:
        dialogue, session = self.dialogue, self.session
        dialogue.stop_thinking()
        self._updater.take_result()
        game, is_sound = session.game, session.position.has_words
        if not self._has_ended:
            self._back_up()
        if game.won and is_sound:
            if not self._has_ended:
                self._end()
            self._take_entry(ending.await_a_command(dialogue))
        elif session.state.is_lost and not self._has_ended:
            self._end()
        elif not game.won and (shown := boards_entry.ask_for_new_board(dialogue)):
            session.change_without_undo(shown)
        else:
            self._show_position()
            if not game.guesses_left and is_sound and not self._has_ended:
                dialogue.say("No guesses left.")
                self._end()
            self._take_turn()

    def _back_up(self) -> None:
        try:
            self._backup.write()
        except WordleError as error:
            self.dialogue.say(f"This game will not be offered again ({error.cause}).")

    def _end(self) -> None:
        self.dialogue.stop_thinking()
        ended = Ending(self.dialogue)
        is_safe = ended.show_result_and_keep(in_full=ended.settled.game == self._to_review)
        self._ending = ended
        if is_safe:
            self._backup.discard()
        else:
            self._backup.let_go()
        self._updater.ask_once()

    def _show_position(self) -> None:
        dialogue, session = self.dialogue, self.session
        game, now = session.game, session.position
        dialogue.note(now.evidence.notices)
        if not now.has_clues:
            return
        advice_lines = 0
        if self._advises:
            as_table = session.preferences.as_figures
            advice_lines = now.settings.top + 2 if as_table else _SENTENCE_LINES
        whose = grids_used(now.evidence.used, now.report, session.preferences.spoilers)
        self._show_words(advice_lines + _ENTRY_LINES + len(dialogue.screen.wrap(whose)))
        dialogue.say(whose)
        may_be_lost = game.guesses_left and now.account.fewest >= game.rules.max_guesses
        if may_be_lost and not self._has_ended:
            made = counted(game.rules.max_guesses, "guess")
            dialogue.say(f"That makes {made}. /lost ends the game; /left N corrects the count.")

    def _show_words(self, reserved: int) -> None:
        now, spoilers = self.session.position, self.session.preferences.spoilers
        screen = self.dialogue.screen
        pointers = position.AT_THE_PROMPTS
        if self._has_said_how_to_edit:
            pointers = pointers._replace(to_correct_a_round="")
        self._has_said_how_to_edit |= bool(now.account.inferred)
        screen.show(position.position(screen, now, reserved, pointers, spoilers))

    def _take_turn(self) -> None:
        dialogue, session, now = self.dialogue, self.session, self.session.position
        if now.game.guesses_left and not self._has_ended and self._advises and now.has_words:
            dialogue.think()
        next_move = boards_entry.next_move if now.game.rules.boards > 1 else entry.next_move
        while session.position is now:
            with dialogue.showing_errors():
                self._take_entry(next_move(dialogue))

    def _take_entry(self, entered: Turn | Round | Record | Mend | Game) -> None:
        session = self.session
        if isinstance(entered, Mend):
            session.change_with_undo(entered.game)
        elif isinstance(entered, Game):
            self._to_review = None if session.game.moves else entered
            session.change_with_undo(entered)
        elif isinstance(entered, Record):
            self._take_paste(entered)
        elif isinstance(entered, Turn):
            session.add_turn(entered)
        elif not session.add_round(entered):
            # The round added nothing, as when all three replies are empty.
            self._show_words(reserved=10)

    def _take_paste(self, record: Record) -> None:
        """Add a paste or a picture to the game, after asking for any words that it lacks.

        If the grid may be a friend's, the player is first asked whose it is. A friend's grid is
        added as a clue about the answer, and not as the player's moves.
        """
        dialogue, session = self.dialogue, self.session
        record = record.with_words_from(session.game)
        ask = partial(dialogue.ask, mid_entry=True)
        if record.may_be_a_friends and session.is_wordle:
            is_a_friends, record = pasting.is_a_friends(record, session.notation, ask)
            if is_a_friends:
                friends_entry.take_bare_grid(dialogue, record)
                return
        record = pasting.complete(
            record, session.notation, ask, dialogue.say, WordOffers(session.setup)
        )
        dialogue.note(record.notices)
        session.add_record(record)

    def paste(self) -> None:
        self._take_paste(on_the_clipboard(self.session))

    def review(self, text: str) -> None:
        session = self.session
        if not (session.may_spoil or session.game.won or self._has_ended):
            raise WordleError(
                "a review names the best guesses, so finish the game first, or end it with /lost"
            )
        answers = fitting_answers(session.game, text, session.position.dictionary)
        try:
            with Progress("Reviewing"):
                ended = self._ending if self._has_ended else None
                rated = ended.review(answers) if ended else review_so_far(session, answers)
        except MissingWordsError as error:
            raise WordleError(f"{error}: first type all your words, on one line") from None
        self.dialogue.show_review(rated, session.puzzle)

    def lost(self) -> None:
        game = self.session.game
        if not game.moves or game.won or self._has_ended or self.session.state.is_lost:
            raise WordleError("there is no game in progress")
        self.session.give_up()

    def new(self) -> None:
        self._ending = None
        self.session.start_anew()
        self._updater.fetch_if_due()
        self.dialogue.say("A new game.")
