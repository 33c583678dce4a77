"""What a position is worth, what a guess costs, and which guesses are excused."""

from dataclasses import replace

import pytest

from wordle_helper import Suggestion
from wordle_helper.advice import Settings
from wordle_helper.advice.adviser import Advice, Adviser
from wordle_helper.coach import opening
from wordle_helper.coach.outlook import Outlook
from wordle_helper.coach.values import AdviceContext, Assessment, Valuer
from wordle_helper.rules.game import Game, Rules, Turn
from wordle_helper.words.dictionary import Dictionary
from wordle_helper.words.english import hard_openers
from wordle_helper.words.loading import wordles_words

TRAP = ("batch", "catch", "hatch", "latch")
EVERYDAY = Settings(everyday=True)


def trap(weights=(1, 1, 1, 1), probe="clomb", **more):
    """Four answers that differ in one letter, and a probe that tells them all apart."""
    return Dictionary((*TRAP, probe), dict(zip(TRAP, weights, strict=True)), **more)


def after_a_blank(boards=1, **rules):
    """A game whose only turn has ruled out none of the trap's words."""
    return Game(Rules(boards=boards, **rules)).add(Turn("fuzzy", ("bbbbb",) * boards))


def assess(fair, game, guess, settings=EVERYDAY, day=None, has_grids=False):
    """The assessment while every answer still fits. `day` is the day's dictionary, if known."""
    advised = AdviceContext(lambda: day or fair, day is not None, has_grids)
    boards = [Outlook(fair.answers, fair)] * game.rules.boards
    return Valuer(fair, settings).assess(game, boards, guess, advised)


def pick(word, guesses, risk=0):
    return Suggestion(word, guesses, 1, 1, 1, 0, risk, False)


@pytest.fixture
def searches_find(monkeypatch):
    """Set the guesses and risk that each kind of search finds, for its best word and the guess."""

    def script(quick, careful=((9,), (9,)), advised=((2,), (9,))):
        def compare(adviser, game, fitting, guesses, *_, **__):
            name, (best, mine) = "advised", advised
            if not adviser.settings.avoids_risk:
                name, (best, mine) = "quick", quick
            elif not adviser.settings.guards_plausible:
                name, (best, mine) = "careful", careful
            return Advice((pick(name, *best), pick(*guesses, *mine)), notices=(f"from {name}",))

        monkeypatch.setattr(Adviser, "compare", compare)

    return script


@pytest.fixture(scope="module")
def fair():
    return wordles_words().fair()


@pytest.fixture(scope="module")
def some_of_wordle(fair):
    """Wordle's fair chances, for its best openers and some thirty other words."""
    openers = [word for hard in (False, True) for word in opening.fitted(hard).best_of_all]
    return fair.only({*openers, *TRAP, *fair.plausible[:30]})


@pytest.mark.parametrize(
    ("cost", "risk", "is_fine", "is_chiefly_risky"),
    [
        (0, 0, True, False),
        (0, 0.009, True, False),
        (0, 0.01, False, True),
        (0.06, 0, False, False),
        (0.7, 0.25, False, True),
        (0.75, 0.25, False, False),
    ],
)
def test_a_risk_counts_from_one_percent_and_is_the_chief_fault_if_it_outweighs_the_cost(
    cost, risk, is_fine, is_chiefly_risky
):
    found = Assessment(pick("hatch", 2 + cost, risk), pick("clomb", 2), 2, cost, risk)
    assert (found.is_fine, found.is_chiefly_risky) == (is_fine, is_chiefly_risky)


@pytest.mark.parametrize(
    ("guesses", "cost"), [(1.9, 0), (2.049, 0), (2.051, 0.051), (2.12345, 0.123), (9, 4)]
)
def test_a_cost_is_in_thousandths_starts_above_a_twentieth_and_stops_at_a_loss(
    searches_find, guesses, cost
):
    searches_find(((2,), (guesses,)))
    found = assess(trap(), after_a_blank(), "hatch")
    assert (found.value, found.cost, found.extra_risk) == (2, cost, 0)
    assert found.notices == ("from quick",)


def test_a_guess_that_is_exactly_a_twentieth_slower_costs_nothing(searches_find):
    searches_find(((0.05,), (0.1,)))  # Larger figures cannot differ by exactly that in binary.
    assert assess(trap(), after_a_blank(), "hatch").cost == 0


@pytest.mark.parametrize("quick", [((None,), (None,)), ((2,), (None,)), ((None,), (2,))])
def test_with_no_look_ahead_there_is_no_value_and_no_cost(searches_find, quick):
    searches_find(quick, advised=((2,), (2,)))
    found = assess(trap(), after_a_blank(), "hatch", day=trap())
    assert (found.value, found.cost, found.notices) == (None, None, ("from quick",))


