"""Who leads a league, and who wins its weeks and months."""

import random

import pytest
from group import SHEET
from support import share, whatsapp

from wordle_helper.app.league import par_on
from wordle_helper.friends.league import PERIODS, period_of
from wordle_helper.rules.days import date_of, read_day, today
from wordle_helper.words import crowd
from wordle_helper.words.loading import wordles_words


def column(league, name):
    return {standing.name: getattr(standing, name) for standing in league.table}


@pytest.mark.parametrize(
    ("period", "missed", "winners"),
    [
        ("week", None, {"2025-03-24": ["Ivo", "Nora"], "2025-03-31": ["Nora"]}),
        ("month", None, {"2025-03-01": ["Nora"], "2025-04-01": ["Nora"]}),
        ("month", 5, {"2025-03-01": ["Nora"], "2025-04-01": ["Ivo"]}),
    ],
)
def test_a_champion_has_the_lowest_total(player, period, missed, winners):
    champions = player.league(SHEET, missed=missed).league.champions(period)
    assert {date_of(one.start): one.winners for one in champions} == winners


def test_a_missed_day_with_a_price_counts_in_the_mean(player):
    league = player.league(SHEET, missed=8).league
    assert column(league, "mean") == {"Nora": 3.8, "Ivo": 4.8, "Pia": 6.8}


def test_a_short_period_is_ranked_by_the_plain_mean_and_no_mean_is_impossible(player):
    league = player.league("Puzzle,Nora,Ivo,Pia\n7,1,6,\n8,X,,6\n9,X,,\n").league
    assert column(league, "rank") == {"Nora": 1, "Ivo": 2, "Pia": 2}
    assert max(column(league, "adjusted").values()) == 7


@pytest.mark.parametrize("period", PERIODS)
def test_a_periods_table_is_led_by_its_champions(player, period):
    rng, days = random.Random(3), period_of(read_day("2025-04-02"), period)
    for _ in range(5):
        sheet = "Puzzle,Nora,Ivo,Pia\n" + "".join(
            f"{day},{rng.choice('345')},{rng.choice('2X  ')},{rng.choice('14 ')}\n"
            for day in range(1375, 1415)
        )
        periods = player.league(sheet).league.champions(period)
        champions = next(one for one in periods if one.start == days.start)
        table = player.league(sheet, days=days).league.table
        assert sorted(row.name for row in table if row.rank == 1) == champions.winners
        assert table[0].total == champions.total


def test_a_period_gives_no_title_until_it_is_over(player):
    league = player.league(f"Puzzle,Nora,Ivo\n{today()},3,4\n").league
    assert (league.champions("week")[0].is_over, league.titles("week")) == (False, {})


def test_archive_shares_steal_no_month(player):
    old = [("Ivo", f"Archive\n{share(day, 'bbyby ggggg')}") for day in range(1385, 1395)]
    chat = whatsapp([("Nora", share(1400, "ggggg")), ("Ivo", share(1400, "bbyby ggggg")), *old])
    league = player.league(chat).league
    (month,) = league.champions("month")
    assert (month.winners, month.days) == (["Nora"], 1)
    assert column(league, "games") == {"Nora": 1, "Ivo": 11}


def test_a_players_first_game_of_a_day_counts(player):
    chat = whatsapp([("Nora", share(7, "bbbbb bbyby ggggg")), ("Nora", share(7, "ggggg"))])
    assert column(player.league(chat).league, "mean") == {"Nora": 3}


def test_a_friend_called_you_is_not_the_player(player):
    player.add(share(1400, "ggggg"))
    player.add(whatsapp([("You", share(1400, "bbyby ggggg"))]), as_friends=True)
    assert column(player.league().league, "mean") == {"You (yourself)": 1, "You": 2}


def test_taking_back_an_import_takes_back_a_grid_that_it_added(player):
    player.add("Puzzle,Nora\n100,2\n", as_friends=True)
    before = player.export()
    shares = [("Nora", share(99, "ggggg")), ("Nora", share(100, "bbyby ggggg"))]
    player.add(whatsapp(shares), as_friends=True)
    assert "⬛⬛🟨⬛🟨" in player.export()
    assert player.forget() == 1
    assert player.export() == before
    player.forget()
    assert not player.league().league.table


def test_par_is_given_only_for_an_earlier_day_whose_answer_has_one():
    days = {today() - 2: "qqqqq", today() - 1: "abbey", today(): "abbey"}
    lexicon = wordles_words().with_answers(days.items())
    pars = [par_on(lexicon, day) for day in (today() - 3, *days)]
    assert pars == [None, None, crowd.pars()["abbey"].guesses, None]
