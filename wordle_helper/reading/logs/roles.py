"""What each column of a score sheet holds: the day, the player, the score and the rest."""

import re
from collections.abc import Callable, Sequence
from statistics import mean, median
from typing import NamedTuple

from ...rules.finished import LOSS
from ..clues.lines import names_clues
from ..columns import (
    COUNTER_NAME,
    DATE_NAME,
    ID_NAME,
    NONE_KNOWN,
    PUZZLE_NAME,
    CellTest,
    Column,
    KnownAnswers,
    agrees_with_answers,
    columns_of,
    date_column,
    find,
    is_a_number,
    runs_in_order,
)
from ..dates import is_date_or_serial
from ..tables import Cells, Table, find_table, records_table
from ..text import Source, clean_name
from .scores import holds_a_share, is_an_outcome, score_in, why_spoiled, words_in_cell, yes_or_no

# These patterns are for a name in lower case, with spaces between its words.
_SCORES = (r".*\b(guesses|tries|attempts|turns)\b.*", r".*\b(score|result)\b.*")
_PLAYER = (
    r"(.* )?(user|nick|player)?name|player|user|who.*|person|friend|sender|author|guesser|member"
)
_ANSWER = r"(the )?(word|answer|solution)|wordle"
_WON = r"(.* )?(solved?|won|win|success|completed)( it)?|result|outcome|status|win loss|w l"
_LOST = r"lost|loss|fail(ed)?"
_HARD = r"(is )?hard( ?mode)?"
_SHARE = r".*\b(share|grid|text|message|paste|squares|wordle)s?\b.*"
# Small numbers that are about a game, and that nobody is named after.
_NO_PLAYER = (
    r".*\b(streak|week|weekday|month|greens|yellows|vowels|hints|rating|difficulty|rank|bot"
    rf"|wordlebot|skill|luck|par)\b.*|{PUZZLE_NAME}|{COUNTER_NAME}|{ID_NAME}|"
)
SUMMARY = (
    r"(?i:.*\b(average|avg|mean|median|total|sum|count|min|max|best|worst|lowest|highest|winner"
    r"|winning|players)s?\b.*)"
)
_SUMMARIES: tuple[Callable[[list[int]], float], ...] = (min, max, mean, median, sum, len)
_NO_CHANCE = 20  # In so many rows, no player's scores would sum up the others' by chance.
_COMMENT_STARTS = ("# ", "//", "```")  # A row may start with #1400, or with #REF!.


class Sheet(NamedTuple):
    table: Table
    scores: dict[int, str]  # Each column of scores, with its player if the header names one.
    summaries: list[int]
    doubt: str  # Why it cannot be read, if it cannot.
    numbers_are_sure: bool  # Whether known answers bear out its puzzles' numbers.
    number: int | None  # These are the places of its other columns.
    date: int | None
    player: int | None
    answer: int | None
    guesses: int | None  # The words that were played.
    share: int | None
    won: int | None
    lost: int | None
    hard: int | None

    @property
    def used(self) -> set[int | None]:
        others = self.player, self.answer, self.guesses, self.share, self.won, self.lost, self.hard
        return {*self.scores, self.number, self.date, *others}


def find_sheet(source: Source, known: KnownAnswers = NONE_KNOWN) -> Sheet | None:
    def is_header(names: Cells, below: list[Cells]) -> bool:
        sheet = _Columns(Table(names, lambda: iter(())), below).sheet(known)
        if sheet is None:
            return False
        if not re.search(r"\d", "".join(below[0])) and is_header(below[0], below[1:]):
            return False  # It only gives titles to groups of columns.
        scores = [c.place for c in columns_of(names, below) if _holds_scores(c)]
        own = {sheet.won, sheet.share, sheet.guesses, *sheet.scores.keys() & scores}
        return not names_clues([name for i, name in enumerate(names) if i not in own], below)

    table = records_table(source) or find_table(source, is_header, comments=_COMMENT_STARTS)
    return table and _Columns(table, [row for _, row in table.rows()]).sheet(known)


def _holds_scores(column: Column) -> bool:
    may_be_spoiled = not column.is_named(f"{SUMMARY}|{DATE_NAME}")
    return column.holds(
        lambda c: score_in(c) or holds_a_share(c) or (may_be_spoiled and why_spoiled(c))
    )


def _is_a_name(text: str) -> bool:
    return not (score_in(text) or holds_a_share(text))


def _is_a_flag(text: str) -> bool:
    return yes_or_no(text) is not None or is_an_outcome(text)


def _names_a_day(text: str) -> bool:
    return is_date_or_serial(text) or (is_a_number(text) and not score_in(text))


