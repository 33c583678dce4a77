"""The lines and the chances that rounds give, on lists of a few words."""

from itertools import groupby

import pytest
from small_games import dictionary_of, game_of, move

from wordle_helper.rounds.recognising import account_of, recognise

ROBIN = dictionary_of("robin", "slate")


def counts(text, dictionary=ROBIN, **how):
    """The fewest and the most guesses of each line."""
    return [(line.fewest, line.most) for line in account_of(game_of(text), dictionary, **how).lines]


def counts_as_a_word_grows_rarer(text, word):
    """The different counts, in order, as the one word that explains a round loses its pull."""

    def with_pull(pull):
        dictionary = dictionary_of("robin", word)
        dictionary.pulls = {"robin": 1, word: pull}
        return counts(text, dictionary)

    return [found for found, _ in groupby(with_pull(4.0**-power) for power in range(17))]


@pytest.mark.parametrize(
    ("rows", "rounds", "is_inferred"), [(0, 12, True), (2, 12, True), (0, 13, False)]
)
def test_more_than_twelve_rounds_are_only_counted(rows, rounds, is_inferred):
    game = game_of(", ".join(["dumpy bbbbb"] * rows + ["slate||"] * rounds))
    assert any(line.chances for line in account_of(game, ROBIN).lines) == is_inferred


@pytest.mark.parametrize("rounds", [1, 13])
@pytest.mark.parametrize(
    ("answer", "words"), [(None, ["robin", "crony"]), ("crony", ["crony"]), ("slate", [])]
)
def test_a_known_answer_is_the_only_word_that_can_fit(rounds, answer, words):
    game = game_of(", ".join(["slate||"] * rounds))
    assert recognise(game, dictionary_of("robin crony slate"), answer).words == words


def test_each_line_stands_for_its_own_moves():
    lines = account_of(game_of("dumpy bbbbb, sla||, te||, (d||)"), ROBIN).lines
    assert [line.span for line in lines] == [range(1), range(1, 3), range(3, 4)]


def test_a_grey_that_only_marked_a_spare_copy_rules_out_no_word():
    words = dictionary_of("large crony", "speed")
    assert recognise(game_of("sped|e|"), words).words == ["large"]
    assert recognise(game_of("e||, |e|"), words).words == ["large"]


def test_letter_clues_among_rounds_are_guesses_only_if_they_are_to_be_counted():
    assert counts("slate||, (dumpy||)", dictionary_of("robin", "slate dumpy")) == [(1, 1), (1, 1)]
    assert counts("slate||, (dumpy||)", counts_letters=False) == [(1, 1), (0, 0)]


def test_a_round_puts_first_the_answers_that_its_word_explains_and_a_letter_clue_does_not():
    dictionary = dictionary_of({"guard": 3, "karma": 2, "hardy": 1}, "slate")
    by_round = recognise(game_of("slte|a|"), dictionary)
    assert by_round.words == by_round.dictionary.answers == ["karma", "hardy", "guard"]
    by_letters = recognise(game_of("(slte|a|)"), dictionary)
    assert by_letters.words == ["guard", "karma", "hardy"]
    assert by_letters.dictionary is dictionary


@pytest.mark.parametrize("text", ["slat||, e||", "sla||, te||"])
def test_a_round_completes_the_round_before_it_with_one_or_two_forgotten_letters(text):
    assert counts(text) == [(1, 1)]


@pytest.mark.parametrize("text", ["sl||, ate||", "slat||, (e||)", "(slat||), e||"])
def test_three_more_letters_or_a_letter_clue_are_never_merged_with_a_round(text):
    assert [fewest for fewest, _ in counts(text)] == [1, 1]


@pytest.mark.parametrize(("text", "lines"), [("sla||, t||____e", 1), ("sl||, at||____e", 2)])
def test_a_forgotten_green_counts_as_one_forgotten_letter(text, lines):
    assert len(counts(text, dictionary_of("prone", "slate"))) == lines


@pytest.mark.parametrize(
    "text", ["slat|||slate, e||", "slat||, e|||slate", "slate bbbbb, |||slate"]
)
def test_a_round_with_a_named_word_is_a_guess_of_its_own(text):
    assert [fewest for fewest, _ in counts(text)] == [1, 1]


