"""`--language`, with the real libraries. The tests share one cache, unless they are about it."""

import re
import subprocess
import sys
import zlib

import pytest
import slow
from support import ROOT, said

from wordle_helper import WordleError, find_candidates, load_dictionary, suggest
from wordle_helper.advice import Settings
from wordle_helper.advice.adviser import Adviser
from wordle_helper.commands import starting
from wordle_helper.home import Home, preferences
from wordle_helper.rules.game import Game, Rules
from wordle_helper.words.languages import LANGUAGES, building, cache

QUICK = ["--language", "id"]  # The smallest.
OWN_HOME = Home.find

pytestmark = pytest.mark.usefixtures("shared_cache")


@pytest.fixture
def builds(shared_cache, monkeypatch):
    """The lists that are built, with the cache in its usual place."""
    built = []
    monkeypatch.setattr(Home, "find", OWN_HOME)
    monkeypatch.setattr(cache, "build", lambda *a: built.append(a) or building.build(*a))
    return built


@pytest.mark.parametrize(
    ("language", "typed", "word"),
    [
        ("es", "limón", "limon"),
        ("Español", "LIMON", "limon"),
        ("spanish", "sueño", "sueño"),
        ("es", "casas", "casas"),
        ("fr", "cœur", "coeur"),
        ("fr", "cañon", "canon"),
        ("pt", "AVIÃO", "aviao"),
        ("ca", "cartó", "carto"),
        ("ca", "FORÇA", "força"),
        ("it", "virtù", "virtu"),
        ("ro", "ştiri", "știri"),
        ("fa", "كيهان", "کیهان"),
        ("id", "retas", "retas"),
        ("de", "KÄFER", "käfer"),
        ("de", "größe", "größe"),
        ("tr", "KADIN", "kadın"),
    ],
)
def test_accents_follow_the_usual_game(run, language, typed, word):
    result = run("--language", language, typed, "ggggg")
    assert result == (0, f"{word}\n", "")
    assert run("--language", language, "--green", typed).words == [word]


def test_fold_accents_still_applies(run):
    assert run("--language", "de", "--fold-accents", "käfer", "ggggg").words == ["kafer"]


def test_accents_can_be_kept_by_an_option_or_by_a_preference(run):
    kept = ["--language", "ca", "--green", "cartó"]
    assert run(*kept, "--no-fold-accents").words == ["cartó"]
    run("config", "language", "ca")
    run("config", "fold-accents", "off")
    assert run(*kept).words == ["cartó"]
    assert run(*kept, "--fold-accents").words == ["carto"]
    assert run("--language", "it", "--green", "virtù").words == ["virtu"]


def test_where_games_differ_the_prompts_ask_once(run, monkeypatch):
    monkeypatch.setattr(starting, "is_present", lambda: True)
    first = said(run, "n\n", "--language", "sk", "--top", 0)
    assert "keys for accented letters?" in first
    assert "Slovak: accents are ignored." in first
    again = said(run, "", "--language", "sk", "--top", 0)
    assert "keys for" not in again
    assert "Slovak: accents are ignored." in again
    assert run("--language", "sk", "--green", "škola").words == ["skola"]


def test_the_prompts_say_the_rule_and_whose_journal_they_show(run):
    told = said(run, "/stats\n", "--language", "ca", "--top", 0)
    assert "Catalan: accents are ignored, but Ç is a letter of its own." in told
    assert "journal of the English Wordle" in told


@pytest.mark.parametrize("language", ["sr", "sh"])
def test_serbian_answers_in_the_script_of_the_clues(run, language):
    for guess, script in (("школа", "[Ѐ-ӿ]+"), ("škola", "[^Ѐ-ӿ]+")):
        words = run("--language", language, guess, "bbbbb").words
        assert len(words) > 100
        assert all(re.fullmatch(script, word) for word in words)
    assert run("--language", language, "--green", "љубав").words == ["љубав"]


