"""The alphabet that a list is played in, from the list's own shape and from the clues."""

from collections import Counter
from collections.abc import Sequence

from ..errors import option_named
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
    turkish = any(is_turkish(source.head) for source in sources)
    tilings = possible_tilings("".join(source.head[:20_000] for source in sources))
    alphabets = [Alphabet(turkish, fold_accents, tiling) for tiling in tilings]
    if len(alphabets) == 1:
        return alphabets[0], []
    words = [word for source in sources for word in sample_words(source) if word]

    def lengths_in(alphabet: Alphabet) -> Counter[int]:
        tiled = filter(alphabet.are_letters, map(alphabet.tiles, words))
        return Counter(size for size in map(len, tiled) if size in LENGTHS)

    def playing_length(lengths: Counter[int]) -> int:
        return length or (min(lengths) if len(lengths) == 1 else USUAL_LENGTH)

    def suitability(alphabet: Alphabet) -> tuple[bool, bool, int]:
        lengths = lengths_in(alphabet)
        playing = playing_length(lengths)
        fits_guess = len(alphabet.tiles(guess)) == length and lengths[playing] > 0
        return fits_guess, set(lengths) == {playing}, lengths[playing]

    best = max(alphabets, key=suitability)
    notices = [f"{sources[0].name}: each tile is {best.tiling.name}"]
    lengths = lengths_in(best)
    playing = playing_length(lengths)
    if 0 < lengths[playing] * 2 < len(words):
        most, commonest = max((n, size) for a in alphabets for size, n in lengths_in(a).items())
        advice = f"; {option_named('length')} {commonest} would keep {most:,}"
        notices.append(
            f"{sources[0].name}: most of its words are left out, since only {lengths[playing]:,} "
            f"of the first {len(words):,} have {playing} such tiles"
            + (advice if commonest != playing else "")
        )
    return best, notices
