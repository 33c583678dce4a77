"""Games rated turn by turn: the one in progress, or finished ones from files."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial
from typing import NamedTuple

from ..coach.habits import Summary, summary_of
from ..coach.rated import Review
from ..errors import Option, WordleError, error_location
from ..home import journal
from ..home.played import journal_game, record_of
from ..reading.documents import Document
from ..reading.marks import fields
from ..reading.notation import Notation
from ..reading.record import Record
from ..rounds.recognising import account_of
from ..rules.days import Day, date_of, today
from ..rules.finished import JournalGame
from ..rules.game import Game, Move
from ..wording import counted, listed
from .position import Position
from .session import Session
from .setup import Setup
from .state import State, read_record, starting_state


class NeedsAnswerError(WordleError):
    """The game was lost, and nothing says what its answer was."""


class MissingWordsError(WordleError):
    """Some of the game's guesses are not known."""


class NoGamesError(WordleError):
    """The journal has no game that can be reviewed."""


class FinishedGame(NamedTuple):
    name: str  # Where it comes from, for messages.
    state: State
    answers: list[str | None]  # Each board's, where it is known.
    notices: tuple[str, ...] = ()


def named_answers(setup: Setup, texts: Sequence[str]) -> list[str]:
    with error_location(Option("answer")):
        return [setup.notation.word(word) for text in texts for word in fields(text) or [text]]


def answers_of(state: State, records: Sequence[Record], named: Sequence[str]) -> list[str | None]:
    """Each board's answer: as it is `named`, as a record has it, or from its winning row."""
    game = state.game
    named = named or [record.answer for record in records if record.answer][:1]
    if game.rules.boards == 1 and game.turns and not game.won and not named:
        raise NeedsAnswerError("no row is all green")
    answers = game.answers(named)
    if answers is None:
        boards = counted(len(game.unsolved) or game.rules.boards, "board")
        raise WordleError(f"{len(named)} words are named, for {boards}", Option("answer"))
    return answers


def from_the_journal(
    setup: Setup, day: Day | None = None, last: int = 0, answer: Sequence[str] = ()
) -> list[FinishedGame]:
    """The journal's games of one day, or else its `last` few.

    A game that lacks its words is left out. `answer` names that of a lost game.
    """
    if not setup.lexicon.is_wordles:
        raise WordleError("the journal holds only Wordle itself, so name no other words")
    games = journal.games(setup.home)
    if not games:
        raise NoGamesError("the journal is empty")
    when = "" if day is None else f" for {date_of(day)}"
    games = [game for game in games if day in (None, game.day)]
    if not games:
        raise NoGamesError(f"the journal has no game{when}")
    whole = [game for game in games if game.is_whole]
    if not whole:
        raise NoGamesError(f"the journal has the score{when}, but not the words that were played")
    named = named_answers(setup, answer)
    return [_finished(setup, game, number, named) for number, game in enumerate(whole[-last:], 1)]


def from_documents(
    setup: Setup,
    documents: Sequence[Document],
    answers: Sequence[str],
    complete: Callable[[Record, Notation], Record],
) -> FinishedGame:
    """The one game that the files tell of. `complete` supplies the words that a grid lacks."""
    name, named = ", ".join(d.name for d in documents), named_answers(setup, answers)
    only = named[0] if len(named) == 1 and setup.options.rules.get("boards", 1) == 1 else None
    records = [complete(read_record(setup, d, only), setup.notation) for d in documents]
    with error_location(name):
        state = starting_state(setup, records)
        found = answers_of(state, records, named)
        if not (setup.preferences.spoilers or all(found) or not state.game.guesses_left):
            raise WordleError("a review names the words that fit, so finish the game first")
    return FinishedGame(name, state, found, tuple(n for r in records for n in r.notices))


def _finished(setup: Setup, game: JournalGame, number: int, named: Sequence[str]) -> FinishedGame:
    record = record_of(game)
    state = State(Game(record.settled_rules()), today()).with_record(record)
    stored = [word for day, word in setup.lexicon.history.dated if game.day == day < today()]
    answer = game.answer or next(iter(state.game.board.candidates(stored)), None)
    name = f"Undated {number}" if game.day is None else date_of(game.day)
    return FinishedGame(name, state, answers_of(state, [], named) if named else [answer])


