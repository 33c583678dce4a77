"""Explains why one guess splits the words worse than another, in terms that a player can reuse.

Each reason contrasts the player's guess with the better guess, and is given only if it is true.
"""

from collections.abc import Callable, Iterable
from functools import cached_property, partial
from typing import NamedTuple

from ..rules.board import Board
from ..rules.colours import Word, by_colours
from ..wording import counted, listed, percent, some_of
from .groups import groups_of
from .outlook import Outlook
from .rated import Kind, Note

_CLEARLY_LESS = 0.8  # Letters tell clearly less if they are worth at most this share of others.
_FAR_LESS = 0.5
# A letter is worth testing if at least this share of the words have it. A place for a yellow letter
# needs twice this share.
_WORTH_TESTING = 0.1
_MORE_GREENS = 0.05  # The smallest difference in the chance of a new green that is mentioned.
_SMALL_CHANCE = 0.2
_MOST_NAMED = 3
_VOWELS = frozenset("aeiou")


class Lesson(NamedTuple):
    note: Note
    why_better: str  # A clause that completes the sentence "BEST was better: ...".


class Splits:
    """Compares two guesses on one board, where `best` splits the words better than `guess`."""

    def __init__(self, board: Board, outlook: Outlook, guess: Word, best: Word) -> None:
        self._board, self._guess, self._best = board, guess, best
        self._words = outlook.likely or outlook.words
        self._outlook, self._upper = outlook, outlook.dictionary.alphabet.upper
        self._name = self._upper(guess)

    def lesson(self) -> Lesson:
        reasons: tuple[Callable[[], Lesson | None], ...] = (
            self._spent_two_tiles,
            partial(self._kept_known_letters, fewer_by=2),
            self._tested_rare_letters,
            self._misplaced_a_yellow,
            partial(self._kept_known_letters, fewer_by=1),
            self._found_fewer_greens,
        )
        return next(filter(None, (reason() for reason in reasons)), None) or self._left_a_crowd()

    def what_the_best_tests(self) -> str:
        """Return a clause that names the best guess's untried letters that split the words.

        Return "" if the player's guess has all of those letters too.
        """
        letters = [c for c in self._untried(self._best) if 0 < self._shares[c] < 1]
        has_another = not set(letters).issubset(self._guess)
        return f"it tests {self._all(letters)}" if has_another else ""

    @cached_property
    def _shares(self) -> dict[str, float]:
        """For each letter of the two guesses, the share of the likely words that have it."""
        words = self._words
        return {c: sum(c in word for word in words) / len(words) for c in self._guess + self._best}

    def _share_at(self, place: int, letter: str) -> float:
        return sum(word[place] == letter for word in self._words) / len(self._words)

    def _untried(self, word: Word) -> list[str]:
        return [letter for letter in dict.fromkeys(word) if letter not in self._board.letters]

    def _all(self, letters: Iterable[str]) -> str:
        return listed(map(self._upper, letters))

    def _lesson(self, text: str, why_better: str, tip: str = "") -> Lesson:
        return Lesson(Note(Kind.WEAK_SPLIT, text, tip), why_better)

    def _fewer_new_letters(self, cause: str, tip: str, fewer_by: int = 1) -> Lesson | None:
        mine, its = self._untried(self._guess), self._untried(self._best)
        if len(mine) > len(its) - fewer_by:
            return None
        tested = f"only {counted(len(mine), 'new letter')}" if mine else "no new letter"
        return self._lesson(
            f"{self._name} {cause}, so it tested {tested}.", f"it tests {self._all(its)}", tip
        )

    def _spent_two_tiles(self) -> Lesson | None:
        repeated = [c for c in self._untried(self._guess) if self._guess.count(c) > 1]
        if len(set(self._best)) < len(self._best):
            return None
        tip = "While many words are left, play a word with no repeated letter."
        return self._fewer_new_letters(f"repeats {self._all(repeated)}", tip) if repeated else None

    def _kept_known_letters(self, fewer_by: int) -> Lesson | None:
        known = self._board.revealed
        kept = [c for c in dict.fromkeys(self._guess) if c in known]
        is_unlikely_to_win = self._outlook.chances.get(self._guess, 0) < _SMALL_CHANCE
        if not (is_unlikely_to_win and set(kept) > known.keys() & set(self._best)):
            return None
        tip = "While many words are left, new letters are worth more than a small chance to win."
        return self._fewer_new_letters(f"played your {self._all(kept)} again", tip, fewer_by)

    def _tested_rare_letters(self) -> Lesson | None:
        """Return a lesson if the guess tested rarer letters than the best guess did.

        A letter reveals the most when half of the words have it.
        """
        shares = self._shares
        mine = sorted(
            (c for c in self._untried(self._guess) if c not in self._best), key=shares.__getitem__
        )
        its = sorted(
            (c for c in self._untried(self._best) if c not in self._guess), key=lambda c: -shares[c]
        )
        worth = [sum(min(shares[c], 1 - shares[c]) for c in letters) for letters in (mine, its)]
        if worth[0] > _CLEARLY_LESS * worth[1]:
            return None
        common = [
            c
            for c in its[:2]
            if shares[c] >= max(_WORTH_TESTING, shares[its[0]] * _CLEARLY_LESS**2)
        ]
        rare = [c for c in mine[:2] if common and shares[c] <= _CLEARLY_LESS * shares[common[-1]]]
        if not rare:
            return None

        def found_in(letters: list[str]) -> str:
            return listed(percent(shares[letter]) for letter in letters)

        tiles = "tiles" if rare[1:] else "a tile"
        return self._lesson(
            f"{self._name} spent {tiles} on {self._all(rare)}, found in {found_in(rare)} "
            "of the likely words.",
            f"it tests {self._all(common)}, found in {found_in(common)}",
            self._tip_on_letters(),
        )

    def _tip_on_letters(self) -> str:
        if self._board.clues:
            return "Think of a few words that fit, and test the letters that keep coming up."
        is_english = self._outlook.dictionary.english is not None
        if is_english and len(_VOWELS.intersection(self._guess)) > 2:
            return "Two vowels are enough for an opener, since common consonants tell more."
        return "Open with a word whose letters are all common."

    def _misplaced_a_yellow(self) -> Lesson | None:
        placed = {letter for _, letter in self._board.green}
        for letter in self._board.revealed:
            if letter in placed or letter not in self._guess or letter not in self._best:
                continue
            mine, its = (
                max(
                    (self._share_at(p, letter), p + 1)
                    for p, own in enumerate(word)
                    if own == letter
                )
                for word in (self._guess, self._best)
            )
            if mine[0] <= _FAR_LESS * its[0] and its[0] >= 2 * _WORTH_TESTING:
                yellow = self._upper(letter)
                return self._lesson(
                    f"{self._name} tried your yellow {yellow} in place {mine[1]}, where "
                    f"{percent(mine[0])} of the likely words have it.",
                    f"it tries {yellow} in place {its[1]}, where {percent(its[0])} have it",
                    "Move a yellow to the place where that letter most often stands.",
                )
        return None

    def _found_fewer_greens(self) -> Lesson | None:
        def with_a_new_green(guess: Word) -> float:
            tiles = set(enumerate(guess)) - self._board.green
            return sum(not tiles.isdisjoint(enumerate(w)) for w in self._words) / len(self._words)

        mine, its = with_a_new_green(self._guess), with_a_new_green(self._best)
        if its - mine < _MORE_GREENS:
            return None
        return self._lesson(
            f"{self._name} has its letters in less usual places, and gets a new green from "
            f"{percent(mine)} of the likely words.",
            f"it gets one from {percent(its)}",
            "Put each letter where words usually have it, since a green tells more than a yellow.",
        )

    def _left_a_crowd(self) -> Lesson:
        """Return a lesson on the guess's likeliest group that the best guess would split.

        If there is no such group, return a general remark.
        """
        chances = {word: self._outlook.chances[word] for word in self._words}
        groups = (group.words for group in groups_of(self._guess, chances))
        crowd = next((words for words in groups if len(by_colours(self._best, words)) > 1), None)
        if crowd is None:
            text = f"{self._name} did too little to narrow the words down."
            return self._lesson(text, "the words that it leaves are quicker to tell apart")
        named = some_of(list(map(self._upper, crowd)), _MOST_NAMED)
        parts = len(by_colours(self._best, crowd))
        how = (
            "it tells them all apart"
            if parts == len(crowd)
            else f"it splits those into {parts} groups"
        )
        return self._lesson(f"{self._name} gets the same colours from {named}.", how)
