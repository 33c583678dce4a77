r"""A message that is a share just as the game writes it, and nothing more.

Nearly all of a chat's games are such. This reads them in one step, and gives what `diary` would.

>>> text = "Wordle 1,250 2/6\n\n⬛🟨⬛⬛⬛\n🟩🟩🟩🟩🟩\n"
>>> game = plain_share(Message(3, "Sam", text), Source.of(""))
>>> game.day, game.result, game.turns[0]
(1250, StatedResult(turns=2, won=True), Turn(guess='', colours=('bybbb',)))
"""

import re
from functools import cache

from ...rules.days import LAST_DAY
from ...rules.game import USUAL_GUESSES, GivenRules, Turn
from ..chats import Message
from ..notation import Notation
from ..record import Record, StatedResult
from ..text import Source

_PLAIN = re.compile(
    r"Wordle ([0-9],?[0-9]{3}|[0-9]{1,3}) ([1-6X])/6(\*?)\n+((?:[🟩🟨⬛⬜]{5}(?:\n|\Z))+)\n*"
)


def plain_share(message: Message, source: Source) -> Record | None:
    found = _PLAIN.fullmatch(message.text)
    if not found:
        return None
    number, score, star, grid = found.groups()
    day, turns = int(number.replace(",", "")), tuple(map(_turn, grid.split()))
    result = (
        StatedResult(USUAL_GUESSES, won=False)
        if score == "X"
        else StatedResult(int(score), won=True)
    )
    if day > LAST_DAY or len(turns) != result.turns:
        return None
    rules: GivenRules = {"max_guesses": USUAL_GUESSES, **({"hard": True} if star else {})}
    place = source.place(message.line)
    return Record(turns, rules, day, result=result, sender=message.sender, place=place)


@cache
def _turn(squares: str) -> Turn:
    return Turn("", (Notation().colours(squares),))
