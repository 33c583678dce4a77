"""Every sentence that the coach says. The rules that choose among them are elsewhere."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from ..advice.suggestion import Suggestion
from ..insight.families import pattern_of
from ..rules.alphabet import Alphabet
from ..rules.days import Day, date_of
from ..wording import counted, either, listed, percent

_WORDS_NAMED = 5


class HabitWords(NamedTuple):
    name: str
    instead: str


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
    "used_before": HabitWords(
        "Playing an earlier answer", "Answers seldom come again: try a new word first."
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

    def _all(self, words: Iterable[str]) -> str:
        return listed(map(self._upper, words))

    # A turn: the words that were left.

    def words_left(self, chances: Mapping[str, float], likely: int) -> str:
        if len(chances) == 1:
            return f"Only {self._all(chances)} was left."
        count, first = f"{len(chances):,} words were left", list(islice(chances, 3))
        if 0 < likely < len(chances):
            rest = counted(len(chances) - likely, "unlikely one")
            count = f"{counted(likely, 'likely word')} and {rest} were left"
        if len(set(chances.values())) == 1:
            are_few = len(chances) <= _WORDS_NAMED
            return (
                f"{count}: {self._all(chances)}."
                if are_few
                else f"{count}, such as {self._all(first)}."
            )
        first = [word for word in first if word == first[0] or chances[word] >= 0.005]
        named = listed(f"{self._upper(word)} ({percent(chances[word])})" for word in first)
        return f"{count}: {named}." if len(first) == len(chances) else f"{count}, led by {named}."

    # What was wrong with the guess.

    def grey_again(self, guess: str, letter: str, earlier: str) -> str:
        where = f" in {self._upper(earlier)}" if earlier else ""
        return self._could_not_be(guess, f"{self._upper(letter)} was grey{where}")

    def yellow_again(self, guess: str, place: int, earlier: str) -> str:
        letter = self._upper(guess[place])
        return self._could_not_be(
            guess, f"{letter} was yellow in place {place + 1} of {self._upper(earlier)}"
        )

    def green_dropped(self, guess: str, letter: str, place: int) -> str:
        return self._could_not_be(guess, f"{self._upper(letter)} was green in place {place + 1}")

    def letter_dropped(self, guess: str, letter: str) -> str:
        return self._could_not_be(guess, f"it lacks the {self._upper(letter)} that you had found")

    def _could_not_be(self, guess: str, cause: str) -> str:
        return f"{self._upper(guess)} could not be the answer, since {cause}."

    def trap(self, family: Sequence[str], guesses_left: int) -> str:
        pattern = self._upper(pattern_of(family))
        named = list(map(self._upper, family[:_WORDS_NAMED]))
        more = [f"{len(family) - _WORDS_NAMED} more"] if family[_WORDS_NAMED:] else []
        left = counted(guesses_left, "guess", "guesses")
        return f"A {pattern} trap: {listed(named + more)} differ in one letter, with {left} left."

    def used_before(self, mine: Suggestion, day: Day | None) -> str:
        when = "before" if day is None else f"on {date_of(day)}"
        return f"{self._upper(mine.word)} had been the answer {when}, so {self._its_chance(mine)}."

    def unlikely(self, mine: Suggestion) -> str:
        return (
            f"{self._upper(mine.word)} fitted, but is an unlikely answer: {self._its_chance(mine)}."
        )

    def _its_chance(self, pick: Suggestion) -> str:
        return f"its chance to {self._goal} was {percent(pick.chance)}"

    def long_shot(self, mine: Suggestion, best: Suggestion) -> str:
        guess, other = self._upper(mine.word), self._upper(best.word)
        if not mine.chance:
            return (
                f"{guess} had no chance to {self._goal}, where {other} had {percent(best.chance)}."
            )
        mine_had, best_had = percent(mine.chance), percent(best.chance)
        return f"{guess}'s chance to {self._goal} was {mine_had}, where {other}'s was {best_had}."

    def weak_split(self, mine: Suggestion, best: Suggestion) -> str:
        guess, other = self._upper(mine.word), self._upper(best.word)
        more, fewer = _rounded(mine.expected_left), _rounded(best.expected_left)
        if mine.expected_left > best.expected_left and more != fewer:
            return f"{guess} leaves {more} words on average, where {other} leaves {fewer}."
        if mine.bits < best.bits:
            return f"{guess} tells the likeliest words apart less well than {other} does."
        return f"The words that {guess} leaves are harder to tell apart than {other}'s."

    def risk(self, mine: Suggestion, at_risk: Sequence[str]) -> str:
        risk = f"{self._upper(mine.word)} risked the game ({percent(mine.loss_chance or 0)})"
        if not at_risk:
            return f"{risk}."
        return f"{risk}: it could lose on {either(map(self._upper, at_risk))}."

    def fine_probe(self, letters: Sequence[str]) -> str:
        return f"A fine probe: it tests {self._all(letters)} at once."

    # Why the better guess is better.

    def slower_but_safer(self, best: Suggestion) -> str:
        return f"{self._upper(best.word)} takes longer on average, but is safer."

    def likelier(self, best: Suggestion, is_likeliest: bool) -> str:
        if best.chance == 1:
            return f"{self._upper(best.word)} was sure to {self._goal}."
        merit = "it was the likeliest word" if is_likeliest else self._its_chance(best)
        return f"{self._upper(best.word)} was better: {merit}."

    def tests_more(self, best: Suggestion, mine: Suggestion, letters: Sequence[str]) -> str:
        merit = f"it tests {self._all(letters)}, which {self._upper(mine.word)} lacks"
        return f"{self._upper(best.word)} was better: {merit}."

    def sooner(self, best: Suggestion) -> str:
        return f"{self._upper(best.word)} was better: it finds the answer sooner, on average."

    def safer(self, best: Suggestion) -> str:
        return f"{self._upper(best.word)} was better: it is less likely to lose the game."

    # Hints about an answer that is known.

    def shape(self, repeats: bool, vowels: int | None) -> str:
        text = f"The word has {'a' if repeats else 'no'} repeated letter."
        return text if vowels is None else f"{text} It has {counted(vowels, 'vowel')}."

    def has_letter(self, letter: str) -> str:
        return f"{self._upper(letter)} is in the word."

    def means(self, meaning: str) -> str:
        return f"The word means: {meaning}."

    def letter_in_place(self, letter: str, place: int) -> str:
        return f"Place {place + 1} is {self._upper(letter)}."

    # Hints that lead to a good guess.

    def go_for_it(self, is_sure: bool) -> str:
        if is_sure:
            return f"The clues leave only one word, so the next guess can {self._goal}."
        return "One word is much likelier than the rest, so go for it."

    def play_what_fits(self) -> str:
        return "A good guess here fits the clues: it may be right, and it tells the others apart."

    def beware_of_a_trap(self, size: int) -> str:
        return (
            f"This is a trap: {size} words that fit differ in only one letter. "
            "A good guess tests several of those letters at once."
        )

    def test_letters(self) -> str:
        return "A good guess here does not try to win: it tests letters, to tell the words apart."

    def all_repeat_a_letter(self, repeats: bool) -> str:
        return f"Every likely word has {'a' if repeats else 'no'} repeated letter."

    def all_have(self, letter: str) -> str:
        return f"Every likely word has {self._upper(letter)}."

    def good_guess_means(self, meaning: str) -> str:
        return f"A good guess means: {meaning}."

    def good_guess_starts(self, word: str) -> str:
        return f"A good guess starts with {self._upper(word[0])}. The next hint names it."

    def good_guess_is(self, word: str) -> str:
        return f"A good guess is {self._upper(word)}."


def _rounded(words: float) -> str:
    return f"{words:,.0f}" if words >= 10 else f"{words:.1f}"
