"""Games rated turn by turn. Nothing here writes to the journal: `grading` does that."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import TYPE_CHECKING

from ..advice import Settings
from ..coach.rated import RatedTurn, Review
from ..errors import WordleError, error_location, option_named
from ..home import journal
from ..results import par
from ..rounds.recognising import account_of
from ..rules.colours import Word
from ..rules.days import Day, date_of, today
from ..rules.finished import JournalGame
from ..wording import counted, listed, some_of
from ..words.dictionary import Dictionary
from . import told
from .session import Session
from .settling import SettledGame, Settler
from .setup import Setup
from .state import State

if TYPE_CHECKING:
    from ..coach.review import Coach
    from ..coach.values import AdviceContext


class MissingWordsError(WordleError):
    """Some of the game's guesses are not known."""


class NoGamesError(WordleError):
    """The journal has no game that can be reviewed."""


def check_can_be_reviewed(setup: Setup, settled: SettledGame) -> None:
    """Raise an error if an unknown answer prevents the review.

    A game of rows on one board needs its answer. A game of several boards, or of letter clues
    alone, does not. But its review names the words that fit, so it is refused if guesses are left
    and the player wants no spoilers.
    """
    game = settled.game
    if all(settled.answers):
        return
    if game.rules.boards == 1 and game.turns:
        advice = f"if the game was lost, add {option_named('answer')} WORD"
        raise WordleError(f"no row is all green: {advice}", settled.name)
    if game.guesses_left and not setup.preferences.spoilers:
        cause = "a review names the words that fit, so finish the game first"
        raise WordleError(cause, settled.name)


def from_the_journal(
    setup: Setup, day: Day | None = None, last: int = 0, answer: Sequence[str] = ()
) -> list[SettledGame]:
    """Return the journal's games for `day`, or for all days, limited to the `last` few if given.

    A game that lacks some of its words is left out. `answer` supplies the answer of a lost game.
    """
    if not setup.lexicon.is_wordles:
        raise WordleError("the journal holds only Wordle itself, so do not choose another list")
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
    return as_stored(setup, whole[-last:], told.named_answers(setup, answer))


def left_out_games_notices(setup: Setup, last: int) -> list[str]:
    """Return a notice if some of the journal's `last` games lack their words."""
    days = [game.day for game in journal.games(setup.home)[-last:] if not game.is_whole]
    if not days:
        return []
    which = some_of(["one with no day" if day is None else date_of(day) for day in days], 5)
    return [f"left out {counted(len(days), 'recent game')} whose words are not all known: {which}"]


def as_stored(
    setup: Setup, games: Sequence[JournalGame], answers: tuple[Word, ...] = ()
) -> list[SettledGame]:
    """Settle journal games for a review. If given, `answers` replaces their stored answers."""
    settler, settled = Settler(setup.lexicon, dates_by_answer=False), []
    for number, game in enumerate(games, 1):
        one = told.in_the_journal(
            game, f"Undated {number}" if game.day is None else date_of(game.day)
        )
        settled.append(settler.without_asking(one._replace(answers=answers or one.answers)))
    return settled


def game_so_far(session: Session, answers: Sequence[Word] = ()) -> SettledGame:
    """The session's game as it stands, whether or not it has ended."""
    return Settler(session.setup.lexicon).without_asking(told.at_the_prompts(session, answers))


def review_settings(setup: Setup) -> Settings:
    """Return only the advice settings that affect a review."""
    given = setup.settings
    return Settings(exact=given.exact, everyday=given.everyday, banned=given.banned)


def without_exact_search(setup: Setup) -> Setup:
    """Return the setup for a review at the prompts, where an exact search would take hours."""
    search = setup.options.search._replace(exact=False)
    return setup._replace(options=setup.options._replace(search=search))


