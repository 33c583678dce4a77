"""The table of slash commands, from which both `/help` and Tab completion are built.

The few commands that need a `Companion` are declared in `companion.py`, and are passed to
`for_the_prompts` as `own`.
"""

from collections.abc import Sequence
from typing import NoReturn

from ..system import END_OF_INPUT
from . import editing, friends_entry, inquiries, slash
from .dialogue import Dialogue
from .preferences import set_preference
from .slash import Command


def _leave(_: Dialogue, __: str) -> NoReturn:
    raise EOFError


def _show_help(dialogue: Dialogue, _: str) -> None:
    dialogue.say(dialogue.instructions())
    dialogue.show(slash.listing(dialogue.screen, dialogue.commands))


_FIRST = [
    Command("/undo", "take back the last change", editing.undo, is_common=True),
    Command("/edit N", "correct or remove line N of the board", editing.edit, is_common=True),
    Command("/hint", "give away a little more", inquiries.hint, is_common=True, is_in_play=True),
    Command(
        "/all", "list every word that fits", inquiries.show_all, is_common=True, is_in_play=True
    ),
    Command(
        "/why WORD", "why a word is out, is in, or is suggested", inquiries.explain, is_common=True
    ),
    Command("/try WORD", "compare an idea with the best guess", inquiries.try_word, is_common=True),
    Command("/more", "the figures", inquiries.show_figures),
    Command("/probe LETTERS", "words with them", inquiries.probe),
    Command("/insert N", "a forgotten row", editing.insert),
    Command("/left N", "guesses that remain", editing.set_guesses_left),
    Command("/hard", "hard mode on or off", editing.toggle_hard),
    Command("/ban WORD", "never suggest it", editing.ban),
    Command("/friend [NAME] [OPENER]", "their grid", friends_entry.take_paste),
    Command("/save FILE", "write the clues", editing.save_game),
    Command("/stats", "your journal", inquiries.show_stats),
    Command("/set [NAME VALUE]", "preferences", set_preference),
]
_LAST = [
    Command("/quit", f"leave, as {END_OF_INPUT} does", _leave, is_common=True, is_in_play=True),
    Command("/help", "this list", _show_help, is_in_play=True),
]


def for_the_prompts(own: Sequence[Command[Dialogue]]) -> list[Command[Dialogue]]:
    return [*_FIRST, *own, *_LAST]


def for_play() -> list[Command[Dialogue]]:
    return [command for command in (*_FIRST, *_LAST) if command.is_in_play]
