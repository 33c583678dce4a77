"""A position: what the clues say so far, with the candidates, advice and hints that follow."""

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from ..advice import Advice, Settings
from ..candidates import probes, why
from ..candidates.report import Report, examine
from ..errors import WordleError
from ..friends import Evidence
from ..rounds import reasons
from ..rounds.recognising import account_of, recognise
from ..rules.colours import Word
from ..rules.game import Game
from ..rules.hard import hard_mode_fault
from ..words.dictionary import Dictionary
from ..words.meanings import meaning_of

if TYPE_CHECKING:
    from ..advice.adviser import Adviser


_USUAL = Settings()


class Idea(NamedTuple):
    """A guess of the player's own, compared with the best one."""

    advice: Advice  # The best guess, followed by the player's guess if the two differ.
    fault: str  # Why the game would refuse the guess. It is empty if the guess is legal.
    skill: int


class Hint(NamedTuple):
    board: int
    text: str  # Empty when the hints have run out, and only the list of words is left to show.
    is_last: bool


def why_refused(game: Game, guess: Word, dictionary: Dictionary) -> str:
    """Why the game would refuse the guess, as the rest of a sentence about it; or else ""."""
    if guess not in dictionary.accepted:
        return "is not in the word list"
    fault = hard_mode_fault(game, guess, dictionary.alphabet)
    return f"is not legal, since {fault}" if fault else ""


