"""How a round, a row, a paste or the player's words change the moves that a game already has."""

import pytest
from small_games import dictionary_of, game_of, move, moves

from wordle_helper.errors import WordleError
from wordle_helper.rounds import refining
from wordle_helper.rounds.account import BoardLine
from wordle_helper.rules.game import Count

# Four rows of a game whose answer is HYDRA.
SLATE, CRONY, HARDY, HYDRA = "slate bbybb", "crony bybby", "hardy gyyyy", "hydra ggggg"
WORDS = dictionary_of("hydra hardy light night large merge", "slate stale crony speed lemon tight")


def first_line(game):
    return BoardLine(game.moves[0], range(1))


def refusal(change, *arguments):
    with pytest.raises(WordleError) as raised:
        change(*arguments)
    return str(raised.value)


@pytest.mark.parametrize(
    ("before", "typed", "suggested"),
    [
        ("", "||light", ()),
        ("n||_ight", "n||light", ()),
        ("n||_ight", "||l____", ()),
        ("||_ight, ||l____", "||", ("light", "lemon")),
        ("||crone", "||light", ()),
    ],
)
def test_a_round_wins_with_all_the_greens_or_with_the_missing_ones(before, typed, suggested):
    game, round_ = game_of(before), move(typed)._replace(suggested=suggested)
    assert refining.with_round(game, round_, 5) == game.add(move("light ggggg"))


@pytest.mark.parametrize(
    ("before", "typed", "suggested"),
    [
        ("n||_ight", "e||light", ()),
        ("n||_ight", "|e|light", ()),
        ("n||_ight", "n||l____", ()),
        ("n||_ight", "|t|l____", ()),
        ("n||_igh_", "||l____", ()),
        ("n||_ight", "||le___", ()),
        ("||_ight, ||l____", "||", ()),
        ("||_ight, ||l____", "||", ("lemon", "light")),
    ],
)
def test_a_round_is_no_win_if_it_may_be_of_another_word(before, typed, suggested):
    game, round_ = game_of(before), move(typed)._replace(suggested=suggested)
    assert refining.with_round(game, round_, 5) == game.add(round_)


def test_an_empty_round_is_ignored_only_as_the_first_move():
    assert refining.with_round(game_of(""), move("||"), 5) == game_of("")
    assert refining.with_round(game_of(SLATE), move("||"), 5) == game_of(f"{SLATE}, ||")


def test_a_round_leaves_the_players_count_of_earlier_moves_as_it_is():
    game = game_of("slte|a|, con|ry|", Count(2, 3))
    assert refining.with_round(game, move("bug||"), 5).counted == Count(2, 3)


@pytest.mark.parametrize(
    ("before", "pasted"),
    [
        ("|a|", f"{SLATE}, {CRONY}"),
        ("|ary|", f"{SLATE}, {CRONY}"),
        (f"{SLATE}, |ry|", f"{SLATE}, {CRONY}"),
        (f"|a|, {CRONY}", f"{SLATE}, {CRONY}"),
        (f"{CRONY}, ||h____", f"{SLATE}, {CRONY}, {HARDY}"),
        (f"{SLATE}, {CRONY}, ||h____", f"{SLATE}, {CRONY}, {HARDY}, {HYDRA}"),
    ],
)
def test_rows_that_show_all_that_the_game_has_take_its_place(before, pasted):
    game = game_of(before, Count(1, 2), hard=True)
    assert refining.with_moves(game, moves(pasted)) == game_of(pasted, hard=True)


@pytest.mark.parametrize(
    ("before", "pasted"),
    [
        ("moist bbbbb", f"{SLATE}, {CRONY}"),
        ("q||", f"{SLATE}, {CRONY}"),
        ("||h____", f"{SLATE}, {HYDRA}"),
        ("|a|", SLATE),
        ("|a|", f"{SLATE}, {CRONY}, bug||"),
    ],
)
def test_moves_that_may_not_be_the_game_from_its_start_are_added_to_it(before, pasted):
    assert refining.with_moves(game_of(before), moves(pasted)) == game_of(f"{before}, {pasted}")


