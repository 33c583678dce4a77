"""A review's figures and sentences, on positions that are small enough to work out by hand."""

import copy

import pytest

from wordle_helper import Suggestion
from wordle_helper.advice.adviser import Advice, Adviser
from wordle_helper.app import reviews
from wordle_helper.coach import opening
from wordle_helper.coach.notes import Critic
from wordle_helper.coach.outlook import Outlook
from wordle_helper.coach.rated import Kind
from wordle_helper.coach.review import Coach
from wordle_helper.coach.scores import Cause, chief_cause, skill, skill_against
from wordle_helper.coach.splits import Splits
from wordle_helper.coach.values import AdviceContext, Assessment, Valuer
from wordle_helper.errors import WordleError
from wordle_helper.rules.game import Turn

TRAP = "batch hatch latch match"


@pytest.fixture
def only(write):
    """The lists of a game whose answers are these words."""
    return lambda words: {"answers": write("\n".join(words.split()))}


def pick(guesses=None, risk=None, bits=1):
    return Suggestion("", guesses, 1, 1, bits, 0, risk, False)


@pytest.mark.parametrize(
    ("bits", "is_fine", "points"),
    [(3, True, 99), (2.999, False, 98), (2, False, 66), (1, False, 33), (0, False, 0)],
)
def test_with_no_look_ahead_skill_is_the_share_of_the_best_information(bits, is_fine, points):
    mine, best = pick(bits=bits), pick(bits=3)
    found = Assessment(mine, best, None, None)
    assert (found.is_fine, skill(found), skill_against(mine, best)) == (is_fine, points, points)


@pytest.mark.parametrize(
    ("guesses", "risk", "points"),
    [(1.9, 0.1, 99), (2.04, 0.1, 99), (2.24, 0.1, 79), (3, 0.1, 0), (4, 0.1, 0), (2, 0.6, 12)],
)
def test_an_ideas_skill_falls_with_the_guesses_and_risk_that_it_adds(guesses, risk, points):
    assert skill_against(pick(guesses, risk), pick(2, 0.1)) == points


@pytest.mark.parametrize("risk", [0, None])
@pytest.mark.parametrize(("guesses", "points"), [(2.05, 99), (2.24, 79)])
def test_an_idea_with_no_known_risk_is_charged_only_for_its_guesses(risk, guesses, points):
    assert skill_against(pick(guesses, risk), pick(2, risk)) == points


@pytest.mark.parametrize(("mine", "best"), [(None, 2), (2, None)])
def test_if_either_guess_has_no_look_ahead_they_are_compared_by_information(mine, best):
    mine, best = pick(mine, bits=1), pick(best, bits=3)
    assert skill_against(mine, best) == 33
    assert chief_cause(Assessment(mine, best, None, None)) is Cause.SPLIT


def test_a_gamble_is_charged_its_risk_where_the_best_guess_has_none(player, only):
    rated = player.review("match ggggg", lists=only(TRAP), rules={"max_guesses": 2})
    assert rated.turns[0].extra_risk == pytest.approx(0.5)
    assert rated.turns[0].is_risky


def test_a_game_of_several_boards_never_needs_more_than_a_loss_counts(player, only):
    words = "batch hatch latch match patch watch catch bight fight light might night right sight"
    rules = {"boards": 3, "max_guesses": 3}
    rated = player.review("fuzzy bbbbb bbbbb bbbbb", lists=only(words), rules=rules)
    assert 3 < rated.expected <= 4
    assert rated.turns[0].cost == 0


@pytest.mark.parametrize("hard", [False, True])
def test_an_opener_that_is_safe_in_hard_mode_is_excused_only_there(player, hard):
    turn = player.review("tripe ggggg", rules={"hard": hard}).turns[0]
    assert (turn.cost == 0) == hard


def test_the_words_left_are_told_for_a_weak_turn_but_not_for_the_opener(player, only):
    opener, second, _ = player.review("answer: match\nfuzzy dizzy match", lists=only(TRAP)).turns
    assert (opener.is_weak, opener.comment.words_left) == (True, "")
    assert second.comment.words_left == "4 words were left, such as BATCH, HATCH and LATCH."


def test_rows_that_go_on_after_no_word_fits_are_refused(player, only):
    session = player.game("crane bbbbb\nmoist bbbbb", lists=only(TRAP))
    dictionary = session.setup.lexicon.fair()
    coach = Coach(dictionary, reviews.review_settings(session.setup))
    with pytest.raises(WordleError, match="no word fits"):
        coach.review(session.state.game, [None], AdviceContext(lambda: dictionary), None)


@pytest.mark.parametrize(
    ("more", "why"), [("", "it tells them all apart"), ("welsh", "it splits those into 3 groups")]
)
def test_a_better_guess_is_said_to_tell_a_crowd_apart_only_if_it_does(player, only, more, why):
    report = player.report(lists=only(f"belch dwelt slime hotel motel {more}")).board
    outlook = Outlook(report.words, report.dictionary)
    lesson = Splits(report.board, outlook, "angel", "angle").lesson()
    assert lesson.note.text.startswith("ANGEL gets the same colours from BELCH, DWELT")
    assert lesson.why_better == why


def test_a_yellow_in_an_unusual_place_is_compared_with_its_usual_place(player, only):
    report = player.report("emoji ybbbb", lists=only("brace crate grave truce cruel")).board
    outlook = Outlook(report.words, report.dictionary)
    lesson = Splits(report.board, outlook, "angel", "angle").lesson()
    assert lesson.note.text == (
        "ANGEL tried your yellow E in place 4, where 20% of the likely words have it."
    )
    assert lesson.why_better == "it tries E in place 5, where 80% have it"


