"""Which of a file's games an import takes as whose, and what it says about the rest."""

import shutil

import pytest
from core import logs_of
from damaged_store import damage_the_store
from support import ROOT, WON, share, whatsapp

from wordle_helper.app import journal
from wordle_helper.app.importing import import_games
from wordle_helper.errors import StoreError, WordleError
from wordle_helper.home import answers, friends
from wordle_helper.home import journal as stored
from wordle_helper.reading.record import EXPORT_TITLE

CHAT = whatsapp([("Nora", share(1400, "ggggg")), ("Ivo", share(1400, "bbyby ggggg"))])
EXPORT = (
    f"{EXPORT_TITLE}\n\ndate: 2026-01-01\nresult: won in 4\n\n"
    'date: 2026-01-01\nfriend: "Pia"\nresult: won in 3\n'
)


def kept(player):
    """The scores of the player's own games, and the names of the friends."""
    return [game.turns for game in stored.games(player.home)], friends.names(player.home)


@pytest.mark.parametrize(
    ("texts", "sender", "as_friends", "own", "others"),
    [
        ([CHAT], "ivo", False, [2], []),
        ([CHAT], "ivo", True, [2], ["Nora"]),
        ([CHAT], None, True, [], ["Ivo", "Nora"]),
        ([EXPORT], None, False, [4], ["Pia"]),
        ([EXPORT, CHAT], None, True, [4], ["Ivo", "Nora", "Pia"]),
    ],
)
def test_games_go_to_the_journal_or_to_the_friends(player, texts, sender, as_friends, own, others):
    added = player.add(*texts, sender=sender, as_friends=as_friends)
    assert (kept(player), added.notices) == ((own, others), [])


@pytest.mark.parametrize(("sender", "own", "notices"), [(None, [1, 2], 0), ("Nora", [1], 1)])
def test_a_share_with_no_sender_is_left_out_if_a_player_is_named(player, sender, own, notices):
    chat, diary = logs_of(whatsapp([("Nora", share(1400, "ggggg"))]), share(1401, "bbyby ggggg"))
    log = chat._replace(games=chat.games + diary.games)
    added = import_games(player.home, [log], sender, False, None)
    assert (kept(player), len(added.notices)) == ((own, []), notices)


@pytest.mark.parametrize(("as_friends", "notices"), [(True, 1), (False, 0)])
def test_likely_namesakes_are_pointed_out_only_if_friends_are_kept(player, as_friends, notices):
    log = logs_of(CHAT)[0]._replace(likely_namesakes=[("Ivo", "Nora")])
    added = import_games(player.home, [log], "Ivo", as_friends, None)
    assert ["Ivo=Nora" in notice for notice in added.notices] == [True] * notices


def test_the_notices_of_each_file_and_of_each_game_are_all_given(player):
    first, second = logs_of(share(7, "ggggg"), share(8, "ggggg"))
    first = first._replace(notices=("file",), games=[first.games[0]._replace(notices=("game",))])
    logs = [first, second._replace(notices=("last",))]
    assert import_games(player.home, logs, None, False, None).notices == ["file", "game", "last"]


def test_a_day_with_no_game_under_it_is_reported(player):
    added = player.add(f"date: 2026-01-01\n{WON}\ndate: 2026-01-02\n")
    assert (added.added, added.notices) == (1, ["log:6: no game in it"])


@pytest.mark.parametrize(("count", "subject"), [(1, "1 game has"), (2, "2 games have")])
def test_games_with_no_day_are_counted(player, count, subject):
    notices = player.add(*[WON, "testy ggggg"][:count], share(0, "ggggg")).notices
    assert notices == [f"{subject} no day, and so no place in a streak: a line 'date:' gives one"]


def test_one_named_day_cannot_go_to_two_games(player):
    with pytest.raises(WordleError) as refusal:
        player.add(WON, "testy ggggg", day=0)
    assert refusal.value.with_flags() == "--date: it names one day, but 2 games lack theirs"


@pytest.mark.parametrize(
    ("more", "ending"),
    [(0, ""), (1, "; so may those of 1 more game"), (2, "; so may those of 2 more games")],
)
def test_games_whose_days_had_other_answers_get_one_notice(player, more, ending):
    others = (f"date: 2021-06-2{day}\nabbey ggggg" for day in range(more))
    added = player.add("testy ggggg", *others, "date: 2021-06-22\nhumph ggggg", day=0)
    doubt = "the answer on 2021-06-19 was CIGAR, but this game's is TESTY, so its date may be wrong"
    assert added.notices == [doubt + ending]


def test_a_lost_game_takes_its_answer_from_the_stored_ones(player):
    answers.put(player.home, {1700: "abbey"})
    player.add("date: 2026-02-13\nmax-guesses: 1\ncrane bbyby")
    assert [game.answer for game in stored.games(player.home)] == ["abbey"]


def test_a_fault_in_a_file_is_reported_before_a_damaged_store(player, home):
    damage_the_store(home)
    with pytest.raises(WordleError, match=r"^log: this game is not finished"):
        player.add("crane bbyby")
    with pytest.raises(StoreError):
        player.add(WON)


def test_costs_are_refused_for_a_game_whose_words_are_not_known(player):
    rating = "rating: skill 1, luck 2, costs 0, luck in guesses -1"
    with pytest.raises(WordleError, match="one cost for each"):
        player.add(f"🟩🟩🟩🟩🟩\nresult: won in 1\n{rating}")


@pytest.mark.parametrize(("typed", "left"), [("NORA", ["Ivo"]), ("Jo", ["Ivo", "Nora"])])
def test_a_friend_is_forgotten_by_name_in_any_case(player, typed, left):
    player.add(CHAT, as_friends=True)
    assert journal.forget(player.home, journal.removal(player.home, friend=typed)) == []
    assert friends.names(player.home) == left


def test_forgetting_a_game_says_if_the_copy_from_an_upgrade_still_holds_it(player, home):
    home.mkdir()
    shutil.copyfile(ROOT / "tests/released/journal-version-1.sqlite3", home / "journal.sqlite3")
    (notice,) = journal.forget(player.home, journal.removal(player.home, [1700]))
    assert notice.startswith(f"{home / 'journal-version-1.sqlite3'}: this copy from an upgrade")
