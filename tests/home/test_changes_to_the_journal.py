"""Games that are imported, kept, changed and taken back, in any order."""

import pytest
from stored_games import GRID, LETTERS, SCORE, WHOLE

from wordle_helper.errors import WordleError
from wordle_helper.home import Home, forgetting, friends, imports, journal
from wordle_helper.rules.days import date_of
from wordle_helper.rules.finished import FriendGame, Rating

UNDATED, HARD_GRID = WHOLE._replace(day=None), GRID._replace(hard=True)
NORA = FriendGame("Nora", 1700, 2, True, "bbyby ggggg")
NORAS_SCORE, IVO = NORA._replace(colours=""), NORA._replace(name="Ivo")


@pytest.fixture
def home(home):
    return Home.at(home)


def add(home, *games, day=None):
    """Import the games, which may be one's own or friends'."""
    others = [game for game in games if isinstance(game, FriendGame)]
    return imports.add(home, [game for game in games if game not in others], others, day)


def undo_import(home):
    """Take back the last import. Returns the games that are left."""
    forgetting.carry_out(home, forgetting.of_last_import(home))
    return journal.games(home)


def forget_day(home, day):
    forgetting.carry_out(home, forgetting.of_days(home, [day]))


def test_an_import_counts_new_and_known_games_of_ones_own_and_of_friends(home):
    assert add(home, WHOLE, NORA) == (2, 0, [])
    assert add(home, GRID, NORA, IVO, IVO._replace(day=1701), GRID._replace(day=9)) == (3, 2, [])


def test_an_import_of_nothing_makes_no_store(home):
    assert add(home) == (0, 0, [])
    assert forgetting.of_last_import(home) == ([], None, 0)


def test_taking_back_an_import_of_nothing_leaves_the_one_before(home):
    add(home, WHOLE)
    add(home)
    assert undo_import(home) == [WHOLE]
    assert undo_import(home) == []


@pytest.mark.parametrize(
    ("stored", "given"),
    [(UNDATED, UNDATED), (UNDATED, WHOLE), (WHOLE, UNDATED)],
    ids=["neither dated", "the second dated", "the first dated"],
)
def test_a_game_with_words_is_known_again_without_its_day(home, stored, given):
    assert add(home, stored, given) == (1, 1, [])
    assert journal.games(home) == [UNDATED if stored == given else WHOLE]


def test_a_named_day_goes_to_the_stored_grid_that_lacks_one(home):
    add(home, SCORE._replace(day=None, turns=4), SCORE._replace(day=None))
    assert add(home, SCORE._replace(day=None), day=1700) == (0, 1, [])
    assert journal.games(home) == [SCORE._replace(day=None, turns=4), SCORE]


def test_a_named_day_that_has_the_grid_leaves_an_undated_one_of_the_same_colours(home):
    undated = GRID._replace(day=None)
    add(home, undated, GRID)
    assert add(home, undated, day=1700) == (0, 1, [])
    assert journal.games(home) == [undated, GRID]


def test_a_game_that_an_import_has_just_dated_is_no_copy_of_another_days(home):
    add(home, UNDATED)
    assert add(home, WHOLE, UNDATED, day=1701) == (1, 1, [])
    assert journal.games(home) == [WHOLE, WHOLE._replace(day=1701)]


@pytest.mark.parametrize(
    ("days", "named"),
    [
        ([None, None], None),
        ([1700, 1701], None),
        ([1700, 1700], date_of(1700)),
        ([1700, 1700, 1700], date_of(1700)),
        ([1700, 1701] * 2, f"{date_of(1700)} and 1 more day"),
        ([1700, 1701, 1702] * 2, f"{date_of(1700)} and 2 more days"),
    ],
)
def test_one_notice_names_the_days_that_have_different_games(home, days, named):
    added = add(home, *(SCORE._replace(day=day, turns=n) for n, day in enumerate(days, 1)))
    notices = [f"two different games for {named}: both are kept"] if named else []
    assert added == (len(days), 0, notices)


@pytest.mark.parametrize(("day", "named"), [(1700, date_of(1700)), (None, "no date")])
def test_a_notice_names_the_day_of_a_game_that_contradicts_itself(home, day, named):
    assert add(home, WHOLE._replace(day=day, answer="abode")).notices == [
        f"the game of {named} has clues that contradict its answer, so it gives no past answer"
    ]


@pytest.mark.parametrize("imported", [[WHOLE], [GRID], [GRID, WHOLE]])
def test_taking_back_imports_leaves_a_game_that_was_played_since(home, imported):
    for game in imported:
        add(home, game)
    journal.keep(home, WHOLE)
    assert [undo_import(home) for _ in imported] == [[WHOLE]] * len(imported)


def test_taking_back_an_import_does_not_bring_back_a_game_that_was_replaced(home):
    key = journal.keep(home, GRID).key
    add(home, WHOLE)
    corrected = SCORE._replace(turns=4)
    assert journal.keep(home, corrected, replacing=[key]).copies == {key: WHOLE}
    assert undo_import(home) == [corrected]


