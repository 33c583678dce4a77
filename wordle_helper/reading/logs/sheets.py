r"""A score sheet's games. It has a row for each game, or a column for each player.

>>> from .roles import find_sheet
>>> source = Source.of("Date,Nora,Ivo\n2021-06-26,4/6,X\n")
>>> games, notices = read_sheet(find_sheet(source), source, Notation())
>>> [(game.sender, game.day, *game.result) for game in games]
[('Nora', 7, 4, True), ('Ivo', 7, 6, False)]
"""

import re
from collections import Counter
from collections.abc import Iterator

from ...errors import WordleError
from ...rules.colours import score
from ...rules.days import Day
from ...rules.game import USUAL_GUESSES, Turn
from ...wording import counted, listed, quoted
from ..clues.games import read_game
from ..columns import NONE_KNOWN, KnownAnswers, cell, is_a_number, is_blank
from ..dates import is_date_or_serial
from ..notation import Notation
from ..record import Record, StatedResult
from ..tables import Cells, NumberedCells
from ..text import Source, clean_name
from .left_out import LeftOut
from .posts import one_a_day
from .quotes import has_a_heading
from .roles import SUMMARY, Sheet
from .scores import (
    holds_a_share,
    is_an_outcome,
    is_unfinished,
    score_in,
    why_spoiled,
    words_in_cell,
    yes_or_no,
)
from .sheet_days import days_of_rows

_COLUMNS_NAMED = 12
# A sheet is in doubt if this share of its games clash with another for the same day.
_MANY_CLASHES = 0.2


def read_sheet(
    sheet: Sheet, source: Source, notation: Notation, known: KnownAnswers = NONE_KNOWN
) -> tuple[list[Record], list[str]]:
    """The games, and notices that account for every other filled cell."""
    if sheet.doubt:
        raise _in_doubt(sheet.doubt, sheet, source)
    left_out = LeftOut()
    everything = [(line, row) for line, row in sheet.table.rows() if row != sheet.table.names]
    rows = list(_rows_of_games(sheet, everything, source, left_out))
    days, notices = days_of_rows(sheet, rows, source)
    reader = _GameReader(sheet, notation, known, left_out)
    games = [
        (game, row)
        for line, row in rows
        for game in reader.games_in(row, days.get(line), source.place(line))
    ]
    reader.check_most_were_read()
    _check_is_understood(games, sheet, source)
    counted_games = one_a_day([game for game, _ in games], left_out, "score")
    return counted_games, [*notices, *left_out.notices, *_columns_left_out(sheet, rows, source)]


def _rows_of_games(
    sheet: Sheet, rows: list[NumberedCells], source: Source, left_out: LeftOut
) -> Iterator[NumberedCells]:
    for line, row in rows:
        places = *sheet.scores, sheet.share, sheet.guesses
        scores = [text for place in places if not is_blank(text := cell(row, place))]
        has_a_day = is_date_or_serial(cell(row, sheet.date)) or is_a_number(cell(row, sheet.number))
        is_a_game = any(map(holds_a_share, scores)) or (has_a_day and any(map(score_in, scores)))
        labels = [cell(row, sheet.player)] if has_a_day else row
        if is_unfinished(cell(row, sheet.won)):
            left_out.add(source.place(line), "row", "its game was not played, or not finished")
        elif not (scores or _says_lost(row, sheet)):
            more = (c for i, c in enumerate(row) if i not in (sheet.date, sheet.number))
            left_out.add(source.place(line), "row", "no score", not all(map(is_blank, more)))
        elif not is_a_game and any(re.fullmatch(SUMMARY, label) for label in labels):
            left_out.add(source.place(line), "row", "a summary, and no day's game")
        else:
            yield line, row


def _says_lost(row: Cells, sheet: Sheet) -> bool:
    """Whether a row of one player's game marks it as lost, with or without a score."""
    is_lost = yes_or_no(cell(row, sheet.won)) is False or yes_or_no(cell(row, sheet.lost))
    return bool(is_lost) and len(sheet.scores) < 2


