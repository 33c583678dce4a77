"""What the coach says of one turn, once the guess and the best guess have their figures."""

import pytest
from small_positions import LONG_TRAP, TRAP, game_of, made_up, report_of

from wordle_helper import Suggestion
from wordle_helper.coach.notes import Critic
from wordle_helper.coach.outlook import Outlook
from wordle_helper.coach.rated import Comment, Kind, Note
from wordle_helper.coach.values import Assessment


def critic_of(
    words=TRAP,
    guess="night",
    best="blimp",
    played="fuzzy",
    *,
    to_go=(4, 2),  # The guesses that are expected with the player's word, and with the best.
    cost=0.5,
    risk=0,
    left=5,
    hard=False,
    other_boards=(),  # Their answers. The last board's answer is the first of the words.
    **fields,
):
    report = report_of(words, played, **fields)
    answers = [*other_boards, report.dictionary.guesses[0]]
    before = game_of(played, answers, hard=hard, max_guesses=len(played.split()) + left)
    picks = (
        Suggestion(word, guesses, 1, 1, bits, report.chances().get(word, 0), 0, False)
        for word, guesses, bits in zip((guess, best), to_go, (1, 2), strict=True)
    )
    turn = before.played(guess, answers).turns[-1]
    found = Assessment(*picks, to_go[1], cost, risk)
    return Critic(before, turn, Outlook(report.words, report.dictionary), found)


def comment_on(*arguments, skill=50, **named):
    return critic_of(*arguments, **named).comment(skill)


def kinds_in(comment):
    return [note.kind for note in comment.notes]


@pytest.mark.parametrize(
    ("turn", "praise"),
    [
        ({"guess": "blimp", "played": ""}, "A fine opener."),
        ({"guess": "blimp"}, "A fine probe of B, L and M."),
        ({"guess": "blown"}, "A fine probe of B and L."),
        ({"guess": "brown", "best": "brown"}, "The best guess there was."),
        ({"words": "crane moist", "guess": "moist", "best": "moist"}, "The best guess there was."),
        ({"guess": "blimp", "other_boards": ["crane"]}, "The best guess there was."),
        ({"guess": "batch", "best": "hatch"}, "As good as the best."),
        ({"to_go": (2.04, 2)}, "As good as the best."),
        ({"to_go": (2, 2.5)}, "As good as the best."),
        ({"to_go": (None, None)}, "As good as the best."),
        ({"to_go": (2.06, 2)}, "As good as the helper's advice."),
    ],
)
def test_a_guess_that_costs_nothing_gets_only_praise(turn, praise):
    comment = comment_on(**{"to_go": (2, 2), **turn}, cost=0)
    assert comment == Comment(notes=(Note(Kind.GOOD, praise),))


def test_a_win_with_the_best_guess_needs_no_comment():
    assert comment_on(TRAP, "batch", "batch", to_go=(2, 2), cost=0) == Comment()


@pytest.mark.parametrize(
    ("figures", "kinds"),
    [
        ({"cost": 0.099}, []),
        ({"cost": 0.1, "skill": 94}, [Kind.WEAK_SPLIT]),
        ({"cost": 0.09, "risk": 0.02}, []),
        ({"cost": 0.06, "risk": 0.03}, [Kind.RISK]),
        ({"cost": None, "to_go": (None, None), "skill": 90}, []),
        ({"cost": None, "to_go": (None, None), "skill": 60}, [Kind.WEAK_SPLIT]),
    ],
)
def test_only_a_weak_turn_gets_a_note(figures, kinds):
    comment = comment_on(**figures)
    assert kinds_in(comment) == kinds
    assert (comment == Comment(instead="BLIMP was a little better.")) == (not kinds)


