"""A whole clue file or paste, assembled from the kinds of its lines."""

from ...errors import WordleError
from ...rules.clues import LetterClue
from ...rules.colours import score
from ...rules.game import Turn
from ...wording import quoted
from ..marks import BLANKS, SQUARES, are_marks, fields, joined_marks, row_fields
from ..notation import Notation
from ..text import Source
from . import ParsedClues
from .kinds import LABELLED, Broken, Entry, Heading, Letters, Other, Rule, Squares, classify
from .lines import Line, clue_lines


def read_clues(
    source: Source, notation: Notation, boards: int | None = None, answer: str | None = None
) -> ParsedClues:
    """The clues and rules in a file, or an error that names the first line at fault.

    `boards` is their number, if it is known. Given the `answer`, bare guesses are enough.
    """
    return read_lines(clue_lines(source), source, notation, boards, answer)


def read_lines(
    lines: list[Line],
    source: Source,
    notation: Notation,
    boards: int | None = None,
    answer: str | None = None,
) -> ParsedClues:
    parsed = ParsedClues()
    parsed.notices += source.notices
    lines = _with_stacked_rows_joined(lines, notation)
    parsed.boards = _count_boards(lines, notation, boards)
    entries = [
        (line, classify(line.text, notation, parsed.boards or boards or 1)) for line in lines
    ]
    chatty = any(
        isinstance(kind, Squares | Heading) or "\u20e3" in line.text for line, kind in entries
    )
    if chatty:
        from . import board_shares, shares  # They take 10 ms, and few files need them.

        entries = (board_shares.read if board_shares.is_one(entries, notation) else shares.read)(
            entries, parsed, source, notation
        )
        chatty = any(not line.text.isascii() for line, kind in entries if isinstance(kind, Turn))
    for _, kind in entries:
        if isinstance(kind, Rule):
            setattr(parsed, kind.name, kind.value)
    if answer := answer or parsed.answer:
        entries = _with_guesses_coloured(entries, answer, notation)
    _check_green_is_no_guess(entries, source, notation)

    others = _add_clues(entries, parsed, source, chatty)
    if not any(line.text for line in others):
        return parsed
    from . import doubts, unlabelled  # They take 7 ms, and a tidy file needs neither.

    if parsed.moves or parsed.result:
        doubts.skip(others, entries, parsed, source, notation, chatty)
    else:
        clue, notices = unlabelled.read_prompt_answers(others, source, notation)
        parsed.add(clue, source.name)
        parsed.notices += notices
    return parsed


def _with_stacked_rows_joined(lines: list[Line], notation: Notation) -> list[Line]:
    """A word above its marks, as one line. A share matches its own words and squares."""
    joined: list[Line] = []
    for line in lines:
        marks = joined_marks(fields(line.text))
        if joined and are_marks(marks, notation.length) and marks.strip(SQUARES):
            word = "".join(row_fields(joined[-1].text))
            if notation.is_word(word) and (
                notation.is_listed(word) or not are_marks(word, len(word))
            ):
                joined[-1] = joined[-1]._replace(text=f"{word} {line.text}")
                continue
        joined.append(line)
    return joined


def _count_boards(lines: list[Line], notation: Notation, known: int | None) -> int | None:
    """The boards that a `boards:` line or the turns show. `crane - bbyby` alone shows none."""
    for line in lines[:200]:
        if line.text[:7].lower().lstrip('"').startswith("boards"):
            kind = classify(line.text, notation)
            if isinstance(kind, Rule):
                return int(kind.value)
    counts = (notation.boards_in(t) for _, t, _ in lines[:200] if not notation.is_row(t))
    return None if known else next((count for count in counts if count > 1), None)


def _with_guesses_coloured(entries: list[Entry], answer: str, notation: Notation) -> list[Entry]:
    """If the file holds only guesses, each with the colours that the answer gives it."""
    if any(isinstance(kind, Turn | Letters) for _, kind in entries):
        return entries
    coloured: list[Entry] = []
    for line, kind in entries:
        words = [word for word in row_fields(line.text) if word[0].isalpha()]
        if isinstance(kind, Other) and words and all(map(notation.is_word, words)):
            guesses = map(notation.word, words)
            coloured += ((line, Turn(guess, (score(guess, answer),))) for guess in guesses)
        else:
            coloured.append((line, kind))
    return coloured


def _check_green_is_no_guess(entries: list[Entry], source: Source, notation: Notation) -> None:
    """Where rows have a colon, `green:.g..y` may be one of them."""
    if not any(isinstance(kind, Turn) and ":" in line.text for line, kind in entries[:200]):
        return
    for line, kind in entries:
        if isinstance(kind, Letters) and notation.is_row(line.text):
            labelled = LABELLED.fullmatch(line.text)
            if labelled and "".join(fields(labelled["value"])).strip(BLANKS):
                cause = (
                    f"{quoted(line.text)} may be a row or the {kind.label} letters: write the row "
                    "with a space and b for grey, or the greens with their places, as in y5"
                )
                raise source.error(cause, line.number)


def _add_clues(
    entries: list[Entry], parsed: ParsedClues, source: Source, chatty: bool
) -> list[Line]:
    """Add the turns and the labelled letters, and give back the lines that are neither."""
    others: list[Line] = []
    labels: list[str] = []  # Labelled lines make one clue, until a label comes again.
    has_turns = any(isinstance(kind, Turn) for _, kind in entries)
    for line, kind in entries:
        place = source.place(line.number)
        if isinstance(kind, Turn):
            parsed.add(kind, place)
            labels = []
        elif isinstance(kind, Letters | Broken) and (kind.is_plain or not chatty):
            if isinstance(kind, Broken):
                raise WordleError(kind.cause, place)
            if has_turns and not kind.is_plain:
                parsed.notices.append(f"{place}: read {quoted(line.text)} as {kind.label} letters")
            if labels and kind.label not in labels and isinstance(parsed.moves[-1], LetterClue):
                parsed.moves[-1] |= kind.clue
                labels.append(kind.label)
            else:
                parsed.add(kind.clue, place)
                labels = [kind.label]
        elif not isinstance(kind, Rule):
            others.append(line)
    return others
