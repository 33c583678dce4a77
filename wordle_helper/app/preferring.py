"""Preferences and bans that a player changes during a game."""

from ..rules.game import RULE_SWITCHES
from . import preferences
from .preferences import BANNED, ON, PREFERENCES
from .session import Session

_CHANGE_THE_SCREEN = ("no-spoilers", "high-contrast", "table")


def prefer(session: Session, name: str, text: str | None) -> None:
    """Set a preference, or with None unset it, for this game and for later ones.

    If it cannot be stored, it holds for now all the same, and the error says why.
    """
    value = None if text is None else preferences.checked(name, text, lambda: session.notation)
    old_settings = session.setup.settings
    setup = session.setup.preferring(name, PREFERENCES[name].default if value is None else value)
    session.setup = setup
    if (rule := name.replace("-", "_")) in RULE_SWITCHES and session.game.rules.boards == 1:
        session.restate({rule: value == ON})
    elif setup.settings != old_settings or name in _CHANGE_THE_SCREEN:
        session.take_setup(setup)
    preferences.put(setup.home, name, value, setup.lexicon.language)


def toggle_ban(session: Session, word: str) -> None:
    """Stop suggesting a word, or start again. In another language, the ban is stored."""
    home, language = session.setup.home, session.setup.lexicon.language
    banned = session.setup.settings.banned ^ {word}
    session.take_setup(session.setup.preferring(BANNED, " ".join(banned)))
    if language:
        kept = set(preferences.stored(home, language).get(BANNED, "").split())
        kept = kept | {word} if word in banned else kept - {word}
        preferences.put(home, BANNED, " ".join(sorted(kept)) or None, language)
