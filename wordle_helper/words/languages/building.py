"""A language's words and their weights, from the libraries of the extra.

wordfreq knows how often a word is written, but has names and junk too. simplemma knows real words,
each with its *base form*: `casa` for `casas`. In some languages pyspellchecker is a second opinion,
and in Indonesian PySastrawi's list of root words is.
"""

from collections.abc import Callable, Iterable, Iterator
from importlib.resources import files
from math import sqrt
from typing import NamedTuple

from ...errors import WordleError
from ...rules.alphabet import Alphabet, script_of
from ...waiting import heartbeat
from . import Language, LanguageWords
from .serbian import to_cyrillic, to_latin

# What is left of a word's weight, by what the libraries say of it.
_INFLECTED, _ONE_OPINION, _JUNK = 0.3, 0.2, 0.015
_EQUALLY_KNOWN = 1500  # So many of the commonest real words are equally likely answers.
_LEAST_FREQUENCY = 1e-8  # For a word that wordfreq lacks.
_MOST_COMMON, _COMMON_FREQUENCY = 4000, 5e-8
# A word that is written so many times as often in English may be English, or a name. With no spell
# checker to say otherwise, much less is enough.
_IN_ENGLISH, _IN_ENGLISH_UNCHECKED = 2, 0.1
_SIMPLEMMAS_CODES, _WORDFREQS_CODES = {"sh": "hbs", "sr": "hbs"}, {"tl": "fil", "sr": "sh"}
# The libraries write Serbian in either script, and a list has only one.
_RESPELLINGS: dict[str, Callable[[str], str]] = {"sh": to_latin, "sr": to_cyrillic}

_Filter = Callable[[Iterable[str]], Iterable[str]]


class _Facts(NamedTuple):
    """What the libraries say of the words of one length: in lower case, with their accents."""

    frequency: dict[str, float]  # Of every word, the commonest first.
    bases: dict[str, str]  # Of the real words.
    checked: set[str]  # The spell checker's words of all lengths, if there is one.
    doubtful: set[str]  # Those that may owe their frequency to a name, or to English.

    def is_confirmed(self, word: str) -> bool:
        return word in self.checked or not self.checked

    def weight(self, word: str, cap: float) -> float:
        """How likely the word is, from 0 to 1. Above the frequency `cap`, all are as well known."""
        base, known = self.bases.get(word), min(1, self.frequency[word] / cap)
        if base is None and word not in self.checked:
            return _JUNK * known
        is_agreed = base and (self.is_confirmed(word) or self.is_confirmed(base))
        form = _INFLECTED if base and base != word else 1
        return form * (1 if is_agreed else _ONE_OPINION) * sqrt(known)


def build(language: Language, alphabet: Alphabet, length: int) -> LanguageWords:
    """The language's words of one length, with their weights. It takes a few seconds."""

    def of_the_length(words: Iterable[str]) -> Iterator[str]:
        near = (word for word in words if len(word) == length or "œ" in word or "æ" in word)
        return (word for word in near if word.isalpha() and len(alphabet.tiles(word)) == length)

    facts = _gather(language, of_the_length)
    frequency = facts.frequency
    real = [word for word in frequency if word in facts.bases and facts.is_confirmed(word)]
    if not real:
        raise WordleError(f"the libraries have no {language.name} word of {length} letters")
    cap = frequency[real[:_EQUALLY_KNOWN][-1]]
    weights: dict[str, float] = {}
    for word in frequency:
        weight = float(f"{facts.weight(word, cap):.3g}")
        tiles = alphabet.tiles(word)
        weights[tiles] = max(weight, weights.get(tiles, 0))
    common = [
        word
        for word in real
        if frequency[word] >= _COMMON_FREQUENCY
        if word not in facts.doubtful and set(word).isdisjoint(language.not_suggested)
    ]
    return LanguageWords(
        dict(sorted(weights.items(), key=lambda entry: -entry[1])),
        frozenset(map(alphabet.tiles, (common or real)[:_MOST_COMMON])),
    )


def _gather(language: Language, wanted: _Filter) -> _Facts:
    heartbeat()
    lower = language.alphabet(fold_accents=False).tiles
    bases: dict[str, str] = {}
    names = set()
    for written, base in _base_forms(language, wanted).items():
        word = lower(written)
        if (written + base) != (written + base).lower() and language.code != "de":
            names.add(word)  # German gives every noun a capital, so its names cannot be told so.
        elif bases.get(word) != word:
            bases[word] = lower(base)
    heartbeat()
    checked = set(map(lower, _spell_checked(language)))
    heartbeat()
    written_often, english = _frequencies(language.code), _frequencies("en", "small")
    words = {*bases, *names, *map(lower, wanted(written_often)), *wanted(checked)}
    words = _in_the_script_of(language, words)
    # wordfreq writes ß as ss.
    frequency = {word: written_often.get(word.casefold(), _LEAST_FREQUENCY) for word in words}
    ranked = dict(sorted(frequency.items(), key=lambda entry: (-entry[1], entry[0])))
    ratio = _IN_ENGLISH if checked else _IN_ENGLISH_UNCHECKED
    foreign = {word for word in words if english.get(word, 0) > ratio * frequency[word]}
    return _Facts(ranked, bases, checked, names | foreign)


def _in_the_script_of(language: Language, words: set[str]) -> set[str]:
    """The words, less the strays from other scripts that every library has."""
    script = script_of(language.own_name[0])
    foreign = {
        letter for letter in set("".join(words)) if script_of(letter) not in (script, "MODIFIER")
    }
    return set(filter(foreign.isdisjoint, words))


def _base_forms(language: Language, wanted: _Filter) -> dict[str, str]:
    """The base form of each wanted word.

    The whole dictionary takes up to 400 MB, so it is let go before the others are read.
    """
    from simplemma.strategies import DefaultDictionaryFactory

    code = _SIMPLEMMAS_CODES.get(language.code, language.code)
    dictionary = DefaultDictionaryFactory(cache_max_size=0).get_dictionary(code)
    if respell := _RESPELLINGS.get(language.code):
        dictionary = {respell(word): respell(base) for word, base in dictionary.items()}
    return {word: dictionary[word] for word in wanted(dictionary)}


def _spell_checked(language: Language) -> Iterable[str]:
    from spellchecker import SpellChecker

    if language.code == "id":
        return (files("Sastrawi") / "Stemmer/data/kata-dasar.txt").read_text("utf-8").split()
    is_known = language.code in SpellChecker.languages()
    return SpellChecker(language.code).word_frequency.keys() if is_known else ()


def _frequencies(code: str, size: str = "best") -> dict[str, float]:
    from wordfreq import get_frequency_dict

    found = get_frequency_dict(_WORDFREQS_CODES.get(code, code), size)
    return dict(zip(map(_RESPELLINGS.get(code, str), found), found.values(), strict=True))
