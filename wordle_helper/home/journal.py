"""The player's finished games. No game is ever kept twice."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from ..errors import WordleError
from ..reading.notation import Notation
from ..reading.record import Record, Result
from ..reading.writing import move_lines
from ..rules.alphabet import USUAL_LENGTH, Alphabet
from ..rules.clues import LetterClue
from ..rules.colours import GREEN
from ..rules.days import Day, date_of
from ..rules.game import Move, Turn, settle
from ..wording import counted
from . import store

UNKNOWN = "?"


class Played(NamedTuple):
    """A game as the store holds it."""

    day: Day | None
    turns: int
    won: bool
    hard: bool
    max_guesses: int
    guesses: str
    colours: str
    letters: str
    answer: str | None
    skill: int | None
    luck: int | None

    def record(self) -> Record:
        """The game as `import` reads it back."""
        moves: list[Move] = []
        for line in self.letters.splitlines():  # Three for each clue, starting with the greys.
            label, _, text = line.partition(": ")
            clue, last = Notation().letter_clue(label, text), moves[-1] if moves else None
            if label != "grey" and isinstance(last, LetterClue):
                moves[-1] = last | clue
            else:
                moves.append(clue)
        rows = zip(self.guesses.split(), self.colours.split(), strict=False)
        moves += (Turn(guess.replace(UNKNOWN, ""), (colours,)) for guess, colours in rows)
        solved = bool(self.won) or self.colours.endswith(GREEN * USUAL_LENGTH)
        rating = None if self.skill is None or self.luck is None else (self.skill, self.luck)
        rules = {"hard": bool(self.hard), "max_guesses": self.max_guesses}
        return Record(
            tuple(moves), rules, self.day, self.answer, Result(self.turns, solved), rating
        )


_COLUMNS = ", ".join(Played._fields)
_TYPES = (int | None, int, int, int, int, str, str, str, str | None, int | None, int | None)


class Added(NamedTuple):
    added: int
    known: int
    notices: list[str]


def played(record: Record) -> Played:
    """The finished game that some clues tell of."""
    if record.rules.get("boards", 1) > 1:
        raise WordleError("the journal keeps only Wordle, and this game has several boards")
    turns, rules = record.turns, settle(record.rules)
    limit = rules.max_guesses
    letters = [move for move in record.moves if isinstance(move, LetterClue) and move]
    colours = [turn.colours[0] for turn in turns]
    solved = [number for number, row in enumerate(colours, 1) if set(row) == {GREEN}]
    if solved and solved[0] < len(turns):
        raise WordleError(f"row {solved[0]} wins the game, but more rows follow it")
    count, won = record.result or (len(turns) + len(letters), bool(solved))
    if not record.result and not solved and count < limit:
        raise WordleError("this game is not finished: no row is all green, and guesses are left")
    if turns and not letters and (count, won) != (len(turns), bool(solved)):
        told = f"{'a win' if won else 'a loss'} in {count}"
        raise WordleError(f"this tells of {told}, but its grid of {len(turns)} rows does not")
    skill, luck = record.rating or (None, None)
    return Played(
        day=record.day,
        turns=count,
        won=won and count <= limit,
        hard=rules.hard,
        max_guesses=limit,
        guesses=" ".join(turn.guess or UNKNOWN for turn in turns),
        colours=" ".join(colours),
        letters="\n".join(n for c in letters for n in move_lines(c, USUAL_LENGTH, Alphabet())),
        answer=(turns[-1].guess if solved else None) or record.answer,
        skill=skill,
        luck=luck,
    )


def games() -> list[Played]:
    """In order of their days. Those with no day come first."""
    found = store.read(f"SELECT {_COLUMNS} FROM games ORDER BY day, id", _TYPES)
    return list(map(Played._make, found))


def add(new: Iterable[Played], only_known: bool = False) -> Added:
    """Add the games, all or none. One that is known may bring its words, day or rating."""
    added = known = 0
    clashes: list[Day] = []
    with store.writing() as connection:
        kept: dict[int, Played] = {}
        by_day: dict[Day | None, list[int]] = defaultdict(list)
        by_rows: dict[tuple[str, str], list[int]] = defaultdict(list)

        def note(key: int, game: Played) -> None:
            kept[key] = game
            by_day[game.day].append(key)
            by_rows[game.guesses, game.colours].append(key)

        for key, *values in store.rows(
            connection, f"SELECT id, {_COLUMNS} FROM games", (int, *_TYPES)
        ):
            note(key, Played._make(values))
        for game in new:
            same_day = [] if game.day is None else by_day[game.day]
            same_rows = (
                by_rows[game.guesses, game.colours] if game.day is None or game.answer else []
            )
            key = next((k for k in same_day + same_rows if _is_same(kept[k], game)), None)
            if key is not None:
                known += 1
                game = _merged(kept[key], game)
            elif only_known:
                continue
            else:
                added += 1
                clashes += [game.day] if same_day and game.day is not None else []
            if key is None or game != kept[key]:
                statement = (
                    f"INSERT OR REPLACE INTO games (id, {_COLUMNS}) VALUES (?{', ?' * len(game)})"
                )
                note(connection.execute(statement, [key, *game]).lastrowid or 0, game)
    more = f" and {counted(len(clashes) - 1, 'more day')}" if clashes[1:] else ""
    notices = [
        f"two different games for {date_of(day)}{more}: both are kept" for day in clashes[:1]
    ]
    return Added(added, known, notices)


def _is_same(old: Played, new: Played) -> bool:
    """Whether the two can be one game: they agree wherever both know something."""
    guesses = zip(old.guesses.split(), new.guesses.split(), strict=False)
    pairs: list[tuple[object, object]] = [(old.day, new.day), (old.answer, new.answer)]
    if not old.letters:
        pairs.append((old.colours or None, new.colours or None))
    undated_grid = (old.day is None) != (new.day is None) and not (old.answer and new.answer)
    return (
        (old.turns, old.won) == (new.turns, new.won)
        and not undated_grid
        and (old.letters == new.letters or None not in (old.day, new.day))
        and all(UNKNOWN in pair or pair[0] == pair[1] for pair in guesses)
        and all(None in pair or pair[0] == pair[1] for pair in pairs)
    )


def _merged(old: Played, new: Played) -> Played:
    def words_in(game: Played) -> tuple[int, int]:
        return sum(guess != UNKNOWN for guess in game.guesses.split()), len(game.colours)

    fuller, rated = max(old, new, key=words_in), old if new.skill is None else new
    return fuller._replace(
        day=new.day if old.day is None else old.day,
        hard=old.hard or new.hard,
        answer=old.answer or new.answer,
        skill=rated.skill,
        luck=rated.luck,
    )
