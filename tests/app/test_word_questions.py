"""At the end of a game, a word or a count enters the game only once the player has confirmed it."""

import pytest
from games_of_hydra import WORDS, dictionary_of, game_of, move_of, two_boards

from wordle_helper import WordleError
from wordle_helper.app.word_questions import Asking, WordQuestions
from wordle_helper.rules.game import Count, Game

SURE = "slte|a| |ardy|h____ hydra"
ONE_IN_DOUBT = "slte|a| con|ry| hydra"
TWO_IN_DOUBT = "slte|a| con|ry| qui|| hydra"
THREE_IN_DOUBT = "slte|a| con|ry| qui|| bg|| hydra"
REPEATED = "moist m|| hydra"  # The round seems only to repeat a letter of the row.
LATE = "sltecon|ary|"  # The letters of SLATE and CRONY together.


def asked(game, *replies, answer="hydra"):
    questions = WordQuestions.of(game_of(game) if isinstance(game, str) else game, WORDS, answer)
    for reply in replies:
        questions = questions.with_reply(reply)
    return questions


def shown(questions):
    return " ".join(guess.word or "?" for guess in questions.guesses)


@pytest.mark.parametrize(
    ("moves", "asking", "words", "in_doubt"),
    [
        (SURE, Asking.IF_RIGHT, "slate hardy hydra", None),
        (REPEATED, Asking.IF_RIGHT, "moist hydra", None),
        ("slate slte|ardy|h____ hydra", Asking.ONE_WORD, "slate ? hydra", 1),
        (ONE_IN_DOUBT, Asking.ONE_WORD, "slate ? hydra", 1),
        (TWO_IN_DOUBT, Asking.ONE_WORD, "slate ? ? hydra", 1),
        (THREE_IN_DOUBT, Asking.WORDS_OR_COUNT, "slate ? ? ? hydra", 1),
        ("slte|a| con|ry| qui|| bg||", Asking.ALL_WORDS, "slate ? ? ?", 1),
        (f"{LATE} hydra", Asking.WORDS_OR_COUNT, "", None),
        (LATE, Asking.ALL_WORDS, "", None),
    ],
)
def test_the_first_question_depends_on_how_much_is_in_doubt(moves, asking, words, in_doubt):
    questions = asked(moves)
    assert (questions.asking, shown(questions), questions.in_doubt) == (asking, words, in_doubt)
    assert questions.game == game_of(moves)


@pytest.mark.parametrize(
    "game",
    [
        game_of("slate hydra"),
        game_of("slate s// hydra"),
        two_boards("crony")._replace(counted=Count(1, 2)),
    ],
    ids=["rows", "rows and a letter that they show", "several boards"],
)
def test_a_game_that_has_no_word_to_ask_for_is_left_alone(game):
    questions = asked(game)
    assert (questions.asking, questions.game) == (Asking.NOTHING, game)


@pytest.mark.parametrize(
    ("moves", "replies", "known"),
    [
        (SURE, [""], "slate hardy hydra"),
        (SURE, ["y"], "slate hardy hydra"),
        (SURE, [" YES "], "slate hardy hydra"),
        (SURE, ["STALE"], "stale hardy hydra"),
        (SURE, ["n", ""], SURE),
        (SURE, ["No", "stale, hardy"], "stale hardy hydra"),
        (REPEATED, [""], "moist hydra"),
        (REPEATED, ["moist"], "moist hydra"),
        ("slate slte|a| hydra", ["slate stale"], "slate stale hydra"),
        ("slte|a| hardy hydra", ["n", "stale"], "stale hardy hydra"),
        (ONE_IN_DOUBT, ["corny"], "slate corny hydra"),
        (ONE_IN_DOUBT, ["stale", "crony"], "stale crony hydra"),
        (ONE_IN_DOUBT, ["1 stale", "", ""], "stale con|ry| hydra"),
        (TWO_IN_DOUBT, ["crony", "quite"], "slate crony quite hydra"),
        (TWO_IN_DOUBT, ["3 quite", "crony"], "slate crony quite hydra"),
        (TWO_IN_DOUBT, ["crony", "", ""], "slte|a| crony qui|| hydra"),
        (TWO_IN_DOUBT, ["", "quite", ""], "slte|a| con|ry| quite hydra"),
        (TWO_IN_DOUBT, ["stale corny quiet"], "stale corny quiet hydra"),
        (THREE_IN_DOUBT, [""], THREE_IN_DOUBT),
        (f"{LATE} hydra", ["slate crony hydra"], "slate crony hydra"),
        (f"quiet {LATE} hardy hydra", ["slate crony"], "quiet slate crony hardy hydra"),
        (f"quiet {LATE} hydra", ["slate crony hydra"], "quiet slate crony hydra"),
        (f"quiet {LATE} hydra", ["crony quiet slate"], "crony quiet slate hydra"),
    ],
)
def test_the_game_gets_the_words_that_were_confirmed_and_no_others(moves, replies, known):
    questions = asked(moves, *replies)
    assert (questions.asking, questions.game) == (Asking.NOTHING, game_of(known))


