"""What a player can do with friends' grids during a game. The `grids` module reads them."""

from collections.abc import Mapping, Sequence

from ..friends import Grids
from ..rules.days import date_of
from ..rules.finished import FriendGame
from .session import Session


def notices_on_grids(session: Session) -> tuple[str, ...]:
    """Notices that say why some or all of the friends' games cannot be used as clues."""
    games, day = session.state.grids.games, session.state.day
    if games and not any(game.day == day for game in games):
        return (f"of the friends' games, no grid is for {date_of(day)}",)
    return session.position.evidence.notices


def friends_who_have_played(session: Session) -> list[str]:
    """Return the friends whose grids for the day are stored, but are not yet used as clues."""
    return session.weighing.kept_grids.names_on_offer(session.setup, session.state)


def take_kept_grids(session: Session) -> None:
    session.change_with_undo(session.state._replace(takes_kept_grids=True))


def add_grids(session: Session, games: Sequence[FriendGame], openers: Mapping[str, str]) -> None:
    """Add friends' grids as clues, replacing any earlier grid for the same friend and day."""
    old = session.state.grids
    grids = Grids((*games, *old.games), {**old.openers, **openers})
    session.change_with_undo(session.state._replace(grids=grids))


def keep_grids(session: Session, games: Sequence[FriendGame]) -> None:
    """Store some of the grids that were just added. Undoing the addition also deletes them."""
    session.change_without_undo(session.weighing.kept_grids.store(session.state, games))
