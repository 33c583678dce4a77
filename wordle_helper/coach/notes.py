"""The rules that choose what to say of a turn. Each note is given only where it is true."""

from collections.abc import Iterator, Sequence

from ..advice.suggestion import WORTH_A_WORD, Suggestion
from ..insight.families import family_of
from ..insight.probes import letters_tested
from ..rules.board import Board
from ..rules.colours import YELLOW
from ..rules.game import Game
from . import Comment, Moment, Note
from .wording import Wording

WEAK = 80  # A turn with less skill gets a reason.
_MOST_NOTES = 2
_A_REAL_CHANCE = 0.1  # With this much more, and at least twice as much, a word is far likelier.
_NO_CHANCE = 0.005
_A_TRAPS_SHARE = 0.3  # A family is a trap if it holds so much of the chance.


def is_slower_but_safer(best: Suggestion, other: Suggestion) -> bool:
    is_safer = other.is_riskier_than(best)
    return is_safer and (best.expected_guesses or 0) > (other.expected_guesses or 0)


def is_risky(mine: Suggestion, best: Suggestion) -> bool:
    """Whether a guess's risk of losing is a reason for the best one to be better."""
    more_risk = (mine.loss_chance or 0) - (best.loss_chance or 0)
    return more_risk >= WORTH_A_WORD or is_slower_but_safer(best, mine)


class Critic:
    """It comments on one turn. `at_risk` has words that the guess would lose and the best save."""

    def __init__(
        self, moment: Moment, mine: Suggestion, best: Suggestion, at_risk: Sequence[str]
    ) -> None:
        self.game, self.dictionary = moment.before, moment.dictionary
        self.mine, self.best, self.at_risk = mine, best, at_risk
        self.say = Wording(moment.dictionary.alphabet, len(self.game.unsolved))
        # With several boards in play, only the figures are compared.
        self.words = moment.fitting[self.game.in_play[0]] if len(self.game.unsolved) == 1 else []
        total = sum(map(self.dictionary.weights.__getitem__, self.words))
        self.chances = {word: self.dictionary.weights[word] / total for word in self.words}

    def comment(self, skill: int) -> Comment:
        if skill >= WEAK and not (skill < 99 and is_slower_but_safer(self.best, self.mine)):
            return Comment(notes=tuple(self._praise()) if skill == 99 else ())
        notes = list(self._faults())[:_MOST_NOTES] or [self._slower()]
        likely = len(self.dictionary.likely_among(self.words))
        left = self.say.words_left(self.chances, likely) if self.game.moves and self.words else ""
        return Comment(left, tuple(notes), self._instead())

    def _faults(self) -> Iterator[Note]:
        """All that is wrong with the guess, the costliest first."""
        mine, best = self.mine, self.best
        if is_slower_but_safer(best, mine):
            yield self._risk()
            return
        plain_faults = [*self._clue_ignored(), *self._trap(), *self._poor_answer()]
        yield from plain_faults
        if is_risky(mine, best) and self.game.guesses_left > 1:
            yield self._risk()
        if self._is_far_likelier(best) and not plain_faults:
            yield Note("long_shot", self.say.long_shot(mine, best))
        if mine.bits < best.bits and not self._is_far_likelier(best):
            yield Note("weak_split", self.say.weak_split(mine, best))

    def _is_far_likelier(self, other: Suggestion) -> bool:
        return other.chance >= max(2 * self.mine.chance, self.mine.chance + _A_REAL_CHANCE)

    def _clue_ignored(self) -> list[Note]:
        """The plainest way, if any, in which the guess went against a clue."""
        if not self.words or self.mine.word in self.chances:
            return []
        notes = [*self._grey_again(), *self._yellow_again()]
        # Where no word has a real chance, a guess that drops a clue may be a fair probe.
        if self.best.chance >= _A_REAL_CHANCE:
            notes += self._clue_dropped()
        return notes[:1]

    def _grey_again(self) -> Iterator[Note]:
        board, guess = _board_of(self.game), self.mine.word
        for letter in guess:
            if letter in board.absent and not any(letter in word for word in self.words):
                earlier = next((row.guess for row in board.rows if letter in row.guess), "")
                yield Note("grey_again", self.say.grey_again(guess, letter, earlier))

    def _yellow_again(self) -> Iterator[Note]:
        guess = self.mine.word
        for row in _board_of(self.game).rows:
            for place, letter in enumerate(guess):
                if (row.guess[place], row.colours[place]) == (letter, YELLOW):
                    yield Note("yellow_again", self.say.yellow_again(guess, place, row.guess))

    def _clue_dropped(self) -> Iterator[Note]:
        board, guess = _board_of(self.game), self.mine.word
        for place, letter in sorted(board.green):
            if guess[place] != letter:
                yield Note("clue_dropped", self.say.green_dropped(guess, letter, place))
        for letter in sorted(set(board.revealed).difference(guess)):
            yield Note("clue_dropped", self.say.letter_dropped(guess, letter))

    def _trap(self) -> list[Note]:
        if self.mine.word not in self.chances:
            return []
        plausible = self.dictionary.likely_among(self.words)
        family = family_of(self.mine.word, plausible)
        is_much = sum(map(self.chances.__getitem__, family)) >= _A_TRAPS_SHARE
        if not (family and is_much) or self.best.word in family:
            return []
        return [Note("family", self.say.trap(family, self.game.guesses_left))]

    def _poor_answer(self) -> list[Note]:
        """The note for a guess that fits, but that the game was unlikely to choose."""
        guess, dictionary = self.mine.word, self.dictionary
        much_more = max(2 * self.mine.chance, _A_REAL_CHANCE)
        if guess not in self.chances or self.best.chance < much_more:
            return []
        if guess in dictionary.used:
            return [Note("used_before", self.say.used_before(self.mine, dictionary.used[guess]))]
        if dictionary.is_unlikely(guess):
            return [Note("unlikely", self.say.unlikely(self.mine))]
        return []

    def _risk(self) -> Note:
        return Note("risk", self.say.risk(self.mine, self.at_risk))

    def _slower(self) -> Note:
        """The note for a weak guess with no plainer fault."""
        if self.mine.chance < self.best.chance and self.mine.bits >= self.best.bits:
            return Note("long_shot", self.say.long_shot(self.mine, self.best))
        return Note("weak_split", self.say.weak_split(self.mine, self.best))

    def _tested_by(self, guess: str) -> list[str]:
        return letters_tested(guess, self.words, self.dictionary.weights) if self.words else []

    def _instead(self) -> str:
        mine, best = self.mine, self.best
        if is_slower_but_safer(best, mine):
            return self.say.slower_but_safer(best)
        if best.chance >= _A_REAL_CHANCE and best.chance > mine.chance:
            others = (chance for word, chance in self.chances.items() if word != best.word)
            return self.say.likelier(best, max(others, default=1) < self.chances.get(best.word, 0))
        if letters := [letter for letter in self._tested_by(best.word) if letter not in mine.word]:
            return self.say.tests_more(best, mine, letters)
        return self.say.safer(best) if is_risky(mine, best) else self.say.sooner(best)

    def _praise(self) -> Iterator[Note]:
        if self.game.moves and self.mine.chance < _NO_CHANCE:
            tested = self._tested_by(self.mine.word)
            if len(tested) > 1:
                yield Note("good", self.say.fine_probe(tested))


def _board_of(game: Game) -> Board:
    return game.boards[game.in_play[0]]