def review_session(session: Session, answers: Sequence[str | None]) -> Review:
    """The session's game, with each turn rated by the rules and chances that its advice had."""
    # An exact search of the opener would take hours, and nobody at the prompts has asked for one.
    return _review(session, answers, session.shown, exact=False)


def review_game(setup: Setup, finished: FinishedGame) -> Review:
    """A finished game, rated as of its day."""
    state, answers = finished.state, finished.answers
    # With no date, the game may be the very one that made its answer a past answer.
    if state.given_day is None and answers[0]:
        lexicon = setup.lexicon._replace(history=setup.lexicon.history.without(answers[0]))
        setup = setup._replace(lexicon=lexicon)
    with error_location(finished.name):
        return _review(Session(setup, state), answers, {}, setup.settings.exact)


def _review(
    session: Session,
    answers: Sequence[str | None],
    shown: Mapping[tuple[Move, ...], Position],
    exact: bool,
) -> Review:
    """The review of a game. Each round counts as the row that the board shows for it."""
    from ..coach.review import review  # It needs NumPy.

    dictionary = session.dictionary
    account = account_of(session.game, dictionary, answers[0] if len(answers) == 1 else None)
    if (game := account.as_drawn()) is None:
        raise MissingWordsError("a review needs whole rows, and some of the guesses are not known")
    settings = session.setup.settings._replace(strategy="lookahead", exact=exact, openers=())
    earlier = {index: shown.get(game.moves[:index]) for index in range(len(game.moves))}
    as_advised = {index: (then.game, then.dictionary) for index, then in earlier.items() if then}
    rated = review(game, dictionary, answers, settings, as_advised)
    if account.is_whole:
        return rated
    words = listed(dictionary.alphabet.upper(turn.guess) for turn in game.turns)
    return rated._replace(notices=(f"this takes your guesses to be {words}", *rated.notices))


def review_each(setup: Setup, games: Sequence[FinishedGame]) -> Iterator[Review | str]:
    """Each game's review, in order; or why it has none."""
    from ..advice import parallel

    return parallel.each(partial(_review_or_why_not, setup), games, worthwhile=True)


def _review_or_why_not(setup: Setup, game: FinishedGame) -> Review | str:
    try:
        return review_game(setup, game)
    except WordleError as error:
        return str(error)


@dataclass
class ManyReviews:
    rated: list[tuple[FinishedGame, Review]]
    failures: list[str]  # Why each of the other games has no review.

    @cached_property
    def summary(self) -> Summary:
        return summary_of([review for _, review in self.rated])


def review_many(
    setup: Setup, games: Sequence[FinishedGame], on_each: Callable[[], None]
) -> ManyReviews:
    """Review the games, and keep their ratings. Those so far are kept even after Ctrl-C."""
    reviews = ManyReviews([], [])
    try:
        for game, result in zip(games, review_each(setup, games), strict=True):
            on_each()
            if isinstance(result, str):
                reviews.failures.append(result)
            else:
                reviews.rated.append((game, result))
    finally:
        keep_ratings(setup, reviews.rated)
    return reviews


def keep_ratings(setup: Setup, rated: Sequence[tuple[FinishedGame, Review]]) -> None:
    """Give their ratings to those of the games that the journal holds.

    A review with unusual options only asks "what if", and so is not kept.
    """
    if not rates_as_usual(setup):
        return
    games = []
    for (_, state, answers, _), review in rated:
        has_only_rows = state.game.moves == review.game.moves
        if setup.is_wordle(state.game.rules) and has_only_rows and not state.grids.games:
            record = state.record()._replace(answer=answers[0], rating=(review.skill, review.luck))
            with suppress(WordleError):
                games.append(journal_game(record))
    with suppress(WordleError):
        if games and journal.games(setup.home):
            journal.rate(setup.home, games)


def rates_as_usual(setup: Setup) -> bool:
    """Whether a review is a usual one: no option changes the words' chances or the best guesses."""
    options = setup.options
    has_other_chances = options.words.past or not options.words.wordles_past
    has_other_guesses = options.ban or options.search.exact or "vocabulary" in options.overrides
    return not (has_other_chances or has_other_guesses)


def is_rated_as_of_today(setup: Setup, state: State) -> bool:
    """Whether a rating rests on today's chances only because the game's own day is not known."""
    has_a_past = setup.is_wordle(state.game.rules) and setup.lexicon.has_wordles_past
    return has_a_past and state.given_day is None
