"""The ways in which games cut words into tiles, in scripts that allow more than one.

Hindi's किताब is five code points, or three *clusters*: a letter with its marks, as in कि. Korean's
사람 is two syllables, or five *jamo*, the letters on its keyboard: ㅅㅏㄹㅏㅁ.
"""

import re
from collections.abc import Callable
from typing import NamedTuple
from unicodedata import lookup, name, normalize

# The vowel signs and other marks of the scripts from Devanagari to Myanmar, and of Khmer, lie
# among their letters. These ranges leave out each script's digits, and the danda.
VOWEL_SIGNS = (
    "".join(f"{chr(block)}-{chr(block + 0x63)}" for block in range(0x900, 0xE00, 0x80))
    + "\u0a70-\u0a75\u0df2\u0df3\u0e31-\u0e3a\u0e47-\u0e4e\u0eb1-\u0ecd\u0f71-\u0fbc"
    + "\u102b-\u103e\u17b6-\u17d3"
)
_NUKTA = "\u093c\u09bc\u0a3c\u0b3c"  # The dot below, which makes another letter: ड and ड़.
_JAMO = "\u1100-\u11ff"
_SYLLABLES = "\uac00-\ud7a3"

# Given a tile's letters, the one character that stands for them.
StandIn = Callable[[str], str]


class Tiling(NamedTuple):
    name: str  # It ends the sentence "Each tile is ...".
    cut: Callable[[str, StandIn], str]
    keeps_spelling: bool = False  # Whether composing a word would change its number of tiles.


def _whole(text: str, _: StandIn) -> str:
    return text


def _by_cluster(text: str, stand_in: StandIn) -> str:
    import regex

    return regex.sub(r"(?=\p{L})\X", lambda cluster: stand_in(cluster[0]), text)


def _joining_dots(text: str, stand_in: StandIn) -> str:
    return re.sub(f"\\w[{_NUKTA}]", lambda letter: stand_in(letter[0]), text)


def _by_jamo(text: str, _: StandIn) -> str:
    text = re.sub(f"[{_SYLLABLES}]+", lambda run: normalize("NFD", run[0]), text)
    return re.sub(f"[{_JAMO}]", lambda jamo: _on_the_keyboard(jamo[0]), text)


def _on_the_keyboard(jamo: str) -> str:
    """The one letter for a jamo, whether it opens a syllable or closes it."""
    try:
        return lookup(f"HANGUL LETTER {name(jamo).split()[-1]}")
    except KeyError:
        return jamo


LETTERS = Tiling("one letter", _whole)
CODE_POINTS = Tiling("one code point, so a vowel sign has its own", _whole)
DOTTED_CODE_POINTS = Tiling("one code point, with any dot below it", _joining_dots, True)
CLUSTERS = Tiling("a cluster: a letter with its marks", _by_cluster)
SYLLABLES = Tiling("a syllable", _whole)
JAMO = Tiling("one jamo", _by_jamo, True)


def possible_tilings(text: str) -> list[Tiling]:
    """The tilings that a game in the text's script may use, the way that it is written first."""
    if text.isascii():
        return [LETTERS]
    letters = len(re.findall(r"[^\W\d]", text))

    def is_common(characters: str) -> bool:
        return len(re.findall(f"[{characters}]", text)) * 20 > letters

    if is_common(_JAMO):
        return [JAMO, SYLLABLES]
    if is_common(_SYLLABLES):
        return [SYLLABLES, JAMO]
    if is_common("\u0900-\u109f\u1780-\u17ff"):
        return [CODE_POINTS, DOTTED_CODE_POINTS, CLUSTERS]
    return [LETTERS]
