"""Getting a clue from the player: the three prompts, a row, or a pasted share."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial

from ..errors import WordleError
from ..insight.mistakes import Mend
from ..insight.report import MENDS_SHOWN
from ..reading.clue_files import LABELLED, Reading
from ..reading.notation import MARKS
from ..reading.shares import is_share
from ..reading.unlabelled import grey_entry
from ..reading.writing import loose_entries
from ..rules.clues import Clue, Loose, Row
from ..rules.colours import score
from .console import Question
from .pasting import complete_share, read_paste
from .session import Session
from .thinking import Thinking
from .views import count_line

_LABELS = {"grey": "Grey letters", "yellow": "Yellow letters", "green": "Green letters"}
_COLOURS_HELP = "g green, y yellow, b grey."


@dataclass(frozen=True)
class LoneWord:
    """A dictionary word by itself: a guess, or grey letters that happen to spell one."""

    word: str


def row_tiles(text: str, length: int) -> list[str]:
    """Each character's colour in a row so far: a letter takes its mark's, and so does the mark."""
    word, rest = text[:length], text[length + 1 :]
    if not word.isalpha() or text[length : length + 1] not in tuple(" \t=:,;"):
        return []
    marks = [MARKS.get(char, "") for char in rest]
    colours = [MARKS.get(char, "") for char in "".join(rest.split())]
    return [*(colours + [""] * length)[:length], "", *marks]


class Entry:
    """The questions for one position."""

    def __init__(self, session: Session) -> None:
        self.session, self.notation = session, session.notation
        self._outcomes = lru_cache(8)(self._compute_outcomes)
        self._count = lru_cache(64)(self._compute_count)

    def next_move(self, advice: Thinking | None) -> Reading | Mend:
        """The first prompt, and whichever others it leads to."""
        mends = self.session.report.mends[:MENDS_SHOWN]
        keys = "".join(str(number + 1) for number in range(len(mends)))

        def parse(text: str) -> Reading | Mend | LoneWord | Clue:
            return mends[int(text) - 1] if text in tuple(keys) else self._first_entry(text)

        entry = self.session.ask(
            Question(
                "Grey letters, or a row",
                parse,
                keys=keys,
                advice=advice,
                preview=self._preview_first,
                tiles=partial(row_tiles, length=self.notation.length),
                complete=self.session.complete_word,
            )
        )
        if isinstance(entry, Mend):
            return entry
        if isinstance(entry, Reading):
            return complete_share(entry, self.notation, partial(self.session.ask, mid_entry=True))
        clue = self._colours_of(entry.word) if isinstance(entry, LoneWord) else entry
        if isinstance(clue, Loose):
            clue = self._ask_loose("green", self._ask_loose("yellow", clue))
        return Reading([clue])

    def edit(self, clue: Clue) -> Clue:
        """The clue as the player retypes it. An empty one means that it is to go."""
        if isinstance(clue, Row):
            return self.session.console.ask(
                Question(
                    "Row (- removes it)",
                    self.replacement,
                    default=f"{clue.guess} {clue.colours}",
                    tiles=partial(row_tiles, length=self.notation.length),
                )
            )
        edited = Loose()
        for label, default in loose_entries(clue, self.notation.length).items():
            parse = partial(self.notation.loose, label)
            edited |= self.session.console.ask(Question(_LABELS[label], parse, default))
        return edited

    def replacement(self, text: str) -> Clue:
        return Loose() if text == "-" else self.notation.row(text)

    def _first_entry(self, text: str) -> Reading | LoneWord | Clue:
        notation = self.notation
        labelled = LABELLED.fullmatch(text)
        if notation.is_row(text) and not labelled:
            return notation.row(text)
        if notation.is_listed(text):
            return LoneWord(notation.word(text))
        pasted = "\n" in text or is_share(text) or "#" in text
        if pasted or (labelled and labelled["value"]):
            return read_paste(text, notation)
        return grey_entry(text, notation)

    def _colours_of(self, word: str) -> Clue:
        def parse(text: str) -> Clue:
            return Row(word, self.notation.colours(text)) if text else Loose(frozenset(word))

        return self.session.ask(
            Question(
                f"Colours for {self.notation.alphabet.upper(word)} (Enter: grey letters)",
                parse,
                preview=lambda text: self._preview_row(word, text) or _COLOURS_HELP,
                tiles=lambda text: [MARKS.get(char, "") for char in text],
            ),
            mid_entry=True,
        )

    def _ask_loose(self, label: str, so_far: Loose) -> Loose:
        def parse(text: str) -> Loose:
            return so_far | self.notation.loose(label, text)

        greens = f"{'_e':_<{self.notation.length}} or e2"
        example = "ar, or a3 if not third" if label == "yellow" else greens

        def preview(text: str) -> str:
            return self._preview(parse, text) if text else f"Such as {example}; Enter for none."

        return self.session.ask(Question(_LABELS[label], parse, preview=preview), mid_entry=True)

    def _preview_first(self, text: str) -> str:
        word, marks = text[: self.notation.length], text[self.notation.length + 1 :]
        if row_tiles(text, self.notation.length):
            return self._preview_row(self.notation.alphabet.lower(word), marks) or _COLOURS_HELP
        if not text.strip() or self.notation.is_listed(text):
            return ""
        return self._preview(partial(grey_entry, notation=self.notation), text)

    def _preview_row(self, word: str, marks: str) -> str:
        """How many words agree with the colours so far."""
        typed = "".join(MARKS.get(char, "?") for char in "".join(marks.split()))
        if not typed or "?" in typed or len(typed) > len(word):
            return ""
        count = sum(n for colours, n in self._outcomes(word).items() if colours.startswith(typed))
        return f"{count_line(count)}{' so far' * (len(typed) < len(word))}."

    def _preview(self, parse: Callable[[str], Loose], text: str) -> str:
        try:
            return f"{count_line(self._count(parse(text)))} so far."
        except WordleError:
            return ""

    def _compute_outcomes(self, guess: str) -> Counter[str]:
        return Counter(score(guess, word) for word in self.session.report.words)

    def _compute_count(self, clue: Loose) -> int:
        return len(self.session.game.add(clue).keep(self.session.dictionary.answers))
