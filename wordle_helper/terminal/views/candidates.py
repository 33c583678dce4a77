"""The list of the words that fit the clues, likeliest first."""

from collections.abc import Sequence

from ...candidates.report import BoardReport
from ...wording import counted, percent
from ..layout import Block, bold, flow, line_text
from ..screen import Screen

_FEW_LINES = 4  # If all the words fit in this many lines, they are all shown.
_USUAL_LINES = 3  # A longer list is cut to this many lines.
# If at most this many words are likely or were answers before, a long list is cut to just one line.
# Unlikely words fill the rest of that line.
_FEW_WORDS = 5
_WORTH_A_FIGURE = 0.005
_GAP = "   "


def count_text(likely: int, total: int, so_far: bool = False) -> str:
    """Say how many words fit. Likely words are counted first, as the rest are rarely the answer."""
    when = " so far" if so_far else ""
    if not total:
        return f"No word fits{when}"
    if likely == total:
        return counted(total, "word fits", "words fit") + when
    if not likely:
        return counted(total, "unlikely word fits", "unlikely words fit") + when
    rest = counted(total - likely, "unlikely one")
    return f"{counted(likely, 'likely word fits', 'likely words fit')}{when}, and {rest}"


def heading(screen: Screen, report: BoardReport) -> Block:
    return bold(screen.wrap(f"{count_text(len(report.likely), len(report.words))}."))


def candidates(screen: Screen, report: BoardReport, room: int | None, see_all: str = "") -> Block:
    """Return the count and the list of the words that fit.

    The list is shortened to suit `room` lines, or is complete if `room` is None. `see_all` names
    the command or option that lists every word.
    """
    count, chances, dictionary = heading(screen, report), report.chances(), report.dictionary
    # A word that an inferred row would rule out is listed last, even if it still has a chance.
    words = sorted(report.words, key=dictionary.doubted.__contains__)

    def lines_of(some: Sequence[str]) -> Block:
        entries = (_entry(screen, report, word, chances) for word in some)
        return flow(entries, screen.width, gap=_GAP)

    if room is None:
        return count + lines_of(words)
    most = _FEW_LINES * screen.width // len(_GAP)  # This is more words than those lines can hold.
    everything = lines_of(words[:most])
    if len(everything) <= max(1, min(_FEW_LINES, room - len(count))):
        return count + everything
    worthy = [w for w in words if chances[w] >= _WORTH_A_FIGURE or not dictionary.is_unlikely(w)]
    some, lines = (worthy, _USUAL_LINES) if len(worthy) > _FEW_WORDS else (words, 1)
    block = lines_of(some[:most])[: max(1, min(lines, room - len(count) - 1))]
    shown = some[: sum(len(line_text(line).split(_GAP)) for line in block)]
    if len(shown) == len(words):
        return count + block
    more = len(report.likely) - len(dictionary.likely_among(shown))
    rest = f"...and {counted(more, 'more likely word')}. " if more else ""
    return count + block + screen.wrap(f"{rest}{see_all} lists every word.")


def untried_letters(screen: Screen, report: BoardReport) -> Block:
    entries = [f"{screen.letter(c)} {percent(p)}" for c, p in report.untried_letters().items()]
    if not entries:
        return []
    title = screen.wrap("Untried letters, with the chance that the answer has each:")
    return title + flow(entries, screen.width, gap=_GAP)


def _entry(screen: Screen, report: BoardReport, word: str, chances: dict[str, float]) -> str:
    """Format one word with its chance, and with "(used)" if the word is a past answer.

    The chance is left out if it is tiny, or if all the words have the same chance.
    """
    parts = [screen.alphabet.spell(word)]
    differ = chances[report.words[0]] != chances[report.words[-1]]
    if differ and chances[word] >= _WORTH_A_FIGURE:
        parts.append(percent(chances[word]))
    if word in report.dictionary.used:
        parts.append("(used)")
    return " ".join(parts)
