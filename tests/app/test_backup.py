"""An unfinished game is kept in the home, and offered again on the same day."""

import pytest
from core import enter, paste

from wordle_helper import WordleError
from wordle_helper.app.backup import Backup
from wordle_helper.rules.days import date_of, today

ROW = "crane bbyby"
NO_GAMES_KEPT = {"overrides": {"keep-games": "off"}}


def left_unfinished(session):
    (backup := Backup(session)).write()
    backup.let_go()
    return session


def offered(session):
    return [offer.game for offer in Backup(session).offers()]


def files(home):
    return list(home.glob("unfinished-*.txt"))


def test_a_game_is_offered_again_with_its_rules_and_the_guesses_left(open_game):
    session = open_game("hard", ROW)
    session.set_guesses_left(1)
    left_unfinished(session)
    (offer,) = Backup(open_game()).offers()
    assert (offer.game, offer.given_day) == (session.game, None)


def test_a_game_is_offered_only_to_an_empty_game_of_its_day_and_boards(open_game):
    left_unfinished(open_game(ROW))
    assert offered(open_game(ROW)) == []
    assert offered(open_game(day=today() - 1)) == []
    assert offered(open_game("boards: 2")) == []
    assert offered(open_game(**NO_GAMES_KEPT)) == []
    assert len(offered(open_game())) == 1


def test_a_game_is_not_offered_while_another_program_has_it(open_game):
    (backup := Backup(open_game(ROW))).write()
    assert offered(open_game()) == []
    backup.let_go()
    first = Backup(open_game())
    assert next(first.offers()).game.moves
    assert offered(open_game()) == []
    first.let_go()


def test_a_game_that_is_declined_is_free_for_another_program_at_once(open_game):
    for _ in range(2):
        left_unfinished(open_game(ROW))
    offers = Backup(open_game()).offers()
    next(offers)
    next(offers)
    assert len(offered(open_game())) == 1
    assert not list(offers)


def test_undoing_the_only_clue_leaves_nothing_to_offer(open_game, home):
    (backup := Backup(session := open_game(ROW))).write()
    session.undo()
    backup.write()
    assert files(home) == []


def test_a_file_without_clues_is_not_offered(open_game, home):
    left_unfinished(open_game(ROW))
    files(home)[0].write_text(f"date: {date_of(today())}\n")
    assert offered(open_game()) == []


def test_a_damaged_file_is_offered_as_its_error(open_game, home):
    left_unfinished(open_game(ROW))
    files(home)[0].write_text("crane bbyb\n")
    (error,) = Backup(open_game()).offers()
    assert "has 4 colours, not 5" in error.cause


def test_nothing_is_kept_of_an_empty_game_another_list_or_if_games_are_not_kept(
    open_game, home, write
):
    left_unfinished(open_game(ROW, lists={"words": write("crane\nabbey\n")}))
    left_unfinished(open_game())
    left_unfinished(open_game(ROW, **NO_GAMES_KEPT))
    assert files(home) == []


def test_the_file_follows_the_game_to_another_day_and_goes_with_its_last_clue(open_game, home):
    (backup := Backup(session := open_game(ROW))).write()
    paste(session, "date: 2026-01-01")
    backup.write()
    assert [file.name[:21] for file in files(home)] == ["unfinished-2026-01-01"]
    session.start_anew()
    backup.write()
    assert files(home) == []


def test_a_game_that_was_let_go_is_not_overwritten_by_the_next(open_game, home):
    (backup := Backup(session := open_game(ROW))).write()
    backup.let_go()
    session.start_anew()
    enter(session, "moist bbbbb")
    backup.write()
    assert len(files(home)) == 2
    backup.discard()
    assert offered(open_game()) == [open_game(ROW).game]


def test_a_backup_that_fails_is_reported_once_and_the_next_game_is_tried_again(open_game, home):
    backup = Backup(session := open_game(ROW))
    home.write_text("a file in the folder's place")
    with pytest.raises(WordleError):
        backup.write()
    backup.write()
    home.unlink()
    session.start_anew()
    enter(session, "kebab bygyy")
    backup.write()
    backup.let_go()
    assert offered(open_game()) == [session.game]