class Position:
    """One moment of a game. Every front end gets its candidates and its advice from here.

    Letter clues that are no rounds, such as those from a file or from flags, use up guesses only if
    `counts_letters` is set. It is set when the game goes on at the prompts.
    """

    def __init__(
        self,
        game: Game,
        evidence: Evidence,
        settings: Settings = _USUAL,
        counts_letters: bool = False,
    ) -> None:
        self.game, self.evidence, self.settings = game, evidence, settings
        self.dictionary, self._counts_letters = evidence.dictionary, counts_letters
        self._fitting: list[str] | None = None
        if game.rounds:
            found = recognise(game, self.dictionary, counts_letters=counts_letters)
            self.account, self.dictionary, self._fitting = found
        else:
            self.account = account_of(game, self.dictionary, counts_letters=counts_letters)
        self.counted_game = self.account.as_counted
        words = tuple(reasons.probably_played(self.account))
        self.settings = settings._replace(
            banned=settings.banned.union(words),
            played=words,
            may_be_last=self.account.may_be_on_last_guess,
        )
        self.suggested: tuple[str, ...] = ()  # The suggested words, once advice has been computed.
        self.is_revealed = False  # Whether the hints have run out and shown the words.
        self._hints: list[str] | None = None  # The hints that have not been given yet.

    @cached_property
    def report(self) -> Report:
        return examine(self.game, self.dictionary, self._fitting)

    @property
    def has_words(self) -> bool:
        """Whether some word fits on every board."""
        return all(self.report.fitting)

    @property
    def has_clues(self) -> bool:
        return bool(self.game.moves or self.evidence.used)

    @cached_property
    def adviser(self) -> "Adviser":
        from ..advice.adviser import Adviser  # Imported late: needs NumPy.

        return Adviser(self.dictionary, self.settings)

    def advise(self) -> Advice:
        """Return the best guesses, with the recommended guess first."""
        if not (self.settings.top and self.has_words):
            return Advice()
        advice = self.adviser.advise(self.counted_game, self.report.fitting)
        self.suggested = tuple(pick.word for pick in advice.suggestions)
        return advice

    def advise_with_reasons(self) -> Advice:
        """Like `advise`, but slower, because the result also lists the words at risk.

        These are some answers that the best guess would find in time, but that could be lost by
        playing `Advice.rival`, the riskier guess that the screen compares it with.
        """
        advice = self.advise()
        rival = advice.rival
        if not (rival and rival.is_riskier_than(advice.suggestions[0])):
            return advice
        first, fitting = advice.suggestions[0], self.report.fitting
        at_risk = self.adviser.saved_by(first.word, rival.word, self.counted_game, fitting)
        return advice._replace(at_risk=tuple(at_risk))

    def guess_that_rules_out(self, answer: str) -> tuple[int, str] | None:
        """Find an everyday word that the player may have guessed and that would rule out `answer`.

        Returns the number of the line on which it may have been played and the word, or None.
        """
        found = reasons.guess_that_rules_out(answer, self.account)
        return found if found and self.dictionary.is_everyday(found[1]) else None

    def compare(self, words: Sequence[str]) -> Advice:
        """Rate the given guesses, and return them as advice with the best guess first."""
        advice = self.adviser.compare(self.counted_game, self.report.fitting, words)
        picks = sorted(
            advice.suggestions[1:],
            key=lambda pick: -pick.bits if pick.expected_guesses is None else pick.cost(),
        )
        return advice._replace(suggestions=tuple(picks))

    def rate(self, word: str) -> Idea:
        from ..coach.scores import skill_against  # Imported late: needs NumPy.

        advice = self.adviser.compare(self.counted_game, self.report.fitting, [word])
        if not advice.suggestions:
            raise WordleError("no word fits, so there is nothing to compare")
        best, mine = advice.suggestions
        both = advice._replace(suggestions=tuple(dict.fromkeys([best, mine])))
        return Idea(both, self.fault_of(word), skill_against(mine, best))

    def fault_of(self, guess: str) -> str:
        """Return why the game would refuse the guess, or "" if the guess is legal.

        The text is a predicate that follows the word, such as "is not in the word list".
        """
        return why_refused(self.game, guess, self.dictionary)

    def why(self, word: str) -> list[str]:
        """For each unsolved board, what rules the word out, or why it ranks as it does."""
        lines = why.why(self.game, self.dictionary, word)
        was_played = word in self.settings.played and word in (self._fitting or ())
        if word in self.dictionary.doubted or was_played:
            return [
                f"{lines[0]} {reasons.why_unlikely(word, self.account, self.dictionary.alphabet)}"
            ]
        return lines

    def repeat_reason(self, word: str) -> str:
        """For a used word that still fits, why its chance of coming again is high or low."""
        fits = any(word in words for words in self.report.fitting)
        return why.repeat_reason(self.dictionary, word) if fits else ""

    def probes(self, letters: frozenset[str], top: int) -> list[tuple[str, str]]:
        """Return the legal words that test most of `letters`, each with the letters it tests."""
        return probes.probes(letters, self.game, self.dictionary, self.settings.banned, top)

    def letters_tested(self, guess: Word) -> list[str]:
        """The guess's letters that tell most about the words of the first board in play."""
        words = self.report.fitting[self.game.in_play[0]]
        return probes.letters_tested(guess, words, self.dictionary.weights)

    def meaning(self, word: str) -> str:
        """Return a sentence that defines the word, or "" if its meaning is not known."""
        meaning = meaning_of(word, self.dictionary)
        return f"{self.dictionary.alphabet.upper(word)} means: {meaning}." if meaning else ""

    def meaning_if_little_known(self, word: str) -> str:
        english = self.dictionary.english
        return self.meaning(word) if english and english.is_little_known(word) else ""

    def next_hint(self, answers: Sequence[str] = ()) -> Hint:
        """Return the next hint for the board with the fewest words. Each hint reveals more.

        If `answers` is given, the hints describe that board's answer. Otherwise the hints lead to a
        good guess.
        """
        boards = self.report.boards
        index = min(self.game.in_play or [0], key=lambda index: len(boards[index].words))
        if not boards[index].words or self.game.won:
            raise WordleError("there is no word to find, and so nothing to hint at")
        if self._hints is None:
            self._hints = self._hints_for(index, answers)
        text, *self._hints = self._hints or [""]
        self.is_revealed = not text
        return Hint(index, text, bool(text) and not self._hints)

    def _hints_for(self, index: int, answers: Sequence[str]) -> list[str]:
        from ..coach import hints  # Imported late, so that plain filtering does not wait for it.

        board = self.report.boards[index]
        if answers and answers[index] in board.words:
            return hints.about_the_answer(board, answers[index])
        settings = self.settings._replace(top=1)
        one = Position(self.game, self.evidence, settings, self._counts_letters)
        picks = one.advise().suggestions
        self.suggested = self.suggested or one.suggested
        return hints.towards_a_guess(board, picks[0]) if picks else []
