"""The three prompts against whole rows, on real days: `python -m benchmarks.rounds DAYS.csv`.

Every game is played on the core, as the prompts play it. A loss counts as 7.
"""

import argparse
import time
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import mean, median
from typing import NamedTuple

from wordle_helper.advice import parallel
from wordle_helper.app import Home
from wordle_helper.app.options import Options, WordOptions
from wordle_helper.app.session import Session
from wordle_helper.app.setup import Setup, set_up
from wordle_helper.app.state import State
from wordle_helper.rules.clues import LetterClue, Row
from wordle_helper.rules.colours import score
from wordle_helper.rules.days import Day
from wordle_helper.rules.game import Count, Game, Rules, Turn
from wordle_helper.words.history import Answer

from .timing import HOME, yardstick

STYLES = ("all letters", "new letters", "everything")
OPENERS = ("adieu", "stare", "crane", "audio", "raise", "arise", "irate", "house", "train", "heart")
LOSS = 7
Typed = tuple[str, str, str]
Job = tuple[Answer, tuple[str, ...]]  # A day with its answer, and its suggested openers.


def typed(rows: list[Row], style: str) -> Typed:
    """What a player of that style answers at the three prompts, after the last of the rows."""

    def tiles(some: list[Row], colours: str) -> list[tuple[int, str]]:
        places = ((place, row) for row in some for place in range(len(row.guess)))
        return [(place, row.guess[place]) for place, row in places if row.colours[place] in colours]

    shown = rows if style == "everything" else rows[-1:]
    old = rows[:-1] if style == "new letters" else []
    seen = {letter for _, letter in tiles(old, "gyb")}
    grey, yellow = (
        "".join(dict.fromkeys(letter for _, letter in tiles(shown, colour) if letter not in seen))
        for colour in "by"
    )
    greens = dict(set(tiles(shown, "g")) - set(tiles(old, "g")))
    return grey, yellow, "".join(greens.get(place, "_") for place in range(len(rows[0].guess)))


def follows(advised: str, session: Session, rng: Random) -> str:
    return advised


def opens_with_their_own(advised: str, session: Session, rng: Random) -> str:
    return advised if session.game.moves else rng.choice(OPENERS)


def takes_an_anagram(advised: str, session: Session, rng: Random) -> str:
    """They do so in the first two turns, wherever the suggestion has an everyday anagram."""
    dictionary = session.position.dictionary
    others = [w for w in dictionary.guesses if sorted(w) == sorted(advised) and w != advised]
    others = list(filter(dictionary.is_everyday, others))
    return rng.choice(others) if others and len(session.game.moves) < 2 else advised


def ignores_the_advice(advised: str, session: Session, rng: Random) -> str:
    """In the first two turns they play any everyday word, and only then take the advice."""
    dictionary = session.position.dictionary
    everyday = list(filter(dictionary.is_everyday, dictionary.guesses))
    return rng.choice(everyday) if len(session.game.moves) < 2 else advised


class Case(NamedTuple):
    player: Callable[[str, Session, Random], str]
    hard: bool = False


CASES = {
    "follows": Case(follows),
    "own-opener": Case(opens_with_their_own),
    "hard": Case(follows, hard=True),
    "anagram": Case(takes_an_anagram),
    "ignores": Case(ignores_the_advice),
}


class Outcome(NamedTuple):
    guesses: int
    repeated: bool
    dropped: bool
    waits: list[float]  # The seconds from each entry to its candidates.


def start(setup: Setup, hard: bool, day: Day) -> Session:
    return Session(setup, State(Game(Rules(hard)), day, day))


def advice_of(session: Session) -> tuple[str, ...]:
    return tuple(pick.word for pick in session.position.advise().suggestions)


def openers_on(setup: Setup, hard: bool, day: Day) -> tuple[str, ...]:
    return advice_of(start(setup, hard, day))


def play(setup: Setup, case: Case, way: str, job: Job) -> Outcome:
    """One game. `way` is rows, letters with no inference, or a style, perhaps with `, sorted`."""
    (day, answer), openers = job
    session, rng = start(setup, case.hard, day), Random(day)
    session.position.suggested = openers  # They are searched for once, and not for each way.
    rows, waits, dropped = list[Row](), [], False
    while len(rows) < LOSS - 1:
        guess = case.player((advice_of(session) if rows else openers)[0], session, rng)
        rows.append(Row(guess, score(guess, answer)))
        if guess == answer:
            break
        began = time.process_time()
        _enter(session, rows, way)
        dropped |= answer not in session.position.report.board.words
        waits.append(time.process_time() - began)
        dropped |= session.game.won  # A win that was not one.
    guesses = len(rows) if rows[-1].won else LOSS
    return Outcome(guesses, len({row.guess for row in rows}) < len(rows), dropped, waits)


def _enter(session: Session, rows: list[Row], way: str) -> None:
    if way == "rows":
        session.add_turn(Turn(rows[-1].guess, (rows[-1].colours,)))
        return
    style, _, is_sorted = way.partition(", ")
    grey, yellow, green = typed(rows, style)
    if is_sorted:
        grey, yellow = "".join(sorted(grey)), "".join(sorted(yellow))
    round_ = session.notation.round(grey, yellow, green)
    if way == "letters":
        _add_plain(session, round_.letters)
    else:
        session.add_round(round_)


def _add_plain(session: Session, letters: LetterClue) -> None:
    made = len(session.game.moves) + 1
    session.change_with_undo(session.game.add(letters)._replace(counted=Count(made, made)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("days", help="the real answers, with their dates")
    parser.add_argument("cases", nargs="*", help=f"some of {', '.join(CASES)}")
    parser.add_argument(
        "--before", type=int, default=10**6, help="take the days before this puzzle"
    )
    parser.add_argument("--way", action="append", help="only these ways of entering a turn")
    given = parser.parse_args()
    setup = set_up(Home.at(HOME.name), Options(WordOptions(past=[given.days])))
    days = sorted(setup.lexicon.history.before(given.before).dated)[-201:]
    unit = yardstick()
    openers: dict[bool, list[tuple[str, ...]]] = {}
    for name in given.cases or CASES:
        if (hard := CASES[name].hard) not in openers:
            search = partial(openers_on, setup, hard)
            openers[hard] = list(parallel.each(search, [day for day, _ in days], True))
        jobs = list(zip(days, openers[hard], strict=True))
        for way in given.way or ("rows", *STYLES, "all letters, sorted", "letters"):
            games = list(parallel.each(partial(play, setup, CASES[name], way), jobs, True))
            lost = [day for (day, _), game in zip(days, games, strict=True) if game.guesses == LOSS]
            waits = [wait / unit for game in games for wait in game.waits]
            print(
                f"{name:11}{way:21}{mean(game.guesses for game in games):.3f} guesses, "
                f"{sum(game.repeated for game in games)} repeat, "
                f"{sum(game.dropped for game in games)} drop the answer, "
                f"wait {median(waits):.2f} T (at most {max(waits):.2f}), lost {lost}",
                flush=True,
            )


if __name__ == "__main__":
    main()
