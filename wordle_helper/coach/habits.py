"""What many reviews add up to: a player's costliest habits, and their results by opener."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..rules.colours import Word
from .review import RatedTurn, Review
from .wording import HABITS


class Slip(NamedTuple):
    """One weak turn. Its first note gives its kind."""

    game: int  # The place of its review among those that were given.
    number: int  # From 1.
    turn: RatedTurn

    @property
    def kind(self) -> str:
        return self.turn.comment.notes[0].kind


class Habit(NamedTuple):
    kind: str
    name: str
    instead: str  # What to do in its place.
    turns: int
    guesses_lost: float
    example: Slip  # The costliest.


class Opener(NamedTuple):
    word: Word
    games: int
    mean: float  # A loss counts as one guess more than the game allows.


def slips(reviews: Sequence[Review]) -> Iterator[Slip]:
    for game, review in enumerate(reviews):
        for number, turn in enumerate(review.turns, 1):
            if turn.comment.notes and turn.comment.notes[0].kind in HABITS:
                yield Slip(game, number, turn)


def habits(reviews: Sequence[Review]) -> list[Habit]:
    """Each kind of weak turn, the costliest first. A turn's cost counts for one kind only."""
    by_kind = defaultdict(list)
    for slip in slips(reviews):
        by_kind[slip.kind].append(slip)
    found = [
        Habit(
            kind,
            *HABITS[kind],
            turns=len(own),
            guesses_lost=sum(slip.turn.guesses_lost for slip in own),
            example=max(own, key=lambda slip: slip.turn.guesses_lost),
        )
        for kind, own in by_kind.items()
    ]
    return sorted(found, key=lambda habit: (-habit.guesses_lost, -habit.turns))


def openers(reviews: Sequence[Review]) -> list[Opener]:
    """The results of each first guess, the most played first."""
    scores = defaultdict(list)
    for review in reviews:
        guesses = review.guesses if review.won else review.game.rules.max_guesses + 1
        scores[review.turns[0].turn.guess].append(guesses)
    found = (Opener(word, len(own), sum(own) / len(own)) for word, own in scores.items())
    return sorted(found, key=lambda opener: (-opener.games, opener.mean, opener.word))
