"""Derives a game's account from its moves, and reweights the answers by what the rounds imply."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from ..rules.board import Board, fitting_all
from ..rules.clues import Clue, LetterClue, Round, Row
from ..rules.colours import Word
from ..rules.game import Game, Turn
from ..words.dictionary import Dictionary
from .account import Account, BoardLine
from .explaining import SEVERAL_GUESSES, Explained
from .styles import ByStyle, style_shown_by

# A file with more rounds than this is unlikely to be a real game, so its rounds are only counted.
_MOST_ROUNDS = 12
_IN_DOUBT = 0.05  # The number of guesses is in doubt if another number has at least this chance.
# A round may merely add what the player forgot to type in the line before it. The first number is
# the chance of that for one particular letter or green, and it applies again for each further
# letter or green. The second number is the most that such a round may add.
_ADDS_WHAT_WAS_FORGOTTEN, _MOST_FORGOTTEN = 0.01, 2
_MOST_LETTERS = 40  # At most this many letters of the alphabet are tried as the forgotten letter.
# An answer counts as unlikely if both its factor from the rounds and its final weight are less than
# this share of those of the likeliest answer.
_DOUBTED = 0.02


class Recognition(NamedTuple):
    """All that is worked out from a game's rounds."""

    account: Account
    dictionary: Dictionary  # The dictionary, with its answers reweighted by the rounds.
    words: list[Word]  # The words that fit the clues, likeliest first.


class _Reading(NamedTuple):
    """A line of the board that is being worked out, with the guesses that may explain the line."""

    line: BoardLine
    explained: Explained | None = None
    weights: Sequence[float] = ()  # The weight of each explanation.
    totals: Mapping[str, float] = {}  # For each answer, the total weight of all the explanations.


@lru_cache(8)  # The questions at the end of a game ask for the same account several times.
def account_of(
    game: Game, dictionary: Dictionary, answer: Word | None = None, counts_letters: bool = True
) -> Account:
    """Return the game's account.

    If `counts_letters` is false, only rows and rounds count as guesses, and letter clues do not.
    """
    if not any(isinstance(m, Round | LetterClue if counts_letters else Round) for m in game.moves):
        return _only_counted(game)
    return recognise(game, dictionary, answer, counts_letters).account


def recognise(
    game: Game, dictionary: Dictionary, answer: Word | None = None, counts_letters: bool = True
) -> Recognition:
    """Infer each guess from all the clues so far, and weigh the possible answers.

    If `answer` is given, it is the only answer that is considered.
    """
    if len(game.moves) - len(game.turns) > _MOST_ROUNDS:
        words = game.board.candidates([answer] if answer else dictionary.answers)
        return Recognition(_only_counted(game), dictionary, words)
    fitting = _fitting_at_each_move(game, dictionary)
    words = game.board.candidates([answer]) if answer else list(fitting[-1])
    weights = {word: dictionary.weights.get(word, 1) for word in words}
    readings = _Reader(game, dictionary, _as_chances(weights), fitting, answer).read(counts_letters)

    factors = dict.fromkeys(words, 1.0)
    for line, _, _, totals in readings:
        if totals and isinstance(line.move, Round):  # Only rounds change the chances.
            best = max(totals.values())
            factors = {word: factor * totals[word] / best for word, factor in factors.items()}
    weights = {word: weights[word] * factor for word, factor in factors.items()}
    chances = _as_chances(weights)
    lines = tuple(_rated(reading, chances, dictionary.length) for reading in readings)
    if min(factors.values(), default=1) < 1:
        doubted = _doubted(factors, weights, dictionary) | _ruled_out_as_drawn(lines, words)
        dictionary = dictionary.reweighted(dictionary.weights | weights, doubted)
        words.sort(key=weights.__getitem__, reverse=True)
    return Recognition(Account(game, lines), dictionary, words)


def _fitting_at_each_move(game: Game, dictionary: Dictionary) -> list[Sequence[str]]:
    """Return the words that fit before each move, and after the last move."""
    spare_copies = LetterClue(grey=frozenset(game.board.revealed))
    clues = [c - spare_copies if isinstance(c, LetterClue) else c for c in game.board.clues]
    return [_fitting(tuple(clues[:count]), dictionary) for count in range(len(clues) + 1)]


