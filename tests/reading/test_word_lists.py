import json
import random
from itertools import product

import pytest
import slow
from support import cases

from wordle_helper import WordleError, load_dictionary
from wordle_helper.reading import text as limits
from wordle_helper.reading.lists import words as word_lists

THREE = {"crane": 1, "moist": 1, "those": 1}
WEIGHTED = {"crane": 1, "moist": 0.25, "those": 0.5}


@pytest.mark.parametrize(("path", "expected"), cases("lists"))
def test_sample_files(path, expected):
    words = set(load_dictionary(path, length=5).answers)
    assert words - set(expected.get("may_also_keep", ())) == set(expected["words"])


@pytest.mark.parametrize(
    "content",
    [
        "# mine\nCRANE  \r\n\r\n'moist',\r\nthose # good\nCrane",
        "crane\nmoist\nthose\n".encode("utf-16"),
        "crane, moist, those",
        "crane moist\nthose crane",
        "1. crane\n2. moist\n3. those",
        "Words\ncrane\nmoist\nthose",
        "word\ncrane\nmoist\nthose",
        '```json\n["crane", "moist", "those",]\n```',
        '["crane", // easy\n"moist", "those",];',
        '["crane", "moist", null, "those"]',
        "['crane', 'moist', 'those']",
        '{"version": 2, "data": ["crane", "moist", "those"], "name": "first"}',
        '{"2021-06-19": "crane", "2021-06-20": "moist", "2021-06-21": "those"}',
        '[{"id": 7, "word": "crane"}, {"id": 9, "word": "moist"}, {"word": "those"}]',
        "date,number,answer\n2021-06-19,0,crane\n2021-06-20,1,moist\n2021-06-21,2,those",
        "word;day\ncrane;12\nmoist;400\nthose;3",
        "word,rank,year\ncrane,12,2021\nmoist,400,2022\nthose,3,2022",
        "crane 20210619\nmoist 20220101\nthose 20210704",
        "crane,1889\nmoist,1888\nthose,1887",
        "2021-06-19 Sat 0 CRANE\n2021-06-20 Sun 1 MOIST\n2021-06-21 Mon 2 THOSE",
        'Word,Meaning\ncrane,heron\nmoist,"damp, a little"\nthose,these',
        "3\ncrane/SM\n\tsome comment\nmoist/T\tpo:adj\nthose",
        '{"word": "crane"}\n{"word": "moist"}\n{"word": "those"}\n',
        '{"tags": ["daily"], "meta": {"n": 3}, "solutions": ["crane", "moist", "those"]}',
        '{"c": ["crane"], "m": ["moist"], "t": ["those"]}',
        'const W = [\n  // easy\n  "crane",\n  \'moist\', /* x */ "those",\n];\nf("hello")',
        "Guess,Word,Answer\n1,crane,yes\n2,moist,no\n3,those,no",
        "| word |\n|---|\n| crane |\n| moist |\n| those |",
    ],
)
def test_lists_without_weights(write, content):
    assert load_dictionary(write(content)).weights == THREE


@pytest.mark.parametrize(
    "content",
    [
        "crane 400\nmoist 100\nthose 200",
        "    400 crane\n    200 those\n    100 moist",
        "crane\t3e-6\nmoist\t1e-6\nthose\t2e-6\nCrane\t1e-6",
        '{"crane": 0.4, "moist": "0.1", "those": 0.2}',
        '{"words": {"crane": 4, "moist": 1, "those": 2}}',
        '[["crane", 4], ["moist", 1], ["those", 2]]',
        '[{"word": "crane", "count": 4}, {"count": 1, "word": "moist"},'
        '{"word": "those", "count": 2}]',
        "My list\n\nday;Frequency;Word\n1;0,4;crane\n2;0,1;moist\n3;0,2;those\n;;",
        'word,count\ncrane,"2,000"\nmoist,500\nthose,"1,000"\nTotal,3500',
        "word;count\ncrane;2.002\nmoist;500,5\nthose;1.001",
        "word,count,day\ncrane,4,1\nmoist,1,2\nthose,2,3\nTotal,,6",
        "```csv\nword,count\ncrane,4\nmoist,1\nthose,2\nTotal,7\n```",
        "word,count\ncrane,4\nmoist,1\nthose,2\nTotal,7\nTotal,14",
        "Wort;Anzahl\ncrane;4\nmoist;1\nthose;2",
        "words,count\ncrane,40%\nmoist,10%\nthose,20%",
    ],
)
def test_lists_with_weights(write, content):
    assert load_dictionary(write(content)).weights == pytest.approx(WEIGHTED)


