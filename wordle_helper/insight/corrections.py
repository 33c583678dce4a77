"""When no word, or no likely word, fits: which clues clash, and the single changes that mend it."""

from collections.abc import Iterator, Sequence
from itertools import permutations

from ..rules.alphabet import Alphabet
from ..rules.board import Board, fitting_all
from ..rules.clues import Clue, LetterClue, Row
from ..rules.colours import COLOUR_NAMES, GREEN, GREY, YELLOW
from ..rules.game import Game
from ..wording import counted, listed
from ..words.dictionary import Dictionary
from . import Correction
from .facts import facts, name, single_clues


def impossible(row: Row, alphabet: Alphabet) -> str | None:
    """Why no word at all could give these colours, or None if some could."""
    for letter in dict.fromkeys(row.guess):
        own = "".join(c for tile, c in zip(row.guess, row.colours, strict=True) if tile == letter)
        shown = alphabet.upper(letter)
        if YELLOW in own.partition(GREY)[2]:
            return f"the first {shown} that is not green would be the yellow one"
        free = len(row.guess) - row.colours.count(GREEN) - len(own.replace(GREEN, ""))
        if own.count(YELLOW) > free:
            return f"the yellow {shown} has no other place to go"
    return None


def diagnose(
    game: Game, index: int, dictionary: Dictionary, words: Sequence[str]
) -> tuple[str, tuple[Correction, ...]]:
    """Why none of `words` fits a board, and the corrections that bring some back, best first."""
    board, alphabet = game.boards[index], dictionary.alphabet
    for row in dict.fromkeys(board.rows):
        if cause := impossible(row, alphabet):
            text = f"The colours of {name(row, board, alphabet)} are impossible: {cause}."
            return text, _corrections(game, index, [row], dictionary, words)
    clash = _clash(single_clues(board), words)
    return _describe(clash, board, alphabet), _corrections(game, index, clash, dictionary, words)


def _clash(clues: list[Clue], words: Sequence[str]) -> list[Clue]:
    """Clues that leave no word between them, and do so only if all are kept."""
    needed: list[Clue] = []
    while left := fitting_all(needed, words):
        for index, clue in enumerate(clues):
            if not (left := clue.candidates(left)):
                needed.insert(0, clue)
                clues = clues[:index]
                break
    return needed


def _describe(clash: list[Clue], board: Board, alphabet: Alphabet) -> str:
    names = {clue: name(clue, board, alphabet) for clue in clash}
    for one, other in permutations(clash, 2):
        for fact, rival in ((a, b) for a in facts(one) for b in facts(other)):
            if fact.contradicts(rival):
                return (
                    f"Two clues clash: {names[one]} says that {fact.text(alphabet)}, "
                    f"but {names[other]} says that {rival.text(alphabet)}."
                )
    if len(clash) == 1:
        return f"No word in the list fits {names[clash[0]]}."
    return f"These clues clash, as no word fits them all: {listed(dict.fromkeys(names.values()))}."


def _corrections(
    game: Game, index: int, clash: list[Clue], dictionary: Dictionary, wanted: Sequence[str]
) -> tuple[Correction, ...]:
    """Changes to one clue of the clash, ranked by the likelihood that they restore."""
    clues, targets = single_clues(game.boards[index]), set(wanted)
    ranked: list[tuple[bool, float, Correction]] = []
    for clue in clash:
        # Loose greys are left to the mended game, since a mend may show one to be a spare copy.
        others = (c for c in clues if c != clue and (isinstance(c, Row) or not c.grey))
        pool = fitting_all(others, dictionary.answers)
        if targets.isdisjoint(pool):
            continue
        if isinstance(clue, Row):
            number = game.boards[index].rows.index(clue) + 1
            changes = [
                (
                    f"Row {number}: {text}",
                    game.with_row_changed(index, clue, row),
                    row == _yellows_first(clue),
                )
                for text, row in _row_changes(clue, dictionary)
                if row.candidates(pool)
            ]
        else:
            number = None
            changes = [(text, new, False) for text, new in _letter_changes(clue, game, dictionary)]
        for text, mended, obvious in changes:
            words = mended.boards[index].candidates(pool)
            if not targets.isdisjoint(words):
                mend = Correction(
                    f"{text} ({counted(len(words), 'word')})", mended, number, len(words)
                )
                ranked.append((obvious, sum(map(dictionary.weights.__getitem__, words)), mend))
    return tuple(mend for *_, mend in sorted(ranked, key=lambda entry: entry[:2], reverse=True))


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


def _row_changes(row: Row, dictionary: Dictionary) -> Iterator[tuple[str, Row]]:
    """One tile in another colour, the yellows put in order, or a typo in an unlisted guess."""
    upper = dictionary.alphabet.upper
    if (ordered := _yellows_first(row)) != row:
        yield f"{upper(row.guess)} {ordered.colours}, with the yellow first", ordered
    for place, old in enumerate(row.colours):
        for new in (colour for colour in COLOUR_NAMES if colour != old):
            colours = row.colours[:place] + new + row.colours[place + 1 :]
            tile = f"{upper(row.guess[place])} {COLOUR_NAMES[new]}"
            yield f"{upper(row.guess)} {colours}, with {tile}", Row(row.guess, colours)
    if row.guess not in dictionary.accepted:
        guess = row.guess
        swaps = {
            guess[:i] + guess[i + 1] + guess[i] + guess[i + 2 :] for i in range(len(guess) - 1)
        }
        for word in dictionary.guesses:
            if word in swaps or sum(map(str.__ne__, word, guess)) == 1:
                yield f"{upper(word)} {row.colours}, for {upper(guess)}", Row(word, row.colours)


def _letter_changes(
    part: LetterClue, game: Game, dictionary: Dictionary
) -> Iterator[tuple[str, Game]]:
    """The letter left out, or a green moved by one place."""
    called = name(part, game.board, dictionary.alphabet)
    without = game.with_moves(c - part if isinstance(c, LetterClue) else c for c in game.moves)
    for place, _ in part.not_at:
        called = f"place {place + 1} of {called}"
    yield f"Drop {called}", without
    for place, letter in part.green:
        for moved in (place - 1, place + 1):
            if 0 <= moved < dictionary.length:
                green = LetterClue(green=frozenset([(moved, letter)]))
                yield f"Move {called} to place {moved + 1}", without.add(green)
