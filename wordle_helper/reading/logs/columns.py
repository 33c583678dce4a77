"""What each column of a score sheet holds. Its name and most of its cells must agree on that."""

import re
from collections.abc import Callable, Sequence
from statistics import mean, median
from typing import NamedTuple

from ...rules.finished import LOSS
from ..clues.lines import names_clues
from ..dates import is_date
from ..tables import Cells, Table, find_table
from ..text import Source, clean_name
from .scores import is_blank, is_share, puzzle_in, score_in, why_spoiled, yes_or_no

# These patterns are for a name in lower case, with spaces between its words.
_NUMBER_NAME = r"(?:number|num|no|nr|id|#)"
_PUZZLE = rf"(?:wordle|puzzle) ?(?:{_NUMBER_NAME}|day|game)?"
_DATE = r".*\bdate\b.*|day|datum|time ?(stamp)?"
_OTHER_NUMBER = rf"(?:game|day) ?{_NUMBER_NAME}?|{_NUMBER_NAME}"  # It may only count rows.
_SCORES = (r".*\b(guesses|tries|attempts|turns)\b.*", r".*\b(score|result)\b.*")
_PLAYER = (
    r"(.* )?(user|nick|player)?name|player|user|who.*|person|friend|sender|author|guesser|member"
)
_ANSWER = r"(the )?(word|answer|solution)|wordle"
_WON = r"(.* )?(solved?|won|win|success|completed)( it)?|result|outcome|status|win loss|w l"
_LOST = r"lost|loss|fail(ed)?"
_HARD = r"(is )?hard( ?mode)?"
# Small numbers that are about a game, and that nobody is named after.
_NO_PLAYER = (
    r".*\b(streak|week|weekday|month|greens|yellows|vowels|hints|rating|difficulty|rank|bot"
    r"|wordlebot|skill|luck|par)\b.*"
)
SUMMARY = (
    r"(?i).*\b(average|avg|mean|median|total|sum|count|min|max|best|worst|lowest|highest|winner"
    r"|winning|players)s?\b.*"
)
_SUMMARIES: tuple[Callable[[list[int]], float], ...] = (min, max, mean, median, sum, len)
_NO_CHANCE = 20  # In so many rows, no player's scores would sum up the others' by chance.
_COMMENT_STARTS = ("# ", "//", "```")  # A row may start with #1400, or with #REF!.


class Sheet(NamedTuple):
    table: Table
    scores: dict[int, str]  # Each column of scores, with its player if the header names one.
    summaries: list[int]
    is_in_doubt: bool
    number: int | None  # These are the places of its other columns.
    date: int | None
    player: int | None
    answer: int | None
    share: int | None
    won: int | None
    lost: int | None
    hard: int | None

    @property
    def used(self) -> set[int | None]:
        others = self.player, self.answer, self.share, self.won, self.lost, self.hard
        return {*self.scores, self.number, self.date, *others}


def find_sheet(source: Source) -> Sheet | None:
    def is_header(names: Cells, below: list[Cells]) -> bool:
        columns = _Columns(Table(names, lambda: iter(())), below)
        sheet = columns.sheet()
        if sheet is None:
            return False
        own = {sheet.won, sheet.share, *filter(columns.holds_scores, sheet.scores)}
        return not names_clues([name for i, name in enumerate(names) if i not in own], below)

    table = find_table(source, is_header, comments=_COMMENT_STARTS)
    return table and _Columns(table, [row for _, row in table.rows()]).sheet()


def cell(row: Cells, index: int | None) -> str:
    return row[index] if index is not None and index < len(row) else ""


def _words(name: str) -> str:
    return " ".join(re.findall(r"[^\W_]+|#", re.sub("(?<=[a-z])(?=[A-Z])", " ", name))).lower()


