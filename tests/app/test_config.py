"""Preferences that are checked, stored and read outside a game."""

import pytest
from tiny_languages import tiny_languages  # noqa: F401

from wordle_helper.app import config, preferences
from wordle_helper.app.preferences import Preferences, known_name
from wordle_helper.errors import WordleError
from wordle_helper.words import languages


def test_a_new_player_has_every_default(player):
    switches = ["hard", "ultra-hard", "table", "high-contrast", "no-spoilers", "daily-update"]
    assert config.values(player.home) == {
        "language": "en",
        "fold-accents": "auto",
        "openers": "",
        "vocabulary": "everyday",
        "keep-games": "ask",
        "update-source": "",
        **dict.fromkeys(switches, "off"),
    }


@pytest.mark.parametrize(
    ("name", "typed", "kept"),
    [
        ("hard", "ON", "on"),
        ("vocabulary", "All", "all"),
        ("language", "Español", "es"),
        ("openers", "STARE doily", "stare,doily"),
        ("update-source", "My Answers.txt", "My Answers.txt"),
    ],
)
def test_a_value_is_stored_in_its_usual_form_until_it_is_unset(player, name, typed, kept):
    defaults = config.values(player.home)
    config.put(player.home, name, typed)
    assert config.values(player.home, name) == {name: kept}
    assert config.values(player.home) == defaults | {name: kept}
    config.put(player.home, name, None)
    assert config.values(player.home) == defaults


@pytest.mark.parametrize(
    ("name", "typed", "cause"),
    [
        ("hard", "yes", "'yes' is not one of on, off$"),
        ("keep-games", "", "'' is not one of ask, on, off$"),
        ("update-source", "a\tb", "is not one of its values$"),
        ("language", "Klingon", "not a language on offer"),
    ],
)
def test_a_bad_value_is_refused_under_the_preferences_name(player, home, name, typed, cause):
    with pytest.raises(WordleError, match=f"^{name}: .*{cause}"):
        config.put(player.home, name, typed)
    assert not home.exists()


def test_a_language_cannot_be_preferred_without_its_libraries(player, monkeypatch):
    monkeypatch.setattr(languages, "find_spec", lambda _: None)
    with pytest.raises(WordleError, match="need the extra"):
        config.put(player.home, "language", "de")


def test_a_stored_language_that_is_not_on_offer_can_be_seen_and_changed(player):
    preferences.put(player.home, "language", "tlh")
    assert config.values(player.home, "language") == {"language": "tlh"}
    config.put(player.home, "language", "de")
    assert config.values(player.home)["language"] == "de"


def test_openers_are_checked_against_the_preferred_languages_words(player):
    config.put(player.home, "language", "de")
    config.put(player.home, "openers", "Küste")
    with pytest.raises(WordleError, match="not in the word list"):
        config.put(player.home, "openers", "crane")
    assert config.values(player.home, "openers") == {"openers": "küste"}


def test_each_language_has_its_own_openers_and_accents_and_shares_the_rest(player):
    german = {"language": "de", "openers": "blume", "fold-accents": "on", "hard": "on"}
    defaults = config.values(player.home)
    for name, value in german.items():
        config.put(player.home, name, value)
    config.put(player.home, "language", "es")
    assert config.values(player.home) == defaults | {"language": "es", "hard": "on"}
    config.put(player.home, "language", "de")
    assert config.values(player.home) == defaults | german


def test_a_preferences_name_may_be_typed_in_any_case():
    assert known_name("Ultra-Hard") == "ultra-hard"
    with pytest.raises(WordleError, match="'easy' is not a preference: there are language, fold"):
        known_name("easy")


@pytest.mark.parametrize(
    ("chosen", "rules", "spoilers", "as_figures"),
    [
        ({}, {}, True, False),
        ({"hard": "on", "ultra-hard": "off", "no-spoilers": "on"}, {"hard": True}, False, False),
        ({"ultra-hard": "on", "table": "on"}, {"ultra_hard": True}, True, True),
    ],
)
def test_only_a_switch_that_is_on_has_an_effect(chosen, rules, spoilers, as_figures):
    found = Preferences(chosen)
    assert (found.rules, found.spoilers, found.as_figures) == (rules, spoilers, as_figures)


@pytest.mark.parametrize(
    ("code", "folds", "opener"), [("es", "off", "árbol"), ("de", "on", "kuste")]
)
def test_openers_follow_the_preferred_rule_for_accents(player, code, folds, opener):
    for name, value in {"language": code, "fold-accents": folds, "openers": opener}.items():
        config.put(player.home, name, value)
    assert player.setup().settings.openers == (opener,)
