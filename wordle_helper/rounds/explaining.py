"""Finds the guesses that explain a round, and how likely a player is to pick each guess."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from heapq import nlargest
from typing import NamedTuple

from ..rules.board import Board
from ..rules.clues import Round, Row
from ..rules.colours import Word, by_colours, is_win, score
from ..rules.game import Game
from ..rules.hard import demands_of
from ..words.dictionary import Dictionary
from .styles import USUAL, ByStyle, Typing, agreement, weighted_sum

# The weights of the helper's first suggestion and of each other suggestion. On this scale, all the
# words that a player might think of unaided have a total weight of 1.
_THE_FIRST, _ANOTHER = 8, 0.3
_AN_OWN_OPENER = 20  # The total weight of the player's recent openers, on the same scale.
_COULD_BE_THE_ANSWER = 0.75  # The share of a player's unaided guesses that fit the clues.
# The chance of a repeated guess, or of a guess that hard mode forbids, is multiplied by this.
_NOT_ALLOWED = 0.02
_MOST_GUESSES = 200  # Only this many of the likeliest guesses are considered.

# The weights of two explanations other than a single guess. The round may hold the letters of
# several guesses. Or, if fewer tiles were typed than a word has, the player may have forgotten a
# letter.
SEVERAL_GUESSES, _LETTER_FORGOTTEN = 1e-7, 2e-6
# Together, these two explanations weigh at least this share of the best guess's weight.
_LEAST_AGAINST_THE_BEST = 0.0005
# The chance that the player forgets to type a particular grey letter. The value is deliberately far
# too high, so that a player who typed only T, H, I and G is asked whether they played THIGH or
# THING.
_FORGETS_IT = 0.25
# If a letter was typed as yellow more often than an answer contains it, this factor lowers the
# answer's weight under the explanations other than a single guess.
_LACKS_THE_COPIES = 0.1


class Explanation(NamedTuple):
    """One row that the player may have seen when they typed a round."""

    row: Row
    popularity: float  # The relative chance that a player picks the row's word.
    fit: ByStyle  # How well the row matches what was typed, in each typing style.
    answers: list[Word]  # The answers that give the guess these colours.


class Explained:
    """A game's next round, with the rows that explain it for at least one possible answer.

    `game` is the game before the round. `answers` maps each word that fits the whole game to its
    chance, and `fitting` holds the words that fitted before the round.
    """

    def __init__(
        self,
        game: Game,
        round_: Round,
        answers: Mapping[str, float],
        fitting: Sequence[str],
        dictionary: Dictionary,
    ) -> None:
        before, after = game.board, game.add(round_).board
        self.round, self.answers = round_, answers
        self.typing = Typing(round_, before, after)
        self.new_letters = after.letters - before.letters
        guesses = [round_.word] if round_.word else _with_the_letters(before, after, dictionary)
        popularity = _popularity(guesses, game, round_.suggested, fitting, dictionary)
        self.found = [
            Explanation(row, popularity[guess], self.typing.of(row), group)
            for guess in nlargest(_MOST_GUESSES, popularity, key=popularity.__getitem__)
            for row, group in _rows(guess, after, list(answers))
            if not is_win(row.colours)  # A winning guess would have ended the game.
        ]
        self.has_room = self.typing.tiles_typed < dictionary.length
        self._no_guess = SEVERAL_GUESSES + self.has_room * _LETTER_FORGOTTEN

    def add_forgetful(self, with_one_more_grey: "Explained") -> None:
        """Add the guesses that would explain the round, had the player typed one more grey."""
        for row, popularity, fit, answers in with_one_more_grey.found:
            # Only a player who usually types all of a guess's letters can be seen to omit one.
            tile_by_tile = fit._replace(letters=(fit.letters[0], 0, 0))
            self.found.append(Explanation(row, _FORGETS_IT * popularity, tile_by_tile, answers))

    def weights(self, style: ByStyle) -> list[float]:
        """Return the weight of each explanation in `found`, for a player with this style."""
        of_any_word = self.typing.order_of_any_word
        return [one.popularity * agreement(style, one.fit, of_any_word) for one in self.found]

    def totals(self, style: ByStyle) -> dict[str, float]:
        """Return, for each answer, the total weight of every way to explain the round."""
        weights = self.weights(style)
        no_guess = max(self._no_guess, _LEAST_AGAINST_THE_BEST * max(weights, default=0))
        totals = dict.fromkeys(self.answers, no_guess)
        for letter, copies in Counter(self.round.yellow_order).items():
            if copies > 1:
                for answer in totals:
                    totals[answer] *= 1 if answer.count(letter) >= copies else _LACKS_THE_COPIES
        for one, weight in zip(self.found, weights, strict=True):
            for answer in one.answers:
                totals[answer] += weight
        return totals

    def fit_of_each_style(self) -> ByStyle:
        """Return how well each typing style matches the round, summed over the possible guesses."""
        of_any_word = self.typing.order_of_any_word
        letters = [self._no_guess * weighted_sum(USUAL.order, of_any_word)] * len(USUAL.letters)
        order = [self._no_guess * fit for fit in of_any_word]
        for _, popularity, fit, answers in self.found:
            weight = popularity * sum(map(self.answers.__getitem__, answers))
            for index, own in enumerate(fit.letters):
                letters[index] += weight * own * weighted_sum(USUAL.order, fit.order)
            for index, own in enumerate(fit.order):
                order[index] += weight * own * weighted_sum(USUAL.letters, fit.letters)
        return ByStyle(tuple(letters), tuple(order))


def _with_the_letters(before: Board, after: Board, dictionary: Dictionary) -> list[str]:
    """Return the words that have all the new letters and greens, and no untried letter."""
    new = after.letters - before.letters
    if not after.letters or len(new) > dictionary.length:
        return []
    greens, any_known = dict(after.green - before.green), f"[{re.escape(''.join(after.letters))}]"
    places = (re.escape(greens[p]) if p in greens else any_known for p in range(dictionary.length))
    words = re.findall(f"(?m)^{''.join(places)}$", dictionary.one_a_line)
    return [word for word in words if new.issubset(word)]


def _rows(guess: Word, after: Board, answers: list[Word]) -> Iterator[tuple[Row, list[str]]]:
    """Yield each row that the guess could have shown, with the answers that give that row.

    An answer is left out if the guess would have shown a green that the clues in `after` lack.
    """
    green_places = {place for place, _ in after.green}
    for place, letter in enumerate(guess):
        if letter in after.revealed and place not in green_places:
            answers = [answer for answer in answers if answer[place] != letter]
    if not after.letters.issuperset(guess):  # A named word may have a letter that was not typed.
        for colours, group in by_colours(guess, answers).items():
            yield Row(guess, colours), group
        return
    repeated = [letter for letter in after.revealed if guess.count(letter) > 1]
    # The colours now depend only on how many copies of each repeated letter the answer has.
    groups = defaultdict(list)
    for answer in answers if repeated else ():
        groups[tuple(map(answer.count, repeated))].append(answer)
    for group in filter(None, groups.values() if repeated else [answers]):
        yield Row(guess, score(guess, group[0])), group


def _popularity(
    guesses: list[Word],
    game: Game,
    suggested: Sequence[str],
    fitting: Sequence[str],
    dictionary: Dictionary,
) -> dict[str, float]:
    """Return the relative chance that a player would pick each of the guesses next."""
    if not guesses:
        return {}
    pulls, demands = dictionary.pulls if game.moves else dictionary.opener_pulls, demands_of(game)
    pull_of_all, pull_of_fitting = sum(pulls.values()), sum(map(pulls.__getitem__, fitting))
    could_win = set(guesses).intersection(fitting)
    played = {turn.guess for turn in game.turns}
    own_openers = () if game.moves else dictionary.own_openers
    chances = {}
    for guess in guesses:
        pull = pulls.get(guess, 1)
        chance = (1 - _COULD_BE_THE_ANSWER) * pull / pull_of_all
        if guess in could_win:
            chance += _COULD_BE_THE_ANSWER * pull / pull_of_fitting
        if guess in own_openers:
            chance += _AN_OWN_OPENER * own_openers.count(guess) / len(own_openers)
        if guess in played or not all(demand.holds(guess) for demand in demands):
            chance *= _NOT_ALLOWED
        if guess in suggested:
            chance += _THE_FIRST if guess == suggested[0] else _ANOTHER
        chances[guess] = chance
    return chances
