"""The words that fit: one list, likeliest first."""

from collections.abc import Sequence

from ...insight.report import BoardReport
from ...wording import counted, percent
from ..layout import Block, bold, flow, line_text
from ..screen import Screen

_FEW_LINES = 4  # Words that fit in so many lines are all shown.
_USUAL_LINES = 3  # Of a longer list, so many lines are shown.
_FEW_WORDS = 5  # With no more plausible words than this, unlikely ones fill the first line.
_WORTH_A_FIGURE = 0.005
_GAP = "   "


def count_text(count: int) -> str:
    return counted(count, "word fits", "words fit") if count else "No word fits"


def candidates(screen: Screen, report: BoardReport, room: int | None, see_all: str = "") -> Block:
    """The count and the words, within `room` lines if that is given."""
    heading = bold(screen.wrap(f"{count_text(len(report.words))}."))
    chances = report.chances()

    def lines_of(words: Sequence[str]) -> Block:
        entries = (_entry(screen, report, word, chances) for word in words)
        return flow(entries, screen.width, gap=_GAP)

    if room is None:
        return heading + lines_of(report.words)
    most = _FEW_LINES * screen.width // len(_GAP)  # More words than those lines can hold.
    everything = lines_of(report.words[:most])
    if len(everything) <= max(1, min(_FEW_LINES, room - 1)):
        return heading + everything
    is_unlikely = report.dictionary.is_unlikely
    worthy = [w for w in report.words if chances[w] >= _WORTH_A_FIGURE or not is_unlikely(w)]
    words, lines = (worthy, _USUAL_LINES) if len(worthy) > _FEW_WORDS else (report.words, 1)
    block = lines_of(words[:most])[: max(1, min(lines, room - 2))]
    shown = set(words[: sum(len(line_text(line).split(_GAP)) for line in block)])
    hidden = [word for word in report.words if word not in shown]
    if not hidden:
        return heading + block
    unlikely = sum(map(is_unlikely, hidden))
    return heading + block + screen.wrap(_the_rest(len(hidden) - unlikely, unlikely, see_all))


def _entry(screen: Screen, report: BoardReport, word: str, chances: dict[str, float]) -> str:
    """One word, with its chance and whether it is used.

    A chance is left out if it is tiny, or if all the words have the same.
    """
    parts = [screen.alphabet.spell(word)]
    differ = chances[report.words[0]] != chances[report.words[-1]]
    if differ and chances[word] >= _WORTH_A_FIGURE:
        parts.append(percent(chances[word]))
    if word in report.dictionary.used:
        parts.append("(used)")
    return " ".join(parts)


def _the_rest(plausible: int, unlikely: int, see_all: str) -> str:
    parts = [f"{plausible:,} more"] if plausible else []
    if unlikely:
        parts.append(counted(unlikely, "unlikely one"))
    return f"...and {', and '.join(parts)}. {see_all} lists them."
