"""What to ask at the end of a game, so that its account holds only what is known.

A word that is nearly sure is shown, and Enter accepts it. Any other is asked for, with no default.
"""

from contextlib import suppress
from enum import Enum, auto
from typing import NamedTuple

from ..errors import WordleError
from ..reading.marks import fields
from ..rounds import refining
from ..rounds.account import BoardLine
from ..rounds.recognising import account_of
from ..rules.clues import Round
from ..rules.game import Count, Game, Turn
from ..words.dictionary import Dictionary

_NEARLY_SURE = 0.9
_WORTH_OFFERING, _MOST_OFFERED = 0.01, 5
_MOST_ASKED_SINGLY = 2  # With more words in doubt, one question asks for them all.


class Asking(Enum):
    IF_RIGHT = auto()  # Every word is nearly sure.
    ONE_WORD = auto()
    ALL_WORDS = auto()
    WORDS_OR_COUNT = auto()  # Even the number of guesses is in doubt.
    NOTHING = auto()


class Guess(NamedTuple):
    line: BoardLine
    word: str  # The word, if it is known or nearly sure. Otherwise it is empty.
    offers: tuple[str, ...] = ()  # The likely words for one in doubt.
    was_asked: bool = False


class WordQuestions(NamedTuple):
    """The questions on one finished game. Each reply gives a new `WordQuestions`."""

    game: Game  # With all that the player has confirmed.
    dictionary: Dictionary
    answer: str | None
    asking: Asking
    guesses: tuple[Guess, ...] = ()  # One for each guess, if the lines match the guesses.
    fewest: int = 0

    @classmethod
    def of(cls, game: Game, dictionary: Dictionary, answer: str | None) -> "WordQuestions":
        account = account_of(game, dictionary, answer)
        questions = cls(game, dictionary, answer, Asking.NOTHING, fewest=account.fewest)
        if account.is_whole or game.rules.boards > 1:
            return questions
        if account.guesses is None:
            # A loss took every guess.
            is_counted = account.guesses_made is not None or not game.won
            asking = Asking.ALL_WORDS if is_counted else Asking.WORDS_OR_COUNT
            return questions._replace(asking=asking)
        # A suggested word was not always played, so it must be nearly sure without the advice too.
        unadvised = account_of(_without_advice(game), dictionary, answer).lines
        by_span = {line.span: line for line in unadvised}
        guesses = tuple(_guess(line, by_span.get(line.span)) for line in account.guesses)
        in_doubt = sum(not guess.word for guess in guesses)
        questions = questions._replace(guesses=guesses)
        if all(guess.line.is_given for guess in guesses):
            return questions._accepted()
        if in_doubt > _MOST_ASKED_SINGLY:
            return questions._replace(asking=Asking.ALL_WORDS)
        return questions._replace(asking=Asking.ONE_WORD if in_doubt else Asking.IF_RIGHT)

    @property
    def in_doubt(self) -> int | None:
        """The place of the first guess that is still to be asked for, from 0."""
        guesses = enumerate(self.guesses)
        return next((i for i, guess in guesses if not (guess.word or guess.was_asked)), None)

    def with_reply(self, text: str) -> "WordQuestions":
        """What is known, and what is left to ask, after a reply. An empty one is Enter."""
        said = text.strip().lower()
        if self.asking is Asking.IF_RIGHT and said in ("n", "no"):
            asking = Asking.WORDS_OR_COUNT if self.game.won else Asking.ALL_WORDS
            # The player rejected the words, so the count that was inferred from them goes too.
            return self._replace(asking=asking, guesses=())
        if not said or (self.asking is Asking.IF_RIGHT and said in ("y", "yes")):
            return self._skipped()
        if said.isdecimal() and len(said) < 10 and self.game.won:
            return self._with_count(int(said))
        number, *others = fields(text) or [text]
        if number.isdecimal() and len(others) == 1 and self.guesses:
            return self._with_numbered_word(number, self.dictionary.notation.word(others[0]))
        return self._with_words(list(map(self.dictionary.notation.word, [number, *others])))

    def _skipped(self) -> "WordQuestions":
        if self.asking is not Asking.ONE_WORD or self.in_doubt is None:
            return self._accepted()
        return self._with_guess(self.in_doubt, "")

    def _with_count(self, count: int) -> "WordQuestions":
        least, most = len(self.game.turns) + 1, self.game.rules.max_guesses
        if not least <= count <= most:
            raise WordleError(f"this game took {least} to {most} guesses, with the winning one")
        counted = self.game._replace(counted=Count(len(self.game.moves), count))
        return self._replace(game=counted, asking=Asking.NOTHING)

    def _with_numbered_word(self, number: str, word: str) -> "WordQuestions":
        places = {str(i + 1): i for i, one in enumerate(self.guesses) if not one.line.known_word}
        if number not in places:
            raise WordleError(f"guess {number[:9]} is not one of those that were worked out")
        return self._with_guess(places[number], word)

    def _with_words(self, words: list[str]) -> "WordQuestions":
        """Take the words of a reply.

        A lone word fills the guess in doubt, or corrects one that it fits.
        """
        unknown = [i for i, guess in enumerate(self.guesses) if not guess.line.known_word]
        if len(words) == 1 and unknown:
            first, *others = sorted(unknown, key=lambda index: index != self.in_doubt)
            for index in [first, *others] if others else ():
                with suppress(WordleError):
                    return self._with_guess(index, words[0])
            return self._with_guess(first, words[0])  # If it fits none, this says why.
        whole = refining.with_words(self.game, words, self.dictionary, self.answer)
        return self._replace(game=whole, asking=Asking.NOTHING)

    def _with_guess(self, index: int, word: str) -> "WordQuestions":
        guesses = list(self.guesses)
        if word:
            refining.with_word(self.game, guesses[index].line, word, self.dictionary, self.answer)
        guesses[index] = guesses[index]._replace(word=word, was_asked=True)
        questions = self._replace(guesses=tuple(guesses), asking=Asking.ONE_WORD)
        return questions._accepted() if questions.in_doubt is None else questions

    def _accepted(self) -> "WordQuestions":
        """The end of the questions. The words and the count that were shown are now known."""
        game = self.game
        for line, word, *_ in reversed(self.guesses):
            if isinstance(line.move, Turn):
                game = game.replacing(line.span, line.move)
            elif word:
                with suppress(WordleError):
                    game = refining.with_word(game, line, word, self.dictionary, self.answer)
        if self.guesses and len(game.moves) > len(game.turns):
            game = game._replace(counted=Count(len(game.moves), len(self.guesses)))
        return self._replace(game=game, asking=Asking.NOTHING)


def _without_advice(game: Game) -> Game:
    return game.with_moves(
        move._replace(suggested=()) if isinstance(move, Round) else move for move in game.moves
    )


def _guess(line: BoardLine, unadvised: BoardLine | None) -> Guess:
    word, without_advice = line.likeliest, unadvised.chances if unadvised else {}
    chance = min(line.chances.get(word, 0), without_advice.get(word, 0))
    if line.known_word or (chance >= _NEARLY_SURE and word not in line.at_odds):
        return Guess(line, word)
    chances = {w: max(own, without_advice.get(w, 0)) for w, own in line.chances.items()}
    offers = [w for w, own in chances.items() if own >= _WORTH_OFFERING and w not in line.at_odds]
    return Guess(line, "", tuple(offers[:_MOST_OFFERED]))
