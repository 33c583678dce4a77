"""The changes that bring words back, ranked by all the evidence.

A change's *score* is the weight of the words that it leaves, times how easy a slip it would be,
times how well the player's guesses agree with it.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..rules.board import Board, fitting_all
from ..rules.clues import Clue, LetterClue, Round, Row
from ..rules.colours import COLOUR_NAMES, GREEN, GREY, YELLOW, Colours, Word, score
from ..rules.game import Game, Turn
from ..words.dictionary import Dictionary
from . import Mend
from .why import name, single_clues

# How easy each slip is, against one tile in a wrong colour.
_YELLOW_MISPLACED, _WRONG_BOARD, _G_FOR_GREY, _TWO_TILES = 1e6, 5, 1, 0.02
_TYPED_TWICE = 0.01  # A letter that was typed in two rounds is hardly ever the slip.
# Players often guess a word that fits the true colours so far. Such a guess counts for 1 + this
# share of the likely words, over the share that fit. Tuned with `benchmarks/mends.py`.
_PLAYS_A_FITTING_WORD = 0.01
_MOST_ROWS = 12  # With more, a file is no game, and only its clash is mended.
_TWO_TILE_MENDS = 10


class _Change(NamedTuple):
    text: str
    game: Game
    ease: float = 1


def mends(
    game: Game, index: int, clash: list[Clue], dictionary: Dictionary, wanted: Sequence[str]
) -> tuple[Mend, ...]:
    """The changes to a board that bring back some of the `wanted` words, likeliest first."""
    board, targets = game.boards[index], set(wanted)
    short = len(game.turns) <= _MOST_ROWS + game.rules.boards
    plausible = dictionary.plausible
    scored: dict[Game, tuple[float, Mend]] = {}

    def consider(changes: Iterator[_Change], pool: Sequence[str]) -> None:
        for text, mended, ease in changes:
            words = mended.boards[index].candidates(pool)
            if not targets.isdisjoint(words) and mended not in scored:
                weight = dictionary.weight_of(words)
                agreement = _agreement(mended.boards[index], plausible) if short else 1
                mend = Mend(text, mended, _changed_rows(game, mended, index), words)
                scored[mended] = weight * ease * agreement, mend

    for clue in clash:
        # Grey letters are left to the mended game, since a mend may show one to be a spare copy.
        others = (
            c for c in single_clues(board) if c != clue and (isinstance(c, Row) or not c.grey)
        )
        pool = fitting_all(others, dictionary.answers)
        if targets.isdisjoint(pool):
            continue
        if isinstance(clue, Row):
            consider(_row_changes(game, index, clue, pool, dictionary), pool)
            consider(_board_swaps(game, index, clue, pool, dictionary), pool)
        else:
            consider(_letter_changes(clue, game, dictionary), pool)
    if short and board.rows:
        consider(_g_as_grey(game, dictionary), dictionary.answers)
        nothing_likely = all(dictionary.is_unlikely(w) for _, c in scored.values() for w in c.words)
        if nothing_likely and len(wanted) == len(dictionary.answers):
            consider(_two_tiles(game, index, plausible, dictionary), dictionary.answers)
    return tuple(mend for _, mend in sorted(scored.values(), key=lambda e: -e[0]))


def _agreement(board: Board, words: Sequence[Word]) -> float:
    """How much likelier the player's guesses are with these colours than with any."""
    agreement, total = 1.0, len(words)
    for number, row in enumerate(board.rows[1:], 1):
        words = board.rows[number - 1].candidates(words)
        if fitting_all(board.rows[:number], [row.guess]):
            agreement *= 1 + _PLAYS_A_FITTING_WORD * total / (len(words) + 1)
    return agreement


def _changed_rows(game: Game, mended: Game, first: int) -> tuple[tuple[int, int], ...]:
    changed = [
        (board, number)
        for number, (old, new) in enumerate(zip(game.turns, mended.turns, strict=True))
        for board in range(game.rules.boards)
        if old.colours[board] != new.colours[board] or (board == first and old.guess != new.guess)
    ]
    return tuple(sorted(changed, key=lambda pair: pair[0] != first))


def _after_its_place(text: str, game: Game, index: int, row: Row) -> str:
    """A change to a row, after the numbers of the row and its board where those help to find it."""
    if game.boards[index].has_letters_above(row):
        return text
    number = [turn.row(index) for turn in game.turns].index(row) + 1
    place = f"Board {index + 1}, row {number}" if game.rules.boards > 1 else f"Row {number}"
    return f"{place}: {text}"


def _recoloured(row: Row, colours: Colours, dictionary: Dictionary) -> str:
    upper = dictionary.alphabet.upper
    tiles = zip(row.guess, row.colours, colours, strict=True)
    changed = (f"{upper(letter)} {COLOUR_NAMES[new]}" for letter, old, new in tiles if old != new)
    return f"{upper(row.guess)} {colours}, with {' and '.join(changed)}"


