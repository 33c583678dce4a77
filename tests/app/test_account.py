"""However a game is entered, it has one account: the true one, or one that asks."""

import random
from functools import partial

import pytest
import slow
from core import enter, finish, paste
from support import share

from benchmarks.accounts import from_the_keyboard, is_whole, settled, truthfully
from benchmarks.rounds import typed
from wordle_helper import WordleError
from wordle_helper.app import grading, keeping, reviews
from wordle_helper.app.kept_games import KeptGames
from wordle_helper.app.state import read_record, starting_state
from wordle_helper.app.word_questions import Asking, WordQuestions
from wordle_helper.reading.text import Source
from wordle_helper.rules.clues import LetterClue, Row
from wordle_helper.rules.game import Turn

HYDRA = "slte|a|", "con|ry|", "|ardy|h____"
LATE = "tyipsdghlm|ra|____e"  # After TIGER, REPLY, DREAM and SHARE. The answer is FARCE.


def questions(session, answer=None):
    answer = answer or session.game.board.answer
    return WordQuestions.of(session.game, session.dictionary, answer)


def words_of(game):
    return " ".join(move.guess if isinstance(move, Turn) else "?" for move in game.moves)


def test_a_late_start_knows_only_the_fewest_guesses(open_game):
    session = enter(open_game(day=326), LATE)
    account = session.position.account
    assert (account.fewest, account.guesses_made) == (3, None)
    asked = questions(enter(session, "||farce"))
    assert asked.asking is Asking.WORDS_OR_COUNT
    assert settled(session, "farce", lambda _: "")[0].result is None
    assert settled(session, "farce", lambda _: "5")[0].result.guesses == 5
    with pytest.raises(WordleError, match="3 to 6 guesses"):
        asked.with_reply("7")
    with pytest.raises(WordleError, match="3 to 6 guesses"):
        asked.with_reply("2")


@pytest.mark.parametrize("strategy", ["lookahead", "entropy"])
def test_a_guess_that_may_be_the_last_can_win(open_game, strategy):
    search = open_game().setup.options.search._replace(strategy=strategy)
    session = enter(open_game(day=675, search=search), "wtuipasdlcv||_o_er")
    assert all(pick.chance for pick in session.position.advise().suggestions)
    session.set_guesses_left(2)
    assert not all(pick.chance for pick in session.position.advise().suggestions)


def test_named_words_act_as_rows(open_game):
    session = enter(open_game(day=326), LATE)
    words = ["tiger", "reply", "dream", "share"]
    assert not session.needs_letters_for(words)
    rows = [f"{word} {slow.colours(word, 'farce')}" for word in words]
    assert session.with_words(words) == open_game(*rows).game


def test_a_named_word_whose_colours_are_open_drops_no_answer(open_game, tmp_path):
    session = open_game()
    session.change_with_undo(
        session.with_words(["moist", "queen"], session.notation.round("", "e", ""))
    )
    assert words_of(session.game) == "moist ?"
    assert {"hedge", "ledge", "badge", "cycle"} <= set(session.position.report.board.words)
    assert "creak" not in session.position.report.board.words
    assert session.position.account.guesses_made == 2
    session.save(tmp_path / "game")
    record = read_record(session.setup, Source.of((tmp_path / "game").read_text()))
    reopened = starting_state(session.setup, [record]).game
    assert (reopened.moves[1].word, reopened.board) == ("queen", session.game.board)
    ended = questions(enter(session, "||hedge"))
    assert (ended.asking, words_of(ended.game)) == (Asking.NOTHING, "moist queen hedge")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("slate crony", "none of them has"),
        ("slate hydra crony hardy", "must be the last"),
        ("slate crony hardy qqqqq", "not in the word list"),
        ("qqqqq", "not in the word list"),
        ("2 moist", "cannot be that guess"),
        ("4 hydra", "only guess 1, 2 or 3"),
    ],
)
def test_words_that_cannot_be_the_games_are_refused(open_game, words, cause):
    session = enter(open_game(), "slte|a|", "con|ry|", "|ardy|h____", "bug||", "||hydra")
    if words.startswith(("2", "4", "q")):
        session = enter(open_game(), *HYDRA, "||hydra")
    with pytest.raises(WordleError, match=cause):
        questions(session).with_reply(words)


def test_only_a_word_in_doubt_is_asked_for_and_it_has_no_default(open_game):
    asked = questions(enter(open_game(), *HYDRA, "||hydra"))
    assert (asked.asking, asked.in_doubt) == (Asking.ONE_WORD, 1)
    assert set(asked.guesses[1].offers) == {"corny", "crony"}
    skipped = asked.with_reply("")
    assert (skipped.asking, words_of(skipped.game)) == (Asking.WORDS_OR_COUNT, "? ? ? hydra")
    assert words_of(asked.with_reply("crony").game) == "slate crony hardy hydra"


