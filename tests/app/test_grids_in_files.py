"""Friends' grids that come in files."""

import pytest
from core import logs_of
from support import WON, share, whatsapp

from wordle_helper.app.grids import check_takes_grids, with_grids
from wordle_helper.app.state import State
from wordle_helper.errors import WordleError
from wordle_helper.reading.record import EXPORT_TITLE
from wordle_helper.rules.game import Game, Rules

DAY, ROWS = 1700, "bbyby ggggg"
START = State(Game(Rules()), DAY)
DAMAGED = share(DAY - 5, ROWS).replace("2/6", "3/6")


def grids_of(logs, state=START):
    return [(game.name, game.day) for game in with_grids(state, logs)[0].grids.games]


@pytest.mark.parametrize(("second_day", "names"), [(1701, ["log"] * 2), (1700, ["log 1", "log 2"])])
def test_a_file_of_grids_is_one_friends_unless_a_day_comes_twice(second_day, names):
    text = f"{share(1700, ROWS)}\n\n{share(second_day, 'ybbbb ggggg')}"
    assert grids_of(logs_of(text)) == [(names[0], 1700), (names[1], second_day)]


def test_a_grid_with_no_sender_or_day_is_named_after_its_file_and_is_the_days():
    (log,) = logs_of("⬛⬛🟨⬛🟨\n🟩🟩🟩🟩🟩")
    assert grids_of([log._replace(name="chats/Nora.txt")]) == [("Nora", DAY)]


def test_an_export_gives_the_friends_grids_and_not_its_owners():
    grid = "date: 2026-02-13\n🟩🟩🟩🟩🟩\nresult: won in 1\n"
    assert grids_of(logs_of(f'{EXPORT_TITLE}\n\n{grid}\n{grid}friend: "Nora"\n')) == [("Nora", DAY)]


def test_several_files_add_up_with_their_notices():
    chat = whatsapp([("Nora", share(DAY - 1, ROWS)), ("Ivo", DAMAGED)])
    logs = logs_of(chat, f"{share(DAY, ROWS)}\n\n{DAMAGED}")
    assert grids_of(logs) == [("Nora", DAY - 1), ("log", DAY)]
    assert ["left out 1 share" in notice for notice in with_grids(START, logs)[1]] == [True, True]


def test_only_a_won_games_own_grid_of_that_day_is_taken_for_the_players():
    posts = [("Me", DAY, ROWS), ("Ivo", DAY, "ybbbb ggggg"), ("Nora", DAY - 1, ROWS)]
    logs = logs_of(whatsapp((name, share(day, rows)) for name, day, rows in posts))
    begun = START.game.played("crane", ("abbey",))
    won = START._replace(game=begun.played("abbey", ("abbey",)))
    assert grids_of(logs, won) == [("Ivo", DAY), ("Nora", DAY - 1)]
    assert grids_of(logs_of("⬛⬛🟨⬛🟨"), START._replace(game=begun)) == [("log", DAY)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Wordle 1,700 3/6", "it holds no Wordle grid"),
        (f"date: 2026-03-01\n{WON}\ndate: 2026-03-02\ncrane bbyby\nabbey ggg\n", "ggg"),
        ("crane ggggg bbbbb\nmoist - ggggg", "a friend's grid is for one board"),
    ],
)
def test_a_file_with_no_grid_or_a_game_that_is_no_grid_is_refused(text, cause):
    with pytest.raises(WordleError, match=f"^log.*{cause}"):
        with_grids(START, logs_of(text))


def test_grids_are_clues_only_for_wordle_itself(player, write):
    tiny = player.setup(lists={"words": write("crane\n")})
    for setup, rules in ((player.setup(), Rules(boards=2)), (tiny, Rules())):
        with pytest.raises(WordleError, match="only for Wordle itself"):
            check_takes_grids(setup, rules)
