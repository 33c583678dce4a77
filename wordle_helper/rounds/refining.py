"""Merges new evidence into a game's moves.

New evidence may describe guesses that the game already has, as when the player pastes a share after
typing two rounds. The evidence then replaces the moves for those guesses, and only the remainder is
added to the game.
"""

from collections.abc import Sequence

from ..errors import WordleError
from ..rules.board import Board
from ..rules.clues import LetterClue, Round, Row, ruled_out
from ..rules.colours import GREEN, Word, by_colours, is_win, score
from ..rules.game import Game, Move, Turn
from ..wording import counted, listed
from ..words.dictionary import Dictionary
from .account import BoardLine


def with_round(game: Game, round_: Round, length: int) -> Game:
    """Return the game after one pass through the three prompts.

    A round that wins is added as an all-green row. An empty round is ignored if it is the first
    move.
    """
    if word := _winning_word(game, round_, length):
        return game.add(Turn(word, (GREEN * length,)))
    if not (round_.letters or game.moves):  # Later empty rounds count: a guess may add nothing.
        return game
    # The player gave a count before any clue, so this round holds the letters of the counted
    # guesses.
    if game.counted and not game.moves:
        return game.add(round_)._replace(counted=game.counted._replace(moves=1))
    return game.add(round_)


def _winning_word(game: Game, round_: Round, length: int) -> str:
    """Return the word that the round wins with, or "" if the round is not a win.

    The player may type all the greens, or only the greens that were still missing. If the round has
    a grey or yellow letter that is not in the word that the greens spell, another word was played.
    But a round that gives every green may also repeat letters from earlier rounds, and still win.
    """
    typed = round_.letters
    are_all_typed = len(typed.green) == length
    greens = sorted(typed.green if are_all_typed else game.board.green | typed.green)
    if [place for place, _ in greens] != list(range(length)):  # A place has no green, or two.
        return ""
    word = "".join(letter for _, letter in greens)
    others = (typed.grey | typed.yellow).difference(word)
    if are_all_typed:
        return word if others <= game.board.letters else ""
    says_something = bool(typed.green) or round_.suggested[:1] == (word,)
    return word if says_something and not (typed.grey or typed.yellow) else ""


def with_moves(game: Game, moves: Sequence[Move], is_the_whole_board: bool = False) -> Game:
    """Return the game with the moves from a row, a file, a share or a picture merged in.

    A guess that the game already has is not counted again.
    """
    turns = [move for move in moves if isinstance(move, Turn)]
    # The whole board also overrides a count that the player gave before any clue.
    if not (game.moves or is_the_whole_board) or game.rules.boards > 1 or len(turns) < len(moves):
        return game.add(*_unrepeated(game, moves))
    if _covers_the_whole_game(game, turns, is_the_whole_board):
        letter_clues = [move for move in game.moves if isinstance(move, LetterClue)]
        return Game(game.rules).add(*turns, *letter_clues)
    for move in _unrepeated(game, moves):
        assert isinstance(move, Turn)
        game = with_row(game, move)
    return game


def _unrepeated(game: Game, moves: Sequence[Move]) -> Sequence[Move]:
    """Return the new moves, without any leading moves that repeat the start of the game."""
    for known in (game.moves, game.turns):
        if all(new == old for new, old in zip(moves, known, strict=False)):
            return moves[len(known) :]
    return moves


def _covers_the_whole_game(game: Game, turns: Sequence[Turn], is_the_whole_board: bool) -> bool:
    """Return whether the turns cover the game from its start to at least its latest move.

    A source that shows the whole board only needs to contain the words of the game's rows, in
    order. Such a source overrides any colour or round that the player mistyped.
    """
    if is_the_whole_board:
        words = iter(turn.guess for turn in turns)
        return all(turn.guess in words for turn in game.turns)
    rows, used = [turn.row() for turn in turns], 0
    for index, move in enumerate(game.moves):
        if isinstance(move, Turn):
            if move not in turns[used:]:
                return False
            used = turns.index(move, used) + 1
            continue
        told = game.before(index + 1).board
        while not Board(tuple(rows[:used])).accounts_for(told):
            if used == len(rows) or rows[used].won:
                return False
            used += 1
    return len(turns) > 1


