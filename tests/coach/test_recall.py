"""The words that are offered for a grid follow the player's own games."""

from wordle_helper.coach.recall import Recall
from wordle_helper.rules.clues import Row
from wordle_helper.rules.finished import JournalGame

ROWS = [Row("", "bbbbb"), Row("", "bbggg"), Row("", "ggggg")]


def offers(english, index, *games, letters=""):
    played = [
        JournalGame(None, 3, True, False, 6, words, "", letters, None, None, None)
        for words in games
    ]
    return Recall(english, played, {}).likeliest(ROWS, index, "brain")


def test_a_word_that_the_player_often_tries_is_offered_first(english):
    word = offers(english, 1)[-1]
    assert offers(english, 1, *[f"moist {word} cloud"] * 100)[0] == word


def test_a_word_that_only_ever_ended_a_game_is_no_habit(english):
    usual = offers(english, 1)
    assert offers(english, 1, *[f"moist cloud {usual[-1]}"] * 100) == usual


def test_the_players_latest_opener_is_offered_first(english):
    games = "fuzzy crane abbey", "pygmy crane abbey"
    assert offers(english, 0, *games)[:2] == ["pygmy", "fuzzy"]
    assert offers(english, 0, *games, letters="grey: q") == offers(english, 0)


def test_an_opener_played_twice_last_week_outranks_one_played_once_since(english):
    openers = ["fuzzy"] * 2 + ["crane"] * 4 + ["pygmy"]
    games = [f"{word} chain abbey" for word in openers]
    assert offers(english, 0, *games)[:2] == ["fuzzy", "pygmy"]
