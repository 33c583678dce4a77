"""The questions that fill in the words of games that the journal has only as grids or scores."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from enum import Enum, auto

from ..app.catching_up import Unworded, WordOffers, store_words
from ..app.setup import Setup
from ..errors import WordleError
from ..rules.colours import Word
from ..rules.days import date_of
from ..rules.finished import UNKNOWN
from ..wording import counted
from .console import Console, Question, yes_or_no
from .pasting import word_for_row

_HOW = (
    "Type each row's word, or press Tab for the likely ones. Enter skips a row, - skips the rest "
    "of a game, /undo goes back a row, and /quit stops."
)


class _Step(Enum):
    SKIP_ROW = auto()
    SKIP_GAME = auto()
    UNDO = auto()


_STEPS = {"": _Step.SKIP_ROW, "-": _Step.SKIP_GAME, "/undo": _Step.UNDO}


def fill_in(console: Console, setup: Setup, games: Sequence[Unworded]) -> None:
    """Offer to take the games' words. What has been picked is stored, however the player leaves."""
    lack = counted(len(games), "game lacks its words", "games lack their words")
    with suppress(EOFError):
        if not console.ask(yes_or_no(f"{lack}. Fill them in now?", default=True)):
            return
        console.say(_HOW)
        offers = WordOffers(setup)
        for game in games:
            filling = _Filling(console, setup, offers, game)
            try:
                filling.ask()
            finally:
                filling.store()
    print()


class _Filling:
    """The questions on one game."""

    def __init__(self, console: Console, setup: Setup, offers: WordOffers, game: Unworded) -> None:
        self._console, self._setup, self._offers = console, setup, offers
        self._first = self._game = game
        self._skipped: frozenset[int] = frozenset()

    def ask(self) -> None:
        stored, answer = self._game.stored, self._game.answer
        when = "A game with no day" if stored.day is None else date_of(stored.day)
        how = f"won in {stored.turns}" if stored.won else "lost"
        print()
        self._console.say(f"{when}: {f'{answer.upper()}, ' if answer else ''}{how}.")
        earlier: list[tuple[Unworded, frozenset[int]]] = []
        while question := self._next_question():
            step = self._console.ask(question)
            if step is _Step.UNDO:
                self._game, self._skipped = (
                    earlier.pop() if earlier else (self._game, self._skipped)
                )
                continue
            earlier.append((self._game, self._skipped))
            if isinstance(step, Unworded):
                self._game = step
            elif step is _Step.SKIP_ROW and self._game.answer and self._game.rows:
                self._skipped |= {self._rows_left()[0]}
            else:
                return

    def _rows_left(self) -> list[int]:
        return [index for index in self._game.next_rows if index not in self._skipped]

    def _next_question(self) -> Question[Unworded | _Step] | None:
        game, rows = self._game, self._rows_left()
        if not (game.answer or game.stored.won):
            return self._question("What was the answer? (Enter to skip)", self._with_answer)
        if not game.rows:
            return self._question("Your words (Enter to skip)", game.with_all_words)
        if not rows:
            return None
        index = rows[0]
        offers = self._offers.recall.likeliest(game.rows, index, game.answer) if game.answer else []
        label = word_for_row(index + 1, game.rows[index].colours, offers)
        return self._question(label, self._with_words, offers)

    def _question(
        self, label: str, take: Callable[[list[Word]], Unworded], offers: Sequence[Word] = ()
    ) -> Question[Unworded | _Step]:
        def parse(text: str) -> Unworded | _Step:
            if text.lower() == "/quit":
                raise EOFError
            return _STEPS.get(text.lower()) or take(list(self._setup.notation.listed_words(text)))

        return Question(label, parse, offers=offers)

    def _with_answer(self, words: list[Word]) -> Unworded:
        if len(words) != 1:
            raise WordleError("type one word: the answer")
        return self._game.with_answer(words[0])

    def _with_words(self, words: list[Word]) -> Unworded:
        """One word is for the row in question. Several are for all the rows that are left."""
        game, rows = self._game, self._rows_left()
        if words[1:] and not game.answer:
            if len(words) != len(rows):
                raise WordleError(f"type the winning word alone, or all {len(rows)} words")
            game, words, rows = game.with_answer(words[-1]), words[:-1], rows[1:]
        words = words[:-1] if words[1:] and words[-1] == game.answer else words
        if len(words) > len(rows):
            raise WordleError(f"that is too many words for {counted(len(rows), 'row')}")
        for index, word in zip(rows, words, strict=False):
            game = game.with_word(index, word)
        return game

    def store(self) -> None:
        if self._game == self._first:
            return
        try:
            store_words(self._setup, self._game)
        except WordleError as error:
            self._console.say(f"Not kept: {error}.")
        self._offers.recall.learn([row.guess or UNKNOWN for row in self._game.rows])
