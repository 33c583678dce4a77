"""Grade the games that the journal holds. A game gets there through `settling` and `keeping`.

To *grade* a game is to review it and store the rating. The review uses the stored game alone, with
the usual words and settings, so the options of this run never affect a stored rating.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from ..coach.habits import Summary, summary_of
from ..coach.rated import Review
from ..errors import StoreError, WordleError
from ..home import Home, journal
from ..home.played import contradiction, is_same
from ..rules.finished import JournalGame, Rating
from .keeping import journal_game
from .options import Options
from .reviews import Reviewer, as_stored, review_settings
from .settling import SettledGame
from .setup import Setup, set_up

Reviewed = tuple[SettledGame, Review]


def grade(setup: Setup, reviewed: Sequence[Reviewed]) -> None:
    """Store a rating for each reviewed game that is in the journal.

    A review in `reviewed` is reused if it is of the game as stored, with the usual word lists and
    settings. Otherwise the stored game is reviewed again, unless it already has a rating.
    """
    with suppress(WordleError):  # If the store cannot be written, only the ratings are lost.
        stored = _copies_in_the_journal(setup, [settled for settled, _ in reviewed])
        if not stored:
            return
        usual = setup.as_usual()
        at_hand = {_basis(setup, settled): review for settled, review in reviewed}
        graded, ungraded = {}, {}
        for (key, game), settled in zip(
            stored.items(), as_stored(usual, list(stored.values())), strict=True
        ):
            if review := at_hand.get(_basis(usual, settled)):
                graded[key] = game.with_rating(_rating(review))
            elif not game.rating:
                ungraded[key] = game
        _store(setup.home, {key: game for key, game in graded.items() if game != stored[key]})
        _grade_anew(usual, ungraded, lambda: None)


class LatestGames:
    """The journal's latest games that have all their words and do not contradict themselves."""

    def __init__(self, home: Home, games: dict[int, JournalGame], count: int) -> None:
        self._home = home
        latest_first = ((key, game) for key, game in reversed(games.items()) if game.is_whole)
        sound = ((key, game) for key, game in latest_first if game.costs or not contradiction(game))
        self._games = dict(reversed(list(islice(sound, count))))
        self.ungraded = {key: game for key, game in self._games.items() if not game.costs}

    def graded(self, on_each: Callable[[], None]) -> dict[int, JournalGame]:
        """Grade the `ungraded` games, and return all the graded games by id, oldest first."""
        if self.ungraded:
            self._games |= _grade_anew(set_up(self._home, Options()), self.ungraded, on_each)
            self.ungraded = {}
        return {key: game for key, game in self._games.items() if game.costs}


def _grade_anew(
    usual: Setup, games: Mapping[int, JournalGame], on_each: Callable[[], None]
) -> dict[int, JournalGame]:
    """Grade the games, store the grades, and return the graded games by id.

    After Ctrl-C, the grades that were finished are still stored.
    """
    graded: dict[int, JournalGame] = {}
    reviews = Reviewer(usual).review_each(as_stored(usual, list(games.values())))
    try:
        for (key, game), review in zip(games.items(), reviews, strict=True):
            if isinstance(review, Review):
                graded[key] = game.with_rating(_rating(review))
            on_each()
    finally:
        _store(usual.home, graded)
    return graded


def _store(home: Home, graded: Mapping[int, JournalGame]) -> None:
    with suppress(StoreError):  # The grades are still shown if they cannot be stored.
        if graded:
            journal.rate(home, graded)


def _rating(review: Review) -> Rating:
    costs = tuple(turn.cost or 0.0 for turn in review.turns)
    return Rating(review.skill, review.luck, costs, round(review.luck_guesses or 0, 3))


def _copies_in_the_journal(setup: Setup, games: Sequence[SettledGame]) -> dict[int, JournalGame]:
    """Return the journal's copies of `games` by id, omitting any copy that lacks some words."""
    by_words = defaultdict(list)
    for settled in games:
        if setup.is_wordle(settled.game.rules):
            with suppress(WordleError):
                game = journal_game(settled)
                by_words[game.guesses].append(game)
    return {
        key: old
        for key, old in (journal.by_key(setup.home) if by_words else {}).items()
        if old.is_whole and any(is_same(old, game) for game in by_words.get(old.guesses, ()))
    }


def _basis(setup: Setup, settled: SettledGame) -> Hashable:
    """Return a key of all the inputs to a review. Equal keys give equal reviews."""
    game = settled.game.rules, settled.game.moves, settled.answers, settled.day
    return repr(setup.options.words), review_settings(setup), settled.state.grids.games, game


@dataclass
class ManyReviews:
    rated: list[Reviewed]
    failures: list[str]  # An error message for each game that could not be reviewed.

    @cached_property
    def summary(self) -> Summary:
        return summary_of([review for _, review in self.rated])


def review_many(
    setup: Setup,
    games: Sequence[SettledGame],
    on_each: Callable[[], None],
    adds_the_helper: bool = False,
) -> ManyReviews:
    """Review the games, and grade any that are in the journal, even if Ctrl-C ends the run."""
    reviews = ManyReviews([], [])
    try:
        for game, result in zip(
            games, Reviewer(setup, adds_the_helper).review_each(games), strict=True
        ):
            on_each()
            if isinstance(result, str):
                reviews.failures.append(result)
            else:
                reviews.rated.append((game, result))
    finally:
        grade(setup, reviews.rated)
    return reviews
