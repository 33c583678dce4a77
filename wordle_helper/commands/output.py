"""JSON for standard output, and notices for standard error."""

import json
import sys
from collections.abc import Iterable
from typing import Any

from ..advice import Advice
from ..insight.report import Report
from ..rules.alphabet import Alphabet
from ..rules.board import Board
from ..wording import printable

JSON_FORMAT = 1


def notify(texts: Iterable[str]) -> None:
    for text in texts:
        print(printable(text), file=sys.stderr)


def print_json(value: dict[str, Any]) -> None:
    print(json.dumps({"format": JSON_FORMAT, **value}))


def rows_json(board: Board, alphabet: Alphabet) -> list[dict[str, str]]:
    return [{"guess": alphabet.spell(row.guess), "colours": row.colours} for row in board.rows]


def report_json(report: Report, advice: Advice, notices: Iterable[str]) -> dict[str, Any]:
    only, alphabet = report.board, report.dictionary.alphabet
    corrections = []
    for text, game, number, words_left in only.corrections:
        rows = rows_json(game.board, alphabet)
        row = rows[number - 1] if number else {"guess": None, "colours": None}
        corrections.append({"row": number, **row, "count": words_left, "text": text})
    return {
        "hard": report.game.rules.hard,
        "rows": rows_json(only.board, alphabet),
        "count": len(only.words),
        "candidates": list(map(vars, only.candidates())),
        "suggestions": [{**vars(s), "word": alphabet.spell(s.word)} for s in advice.suggestions],
        "corrections": corrections,
        "warnings": [*notices, *report.notices, *filter(None, [only.trouble]), *advice.notices],
    }
