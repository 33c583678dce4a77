"""A finished game's turns, rated for skill and luck. docs/playing.md defines both."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from ..errors import WordleError
from ..rules.clues import Row
from ..rules.colours import score
from ..rules.game import Game
from ..rules.hard import hard_mode_fault
from ..words.dictionary import Dictionary
from . import Settings, Suggestion, parallel
from .adviser import Adviser

_WORTH_PROCESSES = 1000  # Possible answers.


@dataclass(frozen=True)
class Turn:
    guess: str
    colours: str
    left_before: int
    left_after: int
    expected_guesses: float | None
    best: str
    best_expected_guesses: float | None
    skill: int
    luck: int


@dataclass(frozen=True)
class Review:
    answer: str | None
    won: bool
    turns: tuple[Turn, ...]
    notices: tuple[str, ...]


def review(
    game: Game, dictionary: Dictionary, answer: str | None = None, exact: bool = False
) -> Review:
    """The game up to its winning row. `answer` is checked against the rows, where it is known."""
    upper = dictionary.alphabet.upper
    if not game.board.rows:
        raise WordleError("a review needs whole rows, such as 'crane bbyby'")
    notices = []
    answer = answer or game.board.answer
    if answer:
        _check_answer(game, answer, dictionary)
        if answer not in dictionary.weights:
            notices.append(f"{upper(answer)} is not among the possible answers; it was added")
            dictionary = dictionary.including(answer)
    if not game.board.candidates(dictionary.answers):
        raise WordleError("no word fits these clues: mend them before the review")

    adviser = Adviser(dictionary, Settings(exact=exact))
    moves = []
    for index, row in enumerate(game.board.clues):
        before = game.with_moves(game.moves[:index])
        if isinstance(row, Row) and not before.won:
            # A grey letter that a later clue shows to be a spare copy must not lose the answer.
            moves.append(
                (before, before.board.candidates(dictionary.answers, later=game.board), row)
            )
    compared = parallel.each(
        lambda move: adviser.compare(move[0], move[1], move[2].guess),
        moves,
        worthwhile=len(dictionary.answers) >= _WORTH_PROCESSES,
    )
    turns: list[Turn] = []
    for (before, words, row), advice in zip(moves, compared, strict=True):
        best, mine = advice.suggestions
        notices += advice.notices
        if fault := hard_mode_fault(before, row.guess, dictionary.alphabet):
            notices.append(f"row {len(turns) + 1} was not legal: {fault}")
        elif row.guess in dictionary.accepted and is_as_good(mine, best):
            best = mine
        turns.append(
            Turn(
                guess=row.guess,
                colours=row.colours,
                left_before=len(words),
                left_after=len(row.candidates(words)),
                expected_guesses=mine.expected_guesses,
                best=best.word,
                best_expected_guesses=best.expected_guesses,
                skill=skill(mine, best),
                luck=luck(row, words, dictionary.weights),
            )
        )
    won = game.won and len(turns) <= game.rules.max_guesses
    return Review(answer, won, tuple(turns), tuple(dict.fromkeys(notices)))


def _check_answer(game: Game, answer: str, dictionary: Dictionary) -> None:
    upper = dictionary.alphabet.upper
    for number, row in enumerate(game.board.rows, 1):
        if (right := score(row.guess, answer)) != row.colours:
            raise WordleError(
                f"row {number} does not fit the answer {upper(answer)}: "
                f"{upper(row.guess)} would be {right}, not {row.colours}"
            )
    if not game.board.candidates([answer]):
        raise WordleError(f"the letter clues rule out the answer {upper(answer)}")


def is_as_good(mine: Suggestion, best: Suggestion) -> bool:
    if mine.expected_guesses is None or best.expected_guesses is None:
        return mine.bits >= best.bits
    return (mine.loss_chance, mine.expected_guesses) <= (best.loss_chance, best.expected_guesses)


def skill(mine: Suggestion, best: Suggestion) -> int:
    """99 for the best guess, falling to 0 for one that wastes a whole turn or throws the game."""
    if is_as_good(mine, best):
        return 99
    if mine.expected_guesses is None or best.expected_guesses is None:
        share = mine.bits / best.bits
    else:
        wasted = max(0, mine.expected_guesses - best.expected_guesses)
        risked = max(0, (mine.loss_chance or 0) - (best.loss_chance or 0))
        share = max(0, 1 - wasted) * (1 - risked)
    return min(98, round(99 * share))


def luck(row: Row, words: Sequence[str], weights: dict[str, float]) -> int:
    """The chance, out of 99, of colours that leave more words than these did. Ties count half."""
    left: Counter[str] = Counter()
    chance: dict[str, float] = defaultdict(float)
    for word in words:
        colours = score(row.guess, word)
        left[colours] += word != row.guess  # A win leaves nothing to find.
        chance[colours] += weights[word]
    got = left[row.colours]
    worse = sum(chance[c] * (1 if left[c] > got else 0.5) for c in chance if left[c] >= got)
    return round(99 * worse / sum(chance.values()))
