import re
from random import Random

import pytest
import slow
from support import said

from wordle_helper.coach.hints import about_the_answer
from wordle_helper.insight.report import examine
from wordle_helper.rules.clues import Row
from wordle_helper.rules.game import Game, Rules
from wordle_helper.words.bundle import bundled
from wordle_helper.words.meanings import meaning_of, riddle_for


def holds(hint, word):
    if found := re.fullmatch(r"The word has (a|no) repeated letter\.(?: It has (\d) .*)?", hint):
        vowels = sum(letter in "aeiou" for letter in word)
        return (found[1] == "a") == (len(set(word)) < 5) and int(found[2] or 0) == vowels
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
    assert "The word has a repeated letter. It has 3 vowels." in text
    assert "a hollow rock" in text
    assert "probably" not in text


def test_beside_todays_game_the_hints_lead_to_the_suggestion(run):
    rows = "crane bbyby\nkebab bygyy\n"
    text = said(run, rows + "/hint\n" * 4, "--no-spoilers")
    before, _, after = text.partition("The next hint names it.")
    assert "A good guess means: a church" in before
    assert "abbey" not in before.lower()
    assert "A good guess is ABBEY." in after


@pytest.mark.parametrize("rows", [["crane bbyby"], ["night bgggg"], ["slate gbbgb", "irony ybbbb"]])
def test_a_fact_about_todays_answer_holds_for_every_word_that_is_not_unlikely(open_game, rows):
    position = open_game(*rows).position
    hint = position.next_hint().text
    words = [w for w in position.report.board.words if not position.dictionary.is_unlikely(w)]
    assert not re.search("probably|%", hint)
    for letter in re.findall(r"Every likely word has ([A-Z])\.", hint):
        assert all(letter.lower() in word for word in words)
    for kind in re.findall(r"Every likely word has (a|no) repeated", hint):
        assert {len(set(word)) < 5 for word in words} == {kind == "a"}


def test_no_riddle_contains_its_word(english):
    words = [line.split("\t")[0] for line in bundled("meanings.txt").splitlines()]
    assert len(words) > 6000
    assert not [word for word in words[::7] if word in riddle_for(word, english).lower()]
    assert not english.offensive.intersection(words)
    assert riddle_for("maple", english) == "wood of any of various ___ trees"


def test_meanings(run, english, write):
    assert meaning_of("trees", english).base == "tree"
    assert meaning_of("qajaq", english) is None
    assert "ASPIC means: savory jelly" in said(run, "/why aspic\n")
    german = write("reise\nleise\nweise\nmeise\nhause\nspiel\nfrage\ngeode\n")
    assert "means" not in said(run, "/why geode\n", "--words", german)


def test_meanings_are_read_only_when_one_is_shown(process):
    watch = (
        "import sys; sys.addaudithook(lambda e, a: e == 'open' and print(a[0], file=sys.stderr))"
    )
    start = "import runpy; sys.argv.pop(0); runpy.run_path(sys.argv[0], run_name='__main__')"
    result = process("crane bbyby", python=["-c", f"{watch}; {start}"])
    assert "commonness.txt" in result.err
    assert "meanings.txt" not in result.err
