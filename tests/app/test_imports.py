"""Games that are imported, summed up and forgotten."""

import pytest
import support
from core import Player
from support import SHARE, WON

from wordle_helper import WordleError
from wordle_helper.app import journal, past
from wordle_helper.home import answers
from wordle_helper.home import journal as stored
from wordle_helper.rules.days import date_of, today

DIARY, CHAT = (support.DIARY.with_name(n).read_text("utf-8") for n in ("diary.txt", "chat.txt"))


def test_a_streak_is_current_until_a_day_is_missed_or_lost(player):
    player.add(DIARY)
    streaks = [player.stats(day).current_streak for day in range(1700, 1708)]
    assert streaks == [1, 2, 0, 1, 1, 1, 1, 0]


def test_only_a_days_first_game_counts_in_the_streak(player):
    lost, won = "date: 2026-01-0{}\nresult: lost in 6\n", "date: 2026-01-0{}\nresult: won in 3\n"
    player.add(won.format(1) + lost.format(2) + won.format(2) + won.format(3))
    assert player.stats().max_streak == 1
    player.add(won.format(4) + lost.format(4))
    assert player.stats().max_streak == 2


@pytest.mark.parametrize(
    "heading", ["Archive February 14, 2026\nWordle", "Wordle Archive", "Archive Wordle"]
)
def test_an_archive_game_is_in_no_streak(player, tmp_path, heading):
    archived = SHARE.format(1701).replace("Wordle", heading)
    player.add(SHARE.format(1700) + archived + SHARE.format(1702))
    (elsewhere := Player(tmp_path)).add(player.export())
    assert (elsewhere.stats().games, elsewhere.stats().max_streak) == (3, 1)


def test_the_trend_has_a_mean_for_each_thirty_wins(player):
    player.add("".join(f"Wordle {day} {5 if day < 130 else 3}/6\n" for day in range(100, 160)))
    assert player.stats().trend == [5, 3]


@pytest.mark.parametrize(
    ("text", "sender", "cause"),
    [
        (CHAT, None, "'Player One' and 'Player Two' sent games"),
        (CHAT, "Jo", "'Jo' sent no game"),
        (DIARY, "Nora", "no sender"),
    ],
    ids=["nobody", "a stranger", "no senders"],
)
def test_it_must_be_clear_whose_games_are_the_players(player, home, text, sender, cause):
    with pytest.raises(WordleError, match=cause):
        player.add(text, sender=sender)
    assert not home.exists()


def test_other_games_and_talk_are_passed_over(player):
    others = "Great\n\nConnections\nPuzzle #5\n🟨🟨🟨🟨\n🟪🟪🟪🟪\n\n"
    result = player.add(SHARE.format(1) + others + SHARE.format(2) + "sally\nhenry\nrobin\n")
    assert result.added == 2
    assert "skipped 2 rows" in " ".join(result.notices)
    assert "robin" not in player.export()


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        ("crane bbyby", "not finished"),
        (SHARE.format(9).replace("3/6", "4/6"), "a win in 4"),
        (SHARE.format(9).replace("⬛⬛🟨⬛🟨", "⬛⬛🟨⬛"), "4 colours"),
        (f"date: 2026-01-01\n{WON}date: 2026-01-02\ncrane bbyb\n", "4 colours"),
        ("crane ggggg bbbbb\nmoist - ggggg", "several boards"),
    ],
)
def test_a_refused_file_adds_nothing(player, home, bad, cause):
    with pytest.raises(WordleError, match=cause):
        player.add(DIARY, bad)
    assert not home.exists()


@pytest.mark.parametrize(
    ("old", "new"), [("⬛⬛🟨⬛🟨", "⬛⬛🟨⬛"), ("3/6", "4/6"), ("🟩🟩🟩🟩🟩\n", "")]
)
def test_one_damaged_share_in_a_diary_costs_only_itself(player, old, new):
    result = player.add(
        "\n".join([SHARE.format(7), SHARE.format(8).replace(old, new), SHARE.format(9)])
    )
    assert (result.added, len(result.notices)) == (2, 1)
    assert "left out 1 share" in result.notices[0]


def test_headings_with_no_score_give_a_diarys_days(player):
    bare = SHARE.replace(" 3/6", "")
    player.add(f"Wordle 2025\n{bare.format(1100)}Phew\n\n{bare.format(1101)}Wordle #1102\n{WON}")
    assert (player.stats().histogram, player.stats().max_streak) == ({3: 3}, 3)


def test_a_game_is_never_doubled_but_gains_its_words(player):
    player.add(SHARE.format(1700))
    for text in (f"date: {date_of(1700)}\n{WON}", WON, SHARE.format(1700)):
        assert player.add(text).known == 1
    assert player.stats().games == 1
    assert WON in player.export()
    (notice,) = player.add("abode ggggg", day=1700).notices
    assert f"two different games for {date_of(1700)}" in notice
    assert player.stats().games == 2


