"""What to ask at the end of a game, so that its account holds only what is known.

If every word is nearly sure, they are shown, and Enter accepts them. Any other word is asked for,
with no default. A question that is skipped confirms nothing: no word, and no number of guesses.
"""

from collections.abc import Sequence
from contextlib import suppress
from enum import Enum, auto
from math import ceil
from typing import NamedTuple

from ..errors import WordleError
from ..reading.marks import fields
from ..rounds import refining
from ..rounds.account import Account, BoardLine
from ..rounds.recognising import account_of
from ..rules.clues import Round
from ..rules.game import Count, Game, Move, Turn
from ..wording import either
from ..words.dictionary import Dictionary

_NEARLY_SURE = 0.9
_WORTH_OFFERING, _MOST_OFFERED = 0.01, 5
_MOST_ASKED_SINGLY = 2  # If more words are in doubt, a single question asks for all of them.


class Asking(Enum):
    """The question that the player gets next."""

    IF_RIGHT = auto()  # Are these the words? It is asked when every word is nearly sure.
    ONE_WORD = auto()  # Which word was this guess?
    ALL_WORDS = auto()  # Which words did you play? It is asked when their number is known.
    WORDS_OR_COUNT = auto()  # Which words did you play, or else how many?
    NOTHING = auto()


class Guess(NamedTuple):
    line: BoardLine
    word: str  # The word, if it is known or nearly sure. Otherwise it is empty.
    offers: tuple[str, ...] = ()  # The likely words, if the guess is in doubt.
    was_asked: bool = False  # If true, a non-empty `word` is the player's own reply.


