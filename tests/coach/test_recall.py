"""The words that are offered for a grid follow its other rows and the player's own games."""

import pytest
from small_positions import dictionary_of

from wordle_helper.coach.recall import Recall
from wordle_helper.rules.clues import Row
from wordle_helper.rules.colours import score
from wordle_helper.rules.finished import JournalGame

OPENERS = "fuzzy pygmy house"  # For the answer BRAIN, each of these is all grey.
SECOND_GUESSES = "swain twain slain stain plain chain"  # And each of these has three greens.
WORDS = f"{OPENERS} {SECOND_GUESSES} brain"
ROWS = [Row("", "bbbbb"), Row("", "bbggg"), Row("", "ggggg")]


def stored(guesses, day=None, colours="", letters=""):
    return JournalGame(day, 3, True, False, 6, guesses, colours, letters, None, None, None)


def offers(index, *games, rows=ROWS, answers=(), **fields):
    """Unless the list is said to be English, its words come to mind equally after the opener."""
    games = [stored(game) if isinstance(game, str) else game for game in games]
    recall = Recall(dictionary_of(WORDS, **fields), games, dict(answers))
    return recall.likeliest(rows, index, "brain")


def known(*guesses):
    return [Row(guess, score(guess, "brain")) for guess in guesses]


def test_at_most_five_words_are_offered_and_each_gives_the_rows_colours():
    assert offers(1) == SECOND_GUESSES.split()[:5]
    assert offers(2) == ["brain"]


def test_a_word_that_comes_readily_to_mind_is_offered_first(english):
    assert offers(0)[0] == "house"
    assert offers(1, english=english.english)[0] in ("chain", "plain", "stain")


def test_the_first_row_is_offered_what_people_open_with_and_not_what_they_play_later(english):
    recall = Recall(dictionary_of("light adieu brown", english=english.english), [], {})
    rows = [Row("", "bbbbb")] * 2
    assert recall.likeliest(rows, 0, "brown") == ["adieu", "light"]
    assert recall.likeliest(rows, 1, "brown") == ["light", "adieu"]


def test_a_word_of_another_row_is_not_offered_and_a_later_row_is_no_clue():
    rows = [*ROWS[:2], *known("swain", "brain")]
    assert offers(1, rows=rows) == ["twain", "slain", "stain", "plain", "chain"]


def test_a_word_is_offered_later_for_each_earlier_row_that_it_does_not_fit():
    rows = [*known("sulky", "tweed"), *ROWS]
    assert offers(3, rows=rows) == ["chain", "twain", "slain", "plain", "swain"]


def test_the_more_often_the_player_has_tried_a_word_the_sooner_it_is_offered():
    games = "house plain abbey", "chain house abbey", "? chain abbey"
    assert offers(1, *games)[:3] == ["chain", "plain", "swain"]


@pytest.mark.parametrize(("uses", "first"), [(5, "chain"), (500, "stain")])
def test_only_a_great_favourite_outranks_the_words_that_fit_the_earlier_rows(uses, first):
    rows = [*known("swept"), *ROWS[1:]]
    assert offers(1, *["house stain abbey"] * uses, rows=rows)[0] == first


def test_a_word_that_only_ever_ended_a_game_is_no_habit():
    assert offers(1, *["moist cloud chain"] * 100) == offers(1)


def test_a_word_that_the_helper_would_not_bring_up_is_offered_once_the_player_has_used_it():
    common = frozenset(["chain", "plain"])
    assert offers(1, common=common) == ["plain", "chain"]
    assert offers(1, "house twain abbey", common=common) == ["plain", "chain", "twain"]


def test_the_players_latest_opener_is_offered_first():
    assert offers(0, "fuzzy crane abbey", "pygmy crane abbey") == ["pygmy", "fuzzy", "house"]
    assert offers(0, "pygmy crane abbey", "fuzzy crane abbey") == ["fuzzy", "pygmy", "house"]


def test_an_opener_played_twice_last_week_outranks_one_played_once_since():
    openers = ["fuzzy"] * 2 + ["crane"] * 4 + ["pygmy"]
    assert offers(0, *(f"{word} chain abbey" for word in openers))[:2] == ["fuzzy", "pygmy"]


@pytest.mark.parametrize(("since", "first"), [("crane ? ?", "house"), ("? ? ?", "pygmy")])
def test_an_opener_is_forgotten_only_over_games_that_are_known_to_have_had_another(since, first):
    assert offers(0, "pygmy crane abbey", *[since] * 40)[0] == first


def test_a_game_with_letter_clues_teaches_nothing():
    game = stored("pygmy chain abbey", letters="grey: q")
    assert (offers(0, game), offers(1, game)) == (offers(0), offers(1))


@pytest.mark.parametrize(
    ("change", "first"),
    [({}, "pygmy"), ({"day": None}, "fuzzy"), ({"letters": "grey: q"}, "fuzzy")],
)
def test_a_fixed_opener_is_found_from_dated_grids_and_outranks_a_word_played_once(change, first):
    answers = dict(enumerate(["gypsy", "nymph", "pudgy", "mummy", "glyph", "puppy"]))
    grids = [
        stored("? ? ?", day, f"{score('pygmy', answer)} bbbbb ggggg")._replace(**change)
        for day, answer in answers.items()
    ]
    undated = stored("fuzzy crane abbey", colours="bbbby bbyby ggggg")
    assert offers(0, *grids, undated, answers=answers)[0] == first
