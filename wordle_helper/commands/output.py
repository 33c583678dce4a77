"""JSON for standard output, and notices for standard error."""

import json
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from ..advice import Advice
from ..app.preferences import LANGUAGES
from ..candidates import Mend
from ..candidates.report import BoardReport, Report
from ..errors import as_flags
from ..rules.alphabet import Alphabet
from ..rules.board import Board
from ..rules.game import Game
from ..system import write_error
from ..wording import printable

JSON_FORMAT = 1
if TYPE_CHECKING:
    from ..results.handicap import Handicap
    from ..results.par import OverPar

Json = dict[str, Any]


def notify(texts: Iterable[str]) -> None:
    for text in texts:
        write_error(f"{printable(as_flags(text))}\n")


def print_json(value: Json) -> None:
    print(as_flags(json.dumps({"format": JSON_FORMAT, **value})))


def print_languages(as_json: bool) -> None:
    if as_json:
        print_json({"languages": [dict(zip(n._fields[:3], n, strict=False)) for n in LANGUAGES]})
        return
    for code, name, own_name, *_ in LANGUAGES:
        print(f"{code}  {name}" + ("" if own_name == name else f" ({own_name})"))


def by_board(parts: list[Json], game: Game) -> Json:
    """One board's keys stand at the top. Several boards each have their own."""
    if game.rules.boards == 1:
        return parts[0]
    solved = (board.solved for board in game.boards)
    return {"boards": [{**part, "solved": done} for part, done in zip(parts, solved, strict=True)]}


def rows_json(board: Board, alphabet: Alphabet) -> list[Json]:
    return [{"guess": alphabet.spell(row.guess), "colours": row.colours} for row in board.rows]


def game_json(game: Game, alphabet: Alphabet) -> Json:
    return by_board([{"rows": rows_json(board, alphabet)} for board in game.boards], game)


def position_json(
    report: Report, advice: Advice, notices: Iterable[str], spoilers: bool = True
) -> Json:
    spell = report.dictionary.alphabet.spell
    troubles = (board.trouble for board in report.boards if board.trouble)
    return {
        "hard": report.game.rules.hard,
        "ultra_hard": report.game.rules.ultra_hard,
        **by_board([_board_json(board, spoilers) for board in report.boards], report.game),
        "suggestions": [{**vars(pick), "word": spell(pick.word)} for pick in advice.suggestions],
        "warnings": [*notices, *report.notices, *troubles, *advice.notices],
    }


def _board_json(report: BoardReport, spoilers: bool) -> Json:
    return {
        "rows": rows_json(report.board, report.dictionary.alphabet),
        "count": len(report.words),
        "likely": len(report.likely),
        "candidates": report.candidates() if spoilers else [],
        "corrections": [_mend_json(c, report, spoilers) for c in report.mends],
    }


def _mend_json(mend: Mend, report: BoardReport, spoilers: bool) -> Json:
    turns, spell = mend.game.turns, report.dictionary.alphabet.spell
    changes = [
        {"row": turn + 1, "guess": spell(turns[turn].guess), "colours": turns[turn].colours[board]}
        | ({"board": board + 1} if mend.game.rules.boards > 1 else {})
        for board, turn in mend.rows
    ]
    first = changes[0] if changes else dict.fromkeys(["row", "guess", "colours"])
    text = mend.text(report.dictionary, spoilers)
    return {**first, "count": len(mend.words), "text": text, "changes": changes}


def summary_json(handicap: "Handicap | None", over_par: "OverPar | None") -> Json:
    """The keys that `stats` shares with a review of several games."""
    return {
        "over_par": over_par and over_par.mean,
        "handicap": handicap and handicap.mean,
        "handicap_error": handicap and handicap.error,
    }