def test_the_list_is_doubted_before_the_player(run):
    result = run(*QUICK, "humor", "ggggb", "humoq", "ggggb", "--grey", "abcdefgijklnpstvwxyz")
    assert result.status == 1
    assert result.err.index("The list may lack the word") < result.err.index("mend")
    assert "may lack" not in run("--green", "qqqqq").err


def test_the_libraries_know_every_language_on_offer(run):
    from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES
    from wordfreq import available_languages

    codes = [line.split()[0] for line in run("--language", "list").out.splitlines()]
    assert codes == [language.code for language in LANGUAGES]
    for code in codes:
        assert building._SIMPLEMMAS_CODES.get(code, code) in SUPPORTED_LANGUAGES
        assert building._WORDFREQS_CODES.get(code, code) in available_languages()


def test_junk_and_names_are_unlikely_candidates():
    spanish = load_dictionary(language="es")
    assert all(map(spanish.is_unlikely, ["shtml", "https"]))
    assert spanish.is_likely("perro")
    assert spanish.weights["perro"] > 4 * spanish.weights["kevin"]
    assert spanish.common.isdisjoint(["shtml", "https", "kevin", "maria"])
    assert [found.word for found in find_candidates([("shtml", "ggggg")], dictionary=spanish)]


@pytest.mark.parametrize("hard", [False, True])
def test_junk_is_suggested_only_when_nothing_else_is_left(hard):
    spanish = load_dictionary(language="es")
    for answer in ("perro", "nieve", "lunes"):
        rows = [("carie", slow.colours("carie", answer))]
        first, *others = suggest(rows, dictionary=spanish, hard=hard)
        assert spanish.is_likely(first.word)
        assert all(other.everyday for other in others)
    assert suggest([("shtmx", "ggggb")], dictionary=spanish, hard=hard)[0].word == "shtml"


def test_play_picks_common_words(run):
    common = load_dictionary(language="id").common
    for seed in range(20):
        shown = run("play", *QUICK, "--seed", seed).out
        assert re.search(r"The word was (\w+)", shown)[1].lower() in common


@pytest.mark.parametrize("options", [[], ["--hard"], ["--length", 6], ["--boards", 2]])
def test_it_plays_and_reviews_its_own_games(run, options):
    game = run("solve", *QUICK, "--seed", 1, "--json", *options).json
    assert game["won"]
    if "rows" in game:
        rows = "".join(f"{row['guess']} {row['colours']}\n" for row in game["rows"])
        hard = [option for option in options if option == "--hard"]
        assert run("review", *QUICK, *hard, "--json", stdin=rows).json["skill"] == 99
    assert run("bench", *QUICK, "--rounds", 3, "--json", *options).json["games"] == 3


def test_a_list_of_answers_narrows_a_language(run, write):
    answers = write("limón\nperro\nzzzzz\n")
    assert sorted(run("--language", "es", "--answers", answers).words) == [
        "limon",
        "perro",
        "zzzzz",
    ]


def test_a_ban_is_remembered_for_its_language_alone(run):
    def first(*options):
        return run(*options, "--json", stdin="tarik bybbb").json["suggestions"][0]["word"]

    word, english = first(*QUICK), first()
    assert "remembered for Indonesian" in said(run, f"/ban {word}\n/ban {english}\n", *QUICK)
    assert first(*QUICK) != word
    assert first() == english
    assert f"Play {word.upper()}" not in said(run, "tarik bybbb\n", *QUICK)
    said(run, f"/ban {word}\n", *QUICK)
    assert first(*QUICK) == word


def test_the_preference_holds_for_a_player_alone(run):
    run("config", "openers", "stare")
    assert run("config", "language", "Spanish").out == "es\n"
    text = said(run, "\n\n_err_\n")
    assert "perro" in text
    assert "STARE" not in text
    assert "perro" not in run("--green", "_err_").words
    assert run("config", "openers", "limón").out == "limon\n"
    assert "LIMON" in said(run, "")
    assert "STARE" in said(run, "", "--language", "en")


