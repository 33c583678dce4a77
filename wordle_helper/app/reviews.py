"""Games rated turn by turn: the one in progress, or finished ones from files."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from ..errors import Option, WordleError, error_location
from ..home import journal
from ..home.played import journal_game, record_of
from ..reading.marks import fields
from ..reading.record import Record
from ..rules.days import Day, date_of, today
from ..rules.finished import JournalGame
from ..rules.game import Game, Turn, settle
from ..waiting import Heartbeat, unwatched
from ..wording import counted
from .position import Position
from .session import Session
from .setup import Setup
from .state import State

if TYPE_CHECKING:
    from ..coach.habits import Habit, Opener
    from ..coach.review import Review


class NeedsAnswerError(WordleError):
    """The game was lost, and nothing says what its answer was."""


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


def from_the_journal(setup: Setup, day: Day | None = None, last: int = 0) -> list[FinishedGame]:
    """The journal's games of one day, or else its last so many, as far as they have their words."""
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
    return [_finished(setup, game, number) for number, game in enumerate(whole[-last:], 1)]


def _finished(setup: Setup, game: JournalGame, number: int) -> FinishedGame:
    record = record_of(game)
    state = State(Game(settle(record.rules)), today()).with_record(record)
    stored = [
        word for day, word in setup.lexicon.history.dated if day == game.day and day < today()
    ]
    answer = game.answer or next(iter(state.game.board.candidates(stored)), None)
    name = f"Undated {number}" if game.day is None else date_of(game.day)
    return FinishedGame(name, state, [answer])


def review_session(
    session: Session, answers: Sequence[str | None], heartbeat: Heartbeat = unwatched
) -> "Review":
    """The session's game, with each turn rated by the rules and chances that its advice had."""
    moves, last = session.game.moves, session.position
    shown = {index: session.shown.get(moves[:index]) for index in range(len(moves))}
    earlier = {index: position for index, position in shown.items() if position}
    # An exact search of the opener would take hours, and nobody at the prompts has asked for one.
    return _review(last, answers, heartbeat, earlier, exact=False)


def review_so_far(
    session: Session, answers: Sequence[str | None], heartbeat: Heartbeat = unwatched
) -> "Review":
    """A game that goes on, with its recognised rounds taken as rows."""
    game, position = session.game, session.position
    if not position.recognised:
        return review_session(session, answers, heartbeat)
    for index, (guess, colours) in position.recognised.items():
        game = game.with_move_changed(index, Turn(guess, (colours,)))
    rows = Position(game, position.evidence, session.setup.settings)
    rated = _review(rows, answers, heartbeat, {}, exact=False)
    return rated._replace(notices=("the rounds are taken as they are drawn", *rated.notices))


def review_game(setup: Setup, finished: FinishedGame, heartbeat: Heartbeat = unwatched) -> "Review":
    """A finished game, rated as of its day."""
    state, answers = finished.state, finished.answers
    if state.given_day is None and answers[0]:  # It may be from the day that made its answer used.
        lexicon = setup.lexicon._replace(history=setup.lexicon.history.without(answers[0]))
        setup = setup._replace(lexicon=lexicon)
    with error_location(finished.name):
        position = Session(setup, state).position
        return _review(position, answers, heartbeat, {}, position.settings.exact)


def _review(
    last: Position,
    answers: Sequence[str | None],
    heartbeat: Heartbeat,
    earlier: Mapping[int, Position],
    exact: bool,
) -> "Review":
    from ..coach.review import review  # It needs NumPy.

    settings = last.settings._replace(strategy="lookahead", exact=exact, openers=())
    settings = settings._replace(banned=settings.banned.difference(settings.played), played=())
    as_advised = {index: (then.game, then.dictionary) for index, then in earlier.items()}
    return review(last.game, last.dictionary, answers, settings, heartbeat, as_advised)


def review_each(
    setup: Setup, games: Sequence[FinishedGame], heartbeat: Heartbeat = unwatched
) -> Iterator["Review | str"]:
    """Each game's review, in order; or why it has none."""
    from ..advice import parallel

    return parallel.each(partial(_review_or_why_not, setup), games, True, heartbeat)


def _review_or_why_not(setup: Setup, game: FinishedGame, heartbeat: Heartbeat) -> "Review | str":
    try:
        return review_game(setup, game, heartbeat)
    except WordleError as error:
        return str(error)


def keep_ratings(setup: Setup, rated: Sequence[tuple[FinishedGame, "Review"]]) -> None:
    """Give their ratings to those of the games that the journal holds."""
    games = []
    for (_, state, answers, _), review in rated:
        if setup.is_wordle(state.game.rules) and state.game.is_whole:
            record = state.record()._replace(answer=answers[0], rating=(review.skill, review.luck))
            with suppress(WordleError):
                games.append(journal_game(record))
    with suppress(WordleError):
        if games and journal.games(setup.home):
            journal.rate(setup.home, games)


def habits_in(rated: Sequence["Review"]) -> tuple[list["Habit"], list["Opener"]]:
    """The player's habits, the costliest first, and their results by opener."""
    from ..coach.habits import habits, openers

    return habits(rated), openers(rated)


def is_rated_as_of_today(setup: Setup, state: State) -> bool:
    """Whether a rating rests on today's chances only because the game's own day is not known."""
    has_a_past = setup.is_wordle(state.game.rules) and setup.lexicon.has_wordles_past
    return has_a_past and state.given_day is None