@pytest.mark.parametrize("reply", ["stale", "1 stale", "stale hardy"])
def test_one_wrong_word_is_corrected_alone(open_game, reply):
    asked = questions(enter(open_game(), "slte|a|", "|ardy|h____", "||hydra"))
    assert asked.asking is Asking.IF_RIGHT
    assert words_of(asked.with_reply(reply).game) == "stale hardy hydra"


def test_no_takes_back_the_words_and_the_count(open_game):
    session = enter(open_game(), "slte|a|", "||hydra")
    replies = iter(["n", ""])
    ending, _ = settled(session, "hydra", lambda _: next(replies))
    assert (ending.result, words_of(ending.game)) == (None, "? hydra")


TWO_AT_ONCE = "radio bybbb", "shake gbgbg", "rdiohklp||s_ate", "state ggggg"


def test_a_skipped_question_confirms_no_count(open_game):
    game, _ = settled(enter(open_game(), *TWO_AT_ONCE), "state", lambda _: "")
    assert game.result is None


@pytest.mark.parametrize(
    "replies",
    [["slate", "spate"], ["slate spate"], ["radio shake slate spate"], ["3 slate", "spate"]],
)
def test_a_named_word_outranks_an_inferred_count(open_game, replies):
    game = finish(enter(open_game(), *TWO_AT_ONCE), *replies)
    assert (words_of(game.game), game.result.guesses) == ("radio shake slate spate state", 5)


def test_the_keyboard_after_a_row_is_never_taken_for_one_guess_unasked(open_game, player, tmp_path):
    rows = [Row(word, slow.colours(word, "skate")) for word in ("phase", "spate", "slate")]
    session = enter(open_game(), " ".join(rows[0]), "|".join(from_the_keyboard(rows)), "||skate")
    assert questions(session).asking is Asking.ONE_WORD
    session.save(tmp_path / "game")
    with pytest.raises(WordleError, match="result: won in N"):
        player.add((tmp_path / "game").read_text())


def test_a_word_that_lacks_a_typed_green_is_never_offered(open_game):
    asked = questions(enter(open_game(), "slate bbbbg", "um||for_e", "||forge"))
    guess = asked.guesses[1]
    assert guess.line.likeliest == "forum"
    assert (asked.asking, guess.word, guess.offers) == (Asking.ONE_WORD, "", ())


def test_a_word_that_was_only_suggested_is_not_accepted_with_enter(open_game):
    session = open_game()
    followed = session.notation.round("st", "", "__o_e")._replace(suggested=("stone",))
    session.change_with_undo(session.game.add(followed))
    asked = questions(enter(session, "||drove"))
    assert asked.guesses[0].line.chances["stone"] > 0.9
    assert asked.asking is Asking.ONE_WORD
    assert words_of(asked.with_reply("").with_reply("").game).startswith("?")


def test_a_lost_game_is_asked_for_its_words_and_never_for_its_count(open_game):
    asked = questions(enter(open_game(day=326), LATE), "farce")
    assert asked.asking is Asking.ALL_WORDS
    with pytest.raises(WordleError):
        asked.with_reply("5")


def test_the_next_guess_may_be_the_last_just_when_the_most_guesses_say_so(open_game):
    account = enter(open_game(day=326), LATE).position.account
    assert account.guesses_made is None

    def with_a_limit_of(limit):
        game = account.game._replace(rules=account.game.rules._replace(max_guesses=limit))
        return account._replace(game=game)

    assert with_a_limit_of(account.most + 1).may_be_on_last_guess
    assert not with_a_limit_of(account.most + 2).may_be_on_last_guess


def test_a_game_with_a_missing_word_gets_no_rating_from_its_review(player, open_game):
    session = enter(open_game(), "um||for__", "||forge")
    settled = finish(session, "n", "2")
    KeptGames(session).keep(keeping.offer_for(player.home, settled))
    grading.grade(session.setup, [(settled, reviews.review_game(session.setup, settled))])
    assert "result: won in 2" in player.export()
    assert "rating" not in player.export()


def test_a_forgotten_grey_corrects_its_guess(open_game):
    account = enter(open_game(), "slt|a|", "e||").position.account
    assert account.guesses_made == 1
    assert account.lines[0].drawn == Row("slate", "bbybb")


def test_a_repeated_letter_that_was_not_typed_is_asked_about(open_game):
    asked = questions(enter(open_game(), "thi|g|", "||gauze"))
    assert asked.asking is Asking.ONE_WORD
    assert {"thigh", "thing"} <= set(asked.guesses[0].offers)


def test_five_greens_after_a_probe_are_no_win(open_game):
    session = enter(open_game(), "n||_ight", "nemo||light")
    assert not session.game.won
    assert session.position.account.guesses_made == 2
    assert enter(session, "nemo||light").game.won


