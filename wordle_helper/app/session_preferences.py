"""Preferences and bans that a player changes during a game."""

from ..rules.game import RULE_SWITCHES
from . import preferences
from .preferences import BANNED, ON, PREFERENCES
from .session import Session

_CHANGE_THE_SCREEN = ("no-spoilers", "high-contrast", "table")


def prefer(session: Session, name: str, text: str | None) -> None:
    """Set a preference for this game and later games. If `text` is None, restore the default.

    If the value cannot be stored, an error is raised, but the value still applies to this session.
    """
    value = None if text is None else preferences.checked(name, text, lambda: session.notation)
    old_settings = session.setup.settings
    setup = session.setup.with_preference(
        name, PREFERENCES[name].default if value is None else value
    )
    session.setup = setup
    if (rule := name.replace("-", "_")) in RULE_SWITCHES and session.game.rules.boards == 1:
        _switch(session, rule, value == ON)
    elif setup.settings != old_settings or name in _CHANGE_THE_SCREEN:
        session.take_setup(setup)
    preferences.put(setup.home, name, value, setup.lexicon.language)


def _switch(session: Session, rule: str, is_on: bool) -> None:
    """Turn a rule on or off. Ultra-hard mode brings hard mode, which may go with it again."""
    rules, now, setup = {rule: is_on}, session.rules_to_come, session.setup
    if rule == "ultra_hard" and not now.ultra_hard:
        session.was_hard_before_ultra = now.hard
    elif rules == {"ultra_hard": False}:
        is_asked_for = setup.options.rules.get("hard", setup.preferences.is_on("hard"))
        rules["hard"] = bool(is_asked_for or session.was_hard_before_ultra)
    session.change_rules(rules)


def toggle_ban(session: Session, word: str) -> None:
    """Ban a word from the suggestions, or lift its ban. Only non-English bans are stored."""
    home, language = session.setup.home, session.setup.lexicon.language
    banned = session.setup.settings.banned ^ {word}
    session.take_setup(session.setup.with_preference(BANNED, " ".join(banned)))
    if language:
        kept = set(preferences.stored(home, language).get(BANNED, "").split())
        kept = kept | {word} if word in banned else kept - {word}
        preferences.put(home, BANNED, " ".join(sorted(kept)) or None, language)