@pytest.mark.parametrize(
    ("before", "pasted", "after"),
    [
        ("(|a|)", f"{SLATE}, {CRONY}", f"{SLATE}, {CRONY}, (|a|)"),
        ("q||, slte|a|", f"{SLATE}, {CRONY}", f"q||, {SLATE}, {CRONY}"),
        (f"q||, {SLATE}", f"{SLATE}, {CRONY}", f"q||, {SLATE}, {CRONY}"),
        ("slte|a|", "slte|a|, con|ry|", "slte|a|, con|ry|"),
        (f"{SLATE}, {CRONY}", SLATE, f"{SLATE}, {CRONY}"),
    ],
)
def test_a_paste_loses_no_letter_clue_and_counts_no_guess_twice(before, pasted, after):
    assert refining.with_moves(game_of(before), moves(pasted)) == game_of(after)


def test_only_the_whole_board_overrides_what_was_mistyped_and_only_if_it_has_the_words():
    board = f"{SLATE}, {HYDRA}"

    def merged(before, is_the_whole_board):
        return refining.with_moves(game_of(before), moves(board), is_the_whole_board)

    assert merged("slate bbbbb, q||", True) == game_of(board)
    assert merged("slate bbbbb, q||", False) == game_of(f"slate bbbbb, q||, {board}")
    assert merged(CRONY, True) == game_of(f"{CRONY}, {board}")


def test_a_count_given_before_any_clue_gives_way_to_the_whole_board_but_not_to_some_rows():
    game, rows = game_of("", Count(0, 2)), f"{SLATE}, {CRONY}"
    assert refining.with_moves(game, moves(rows)) == game_of(rows, Count(0, 2))
    board = f"{rows}, {HYDRA}"
    assert refining.with_moves(game, moves(board), is_the_whole_board=True) == game_of(board)


def test_rows_for_two_boards_are_added_after_those_that_the_game_has():
    first, second, third = "slate bbybb gbbbb", "crony bybby bbybb", "hardy gyyyy bbbbb"
    game = game_of(f"{first}, {second}", boards=2)
    whole = game.add(move(third))
    assert refining.with_moves(game, whole.moves) == whole
    other_colours = moves("slate bbybb gbbbb, crony bybby bbbbb")
    assert refining.with_moves(game, other_colours, True) == game.add(*other_colours)


@pytest.mark.parametrize(
    ("before", "row"),
    [
        ("(||hydra)", HYDRA),
        ("sltq|a|", SLATE),
        ("slte|a|", "tests bbbbb"),
        ("l|east|", "least yyyyy"),
        ("lurid gbbbb, |least|", "least gyyyy"),
        (f"{SLATE}, (q||)", "tests bbbbb"),
        ("(mo|a|), ist|r|", "moist bbbbb"),
    ],
)
def test_a_row_that_is_not_among_the_typed_letters_guesses_comes_after_them(before, row):
    assert refining.with_row(game_of(before), move(row)) == game_of(f"{before}, {row}")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("slteq|a|, con|ry|", f"{SLATE}, (slteq|a|), con|ry|"),
        (f"{CRONY}, (slteq|a|)", f"{CRONY}, {SLATE}, (slteq|a|)"),
    ],
)
def test_a_row_that_is_one_of_several_guesses_typed_together_comes_before_the_rest(before, after):
    assert refining.with_row(game_of(before), move(SLATE)) == game_of(after)


def test_a_row_replaces_a_round_that_names_its_word():
    game = game_of("lurid ybbbb, |east||least")
    assert refining.with_row(game, move("least yyyyy")) == game_of("lurid ybbbb, least yyyyy")


@pytest.mark.parametrize(
    ("before", "word", "answer", "after"),
    [
        ("slte|a|, con|ry|", "stale", None, "stale bbybb, con|ry|"),
        ("spd|e|", "speed", "merge", "speed bbyyb"),
        ("spd|e|, large ggggg", "speed", None, "speed bbybb, large ggggg"),
    ],
)
def test_a_named_word_becomes_a_row_if_its_colours_are_sure(before, word, answer, after):
    game = game_of(before)
    assert refining.with_word(game, first_line(game), word, WORDS, answer) == game_of(after)


def test_an_answer_that_would_have_shown_another_green_leaves_no_colour_open():
    game, words = game_of("slte|a|"), dictionary_of("hardy guard", "slate")
    assert refining.with_word(game, first_line(game), "slate", words) == game_of(SLATE)


def test_a_named_words_letter_that_was_not_typed_rules_out_no_answer():
    game, words = game_of("slt|a|"), dictionary_of("hardy carve", "slate")
    named = refining.with_word(game, first_line(game), "slate", words)
    assert named.board.candidates(words.answers) == ["hardy", "carve"]


def test_a_named_word_whose_colours_are_open_keeps_only_what_they_all_share():
    game = game_of("spd|e|")
    (named,) = refining.with_word(game, first_line(game), "speed", WORDS).moves
    assert (named.word, named.letters) == ("speed", move("(spd|__ee_|)"))


