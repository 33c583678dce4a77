"""The end of a game at the prompts: its summary, its place in the journal, and its review."""

from contextlib import suppress
from typing import TYPE_CHECKING

from .. import advice
from ..errors import WordleError
from ..insight.facts import why
from ..wording import counted
from . import inquiries, keeping
from .console import Question
from .session import Session
from .views import board
from .views import review as review_view

if TYPE_CHECKING:
    from ..advice.review import Review


class Ending:
    """One finished game. `is_wordle` is false for another game's words, which have no puzzles."""

    def __init__(self, session: Session, is_wordle: bool, answers: list[str | None]) -> None:
        self.session, self.game, self._answers = session, session.game, answers
        self._is_wordle = is_wordle and self.game.rules.boards == 1
        self._day = session.day if self._is_wordle else None
        self._kept: keeping.Kept | None = None
        self._rated: Review | None = None
        self.is_saved = True  # False if the player wants it kept, and that failed.

    def sum_up(self) -> None:
        session, game = self.session, self.game
        guesses = game.guesses_made if game.won else game.rules.max_guesses
        if game.won:
            guesses = max(guesses, len(game.moves)) if not game.unseen else guesses
            session.show(board.moves(session.screen, game, session.notation.length))
            session.say(f"Solved in {counted(guesses, 'guess', 'guesses')}!")
        parts = self._keep(guesses)
        line = review_view.result_line(game.rules, guesses, game.won, self._day)
        if advice.available() and (len(game.turns) > 1 or len(game.turns) == len(game.moves)):
            with suppress(WordleError):  # `/review` says what is wrong.
                rated = self._rate(self._answers)
                parts.append(f"Skill {rated.skill}, luck {rated.luck}.")
                line += f", skill {rated.skill}, luck {rated.luck}"
        session.say(" ".join(parts))
        session.say(f"To share: {line}")
        detail = "/review gives the detail, and /new" if self._rated else "/new starts"
        session.say(f"{detail} the next game.")

    def show_review(self, answers: list[str | None]) -> None:
        """`answers` may be known now, if they were not at the end."""
        rated = self._rate(answers) if all(answers) and answers != self._answers else self._rated
        rated = rated or self._rate(self._answers)
        self.session.show(review_view.review(self.session.screen, rated, self._day))

    def _keep(self, guesses: int) -> list[str]:
        if not self._is_wordle or not keeping.is_wanted(self.session):
            return []
        try:
            self._kept = keeping.keep(self.session, guesses, self._answers[0])
        except WordleError as error:
            self.is_saved = False
            return [f"Not kept: {error}."]
        notes = [f"Note: {notice}." for notice in self._kept.notices]
        return [*notes, f"Your streak is {counted(self._kept.streak, 'day')}."]

    def _rate(self, answers: list[str | None]) -> "Review":
        rated = inquiries.rate(self.session, answers)
        self._rated, self._answers = rated, answers
        if self._kept:
            keeping.rate(self._kept, rated.answers[0], rated.skill, rated.luck)
        return rated


def ask_for_answers(session: Session) -> list[str | None]:
    """After a loss. Each must fit its board."""
    game = session.game

    def parse(text: str) -> list[str | None]:
        answers = inquiries.answers_with(session, text)
        for index, answer in enumerate(answers):
            if answer and not game.boards[index].candidates([answer]):
                raise WordleError(" ".join(why(game, session.dictionary, answer)))
        return answers

    asked = "What were the other answers?" if game.unsolved[1:] else "What was the answer?"
    return session.ask(Question(f"{asked} (Enter to skip)", parse))
