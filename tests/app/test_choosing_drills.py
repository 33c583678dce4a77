"""Which positions are set as drills, and in what order."""

from itertools import islice, takewhile
from types import SimpleNamespace

import pytest
from small_wordle import WORDS, game, player_of

from wordle_helper import WordleError
from wordle_helper.app import drills
from wordle_helper.app.drills import Drills
from wordle_helper.app.reviews import Reviewer
from wordle_helper.home import answers
from wordle_helper.rules.clues import Row
from wordle_helper.rules.colours import score
from wordle_helper.rules.days import today

IGHT = ["fight", "light", "might", "night", "right", "sight"]


@pytest.fixture
def player(home, tmp_path, monkeypatch):
    return player_of([*WORDS, *IGHT], home, tmp_path, monkeypatch)


@pytest.fixture
def typical_player_plays(monkeypatch):
    """Set the simulated games by their words. The last word of each is its answer."""

    def script(*games):
        words = map(str.split, games)
        rows = ([Row(guess, score(guess, one[-1])) for guess in one] for one in words)
        monkeypatch.setattr(drills, "typical_game", lambda *_: next(rows))

    return script


def first(count, setup, seed=1):
    return list(islice(Drills(setup, seed).prepare(lambda: None), count))


def told(drill):
    return len(drill.state.game.turns), drill.guess, drill.cost, drill.is_own


def test_drills_need_wordles_own_list(player, write):
    with pytest.raises(WordleError, match="drills need Wordle's own word list"):
        Drills(player.setup(lists={"answers": write("match\nhatch")}), 1)


def test_a_turn_is_set_if_it_cost_a_tenth_of_a_guess_and_is_not_the_opener(player):
    player.add(game(1700, "fuzzy batch hatch match", "0.9 0.099 0.1 0"))
    own, typical = first(2, player.setup())
    assert (told(own), own.state.day, typical.is_own) == ((2, "hatch", 0.1, True), 1700, False)


def test_only_the_last_thirty_games_are_set(player):
    player.add("".join(game(day, "fuzzy match", "0 0.5") for day in range(1600, 1631)))
    own = takewhile(lambda drill: drill.is_own, first(31, player.setup()))
    assert sorted(drill.state.day for drill in own) == list(range(1601, 1631))


def test_a_costlier_turn_tends_to_come_sooner_and_a_seed_fixes_the_order(player):
    player.add(game(1700, "fuzzy batch hatch match", "0 0.2 0.8 0"))
    setup = player.setup()
    firsts = [first(1, setup, seed)[0].guess for seed in range(20)]
    assert 0 < firsts.count("batch") < firsts.count("hatch")
    assert firsts[:8] == [first(1, setup, seed)[0].guess for seed in range(8)]


def test_a_game_is_not_set_if_its_answer_is_that_of_a_day_to_come(player):
    player.add(game(1700, "fuzzy match"))
    answers.put(player.home, {today() + 1: "match"})
    assert Drills(player.setup(), 1).to_grade == 0


def test_each_typical_game_gives_its_first_costly_turn_after_the_opener(
    player, typical_player_plays
):
    typical_player_plays(
        "fuzzy", "blimp match", "blimp fuzzy dizzy match", "batch blimp dizzy match"
    )
    found = first(2, player.setup())
    assert list(map(told, found)) == [(1, "fuzzy", 1, False), (2, "dizzy", 1, False)]


@pytest.mark.parametrize(("cost", "guess"), [(None, "dizzy"), (0.099, "dizzy"), (0.1, "fuzzy")])
def test_a_typical_turn_is_set_if_it_cost_a_tenth_of_a_guess(
    player, monkeypatch, typical_player_plays, cost, guess
):
    def rate_guess(_, state, word):
        return SimpleNamespace(cost=cost if word == "fuzzy" else 1)

    monkeypatch.setattr(Reviewer, "rate_guess", rate_guess)
    typical_player_plays("blimp fuzzy dizzy match")
    assert first(1, player.setup())[0].guess == guess


def test_a_typical_position_with_very_many_words_left_is_not_set(
    home, tmp_path, monkeypatch, english, typical_player_plays
):
    words = [word for word in english.plausible if not set(word) & set("fuzy")][:70]
    player = player_of([*words, "fuzzy"], home, tmp_path, monkeypatch)
    typical_player_plays(f"fuzzy fuzzy {words[1]} fuzzy {words[0]}")
    (drill,) = first(1, player.setup())
    assert len(drill.state.game.turns) > 1


@pytest.mark.parametrize(
    ("hard", "text", "fault"),
    [
        ("off", "BLIMP", ""),
        ("on", "Latch", ""),
        ("on", "blimp", "BLIMP is not legal, since"),
        ("off", "crane", "CRANE is not in the word list"),
    ],
)
def test_a_typical_position_takes_the_guesses_that_the_players_own_mode_allows(
    player, typical_player_plays, hard, text, fault
):
    typical_player_plays("batch batch match")
    practice = Drills(player.setup(overrides={"hard": hard}), 1)
    drill = next(practice.prepare(lambda: None))
    if fault:
        with pytest.raises(WordleError, match=fault):
            practice.legal_guess(drill, text)
    else:
        assert practice.legal_guess(drill, text) == text.lower()