def test_removing_a_flags_letters_keeps_the_count_of_the_rounds(open_game):
    session = open_game()
    session.change_with_undo(session.game.add(LetterClue(grey=frozenset("q"))))
    enter(session, "slte|a|").edit(session.position.account.lines[0], LetterClue())
    assert session.position.account.guesses_made == 1


def test_the_players_own_count_goes_on_with_later_guesses(open_game, tmp_path):
    session = enter(open_game(), LATE)
    session.set_guesses_left(2)
    assert enter(session, "bv|ra|___ce").position.account.fewest >= 4
    session.undo()
    assert enter(session, "brace byygg").position.account.guesses_made == 5
    session.save(tmp_path / "game")
    record = read_record(session.setup, Source.of((tmp_path / "game").read_text()))
    assert starting_state(session.setup, [record]).game == session.game


def test_a_share_replaces_the_rounds_that_it_tells_of(open_game):
    session = enter(open_game(), "crn|ae|", "k|eab|__b__")
    paste(session, share(1700, "bbyby bygyy ggggg") + "\ncrane kebab abbey")
    assert words_of(session.game) == "crane kebab abbey"


def test_rows_replace_the_letters_that_they_tell_of(open_game):
    assert words_of(enter(open_game(), "slte|a|", "stale bbybb").game) == "stale"
    rows = [
        f"{word} {slow.colours(word, 'farce')}" for word in ("tiger", "reply", "dream", "share")
    ]
    assert words_of(enter(open_game(), LATE, *rows).game) == "tiger reply dream share"


def test_later_rows_with_a_rounds_letters_do_not_replace_it(open_game):
    session = enter(open_game(), "n||_ight")
    paste(session, "lemon gbbbb\nlight ggggg")
    assert words_of(session.game) == "? lemon light"


def test_many_rounds_are_only_counted(player):
    rounds = "grey: q\nyellow: -\ngreen: _____\none-guess: yes\n" * 25
    assert player.report(rounds).board.words == player.report("grey: q").board.words


def enter_somehow(session, rng, rows, made):
    """Enter the last of the first `made` rows in one of the ways that people do."""
    so_far, (guess, colours) = rows[:made], rows[made - 1]
    way = rng.choice(["round", "keyboard", "forget", "row", "both", "words", "paste", "edit"])
    grey, yellow, green = typed(so_far, "all letters")
    if way == "keyboard":
        enter(session, "|".join(from_the_keyboard(so_far)))
    elif way == "forget" and grey[1:]:
        enter(session, f"{grey[1:]}|{yellow}|{green}", f"{grey[0]}||")
    elif way == "row":
        enter(session, f"{guess} {colours}")
    elif way == "words":
        found = session.notation.round("", *from_the_keyboard(so_far)[1:])
        session.change_with_undo(session.with_words([row.guess for row in so_far], found))
    elif way == "paste":
        paste(session, "".join(f"{guess} {colours}\n" for guess, colours in so_far))
    else:
        enter(session, f"{grey}|{yellow}|{green}")
        line = session.position.account.lines[-1]
        if way == "both":
            enter(session, f"{guess} {colours}")
        elif way == "edit" and len(line.span) == 1:
            session.change_with_undo(session.with_word(line, guess))


@pytest.mark.parametrize("seed", range(4))
def test_any_way_of_entering_a_game_ends_in_that_game_or_in_a_question(open_game, english, seed):
    rng, session = random.Random(seed), open_game(day=100)
    known = sorted(english.english.originals)
    for _ in range(8):
        answer, guesses, words = rng.choice(known), [], known
        while len(guesses) < 5 and (guess := rng.choice(rng.choice([words, known]))) != answer:
            guesses.append(guess)
            words = Row(guess, slow.colours(guess, answer)).candidates(words)
        guesses.append(answer)
        rows = [Row(guess, slow.colours(guess, answer)) for guess in guesses]
        joined_at = rng.choice([0, 0, 0, rng.randrange(len(rows))])
        session.start_anew()
        if joined_at:
            enter(session, "|".join(from_the_keyboard(rows[:joined_at])))
        for made in range(joined_at + 1, len(rows)):
            if rng.random() < 0.3:
                enter(session, rng.choice([f"{rng.choice(known)} ggggg", "q||", "fuzzy bbbbb"]))
                session.undo()
            enter_somehow(session, rng, rows, made)
            assert answer in session.position.report.board.words, guesses
            assert session.position.account.fewest <= made, guesses
        if rng.random() < 0.3:
            grid = share(100, " ".join(row.colours for row in rows))
            paste(session, f"{grid}\n{' '.join(guesses)}")
        else:
            enter(session, rng.choice([f"||{answer}", f"{answer} ggggg"]))
        by_enter, asked = settled(session, answer, lambda _: "")
        assert asked or is_whole(by_enter, guesses), guesses
        assert is_whole(settled(session, answer, partial(truthfully, guesses))[0], guesses), guesses
