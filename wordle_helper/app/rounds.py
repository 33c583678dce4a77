"""What the three prompts' answers are: a round, a win, or nothing. And a round, put right."""

from collections.abc import Sequence

from ..errors import WordleError
from ..reading.marks import fields
from ..rounds.recognising import likeliest_guess, recognise, rows_for
from ..rules.clues import Round, Row
from ..rules.colours import GREEN, score
from ..rules.game import Game, Turn
from ..wording import counted, listed
from .position import Position


def move_of(round_: Round, position: Position) -> Round | Turn | None:
    """The move that a player means by these letters. None if they say nothing at all."""
    game, typed, length = position.game, round_.letters, position.dictionary.length
    round_ = round_._replace(suggested=position.suggested)
    greens = dict(typed.green if len(typed.green) == length else game.board.green | typed.green)
    if typed and len(greens) < length:
        return round_
    guess = likeliest_guess(game, round_, position.dictionary)
    was_advised = guess is not None and guess in position.suggested[:1]
    if len(greens) == length:
        word = "".join(greens[place] for place in range(length))
        if len(typed.green) == length:  # That wins, unless it is all that is known after a probe.
            is_won = not (typed.grey and was_advised and guess != word)
        else:  # The player may type only the greens that are new.
            is_won = guess == word and (
                was_advised or (bool(typed.green) and not (typed.grey or typed.yellow))
            )
        if is_won:
            return Turn(word, (GREEN * length,))
    # A guess of known letters may show nothing new, and must not be suggested again.
    return round_ if typed or was_advised else None


def turn_for(word: str, index: int, position: Position) -> Turn:
    """The row that a round was, now that the player has named its word."""
    rows = rows_for(word, position.game, index, position.evidence.dictionary)
    alphabet = position.dictionary.alphabet
    if len(rows) == 1:
        return Turn(word, (rows[0].colours,))
    shown = alphabet.upper(word)
    cause = f"{shown} may have had other colours" if rows else f"{shown} gives other letters"
    example = f", as in {alphabet.spell(word)} {rows[0].colours}" if rows else ""
    raise WordleError(f"{cause}: type its colours after it{example}")


def words_played(position: Position, answer: str | None) -> list[str]:
    """Each guess of a game that has ended; or none, unless every one can be told."""
    game = position.game
    played = recognise(game, position.evidence.dictionary, [answer] if answer else ()).played
    words = [
        move.guess if isinstance(move, Turn) else played[index].row.guess
        for index, move in enumerate(game.moves)
        if isinstance(move, Turn) or index in played
    ]
    return words if len(words) == len(game.moves) == len(game.turns) + game.unseen else []


def as_rows(position: Position, text: str, answer: str | None) -> Game:
    """The game made of the words that the player confirms. They must account for all its clues."""
    game, notation = position.game, position.dictionary.notation
    words = list(map(notation.word, fields(text)))
    if answer and game.won and answer not in words:
        words.append(answer)
    _check_words(words, position)
    for word in [answer] if answer else position.report.board.words:
        rows = Game(game.rules).add(*(Row(guess, score(guess, word)) for guess in words))
        if answer or rows.board.green == game.board.green:
            return rows
    raise WordleError("no answer gives those words these clues")


def _check_words(words: Sequence[str], position: Position) -> None:
    game, upper = position.game, position.dictionary.alphabet.upper
    rows = [turn.guess for turn in game.turns]
    if missing := [word for word in rows if word not in words]:
        raise WordleError(f"the board also has {listed(map(upper, missing))}")
    if letters := sorted(game.board.absent.union(game.board.revealed).difference(*words)):
        raise WordleError(f"you entered {listed(map(upper, letters))}, but none of those words has")
    if game.board.answer in words[:-1]:
        raise WordleError("the winning word must be the last")
    if len(words) > game.rules.max_guesses:
        raise WordleError(
            f"the game has only {counted(game.rules.max_guesses, 'guess', 'guesses')}"
        )
