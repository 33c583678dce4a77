"""What the journal keeps of real games: `python -m benchmarks.accounts GAMES.csv DAYS.csv`.

Each game is typed at the three prompts in several ways, on the core. At its end one player only
presses Enter, and another answers truthfully.
"""

import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import Random
from statistics import mean, median
from typing import NamedTuple

from wordle_helper.advice import parallel
from wordle_helper.app.session import Session
from wordle_helper.app.settling import Question, SettledGame, Settler
from wordle_helper.app.setup import Setup
from wordle_helper.app.told import at_the_prompts
from wordle_helper.app.word_questions import Asking, WordQuestions
from wordle_helper.rules.clues import Row
from wordle_helper.rules.game import Turn

from .real_games import RealGame, parser_for_games, read_games, setup_with
from .rounds import Typed, typed
from .timing import yardstick

_KEYS = "qwertyuiopasdfghjklzxcvbnm"
# The guesses that had been made before it, and a round's answers or a row.
Entry = tuple[int, Typed | Row]


def from_the_keyboard(rows: Sequence[Row]) -> Typed:
    """Everything so far, as the game's keyboard shows it: each key in its best colour only."""
    grey, yellow, green = typed(list(rows), "everything")
    greys, yellows = set(grey) - set(yellow + green), set(yellow) - set(green)
    return "".join(sorted(greys, key=_KEYS.find)), "".join(sorted(yellows, key=_KEYS.find)), green


def in_word_order(rows: list[Row], style: str = "all letters") -> list[Entry]:
    return [(made, typed(rows[: made + 1], style)) for made in range(len(rows))]


def in_keyboard_order(rows: list[Row], first: int = 1) -> list[Entry]:
    """The player opens the helper after their `first` so many guesses."""
    ends = range(first, len(rows) + 1)
    return [(end - 1 if end > first else 0, from_the_keyboard(rows[:end])) for end in ends]


def with_a_grey_forgotten(rows: list[Row], is_added: bool) -> list[Entry]:
    """One round lacks one of its new greys, which the player may add in a round of its own."""
    entries = in_word_order(rows)
    seen = [set("".join(row.guess for row in rows[:made])) for made in range(len(rows))]
    greys = [(made, c) for made, row in enumerate(rows) for c in sorted(row.grey - seen[made])]
    if greys:
        made, letter = Random(rows[-1].guess).choice(greys)
        grey, yellow, green = typed(rows[: made + 1], "all letters")
        added = [(made + 1, (letter, "", ""))] if is_added else []
        entries[made : made + 1] = [(made, (grey.replace(letter, ""), yellow, green)), *added]
    return entries


def joined_late(rows: list[Row]) -> list[list[Entry]]:
    return [in_keyboard_order(rows, first) for first in range(2, len(rows))]


def two_at_once(rows: list[Row], as_rows: bool) -> list[list[Entry]]:
    """The two guesses before the last come as one round, off the keyboard. Others come singly."""
    if len(rows) < 4 or not rows[-1].won:
        return []
    singly: list[Entry] = list(enumerate(rows)) if as_rows else in_keyboard_order(rows)
    return [[*singly[:-3], (len(rows) - 3, from_the_keyboard(rows[:-1])), singly[-1]]]


# For each style, the ways in which one game is typed.
STYLES: dict[str, Callable[[list[Row]], list[list[Entry]]]] = {
    "word order": lambda rows: [in_word_order(rows)],
    "only new letters": lambda rows: [in_word_order(rows, "new letters")],
    "keyboard order": lambda rows: [in_keyboard_order(rows)],
    "joined late": joined_late,
    "two between rows": partial(two_at_once, as_rows=True),
    "two between rounds": partial(two_at_once, as_rows=False),
    "a grey added later": lambda rows: [with_a_grey_forgotten(rows, is_added=True)],
    "a grey never added": lambda rows: [with_a_grey_forgotten(rows, is_added=False)],
}


class Outcome(NamedTuple):
    day: int
    is_false: bool  # With only Enter, something false would be kept.
    is_whole: bool  # With only Enter, all of it would be.
    is_whole_if_told: bool
    questions: int  # That the truthful player is asked.
    waits: list[float]  # The seconds from each round to its candidates.


def settled(
    session: Session, answer: str, reply: Callable[[WordQuestions], str]
) -> tuple[SettledGame, int]:
    """The game after these replies to the questions on its words, and how many those were."""
    settler, told, asked = Settler(session.setup.lexicon), at_the_prompts(session, [answer]), 0
    told = told._replace(state=told.state._replace(is_lost=not session.game.won))
    while isinstance(step := settler.settle(told), Question):
        assert step.told.word_questions
        told, asked = step.with_reply(reply(step.told.word_questions)), asked + 1
    return step, asked