def test_taking_back_an_import_does_not_bring_back_a_game_that_was_taken_back(home):
    entry = journal.keep(home, GRID)
    add(home, WHOLE)
    journal.take_back(home, entry)
    assert undo_import(home) == []


def test_a_game_that_is_taken_back_leaves_its_copies_and_other_games_as_they_were(home):
    before = [UNDATED, GRID, GRID._replace(day=1701)]
    add(home, *before)
    entry = journal.keep(home, WHOLE)
    assert journal.games(home) == [WHOLE, before[-1]]
    journal.take_back(home, entry)
    assert journal.games(home) == before


def test_taking_back_a_forgotten_game_does_not_bring_back_its_copy(home):
    add(home, GRID)
    entry = journal.keep(home, WHOLE)
    forget_day(home, 1700)
    journal.take_back(home, entry)
    assert journal.games(home) == []


@pytest.fixture
def two_games_merged(home):
    """The last of three imports has shown that an undated game and a changed grid are one."""
    add(home, UNDATED, GRID)
    add(home, HARD_GRID)
    add(home, WHOLE)
    assert journal.games(home) == [WHOLE._replace(hard=True)]


def test_no_earlier_form_of_a_forgotten_game_comes_back(home, two_games_merged):
    forget_day(home, 1700)
    assert [undo_import(home) for _ in range(3)] == [[], [], []]


def test_games_that_are_apart_again_are_forgotten_apart(home, two_games_merged):
    assert undo_import(home) == [UNDATED, HARD_GRID]
    forget_day(home, 1700)
    assert undo_import(home) == [UNDATED]


@pytest.mark.parametrize("is_forgotten", [False, True])
def test_a_game_that_changed_meanwhile_is_neither_replaced_nor_rated(home, is_forgotten):
    key = journal.keep(home, WHOLE).key
    other = journal.keep(home, later := WHOLE._replace(day=1701)).key
    if is_forgotten:
        forget_day(home, 1700)
    else:
        add(home, HARD_GRID)
    expected = journal.by_key(home)
    with pytest.raises(WordleError, match="another program has changed this game meanwhile"):
        journal.replace(home, key, WHOLE, WHOLE._replace(archive=True))
    rating = Rating(70, 30, (0.1, 0.2, 0.0), 0.5)
    expected[other] = later.with_rating(rating)
    journal.rate(home, {key: WHOLE.with_rating(rating), other: expected[other]})
    assert journal.by_key(home) == expected


def test_recent_openers_are_the_known_first_guesses_latest_first(home):
    later = WHOLE._replace(day=1701, guesses="crate kebab abbey")
    unknown = [game._replace(day=day) for day, game in enumerate([GRID, SCORE, LETTERS], 1702)]
    add(home, later, WHOLE, *unknown)
    assert journal.recent_openers(home) == ["crate", "crane"]


@pytest.mark.parametrize(
    ("stored", "given", "kept"),
    [
        (NORAS_SCORE, NORA, NORA),
        (NORA, NORAS_SCORE, NORA),
        (NORA, NORA._replace(colours="ggbbb ggggg"), NORA),
        (NORAS_SCORE, NORAS_SCORE, NORAS_SCORE),
    ],
)
def test_a_friends_game_changes_only_to_gain_its_colours(home, stored, given, kept):
    add(home, stored)
    assert add(home, given) == (0, 1, [])
    assert friends.games(home) == [kept]
    assert forgetting.of_last_import(home).restored == (kept != stored)


@pytest.mark.parametrize("change", [{"turns": 3}, {"won": False}])
def test_a_friends_other_result_for_a_day_is_left_out_with_a_notice(home, change):
    add(home, NORAS_SCORE)
    (notice,) = add(home, NORA._replace(**change), IVO).notices
    assert notice.startswith("left out 1 game whose player has another kept for that day")
    assert notice.endswith(f"'Nora' on {date_of(1700)}")
    assert friends.games(home) == [IVO, NORAS_SCORE]


def test_a_paste_takes_the_place_of_a_friends_game_until_it_is_undone(home):
    add(home, NORA)
    paste = imports.add_paste(home, [pasted := NORAS_SCORE._replace(turns=5), IVO])
    assert friends.games(home) == [IVO, pasted]
    forgetting.carry_out(home, forgetting.Removal([], paste))
    assert friends.games(home) == [NORA]


def test_a_forgotten_friend_takes_their_other_names_along_and_never_comes_back(home):
    add(home, NORAS_SCORE, IVO, NORAS_SCORE._replace(day=0))
    add(home, NORA)
    friends.keep_other_names(home, {"Nora B": "Nora", "Nora": "N", "Ivo K": "Ivo"})
    assert [game.day for game in friends.games(home)] == [0, 1700, 1700]
    forgetting.carry_out(home, forgetting.of_friend(home, "Nora"))
    assert friends.other_names(home) == {"Ivo K": "Ivo"}
    undo_import(home)
    assert friends.games(home) == [IVO]