@pytest.mark.parametrize(
    ("quick", "careful", "cost", "extra_risk", "named"),
    [
        pytest.param(((2, 0.001), (2.5, 0.001)), ((3,), (3,)), 0.5, 0, "quick", id="no real risk"),
        pytest.param(((2,), (2.5, 0.002)), ((3,), (3,)), 0, 0, "quick", id="the least real risk"),
        pytest.param(((2,), (2.1, 0.3)), ((2,), (2.1, 0.3)), 0.1, 0.3, "careful", id="a gamble"),
        pytest.param(((2,), (2, 0.3)), ((2, 0.1), (2, 0.3)), 0, 0.2, "careful", id="both risk"),
        pytest.param(((2,), (3, 0.1)), ((2,), (3, 0.1)), 1, 0.1, "quick", id="chiefly slow"),
        pytest.param(((1.6, 0.2), (2,)), ((2,), (2.05,)), 0, 0, "quick", id="as good with care"),
        pytest.param(((1.6, 0.2), (2,)), ((2,), (2.06,)), 0.4, 0, "quick", id="not quite as good"),
        pytest.param(((1.6, 0.2), (3,)), ((2.9,), (3,)), 1.4, 0, "careful", id="safe and quicker"),
        pytest.param(((1.6, 0.2), (3,)), ((2.95,), (4,)), 1.4, 0, "quick", id="hardly quicker"),
        pytest.param(((2, 0.005), (3,)), ((2, 0.005), (3,)), 1, 0, "quick", id="slow but safer"),
        pytest.param(((2,), (3, 0.1)), ((None, None),) * 2, 1, 0.1, "quick", id="too large"),
    ],
)
def test_where_a_game_may_be_lost_a_guess_is_judged_by_careful_play_too(
    searches_find, quick, careful, cost, extra_risk, named
):
    searches_find(quick, careful)
    found = assess(trap(), after_a_blank(), "hatch")
    assert (found.cost, found.extra_risk) == pytest.approx((cost, extra_risk))
    assert found.best.word == named


def test_several_boards_are_judged_by_the_one_estimate_alone(searches_find):
    searches_find(((3, 0.1), (3.5, 0.2)), careful=((3,), (3,)), advised=((3,), (3,)))
    found = assess(trap(), after_a_blank(boards=2), "hatch", day=trap())
    assert (found.cost, found.extra_risk) == pytest.approx((0.5, 0.1))


def test_a_guess_after_the_game_is_lost_has_no_cost_and_no_risk(searches_find):
    searches_find(((None,), (None,)))
    found = assess(trap(), after_a_blank(max_guesses=1), "hatch")
    assert (found.cost, found.extra_risk) == (0, 0)


@pytest.mark.parametrize("quick", [((2,), (2.5,)), ((2,), (2, 0.3))], ids=["slow", "risky"])
@pytest.mark.parametrize(
    ("on_the_day", "day", "is_excused"),
    [
        ((2.05,), trap(), True),
        ((2.06,), trap(), False),
        ((2, 0.01), trap(), False),
        ((2,), None, False),
    ],
)
def test_a_guess_is_excused_if_it_was_as_good_as_the_advice_of_a_known_day(
    searches_find, quick, on_the_day, day, is_excused
):
    searches_find(quick, quick, advised=((2,), on_the_day))
    found = assess(trap(), after_a_blank(), "hatch", day=day)
    assert ((found.cost, found.extra_risk) == (0, 0)) == is_excused


@pytest.mark.parametrize(
    ("rules", "words", "is_modelled"),
    [
        ({"hard": True}, 30, True),
        ({"max_guesses": 4}, 30, True),
        ({}, 19, True),
        ({}, 30, False),
    ],
    ids=["hard mode", "few guesses", "few words", "another list"],
)
def test_the_days_advice_is_excused_even_if_the_estimate_for_openers_thinks_it_poor(
    monkeypatch, fair, rules, words, is_modelled
):
    def compare(adviser, *_, **__):
        best = "qajaq" if adviser.settings.guards_plausible else "slate"
        return Advice((pick(best, 2), pick("qajaq", 2 if best == "qajaq" else 3)))

    monkeypatch.setattr(Adviser, "compare", compare)
    few = replace(fair.only(fair.plausible[:words]), modelled=is_modelled)
    assert assess(few, after_a_blank(**rules), "qajaq", day=few).cost == 0


def test_the_days_advice_is_excused_among_many_words(monkeypatch, some_of_wordle):
    def compare(adviser, *_, **__):
        guesses = 2 if adviser.settings.guards_plausible else 2.1
        return Advice((pick("slate", 2), pick("trace", guesses)))

    monkeypatch.setattr(Adviser, "compare", compare)
    assert assess(some_of_wordle, after_a_blank(), "trace", day=some_of_wordle).cost == 0


@pytest.mark.parametrize(("everyday", "value"), [(True, 2.5), (False, 2)])
def test_a_value_counts_on_a_rare_probe_only_if_all_words_are_known(fair, everyday, value):
    words, settings, game = trap(english=fair.english), Settings(everyday=everyday), after_a_blank()
    assert Valuer(words, settings).value_of(game, [Outlook(words.answers, words)]) == value
    found = assess(words, game, "hatch", settings)
    assert (found.value, found.cost) == (value, 2.5 - value)


