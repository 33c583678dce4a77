"""Which games a benchmark plays, and what it counts."""

from collections import Counter

import pytest

from wordle_helper.advice import narrowing
from wordle_helper.app.benches import day_by_day, of_answers
from wordle_helper.app.options import Settings
from wordle_helper.errors import WordleError

# A wrong guess rules out only itself, so BATCH takes one guess, CATCH two and HATCH three.
LIST = "batch 5\ncatch 2\nhatch 1\n"


@pytest.fixture
def start(player, write):
    lists = {"words": write(LIST)}
    return lambda boards=1, **options: player.game(lists=lists, rules={"boards": boards}, **options)


@pytest.fixture
def bench(start, write):
    def call(games=None, rounds=None, sample=None, seed=None, **options):
        path = None if games is None else str(write(games, "games.txt"))
        return of_answers(start(**options), path, rounds, sample, seed)

    return call


def histogram(bench):
    return sum((turns for turns, _ in bench.results), Counter())


def test_by_default_each_answer_is_played_once_and_none_is_a_surprise(bench):
    played = bench()
    assert (played.games, played.notices, histogram(played)) == (3, [], {1: 1, 2: 1, 3: 1})
    assert {surprise for _, surprise in bench().results} == {0}


@pytest.mark.parametrize(("boards", "rounds", "games"), [(1, 7, 7), (2, 7, 7), (2, None, 100)])
def test_random_games_are_played_if_asked_for_or_on_several_boards(bench, boards, rounds, games):
    played = bench(rounds=rounds, boards=boards)
    assert played.games == histogram(played).total() == games


def test_a_seed_repeats_the_random_games(bench):
    first, again, other = (histogram(bench(rounds=300, seed=seed)) for seed in (1, 1, 2))
    assert first == again != other


def test_a_sample_has_a_game_for_each_of_its_words(bench):
    played = bench(sample=2)
    assert (played.games, histogram(played)) == (2, {1: 1, 2: 1})
    assert "from 3 words to 2" in played.notices[0]


def test_a_file_names_the_answers_and_what_it_skips_is_reported(bench):
    played = bench("HATCH\nbatch\nc4tch\n", sample=3)
    assert (played.games, histogram(played)) == (2, {1: 1, 3: 1})
    on_the_sample, on_the_file = played.notices
    assert "sample" in on_the_sample
    assert "games.txt" in on_the_file


def test_with_several_boards_each_line_is_a_game(bench):
    played = bench("# Two games\nbatch catch\n\nhatch,catch\n", boards=2)
    assert (played.games, played.notices, histogram(played)) == (2, [], {2: 1, 3: 1})


@pytest.mark.parametrize(
    ("boards", "games", "message"),
    [
        (1, "batch\ncrane\n", ": 'crane' is not a possible answer"),
        (1, "crane\nmoist\n", ": 'crane' is not a possible answer, nor 1 other word"),
        (1, "crane\nmoist\nabbey\n", ": 'crane' is not a possible answer, nor 2 other words"),
        (2, "batch catch\nhatch\n", ":2: 2 boards need as many answers, not 1"),
        (2, "# None yet\n", ": it has no games"),
    ],
)
def test_a_file_of_games_that_cannot_be_played_is_refused(bench, boards, games, message):
    with pytest.raises(WordleError, match=rf"games\.txt{message}$"):
        bench(games, boards=boards)


def test_a_large_list_is_said_to_narrow_the_search_unless_that_is_exact(bench, monkeypatch):
    monkeypatch.setattr(narrowing, "fits", lambda *_: False)
    (notice,) = bench().notices
    assert notice == "the list is large, so the searches of its early moves are narrowed"
    assert not bench(search=Settings(exact=True)).notices


def test_day_by_day_the_helper_knows_only_the_earlier_answers(start, write):
    days = write("2026-01-01,hatch\n2026-01-02,batch\n2026-01-03,catch\n2026-01-04,c4tch\n", "days")
    played = day_by_day(start(), str(days))
    (first, bits), (second, _), (third, later_bits) = played.results
    assert (played.games, len(played.notices)) == (3, 1)
    assert (first, second, third) == ({3: 1}, {1: 1}, {1: 1})
    assert bits == pytest.approx(3)  # HATCH has one chance in eight.
    assert 0 < later_bits < 1  # CATCH is the only word that has not been used.


def test_a_days_surprise_follows_the_answers_own_weight(start, write):
    ((_, bits),) = day_by_day(start(), str(write("2026-01-01,catch\n", "days"))).results
    assert bits == pytest.approx(2)


@pytest.mark.parametrize(
    ("days", "cause"),
    [
        ("batch\ncatch\n", "needs a date for each answer"),
        ("date,word\n2026-01-01,batch\n,catch\n", "needs a date for each answer"),
        ("date,word,is_used\n2026-01-01,batch,false\n", "needs a date for each answer"),
        ("date,word\n2026-01-01,batch\n2026-02-30,catch\n", "2026-02-30"),
        ("2026-01-01,batch\n2026-01-02,crane\n", "'crane' is not a possible answer"),
    ],
)
def test_day_by_day_every_answer_must_be_dated_and_possible(start, write, days, cause):
    with pytest.raises(WordleError, match=cause):
        day_by_day(start(), str(write(days, "days.csv")))
