import shutil

import pytest
from support import ROOT

import wordle_helper
from wordle_helper import load_dictionary
from wordle_helper.words import loading


def test_every_accepted_word_can_be_the_answer(english):
    listed = (ROOT / "wordle.txt").read_text().split()
    assert sorted(english.answers) == sorted(listed)
    assert len(listed) == 14_855
    assert min(english.weights.values()) > 0


def test_words_fall_in_three_groups(english):
    groups = {
        "likely": "abode panda",
        "used before": "cigar foyer sandy",
        "unlikely": "boats baked aalii whore slave coyer oking piing maxes",
    }
    for group, words in groups.items():
        assert {english.group(word) for word in words.split()} == {group}


@pytest.mark.parametrize("word", ["atlas", "pious", "shred", "oasis"])
def test_words_that_only_look_inflected_are_likely(word):
    assert load_dictionary(bundled_past=False).is_likely(word)


def test_past_answers_are_less_likely_but_stay(english, write):
    assert (
        0
        < load_dictionary(past=[write("ABODE\n")]).weights["abode"]
        < english.weights["abode"] / 50
    )
    assert not load_dictionary(bundled_past=False).used


def test_original_answers_are_equally_likely():
    dictionary = load_dictionary(answers="original")
    assert (len(dictionary.answers), len(dictionary.guesses)) == (2315, 14_855)
    assert set(dictionary.weights.values()) == {1}


def test_a_word_added_to_the_default_list_just_works(english, tmp_path, monkeypatch, run):
    path = shutil.copy(ROOT / "wordle.txt", tmp_path)
    with open(path, "a") as file:
        file.write("Zzyzx\r\n")
    monkeypatch.setattr(loading, "default_list", lambda: path)
    dictionary = load_dictionary()
    assert dictionary.is_likely("zzyzx")
    assert dictionary.weights["cigar"] == pytest.approx(english.weights["cigar"])
    assert run("--green", "zz___", "--json").json["suggestions"][0]["word"] == "zzyzx"


def test_english_likelihoods_apply_to_no_other_list(english, write):
    assert set(load_dictionary(write("cigar\nboats\nabode\n")).weights.values()) == {1}
    assert load_dictionary(ROOT / "wordle.txt").weights == english.weights


def test_answers_are_accepted_guesses_too(write):
    dictionary = load_dictionary(write("crane\n"), write("moist\n", "answers.txt"))
    assert (dictionary.answers, dictionary.accepted) == (["moist"], {"crane", "moist"})
    assert load_dictionary(answers=write("ciudad\n")).guesses == ("ciudad",)
    english = load_dictionary(answers=write("planet\n"))
    assert (english.answers, "garden" in english.accepted) == (["planet"], True)


@pytest.mark.parametrize(
    "rows", [None, 5, "crane", [None], [5], [("crane", 5)], [(b"crane", "bbyby")], [{1: 2, 3: 4}]]
)
def test_rows_of_the_wrong_type_raise_the_librarys_error(rows):
    for function in (wordle_helper.find_candidates, wordle_helper.suggest):
        with pytest.raises(wordle_helper.WordleError, match="pair"):
            function(rows)
