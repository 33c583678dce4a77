"""What follows from the lines of an account: the count, the rows to draw, and the reasons."""

import pytest
from small_games import game_of, move

from wordle_helper.rounds.account import Account, BoardLine
from wordle_helper.rounds.reasons import guess_that_rules_out, probably_played, why_unlikely
from wordle_helper.rules.alphabet import Alphabet
from wordle_helper.rules.clues import Row
from wordle_helper.rules.game import Count, Game, Rules


def line(text, guesses=(1, 1), repeated=False, shown="bbybb", **chances):
    """A line for a move, which the next move may have `repeated`, with each word's chance."""
    rows = {Row(word, shown): chance for word, chance in chances.items()}
    return BoardLine(move(text), range(1 + repeated), *guesses, chances, rows)


def account(*lines, counted=None, **rules):
    moves, placed = [], []
    for one in lines:
        placed.append(one._replace(span=range(len(moves), len(moves) + len(one.span))))
        moves += [one.move, move("||")][: len(one.span)]
    return Account(Game(Rules(**rules), tuple(moves), counted), tuple(placed))


ROW = line("moist bbbbb")
REPEATED_ROW = line("moist bbbbb", repeated=True)
INFERRED = line("slte|a|", slate=0.95)
NAMED = line("slte|a||slate", slate=1)
SEVERAL = line("slteconmi|a|", (2, 5))
NO_GUESS = line("(m||)", (0, 0))


@pytest.mark.parametrize(
    ("lines", "is_known"),
    [
        ((ROW, NAMED), True),
        ((ROW, NO_GUESS), True),
        ((ROW, INFERRED), False),
        ((REPEATED_ROW,), False),
        ((SEVERAL,), False),
        ((NAMED,) * 6, True),
        ((NAMED,) * 7, False),
    ],
)
def test_the_count_is_known_only_if_it_is_possible_and_the_player_gave_every_word(lines, is_known):
    assert account(*lines).is_count_known == is_known


def test_the_players_own_count_settles_the_lines_that_it_covers_and_no_later_one():
    assert account(SEVERAL, ROW, counted=Count(1, 3)).is_count_known
    assert not account(SEVERAL, INFERRED, counted=Count(1, 3)).is_count_known
    later = account(SEVERAL, SEVERAL, counted=Count(1, 3))
    assert (later.fewest, later.most, later.guesses_made) == (5, 8, None)


def test_the_players_own_count_is_never_less_than_the_rows_that_it_covers():
    assert account(ROW, ROW, counted=Count(2, 1)).guesses_made == 2


def test_lines_are_guesses_only_if_each_of_them_is_one_guess():
    first, _, last = (found := account(ROW, NO_GUESS, INFERRED)).lines
    assert found.guesses == [first, last]
    assert account(ROW, counted=Count(1, 2)).guesses is None
    assert account(ROW, SEVERAL, counted=Count(2, 2)).guesses is None


@pytest.mark.parametrize(
    ("one", "drawn"),
    [
        (line("slte|a|", slate=0.7, stale=0.3), Row("slate", "bbybb")),
        (line("slte|a|", slate=0.69, stale=0.31), None),
        (line("slte|a|"), None),
        (line("(slte|a|)", slate=1), None),
        (ROW, None),
    ],
)
def test_a_round_is_drawn_as_a_row_from_a_chance_of_seventy_in_a_hundred(one, drawn):
    assert one.drawn == drawn


def test_only_a_drawn_word_that_the_player_did_not_name_is_inferred():
    found = account(ROW, NAMED, INFERRED, SEVERAL)
    assert found.inferred == [found.lines[2]]


def test_a_game_is_drawn_with_a_row_for_each_guess_and_nothing_else():
    drawn = account(ROW, NO_GUESS, INFERRED, hard=True).as_drawn()
    assert drawn == game_of("moist bbbbb, slate bbybb", hard=True)
    assert account(ROW, SEVERAL).as_drawn() is None


@pytest.mark.parametrize(
    ("lines", "is_whole"),
    [
        ((ROW, ROW), True),
        ((ROW, NO_GUESS), True),
        ((ROW, NAMED), False),
        ((REPEATED_ROW,), False),
        ((ROW, SEVERAL), False),
    ],
)
def test_a_game_is_whole_only_if_every_guess_is_surely_a_row(lines, is_whole):
    assert account(*lines).is_whole == is_whole


def test_a_known_count_leaves_no_doubt_about_the_last_guess():
    assert not account(*[ROW] * 5).may_be_on_last_guess
    assert account(SEVERAL).may_be_on_last_guess
    assert not account(SEVERAL, max_guesses=7).may_be_on_last_guess


@pytest.mark.parametrize(
    ("found", "counted", "left"),
    [
        (account(ROW, ROW), None, 4),
        (account(ROW, ROW, counted=Count(2, 2)), None, 4),
        (account(ROW, counted=Count(1, 3)), Count(1, 3), 3),
        (account(ROW, NO_GUESS), Count(2, 1), 5),
        (account(REPEATED_ROW, SEVERAL), Count(2, 3), 3),
    ],
)
def test_advice_is_for_a_move_a_line_and_the_lowest_possible_count(found, counted, left):
    game = found.as_counted
    assert game.moves == tuple(one.move for one in found.lines)
    assert (game.counted, game.guesses_left) == (counted, left)


@pytest.mark.parametrize(
    ("one", "played"),
    [
        (line("slte|a|", slate=0.51, stale=0.49), ["slate"]),
        (line("slte|a|", slate=0.5, stale=0.5), []),
        (line("(slte|a|)", slate=1), []),
        (line("slte|a|"), []),
        (NAMED, ["slate"]),
    ],
)
def test_a_rounds_word_was_probably_played_if_it_is_likelier_than_not(one, played):
    assert probably_played(account(ROW, one)) == played


@pytest.mark.parametrize(
    ("word", "reason"),
    [
        ("speed", "you probably played it, in round 2."),
        (
            "cheer",
            "you probably played SPEED in round 2, and its E in place 3 would have been green.",
        ),
        ("merge", "you probably played SPEED in round 2, which would have shown bbyyb."),
        ("large", "the words that you probably played would have shown other colours."),
    ],
)
def test_the_reason_that_a_word_is_unlikely_names_the_round_and_what_it_would_show(word, reason):
    found = account(line("uncut bbbbb"), line("spd|e|", speed=0.9))
    assert why_unlikely(word, found, Alphabet()) == f"It is unlikely: {reason}"


def test_a_green_that_the_round_showed_is_no_reason_against_a_word():
    found = account(line("slte||__a__", shown="bbgbb", slate=1), line("rdio|a|", radio=1))
    assert "RADIO in round 2, and its R in place 1" in why_unlikely("roach", found, Alphabet())


@pytest.mark.parametrize(
    ("chance", "answer", "doubt"),
    [(0.4, "hardy", (2, "tales")), (0.01, "hardy", None), (0.4, "urban", None)],
)
def test_a_word_that_would_rule_out_the_answer_is_mentioned_unless_it_is_far_fetched(
    chance, answer, doubt
):
    rows = {Row("slate", "bbybb"): 1 - chance, Row("tales", "bybbb"): chance}
    in_doubt = line("slte|a|", slate=1 - chance, tales=chance)._replace(rows=rows)
    assert guess_that_rules_out(answer, account(ROW, in_doubt)) == doubt
