"""How options and stored preferences make a game's setup."""

from wordle_helper.app import preferences
from wordle_helper.home import answers
from wordle_helper.reading.text import Source
from wordle_helper.rules.days import today


def test_a_named_language_or_list_overrides_the_preferred_language(player, write):
    preferences.put(player.home, "language", "de")
    path = str(write("crane\nabbey\n"))
    for lists in ({"language": "en"}, {"words": path}, {"answers": path}):
        assert player.setup(lists=lists).lexicon.language is None


def test_a_row_of_five_letters_brings_a_longer_game_back_to_five(player):
    setup = player.setup(lists={"wordles_past": False}).at_length(6)
    assert setup.other_length_in(Source.of("crane bbyby")) == 5
    assert setup.other_length_in(Source.of("planet bbybyb")) is None


def test_wordles_past_answers_do_not_count_on_two_boards(player):
    answers.put(player.home, {today() - 1: "abbey"})
    assert "abbey" in player.game().dictionary.used
    assert not player.game(rules={"boards": 2}).dictionary.used