class WordQuestions(NamedTuple):
    """The questions on one finished game. Each reply gives a new `WordQuestions`."""

    game: Game  # The game, including everything that the player has confirmed.
    dictionary: Dictionary
    answer: str | None
    asking: Asking
    # An entry for each guess, if the board's lines match the guesses.
    guesses: tuple[Guess, ...] = ()
    is_count_known: bool = False

    @classmethod
    def of(cls, game: Game, dictionary: Dictionary, answer: str | None) -> "WordQuestions":
        """Return the questions for a game that has ended, starting at the first question."""
        account = account_of(game, dictionary, answer)
        is_count_known = account.is_count_known or not game.won  # A loss took every guess.
        questions = cls(game, dictionary, answer, Asking.NOTHING, (), is_count_known)
        if account.is_whole or game.rules.boards > 1:
            return questions
        if account.guesses is None:
            return questions._asking_for_all()
        # The player may have ignored the advice, so a word counts as nearly sure only if it also is
        # when the suggestions are left out of the evidence.
        unadvised = account_of(_without_advice(game), dictionary, answer).lines
        by_span = {line.span: line for line in unadvised}
        guesses = tuple(
            _guess(account, line, by_span.get(line.span), dictionary) for line in account.guesses
        )
        in_doubt = sum(not guess.word for guess in guesses)
        questions = questions._replace(guesses=guesses)
        if all(guess.line.is_given for guess in guesses):
            return questions._accepted()
        if in_doubt > _MOST_ASKED_SINGLY:
            return questions._asking_for_all()
        return questions._replace(asking=Asking.ONE_WORD if in_doubt else Asking.IF_RIGHT)

    @property
    def in_doubt(self) -> int | None:
        """The index of the first guess that is still to be asked for, or None."""
        guesses = enumerate(self.guesses)
        return next((i for i, guess in guesses if not (guess.word or guess.was_asked)), None)

    def with_reply(self, text: str) -> "WordQuestions":
        """Return the questions updated with the player's reply. Empty text means a bare Enter."""
        said = text.strip().lower()
        if self.asking is Asking.IF_RIGHT and said in ("", "y", "yes"):
            return self._accepted()
        if self.asking is Asking.IF_RIGHT and said in ("n", "no"):
            return self._replace(guesses=())._asking_for_all()
        if not said:
            return self.skipped()
        if said.isdecimal() and len(said) < 10 and self.game.won:
            return self._with_count(int(said))
        number, *others = fields(text) or [text]
        if number.isdecimal() and len(others) == 1 and self.guesses:
            return self._with_numbered_word(number, self.dictionary.notation.word(others[0]))
        return self._with_words(list(map(self.dictionary.notation.word, [number, *others])))

    def skipped(self) -> "WordQuestions":
        """Return the questions that remain if the player skips the current question."""
        if self.asking is Asking.ONE_WORD and self.in_doubt is not None:
            return self._with_guess(self.in_doubt, "")
        return self._replace(asking=Asking.NOTHING)

    def _asking_for_all(self) -> "WordQuestions":
        asking = Asking.ALL_WORDS if self.is_count_known else Asking.WORDS_OR_COUNT
        return self._replace(asking=asking)

    def _with_count(self, count: int) -> "WordQuestions":
        game = self._with_named_words(self.game, self.guesses)
        not_in_rows = game.board.letters.difference(*(turn.guess for turn in game.turns))
        least = len(game.turns) + ceil(len(not_in_rows) / self.dictionary.length)
        least, most = min(least, game.rules.max_guesses), game.rules.max_guesses
        if not least <= count <= most:
            raise WordleError(f"this game took {least} to {most} guesses, with the winning one")
        counted = game._replace(counted=Count(len(game.moves), count))
        return self._replace(game=counted, asking=Asking.NOTHING)

    def _with_numbered_word(self, number: str, word: str) -> "WordQuestions":
        places = {str(i + 1): i for i, one in enumerate(self.guesses) if not one.line.known_word}
        if not places:
            raise WordleError("each of these guesses has its word: to add one, name every guess")
        if number not in places:
            raise WordleError(f"you can name only guess {either(places)} here")
        return self._with_word_among([places[number]], word)

    def _with_words(self, words: list[str]) -> "WordQuestions":
        """Apply a reply that lists either all the game's guesses, or the guesses of one line."""
        guesses = self.guesses or self._guesses_around_one_line()
        unknown = [i for i, guess in enumerate(guesses) if not guess.line.known_word]
        unknown.sort(key=lambda index: index != self.in_doubt)
        if len(words) == 1 and unknown:
            return self._replace(guesses=guesses)._with_word_among(unknown, words[0])
        rows = [turn.guess for turn in self.game.turns if turn.guess != self.answer]
        if len(unknown) == 1 and rows and not set(rows) & set(words):
            words = _in_place_of(guesses, unknown[0], words)
        try:
            whole = refining.with_words(self.game, words, self.dictionary, self.answer)
        except WordleError:
            shown = [guess.word for guess in self.guesses if guess.word != self.answer]
            if self.in_doubt is None or shown.count("") > 1 or set(shown) & set(words):
                raise
            return self._with_several_words_at(self.in_doubt, words)
        return self._replace(game=whole, asking=Asking.NOTHING)

    def _with_several_words_at(self, index: int, words: list[str]) -> "WordQuestions":
        """Put several words in place of one guess, and start again, since the count was wrong."""
        every_word = _in_place_of(self.guesses, index, words)
        whole = refining.with_words(self.game, every_word, self.dictionary, self.answer)
        named = [word for word in words if word != self.answer]
        return self._restarted_with(index, *whole.moves[index : index + len(named)])

    def _restarted_with(self, index: int, *moves: Move) -> "WordQuestions":
        """Return the first question for the game with these moves in place of one guess."""
        # From the last move to the first, since a change can shift the moves after it.
        game = self._with_named_words(self.game, self.guesses[index + 1 :])
        game = game.replacing(self.guesses[index].line.span, *moves)
        game = self._with_named_words(game, self.guesses[:index])
        return self.of(game, self.dictionary, self.answer)

    def _guesses_around_one_line(self) -> tuple[Guess, ...]:
        """Return a `Guess` for each line if exactly one line's word is unknown, or else ()."""
        lines = [
            line for line in account_of(self.game, self.dictionary, self.answer).lines if line.most
        ]
        is_one_unknown = sum(not line.known_word for line in lines) == 1
        return tuple(Guess(line, line.known_word) for line in lines) if is_one_unknown else ()

    def _with_word_among(self, places: list[int], word: str) -> "WordQuestions":
        """Assign `word` to the first guess that it fits, among the indexes in `places`.

        If the word explains only some of a line's letters, that line stands for more guesses than
        was inferred. The inferred count is then dropped, and the questions start again.
        """
        for index in places:
            with suppress(WordleError):
                return self._with_guess(index, word)
        for index in places:
            line = self.guesses[index].line
            if row := refining.row_within(self.game, line, word, self.dictionary, self.answer):
                return self._restarted_with(index, row, line.move)
        return self._with_guess(places[0], word)  # This raises, and says why the word cannot fit.

    def _with_guess(self, index: int, word: str) -> "WordQuestions":
        """Record `word` as the guess at `index`. An empty word skips that guess."""
        guesses = list(self.guesses)
        if word:
            refining.with_word(self.game, guesses[index].line, word, self.dictionary, self.answer)
        guesses[index] = guesses[index]._replace(word=word, was_asked=True)
        questions = self._replace(guesses=tuple(guesses), asking=Asking.ONE_WORD)
        if questions.in_doubt is not None:
            return questions
        if all(guess.word for guess in guesses):
            return questions._accepted()
        asking = Asking.NOTHING if self.is_count_known else Asking.WORDS_OR_COUNT
        game = self._with_named_words(self.game, guesses)
        return self._replace(game=game, guesses=(), asking=asking)

    def _with_named_words(self, game: Game, guesses: Sequence[Guess]) -> Game:
        """Return the game with the words that the player named for any of these guesses."""
        for line, word, _, was_asked in reversed(guesses):
            if word and was_asked:
                game = refining.with_word(game, line, word, self.dictionary, self.answer)
        return game

    def _accepted(self) -> "WordQuestions":
        """Apply every guess's word to the game and end the questions, once the player agrees."""
        game = self.game
        for line, word, *_ in reversed(self.guesses):
            if isinstance(line.move, Turn):
                game = game.replacing(line.span, line.move)
            elif word:
                with suppress(WordleError):
                    game = refining.with_word(game, line, word, self.dictionary, self.answer)
        if len(game.moves) > len(game.turns):
            game = game._replace(counted=Count(len(game.moves), len(self.guesses)))
        return self._replace(game=game, asking=Asking.NOTHING)