def _row_changes(
    game: Game, index: int, row: Row, pool: Sequence[str], dictionary: Dictionary
) -> Iterator[_Change]:
    """One tile in another colour, the yellows put in order, or a typo in an unlisted guess."""
    upper = dictionary.alphabet.upper
    options: list[tuple[str, Row, float]] = []
    if (ordered := _yellows_first(row)) != row:
        text = f"{upper(row.guess)} {ordered.colours}, with the yellow first"
        options.append((text, ordered, _YELLOW_MISPLACED))
    for place, old in enumerate(row.colours):
        for new in (colour for colour in COLOUR_NAMES if colour != old):
            colours = row.colours[:place] + new + row.colours[place + 1 :]
            options.append((_recoloured(row, colours, dictionary), Row(row.guess, colours), 1))
    for word in dictionary.near(row.guess):
        text = f"{upper(word)} {row.colours}, for {upper(row.guess)}"
        options.append((text, Row(word, row.colours), 1))
    for text, changed, ease in options:
        if changed.candidates(pool):
            mended = game.with_row_changed(index, row, changed)
            yield _Change(_after_its_place(text, game, index, row), mended, ease)


def _board_swaps(
    game: Game, index: int, row: Row, pool: Sequence[str], dictionary: Dictionary
) -> Iterator[_Change]:
    """A turn's colours for this board and for another, each typed in the other's place."""
    for number, turn in enumerate(game.turns, 1):
        if turn.row(index) != row:
            continue
        for other, colours in enumerate(turn.colours):
            theirs = Row(turn.guess, colours)
            if colours and theirs != row and theirs.candidates(pool):
                mended = game.with_row_changed(index, row, theirs)
                mended = mended.with_row_changed(other, theirs, row)
                if mended.boards[other].candidates(dictionary.answers):
                    boards = " and ".join(str(board + 1) for board in sorted((index, other)))
                    text = f"Row {number}: swap the colours of boards {boards}"
                    yield _Change(text, mended, _WRONG_BOARD)


def _g_as_grey(game: Game, dictionary: Dictionary) -> Iterator[_Change]:
    """Every g as grey, which a player who never types b may have meant."""
    typed = "".join(colours for turn in game.turns for colours in turn.colours)
    if GREEN in typed and GREY not in typed:
        mended = game.with_moves(
            move._replace(colours=tuple(c.replace(GREEN, GREY) for c in move.colours))
            if isinstance(move, Turn)
            else move
            for move in game.moves
        )
        guess, colours = mended.turns[-1]
        example = " ".join([dictionary.alphabet.upper(guess), *colours])
        yield _Change(f"Did g mean grey? Then type b, as in {example}", mended, _G_FOR_GREY)


def _two_tiles(
    game: Game, index: int, words: Sequence[Word], dictionary: Dictionary
) -> Iterator[_Change]:
    """The colours that the likeliest words would have given, where just two tiles differ."""
    rows = list(dict.fromkeys(game.boards[index].rows))
    weights: dict[tuple[str, ...], float] = defaultdict(float)
    for word in words:
        wrong, colourings = 0, []
        for row in rows:
            colourings.append(score(row.guess, word))
            if (wrong := wrong + sum(map(str.__ne__, row.colours, colourings[-1]))) > 2:
                break
        if wrong == 2:
            weights[tuple(colourings)] += dictionary.weights[word]
    for option in sorted(weights, key=weights.__getitem__, reverse=True)[:_TWO_TILE_MENDS]:
        mended, texts = game, []
        for row, colours in zip(rows, option, strict=True):
            if colours != row.colours:
                mended = mended.with_row_changed(index, row, Row(row.guess, colours))
                change = _recoloured(row, colours, dictionary)
                texts.append(_after_its_place(change, game, index, row))
        yield _Change(". ".join(texts), mended, _TWO_TILES)


def _yellows_first(row: Row) -> Row:
    """The row with each letter's yellows moved before its greys, as the game would show them."""
    tiles = list(zip(row.guess, row.colours, strict=True))
    yellows = [letter for letter, colour in tiles if colour == YELLOW]
    colours = ""
    for letter, colour in tiles:
        if colour != GREEN and letter in yellows:
            yellows.remove(letter)
            colours += YELLOW
        else:
            colours += GREEN if colour == GREEN else GREY
    return Row(row.guess, colours)


def _letter_changes(part: LetterClue, game: Game, dictionary: Dictionary) -> Iterator[_Change]:
    """The letter left out, or a green moved by one place."""
    called = name(part, game.board, dictionary.alphabet)

    def replaced_by(new: LetterClue) -> Game:
        return game.with_letters_changed(lambda c: c if c - part == c else (c - part) | new)

    clues = (move.letters if isinstance(move, Round) else move for move in game.moves)
    times = sum(isinstance(clue, LetterClue) and clue - part != clue for clue in clues)
    ease = _TYPED_TWICE if times > 1 else 1
    for place, _ in part.not_at:
        called = f"place {place + 1} of {called}"
    yield _Change(f"Drop {called}", replaced_by(LetterClue()), ease)
    for place, letter in part.green:
        for moved in (place - 1, place + 1):
            if 0 <= moved < dictionary.length and moved not in dict(game.board.letter_clue.green):
                green = LetterClue(green=frozenset([(moved, letter)]))
                yield _Change(f"Move {called} to place {moved + 1}", replaced_by(green), ease)
