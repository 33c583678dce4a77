"""The alphabet that a list is played in, from the list's own shape and from the clues."""

from collections import Counter
from collections.abc import Sequence

from ..reading.lists.words import sample_words
from ..reading.text import Source
from ..rules.alphabet import LENGTHS, USUAL_LENGTH, Alphabet, is_turkish
from ..rules.scripts import possible_tilings


def choose_alphabet(
    sources: Sequence[Source], fold_accents: bool, length: int | None, guess: str
) -> tuple[Alphabet, list[str]]:
    """The alphabet, and a notice of its tiles if the script allows several kinds.

    `length` is the number of tiles if the clues show it, and `guess` is a word that has so many.
    """
    turkish = any(is_turkish(source.text) for source in sources)
    tilings = possible_tilings("".join(source.text[:20_000] for source in sources))
    alphabets = [Alphabet(turkish, fold_accents, tiling) for tiling in tilings]
    if len(alphabets) == 1:
        return alphabets[0], []
    words = [word for source in sources for word in sample_words(source)]

    def suitability(alphabet: Alphabet) -> tuple[bool, bool, int]:
        tiled = filter(alphabet.are_letters, map(alphabet.tiles, words))
        lengths = Counter(size for size in map(len, tiled) if size in LENGTHS)
        playing = length or (min(lengths) if len(lengths) == 1 else USUAL_LENGTH)
        fits_guess = len(alphabet.tiles(guess)) == length and lengths[playing] > 0
        return fits_guess, set(lengths) == {playing}, lengths[playing]

    best = max(alphabets, key=suitability)
    return best, [f"{sources[0].name}: each tile is {best.tiling.name}"]
