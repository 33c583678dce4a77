"""Store a settled game in the journal. This step follows `settling` and precedes `grading`."""

from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from ..errors import WordleError
from ..home import Home, answers, journal, played, preferences
from ..home.journal import Entry
from ..results.stats import sum_up
from ..rules.alphabet import Alphabet
from ..rules.colours import is_win
from ..rules.days import Day, date_of, today
from ..rules.finished import JournalGame
from ..rules.game import Game, Rules
from ..rules.hard import hard_mode_fault
from .preferences import OFF
from .settling import SettledGame
from .setup import Setup


def journal_game(settled: SettledGame) -> JournalGame:
    """Convert a settled game to the journal's form, or raise an error that says what is wrong."""
    game, result = settled.game, settled.result
    if game.rules.boards > 1:
        raise WordleError("the journal keeps only Wordle, and this game has several boards")
    if result is None:
        advice = "add a line such as 'result: won in N', with your number for N"
        raise WordleError(f"its letters do not show how many guesses it took: {advice}")
    if not result.is_over:
        raise WordleError("this game is not finished: no row is all green, and guesses are left")
    wins = [number for number, turn in enumerate(game.turns, 1) if is_win(turn.colours[0])]
    if wins and wins[0] < len(game.turns):
        raise WordleError(f"row {wins[0]} wins the game, but more rows follow it")
    if not settled.is_stated:
        game = _with_known_moves(game, result.guesses)._replace(rules=_rules_obeyed(game))
    elif len(game.turns) == result.guesses and _rows_say_it_all(game):
        game = game.with_moves(game.turns)
    return played.journal_game(
        game, result, settled.day, settled.answers[0], settled.state.is_archive
    )


def _rows_say_it_all(game: Game) -> bool:
    """Whether the game has letter clues, and they only repeat what its rows show."""
    return game.moves != game.turns and game.with_moves(game.turns).board.accounts_for(game.board)


def _with_known_moves(game: Game, guesses: int) -> Game:
    """The game with only the moves that the journal should hold.

    If every guess has a row, letter clues add nothing. If some guesses were never entered at all,
    nothing says on which turns the rows were played, so they are dropped.
    """
    if len(game.turns) == guesses:
        return game.with_moves(game.turns)
    some_were_never_entered = game.moves == game.turns
    return game.with_moves(()) if some_were_never_entered else game


def _rules_obeyed(game: Game) -> Rules:
    """Return the game's rules, with hard or ultra-hard mode turned off if a guess broke it."""
    rules = game.rules
    for mode in (rules, rules._replace(ultra_hard=False)):
        rows = Game(mode, tuple(turn for turn in game.turns if turn.guess))
        guesses = enumerate(turn.guess for turn in rows.turns)
        if not any(hard_mode_fault(rows.before(i), guess, Alphabet()) for i, guess in guesses):
            return mode
    return rules._replace(hard=False, ultra_hard=False)


class Offer(NamedTuple):
    """A game that is ready to be kept, once the player has agreed."""

    home: Home
    game: JournalGame
    # The stored games, by id, that seem to be this game but disagree with it.
    other_versions: dict[int, JournalGame]
    notices: list[str]
    contradiction: str = ""  # A notice, if the game's day is known to have had another answer.
    # Whether the game's day is certain: it was given, or the stored answers rule out every other.
    is_the_only_day: bool = True

    def accept(self, replace: bool = False) -> Entry:
        """Keep the game, and with `replace` remove its other versions."""
        entry = journal.keep(self.home, self.game, self.other_versions if replace else ())
        return entry._replace(notices=self.notices + entry.notices)


def offer_for(home: Home, settled: SettledGame) -> Offer:
    """Return the offer to keep a game whose day is known."""
    game, rules, notices = journal_game(settled), settled.game.rules, []
    if (game.hard, game.ultra_hard) != (rules.hard, rules.ultra_hard):
        notices.append(
            f"a guess was not legal in {rules.mode}, so the game is not kept as one of that mode"
        )
    if settled.game.turns and not game.guesses:
        notices.append("its rows are not kept, since some of its guesses were never entered")
    contradiction = wrong_day_notice(game, answers.on_record(home))
    stored = journal.by_key(home)
    others = {key: old for key, old in stored.items() if played.is_other_version(old, game)}
    return Offer(home, game, others, notices, contradiction)


def wrong_day_notice(game: JournalGame, on_record: Mapping[Day, str]) -> str:
    """Return a notice if the game's day is known to have had another answer, or else ""."""
    if game.day is None or game.answer is None or on_record.get(game.day) in (None, game.answer):
        return ""
    stored = f"the answer on {date_of(game.day)} was {on_record[game.day].upper()}"
    return f"{stored}, but this game's is {game.answer.upper()}, so its date may be wrong"


def offer_after_review(setup: Setup, settled: SettledGame) -> Offer | None:
    """Return the offer to keep a reviewed game, or None if there is nothing to offer.

    There is nothing to offer if `keep-games` is off, if the game does not belong in the journal or
    is already there, or if no day can be proposed for the game.
    """
    home = setup.home
    with suppress(WordleError):  # A damaged store has been reported by now.
        if (
            not setup.is_wordle(settled.game.rules)
            or preferences.stored(home).get("keep-games") == OFF
        ):
            return None
        game, stored = journal_game(settled), journal.games(home)
        copies = [old for old in stored if played.is_same(old, game)]
        if any(
            played.merged(old, game._replace(hard=old.hard, ultra_hard=old.ultra_hard)) == old
            for old in copies
        ):
            return None
        if settled.day is not None:
            return offer_for(home, settled)
        on_record = answers.on_record(home)
        if (day := _day_to_propose(game, stored, on_record)) is not None:
            offer = offer_for(home, settled._replace(state=settled.state._replace(given_day=day)))
            is_new = game.answer is not None and game.answer not in on_record.values()
            is_the_only_day = is_new and on_record.keys() >= set(range(today()))
            return offer._replace(is_the_only_day=is_the_only_day)
    return None


def _day_to_propose(
    game: JournalGame, stored: list[JournalGame], on_record: dict[Day, str]
) -> Day | None:
    """Propose a day for an undated game, or return None if no day fits.

    The day of another stored version of the game is preferred, and then today, unless today has a
    different game. A day that is known to have had another answer is never proposed.
    """
    days = [old.day for old in stored if played.is_other_version(old, game)]
    todays = game._replace(day=today())
    if all(
        played.is_same(old, todays) or played.is_other_version(old, todays)
        for old in stored
        if old.day == today()
    ):
        days.append(today())
    return next(
        (d for d in days if d is not None and on_record.get(d, game.answer) == game.answer), None
    )


def current_streak(home: Home) -> int:
    return sum_up(journal.games(home), today()).current_streak
