"""One finished game as the journal holds it: how it is made, checked and matched with a copy."""

from ..reading.notation import Notation
from ..reading.record import Record, StatedResult
from ..reading.writing import move_lines
from ..rules.alphabet import USUAL_LENGTH, Alphabet
from ..rules.clues import LetterClue, Row
from ..rules.colours import GREEN, Word, score
from ..rules.days import Day, today
from ..rules.finished import UNKNOWN, JournalGame
from ..rules.game import Game, Move, Rules, Turn
from ..rules.result import Result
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
    rules = Rules(bool(game.hard), game.max_guesses, ultra_hard=bool(game.ultra_hard))
    return Record.of(Game(rules, tuple(moves)), game.day)._replace(
        answer=game.answer,
        result=StatedResult(game.turns, solved),
        rating=game.rating,
        archive=bool(game.archive),
    )


def journal_game(
    game: Game, result: Result, day: Day | None, answer: Word | None, archive: bool
) -> JournalGame:
    """A game that has ended, in the journal's form and with no rating."""
    clues, rules = Record.of(game, day).letter_clues, game.rules
    return JournalGame(
        day=day,
        turns=result.guesses,
        won=result.won,
        hard=rules.hard,
        max_guesses=rules.max_guesses,
        guesses=" ".join(turn.guess or UNKNOWN for turn in game.turns),
        colours=" ".join(turn.colours[0] for turn in game.turns),
        letters="\n".join(n for c in clues for n in move_lines(c, USUAL_LENGTH, Alphabet())),
        answer=answer or None,
        skill=None,
        luck=None,
        ultra_hard=rules.ultra_hard,
        archive=archive,
    )


def fault(game: JournalGame) -> str:
    """Why the game's answer cannot be trusted as a past answer; or nothing."""
    if game.day is not None and game.day > today():
        return "is dated in the future"
    return contradiction(game)


def contradiction(game: JournalGame) -> str:
    """What the game's clues contradict, as the rest of a sentence about it; or nothing."""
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


def is_other_version(old: JournalGame, new: JournalGame) -> bool:
    """Whether the two disagree, though they seem to tell of one game.

    They seem to if they have the same words, or if they have the same day and either no two
    different answers, or one's words are the start of the other's.
    """
    have_same_words = old.is_whole and old.guesses == new.guesses
    have_one_answer = old.answer == new.answer or None in (old.answer, new.answer)
    have_same_day = old.day is not None and old.day == new.day
    shorter, longer = sorted((old.guesses, new.guesses), key=len)
    is_cut_short = old.is_whole and new.is_whole and longer.startswith(shorter)
    return (
        have_same_words or (have_same_day and (have_one_answer or is_cut_short))
    ) and not is_same(old, new)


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
    rows = _rows_of_both(old, new) or []
    are_all_known = len(rows) == old.turns and all(row.guess != UNKNOWN for row in rows)
    both = old._replace(
        day=new.day if old.day is None else old.day,
        hard=old.hard or new.hard,
        ultra_hard=old.ultra_hard or new.ultra_hard,
        archive=old.archive or new.archive,
        guesses=" ".join(row.guess for row in rows),
        colours=" ".join(row.colours for row in rows),
        letters="" if are_all_known else old.letters or new.letters,
        answer=old.answer or new.answer,
    )
    # A grade holds only for the rules and the day that it was worked out with.
    graded = [g for g in (new, old) if g.costs and _graded_by(g) == _graded_by(both)]
    older = [g for g in (new, old) if g.rating and not g.costs]
    return both.with_rating(next((g.rating for g in graded + older), None))


def _graded_by(game: JournalGame) -> tuple[object, ...]:
    return game.day, game.hard, game.ultra_hard, game.max_guesses
