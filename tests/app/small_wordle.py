"""A Wordle of a few words, in which a stored game is graded in a few milliseconds."""

from core import Player

from wordle_helper.home import journal
from wordle_helper.rules.colours import score
from wordle_helper.rules.days import date_of
from wordle_helper.words import loading

# Wordle's own list finds them all equally likely.
WORDS = ["batch", "hatch", "latch", "match", "blimp", "climb", "fuzzy", "dizzy"]


def player_of(words, home, tmp_path, monkeypatch):
    """A player for whom these words are Wordle's own list."""
    loading.wordles_words()  # It is cached for all later tests, so it must read the real list.
    path = tmp_path / "wordle.txt"
    path.write_text("\n".join(words))
    monkeypatch.setattr(loading, "default_list", lambda: str(path))
    monkeypatch.setattr("wordle_helper.advice.parallel.cores", lambda: 1)
    return Player(home)


def game(day, words, costs=None, answer=None):
    """The text of a game. With `costs`, it has a grade, as in an export."""
    guesses = words.split()
    lines = [] if day is None else [f"date: {date_of(day)}"]
    lines += [f"{guess} {score(guess, answer or guesses[-1])}" for guess in guesses]
    if costs:
        lines.append(f"rating: skill 80, luck 50, costs {costs}, luck in guesses 0")
    return "".join(f"{line}\n" for line in lines)


def ratings(player):
    return [stored.rating for stored in journal.games(player.home)]