@lru_cache(16)  # Each turn of a game starts with the clues of the turn before.
def _fitting(clues: tuple[Clue, ...], dictionary: Dictionary) -> Sequence[str]:
    return clues[-1].candidates(_fitting(clues[:-1], dictionary)) if clues else dictionary.answers


def _only_counted(game: Game) -> Account:
    """Return an account that counts one guess for each row and round, and infers no words."""
    lines = []
    for index, move in enumerate(game.moves):
        guesses = 0 if isinstance(move, LetterClue) else 1
        lines.append(BoardLine(move, range(index, index + 1), guesses, guesses))
    return Account(game, tuple(lines))


def _as_chances(weights: Mapping[Word, float]) -> dict[str, float]:
    total = sum(weights.values())
    return {word: weight / total for word, weight in weights.items()}


class _Reader(NamedTuple):
    """Turns a game's moves into the lines of its account."""

    game: Game
    dictionary: Dictionary
    answers: dict[str, float]  # Each word that fits, with its chance before the rounds are weighed.
    fitting: list[Sequence[str]]  # The words that fitted before each move.
    # The answer, if it is known. With only one answer to check, the reader has time to search for
    # forgotten letters too.
    answer: Word | None

    def read(self, counts_letters: bool) -> list[_Reading]:
        explained = {
            index: self._explain(index, move if isinstance(move, Round) else Round(move))
            for index, move in enumerate(self.game.moves)
            if not isinstance(move, Turn)
            and (isinstance(move, Round) or (counts_letters and self._needs_a_guess(move)))
        }
        fits = {index: one.fit_of_each_style() for index, one in explained.items()}
        readings: list[_Reading] = []
        styles: list[ByStyle] = []
        for index, line in enumerate(_only_counted(self.game).lines):
            styles.append(style_shown_by([fit for i, fit in fits.items() if i != index]))
            if index not in explained:
                readings.append(_Reading(line))
                continue
            reading = _weighed(line._replace(fewest=1, most=1), explained[index], styles[index])
            if readings:
                last = readings.pop()
                readings += self._joined_or_apart(last, reading, styles[last.line.span.start])
            else:
                readings.append(reading)
        return readings

    def _needs_a_guess(self, clue: LetterClue) -> bool:
        """Return whether the clue has a letter or a green that no non-winning row shows."""
        rows = Board(tuple(row for row in self.game.board.rows if not row.won))
        return not rows.accounts_for(Board((clue,)))

    def _explain(self, index: int, round_: Round) -> Explained:
        before = self.game.before(index)
        context = self.answers, self.fitting[index], self.dictionary
        explained = Explained(before, round_, *context)
        if self.answer and explained.has_room and not round_.word:
            known = explained.typing.after.letters.union(self.answer)
            for letter in sorted(self.dictionary.letters - known)[:_MOST_LETTERS]:
                one_more = round_.with_more(Round(LetterClue(grey=frozenset(letter))))
                explained.add_forgetful(Explained(before, one_more, *context))
        return explained

    def _joined_or_apart(self, last: _Reading, new: _Reading, style: ByStyle) -> list[_Reading]:
        """Return both lines, or one merged line if `new` probably only completes `last`.

        If neither reading is nearly certain, the result leaves the number of guesses in doubt.
        """
        span, old, added = range(last.line.span.start, new.line.span.stop), last.line.move, new.line
        before, after = self.game.before(added.span.start).board, self.game.before(span.stop).board
        greens = after.green - before.green
        news = len(greens) + len(after.letters - before.letters - {letter for _, letter in greens})
        if not isinstance(added.move, Round) or added.known_word or not self.answers:
            return [last, new]
        if isinstance(old, Turn) and not news and _may_repeat(old, added.move.letters, after):
            joined = _Reading(last.line._replace(span=span))
        elif isinstance(old, Round) and not old.word and news <= _MOST_FORGOTTEN:
            whole = old._replace(letters=old.letters | added.move.letters)
            line = last.line._replace(move=whole, span=span)
            joined = _weighed(line, self._explain(span.start, whole), style)
        else:
            return [last, new]
        as_one = _ADDS_WHAT_WAS_FORGOTTEN ** max(1, news) * self._weight(joined)
        chance = as_one / (as_one + self._weight(last, new))
        if chance < _IN_DOUBT:
            return [last, new]
        if chance < 0.5:
            return [last, new._replace(line=added._replace(fewest=0))]
        # The very same round again may be the same word played again, however rare that is.
        is_repeated = isinstance(old, Round) and added.move.letters == old.letters
        most = joined.line.most + (chance < 1 - _IN_DOUBT or is_repeated)
        return [joined._replace(line=joined.line._replace(most=most))]

    def _weight(self, *readings: _Reading) -> float:
        """Return the relative likelihood that the player typed exactly these lines."""
        weights = self.answers
        for totals in filter(None, (reading.totals for reading in readings)):
            weights = {word: weight * totals[word] for word, weight in weights.items()}
        return sum(weights.values())