@pytest.mark.parametrize(
    ("words", "sentence"),
    [
        ("batch", "BATCH was the only word left."),
        ("batch ?hatch", "BATCH was the only likely word left."),
        ("?batch ?hatch", "2 words were left: BATCH and HATCH."),
        ("batch hatch latch", "3 words were left: BATCH, HATCH and LATCH."),
        (TRAP, "4 words were left, such as BATCH, HATCH and LATCH."),
        (f"{TRAP} patch:0.5", "5 words were left, such as BATCH, HATCH and LATCH."),
        ("batch:3 hatch", "2 words were left: BATCH (75%) and HATCH (25%)."),
        ("batch:2 hatch ?latch", "2 likely words were left: BATCH (50%) and HATCH (25%)."),
        (
            "batch:3 hatch:3 latch:3 match",
            "4 words were left, led by BATCH (30%), HATCH (30%) and LATCH (30%).",
        ),
        ("batch:990 hatch:7 latch:3", "3 words were left, led by BATCH (99%) and HATCH (1%)."),
        (
            f"batch:20 {made_up(30)}",
            "31 words were left, led by BATCH (40%), OODGK (2%) and OODGN (2%).",
        ),
        (made_up(20), "20 words were left, such as OODGK, OODGN and OODGR."),
        (made_up(25), "25 words were left."),
        (f"{made_up(5)} ?batch:95", "5 likely words were left, such as OODGK, OODGN and OODGR."),
        (f"{made_up(6)} ?batch:94", "6 likely words were left."),
    ],
    ids=lambda text: text[:30],
)
def test_a_weak_turn_says_what_was_left_and_names_the_words_that_stand_out(words, sentence):
    assert comment_on(words).words_left == sentence


@pytest.mark.parametrize("turn", [{"played": ""}, {"other_boards": ["crane"]}])
def test_the_words_left_are_not_counted_before_an_opener_or_for_several_boards(turn):
    assert comment_on(**turn).words_left == ""


def test_a_word_that_is_played_twice_is_said_to_tell_nothing():
    assert comment_on("batch hatch", "fuzzy", played="fuzzy night") == Comment(
        "2 words were left: BATCH and HATCH.",
        (Note(Kind.GREY_AGAIN, "FUZZY had been played already, so it told nothing."),),
        "BLIMP was the best guess.",
    )


@pytest.mark.parametrize(
    ("words", "played", "guess", "kind", "reason"),
    [
        ("medal", "fuzzy crane", "amber", Kind.GREY_AGAIN, "R was grey in CRANE"),
        ("medal", "crane torch", "react", Kind.GREY_AGAIN, "R was grey in CRANE"),
        ("medal", "crane", "leash", Kind.YELLOW_AGAIN, "A was yellow in place 3 of CRANE"),
        ("medal", "crane", "smash", Kind.YELLOW_AGAIN, "A was yellow in place 3 of CRANE"),
        ("medal", "crane", "moist", Kind.CLUE_DROPPED, "it lacks the A that you had found"),
        ("medal", "crane", "admit", Kind.CLUE_DROPPED, "it lacks the E that you had found"),
        ("batch", "watch", "blimp", Kind.CLUE_DROPPED, "A was green in place 2"),
        ("batch", "watch", "basic", Kind.CLUE_DROPPED, "T was green in place 3"),
    ],
)
def test_a_guess_that_could_not_win_is_shown_the_clue_that_it_broke(
    words, played, guess, kind, reason
):
    comment = comment_on(words, guess, words, played, to_go=(2, 1))
    assert comment == Comment(
        f"{words.upper()} was the only word left.",
        (Note(kind, f"{guess.upper()} could not be the answer, since {reason}."),),
        f"{words.upper()} was better: it was sure to win.",
    )


LESS_USUAL = Kind.LONG_SHOT, "fitted, but is a less usual answer than ABBEY."
SELDOM = Kind.UNLIKELY, "fitted, but the game seldom picks such a word."
PLURAL = Kind.UNLIKELY, "fitted, but the answer is almost never a plural or a past tense."


@pytest.mark.parametrize(
    ("other", "modelled", "reason"),
    [
        ("medal", True, LESS_USUAL),
        ("?medal", True, SELDOM),
        ("bakes", True, PLURAL),
        ("?baked", True, PLURAL),
        ("bakes", False, LESS_USUAL),  # A list with its own weights may well have plurals.
        ("?bakes", False, SELDOM),
    ],
)
def test_a_last_guess_that_fitted_is_told_why_it_was_less_likely(english, other, modelled, reason):
    guess, (kind, text) = other.lstrip("?"), reason
    lists = {"english": english.english, "modelled": modelled}
    comment = comment_on(f"abbey:3 {other}", guess, "abbey", "crane", left=1, **lists)
    assert comment.notes == (Note(kind, f"{guess.upper()} {text}"),)
    assert comment.instead == "ABBEY was better: its chance to win was 75%, against 25%."


