"""`/set`: list the preferences, or set one for this game and later ones."""

import re

from ..home import preferences, store
from .session import Session
from .views import stats as stats_view

_UNSET = "-"


def set_preference(session: Session, argument: str) -> None:
    text, value = [*re.split(r"[\s=]+", argument, maxsplit=1), ""][:2]
    name = preferences.known_name(text) if text else ""
    if not value:
        shown = {n: session.preferences[n] for n in ([name] if name else preferences.PREFERENCES)}
        session.show(stats_view.preferences(session.screen, shown))
        return
    checked = (
        None if value == _UNSET else preferences.checked(name, value, lambda: session.notation)
    )
    remember(session, name, checked)
    when = ", from the next time that you start" if name == "language" else ""
    session.say(f"{name} is now {session.preferences[name] or 'unset'}{when}.")


def remember(session: Session, name: str, value: str | None) -> None:
    try:
        preferences.put(name, value, session.lexicon.language)
    except store.StoreError as error:
        session.say(f"That holds until you leave, but is not kept: {error}.")
    session.prefer(name, preferences.PREFERENCES[name].default if value is None else value)
