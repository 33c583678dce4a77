"""How options and stored preferences make a game's setup."""

import pytest
from damaged_store import damage_the_store
from tiny_languages import tiny_languages  # noqa: F401

from wordle_helper.app import preferences
from wordle_helper.app.options import Options, Settings, WordOptions
from wordle_helper.app.preferences import PREFERENCES
from wordle_helper.app.setup import language_with_accents_in_doubt, set_up
from wordle_helper.errors import WordleError
from wordle_helper.home import answers
from wordle_helper.reading.text import Source
from wordle_helper.rules.days import today
from wordle_helper.rules.game import Rules
from wordle_helper.words import languages
from wordle_helper.words.languages import find_language


@pytest.fixture
def path(write):
    return write("crane\nabbey\nmoist\n")


def test_a_named_language_or_list_overrides_the_preferred_language(player, path):
    preferences.put(player.home, "language", "de")
    assert player.setup().lexicon.language.code == "de"
    for lists in ({"language": "en"}, {"words": path}, {"answers": path}):
        assert player.setup(lists=lists).lexicon.language is None


def test_a_script_takes_no_preference_but_a_languages_accents_and_bans(player, write):
    german = {"language": "de", "fold-accents": "on", "banned": "blume", "openers": "kuste"}
    for name, value in german.items():
        preferences.put(player.home, name, value, find_language("de"))
    preferences.put(player.home, "fold-accents", "on")
    assert set_up(player.home, Options()).lexicon.language is None
    own_list = set_up(player.home, Options(WordOptions(write("küste\n"))))
    assert own_list.lexicon.guesses == ("küste",)
    setup = set_up(player.home, Options(WordOptions(language="de"), ban=["Küste"]))
    assert (setup.settings.banned, setup.settings.openers) == ({"blume", "kuste"}, ())


@pytest.mark.parametrize(
    ("code", "kept", "option", "word"),
    [
        ("de", "on", None, "kuste"),
        ("de", "on", False, "küste"),
        ("de", "auto", None, "küste"),
        ("es", "off", None, "árbol"),
        ("es", "off", True, "arbol"),
        ("es", "auto", None, "arbol"),
    ],
)
def test_accents_follow_the_option_or_the_preference_or_the_language(
    player, code, kept, option, word
):
    preferences.put(player.home, "fold-accents", kept, find_language(code))
    assert word in player.setup(lists={"language": code, "fold_accents": option}).lexicon.guesses


@pytest.mark.parametrize(
    ("code", "kept", "option", "is_asked"),
    [
        ("cs", None, None, True),
        ("cs", "auto", None, True),
        ("cs", "on", None, False),
        ("cs", "off", None, False),
        ("cs", None, False, False),
        ("de", None, None, False),
        ("en", None, None, False),
    ],
)
def test_accents_are_in_doubt_only_where_games_differ_and_nobody_has_said(
    player, code, kept, option, is_asked
):
    language = find_language(code)
    preferences.put(player.home, "language", code)
    preferences.put(player.home, "fold-accents", kept, language)
    options = Options(WordOptions(fold_accents=option), remembered=PREFERENCES)
    assert language_with_accents_in_doubt(player.home, options) == (language if is_asked else None)


def test_missing_libraries_are_reported_before_any_question_on_accents(player, monkeypatch):
    monkeypatch.setattr(languages, "find_spec", lambda _: None)
    with pytest.raises(WordleError, match="need the extra"):
        language_with_accents_in_doubt(player.home, Options(WordOptions(language="cs")))


def test_a_damaged_store_is_reported_once_and_gives_no_preference(player, home):
    damage_the_store(home)
    setup = player.setup()
    assert (len(setup.lexicon.notices), setup.preferences["hard"]) == (1, "off")


@pytest.mark.parametrize(
    ("named", "usual", "other"),
    [("", True, "all"), ("words", False, "everyday"), ("answers", False, "everyday")],
)
def test_advice_keeps_to_everyday_words_by_default_unless_a_list_is_named(
    player, path, named, usual, other
):
    setup = player.setup(lists={named: path} if named else {})
    assert setup.settings.everyday is usual
    assert setup.with_preference("vocabulary", other).settings.everyday is not usual


@pytest.mark.parametrize(
    ("kept", "given", "openers"),
    [
        ("crane,moist", {}, ("crane", "moist")),
        ("crane,stare", {}, ()),
        ("crane", {"openers": "ABBEY moist"}, ("abbey", "moist")),
        ("crane", {"openers": ""}, ()),
    ],
)
def test_openers_are_the_options_or_else_the_preferred_ones_if_all_are_listed(
    player, path, kept, given, openers
):
    preferences.put(player.home, "openers", kept)
    assert player.setup(lists={"words": path}, overrides=given).settings.openers == openers


def test_bans_add_up_and_leave_the_other_settings(player, path):
    setup = player.setup(
        lists={"words": path}, ban=["CRANE,abbey", "moist"], search=Settings(top=2)
    )
    assert setup.settings == Settings(top=2, banned={"crane", "abbey", "moist"})


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"overrides": {"openers": "crane,stare"}}, "--opener: 'stare' is not in the word list"),
        ({"ban": ["crane,cat"]}, "--ban: 'cat' has 3 letters, not 5"),
    ],
)
def test_a_bad_opener_or_ban_is_blamed_on_its_option(player, path, options, message):
    with pytest.raises(WordleError) as refusal:
        player.setup(lists={"words": path}, **options)
    assert refusal.value.with_flags() == message


def test_a_row_of_five_letters_brings_a_longer_game_back_to_five(player):
    setup = player.setup(lists={"wordles_past": False}).at_length(6)
    assert setup.other_length_in(Source.of("crane bbyby")) == 5
    assert setup.other_length_in(Source.of("planet bbybyb")) is None


def test_a_game_keeps_its_length_if_that_or_its_words_were_named(player, path):
    for lists in ({"length": 5}, {"words": path}, {"answers": path}, {"language": "de"}):
        assert player.setup(lists=lists).other_length_in(Source.of("cart gbbb")) is None


def test_the_usual_setup_is_wordle_itself_with_no_option_or_preference(player):
    preferences.put(player.home, "hard", "on")
    for setup in (player.setup("cart gbbb"), player.setup(lists={"wordles_past": False}, day=7)):
        usual = setup.as_usual()
        assert (usual.options, usual.preferences.rules) == (Options(), {})
        assert usual.is_wordle(Rules())
        assert usual.lexicon.answers_by_day()[0] == "cigar"


def test_wordles_past_answers_do_not_count_on_two_boards(player):
    answers.put(player.home, {today() - 1: "abbey"})
    assert "abbey" in player.game().dictionary.used
    assert not player.game(rules={"boards": 2}).dictionary.used
