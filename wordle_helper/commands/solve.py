"""`solve`: play one game, showing each round."""

from argparse import Namespace

from ..advice import Advice
from ..advice.adviser import Adviser
from ..rules.clues import Row
from ..rules.colours import score
from ..rules.game import Game
from ..terminal.layout import Block, bold, grid, plain
from ..terminal.screen import Screen
from ..terminal.views.advice import suggestions
from ..terminal.views.board import clues
from ..terminal.views.position import count_text
from ..wording import counted
from . import inputs
from .chance import random_answer, sampled
from .output import notify, print_json, rows_json

_WORDS_SHOWN = 10


def run(options: Namespace) -> int:
    loaded = inputs.load(options, (), options.answer, options.opener)
    notify(loaded.notices)
    game, dictionary = loaded.game, loaded.dictionary
    answer = inputs.listed_word(options.answer, dictionary, "solve", answer=True)
    opener = inputs.listed_word(options.opener, dictionary, "--opener")
    dictionary = sampled(dictionary, options, answer)
    answer = answer or random_answer(dictionary, options.seed)
    adviser = Adviser(dictionary, inputs.settings(options))
    screen = Screen.detect(dictionary.alphabet, options.high_contrast)
    upper = dictionary.alphabet.upper

    words = dictionary.answers
    while game.guesses_left and not game.won:
        guess = None if game.turns else opener
        advice = Advice() if guess else adviser.advise(game, words)
        notify(advice.notices)
        guess = guess or (
            advice.suggestions[0].word if advice.suggestions else adviser.choose(game, words)
        )
        game = game.add(Row(guess, score(guess, answer)))
        if not options.json:
            screen.show(_round(screen, game, words, advice))
        words = game.board.candidates(words)
    if options.json:
        rows = rows_json(game.board, dictionary.alphabet)
        print_json({"answer": dictionary.alphabet.spell(answer), "rows": rows, "won": game.won})
    else:
        guesses = counted(len(game.turns), "guess", "guesses")
        played = ", ".join(upper(row.guess) for row in game.turns)
        result = f"{'Solved' if game.won else 'Not solved'} in {guesses}: {played}"
        screen.show(plain(f"Answer: {upper(answer)}") + screen.wrap(result))
    return 0


def _round(screen: Screen, game: Game, words: list[str], advice: Advice) -> Block:
    """The words and the advice that led to the game's last guess, and the board after it."""
    guess = game.turns[-1].guess
    likeliest = grid(list(map(screen.alphabet.spell, words[:_WORDS_SHOWN])), screen.width)[0]
    return (
        bold(plain(f"Round {len(game.turns)}: {count_text(len(words))}"))
        + plain("".join(likeliest).rstrip() + " ..." * (len(likeliest) < len(words)))
        + suggestions(screen, advice.suggestions)
        + plain(f"Guess: {screen.alphabet.upper(guess)}")
        + clues(screen, game.board, len(guess))
        + plain("")
    )
