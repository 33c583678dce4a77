"""The helper playing one game by itself, and the samples that it may play on."""

import pytest

from wordle_helper.app.selfplay import one_game, sampled, solve
from wordle_helper.errors import WordleError

# A wrong guess among these rules out only itself. Each is likelier than the next.
FAMILY = ["batch", "catch", "hatch", "latch", "match"]


@pytest.fixture
def start(player, write):
    path = write("".join(f"{word} {9 - place}\n" for place, word in enumerate(FAMILY)))
    return lambda **options: player.game(lists={"words": path}, **options)


def test_with_no_sample_every_word_stays(start):
    position = start().position
    assert sampled(position, None, 1) == (position, [])


@pytest.mark.parametrize("size", [1, 3, 5])
def test_a_sample_cuts_the_answers_and_the_guesses_and_keeps_the_rules(start, size):
    whole = start(rules={"hard": True}, ban=["match"]).position
    position, notices = sampled(whole, size, 1)
    assert len(position.dictionary.answers) == len(position.dictionary.guesses) == size
    assert (position.game, position.settings) == (whole.game, whole.settings)
    assert notices == [f"the sample cut the list from 5 words to {size}, as answers and as guesses"]


def test_a_sample_cannot_be_larger_than_the_list(start):
    with pytest.raises(WordleError) as refusal:
        sampled(start().position, 6, 1)
    assert refusal.value.with_flags() == "--sample: the list has only 5 words"


def test_a_sample_holds_the_named_answers_and_keeps_its_size(start):
    session = start(rules={"boards": 2})
    for seed in range(12):
        position, answers, _ = one_game(session, ["MATCH,batch"], 3, seed)
        assert answers == ("match", "batch")
        assert len(position.dictionary.answers) == 3
        assert {*answers} < {*position.dictionary.answers}


def test_a_sample_that_is_too_small_for_the_named_answers_gives_its_true_size(start):
    position, _, (notice,) = one_game(start(rules={"boards": 2}), ["match,batch"], 1, 1)
    assert position.dictionary.answers == ["batch", "match"]
    assert "from 5 words to 2," in notice


def test_a_seed_repeats_a_sample_and_the_answer_that_is_drawn_from_it(start):
    session = start()

    def draws():
        games = (one_game(session, [], 2, seed) for seed in range(12))
        return [(answer, *position.dictionary.answers) for position, (answer,), _ in games]

    first = draws()
    assert first == draws()
    assert len(set(first)) > 2
    assert all(answer in sample for answer, *sample in first)


@pytest.mark.parametrize("with_advice", [True, False])
def test_each_step_has_the_words_that_fitted_and_any_advice(start, with_advice):
    steps = list(solve(start().position, ("hatch",), with_advice))
    assert [step.before for step in steps] == [[FAMILY], [FAMILY[1:]], [FAMILY[2:]]]
    assert [step.game.turns[-1].guess for step in steps] == FAMILY[:3]
    advised = [pick.word for step in steps for pick in step.advice.suggestions[:1]]
    assert advised == (FAMILY[:3] if with_advice else [])


def test_the_helper_stops_when_its_guesses_run_out(start):
    steps = solve(start(rules={"max_guesses": 2}).position, ("match",), with_advice=False)
    assert [step.game.won for step in steps] == [False, False]


def test_ones_own_opener_is_played_without_advice(start):
    first, second = solve(start(overrides={"openers": "match"}).position, ("batch",), True)
    assert [turn.guess for turn in second.game.turns] == ["match", "batch"]
    assert not first.advice.suggestions
    assert second.advice.suggestions


def test_a_solved_board_is_left_out_of_later_steps(start):
    session = start(rules={"boards": 2}, overrides={"openers": "match"})
    steps = solve(session.position, ("match", "batch"), with_advice=False)
    assert [step.before for step in steps] == [[FAMILY, FAMILY], [FAMILY[:4]]]
