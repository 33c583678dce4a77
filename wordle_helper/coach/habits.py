"""What many reviews add up to: a player's costliest habits, and their results by opener."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import mean
from typing import NamedTuple

from ..results.handicap import Handicap, handicap_of
from ..results.par import OverPar, over_par
from ..rules.colours import Word
from .rated import Kind, RatedTurn, Review


class Slip(NamedTuple):
    """One weak turn. Its first note gives its kind."""

    game: int  # The place of its review among those that were given.
    number: int  # From 1.
    turn: RatedTurn

    @property
    def kind(self) -> Kind:
        return self.turn.comment.notes[0].kind


class Habit(NamedTuple):
    kind: Kind
    turns: int
    guesses_lost: float
    slips: list[Slip]  # The costliest first.


class Opener(NamedTuple):
    word: Word
    games: int
    mean: float  # Of the games' scores.


class Summary(NamedTuple):
    won: int
    skill: float
    luck: float
    over_par: OverPar | None
    handicap: Handicap | None
    habits: list[Habit]  # The costliest first.
    openers: list[Opener]  # The most played first.


def summary_of(reviews: Sequence[Review]) -> Summary:
    costs = [[turn.cost or 0 for turn in r.turns] for r in reviews if r.cost is not None]
    return Summary(
        won=sum(review.result.won for review in reviews),
        skill=mean(review.skill for review in reviews),
        luck=mean(review.luck for review in reviews),
        over_par=over_par(review.against_par for review in reviews),
        handicap=handicap_of(costs),
        habits=habits(reviews),
        openers=openers(reviews),
    )


def slips(reviews: Sequence[Review]) -> Iterator[Slip]:
    for game, review in enumerate(reviews):
        for number, turn in enumerate(review.turns, 1):
            if turn.is_weak:
                yield Slip(game, number, turn)


def habits(reviews: Sequence[Review]) -> list[Habit]:
    """Each kind of weak turn, the costliest first. A turn's cost counts for one kind only."""
    by_kind = defaultdict(list)
    for slip in slips(reviews):
        by_kind[slip.kind].append(slip)
    found = [
        Habit(
            kind,
            turns=len(own),
            guesses_lost=sum(slip.turn.cost or 0 for slip in own),
            slips=sorted(own, key=lambda slip: -(slip.turn.cost or 0)),
        )
        for kind, own in by_kind.items()
    ]
    return sorted(found, key=lambda habit: (-habit.guesses_lost, -habit.turns))


def openers(reviews: Sequence[Review]) -> list[Opener]:
    """The results of each first guess, the most played first."""
    scores = defaultdict(list)
    for review in (review for review in reviews if review.result.is_over):
        scores[review.turns[0].turn.guess].append(review.result.score)
    found = (Opener(word, len(own), sum(own) / len(own)) for word, own in scores.items())
    return sorted(found, key=lambda opener: (-opener.games, opener.mean, opener.word))
