r"""A score sheet's games. It has a row for each game, or a column for each player.

>>> from .score_tables import find_score_table
>>> source = Source.of("Date,Nora,Ivo\n2021-06-26,4/6,X\n")
>>> games, notices = read_sheet(find_score_table(source, {}), source, Notation(), {}, {})
>>> [(game.sender, game.day, *game.result) for game in games]
[('Nora', 7, 4, True), ('Ivo', 7, 6, False)]
"""

import re
from collections import Counter
from collections.abc import Iterator

from ...errors import WordleError, error_location
from ...rules.colours import score
from ...rules.days import Day
from ...rules.game import USUAL_GUESSES, Turn
from ...wording import quoted
from ..clues.games import read_game
from ..columns import KnownAnswers, cell, is_blank
from ..notation import Notation
from ..record import Record, StatedResult
from ..tables import Cells, NumberedCells
from ..text import Source, clean_name
from .day_columns import days_of_rows
from .left_out import LeftOut
from .posts import one_a_day
from .proposals import Reading
from .quotes import has_a_heading
from .roles import reading_of
from .score_tables import ScoreTable
from .scores import (
    holds_a_share,
    is_an_outcome,
    is_unfinished,
    score_in,
    why_spoiled,
    words_in_cell,
    yes_or_no,
)
from .sheet_columns import GivenColumns, SheetColumn


def read_sheet(
    table: ScoreTable, source: Source, notation: Notation, known: KnownAnswers, given: GivenColumns
) -> tuple[list[Record], list[str]]:
    """The games, and notices: first how the sheet was read, and then each row that gave no game."""
    with error_location(source.name):
        reading = reading_of(table, known, given)
    left_out = LeftOut()
    days, notices = days_of_rows(
        reading.days, [line for line, _ in table.rows], reading.share, source
    )
    reader = _GameReader(reading, notation, known, left_out)
    games = [
        game
        for line, row in _rows_of_games(reading, table.rows, source, left_out)
        for game in reader.games_in(row, days.get(line), source.place(line))
    ]
    reader.check_most_were_read()
    counted_games = one_a_day(games, left_out, "score")
    return counted_games, [f"{source.name}: {reading.in_words()}", *notices, *left_out.notices]


def _cell(row: Cells, column: SheetColumn | None) -> str:
    return cell(row, column.place) if column else ""


def _rows_of_games(
    reading: Reading, rows: list[NumberedCells], source: Source, left_out: LeftOut
) -> Iterator[NumberedCells]:
    results, days = [*reading.scores, reading.share, reading.words], reading.days.columns
    for line, row in rows:
        scores = [text for column in results if not is_blank(text := _cell(row, column))]
        day = " ".join(_cell(row, column) for column in days).strip()
        if is_unfinished(_cell(row, reading.won)):
            left_out.add(source.place(line), "row", "its game was not played, or not finished")
        elif not (scores or _says_won(row, reading) is False):
            filled = sum(not is_blank(text) for text in row)
            left_out.add(source.place(line), "row", "no score", filled > len(day.split()))
        elif days and day and not re.search(r"\d", day) and not any(map(holds_a_share, scores)):
            left_out.add(source.place(line), "row", "it has no day", example=quoted(day))
        else:
            yield line, row


def _says_won(row: Cells, reading: Reading) -> bool | None:
    return reading.wins.get(_cell(row, reading.won).lower())


