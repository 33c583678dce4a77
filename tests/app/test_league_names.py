"""Whose games a league has, and under which names."""

import pytest
from core import logs_of
from support import share, whatsapp

from wordle_helper.app.league import open_league, remember_names
from wordle_helper.errors import WordleError
from wordle_helper.reading.logs import games
from wordle_helper.words.loading import wordles_words

SHEET = "Puzzle,Nora,Mum,Ivo\n1700,3,,4\n1701,,5,4\n"


@pytest.fixture
def league(player):
    def call(*logs, same=()):
        logs = [logs_of(log)[0] if isinstance(log, str) else log for log in logs]
        return open_league(player.home, wordles_words(), logs, same)

    return call


def counts(opened):
    return {standing.name: standing.games for standing in opened.league.table}


def chat(*posts):
    return whatsapp((name, f"Wordle 1,400 {score}/6") for name, score in posts)


@pytest.mark.parametrize(
    ("same", "new_names", "expected"),
    [
        (["mum=NORA"], {"Mum": "Nora"}, {"Nora": 2, "Ivo": 2}),
        (["Mum= Ann  B"], {"Mum": "Ann B"}, {"Nora": 1, "Ann B": 1, "Ivo": 2}),
        (["Mum=Mum"], {}, {"Nora": 1, "Mum": 1, "Ivo": 2}),
        (["Mum=Nora", "Nora=Zoe"], {"Mum": "Nora", "Nora": "Zoe"}, {"Zoe": 2, "Ivo": 2}),
        (["Mum=Nora", "Nora=Mum"], {"Mum": "Nora", "Nora": "Mum"}, {"Mum": 2, "Ivo": 2}),
        (["Mum=A=B"], {"Mum": "A=B"}, {"Nora": 1, "A=B": 1, "Ivo": 2}),
    ],
)
def test_two_names_in_any_case_become_one_player(league, same, new_names, expected):
    opened = league(SHEET, same=same)
    assert (opened.new_names, counts(opened)) == (new_names, expected)


def test_an_old_name_may_have_an_equals_sign_in_it(league):
    assert league(chat(("E=mc2", 3)), same=["E=mc2=Albert"]).new_names == {"E=mc2": "Albert"}


@pytest.mark.parametrize(
    ("same", "cause"),
    [
        ("Mum", "'Mum' is not two names, as in OLD=NEW"),
        ("Mum= ", "'Mum= ' is not two names, as in OLD=NEW"),
        ("Dad=Ivo=B", "'Dad' has no game here; 'Nora', "),
    ],
)
def test_a_renaming_needs_a_player_and_a_new_name(league, same, cause):
    with pytest.raises(WordleError) as refusal:
        league(SHEET, same=[same])
    assert refusal.value.with_flags().startswith(f"--same: {cause}")


def test_remembered_names_hold_until_they_are_parted(player, league):
    remember_names(player.home, {"Mum": "Nora"})
    assert counts(league(SHEET)) == {"Nora": 2, "Ivo": 2}
    assert league(SHEET, same=["Mum=Nora"]).new_names == {}
    parted = league(SHEET, same=["Mum=Mum"])
    assert (parted.new_names, counts(parted)["Mum"]) == ({"Mum": "Mum"}, 1)


@pytest.mark.parametrize(("score", "clashes"), [(3, 0), (4, 1)])
def test_a_second_game_of_a_day_is_reported_only_if_its_score_differs(league, score, clashes):
    opened = league(chat(("Nora", 3)), chat(("Mum", score)), same=["Mum=Nora"])
    assert [(one.name, one.mean) for one in opened.league.table] == [("Nora", 3)]
    notice = "left out 1 game whose player has another for that day, such as that of 'Nora' on "
    assert opened.notices == [f"{notice}2025-04-19"] * clashes


def test_likely_namesakes_are_pointed_out_until_they_are_one_player(player, league):
    (log,) = logs_of(chat(("nora k", 3), ("Nora", 3)))
    log = log._replace(likely_namesakes=[("nora k", "Nora")])
    assert league(log).notices == [
        "'nora k' and 'Nora' have the same score on every day that they share, and only recaps "
        "name 'Nora': if they are one player, give the league the option 'same' 'nora k=Nora'"
    ]
    assert not league(log, same=["Nora=nora k"]).notices
    remember_names(player.home, {"nora k": "Nora"})
    assert not league(log).notices


def test_the_notices_of_the_words_and_of_each_file_are_all_given(player):
    logs = [
        log._replace(notices=(name,)) for log, name in zip(logs_of(SHEET, SHEET), "ab", strict=True)
    ]
    lexicon = wordles_words()._replace(notices=("words",))
    assert open_league(player.home, lexicon, logs).notices == ["words", "a", "b"]


def test_stored_games_with_a_day_count_only_if_no_file_is_named(player, league):
    player.add(share(0, "ggggg"), "abbey ggggg")
    player.add(chat(("Pia", 3)), as_friends=True)
    assert counts(league()) == {"You": 1, "Pia": 1}
    assert counts(league(chat(("Nora", 3)))) == {"Nora": 1}


@pytest.mark.parametrize("is_exported", [False, True])
def test_the_owner_of_a_sheet_is_not_a_friend_called_you(player, league, is_exported):
    friends = chat(("you", 3))
    if is_exported:
        player.add(friends, as_friends=True)
        friends = player.export()
    own = "Date,Guesses\n2025-04-19,4\n"
    assert counts(league(own, friends)) == {"You (yourself)": 1, "you": 1}


def test_the_limit_on_players_holds_for_all_the_files_together(league, monkeypatch):
    monkeypatch.setattr(games, "MAX_PLAYERS", 1)
    with pytest.raises(WordleError, match="2 players are more than the limit"):
        league(chat(("Nora", 3)), chat(("Ivo", 3)))
