"""The helper at a terminal: turn after turn beside a real game."""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING

from .. import advice
from ..advice import Advice, Settings
from ..errors import WordleError
from ..insight import Correction
from ..insight.facts import why
from ..reading.clue_files import ParsedClues
from ..reading.lines import unquoted
from ..reading.saving import clue_file, save
from ..rules.game import Game, Rules
from ..rules.hard import hard_mode_fault
from ..wording import counted, quoted
from ..words.dictionary import Dictionary
from . import slash
from .console import Console, yes_or_no
from .entry import Entry
from .session import GameChangedError, Session
from .slash import Command
from .thinking import Thinking
from .views import advice as advice_view
from .views import board, position

if TYPE_CHECKING:
    from ..advice.adviser import Adviser

_HOW = (
    "Type the grey letters, then the yellow and the green; or a whole row, such as "
    "'crane bbyby' (g green, y yellow, b grey)."
)


class Companion(Session):
    def __init__(
        self,
        console: Console,
        dictionary: Dictionary,
        game: Game,
        settings: Settings,
        spoilers: bool,
    ) -> None:
        super().__init__(console, dictionary, game)
        self.settings, self.spoilers = settings, spoilers
        self.earlier: list[Game] = []
        self.thinking: Thinking | None = None
        self.commands = [
            Command("/undo", "take back the last change", self.undo),
            Command("/edit N", "retype or remove line N of the board", self.edit),
            Command("/all", "list every word that fits", self.show_all),
            Command("/why WORD", "which clue rules a word out", self.why),
            Command("/try WORD", "compare an idea with the best guess", self.try_word),
            Command("/hint", "give away a little more", self.hint),
            Command("/hard", "turn hard mode on or off", self.toggle_hard),
            Command(
                "/review [WORD]", "rate each turn; WORD is the answer if you lost", self.review
            ),
            Command("/save FILE", "write the clues; carry on with -i FILE", self.save),
            Command("/new", "start a new game", self.new),
            Command("/help", "show this list", self.help),
            Command("/quit", "leave, as Ctrl-D does", self.leave),
        ]

    def run(self) -> None:
        tab = " Tab plays the suggested word." * self._advises()
        self.console.say(f"{_HOW}{tab} /help lists the commands.")
        if self.spoilers and not advice.available():
            self.screen.show(position.notices(self.screen, [advice.NEEDS_NUMPY]))
        try:
            while True:
                with suppress(GameChangedError):
                    if self.game.won and self.report.board.words:
                        self._finish()
                    else:
                        self._turn()
        except (EOFError, KeyboardInterrupt):
            print()
        finally:
            self._drop_advice()

    def _turn(self) -> None:
        if self.game.moves:
            # The advice, the line for the count, the prompt, and the entry that led here.
            reserved = (self.settings.top + 1) * self._advises() + 3 + (not self.game.guesses_left)
            invitation = "Press a number to mend it, or use /edit N or /undo:"
            self.screen.show(
                position.position(
                    self.screen, self.report, reserved, "/all", invitation, self.spoilers
                )
            )
        if not self.game.guesses_left:
            self.console.say("No guesses left: /review, /new or /undo.")
        elif self._advises() and self.report.board.words:
            game, words = self.game, self.report.board.words

            def work(stopped: Callable[[], bool]) -> Advice:
                return self.adviser.advise(game, words, stopped)

            self.thinking = Thinking(work, self.console.refresh, brief=not game.moves)
        before = self.game
        while self.game == before:
            move = Entry(self).next_move(self.thinking)
            game = move.game if isinstance(move, Correction) else self._with(move)
            if game != before:
                self.change(game)
            elif isinstance(move, ParsedClues) and not move.places:  # Three empty answers.
                self.screen.show(
                    position.position(self.screen, self.report, 10, "/all", "", self.spoilers)
                )

    def _with(self, reading: ParsedClues) -> Game:
        """The game with a new entry. A pasted share may repeat the rows so far."""
        self.screen.show(position.notices(self.screen, reading.notices))
        game, pasted = self.game, tuple(reading.clues)
        if len(pasted) > 1 and pasted[: len(game.turns)] == game.board.rows:
            pasted = pasted[len(game.turns) :]
        limit = reading.max_guesses or game.rules.max_guesses
        return game.with_rules(Rules(game.rules.hard or reading.hard, limit)).add(*pasted)

    def _finish(self) -> None:
        self.screen.show(board.clues(self.screen, self.game.board, self.dictionary.length))
        self.console.say(f"Solved in {counted(len(self.game.turns), 'guess', 'guesses')}!")
        if advice.available() and self.ask(yes_or_no("Review the game?", default=True)):
            self.show_review(None)
        if not self.ask(yes_or_no("Another game?", default=False)):
            self.leave("")
        self.new("")

    def _advises(self) -> bool:
        return self.spoilers and self.settings.top > 0 and advice.available()

    def _drop_advice(self) -> None:
        if self.thinking:
            self.thinking.drop()
        self.thinking = None

    @cached_property
    def adviser(self) -> "Adviser":
        advice.require()
        from ..advice.adviser import Adviser

        return Adviser(self.dictionary, self.settings)

    def move_to(self, game: Game) -> None:
        self._drop_advice()
        super().move_to(game)

    def change(self, game: Game) -> None:
        """Move on in a way that `/undo` can take back."""
        if game != self.game:
            self.earlier.append(self.game)
        self.move_to(game)

    def may_spoil(self) -> bool:
        return self.spoilers or self.revealed

    def complete_word(self, text: str) -> Iterator[str]:
        start = self.dictionary.alphabet.tiles(text)
        if self.dictionary.alphabet.are_letters(start) and self.may_spoil():
            words = dict.fromkeys((*self.report.board.words, *self.dictionary.guesses))
            yield from (self.dictionary.alphabet.spell(w) for w in words if w.startswith(start))

    def undo(self, _: str) -> None:
        if self.mid_entry:  # Only the clue that is being typed goes.
            self.move_to(self.game)
        elif self.earlier:
            self.move_to(self.earlier.pop())
        elif self.game.moves:
            self.move_to(self.game.with_moves(self.game.moves[:-1]))
        else:
            raise WordleError("there is nothing to undo")
        if not self.game.moves:
            self.console.say("The board is empty.")

    def edit(self, argument: str) -> None:
        number, typed = [*argument.split(None, 1), ""][:2]
        lines = {str(n): index for n, index in enumerate(board.numbered_moves(self.game), 1)}
        if number not in lines:
            raise WordleError(
                f"the board has {counted(len(lines), 'line')}, and no {quoted(number)}"
            )
        clues, index, entry = list(self.game.board.clues), lines[number], Entry(self)
        clues[index] = entry.replacement(typed) if typed else entry.edit(clues[index])
        self.change(self.game.with_moves(clues))

    def why(self, word: str) -> None:
        self.console.say(why(self.game.board, self.dictionary, self.notation.word(word)))

    def try_word(self, text: str) -> None:
        word, upper = self.notation.word(text), self.dictionary.alphabet.upper
        if not self.report.board.words:
            raise WordleError("no word fits, so there is nothing to compare")
        given = self.adviser.compare(self.game, self.report.board.words, word)
        from ..advice.review import is_as_good, skill

        best, mine = given.suggestions
        if self.may_spoil():
            self.screen.show(
                advice_view.suggestions(self.screen, list(dict.fromkeys([best, mine])))
            )
        if fault := hard_mode_fault(self.game, word, self.dictionary.alphabet):
            verdict = f"is not legal, since {fault}"
        elif word not in self.dictionary.accepted:
            verdict = "is not in the word list"
        elif is_as_good(mine, best):
            verdict = "is as good as the best guess"
        else:
            verdict = f"scores {skill(mine, best)} for skill, where the best guess scores 99"
        self.console.say(f"{upper(word)} {verdict}.")
        self.screen.show(position.notices(self.screen, given.notices))

    def toggle_hard(self, _: str) -> None:
        self.change(self.game.with_rules(self.game.rules._replace(hard=not self.game.rules.hard)))
        self.console.say(f"Hard mode is {'on' if self.game.rules.hard else 'off'}.")

    def review(self, answer: str) -> None:
        if not (self.may_spoil() or self.game.won or answer or not self.game.guesses_left):
            raise WordleError("a review names the best guesses, so finish the game first")
        self.show_review(self.notation.word(answer) if answer else None)

    def save(self, name: str) -> None:
        if not name.isprintable():
            raise WordleError(f"{quoted(name)} is not a file name")
        path = os.path.expanduser(unquoted(name))
        if os.path.isfile(path):
            self.console.say(f"{path} already exists.")
            if not self.console.ask(yes_or_no("Overwrite it?", default=False)):
                self.console.say("Not saved.")
                return
        save(path, clue_file(self.game, self.dictionary.length, self.dictionary.alphabet))
        self.console.say(f"Saved to {path}.")

    def new(self, _: str) -> None:
        self.change(self.game.with_moves(()))
        self.console.say("A new game.")

    def help(self, _: str) -> None:
        self.console.say(f"{_HOW} You can also paste a share.")
        self.screen.show(slash.listing(self.screen, self.commands))
