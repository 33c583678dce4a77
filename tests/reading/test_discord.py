"""Discord's recaps and names, and grids that end with their message."""

import pytest
from support import share, whatsapp

from wordle_helper.reading.logs.games import read_log
from wordle_helper.reading.notation import Notation
from wordle_helper.reading.text import Source

RESULTS = "Your group is on a {} day streak! 🔥 Here are yesterday's results:\n{}"
NOBODY = "Nobody got yesterday's Wordle... but today is a new day"


def pasted(*recaps):
    return "".join(f"Wordle\nAPP\n — {stamp}\n{text}\n" for stamp, text in recaps)


def read(text):
    log = read_log(Source.of(text, "chat"), Notation())
    games = {
        (game.sender, game.day): game.result.turns + (not game.result.won) for game in log.games
    }
    return games, " ".join(log.notices)


@pytest.mark.parametrize("names", [" @Nora @Ivo B 🌞", " 🌞\n@Nora @Ivo B", " 🌞 @Nora\n@Ivo B"])
def test_a_day_that_nobody_won_is_a_loss_for_each(names):
    games, _ = read(pasted(("4/20/2025 5:10 AM", NOBODY + names)))
    assert games == {("Nora", 1400): 7, ("Ivo B", 1400): 7}


@pytest.mark.parametrize(("streak", "more"), [(9, {("Nora", 1401): 4}), (1, {}), (12, {})])
@pytest.mark.parametrize("stamp", ["Yesterday at 5:10 AM", "5:10 AM"])
def test_a_recap_with_no_date_is_dated_by_its_streak_or_left_out(stamp, streak, more):
    dated = "4/20/2025 5:10 AM", RESULTS.format(8, "3/6: @Nora")
    games, notices = read(pasted(dated, (stamp, RESULTS.format(streak, "4/6: @Nora"))))
    assert games == {("Nora", 1400): 3, **more}
    assert ("left out 1 recap" in notices) == (not more)


@pytest.mark.parametrize("sender", ["Nora [OWLS], ", "Nora [火], ", "Nora\n[OWLS], "])
def test_a_servers_tag_is_no_part_of_a_name(sender):
    chat = f"{sender} — 4/19/2025 9:00 AM\n{share(1400, 'ggggg')}\nIvo — 4/19/2025 9:10 AM\nWow\n"
    assert read(chat)[0] == {("Nora", 1400): 1}


def test_brackets_in_a_contacts_name_stay():
    names = ["Sam [Work]", "Sam [Home]"]
    chat = whatsapp(
        [
            (name, share(1400, f"{row} ggggg"))
            for name, row in zip(names, ["bbbbb", "ybbbb"], strict=True)
        ]
    )
    assert [name for name, _ in read(chat)[0]] == names


@pytest.mark.parametrize(
    "then", ["2x🟪🟩⬛", "🟩🟩🟩🟩🟩", "🟨⬛⬛⬛⬛\n🟩🟩🟩🟩🟩", "🟩🟩🟩 so close"]
)
def test_a_whole_grid_ends_with_its_message(then):
    chat = whatsapp([("Nora", share(1400, "bbyby ggggg")), ("Nora", then)])
    assert read(chat)[0] == {("Nora", 1400): 2}


def test_a_grid_may_follow_its_heading_in_the_next_message():
    chat = whatsapp([("Nora", "Wordle 1,400 2/6"), ("Nora", "⬛⬛🟨⬛🟨\n🟩🟩🟩🟩🟩")])
    assert len(read_log(Source.of(chat), Notation()).games[0].turns) == 2


def test_a_user_name_and_a_display_name_with_the_same_scores_point_to_same(run):
    chat = ""
    for day, rows in ((19, "bbyby ggggg"), (20, "bbbbb bbyby ggggg")):
        chat += f"[4/{day}/2025 9:00 AM] nora_k\n{share(1381 + day, rows)}\n\n"
        scores = (
            f"{len(rows.split())}/6: @Nora\n{day - 17}/6: @Pia\n"
            if day == 19
            else "3/6: @Nora\n5/6: @Pia\n"
        )
        chat += f"[4/{day + 1}/2025 5:00 AM] Wordle#2092\n{RESULTS.format(day, scores)}\n"
    notices = run("league", "-", stdin=chat).err
    assert "--same nora_k=Nora" in notices
    assert "Pia" not in notices
    assert not run("league", "-", "--same", "nora_k=Nora", stdin=chat).err
