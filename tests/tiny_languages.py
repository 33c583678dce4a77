"""Languages of a few words each, which need no library and no time to build."""

import pytest

from wordle_helper.words import languages
from wordle_helper.words.languages import LanguageWords, cache

WORDS = {
    "cs": "kočka",
    "de": "küste blume haus",
    "es": "árbol señor",
    "fr": "cœur chat",
    "nl": "fiets",
    "sh": "mesec",
    "sr": "месец",
}


@pytest.fixture(autouse=True)
def tiny_languages(monkeypatch):
    """Every test of a module that imports this has these languages."""

    def build(language, alphabet, length):
        words = [w for w in map(alphabet.tiles, WORDS[language.code].split()) if len(w) == length]
        return LanguageWords(dict.fromkeys(words, 1.0), frozenset(words))

    monkeypatch.setattr(cache, "build", build)
    monkeypatch.setattr(cache, "versions", lambda _: [])
    monkeypatch.setattr(languages, "find_spec", lambda _: True)
