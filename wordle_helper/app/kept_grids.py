"""Use the friends' grids that are stored in the home as clues to a game at the prompts."""

from collections.abc import Sequence
from contextlib import suppress

from ..errors import StoreError
from ..friends import HISTORY_DAYS
from ..home import Home, forgetting, friends, imports
from ..home.forgetting import Removal
from ..rules.days import Day
from ..rules.finished import FriendGame
from .setup import Setup
from .state import State


class KeptGrids:
    """Reads and caches the stored grids for each day, and stores the grids that a player pastes."""

    def __init__(self, home: Home) -> None:
        self._home = home
        self._by_day: dict[Day, list[FriendGame]] = {}

    def in_use(self, setup: Setup, state: State) -> list[FriendGame]:
        """The kept grids that are clues to the game.

        The grids of the game's day could give the answer away, so they are used only after the
        player asks for them. Until then, the only kept grids in use are earlier days' grids of the
        friends whose grids the player has supplied. The helper infers their openers from those.
        """
        if state.takes_kept_grids:
            return self._available(setup, state)
        kept = self._available(setup, state) if state.grids.games else []
        return [game for game in kept if game.day < state.day]

    def names_on_offer(self, setup: Setup, state: State) -> list[str]:
        """The friends whose grids for the day are in the home, but are not clues to this game."""
        in_use = {game.name for game in state.grids.games if game.day == state.day}
        kept = [] if state.takes_kept_grids else self._available(setup, state)
        return [g.name for g in kept if g.day == state.day and g.colours and g.name not in in_use]

    def _available(self, setup: Setup, state: State) -> list[FriendGame]:
        """Return the friends' stored games for the game's day and the days before, from a cache."""
        day = state.day
        if not (setup.is_wordle(state.game.rules) and setup.preferences.spoilers):
            return []
        if day not in self._by_day:
            self._by_day[day] = []
            with suppress(StoreError):  # A damaged store was reported when the words were loaded.
                self._by_day[day] = friends.games(self._home, day - HISTORY_DAYS, day)
        return self._by_day[day]

    def store(self, state: State, games: Sequence[FriendGame]) -> State:
        """Store pasted grids. Returns the state with the import's id added, for a later undo."""
        import_id = imports.add_paste(self._home, games)
        return state._replace(grid_imports=(*state.grid_imports, import_id))

    def take_back_undone(self, old: State, new: State) -> None:
        """Delete the stored grids of each import that is in the `old` state but not the `new`."""
        for import_id in old.grid_imports:
            if import_id not in new.grid_imports:
                forgetting.carry_out(self._home, Removal([], import_id))
                self._by_day.clear()
