"""Chooses and words the coach's comment on a turn. Each sentence is used only where it is true."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from ..candidates.families import family_of, pattern_of
from ..candidates.probes import letters_tested
from ..rules.colours import YELLOW, Word
from ..rules.game import Game, Turn
from ..wording import counted, listed, percent, some_of
from .groups import Group, groups_of, told_apart_only_by
from .outlook import Outlook
from .rated import WEAK_COST, Comment, Kind, Note
from .scores import Cause, chief_cause
from .splits import Lesson, Splits
from .values import AS_GOOD, Assessment

# If a position was too large to search, its cost is unknown. The turn is then weak if its skill is
# below this.
_WEAK_SKILL = 80
# Thresholds for a word's chance of being the answer. A runner-up below _NO_CHANCE is not named.
# When many words are left, none is named unless the likeliest reaches _STANDS_OUT.
_NO_CHANCE, _STANDS_OUT = 0.005, 0.05
_WORDS_NAMED = 5
_IN_HARD_MODE = "In hard mode, test the letters that differ before more greens lock you in."
_A_TRAPS_SHARE = 0.3  # A family of words is a trap if its total chance is at least this.
_MOST_LISTED = 30  # The groups are not listed if more words than this are likely.
# The groups are drawn if at most _MOST_DRAWN words have a chance of _A_REAL_CHANCE or more, and the
# chances of those words add up to at least _NEARLY_ALL.
_MOST_DRAWN, _A_REAL_CHANCE, _NEARLY_ALL = 10, 0.01, 0.9


class Critic:
    """Comments on one turn. `outlook` holds the words that fitted the first unsolved board."""

    def __init__(self, before: Game, turn: Turn, outlook: Outlook, found: Assessment) -> None:
        self.game, self.dictionary, self._found = before, outlook.dictionary, found
        self.mine, self.best = found.mine, found.best
        self._upper = self.dictionary.alphabet.upper
        self._guess = self._upper(self.mine.word)
        self._has_won = before.add(turn).won
        is_last_board = len(before.unsolved) == 1
        self._goal = "win" if is_last_board else "solve a board"
        # With several unsolved boards, the comment compares only figures, so the outlook is empty.
        self._outlook = outlook if is_last_board else Outlook([], self.dictionary)
        self.words, self.likely = self._outlook.words, self._outlook.likely
        self._board = before.boards[before.in_play[0]]
        # On the last guess nothing follows a miss, so only the chance to win counts.
        self._cause = Cause.CHANCE if before.guesses_left == 1 else chief_cause(found)

    @property
    def chances(self) -> dict[Word, float]:
        return self._outlook.chances

    @cached_property
    def _splits(self) -> Splits:
        return Splits(self._board, self._outlook, self.mine.word, self.best.word)

    def groups(self, guess: Word) -> list[Group]:
        """Return the groups that a guess would leave, or [] if too many words are likely."""
        return groups_of(guess, self.chances) if len(self.likely) <= _MOST_LISTED else []

    def comment(self, skill: int) -> Comment:
        found, best = self._found, self._upper(self.best.word)
        if found.is_fine:
            has_the_best_win = self._has_won and self.mine.word == self.best.word
            return Comment(notes=() if has_the_best_win else (Note(Kind.GOOD, self._praise()),))
        is_weak = skill < _WEAK_SKILL if found.cost is None else found.cost >= WEAK_COST
        if not (is_weak or found.is_chiefly_risky):
            return Comment(instead=f"{best} was a little better.")
        left = self._words_left() if self.game.moves else ""
        if self.mine.word in (turn.guess for turn in self.game.turns) and self.words:
            note = Note(
                Kind.GREY_AGAIN, f"{self._guess} had been played already, so it told nothing."
            )
            return Comment(left, (note,), f"{best} was the best guess.")
        if self._cause is Cause.CHANCE:
            return Comment(left, (self._on_chance(),), f"{best} was better: {self._likelier()}.")
        if self._cause is Cause.RISK:
            notes = tuple(filter(None, [self._trap(), self._on_risk()]))
            return Comment(left, notes, self._safer(), tuple(self._words_to_draw()))
        note, why_better = self._on_split()
        return Comment(
            left, (note,), f"{best} was better: {why_better}.", tuple(self._words_to_draw())
        )

    def _all(self, words: Iterable[Word]) -> str:
        return listed(map(self._upper, words))

    def _praise(self) -> str:
        if not self.game.moves:
            return "A fine opener."
        if self.words and not self.mine.chance:
            tested = letters_tested(self.mine.word, self.words, self.dictionary.weights)
            if len(tested) > 1:
                return f"A fine probe of {self._all(tested)}."
        if self.mine.word == self.best.word:
            return "The best guess there was."
        slower = (self.mine.expected_guesses or 0) - (self.best.expected_guesses or 0)
        return "As good as the helper's advice." if slower > AS_GOOD else "As good as the best."

    def _words_left(self) -> str:
        """Return a sentence on how many words were left, which may name the likeliest words."""
        chances, kind, words = self.chances, "word", self.words
        if 0 < len(self.likely) < len(words):
            kind, words = "likely word", self.likely
        if not words:
            return ""
        if len(words) == 1:
            return f"{self._all(words)} was the only {kind} left."
        if len(words) > _WORDS_NAMED and chances[words[0]] < _STANDS_OUT:
            return f"{counted(len(words), kind)} were left."
        if len({chances[word] for word in words[:4]}) == 1:
            named, lead_in = list(map(self._upper, words[:3])), ", such as"
        else:
            first = [words[0], *(word for word in words[1:3] if chances[word] >= _NO_CHANCE)]
            named = [f"{self._upper(word)} ({percent(chances[word])})" for word in first]
            lead_in = ", led by"
        lead_in = ":" if len(named) == len(words) else lead_in
        return f"{counted(len(words), kind)} were left{lead_in} {listed(named)}."

    def _words_to_draw(self) -> list[Word]:
        """Return the words that have a real chance, or [] if they are not suitable for drawing."""
        if len(self.likely) > _MOST_LISTED:
            return []
        words = [word for word, chance in self.chances.items() if chance >= _A_REAL_CHANCE]
        are_nearly_all = sum(map(self.chances.__getitem__, words)) >= _NEARLY_ALL
        return words if are_nearly_all and 1 < len(words) <= _MOST_DRAWN else []

    def _on_chance(self) -> Note:
        """Return a note on why the player's guess was less likely to win than the best guess."""
        word, guess, dictionary = self.mine.word, self._guess, self.dictionary
        if self.words and (slips := [*self._tiles_wasted(), *self._clues_dropped()]):
            return Note(slips[0].kind, f"{guess} could not be the answer, since {slips[0].text}.")
        if not self.mine.chance:
            return Note(Kind.LONG_SHOT, f"{guess} had no chance to {self._goal}.")
        if not self.words:
            return Note(Kind.LONG_SHOT, f"{guess} was not the likeliest word to {self._goal}.")
        english = dictionary.english if dictionary.modelled else None
        if english and english.is_inflected(word):
            text = f"{guess} fitted, but the answer is almost never a plural or a past tense."
            return Note(Kind.UNLIKELY, text)
        if dictionary.is_unlikely(word):
            return Note(Kind.UNLIKELY, f"{guess} fitted, but the game seldom picks such a word.")
        best = self._upper(self.best.word)
        return Note(Kind.LONG_SHOT, f"{guess} fitted, but is a less usual answer than {best}.")

    def _likelier(self) -> str:
        if self.best.chance == 1:
            return f"it was sure to {self._goal}"
        yours = f", against {percent(self.mine.chance)}" if self.mine.chance else ""
        return f"its chance to {self._goal} was {percent(self.best.chance)}{yours}"

    def _tiles_wasted(self) -> Iterator[Note]:
        """Yield a note for each tile that replays a grey letter, or a yellow in the same place.

        The text of each note is a clause for the caller to put into a sentence.
        """
        board, word, upper = self._board, self.mine.word, self._upper
        for letter in filter(board.absent.__contains__, word):
            earlier = next(row.guess for row in board.rows if letter in row.guess)
            yield Note(Kind.GREY_AGAIN, f"{upper(letter)} was grey in {upper(earlier)}")
        noted: set[int] = set()  # A tile may have been yellow in several rows.
        for earlier, colours in board.rows:
            for place, letter in enumerate(word):
                if (earlier[place], colours[place]) == (letter, YELLOW) and place not in noted:
                    noted.add(place)
                    where = f"in place {place + 1} of {upper(earlier)}"
                    yield Note(Kind.YELLOW_AGAIN, f"{upper(letter)} was yellow {where}")

    def _clues_dropped(self) -> Iterator[Note]:
        """Yield a note for each green, and then each found letter, that the guess lacks.

        The text of each note is a clause for the caller to put into a sentence.
        """
        board, word, upper = self._board, self.mine.word, self._upper
        for place, letter in sorted(board.green.difference(enumerate(word))):
            yield Note(Kind.CLUE_DROPPED, f"{upper(letter)} was green in place {place + 1}")
        for letter in sorted(set(board.revealed).difference(word)):
            yield Note(Kind.CLUE_DROPPED, f"it lacks the {upper(letter)} that you had found")

    def _on_split(self) -> Lesson:
        """Return a lesson on why the player's guess left words that take longer to find."""
        if not self.words:
            note = Note(Kind.WEAK_SPLIT, f"{self._guess} did too little to narrow the words down.")
            return Lesson(note, "the words that it leaves are quicker to tell apart")
        tests = self._splits.what_the_best_tests()
        in_play = {word: self.chances[word] for word in self._words_to_draw()}
        together = told_apart_only_by(self.best.word, groups_of(self.mine.word, in_play))
        if together:
            shown, its = together[:_WORDS_NAMED], dict.fromkeys(self.best.word)
            named = self._all(shown)
            note = Note(Kind.WEAK_SPLIT, f"{self._guess} gets the same colours from {named}.")
            letters = [c for c in its if 0 < sum(c in word for word in shown) < len(shown)]
            how = f", and tests {self._all(letters)}" if letters else ", by where its letters stand"
            lesson = Lesson(note, f"it tells them apart{how}")
        else:
            lesson = self._splits.lesson()
        slips = list(self._tiles_wasted())
        wasted, tiles = next(iter(slips), None), "tiles" if slips[1:] else "a tile"
        if wasted and tests:
            return Lesson(
                Note(wasted.kind, f"{self._guess} wasted {tiles}, since {wasted.text}."), tests
            )
        trap = self._trap()
        return Lesson(trap, tests) if trap and tests else lesson

    def _trap(self) -> Note | None:
        """Return a note if the guess was in a large family of words and the best guess was not."""
        if len(self.likely) > 2 * _MOST_LISTED or self.mine.word not in self.chances:
            return None
        family = family_of(self.mine.word, self.likely)
        is_large = sum(map(self.chances.__getitem__, family)) >= _A_TRAPS_SHARE
        if not is_large or self.best.word in family:
            return None
        words = some_of(list(map(self._upper, family)), _WORDS_NAMED)
        pattern, left = self._upper(pattern_of(family)), counted(self.game.guesses_left, "guess")
        text = f"A {pattern} trap: {words} differ in one letter, with {left} left."
        return Note(Kind.FAMILY, text, _IN_HARD_MODE if self.game.rules.hard else "")

    def _on_risk(self) -> Note:
        """Return a note on how much the guess added to the risk of losing.

        The note also names the largest group that the guess may leave, if that group has more words
        than there would be guesses left.
        """
        text = f"{self._guess} added {percent(self._found.extra_risk)} to the risk of losing"
        groups = groups_of(self.mine.word, {word: self.chances[word] for word in self.likely})
        crowd, left = (
            max((g.words for g in groups), key=len, default=[]),
            self.game.guesses_left - 1,
        )
        if len(crowd) > left:
            words = some_of(list(map(self._upper, crowd)), _WORDS_NAMED)
            text += f": it may leave {words} with {counted(left, 'guess')} to go"
        return Note(Kind.RISK, f"{text}.")

    def _safer(self) -> str:
        is_slower = (self.best.expected_guesses or 0) > (self.mine.expected_guesses or 0)
        tests = self._splits.what_the_best_tests() if self.words else ""
        though = ", though slower on average" if is_slower else ""
        return f"{self._upper(self.best.word)} was safer{though}{f': {tests}' if tests else ''}."
