"""Files as people really save them. `cases/forms/expected.json` holds each one's right reading."""

import random

import pytest
from support import ROOT, assert_refused, cases

# Ambiguous files, which are refused with this cause. Every other must be read.
REFUSED = {
    "cp1251_list.txt": "iconv",
    "cyrillic_lookalike_grey.txt": "is Cyrillic",
    "green_hash_blanks.txt": "'#'",
    "green_xxxxx.txt": "not x",
    "list_in_code_2.ts": "source code",
    "names_around_share.txt": "the words are needed",
    "saved_web_state.json": "this is JSON",
}


@pytest.mark.parametrize(("path", "expected"), cases("forms"))
def test_sample_files(run, monkeypatch, path, expected):
    monkeypatch.chdir(path.parent)
    result = run(*expected["args"], "--json")
    if path.name in REFUSED:
        assert_refused(result, expected, REFUSED[path.name])
        return
    assert result.status == 0, result.err
    found = result.json
    words = [candidate["word"] for candidate in found.get("candidates", ())]
    readings = {
        "rows": lambda: [[row["guess"], row["colours"]] for row in found["rows"]],
        "words": lambda: sorted(words, key=lambda w: [*expected["words"], w].index(w)),
        "first": lambda: (
            words[0] if path.name != "rank_as_weight.csv" else "crane" * bool(result.err)
        ),
        "unused": lambda: next(c["word"] for c in found["candidates"] if not c["used"]),
        "last_skill": lambda: min(found["turns"][-1]["skill"], expected["last_skill"]),
        **{key: lambda key=key: found[key] for key in ("count", "hard", "won")},
    }
    checked = readings.keys() & expected
    assert checked
    assert {key: readings[key]() for key in checked} == {k: expected[k] for k in checked}


CLEAN = [
    *(path.read_text("utf-8") for path in sorted((ROOT / "clues").iterdir())),
    "Wordle 1,250 2/6*\n\n⬛⬛🟨⬛🟨\n⬛🟨🟩🟨🟨\n\ncrane\nkebab\n",
    "Wordle 1,250 3/6\n\n⬛⬛🟨⬛🟨\n⬛🟨🟩🟨🟨\n🟩🟩🟩🟩🟩\n\nCrane\nKebab\nAbbey\n",
    "Wordle 1,250 2/6\n\n⬛⬛🟨⬛🟨\n⬛🟨🟩🟨🟨\n",
    "⬛⬛🟨⬛🟨\nCRANE\n",
    "grey stil\nyellow a\n",
]
CLUTTER = [
    *("", "", "My game", "Tuesday", "Today", "Wordle 3/2", "Wordle 3/12", "Waffle night 1/2"),
    *(
        "Sarah",
        "Robin",
        "Henry:",
        "Alice: wow",
        "Sally — Today at 8:09 AM",
        "@mabel",
        "Grey Monday",
    ),
    *("https://example.com/games/today", "www.example.org", "Skill 90/99", "WordleBot", "Phew"),
    *("Quite tough today.", "what a day", "Great start", "Green at last!", "so close 🟩", "12/25"),
    *("# a note", "// a note", "🎉🎉🎉", "Sent from my phone", "Streak: 12", "Nice one, Robin!"),
]


def test_clutter_gives_the_same_clues_or_a_refusal(run):
    def reading(text):
        result = run("--json", "--count", "--words", words, stdin=text)
        return None if result.status == 2 else [result.json[k] for k in ("rows", "count", "hard")]

    rng, words, same = random.Random(11), ROOT / "tests/cases/some_words.txt", 0
    for clean in CLEAN:
        expected = reading(clean)
        for _ in range(30):
            lines = clean.splitlines()
            for piece in rng.sample(CLUTTER, rng.randint(1, 3)):
                lines.insert(rng.choice([0, len(lines), rng.randint(0, len(lines))]), piece)
            found = reading("\n".join(lines))
            assert found in (expected, None), lines
            same += found is not None
    assert same > 120


@pytest.mark.parametrize(
    "clean",
    [
        "crane\nmoist\nthose\nabbey\n",
        "crane moist\nthose abbey\n",
        "word,count\ncrane,4\nmoist,1\nthose,2\n",
    ],
)
def test_a_title_over_a_list_changes_nothing(run, write, clean):
    def reading(text):
        result = run("--json", "--top", 0, "--words", write(text))
        return None if result.status == 2 else result.json["candidates"]

    for title in (
        "Word list",
        "Great words",
        "My five letter words",
        "# mine",
        "https://example.com/words",
        "Answers, 2026",
        "",
    ):
        assert reading(f"{title}\n{clean}") in (reading(clean), None), title


@pytest.mark.parametrize("clues", ["grey: stilcn\nyellow: r1 a", "crane bbyby"])
def test_a_title_that_starts_with_a_colour_is_not_read_as_letters(run, clues):
    for text in (f"Grey Monday\n{clues}", f"{clues}\nGrey Monday"):
        result = run("--count", stdin=text)
        assert result.status == 2
        assert "'Grey Monday' may be a title or letters" in result.err
    without_a_colon = run("--count", stdin=f"{clues}\nGrey mod")
    assert without_a_colon.out == run("--count", stdin=f"{clues}\ngrey: mod").out
    assert "read 'Grey mod' as grey letters" in without_a_colon.err
