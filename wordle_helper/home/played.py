"""One finished game as the journal holds it: how it is made, checked and matched with a copy."""

from ..errors import WordleError
from ..reading.notation import Notation
from ..reading.record import Record, StatedResult
from ..reading.writing import move_lines
from ..rules.alphabet import USUAL_LENGTH, Alphabet
from ..rules.clues import LetterClue, Row
from ..rules.colours import GREEN, is_win, score
from ..rules.days import today
from ..rules.finished import UNKNOWN, JournalGame
from ..rules.game import Game, Move, Rules, Turn
from ..words.loading import wordles_words


def record_of(game: JournalGame) -> Record:
    """The game as `import` reads it back."""
    moves: list[Move] = []
    for line in game.letters.splitlines():  # Three for each clue, starting with the greys.
        label, _, text = line.partition(": ")
        clue, last = Notation().letter_clue(label, text), moves[-1] if moves else None
        if label != "grey" and isinstance(last, LetterClue):
            moves[-1] = last | clue
        else:
            moves.append(clue)
    moves += (Turn(guess.replace(UNKNOWN, ""), (colours,)) for guess, colours in _rows(game))
    solved = bool(game.won) or game.colours.endswith(GREEN * USUAL_LENGTH)
    rating = None if game.skill is None or game.luck is None else (game.skill, game.luck)
    rules = Rules(bool(game.hard), game.max_guesses, ultra_hard=bool(game.ultra_hard))
    return Record.of(Game(rules, tuple(moves)), game.day)._replace(
        answer=game.answer,
        result=StatedResult(game.turns, solved),
        rating=rating,
        archive=bool(game.archive),
    )


def journal_game(record: Record) -> JournalGame:
    """The finished game that a record tells of. With no result, it must have every row."""
    if record.rules.get("boards", 1) > 1:
        raise WordleError("the journal keeps only Wordle, and this game has several boards")
    turns, rules = record.turns, record.settled_rules()
    letters = record.letter_clues
    count, won = _result(record, rules.max_guesses)
    winning_word = turns[-1].guess if _is_solved(turns) else ""
    skill, luck = record.rating or (None, None)
    return JournalGame(
        day=record.day,
        turns=count,
        won=won and count <= rules.max_guesses,
        hard=rules.hard,
        max_guesses=rules.max_guesses,
        guesses=" ".join(turn.guess or UNKNOWN for turn in turns),
        colours=" ".join(turn.colours[0] for turn in turns),
        letters="\n".join(n for c in letters for n in move_lines(c, USUAL_LENGTH, Alphabet())),
        answer=record.answer or winning_word or None,
        skill=skill,
        luck=luck,
        ultra_hard=rules.ultra_hard,
        archive=record.archive,
    )


def _is_solved(turns: list[Turn]) -> bool:
    """Whether the last row wins. No earlier one may."""
    wins = [number for number, turn in enumerate(turns, 1) if is_win(turn.colours[0])]
    if wins and wins[0] < len(turns):
        raise WordleError(f"row {wins[0]} wins the game, but more rows follow it")
    return bool(wins)


def _result(record: Record, limit: int) -> StatedResult:
    """How the game ended. What the record tells of that must agree with its grid."""
    shown = StatedResult(len(record.turns), _is_solved(record.turns))
    if record.result is None:
        if not shown.won and shown.turns < limit:
            cause = "no row is all green, and guesses are left"
            raise WordleError(f"this game is not finished: {cause}")
        return shown
    if record.turns and not record.letter_clues and record.result != shown:
        told = f"{'a win' if record.result.won else 'a loss'} in {record.result.turns}"
        raise WordleError(f"this tells of {told}, but its grid of {shown.turns} rows does not")
    return record.result


def fault(game: JournalGame) -> str:
    """Why the game's answer cannot be trusted as a past answer; or nothing."""
    if game.day is not None and game.day > today():
        return "is dated in the future"
    rows_with_words = [row for row in _rows(game) if row.guess != UNKNOWN]
    if game.answer and not game.letters:  # The usual case, and the quickest to check.
        fits = all(score(guess, game.answer) == colours for guess, colours in rows_with_words)
    elif rows_with_words or game.letters:
        moves = (move for move in record_of(game).moves if not isinstance(move, Turn) or move.guess)
        answers = [game.answer] if game.answer else wordles_words().guesses
        fits = bool(Game().add(*moves).board.candidates(answers))
    else:
        fits = True
    contradicted = "its answer" if game.answer else "each other"
    return "" if fits else f"has clues that contradict {contradicted}"


def is_same(old: JournalGame, new: JournalGame) -> bool:
    """Whether the two can be one game: they agree wherever both know something."""
    are_both_dated = None not in (old.day, new.day)
    undated_grid = (old.day is None) != (new.day is None) and not (old.has_words and new.has_words)
    return (
        (old.turns, old.won) == (new.turns, new.won)
        and not undated_grid
        and (old.letters == new.letters or are_both_dated)
        and (old.day == new.day or not are_both_dated)
        and (old.answer == new.answer or None in (old.answer, new.answer))
        and _rows_of_both(old, new) is not None
    )


def _rows_of_both(one: JournalGame, other: JournalGame) -> list[Row] | None:
    """The rows that either game has, with the words that either has; or None if they disagree.

    A game that was kept with some of its guesses as letters has only the other rows, in order.
    """
    fewer, rows = sorted((_rows(one), _rows(other)), key=len)
    if len(rows) < one.turns:  # Neither has the whole grid, so their rows need not be the same.
        return rows
    earliest, latest = _places(fewer, rows), _places(fewer[::-1], rows[::-1])
    if len(earliest) < len(fewer):
        return None
    for row, place, from_the_end in zip(fewer, earliest, reversed(latest), strict=True):
        has_only_one_place = place == len(rows) - 1 - from_the_end
        if has_only_one_place and row.guess != UNKNOWN:
            rows[place] = row
    return rows


def _places(some: list[Row], rows: list[Row]) -> list[int]:
    """The earliest places that some rows can have among these, as far as they have any."""
    places: list[int] = []
    for place, row in enumerate(rows):
        if len(places) < len(some) and _may_be_one_row(some[len(places)], row):
            places.append(place)
    return places


def _rows(game: JournalGame) -> list[Row]:
    return list(map(Row, game.guesses.split(), game.colours.split()))


def _may_be_one_row(one: Row, other: Row) -> bool:
    words = one.guess, other.guess
    return one.colours == other.colours and (UNKNOWN in words or one.guess == other.guess)


def merged(old: JournalGame, new: JournalGame) -> JournalGame:
    """One game from two copies of it. The second fills in what the first lacked."""
    rows, rated = _rows_of_both(old, new) or [], old if new.skill is None else new
    are_all_known = len(rows) == old.turns and all(row.guess != UNKNOWN for row in rows)
    return old._replace(
        day=new.day if old.day is None else old.day,
        hard=old.hard or new.hard,
        ultra_hard=old.ultra_hard or new.ultra_hard,
        archive=old.archive or new.archive,
        guesses=" ".join(row.guess for row in rows),
        colours=" ".join(row.colours for row in rows),
        letters="" if are_all_known else old.letters or new.letters,
        answer=old.answer or new.answer,
        skill=rated.skill,
        luck=rated.luck,
    )
