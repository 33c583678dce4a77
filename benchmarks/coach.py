"""The coach's speed, and the truth of its sentences: `python -m benchmarks.coach --help`."""

import tempfile
from collections import Counter
from functools import partial
from pathlib import Path
from typing import NamedTuple

from wordle_helper.advice import parallel
from wordle_helper.app.reviews import review_game
from wordle_helper.app.session import Session
from wordle_helper.app.setup import Setup
from wordle_helper.coach.rated import RatedTurn
from wordle_helper.rules.days import date_of

from .real_games import RealGame, parser_for_games, read_games, setup_with
from .sentences import Checker, Turn
from .timing import helper, in_yardsticks, yardstick

NEEDS_A_REASON = 70


class Verdict(NamedTuple):
    counts: Counter[str]
    faults: list[str]


def check(setup: Setup, game: RealGame) -> Verdict:
    """Review the game, and check each of its sentences and groups, and the hints for each turn."""
    rated = review_game(setup, game.settled())
    verdict = Verdict(Counter(turns=len(rated.turns)), [])
    for number, turn in enumerate(rated.turns):
        left, notes, instead, _ = turn.comment
        sentences = list(filter(None, [left, *(note.text for note in notes), instead]))
        verdict.counts.update(sentences=len(sentences), weak=turn.skill < NEEDS_A_REASON)
        verdict.counts.update(note.kind for note in notes)
        place = f"puzzle {game.day}, turn {number + 1}"
        if turn.skill < NEEDS_A_REASON and not (notes and instead):
            verdict.faults.append(f"{place}: no reason")
        checker = Checker(_position(setup, game, number, turn))
        false = [text for text in sentences if not checker.is_true(text, turn.best)]
        for guess, groups in ((turn.turn.guess, turn.groups), (turn.best, turn.best_groups)):
            false += [] if checker.are_groups_of(guess, groups) else [f"the groups of {guess}"]
        if number:
            now = Session(setup, game.state(number)).position
            hints = [now.next_hint().text for _ in range(3)]
            verdict.counts.update(hints=len(hints))
            false += [hint for hint in hints if not checker.is_true(hint, now.suggested[0])]
        verdict.faults.extend(f"{place}: {text}" for text in false)
    return verdict


def _position(setup: Setup, game: RealGame, number: int, turn: RatedTurn) -> Turn:
    def wins(guess: str, answer: str) -> bool:
        guesses = [*game.guesses[:number], guess]
        while guesses[-1] != answer and len(guesses) < 6:
            state = RealGame(game.day, answer, guesses).state()
            guesses.append(Session(setup, state).position.advise().suggestions[0].word)
        return guesses[-1] == answer

    state = game.state(number)
    dictionary = Session(setup, state).position.dictionary
    if game.answer not in dictionary.weights:
        dictionary = dictionary.including(game.answer)
    dates = {word: "" if day is None else date_of(day) for word, day in dictionary.used.items()}
    expected = {turn.best: turn.best_expected_guesses, turn.turn.guess: turn.expected_guesses}
    rows, guess = state.game.board.rows, turn.turn.guess
    unlikely = set(dictionary.weights).difference(dictionary.plausible)
    return Turn(rows, guess, dictionary.weights, dates, lambda w: expected[w] or 0, wins, unlikely)


def truth(setup: Setup, games: list[RealGame]) -> None:
    counts, faults = Counter[str](), 0
    for verdict in parallel.each(partial(check, setup), games, True):
        counts += verdict.counts
        faults += len(verdict.faults)
        for fault in verdict.faults:
            print(fault, flush=True)
    print(f"{len(games)} games, {faults} faults: {dict(counts.most_common())}")


def speed(games: list[RealGame], days: str) -> None:
    usual = next(game for game in reversed(games) if len(game.guesses) == 4)
    ratio = in_yardsticks("review", "--past", days, stdin=usual.text(), repeats=5)
    print(f"one review of four turns: {ratio:.1f} T")
    with tempfile.TemporaryDirectory() as folder:
        for game in games[-30:]:
            Path(folder, f"{game.day}.txt").write_text(game.text())
        helper("import", *Path(folder).iterdir())
    done = helper("review", "--last", 30, "--json", "--past", days)
    print(
        f"review --last {len(done.json['games'])}: {done.seconds / yardstick():.0f} T, "
        f"{done.megabytes:.0f} MB in its largest process"
    )


def main() -> None:
    parser = parser_for_games(__doc__)
    parser.add_argument("--truth", type=int, metavar="N", help="check every Nth game's sentences")
    given = parser.parse_args()
    games = read_games(given.games)
    if given.truth:
        truth(setup_with(given.days), games[:: given.truth])
    else:
        speed(games, given.days)


if __name__ == "__main__":
    main()
