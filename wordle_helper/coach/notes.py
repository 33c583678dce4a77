"""What to say of a turn, and the sentences that say it. Each is given only where it is true."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ..advice.suggestion import Suggestion
from ..candidates.families import family_of, pattern_of
from ..candidates.probes import letters_tested
from ..rules.colours import YELLOW, Word
from ..rules.days import date_of
from ..rules.game import Game, Turn
from ..wording import counted, either, listed, percent, some_of
from ..words.dictionary import Dictionary
from .groups import Group, groups_of, likely_words_left, told_apart_only_by
from .rated import Comment, Note
from .scores import Cause, chief_cause

WEAK = 80  # A turn with less skill gets notes on what was wrong.
FINE = 0.05  # A guess that costs fewer guesses than this is as good as the best.
_NO_CHANCE, _STANDS_OUT, _A_LONG_SHOT = 0.005, 0.05, 0.1  # Chances that a word is the answer.
_WORDS_NAMED = 5
_FAR_FEWER = 0.85  # A guess is said to leave fewer words only if it leaves at most this share.
_A_RARE_LETTER, _A_FAIR_LETTER = 0.12, 0.25  # Chances that the answer has a letter.
_A_TRAPS_SHARE = 0.3  # A family is a trap if it holds so much of the chance.
_MOST_LISTED = 30  # With more likely words, the groups are not given.
# The groups are drawn when at most so many words have this chance each, and this share in all.
_MOST_DRAWN, _IN_PLAY, _NEARLY_ALL = 10, 0.01, 0.9


class Moment(NamedTuple):
    """What the player knew, and the turn that followed."""

    before: Game
    fitting: list[list[str]]  # Each board's candidates, likeliest first.
    turn: Turn
    dictionary: Dictionary


class Critic:
    """It comments on one turn."""

    def __init__(self, moment: Moment, mine: Suggestion, best: Suggestion) -> None:
        self.game, self.dictionary = moment.before, moment.dictionary
        self.mine, self.best = mine, best
        self._upper = self.dictionary.alphabet.upper
        self._guess = self._upper(mine.word)
        self._has_won = self.game.add(moment.turn).won
        is_last_board = len(self.game.unsolved) == 1
        self._goal = "win" if is_last_board else "solve a board"
        # With several boards in play, only the figures are compared.
        self.words = moment.fitting[self.game.in_play[0]] if is_last_board else []
        self._board = self.game.boards[self.game.in_play[0]]
        self.chances = self.dictionary.chances(self.words)
        self.likely = self.dictionary.likely_among(self.words)
        # On the last guess nothing follows a miss, so only the chance to win counts.
        self.cause = Cause.CHANCE if self.game.guesses_left == 1 else chief_cause(mine, best)

    def doubt_the_risk(self) -> None:
        """Blame something else if it can. Later advice may escape a risk that the search saw."""
        self.cause = chief_cause(self.mine, self.best, risk_is_shown=False)

    def groups(self, guess: Word) -> list[Group]:
        """All that a guess would leave, if the likely words are few enough to list."""
        return groups_of(guess, self.chances) if len(self.likely) <= _MOST_LISTED else []

    def comment(self, skill: int, at_risk: Sequence[Word]) -> Comment:
        """`at_risk` has words that the guess would lose and the best one would save."""
        if self.mine.word == self.best.word and self._has_won:
            return Comment()
        if self._is_fine(skill):
            return Comment(notes=(Note("good", self._praise()),))
        if skill >= WEAK and self.cause is not Cause.RISK:
            is_worth_saying = self.game.moves and not self._has_won
            return Comment(instead=self._instead("a little better") if is_worth_saying else "")
        left, instead = self._words_left() if self.game.moves else "", self._instead("better")
        if self.cause is Cause.CHANCE:
            return Comment(left, (self._on_chance(),), instead)
        notes = [self._on_split()] if self.cause is Cause.SPLIT else self._on_risk(at_risk)
        return Comment(left, tuple(notes), instead, tuple(self._in_play()))

    def _all(self, words: Iterable[Word]) -> str:
        return listed(map(self._upper, words))

    def _is_fine(self, skill: int) -> bool:
        mine, best = self.mine, self.best
        if skill == 99 or mine.expected_guesses is None or best.expected_guesses is None:
            return skill == 99
        is_riskier = mine.is_riskier_than(best) and mine.cost() > best.cost() + FINE
        return mine.expected_guesses - best.expected_guesses < FINE and not is_riskier

    def _praise(self) -> str:
        if not self.game.moves:
            return "A fine opener."
        if self.mine.chance < _NO_CHANCE and self.words:
            tested = letters_tested(self.mine.word, self.words, self.dictionary.weights)
            if len(tested) > 1:
                return f"A fine probe: it tests {self._all(tested)} at once."
        if self.mine.word == self.best.word:
            return "The best guess there was."
        return f"A fine guess: {self._upper(self.best.word)} was hardly any better."

    def _words_left(self) -> str:
        """The likeliest of the words that fitted, and how many of them were likely."""
        chances, kind, words = self.chances, "word", self.words
        if 0 < len(self.likely) < len(words):
            kind, words = "likely word", self.likely
        if not words:
            return ""
        if len(words) == 1:
            return f"{self._all(words)} was the only {kind} left."
        if len(words) > _WORDS_NAMED and chances[words[0]] < _STANDS_OUT:
            return f"{counted(len(words), kind)} were left."
        if len(set(chances.values())) == 1:
            named, lead_in = list(map(self._upper, words[:3])), ", such as"
        else:
            first = [words[0], *(word for word in words[1:3] if chances[word] >= _NO_CHANCE)]
            named = [f"{self._upper(word)} ({percent(chances[word])})" for word in first]
            lead_in = ", led by"
        lead_in = ":" if len(named) == len(words) else lead_in
        return f"{counted(len(words), kind)} were left{lead_in} {listed(named)}."

    def _in_play(self) -> list[Word]:
        """The words that have a real chance, if they are few enough to draw."""
        words = [word for word, chance in self.chances.items() if chance >= _IN_PLAY]
        are_nearly_all = sum(map(self.chances.__getitem__, words)) >= _NEARLY_ALL
        is_drawn = 1 < len(words) <= _MOST_DRAWN and len(self.likely) <= _MOST_LISTED
        return words if are_nearly_all and is_drawn else []

    def _on_chance(self) -> Note:
        """Why the guess was less likely to win."""
        word, guess, dictionary = self.mine.word, self._guess, self.dictionary
        if self.words and word not in self.chances:
            slips = [*self._tiles_wasted(), *self._clues_dropped()]
            if slips:
                return Note(
                    slips[0].kind, f"{guess} could not be the answer, since {slips[0].text}."
                )
        is_far_behind = word in self.chances and 2 * self.mine.chance <= self.best.chance
        if is_far_behind and word in dictionary.used:
            day = dictionary.used[word]
            when = "before" if day is None else f"on {date_of(day)}"
            text = f"{guess} had been the answer {when}, and answers seldom come again."
            return Note("used_before", text)
        if is_far_behind and dictionary.is_unlikely(word):
            return Note("unlikely", f"{guess} fitted, but the game seldom picks such a word.")
        if not self.mine.chance:
            return Note("long_shot", f"{guess} had no chance to {self._goal}.")
        verdict = "a long shot" if self.mine.chance < _A_LONG_SHOT else "not the likeliest word"
        return Note("long_shot", f"{guess} fitted, but was {verdict}.")

    def _tiles_wasted(self) -> Iterator[Note]:
        """A clause on each tile whose colour was known beforehand."""
        board, word, upper = self._board, self.mine.word, self._upper
        for letter in filter(board.absent.__contains__, word):
            earlier = next(row.guess for row in board.rows if letter in row.guess)
            yield Note("grey_again", f"{upper(letter)} was grey in {upper(earlier)}")
        for earlier, colours in board.rows:
            for place, letter in enumerate(word):
                if (earlier[place], colours[place]) == (letter, YELLOW):
                    where = f"in place {place + 1} of {upper(earlier)}"
                    yield Note("yellow_again", f"{upper(letter)} was yellow {where}")

    def _clues_dropped(self) -> Iterator[Note]:
        """A clause on each green, and then each found letter, that the guess lacks."""
        board, word, upper = self._board, self.mine.word, self._upper
        for place, letter in sorted(board.green.difference(enumerate(word))):
            yield Note("clue_dropped", f"{upper(letter)} was green in place {place + 1}")
        for letter in sorted(set(board.revealed).difference(word)):
            yield Note("clue_dropped", f"it lacks the {upper(letter)} that you had found")

    def _on_split(self) -> Note:
        """Why the guess left words that take longer to find."""
        wasted = next(self._tiles_wasted(), None) if self.words else None
        if wasted and self.mine.word not in self.chances:
            return Note(wasted.kind, f"{self._guess} wasted a tile, since {wasted.text}.")
        if trap := self._trap():
            return trap
        if together := self._together():
            text = f"{self._guess} gets the same colours from {self._all(together)}."
            return Note("weak_split", text)
        text = self._why_it_tells_little() if self.words else ""
        return Note("weak_split", text or f"{self._guess} did too little to narrow the words down.")

    def _why_it_tells_little(self) -> str:
        """A tile that was poorly spent, if the best guess has none like it; or the worst case."""
        word, best, guess = self.mine.word, self.best.word, self._guess
        chances = {
            letter: sum(chance for other, chance in self.chances.items() if letter in other)
            for letter in word + best
            if letter not in self._board.letters
        }
        repeated = [letter for letter in word if letter in chances and word.count(letter) > 1]
        if repeated and len(set(best)) > len(set(word)):
            return f"{guess} spent more than one tile on {self._upper(repeated[0])}."
        own = [letter for letter in word if letter in chances and letter not in best]
        has_better = any(chances.get(c, 0) >= _A_FAIR_LETTER for c in best if c not in word)
        rarest = min(own, key=chances.__getitem__, default="")
        if rarest and has_better and chances[rarest] < _A_RARE_LETTER:
            odds = f"at {percent(chances[rarest])} to be in the word"
            return f"The {self._upper(rarest)} in {guess} was a long shot, {odds}."
        likely = frozenset(self.likely)
        most = max(len(likely.intersection(one.words)) for one in groups_of(word, self.chances))
        return f"{guess} could leave {counted(most, 'likely word')}." if most > 1 else ""

    def _trap(self) -> Note | None:
        """A note, if the guess was one of a large family, and the best guess was not."""
        family = family_of(self.mine.word, self.likely) if self.mine.word in self.chances else []
        is_large = sum(map(self.chances.__getitem__, family)) >= _A_TRAPS_SHARE
        if not is_large or self.best.word in family:
            return None
        words = some_of(list(map(self._upper, family)), _WORDS_NAMED)
        pattern, left = self._upper(pattern_of(family)), counted(self.game.guesses_left, "guess")
        return Note("family", f"A {pattern} trap: {words} differ in one letter, with {left} left.")

    def _on_risk(self, at_risk: Sequence[Word]) -> list[Note]:
        words = f": it could lose on {either(map(self._upper, at_risk))}" if at_risk else ""
        text = f"{self._guess} risked the game ({percent(self.mine.loss_chance or 0)}){words}."
        return list(filter(None, [self._trap(), Note("risk", text)]))

    def _together(self) -> list[Word]:
        """Words with a real chance that the guess leaves together, and the best one tells apart."""
        in_play = {word: self.chances[word] for word in self._in_play()}
        return told_apart_only_by(self.best.word, groups_of(self.mine.word, in_play))

    def _instead(self, better: str) -> str:
        """A sentence on the best guess. `better` says by how much it was."""
        best = self._upper(self.best.word)
        if self.cause is not Cause.RISK:
            return f"{best} was {better}: {self._why_better()}."
        is_slower = (self.best.expected_guesses or 0) > (self.mine.expected_guesses or 0)
        return f"{best} was safer{', though it takes longer on average' if is_slower else ''}."

    def _why_better(self) -> str:
        mine, best = self.mine, self.best
        if self.cause is Cause.CHANCE and best.chance == 1:
            return f"it was sure to {self._goal}"
        if self.cause is Cause.CHANCE:
            yours = f", against {percent(mine.chance)}" if mine.chance else ""
            return f"its chance to {self._goal} was {percent(best.chance)}{yours}"
        if together := self._together():
            return f"it tells {self._all(together)} apart"
        more, fewer = (
            likely_words_left(word, groups_of(word, self.chances), frozenset(self.likely))
            for word in (mine.word, best.word)
        )
        if fewer > _FAR_FEWER * more or _rounded(fewer) == _rounded(more):
            return "the words that it leaves are quicker to tell apart"
        return f"it leaves {_rounded(fewer)} likely words on average, not {_rounded(more)}"


def _rounded(words: float) -> str:
    return f"{words:,.0f}" if words >= 10 else f"{words:.1f}"
