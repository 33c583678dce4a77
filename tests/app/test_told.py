"""What the files, the words and the option for the answer say about a game."""

import pytest
from games_of_hydra import DAY, game_of, setup_of

from wordle_helper import WordleError
from wordle_helper.app import Home, told
from wordle_helper.reading.record import Record, StatedResult
from wordle_helper.reading.text import Source
from wordle_helper.rules.game import Count


@pytest.fixture
def in_files(home):
    def call(*texts, answers=(), complete=lambda record, *_: record, **options):
        documents = [Source.of(text, f"file{number}") for number, text in enumerate(texts, 1)]
        return told.in_documents(setup_of(Home.at(home), **options), documents, answers, complete)

    return call


@pytest.mark.parametrize("text", ["", ",", "hydra,hyd"])
def test_an_answer_that_is_no_word_is_blamed_on_its_option(home, text):
    with pytest.raises(WordleError) as caught:
        told.named_answers(setup_of(Home.at(home)), [text])
    assert caught.value.with_flags().startswith("--answer: ")


def test_several_files_tell_one_game_and_the_first_to_give_a_fact_is_believed(in_files):
    given = in_files(
        "slate bbybb",
        "crony bybby\nanswer: hydra\nresult: won in 4",
        "# Nothing.",
        "hardy gyyyy\nanswer: hydro\nresult: won in 5",
    )
    assert (given.name, given.state.game) == (
        "file1, file2, file3, file4",
        game_of("slate crony hardy"),
    )
    assert (given.answers, given.stated) == (("hydra",), StatedResult(4, True))
    assert given.notices == ("file3: no clues in it",)


def test_a_named_answer_outranks_a_files_own(in_files):
    assert in_files("slate bbybb\nanswer: hydra", answers=["hardy"]).answers == ("hardy",)


@pytest.mark.parametrize(
    ("text", "answers", "boards", "used"),
    [
        ("bbybb", ["hydra"], 1, "hydra"),
        ("bbybb", [], 1, None),
        ("bbybb", ["hydra", "crony"], 1, None),
        ("crony ggggg bybby", ["hydra"], 2, None),
    ],
)
def test_a_grids_words_are_checked_only_against_the_one_answer_of_one_board(
    in_files, text, answers, boards, used
):
    def noting_the_answer(record, notation, setup, answer):
        return record._replace(notices=(answer,))

    text = text.replace("bbybb", "⬛⬛🟨⬛⬛")
    given = in_files(text, answers=answers, complete=noting_the_answer, rules={"boards": boards})
    assert given.notices == (used,)


def test_a_record_tells_its_place_count_day_answer_and_result():
    game = game_of("slate", hard=True)._replace(counted=Count(1, 2))
    stated = StatedResult(6, False)
    record = Record.of(game, DAY)._replace(
        answer="hydra", result=stated, archive=True, place="log:3"
    )
    given = told.in_a_record(record)
    assert (given.name, given.answers, given.stated) == ("log:3", ("hydra",), stated)
    assert (given.state.game, given.state.given_day, given.state.is_archive) == (game, DAY, True)