def _in_place_of(guesses: Sequence[Guess], index: int, words: Sequence[str]) -> list[str]:
    """The guesses' words, with `words` at the index. Those may include some of the others."""
    before = [guess.word for guess in guesses[:index]]
    after = [guess.word for guess in guesses[index + 1 :] if guess.word not in words]
    return [*before, *(word for word in words if word not in before), *after]


def _without_advice(game: Game) -> Game:
    return game.with_moves(
        move._replace(suggested=()) if isinstance(move, Round) else move for move in game.moves
    )


def _has_an_exact_rival(account: Account, line: BoardLine, dictionary: Dictionary) -> bool:
    """Whether the likeliest word has a letter that was not typed, and an everyday one has none."""
    typed = account.game.before(line.span.stop).board.letters
    exact = (w for w in line.chances if typed.issuperset(w) and w not in line.contradicted)
    return not typed.issuperset(line.likeliest) and any(map(dictionary.is_everyday, exact))


def _guess(
    account: Account, line: BoardLine, unadvised: BoardLine | None, dictionary: Dictionary
) -> Guess:
    word, without_advice = line.likeliest, unadvised.chances if unadvised else {}
    chance = min(line.chances.get(word, 0), without_advice.get(word, 0))
    is_nearly_sure = chance >= _NEARLY_SURE and word not in line.contradicted
    has_two_readings = account.may_be_catching_up(line) or _has_an_exact_rival(
        account, line, dictionary
    )
    if line.known_word or (is_nearly_sure and not has_two_readings):
        return Guess(line, word)
    chances = {w: max(own, without_advice.get(w, 0)) for w, own in line.chances.items()}
    offers = [
        w for w, own in chances.items() if own >= _WORTH_OFFERING and w not in line.contradicted
    ]
    return Guess(line, "", tuple(offers[:_MOST_OFFERED]))