def with_row(game: Game, turn: Turn) -> Game:
    """Return the game with one more row, which replaces any letters typed for the same guess.

    Few players play a grey letter twice. So a row that shares a round's new greys, and shows all
    that the round showed, is taken to be that round's guess. A row with nothing new may instead be
    one of several guesses whose letters were typed together, and is then inserted before those
    letters.
    """
    row = turn.row()
    letters = [(i, move) for i, move in enumerate(game.moves) if not isinstance(move, Turn)]
    if not letters or row.won:
        return game.add(turn)
    is_old_news = game.board.accounts_for(Board((row,)))
    for index, move in reversed(letters):
        before, after = game.before(index).board, game.before(index + 1).board
        shared_greys = len(row.grey & (after.absent - before.absent))
        is_spelled = is_old_news and isinstance(move, Round) and _spells(move, row)
        is_alike = is_spelled or shared_greys >= (1 if is_old_news else 2)
        if is_alike and Board((*before.clues, row)).accounts_for(after):
            return game.replacing(range(index, index + 1), turn)
    index, move = letters[0]
    before, after = game.before(index).board, game.before(index + 1).board
    new_letters = after.letters - before.letters
    are_of_several = isinstance(move, LetterClue) or len(new_letters) > len(row.guess)
    if are_of_several and after.accounts_for(Board((row,))) and new_letters & set(row.guess):
        the_rest = move.letters if isinstance(move, Round) else move
        return game.replacing(range(index, index + 1), turn, the_rest)
    return game.add(turn)


def _spells(round_: Round, row: Row) -> bool:
    """Return whether the round names the row's word, or has exactly its letters and greens."""
    has_its_letters = Board((round_.letters,)).letters == set(row.guess)
    return round_.word == row.guess or (has_its_letters and round_.letters.green == row.green)


def with_word(
    game: Game, line: BoardLine, word: Word, dictionary: Dictionary, answer: Word | None = None
) -> Game:
    """Return the game with `word` as the guess that was played on `line`.

    Raise `WordleError` if the word is not in the word list, does not agree with the line's letters,
    or would have won.
    """
    upper = dictionary.alphabet.upper
    before, after = game.before(line.span.start).board, game.before(line.span.stop).board
    _check_listed([word], dictionary)
    if fault := _what_they_lack([word], before, after, dictionary):
        raise WordleError(f"{upper(word)} cannot be that guess: {fault}")
    (move,) = _as_moves([word], after, _answers(game, dictionary, answer), dictionary)
    if isinstance(move, Turn) and is_win(move.colours[0]):
        raise WordleError(f"{upper(word)} would have won there")
    return game.replacing(line.span, move)


def row_within(
    game: Game, line: BoardLine, word: Word, dictionary: Dictionary, answer: Word | None
) -> Turn | None:
    """Return the word's row, if it can be one of several guesses whose letters make up `line`.

    Otherwise, or if the answer is not known, return None.
    """
    if not answer or word == answer or word not in dictionary.accepted:
        return None
    row = Row(word, score(word, answer))
    is_new = word not in (turn.guess for turn in game.turns)
    was_typed = game.before(line.span.stop).board.accounts_for(Board((row,)))
    return Turn(word, (row.colours,)) if is_new and was_typed else None


def with_words(
    game: Game, words: Sequence[Word], dictionary: Dictionary, answer: Word | None = None
) -> Game:
    """Return the game rebuilt from `words`, which must name every guess.

    The winning guess may be left out if the board already shows it.
    """
    upper, board = dictionary.alphabet.upper, game.board
    rows = [turn.guess for turn in game.turns]
    _check_listed([word for word in words if word not in rows], dictionary)
    words = [*words, board.answer] if board.answer and board.answer not in words else words
    if missing := [word for word in rows if word not in words]:
        raise WordleError(f"the board also has {listed(map(upper, missing))}: name every guess")
    if (answer or board.answer) in words[:-1]:
        raise WordleError("the winning word must be the last")
    if len(words) > game.rules.max_guesses:
        limit = counted(game.rules.max_guesses, "guess")
        raise WordleError(f"the game has only {limit}")
    if fault := _what_they_lack(words, Board(), board, dictionary):
        raise WordleError(f"those cannot be all your guesses: {fault}")
    answers = _answers(game, dictionary, answer)
    return Game(game.rules).add(*_as_moves(words, board, answers, dictionary))


