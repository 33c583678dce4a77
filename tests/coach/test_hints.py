import re
from random import Random

import pytest
import slow
from support import said

from benchmarks.coach import all_hints
from wordle_helper.app import past
from wordle_helper.candidates.report import examine
from wordle_helper.coach.hints import about_the_answer
from wordle_helper.home import answers
from wordle_helper.rules.clues import Row
from wordle_helper.rules.days import today
from wordle_helper.rules.game import Game, Rules
from wordle_helper.words.english import past_answers
from wordle_helper.words.meanings import meaning_of, meanings


def holds(hint, word):
    if found := re.fullmatch(r"The word has (a|no) repeated letter\.(?: It has (\d) .*)?", hint):
        vowels = sum(letter in "aeiou" for letter in word)
        return (found[1] == "a") == (len(set(word)) < 5) and int(found[2]) == vowels
    if found := re.fullmatch(r"(\w) is in the word\.", hint):
        return found[1].lower() in word
    if found := re.fullmatch(r"Place (\d) is (\w)\.", hint):
        return word[int(found[1]) - 1] == found[2].lower()
    return hint.startswith("The word means: ") and word not in hint.removeprefix("The word means")


def test_hints_about_a_known_answer_are_true(english):
    rng = Random(1)
    for answer in ["aspic", "geode", "nymph", *rng.sample(english.plausible, 20)]:
        guess = rng.choice(english.guesses)
        game = Game(Rules()).add(Row(guess, slow.colours(guess, answer)))
        hints = about_the_answer(examine(game, english).board, answer)
        assert len(hints) >= 2
        assert all(holds(hint, answer) for hint in hints), (answer, hints)


def test_play_hints_at_its_own_answer(run):
    text = run("play", "--answer", "geode", stdin="/hint\n" * 4).out
    assert "The word has a repeated letter. It has 3 vowels," in text
    assert "a hollow rock" in text
    assert "probably" not in text


def test_beside_todays_game_the_hints_are_letters_then_shapes_then_a_word(open_game):
    position = open_game("stair gbbyy", day=100).position
    letters, *_, shapes, word = (hint.text for hint in all_hints(position))
    words = position.next_hint().text
    assert letters.startswith("The untried letters most worth testing are ")
    assert "SIR__" in shapes
    assert word == f"A good guess is {position.suggested[0].upper()}."
    assert (words, position.is_revealed) == ("", True)


def test_gentler_hints_come_before_a_first_letter_only_where_the_words_agree(open_game):
    _, make_up, first_letter, _ = (
        h.text for h in all_hints(open_game("raise bbbbb", "count bbgbb").position)
    )
    assert make_up.startswith("The word probably has one vowel")
    assert first_letter.startswith("A good guess starts with")
    assert not any("probably" in hint.text for hint in all_hints(open_game("fuzzy bbbbb").position))


@pytest.mark.parametrize("answer", ["kylmä", "музей"])
def test_vowels_are_not_counted_in_another_language(run, write, answer):
    words = write("kylmä\nhölmö\nmetsä\n" if answer.startswith("k") else "музей\nслово\nкнига\n")
    text = run("play", "--words", words, "--answer", answer, stdin="/hint\n").out
    assert "no repeated letter" in text
    assert "vowel" not in text


def stems(word):
    """The word, and what may be left of it without a usual prefix or ending."""
    found = {word}
    for ending in ("ed", "d", "er", "r", "y", "ly", "ing", "en", "n", "e", "s", "al", "est"):
        if len(stem := word.removesuffix(ending)) >= 4 or (len(stem) == 3 and ending != "en"):
            found |= {stem, re.sub(r"(.)\1$", r"\1", stem), re.sub("i$", "y", stem)}
    return found | {word.removeprefix(start) for start in ("re", "un")}


def test_every_plausible_word_and_past_answer_has_a_short_clean_meaning(english):
    assert meanings().keys() >= english.english.plausible | past_answers().last_uses().keys()
    for word, meaning in meanings().items():
        parts = re.findall("[a-z]+", meaning.lower())
        assert 1 <= len(meaning.split()) <= 12, word
        assert re.fullmatch(r"[A-Za-z0-9 ,;'-]+", meaning), word
        assert english.offensive.isdisjoint(parts), word
        assert word not in meaning.lower(), word
        forms = {
            stem + end for stem in stems(word) for end in ("", "s", "e", "ed", "ing", "er", "y")
        }
        assert forms.isdisjoint(parts), word


def test_meanings(run, english, write):
    assert meaning_of("qajaq", english) is None
    assert "ASPIC means: a savoury jelly." in said(run, "/why aspic\n")
    german = write("reise\nleise\nweise\nmeise\nhause\nspiel\nfrage\ngeode\n")
    assert "means" not in said(run, "/why geode\n", "--words", german)


@pytest.mark.parametrize(("answer", "is_explained"), [("geode", True), ("house", False)])
def test_the_end_of_a_game_explains_only_a_word_that_many_would_not_know(run, answer, is_explained):
    assert ("means:" in said(run, f"{answer} ggggg\n")) == is_explained


def test_meanings_are_read_only_when_one_is_shown(process):
    watch = (
        "import sys; sys.addaudithook(lambda e, a: e == 'open' and print(a[0], file=sys.stderr))"
    )
    start = "import runpy; sys.argv.pop(0); runpy.run_path(sys.argv[0], run_name='__main__')"
    result = process("crane bbyby", python=["-c", f"{watch}; {start}"])
    assert "commonness.txt" in result.err
    assert "meanings.txt" not in result.err


def test_hints_describe_a_stored_answer_only_for_an_earlier_day(player):
    answers.put(player.home, {today() - 1: "abbey", today(): "geode"})
    assert past.stored_answers(player.game(day=today() - 1)) == ["abbey"]
    assert past.stored_answers(player.game(day=today())) == []


@pytest.mark.parametrize(
    ("words", "hint"),
    [
        ("batch\nhatch\n", "The untried letter most worth testing is B."),
        ("angel\nangle\n", "An untried letter that is worth playing is "),
    ],
)
def test_a_letter_that_every_word_has_is_not_worth_testing(open_game, write, words, hint):
    position = open_game("fuzzy bbbbb", lists={"answers": write(words)}).position
    assert position.next_hint().text.startswith(hint)


def test_a_list_that_is_not_english_gets_no_hint_about_vowels(open_game, write):
    position = open_game(lists={"words": write("aqxzv\naqxzw\naqxzj\n")}).position
    assert not [hint.text for hint in all_hints(position) if "vowel" in hint.text]
