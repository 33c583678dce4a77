"""How files and options combine into the state of one game."""

import pytest

from wordle_helper import WordleError
from wordle_helper.advice import Settings
from wordle_helper.app.state import State, read_record, starting_state
from wordle_helper.reading.record import Record
from wordle_helper.reading.text import STDIN_NAME, Source
from wordle_helper.rules.clues import LetterClue, Row
from wordle_helper.rules.game import Count, Game, Rules, Turn

CRANE, MOIST = Turn("crane", ("bbyby",)), Turn("moist", ("bbbbb",))


@pytest.fixture
def start(player):
    def call(*files, entries=(), **options):
        setup = player.setup(**options)
        records = [read_record(setup, Source.of(text, f"file{n}")) for n, text in enumerate(files)]
        return starting_state(setup, records, entries)

    return call


@pytest.mark.parametrize(
    ("moves", "is_lost", "has_ended"),
    [
        ([CRANE], False, False),
        ([CRANE], True, True),
        ([CRANE, MOIST], False, True),
        ([Row("abbey", "ggggg")], False, True),
    ],
)
def test_a_game_ends_by_a_win_by_giving_up_or_with_its_last_guess(moves, is_lost, has_ended):
    assert State(Game(Rules(max_guesses=2)).add(*moves), 0, is_lost=is_lost).has_ended == has_ended


def test_later_clues_leave_a_game_its_day_and_its_place_in_the_archive():
    state = State(Game(), 1700).with_record(Record((CRANE,), day=0, archive=True))
    state = state.with_record(Record((MOIST,)))
    assert (state.game.moves, state.day, state.is_archive) == ((CRANE, MOIST), 0, True)
    assert (state.record().day, state.record().archive) == (0, True)


def test_a_count_that_was_given_before_any_clue_does_not_include_the_first_row():
    state = State(Game(), 0).with_record(Record((CRANE,), counted=Count(moves=0, guesses=3)))
    assert state.game.guesses_left == 2


def test_a_record_for_other_boards_is_refused_with_its_place():
    with pytest.raises(WordleError, match=r"^paste: a row is for 1 board, but the game has 2$"):
        State(Game(Rules(boards=2)), 0).with_record(Record((CRANE,), place="paste"))


def test_a_records_count_of_guesses_keeps_its_place_after_earlier_moves():
    record = Record((MOIST, Turn("kebab", ("bygyy",))), counted=Count(moves=1, guesses=4))
    game = State(Game().add(CRANE), 0).with_record(record).game
    assert (game.counted, game.guesses_left) == (Count(moves=2, guesses=4), 1)


@pytest.mark.parametrize(
    ("text", "name", "notices"),
    [("hard", "game", ("game: no clues in it",)), ("", STDIN_NAME, ()), ("grey: a", "game", ())],
)
def test_a_file_without_clues_gets_a_notice(player, text, name, notices):
    assert read_record(player.setup(), Source.of(text, name)).notices == notices


def test_an_option_outranks_the_files_and_the_first_file_the_others(start):
    files = "hard", "date: 2021-06-19\nmax-guesses: 8", "date: 2021-06-20\nmax-guesses: 9"
    state = start(*files)
    assert (state.day, state.game.rules) == (0, Rules(hard=True, max_guesses=8))
    state = start(*files, day=5, rules={"max_guesses": 7})
    assert (state.day, state.game.rules) == (5, Rules(hard=True, max_guesses=7))


def test_an_exact_search_is_for_one_board_only(start):
    assert start(search=Settings(exact=True)).game == Game()
    with pytest.raises(WordleError, match=r"^exact: this is for one board only, not 2$"):
        start("boards: 2", search=Settings(exact=True))


def test_rows_come_first_and_letters_are_one_clue_until_a_second_set_of_greens(start):
    entries = [("grey", "s"), ("green", "a____"), ("green", "b____"), ("row", "crane bbyby")]
    assert start(entries=[*entries, ("yellow", "e")]).game.moves == (
        CRANE,
        LetterClue(grey=frozenset("s"), green=frozenset([(0, "a")])),
        LetterClue(yellow=frozenset("e"), green=frozenset([(0, "b")])),
    )


@pytest.mark.parametrize(
    ("entry", "error"),
    [
        (("yellow", "e"), "yellow: a letter clue is for 1 board, but the game has 2"),
        (("row", "moist bbbbb bbbbb bbbbb"), "row: 'moist' has colours for 3 boards, not 2"),
    ],
)
def test_the_first_row_sets_the_boards_and_an_error_names_its_option(start, entry, error):
    with pytest.raises(WordleError, match=error):
        start(entries=[("row", "crane bbyby bbbbb"), entry])


@pytest.mark.parametrize("entry", [("row", "crane - bbyby"), ("grey", "crane bbyby bbbbb")])
def test_neither_a_dash_in_a_row_nor_groups_of_letters_make_two_boards(start, entry):
    assert start(entries=[entry]).game.rules.boards == 1
