"""The columns that a player names in a score sheet, and whose games a log holds."""

import pytest
from core import logs_of
from damaged_store import damage_the_store
from support import share, whatsapp

from wordle_helper.app.importing import wordles_notation
from wordle_helper.app.logs import OpenLog, check_columns_were_used, everyones_games, given_columns
from wordle_helper.errors import WordleError
from wordle_helper.home import answers
from wordle_helper.reading.logs.sheet_columns import Role
from wordle_helper.reading.record import EXPORT_TITLE

SHEET = "Puzzle,Nora,Ivo\n1700,3,4\n"
CHAT = whatsapp([("Nora", share(1400, "ggggg")), ("Ivo", share(1400, "bbyby ggggg"))])


@pytest.mark.parametrize(
    ("texts", "columns"),
    [
        ([" Day = No. ", "day=Date"], {Role.DAY: ["No.", "Date"]}),
        (["score=A", "score=B", "score=C=D"], {Role.SCORE: ["A", "B", "C=D"]}),
        (["won= ", "player=Name"], {Role.WON: [], Role.PLAYER: ["Name"]}),
    ],
)
def test_a_role_takes_a_header_or_none_and_only_days_and_scores_take_more(texts, columns):
    assert given_columns(texts) == columns


@pytest.mark.parametrize(
    ("texts", "cause"),
    [
        (["score"], "'score' is not a role and a header, as in score=Guesses: the roles are day, "),
        (["points=A"], "'points=A' is not a role and a header"),
        (["player=A", "player=B"], "too many columns have the role player"),
        (["day=A", "day=B", "day=C"], "too many columns have the role day"),
    ],
)
def test_a_bad_role_or_one_column_too_many_is_refused(texts, cause):
    with pytest.raises(WordleError) as refusal:
        given_columns(texts)
    assert refusal.value.with_flags().startswith(f"--column: {cause}")


def test_named_columns_need_a_sheet_among_the_files():
    given, (chat, sheet) = given_columns(["score=Nora"]), logs_of(CHAT, SHEET)
    check_columns_were_used({}, [chat])
    check_columns_were_used(given, [chat, sheet])
    with pytest.raises(WordleError) as refusal:
        check_columns_were_used(given, [chat])
    assert refusal.value.with_flags() == "--column: no file is a score sheet with those headers"


def test_a_sheet_can_be_read_again_with_more_roles_and_they_hold_for_it_alone(player, write):
    given = {}
    opened = OpenLog(player.home, str(write(SHEET)), wordles_notation(), given)
    assert len(opened.read().games) == 2
    opened.given[Role.SCORE] = ["Ivo"]
    assert [game.result.turns for game in opened.read().games] == [4]
    assert given == {}


@pytest.mark.parametrize(("day", "first_row"), [(1700, "bbyby"), (0, "gyybb")])
def test_a_lost_games_colours_follow_from_a_stored_answer_or_else_a_bundled_one(
    player, home, write, day, first_row
):
    answers.put(player.home, {1700: "abbey"})
    if day == 0:  # Its answer, CIGAR, needs no store.
        damage_the_store(home)
    sheet = write(f"Puzzle,Words,Solved\n{day},crane;moist;build;funky;glyph;vixen,no\n")
    (game,) = OpenLog(player.home, str(sheet), wordles_notation(), {}).read().games
    assert game.turns[0].colours == (first_row,)


def test_one_senders_games_can_be_left_out():
    (log,) = logs_of(CHAT)
    assert [game.name for game in everyones_games(log)[0]] == ["Nora", "Ivo"]
    assert [game.name for game in everyones_games(log, but="Nora")[0]] == ["Ivo"]


def test_an_export_gives_its_dated_games_with_a_result_and_counts_the_unreadable():
    games = [
        "date: 2021-06-19\nabbey ggggg\nresult: won in 1",
        "date: unknown\nabbey ggggg\nresult: won in 1",
        "date: 2026-01-01\ncrane bbyby",
        "date: 2026-01-02\ncrane bbyb",
        "date: 2026-01-03\ncrane bby",
        'date: 2026-02-13\nfriend: "Nora"\nresult: won in 3',
    ]
    found, (notice,) = everyones_games(*logs_of("\n\n".join([EXPORT_TITLE, *games])))
    assert [game[:3] for game in found] == [("You", 0, 1), ("Nora", 1700, 3)]
    assert notice.startswith("left out 2 games that could not be read, such as log:15: 'bbyb'")


def test_a_share_with_no_sender_is_nobodys_unless_the_log_is_personal():
    chat, diary = logs_of(CHAT, share(1401, "ggggg"))
    found, (notice,) = everyones_games(chat._replace(games=chat.games + diary.games))
    assert [game.name for game in found] == ["Nora", "Ivo"]
    assert "left out 1 share: no sender is named" in notice
    with pytest.raises(WordleError, match="names no sender"):
        everyones_games(diary)
