import shutil

import pytest
from conftest import ROOT

from wordle_helper import load_dictionary
from wordle_helper.words import loading


def test_every_accepted_word_can_be_the_answer(english):
    listed = (ROOT / "wordle.txt").read_text().split()
    assert sorted(english.answers) == sorted(listed)
    assert len(listed) == 14_855
    assert min(english.weights.values()) > 0


def test_likelihood_follows_what_the_game_does(english):
    unused_original, everyday, used, plural = (
        english.weights[word] for word in ("abode", "panda", "cigar", "boats")
    )
    assert unused_original > everyday > used > plural == english.weights["baked"]
    assert english.is_likely("cigar") and not english.is_likely("aalii")
    assert not english.is_likely("whore")


@pytest.mark.parametrize("word", ["atlas", "pious", "shred", "oasis"])
def test_words_that_only_look_inflected_are_likely(word):
    assert load_dictionary(bundled_past=False).weights[word] > 0.5


def test_past_answers_are_less_likely_but_stay(english, write):
    assert load_dictionary(past=[write("ABODE\n")]).weights["abode"] == english.weights["cigar"]
    assert load_dictionary(bundled_past=False).weights["cigar"] == 1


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
    assert dictionary.weights["cigar"] == english.weights["cigar"]
    assert run("--green", "zz___", "--json").json["suggestions"][0]["word"] == "zzyzx"


def test_english_likelihoods_apply_to_no_other_list(english, write):
    assert set(load_dictionary(write("cigar\nboats\nabode\n")).weights.values()) == {1}
    assert load_dictionary(ROOT / "wordle.txt").weights == english.weights


def test_answers_are_accepted_guesses_too(write):
    dictionary = load_dictionary(write("crane\n"), write("moist\n", "answers.txt"))
    assert (dictionary.answers, dictionary.accepted) == (["moist"], {"crane", "moist"})
    assert load_dictionary(answers=write("planet\n")).guesses == ("planet",)
