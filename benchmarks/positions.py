"""The advice in real people's positions: `python -m benchmarks.positions GAMES.csv DAYS.csv`.

Each position of each game is played on from there with the first suggestion. A loss counts as 7.
"""

import time
from functools import partial
from statistics import mean, quantiles
from typing import NamedTuple

from wordle_helper.advice import parallel
from wordle_helper.app.session import Session
from wordle_helper.app.setup import Setup
from wordle_helper.rules.colours import score
from wordle_helper.rules.finished import LOSS
from wordle_helper.rules.game import Turn

from .real_games import RealGame, parser_for_games, read_games, setup_with
from .timing import yardstick

_NEARLY_SURE = 0.995
_LATE = 3  # With so many guesses made, the next is the fourth.


class Outcome(NamedTuple):
    day: int
    made: int  # The player's own guesses.
    seconds: float  # From the entry of the last of them to the advice, with its reasons.
    advised: str
    is_known: bool  # Whether that is an everyday word or the likeliest answer.
    is_sure: bool  # Whether one word was nearly sure.
    is_likeliest: bool
    guesses: int  # In the whole game.


def play_on(setup: Setup, hard: bool, game: RealGame, made: int) -> Outcome:
    session, (guess, colours) = Session(setup, game.state(made - 1, hard)), game.rows[made - 1]
    began = time.process_time()
    session.add_turn(Turn(guess, (colours,)))
    first = session.position.advise_with_reasons().suggestions[0]
    seconds = time.process_time() - began
    (likeliest, chance), *_ = session.position.report.board.chances().items()
    guess, guesses = first.word, made + 1
    while guess != game.answer and guesses < LOSS - 1:
        session.add_turn(Turn(guess, (score(guess, game.answer),)))
        now, guesses = session.position, guesses + 1
        guess = now.adviser.choose(now.game, now.report.fitting)
    return Outcome(
        day=game.day,
        made=made,
        seconds=seconds,
        advised=first.word,
        is_known=first.everyday or first.word == likeliest,
        is_sure=chance >= _NEARLY_SURE,
        is_likeliest=first.word == likeliest,
        guesses=guesses if guess == game.answer else LOSS,
    )


def positions_of(setup: Setup, hard: bool, least: int, game: RealGame) -> list[Outcome]:
    return [play_on(setup, hard, game, made) for made in range(least, len(game.guesses))]


def report(outcomes: list[Outcome], unit: float) -> None:
    late = [outcome for outcome in outcomes if outcome.made >= _LATE]
    for name, some in (("every position", outcomes), ("from the fourth guess", late)):
        lost = sum(outcome.guesses == LOSS for outcome in some)
        guesses = mean(outcome.guesses for outcome in some)
        print(f"  {name}: {len(some):,} positions, {guesses:.4f} guesses, {lost} lost")
    sure = [outcome for outcome in outcomes if outcome.is_sure]
    passed = [(o.day, o.made, o.advised) for o in sure if not o.is_likeliest]
    print(f"  a nearly sure word is passed over in {len(passed)} of {len(sure)}: {passed[:5]}")
    strange = [outcome.advised for outcome in outcomes if not outcome.is_known]
    print(f"  a strange word comes first in {len(strange) / len(outcomes):.1%}: {strange[:12]}")
    waits = quantiles([outcome.seconds / unit for outcome in outcomes], n=100)
    worst = max(outcomes, key=lambda outcome: outcome.seconds)
    print(
        f"  wait: {waits[49]:.1f} T in the median, {waits[98]:.1f} T for 99%, and "
        f"{worst.seconds / unit:.1f} T after guess {worst.made} of puzzle {worst.day}",
        flush=True,
    )


def main() -> None:
    parser = parser_for_games(__doc__)
    parser.add_argument("--mode", choices=["normal", "hard"], help="only this mode")
    parser.add_argument("--made", type=int, default=1, help="only after so many guesses, or more")
    parser.add_argument("--every", type=int, default=1, help="take only every so many games")
    given = parser.parse_args()
    setup, games = setup_with(given.days), read_games(given.games)[:: given.every]
    unit = yardstick()
    for mode in [given.mode] if given.mode else ["normal", "hard"]:
        play = partial(positions_of, setup, mode == "hard", given.made)
        print(f"{mode} mode")
        report([outcome for own in parallel.each(play, games, True) for outcome in own], unit)


if __name__ == "__main__":
    main()
