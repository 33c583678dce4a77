"""The languages on offer. Their words come from libraries, as docs/languages.md explains."""

from importlib.util import find_spec
from typing import NamedTuple

from ...errors import WordleError
from ...rules.alphabet import Alphabet
from ...wording import listed, quoted

_LIBRARIES = {"wordfreq": "wordfreq", "simplemma": "simplemma", "spellchecker": "pyspellchecker"}
_SAME_LETTERS = {"fa": {"ي": "ی", "ى": "ی", "ك": "ک"}, "ro": {"ş": "ș", "ţ": "ț"}}

# What a language's games do with accents. Where they differ, accents are kept until a player says.
KEPT, DROPPED, GAMES_DIFFER = "kept", "dropped", "games differ"


class Language(NamedTuple):
    code: str
    name: str
    own_name: str
    accents: str = KEPT
    own_letters: str = "й"  # Those that keep their accents when the others lose them.
    not_suggested: str = ""  # Letters that some of its games have no key for.

    def alphabet(self, fold_accents: bool | None) -> Alphabet:
        """Its letters. Unless `fold_accents` says, accents go as in its best-known game."""
        return Alphabet(
            turkish=self.code == "tr",
            fold_accents=self.accents == DROPPED if fold_accents is None else fold_accents,
            own_letters=self.own_letters,
            same_letters=_SAME_LETTERS.get(self.code),
        )

    @property
    def libraries(self) -> dict[str, str]:
        """The packages that its words come from, by the names of their modules."""
        return _LIBRARIES | ({"Sastrawi": "PySastrawi"} if self.code == "id" else {})


class LanguageWords(NamedTuple):
    """A language's words of one length."""

    weights: dict[str, float]  # Heaviest first.
    common: frozenset[str]  # The real, common words: those to suggest.


ENGLISH = Language("en", "English", "English")  # It stands for the default list.
SERBIAN_IN_LATIN = Language("sh", "Serbo-Croatian", "srpskohrvatski")
SERBIAN_IN_CYRILLIC = Language("sr", "Serbian", "српски")
SCRIPTS = {
    SERBIAN_IN_LATIN: " in Latin letters (Serbian, sr, is in Cyrillic)",
    SERBIAN_IN_CYRILLIC: " in Cyrillic (Serbo-Croatian, sh, is in Latin letters)",
}
LANGUAGES = (
    Language("bg", "Bulgarian", "български"),
    Language("ca", "Catalan", "català", DROPPED, own_letters="ç"),
    Language("cs", "Czech", "čeština", GAMES_DIFFER),
    Language("da", "Danish", "dansk"),
    Language("de", "German", "Deutsch", not_suggested="ßàéê"),
    Language("el", "Greek", "ελληνικά", DROPPED),
    ENGLISH,
    Language("es", "Spanish", "español", DROPPED, own_letters="ñ"),
    Language("fa", "Persian", "فارسی"),
    Language("fi", "Finnish", "suomi"),
    Language("fr", "French", "français", DROPPED),
    Language("hu", "Hungarian", "magyar"),
    Language("id", "Indonesian", "bahasa Indonesia"),
    Language("is", "Icelandic", "íslenska"),
    Language("it", "Italian", "italiano", DROPPED),
    Language("lt", "Lithuanian", "lietuvių"),
    Language("lv", "Latvian", "latviešu"),
    Language("mk", "Macedonian", "македонски"),
    Language("ms", "Malay", "bahasa Melayu"),
    Language("nb", "Norwegian", "norsk"),
    Language("nl", "Dutch", "Nederlands"),
    Language("pl", "Polish", "polski"),
    Language("pt", "Portuguese", "português", DROPPED),
    Language("ro", "Romanian", "română", GAMES_DIFFER),
    Language("ru", "Russian", "русский"),
    SERBIAN_IN_LATIN,
    Language("sk", "Slovak", "slovenčina", GAMES_DIFFER),
    Language("sl", "Slovenian", "slovenščina"),
    SERBIAN_IN_CYRILLIC,
    Language("sv", "Swedish", "svenska"),
    Language("tl", "Tagalog", "Tagalog", own_letters="ñ"),
    Language("tr", "Turkish", "Türkçe"),
    Language("uk", "Ukrainian", "українська"),
)
_OTHER_NAMES = {
    "nb": "no bokmål",
    "sh": "hr bs croatian bosnian hrvatski srpski bosanski sr-latn",
    "tl": "fil filipino",
    "es": "castellano",
    "fa": "farsi",
}


def require_libraries(language: Language) -> None:
    """Raise if the language needs the extra, and that is not installed."""
    if language != ENGLISH and not all(map(find_spec, language.libraries)):
        raise WordleError(
            "other languages need the extra wordle-helper[languages]: "
            'in the clone, pip install -e ".[languages]"'
        )


def find_language(text: str) -> Language:
    """The language with this code or name, in any case, with or without accents or a country.

    >>> [find_language(text).code for text in ("ES", "Espanol", "spanish", "pt-BR")]
    ['es', 'es', 'es', 'pt']
    """
    plain = Alphabet(fold_accents=True, own_letters="").lower
    known = {
        plain(name): language
        for language in LANGUAGES
        for name in (*language[:3], *_OTHER_NAMES.get(language.code, "").split())
    }
    wanted = plain(text.strip())
    if language := known.get(wanted) or known.get(wanted.replace("_", "-").partition("-")[0]):
        return language
    from difflib import get_close_matches

    near = dict.fromkeys(known[name] for name in get_close_matches(wanted, known, 3))
    nearest = listed(f"{language.name} ({language.code})" for language in near) if near else ""
    hint = f"the nearest names: {nearest}. " if nearest else ""
    offered = ", ".join(language.code for language in LANGUAGES)
    raise WordleError(f"{quoted(text)} is not a language on offer; {hint}the codes are {offered}")
