"""Read or change the stored preferences outside a game."""

from ..home import Home
from ..words.languages import Language
from ..words.loading import WordOptions, language_of
from . import preferences
from .options import Options
from .preferences import PREFERENCES
from .setup import set_up


def values(home: Home, about: str | None = None) -> dict[str, str]:
    """Return every preference's value by name, or only the value of the preference `about`."""
    stored = preferences.stored(home, _language(home, about))
    names = [about] if about else PREFERENCES
    return {name: stored.get(name, PREFERENCES[name].default) for name in names}


def put(home: Home, name: str, text: str | None) -> None:
    """Validate and store a preference. If `text` is None, restore the default."""
    language = _language(home, name)
    words = WordOptions(language=language.code if language else None)
    if text is not None:
        text = preferences.checked(name, text, lambda: set_up(home, Options(words)).notation)
    preferences.put(home, name, text, language)


def _language(home: Home, about: str | None) -> Language | None:
    """Return the preferred language, which is needed because some preferences are per language."""
    # A stored language that is no longer on offer must not stop the player from changing it.
    if about == "language":
        return None
    return language_of(WordOptions(language=preferences.stored(home).get("language")))