@pytest.mark.parametrize(
    ("again", "lines"), [("slate||", 2), ("sl||", 2), ("dumpyslate||", 2), ("du||", 3), ("q||", 3)]
)
def test_a_round_repeats_a_row_only_with_its_letters_or_with_every_grey_so_far(again, lines):
    assert len(counts(f"dumpy bbbbb, slate bbbbb, {again}", dictionary_of("robin"))) == lines


def test_a_rows_letters_are_surely_another_guess_if_they_spell_the_suggested_word():
    game = game_of("slate bbbbb").add(move("stale||")._replace(suggested=("stale",)))
    assert account_of(game, dictionary_of("robin", "stale")).guesses_made == 2


def test_a_round_turns_from_a_guess_into_a_repeat_as_the_word_that_explains_it_grows_rarer():
    assert counts_as_a_word_grows_rarer("slate bbbbb, stale||", "stale")[-3:] == [
        [(1, 1), (0, 1)],
        [(1, 2)],
        [(1, 1)],
    ]


@pytest.mark.parametrize(("word", "new_letters"), [("slate", 5), ("sleet", 4)])
def test_a_round_may_be_several_guesses_if_only_a_very_rare_word_explains_it(word, new_letters):
    typed = "".join(dict.fromkeys(word))
    assert counts_as_a_word_grows_rarer(f"dumpy bbbbb, {typed}||", word) == [
        [(1, 1), (1, 1)],
        [(1, 1), (1, new_letters)],
    ]


@pytest.mark.parametrize(
    ("text", "bounds"),
    [
        ("q||", (1, 2)),
        ("cfghjk||", (2, 3)),
        ("cfghjkqvwx||", (2, 7)),
        ("cfghjkqvwxz||", (3, 8)),
        ("dumpy bbbbb, cfghjk||", (2, 6)),
    ],
)
def test_letters_that_no_word_explains_bound_the_number_of_guesses(text, bounds):
    assert counts(text)[-1] == bounds


def test_while_no_word_fits_a_round_is_one_guess_unless_it_has_too_many_letters():
    assert counts("robin||, e||") == [(1, 1), (1, 1)]
    assert counts("robine||") == [(2, 3)]


def test_only_the_words_that_lack_a_typed_place_are_contradicted():
    (line,) = account_of(game_of("slte|__a__|"), dictionary_of("urban", "slate tales")).lines
    assert (list(line.chances), line.contradicted) == (["slate", "tales"], {"tales"})


@pytest.mark.parametrize("scale", [1e-6, 1, 1e6])
@pytest.mark.parametrize(
    ("weights", "used", "doubted"),
    [
        ({"hardy": 1, "guard": 1}, "", {"guard"}),
        ({"hardy": 1000, "karma": 1}, "", set()),
        ({"hardy": 1000, "karma": 1, "guard": 1000}, "", {"guard"}),
        ({"hardy": 1, "guard": 1000}, "hardy", set()),
        ({"hardy": 1, "guard": 1000, "braid": 1}, "", set()),
        ({"hardy": 1, "guard": 1, "robin": 1000}, "", set()),
    ],
)
def test_an_answer_is_doubted_if_no_guess_explains_it_and_it_falls_far_below_a_plausible_one(
    weights, used, doubted, scale
):
    """SLATE and STALE are equally likely, so neither is drawn. Both rule out GUARD and BRAID."""
    weights = {word: weight * scale for word, weight in weights.items()}
    dictionary = dictionary_of(weights, "slate stale", used=dict.fromkeys(used.split()))
    found = recognise(game_of("tles|a|"), dictionary)
    assert not found.account.inferred
    assert found.dictionary.doubted == doubted


def test_an_answer_that_a_drawn_row_rules_out_is_doubted_however_likely_it_was():
    dictionary = dictionary_of({"hardy": 1, "guard": 100}, "slate", used={"hardy": None})
    assert recognise(game_of("slte|a|"), dictionary).dictionary.doubted == {"guard"}
