"""Real people's games, from a table with the columns puzzle, answer and guesses."""

import argparse
import csv
from typing import NamedTuple

from wordle_helper.app import Home
from wordle_helper.app.options import Options, WordOptions
from wordle_helper.app.settling import SettledGame
from wordle_helper.app.setup import Setup, set_up
from wordle_helper.app.state import State
from wordle_helper.rules.clues import Row
from wordle_helper.rules.colours import score
from wordle_helper.rules.days import Day, date_of
from wordle_helper.rules.game import Game, Rules
from wordle_helper.rules.result import Result

from .timing import HOME


class RealGame(NamedTuple):
    day: Day
    answer: str
    guesses: list[str]

    @property
    def rows(self) -> list[Row]:
        return [Row(guess, score(guess, self.answer)) for guess in self.guesses]

    def state(self, made: int | None = None, hard: bool = False) -> State:
        """The game as it stood after so many guesses, or at its end."""
        return State(Game(Rules(hard)).add(*self.rows[:made]), self.day, self.day)

    def settled(self, hard: bool = False) -> SettledGame:
        state = self.state(hard=hard)
        result = Result.of(state.game.won, len(self.guesses), state.game.rules.max_guesses)
        return SettledGame(date_of(self.day), state, (self.answer,), result)

    def text(self) -> str:
        """The game as a clue file."""
        rows = "".join(f"{guess} {colours}\n" for guess, colours in self.rows)
        return f"date: {date_of(self.day)}\n{rows}answer: {self.answer}\n"


def parser_for_games(description: str | None) -> argparse.ArgumentParser:
    """A benchmark's command line, which starts with the games and the days."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("games", help="a CSV file with the columns puzzle, answer and guesses")
    parser.add_argument("days", help="the real answers, with their dates")
    return parser


def read_games(path: str) -> list[RealGame]:
    with open(path, encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    return [RealGame(int(row["puzzle"]), row["answer"], row["guesses"].split()) for row in rows]


def setup_with(days: str) -> Setup:
    """The usual setup, in an empty home, with the real answers and their dates."""
    return set_up(Home.at(HOME.name), Options(WordOptions(past=[days])))
