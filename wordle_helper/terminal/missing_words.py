"""Ask for the missing words of games that the journal holds only as grids or scores."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from enum import Enum, auto

from ..app.missing_words import GameMissingWords, WordOffers, WordStore
from ..app.setup import Setup
from ..errors import WordleError
from ..rules.colours import Word
from ..rules.days import date_of
from ..rules.finished import UNKNOWN
from ..wording import counted, listed
from .console import Console, Question, yes_or_no
from .pasting import word_for_row

_HOW = (
    "Type the word that showed each row's colours (g green, y yellow, b grey), or press Tab for "
    "the likely ones. Enter skips a row, - skips the rest of a game, /undo goes back a row, and "
    "/quit stops."
)


class _Step(Enum):
    SKIP_ROW = auto()
    SKIP_GAME = auto()
    UNDO = auto()


_STEPS = {"": _Step.SKIP_ROW, "-": _Step.SKIP_GAME, "/undo": _Step.UNDO}


def fill_in(console: Console, setup: Setup, games: Sequence[GameMissingWords]) -> None:
    """Offer to fill in the games' missing words, and ask for the words if the player agrees.

    The words entered so far are stored even if the player quits or presses Ctrl-C.
    """
    lack = counted(len(games), "game lacks its words", "games lack their words")
    with suppress(EOFError):
        if not console.ask(yes_or_no(f"{lack}. Fill them in now?", default=True)):
            return
        console.say(_HOW)
        offers = WordOffers(setup)
        waiting = [_Filling(console, setup, offers, game) for game in reversed(games)]
        done: list[_Filling] = []
        while waiting:
            filling = waiting[-1]
            try:
                is_done = filling.ask()
            finally:
                filling.store()
            if is_done:
                done.append(waiting.pop())
                continue
            while done:  # Go back to the latest game that has an entry to undo.
                waiting.append(done.pop())
                if waiting[-1].undo():
                    break
    print()


class _Filling:
    """Asks for the missing words of one game, and remembers each step so that it can be undone."""

    def __init__(
        self, console: Console, setup: Setup, offers: WordOffers, game: GameMissingWords
    ) -> None:
        self._console, self._setup, self._offers = console, setup, offers
        self._game, self._store = game, WordStore(setup, game)
        self._skipped: frozenset[int] = frozenset()
        self._earlier: list[tuple[GameMissingWords, frozenset[int]]] = []

    def ask(self) -> bool:
        """Ask for the words. Returns False if the player goes back past this game's first row."""
        stored, answer = self._game.stored, self._game.answer
        when = "A game with no day" if stored.day is None else date_of(stored.day)
        how = f"won in {stored.turns}" if stored.won else "lost"
        known = [row.guess.upper() for row in self._game.rows if row.guess and not row.won]
        so_far = f" It has {listed(known)} so far." if known else ""
        print()
        self._console.say(f"{when}: {f'{answer.upper()}, ' if answer else ''}{how}.{so_far}")
        while question := self._next_question():
            step = self._console.ask(question)
            if step is _Step.UNDO:
                if not self.undo():
                    return False
                continue
            self._earlier.append((self._game, self._skipped))
            if isinstance(step, GameMissingWords):
                self._game = step
            elif step is _Step.SKIP_ROW and self._game.answer and self._game.rows:
                self._skipped |= {self._rows_left()[0]}
            else:
                break
        return True

    def undo(self) -> bool:
        """Undo the last entry for this game. Returns False if there was no entry to undo."""
        if not self._earlier:
            return False
        self._game, self._skipped = self._earlier.pop()
        return True

    def _rows_left(self) -> list[int]:
        return [index for index in self._game.next_rows if index not in self._skipped]

    def _next_question(self) -> Question[GameMissingWords | _Step] | None:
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
        label = "Your winning word (Enter to skip)" if game.rows[index].won else label
        return self._question(label, self._with_words, offers)

    def _question(
        self,
        label: str,
        take: Callable[[list[Word]], GameMissingWords],
        offers: Sequence[Word] = (),
    ) -> Question[GameMissingWords | _Step]:
        def parse(text: str) -> GameMissingWords | _Step:
            if text.lower() == "/quit":
                raise EOFError
            return _STEPS.get(text.lower()) or take(list(self._setup.notation.listed_words(text)))

        return Question(label, parse, offers=offers)

    def _with_answer(self, words: list[Word]) -> GameMissingWords:
        if len(words) != 1:
            raise WordleError("type one word: the answer")
        return self._game.with_answer(words[0])

    def _with_words(self, words: list[Word]) -> GameMissingWords:
        """Return the game with the typed words filled in.

        A single word fills the row that was asked about. Several words fill the remaining rows in
        order, or all the rows if there is a word for every row.
        """
        game, rows = self._game, self._rows_left()
        if game.answer and len(words) == len(game.rows):
            for index, (row, word) in enumerate(zip(game.rows, words, strict=True)):
                if row.guess not in ("", word):
                    raise WordleError(f"row {index + 1} is already {row.guess.upper()}")
                game = game.with_word(index, word)
            return game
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
        try:
            self._store.put(self._game)
        except WordleError as error:
            self._console.say(f"Not kept: {error}.")
        if self._earlier:
            self._offers.recall.learn([row.guess or UNKNOWN for row in self._game.rows])