def _may_repeat(row: Turn, typed: LetterClue, board: Board) -> bool:
    """Return whether a round with nothing new could be a repeat of the row before it."""
    return Board((typed,)).letters.issubset(row.guess) or typed.grey >= board.absent


def _weighed(line: BoardLine, explained: Explained, style: ByStyle) -> _Reading:
    return _Reading(line, explained, explained.weights(style), explained.totals(style))


def _rated(reading: _Reading, answers: Mapping[str, float], length: int) -> BoardLine:
    """Return the line with the chance of each word, and with bounds on its number of guesses."""
    line, explained, weights, totals = reading
    if explained is None:
        return line
    rows, words, contradicted = dict[Row, float](), dict[str, float](), set[str]()
    for (row, _, _, group), weight in zip(explained.found, weights, strict=True):
        chance = weight * sum(answers[word] / totals[word] for word in group)
        rows[row] = rows.get(row, 0) + chance
        words[row.guess] = words.get(row.guess, 0) + chance
    rows = dict(sorted(rows.items(), key=lambda entry: -entry[1]))
    words = dict(sorted(words.items(), key=lambda entry: -entry[1]))
    if line.known_word:
        return line._replace(chances=dict.fromkeys(words, 1.0), rows=rows)
    for word in words:
        if explained.typing.is_contradicted_by(next(row for row in rows if row.guess == word)):
            contradicted.add(word)
    line = line._replace(chances=words, rows=rows, contradicted=frozenset(contradicted))
    several = SEVERAL_GUESSES * sum(chance / totals[word] for word, chance in answers.items())
    new = len(explained.new_letters)
    if several < _IN_DOUBT * sum(words.values()) or (not answers and new <= length):
        return line
    # `most` is the most guesses that the line can stand for. Nearly every guess adds at least one
    # new letter, and the game's first guess uses up `length - 1` of them, even if it repeats one.
    most = new if line.span.start else new - length + 2
    fewest = max(line.fewest, ceil(new / length)) if line.fewest else 0
    return line._replace(fewest=fewest, most=max(most, fewest + 1, line.most))


def _ruled_out_as_drawn(lines: Sequence[BoardLine], words: Sequence[Word]) -> frozenset[str]:
    """Return the words that fit the typed letters, but not the rows shown for the rounds."""
    rows = (line.drawn for line in lines)
    return frozenset(words).difference(fitting_all(filter(None, rows), words))


def _doubted(
    factors: dict[str, float], weights: dict[Word, float], dictionary: Dictionary
) -> frozenset[str]:
    """Return the answers that no likely guess explains, and that are now far from the likeliest."""
    plausible = [word for word in weights if not dictionary.is_unlikely(word)]
    if not plausible:
        return frozenset()
    top = max(plausible, key=weights.__getitem__)
    return frozenset(
        word
        for word, factor in factors.items()
        if factor < _DOUBTED * factors[top] and weights[word] < _DOUBTED * weights[top]
    )
