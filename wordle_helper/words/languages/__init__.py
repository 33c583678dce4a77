"""The languages on offer. Their words come from libraries, as docs/languages.md explains."""

from importlib.util import find_spec
from typing import NamedTuple

from ...errors import WordleError
from ...rules.alphabet import Alphabet
from ...wording import listed, quoted

_LIBRARIES = ("wordfreq", "simplemma", "spellchecker")


class Language(NamedTuple):
    code: str
    name: str
    own_name: str
    drops_accents: bool = False  # Whether its usual game does.
    not_suggested: str = ""  # Letters that some of its games have no key for.

    def alphabet(self, fold_accents: bool) -> Alphabet:
        keeps_enye = self.code == "es" or not self.drops_accents
        return Alphabet(
            self.code == "tr", fold_accents or self.drops_accents, keeps_enye=keeps_enye
        )


class LanguageWords(NamedTuple):
    """A language's words of one length."""

    weights: dict[str, float]  # Heaviest first.
    common: frozenset[str]  # The real, common words: those to suggest.


ENGLISH = Language("en", "English", "English")  # It stands for the default list.
LANGUAGES = (
    Language("bg", "Bulgarian", "български"),
    Language("ca", "Catalan", "català"),
    Language("cs", "Czech", "čeština"),
    Language("da", "Danish", "dansk"),
    Language("de", "German", "Deutsch", not_suggested="ßàéê"),
    Language("el", "Greek", "ελληνικά", drops_accents=True),
    ENGLISH,
    Language("es", "Spanish", "español", drops_accents=True),
    Language("fa", "Persian", "فارسی"),
    Language("fi", "Finnish", "suomi"),
    Language("fr", "French", "français", drops_accents=True),
    Language("hu", "Hungarian", "magyar"),
    Language("id", "Indonesian", "bahasa Indonesia"),
    Language("is", "Icelandic", "íslenska"),
    Language("it", "Italian", "italiano"),
    Language("lt", "Lithuanian", "lietuvių"),
    Language("lv", "Latvian", "latviešu"),
    Language("mk", "Macedonian", "македонски"),
    Language("ms", "Malay", "bahasa Melayu"),
    Language("nb", "Norwegian", "norsk"),
    Language("nl", "Dutch", "Nederlands"),
    Language("pl", "Polish", "polski"),
    Language("pt", "Portuguese", "português", drops_accents=True),
    Language("ro", "Romanian", "română"),
    Language("ru", "Russian", "русский"),
    Language("sh", "Serbo-Croatian", "srpskohrvatski"),
    Language("sk", "Slovak", "slovenčina"),
    Language("sl", "Slovenian", "slovenščina"),
    Language("sv", "Swedish", "svenska"),
    Language("tl", "Tagalog", "Tagalog"),
    Language("tr", "Turkish", "Türkçe"),
    Language("uk", "Ukrainian", "українська"),
)
_OTHER_NAMES = {
    "nb": "no bokmål",
    "sh": "hr sr bs croatian serbian bosnian hrvatski srpski bosanski",
    "tl": "fil filipino",
    "es": "castellano",
    "fa": "farsi",
}


def require_libraries(language: Language) -> None:
    """Raise if the language needs the extra, and that is not installed."""
    if language != ENGLISH and not all(map(find_spec, _LIBRARIES)):
        raise WordleError(
            "other languages need the extra wordle-helper[languages]: "
            'in the clone, pip install -e ".[languages]"'
        )


def find_language(text: str) -> Language:
    """The language with this code or name, in any case, with or without accents or a country.

    >>> [find_language(text).code for text in ("ES", "Espanol", "spanish", "pt-BR")]
    ['es', 'es', 'es', 'pt']
    """
    plain = Alphabet(fold_accents=True, keeps_enye=False).lower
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
    raise WordleError(f"{quoted(text)} is not a language on offer; {hint}--language list has all")