@pytest.mark.parametrize(
    ("moves", "reply", "known"),
    [
        (f"{LATE} hydra", "slate crony slate", "slate crony slate hydra"),
        (f"quiet {LATE} hydra", "slate crony slate", "quiet slate crony slate hydra"),
        (f"quiet quiet {LATE} hydra", "slate crony", "quiet quiet slate crony hydra"),
        (f"quiet {LATE} quiet hydra", "slate crony", "quiet slate crony quiet hydra"),
    ],
)
def test_a_word_that_was_played_twice_counts_twice(moves, reply, known):
    assert asked(moves, reply).game == game_of(known)


@pytest.mark.parametrize(
    ("rows", "reply", "known"),
    [
        ("", "slate quiet crony", "slate quiet crony hydra"),
        ("moist", "quiet slate crony", "moist quiet slate crony hydra"),
    ],
)
def test_a_reply_may_name_a_rounds_word_again(rows, reply, known):
    named = move_of("quiet||")._replace(word="quiet")
    game = game_of(rows).add(named, move_of(LATE), move_of("hydra"))
    assert asked(game, reply).game == game_of(known)


def test_skipping_the_question_whether_the_words_are_right_is_no_yes():
    questions = asked(SURE).skipped()
    assert (questions.asking, questions.game) == (Asking.NOTHING, game_of(SURE))


@pytest.mark.parametrize(
    ("game", "after_no", "after_a_skip"),
    [
        (game_of(ONE_IN_DOUBT), Asking.WORDS_OR_COUNT, Asking.WORDS_OR_COUNT),
        (game_of(ONE_IN_DOUBT)._replace(counted=Count(2, 2)), Asking.ALL_WORDS, Asking.NOTHING),
        (game_of("slte|a| con|ry|"), Asking.ALL_WORDS, Asking.NOTHING),
    ],
    ids=["won", "counted by the player", "lost"],
)
def test_the_count_is_asked_for_only_if_it_is_not_known(game, after_no, after_a_skip):
    assert asked(game, "").asking is after_a_skip
    sure = game.replacing(range(1, 2), move_of("|ardy|h____"))
    assert asked(sure, "n").asking is after_no


def test_a_count_keeps_the_words_that_were_named_before_it():
    questions = asked(TWO_IN_DOUBT, "crony", "5")
    assert questions.asking is Asking.NOTHING
    assert questions.game == game_of("slte|a| crony qui|| hydra")._replace(counted=Count(4, 5))


@pytest.mark.parametrize(
    ("moves", "limit", "least"),
    [
        ("slte|a| hydra", 6, 2),
        ("slteco|a| hydra", 6, 3),
        ("sltecoqui|a| hydra", 6, 3),
        ("sltecoquinbg|a| hydra", 6, 4),
        ("slate co|| hydra", 8, 3),
        ("sltecoquinbg|a| hydra", 3, 3),
    ],
)
def test_a_count_must_allow_for_the_letters_and_be_within_the_limit(moves, limit, least):
    questions = asked(game_of(moves, max_guesses=limit))
    for count in (least, limit):
        assert questions.with_reply(str(count)).game.counted.guesses == count
    for count in (least - 1, limit + 1):
        with pytest.raises(WordleError, match=f"took {least} to {limit} guesses, with the winning"):
            questions.with_reply(str(count))


