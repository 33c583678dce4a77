"""Recover the words behind a player's own grids, and add the words to the journal's games.

An *offer* is a likely word for a row, and is never stored. The journal gets only the words that the
player picks, and the winning row's word, which is the answer.
"""

from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from ..errors import StoreError, WordleError
from ..home import journal, played
from ..reading.record import Record
from ..rules.clues import Row
from ..rules.colours import Word, is_win, score
from ..rules.days import Day, today
from ..rules.finished import UNKNOWN, JournalGame
from ..rules.game import USUAL_GUESSES, Game, Rules
from ..rules.result import Result
from ..wording import counted
from .setup import Setup

if TYPE_CHECKING:
    from ..coach.recall import Recall


class WordOffers:
    """Suggests the likeliest words for the rows of the player's grids."""

    def __init__(self, setup: Setup, named_answer: Word | None = None) -> None:
        self._setup, self._named_answer = setup, named_answer
        self.answers = setup.lexicon.answers_by_day()

    @cached_property
    def recall(self) -> "Recall":
        from ..coach.recall import Recall  # Imported late: needs NumPy.

        games: list[JournalGame] = []
        with suppress(StoreError):  # The error was reported when the words were loaded.
            games = journal.games(self._setup.home)
        return Recall(self._setup.lexicon.fair(), games, self.answers)

    def for_row(self, record: Record, index: int) -> list[Word]:
        """Return the likeliest words for row `index` of a pasted grid.

        The list is empty if the answer is not known. It is also empty if the game is still being
        played, because the words would give the answer away.
        """
        rows = [turn.row() for turn in record.turns if len(turn.colours) == 1 and turn.colours[0]]
        is_over = record.shown.won or len(rows) >= record.rules.get("max_guesses", USUAL_GUESSES)
        if not (self._setup.lexicon.is_wordles and is_over and len(rows) == len(record.turns)):
            return []
        day = self._setup.options.day if record.day is None else record.day
        winning_word = rows[-1].guess if record.shown.won else ""
        stored = None if day is None else self.answers.get(day)
        answer = self._named_answer or record.answer or winning_word or stored
        return self.recall.likeliest(rows, index, answer) if answer and _fits(rows, answer) else []


def _fits(rows: Sequence[Row], answer: Word) -> bool:
    return all(score(row.guess, answer) == row.colours for row in rows if row.guess)


class GameMissingWords(NamedTuple):
    """A journal game that lacks some guesses, with the words that have been filled in so far."""

    key: int
    stored: JournalGame
    rows: tuple[Row, ...]  # Empty unless the whole grid is stored. An unknown guess is "".
    answer: Word | None

    @property
    def next_rows(self) -> list[int]:
        """The indexes of the rows that lack a word, in the order in which to ask for them.

        The winning row comes first, because its word is the answer, which the other rows need.
        """
        indexes = [index for index, row in enumerate(self.rows) if not row.guess]
        return sorted(indexes, key=lambda index: not self.rows[index].won)

    @property
    def is_whole(self) -> bool:
        return bool(self.rows) and not self.next_rows

    def with_answer(self, answer: Word) -> "GameMissingWords":
        if not _fits(self.rows, answer):
            raise WordleError(f"{answer.upper()} does not fit the words that this game already has")
        rows = tuple(Row(answer, row.colours) if row.won else row for row in self.rows)
        return self._replace(rows=rows, answer=answer)

    def with_word(self, index: int, word: Word) -> "GameMissingWords":
        """Return the game with `word` in row `index`. The word must produce that row's colours."""
        colours = self.rows[index].colours
        if is_win(colours):
            return self.with_answer(word)
        assert self.answer
        if (shown := score(word, self.answer)) != colours:
            answer = self.answer.upper()
            raise WordleError(
                f"for {answer}, {word.upper()} would have shown {shown}, not {colours}"
            )
        return self._replace(rows=(*self.rows[:index], Row(word, colours), *self.rows[index + 1 :]))

    def with_all_words(self, words: Sequence[Word]) -> "GameMissingWords":
        """Return the game with all its guesses filled in, for a game that has no stored grid.

        If the game was won and its answer is known, `words` may omit the winning word.
        """
        stored = self.stored
        if stored.won and self.answer and self.answer not in words:
            words = [*words, self.answer]
        answer = self.answer or words[-1]
        if len(words) != stored.turns:
            took = counted(stored.turns, "guess")
            raise WordleError(f"this game took {took}, so it cannot have {len(words)} words")
        if answer in words[: stored.turns - stored.won]:
            raise WordleError(f"{answer.upper()} is the answer, so it would have ended the game")
        rows = tuple(Row(word, score(word, answer)) for word in words)
        filled = self._replace(rows=rows, answer=answer)
        letters = Game().add(*played.record_of(stored).letter_clues).board
        has_the_letters = Game().add(*rows).board.accounts_for(letters)
        if not (played.is_same(stored, filled.as_journal_game) and has_the_letters):
            raise WordleError("those words do not agree with the clues that the journal has")
        return filled

    @property
    def as_journal_game(self) -> JournalGame:
        """A journal game of the rows as filled in so far, not yet merged with the stored one."""
        stored = self.stored
        rules = Rules(stored.hard, stored.max_guesses, ultra_hard=stored.ultra_hard)
        game, result = Game(rules).add(*self.rows), Result.of_stored(stored)
        told = played.journal_game(game, result, stored.day, self.answer, stored.archive)
        return told._replace(letters=stored.letters)


def games_without_words(setup: Setup, last: int | None) -> list[GameMissingWords]:
    """Return the games that lack words, among the journal's `last` games.

    Without `last`, the games of the day in the setup's options are considered instead.
    """
    if not setup.lexicon.is_wordles:
        return []
    games, answers = list(journal.by_key(setup.home).items()), setup.lexicon.answers_by_day()
    games = games[-last:] if last else [pair for pair in games if pair[1].day == setup.options.day]
    return [
        _with_what_is_known(key, game, answers)
        for key, game in games
        if not game.is_whole and (setup.preferences.spoilers or (game.day or 0) < today())
    ]


def _with_what_is_known(key: int, game: JournalGame, answers: dict[Day, Word]) -> GameMissingWords:
    rows = tuple(
        map(Row, (w.replace(UNKNOWN, "") for w in game.guesses.split()), game.colours.split())
    )
    unworded = GameMissingWords(key, game, rows if len(rows) == game.turns else (), None)
    answer = game.answer or (None if game.day is None else answers.get(game.day))
    return unworded.with_answer(answer) if answer and _fits(rows, answer) else unworded


class WordStore:
    """Writes one game's words to the journal, and restores the game if the words are undone."""

    def __init__(self, setup: Setup, first: GameMissingWords) -> None:
        self._home, self._first, self._in_the_journal = setup.home, first, first.stored

    def put(self, game: GameMissingWords) -> None:
        # A win in one guess is complete once the answer is known, though no word was picked.
        has_words = game != self._first or game.is_whole
        wanted = played.merged(game.stored, game.as_journal_game) if has_words else game.stored
        if wanted != self._in_the_journal:
            journal.replace(self._home, game.key, self._in_the_journal, wanted)
            self._in_the_journal = wanted
