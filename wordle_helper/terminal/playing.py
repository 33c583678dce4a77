"""A game to play, on the same screen as the helper."""

from .. import advice
from ..errors import WordleError
from ..rules.clues import Row
from ..rules.colours import score
from ..rules.game import Game
from ..rules.hard import hard_mode_fault
from ..wording import counted
from ..words.dictionary import Dictionary
from . import slash
from .console import Console, Question
from .layout import plain
from .session import Session
from .slash import Command
from .views import board, position


class Play(Session):
    def __init__(self, console: Console, dictionary: Dictionary, game: Game, answer: str) -> None:
        super().__init__(console, dictionary, game)
        self.answer = answer
        self.commands = [
            Command("/hint", "give away a little more", self.hint),
            Command("/all", "after the last hint, list every word that fits", self.show_all),
            Command("/help", "show this list", self.help),
            Command("/quit", "give up and leave", self.leave),
        ]

    def run(self) -> None:
        game, upper = self.game, self.dictionary.alphabet.upper
        self.console.say(
            f"Find the {self.dictionary.length}-letter word in "
            f"{counted(game.rules.max_guesses, 'guess', 'guesses')}"
            f"{', in hard mode' * game.rules.hard}. "
            "g or [A] is the right place, y or (A) is elsewhere in the word, b is not in it. "
            "/hint helps."
        )
        try:
            while game.guesses_left and not game.won:
                label = f"Guess {len(game.turns) + 1} of {game.rules.max_guesses}"
                guess = self.ask(Question(label, self._guess))
                self.move_to(game := game.add(Row(guess, score(guess, self.answer))))
                self.screen.show(board.clues(self.screen, game.board, self.dictionary.length))
                if game.guesses_left and not game.won:
                    self.screen.show(
                        plain("") + board.keyboard(self.screen, game.board, self.dictionary)
                    )
        except (EOFError, KeyboardInterrupt):
            self.screen.show(plain("", f"The word was {upper(self.answer)}."))
            return
        ending = "You win!" if game.won else f"The word was {upper(self.answer)}."
        self.screen.show(plain(ending, "") + board.share_grid(self.screen, game) + plain(""))
        if advice.available():
            self.show_review(self.answer)
        else:
            self.screen.show(position.notices(self.screen, [f"for a review, {advice.NEEDS_NUMPY}"]))

    def _guess(self, text: str) -> str:
        guess = self.notation.word(text)
        if guess not in self.dictionary.accepted:
            raise WordleError(f"{self.dictionary.alphabet.upper(guess)} is not in the word list")
        if fault := hard_mode_fault(self.game, guess, self.dictionary.alphabet):
            raise WordleError(fault)
        return guess

    def help(self, _: str) -> None:
        self.screen.show(slash.listing(self.screen, self.commands))
