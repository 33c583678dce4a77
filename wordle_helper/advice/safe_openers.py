"""Hard mode's safe openers: those after which some line wins every plausible word.

Proving that takes minutes, so the openers are bundled, with the second guesses that are slow to
find. They hold for the default list and six guesses.
"""

from collections.abc import Sequence

from ..rules.game import USUAL_GUESSES, Game, Rules
from ..words.dictionary import Dictionary
from ..words.english import hard_openers
from .search.lookahead import Outcome
from .search.planner import Planner
from .setup import AdviceSetup
from .vocabulary import Vocabulary

_RATED = 3  # The first suggestion is the best of so many.


def to_suggest(game: Game, setup: AdviceSetup) -> list[str]:
    """The only guesses to suggest, if the game is at its start and they apply to it."""
    at_start = not game.moves and game.guesses_left == USUAL_GUESSES
    if not (at_start and game.rules.hard and setup.dictionary.modelled):
        return []
    quick = (word for word, known in hard_openers().items() if known.is_quick)
    return [word for word in quick if word in setup.table.column]


def best_of(
    openers: list[str], planner: Planner, vocabulary: Vocabulary, top: int
) -> list[Outcome]:
    """These need lose no plausible word, whatever so narrow a search finds."""
    estimates = planner.floors.most_promising(len(openers), openers.__contains__)
    hopeful = sorted(estimates, key=lambda word: estimates[word] + vocabulary.handicap(word))
    rated = [planner.rate(word)._replace(loss_chance=0.0) for word in hopeful[: max(top, _RATED)]]
    first = min(rated[:_RATED], key=lambda pick: pick.cost()[1] + vocabulary.handicap(pick.word))
    return [first, *sorted((pick for pick in rated if pick != first), key=Outcome.cost)][:top]


def has_led_to(game: Game, words: Sequence[str], dictionary: Dictionary) -> bool:
    """Whether the game began with a safe opener, whose promise covers all these words."""
    if not (game.turns and game.rules == Rules(hard=True) and dictionary.modelled):
        return False
    return game.turns[0].guess in hard_openers() and all(map(dictionary.must_win, words))


def second_guess(game: Game) -> str:
    """A safe one, if it is due and one is bundled."""
    opener, (colours,) = game.turns[0]
    return hard_openers()[opener].second_guesses.get(colours, "") if len(game.moves) == 1 else ""
