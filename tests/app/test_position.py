"""What one moment of a game gives: advice, comparisons, reasons and hints, on a few words."""

import pytest
from core import enter, words_of

from wordle_helper import WordleError
from wordle_helper.advice import Advice, Settings
from wordle_helper.app.position import Hint, Position
from wordle_helper.friends import Evidence, UsedGrid
from wordle_helper.reading.notation import Notation
from wordle_helper.rules.game import Game, Rules
from wordle_helper.words.dictionary import Dictionary

RHYMES = ("batch", "hatch", "latch", "match", "patch")
WORDS = (*RHYMES, "watch", "blimp", "crane", "moist", "coach")
FIVE_LEFT = "watch bgggg"  # It leaves the rhymes, and only BLIMP tells them all apart.
NONE_LEFT = "watch ggggb"
# A round that names its word. Its letters do not say that the C was not in first place.
CRANE = Notation().round("rne", "ca", "")._replace(word="crane")


def dictionary_of(common=(), **weights):
    return Dictionary(WORDS, dict.fromkeys(WORDS, 1.0) | weights, common=frozenset(common))


def position(*moves, dictionary=None, rules=(), **settings):
    rules = Rules(**dict(rules))
    moves = [Notation().turn(m, rules.boards) if isinstance(m, str) else m for m in moves]
    evidence = Evidence(dictionary or dictionary_of())
    return Position(Game(rules).add(*moves), evidence, Settings(**settings))


def hints_of(now, answers=()):
    """The hints' texts, up to the one that says it is the last."""
    hints = [now.next_hint(answers)]
    while hints[-1].text and not hints[-1].is_last:
        hints.append(now.next_hint(answers))
    return [hint.text for hint in hints]


def test_a_move_or_a_friends_grid_is_a_clue():
    with_a_grid = Evidence(dictionary_of(), used=(UsedGrid("Nora", ["ggggg"], None),))
    assert not position().has_clues
    assert position(FIVE_LEFT).has_clues
    assert Position(Game(), with_a_grid).has_clues


def test_a_position_has_words_only_if_every_board_has_some():
    assert position("watch bgggg bbbbb", rules={"boards": 2}).has_words
    assert not position("watch bgggg ggggb", rules={"boards": 2}).has_words


def test_the_advice_is_remembered_as_what_the_player_saw():
    now = position(FIVE_LEFT, top=2)
    assert now.suggested == ()
    words = words_of(now.advise())
    assert (words[0], len(words)) == ("blimp", 2)
    assert now.suggested == tuple(words)


@pytest.mark.parametrize(("row", "top"), [(FIVE_LEFT, 0), (NONE_LEFT, 5)])
def test_there_is_no_advice_if_none_is_wanted_or_no_word_fits(row, top):
    assert position(row, top=top).advise_with_reasons() == Advice()


def test_there_is_no_advice_while_even_a_solved_board_needs_a_mend():
    assert position("zatch ggggg bgggg", rules={"boards": 2}).advise() == Advice()


@pytest.mark.parametrize(
    ("batch", "hatch", "at_risk"), [(10, 2, ["latch", "match", "patch"]), (210, 190, [])]
)
def test_advice_names_the_words_that_a_likelier_guess_would_lose_unless_the_risk_is_tiny(
    batch, hatch, at_risk
):
    dictionary = dictionary_of(batch=batch, hatch=hatch)
    now = position(FIVE_LEFT, dictionary=dictionary, rules={"max_guesses": 3})
    advice = now.advise_with_reasons()
    assert (words_of(advice)[0], advice.rival.word) == ("blimp", "batch")
    assert sorted(advice.at_risk) == at_risk


def test_no_word_is_at_risk_while_there_are_guesses_enough_for_all():
    assert position(FIVE_LEFT).advise_with_reasons().at_risk == ()


def test_guesses_are_compared_best_first():
    # MOIST and BATCH each single out one word, but only BATCH may win.
    advice = position(FIVE_LEFT).compare(["crane", "moist", "batch", "blimp"])
    assert words_of(advice) == ["blimp", "batch", "moist", "crane"]


def test_without_a_look_ahead_guesses_are_compared_by_what_they_tell(monkeypatch):
    monkeypatch.setattr("wordle_helper.advice.narrowing.is_searchable", lambda *_: False)
    advice = position(FIVE_LEFT).compare(["crane", "moist", "blimp"])
    assert [pick.expected_guesses for pick in advice.suggestions] == [None] * 3
    assert words_of(advice) == ["blimp", "moist", "crane"]


def test_an_idea_is_shown_after_the_best_guess_unless_it_is_the_best():
    now = position(FIVE_LEFT)
    best, poor = now.rate("blimp"), now.rate("crane")
    assert (words_of(best.advice), best.fault, best.skill) == (["blimp"], "", 99)
    assert words_of(poor.advice) == ["blimp", "crane"]
    assert poor.skill < best.skill


def test_an_idea_cannot_be_rated_when_no_word_fits():
    with pytest.raises(WordleError, match="no word fits, so there is nothing to compare"):
        position(NONE_LEFT).rate("blimp")


