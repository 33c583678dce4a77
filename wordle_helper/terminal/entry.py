"""Getting a clue from the player: the three prompts, a row, or a pasted share."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, partial

from ..errors import WordleError
from ..insight import Correction
from ..insight.report import CORRECTIONS_SHOWN
from ..reading.clue_files import LABELLED, ParsedClues
from ..reading.notation import MARKS, Notation
from ..reading.saving import letter_entries
from ..reading.shares import is_share
from ..reading.unlabelled import grey_entry
from ..rules.clues import Clue, LetterClue, Row
from ..rules.colours import score
from .console import Question
from .pasting import complete_share, read_paste
from .session import Session
from .thinking import Thinking
from .views.position import count_text

_LABELS = {"grey": "Grey letters", "yellow": "Yellow letters", "green": "Green letters"}
_COLOURS_HELP = "g green, y yellow, b grey."


@dataclass(frozen=True)
class LoneWord:
    """A dictionary word by itself: a guess, or grey letters that happen to spell one."""

    word: str


def typed_row(text: str, notation: Notation) -> tuple[str, str] | None:
    """A row so far, as its word and what follows, once the word has been typed in full."""
    word, *rest = re.split(r"[\s=:,;]", text, maxsplit=1)
    return (word, rest[0]) if rest and notation.is_word(word) else None


def row_tiles(text: str, notation: Notation) -> list[str]:
    """Each character's colour in a row so far: a letter takes its mark's, and so does the mark."""
    if not (row := typed_row(text, notation)):
        return []
    word, rest = row
    # Where a tile is not one character, only the marks are coloured.
    colours = [MARKS.get(char, "") for char in "".join(rest.split())] * (
        len(word) == notation.length
    )
    return [*(colours + [""] * len(word))[: len(word)], "", *(MARKS.get(char, "") for char in rest)]


class Entry:
    """The questions for one position."""

    def __init__(self, session: Session) -> None:
        self.session, self.notation = session, session.notation
        self._outcomes = lru_cache(8)(self._compute_outcomes)
        self._count = lru_cache(64)(self._compute_count)

    def next_move(self, advice: Thinking | None) -> ParsedClues | Correction:
        """The first prompt, and whichever others it leads to."""
        mends = self.session.report.board.corrections[:CORRECTIONS_SHOWN]
        keys = "".join(str(number + 1) for number in range(len(mends)))

        def parse(text: str) -> ParsedClues | Correction | LoneWord | Clue:
            return mends[int(text) - 1] if text in tuple(keys) else self._first_entry(text)

        entry = self.session.ask(
            Question(
                "Grey letters, or a row",
                parse,
                keys=keys,
                advice=advice,
                preview=self._preview_first,
                tiles=partial(row_tiles, notation=self.notation),
                complete=self.session.complete_word,
            )
        )
        if isinstance(entry, Correction):
            return entry
        if isinstance(entry, ParsedClues):
            return complete_share(entry, self.notation, partial(self.session.ask, mid_entry=True))
        clue = self._colours_of(entry.word) if isinstance(entry, LoneWord) else entry
        if isinstance(clue, LetterClue):
            clue = self._ask_letters("green", self._ask_letters("yellow", clue))
        return ParsedClues([clue])

    def edit(self, clue: Clue) -> Clue:
        """The clue as the player retypes it. An empty one means that it is to go."""
        if isinstance(clue, Row):
            return self.session.console.ask(
                Question(
                    "Row (- removes it)",
                    self.replacement,
                    default=f"{self.notation.alphabet.spell(clue.guess)} {clue.colours}",
                    tiles=partial(row_tiles, notation=self.notation),
                )
            )
        edited = LetterClue()
        for label, default in letter_entries(
            clue, self.notation.length, self.notation.alphabet.text
        ).items():
            parse = partial(self.notation.letter_clue, label)
            edited |= self.session.console.ask(Question(_LABELS[label], parse, default))
        return edited

    def replacement(self, text: str) -> Clue:
        return LetterClue() if text == "-" else self.notation.row(text)

    def _first_entry(self, text: str) -> ParsedClues | LoneWord | Clue:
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
            return Row(word, self.notation.colours(text)) if text else LetterClue(frozenset(word))

        return self.session.ask(
            Question(
                f"Colours for {self.notation.alphabet.upper(word)} (Enter: grey letters)",
                parse,
                preview=lambda text: self._preview_row(word, text) or _COLOURS_HELP,
                tiles=lambda text: [MARKS.get(char, "") for char in text],
            ),
            mid_entry=True,
        )

    def _ask_letters(self, label: str, so_far: LetterClue) -> LetterClue:
        def parse(text: str) -> LetterClue:
            return so_far | self.notation.letter_clue(label, text)

        greens = f"{'_e':_<{self.notation.length}} or e2"
        example = "ar, or a3 if not third" if label == "yellow" else greens

        def preview(text: str) -> str:
            return self._preview(parse, text) if text else f"Such as {example}; Enter for none."

        return self.session.ask(Question(_LABELS[label], parse, preview=preview), mid_entry=True)

    def _preview_first(self, text: str) -> str:
        if row := typed_row(text, self.notation):
            return self._preview_row(self.notation.word(row[0]), row[1]) or _COLOURS_HELP
        if not text.strip() or self.notation.is_listed(text):
            return ""
        return self._preview(partial(grey_entry, notation=self.notation), text)

    def _preview_row(self, word: str, marks: str) -> str:
        """How many words agree with the colours so far."""
        typed = "".join(MARKS.get(char, "?") for char in "".join(marks.split()))
        if not typed or "?" in typed or len(typed) > len(word):
            return ""
        count = sum(n for colours, n in self._outcomes(word).items() if colours.startswith(typed))
        return f"{count_text(count)}{' so far' * (len(typed) < len(word))}."

    def _preview(self, parse: Callable[[str], LetterClue], text: str) -> str:
        try:
            return f"{count_text(self._count(parse(text)))} so far."
        except WordleError:
            return ""

    def _compute_outcomes(self, guess: str) -> Counter[str]:
        return Counter(score(guess, word) for word in self.session.report.board.words)

    def _compute_count(self, clue: LetterClue) -> int:
        return len(self.session.game.add(clue).board.candidates(self.session.dictionary.answers))
