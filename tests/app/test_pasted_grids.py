"""Friends' grids that are pasted at the prompts."""

import pytest
from damaged_store import damage_the_store
from support import share, whatsapp

from wordle_helper.app.grid_clues import add_grids, keep_grids, notices_on_grids
from wordle_helper.app.grids import grids_in, is_whole, pasted_grids, senders_named
from wordle_helper.errors import WordleError
from wordle_helper.home import friends, imports
from wordle_helper.reading.notation import Notation
from wordle_helper.reading.record import Record, StatedResult
from wordle_helper.rules.finished import FriendGame
from wordle_helper.rules.game import Turn

DAY, ROWS = 1700, "bbyby ggggg"  # The day is 2026-02-13.


@pytest.fixture
def session(player, write):
    """A game on one word, so that no time goes on weighing the grids."""
    return player.game(lists={"words": write("crane\n")}, day=DAY)


def grid(rows=ROWS, **fields):
    return Record(tuple(Turn("", (row,)) for row in rows.split()), **fields)


def won(name, day=DAY, rows=ROWS):
    return FriendGame(name, day, len(rows.split()), True, rows)


def test_a_chat_may_be_pasted_or_its_file_dragged_in(write):
    chat = whatsapp([("Nora", share(DAY, ROWS)), ("Pia", "Wordle 1,700 4/6")])
    for pasted in (chat, f" {write(chat, 'chat.txt')}\n"):
        records, notices = grids_in(pasted, Notation())
        assert ([record.sender for record in records], notices) == (["Nora"], [])


@pytest.mark.parametrize("pasted", ["hello", "crane bbyby", "crane 🟩🟩🟩🟩🟩 ⬛⬛⬛⬛⬛"])
def test_talk_typed_rows_and_several_boards_are_no_grids(pasted):
    assert grids_in(pasted, Notation()) == ([], [])


def test_a_picture_is_no_friends_grid(write):
    with pytest.raises(WordleError, match="a friend's grid is text"):
        grids_in(str(write(b"\x89PNG\r\n\x1a\n", "grid.png")), Notation())


def test_a_damaged_share_among_good_ones_is_reported():
    records, (notice,) = grids_in(f"{share(7, ROWS)}\n\n{share(8, 'bbyb ggggg')}", Notation())
    assert [record.day for record in records] == [7]
    assert "left out 1 share" in notice


def test_only_the_first_three_of_many_damaged_shares_are_reported():
    _, notices = grids_in("\n\n".join(share(day, "bbyb ggggg") for day in range(7, 12)), Notation())
    assert [notice.partition(":")[0] for notice in notices] == ["a share is left out"] * 3


@pytest.mark.parametrize(
    ("rows", "score", "expected"),
    [
        ("bbyby " * 5, None, False),
        ("bbyby " * 6, None, True),
        (ROWS, None, True),
        ("bbyby " * 2, StatedResult(3, False), False),
        ("bbyby " * 3, StatedResult(3, False), True),
    ],
)
def test_a_grid_is_whole_with_a_win_or_the_rows_of_its_score_or_six(rows, score, expected):
    assert is_whole(grid(rows, result=score)) == expected


def test_a_typed_name_takes_a_known_friends_spelling(session):
    imports.add_paste(session.setup.home, [won("Nora", 7)])
    for typed, name in (("NORA", "Nora"), (" Ivo  B ", "Ivo B")):
        assert pasted_grids(session, [grid()], typed) == (name, [won(name)], [won(name)], [])


def test_a_damaged_store_does_not_stop_a_paste(session, home):
    damage_the_store(home)
    assert pasted_grids(session, [grid()], "Nora").games == [won("Nora")]


def test_grids_with_no_name_are_numbered_on_and_cannot_be_kept(session):
    add_grids(session, [won("friend 1"), won("Ivo"), won("Pia")], {})
    pasted = pasted_grids(session, [grid(), grid(sender="Nora"), grid()], "")
    assert pasted.games == [won("friend 2"), won("Nora"), won("friend 3")]
    assert pasted.named == [won("Nora")]


def test_only_a_whole_grid_can_be_kept_and_only_a_days_first(session):
    records = [grid("bbyby"), grid(sender="Ivo"), grid("ggggg", sender="Ivo")]
    pasted = pasted_grids(session, records, "Nora")
    assert [game.name for game in pasted.games] == ["Nora", "Ivo", "Ivo"]
    assert pasted.named == [won("Ivo")]


def test_one_friend_may_have_grids_of_many_days_but_one_for_the_games(session):
    pasted = pasted_grids(session, [grid(day=0), grid(day=DAY)], "Nora")
    assert (pasted.named, pasted.notices) == ([won("Nora", 0), won("Nora")], [])
    with pytest.raises(WordleError, match="several grids for the day: paste only Nora's"):
        pasted_grids(session, [grid(), grid(day=DAY)], "Nora")


def test_a_share_with_a_score_and_no_day_is_another_games(session):
    pasted = pasted_grids(session, [grid(result=StatedResult(2, True))], "Nora")
    assert (pasted.games, pasted.notices) == ([], ["a grid of another game is left out"])


def test_grids_of_other_days_are_said_to_be_no_clue(session):
    pasted = pasted_grids(session, [grid(day=DAY - back) for back in (3, 2, 1)], "Nora")
    assert pasted.notices == [
        "that is no clue for 2026-02-13: it has 3 grids of another day, such as 2026-02-12"
    ]
    assert notices_on_grids(session) == ()
    add_grids(session, pasted.games, {})
    assert notices_on_grids(session) == ("of the friends' games, no grid is for 2026-02-13",)
    add_grids(session, [won("Ivo")], {})
    assert notices_on_grids(session) == ()


def test_a_later_paste_outranks_an_earlier_one_and_keeps_the_other_openers(session):
    add_grids(session, [won("Nora")], {"Nora": "crane", "Ivo": "hoist"})
    add_grids(session, [won("Nora", rows="ggggg")], {"Nora": "abbey"})
    games, openers = session.state.grids
    assert games == (won("Nora", rows="ggggg"), won("Nora"))
    assert openers == {"Nora": "abbey", "Ivo": "hoist"}


def test_one_undo_takes_a_paste_out_of_the_game_and_the_home(session):
    for name in ("Ivo", "Nora"):
        add_grids(session, [won(name)], {})
        keep_grids(session, [won(name)])
    assert friends.names(session.setup.home) == ["Ivo", "Nora"]
    session.undo()
    assert friends.games(session.setup.home) == [*session.state.grids.games] == [won("Ivo")]


@pytest.mark.parametrize(
    ("typed", "names"),
    [("ivo", ["Ivo"]), ("NORA, ivo", ["Ivo", "Nora"]), ("smith, pia", ["Smith, Pia"])],
)
def test_senders_are_picked_by_name_even_if_one_has_a_comma(typed, names):
    games = [won("Ivo"), won("Nora"), won("Smith, Pia")]
    assert senders_named(typed, games) == list(map(won, names))


def test_a_name_that_sent_nothing_is_refused():
    with pytest.raises(WordleError, match="give some of those names with commas"):
        senders_named("Ivo, Jo", [won("Ivo")])