@pytest.mark.parametrize(("best", "kind"), [("blimp", Kind.FAMILY), ("abbot", Kind.WEAK_SPLIT)])
def test_a_trap_is_named_only_if_the_better_guess_tests_more_of_its_letters(
    player, only, best, kind
):
    session = player.game(lists=only(TRAP))
    dictionary = session.setup.lexicon.fair()
    mine = Suggestion("batch", 2.5, 1, 1, 1, 0.25, 0, False)
    found = Assessment(mine, Suggestion(best, 2, 1, 1, 1, 0, 0, False), 2, 0.5)
    outlook = Outlook(dictionary.answers, dictionary)
    comment = Critic(session.state.game, Turn("batch", ("bgggg",)), outlook, found).comment(50)
    assert [note.kind for note in comment.notes] == [kind]
    assert comment.instead.startswith(f"{best.upper()} was better: ")
    assert not comment.instead.endswith(": .")


@pytest.mark.parametrize(
    ("mine", "best", "cause"),
    [
        ((2.5, 0.1), (2, 0.3), Cause.CHANCE),  # The lower chance costs 0.31 of 0.5 guesses.
        ((2.7, 0.1), (2, 0.3), Cause.SPLIT),  # It costs 0.33 of 0.7.
        ((2, 0), (1, 1), Cause.CHANCE),
        ((None, 0), (None, 0.5), Cause.SPLIT),
    ],
)
def test_a_lower_chance_to_win_is_blamed_if_it_makes_over_half_of_the_cost(mine, best, cause):
    mine, best = (Suggestion("", left, 1, 1, 1, win, 0, False) for left, win in (mine, best))
    assert chief_cause(Assessment(mine, best, 2, 0.5)) is cause


def test_an_opener_is_rated_by_the_fitted_estimate(player):
    dictionary = player.setup().lexicon.fair()
    start = Outlook(dictionary.answers, dictionary)
    constants = opening.fitted(False).constants
    estimate = opening.expected_guesses(start.codes("fuzzy"), start.weights, constants)
    assert player.review("fuzzy ggggg").turns[0].expected_guesses == pytest.approx(estimate)


@pytest.mark.parametrize("probe", ["blimp", "climb"])
def test_any_safe_probe_costs_nothing_where_the_quickest_guess_is_a_gamble(player, only, probe):
    lists = only("word,weight batch,70 hatch,10 latch,10 match,10")
    rated = player.review(f"answer: match\n{probe} match", lists=lists, rules={"max_guesses": 2})
    assert (rated.turns[0].cost, rated.turns[0].skill) == (0, 99)


@pytest.mark.parametrize(("bits", "best"), [(2, "climb"), (1, "blimp")])
def test_with_no_look_ahead_a_guess_that_tells_as_much_is_the_best(
    player, only, monkeypatch, bits, best
):
    mine, other = (
        Suggestion(word, None, 1, 1, told, 0, None, False)
        for word, told in (("climb", bits), ("blimp", 2))
    )
    monkeypatch.setattr(Valuer, "assess", lambda *_: Assessment(mine, other, None, None))
    turn = player.review("answer: match\nclimb", lists=only(TRAP)).turns[0]
    assert (turn.best, turn.cost, turn.luck_guesses) == (best, None, None)


def test_a_guess_with_any_cost_falls_short_of_full_skill():
    assert skill(Assessment(pick(2.051), pick(2), 2, 0.051)) == 98


def test_a_letter_as_common_as_those_of_the_better_guess_is_not_called_rare(player, only):
    report = player.report(lists=only("batch match natch patch")).board
    outlook = Outlook(report.words, report.dictionary)
    lesson = Splits(report.board, outlook, "blink", "blimp").lesson()
    assert lesson.note.text == "BLINK spent a tile on K, found in 0% of the likely words."
    assert lesson.why_better == "it tests M and P, found in 25% and 25%"


def test_a_poor_guess_is_not_excused_where_the_days_advice_has_no_look_ahead(
    player, only, monkeypatch
):
    session = player.game(lists=only(TRAP))
    fair, compare = session.setup.lexicon.fair(), Adviser.compare
    of_the_day = copy.copy(fair)

    def with_no_look_ahead_on_the_day(adviser, *arguments, **named):
        if adviser.dictionary is of_the_day:
            return Advice(suggestions=(pick(bits=2), pick(bits=0)))
        return compare(adviser, *arguments, **named)

    monkeypatch.setattr(Adviser, "compare", with_no_look_ahead_on_the_day)
    valuer = Valuer(fair, reviews.review_settings(session.setup))
    advised = AdviceContext(lambda: of_the_day, knows_the_day=True)
    found = valuer.assess(session.state.game, [Outlook(fair.answers, fair)], "fuzzy", advised)
    assert found.cost == pytest.approx(1)  # FUZZY tells nothing, so it wastes a whole guess.


def test_an_idea_that_is_quicker_but_riskier_is_charged_only_for_its_risk():
    assert skill_against(pick(1.5, 0.5), pick(2, 0)) == 12


@pytest.mark.parametrize(("guess", "ending"), [("fuzzy", "75%."), ("hatch", "75%, against 25%.")])
def test_the_players_chance_is_named_only_if_there_was_one(player, only, guess, ending):
    lists = only("word,weight batch,3 hatch,1")
    rated = player.review(f"answer: batch\n{guess}", lists=lists, rules={"max_guesses": 1})
    assert rated.turns[0].comment.instead == f"BATCH was better: its chance to win was {ending}"


def test_a_game_has_no_total_cost_or_luck_if_a_turn_has_none(player, only):
    rated = player.review("answer: match\nclimb match", lists=only(TRAP))
    first, last = rated.turns
    rated = rated._replace(turns=(first._replace(cost=None, luck_guesses=None), last))
    assert (rated.cost, rated.luck_guesses) == (None, None)