class _Columns:
    def __init__(self, table: Table, rows: list[Cells]) -> None:
        self.table, self.rows = table, [row for row in rows if row != table.names]
        self.words = list(map(_words, table.names))
        self.free = dict.fromkeys(range(len(table.names)))

    def holds(self, index: int, test: Callable[[str], object]) -> bool:
        cells = [text for row in self.rows if not is_blank(text := cell(row, index))]
        return sum(bool(test(text)) for text in cells) * 2 > len(cells)

    def holds_scores(self, index: int) -> bool:
        may_be_spoiled = not re.fullmatch(f"{SUMMARY}|{_DATE}", self.words[index])
        return self.holds(
            index, lambda c: score_in(c) or is_share(c) or (may_be_spoiled and why_spoiled(c))
        )

    def named(self, pattern: str) -> list[int]:
        return [index for index in self.free if re.fullmatch(pattern, self.words[index])]

    def take(self, name: str, test: Callable[[str], object]) -> int | None:
        index = next((index for index in self.named(name) if self.holds(index, test)), None)
        self.free.pop(-1 if index is None else index, None)
        return index

    def take_days(self) -> tuple[int | None, int | None]:
        """The columns of puzzles' numbers and of dates. The rows with neither are set aside."""

        def is_a_date(text: str) -> bool:
            return is_date(text, may_be_serial=True)

        def is_a_number(text: str) -> bool:
            return puzzle_in(text) is not None

        def is_dated(row: Cells) -> bool:
            return any(is_a_date(cell(row, i)) or is_a_number(cell(row, i)) for i in possible)

        possible = self.named(f"{_DATE}|{_PUZZLE}|{_OTHER_NUMBER}")
        self.rows = [r for r in self.rows if is_dated(r) or not re.match(SUMMARY, " ".join(r))]
        date, number = self.take(_DATE, is_a_date), self.take(_PUZZLE, is_a_number)
        if date is None and number is None:
            number = self.take(_OTHER_NUMBER, is_a_number)
        return number, date

    def sheet(self) -> Sheet | None:
        number, date = self.take_days()
        player = self.take(_PLAYER, lambda text: not (score_in(text) or is_share(text)))
        share = self.take(".+", is_share) if player is not None else None
        if number is None and date is None and share is None:
            return None
        won, lost, hard = (
            self.take(name, lambda text: yes_or_no(text) is not None)
            for name in (_WON, _LOST, _HARD)
        )
        answer = self.take(_ANSWER, str.isalpha)
        found, named, summaries = self.possible_scores()
        if share is None and len([i for i in found if self.holds(i, is_share)]) == 1:
            share = self.take(r".*\b(share|grid|text|message|paste|squares|wordle)s?\b.*", is_share)
            found = [index for index in found if index != share]
        scores, is_in_doubt = self.scores(found, named, player is not None)
        if not scores and share is None:
            return None
        columns = number, date, player, answer, share, won, lost, hard
        return Sheet(self.table, scores, summaries, is_in_doubt, *columns)

    def possible_scores(self) -> tuple[list[int], list[int], list[int]]:
        """The columns that hold scores, those whose names say so, and those that sum others up."""
        others = self.named(f"{_PUZZLE}|{_OTHER_NUMBER}|{_NO_PLAYER}|")
        filled = [i for i in self.free if self.holds_scores(i)]
        found = [i for i in filled if i not in others or self.holds(i, is_share)]
        summaries = [i for i in found if self.sums_up(i, [other for other in found if other < i])]
        found = [index for index in found if index not in summaries]
        named = [i for name in _SCORES for i in self.named(name) if i not in [*others, *summaries]]
        named = list(dict.fromkeys(sorted(named, key=lambda index: index not in found)))
        return found, named, summaries

    def scores(
        self, found: list[int], named: list[int], has_players: bool
    ) -> tuple[dict[int, str], bool]:
        """The columns of scores, and whether that is in doubt. Those `named` say that they are."""
        if has_players:
            return dict.fromkeys((named or found)[:1], ""), not named and len(found) > 1
        owners = {index: self.owner(index) for index in found}
        is_each_somebodys = all(owners[index] for index in named if index in found)
        if len(found) > 1 and is_each_somebodys:
            return owners, False
        if named and (named[0] in found or not found):
            return {named[0]: ""}, len(set(found).difference(named)) > 1
        return owners, False

    def owner(self, index: int) -> str:
        """Whose scores a header names: `Nora`, `Nora's score`. For a bare `Score`, nobody's."""
        label = r"(?i)(?:^|['’]s[ _]|[ _])(?:score|guesses|tries|attempts|turns|result)$"
        name = clean_name(re.sub(label, "", self.table.names[index]))
        return "You" if name.lower() == "my" else name

    def sums_up(self, index: int, players: Sequence[int]) -> bool:
        """Whether in every row it is, say, the least of the players' scores to its left."""
        if not re.fullmatch(SUMMARY, self.words[index]) and len(self.rows) < _NO_CHANCE:
            return False
        ranges = [players, [i for i in players if not re.fullmatch(SUMMARY, self.words[i])]]
        return any(
            all(self.is_summary(row, index, columns, summary) for row in self.rows)
            for columns in ranges
            if len(columns) > 1
            for summary in _SUMMARIES
        )

    @staticmethod
    def is_summary(
        row: Cells, index: int, players: Sequence[int], summary: Callable[[list[int]], float]
    ) -> bool:
        results = list(filter(None, (score_in(cell(row, player)) for player in players)))
        wins = [result.turns for result in results if result.won]
        text = cell(row, index).replace(",", ".")
        score = score_in(text)
        if score is None and not re.fullmatch(r"\d{1,9}(\.\d+)?", text):
            return not wins
        value = (score.turns if score.won else LOSS) if score else float(text)
        with_losses = wins + [LOSS] * (len(results) - len(wins))
        return not results or any(
            abs(summary(own) - value) <= 0.5 for own in (wins, with_losses) if own
        )