def test_zero_never_removes_a_word(write):
    weights = load_dictionary(write('{"crane": 8, "moist": 0, "those": null, "abbey": 1}')).weights
    assert 0 < weights["moist"] == weights["those"] < weights["abbey"]
    assert load_dictionary(write("crane 0\nmoist 0\nthose 0")).weights == THREE


@pytest.mark.parametrize(
    ("content", "notice"),
    [
        ("crane\nit's\n12345\n", "skipped 2 entries that are not words (first at line 2"),
        ("crane\nfågel\n".encode("latin-1"), "list.txt: not UTF-8, so read as Windows-1252"),
        ("word,hits\ncrane,3\nmoist,9", "ignored the column 'hits'"),
        ("crane 1\nmoist 2\nthose 3", "did not take its numbers for weights"),
    ],
)
def test_notices(write, content, notice):
    assert notice in " ".join(load_dictionary(write(content)).notices)


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "the list has no words"),
        ("[]", "the list has no words"),
        ("word,count\n", "the list has no words"),
        ("cat\nplanet\n", "no word of 5 letters; its words have 3 to 6"),
        ("word,count\ncrane,3\nmoist,many", "list.txt:3: the weight 'many'"),
        ('{"crane": NaN, "moist": 2, "those": 1}', "the weight 'NaN'"),
        ("crane -3.2\nmoist -1.5", "list.txt:1: the weight '-3.2'"),
        ("word;count\ncrane;1.200\nmoist;900", "'1.200' may be thousands or a decimal"),
        ("word,count\ncrane,1,234", "list.txt:2: more cells than columns"),
        ('["crane",\n"moist"\n"those"]', "list.txt:3: broken JSON"),
        ('["crane", "moi', "broken JSON"),
        ('{"answers": ["crane"], "guesses": ["moist"]}', "both 'answers' and 'guesses'"),
        pytest.param("[" * 100_000, "nested too deeply", id="deep arrays"),
        pytest.param('{"a":' * 100_000, "nested too deeply", id="deep objects"),
        (bytes(range(256)) * 9, "binary file"),
    ],
)
def test_refusals(write, content, message):
    with pytest.raises(WordleError) as caught:
        load_dictionary(write(content))
    assert message in str(caught.value)


def test_limits(run, write, tmp_path, monkeypatch):
    assert limits.MAX_CLUE_BYTES >= 1 << 20
    assert limits.MAX_LIST_BYTES >= 100 << 20
    assert word_lists.MAX_WORDS >= 200_000
    assert "limit of 2 MiB" in run(stdin="crane bbyby\n" * 200_000).err
    assert "this is a folder" in run("--words", tmp_path).err
    assert "limit of 100 MiB" in run("--words", "/dev/zero").err
    monkeypatch.setattr(word_lists, "MAX_WORDS", 2)
    assert "more than the limit of 2 words" in run("--words", write("\n".join(THREE))).err


def test_the_length_comes_from_the_clues_then_the_list(run, write):
    mixed = write("cat\ncrane\nplanet\nplaced\n")
    assert run("--words", mixed).words == ["crane"]
    assert run("--words", mixed, "--length", 3).words == ["cat"]
    assert run("--words", mixed, "--row", "plants ggggyb").words == ["planet"]
    assert run("--words", mixed, stdin="plants ggggyb\n").words == ["planet"]
    assert run("--words", mixed, "--green", "___c__").words == ["placed"]
    assert run("solve", "planet", "--words", mixed, "--json").json["won"]
    assert "<stdin>:1: this has 4 letters, but" in run("--words", mixed, stdin="plan bbbb").err
    assert run("--words", write("planet\nplaced\n"), "--count").out == "2\n"


def test_one_rule_of_letter_equality(run, write):
    turkish = write("sınır\nsinir\nkitap\niklim\n")
    assert run("--words", turkish, "--row", "SINIR ggggg").words == ["sınır"]
    assert run("--words", turkish, "--grey", "İ").words == ["sınır"]
    german = write("gefäß\ngefa\u0308ß\ngasse\n")
    assert run("--words", german).words == ["gasse", "gefäß"]
    assert run("--words", german, "--green", "___A\u0308ẞ").words == ["gefäß"]
    spanish = write("árbol\nseñor\nsenos\n")
    assert run("--words", spanish, "--yellow", "a").status == 1
    assert run("--words", spanish, "--yellow", "Á", "--fold-accents").words == ["arbol"]
    assert run("--words", spanish, "--yellow", "ñ", "--fold-accents").words == ["señor"]


@pytest.mark.parametrize("length", [2, 3, 6, 10, 11, 15])
def test_a_whole_game_at_any_length(run, write, length):
    words = slow.random_words(random.Random(length), 60, length, "abcdeñäßгд")
    options = ["--words", write(json.dumps(words)), "--max-guesses", 20, "--hard", "--json"]
    rows = run("solve", words[7], *options).json["rows"]
    assert rows[-1] == {"guess": words[7], "colours": "g" * length}
    saved = write("".join(f"{row['guess']} {row['colours']}\n" for row in rows), "game.txt")
    assert {turn["skill"] for turn in run("review", saved, *options).json["turns"]} == {99}


