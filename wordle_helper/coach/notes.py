"""The rules that choose what to say of a turn. Each note is given only where it is true.

A guess can fall short of the best one in three ways: it is less likely to win at once, it leaves
words that take longer to find, or it risks the game. The reason that is given is the one that costs
the most guesses.
"""

from collections.abc import Iterator, Sequence
from enum import Enum, auto

from ..advice.suggestion import GUESSES_FOR_A_LOSS, WORTH_A_WORD, Suggestion
from ..candidates.families import family_of
from ..candidates.probes import letters_tested
from ..rules.board import Board
from ..rules.colours import YELLOW, Word
from . import Comment, Moment, Note
from .groups import Group, groups_of, likely_words_left, told_apart_only_by
from .wording import Wording

WEAK = 80  # A turn with less skill gets notes on what was wrong.
FINE = 0.05  # A guess that costs fewer guesses than this is as good as the best.
_NO_CHANCE = 0.005
_A_RARE_LETTER, _A_FAIR_LETTER = 0.12, 0.25  # Chances that the answer has a letter.
_A_TRAPS_SHARE = 0.3  # A family is a trap if it holds so much of the chance.
_MOST_LISTED = 30  # With more likely words, the groups are not given.
# The groups are drawn when at most so many words have this chance each, and this share in all.
_MOST_DRAWN, _IN_PLAY, _NEARLY_ALL = 10, 0.01, 0.9


class Cause(Enum):
    CHANCE = auto()
    SPLIT = auto()
    RISK = auto()


def chief_cause(mine: Suggestion, best: Suggestion, risk_is_shown: bool = True) -> Cause:
    """What accounts for most of the difference between two guesses.

    A guess takes one turn, and then some more turns if it misses. So the difference is a part that
    comes from the chances of missing, and a part that comes from the turns after a miss.
    """
    if mine.expected_guesses is None or best.expected_guesses is None:
        return Cause.SPLIT
    slower = mine.expected_guesses - best.expected_guesses
    after_a_miss = (turns_after_a_miss(mine) + turns_after_a_miss(best)) / 2
    by_chance = slower if best.chance == 1 else (best.chance - mine.chance) * after_a_miss
    costs = {Cause.SPLIT: slower - by_chance, Cause.CHANCE: by_chance}
    more_risk = (mine.loss_chance or 0) - (best.loss_chance or 0)
    is_worth_naming = risk_is_shown and more_risk >= WORTH_A_WORD
    if mine.is_risky and more_risk > 0 and (is_worth_naming or slower <= 0):
        costs[Cause.RISK] = GUESSES_FOR_A_LOSS * more_risk
    return max(costs, key=costs.__getitem__)


def turns_after_a_miss(pick: Suggestion) -> float:
    return ((pick.expected_guesses or 1) - 1) / (1 - pick.chance) if pick.chance < 1 else 0


