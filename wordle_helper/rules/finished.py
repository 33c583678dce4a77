"""Finished games, reduced to what a journal and a league need."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ..wording import counted, quoted
from .colours import Word
from .days import Day, date_of

LOSS = 7  # The guesses that a loss counts as, in a league.
UNKNOWN = "?"  # In place of a guess that is not known.


class Rating(NamedTuple):
    """What the journal keeps of a review. One from before version 1.5 has only skill and luck."""

    skill: int
    luck: int
    costs: tuple[float, ...] = ()  # Each turn's, in guesses.
    luck_guesses: float | None = None


class JournalGame(NamedTuple):
    """One of the player's own games. Its guesses and its colours are split by spaces."""

    day: Day | None
    turns: int
    won: bool
    hard: bool
    max_guesses: int
    guesses: str
    colours: str
    letters: str  # The lines of any letter clues, as in a clue file.
    answer: Word | None
    skill: int | None
    luck: int | None
    ultra_hard: bool = False
    archive: bool = False  # Played after its day, so in no streak.
    costs: str | None = None  # In thousandths of a guess, split by spaces.
    luck_guesses: float | None = None

    @property
    def rating(self) -> Rating | None:
        if self.skill is None or self.luck is None:
            return None
        costs = tuple(int(cost) / 1000 for cost in (self.costs or "").split())
        return Rating(self.skill, self.luck, costs, self.luck_guesses)

    def with_rating(self, rating: Rating | None) -> "JournalGame":
        skill, luck, costs, luck_guesses = rating or (None, None, (), None)
        text = " ".join(str(round(1000 * cost)) for cost in costs) or None
        return self._replace(skill=skill, luck=luck, costs=text, luck_guesses=luck_guesses)

    @property
    def has_words(self) -> bool:
        """Whether its words tell it from any other game, even with no day."""
        return bool(self.answer or (self.guesses and UNKNOWN not in self.guesses))

    @property
    def is_whole(self) -> bool:
        """Whether every one of its guesses is known."""
        guesses = self.guesses.split()
        return len(guesses) == self.turns and UNKNOWN not in guesses and not self.letters


class FriendGame(NamedTuple):
    """Somebody's score on one day, with their grid if it is known."""

    name: str
    day: Day
    turns: int
    won: bool
    colours: str  # The rows, split by spaces. Empty if only the score is known.
    archive: bool = False


def first_of_each_day(games: Iterable[FriendGame]) -> list[FriendGame]:
    """One game for each friend and day: the first. A later copy of it may bring its colours."""
    firsts: dict[tuple[str, Day], FriendGame] = {}
    for game in games:
        first = firsts.setdefault((game.name, game.day), game)
        if not first.colours and first == game._replace(colours=""):
            firsts[game.name, game.day] = game
    return list(firsts.values())


def on_clashing_games(left_out: Sequence[FriendGame], other: str = "another") -> list[str]:
    """A notice, if any games were left out because their players have another for the day."""
    if not left_out:
        return []
    name, day, *_ = left_out[0]
    games = f"{counted(len(left_out), 'game')} whose player has {other} for that day"
    return [f"left out {games}, such as that of {quoted(name)} on {date_of(day)}"]
