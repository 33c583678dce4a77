"""Friends' grids at the prompts: `/friend`, and a bare grid that is not the player's own."""

from ..app import grids
from ..errors import WordleError
from ..reading.logs.files import open_log
from ..reading.logs.games import read_log
from ..reading.record import Record
from ..reading.text import Source
from ..rules.game import USUAL_GUESSES
from . import pasting
from .console import Question
from .dialogue import Dialogue

_STOP = "-"


def take_paste(dialogue: Dialogue, argument: str) -> None:
    name, opener = _name_and_opener(dialogue, argument)
    text, label = "", f"Paste {name or 'a friend'}'s grid, or a chat ({_STOP} cancels)"
    while True:  # A slow paste comes a line at a time.
        more = dialogue.console.ask(Question(label, str, is_paste=lambda _: True))
        if more == _STOP:
            return
        text, label = f"{text}{more}\n", "The next row (Enter ends it)"
        records = _grids_in(dialogue, text)
        if records and (not more or "\n" in more or grids.is_whole(records[-1])):
            break
        if "\n" in more or text.count("\n") > 2 * USUAL_GUESSES:
            raise WordleError("there is no Wordle grid in that")
    _add(dialogue, records, name, opener)


def _name_and_opener(dialogue: Dialogue, argument: str) -> tuple[str, str]:
    """The argument's two parts. SMITH is a word too, so an opener is written all in one case."""
    name, _, last = argument.strip().rpartition(" ")
    if name and not last.istitle() and dialogue.notation.is_listed(last):
        return name, dialogue.notation.word(last)
    return argument, ""


def _grids_in(dialogue: Dialogue, text: str) -> list[Record]:
    path = pasting.dragged_path(text.strip())
    source = open_log(path) if path else Source.of(text)
    if not isinstance(source, Source):
        raise WordleError("a friend's grid is text: paste it, or name a chat's file")
    if not (path or pasting.is_share(text)):
        return []
    log = read_log(source, dialogue.notation)
    for _, error in log.faults[:3]:
        dialogue.say(f"Note: a share is left out: {error}.")
    return [game for game in log.games if game.turns and len(game.turns[0].colours) == 1]


def take_bare_grid(dialogue: Dialogue, record: Record) -> None:
    name = dialogue.ask(Question("Their name, to keep it (Enter to skip)", str), mid_entry=True)
    _add(dialogue, [record], name)


def _add(dialogue: Dialogue, records: list[Record], name: str, opener: str = "") -> None:
    pasted = grids.pasted_grids(dialogue.session, records, name)
    dialogue.note(pasted.notices)
    try:
        if pasted.named:
            grids.keep_grids(dialogue.session, pasted.named)
    except WordleError as error:
        dialogue.say(f"Not kept: {error}.")
    dialogue.session.add_grids(pasted.games, {pasted.name: opener} if opener else {})
