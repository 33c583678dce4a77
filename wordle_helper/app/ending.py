"""The end of a game in progress: its result, its place in the journal, and its rating."""

from contextlib import suppress
from typing import NamedTuple

from ..coach.rated import Review
from ..errors import WordleError
from ..home import journal
from ..home.played import journal_game
from ..reading.record import Record, StatedResult
from ..results import par
from ..results.stats import sum_up
from ..rules.finished import JournalGame
from ..rules.game import Game, Turn
from .kept_games import KeptGames
from .reviews import review_session
from .session import Session


class Kept(NamedTuple):
    streak: int
    notices: list[str]


class Ending:
    """One finished game. `answers` has each board's, where it is known."""

    def __init__(self, session: Session, answers: list[str | None]) -> None:
        self._session, self.state, self.answers = session, session.state, answers
        self.game = session.game
        self.puzzle, self.account = session.puzzle, session.position.account
        self._in_the_journal: JournalGame | None = None
        self._review: Review | None = None

    @property
    def guesses(self) -> int | None:
        """How many the game took. That is None unless rows show it or the player has agreed."""
        if not self.game.won:
            return self.game.rules.max_guesses
        return self.account.guesses_made if self.account.is_count_known else None

    @property
    def on_par(self) -> str:
        """A line on how the game went against par; or nothing, if it has none."""
        answer, guesses = self.answers[0], self.guesses
        if self.puzzle is None or answer is None or guesses is None:
            return ""
        result = par.against_par(answer, guesses, self.game.won)
        return par.in_words(result, answer, self._session.position.dictionary) if result else ""

    def keep(self, kept_games: KeptGames) -> Kept:
        """Add the game to the journal, which holds only Wordle itself, and only what is known."""
        game, home = self.game, self._session.setup.home
        if self.puzzle is None:
            raise WordleError("the journal keeps only Wordle itself")
        if self.guesses is None:
            raise WordleError("its number of guesses is not known")
        moves = game.turns if self.account.is_whole else game.moves
        if all(isinstance(move, Turn) for move in moves) and len(moves) != self.guesses:
            # Some guesses were never entered, so the places of these rows are not known.
            moves = ()
        record = Record.of(Game(game.rules, moves), self.puzzle)._replace(
            result=StatedResult(self.guesses, game.won),
            answer=self.answers[0],
            archive=self.state.is_archive,
        )
        self._in_the_journal = journal_game(record)
        notices = kept_games.keep(self._in_the_journal)
        return Kept(sum_up(journal.games(home), self.puzzle).current_streak, notices)

    def review(self, answers: list[str | None] | None = None) -> Review:
        """Review the game and store its rating. `answers` are any that were named after its end."""
        answers = answers if answers and all(answers) else self.answers
        if self._review is None or answers != self.answers:
            self._review = review_session(self._session, answers)
            self.answers = answers
        if kept := self._in_the_journal:
            rated = kept._replace(answer=answers[0])
            if kept.is_whole:
                rated = rated._replace(skill=self._review.skill, luck=self._review.luck)
            if rated != kept:
                with suppress(WordleError):
                    journal.rate(self._session.setup.home, [rated])
                self._in_the_journal = rated
        return self._review


def checked_answers(session: Session, text: str) -> list[str | None]:
    """The answers that the player names after a loss. Each must fit its board."""
    answers = session.answers_with(text)
    for board, answer in zip(session.game.boards, answers, strict=True):
        if answer and not board.candidates([answer]):
            raise WordleError(" ".join(session.position.why(answer)))
    return answers
