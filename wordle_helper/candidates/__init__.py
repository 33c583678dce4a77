"""The words that fit the clues, why a word is in or out, and how to mend clues that fit none."""

from typing import NamedTuple

from ..rules.colours import Word
from ..rules.game import Game
from ..wording import counted, either
from ..words.dictionary import LIKELY, UNLIKELY, USED_BEFORE, Dictionary

_WORDS_NAMED = 3


class Mend(NamedTuple):
    """A small change to the clues that brings words back, and the game that it makes."""

    change: str
    game: Game
    rows: tuple[tuple[int, int], ...]  # The board and the turn of each row changed, from 0.
    words: list[Word]  # Those that then fit, likeliest first.

    def text(self, dictionary: Dictionary, spoilers: bool = True) -> str:
        groups = set(map(dictionary.group, self.words))
        names = {USED_BEFORE: "used", UNLIKELY: "unlikely"}
        doubt = "" if LIKELY in groups else f"{either(names[g] for g in names if g in groups)} "
        named = ", ".join(map(dictionary.alphabet.upper, self.words[:_WORDS_NAMED]))
        more = ", ..." if len(self.words) > _WORDS_NAMED else ""
        words = f": {named}{more}" if spoilers else ""
        return f"{self.change} ({counted(len(self.words), f'{doubt}word')}{words})"
