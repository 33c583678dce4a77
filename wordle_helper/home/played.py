"""One finished game as the journal holds it: how it is made, checked and matched with a copy."""

from functools import cache
from typing import NamedTuple

from ..errors import WordleError
from ..reading.notation import Notation
from ..reading.record import Record, Result
from ..reading.writing import move_lines
from ..rules.alphabet import USUAL_LENGTH, Alphabet
from ..rules.clues import LetterClue
from ..rules.colours import GREEN, score
from ..rules.days import Day, today
from ..rules.game import Game, Move, Turn, settle
from ..words.loading import Lists, load_lexicon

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
    ultra_hard: bool = False
    archive: bool = False  # Played after its day, so in no streak.

    @property
    def has_words(self) -> bool:
        """Whether its words tell it from any other game, even with no day."""
        return bool(self.answer or (self.guesses and UNKNOWN not in self.guesses))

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
        rules = {
            "hard": bool(self.hard),
            "ultra_hard": bool(self.ultra_hard),
            "max_guesses": self.max_guesses,
        }
        result = Result(self.turns, solved)
        return Record(
            tuple(moves), rules, self.day, self.answer, result, rating, bool(self.archive)
        )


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
        answer=record.answer or (turns[-1].guess if solved else None) or None,
        skill=skill,
        luck=luck,
        ultra_hard=rules.ultra_hard,
        archive=record.archive,
    )


def fault(game: Played) -> str:
    """Why the game's answer cannot be trusted as a past answer; or nothing."""
    if game.day is not None and game.day > today():
        return "is dated in the future"
    rows = zip(game.guesses.split(), game.colours.split(), strict=False)
    rows_with_words = [(guess, colours) for guess, colours in rows if guess != UNKNOWN]
    if game.answer and not game.letters:  # The usual case, and the quickest to check.
        fits = all(score(guess, game.answer) == colours for guess, colours in rows_with_words)
    elif rows_with_words or game.letters:
        moves = (move for move in game.record().moves if not isinstance(move, Turn) or move.guess)
        fits = bool(Game().add(*moves).board.candidates([game.answer] if game.answer else _words()))
    else:
        fits = True
    return (
        "" if fits else f"has clues that contradict {'its answer' if game.answer else 'each other'}"
    )


@cache
def _words() -> tuple[str, ...]:
    return load_lexicon(Lists(wordles_past=False)).guesses


def is_same(old: Played, new: Played) -> bool:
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


def merged(old: Played, new: Played) -> Played:
    def words_in(game: Played) -> tuple[int, int]:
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