def truthfully(guesses: list[str], questions: WordQuestions) -> str:
    shown = [guess.word for guess in questions.guesses]
    is_right = len(shown) == len(guesses) and all(
        word in ("", played) for word, played in zip(shown, guesses, strict=True)
    )
    if is_right and questions.asking is Asking.IF_RIGHT:
        return "y"
    if is_right and questions.asking is Asking.ONE_WORD and questions.in_doubt is not None:
        return guesses[questions.in_doubt]
    return " ".join(guesses)


def is_false(game: SettledGame, guesses: list[str]) -> bool:
    """Whether the journal would get a false result, count or word."""
    if game.result is None:
        return False
    played = iter(guesses)
    has_true_words = all(turn.guess in played for turn in game.game.turns)
    truth = len(guesses), guesses[-1] == game.answers[0]
    return not (has_true_words and (game.result.guesses, game.result.won) == truth)


def is_whole(game: SettledGame, guesses: list[str]) -> bool:
    return game.has_every_row and [turn.guess for turn in game.game.turns] == guesses


def play(
    setup: Setup, game: RealGame, entries: list[Entry], advice: list[tuple[str, ...]]
) -> Outcome:
    session, waits = Session(setup, game.state(0)), []
    for made, answers in entries:
        session.position.suggested = advice[made] if made < len(advice) else ()
        began = time.process_time()
        if isinstance(answers, Row):
            session.add_turn(Turn(answers.guess, (answers.colours,)))
        else:
            session.add_round(session.notation.round(*answers))
        assert game.answer in session.position.report.board.words, game
        waits.append(time.process_time() - began)
    by_enter, _ = settled(session, game.answer, lambda questions: "")
    told, questions = settled(session, game.answer, partial(truthfully, game.guesses))
    return Outcome(
        day=game.day,
        is_false=is_false(by_enter, game.guesses),
        is_whole=is_whole(by_enter, game.guesses),
        is_whole_if_told=is_whole(told, game.guesses),
        questions=questions,
        waits=waits,
    )


def advice_in(setup: Setup, game: RealGame) -> list[tuple[str, ...]]:
    """What the player was shown before each guess. It is found from rows, once for all styles."""
    positions = (Session(setup, game.state(made)).position for made in range(len(game.guesses)))
    return [tuple(pick.word for pick in now.advise().suggestions) for now in positions]


def in_each_style(setup: Setup, styles: list[str], game: RealGame) -> dict[str, list[Outcome]]:
    advice = advice_in(setup, game)
    return {
        style: [play(setup, game, entries, advice) for entries in STYLES[style](game.rows)]
        for style in styles
    }


def last_guesses(setup: Setup, games: list[RealGame]) -> Iterator[tuple[bool, bool, bool]]:
    """For each game's sixth guess: whether the advice from one round of all the letters can win,
    whether it does win, and whether the advice from rows does."""
    for game in (game for game in games if len(game.guesses) == 6):
        session = Session(setup, game.state(0))
        session.add_round(session.notation.round(*from_the_keyboard(game.rows[:5])))
        first = session.position.advise().suggestions[0]
        from_rows = Session(setup, game.state(5)).position.advise().suggestions[0]
        yield first.chance > 0, first.word == game.answer, from_rows.word == game.answer


def report(style: str, games: list[Outcome], unit: float) -> None:
    waits = [wait / unit for game in games for wait in game.waits]
    print(
        f"{style:19}{len(games):5} games. Enter: {mean(g.is_false for g in games):.1%} false, "
        f"{mean(g.is_whole for g in games):.1%} whole. "
        f"Truthful: {mean(g.is_whole_if_told for g in games):.1%} whole, "
        f"{mean(g.questions <= 2 for g in games):.1%} within two questions. "
        f"Wait {median(waits):.2f} T (at most {max(waits):.2f})"
    )


def main() -> None:
    parser = parser_for_games(__doc__)
    parser.add_argument("--every", type=int, default=1, help="take only every so many games")
    parser.add_argument("--style", action="append", choices=STYLES, help="only these styles")
    given = parser.parse_args()
    styles = given.style or list(STYLES)
    setup, games = setup_with(given.days), read_games(given.games)[:: given.every]
    unit = yardstick()
    results = list(parallel.each(partial(in_each_style, setup, styles), games, True))
    for style in styles:
        report(style, [outcome for result in results for outcome in result[style]], unit)
    can_win, from_letters, from_rows = map(sum, zip(*last_guesses(setup, games), strict=True))
    print(
        f"Joined on the last of {sum(len(game.guesses) == 6 for game in games)} games' guesses: "
        f"{can_win} suggestions can win and {from_letters} do, against {from_rows} from rows"
    )


if __name__ == "__main__":
    main()
