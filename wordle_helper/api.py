"""The library's functions. `wordle_helper` exports them, and docs/library.md describes them."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache

from . import advice
from .advice import STRATEGIES, Settings, Suggestion
from .errors import WordleError, error_location
from .insight.report import BoardReport, Candidate
from .rules import colours
from .rules.alphabet import Alphabet
from .rules.board import Board
from .rules.clues import LetterClue, Row
from .rules.game import USUAL_GUESSES, Game, Rules
from .wording import quoted
from .words.dictionary import Dictionary
from .words.loading import load_dictionary

Letters = Iterable[str] | None
_default_dictionary = cache(load_dictionary)


def score(guess: str, answer: str) -> str:
    """The colours that the game gives `guess` against `answer`, as `g`, `y` and `b`."""
    guess, answer = Alphabet().tiles(guess), Alphabet().tiles(answer)
    if not guess or len(guess) != len(answer):
        raise WordleError(f"need two words of one length, not {quoted(guess)} and {quoted(answer)}")
    return colours.score(guess, answer)


def get_potential_words(
    grey_letters: Letters, yellow_letters: Letters, green_letters: Iterable[str | None] | None
) -> list[str]:
    """The dictionary's words that pass the three filters, likeliest first.

    A letter that is grey and also yellow or green is in the word: the grey marked a spare copy.
    """
    dictionary = _default_dictionary()
    clue = LetterClue()
    for label, letters in (
        ("grey", grey_letters),
        ("yellow", yellow_letters),
        ("green", green_letters),
    ):
        with error_location(f"{label}_letters"):
            if not isinstance(letters, str):
                blank = "_" if label == "green" else ""
                letters = " ".join(letter or blank for letter in letters or ())
            clue |= dictionary.notation.letter_clue(label, letters)
    return Board((clue,)).candidates(dictionary.answers)


def find_candidates(
    rows: Iterable[tuple[str, str]], *, dictionary: Dictionary | None = None
) -> list[Candidate]:
    """The words that would have given these (guess, colours) rows, likeliest first."""
    dictionary = dictionary or _default_dictionary()
    board = Board(_rows(rows, dictionary))
    return BoardReport(board, dictionary, board.candidates(dictionary.answers)).candidates()


def suggest(
    rows: Iterable[tuple[str, str]],
    *,
    dictionary: Dictionary | None = None,
    hard: bool = False,
    max_guesses: int = USUAL_GUESSES,
    strategy: str = STRATEGIES[0],
    top: int = 5,
    exact: bool = False,
) -> list[Suggestion]:
    """The best guesses after these (guess, colours) rows, best first."""
    if strategy not in STRATEGIES:
        raise WordleError(f"{quoted(strategy)} is not one of {', '.join(STRATEGIES)}", "strategy")
    if top < 0 or max_guesses < 1:
        raise WordleError("top starts at 0, and max_guesses at 1")
    advice.require()
    from .advice.adviser import Adviser

    dictionary = dictionary or _default_dictionary()
    game = Game(Rules(hard, max_guesses)).add(*_rows(rows, dictionary))
    adviser = Adviser(dictionary, Settings(strategy, top, exact))
    picks = adviser.advise(game, game.board.candidates(dictionary.answers)).suggestions
    return [replace(pick, word=dictionary.alphabet.spell(pick.word)) for pick in picks]


def _rows(rows: Iterable[tuple[str, str]], dictionary: Dictionary) -> tuple[Row, ...]:
    notation = dictionary.notation
    read = []
    for number, row in enumerate(rows, 1):
        with error_location(f"row {number}"):
            if isinstance(row, str) or len(row) != 2:
                raise WordleError("a row is a pair, such as ('crane', 'bbyby')")
            read.append(Row(notation.word(row[0]), notation.colours(row[1])))
    return tuple(read)
