"""Preferences that are checked, stored and read outside a game."""

import pytest

from wordle_helper.app import config, preferences
from wordle_helper.errors import WordleError
from wordle_helper.words.languages import LanguageWords, cache


def test_openers_are_checked_against_the_preferred_languages_words(player, monkeypatch):
    german = LanguageWords({"küste": 1.0, "blume": 0.5}, frozenset({"küste", "blume"}))
    monkeypatch.setattr(cache, "language_words", lambda *_: german)
    preferences.put(player.home, "language", "de")
    config.put(player.home, "openers", "Küste")
    with pytest.raises(WordleError, match="not in the word list"):
        config.put(player.home, "openers", "crane")
    assert config.values(player.home, "openers") == {"openers": "küste"}
