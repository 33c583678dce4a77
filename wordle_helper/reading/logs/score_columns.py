"""Which columns of a score sheet hold scores, and whose."""

import re
from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from statistics import mean, median

from ...rules.finished import LOSS
from ..columns import is_blank
from ..tables import Cells
from ..text import clean_name
from .scores import holds_a_share, score_in, why_spoiled
from .sheet_columns import SheetColumn, are_few

# Values cannot tell a score from any other small number, so there a name decides. These patterns
# are for a name in lower case, with spaces between its words.
_GUESSES = r"guess(?:es)?|tries|attempts|turns"
_SCORE = rf"{_GUESSES}|score|result|wordle|share|grid"
_FILLER = r"my|your|the|today|todays|s|num|number|no|#|of|how|many|count|used|taken|paste"
SCORE_NAME = rf"(?:(?:{_FILLER}) )*(?:{_SCORE})(?: (?:{_SCORE}|{_FILLER}))*"
PREFERRED_SCORE_NAMES = (SCORE_NAME, r".*\bwordle\b.*", rf".*\b(?:{_GUESSES})\b.*")
_NO_PLAYER = (
    r"(?:.*\b(?:streak|week|weekday|month|day|rank|rating|difficulty|minutes|time|hints|greens"
    r"|yellows|vowels|bot|wordlebot|skill|luck|par|average|avg|mean|total|players"
    r"|(?!wordle)\w+[ro]dle)\b.*"
    rf"|(?:best|worst)(?: (?:{_SCORE}))?)?"  # Best is a surname too.
)

_SUMMARIES: tuple[Callable[[list[int]], float], ...] = (min, max, mean, median, sum, len)
_NO_CHANCE = 20  # In so many rows, no player's scores would sum up the others' by chance.
_SUMMARY_NAME = rf"(?:min|max|lowest|highest|median|sum|count|winning)(?: (?:{_SCORE}))?"
_LAST_COLUMNS = 6  # A column that sums up the others is looked for among so many at the right.


def tells_of_a_score(text: str) -> bool:
    return bool(score_in(text) or holds_a_share(text) or why_spoiled(text))


def holds_scores(column: SheetColumn) -> bool:
    """Whether most cells are scores or shares, and hardly any is a number that no score can be."""
    if not column.holds(tells_of_a_score):
        return False
    others = column.count(
        lambda text: re.fullmatch(r"-?\d+([.,]\d+)?", text) and not score_in(text)
    )
    return are_few(others, column.values.total()) or column.is_named(SCORE_NAME)


def counts_the_rows(column: SheetColumn) -> bool:
    return len(column.cells) > 2 and column.cells == [str(n + 1) for n in range(len(column.cells))]


def counts_each_days_rows(column: SheetColumn, days: Sequence[Hashable]) -> bool:
    """Whether it goes 1, 2, 3 within each day, as in a sheet that has a row for each guess."""
    seen = Counter[Hashable]()
    for day, text in zip(days, column.cells, strict=True):
        seen[day] += 1
        if text != str(seen[day]):
            return False
    return len(days) - len(seen) > 1


def agrees_with(column: SheetColumn, turns: Sequence[int | None]) -> bool:
    """Whether its wins took so many turns, in the rows where something else tells of those."""
    pairs = zip(map(score_in, column.cells), turns, strict=True)
    checks = [score.turns == told for score, told in pairs if score and told]
    return are_few(checks.count(False), len(checks))


def may_be_a_players(column: SheetColumn) -> bool:
    return not column.is_named(_NO_PLAYER)


def owner_of(column: SheetColumn) -> str:
    """Whose scores a header names: `Nora`, `Nora's score`. For a bare `Score`, nobody's."""
    if column.is_named(SCORE_NAME):
        return "You" if column.name.startswith("my ") else ""
    label = rf"(?i)(?:['’]s)?(?:[ _](?:{_SCORE}))+$"
    return clean_name(re.sub(label, "", column.header))


def come_in_pairs(columns: Sequence[SheetColumn]) -> bool:
    """Whether several players each have a second column, as with Ann, Ann pts, Max and Max pts."""
    names = {column.name for column in columns}
    parts = (name.rpartition(" ") for name in names)
    endings = Counter(ending for start, _, ending in parts if start in names)
    return max(endings.values(), default=0) > 1


def without_summaries(columns: Sequence[SheetColumn]) -> list[SheetColumn]:
    """The columns, less any that in every row is, say, the least of the scores to its left."""
    kept = list(columns[:-_LAST_COLUMNS])
    for column in columns[-_LAST_COLUMNS:]:
        # Max may be a player, and in a row or two have the highest score by chance.
        has_fractions = column.count(lambda text: re.fullmatch(r"\d[.,]\d*[1-9]\d*", text))
        enough_rows = 3 if has_fractions or column.is_named(_SUMMARY_NAME) else _NO_CHANCE
        if not (kept[1:] and len(column.cells) >= enough_rows and _sums_up(column, kept)):
            kept.append(column)
    return kept


def _sums_up(column: SheetColumn, players: Sequence[SheetColumn]) -> bool:
    return any(
        all(
            _is_summary(text, [player.cells[row] for player in players], summary)
            for row, text in enumerate(column.cells)
        )
        for summary in _SUMMARIES
    )


def _is_summary(text: str, scores: Cells, summary: Callable[[list[int]], float]) -> bool:
    results, score = list(filter(None, map(score_in, scores))), score_in(text)
    wins = [result.turns for result in results if result.won]
    if score is None:
        return not wins or not is_blank(text)
    with_losses = wins + [LOSS] * (len(results) - len(wins))
    value = score.turns if score.won else LOSS
    return not results or any(
        abs(summary(own) - value) <= 0.5 for own in (wins, with_losses) if own
    )