@pytest.mark.parametrize(
    ("other_boards", "guess", "text", "chances"),
    [
        ([], "bagel", "had no chance to win", "win was 75%"),
        (["moist"], "amber", "had no chance to solve a board", "solve a board was 75%"),
        (
            ["moist"],
            "medal",
            "was not the likeliest word to solve a board",
            "solve a board was 75%, against 25%",
        ),
        (["crane"], "bagel", "had no chance to win", "win was 75%"),
    ],
)
def test_a_last_guess_is_judged_only_by_its_chance(other_boards, guess, text, chances):
    turn = {"left": 1, "risk": 0.5, "other_boards": other_boards}
    comment = comment_on("abbey:3 medal", guess, "abbey", "crane", **turn)
    assert comment.notes == (Note(Kind.LONG_SHOT, f"{guess.upper()} {text}."),)
    assert comment.instead == f"ABBEY was better: its chance to {chances}."


def test_the_last_board_that_is_unsolved_is_judged_by_its_own_clues():
    comment = comment_on("medal", "amber", "medal", "crane", left=1, other_boards=["crane"])
    assert comment.notes[0].text == "AMBER could not be the answer, since R was grey in CRANE."


@pytest.mark.parametrize(
    ("words", "guess", "best", "together", "how"),
    [
        (TRAP, "night", "blimp", "BATCH, HATCH, LATCH and MATCH", "and tests B, L and M"),
        (TRAP, "brown", "blimp", "HATCH, LATCH and MATCH", "and tests L and M"),
        (TRAP, "night", "abbot", "BATCH and HATCH", "and tests B"),
        ("batch botch hatch", "night", "abbey", "BATCH, BOTCH and HATCH", "and tests A and B"),
        ("angel angle", "moist", "level", "ANGEL and ANGLE", "by where its letters stand"),
        (
            "batch hatch latch match patch watch",
            "night",
            "blmpw",
            "BATCH, HATCH, LATCH, MATCH and PATCH",
            "and tests B, L, M and P",
        ),
    ],
)
def test_a_poor_split_of_a_few_words_names_those_that_the_best_guess_tells_apart(
    words, guess, best, together, how
):
    comment = comment_on(words, guess, best, played="")
    text = f"{guess.upper()} gets the same colours from {together}."
    assert comment.notes == (Note(Kind.WEAK_SPLIT, text),)
    assert comment.instead == f"{best.upper()} was better: it tells them apart, {how}."


def test_a_poor_split_of_many_words_gets_a_lesson_that_can_be_used_again():
    comment = comment_on(f"{TRAP} {made_up(8)}", "sleep")
    assert comment.notes[0].text == "SLEEP repeats E, so it tested only 4 new letters."
    assert comment.instead == "BLIMP was better: it tests B, L, I, M and P."


def test_a_poor_split_of_several_boards_gets_a_general_remark_even_for_a_word_played_twice():
    assert comment_on(guess="fuzzy", other_boards=["crane"]) == Comment(
        notes=(Note(Kind.WEAK_SPLIT, "FUZZY did too little to narrow the words down."),),
        instead="BLIMP was better: the words that it leaves are quicker to tell apart.",
    )


@pytest.mark.parametrize(
    ("played", "guess", "kind", "text"),
    [
        ("fuzzy", "round", Kind.GREY_AGAIN, "a tile, since U was grey in FUZZY"),
        ("fuzzy", "dusky", Kind.GREY_AGAIN, "tiles, since U was grey in FUZZY"),
        ("fuzzy", "usurp", Kind.GREY_AGAIN, "tiles, since U was grey in FUZZY"),
        ("night", "roost", Kind.YELLOW_AGAIN, "a tile, since T was yellow in place 5 of NIGHT"),
        ("night", "joist", Kind.GREY_AGAIN, "tiles, since I was grey in NIGHT"),
        (
            "night joust",
            "exert",
            Kind.YELLOW_AGAIN,
            "a tile, since T was yellow in place 5 of NIGHT",
        ),
    ],
)
def test_a_poor_split_is_blamed_on_the_tiles_whose_colours_were_known(played, guess, kind, text):
    comment = comment_on(TRAP, guess, "blimp", played)
    assert comment.notes == (Note(kind, f"{guess.upper()} wasted {text}."),)
    assert comment.instead == "BLIMP was better: it tests B, L and M."


@pytest.mark.parametrize("guess", ["bound", "batch"])
def test_no_wasted_tile_or_trap_is_blamed_if_the_best_guess_tests_no_other_letter(guess):
    assert kinds_in(comment_on(TRAP, guess, "abbot")) == [Kind.WEAK_SPLIT]


@pytest.mark.parametrize(
    ("words", "named"),
    [
        (f"{TRAP} ?patch", "BATCH, HATCH, LATCH and MATCH"),
        (LONG_TRAP, "BATCH, CATCH, HATCH, LATCH, MATCH and 2 more"),
    ],
)
def test_a_trap_is_named_with_its_pattern_its_likely_words_and_the_guesses_left(words, named):
    comment = comment_on(words, "batch", "blown", left=3)
    text = f"A _ATCH trap: {named} differ in one letter, with 3 guesses left."
    assert comment.notes == (Note(Kind.FAMILY, text),)
    assert comment.instead.startswith("BLOWN was better: it tests B")


