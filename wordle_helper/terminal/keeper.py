"""The home, as the prompts use it. No fault in it ever stops the helper."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace

from ..errors import WordleError
from ..home import answers, journal, preferences, store, unfinished
from ..home.preferences import OFF, ON
from ..insight.stats import sum_up
from ..reading.clues import ParsedClues
from ..reading.saving import clue_file
from ..rules.days import Day, date_of, today
from ..rules.game import Game
from ..wording import counted
from ..words.english import BUNDLED_THROUGH
from . import pasting
from .console import Question, yes_or_no
from .session import Session
from .views import board as board_view
from .views import stats as stats_view

_STALE_AFTER = 7  # Days.
_DAILY_TIME_OUT = 4  # Seconds, since the player is waiting to start.
_LAST_UPDATE = "last-update"  # Kept beside the preferences.


class Keeper:
    """`is_wordle` is false for another game's word list, whose games are not remembered."""

    def __init__(self, session: Session, preferred: dict[str, str], is_wordle: bool) -> None:
        self.session, self.preferred, self.is_wordle = session, preferred, is_wordle
        self._today = today()  # A game that runs past midnight keeps its day.
        self._path = unfinished.new_path(self.day)
        self._may_write = True
        self._kept: journal.Played | None = None

    @property
    def day(self) -> Day:
        return self._today if self.session.day is None else self.session.day

    @property
    def _remembers(self) -> bool:
        return self.is_wordle and self.preferred["keep-games"] != OFF

    @contextmanager
    def _reporting(self, failure: str) -> Iterator[None]:
        try:
            yield
        except WordleError as error:
            self.session.say(f"{failure}: {error}.")

    def start(self) -> None:
        session = self.session
        if self._uses_past():
            if self.preferred["daily-update"] == ON and self.preferred.get(_LAST_UPDATE) != str(
                today()
            ):
                with self._reporting("The daily update failed"):
                    preferences.put(_LAST_UPDATE, str(today()))
                    self.update("", _DAILY_TIME_OUT)
            self._warn_if_stale()
        if self._remembers and not session.game.moves:
            self._offer_unfinished()
        session.on_move = self._note_progress
        if session.game.moves:
            self._note_progress()

    def _uses_past(self) -> bool:
        return self.session.lexicon.has_wordles_past and self.session.game.rules.boards == 1

    def _warn_if_stale(self) -> None:
        own = set()
        with suppress(WordleError):
            own = {(game.day, game.answer) for game in journal.games()}
        # The player's own games do not show that the days between them are known.
        days = [day for day, _ in self.session.lexicon.history.dated - own]
        with suppress(WordleError):
            days.append(answers.last_day() or 0)
        through = max(BUNDLED_THROUGH, *days)
        if through < min(self.day, self._today) - _STALE_AFTER:
            self.session.say(
                f"Past answers end on {date_of(through)}: /update fetches the newer ones."
            )

    def _offer_unfinished(self) -> None:
        session = self.session
        for path in unfinished.paths(self.day):
            try:
                parsed = pasting.read_file(path, session.notation, None)
            except WordleError as error:
                session.say(f"{error}.")
                continue
            game = Game(parsed.rules(Game())).add(*parsed.moves)
            if game.rules.boards != session.game.rules.boards or not game.moves:
                continue
            session.show(board_view.moves(session.screen, game, session.notation.length))
            if session.console.ask(yes_or_no("Carry on with this unfinished game?", default=True)):
                session.move_to(game, session.day)
                self._note_progress()
                if self._may_write:
                    unfinished.remove(path)
                return
            unfinished.remove(path)

    def _note_progress(self) -> None:
        session, notation = self.session, self.session.notation
        if not (session.game.moves and self._remembers):
            unfinished.remove(self._path)
        elif self._may_write:
            if date_of(self.day) not in self._path:
                unfinished.remove(self._path)
                self._path = unfinished.new_path(self.day)
            try:
                unfinished.write(
                    self._path, clue_file(session.game, notation.length, notation.alphabet)
                )
            except WordleError as error:
                self._may_write = False
                session.say(f"This game will not be offered again ({error.cause}).")

    def finish(self) -> None:
        """Keep the game that has just ended, if the player wants that."""
        session, game = self.session, self.session.game
        self._kept = None
        if self._remembers and game.rules.boards == 1:
            parsed = ParsedClues.of(game, self.day, None)
            # Letter clues do not tell how many guesses were played: one a round is the likeliest.
            turns: int | None = len(game.moves)
            if self.preferred["keep-games"] != ON or len(game.moves) > len(game.turns):
                turns = session.ask(_keep_question(game, len(game.moves)))
            if turns:
                with self._reporting("Not kept"):
                    parsed.result = turns, game.won
                    self._kept = journal.played(parsed)
                    notices = journal.add([self._kept]).notices
                    streak = sum_up(journal.games(), self.day).current_streak
                    session.say(
                        " ".join(
                            [
                                f"Kept. Your streak is {counted(streak, 'day')}.",
                                *(f"Note: {n}." for n in notices),
                            ]
                        )
                    )
        unfinished.remove(self._path)

    def rate(self, answer: str | None, skill: int, luck: int) -> None:
        """Add a review's findings to the game that was just kept."""
        if self._kept and self._kept.guesses == " ".join(t.guess for t in self.session.game.turns):
            with self._reporting("The rating was not kept"):
                journal.add(
                    [self._kept._replace(answer=answer, skill=skill, luck=luck)], only_known=True
                )

    def update(self, source: str, time_out: float = 0) -> None:
        from ..home.update import DEFAULT_SOURCE, update  # urllib takes 30 ms.

        session = self.session
        session.say("Fetching the past answers...")
        result = update(source or self.preferred["update-source"] or DEFAULT_SOURCE, None, time_out)
        session.say(" ".join([*(f"{notice}." for notice in result.notices), result.text]))
        if session.lexicon.has_wordles_past:
            history = session.lexicon.history.with_answers(answers.known())
            session.lexicon = session.lexicon._replace(history=history)
            session.refresh()

    def show_stats(self, _: str) -> None:
        self.session.show(stats_view.stats(self.session.screen, sum_up(journal.games(), self.day)))

    def set(self, argument: str) -> None:
        """List the preferences, or set one for this game and later ones."""
        session = self.session
        text, value = [*re.split(r"[\s=]+", argument, maxsplit=1), ""][:2]
        name = preferences.known_name(text) if text else ""
        if not value:
            shown = [name] if name else preferences.PREFERENCES
            session.show(
                stats_view.preferences(session.screen, {n: self.preferred[n] for n in shown})
            )
            return
        cleared = value == "-"
        value = (
            preferences.defaults()[name]
            if cleared
            else preferences.checked(name, value, lambda: session.notation)
        )
        self.preferred[name] = value
        try:
            preferences.put(name, None if cleared else value)
            session.say(f"{name} is now {value or 'unset'}.")
        except store.StoreError as error:
            session.say(f"{name} is {value or 'unset'} until you leave, but is not kept: {error}.")
        self._apply(name, value)

    def _apply(self, name: str, value: str) -> None:
        session, rules = self.session, self.session.game.rules
        if name == "hard" and rules.boards == 1:
            session.change(session.game.with_rules(rules._replace(hard=value == ON)))
        elif name == "openers":
            session.settings = session.settings._replace(
                openers=session.notation.listed_words(value) if value else ()
            )
        elif name == "vocabulary":
            session.settings = session.settings._replace(everyday=value == "everyday")
        elif name == "high-contrast":
            session.console.screen = replace(session.screen, high_contrast=value == ON)
        elif name == "no-spoilers":
            session.spoilers = value != ON
        session.refresh()


def _keep_question(game: Game, turns: int) -> Question[int | None]:
    if len(game.moves) == len(game.turns):
        plain = yes_or_no("Keep it in your journal?", default=True)
        return Question(plain.label, lambda text: turns if plain.parse(text) else None)
    asked = yes_or_no(
        f"Keep it in your journal, as {counted(turns, 'guess', 'guesses')}?", default=True
    )

    def parse(text: str) -> int | None:
        if text.isdecimal() and len(text) < 4 and int(text) >= len(game.turns):
            return int(text)
        return turns if asked.parse(text) else None

    return Question(asked.label.replace(")", ", or the right number)"), parse)
