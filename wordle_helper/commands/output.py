"""JSON for standard output, and notices for standard error."""

import sys
from collections.abc import Iterable
from typing import Any

from ..advice import Advice
from ..errors import printable
from ..insight.report import Report
from ..rules.game import Game

JSON_FORMAT = 1


def notify(texts: Iterable[str]) -> None:
    for text in texts:
        print(printable(text), file=sys.stderr)


def print_json(value: dict[str, Any]) -> None:
    import json  # Most runs print none, and start-up counts.

    print(json.dumps({"format": JSON_FORMAT, **value}))


def rows_json(game: Game) -> list[dict[str, str]]:
    return [{"guess": row.guess, "colours": row.colours} for row in game.rows]


def report_json(report: Report, advice: Advice, notices: Iterable[str]) -> dict[str, Any]:
    corrections = []
    for mend in report.mends:
        row = rows_json(mend.game)[mend.row - 1] if mend.row else {"guess": None, "colours": None}
        corrections.append({"row": mend.row, **row, "count": mend.count, "text": mend.text})
    warnings = [*notices, *report.warnings, *filter(None, [report.trouble]), *advice.notices]
    return {
        "hard": report.game.hard,
        "rows": rows_json(report.game),
        "count": len(report.words),
        "candidates": list(map(vars, report.candidates())),
        "suggestions": list(map(vars, advice.suggestions)),
        "corrections": corrections,
        "warnings": warnings,
    }
