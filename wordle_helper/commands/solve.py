"""`solve`: play one game, showing each round."""

from argparse import Namespace

from ..advice import Advice
from ..advice.adviser import Adviser
from ..errors import counted
from ..rules.clues import Row
from ..rules.colours import score
from ..terminal import views
from ..terminal.screen import Screen, show
from . import inputs
from .chance import random_answer, sampled
from .output import notify, print_json, rows_json

_WORDS_SHOWN = 10


def run(options: Namespace) -> int:
    loaded = inputs.load(options, None, options.answer, options.opener)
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
        guess = None if game.rows else opener
        advice = Advice() if guess else adviser.advise(game, words)
        notify(advice.notices)
        guess = guess or (
            advice.suggestions[0].word if advice.suggestions else adviser.choose(game, words)
        )
        game = game.add(Row(guess, score(guess, answer)))
        if not options.json:
            show([screen.bold(f"Round {len(game.rows)}: {views.count_line(len(words))}")])
            likeliest = screen.columns(words[:_WORDS_SHOWN])[0]
            show([likeliest + " ..." * (len(likeliest.split()) < len(words))])
            show([*views.suggestions(screen, advice.suggestions), f"Guess: {upper(guess)}"])
            show([*views.board(screen, game, dictionary.length), ""])
        words = game.keep(words)
    if options.json:
        print_json({"answer": answer, "rows": rows_json(game), "won": game.won})
    else:
        guesses = counted(len(game.rows), "guess", "guesses")
        played = ", ".join(upper(row.guess) for row in game.rows)
        result = f"{'Solved' if game.won else 'Not solved'} in {guesses}: {played}"
        show([f"Answer: {upper(answer)}", *screen.wrap(result)])
    return 0
