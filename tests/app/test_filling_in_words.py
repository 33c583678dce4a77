"""Which games and rows lack words, and which words they take, on the core with no terminal."""

from types import SimpleNamespace

import pytest
from support import share

from wordle_helper import WordleError
from wordle_helper.app.missing_words import (
    GameMissingWords,
    WordOffers,
    WordStore,
    games_without_words,
)
from wordle_helper.home import answers, journal
from wordle_helper.reading.record import Record
from wordle_helper.rules.clues import Row
from wordle_helper.rules.days import today
from wordle_helper.rules.finished import JournalGame
from wordle_helper.rules.game import Turn

MISS, WIN, NOISE = Turn("", ("ybybb",)), Turn("", ("ggggg",)), Turn("noise", ("ybybb",))
CHAIN, TRAIN = Turn("chain", ("bbggg",)), Turn("train", ("ggggg",))


def answer_behind_offers(setup, record, named=None):
    """The answer for which a pasted grid's first row gets offers, in a list; or an empty list."""
    offers = WordOffers(setup, named)
    offers.recall = SimpleNamespace(likeliest=lambda rows, index, answer: [answer])
    return offers.for_row(record, 0)


def score_only(turns, won=True, answer=None, **more):
    """A game of the journal that has no whole grid."""
    stored = JournalGame(1700, turns, won, False, turns, "", "", "", answer, None, None)
    return GameMissingWords(1, stored._replace(**more), (), answer)


@pytest.mark.parametrize(
    ("record", "named", "answer"),
    [
        (Record((MISS, WIN), day=0), None, "cigar"),
        (Record((MISS, WIN)), None, "rebut"),  # That of the day in the options.
        (Record((MISS, TRAIN), day=0), None, "train"),
        (Record((MISS, WIN), day=0, answer="grain"), None, "grain"),
        (Record((MISS, WIN), day=0, answer="grain"), "brain", "brain"),
        (Record((MISS,) * 6), None, "rebut"),
        (Record((MISS, CHAIN), {"max_guesses": 2}), "brain", "brain"),
        (Record((MISS, Turn("moist", ("bbbbg",))), {"max_guesses": 2}), None, "rebut"),
    ],
)
def test_a_finished_grid_gets_offers_for_the_best_known_answer(player, record, named, answer):
    assert answer_behind_offers(player.setup(day=1), record, named) == [answer]


@pytest.mark.parametrize(
    "record",
    [
        pytest.param(Record((MISS,) * 5, day=0), id="not over"),
        pytest.param(Record((MISS, WIN)), id="no day"),
        pytest.param(Record((MISS, NOISE, WIN), day=1700), id="no stored answer"),
        pytest.param(Record((MISS, NOISE, WIN), day=0), id="the answer does not fit"),
        pytest.param(Record((MISS, Turn("", ("",)), WIN), day=0), id="a row is unread"),
        pytest.param(Record((Turn("", ("ggggg", "ybybb")),), day=0), id="two boards"),
    ],
)
def test_a_grid_gets_no_offers_that_would_spoil_or_mislead(player, record):
    assert answer_behind_offers(player.setup(), record) == []


def test_a_game_on_another_list_gets_no_offers_and_lacks_no_words(player):
    player.add(share(1700, "ybybb ggggg"))
    setup = player.setup()
    setup = setup._replace(lexicon=setup.lexicon._replace(weights={"train": 1}))
    assert answer_behind_offers(setup, Record((MISS, TRAIN))) == []
    assert games_without_words(setup, 7) == []


def test_the_games_that_lack_words_are_among_the_last_or_of_one_day(player):
    player.add(
        *(share(day, "ybybb ggggg") for day in (1698, 1699)), "date: 2026-02-13\nbrain ggggg"
    )
    assert [game.stored.day for game in games_without_words(player.setup(), 2)] == [1699]
    assert [game.stored.day for game in games_without_words(player.setup(day=1698), None)] == [1698]


@pytest.mark.parametrize(("last", "answer"), [("brain ggggg", "brain"), ("🟩🟩🟩🟩🟩", None)])
def test_with_no_stored_answer_a_game_has_only_its_own(player, last, answer):
    player.add(f"date: 2026-02-13\nnoise ybybb\n⬛⬛🟩🟩🟩\n{last}")
    (game,) = games_without_words(player.setup(lists={"wordles_past": False}), 1)
    assert game.answer == answer


def test_without_spoilers_only_todays_game_is_left_out(player):
    for day in (None, today() - 1, today()):
        journal.keep(player.home, score_only(3, day=day).stored)
    games = games_without_words(player.setup(overrides={"no-spoilers": "on"}), 7)
    assert [game.stored.day for game in games] == [None, today() - 1]


def test_the_winning_row_is_asked_first_and_its_word_must_fit_the_others():
    game = score_only(3)._replace(rows=(MISS.row(), CHAIN.row(), WIN.row()))
    assert game.next_rows == [2, 0]
    with pytest.raises(
        WordleError, match="CLOUD does not fit the words that this game already has"
    ):
        game.with_word(2, "cloud")
    game = game.with_word(2, "brain")
    assert (game.answer, game.next_rows, game.is_whole) == ("brain", [0], False)
    assert game.with_word(0, "noise").is_whole


def test_a_bare_score_is_not_whole():
    assert not score_only(2).is_whole


@pytest.mark.parametrize(
    ("game", "words", "last"),
    [
        (score_only(2), ["noise", "brain"], Row("brain", "ggggg")),
        (score_only(2, answer="brain"), ["noise", "brain"], Row("brain", "ggggg")),
        (score_only(2, answer="brain"), ["noise"], Row("brain", "ggggg")),
        (score_only(2, won=False, answer="brain"), ["noise", "chain"], CHAIN.row()),
    ],
)
def test_a_score_takes_its_words_and_a_win_needs_no_known_answer_typed(game, words, last):
    filled = game.with_all_words(words)
    assert (filled.rows, filled.answer) == ((NOISE.row(), last), "brain")


@pytest.mark.parametrize(
    ("game", "words", "cause"),
    [
        (score_only(3), "noise brain", "this game took 3 guesses, so it cannot have 2 words"),
        (score_only(2), "brain brain", "BRAIN is the answer, so it would have ended the game"),
        (score_only(2, won=False, answer="brain"), "noise brain", "would have ended the game"),
        (
            score_only(3, guesses="chain brain", colours="bbggg ggggg"),
            "noise slate brain",
            "those words do not agree with the clues that the journal has",
        ),
    ],
)
def test_words_that_contradict_the_journal_are_refused(game, words, cause):
    with pytest.raises(WordleError, match=cause):
        game.with_all_words(words.split())


def test_a_stored_answer_enters_the_journal_only_with_a_word_that_the_player_picked(player):
    answers.put(player.home, {1700: "brain"})
    player.add(share(1700, "ybybb bbggg ggggg"))
    (game,) = games_without_words(setup := player.setup(), 1)
    store, kept = WordStore(setup, game), []
    for version in (game, game.with_word(0, "noise"), game):
        store.put(version)
        kept += [(stored.guesses, stored.answer) for stored in journal.games(player.home)]
    assert kept == [("? ? ?", None), ("noise ? brain", "brain"), ("? ? ?", None)]
