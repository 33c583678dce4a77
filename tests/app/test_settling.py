"""A game's result, answer and day come from what was told. If that is not enough, it is asked."""

import pytest
from games_of_hydra import DAY, WORDS, game_of, lexicon_of, settled, told_of, two_boards

from wordle_helper import WordleError
from wordle_helper.app.settling import Settler, Topic, fitting_answers
from wordle_helper.reading.record import StatedResult
from wordle_helper.rules.days import date_of, today
from wordle_helper.rules.game import Count
from wordle_helper.rules.result import Result, Verdict

WON, LOST, UNFINISHED = Verdict
SETTLER = Settler(lexicon_of({DAY: "hydra"}))
AT_THE_LIMIT = "slate crony hardy"


def in_words(words, answers="", boards=1, **more):
    """Words with no colours, in a game of three guesses."""
    game = game_of(max_guesses=3, boards=boards)
    return told_of(game, words=tuple(words.split()), answers=tuple(answers.split()), **more)


def short(moves):
    return game_of(moves, max_guesses=3)


def refusal(call, *arguments):
    with pytest.raises(WordleError) as caught:
        call(*arguments)
    return caught.value.with_flags()


def left_out(words):
    return f"the limit is 3 guesses, so this is a loss, and the review leaves out {words}"


def did_not_win(word):
    return f"the answer on {date_of(DAY)} was HYDRA, so {word} did not win"


@pytest.mark.parametrize(
    ("told", "rows", "verdict", "notices"),
    [
        (in_words("slate hydra"), "slate hydra", WON, []),
        (in_words("slate hydra", notices=("earlier",)), "slate hydra", WON, ["earlier"]),
        (in_words("slate crony hydra", day=DAY), "slate crony hydra", WON, []),
        (in_words(AT_THE_LIMIT, "hydra"), AT_THE_LIMIT, LOST, []),
        (in_words(AT_THE_LIMIT, day=DAY), AT_THE_LIMIT, LOST, [did_not_win("HARDY")]),
        (in_words("slate", day=DAY), "slate", UNFINISHED, [did_not_win("SLATE")]),
        (in_words(f"{AT_THE_LIMIT} hydra"), AT_THE_LIMIT, LOST, [left_out("HYDRA")]),
        (
            in_words(f"{AT_THE_LIMIT} hydro hydra"),
            AT_THE_LIMIT,
            LOST,
            [left_out("HYDRO and HYDRA")],
        ),
    ],
)
def test_words_get_their_colours_from_the_answer(told, rows, verdict, notices):
    game = SETTLER.settle(told)
    assert (game.name, game.game, game.answers) == ("game", short(rows), ("hydra",))
    assert (game.result, list(game.notices)) == (Result(verdict, len(rows.split()), 3), notices)


def test_a_named_answer_outranks_the_stored_one():
    game = SETTLER.settle(in_words("hydra crony", "crony", day=DAY))
    assert (game.answers, game.result, game.notices) == (("crony",), Result(WON, 2, 3), ())


def test_words_on_several_boards_are_coloured_by_each_boards_answer():
    game = SETTLER.settle(in_words("crony hydra", "crony hydra", boards=2))
    assert (game.game, game.result) == (two_boards("crony hydra"), Result(WON, 2, 3))


WINS_TOO_SOON = "game: HYDRA wins the game, so it must be the last word"
ONE_FOR_EACH = "game: name one answer for each of the 2 boards"


@pytest.mark.parametrize(
    ("told", "message"),
    [
        (in_words("slate hydra crony", "hydra", day=DAY), WINS_TOO_SOON),
        (in_words("hydra hydra"), WINS_TOO_SOON),
        (
            in_words("hydra crony", day=DAY),
            f"game: the answer stored for {date_of(DAY)} is HYDRA, which would have ended the "
            "game: if that is wrong, name the true one with --answer",
        ),
        (
            in_words(AT_THE_LIMIT),
            "game: HARDY was the last guess that the game allows, so it may have won or lost: "
            "name the answer with --answer",
        ),
        (in_words("crony hydra", boards=2), ONE_FOR_EACH),
        (in_words("crony hydra", "hydra", boards=2), ONE_FOR_EACH),
        (told_of("slate", answers=("hydra", "hydro")), "--answer: 2 words are named, for 1 board"),
        (told_of("hydra", answers=("hydra", "hydro")), "--answer: 2 words are named, for 1 board"),
        (
            told_of(two_boards("crony"), answers=("crony", "hydra", "hydro")),
            "--answer: 3 words are named, for 1 board",
        ),
        (
            told_of("bbybb ggggg", stated=StatedResult(3, True)),
            "game: this tells of a win in 3, but its grid of 2 rows does not",
        ),
        (
            told_of("bbybb ggggg", stated=StatedResult(2, False)),
            "game: this tells of a loss in 2, but its grid of 2 rows does not",
        ),
    ],
)
def test_a_game_that_cannot_be_settled_is_refused_with_its_reason(told, message):
    assert refusal(SETTLER.without_asking, told) == message


