"""Describes the turn on which luck decided a game: what was likely, and what happened."""

from collections.abc import Sequence

from ..wording import counted, percent
from .outlook import Outlook
from .rated import Review

# Luck decided a game if the total luck, good or bad, is at least this many guesses and is at least
# the total cost of the turns.
_DECIDES = 0.5
_A_FAIR_CHANCE = 0.2


def on_luck(rated: Review, outlooks: Sequence[Outlook]) -> str:
    """Return a sentence about the turn where luck mattered most, or "" if there is none to give.

    `outlooks` holds the words that fitted the board before each turn.
    """
    luck = rated.luck_guesses or 0
    if abs(luck) < max(_DECIDES, rated.cost or 0):
        return ""
    index = max(range(len(rated.turns)), key=lambda i: luck * (rated.turns[i].luck_guesses or 0))
    turn, outlook = rated.turns[index], outlooks[index]
    row, upper = turn.turn.row(), outlook.dictionary.alphabet.upper
    start = f"Turn {index + 1} was {'lucky' if luck > 0 else 'unlucky'}: {upper(row.guess)}"
    chance = outlook.chances.get(row.guess, 0)
    if row.won:
        return f"{start} had a chance of {percent(chance)}, and it won."
    usual, left = outlook.usually_left(row.guess), turn.likely_after
    if luck < 0 and not left:
        return f"{start} left no likely word, since the answer was an unlikely one."
    if luck < 0 and chance >= _A_FAIR_CHANCE:
        words = counted(left, "likely word")
        return f"{start} had a chance of {percent(chance)}, but missed and left {words}."
    if (left > usual) if luck < 0 else (left < usual):
        return (
            f"{start} usually leaves about {counted(usual, 'likely word')}, and it left {left:,}."
        )
    ease = "easy" if luck > 0 else "hard"
    return (
        f"{start} left {counted(left, 'likely word')}, and they were {ease} to tell apart."
        if left > 1
        else ""
    )