class _GameReader:
    """It reads each row's games. A cell that cannot be read costs only what depends on it."""

    def __init__(
        self, sheet: Reading, notation: Notation, known: KnownAnswers, left_out: LeftOut
    ) -> None:
        self._sheet, self._notation, self._known, self._left_out = sheet, notation, known, left_out
        self._spellings: dict[str, str] = {}  # Names are typed anew in each row. The first stays.
        self._read = Counter[SheetColumn | None]()  # The games that were read, by their columns.
        self._faults: dict[SheetColumn | None, list[WordleError]] = {}

    def games_in(self, row: Cells, day: Day | None, place: str) -> Iterator[Record]:
        answer = self._answer_in(row, place)
        told = _cell(row, self._sheet.won)
        if not (is_blank(told) or is_an_outcome(told) or told.lower() in self._sheet.wins):
            self._left_out.add(place, "cell", "it is no yes or no", example=quoted(told))
        for column, name in self._sheet.scores.items() or [(None, "")]:
            try:
                game = self._game(row, column, Record(day=day, answer=answer, sender=name))
            except WordleError as error:
                self._faults.setdefault(column, []).append(WordleError(error.cause, place))
                self._left_out.add(place, "game", "it cannot be read", example=error.cause)
                continue
            if isinstance(game, str):
                self._left_out.add(place, "game", game)
            elif game:
                self._read[column] += 1
                sender = self._spellings.setdefault(game.sender.casefold(), game.sender)
                yield self._with_guesses(game._replace(sender=sender, place=place), row)

    def check_most_were_read(self) -> None:
        """Raise if as many of a column's games failed as were read, since the rest may mislead."""
        for column, faults in self._faults.items():
            if len(faults) >= max(self._read[column], 2 if self._read else 1):
                raise faults[0]

    def _answer_in(self, row: Cells, place: str) -> str | None:
        word = _cell(row, self._sheet.answer)
        try:
            return None if is_blank(word) else Notation().word(word)
        except WordleError as error:
            self._left_out.add(place, "answer", "it cannot be read", example=error.cause)
            return None

    def _game(self, row: Cells, column: SheetColumn | None, game: Record) -> Record | str | None:
        """The game in one column of the row, or why it does not count, or None if there is none."""
        sheet = self._sheet
        text, share = _cell(row, column), _cell(row, sheet.share)
        if holds_a_share(text):
            text, share = "", text
        if is_blank(text) and not holds_a_share(share):
            text = self._score_that_is_not_written(row, game.day)
            if not text and not is_blank(_cell(row, sheet.words)):
                return "it has no score, and its words do not show how it ended"
            if not text:
                return None if is_blank(share) else "it has no score, and its text is no share"
        if game.day is None and not has_a_heading(share):
            day = _cell(row, sheet.days.date) or _cell(row, sheet.days.number)
            if not day:
                raise WordleError("this row has no day: write the date or the puzzle on every row")
            raise WordleError(
                f"{quoted(day)} is no puzzle's date or number: write it as 2026-12-24"
            )
        sender = game.sender or clean_name(_cell(row, sheet.player))
        if sheet.player is not None and not sender:
            raise WordleError("this row names no player")
        game = game._replace(
            sender=sender,
            result=None if is_blank(text) else _result(text, row, sheet),
            rules={"hard": True} if text.endswith("*") or yes_or_no(_cell(row, sheet.hard)) else {},
        )
        return _with_share(game, share, self._notation) if holds_a_share(share) else game

    def _score_that_is_not_written(self, row: Cells, day: Day | None) -> str:
        """The score that a row's other cells show, if they show one."""
        sheet = self._sheet
        words, told = words_in_cell(_cell(row, sheet.words)), _cell(row, sheet.won)
        answer = _cell(row, sheet.answer).lower() or self._known.get(-1 if day is None else day)
        if _says_won(row, sheet) is False:
            return "X"
        if answer and words[-1:] == [answer]:
            return str(len(words))
        if answer and len(words) == USUAL_GUESSES and not _says_won(row, sheet):
            return "X"
        ended_early = told.lower() == "played" and len(words) < USUAL_GUESSES
        return str(len(words)) if words and (_says_won(row, sheet) or ended_early) else ""

    def _with_guesses(self, game: Record, row: Cells) -> Record:
        """The game with the row's words, each in the colours that its answer gives it."""
        text = _cell(row, self._sheet.words)
        if is_blank(text) or len(self._sheet.scores) > 1 or not game.result or game.day is None:
            return game
        words = words_in_cell(text)
        answer = "".join(words[-1:]) if game.result.won else self._known.get(game.day)
        if (answer := game.answer or answer) is None:
            cause = "a lost game's words need that day's answer. Run update, and import again"
        else:
            whole = game._replace(moves=tuple(Turn(w, (score(w, answer),)) for w in words))
            grid = [turn.colours for turn in game.turns]
            gives_the_grid = grid in ([], [turn.colours for turn in whole.turns])
            if words and whole.agrees_with_its_grid and gives_the_grid:
                return whole._replace(answer=answer)
            cause = "its words do not give its score"
        self._left_out.add(game.place, "board", f"only the score is kept, since {cause}")
        return game


def _result(text: str, row: Cells, sheet: Reading) -> StatedResult:
    """The score, as any column that tells of wins has it."""
    result, told, won = score_in(text), _cell(row, sheet.won), _says_won(row, sheet)
    is_a_six = result == StatedResult(USUAL_GUESSES, True)  # Only a 6 may be a win or a loss.
    if won is None and is_a_six and not (is_blank(told) or told.lower() == "played"):
        raise WordleError(f"{quoted(told)} does not say if the game was won: write yes or no")
    if won is False and (result or text == "0"):
        return StatedResult(USUAL_GUESSES, False)
    if won and result and not result.won:
        raise WordleError(f"the score {quoted(text)} is a loss, but {quoted(told)} is a win")
    if result is None:
        hint = f"; {why_spoiled(text)}" if why_spoiled(text) else ""
        raise WordleError(f"{quoted(text)} is not a score: write 4, 4/6 or X{hint}")
    return result


def _with_share(game: Record, text: str, notation: Notation) -> Record | str:
    try:
        share = read_game(Source.of(text), notation)
    except WordleError as error:
        return f"its share cannot be read: {error.cause}"
    result = share.result or game.result or share.shown
    day = game.day if share.day is None else share.day
    if day is None or (share.day is None and share.result):
        return "its share's heading is not Wordle's, with a puzzle's number"
    moves = tuple(turn._replace(guess="") for turn in share.turns)
    whole = game._replace(moves=moves, rules={**game.rules, **share.rules}, day=day, result=result)
    is_finished = result.won or result.turns >= USUAL_GUESSES
    if game.result not in (None, result) or not (whole.agrees_with_its_grid and is_finished):
        return "the score contradicts the grid"
    return whole
