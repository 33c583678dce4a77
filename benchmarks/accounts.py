"""What the journal keeps of real games: `python -m benchmarks.accounts GAMES.csv DAYS.csv`.

Each game is typed at the three prompts in several ways, on the core. At its end one player only
presses Enter, and another answers truthfully.
"""

import time
from collections.abc import Callable, Iterator, Sequence
from copy import copy
from functools import partial
from random import Random
from statistics import mean, median
from typing import NamedTuple

from wordle_helper.advice import parallel
from wordle_helper.app.ending import Ending
from wordle_helper.app.session import Session
from wordle_helper.app.setup import Setup
from wordle_helper.app.word_questions import Asking, WordQuestions
from wordle_helper.rules.clues import Row

from .real_games import RealGame, parser_for_games, read_games, setup_with
from .rounds import Typed, typed
from .timing import yardstick

_KEYS = "qwertyuiopasdfghjklzxcvbnm"
Entry = tuple[int, Typed]  # The guesses that had been made before it, and a round's answers.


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
        grey, yellow, green = entries[made][1]
        added = [(made + 1, (letter, "", ""))] if is_added else []
        entries[made : made + 1] = [(made, (grey.replace(letter, ""), yellow, green)), *added]
    return entries


def joined_late(rows: list[Row]) -> list[list[Entry]]:
    return [in_keyboard_order(rows, first) for first in range(2, len(rows))]


# For each style, the ways in which one game is typed.
STYLES: dict[str, Callable[[list[Row]], list[list[Entry]]]] = {
    "word order": lambda rows: [in_word_order(rows)],
    "only new letters": lambda rows: [in_word_order(rows, "new letters")],
    "keyboard order": lambda rows: [in_keyboard_order(rows)],
    "joined late": joined_late,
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


def closed(
    session: Session, answer: str, reply: Callable[[WordQuestions], str]
) -> tuple[Ending, int]:
    """The game's ending after these replies, and the number of questions."""
    questions, asked = (
        WordQuestions.of(session.game, session.position.evidence.dictionary, answer),
        0,
    )
    while questions.asking is not Asking.NOTHING:
        questions, asked = questions.with_reply(reply(questions)), asked + 1
    ended = copy(session)  # So that another player can reply to the same questions.
    ended.amend(questions.game)
    return Ending(ended, [answer]), asked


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


def is_false(ending: Ending, guesses: list[str]) -> bool:
    """Whether the journal would get a false result, count or word."""
    if ending.guesses is None:
        return False
    played = iter(guesses)
    has_true_words = all(turn.guess in played for turn in ending.game.turns)
    won = guesses[-1] == ending.answers[0]
    return not (has_true_words and (ending.guesses, ending.game.won) == (len(guesses), won))


def is_whole(ending: Ending, guesses: list[str]) -> bool:
    return ending.account.is_whole and [turn.guess for turn in ending.game.turns] == guesses


def play(
    setup: Setup, game: RealGame, entries: list[Entry], advice: list[tuple[str, ...]]
) -> Outcome:
    session, waits = Session(setup, game.state(0)), []
    for made, answers in entries:
        session.position.suggested = advice[made] if made < len(advice) else ()
        began = time.process_time()
        session.add_round(session.notation.round(*answers))
        assert game.answer in session.position.report.board.words, game
        waits.append(time.process_time() - began)
    by_enter, _ = closed(session, game.answer, lambda questions: "")
    told, questions = closed(session, game.answer, partial(truthfully, game.guesses))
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


def in_every_style(setup: Setup, game: RealGame) -> dict[str, list[Outcome]]:
    advice = advice_in(setup, game)
    return {
        style: [play(setup, game, entries, advice) for entries in ways(game.rows)]
        for style, ways in STYLES.items()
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
    given = parser.parse_args()
    setup, games = setup_with(given.days), read_games(given.games)[:: given.every]
    unit = yardstick()
    results = list(parallel.each(partial(in_every_style, setup), games, True))
    for style in STYLES:
        report(style, [outcome for result in results for outcome in result[style]], unit)
    can_win, from_letters, from_rows = map(sum, zip(*last_guesses(setup, games), strict=True))
    print(
        f"Joined on the last of {sum(len(game.guesses) == 6 for game in games)} games' guesses: "
        f"{can_win} suggestions can win and {from_letters} do, against {from_rows} from rows"
    )


if __name__ == "__main__":
    main()
