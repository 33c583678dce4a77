"""The coach's speed, its grades and its sentences: `python -m benchmarks.coach --help`."""

import tempfile
from collections import Counter
from functools import cache, partial
from itertools import combinations
from pathlib import Path
from statistics import mean, stdev
from typing import NamedTuple

from wordle_helper.advice import Settings, parallel
from wordle_helper.advice.adviser import Adviser
from wordle_helper.app.position import Hint, Position
from wordle_helper.app.reviews import Reviewer
from wordle_helper.app.session import Session
from wordle_helper.app.setup import Setup
from wordle_helper.coach.rated import RatedTurn, Review
from wordle_helper.rules.alphabet import Alphabet
from wordle_helper.rules.clues import Row
from wordle_helper.rules.colours import by_colours
from wordle_helper.rules.game import Game
from wordle_helper.terminal.screen import Screen
from wordle_helper.terminal.views.review import review as review_view
from wordle_helper.words.dictionary import Dictionary

from .real_games import RealGame, parser_for_games, read_games, setup_with
from .sentences import Checker, Turn
from .timing import helper, in_yardsticks, yardstick

NEEDS_A_REASON = 90
_RIVALS = 6  # So many of the likeliest words are compared in each position.


class Verdict(NamedTuple):
    counts: Counter[str]
    faults: list[str]


def check(setup: Setup, game: RealGame) -> Verdict:
    """Review the game, and check each of its sentences and groups, and the hints for each turn."""
    rated, fair = Reviewer(setup).review(game.settled()), setup.lexicon.fair()
    verdict = Verdict(Counter(turns=len(rated.turns)), [])
    for number, turn in enumerate(rated.turns):
        left, notes, instead, _ = turn.comment
        on_luck = rated.on_luck if rated.on_luck.startswith(f"Turn {number + 1}") else ""
        sentences = list(filter(None, [left, *(note.text for note in notes), instead, on_luck]))
        verdict.counts.update(sentences=len(sentences), weak=turn.is_weak)
        verdict.counts.update(note.kind.value for note in notes)
        place = f"puzzle {game.day}, turn {number + 1}"
        if turn.skill < NEEDS_A_REASON and not (notes and instead):
            verdict.faults.append(f"{place}: no reason")
        checker = Checker(_position(fair, game, number, turn))
        false = [text for text in sentences if not checker.is_true(text, turn.best)]
        for guess, groups in ((turn.turn.guess, turn.groups), (turn.best, turn.best_groups)):
            false += [] if checker.are_groups_of(guess, groups) else [f"the groups of {guess}"]
        if number:
            now = Session(setup, game.state(number)).position
            hints = [hint.text for hint in all_hints(now)]
            checker = Checker(_position(now.dictionary, game, number, turn))
            verdict.counts.update(hints=len(hints))
            false += [hint for hint in hints if not checker.is_true(hint, now.suggested[0])]
        verdict.faults.extend(f"{place}: {text}" for text in false)
    return verdict


def all_hints(position: Position) -> list[Hint]:
    hints = [position.next_hint()]
    while not hints[-1].is_last:
        hints.append(position.next_hint())
    return hints


def _position(dictionary: Dictionary, game: RealGame, number: int, turn: RatedTurn) -> Turn:
    before = game.state(number).game

    @cache
    def risk(guess: str) -> float:
        adviser = Adviser(dictionary, Settings(everyday=True))
        words = before.board.candidates(dictionary.answers)
        return _weight_lost(adviser, before, words, guess) / dictionary.weight_of(words)

    expected = {turn.best: turn.best_expected_guesses, turn.turn.guess: turn.expected_guesses}
    rows, guess = before.board.rows, turn.turn.guess
    unlikely = set(dictionary.weights).difference(dictionary.plausible)
    return Turn(
        rows, guess, dictionary.weights, lambda w: expected[w] or 0, risk, unlikely, game.answer
    )


def _weight_lost(adviser: Adviser, game: Game, words: list[str], guess: str) -> float:
    """The weight of the words that this guess, and then the advice, does not find in time."""
    lost = 0.0
    for colours, group in by_colours(guess, words).items():
        after = game.add(Row(guess, colours))
        if not (after.won or after.guesses_left):
            lost += adviser.dictionary.weight_of(group)
        elif not after.won and len(group) > after.guesses_left:
            lost += _weight_lost(adviser, after, group, adviser.choose(after, [group]))
    return lost


def truth(setup: Setup, games: list[RealGame]) -> None:
    counts, faults = Counter[str](), 0
    for verdict in parallel.each(partial(check, setup), games, True):
        counts += verdict.counts
        faults += len(verdict.faults)
        for fault in verdict.faults:
            print(fault, flush=True)
    print(f"{len(games)} games, {faults} faults: {dict(counts.most_common())}")


