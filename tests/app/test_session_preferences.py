"""Preferences and bans that a player changes during a game."""

import pytest

from wordle_helper import WordleError
from wordle_helper.app import preferences
from wordle_helper.app.session_preferences import prefer, toggle_ban
from wordle_helper.words.languages import find_language


def test_a_preference_applies_at_once_and_is_stored_until_it_is_reset(open_game, player):
    session = open_game()
    prefer(session, "vocabulary", "ALL")
    assert not session.position.settings.everyday
    assert preferences.stored(player.home) == {"vocabulary": "all"}
    prefer(session, "vocabulary", None)
    assert session.position.settings.everyday
    assert preferences.stored(player.home) == {}


@pytest.mark.parametrize(
    ("name", "mode"), [("hard", "hard mode"), ("ultra-hard", "ultra-hard mode")]
)
def test_a_preferred_rule_changes_only_a_game_of_one_board(open_game, name, mode):
    one, two = open_game(), open_game("boards: 2")
    for session in (one, two):
        prefer(session, name, "on")
    assert (one.game.rules.mode, two.game.rules.mode) == (mode, "")
    assert open_game().game.rules.mode == mode
    prefer(one, name, "off")
    assert one.game.rules.mode == ""


@pytest.mark.parametrize("way", ["flag", "clue file", "preference", "/hard"])
@pytest.mark.parametrize("values", [["off"], ["on", "off"], ["on", "on", "off"]])
def test_hard_mode_that_was_asked_for_outlasts_ultra_hard_mode(open_game, way, values):
    session = open_game(
        "hard" * (way == "clue file"), rules={"hard": True} if way == "flag" else {}
    )
    if way == "preference":
        prefer(session, "hard", "on")
    if way == "/hard":
        session.toggle_hard()
    for value in values:
        prefer(session, "ultra-hard", value)
    assert session.game.rules.mode == "hard mode"


@pytest.mark.parametrize(("hard", "mode"), [("on", "hard mode"), ("off", "")])
def test_a_game_that_began_in_ultra_hard_mode_goes_back_to_the_preferred_mode(
    open_game, player, hard, mode
):
    preferences.put(player.home, "hard", hard, None)
    preferences.put(player.home, "ultra-hard", "on", None)
    prefer(session := open_game(), "ultra-hard", "off")
    assert session.game.rules.mode == mode


@pytest.mark.parametrize(
    ("name", "is_redrawn"),
    [("no-spoilers", True), ("high-contrast", True), ("table", True), ("keep-games", False)],
)
def test_only_a_preference_that_shows_gives_a_new_position(open_game, name, is_redrawn):
    session = open_game()
    before = session.position
    prefer(session, name, "on")
    assert session.preferences.is_on(name)
    assert (session.position is not before) == is_redrawn


def test_a_preference_that_cannot_be_stored_still_applies(open_game, home):
    session = open_game()
    home.write_text("a file in the folder's place")
    with pytest.raises(WordleError):
        prefer(session, "openers", "STARE, doily")
    assert session.position.settings.openers == ("stare", "doily")


def test_an_english_ban_lasts_until_it_is_lifted_and_is_not_stored(open_game, player):
    session = open_game(ban=["moist"])
    toggle_ban(session, "crane")
    assert session.position.settings.banned == {"crane", "moist"}
    toggle_ban(session, "moist")
    assert session.position.settings.banned == {"crane"}
    assert preferences.stored(player.home) == {}


def test_another_languages_bans_are_stored_without_those_of_an_option(open_game, player):
    session, spanish = open_game(ban=["mundo"]), find_language("es")
    lexicon = session.setup.lexicon._replace(language=spanish)
    session.take_setup(session.setup._replace(lexicon=lexicon))
    stored = []
    for word in ("perro", "libro", "perro", "libro"):
        toggle_ban(session, word)
        stored.append(preferences.stored(player.home, spanish).get("banned"))
    assert stored == ["perro", "libro perro", "libro", None]
