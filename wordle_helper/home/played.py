"""One finished game as the journal holds it: how it is made, checked and matched with a copy."""

from functools import cache

from ..errors import WordleError
from ..reading.notation import Notation
from ..reading.record import Record, Result
from ..reading.writing import move_lines
from ..rules.alphabet import USUAL_LENGTH, Alphabet
from ..rules.clues import LetterClue
from ..rules.colours import GREEN, score
from ..rules.days import today
from ..rules.finished import UNKNOWN, JournalGame
from ..rules.game import Game, Move, Turn, settle
from ..words.loading import WordOptions, load_lexicon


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
    rows = zip(game.guesses.split(), game.colours.split(), strict=False)
    moves += (Turn(guess.replace(UNKNOWN, ""), (colours,)) for guess, colours in rows)
    solved = bool(game.won) or game.colours.endswith(GREEN * USUAL_LENGTH)
    rating = None if game.skill is None or game.luck is None else (game.skill, game.luck)
    rules = {
        "hard": bool(game.hard),
        "ultra_hard": bool(game.ultra_hard),
        "max_guesses": game.max_guesses,
    }
    result = Result(game.turns, solved)
    return Record(tuple(moves), rules, game.day, game.answer, result, rating, bool(game.archive))


def journal_game(record: Record) -> JournalGame:
    """The finished game that some clues tell of."""
    if record.rules.get("boards", 1) > 1:
        raise WordleError("the journal keeps only Wordle, and this game has several boards")
    turns, rules = record.turns, settle(record.rules)
    letters = record.letter_clues
    count, won = _result(record, len(letters), rules.max_guesses)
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
    wins = [number for number, turn in enumerate(turns, 1) if set(turn.colours[0]) == {GREEN}]
    if wins and wins[0] < len(turns):
        raise WordleError(f"row {wins[0]} wins the game, but more rows follow it")
    return bool(wins)


def _result(record: Record, letter_clues: int, limit: int) -> Result:
    """How the game ended. What the record tells of that must agree with its grid."""
    rows = len(record.turns)
    shown = Result(rows + (record.unseen or letter_clues), _is_solved(record.turns))
    if record.result is None:
        if not shown.won and shown.turns < limit:
            raise WordleError(
                "this game is not finished: no row is all green, and guesses are left"
            )
        return shown
    if rows and not letter_clues and record.result != (rows, shown.won):
        told = f"{'a win' if record.result.won else 'a loss'} in {record.result.turns}"
        raise WordleError(f"this tells of {told}, but its grid of {rows} rows does not")
    return record.result


def fault(game: JournalGame) -> str:
    """Why the game's answer cannot be trusted as a past answer; or nothing."""
    if game.day is not None and game.day > today():
        return "is dated in the future"
    rows = zip(game.guesses.split(), game.colours.split(), strict=False)
    rows_with_words = [(guess, colours) for guess, colours in rows if guess != UNKNOWN]
    if game.answer and not game.letters:  # The usual case, and the quickest to check.
        fits = all(score(guess, game.answer) == colours for guess, colours in rows_with_words)
    elif rows_with_words or game.letters:
        moves = (move for move in record_of(game).moves if not isinstance(move, Turn) or move.guess)
        fits = bool(Game().add(*moves).board.candidates([game.answer] if game.answer else _words()))
    else:
        fits = True
    return (
        "" if fits else f"has clues that contradict {'its answer' if game.answer else 'each other'}"
    )


@cache
def _words() -> tuple[str, ...]:
    return load_lexicon(WordOptions(wordles_past=False)).guesses


def is_same(old: JournalGame, new: JournalGame) -> bool:
    """Whether the two can be one game: they agree wherever both know something."""
    guesses = zip(old.guesses.split(), new.guesses.split(), strict=False)
    pairs: list[tuple[object, object]] = [(old.day, new.day), (old.answer, new.answer)]
    if not old.letters:
        pairs.append((old.colours or None, new.colours or None))
    undated_grid = (old.day is None) != (new.day is None) and not (old.has_words and new.has_words)
    return (
        (old.turns, old.won) == (new.turns, new.won)
        and not undated_grid
        and (old.letters == new.letters or None not in (old.day, new.day))
        and all(UNKNOWN in pair or pair[0] == pair[1] for pair in guesses)
        and all(None in pair or pair[0] == pair[1] for pair in pairs)
    )


def merged(old: JournalGame, new: JournalGame) -> JournalGame:
    def words_in(game: JournalGame) -> tuple[int, int]:
        return sum(guess != UNKNOWN for guess in game.guesses.split()), len(game.colours)

    fuller, rated = max(old, new, key=words_in), old if new.skill is None else new
    return fuller._replace(
        day=new.day if old.day is None else old.day,
        hard=old.hard or new.hard,
        ultra_hard=old.ultra_hard or new.ultra_hard,
        archive=old.archive or new.archive,
        answer=old.answer or new.answer,
        skill=rated.skill,
        luck=rated.luck,
    )
