"""Friends' grids as clues to the day's answer."""

import pytest
import slow
from core import words_of
from group import ANSWERS, DAY, chat
from support import share, whatsapp

from wordle_helper.app.grid_clues import notices_on_grids
from wordle_helper.rules.days import date_of


def chances(session):
    return session.position.report.board.chances()


def rows(guesses):
    return "".join(f"{guess} {slow.colours(guess, ANSWERS[DAY])}\n" for guess in guesses)


def test_grids_with_a_history_point_at_the_answer(player):
    openers = {"Nora": "crane", "Ivo": "hoist", "Pia": "bulgy"}
    known = player.game(chat=chat(range(80, DAY + 1), **openers), day=DAY)
    assert {grid.name: grid.opener for grid in known.position.evidence.used} == openers
    fresh = player.game(chat=chat([DAY], **openers), day=DAY)
    assert chances(known)[ANSWERS[DAY]] > 10 * chances(fresh)[ANSWERS[DAY]]


def test_nothing_from_a_later_day_is_used(player, write):
    so_far = chat(range(DAY - 2, DAY + 1), Nora="crane")
    later = chat(range(DAY + 1, DAY + 30), Nora="crane", Ivo="hoist")
    answers = write("".join(f"{date_of(day)},fuzzy\n" for day in range(DAY, DAY + 3)))
    expected = chances(player.game(chat=so_far, day=DAY))
    assert chances(player.game(chat=so_far + later, day=DAY)) == expected
    assert chances(player.game(chat=so_far, day=DAY, lists={"past": [answers]})) == expected


@pytest.mark.parametrize(
    ("text", "notice"),
    [
        (share(DAY, "ggggy ggggg"), "no answer could give Nora's grid"),
        (share(DAY - 1, "bbyby ggggg"), "no grid is for"),
    ],
)
def test_a_grid_that_cannot_be_todays_is_left_out(player, text, notice):
    session = player.game(chat=whatsapp([("Nora", text)]), day=DAY)
    assert not session.position.evidence.used
    assert notice in notices_on_grids(session)[0]
    assert chances(session) == chances(player.game(day=DAY))


def test_a_review_uses_the_chances_of_the_advice(player):
    friends, guesses = chat(range(80, DAY + 1), Nora="crane", Ivo="hoist"), []
    while ANSWERS[DAY] not in guesses:
        guesses.append(words_of(player.advice(rows(guesses), chat=friends, day=DAY))[0])
    assert player.review(rows(guesses), chat=friends, day=DAY).skill == 99


def test_the_players_own_grid_is_no_clue_in_a_review(player):
    game, own = rows(["crane", "mould", ANSWERS[DAY]]), chat([DAY], Me="crane")
    assert player.review(game, chat=own, day=DAY) == player.review(game, day=DAY)
