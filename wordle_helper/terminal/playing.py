"""A game to play, on the same screen as the helper."""

from functools import partial

from .. import advice
from ..errors import WordleError
from ..rules.hard import hard_mode_fault
from ..wording import counted, listed
from . import inquiries
from .console import Question
from .layout import plain
from .session import Session
from .slash import Command
from .views import board, position
from .views import review as review_view


class Play:
    def __init__(self, session: Session, answers: tuple[str, ...]) -> None:
        self.session, self.answers = session, answers
        everything = "after the last hint, list every word that fits"
        session.accept(
            [
                Command("/hint", "give away a little more", partial(inquiries.hint, session)),
                Command("/all", everything, partial(inquiries.show_all, session)),
                Command("/help", "show this list", session.help),
                Command("/quit", "give up and leave", session.leave),
            ]
        )

    def run(self) -> None:
        session, screen, game = self.session, self.session.screen, self.session.game
        rules, length = game.rules, session.notation.length
        sought = f"{length}-letter word" if rules.boards == 1 else f"{rules.boards} words"
        mode = f", in {rules.mode}" if rules.hard else ""
        session.say(
            f"Find the {sought} in {counted(rules.max_guesses, 'guess', 'guesses')}"
            f"{mode}. g or [A] is the right place, y or (A) is elsewhere "
            "in the word, b is not in it. /hint helps."
        )
        words = listed(map(screen.alphabet.upper, self.answers))
        solution = f"The word was {words}." if rules.boards == 1 else f"The words were {words}."
        try:
            while game.guesses_left and not game.won:
                label = f"Guess {len(game.turns) + 1} of {rules.max_guesses}"
                game = game.played(session.ask(Question(label, self._guess)), self.answers)
                session.move_to(game)
                session.show(board.moves(screen, game, length))
                if game.guesses_left and not game.won:
                    session.show(plain("") + board.keyboard(screen, game, session.dictionary))
        except (EOFError, KeyboardInterrupt):
            session.show(plain("") + screen.wrap(solution))
            return
        session.say("You win!" if game.won else solution)
        session.show(plain("") + board.share_grid(screen, game) + plain(""))
        if advice.available():
            session.show(review_view.review(screen, inquiries.rate(session, self.answers), None))
        else:
            session.show(position.notices(screen, [f"for a review, {advice.NEEDS_NUMPY}"]))

    def _guess(self, text: str) -> str:
        session = self.session
        guess, alphabet = session.notation.word(text), session.notation.alphabet
        if guess not in session.dictionary.accepted:
            raise WordleError(f"{alphabet.upper(guess)} is not in the word list")
        if fault := hard_mode_fault(session.game, guess, alphabet):
            raise WordleError(fault)
        return guess