class Reviewer:
    """Reviews games with one setup, reusing a `Coach` for all games with as many boards.

    With `adds_the_helper`, each review also has the helper's own game, which takes far longer.
    """

    def __init__(self, setup: Setup, adds_the_helper: bool = False) -> None:
        self._setup, self._adds_the_helper = setup, adds_the_helper
        self._coaches: dict[int, Coach] = {}  # By the number of boards.

    def coach(self, boards: int = 1) -> "Coach":
        from ..coach.review import Coach  # Imported late: needs NumPy.

        if boards not in self._coaches:
            lexicon = self._setup.lexicon
            fair = lexicon.for_boards(boards) if boards > 1 else lexicon.fair()
            self._coaches[boards] = Coach(fair, review_settings(self._setup))
        return self._coaches[boards]

    def advice_context(self, state: State) -> "AdviceContext":
        """Return the word chances that advice for this game would have used.

        These are the day's chances if the day was given or there are friends' grids for that day.
        Otherwise they are the fair chances, which ignore past answers and so depend on no day.
        """
        from ..coach.values import AdviceContext  # Imported late: needs NumPy.

        rules, has_grids = state.game.rules, any(g.day == state.day for g in state.grids.games)
        if state.given_day is None and not has_grids:
            return AdviceContext(lambda: self.coach(rules.boards).dictionary)
        return AdviceContext(
            cache(lambda: self._setup.weigh(rules, state.day, state.grids).dictionary),
            knows_the_day=True,
            has_grids=has_grids,
        )

    def review(self, settled: SettledGame) -> Review:
        """Review the game. Each round is treated as the row that the screen shows for it."""
        from ..coach.review import helpers_game  # Imported late: needs NumPy.

        game, answers, result = settled.game, settled.answers, settled.result
        coach, advised = self.coach(game.rules.boards), self.advice_context(settled.state)
        account = account_of(game, coach.dictionary, answers[0])  # Only one board can have rounds.
        rows = account.as_drawn()
        with error_location(settled.name):
            if rows is None or (result and result.won and len(rows.turns) < result.guesses):
                cause = "a review needs whole rows, and some of the guesses are not known"
                raise MissingWordsError(cause)
            rated = coach.review(rows, answers, advised, result)
        if self._adds_the_helper:
            helper = helpers_game(rated, advised.dictionary(), review_settings(self._setup))
            rated = rated._replace(helper=helper)
        if account.is_whole:
            return rated
        words = listed(coach.dictionary.alphabet.upper(turn.guess) for turn in rows.turns)
        return rated._replace(notices=(f"this takes your guesses to be {words}", *rated.notices))

    def rate_guess(self, state: State, guess: Word) -> RatedTurn:
        """Rate `guess` as the next guess of a game whose moves are all rows."""
        return self.coach().rate_guess(state.game, guess, self.advice_context(state))

    def review_each(self, games: Sequence[SettledGame]) -> Iterator[Review | str]:
        """Yield each game's review in order, or an error message for a game that has none."""
        from ..advice import parallel

        return parallel.each(self._review_or_why_not, games, worthwhile=True)

    def _review_or_why_not(self, game: SettledGame) -> Review | str:
        try:
            return self.review(game)
        except WordleError as error:
            return str(error)


def review_game(setup: Setup, settled: SettledGame, adds_the_helper: bool = False) -> Review:
    return Reviewer(setup, adds_the_helper).review(settled)


def review_so_far(session: Session, answers: Sequence[Word] = ()) -> Review:
    return review_game(without_exact_search(session.setup), game_so_far(session, answers))


def is_a_spoiler(setup: Setup, settled: SettledGame) -> bool:
    """Whether the game is today's or later, and the player has asked for no spoilers."""
    return not setup.preferences.spoilers and settled.day is not None and settled.day >= today()


def on_par(settled: SettledGame, dictionary: Dictionary) -> str:
    """Return a line that compares a Wordle game's result with par, or "" if there is no par."""
    answer, result = settled.answers[0], settled.result
    against_par = par.against_par(answer, result) if result else None
    return par.in_words(against_par, answer, dictionary) if answer and against_par else ""
