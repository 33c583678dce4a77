"""Decide what is known to have happened in a game. This is the first step towards the journal.

From what was `Told`, a `Settler` gives either the `SettledGame` or the next `Question`. A terminal
asks that question. A script skips it, and gets an error if the game cannot do without the reply.
A likely word or count is never accepted unconfirmed. Each fact comes only from these sources:

- That the last word won: from five greens, a share, or an answer that the player names. Also from
  the stored answer, if the player names the day, or from a list of words that stops before the
  guesses run out, since nobody stops early without a win.
- The number of guesses: from rows, a share, named words, or the player's own reply.
- The day: from the player, a heading, playing at the prompts, or an answer that was a recent day's.
"""

from enum import Enum, auto
from typing import NamedTuple

from ..candidates.why import why
from ..errors import Option, WordleError, error_location, option_named
from ..reading.marks import fields
from ..reading.record import StatedResult
from ..rounds.recognising import account_of
from ..rules.clues import LetterClue
from ..rules.colours import Word, is_win
from ..rules.days import Day, date_of, today
from ..rules.game import Game, Turn
from ..rules.result import Result, Verdict
from ..wording import counted, listed
from ..words.dictionary import Dictionary
from ..words.lexicon import Lexicon
from .state import State
from .told import Told
from .word_questions import Asking, WordQuestions

# In days. An answer this recent is assumed not to have been repeated, so it dates the game.
_RECENT = 60


class SettledGame(NamedTuple):
    """A game with only what is known of it."""

    name: str  # The game's source, for use in messages.
    state: State  # Its `given_day` is the game's day, if that is known.
    answers: tuple[Word | None, ...]  # Each board's answer, or None where it is unknown.
    result: Result | None  # None if the game was won, but in an unknown number of guesses.
    notices: tuple[str, ...] = ()
    is_stated: bool = False  # Whether a share or an export gave the result and the rules.

    @property
    def game(self) -> Game:
        return self.state.game

    @property
    def day(self) -> Day | None:
        return self.state.given_day

    @property
    def has_every_row(self) -> bool:
        rows = self.game.turns
        return bool(self.result and len(rows) == self.result.guesses and all(r.guess for r in rows))


class Topic(Enum):
    LAST_WORD = auto()  # Whether the last of the words won, when no guess was left after it.
    ANSWER = auto()  # The answer of each board that was not solved.
    WORDS = auto()  # The guesses that came only as letters, or their number.


class Question(NamedTuple):
    topic: Topic
    told: Told
    dictionary: Dictionary

    @property
    def may_be_skipped(self) -> bool:
        """False for guesses given without colours, since the colours depend on the reply."""
        return not self.told.words

    def with_reply(self, text: str) -> Told:
        """Return `told` updated with the player's reply. Empty text means a bare Enter."""
        told, said = self.told, text.strip().lower()
        if told.word_questions and self.topic is Topic.WORDS:
            return told._replace(word_questions=told.word_questions.with_reply(text))
        if self.topic is Topic.LAST_WORD and said in ("y", "yes", "n", "no"):
            return told._replace(last_word_won=said.startswith("y"))
        if self.topic is Topic.LAST_WORD and not self.dictionary.notation.is_word(said):
            raise WordleError("answer y or n, or type the answer")
        if not (said or self.may_be_skipped):
            raise WordleError("the colours of your words follow from the answer, so it is needed")
        return told._replace(answers=self._answers_in(text)) if said else self.skipped()

    def skipped(self) -> Told:
        """Return `told` with this question skipped.

        If the reply is essential, raises an error that names the option for supplying the answer.
        """
        told = self.told
        if not self.may_be_skipped:
            last = self.dictionary.alphabet.upper(told.words[-1])
            cause = f"{last} was the last guess that the game allows, so it may have won or lost"
            raise WordleError(f"{cause}: name the answer with {option_named('answer')}", told.name)
        if told.word_questions and self.topic is Topic.WORDS:
            return told._replace(word_questions=told.word_questions.skipped())
        return told._replace(skipped_the_answer=True)

    def _answers_in(self, text: str) -> tuple[Word, ...]:
        if not self.told.words:
            return fitting_answers(self.told.state.game, text, self.dictionary)
        answer, *more = self.dictionary.notation.listed_words(text)
        if more:
            raise WordleError("type one word: the answer")
        _played(self.told.state.game, self.told.words, (answer,), self.dictionary)
        return (answer,)


