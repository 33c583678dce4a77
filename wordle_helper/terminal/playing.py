"""The `play` command's game, in which the program holds the answer and the player guesses."""

from ..app.reviews import review_so_far
from ..errors import WordleError
from ..wording import counted, listed
from . import slash_commands
from .console import Question
from .dialogue import Dialogue
from .layout import plain
from .progress import Progress
from .views import board, sharing


class Play:
    def __init__(self, dialogue: Dialogue, answers: tuple[str, ...]) -> None:
        self.dialogue, self.session, self.answers = dialogue, dialogue.session, answers
        dialogue.commands, dialogue.secret_words = slash_commands.for_play(), answers

    def run(self) -> None:
        dialogue, session, screen = self.dialogue, self.session, self.dialogue.screen
        rules, length = session.game.rules, session.notation.length
        sought = f"{length}-letter word" if rules.boards == 1 else f"{rules.boards} words"
        mode = f", in {rules.mode}" if rules.hard else ""
        dialogue.say(
            f"Find the {sought} in {counted(rules.max_guesses, 'guess')}"
            f"{mode}. g or [A] is the right place, y or (A) is elsewhere "
            "in the word, b is not in it. /hint helps."
        )
        words = listed(map(screen.alphabet.upper, self.answers))
        solution = f"The word was {words}." if rules.boards == 1 else f"The words were {words}."
        try:
            if session.game.moves:
                self._show_board()
            while session.game.guesses_left and not session.game.won:
                self._take_turn()
        except (EOFError, KeyboardInterrupt):
            dialogue.show(plain("") + screen.wrap(solution))
            return
        dialogue.say("You win!" if session.game.won else solution)
        if rules.boards == 1:
            dialogue.say(session.position.meaning_if_little_known(self.answers[0]))
        dialogue.show(plain(""))
        with Progress("Reviewing"):
            rated = review_so_far(session, self.answers)
        dialogue.show(sharing.to_share(screen, rated, None))
        dialogue.show_review(rated, None)

    def _take_turn(self) -> None:
        dialogue, session = self.dialogue, self.session
        label = f"Guess {len(session.game.turns) + 1} of {session.game.rules.max_guesses}"
        guess = dialogue.ask(Question(label, self._guess))
        session.change_with_undo(session.game.played(guess, self.answers))
        self._show_board()

    def _show_board(self) -> None:
        dialogue, session = self.dialogue, self.session
        game, screen = session.game, dialogue.screen
        dialogue.show(board.rows(screen, game, session.notation.length))
        if game.guesses_left and not game.won:
            dialogue.show(plain("") + board.keyboard(screen, game, session.position.dictionary))

    def _guess(self, text: str) -> str:
        guess = self.session.notation.word(text)
        if fault := self.session.position.fault_of(guess):
            raise WordleError(f"{self.session.notation.alphabet.upper(guess)} {fault}")
        return guess
