"""Which column of a score sheet tells whether each game was won, and what its marks mean."""

import re
from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from enum import Enum, auto

from ...rules.finished import LOSS
from ...rules.game import USUAL_GUESSES
from ..tables import Cells
from .scores import is_an_outcome, is_unfinished, score_in, yes_or_no
from .sheet_columns import SheetColumn, are_few


class TellsOfWins(Enum):
    """Whether a column of marks says which games were won."""

    SURELY = auto()
    PERHAPS = auto()  # It would change a result, so the player must be asked.
    NO = auto()


def tells_of_wins(
    column: SheetColumn,
    wins: Mapping[str, bool],
    scores: Cells,
    days_of_a_league: Sequence[Hashable],
    are_scores_given: bool,
) -> TellsOfWins:
    """Judge a column by its name and by the scores beside it. `wins` is what its marks mean.

    `days_of_a_league` has each row's day if a column names the players, and is otherwise empty.
    `are_scores_given` is whether the player has said which column holds the scores.
    """
    is_named, agrees = _names_a_win(column), _marks_agree(column, wins, scores)
    is_the_days = days_of_a_league and _marks_the_days_winners(
        column, wins, scores, days_of_a_league
    )
    if is_the_days and _marks_an_early_loss(column, wins, scores):
        return TellsOfWins.NO
    if agrees and is_named:
        return TellsOfWins.SURELY
    # Once the player has named the scores, a column that contradicts them is simply unused.
    may_outrank = is_named and not is_the_days and not are_scores_given
    may_be = (agrees and "hard" not in column.name) or may_outrank
    if may_be and _changes_a_result(column, wins, scores):
        return TellsOfWins.PERHAPS
    return TellsOfWins.NO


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
            usual is not None and only_no and not _names_a_win(column)
        )
        return {mark: told != is_opposite for mark, told in said.items()}
    # Of two marks, at least one is a single word or sign. Remarks are longer.
    is_text = not re.search(r"\d", "".join(marks)) and any(" " not in mark for mark in marks)
    is_filled = 10 * column.values.total() > 9 * len(column.cells)
    if len(marks) == 2 and len(early) == 1 and is_text and is_filled:
        return {mark: mark == usual for mark in marks}
    return None


def _names_a_win(column: SheetColumn) -> bool:
    name = (
        r".*\b(solved?|won|win|success|completed|result|outcome|status|lost|loss|fail|failed)\b.*"
    )
    return column.is_named(name) or column.holds(is_an_outcome)


def _is_an_early_win(score: str) -> bool:
    result = score_in(score)
    return bool(result and result.turns < USUAL_GUESSES)


def _marks_agree(column: SheetColumn, wins: Mapping[str, bool], scores: Cells) -> bool:
    """Whether its losses have no score under six, and its wins are not scored as losses."""
    rows = [
        (wins.get(text.lower()), score) for text, score in zip(column.cells, scores, strict=True)
    ]
    losses = [_is_an_early_win(score) for won, score in rows if won is False]
    false_wins = sum(bool(won and (r := score_in(score)) and not r.won) for won, score in rows)
    return 2 * sum(losses) < max(1, len(losses)) and are_few(sum(losses) + false_wins, len(rows))


def _marks_an_early_loss(column: SheetColumn, wins: Mapping[str, bool], scores: Cells) -> bool:
    rows = zip(column.cells, scores, strict=True)
    return any(wins.get(text.lower()) is False and _is_an_early_win(score) for text, score in rows)


def _changes_a_result(column: SheetColumn, wins: Mapping[str, bool], scores: Cells) -> bool:
    """Whether it marks as lost a game that its score alone would not show to be."""
    rows = zip(column.cells, map(score_in, scores), strict=True)
    return any(wins.get(text.lower()) is False and (not score or score.won) for text, score in rows)


def _marks_the_days_winners(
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
