"""The length and the script of the words that are loaded for some clues."""

import pytest
from damaged_store import damage_the_store
from tiny_languages import tiny_languages  # noqa: F401

from wordle_helper.app import lists
from wordle_helper.app.lists import english_shape, in_the_script_of, load_words
from wordle_helper.app.options import Clues, WordOptions
from wordle_helper.errors import Option, WordleError
from wordle_helper.reading.documents import Picture
from wordle_helper.reading.text import Source


@pytest.fixture
def mixed(write):
    """A list with words of several lengths."""
    return write("cart\ncœur\ncrane\nelephant\n")


def clues(text):
    return Clues([Source.of(text, "game")] if text else [])


@pytest.mark.parametrize(
    ("text", "words", "length"),
    [
        ("", [], None),
        ("planet bbybyb", [], 6),
        ("planet bbybyb", ["cart"], 6),
        ("", ["cart,cove"], 4),
        ("", ["cart cove"], 4),
        ("", ["cœur"], 4),
        ("elephant bbybybbb", [], None),
        ("", ["elephant"], None),
        ("", ["대한민국"], None),  # It has four tiles in some games, and eleven in others.
        ("planet bbybyb\ncrane bbyby", [], None),
        ("planet bbybyb\ncrane 00101", [], None),
        ("planet bbybyb\nbbyby?? gybbb", [], None),
        ("", ["planet", "crane"], None),
    ],
)
def test_english_takes_another_bundled_length_only_if_nothing_shows_five(text, words, length):
    shape = english_shape(clues(text), words)
    assert (shape and shape.length) == length


def test_a_picture_shows_no_length():
    assert english_shape(Clues([Picture("board.png", b"cart gbbb")])) is None


@pytest.mark.parametrize(
    ("text", "words", "options", "length"),
    [
        ("", [], {}, 5),
        ("elephant bbybybbb", [], {}, 8),
        ("cart gbbb", ["elephant"], {}, 4),
        ("cart gbbb\ncrane bbyby", [], {}, 5),
        ("cart gbbb", [], {"length": 8}, 8),
        ("", ["cœur"], {}, 4),
        ("", ["cœur"], {"fold_accents": True}, 5),
    ],
)
def test_a_lists_length_is_the_options_or_the_clues_or_the_words(
    player, mixed, text, words, options, length
):
    lexicon = load_words(player.home, WordOptions(mixed, **options), clues(text), words)
    assert lexicon.notation.length == length


@pytest.mark.parametrize(
    ("guess", "words"), [("나라", ["나라"]), ("대한민국", ["고속도로", "대한민국"])]
)
def test_a_guess_shows_whether_a_korean_games_tiles_are_letters_or_syllables(
    player, write, guess, words
):
    options = WordOptions(write("나라\n대한민국\n고속도로\n"))
    lexicon = load_words(player.home, options, clues(f"{guess} bbbb"))
    assert sorted(map(lexicon.alphabet.spell, lexicon.guesses)) == words


def test_named_answers_may_have_a_length_that_is_not_bundled(player, mixed):
    lexicon = load_words(player.home, WordOptions(answers=mixed), clues("elephant bbybybbb"))
    assert list(lexicon.weights) == ["elephant"]


@pytest.mark.parametrize(("folds", "word"), [(None, "coeur"), (False, "cœur")])
def test_a_words_length_follows_its_languages_rule_for_accents(player, folds, word):
    options = WordOptions(language="fr", fold_accents=folds)
    assert word in load_words(player.home, options, words=["cœur"]).guesses


@pytest.mark.parametrize(
    ("given", "words", "length", "place"),
    [
        (clues("# Monday\nplanet bbybyb"), [], None, "game:2"),
        (clues("planet bbybyb"), [], 6, "game:1"),
        (Clues(entries=[("row", "planet bbybyb")]), [], None, Option("row")),
        (Clues(entries=[("grey", "st"), ("green", "p_____")]), [], None, Option("green")),
        (Clues(entries=[("green", "planet")]), [], None, Option("green")),
        (Clues(), ["planet"], None, "'planet'"),
    ],
)
def test_a_length_that_the_list_lacks_is_blamed_on_the_clue_that_shows_it(
    player, mixed, given, words, length, place
):
    with pytest.raises(WordleError, match=r"this has 6 letters, but .*list\.txt") as refusal:
        load_words(player.home, WordOptions(mixed, length=length), given, words)
    assert (refusal.value.place, type(refusal.value.place)) == (place, type(place))


def test_a_named_length_that_the_list_lacks_is_not_blamed_on_a_clue_of_another(player, mixed):
    with pytest.raises(WordleError) as refusal:
        load_words(player.home, WordOptions(mixed, length=6), clues("cart gbbb"))
    assert refusal.value.place == str(mixed)


def test_a_change_of_length_is_announced_only_if_greens_alone_caused_it(player, mixed):
    def notices(text, **options):
        return load_words(player.home, WordOptions(**options), clues(text)).notices

    assert notices("green: c...") == ("the clues have 4 places, so the words have as many letters",)
    assert not notices("cart gbbb")
    assert not notices("green: c...", length=4)
    assert not notices("green: h...", language="de")
    assert "places" not in " ".join(notices("green: c...", words=mixed))


def test_a_damaged_store_is_reported_only_if_past_answers_are_wanted(player, home):
    damage_the_store(home)
    (notice,) = load_words(player.home, WordOptions()).notices
    assert "journal.sqlite3" in notice
    assert not load_words(player.home, WordOptions(wordles_past=False)).notices


@pytest.mark.parametrize(
    ("named", "text", "words", "chosen"),
    [
        ("sr", "mesec bbbbb", [], "sh"),
        ("sh", "месец bbbbb", [], "sr"),
        ("sh", "grey: месц", [], "sr"),
        ("sh", "", ["месец"], "sr"),
        ("sr", "", ["mesec"], "sh"),
        ("sr", "# Недеља\nmesec bbbbb", [], "sh"),
        ("sr", "", [], "sr"),
        ("sh", "", [], "sh"),
        ("ru", "mesec bbbbb", [], "ru"),
    ],
)
def test_clues_choose_between_the_two_serbian_lists(named, text, words, chosen):
    assert in_the_script_of(clues(text), words, WordOptions(language=named)).language == chosen


@pytest.mark.parametrize(
    ("code", "sentence"),
    [
        ("nl", "Dutch."),
        ("de", "German: an accented letter is a letter of its own."),
        ("sr", "Serbian in Cyrillic (Serbo-Croatian, sh, is in Latin letters)."),
    ],
)
def test_a_language_is_named_with_its_script_and_its_rule_for_accents(player, code, sentence):
    lexicon = load_words(player.home, WordOptions(language=code))
    assert lists.words_in_force(lexicon, lexicon.fair()) == sentence


def test_the_library_caches_a_languages_words_in_the_home(home, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert lists.todays_dictionary(WordOptions(language="nl")).guesses == ("fiets",)
    assert [path.parent.name for path in home.rglob("*.words")] == ["cache"]
