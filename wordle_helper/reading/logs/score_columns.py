"""Which columns of a score sheet hold scores, and whose; and which tells whether a game was won."""

import re
from collections import Counter
from collections.abc import Callable, Hashable, Mapping, Sequence
from statistics import mean, median

from ...rules.finished import LOSS
from ...rules.game import USUAL_GUESSES
from ..columns import is_blank
from ..tables import Cells
from ..text import clean_name
from .scores import holds_a_share, is_an_outcome, is_unfinished, score_in, why_spoiled, yes_or_no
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


def meaning_of_marks(column: SheetColumn, scores: Cells) -> dict[str, bool] | None:
    """Whether each of its values marks a win, by its lower case; or None if it has no such marks.

    The value that stands beside scores under six marks a win. So in a column such as Failed, "no"
    is a win. A column in any language can be read if it has just two values.
    """
    marks = {text.lower() for text in column.values if not is_unfinished(text)} - {"played"}
    early = Counter(
        text.lower()
        for text, score in zip(column.cells, scores, strict=True)
        if text.lower() in marks and _is_an_early_win(score)
    )
    said = {mark: told for mark in marks if (told := yes_or_no(mark)) is not None}
    usual = max(early, key=lambda mark: (early[mark], said.get(mark, True)), default=None)
    if column.holds(lambda text: text.lower() in said or is_an_outcome(text)):
        is_named_for_losses = column.is_named(r".*\b(lost|loss|fail|failed)\b.*")
        only_no = all(not said.get(mark, True) for mark in early) and not column.holds(
            is_an_outcome
        )
        is_opposite = is_named_for_losses or (
            usual is not None and only_no and not names_a_win(column)
        )
        return {mark: told != is_opposite for mark, told in said.items()}
    # Of two marks, at least one is a single word or sign. Remarks are longer.
    is_text = not re.search(r"\d", "".join(marks)) and any(" " not in mark for mark in marks)
    is_filled = 10 * column.values.total() > 9 * len(column.cells)
    if len(marks) == 2 and len(early) == 1 and is_text and is_filled:
        return {mark: mark == usual for mark in marks}
    return None


def names_a_win(column: SheetColumn) -> bool:
    name = (
        r".*\b(solved?|won|win|success|completed|result|outcome|status|lost|loss|fail|failed)\b.*"
    )
    return column.is_named(name) or column.holds(is_an_outcome)


def _is_an_early_win(score: str) -> bool:
    result = score_in(score)
    return bool(result and result.turns < USUAL_GUESSES)


def marks_agree(column: SheetColumn, wins: Mapping[str, bool], scores: Cells) -> bool:
    """Whether its losses have no score under six, and its wins are not scored as losses."""
    rows = [
        (wins.get(text.lower()), score) for text, score in zip(column.cells, scores, strict=True)
    ]
    losses = [_is_an_early_win(score) for won, score in rows if won is False]
    false_wins = sum(bool(won and (r := score_in(score)) and not r.won) for won, score in rows)
    return 2 * sum(losses) < max(1, len(losses)) and are_few(sum(losses) + false_wins, len(rows))


def marks_an_early_loss(column: SheetColumn, wins: Mapping[str, bool], scores: Cells) -> bool:
    rows = zip(column.cells, scores, strict=True)
    return any(wins.get(text.lower()) is False and _is_an_early_win(score) for text, score in rows)


def changes_a_result(column: SheetColumn, wins: Mapping[str, bool], scores: Cells) -> bool:
    """Whether it marks as lost a game that its score alone would not show to be."""
    rows = zip(column.cells, map(score_in, scores), strict=True)
    return any(wins.get(text.lower()) is False and (not score or score.won) for text, score in rows)


def marks_the_days_winners(
    column: SheetColumn, wins: Mapping[str, bool], scores: Cells, days: Sequence[Hashable]
) -> bool:
    """Whether it says yes just for a day's best scores, as a column Won in a league may."""
    results = [r.turns + (not r.won) if (r := score_in(score)) else LOSS for score in scores]
    best: dict[Hashable, int] = {}
    for day, result in zip(days, results, strict=True):
        best[day] = min(result, best.get(day, LOSS))
    rows = zip(column.cells, days, results, strict=True)
    wrong = sum(bool(wins.get(text.lower())) and result > best[day] for text, day, result in rows)
    return len(best) < len(results) and are_few(wrong, len(results))
