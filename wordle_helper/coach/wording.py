"""The sentences of a review. The rules that choose among them are in `notes`."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from ..advice.suggestion import Suggestion
from ..candidates.families import pattern_of
from ..rules.alphabet import Alphabet
from ..rules.colours import Word
from ..rules.days import Day, date_of
from ..wording import counted, either, listed, percent

_WORDS_NAMED = 5
_STANDS_OUT, _A_LONG_SHOT = 0.05, 0.1  # Chances.
_FAR_FEWER = 0.85  # A guess is said to leave fewer words only if it leaves at most this share.


class HabitWords(NamedTuple):
    name: str
    instead: str


# The kinds of note that are habits. Playing an earlier answer is none: nobody remembers them all.
HABITS = {
    "grey_again": HabitWords(
        "Playing a letter that was grey", "Before you enter a word, check it against the keyboard."
    ),
    "yellow_again": HabitWords(
        "Leaving a yellow where it was", "Move each yellow to a place that it has not had."
    ),
    "clue_dropped": HabitWords(
        "Dropping a clue when you could have won",
        "Once few words are left, play one that keeps every green and yellow.",
    ),
    "unlikely": HabitWords(
        "Playing an unlikely answer",
        "Try everyday words before plurals, past tenses and rare words.",
    ),
    "family": HabitWords(
        "Trying a trap's words one by one",
        "When words differ in one letter, play one that tests several of those letters.",
    ),
    "weak_split": HabitWords(
        "Playing a word that tells little",
        "List a few words that fit, and test the letters in which they differ.",
    ),
    "long_shot": HabitWords(
        "Passing over the likeliest word", "When one word is much the likeliest, play it."
    ),
    "risk": HabitWords(
        "Risking the game to save a guess",
        "With more words left than guesses, first play one that tells them apart.",
    ),
}


class Wording:
    """The sentences, for words in one alphabet and a game with so many unsolved boards."""

    def __init__(self, alphabet: Alphabet, boards: int = 1) -> None:
        self._upper = alphabet.upper
        self._goal = "win" if boards == 1 else "solve a board"

    def _all(self, words: Iterable[Word]) -> str:
        return listed(map(self._upper, words))

    def words_left(self, chances: Mapping[Word, float], likely: Sequence[str]) -> str:
        """The likeliest of the words that fitted, and how many of them were likely."""
        if not chances:
            return ""
        kind, words = (
            ("likely word", likely) if 0 < len(likely) < len(chances) else ("word", [*chances])
        )
        if len(words) == 1:
            return f"{self._all(words)} was the only {kind} left."
        if words[_WORDS_NAMED:] and chances[words[0]] < _STANDS_OUT:
            return f"{counted(len(words), kind)} were left."
        are_equal = len(set(chances.values())) == 1
        first = [word for word in words[1:3] if are_equal or chances[word] >= 0.005]
        named = listed(
            self._upper(word) + ("" if are_equal else f" ({percent(chances[word])})")
            for word in [words[0], *first]
        )
        how = ":" if len(first) + 1 == len(words) else ", such as" if are_equal else ", led by"
        return f"{counted(len(words), kind)} were left{how} {named}."

    # What the clues had shown.

    def was_grey(self, letter: str, earlier: str) -> str:
        return f"{self._upper(letter)} was grey in {self._upper(earlier)}"

    def was_yellow(self, place: int, earlier: str) -> str:
        letter = self._upper(earlier[place])
        return f"{letter} was yellow in place {place + 1} of {self._upper(earlier)}"

    def was_green(self, letter: str, place: int) -> str:
        return f"{self._upper(letter)} was green in place {place + 1}"

    def lacks(self, letter: str) -> str:
        return f"it lacks the {self._upper(letter)} that you had found"

    # What was wrong with the guess.

    def could_not_win(self, guess: Word, clue: str) -> str:
        return f"{self._upper(guess)} could not be the answer, since {clue}."

    def wasted_a_tile(self, guess: Word, clue: str) -> str:
        return f"{self._upper(guess)} wasted a tile, since {clue}."

    def trap(self, family: Sequence[str], guesses_left: int) -> str:
        named = list(map(self._upper, family[:_WORDS_NAMED]))
        more = [f"{len(family) - _WORDS_NAMED} more"] if family[_WORDS_NAMED:] else []
        pattern, left = self._upper(pattern_of(family)), counted(guesses_left, "guess")
        return f"A {pattern} trap: {listed(named + more)} differ in one letter, with {left} left."

    def used_before(self, mine: Suggestion, day: Day | None) -> str:
        when = "before" if day is None else f"on {date_of(day)}"
        return (
            f"{self._upper(mine.word)} had been the answer {when}, and answers seldom come again."
        )

    def unlikely(self, mine: Suggestion) -> str:
        return f"{self._upper(mine.word)} fitted, but the game seldom picks such a word."

    def long_shot(self, mine: Suggestion) -> str:
        guess = self._upper(mine.word)
        if not mine.chance:
            return f"{guess} had no chance to {self._goal}."
        verdict = "was a long shot" if mine.chance < _A_LONG_SHOT else "was not the likeliest word"
        return f"{guess} fitted, but {verdict}."

    def leaves_together(self, mine: Suggestion, words: Sequence[Word]) -> str:
        return f"{self._upper(mine.word)} gets the same colours from {self._all(words)}."

    def tests_twice(self, guess: Word, letter: str) -> str:
        return f"{self._upper(guess)} spent more than one tile on {self._upper(letter)}."

    def rare_letter(self, guess: Word, letter: str, chance: float) -> str:
        letter, guess = self._upper(letter), self._upper(guess)
        return f"The {letter} in {guess} was a long shot, at {percent(chance)} to be in the word."

    def could_leave(self, guess: Word, words: int) -> str:
        return f"{self._upper(guess)} could leave {counted(words, 'likely word')}."

    def tells_little(self, guess: Word) -> str:
        return f"{self._upper(guess)} did too little to narrow the words down."

    def risk(self, mine: Suggestion, at_risk: Sequence[str]) -> str:
        risk = f"{self._upper(mine.word)} risked the game ({percent(mine.loss_chance or 0)})"
        if not at_risk:
            return f"{risk}."
        return f"{risk}: it could lose on {either(map(self._upper, at_risk))}."

    # A guess that was fine.

    def fine_probe(self, letters: Sequence[str]) -> str:
        return f"A fine probe: it tests {self._all(letters)} at once."

    def fine(self, mine: Suggestion, best: Suggestion, is_opener: bool) -> str:
        if is_opener:
            return "A fine opener."
        if mine.word == best.word:
            return "The best guess there was."
        return f"A fine guess: {self._upper(best.word)} was hardly any better."

    # Why the better guess is better.

    def better(self, best: Suggestion, reason: str, by_little: bool) -> str:
        better = "a little better" if by_little else "better"
        return f"{self._upper(best.word)} was {better}: {reason}."

    def likelier(self, best: Suggestion, mine: Suggestion) -> str:
        if best.chance == 1:
            return f"it was sure to {self._goal}"
        yours = f", against {percent(mine.chance)}" if mine.chance else ""
        return f"its chance to {self._goal} was {percent(best.chance)}{yours}"

    def tells_apart(self, words: Sequence[Word]) -> str:
        return f"it tells {self._all(words)} apart"

    def leaves_fewer(self, fewer: float, more: float) -> str:
        """That reason; or nothing, if the two counts hardly differ."""
        if fewer > _FAR_FEWER * more or _rounded(fewer) == _rounded(more):
            return ""
        return f"it leaves {_rounded(fewer)} likely words on average, not {_rounded(more)}"

    def leaves_easier(self) -> str:
        return "the words that it leaves are quicker to tell apart"

    def safer(self, best: Suggestion, mine: Suggestion) -> str:
        is_slower = (best.expected_guesses or 0) > (mine.expected_guesses or 0)
        though = ", though it takes longer on average" if is_slower else ""
        return f"{self._upper(best.word)} was safer{though}."


def _rounded(words: float) -> str:
    return f"{words:,.0f}" if words >= 10 else f"{words:.1f}"