@pytest.mark.parametrize("delimiter", " ,\t")
def test_a_long_table_reads_the_same_in_every_chunk(write, monkeypatch, delimiter):
    rng = random.Random(7)
    counts = {word: rng.randint(1, 99) for word in slow.random_words(rng, 900, 5, "abcdefñ")}
    quirks = ["{}"] * 50 + ["# note\n{}", "{} # note", " {}\n"]
    lines = (rng.choice(quirks).format(f"{word}{delimiter}{n}") for word, n in counts.items())
    monkeypatch.setattr("wordle_helper.reading.text._BLOCK", 200)
    weights = load_dictionary(write("\n".join(lines))).weights
    assert weights == {word: count / 99 for word, count in counts.items()}


def test_the_decimal_mark_comes_from_the_whole_column(write, monkeypatch):
    monkeypatch.setattr("wordle_helper.reading.text._BLOCK", 200)
    table = "word;count\ncrane;4.000\n" + "cat;1\n" * 500 + "moist;1.000,0\nthose;{}\n"
    assert load_dictionary(write(table.format(2000))).weights == WEIGHTED
    with pytest.raises(WordleError, match=r"504: the weight '2\.5' has another decimal mark"):
        load_dictionary(write(table.format(2.5)))


def test_an_old_code_page_is_refused_with_the_way_to_mend_it(write):
    with pytest.raises(WordleError, match="as UTF-8"):
        load_dictionary(write("книга\nслово\nшкола\n".encode("cp1251")))


def test_a_total_row_is_skipped_wherever_a_long_list_ends(run, write):
    words = ["".join(letters) for letters in product("abcdefgh", repeat=5)]
    for count in range(1998, 2002):  # Around the end of the first part.
        rows = "".join(f"{word},{10 + n % 2 * 10}\n" for n, word in enumerate(words[:count]))
        path = write(f"{rows}Total,{10 * count + count // 2 * 10}\n")
        assert run("--words", path, "--count").out == f"{count}\n"


@pytest.mark.parametrize(
    "content",
    [
        "word,count\ncount,900\ncrane,40\ntotal,10",
        "word,count\ncrane,40\ncount,10\nTotal,900",
        "word,count\nTotal,5\ncrane,40\nCount,2",
        "crane\ncount\nTotal",
        "Total Count\ncrane crane",
    ],
)
def test_no_word_is_dropped_as_totals_or_a_title(write, content):
    assert sorted(load_dictionary(write(content)).answers) == ["count", "crane", "total"]


def test_a_total_that_is_not_the_sum_is_kept_with_a_notice(write):
    (notice,) = load_dictionary(write("word,count\ncrane,40\nTotal,900")).notices
    assert ":3: took 'Total' for a word" in notice
    assert not load_dictionary(write("word,count\ncrane,40\ntotal,900")).notices


def test_the_named_column_is_taken_even_with_gaps(write):
    table = "Word,Answer\nstare,not known\nstare,abbey"
    assert load_dictionary(write(table)).answers == ["abbey"]


@pytest.mark.parametrize(
    "content", ['{"id": 7, "solution": " plaid "}', '{"words": [" plaid"], "v": [1]}']
)
def test_space_around_a_word_in_json(write, content):
    assert load_dictionary(write(content)).answers == ["plaid"]


def test_of_two_columns_of_words_a_name_must_pick_one(write):
    named = load_dictionary(write("Guess,Puzzle word\ncrane,awoke\ncrane,venue"))
    assert named.answers == ["awoke", "venue"]
    assert "not 'guess'" in named.notices[0]
    for header in ("", "Day,Guess,Secret\n"):
        with pytest.raises(WordleError, match="columns 2 and 3 both hold words"):
            load_dictionary(write(f"{header}2025-11-03,crane,awoke\n2025-11-04,crane,venue"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_a_letter_far_into_a_file_decides_its_encoding(write, encoding):
    text = "crane\n" * 60_000 + "käfig\n"
    assert load_dictionary(write(text.encode(encoding))).answers == ["crane", "käfig"]


@pytest.mark.parametrize("header", ["Word", "Words", "Answers", "Solutions", "Guess", "Guesses"])
def test_a_header_above_a_plain_list_is_no_word(write, header):
    dictionary = load_dictionary(write(f"{header}\ncrane\nmoist\n"))
    assert dictionary.accepted == {"crane", "moist"}
    assert "as a header" in dictionary.notices[0]