@pytest.mark.parametrize(
    ("guess", "fault"),
    [
        ("batch", ""),
        ("zatch", "is not in the word list"),
        ("coach", "is not legal, since hard mode keeps A in place 2"),
    ],
)
def test_an_idea_says_why_the_game_would_refuse_it(guess, fault):
    assert position(FIVE_LEFT, rules={"hard": True}).rate(guess).fault == fault


def test_the_word_of_a_round_is_not_suggested_again():
    settings = position(CRANE, banned=frozenset(["moist"])).settings
    assert (settings.played, settings.banned) == (("crane",), {"crane", "moist"})


def test_only_a_word_that_fits_the_letters_is_called_unlikely_by_a_round():
    now = position(CRANE)
    assert now.why("batch") == ["BATCH fits every clue."]
    assert now.why("coach") == [
        "COACH fits every clue. It is unlikely: you probably played CRANE in round 1, "
        "and its C in place 1 would have been green."
    ]
    (played,) = now.why("crane")
    assert played.startswith("CRANE is ruled out: the grey E")
    assert "unlikely" not in played


def test_why_says_that_a_fitting_word_was_probably_played(open_game):
    now = enter(open_game(), "|salet|").position
    assert "you probably played it, in round 1" in now.why("salet")[0]


def test_only_an_everyday_guess_is_named_as_one_that_would_rule_out_a_word():
    assert position(CRANE).guess_that_rules_out("coach") == (1, "crane")
    assert position(CRANE).guess_that_rules_out("batch") is None
    crane_is_rare = dictionary_of(common=[*RHYMES, "coach"])
    assert position(CRANE, dictionary=crane_is_rare).guess_that_rules_out("coach") is None


def test_the_chance_of_a_repeat_is_explained_only_for_a_word_that_fits():
    dictionary = dictionary_of()
    dictionary.modelled, dictionary.used = True, {"batch": 1200, "crane": 3}
    now = position(FIVE_LEFT, dictionary=dictionary)
    assert now.repeat_reason("batch").endswith("BATCH was last used in puzzle 1,200.")
    assert now.repeat_reason("crane") == ""


def test_probes_leave_out_banned_words():
    assert position(FIVE_LEFT).probes(frozenset("mio"), 1) == [("moist", "imo")]
    banned = position(FIVE_LEFT, banned=frozenset(["moist"]))
    assert banned.probes(frozenset("mio"), 1) == [("blimp", "im")]


def test_the_letters_tested_are_those_of_the_first_board_in_play():
    now = position("watch ggggg bgggg bbbbb", rules={"boards": 3})
    assert now.letters_tested("blimp") == ["b", "l", "m", "p"]


def test_a_meaning_is_offered_unasked_only_for_a_little_known_english_word(english):
    now = Position(Game(), Evidence(english))
    assert now.meaning("house") == "HOUSE means: a building to live in."
    assert now.meaning_if_little_known("house") == ""
    assert now.meaning_if_little_known("agora").startswith("AGORA means: the marketplace")
    assert position().meaning("crane") == position().meaning_if_little_known("crane") == ""


def test_hints_about_a_known_answer_run_out_and_then_reveal_the_words():
    now = position(FIVE_LEFT)
    assert [now.next_hint(["latch"]) for _ in range(3)] == [
        Hint(0, "The word has no repeated letter.", is_last=False),
        Hint(0, "L is in the word.", is_last=False),
        Hint(0, "Place 1 is L.", is_last=True),
    ]
    assert not now.is_revealed
    assert now.next_hint(["latch"]) == Hint(0, "", is_last=False)
    assert now.is_revealed


@pytest.mark.parametrize("answers", [[], ["crane"]])
def test_hints_lead_to_a_good_guess_unless_the_known_answer_fits(answers):
    now = position(FIVE_LEFT, top=0)
    assert hints_of(now, answers)[-1] == "A good guess is BLIMP."
    assert now.suggested == ("blimp",)


def test_a_hint_does_not_replace_the_advice_that_the_player_saw():
    now = position(FIVE_LEFT, top=3)
    words = words_of(now.advise())
    now.next_hint()
    assert list(now.suggested) == words


def test_a_hint_is_for_the_unsolved_board_with_the_fewest_words():
    now = position("watch ggggg bgggg bbbbb", rules={"boards": 3})
    assert now.next_hint().board == 2
    now = position("watch ggggg bgggg bbbbb", rules={"boards": 3})
    assert hints_of(now, ["watch", "latch", "blimp"])[-1] == "Place 1 is B."


def test_there_are_no_hints_towards_a_guess_when_every_word_is_banned():
    assert hints_of(position(FIVE_LEFT, banned=frozenset(RHYMES))) == [""]


@pytest.mark.parametrize("row", [NONE_LEFT, "watch ggggg"])
def test_there_is_no_hint_without_a_word_to_find(row):
    with pytest.raises(WordleError, match="there is no word to find, and so nothing to hint at"):
        position(row).next_hint()
