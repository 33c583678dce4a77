"""Take friends' grids at the prompts, from `/friend` or from a pasted grid that has no words."""

from contextlib import suppress

from ..app import grid_clues, grids
from ..app.preferences import OFF
from ..errors import WordleError
from ..reading.record import Record
from ..rules.finished import FriendGame
from ..rules.game import USUAL_GUESSES
from ..wording import counted, some_of
from .console import Question
from .dialogue import Dialogue

_STOP = "-"
_NAMES_SHOWN = 12


def say_who_has_played(dialogue: Dialogue) -> None:
    if count := len(grid_clues.friends_who_have_played(dialogue.session)):
        friends = counted(count, "friend has", "friends have")
        dialogue.say(f"{friends} played this puzzle. /friend takes their grids as clues.")


def take_paste(dialogue: Dialogue, argument: str) -> None:
    grids.check_takes_grids(dialogue.session.setup, dialogue.session.game.rules)
    name, opener = _name_and_opener(dialogue, argument)
    text, label = "", f"Paste {name or 'a friend'}'s grid, or a chat ({_STOP} cancels)"
    kept = [] if name else grid_clues.friends_who_have_played(dialogue.session)
    if kept:
        dialogue.say(f"Enter alone takes the kept grids of {some_of(kept, _NAMES_SHOWN)}.")
    while True:  # A slow paste arrives one line at a time.
        more = dialogue.console.ask(Question(label, str, is_paste=lambda _: True))
        if more == _STOP:
            return
        if kept and not (text or more):
            grid_clues.take_kept_grids(dialogue.session)
            return
        text, label = f"{text}{more}\n", "The next row (Enter ends it)"
        records, notices = grids.grids_in(text, dialogue.notation)
        if records and (not more or "\n" in more or grids.is_whole(records[-1])):
            break
        if "\n" in more or text.count("\n") > 2 * USUAL_GUESSES:
            raise WordleError("; ".join(["there is no Wordle grid in that", *notices]))
    dialogue.note(notices)
    _add(dialogue, records, name, opener)


def _name_and_opener(dialogue: Dialogue, argument: str) -> tuple[str, str]:
    """Split the argument of `/friend` into the friend's name and their opener, which may be "".

    A surname such as Smith can also be in the word list, so the last word is not taken as the
    opener if it is capitalised like a name.
    """
    name, _, last = argument.strip().rpartition(" ")
    if name and not last.istitle() and dialogue.notation.is_listed(last):
        return name, dialogue.notation.word(last)
    return argument, ""


def take_bare_grid(dialogue: Dialogue, record: Record) -> None:
    purpose = "" if dialogue.session.preferences["keep-games"] == OFF else ", to keep it"
    name = dialogue.ask(Question(f"Their name{purpose} (Enter to skip)", str), mid_entry=True)
    _add(dialogue, [record], name)


def _add(dialogue: Dialogue, records: list[Record], name: str, opener: str = "") -> None:
    pasted = grids.pasted_grids(dialogue.session, records, name)
    dialogue.note(pasted.notices)
    agreed = _agreed_to_keep(dialogue, pasted)
    grid_clues.add_grids(dialogue.session, pasted.games, {pasted.name: opener} if opener else {})
    try:
        if agreed:
            grid_clues.keep_grids(dialogue.session, agreed)
            dialogue.say(f"Kept {counted(len(agreed), 'grid')}. /undo takes that back.")
    except WordleError as error:
        dialogue.say(f"Not kept: {error}.")


def _agreed_to_keep(dialogue: Dialogue, pasted: grids.Pasted) -> list[FriendGame]:
    """Return the friends' games that the player agrees to keep.

    If the player gave a name for a single grid, that counts as agreement. Otherwise the player is
    asked, unless no grid has a name or `keep-games` is off.
    """
    games = pasted.named
    if not games or dialogue.session.preferences["keep-games"] == OFF:
        return []
    names = list(dict.fromkeys(game.name for game in games))
    if len(games) == 1 and names == [pasted.name]:
        return games

    def parse(text: str) -> list[FriendGame]:
        if text.lower() in ("", "n", "no"):
            return []
        return games if text.lower() in ("y", "yes") else grids.senders_named(text, games)

    dialogue.say(f"That has {counted(len(games), 'grid')}, by {some_of(names, _NAMES_SHOWN)}.")
    with suppress(EOFError):
        question = Question("Keep them as friends'? (y/N, or some names)", parse)
        return dialogue.ask(question, mid_entry=True)
    return []