@pytest.mark.parametrize(
    ("reply", "answer", "verdict"),
    [
        ("y", "hardy", WON),
        (" Yes ", "hardy", WON),
        ("hardy", "hardy", WON),
        ("HYDRA", "hydra", LOST),
    ],
)
def test_whether_the_last_word_won_is_answered_by_yes_or_by_the_answer(reply, answer, verdict):
    question = SETTLER.settle(in_words(AT_THE_LIMIT))
    assert (question.topic, question.may_be_skipped) == (Topic.LAST_WORD, False)
    game = SETTLER.settle(question.with_reply(reply))
    assert (game.answers, game.result) == ((answer,), Result(verdict, 3, 3))


@pytest.mark.parametrize("no", ["n", "NO"])
@pytest.mark.parametrize(
    ("reply", "message"),
    [
        (" ", "the colours of your words follow from the answer, so it is needed"),
        ("y", "'y' has 1 letter, not 5"),
        ("hydra hydro", "type one word: the answer"),
        ("zebra", "'zebra' is not in the word list"),
        ("crony", "CRONY wins the game, so it must be the last word"),
    ],
)
def test_if_the_last_word_lost_only_a_possible_answer_will_do(no, reply, message):
    question = SETTLER.settle(SETTLER.settle(in_words(AT_THE_LIMIT)).with_reply(no))
    assert question.topic is Topic.ANSWER
    assert refusal(question.with_reply, reply) == message


def counted(moves, guesses):
    game = game_of(moves)
    return game._replace(counted=Count(len(game.moves), guesses))


@pytest.mark.parametrize(
    ("told", "result"),
    [
        (told_of("slate"), (UNFINISHED, 1, 6)),
        (told_of("slate", is_lost=True), (LOST, 6, 6)),
        (told_of(short(f"{AT_THE_LIMIT} hydro"), is_lost=True), (LOST, 4, 3)),
        (told_of(short(f"{AT_THE_LIMIT} hydra")), (LOST, 4, 3)),
        (told_of("slate hydra crony"), (WON, 2, 6)),
        (told_of(two_boards("hydra slate crony")), (WON, 3, 3)),
        (told_of(counted("slate hydra", 4)), (WON, 4, 6)),
        (told_of("slate s// hydra", played_on=DAY), (WON, 2, 6)),
        (told_of("slte|a| hydra"), (WON, 2, 6)),
        (told_of("slte|a| hydra", played_on=DAY), None),
        (told_of("slte|a| crony c// hydra"), (WON, 3, 6)),
        (told_of("slte/a/ hydra"), None),
        (told_of("sltecon|ary| hydra"), None),
        (told_of("sltecon|ary|"), (UNFINISHED, 2, 6)),
        (told_of("slate slte|ardy|h____ hydra"), None),
        (told_of("sltecon|ary|", played_on=DAY), (UNFINISHED, 2, 6)),
        (told_of(short(f"qui|| {AT_THE_LIMIT}"), played_on=DAY), (LOST, 3, 3)),
        (told_of("", stated=StatedResult(6, True)), (WON, 6, 6)),
        (told_of("", stated=StatedResult(7, True)), (LOST, 7, 6)),
        (told_of("", stated=StatedResult(6, False)), (LOST, 6, 6)),
        (told_of("slte/a/ hydra", stated=StatedResult(4, True)), (WON, 4, 6)),
        (told_of(two_boards("crony hydra"), stated=StatedResult(3, True)), (WON, 3, 3)),
    ],
)
def test_the_result_rests_on_no_count_that_is_only_inferred(told, result):
    game = SETTLER.without_asking(told)
    assert (game.result, game.game) == (result, told.state.game)
    assert game.is_stated == (told.stated is not None)