def with_words_and_letters(
    game: Game, words: Sequence[Word], found: Round, dictionary: Dictionary
) -> Game:
    """Return the game rebuilt from `words`, given the yellows and greens in `found`.

    A full set of greens spells the answer, and counts as a win. It is no win if the greens may have
    been collected from several of the words, and none of those words is the answer.
    """
    greens = "".join(letter for _, letter in sorted(found.letters.green))
    shown = {pair for word in words for pair in enumerate(word)}
    if len(greens) == dictionary.length and (greens in words or not found.letters.green <= shown):
        won = game if game.board.answer else game.add(Turn(greens, (GREEN * len(greens),)))
        return with_words(won, words, dictionary)
    greys = frozenset("".join(words)) - game.board.letters - set(found.letters.revealed)
    return with_words(game.add(found.letters._replace(grey=greys)), words, dictionary)


def _check_listed(words: Sequence[Word], dictionary: Dictionary) -> None:
    for word in words:
        if word not in dictionary.accepted:
            raise WordleError(f"{dictionary.alphabet.upper(word)} is not in the word list")


def _what_they_lack(
    words: Sequence[Word], before: Board, after: Board, dictionary: Dictionary
) -> str:
    """Return why the words cannot have shown all the new letters and greens, or "" if they can."""
    upper, which = dictionary.alphabet.upper, "none of them has" if words[1:] else "it lacks"
    if letters := sorted(after.letters.difference(before.letters, *words)):
        return f"{which} the {listed(map(upper, letters))} that you entered"
    for place, letter in sorted(after.green - before.green):
        if not any(word[place] == letter for word in words):
            return f"{which} the green {upper(letter)} in place {place + 1}"
    return ""


def _answers(game: Game, dictionary: Dictionary, answer: Word | None) -> list[str]:
    known = answer or game.board.answer
    return [known] if known else game.board.candidates(dictionary.answers)


def _as_moves(
    words: Sequence[Word], board: Board, answers: list[Word], dictionary: Dictionary
) -> list[Turn | Round]:
    """Return a move for each word, with the colours that the possible answers give the word.

    The clues in `board` must have every green that the words showed. If the answers disagree on a
    word's colours, as they can for a repeated letter, the move is a round instead of a turn.
    """
    if len(answers) > 1:
        not_green = {
            (place, letter)
            for word in words
            for place, letter in enumerate(word)
            if letter in board.revealed and (place, letter) not in board.green
        }
        answers = LetterClue(not_at=frozenset(not_green)).candidates(answers)
    if not answers:
        raise WordleError(
            f"no word fits {listed(map(dictionary.alphabet.upper, words))} with these letters: "
            "check the yellows and the greens"
        )
    return [_as_move([Row(word, shown) for shown in by_colours(word, answers)]) for word in words]


def _as_move(rows: list[Row]) -> Turn | Round:
    """Return the move for one word, given the rows that the word could have shown.

    A single row becomes a turn. Several rows become a round that names the word and holds only the
    clues that all the rows share.
    """
    if len(rows) == 1:
        return Turn(rows[0].guess, (rows[0].colours,))
    found = frozenset.intersection(*(frozenset(row.revealed) for row in rows))
    greens = frozenset.intersection(*(row.green for row in rows))
    not_at = frozenset.intersection(*(frozenset(ruled_out(row)[1]) for row in rows))
    not_at = frozenset(pair for pair in not_at if pair[1] in found)
    yellows = found.difference(letter for _, letter in greens).union(pair[1] for pair in not_at)
    greys = frozenset.intersection(*(row.grey for row in rows))
    return Round(LetterClue(greys, yellows, not_at, greens), word=rows[0].guess)
