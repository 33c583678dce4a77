"""Hard mode's safe openers: those after which some line wins every plausible word.

Proving that takes minutes, so the openers are bundled, with the later guesses that are slow to
find. They hold for the default list and six guesses.
"""

from ..rules.colours import Word
from ..rules.game import USUAL_GUESSES, Game, Rules
from ..words.dictionary import Dictionary
from ..words.english import hard_openers
from .search.lookahead import Outcome
from .search.node import Candidates, Node, split
from .search.planner import Planner
from .search.safety import Hint
from .shared import AdviceSetup
from .table import code_of
from .vocabulary import Vocabulary

_RATED = 3  # The first suggestion is the best of so many.


def to_suggest(game: Game, setup: AdviceSetup) -> list[str]:
    """The only guesses to suggest, if the game is at its start and they apply to it."""
    at_start = not game.moves and game.guesses_left == USUAL_GUESSES
    if not (at_start and game.rules.hard and setup.dictionary.modelled):
        return []
    return [word for word in hard_openers() if word in setup.table.column]


def best_of(
    openers: list[Word], planner: Planner, vocabulary: Vocabulary, top: int
) -> list[Outcome]:
    """The best of the safe openers, with their figures.

    These need lose no plausible word, whatever so narrow a search finds.
    """
    estimates = planner.floors.most_promising(len(openers), openers.__contains__)
    hopeful = sorted(estimates, key=lambda word: estimates[word] + vocabulary.handicap(word))
    rated = [planner.rate(word)._replace(loss_chance=0.0) for word in hopeful[: max(top, _RATED)]]
    first = min(rated[:_RATED], key=lambda pick: pick.cost() + vocabulary.handicap(pick.word))
    return [first, *sorted((pick for pick in rated if pick != first), key=Outcome.cost)][:top]


def began_with_one(game: Game, dictionary: Dictionary) -> bool:
    """Whether the game began with a safe opener, so that a safe line is worth a long search."""
    if not (game.turns and game.rules == Rules(hard=True) and dictionary.modelled):
        return False
    return game.turns[0].guess in hard_openers()


def hints(game: Game, candidates: Candidates, start: Node) -> list[Hint]:
    """The bundled safe guesses for this position and those after it, the latest first."""
    if len(game.turns) < len(game.moves):
        return []  # Letter clues may have made them illegal.
    played = [part for guess, (colours,) in game.turns for part in (guess, colours)]
    column, found = candidates.table.column, []
    for line in sorted(hard_openers()[played[0]], key=len, reverse=True):
        guesses, colourings = line[len(played) :: 2], line[len(played) + 1 :: 2]
        if line[: len(played)] != played or not all(guess in column for guess in guesses):
            continue
        position = start
        for guess, code in zip(guesses, map(code_of, colourings), strict=False):
            groups = split(position.group, candidates.codes_of(column[guess]))
            position = position.after(guess, code, tuple(groups.get(code, ())))
        found.append((position, column[guesses[-1]]))
    return found
