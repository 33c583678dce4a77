"""A slow check of the coach's sentences. It reads their words, and shares no code with the coach.

A sentence that it does not know counts as false.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from wordle_helper.rules.colours import score

WORD, PERCENT = "([A-Z]{5})", r"([<>]?\d+)%"
NEXT = r"The next hint names a word\."


class Turn(NamedTuple):
    """A position, what was played in it, and a few facts that only the advice can give."""

    rows: Sequence[tuple[str, str]]
    guess: str
    weights: Mapping[str, float]
    expected: Callable[[str], float]  # The guesses to go, with that one first.
    risk: Callable[[str], float]  # The chance of losing, when the advice follows that guess.
    unlikely: Collection[str] = ()
    answer: str = ""


class Checker:
    def __init__(self, turn: Turn) -> None:
        self.turn, self.rows = turn, turn.rows
        left = [w for w in turn.weights if all(score(g, w) == c for g, c in turn.rows)]
        total = sum(turn.weights[word] for word in left)
        self.chances = {word: turn.weights[word] / total for word in left}
        self.likely = [word for word in left if word not in turn.unlikely]
        self._them: list[str] = []

    def is_true(self, sentence: str, best: str) -> bool:
        self.best = best
        for pattern, check in self._claims().items():
            if found := re.fullmatch(pattern, sentence):
                return check(*(part.lower() for part in found.groups("")))
        return False

    def _claims(self) -> dict[str, Callable[..., bool]]:
        slip = f"{WORD} (?:could not be the answer|wasted a tile|wasted tiles), since"
        better, kind = f"{WORD} was better:", "(likely )?word"
        tests, spent = (
            r"it tests ((?:[A-Z](?:, | and )?)+)",
            rf"{WORD} spent (?:a tile|tiles) on (.+),",
        )
        luck, likely = rf"Turn \d was (un)?lucky: {WORD}", r"([\d,]+) likely words?"
        new, of_them = r"so it tested (?:only (\d)|no) new letters?\.", "of the likely words"
        where, crowd = rf"in place (\d), where {PERCENT}", r"(?:: it may leave (.+) with (\d) .*)?"
        vowels, repeats = r"(?:(\w+) vowels? \(not counting Y\))?", "(?:(a|no) repeated letter)?"
        and_tests = tests.replace("it", "and", 1)
        apart = rf"it tells them apart, (?:{and_tests}|by where its letters stand)"
        return {
            rf"{WORD} was the only {kind} left\.": lambda word, only: self._left(only) == [word],
            rf"([\d,]+) {kind}s were left(?:(:|, led by|, such as) (.+))?\.": self._were_left,
            rf"{slip} (\w) was grey in {WORD}\.": self._was_grey,
            rf"{slip} (\w) was yellow in place (\d) of {WORD}\.": self._was_yellow,
            rf"{slip} (\w) was green in place (\d)\.": self._was_green,
            rf"{slip} it lacks the (\w) that you had found\.": self._lacks,
            r"A (\w+) trap: (.+) differ in one letter, with (\d) guess(?:es)? left\.": self._trap,
            rf"{WORD} fitted, but the game seldom picks such a word\.": self._is_unlikely,
            rf"{WORD} fitted, but the answer is almost never a plural or a past tense\.": (
                lambda word: word[-1] in "sd" and self._is_not_likeliest(word)
            ),
            rf"{WORD} fitted, but is a less usual answer than {WORD}\.": (
                lambda word, best: 0 < self.chances[word] < self.chances[best]
            ),
            rf"{WORD} had been played already, .*": lambda word: word in dict(self.rows),
            rf"{WORD} was the best guess\.": lambda word: word == self.best,
            rf"{WORD} had no chance to win\.": self._cannot_win,
            rf"{WORD} gets the same colours from (.+)\.": self._leaves_together,
            rf"{WORD} repeats (.+), {new}": self._repeats,
            rf"{WORD} played your (.+) again, {new}": self._kept,
            rf"{spent} found in (.+) of the likely words\.": self._are_found_in,
            rf"{better} {tests}, found in (.+)\.": self._are_found_in,
            rf"{WORD} tried your yellow (\w) {where} {of_them} .*": self._stands,
            rf"{better} it tries (\w) {where} have it\.": self._stands,
            rf"{WORD} has its letters in less usual places, .* from {PERCENT} .*": self._greens,
            rf"{better} it gets one from {PERCENT}\.": self._greens,
            rf"{WORD} did too little to narrow the words down\.": lambda _: self._easier(self.best),
            rf"{WORD} added {PERCENT} to the risk of losing{crowd}\.": (self._risked),
            rf"{WORD} was safer(, though slower on average)?(?:: {tests})?\.": self._is_safer,
            rf"{WORD} was a little better\.": lambda _: (
                0.05 < self._slower() < 0.1 or self._is_riskier()
            ),
            rf"{better} it was sure to win\.": lambda word: list(self.chances) == [word],
            rf"{better} its chance to win was {PERCENT}(?:, against {PERCENT})?\.": self._likelier,
            rf"{better} {apart}\.": self._tells_apart,
            rf"{better} it tells them all apart\.": self._tells_apart,
            rf"{better} it splits those into (\d+) groups\.": self._splits_into,
            rf"{better} {tests}\.": lambda word, text: (
                self._tests(word, text) and self._slower() > 0
            ),
            rf"{better} the words that it leaves are quicker to tell apart\.": self._easier,
            r"A fine probe of (.+)\.": self._is_a_probe,
            r"A fine opener\.": lambda: not self.rows and self._slower() < 0.3,
            r"The best guess there was\.": lambda: self.best == self.turn.guess,
            r"As good as the best\.": lambda: self._slower() <= 0.05,
            r"As good as the helper's advice\.": lambda: self._slower() > 0.05,
            rf"{luck} had a chance of {PERCENT}, and it won\.": self._won_by_luck,
            rf"{luck} had a chance of {PERCENT}, but missed and left {likely}\.": self._missed,
            rf"{luck} usually leaves about {likely}, and it left ([\d,]+)\.": self._usually_leaves,
            rf"{luck} left {likely}, and they were (?:easy|hard) to tell apart\.": (
                lambda _, guess, left: self._did_leave(guess, left)
            ),
            rf"{luck} left no likely word, .*": lambda _, guess: self._did_leave(guess, "0"),
            rf"The word probably has {vowels}(?:, and )?{repeats}\.": self._is_made_up_so,
            r"The word probably (starts|ends) with a vowel\.": lambda end: self._is_probable(
                lambda word: word[0 if end == "starts" else -1] in "aeiou"
            ),
            r"The untried letters? most worth testing (?:is|are) (.+)\.": self._worth_testing,
            r"An untried letter that is worth playing is (\w)\.": self._worth_playing,
            r"No untried letter (?:stands out|is likely: .*)\.": self._no_letter_is_likely,
            r"(Every likely word|The word most likely) has the shape (.+?)\. .*": self._shapes,
            rf"A good guess starts with (\w)\. {NEXT}": lambda letter: self.best[0] == letter,
            rf"A good guess is {WORD}\.": lambda word: word == self.best,
        }

    def are_groups_of(self, guess: str, groups: Sequence[tuple[str, float, list[str]]]) -> bool:
        """Whether these are all that the guess leaves, likeliest first; or none, if too many."""
        if len(self.likely) > 30:
            return not groups
        plain, chances = self._groups(guess), [chance for _, chance, _ in groups]
        return (
            {colours: set(words) for colours, _, words in groups}
            == {colours: set(words) for colours, words in plain.items()}
            and chances == sorted(chances, reverse=True)
            and all(
                abs(chance - sum(map(self.chances.__getitem__, words))) < 1e-9
                for _, chance, words in groups
            )
        )

    def _has_chance(self, word: str, shown: str) -> bool:
        return _is_shown(self.chances.get(word, 0), shown)

    def _left(self, only_likely: str) -> list[str]:
        return self.likely if only_likely else list(self.chances)

    def _were_left(self, count: str, only_likely: str, how: str, text: str) -> bool:
        left, named = self._left(only_likely), re.findall(r"\b([a-z]{5})\b(?: \((.+?)%\))?", text)
        chances = [self.chances.get(word, 0) for word, _ in named]
        return (
            int(count.replace(",", "")) == len(left)
            and chances == sorted(map(self.chances.__getitem__, left), reverse=True)[: len(named)]
            and (how == ":") == (len(named) == len(left))
            and all(self._has_chance(word, shown) for word, shown in named if shown)
        )

    def _cannot_win(self, guess: str) -> bool:
        return guess == self.turn.guess and guess not in self.chances

    def _was_grey(self, guess: str, letter: str, earlier: str) -> bool:
        colours = {c for a, c in zip(earlier, dict(self.rows)[earlier], strict=True) if a == letter}
        return self._cannot_win(guess) and letter in guess and colours == {"b"}

    def _was_yellow(self, guess: str, letter: str, place: str, earlier: str) -> bool:
        at = int(place) - 1
        tiles = guess[at], earlier[at], dict(self.rows)[earlier][at]
        return self._cannot_win(guess) and tiles == (letter, letter, "y")

    def _was_green(self, guess: str, letter: str, place: str) -> bool:
        at = int(place) - 1
        was_green = any((word[at], colours[at]) == (letter, "g") for word, colours in self.rows)
        return self._cannot_win(guess) and was_green and guess[at] != letter

    def _lacks(self, guess: str, letter: str) -> bool:
        found = {a for row in self.rows for a, colour in zip(*row, strict=True) if colour != "b"}
        return self._cannot_win(guess) and letter in found.difference(guess)

    def _trap(self, pattern: str, text: str, left: str) -> bool:
        family = [word for word in self.chances if re.fullmatch(pattern.replace("_", "."), word)]
        named, more = re.findall("[a-z]{5}", text), sum(map(int, re.findall(r"\d+", text)))
        return (
            pattern.count("_") == 1
            and {*named, self.turn.guess} <= set(family)
            and 3 <= len(named) + more <= len(family)
            and int(left) == 6 - len(self.rows)
        )

    def _is_unlikely(self, guess: str) -> bool:
        return guess in self.turn.unlikely and self._is_not_likeliest(guess)

    def _is_not_likeliest(self, guess: str) -> bool:
        return self.chances[guess] < max(self.chances.values())

    def _likelier(self, best: str, its: str, yours: str) -> bool:
        guess = self.turn.guess
        is_yours = self._has_chance(guess, yours) if yours else guess not in self.chances
        return (
            self.chances[best] > self.chances.get(guess, 0)
            and is_yours
            and self._has_chance(best, its)
        )

    def _groups(self, guess: str) -> dict[str, list[str]]:
        groups = defaultdict(list)
        for word in self.chances:
            groups[score(guess, word)].append(word)
        return groups

    def _colours(self, guess: str, text: str) -> list[str]:
        """The colours that the guess gets from each word that the text names. They must all fit."""
        words = [word for word in re.findall(r"\b[a-z]{5}\b", text) if self.chances[word]]
        return [score(guess, word) for word in words]

    def _leaves_together(self, guess: str, text: str) -> bool:
        """It also notes the words, for a later sentence that says "them"."""
        colours = self._colours(guess, text)
        self._them = re.findall(r"\b[a-z]{5}\b", text)
        if more := re.search(r"([\d,]+) more", text):
            count = len(self._them) + int(more[1].replace(",", ""))
            self._them = [word for word in self.likely if score(guess, word) == colours[0]]
            return len(set(colours)) == 1 and len(self._them) == count
        return len(colours) > len(set(colours)) == 1

    def _tells_apart(self, best: str, letters: str = "") -> bool:
        them, named = self._them, re.findall(r"\b\w\b", letters)
        vary = (c in best and 0 < sum(c in word for word in them) < len(them) for c in named)
        return len({score(best, word) for word in them}) == len(them) > 1 and all(vary)

    def _splits_into(self, best: str, count: str) -> bool:
        return len({score(best, word) for word in self._them}) == int(count)

    def _new_letters(self, word: str) -> set[str]:
        return set(word).difference(*(guess for guess, _ in self.rows))

    def _tests(self, word: str, text: str) -> bool:
        return self._new_letters(word).issuperset(re.findall(r"\b\w\b", text))

    def _tests_fewer(self, guess: str, count: str) -> bool:
        return len(self._new_letters(guess)) == int(count or 0) < len(self._new_letters(self.best))

    def _repeats(self, guess: str, text: str, count: str) -> bool:
        are_repeated = (guess.count(c) > 1 for c in re.findall(r"\b\w\b", text))
        return all(are_repeated) and self._tests_fewer(guess, count)

    def _kept(self, guess: str, text: str, count: str) -> bool:
        found = {a for row in self.rows for a, colour in zip(*row, strict=True) if colour != "b"}
        return set(re.findall(r"\b\w\b", text)) == found & set(guess) and self._tests_fewer(
            guess, count
        )

    def _is_share(self, has_it: Callable[[str], bool], shown: str) -> bool:
        words = self.likely or list(self.chances)
        return _is_shown(sum(map(has_it, words)) / len(words), shown)

    def _are_found_in(self, word: str, letters: str, shares: str) -> bool:
        pairs = zip(re.findall(r"\b\w\b", letters), re.findall(PERCENT, shares), strict=True)
        are_right = (self._is_share(partial(_has, letter), shown) for letter, shown in pairs)
        return self._tests(word, letters) and all(are_right)

    def _stands(self, word: str, letter: str, place: str, shown: str) -> bool:
        at = int(place) - 1
        return word[at] == letter and self._is_share(lambda other: other[at] == letter, shown)

    def _greens(self, word: str, shown: str) -> bool:
        open_places = [p for p in range(5) if all(colours[p] != "g" for _, colours in self.rows)]
        return self._is_share(lambda other: any(word[p] == other[p] for p in open_places), shown)

    def _chance_of_letter(self, letter: str) -> float:
        return sum(chance for word, chance in self.chances.items() if letter in word)

    def _likely_left(self, guess: str) -> dict[str, int]:
        """For each answer, the likely words that the guess leaves."""
        likely = set(self.likely)
        groups = self._groups(guess).values()
        sizes = ((group, len(likely.intersection(group))) for group in groups)
        return {word: size * (word != guess) for group, size in sizes for word in group}

    def _did_leave(self, guess: str, count: str) -> bool:
        return self._likely_left(guess)[self.turn.answer] == int(count.replace(",", ""))

    def _won_by_luck(self, un: str, guess: str, shown: str) -> bool:
        return not un and guess == self.turn.answer and self._has_chance(guess, shown)

    def _missed(self, un: str, guess: str, shown: str, left: str) -> bool:
        return bool(un) and self._has_chance(guess, shown) and self._did_leave(guess, left)

    def _usually_leaves(self, un: str, guess: str, usual: str, left: str) -> bool:
        sizes, median = self._likely_left(guess), int(usual.replace(",", ""))
        fewer = sum(self.chances[word] for word, size in sizes.items() if size < median)
        more = sum(self.chances[word] for word, size in sizes.items() if size > median)
        is_as_said = (sizes[self.turn.answer] > median) == bool(un)
        return max(fewer, more) <= 0.5 + 1e-9 and is_as_said and self._did_leave(guess, left)

    def _easier(self, best: str) -> bool:
        def after_a_miss(word: str) -> float:
            return (self.turn.expected(word) - 1) / (1 - self.chances.get(word, 0))

        return after_a_miss(self.turn.guess) > after_a_miss(best)

    def _risked(self, guess: str, shown: str, text: str, left: str) -> bool:
        """The search's figure may differ a little from the risk when the advice is played out."""
        extra = self.turn.risk(guess) - self.turn.risk(self.best)
        has_a_crowd = not text or (
            self._leaves_together(guess, text) and len(self._them) > int(left) == 5 - len(self.rows)
        )
        return abs(100 * extra - int(shown)) <= 2 and has_a_crowd

    def _is_riskier(self) -> bool:
        return self.turn.risk(self.turn.guess) > self.turn.risk(self.best)

    def _is_safer(self, best: str, is_slower: str, letters: str) -> bool:
        is_as_said = bool(is_slower) == (self._slower() < 0)
        return is_as_said and self._is_riskier() and self._tests(best, letters)

    def _slower(self) -> float:
        return self.turn.expected(self.turn.guess) - self.turn.expected(self.best)

    def _is_a_probe(self, text: str) -> bool:
        counts = {c: sum(c in w for w in self.chances) for c in re.findall(r"\b\w\b", text)}
        are_tested = (c in self.turn.guess and 0 < n < len(self.chances) for c, n in counts.items())
        return self._cannot_win(self.turn.guess) and all(are_tested)

    def _is_probable(self, holds: Callable[[str], bool]) -> bool:
        return sum(chance for word, chance in self.chances.items() if holds(word)) >= 0.8 - 1e-9

    def _is_made_up_so(self, vowels: str, repeated: str) -> bool:
        numbers = ["no", "one", "two", "three", "four", "five"]
        has_the_vowels = not vowels or self._is_probable(
            lambda word: numbers[len(re.findall("[aeiou]", word))] == vowels
        )
        repeats_so = not repeated or self._is_probable(
            lambda word: (len(set(word)) < 5) == (repeated == "a")
        )
        return has_the_vowels and repeats_so

    def _untried(self) -> dict[str, float]:
        letters = set("".join(self.chances)).difference(*(guess for guess, _ in self.rows))
        return {letter: self._chance_of_letter(letter) for letter in letters}

    def _worth_testing(self, text: str) -> bool:
        doubts = {letter: abs(chance - 0.5) for letter, chance in self._untried().items()}
        named = [doubts[letter] for letter in re.findall(r"\b\w\b", text)]
        best = sorted(doubts.values())[: len(named)]
        return all(abs(one - other) < 1e-9 for one, other in zip(named, best, strict=True))

    def _worth_playing(self, letter: str) -> bool:
        return self._untried()[letter] > 0.9

    def _no_letter_is_likely(self) -> bool:
        return max(self._untried().values(), default=0) < 0.1

    def _shapes(self, which: str, text: str) -> bool:
        shapes = [shape.replace("_", ".") for shape in re.findall(r"\b\w{5}\b", text)]
        words = self.likely or list(self.chances)
        fitting = [[word for word in words if re.fullmatch(shape, word)] for shape in shapes]
        covered = set().union(*fitting)
        if which == "every likely word":
            return all(fitting) and covered == set(words)
        return all(fitting) and sum(map(self.chances.__getitem__, covered)) > 0.5


def _has(letter: str, word: str) -> bool:
    return letter in word


def _is_shown(chance: float, shown: str) -> bool:
    edge = {"<1": 0 < chance < 0.01, ">99": 0.99 < chance < 1}
    return edge[shown] if shown in edge else abs(100 * chance - int(shown)) <= 0.51
