"""`bench`: play many games and sum them up."""

import sys
from argparse import Namespace
from collections import Counter

from ..advice import narrowing
from ..advice.adviser import Adviser
from ..advice.selfplay import play_all
from ..errors import WordleError
from ..reading.text import MAX_LIST_BYTES, read_source
from ..reading.word_lists import read_words
from ..terminal import layout
from ..terminal.screen import Screen
from ..wording import counted, quoted
from ..words.dictionary import Dictionary
from . import inputs
from .chance import sampled
from .output import notify, print_json


def run(options: Namespace) -> int:
    loaded = inputs.load(options, (), options.opener)
    notify(loaded.notices)
    opener = inputs.listed_word(options.opener, loaded.dictionary, "--opener")
    dictionary = sampled(loaded.dictionary, options)
    answers = dictionary.answers if options.games is None else _games(options.games, dictionary)
    adviser = Adviser(dictionary, inputs.settings(options))
    if not options.exact and not narrowing.fits(adviser.table, len(dictionary.answers)):
        notify(["the list is large, so the searches of its early moves are narrowed"])
    screen = Screen.detect(dictionary.alphabet, options.high_contrast)

    turns: Counter[int] = Counter()
    _progress(screen, 0, len(answers))
    for share in play_all(adviser, loaded.game, answers, opener):
        turns += share
        _progress(screen, turns.total(), len(answers))
    total = sum(guesses * games for guesses, games in turns.items())
    mean, worst = total / len(answers), max(turns)
    lost = sum(games for guesses, games in turns.items() if guesses > loaded.game.rules.max_guesses)
    if options.json:
        summary = {
            "games": len(answers),
            "total": total,
            "mean": mean,
            "worst": worst,
            "lost": lost,
        }
        print_json({**summary, "histogram": dict(sorted(turns.items()))})
        return 0
    played = f"{counted(len(answers), 'game')}, {counted(total, 'guess', 'guesses')}"
    screen.show(screen.wrap(f"{played}: mean {mean:.4f}, worst {worst}, {lost:,} lost."))
    rows = [
        [str(guesses), f"{turns[guesses]:,}", screen.bar(turns[guesses] / max(turns.values()), 25)]
        for guesses in range(1, worst + 1)
    ]
    screen.show(layout.table(rows))
    return 0


def _games(path: str, dictionary: Dictionary) -> list[str]:
    source = read_source(path, MAX_LIST_BYTES)
    games = read_words(source, dictionary.alphabet, dictionary.length)
    notify(games.notices)
    if unknown := [word for word in games.weights if word not in dictionary.weights]:
        others = f", nor {counted(len(unknown) - 1, 'other word')}" if len(unknown) > 1 else ""
        raise WordleError(f"{quoted(unknown[0])} is not a possible answer{others}", source.name)
    return list(games.weights)


def _progress(screen: Screen, done: int, games: int) -> None:
    if sys.stderr.isatty():
        line = f"{screen.bar(done / games, 20)} {done:,}/{games:,}"
        print(
            f"\r{line if done < games else ' ' * len(line)}\r", end="", file=sys.stderr, flush=True
        )
