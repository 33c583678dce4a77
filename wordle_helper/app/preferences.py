"""The player's preferences: their names, their allowed values, and how they are stored."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from ..errors import WordleError, error_location
from ..home import Home
from ..home import preferences as store
from ..reading.notation import Notation
from ..rules.game import RULE_SWITCHES, GivenRules
from ..wording import listed, quoted
from ..words.languages import ENGLISH, LANGUAGES, Language, find_language, require_libraries

__all__ = ["LANGUAGES"]

ON, OFF = "on", "off"
FOLD_ACCENTS = "fold-accents"


class Preference(NamedTuple):
    default: str
    summary: str
    choices: tuple[str, ...] = (ON, OFF)  # Empty for free text.


PREFERENCES = {
    "language": Preference(ENGLISH.code, "the words to play with, such as es", ()),
    FOLD_ACCENTS: Preference(
        "auto", "whether the language's game ignores accents", ("auto", ON, OFF)
    ),
    "hard": Preference(OFF, "play in hard mode"),
    "ultra-hard": Preference(OFF, "every guess must fit all the clues"),
    "openers": Preference("", "your own first guesses, such as stare,doily", ()),
    "vocabulary": Preference("everyday", "the words to suggest", ("everyday", "all")),
    "table": Preference(OFF, "show the advice as a table of figures"),
    "high-contrast": Preference(OFF, "orange and blue tiles"),
    "no-spoilers": Preference(OFF, "show only counts and hints"),
    "keep-games": Preference("ask", "keep finished games in the journal", ("ask", ON, OFF)),
    "daily-update": Preference(OFF, "fetch past answers once a day"),
    "update-source": Preference("", "where to fetch them, if not from the usual list", ()),
}
# The words that are never suggested, since the site on which the player plays rejects them. They
# are stored only for languages other than English.
BANNED = "banned"
# These describe that site and not the player's taste, so they apply in scripts too.
FACTS = (BANNED, FOLD_ACCENTS)
_FOR_EACH_LANGUAGE = ("openers", *FACTS)


class Preferences:
    """The preferences in force. A preference that the player has not set has its default value."""

    def __init__(self, chosen: Mapping[str, str]) -> None:
        self.chosen = chosen

    def __getitem__(self, name: str) -> str:
        return self.chosen.get(name, PREFERENCES[name].default)

    def is_on(self, name: str) -> bool:
        return self[name] == ON

    @property
    def spoilers(self) -> bool:
        return not self.is_on("no-spoilers")

    @property
    def as_figures(self) -> bool:
        """Whether advice and reviews are shown as figures, and not in sentences."""
        return self.is_on("table")

    @property
    def rules(self) -> GivenRules:
        """The rules that are turned on. A rule's preference has the rule's name."""
        return {r: True for r in RULE_SWITCHES if self.chosen.get(r.replace("_", "-")) == ON}


def stored(home: Home, language: Language | None = None) -> dict[str, str]:
    """Return the stored preferences that apply to games in `language`, by name."""
    rows = store.stored(home)
    names = [*PREFERENCES, *FACTS]
    return {name: rows[_key(name, language)] for name in names if _key(name, language) in rows}


def put(home: Home, name: str, value: str | None, language: Language | None = None) -> None:
    """Store a preference's value. If `value` is None, restore the default."""
    store.put(home, _key(name, language), value)


def _key(name: str, language: Language | None) -> str:
    return f"{name} {language.code}" if language and name in _FOR_EACH_LANGUAGE else name


def known_name(text: str) -> str:
    if text.lower() not in PREFERENCES:
        raise WordleError(f"{quoted(text)} is not a preference: there are {listed(PREFERENCES)}")
    return text.lower()


def checked(name: str, text: str, notation: Callable[[], Notation]) -> str:
    """Validate a preference's value, and return it in the form that is stored."""
    choices = PREFERENCES[name].choices
    with error_location(name):
        if name == "language":
            language = find_language(text)
            require_libraries(language)
            return language.code
        if name == "openers":
            reader = notation()
            return ",".join(map(reader.alphabet.spell, reader.listed_words(text)))
        value = text.lower() if choices else text
        if (choices and value not in choices) or not value.isprintable():
            raise WordleError(f"{quoted(text)} is not one of {', '.join(choices) or 'its values'}")
    return value
