"""What the player likes, wherever a player reads the output."""

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from .. import libraries
from ..errors import WordleError, error_location
from ..reading.notation import Notation
from ..rules.game import RULE_SWITCHES, Stated
from ..wording import listed, quoted
from ..words.languages import ENGLISH, Language, find_language
from . import store

ON, OFF = "on", "off"
_SWITCH = {
    **dict.fromkeys([ON, "true", "yes", "1", "always"], ON),
    **dict.fromkeys([OFF, "false", "no", "0", "never"], OFF),
}


class Preference(NamedTuple):
    default: str
    summary: str
    choices: tuple[str, ...] = (ON, OFF)  # Empty for free text.


PREFERENCES = {
    "language": Preference(ENGLISH.code, "the words to play with, such as es", ()),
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


BANNED = "banned"  # The words that `/ban` has named. They are stored only for another language.
_FOR_EACH_LANGUAGE = ("openers", BANNED)


def stored(language: Language | None = None) -> dict[str, str]:
    rows = dict(store.read("preferences", "SELECT name, value FROM preferences"))
    names = [*rows, *_FOR_EACH_LANGUAGE]
    return {name: rows[_key(name, language)] for name in names if _key(name, language) in rows}


def _key(name: str, language: Language | None) -> str:
    return f"{name} {language.code}" if language and name in _FOR_EACH_LANGUAGE else name


class Preferences:
    """The stored values, with any flags that override them. It is never changed."""

    def __init__(self, stored: Mapping[str, str], overrides: Mapping[str, str]) -> None:
        self.values = {**stored, **overrides}

    def __getitem__(self, name: str) -> str:
        return self.values.get(name, PREFERENCES[name].default)

    def is_on(self, name: str) -> bool:
        return self[name] == ON

    @property
    def spoilers(self) -> bool:
        return not self.is_on("no-spoilers")

    @property
    def rules(self) -> Stated:
        """A rule's preference has the rule's name."""
        return {r: True for r in RULE_SWITCHES if self.values.get(r.replace("_", "-")) == ON}


def known_name(text: str) -> str:
    """The preference's own name, for a name such as `Hard_mode` or `opener`."""
    name = re.sub("[_ ]", "-", text.lower()).removesuffix("-mode")
    matches = [known for known in PREFERENCES if known.startswith(name)]
    if len(matches) != 1 or len(name) < 4:
        raise WordleError(f"{quoted(text)} is not a preference: there are {listed(PREFERENCES)}")
    return matches[0]


def checked(name: str, text: str, notation: Callable[[], Notation]) -> str:
    """The value as it is stored."""
    choices = PREFERENCES[name].choices
    with error_location(name):
        if name == "language":
            return _usable(find_language(text)).code
        if name == "openers":
            reader = notation()
            return ",".join(map(reader.alphabet.spell, reader.listed_words(text)))
        value = _SWITCH.get(text.lower(), text.lower()) if choices else text
        if (choices and value not in choices) or not value.isprintable():
            raise WordleError(f"{quoted(text)} is not one of {', '.join(choices) or 'its values'}")
    return value


def _usable(language: Language) -> Language:
    if language != ENGLISH:
        libraries.require("wordfreq")
    return language


def put(name: str, value: str | None, language: Language | None = None) -> None:
    """Store a value; or with None, go back to the default."""
    if value is None and name not in stored(language):
        return
    key = _key(name, language)
    with store.writing() as connection:
        connection.execute("DELETE FROM preferences WHERE name = ?", [key])
        if value is not None:
            connection.execute("INSERT INTO preferences VALUES (?, ?)", [key, value])