@pytest.mark.parametrize(
    ("moves", "has_every_row"),
    [
        ("slate hydra", True),
        ("bbybb hydra", False),
        ("slte|a| hydra", False),
        ("slte/a/ hydra", False),
    ],
)
def test_a_game_has_every_row_only_with_a_word_for_each_guess(moves, has_every_row):
    assert settled(moves).has_every_row is has_every_row


@pytest.mark.parametrize(
    ("told", "answer"),
    [
        (told_of("slate", DAY, is_lost=True), "hydra"),
        (told_of("ggbbb slate", DAY, is_lost=True), "hydra"),
        (told_of("slte/a/", DAY, stated=StatedResult(6, False)), "hydra"),
        (told_of("slate", DAY, is_lost=True, answers=("hardy",)), "hardy"),
        (told_of("slate", DAY), None),
        (told_of("bbybb", DAY, is_lost=True), None),
    ],
)
def test_the_stored_answer_of_a_given_day_is_that_of_a_lost_game_with_words(told, answer):
    assert SETTLER.settle(told).answers == (answer,)


@pytest.mark.parametrize(
    "told",
    [
        told_of("slate", is_lost=True, played_on=DAY),
        told_of("slate", DAY + 1, is_lost=True),
        told_of("h//", DAY, stated=StatedResult(6, False)),
        told_of(game_of().played("slate", ["crony"]), DAY, is_lost=True),
        told_of(two_boards("slate crony hardy"), DAY),
    ],
    ids=[
        "no day given",
        "none stored",
        "the letters rule out the stored one",
        "a row rules out the stored one",
        "several boards",
    ],
)
def test_any_other_lost_game_is_asked_for_its_answer_which_may_stay_unknown(told):
    question = SETTLER.settle(told)
    assert (question.topic, question.may_be_skipped) == (Topic.ANSWER, True)
    assert SETTLER.settle(question.with_reply("")).answers[-1] is None


def test_a_game_of_rounds_that_has_not_ended_is_asked_nothing():
    assert SETTLER.settle(told_of("con|ry|")).result == Result(UNFINISHED, 1, 6)


def test_a_lost_game_of_rounds_is_asked_for_its_answer_and_then_for_its_words():
    first = SETTLER.settle(told_of("slte|a|", is_lost=True))
    second = SETTLER.settle(first.with_reply("Hydra"))
    assert (first.topic, second.topic) == (Topic.ANSWER, Topic.WORDS)
    game = SETTLER.settle(second.with_reply("stale"))
    assert (game.game, game.answers) == (game_of("stale"), ("hydra",))


def test_the_answers_of_several_boards_are_named_for_all_or_for_the_unsolved():
    game = two_boards("slate crony")
    assert fitting_answers(game, "hydra", WORDS) == ("hydra",)
    assert fitting_answers(game, "crony, hydra", WORDS) == ("crony", "hydra")
    assert "Board 2: HYDRO is ruled out" in refusal(fitting_answers, game, "hydro", WORDS)
    too_few = refusal(fitting_answers, two_boards("slate"), "hydra", WORDS)
    assert too_few == "name the answers of the 2 unsolved boards"


@pytest.mark.parametrize(
    ("told", "dates_by_answer", "days_ago"),
    [
        (told_of("hydra"), True, 2),
        (told_of("hydra"), False, None),
        (told_of("hydra", today() - 7, played_on=today()), True, 7),
        (told_of("hydra", played_on=today() - 1), True, 1),
        (told_of("slate"), True, None),
        (told_of(two_boards("crony hydra")), True, None),
    ],
)
def test_the_day_is_the_given_one_or_that_of_play_or_the_answers_latest(
    told, dates_by_answer, days_ago
):
    ago = {-1: "hydra", 2: "hydra", 3: "crony", 9: "hydra"}
    lexicon = lexicon_of({today() - days: word for days, word in ago.items()})
    day = Settler(lexicon, dates_by_answer).settle(told).day
    assert day == (None if days_ago is None else today() - days_ago)
