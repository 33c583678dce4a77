r"""Lines with no label, as the answers to the three prompts in order.

>>> from .lines import LineReader
>>> source = Source.of("st\n\n____y\n")
>>> clue, _ = read_prompt_answers(LineReader(Notation()).read(source), source, Notation())
>>> sorted(clue.grey), sorted(clue.yellow), sorted(clue.green)
(['s', 't'], [], [(4, 'y')])
"""

from ...errors import WordleError, error_location
from ...rules.clues import LetterClue
from ...wording import quoted
from ..letters import LABELS, green_slots
from ..marks import BLANKS, MARKS, fields, row_fields
from ..notation import Notation
from ..prompts import grey_entry, is_prose
from ..text import Source
from .kinds import Other
from .lines import Line

_LABEL_IT = "label the lines with grey:, yellow: and green:"


def read_prompt_answers(
    lines: list[Line], source: Source, notation: Notation
) -> tuple[LetterClue, list[str]]:
    """Up to three lines as the grey, yellow and green letters, and any notices."""
    filled = [line for line in lines if line.text]
    if not filled:
        return LetterClue(), []
    notices = []
    first = filled[0]
    titled = is_prose(first.text) or len(filled) == 4
    if titled and len(filled) > 1 and not (isinstance(first.kind, Other) and first.kind.doubt):
        notices.append(f"{source.place(first.number)}: skipped {quoted(first.text)} as a title")
        lines, filled = lines[lines.index(first) + 1 :], filled[1:]
    if _are_bare_guesses(lines, filled, notation):
        raise WordleError(
            "these are guesses without their colours: add a row of g, y and b after "
            f"each, or a line such as 'answer: abbey'. If they are letters, {_LABEL_IT}",
            source.place(filled[0].number),
        )
    for line in filled:
        with error_location(source.place(line.number)):
            _refuse_other_kinds(line.text, notation)
    clue = LetterClue()
    answers = _in_prompt_order(lines, filled, source)
    for label, (number, text, _, _) in zip(LABELS, answers, strict=False):
        with error_location(source.place(number)):
            part = grey_entry(text, notation) if label == "grey" else notation.letters(label, text)
        clue |= part.letters
        if label != "green" and any(map(notation.is_listed, fields(text))):
            notices.append(f"{source.place(number)}: read {quoted(text)} as {label} letters")
    return clue, notices


def _refuse_other_kinds(text: str, notation: Notation) -> None:
    """Raise for a title, a mistyped row, or mistyped colours below their word."""
    marks = "".join(fields(text))
    if is_prose(text) and not notation.resembles_row(text):
        raise WordleError(f"{quoted(text)} reads as a title: start it with #, or {_LABEL_IT}")
    if len(green_slots(text)) == notation.length and any(mark in BLANKS for mark in marks):
        return
    if len(fields(text)) > 1 and notation.resembles_row(text, strictly=True):
        notation.row(text)
    shown = [mark for mark in marks if mark in MARKS and mark not in BLANKS and not mark.isdigit()]
    are_colours = len(shown) >= max(3, len(marks) - 1) and len(set(shown)) < len(shown)
    if are_colours and not notation.is_listed(marks):
        notation.colours(text)  # It raises if they are mistyped too.
        word = f"word of {notation.length} letters"
        raise WordleError(f"the colours {quoted(text)} have no {word} above them")


def _are_bare_guesses(lines: list[Line], filled: list[Line], notation: Notation) -> bool:
    """Whether the lines hold only words. A word and two blank lines answer the three prompts."""
    rows = [row_fields(line.text) for line in filled]
    if len(rows) > 1 and all(len(row) == len("".join(row)) == notation.length for row in rows):
        rows = [["".join(row)] for row in rows]  # Spaced letters.
    guesses = [word for row in rows for word in row]
    listed = list(map(notation.is_listed, guesses))
    answers_the_prompts = len(guesses) == 1 and len(lines) == 3
    if answers_the_prompts or not (guesses and all(map(notation.is_word, guesses))):
        return False
    return any(listed) if len(guesses) == len(rows) else all(listed)


def _in_prompt_order(lines: list[Line], filled: list[Line], source: Source) -> list[Line]:
    """The lines that answer the prompts. Among fewer than three, a blank line means none."""
    if len(filled) > 3:
        raise WordleError(
            f"more than three lines have no label, and none is a row: {_LABEL_IT}",
            source.place(filled[3].number),
        )
    if len(filled) == 3:
        return filled
    answers = lines[: lines.index(filled[-1]) + 1][-3:]
    # A blank line below a comment or a title may be spacing, unless greens show the order.
    spacing = not answers[0].text and answers[0].number > 1 and len(answers) < 3
    if spacing or filled[0] not in answers:
        raise WordleError(
            f"blank lines leave it unclear which prompt {quoted(filled[0].text)} answers: "
            f"{_LABEL_IT}",
            source.place(filled[0].number),
        )
    return answers