def fitting_answers(game: Game, text: str, dictionary: Dictionary) -> tuple[Word, ...]:
    """Parse the answers named for a game's unsolved boards. Each answer must fit its board."""
    named = tuple(map(dictionary.notation.word, fields(text)))
    answers = game.answers(named)
    if answers is None:
        raise WordleError(
            f"name the answers of the {counted(len(game.unsolved), 'unsolved board')}"
        )
    for board, answer in zip(game.boards, answers, strict=True):
        if answer and not board.candidates([answer]):
            raise WordleError(" ".join(why(game, dictionary, answer)))
    return named


class Settler:
    """Settles games that were played with one lexicon's words.

    With `dates_by_answer`, an undated game is dated by the recent day that had its answer. Turn
    this off when settling many games at once, because nobody checks each date, and an old game may
    share a recent day's answer by chance.
    """

    def __init__(self, lexicon: Lexicon, dates_by_answer: bool = True) -> None:
        self._lexicon, self._dates_by_answer = lexicon, dates_by_answer
        self._stored = lexicon.answers_by_day()

    def settle(self, told: Told) -> SettledGame | Question:
        with error_location(told.name):
            if told.words:
                answers = self._answers_of_words(told)
                if not answers:
                    topic = Topic.LAST_WORD if told.last_word_won is None else Topic.ANSWER
                    return Question(topic, told, self._dictionary(told))
                told = self._with_colours(told, answers)
            return self._settle_rows_and_letters(told)

    def without_asking(self, told: Told) -> SettledGame:
        """Settle the game by skipping every question. Raises if a reply is essential."""
        while isinstance(step := self.settle(told), Question):
            told = step.skipped()
        return step

    def _dictionary(self, told: Told) -> Dictionary:
        return told.dictionary or self._lexicon.on(told.state.day)

    def _stored_answer(self, told: Told) -> Word | None:
        """The answer of the game's day, if the player gave that day."""
        day = told.state.given_day
        return (
            self._stored.get(day) if day is not None and told.state.game.rules.boards == 1 else None
        )

    def _answers_of_words(self, told: Told) -> tuple[Word, ...]:
        """Return the answers that colour `told.words`, or () if the player must be asked."""
        rules = told.state.game.rules
        if len(told.answers or told.words[-1:]) != rules.boards:
            raise WordleError(f"name one answer for each of the {rules.boards} boards")
        if told.answers:
            return told.answers
        if stored := self._stored_answer(told):
            return (stored,)
        # With fewer words than the limit, the player stopped because the last one won. With more,
        # the last is the answer of a lost game. Exactly at the limit, it may be either.
        is_the_answer = told.last_word_won or len(told.words) != rules.max_guesses
        return told.words[-1:] if is_the_answer else ()

    def _with_colours(self, told: Told, answers: tuple[Word, ...]) -> Told:
        game, notices, upper = told.state.game, list(told.notices), self._lexicon.alphabet.upper
        if not told.answers and answers[0] in told.words[:-1] and self._stored_answer(told):
            stored = f"the answer stored for {date_of(told.state.day)} is {upper(answers[0])}"
            advice = f"if that is wrong, name the true one with {option_named('answer')}"
            raise WordleError(f"{stored}, which would have ended the game: {advice}")
        game = _played(game, told.words, answers, self._lexicon)
        if beyond := told.words[game.rules.max_guesses :]:
            limit, words = counted(game.rules.max_guesses, "guess"), listed(map(upper, beyond))
            notices.append(
                f"the limit is {limit}, so this is a loss, and the review leaves out {words}"
            )
            game = game.before(game.rules.max_guesses)
        if not told.answers and answers != told.words[-1:]:
            day, last = date_of(told.state.day), upper(told.words[-1])
            notices.append(f"the answer on {day} was {upper(answers[0])}, so {last} did not win")
        state = told.state._replace(game=game)
        return told._replace(state=state, words=(), answers=answers, notices=tuple(notices))

    def _settle_rows_and_letters(self, told: Told) -> SettledGame | Question:
        game = told.word_questions.game if told.word_questions else told.state.game
        answers = game.answers(told.answers)
        if answers is None:
            boards = counted(len(game.unsolved) or game.rules.boards, "board")
            raise WordleError(
                f"{len(told.answers)} words are named, for {boards}", Option("answer")
            )
        has_letters = len(game.turns) < len(game.moves) or game.counted is not None
        if has_letters and not told.stated:
            told = told._replace(dictionary=self._dictionary(told))
        result = self._result(told, game, answers[0], has_letters)
        has_ended = result is None or result.is_over
        has_words = any(not isinstance(move, Turn) or move.guess for move in game.moves)
        if has_ended and has_words and None in answers:
            stored = self._stored_answer(told)
            if stored and _without_bare_rows(game).board.candidates([stored]):
                answers = [stored]
            elif not told.skipped_the_answer:
                return Question(Topic.ANSWER, told, self._dictionary(told))
        if has_ended and has_letters and not told.stated:
            if told.word_questions is None:
                questions = WordQuestions.of(game, self._dictionary(told), answers[0])
                return self._settle_rows_and_letters(told._replace(word_questions=questions))
            if told.word_questions.asking is not Asking.NOTHING:
                return Question(Topic.WORDS, told, self._dictionary(told))
        state = told.state._replace(game=game, given_day=self._day(told, answers))
        is_stated = told.stated is not None
        return SettledGame(told.name, state, tuple(answers), result, told.notices, is_stated)

    def _result(
        self, told: Told, game: Game, answer: Word | None, has_letters: bool
    ) -> Result | None:
        limit = game.rules.max_guesses
        if told.stated:
            return _as_stated(told.stated, game)
        if told.state.is_lost and not game.won:
            return Result(Verdict.LOST, max(limit, len(game.turns)), limit)
        if not has_letters:
            return Result.of(game.won, _rows_until_won(game), limit)
        account = account_of(game, self._dictionary(told), answer)
        # A clue file that sets its letters out in rounds is taken to say that each was one guess.
        # During a game at the prompts that is only inferred, so the player must confirm the count.
        are_rounds_marked = told.played_on is None and not any(
            account.may_be_catching_up(line) or (isinstance(line.move, LetterClue) and line.most)
            for line in account.lines
        )
        if account.guesses_made is not None and (account.is_count_known or are_rounds_marked):
            return Result.of(game.won, account.guesses_made, limit)
        if game.won:
            return None
        if len(game.turns) >= limit:
            return Result.of(False, len(game.turns), limit)
        return Result(Verdict.UNFINISHED, account.fewest, limit)

    def _day(self, told: Told, answers: list[Word | None]) -> Day | None:
        day = told.played_on if told.state.given_day is None else told.state.given_day
        if day is not None or not self._dates_by_answer or len(answers) > 1:
            return day
        recent = range(today(), today() - _RECENT, -1)
        return next(
            (d for d in recent if d in self._stored and self._stored[d] == answers[0]), None
        )


