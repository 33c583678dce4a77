"""The `/set` command, which lists the preferences or changes a preference."""

import re

from ..app.preferences import FOLD_ACCENTS, PREFERENCES, known_name
from ..app.session_preferences import prefer
from ..errors import StoreError
from ..rules.game import RULE_SWITCHES
from .dialogue import Dialogue
from .screen import Screen
from .views import stats as stats_view

_UNSET = "-"


def set_preference(dialogue: Dialogue, argument: str) -> None:
    text, value = [*re.split(r"[\s=]+", argument, maxsplit=1), ""][:2]
    name, session = known_name(text) if text else "", dialogue.session
    if not value:
        shown = {n: session.preferences[n] for n in ([name] if name else PREFERENCES)}
        dialogue.show(stats_view.preferences(dialogue.screen, shown))
        return
    remember(dialogue, name, None if value == _UNSET else value)
    when = ", from the next time that you start" if name in ("language", FOLD_ACCENTS) else ""
    if name.replace("-", "_") in RULE_SWITCHES and session.state.has_ended:
        when = ", from the next game"
    dialogue.say(f"{name} is now {session.preferences[name] or 'unset'}{when}.")


def remember(dialogue: Dialogue, name: str, value: str | None) -> None:
    try:
        prefer(dialogue.session, name, value)
    except StoreError as error:
        dialogue.say(f"That holds until you leave, but is not kept: {error}.")
    dialogue.console.screen = Screen.of(dialogue.session.setup)