class Critic:
    """It comments on one turn."""

    def __init__(self, moment: Moment, mine: Suggestion, best: Suggestion) -> None:
        self.game, self.dictionary = moment.before, moment.dictionary
        self.mine, self.best = mine, best
        self._has_won = self.game.add(moment.turn).won
        self.say = Wording(moment.dictionary.alphabet, len(self.game.unsolved))
        # With several boards in play, only the figures are compared.
        self.words = moment.fitting[self.game.in_play[0]] if len(self.game.unsolved) == 1 else []
        total = sum(map(self.dictionary.weights.__getitem__, self.words))
        self.chances = {word: self.dictionary.weights[word] / total for word in self.words}
        self.likely = self.dictionary.likely_among(self.words)
        # On the last guess nothing follows a miss, so only the chance to win counts.
        self.cause = Cause.CHANCE if self.game.guesses_left == 1 else chief_cause(mine, best)

    def doubt_the_risk(self) -> None:
        """Blame something else if it can. Later advice may escape a risk that the search saw."""
        self.cause = chief_cause(self.mine, self.best, risk_is_shown=False)

    @property
    def _board(self) -> Board:
        return self.game.boards[self.game.in_play[0]]

    def groups(self, guess: Word) -> list[Group]:
        """All that a guess would leave, if the likely words are few enough to list."""
        return groups_of(guess, self.chances) if len(self.likely) <= _MOST_LISTED else []

    def comment(self, skill: int, at_risk: Sequence[str]) -> Comment:
        """`at_risk` has words that the guess would lose and the best one would save."""
        if self.mine.word == self.best.word and self._has_won:
            return Comment()
        if self._is_fine(skill):
            return Comment(notes=(self._praise(),))
        if skill >= WEAK and self.cause is not Cause.RISK:
            is_worth_saying = self.game.moves and not self._has_won
            return Comment(instead=self._why_better(True)) if is_worth_saying else Comment()
        left = self.say.words_left(self.chances, self.likely) if self.game.moves else ""
        notes = {Cause.CHANCE: self._on_chance, Cause.SPLIT: self._on_split}.get(self.cause)
        found = list(notes()) if notes else [*self._trap(), self._risk(at_risk)]
        drawn = self._in_play() if self.cause is not Cause.CHANCE else []
        return Comment(left, tuple(found), self._why_better(False), tuple(drawn))

    def _is_fine(self, skill: int) -> bool:
        if skill == 99 or self.mine.expected_guesses is None or self.best.expected_guesses is None:
            return skill == 99
        is_riskier = (
            self.mine.is_riskier_than(self.best) and self.mine.cost() > self.best.cost() + FINE
        )
        return self.mine.expected_guesses - self.best.expected_guesses < FINE and not is_riskier

    def _praise(self) -> Note:
        if self.game.moves and self.mine.chance < _NO_CHANCE and self.words:
            tested = letters_tested(self.mine.word, self.words, self.dictionary.weights)
            if len(tested) > 1:
                return Note("good", self.say.fine_probe(tested))
        return Note("good", self.say.fine(self.mine, self.best, is_opener=not self.game.moves))

    def _in_play(self) -> list[str]:
        """The words that have a real chance, if they are few enough to draw."""
        words = [word for word, chance in self.chances.items() if chance >= _IN_PLAY]
        are_nearly_all = sum(map(self.chances.__getitem__, words)) >= _NEARLY_ALL
        is_drawn = 1 < len(words) <= _MOST_DRAWN and len(self.likely) <= _MOST_LISTED
        return words if are_nearly_all and is_drawn else []

    def _on_chance(self) -> Iterator[Note]:
        """Why the guess was less likely to win."""
        guess, dictionary = self.mine.word, self.dictionary
        is_far_behind = 2 * self.mine.chance <= self.best.chance
        if self.words and guess not in self.chances and (note := next(self._ruled_out(), None)):
            yield note
        elif guess in self.chances and guess in dictionary.used and is_far_behind:
            yield Note("used_before", self.say.used_before(self.mine, dictionary.used[guess]))
        elif guess in self.chances and dictionary.is_unlikely(guess) and is_far_behind:
            yield Note("unlikely", self.say.unlikely(self.mine))
        else:
            yield Note("long_shot", self.say.long_shot(self.mine))

    def _ruled_out(self) -> Iterator[Note]:
        """The ways in which the guess went against a clue, the plainest first."""
        board, guess = self._board, self.mine.word
        for kind, slip in self._tiles_wasted():
            yield Note(kind, self.say.could_not_win(guess, slip))
        dropped = [self.say.was_green(c, p) for p, c in sorted(board.green) if guess[p] != c]
        dropped += map(self.say.lacks, sorted(set(board.revealed).difference(guess)))
        for slip in dropped:
            yield Note("clue_dropped", self.say.could_not_win(guess, slip))

    def _tiles_wasted(self) -> Iterator[tuple[str, str]]:
        """The kind of each tile whose colour was known beforehand, and how that was known."""
        board, guess = self._board, self.mine.word
        for letter in guess:
            if letter in board.absent:
                earlier = next(row.guess for row in board.rows if letter in row.guess)
                yield "grey_again", self.say.was_grey(letter, earlier)
        for row in board.rows:
            for place, letter in enumerate(guess):
                if (row.guess[place], row.colours[place]) == (letter, YELLOW):
                    yield "yellow_again", self.say.was_yellow(place, row.guess)

    def _on_split(self) -> Iterator[Note]:
        """Why the guess left words that take longer to find."""
        wasted = next(self._tiles_wasted(), None) if self.words else None
        if wasted and self.mine.word not in self.chances:
            yield Note(wasted[0], self.say.wasted_a_tile(self.mine.word, wasted[1]))
        elif trap := self._trap():
            yield from trap
        elif together := self._together():
            yield Note("weak_split", self.say.leaves_together(self.mine, together))
        else:
            yield Note("weak_split", self._why_it_tells_little())

    def _why_it_tells_little(self) -> str:
        """A tile that was poorly spent, if the best guess has none like it; or the worst case."""
        guess, best = self.mine.word, self.best.word
        if not self.words:
            return self.say.tells_little(guess)
        chances = {
            letter: sum(chance for word, chance in self.chances.items() if letter in word)
            for letter in guess + best
            if letter not in self._board.letters
        }
        own = [letter for letter in guess if letter in chances and letter not in best]
        repeated = [letter for letter in guess if letter in chances and guess.count(letter) > 1]
        if repeated and len(set(best)) > len(set(guess)):
            return self.say.tests_twice(guess, repeated[0])
        has_better = any(chances.get(c, 0) >= _A_FAIR_LETTER for c in best if c not in guess)
        rarest = min(own, key=chances.__getitem__, default="")
        if rarest and has_better and chances[rarest] < _A_RARE_LETTER:
            return self.say.rare_letter(guess, rarest, chances[rarest])
        likely = frozenset(self.likely)
        most = max(len(likely.intersection(one.words)) for one in groups_of(guess, self.chances))
        return self.say.could_leave(guess, most) if most > 1 else self.say.tells_little(guess)

    def _trap(self) -> list[Note]:
        if self.mine.word not in self.chances:
            return []
        family = family_of(self.mine.word, self.likely)
        is_much = sum(map(self.chances.__getitem__, family)) >= _A_TRAPS_SHARE
        if not (family and is_much) or self.best.word in family:
            return []
        return [Note("family", self.say.trap(family, self.game.guesses_left))]

    def _risk(self, at_risk: Sequence[str]) -> Note:
        return Note("risk", self.say.risk(self.mine, at_risk))

    def _together(self) -> list[str]:
        """Words with a real chance that the guess leaves together, and the best one tells apart."""
        in_play = {word: self.chances[word] for word in self._in_play()}
        return told_apart_only_by(self.best.word, groups_of(self.mine.word, in_play))

    def _why_better(self, by_little: bool) -> str:
        mine, best, say = self.mine, self.best, self.say
        if self.cause is Cause.RISK:
            return say.safer(best, mine)
        if self.cause is Cause.CHANCE:
            return say.better(best, say.likelier(best, mine), by_little)
        if together := self._together():
            return say.better(best, say.tells_apart(together), by_little)
        likely = frozenset(self.likely)
        more, fewer = (
            likely_words_left(pick.word, groups_of(pick.word, self.chances), likely)
            for pick in (mine, best)
        )
        return say.better(best, say.leaves_fewer(fewer, more) or say.leaves_easier(), by_little)