def _played(
    game: Game, words: tuple[Word, ...], answers: tuple[Word, ...], lists: Lexicon | Dictionary
) -> Game:
    """Return the game with `words` played, each coloured against the answers."""
    for word in words:
        if game.won:
            shown = lists.alphabet.upper(game.turns[-1].guess)
            raise WordleError(f"{shown} wins the game, so it must be the last word")
        game = game.played(word, answers)
    return game


def _without_bare_rows(game: Game) -> Game:
    return game.with_moves(m for m in game.moves if not isinstance(m, Turn) or m.guess)


def _rows_until_won(game: Game) -> int:
    """Return how many rows the game took, not counting any rows after the win."""
    if not game.won:
        return len(game.turns)
    boards = zip(*(turn.colours for turn in game.turns), strict=True)
    return max(list(map(is_win, colours)).index(True) for colours in boards) + 1


def _as_stated(stated: StatedResult, game: Game) -> Result:
    """Return the result that a share or an export states. Raises if the grid disagrees."""
    rows, limit = len(game.turns), game.rules.max_guesses
    is_a_whole_grid = rows and rows == len(game.moves) and game.rules.boards == 1
    if is_a_whole_grid and stated != (rows, game.won):
        told = f"{'a win' if stated.won else 'a loss'} in {stated.turns}"
        raise WordleError(f"this tells of {told}, but its grid of {rows} rows does not")
    is_won = stated.won and stated.turns <= limit
    return Result(Verdict.WON if is_won else Verdict.LOST, stated.turns, limit)