def test_a_trap_has_a_tip_of_its_own_in_hard_mode():
    (note,) = comment_on(guess="batch", hard=True).notes
    assert note.tip == "In hard mode, test the letters that differ before more greens lock you in."


@pytest.mark.parametrize(
    ("words", "guess", "best", "is_a_trap"),
    [
        ("batch hatch latch", "batch", "blimp", True),
        ("batch hatch", "batch", "blimp", False),
        (TRAP, "patch", "blimp", False),
        (TRAP, "batch", "latch", False),
        (f"{TRAP} moist:7", "batch", "blimp", True),
        (f"{TRAP} moist:12", "batch", "blimp", False),
        (f"{TRAP} {made_up(56, '{}:0.01')}", "batch", "blimp", True),
        (f"{TRAP} {made_up(57, '{}:0.01')}", "batch", "blimp", False),
    ],
    ids=lambda value: str(value)[:35],
)
def test_a_trap_is_a_large_part_of_a_short_list_that_has_the_guess_but_not_the_best(
    words, guess, best, is_a_trap
):
    kinds = kinds_in(comment_on(words, guess, best, risk=0.25))
    assert kinds == [Kind.FAMILY] * is_a_trap + [Kind.RISK]


@pytest.mark.parametrize(
    ("words", "left", "crowd"),
    [
        (TRAP, 3, ": it may leave HATCH, LATCH and MATCH with 2 guesses to go"),
        (TRAP, 4, ""),
        ("batch:9 hatch latch", 2, ": it may leave HATCH and LATCH with 1 guess to go"),
        (
            LONG_TRAP,
            4,
            ": it may leave CATCH, HATCH, LATCH, MATCH, PATCH and 1 more with 3 guesses to go",
        ),
        ("batch hatch latch ?match", 3, ""),
        ("?batch ?hatch ?latch", 2, ""),
    ],
)
def test_a_risk_names_a_group_that_has_more_likely_words_than_there_are_guesses(words, left, crowd):
    comment = comment_on(words, "batch", left=left, risk=0.25)
    assert comment.notes[-1] == Note(Kind.RISK, f"BATCH added 25% to the risk of losing{crowd}.")


@pytest.mark.parametrize(
    ("turn", "instead"),
    [
        ({"to_go": (2.5, 2)}, "BLIMP was safer: it tests B, L and M."),
        ({"to_go": (2, 2)}, "BLIMP was safer: it tests B, L and M."),
        ({"to_go": (None, None)}, "BLIMP was safer: it tests B, L and M."),
        ({"to_go": (1.9, 2)}, "BLIMP was safer, though slower on average: it tests B, L and M."),
        ({"best": "abbot"}, "ABBOT was safer."),
        ({"other_boards": ["crane"]}, "BLIMP was safer."),
    ],
)
def test_a_safer_guess_is_given_with_its_price_and_the_letters_that_it_tests(turn, instead):
    assert comment_on(guess="batch", risk=0.25, **turn).instead == instead


@pytest.mark.parametrize("risk", [0, 0.25])
@pytest.mark.parametrize(
    ("words", "drawn"),
    [
        ("batch", ""),
        ("hatch batch:99", "batch hatch"),
        ("batch:150 hatch", ""),
        ("batch:75 hatch:75 latch", "batch hatch"),
        (made_up(10), made_up(10)),
        (made_up(11), ""),
        (f"batch:90 hatch:90 {made_up(20)}", "batch hatch"),
        (f"batch:70 hatch:70 {made_up(25)}", ""),
        (f"batch:500 hatch:500 {made_up(28)} ?latch", "batch hatch"),
        (f"batch:500 hatch:500 {made_up(29)}", ""),
    ],
    ids=lambda text: text[:25],
)
def test_groups_are_drawn_only_if_a_few_words_have_nearly_all_the_chance(words, drawn, risk):
    assert comment_on(words, risk=risk).drawn == tuple(drawn.split())


@pytest.mark.parametrize(("likely", "sizes"), [(30, [30, 1]), (31, [])])
def test_groups_are_listed_only_if_few_words_are_likely(likely, sizes):
    groups = critic_of(f"{made_up(likely)} ?batch").groups("blimp")
    assert [len(group.words) for group in groups] == sizes