@pytest.mark.parametrize(
    ("typed", "word", "message"),
    [
        ("slte|a|", "tesla", "TESLA is not in the word list"),
        (
            "slte|a|",
            "light",
            "LIGHT cannot be that guess: it lacks the A, E and S that you entered",
        ),
        ("|l|_igh_", "light", "LIGHT would have won there"),
        ("||_l___", "stale", "STALE cannot be that guess: it lacks the green L in place 2"),
        (
            "slteh|a|",
            "slate",
            "SLATE cannot be that guess: it lacks the H that you entered",
        ),
        (
            "|slate|",
            "slate",
            "no word fits SLATE with these letters: check the yellows and the greens",
        ),
    ],
)
def test_a_word_that_cannot_be_a_lines_guess_is_refused_with_the_reason(typed, word, message):
    game = game_of(typed)
    assert refusal(refining.with_word, game, first_line(game), word, WORDS) == message


@pytest.mark.parametrize(
    ("word", "answer", "row"),
    [
        ("slate", "hydra", move(SLATE)),
        ("slate", None, None),
        ("tesla", "hydra", None),
        ("lemon", "hydra", None),
        ("crony", "hydra", None),
        ("hydra", "hydra", None),
    ],
)
def test_one_of_several_guesses_is_a_listed_new_word_that_shows_only_what_was_typed(
    word, answer, row
):
    game = game_of(f"{CRONY}, slte||hydra")
    line = BoardLine(game.moves[1], range(1, 2))
    assert refining.row_within(game, line, word, WORDS, answer) == row


@pytest.mark.parametrize(
    ("before", "words", "after"),
    [
        (f"slte|a|, {HYDRA}", "slate", f"{SLATE}, {HYDRA}"),
        (f"slte|a|, {HYDRA}", "slate hydra", f"{SLATE}, {HYDRA}"),
        ("qqqqq bbbbb, slte|a|", "qqqqq slate", f"qqqqq bbbbb, {SLATE}"),
    ],
)
def test_the_words_may_leave_out_the_win_and_may_have_a_row_that_is_not_listed(
    before, words, after
):
    rebuilt = refining.with_words(game_of(before, max_guesses=2), words.split(), WORDS)
    assert rebuilt == game_of(after, max_guesses=2)


@pytest.mark.parametrize(
    ("before", "words", "message"),
    [
        ("slte|a|", "slate qqqqq", "QQQQQ is not in the word list"),
        (f"{SLATE}, {CRONY}", "stale", "the board also has SLATE and CRONY: name every guess"),
        (HYDRA, "hydra slate", "the winning word must be the last"),
        ("slte|a|", "slate crony stale", "the game has only 2 guesses"),
        (HYDRA, "slate crony", "the game has only 2 guesses"),
        ("q||", "slate", "those cannot be all your guesses: it lacks the Q that you entered"),
        (
            "||_a___",
            "slate crony",
            "those cannot be all your guesses: none of them has the green A in place 2",
        ),
    ],
)
def test_words_that_cannot_be_all_the_guesses_are_refused_with_the_reason(before, words, message):
    game = game_of(before, max_guesses=2)
    assert refusal(refining.with_words, game, words.split(), WORDS) == message


@pytest.mark.parametrize(
    ("words", "found", "after"),
    [
        ("slate", "|a|", SLATE),
        ("slate", "||hydra", f"{SLATE}, {HYDRA}"),
        ("slate hydra", "||hydra", f"{SLATE}, {HYDRA}"),
        ("lemon night", "||light", "lemon gbbbb, night bgggg"),
    ],
)
def test_five_greens_after_the_words_win_unless_other_words_showed_them_all(words, found, after):
    game = refining.with_words_and_letters(game_of(""), words.split(), move(found), WORDS)
    assert game == game_of(after)


def test_a_green_that_none_of_the_words_has_is_refused():
    message = refusal(
        refining.with_words_and_letters, game_of(""), ["slate"], move("||a____"), WORDS
    )
    assert message.endswith("it lacks the green A in place 1")


def test_a_word_that_is_named_last_wins_although_its_greens_were_all_shown():
    # No list can tell this answer, so only its five greens can.
    words = dictionary_of("night", "lemon light")
    game = refining.with_words_and_letters(game_of(""), ["lemon", "light"], move("||light"), words)
    assert game == game_of("lemon gbbbb, light ggggg")