class _Columns:
    """It gives each column one role. `free` holds those that have none yet."""

    def __init__(self, table: Table, rows: list[Cells]) -> None:
        def is_a_summary(row: Cells) -> bool:
            return bool(re.match(SUMMARY, " ".join(row))) and not any(map(_names_a_day, row[:2]))

        rows = [row for row in rows if row != table.names and not is_a_summary(row)]
        self.table, self.free = table, columns_of(table.names, rows)

    def take(self, column: Column | None) -> Column | None:
        self.free = [other for other in self.free if other is not column]
        return column

    def take_first(self, test: CellTest, name: str = ".*") -> Column | None:
        return self.take(find(self.free, test, name))

    def sheet(self, known: KnownAnswers) -> Sheet | None:
        if any(map(is_date_or_serial, self.table.names)):
            return None  # This is a row of the sheet, and not its header.
        others = [column for column in self.free if not _holds_scores(column)]
        date = self.take(date_column(others) or find(others, is_date_or_serial))
        player = self.take_first(_is_a_name, _PLAYER)
        answer = self.take_first(str.isalpha, _ANSWER)
        guesses = self.take_first(lambda text: words_in_cell(text)[1:])
        sure = self.take(self._numbers_of(answer, guesses, known))
        number = sure or self.take_first(is_a_number, PUZZLE_NAME)
        doubt = ""
        if not (number or date):
            number = self.take_first(is_a_number, f"{COUNTER_NAME}|{ID_NAME}")
            if number and number.is_named(ID_NAME) and not runs_in_order(number):
                doubt = "it has no dates, and its ids are not in the order of puzzles' numbers"
        share = self.take_first(holds_a_share, ".+") if player else None
        if not (number or date or share):
            return None
        won = self.take_first(_is_a_flag, _WON) or self.take_first(is_an_outcome)
        lost, hard = self.take_first(_is_a_flag, _LOST), self.take_first(_is_a_flag, _HARD)
        if not share and sum(column.holds(holds_a_share) for column in self.free) == 1:
            share = self.take_first(holds_a_share, _SHARE)
        found, named, summaries = self._possible_scores()
        if not player and len(found) == 1:
            player = self._players_by_their_days(number or date, found[0])
        scores, is_in_doubt = self._scores(found, named, bool(player))
        if not (scores or share or (guesses and (won or answer))):
            return None
        if is_in_doubt:
            doubt = "it is not clear which columns hold whose scores"
        columns = number, date, player, answer, guesses, share, won, lost, hard
        places = (column.place if column else None for column in columns)
        return Sheet(self.table, scores, summaries, doubt, bool(sure), *places)

    def _numbers_of(
        self, answer: Column | None, guesses: Column | None, known: KnownAnswers
    ) -> Column | None:
        """The column whose numbers are those of the puzzles that had the sheet's answers."""
        if column := answer or guesses:
            words = ["".join(words_in_cell(text)[-1:]) for text in column.cells]
            numbers = (c for c in self.free if c.holds(is_a_number))
            return next((c for c in numbers if agrees_with_answers(c, words, known)), None)
        return None

    def _players_by_their_days(self, days: Column | None, scores: Column) -> Column | None:
        """Where days repeat, the one column of a few names that tells each day's rows apart."""
        if not days or len(set(days.cells)) * 1.25 > len(days.cells):
            return None
        possible = [
            column
            for column in self.free
            if column is not scores
            and column.holds(str.istitle)
            and len(set(column.cells)) < len(column.cells)
            and len(set(zip(days.cells, column.cells, strict=True))) == len(column.cells)
        ]
        return self.take(possible[0]) if len(possible) == 1 else None

    def _possible_scores(self) -> tuple[list[Column], list[Column], list[int]]:
        """The columns that hold scores, those whose names say so, and those that sum others up."""
        possible = [c for c in self.free if not c.is_named(_NO_PLAYER) or c.holds(holds_a_share)]
        found = list(filter(_holds_scores, possible))
        summaries = [c.place for at, c in enumerate(found) if _sums_up(c, found[:at])]
        found = [column for column in found if column.place not in summaries]
        named = {c.place: c for name in _SCORES for c in possible if c.is_named(name)}
        others = [column for place, column in named.items() if place not in summaries]
        return found, sorted(others, key=lambda column: column not in found), summaries

    def _scores(
        self, found: list[Column], named: list[Column], has_players: bool
    ) -> tuple[dict[int, str], bool]:
        """The columns of scores, and whether that is in doubt. Those `named` say that they are."""
        if has_players:
            return {c.place: "" for c in (named or found)[:1]}, not named and len(found) > 1
        owners = {column.place: _owner(self.table.names[column.place]) for column in found}
        if len(found) > 1 and all(owners[c.place] for c in named if c in found):
            return owners, False
        if named and (named[0] in found or not found):
            return {named[0].place: ""}, sum(column not in named for column in found) > 1
        return owners, False


def _owner(header: str) -> str:
    """Whose scores a header names: `Nora`, `Nora's score`. For a bare `Score`, nobody's."""
    label = r"(?i)(?:^|['’]s[ _]|[ _])(?:score|guesses|tries|attempts|turns|result)$"
    name = clean_name(re.sub(label, "", header))
    return "You" if name.lower() == "my" else name


def _sums_up(column: Column, to_its_left: Sequence[Column]) -> bool:
    """Whether in every row it is, say, the least of the players' scores to its left."""
    if not column.is_named(SUMMARY) and len(column.cells) < _NO_CHANCE:
        return False
    return any(
        all(
            _is_summary(text, [player.cells[row] for player in players], summary)
            for row, text in enumerate(column.cells)
        )
        for players in (to_its_left, [c for c in to_its_left if not c.is_named(SUMMARY)])
        if len(players) > 1
        for summary in _SUMMARIES
    )


def _is_summary(text: str, scores: Cells, summary: Callable[[list[int]], float]) -> bool:
    results = list(filter(None, map(score_in, scores)))
    wins = [result.turns for result in results if result.won]
    text = text.replace(",", ".")
    score = score_in(text)
    if score is None and not re.fullmatch(r"\d{1,9}(\.\d+)?", text):
        return not wins
    value = (score.turns if score.won else LOSS) if score else float(text)
    with_losses = wins + [LOSS] * (len(results) - len(wins))
    summaries = [summary(own) for own in (wins, with_losses) if own]
    return not results or any(abs(one - value) <= 0.5 for one in summaries)
