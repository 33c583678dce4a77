"""The one rule of letter equality. Every word and clue passes through it on the way in."""

import re
from dataclasses import dataclass
from unicodedata import normalize

LENGTHS = range(2, 16)
USUAL_LENGTH = 5

# Any accent but those of ñ and й, which stay letters even in games that ignore accents.
_ACCENT = "(?!(?<=n)\u0303|(?<=и)\u0306)[\u0300-\u036f]"


@dataclass(frozen=True)
class Alphabet:
    """Which spellings are the same letter."""

    turkish: bool = False
    fold_accents: bool = False

    def lower(self, text: str) -> str:
        """The text in the form that is compared: composed, lower case, one character a letter."""
        if text.isascii() and not self.turkish:
            return text.lower()
        text = normalize("NFC", text)
        if self.turkish:
            text = text.replace("I", "ı")
        text = text.lower().replace("i\u0307", "i").replace("ς", "σ")
        if self.fold_accents:
            text = re.sub(_ACCENT, "", normalize("NFD", text))
        return normalize("NFC", text)

    def upper(self, text: str) -> str:
        """The text in capitals, for show. A letter with no single capital, like ß, stays."""
        if self.turkish:
            text = text.replace("i", "İ")
        return "".join(char.upper() if len(char.upper()) == 1 else char for char in text)


def is_turkish(text: str) -> bool:
    """Whether ı and İ are everyday letters of the text, rather than a stray name's."""
    sample = normalize("NFC", text[:1_000_000])
    marked = sample.count("ı") + sample.count("İ")
    return marked * 20 > sample.count("i") + sample.count("I")