def test_its_games_stay_out_of_the_journal(run):
    run("config", "keep-games", "on")
    assert "Solved in 2" in said(run, "tarik bbybb\nhumor ggggg\n", *QUICK)
    assert run("stats", "--json").json["games"] == 0
    assert not any(c["used"] for c in run(*QUICK, "--json", "--top", 0).json["candidates"])


def test_refusals(run, write):
    assert "Spanish (es)" in run("--language", "spansh").err
    assert "Portuguese (pt)" in run("config", "language", "portugese").err
    assert "cannot go with --words" in run("--language", "es", "--words", write("perro")).err
    assert "in English" in run(*QUICK, "--friends", write("")).err
    with pytest.raises(WordleError, match="not a language"):
        load_dictionary(language="../es")


def test_a_missing_extra_gives_the_command(run, monkeypatch):
    monkeypatch.setattr("wordle_helper.words.languages.find_spec", lambda _: None)
    for arguments in (["--language", "es"], ["config", "language", "es"]):
        result = run(*arguments)
        assert result.status == 2
        assert "pip install" in result.err
        assert "[languages]" in result.err
    assert run("--language", "en", "--count").out == "14855\n"


def test_a_damaged_or_outdated_cache_is_rebuilt(run, builds, home, monkeypatch):
    words = run(*QUICK).out
    assert run(*QUICK).out == words
    assert len(builds) == 1
    (file,) = (home / "cache").iterdir()
    whole = file.read_bytes()
    for damaged in (b"", whole[:-9], whole[:99] + b"!" + whole[100:], zlib.compress(b"7")):
        file.write_bytes(damaged)
        assert run(*QUICK) == (0, words, "")
        assert file.read_bytes() == whole
    monkeypatch.setattr(cache, "versions", lambda _: ["newer"])
    assert run(*QUICK).out == words
    assert len(builds) == 6


def test_a_cache_that_cannot_be_written_only_costs_time(run, builds, home):
    home.mkdir()
    (home / "cache").write_text("in the way")
    assert run(*QUICK, "humor", "ggggg") == run(*QUICK, "humor", "ggggg") == (0, "humor\n", "")
    assert len(builds) == 2


def test_a_cached_list_loads_none_of_the_libraries(run, builds):
    run(*QUICK)
    code = "import sys, wordle_helper as w; w.load_dictionary(language='id'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    assert {"wordfreq", "simplemma", "numpy"}.isdisjoint(loaded)


def test_a_plain_list_mentions_fold_accents(run, write):
    words = ["--words", write("limón\nperro\ncœur\n")]
    assert "--fold-accents" in run(*words, "--green", "lim_n", "--yellow", "o").err
    assert "--fold-accents" in run(*words, "--green", "___o_", "--why", "limón").out
    assert "The list has LIMÓN" in run(*words, "--why", "limon").out
    assert "The list has LIMÓN" in run(*words, "limon", "bbbyb").err
    assert "accent" not in run(*words, "--grey", "l", "--why", "limón").out
    assert run(*words, "--fold-accents", "--grey", "lp").words == ["coeur"]


def test_its_review_rates_no_game_in_the_journal(run):
    game = "date: 2026-01-01\nhumor ggggg\n"
    run("import", "-", stdin=game)
    assert run("review", *QUICK, stdin=game).status == 0
    assert "rating" not in run("export").out


def test_a_stored_language_that_is_not_on_offer_can_be_unset(run):
    preferences.put(Home.find(), "language", "xx")
    assert "not a language on offer" in run("-i").err
    assert run("config", "--unset", "language") == (0, "en\n", "")


def test_hard_mode_avoids_an_opener_that_leads_into_traps():
    """RATEN splits the German words well, but leaves families such as _EINE."""
    dictionary, game = load_dictionary(language="de"), Game(Rules(hard=True))
    advice = Adviser(dictionary, Settings()).compare(game, [dictionary.answers], ["raten"])
    best, raten = advice.suggestions
    assert best.loss_chance < raten.loss_chance
    assert best.expected_guesses < raten.expected_guesses