def test_a_risk_that_only_a_rare_word_avoids_is_not_held_against_the_player(fair):
    found = assess(trap(english=fair.english), after_a_blank(max_guesses=3), "hatch")
    assert (found.cost, found.extra_risk) == (0, 0)


def test_a_value_is_that_of_the_quickest_play_however_it_risks_the_game(fair):
    words = trap((97, 1, 1, 1), english=fair.english, modelled=True)
    words = replace(words, guesses=(*words.guesses, "blimp", "chili", "child"))
    game, board = after_a_blank(hard=True, max_guesses=3), Outlook(words.answers, words)
    # BATCH takes 1 guess 97 times in 100, 2 guesses once, and is a loss that counts as 3 twice.
    assert Valuer(words, EVERYDAY).value_of(game, [board]) == pytest.approx(1.05, abs=1e-3)


@pytest.mark.parametrize(("hard", "is_excused"), [(False, True), (True, False)])
def test_the_best_everyday_word_of_the_day_is_the_standard_except_in_hard_mode(
    fair, hard, is_excused
):
    words, day = trap((9, 1, 1, 1), english=fair.english), trap(english=fair.english)
    found = assess(words, after_a_blank(hard=hard), "hatch", day=day)
    assert (found.cost == 0) == is_excused


def test_the_word_that_was_likeliest_on_the_day_is_excused():
    words, day = trap((9, 1, 1, 1)), trap((1, 1, 9, 1))
    costs = [assess(words, after_a_blank(), word, day=day).cost for word in ("hatch", "latch")]
    assert costs[0] == 0 < costs[1]


@pytest.mark.parametrize(
    ("game", "settings", "is_modelled", "is_estimated"),
    [
        (Game(), EVERYDAY, True, True),
        (Game(Rules(max_guesses=7)), EVERYDAY, True, True),
        (Game(Rules(max_guesses=5)), EVERYDAY, True, False),
        (Game(Rules(boards=2)), EVERYDAY, True, False),
        (after_a_blank(), EVERYDAY, True, False),
        (Game(), Settings(exact=True), True, False),
        (Game(), Settings(banned=frozenset(opening.fitted(False).best_of_all)), True, False),
        (Game(), EVERYDAY, False, False),
    ],
)
def test_only_the_opener_of_an_ordinary_wordle_is_estimated_and_not_searched(
    searches_find, some_of_wordle, game, settings, is_modelled, is_estimated
):
    searches_find(((2,), (2.5,)))
    found = assess(replace(some_of_wordle, modelled=is_modelled), game, "hatch", settings)
    assert (found.best.word != "quick") == is_estimated


def test_a_later_guess_is_not_excused_for_being_a_safe_opener(searches_find, some_of_wordle):
    searches_find(((2,), (2.1,)))
    assert assess(some_of_wordle, after_a_blank(hard=True), min(hard_openers())).cost == 0.1


def test_hard_mode_does_not_excuse_a_poor_opener(some_of_wordle):
    assert assess(some_of_wordle, Game(Rules(hard=True)), "fuzzy").cost > 0.15


@pytest.mark.parametrize("hard", [False, True])
def test_an_opener_is_measured_against_the_best_one_that_is_known_and_not_banned(
    some_of_wordle, hard
):
    def best(settings):
        return assess(some_of_wordle, Game(Rules(hard)), "hatch", settings).best.word

    fitted = opening.fitted(hard)
    first, second, *_ = fitted.best_everyday
    assert (best(EVERYDAY), best(Settings())) == (first, fitted.best_of_all[0])
    assert best(EVERYDAY._replace(banned=frozenset([first]))) == second


def test_an_estimated_opener_has_its_chance_to_win_but_no_proof_and_no_risk(some_of_wordle):
    mine = assess(some_of_wordle, Game(), "hatch").mine
    chance = some_of_wordle.chances(some_of_wordle.answers)["hatch"]
    assert (mine.chance, mine.proven, mine.loss_chance) == (pytest.approx(chance), False, None)
    assert assess(some_of_wordle, Game(), "qqqqq").mine.chance == 0


def test_an_opener_is_excused_on_a_day_that_favours_it(fair):
    valuer, start = Valuer(fair, EVERYDAY), Outlook(fair.answers, fair)

    def cost(day):
        return valuer.assess(Game(), [start], "house", AdviceContext(lambda: day, True)).cost

    def with_chance(word):
        return fair.reweighted(fair.weights | {word: sum(fair.weights.values()) / 9})

    # A tenth of the chance saves a word about 0.2 guesses, and HOUSE is 0.12 behind SLATE.
    assert cost(fair) == cost(with_chance("trace")) == pytest.approx(0.12, abs=0.02)
    assert cost(with_chance("house")) == 0


def test_friends_grids_can_excuse_even_a_poor_opener(searches_find, some_of_wordle):
    searches_find(None, advised=((1.1,), (1.1,)))
    day = some_of_wordle.reweighted(some_of_wordle.weights | {"hatch": 1e5})
    assert assess(some_of_wordle, Game(), "hatch").cost > 0.15
    assert assess(some_of_wordle, Game(), "hatch", day=day, has_grids=True).cost == 0
