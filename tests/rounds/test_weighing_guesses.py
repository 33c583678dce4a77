"""How the way a round was typed, and its place in the game, weigh the words that explain it."""

import copy

import pytest

from wordle_helper.rounds.explaining import Explained
from wordle_helper.rounds.recognising import account_of
from wordle_helper.rounds.styles import USUAL, ByStyle, Typing, agreement, style_shown_by
from wordle_helper.rules.clues import Row
from wordle_helper.rules.game import Game

EARLIER = Row("dumpy", "bbbbb")


@pytest.fixture
def typing(english):
    def call(answers, *rows):
        round_, before = english.notation.round(*answers.split("|")), Game().add(*rows)
        return Typing(round_, before.board, before.add(round_).board)

    return call


def popularity(dictionary, *rows):
    before, round_ = Game().add(*rows), dictionary.notation.round("aelst", "", "")
    found = Explained(before, round_, {"robin": 1}, ["robin"], dictionary).found
    return {one.row.guess: one.popularity for one in found}


def test_a_favourite_opener_is_likelier_only_as_the_first_guess(english):
    first, later = popularity(english), popularity(english, EARLIER)
    assert first["slate"] / first["least"] > later["slate"] / later["least"]


def test_the_players_own_opener_is_likelier_only_as_the_first_guess(english):
    own = copy.copy(english)
    own.own_openers = ("stale",)
    assert popularity(own)["stale"] > 100 * popularity(english)["stale"]
    assert popularity(own, EARLIER) == popularity(english, EARLIER)


def test_a_letter_is_taken_as_forgotten_only_if_a_tile_is_missing(english):
    def words(grey):
        game = Game().add(english.notation.round(grey, "", ""))
        return set(account_of(game, english, "rumba").lines[0].chances)

    assert words("thig") >= {"thigh", "thing"}
    assert "thigh" in words("thigh")
    assert "thing" not in words("thigh")


@pytest.mark.parametrize(
    ("grey", "by_keys", "by_alphabet"), [("rnc", 0, 0), ("rcn", 6, 0), ("cnr", 0, 6)]
)
def test_letters_in_keyboard_or_alphabet_order_suggest_that_style(
    typing, grey, by_keys, by_alphabet
):
    assert typing(f"{grey}||").order_of_any_word == (1, by_keys, by_alphabet, 1)


def test_a_first_round_typed_without_a_slip_fits_every_style_fully(typing):
    assert typing("crn|a|____e").of(Row("crane", "bbybg")).letters == (1, 1, 1)


def test_typing_only_some_of_the_old_greens_is_a_slip_in_every_style(typing):
    earlier, row = Row("slate", "bbgbg"), Row("crane", "bbgbg")
    some, every = (typing(f"crn||{green}", earlier).of(row).letters for green in ("__a__", "__a_e"))
    assert all(slip < 0.1 * whole for slip, whole in zip(some, every, strict=True))


def test_a_words_rows_share_its_chance_and_come_likeliest_first(english):
    (line,) = account_of(Game().add(english.notation.round("spd", "e", "")), english).lines
    assert list(line.rows.values()) == sorted(line.rows.values(), reverse=True)
    for word, chance in line.chances.items():
        assert sum(own for row, own in line.rows.items() if row.guess == word) == pytest.approx(
            chance
        )
    assert line.drawn.guess == "speed"


def test_a_style_grows_likelier_with_each_round_and_the_chances_add_up_to_one():
    new_letters_by_keys = ByStyle((0.02, 1, 0.02), (0, 6, 0, 1))
    none, one, two = (style_shown_by([new_letters_by_keys] * count) for count in range(3))
    for part in range(2):
        assert none[part] == pytest.approx(USUAL[part])
        assert none[part][1] < one[part][1] < two[part][1]
        assert sum(one[part]) == pytest.approx(1)
        assert sum(two[part]) == pytest.approx(1)


def test_the_order_of_the_letters_is_no_evidence_if_the_player_sorts_them(typing):
    typed, by_alphabet = typing("cnr|a|____e"), USUAL._replace(order=(0, 0, 1, 0))
    fit = typed.of(Row("crane", "bbybg"))
    assert agreement(by_alphabet, fit, typed.order_of_any_word) == pytest.approx(1)


def test_a_player_who_types_every_letter_so_far_repeats_the_old_yellows(typing):
    earlier, row = Row("slate", "bbybb"), Row("crony", "bybbb")
    assert typing("sltecony|ar|", earlier).of(row).letters[2] == 1
    assert typing("sltecony|r|", earlier).of(row).letters[2] < 0.1


def test_a_word_with_a_yellow_in_another_place_than_was_typed_is_contradicted(typing):
    typed = typing("slte|__a__|")
    assert not typed.is_contradicted_by(Row("slate", "bbybb"))
    assert typed.is_contradicted_by(Row("tales", "bybbb"))


def test_a_later_guess_is_contradicted_only_if_it_lacks_a_typed_grey(typing):
    typed = typing("slte|a|", EARLIER)
    assert not typed.is_contradicted_by(Row("slate", "bbybb"))
    assert typed.is_contradicted_by(Row("slant", "bbybb"))


def test_an_opener_that_the_player_uses_more_often_is_likelier(english):
    own = copy.copy(english)
    own.own_openers = ("stale", "stale", "stale", "least")
    found = popularity(own)
    assert found["stale"] / found["least"] == pytest.approx(3, rel=0.05)


def test_a_round_is_explained_only_by_words_with_its_new_green(english):
    round_ = english.notation.round("slte", "", "__a__")
    found = Explained(Game(), round_, {"brain": 1}, ["brain"], english).found
    assert {one.row.guess[2] for one in found} == {"a"}
