"""Sums up many reviews: a player's costliest habits, and their results for each opener."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import mean
from typing import NamedTuple

from ..results.handicap import Handicap, handicap_of
from ..results.par import OverPar, over_par
from ..rules.colours import Word
from .rated import Kind, RatedTurn, Review


class Slip(NamedTuple):
    """One weak turn. The kind of the slip is the kind of the turn's first note."""

    game: int  # The index of the game's review in the list of reviews.
    number: int  # The number of the turn, counted from 1.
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
    mean: float  # The mean number of guesses in those games.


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
    """Return a habit for each kind of weak turn, costliest first.

    Each turn's cost counts towards only one kind.
    """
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
    """Return the results of the finished games for each opener, most played first."""
    scores = defaultdict(list)
    for review in (review for review in reviews if review.result.is_over):
        scores[review.turns[0].turn.guess].append(review.result.score)
    found = (Opener(word, len(own), sum(own) / len(own)) for word, own in scores.items())
    return sorted(found, key=lambda opener: (-opener.games, opener.mean, opener.word))
