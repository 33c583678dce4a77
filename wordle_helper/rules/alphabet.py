"""Text to tiles and back. A *tile* is what one square of the board holds.

Inside the program a tile is always one character, and equal letters are the same character, so
the rules and the search know nothing about scripts. Every word and clue passes through here on
the way in, and again on the way out.

>>> greek = Alphabet()
>>> greek.tiles("ΛΌΓΟΣ")
'λόγοσ'
>>> greek.spell("λόγοσ")
'λόγος'
"""

import re
from collections.abc import Iterable, Mapping
from unicodedata import name, normalize

from .scripts import LETTERS, VOWEL_SIGNS, Tiling

LENGTHS = range(2, 16)
USUAL_LENGTH = 5

# Greek and Hebrew write these letters differently at the end of a word.
_FINAL_FORMS = dict(zip("σכמנפצ", "ςךםןףץ", strict=True))
_WITHOUT_FINAL_FORMS = str.maketrans({final: usual for usual, final in _FINAL_FORMS.items()})
_ACCENT = "[\u0300-\u036f]"
_OWN_LETTERS = "ñй"  # These stay letters even in most games that ignore accents.
_PLAIN_FORMS = str.maketrans("أإآٱς", "ااااσ") | {ord("œ"): "oe", ord("æ"): "ae"}
_FIRST_STAND_IN = 0xF0000  # Unicode leaves the characters from here on to private use.


class Alphabet:
    """Which spellings are the same tile, and how a list spells its words."""

    def __init__(
        self,
        turkish: bool = False,
        fold_accents: bool = False,
        tiling: Tiling = LETTERS,
        own_letters: str = _OWN_LETTERS,
        same_letters: Mapping[str, str] | None = None,
    ) -> None:
        """`own_letters` keep their accents when the others are folded.

        `same_letters` has other ways to write a letter, each with the usual way.
        """
        self.own_letters = own_letters
        kept = ("(?!(?<={}){})".format(*normalize("NFD", letter)) for letter in own_letters)
        self._dropped_accent = "".join(kept) + _ACCENT
        self._usual_letters = str.maketrans(dict(same_letters or {}))
        self.turkish, self.fold_accents, self.tiling = turkish, fold_accents, tiling
        self._stand_ins: dict[str, str] = {}  # A character for each tile that takes several.
        self._stood_for: dict[int, str] = {}
        self._spellings: dict[str, str] = {}

    def lower(self, text: str) -> str:
        """The text as it is printed: composed, in lower case, and less any folded accents."""
        if text.isascii() and not self.turkish:
            return text.lower()
        text = normalize("NFC", text)
        if self.turkish:
            text = text.replace("I", "ı")
        text = text.lower().replace("i\u0307", "i")
        if self._usual_letters:
            text = text.translate(self._usual_letters)
        if self.fold_accents:
            text = re.sub(self._dropped_accent, "", normalize("NFD", text.translate(_PLAIN_FORMS)))
        return normalize("NFC", text)

    def tiles(self, text: str) -> str:
        """The text in the form that is compared, with one character for each tile."""
        if text.isascii() and not self.turkish:
            return text.lower()
        text = self.lower(text)
        if text.isascii():
            return text
        return self.tiling.cut(text.translate(_WITHOUT_FINAL_FORMS), self._stand_in)

    def _stand_in(self, letters: str) -> str:
        if len(letters) == 1:
            return letters
        if letters not in self._stand_ins:
            code = _FIRST_STAND_IN + len(self._stand_ins)
            self._stand_ins[letters], self._stood_for[code] = chr(code), letters
        return self._stand_ins[letters]

    def are_letters(self, tiles: str) -> bool:
        """Whether there are tiles, and each is a letter, or a mark that its script spells with."""
        if tiles.isalpha() or tiles.isascii():
            return tiles.isalpha()
        return re.sub(f"[{VOWEL_SIGNS}]", "a", self.text(tiles)).isalpha()

    def remember(self, words: Iterable[tuple[str, str]]) -> None:
        """Note how a list writes words, given as (tiles, text). The first spelling stays."""
        for word, text in words:
            if word not in self._spellings:
                self._spellings[word] = text if self.tiling.keeps_spelling else self.lower(text)

    def text(self, tiles: str) -> str:
        """Tiles that need not be a word, as text."""
        return tiles.translate(self._stood_for) if self._stood_for else tiles

    def spell(self, word: str) -> str:
        """The word as its list spells it, in lower case."""
        if word.isascii():
            return word
        if word in self._spellings:
            return self._spellings[word]
        return self.lower(self.text(word[:-1] + _FINAL_FORMS.get(word[-1], word[-1])))

    def upper(self, tiles: str) -> str:
        """A word or any tiles in capitals, for show. A letter with no single capital (ß) stays."""
        text = self._spellings.get(tiles) or self.text(tiles)
        if self.turkish:
            text = text.replace("i", "İ")
        return "".join(char.upper() if len(char.upper()) == 1 else char for char in text)


def script_of(letter: str) -> str:
    """The script's name, such as `LATIN`; or nothing, for what is no letter."""
    return name(letter, "").partition(" ")[0] if letter.isalpha() else ""


def is_turkish(text: str) -> bool:
    """Whether ı and İ are everyday letters of the text, rather than a stray name's."""
    sample = normalize("NFC", text[:1_000_000])
    marked = sample.count("ı") + sample.count("İ")
    return marked * 20 > sample.count("i") + sample.count("I")