@pytest.mark.parametrize(
    "game",
    [
        WON,
        "".join(f"{c}atch bgggg\n" for c in "bchlmp"),
        "⬛⬛🟨⬛🟨\n🟩🟩🟩🟩🟩\nresult: won in 2",
    ],
)
def test_giving_a_game_its_day_never_doubles_it(player, game):
    games = f"date: unknown\n{game}\ndate: 2026-01-01\nabode ggggg"
    player.add(games)
    if game == WON:
        player.add(SHARE.format(1700))
    player.add(games, day=1700)
    assert player.stats().games == 2
    assert "unknown" not in player.export()


def test_a_games_answer_is_used_from_the_next_day(player):
    player.add("abode ggggg", day=today())
    lexicon = player.setup().lexicon
    assert not past.uses(lexicon, "abode", today()).used
    assert past.uses(lexicon, "abode", today() + 1).used


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("date: 2026-01-01\ncrane ggbbb\nabode ggggg", "contradict its answer"),
        ("date: 2026-01-01\ngeode ggggg\nanswer: abode", "contradict its answer"),
        ("date: 2026-01-01\nmax-guesses: 2\ncrane gbbbb\nchime bbbbb", "contradict each other"),
        (f"date: {date_of(today() + 2)}\nabode ggggg", "in the future"),
    ],
)
def test_a_doubtful_game_gives_no_past_answer(player, text, cause):
    assert cause in " ".join(player.add(text).notices)
    assert player.stats().games == 1
    assert not player.days_of("abode")


def test_imports_are_taken_back_one_by_one(player):
    two_shares = SHARE.format(1600) + SHARE.format(1601)
    exports = []
    for text, day in ((WON, None), (two_shares, None), (WON, 1600), (DIARY, None), (WON, None)):
        exports.append(player.export())
        player.add(text, day=day)
    for export, games in zip(reversed(exports), [0, 5, 0, 2, 1], strict=True):
        assert player.forget() == games
        assert player.export() == export


def test_a_grade_goes_when_a_copy_brings_other_rules(player):
    player.add(WON, day=1700)
    player.review(WON, day=1700)
    player.add(SHARE.format(1700))
    assert player.stats().rated == 1
    player.add(SHARE.format(1700).replace("3/6", "3/6*"))
    assert player.stats().rated == 0


def test_a_rating_whose_costs_do_not_match_its_rows_is_refused(player):
    with pytest.raises(WordleError, match="one cost for each"):
        player.add(f"{WON}rating: skill 1, luck 2, costs 0 0.5, luck in guesses -1")


def test_a_review_with_no_day_leaves_a_rating(player):
    player.add(f"date: {date_of(1716)}\n{WON}rating: skill 1, luck 2")
    player.review(WON)
    assert player.stats().skill == 1
    assert player.review(WON, day=1716).skill == player.stats().skill > 1


def test_taking_back_an_import_counts_each_friends_game_that_it_changed(player):
    player.add("Puzzle,Nora,Ivo\n1700,2,4\n", as_friends=True)
    before = player.export()
    player.add(f"13/02/2026, 08:10 - Nora: {support.share(1700, 'bbyby ggggg')}", as_friends=True)
    assert player.export() != before
    removal = journal.removal(player.home)
    assert (removal.games, removal.restored) == ([], 1)
    journal.forget(player.home, removal)
    assert player.export() == before


def test_an_import_that_repeats_a_game_has_nothing_to_put_back(player):
    player.add(WON, day=1700)
    player.add(f"date: {date_of(1700)}\n{WON}\ndate: {date_of(1701)}\ntesty ggggg")
    removal = journal.removal(player.home)
    assert ([game.day for game in removal.games], removal.restored) == ([1701], 0)


@pytest.mark.parametrize("sender", [None, "Nora"])
def test_friends_games_need_a_sender(player, sender):
    with pytest.raises(WordleError, match="names no sender"):
        player.add(support.share(1700, "bbyby ggggg"), sender=sender, as_friends=True)


def test_an_imported_game_is_not_dated_by_a_recent_answer(player):
    answers.put(player.home, {today() - 3: "abbey"})
    player.add(WON)
    assert [game.day for game in stored.games(player.home)] == [None]


def test_a_named_day_may_go_with_one_undated_game_and_no_day_with_several(player):
    player.add(WON, "testy ggggg")
    player.add("geode ggggg", day=1700)
    assert player.stats().games == 3


@pytest.mark.parametrize(("greys", "is_whole"), [("c", True), ("z", False)])
def test_a_stated_game_keeps_only_letters_that_its_rows_lack(player, greys, is_whole):
    player.add(f"date: 2026-01-05\ncrane bbyby\ngrey: {greys}\nabbey ggggg\nresult: won in 2")
    assert ("grey:" not in player.export()) == is_whole
    assert "crane bbyby\nabbey ggggg" in player.export()


def test_a_stated_game_keeps_letters_beside_a_grid_with_no_words(player):
    player.add("date: 2026-01-05\ngrey: c\n⬛⬛🟨⬛🟨\n🟩🟩🟩🟩🟩\nresult: won in 2")
    assert "grey: c" in player.export()
