"""The guesses that explain a round, each weighed by how well it goes with what was typed."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import factorial
from typing import NamedTuple

from ..rules.board import Board
from ..rules.clues import Round, Row, ruled_out
from ..rules.colours import GREEN, GREY, YELLOW, score
from ..rules.game import Game
from ..rules.hard import demands_of
from ..words.dictionary import Dictionary

# How often a player picks a word, against the first suggestion. The words that explain a round have
# much the same letters, so each of them is about as good a guess as the others.
_ANOTHER_SUGGESTION, _EVERYDAY, _RARE = 0.1, 0.004, 0.0002
_ALL_OWN_WORDS = 0.05  # The most for all of them, when a round says so little that many explain it.
_FITS_THE_CLUES = 5  # After the first guess, so many times as often if it could be the answer.
# The orders in which players type a round's letters.
_AS_IN_THE_WORD, _BY_THE_ALPHABET, _BY_THE_KEYBOARD, _ANY_ORDER = 0.94, 0.02, 0.02, 0.02
_KEYBOARD = "qwertyuiopasdfghjklzxcvbnm"
# What is left of a guess's weight if the player would have had to make a slip, or to leave out a
# letter that the game showed.
_SLIP, _LEFT_OUT = 0.03, 0.3


# The weight of "no single guess": the player typed the letters of two, or played a word that the
# list lacks. It is nearly that of a rare word whose letters came in no telling order, and at least
# this share of the best guess's.
_NO_GUESS, _NO_GUESS_OF_THE_BEST = 0.6 * _RARE, 0.0005


class Explanation(NamedTuple):
    row: Row
    weight: float
    answers: list[str]  # Those that give the guess these colours.


def explanations(
    game: Game, round_: Round, answers: Sequence[str], dictionary: Dictionary
) -> list[Explanation]:
    """Every row that explains the game's next round for some of the answers, which must fit it."""
    before, after = game.board, game.add(round_).board
    guesses = _guesses_with_the_letters(before, after, dictionary)
    found = []
    for guess, weight in _popularity(guesses, game, round_.suggested, dictionary).items():
        for row, group in _rows(guess, after, answers):
            agreement = _by_its_letters(row, round_, before) * _by_their_order(row, round_, before)
            found.append(Explanation(row, weight * agreement, group))
    return found


def weight_of_none(found: list[Explanation]) -> float:
    """What it weighs that none of these was played."""
    return max(_NO_GUESS, _NO_GUESS_OF_THE_BEST * max(one.weight for one in found))


def _guesses_with_the_letters(before: Board, after: Board, dictionary: Dictionary) -> list[str]:
    """The words that hold all the new letters and greens, and no letter that is yet unknown."""
    known = after.absent.union(after.revealed)
    if not known:
        return []
    greens, any_known = dict(after.green - before.green), f"[{re.escape(''.join(known))}]"
    places = (re.escape(greens[p]) if p in greens else any_known for p in range(dictionary.length))
    new = known - before.absent.union(before.revealed)
    words = re.findall(f"(?m)^{''.join(places)}$", "\n".join(dictionary.guesses))
    return [word for word in words if new.issubset(word)]


def _rows(guess: str, after: Board, answers: Sequence[str]) -> Iterator[tuple[Row, list[str]]]:
    """The guess's colours for those answers that would have shown no other green."""
    green_places = {place for place, _ in after.green}
    for place, letter in enumerate(guess):
        if letter in after.revealed and place not in green_places:
            answers = [answer for answer in answers if answer[place] != letter]
    repeated = [letter for letter in after.revealed if guess.count(letter) > 1]
    groups = defaultdict(list)  # Only the copies of a repeated letter can still vary its colours.
    for answer in answers:
        groups[tuple(map(answer.count, repeated)) if repeated else ()].append(answer)
    for group in groups.values():
        yield Row(guess, score(guess, group[0])), group


def _popularity(
    guesses: list[str], game: Game, suggested: Sequence[str], dictionary: Dictionary
) -> dict[str, float]:
    """How often a player would pick each of the guesses, against the first suggestion."""
    fitting, demands = set(game.board.candidates(guesses) if game.moves else ()), demands_of(game)
    own = {
        guess: (_EVERYDAY if dictionary.is_everyday(guess) else _RARE)
        * (_FITS_THE_CLUES if guess in fitting else 1)
        * (1 if all(demand.is_met_by(guess) for demand in demands) else _SLIP)
        for guess in guesses
        if guess not in suggested
    }
    scale = min(1, _ALL_OWN_WORDS / (sum(own.values()) or 1))
    advised = {
        w: 1 if w == suggested[0] else _ANOTHER_SUGGESTION for w in suggested if w in guesses
    }
    return advised | {guess: weight * scale for guess, weight in own.items()}


def _letters_in(row: Row, colour: str) -> list[str]:
    tiles = zip(row.guess, row.colours, strict=True)
    return list(dict.fromkeys(letter for letter, shown in tiles if shown == colour))


def _by_its_letters(row: Row, round_: Round, before: Board) -> float:
    """How well the letters at each prompt go with the row: 1 if they are as a player types it."""
    typed, weight = round_.letters, 1.0
    greys, yellows = set(_letters_in(row, GREY)), set(_letters_in(row, YELLOW))
    # An old letter is typed again because this guess has it too, or along with all the old ones.
    unplaced = set(before.revealed) - {letter for _, letter in before.green | typed.green}
    types_everything = typed.grey >= before.absent
    if not (types_everything or typed.grey.issubset(row.guess)):
        weight *= _SLIP
    if not typed.yellow.issubset(row.guess):
        weight *= _SLIP if not typed.yellow >= unplaced else 1 if types_everything else _LEFT_OUT
    weight *= _LEFT_OUT ** len(greys.intersection(before.absent) - typed.grey)
    if set(before.revealed).intersection(typed.grey - _typed_grey(before)) - greys:
        weight *= _SLIP  # A found letter turns grey only as a spare copy.
    for place, letter in typed.not_at - before.letter_clue.not_at:
        weight *= 1 if row.guess[place] == letter else _SLIP
    for letter in set(row.revealed).difference(before.revealed):  # Then a second copy shows.
        for shown, letters in ((greys, typed.grey), (yellows, typed.yellow)):
            if (letter in shown) != (letter in letters):
                weight *= _LEFT_OUT if letter in shown else _SLIP
    return weight


def _typed_grey(board: Board) -> set[str]:
    """The letters that have been grey in any clue, even as spare copies."""
    return {letter for clue in board.clues for letter in ruled_out(clue)[0]}


def _by_their_order(row: Row, round_: Round, before: Board) -> float:
    """How much likelier the guess makes the order of the new letters: 1 if it is just any order."""
    old = before.absent.union(before.revealed)
    typed, in_the_word = [], []
    for order, colour in ((round_.grey_order, GREY), (round_.yellow_order, YELLOW)):
        new = [letter for letter in order if letter not in old]
        shown = _letters_in(row, colour) + _letters_in(row, GREEN) + list(row.guess)
        typed.append(new)
        in_the_word.append(sorted(new, key=shown.index))
    orders = (
        (_AS_IN_THE_WORD, in_the_word),
        (_BY_THE_ALPHABET, [sorted(letters) for letters in typed]),
        (_BY_THE_KEYBOARD, [sorted(letters, key=_KEYBOARD.find) for letters in typed]),
    )
    by_chance = _ANY_ORDER / (factorial(len(typed[0])) * factorial(len(typed[1])))
    return 1 + sum(share for share, order in orders if order == typed) / by_chance