def _reviews(setup: Setup, games: list[RealGame], hard: bool = False) -> list[Review]:
    results = list(Reviewer(setup).review_each([game.settled(hard) for game in games]))
    assert not [result for result in results if isinstance(result, str)]
    return [result for result in results if not isinstance(result, str)]


def sums(setup: Setup, games: list[RealGame]) -> None:
    """Whether the games add up, whether luck comes to nothing, and whether each fits a screen."""
    reviews, screen = _reviews(setup, games), Screen(Alphabet())
    costs, lucks = [r.cost or 0 for r in reviews], [r.luck_guesses or 0 for r in reviews]
    gaps = [
        abs((review.expected or 0) + cost - luck - review.result.score)
        for review, cost, luck in zip(reviews, costs, lucks, strict=True)
    ]
    print(
        f"{len(reviews)} games: {mean(r.result.score for r in reviews):.3f} guesses = "
        f"{mean(r.expected or 0 for r in reviews):.3f} + cost {mean(costs):.3f} "
        f"- luck {mean(lucks):.3f} (standard error {stdev(lucks) / len(lucks) ** 0.5:.3f}). "
        f"The largest gap is {max(gaps):.4f}, and the longest review has "
        f"{max(len(review_view(screen, review, None)) for review in reviews)} lines"
    )


def _as_advised(setup: Setup, hard: bool, game: RealGame) -> RealGame:
    played = game._replace(guesses=[])
    while game.answer not in played.guesses and len(played.guesses) < 6:
        advice = Session(setup, played.state(hard=hard)).position.advise()
        played.guesses.append(advice.suggestions[0].word)
    return played


def following(setup: Setup, games: list[RealGame]) -> None:
    """Whether any turn has a cost, when the helper's advice is followed on those days."""
    for hard in (False, True):
        played = list(parallel.each(partial(_as_advised, setup, hard), games, True))
        turns = [turn for review in _reviews(setup, played, hard) for turn in review.turns]
        costly = sum(bool(turn.cost) or turn.skill < 99 for turn in turns)
        print(f"following the advice, hard={hard}: {costly} of {len(turns)} turns have a cost")


def _skill_gaps(reviewer: Reviewer, game: RealGame) -> list[int]:
    gaps = []
    for made in range(1, len(game.guesses)):
        fitting = game.state(made).game.board.candidates(reviewer.coach().dictionary.answers)
        words = dict.fromkeys([game.guesses[made], *fitting[:_RIVALS]])
        turns = [reviewer.rate_guess(game.state(made), word) for word in words]
        for one, other in combinations(turns, 2):
            guesses = abs((one.expected_guesses or 0) - (other.expected_guesses or 0))
            is_close = guesses <= 0.05 and abs(one.extra_risk - other.extra_risk) <= 0.01
            is_forgiven = any(turn.skill == 99 and _is_slower(turn) for turn in (one, other))
            gaps += [abs(one.skill - other.skill)] if is_close and not is_forgiven else []
    return gaps


def _is_slower(turn: RatedTurn) -> bool:
    return (turn.expected_guesses or 0) - (turn.best_expected_guesses or 0) > 0.05


def smoothness(setup: Setup, games: list[RealGame]) -> None:
    results = parallel.each(partial(_skill_gaps, Reviewer(setup)), games, True)
    gaps = [gap for some in results for gap in some]
    print(f"{len(gaps)} pairs of close guesses differ by at most {max(gaps)} points of skill")


def speed(games: list[RealGame], days: str) -> None:
    helper("update", days)
    usual = next(game for game in reversed(games) if len(game.guesses) == 4)
    ratio = in_yardsticks("review", *usual.guesses, "--puzzle", usual.day)
    print(f"one review of four turns: {ratio:.1f} T")
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "games.txt").write_text("\n".join(game.text() for game in games))
        helper("import", Path(folder, "games.txt"))
    first, later, unit = helper("stats"), helper("stats", repeats=5), yardstick()
    print(f"stats: {first.seconds / unit:.0f} T at first, and then {later.seconds / unit:.1f} T")
    done = helper("review", "--last", 100, "--json")
    print(
        f"review --last {len(done.json['games'])}: {done.seconds / unit:.0f} T, "
        f"{done.megabytes:.0f} MB in its largest process"
    )


def main() -> None:
    checks = {check.__name__: check for check in (sums, following, smoothness, truth)}
    parser = parser_for_games(__doc__)
    parser.add_argument("check", nargs="?", choices=checks, help="with none, it takes the times")
    parser.add_argument("--every", type=int, default=1, help="take only every so many games")
    given = parser.parse_args()
    games = read_games(given.games)[:: given.every]
    if given.check:
        checks[given.check](setup_with(given.days), games)
    else:
        speed(games, given.days)


if __name__ == "__main__":
    main()