class _GameReader:
    """It reads each row's games. A cell that cannot be read costs only what depends on it."""

    def __init__(
        self, sheet: Sheet, notation: Notation, known: KnownAnswers, left_out: LeftOut
    ) -> None:
        self._sheet, self._notation, self._known, self._left_out = sheet, notation, known, left_out
        self._spellings: dict[str, str] = {}  # Names are typed anew in each row. The first stays.
        self._read = Counter[int | None]()  # The games that were read, by their columns.
        self._faults: dict[int | None, list[WordleError]] = {}

    def games_in(self, row: Cells, day: Day | None, place: str) -> Iterator[Record]:
        answer = self._answer_in(row, place)
        for told in (cell(row, self._sheet.won), cell(row, self._sheet.lost)):
            if not (is_blank(told) or is_an_outcome(told) or yes_or_no(told) is not None):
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
        word = cell(row, self._sheet.answer)
        try:
            return None if is_blank(word) else Notation().word(word)
        except WordleError as error:
            self._left_out.add(place, "answer", "it cannot be read", example=error.cause)
            return None

    def _game(self, row: Cells, column: int | None, game: Record) -> Record | str | None:
        """The game in one column of the row, or why it does not count, or None if there is none."""
        sheet = self._sheet
        text, share = cell(row, column), cell(row, sheet.share)
        if holds_a_share(text):
            text, share = "", text
        if is_blank(text) and not holds_a_share(share):
            text = self._score_that_is_not_written(row, game.day)
            if not text and not is_blank(cell(row, sheet.guesses)):
                return "it has no score, and its words do not show how it ended"
            if not text:
                return None if is_blank(share) else "it has no score, and its text is no share"
        if game.day is None and not has_a_heading(share):
            day = quoted(cell(row, sheet.date) or cell(row, sheet.number))
            raise WordleError(f"{day} is no puzzle's date or number: write it as 2026-12-24")
        sender = game.sender or clean_name(cell(row, sheet.player))
        if sheet.player is not None and not sender:
            raise WordleError("this row names no player")
        game = game._replace(
            sender=sender,
            result=None if is_blank(text) else _result(text, row, sheet),
            rules={"hard": True} if text.endswith("*") or yes_or_no(cell(row, sheet.hard)) else {},
        )
        return _with_share(game, share, self._notation) if holds_a_share(share) else game

    def _score_that_is_not_written(self, row: Cells, day: Day | None) -> str:
        """The score that a row's other cells show, if they show one."""
        sheet = self._sheet
        words, told = words_in_cell(cell(row, sheet.guesses)), cell(row, sheet.won)
        answer = cell(row, sheet.answer).lower() or self._known.get(-1 if day is None else day)
        if _says_lost(row, sheet):
            return "X"
        if answer and words[-1:] == [answer]:
            return str(len(words))
        if answer and len(words) == USUAL_GUESSES and not yes_or_no(told):
            return "X"
        ended_early = told.lower() == "played" and len(words) < USUAL_GUESSES
        return str(len(words)) if words and (yes_or_no(told) or ended_early) else ""

    def _with_guesses(self, game: Record, row: Cells) -> Record:
        """The game with the row's words, each in the colours that its answer gives it."""
        text = cell(row, self._sheet.guesses)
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


def _result(text: str, row: Cells, sheet: Sheet) -> StatedResult:
    """The score, as any column of wins or of losses has it."""
    result = score_in(text)
    for index, meaning in ((sheet.won, True), (sheet.lost, False)):
        if is_blank(told := cell(row, index)) or told.lower() == "played":
            continue
        if yes_or_no(told) is None:
            if result != StatedResult(USUAL_GUESSES, True):  # Only a 6 may be a win or a loss.
                continue
            raise WordleError(f"{quoted(told)} does not say if the game was won: write yes or no")
        if yes_or_no(told) != meaning and (result or text == "0"):
            return StatedResult(USUAL_GUESSES, False)
        if result and not result.won:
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


def _check_is_understood(games: list[tuple[Record, Cells]], sheet: Sheet, source: Source) -> None:
    """Raise if one player seems to have different games on many days."""
    firsts: dict[object, tuple[Record, Cells]] = {}
    clashes = []
    unused = [index for index in range(len(sheet.table.names)) if index not in sheet.used]
    is_telling = False
    for game, row in games:
        first, its_row = firsts.setdefault((game.sender, game.day), (game, row))
        # Such rows may be those of two people, in a column that was not taken for their names.
        other_text = sheet.player is None and any(
            cell(row, i) != cell(its_row, i) and cell(row, i)[:1].isalpha() for i in unused
        )
        is_telling |= other_text
        if other_text or first.result != game.result:
            clashes.append(game.place)
    if len(clashes) >= max(_MANY_CLASHES * len(games), 1 if is_telling else 2):
        cause = f"one player would have several games for a day, {counted(len(clashes), 'time')}"
        raise WordleError(_in_doubt(cause, sheet, source).cause, clashes[0])


def _in_doubt(cause: str, sheet: Sheet, source: Source) -> WordleError:
    names = [quoted(name) for name in sheet.table.names if name][:_COLUMNS_NAMED]
    return source.error(
        f"{cause}. Its columns are {listed(names)}. Give it one row for each game, under the names "
        "Date, Player and Guesses; or else a Date column, and one with each player's name"
    )


def _columns_left_out(sheet: Sheet, rows: list[NumberedCells], source: Source) -> list[str]:
    used, found = sheet.used, dict[int, tuple[int, int]]()  # Each one's first line, and its cells.
    for line, row in rows:
        for index, text in enumerate(row):
            if index not in used and not is_blank(text):
                first, count = found.get(index, (line, 0))
                found[index] = first, count + 1
    notices = []
    for index, (line, count) in sorted(found.items()):
        header = cell(sheet.table.names, index)
        column = f"the column {quoted(header) if header else index + 1} ({counted(count, 'cell')})"
        why = "it sums up the others" if index in sheet.summaries else "it is no player's scores"
        notices.append(f"{source.place(line)}: left out {column}: {why}")
    more = len(notices) - _COLUMNS_NAMED
    rest = [f"{source.name}: left out {counted(more, 'more column')}"] if more > 0 else []
    return notices[:_COLUMNS_NAMED] + rest
