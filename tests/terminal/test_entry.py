"""The prompts, driven through a pipe. `test_pseudo_terminal.py` has those that need a terminal."""

import pytest
from support import ROOT, said


@pytest.mark.parametrize("word", ["help", "quit", "undo", "hint"])
@pytest.mark.parametrize("before", ["", "s\n"])
def test_a_bare_command_is_not_taken_as_letters(run, word, before):
    text = run("-i", stdin=f"{before}{word}\n").out
    assert f"may be /{word}" in text
    assert "words fit" not in text


def test_five_greys_that_are_nearly_a_word_are_greys(run):
    text = run("-i", stdin="adeiu\n\n\n").out
    assert "Did you mean" not in text
    assert "Not: ADEIU" in text


def test_a_typo_in_a_row_gets_a_question(run):
    text = run("-i", stdin="adeiu ybbyb\ny\n").out
    assert "Did you mean ADIEU?" in text
    assert "1 (A) D  I (E) U" in text
    assert "did you mean ADIEU?" in run("--row", "adeiu ybbyb").err


def test_a_forgotten_row_can_be_put_in_its_place(run):
    text = run("-i", stdin="kebab bygyy\n/insert 1 crane bbyby\n").out
    assert "1  C  R (A) N (E)  bbyby\n2  K" in text


def test_a_row_as_arguments(run):
    assert run("crane", "bbyby", "kebab", "bygyy").out == run(ROOT / "clues/rows.txt").out
    assert run("crane bbyby", "--count").out == "505\n"
    assert "'q' in 'bbybq' is not a colour" in run("crane", "bbybq").err


def test_another_length_names_the_way_on(run):
    for result in (run("--length", 8), run("--length", 8, "--grey", "a")):
        assert result.status == 2
        assert "--words" in result.err
    assert "--length 8 plays a game" in run(stdin="absolute bbbbbbbb").err


def test_the_classic_game_offers_the_bundled_list(run):
    assert run("play", "--classic", "--answer", "crane", stdin="\ncrane\n").out.endswith(
        "You win!\n"
    )


def test_an_entry_has_a_limit(run):
    assert "limit of 5,000 characters" in run("-i", stdin="a" * 90_000 + "\n").out


def test_letters_that_spell_a_rule_are_letters(run):
    assert "grey HARD" in run("-i", stdin="hard\n\n\n").out


def test_words_alone_need_only_the_yellows_and_greens(run):
    text = said(run, "tiger reply\ner\n\n")
    assert "1 T I G (E)(R) bbbyy 2 (R)(E) P L Y yybbb" in text
    assert text.count("Grey letters") == 2