@pytest.mark.parametrize(
    ("moves", "reply", "cause"),
    [
        (ONE_IN_DOUBT, ",", "',' is not a letter"),
        pytest.param(ONE_IN_DOUBT, "9" * 5000, "is not a letter", id="a huge number"),
        (ONE_IN_DOUBT, "y", "has 1 letter, not 5"),
        (ONE_IN_DOUBT, "n", "has 1 letter, not 5"),
        (ONE_IN_DOUBT, "moist", "MOIST cannot be that guess: it lacks the C, N, R and Y"),
        (ONE_IN_DOUBT, "1 slate crony", "'1' is not a letter"),
        (ONE_IN_DOUBT, "0 slate", "you can name only guess 1 or 2 here"),
        ("slate con|ry| hydra", "1 stale", "you can name only guess 2 here"),
        (REPEATED, "1 slate", "each of these guesses has its word: to add one, name every guess"),
        (f"{LATE} hydra", "1 slate", "'1' is not a letter"),
        (f"{LATE} qui|| hydra", "quiet", "those cannot be all your guesses"),
        (f"quiet {LATE} hydra", "hydra slate crony", "the winning word must be the last"),
        ("slte|a| con|ry|", "6", "'6' is not a letter"),
        ("slte|a| crony qui|| hydra", "slate quiet", "the board also has CRONY"),
    ],
)
def test_a_reply_that_cannot_be_used_is_refused_with_its_reason(moves, reply, cause):
    with pytest.raises(WordleError, match=cause):
        asked(moves, reply)


def test_a_word_with_only_some_of_a_rounds_letters_shows_that_there_was_another_guess():
    questions = asked("con|ry| slte|a| qui|| hydra", "corny", "2 salts")
    assert questions.game == game_of("corny salts slte|a| qui|| hydra")
    assert shown(questions).startswith("corny salts ")
    assert questions.asking is Asking.ONE_WORD


def test_a_word_named_for_a_later_guess_stays_when_another_guess_comes_to_light():
    questions = asked(TWO_IN_DOUBT, "crony", "1 salts")
    assert questions.game == game_of("salts slte|a| crony qui|| hydra")


def test_accepted_words_whose_colours_are_open_still_count_as_guesses():
    words = dictionary_of("queen hedge ledge abide")
    questions = WordQuestions.of(game_of("qun|e|"), words, None).with_reply("")
    (move,) = questions.game.moves
    assert (move.word, questions.game.turns, questions.game.counted) == ("queen", (), Count(1, 1))


def test_tab_offers_only_the_likeliest_few_of_many_words():
    words = dictionary_of("slate stale hydra", rare="least steal tales teals tesla")
    game = game_of("slte/a/ hydra")
    offers = WordQuestions.of(game, words, "hydra").guesses[0].offers
    assert set(offers[:2]) == {"slate", "stale"}
    assert 2 < len(offers) < 7


def test_tab_leaves_out_a_word_that_is_very_unlikely():
    words = dictionary_of("crony corny hydra", rare="norcy")  # It has the letters in another order.
    guess = WordQuestions.of(game_of("con|ry| hydra"), words, "hydra").guesses[0]
    assert (set(guess.offers), len(guess.line.chances)) == ({"crony", "corny"}, 3)


def test_two_rounds_that_only_the_advice_tells_apart_are_both_asked_about():
    first = move_of("slt|a|")._replace(suggested=("salts",))
    second = move_of("e||")._replace(suggested=("stale",))
    questions = asked(Game().add(first, second, move_of("hydra")))
    assert (questions.asking, shown(questions)) == (Asking.ONE_WORD, "? ? hydra")
    assert [guess.offers[:1] for guess in questions.guesses] == [("salts",), ("stale",), ()]
    unlikely = questions.guesses[0].line.chances.keys() - questions.guesses[0].offers
    assert unlikely == {"slate", "stale"}


def test_two_words_for_one_guess_are_taken_and_the_inferred_words_are_then_confirmed():
    questions = asked(ONE_IN_DOUBT, "crony corny")
    assert (questions.asking, shown(questions)) == (Asking.IF_RIGHT, "slate crony corny hydra")
    assert questions.game == game_of("slte|a| crony corny hydra")
    assert asked(ONE_IN_DOUBT, "crony corny hydra").game == questions.game
    assert questions.with_reply("").game == game_of("slate crony corny hydra")


def test_a_word_that_was_named_stays_when_the_next_guess_proves_to_be_two():
    questions = asked(TWO_IN_DOUBT, "crony", "quiet quite")
    assert questions.game == game_of("slte|a| crony quiet quite hydra")


@pytest.mark.parametrize(
    ("moves", "reply"),
    [(TWO_IN_DOUBT, "crony corny"), (ONE_IN_DOUBT, "slate moist"), (SURE, "crony corny")],
)
def test_too_few_words_are_refused_unless_they_can_only_be_for_the_guess_in_doubt(moves, reply):
    with pytest.raises(WordleError, match="those cannot be all your guesses"):
        asked(moves, reply)
