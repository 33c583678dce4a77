"""Explains how the guesses inferred from rounds affect a word's chance and the advice."""

from ..rules.alphabet import Alphabet
from ..rules.clues import Round, Row
from ..rules.colours import GREEN, Word, score
from .account import Account, BoardLine

_PROBABLY = 0.5
# A possible guess that rules out the advised word is mentioned if it has at least this chance.
_WORTH_SAYING = 0.15


def _rounds(account: Account) -> dict[int, BoardLine]:
    """Return the rounds that some word explains, keyed by their line numbers on the board."""
    lines = enumerate(account.lines, 1)
    return {n: line for n, line in lines if isinstance(line.move, Round) and line.chances}


def probably_played(account: Account) -> list[str]:
    lines = _rounds(account).values()
    return [line.likeliest for line in lines if line.chances[line.likeliest] > _PROBABLY]


def why_unlikely(word: Word, account: Account, alphabet: Alphabet) -> str:
    """Return a sentence that tells the player which inferred guess makes `word` unlikely."""
    for number, line in _rounds(account).items():
        guess, shown = next(row for row in line.rows if row.guess == line.likeliest)
        then, colours = f"you probably played {alphabet.upper(guess)}", score(guess, word)
        if guess == word:
            return f"It is unlikely: you probably played it, in round {number}."
        for place, (letter, old, new) in enumerate(zip(guess, shown, colours, strict=True)):
            if new == GREEN != old:
                effect = f"its {alphabet.upper(letter)} in place {place + 1} would have been green"
                return f"It is unlikely: {then} in round {number}, and {effect}."
        if colours != shown:
            return f"It is unlikely: {then} in round {number}, which would have shown {colours}."
    return "It is unlikely: the words that you probably played would have shown other colours."


def guess_that_rules_out(answer: Word, account: Account) -> tuple[int, str] | None:
    """Find a word that may well have been played in a round, and would rule out `answer`.

    Return the round's line number and the word, or None if there is no such word.
    """
    for number, line in _rounds(account).items():
        for guess, chance in line.chances.items():
            if chance >= _WORTH_SAYING and Row(guess, score(guess, answer)) not in line.rows:
                return number, guess
    return None
