"""One proposed reading of a score sheet: given its columns of days, the roles of the others."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from ...errors import WordleError
from ...wording import counted, quoted, some_of
from ..clues.headings import read_heading
from ..columns import KnownAnswers
from ..dates import is_date
from . import score_columns
from .day_columns import DayColumns
from .score_columns import PREFERRED_SCORE_NAMES, SCORE_NAME, may_be_a_players, owner_of
from .scores import holds_a_share, holds_words, score_in, words_in_cell, yes_or_no
from .sheet_columns import (
    Role,
    SheetColumn,
    UnclearSheetError,
    are_few,
    singled_out,
)
from .won_column import TellsOfWins, meaning_of_marks, tells_of_wins

_PLAYER_NAME = r".*(name|player|\buser|\bwho|\bauthor|\bsender)( id)?|who\b.*"
_NAMED = 8  # The line on what was read names at most so many columns of one kind.


class Reading(NamedTuple):
    days: DayColumns
    player: SheetColumn | None
    scores: dict[SheetColumn, str]  # Each with its player, if its header names one.
    words: SheetColumn | None
    answer: SheetColumn | None
    share: SheetColumn | None
    won: SheetColumn | None
    wins: Mapping[str, bool]  # Whether each value of `won` marks a win, by its lower case.
    hard: SheetColumn | None
    unused: list[SheetColumn]

    def in_words(self) -> str:
        """One line on which column has which role, and which are not used."""

        def names(columns: Sequence[SheetColumn | None]) -> str:
            found = [quoted(column.label) for column in columns if column]
            return some_of(found, _NAMED) if found else ""

        whose = "players' scores" if len(self.scores) > 1 else "a player's scores"
        roles = {
            "the day": names(self.days.columns[-1:]),
            "the player": names([self.player]),
            whose if any(self.scores.values()) else "the score": names([*self.scores]),
            "the words": names([self.words]),
            "the answer": names([self.answer]),
            "the share": names([self.share]),
            "won or lost": names([self.won]),
            "hard mode": names([self.hard]),
        }
        read = ", ".join(f"{said} as {role}" for role, said in roles.items() if said)
        return f"read {read}" + (f"; did not use {names(self.unused)}" if self.unused else "")


class Proposal:
    """The other roles, for one way to tell the days. It looks only at rows that have a day."""

    def __init__(
        self,
        columns: list[SheetColumn],
        days: DayColumns,
        fixed: Mapping[Role, list[SheetColumn]],
        known: KnownAnswers,
    ) -> None:
        self._all, self._days, self._known = columns, days, known
        keys = days.keys(len(columns[0].cells))
        shares = next((column for column in columns if column.holds(is_a_dated_share)), None)
        for index, text in enumerate(shares.cells if shares else ()):
            if (heading := read_heading(text)) and heading.day is not None:
                keys[index] = frozenset([heading.day])
        with_a_day = [index for index, key in enumerate(keys) if key]
        if not with_a_day:
            raise self._unclear(
                Role.DAY, "no row has a date with its year, or a puzzle's number", ()
            )
        self._keys = [keys[index] for index in with_a_day]
        narrowed = [column.only(with_a_day) for column in columns]
        self._fixed = {role: [narrowed[c.place] for c in own] for role, own in fixed.items()}
        taken = {column.place for own in (days.columns, *fixed.values()) for column in own}
        self._free = [c for c in narrowed if c.values and c.place not in taken]

    def reading(self) -> Reading:
        words = self._one(Role.WORDS, [c for c in self._free if self._may_be_the_words(c)])
        answer = self._one(Role.ANSWER, [c for c in self._free if self._has_known_answers(c)])
        for column in self._fixed.get(Role.SCORE, ()):
            if column.values and not column.count(score_columns.tells_of_a_score):
                raise WordleError(f"{quoted(column.label)} has no score such as 4, 4/6 or X")
        candidates = self._fixed.get(Role.SCORE) or self._score_candidates()
        player = self._player(candidates)
        share, candidates = self._share_among(candidates, player)
        words, candidates = self._checked_by(words, share, candidates)
        scores = self._scores(candidates, player, may_be_none=bool(words or share))
        self._check_one_game_a_day(player, [*scores] or [words or share])
        answer = answer or self._one(Role.ANSWER, self._unchecked_answers(words))
        won, wins = self._won([*scores], player) if len(scores) < 2 else (None, {})
        flags = (c for c in self._free if "hard" in c.name and c.holds(_is_yes_or_no))
        chosen = [player, words, answer, share, won, next(flags, None)]
        used = {c.place for c in (*chosen, *scores, *self._days.columns) if c}
        unused = [column for column in self._all if column.values and column.place not in used]
        player, words, answer, share, won, hard = (c and self._all[c.place] for c in chosen)
        owners = {self._all[column.place]: owner for column, owner in scores.items()}
        return Reading(self._days, player, owners, words, answer, share, won, wins, hard, unused)

    def _unclear(self, role: Role, why: str, likely: Sequence[SheetColumn]) -> UnclearSheetError:
        return UnclearSheetError(role, why, likely, self._all)

    def _take(self, column: SheetColumn | None) -> SheetColumn | None:
        self._free = [other for other in self._free if other is not column]
        return column

    def _one(self, role: Role, fitting: list[SheetColumn], *names: str) -> SheetColumn | None:
        """The column that has the role: the one that was given, or the one that fits."""
        if role in self._fixed:
            return next(iter(self._fixed[role]), None)
        are_the_same = all(column.cells == fitting[0].cells for column in fitting)
        if fitting and not (found := singled_out(fitting[:1] if are_the_same else fitting, *names)):
            raise self._unclear(role, f"{_all_of(fitting)} fit alike", fitting)
        return self._take(found) if fitting else None

    @cached_property
    def _known_answers(self) -> list[str | None]:
        days = (key if isinstance(key, frozenset) and len(key) == 1 else () for key in self._keys)
        return [next(map(self._known.get, day), None) for day in days]

    def _fraction_ending_in_the_answer(self, column: SheetColumn) -> float | None:
        """How often its last word is the day's answer; or None, if no day's is known."""
        rows = zip(column.cells, self._known_answers, strict=True)
        checks = [words_in_cell(text)[-1:] == [answer] for text, answer in rows if text and answer]
        return sum(checks) / len(checks) if checks else None

    def _may_be_the_words(self, column: SheetColumn) -> bool:
        """A game's words differ from day to day, and end in the answer unless it was lost."""
        if not column.holds(holds_words):
            return False
        days = {day for day, text in zip(self._keys, column.cells, strict=True) if text}
        if len(column.values) == 1 < len(days):
            return False
        return self._fraction_ending_in_the_answer(column) != 0 or len(column.cells) < 3

    def _has_known_answers(self, column: SheetColumn) -> bool:
        return (
            column.holds(_is_one_word) and (self._fraction_ending_in_the_answer(column) or 0) >= 0.5
        )

    def _unchecked_answers(self, words: SheetColumn | None) -> list[SheetColumn]:
        """Columns that may hold the answers, where no day's answer is known to check them by."""
        fitting = []
        for column in self._free:
            if column.holds(_is_one_word) and self._fraction_ending_in_the_answer(column) is None:
                rows = list(zip(column.cells, words.cells if words else column.cells, strict=True))
                ends_them = [words_in_cell(played)[-1:] == [text.lower()] for text, played in rows]
                pairs = {
                    (day, text.lower())
                    for day, text in zip(self._keys, column.cells, strict=True)
                    if text
                }
                # A day has one answer, and answers seldom repeat. Openers do the opposite.
                repeats = 2 * len(pairs) - len({d for d, _ in pairs}) - len({w for _, w in pairs})
                is_named = column.is_named(r"(the )?(word|answer|solution|wordle)")
                is_borne_out = words is not None and 2 * sum(ends_them) >= len(rows)
                if is_borne_out or (is_named and repeats <= len(pairs) // 10 + (len(pairs) > 3)):
                    fitting.append(column)
        return fitting[:1]

    def _score_candidates(self) -> list[SheetColumn]:
        found = [c for c in self._free if score_columns.holds_scores(c) and not self._is_a_date(c)]
        found = [c for c in found if not score_columns.counts_the_rows(c)] or found
        return [c for c in found if c.is_named(SCORE_NAME) or not _is_a_flag(c)] or found

    def _is_a_date(self, column: SheetColumn) -> bool:
        """Whether it has real dates, and not what a spreadsheet made of scores such as 4/6."""
        return column.holds(is_date) and (
            not self._days.date or column.is_named(r".*(date|time).*")
        )

    def _clashes(self, player: SheetColumn | None, results: Sequence[SheetColumn | None]) -> int:
        """How many rows would give a player a second, different game for a day."""
        names = map(str.casefold, player.cells) if player else [""] * len(self._keys)
        cells = zip(*(column.cells for column in results if column), strict=True)
        games = {row for row in zip(names, self._keys, cells, strict=False) if any(row[2])}
        return len(games) - len({(name, day) for name, day, _ in games})

    def _player(self, scores: Sequence[SheetColumn]) -> SheetColumn | None:
        """The column of names that tells each day's rows apart, or else one that is named so."""
        if Role.PLAYER in self._fixed or self._fixed.get(Role.SCORE, [])[1:]:
            return next(iter(self._fixed.get(Role.PLAYER, ())), None)
        headers, apart = {column.header.casefold() for column in scores}, set(scores)
        names = [c for c in self._free if c not in apart and _holds_names(c, headers)]
        named = [column for column in names if column.is_named(_PLAYER_NAME)]
        rows, days = len(self._keys), len(set(self._keys))
        telling = [c for c in names if days < rows and self._tells_rows_apart(c)]
        if named:
            fitting = [column for column in named if column in telling] or named
        elif are_few(rows - days, rows):
            if telling and Role.SCORE not in self._fixed and self._clashes(None, scores):
                why = f"{_all_of(telling)} may name players, though few days have several rows"
                raise self._unclear(Role.PLAYER, why, telling)
            return None
        else:
            fitting = [c for c in telling if not c.holds(_has_a_digit)] or telling
        if len({_partition(column) for column in fitting}) == 1:  # Such as a name and its id.
            fitting = [min(fitting, key=lambda c: (c.holds(_has_a_digit), "name" not in c.name))]
        return self._one(Role.PLAYER, fitting, "(your |player |user )?name|player")

    def _tells_rows_apart(self, column: SheetColumn) -> bool:
        """Whether each of its values has one row a day, and comes again on other days."""
        rows, days = len(self._keys), len(set(self._keys))
        repeated = rows - len(set(zip(map(str.casefold, column.cells), self._keys, strict=True)))
        comes_again = len(column.values) < column.values.total() or days == 1 or rows < 4
        is_filled = are_few(rows - column.values.total(), rows)
        return are_few(repeated, rows) and repeated < rows - days and comes_again and is_filled

    def _share_among(
        self, candidates: list[SheetColumn], player: SheetColumn | None
    ) -> tuple[SheetColumn | None, list[SheetColumn]]:
        """The column of shares, unless each player has their own; and the other candidates."""
        shares = [column for column in self._free if column.holds(holds_a_share)]
        others = [column for column in candidates if column not in shares]
        is_one_persons = len(shares) == 1 and all(
            not owner_of(column) or not may_be_a_players(column) for column in others or shares
        )
        if not (player or is_one_persons or not self._days.columns or Role.SHARE in self._fixed):
            return None, candidates
        return self._one(Role.SHARE, shares, r".*\bwordle\b.*"), others

    def _checked_by(
        self, words: SheetColumn | None, share: SheetColumn | None, candidates: list[SheetColumn]
    ) -> tuple[SheetColumn | None, list[SheetColumn]]:
        """The words, and the candidates whose scores agree with them or with the shares."""
        if share:
            headings = map(read_heading, share.cells)
            turns = [heading and heading.result.turns for heading in headings]
        elif words:
            turns = [len(words_in_cell(text)) for text in words.cells]
        else:
            return None, candidates
        agreeing = [column for column in candidates if score_columns.agrees_with(column, turns)]
        if agreeing and Role.SCORE not in self._fixed:
            return words, [singled_out(agreeing, *PREFERRED_SCORE_NAMES) or agreeing[0]]
        stated = (
            candidates if Role.SCORE in self._fixed else [c for c in candidates if not owner_of(c)]
        )
        if stated and not (agreeing or share or Role.WORDS in self._fixed):
            return None, stated  # The words are only some of those that were played.
        return words, stated

    def _scores(
        self, candidates: list[SheetColumn], player: SheetColumn | None, may_be_none: bool
    ) -> dict[SheetColumn, str]:
        """The columns of scores, each with its player if its header names one."""
        if not candidates and may_be_none:
            return {}
        if Role.SCORE in self._fixed:
            if player and candidates[1:]:
                raise WordleError("with a column for the player, only one can hold the score")
            return _with_owners(candidates, player)
        if not candidates:
            raise self._unclear(Role.SCORE, "no column has scores such as 4, 4/6 or X", ())
        named = [column for column in candidates if column.is_named(SCORE_NAME)]
        players = [c for c in candidates if may_be_a_players(c) and not c.is_named(SCORE_NAME)]
        if player:
            one = singled_out([*named, *players], *PREFERRED_SCORE_NAMES)
        elif not named or (players and named[0].name.startswith("my ")):
            of_wordle = [column for column in players if "wordle" in column.name]
            found = score_columns.without_summaries(of_wordle or [*named, *players])
            if found and not score_columns.come_in_pairs(found):
                return _with_owners(found, None)
            one = None
        else:
            one = singled_out(named, *PREFERRED_SCORE_NAMES)
            one = None if players[1:] and one and "wordle" not in one.name else one
        if one is None:
            raise self._unclear(Role.SCORE, f"{_all_of(candidates)} may hold scores", candidates)
        self._take(one)
        return _with_owners([one], player)

    def _check_one_game_a_day(
        self, player: SheetColumn | None, results: Sequence[SheetColumn | None]
    ) -> None:
        for column in filter(None, results if Role.SCORE not in self._fixed else ()):
            if score_columns.counts_each_days_rows(column, self._keys):
                why = f"{quoted(column.label)} goes 1, 2, 3 within each day, as if a row were"
                raise self._unclear(Role.SCORE, f"{why} a guess, but each must be a game", ())
        clashes = self._clashes(player, results)
        is_settled = Role.DAY in self._fixed and Role.PLAYER in self._fixed
        if (
            is_settled
            or clashes < 2 - (len(self._keys) == 2 and not player)
            or are_few(clashes, len(self._keys))
        ):
            return
        role = Role.DAY if player or Role.PLAYER in self._fixed else Role.PLAYER
        why = f"{counted(clashes, 'row')} would give a player an extra game for a day"
        raise self._unclear(role, f"{why}, but each player has only one game a day", ())

    def _won(
        self, scores: list[SheetColumn], player: SheetColumn | None
    ) -> tuple[SheetColumn | None, dict[str, bool]]:
        """The column that tells whether each game was won, and what its marks mean."""
        cells = scores[0].cells if scores else [""] * len(self._keys)
        columns = self._fixed.get(Role.WON, [c for c in self._free if c not in scores])
        marked = {c: wins for c in columns if (wins := meaning_of_marks(c, cells)) is not None}
        if Role.WON in self._fixed:
            if columns and not marked:
                raise WordleError(f"{quoted(columns[0].label)} does not say yes or no in its rows")
            return next(iter(marked.items()), (None, {}))
        doubtful = []
        for column, wins in marked.items():
            days = self._keys if player else ()
            verdict = tells_of_wins(column, wins, cells, days, Role.SCORE in self._fixed)
            if verdict is TellsOfWins.SURELY:
                return self._take(column), wins
            if verdict is TellsOfWins.PERHAPS:
                doubtful.append(column)
        if doubtful:
            why = f"{_all_of(doubtful)} may mark lost games, which their scores do not show"
            raise self._unclear(Role.WON, why, doubtful)
        return None, {}


def _with_owners(
    columns: Sequence[SheetColumn], player: SheetColumn | None
) -> dict[SheetColumn, str]:
    if len(columns) == 1:
        return {
            columns[0]: "" if player or columns[0].is_named(SCORE_NAME) else owner_of(columns[0])
        }
    return {column: owner_of(column) or column.label for column in columns}


def _all_of(columns: Sequence[SheetColumn]) -> str:
    return some_of([quoted(column.label) for column in columns], _NAMED)


def _is_one_word(text: str) -> bool:
    return len(words_in_cell(text)) == 1


def _is_yes_or_no(text: str) -> bool:
    return yes_or_no(text) is not None


def _is_a_flag(column: SheetColumn) -> bool:
    """Whether it has only ones and zeros, in three or more rows: too many for first-guess wins."""
    return column.values.keys() <= {"0", "1"} and column.values.total() > 2


def _has_a_digit(text: str) -> bool:
    return any(map(str.isdigit, text))


def _holds_names(column: SheetColumn, headers: set[str]) -> bool:
    """Whether its cells can be names. A column Winner, which repeats headers, does not count."""

    def is_a_name(text: str) -> bool:
        is_a_value = score_in(text) or holds_a_share(text) or is_date(text) or _is_yes_or_no(text)
        return not (is_a_value or text.casefold() in headers)

    return column.holds(is_a_name)


def _partition(column: SheetColumn) -> tuple[int, ...]:
    """Which rows share a value: for each row, the first that has its value."""
    firsts: dict[str, int] = {}
    return tuple(firsts.setdefault(text.casefold(), row) for row, text in enumerate(column.cells))


def is_a_dated_share(text: str) -> bool:
    heading = read_heading(text)
    return heading is not None and heading.day is not None
