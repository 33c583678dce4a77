"""The chances of a game's words before its own clues: from the day, and from friends' grids."""

from contextlib import suppress

from ..errors import StoreError
from ..friends import Evidence
from ..home import journal
from .kept_grids import KeptGrids
from .setup import Setup
from .state import State


class Weighing:
    """Computes the chances of a game's words, and caches them until one of their inputs changes.

    A game at the prompts also draws on the home, for `kept_grids` and the player's recent openers.
    """

    def __init__(self, setup: Setup, at_the_prompts: bool) -> None:
        self.kept_grids, self._at_the_prompts = KeptGrids(setup.home), at_the_prompts
        self._last: tuple[object, Evidence] | None = None

    def evidence(self, setup: Setup, state: State) -> Evidence:
        rules = state.game.rules
        kept = self.kept_grids.in_use(setup, state) if self._at_the_prompts else []
        grids = state.grids._replace(games=(*state.grids.games, *kept))
        basis = setup.notation.length, setup.lexicon.history, rules.boards, state.day, grids
        if self._last is None or self._last[0] != basis:
            self._last = basis, setup.weigh(rules, state.day, grids)
            if self._at_the_prompts and setup.is_wordle(rules):
                with suppress(StoreError):  # The error was reported when the words were loaded.
                    self._last[1].dictionary.own_openers = journal.recent_openers(setup.home)
        return self._last[1]
