"""`solve`: play one game, showing each round."""

from ..advice import Advice
from ..advice.adviser import Adviser, Fitting
from ..advice.selfplay import branches
from ..rules.game import Game
from ..terminal.layout import Block, bold, grid, plain
from ..terminal.progress import Progress
from ..terminal.screen import Screen
from ..terminal.views import advice as advice_view
from ..terminal.views.board import moves
from ..terminal.views.candidates import count_text
from ..wording import counted
from . import inputs
from .chance import random_games, sampled
from .output import game_json, notify, print_json
from .request import Request

_WORDS_SHOWN = 10


def run(request: Request) -> int:
    preferred = inputs.preferences(request)
    loaded = inputs.load(request, preferred, [*request.operands, preferred["openers"]])
    notify(loaded.notices)
    game, dictionary = loaded.game, loaded.dictionary()
    settings, alphabet = (
        inputs.settings(request, preferred, dictionary.notation),
        dictionary.alphabet,
    )
    answers = inputs.given_answers(request.operands, dictionary, game.rules.boards, "solve")
    dictionary = sampled(dictionary, request.chance, answers)
    answers = answers or random_games(dictionary, request.chance.seed, game.rules.boards)[0]
    dictionary, _, remarks = loaded.with_friends(dictionary)
    notify(remarks)
    adviser, screen = Adviser(dictionary, settings), Screen.detect(alphabet, preferred)

    fitting: Fitting = [dictionary.answers] * len(answers)
    while game.guesses_left and not game.won:
        with Progress("Searching") as progress:
            quiet = request.json or (settings.openers and not game.turns)
            advice = Advice() if quiet else adviser.advise(game, fitting, progress.beat)
            picks = advice.suggestions
            guess = picks[0].word if picks else adviser.choose(game, fitting, progress.beat)
        before = [fitting[index] for index in game.in_play]
        ((game, fitting, _),) = branches((game, fitting, [answers]), guess)
        if not request.json:
            screen.show(_round(screen, game, before, advice))
    spelled = list(map(alphabet.spell, answers))
    if request.json:
        named = {"answer": spelled[0]} if len(answers) == 1 else {"answers": spelled}
        print_json({**named, **game_json(game, alphabet), "won": game.won})
    else:
        guesses = counted(len(game.turns), "guess", "guesses")
        played = ", ".join(alphabet.upper(turn.guess) for turn in game.turns)
        label = "Answers" if len(answers) > 1 else "Answer"
        screen.show(screen.wrap(f"{label}: {', '.join(map(alphabet.upper, answers))}"))
        screen.show(screen.wrap(f"{'Solved' if game.won else 'Not solved'} in {guesses}: {played}"))
    return 0


def _round(screen: Screen, game: Game, before: Fitting, advice: Advice) -> Block:
    """The words and the advice that led to the game's last guess, and the boards after it."""
    guess, heading = game.turns[-1].guess, f"Round {len(game.turns)}: "
    if len(before) > 1:
        block = bold(screen.wrap(heading + ", ".join(f"{len(w):,}" for w in before) + " words fit"))
    else:
        words = before[0]
        likeliest = grid(list(map(screen.alphabet.spell, words[:_WORDS_SHOWN])), screen.width)[0]
        block = bold(plain(heading + count_text(len(words))))
        more = " ..." if len(likeliest) < len(words) else ""
        block += plain("".join(likeliest).rstrip() + more)
    block += advice_view.advice(screen, advice) + plain(f"Guess: {screen.alphabet.upper(guess)}")
    return block + moves(screen, game, len(guess)) + plain("")
