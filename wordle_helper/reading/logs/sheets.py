r"""A score sheet's games. It has a row for each game, or a column for each player.

>>> from .columns import find_sheet
>>> source = Source.of("Date,Nora,Ivo\n2021-06-26,4/6,X\n")
>>> games, notices = read_sheet(find_sheet(source), source, Notation())
>>> [(game.sender, game.day, *game.result) for game in games]
[('Nora', 7, 4, True), ('Ivo', 7, 6, False)]
"""

import re
from collections.abc import Iterator

from ...errors import WordleError, error_location
from ...rules.days import LAST_DAY, Day
from ...rules.game import USUAL_GUESSES
from ...wording import counted, listed, quoted
from ..clues.games import read_game
from ..dates import is_date, read_days
from ..notation import Notation
from ..record import Record, Result
from ..tables import Cells, NumberedCells
from ..text import Source, clean_name
from .columns import SUMMARY, Sheet, cell
from .left_out import LeftOut
from .posts import one_a_day
from .quotes import may_hold_a_share
from .scores import is_blank, is_share, puzzle_in, score_in, why_spoiled, yes_or_no

_COLUMNS_NAMED = 12
_MANY_CLASHES = 0.2  # Of the games.


def read_sheet(sheet: Sheet, source: Source, notation: Notation) -> tuple[list[Record], list[str]]:
    """The games, and notices that account for every other filled cell."""
    if sheet.is_in_doubt:
        raise _in_doubt("it is not clear which columns hold whose scores", sheet, source)
    left_out = LeftOut()
    everything = [(line, row) for line, row in sheet.table.rows() if row != sheet.table.names]
    rows = list(_rows_of_games(sheet, everything, source, left_out))
    games: list[tuple[Record, Cells]] = []
    spellings: dict[str, str] = {}  # Names are typed anew in each row. The first spelling stays.
    for (line, row), day in zip(rows, _days(sheet, rows, source), strict=True):
        place = source.place(line)
        with error_location(place):
            for game in _games_in(row, day, sheet, notation):
                if isinstance(game, str):
                    left_out.add(place, "game", game)
                else:
                    sender = spellings.setdefault(game.sender.casefold(), game.sender)
                    games.append((game._replace(sender=sender, place=place), row))
    _check_is_understood(games, sheet, source)
    counted_games = one_a_day([game for game, _ in games], left_out, "score")
    return counted_games, [*left_out.notices, *_columns_left_out(sheet, rows, source)]


def _rows_of_games(
    sheet: Sheet, rows: list[NumberedCells], source: Source, left_out: LeftOut
) -> Iterator[NumberedCells]:
    for line, row in rows:
        scores = [
            c for index in (*sheet.scores, sheet.share) if not is_blank(c := cell(row, index))
        ]
        has_a_day = is_date(cell(row, sheet.date), may_be_serial=True) or (
            puzzle_in(cell(row, sheet.number)) is not None
        )
        is_a_game = any(map(is_share, scores)) or (has_a_day and any(map(score_in, scores)))
        labels = [cell(row, sheet.player)] if has_a_day else row
        if not scores:
            more = (c for i, c in enumerate(row) if i not in (sheet.date, sheet.number))
            left_out.add(source.place(line), "row", "no score", not all(map(is_blank, more)))
        elif not is_a_game and any(re.fullmatch(SUMMARY, label) for label in labels):
            left_out.add(source.place(line), "row", "a summary, and no day's game")
        else:
            yield line, row


def _days(sheet: Sheet, rows: list[NumberedCells], source: Source) -> list[Day | None]:
    """A puzzle's number outranks a date, which may be that on which it was played."""
    days: dict[int, Day] = {}
    dates = []
    for line, row in rows:
        text = cell(row, sheet.number)
        if (number := puzzle_in(text)) is not None and number <= LAST_DAY:
            days[line] = number
        elif may_hold_a_share(cell(row, sheet.share)):
            continue  # Its heading has the day.
        elif date := cell(row, sheet.date):
            dates.append((line, date))
        else:
            cause = f"this row has no date, and {quoted(text)} is no puzzle's number"
            raise source.error(cause, line)
    days |= zip((line for line, _ in dates), read_days(dates, source), strict=True)
    return [days.get(line) for line, _ in rows]


def _games_in(
    row: Cells, day: Day | None, sheet: Sheet, notation: Notation
) -> Iterator[Record | str]:
    """Each of the row's games, or why it does not count."""
    word = cell(row, sheet.answer)
    answer = None if is_blank(word) else Notation().word(word)
    for index, name in sheet.scores.items() or [(None, "")]:
        text, share = cell(row, index), cell(row, sheet.share)
        if is_share(text):
            text, share = "", text
        if is_blank(text) and not is_share(share):
            if not is_blank(share):
                yield "it has no score, and its text is no share"
            continue
        sender = name or clean_name(cell(row, sheet.player))
        if sheet.player is not None and not sender:
            raise WordleError("this row names no player")
        result = None if is_blank(text) else _result(text, row, sheet)
        is_hard = text.endswith("*") or yes_or_no(cell(row, sheet.hard))
        game = Record((), {"hard": True} if is_hard else {}, day, answer, result, sender=sender)
        yield _with_share(game, share, notation) if is_share(share) else game


def _result(text: str, row: Cells, sheet: Sheet) -> Result:
    """The score, as any column of wins or of losses has it."""
    result = score_in(text)
    for index, meaning in ((sheet.won, True), (sheet.lost, False)):
        if is_blank(told := cell(row, index)):
            continue
        if yes_or_no(told) is None:
            raise WordleError(f"{quoted(told)} does not say if the game was won: write yes or no")
        if yes_or_no(told) != meaning and (result or text == "0"):
            return Result(USUAL_GUESSES, False)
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
        clashes += [game.place] * (other_text or first.result != game.result)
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
        name = (
            quoted(cell(sheet.table.names, index)) if cell(sheet.table.names, index) else index + 1
        )
        why = "it sums up the others" if index in sheet.summaries else "it is no player's scores"
        notices.append(
            f"{source.place(line)}: left out the column {name} ({counted(count, 'cell')}): {why}"
        )
    more = len(notices) - _COLUMNS_NAMED
    rest = [f"{source.name}: left out {counted(more, 'more column')}"] if more > 0 else []
    return notices[:_COLUMNS_NAMED] + rest
