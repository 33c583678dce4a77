import random
from types import SimpleNamespace

import pytest
import slow
from support import cases

from wordle_helper import WordleError
from wordle_helper.reading.clues.games import read_game
from wordle_helper.reading.clues.length import clue_length
from wordle_helper.reading.notation import Notation
from wordle_helper.reading.record import Record
from wordle_helper.reading.text import decode
from wordle_helper.reading.writing import as_text
from wordle_helper.rules.clues import LetterClue, Row
from wordle_helper.rules.game import Game, Rules, Turn

ROWS = [Row("crane", "bbyby"), Row("kebab", "bygyy")]
LOOSE = LetterClue(frozenset("stil"), frozenset("a"), green=frozenset([(1, "e"), (4, "d")]))
THOSE = [Row(w, slow.colours(w, "those")) for w in ("crane", "mouse", "goose", "those")]
GRID = ["⬛⬛⬛⬛🟩", "⬛🟨⬛🟩🟩", "⬛⬛🟩🟩🟩", "🟩🟩🟩🟩🟩"]
SHARE = "Wordle 1,250 4/6\n\n" + "\n".join(GRID) + "\n"


def beside(template):
    pairs = zip(GRID, THOSE, strict=True)
    return "\n".join(template.format(g=g, w=r.guess, W=r.guess.upper()) for g, r in pairs)


@pytest.fixture
def read(english):
    def call(text, notation=english.notation):
        source = decode(text if isinstance(text, bytes) else text.encode(), "f")
        record = read_game(source, notation)
        clues = [Row(m[0], *m[1]) if isinstance(m, Turn) else m for m in record.moves]
        rules = {"hard": False, "max_guesses": None, **record.rules}
        return SimpleNamespace(clues=clues, notices=list(record.notices), day=record.day, **rules)

    return call


@pytest.mark.parametrize(("path", "expected"), cases("clues") + cases("shares"))
def test_sample_files(read, run, path, expected):
    if expected.get("refuse"):
        with pytest.raises(WordleError, match="Connections"):
            read(path.read_bytes())
        return
    reading = read(path.read_bytes())
    assert [row.colours for row in reading.clues] == expected["colours"]
    assert reading.hard == expected.get("hard", False)
    if expected.get("has_words", True):
        assert [row.guess for row in reading.clues] == expected["guesses"]
    else:
        result = run(path)
        assert result.status == 2
        assert "the words are needed" in result.err


@pytest.mark.parametrize(
    "text",
    [
        "CRANE\tBBYBY\rKEBAB\tBYGYY",
        "crane:xx+x+\r\nkebab;x+^++\r\n",
        "crane\xa0--y-y\nkebab = _ y g y y",
        "1. crane bbyby\n2) kebab bygyy",
        "1.crane bbyby\n2.kebab bygyy",
        "Guess 1: crane - bbyby\nGuess 2: kebab -> bygyy (5)",
        "- crane bbyby // poor\n- kebab bygyy # better",
        '"crane","bbyby"\n"kebab","bygyy"\n,\n',
        "“crane bbyby”\n'kebab' 'bygyy'",
        "00101,crane\nbygyy,kebab",
        "c,r,a,n,e,b,b,y,b,y\nk,e,b,a,b,b,y,g,y,y",
        "crane\nbbyby\n\nkebab\nbygyy",
        "```\ncrane bbyby\nkebab bygyy\n```",
        "| Guess | Result |\n|---|---|\n| crane | bbyby |\n| kebab | bygyy |",
        "sep=;\nExported: 2026-01-02;;\n;;\nColours;Note;Guess\nbbyby;bad luck;crane\nbygyy;;kebab",
        "Note\tWord\tColors\n\tcrane\tbbyby\nhm\tkebab\tbygyy",
        "Guess;Colours;Seen\ncrane;bbyby;yes\nkebab;bygyy;yes\n;;yes",
        "#,Guess,Colours\n1,crane,bbyby\n2,kebab,bygyy",
        "Guess Colours\ncrane bbyby\nkebab bygyy",
        "Wordle 1200\ncrane bbyby\nkebab bygyy",
        "Today's game\n1 crane bbyby\n2 kebab bygyy\n3\n4",
        "Tuesday\n=======\ncrane bbyby\nkebab bygyy",
        "My game of 12/25\ncrane bbyby\nkebab bygyy",
        "crane ⬜️⬜️🟦⬜️🟦\nkebab ⬛🟨🟩🟨🟨",
        "crane bbyby\nkebab bygyy".encode("utf-16"),
        "crane bbyby\nkebab bygyy".encode("utf-32"),
        "# café\ncrane bbyby\nkebab bygyy".encode("latin-1"),
        "| # | Guess | Result |\n|:-:|--|--|\n| 1 | **CRANE** | bbyby |\n| 2 | KEBAB | bygyy |",
        "CRANE: gray, gray, yellow, gray, yellow\nkebab - black yellow green yellow yellow",
        "Attempt 1: crane ⚪⚪🟡⚪🟡\nAttempt 2: kebab ❌🟨✅🟨🟨\nhttps://example.com/games",
        "[8:02 AM] Robin: Wordle 1 2/6\n⬛⬛🟨⬛🟨\n⬛🟨🟩🟨🟨\n[8:03 AM] Jo: great stuff\n"
        "[8:04 AM] Robin: crane kebab",
    ],
)
def test_rows_as_people_write_them(read, text):
    assert read(text).clues == ROWS


@pytest.mark.parametrize(
    "text",
    [
        "grey: stil\nyellow: a\ngreen: _e__d",
        "Green = e2 d5\nGRAY: S, T, I, L\nYellow letters: A",
        'grey stil\nyellow a\ngreen [None, "E", None, None, "D"]',
        '"grey","s,t,i,l"\n"yellow","a"\n"green",".e..d"\n,,',
        "grey;stil;;\nyellow;a;;\ngreen;?e??d;;",
        "Grey,Yellow,Green\nstil,a,*e**d",
        "stil\na\n- e - - d\n\n\n",
        "# a note\n\ns t i l\n\na\n\n_e__d",
        "My game\nstil\na\n_e__d",
        "Tuesday\nstil\na\n_e__d",
        "1. grey: s, t, i and l\n2. yellow: a\n3. green: _e__d",
        "| Colour | Letters |\n|---|---|\n| Grey | stil |\n| Yellow | a |\n| Green | _e__d |",
        "**Grey:** stil # sure\n**Yellow:** a\nGreen - - e - - d",
    ],
)
def test_loose_clues_as_people_write_them(read, text):
    assert read(text).clues == [LOOSE]


@pytest.mark.parametrize(
    ("text", "clue"),
    [
        ("\na\n", LetterClue(yellow=frozenset("a"))),
        ("-\n-\n____y", LetterClue(green=frozenset([(4, "y")]))),
        ("stil\n\n_e__d", LOOSE - LetterClue(yellow=frozenset("a"))),
        ("crane\n\n\n", LetterClue(frozenset("crane"))),
        ("c r a n e b y g", LetterClue(frozenset("cranebyg"))),
        (
            "yellow: a13, e",
            LetterClue(yellow=frozenset("ae"), not_at=frozenset([(0, "a"), (2, "a")])),
        ),
        ("green: ____y", LetterClue(green=frozenset([(4, "y")]))),
        ("green ....y", Row("green", "bbbby")),
        ("green: bbyby", Row("green", "bbyby")),
        ("greys: bbyby", Row("greys", "bbyby")),
        ("guess 00101", Row("guess", "bbyby")),
    ],
)
def test_look_alikes_are_told_apart(read, text, clue):
    assert read(text).clues == [clue]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("crane bbyb", "f:1: 'bbyb' has 4 colours"),
        ("crane bbwbw", "f:1: 'w' in 'bbwbw' is not a colour"),
        ("cran bbyby\nkebab bygyy", "f:1: 'cran' has 4 letters"),
        ("cr4ne bbyby\nkebab bygyy", "f:1: '4' in 'cr4ne' is not a letter"),
        ("cranebbyby\nkebab bygyy", "f:1: 'cranebbyby' is not a clue"),
        ("cranebbyb\nkebab bygyy", "f:1:"),
        ("Crane vvtvt\nkebab bygyy", "f:1: 'v' in 'vvtvt'"),
        ("Crane\nkebab bygyy", "f:1: 'Crane' has no colours"),
        ("stil\nkebab bygyy", "f:1: 'stil' is not a clue"),
        ("gery: stil\nyellow: a", "f:1: 'gery: stil' is not a clue"),
        ("black: stil\nyellow: a", "f:1: 'black: stil' is not a clue"),
        ("_e__d\nyellow: a", "f:1: '_e__d' is not a clue"),
        ("hrad\ncrane bbyby", "f:1:"),
        ("crane bbyby\nsome remark here", "f:2:"),
        ("crane bbyby kebab bygyy", "f:1:"),
        ("BBYBY\nBYGYY", "f:1: the colours 'BBYBY' have no word"),
        ("game bbyby\nkebab bygyy", "f:1: 'game' has 4 letters"),
        ("Today\nkebab bygyy", "if this is a title, start it with #"),
        ("crane,101", "leading zeros"),
        ("Guess,Colours\ncrane,bbyby\nkebab,", "f:3: 'kebab' has no colours"),
        ("C R A N E\nx x x x", "f:2: 'xxxx' has 4 colours"),
        ("crane\nmoist", "f:1: these are guesses without their colours"),
        ("1. CRANE\n2. MOIST\n3. THOSE\n4. ABBEY", "guesses without their colours"),
        ("crane, moist", "guesses without their colours"),
        ("crane", "guesses without their colours"),
        ("My game", "f:1:"),
        ("# note\n\nstil", "f:3: blank lines leave it unclear"),
        ("st\nil\na\n_e__d", "more than three lines"),
        ("yellow: a6", "places run from 1 to 5"),
        ("green: e2 a2", "place 2 has two greens"),
        ("crane:..y.y\ngreen:.g..y", "f:2: 'green:.g..y' may be a row or the green letters"),
        ("max-guesses: 0", "f:1: max-guesses takes a whole number"),
        ("crane ⬛⬛🟥⬛🟨", "f:1: '🟥' in"),
        ("crane ⬛⬛🟨⬛🟨\nkebab", "f:2: 'kebab' has no colours"),
        ("crane ⬛⬛🟨⬛🟨\nkebab bygy", "f:2: 'bygy' has 4 colours"),
        ("Daily Quordle 123\n4️⃣5️⃣\n⬜⬜🟨⬜⬜ ⬜⬜🟨⬜⬜", "f:2: the share shows 2 boards, not 4"),
        ("🟨🟨🟨🟨\n🟪🟪🟪🟪", "a Connections grid"),
        (SHARE + SHARE, "f:7: a second game"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), "binary file"),
        (b"PK\x03\x04", "workbook"),
    ],
)
def test_what_may_be_a_mistake_is_refused(read, text, message):
    with pytest.raises(WordleError) as caught:
        read(text)
    assert message in str(caught.value)


def test_a_title_is_skipped_with_a_notice(read):
    assert read("My game\ncrane bbyby").notices == ["f:1: skipped 'My game' as a title"]


@pytest.mark.parametrize(
    "text",
    [
        beside("{w} {g}"),
        "Wordle #1.250 4/6\n" + beside("{g} >!{W}!< 12"),
        "Wordle 1 250 4/6\n" + beside("||{w}|| {g} (lucky)") + "\nWhat a day 🟩",
        "[12/05, 09:14] Sam: Wordle 1250 4/6\n" + beside("{g} - {W}, not bad at all"),
        SHARE + "crane\nmouse\ngoose - a gamble\nthose\nQuite tough today",
        SHARE + "Guesses: crane, mouse, goose, those\nGreat start",
        SHARE + "||CRANE|| > ||MOUSE|| > ||GOOSE|| > ||THOSE||",
        SHARE + "1. Crane (523)\n2. Mouse (4)\n3. Goose (3)\n4. Those\nGreen at last!",
        SHARE + "CRANE was my start\nMOUSE\nGOOSE\nTHOSE\nTough",
        "crane mouse goose those\n" + SHARE,
        "Wordle 1,250 4/6 " + " ".join(GRID) + "\nCRANE MOUSE GOOSE THOSE",
        beside("{W}\n{g}"),
        beside("{g} {w}").replace("⬛", ":black\\_large\\_square: "),
    ],
)
def test_shares_with_their_words(read, text):
    reading = read(text)
    assert (reading.clues, reading.hard) == (THOSE, False)


@pytest.mark.parametrize(
    "text",
    [
        SHARE + "Quite tough today really.",
        SHARE + "CRANE\nMOUSE\nTHOSE",
        beside("{g} tough start"),
        beside("{g} 12 words"),
        SHARE + "Alice: wow\nSarah: nice one\n" * 2,
    ],
)
def test_remarks_are_never_taken_for_the_words(read, text):
    assert [row.guess for row in read(text).clues] == [""] * 4


def test_a_shares_heading_gives_the_rules(read):
    assert read(SHARE.replace("4/6", "4/6*")).hard
    assert read("#" + SHARE.replace("4/6", "4/6*")).hard
    assert not read(SHARE.replace("Wordle 1,250 4/6", "**Wordle 1,250 4/6**")).hard
    assert not read(SHARE.replace("Wordle 1,250 4/6", "*Wordle 1,250 4/6*")).hard
    assert read("09:14, 3/12 Sam: " + SHARE).max_guesses == 6
    assert read(SHARE.replace("4/6", "4/8")).max_guesses == 8
    assert "but the grid has 4" in read(SHARE.replace("4/6", "X/6")).notices[0]
    dated = read("Played 3/12\ncrane bbyby")
    assert dated.max_guesses is None
    assert "skipped" in dated.notices[0]


def test_places_past_nine(read):
    assert read("green: e13", Notation(15)).clues[0].green == {(12, "e")}
    assert read("yellow: a(13) e10", Notation(15)).clues[0].not_at == {(12, "a"), (9, "e")}
    with pytest.raises(WordleError, match="one place or two"):
        read("yellow: a13", Notation(15))


@pytest.mark.parametrize(
    ("text", "length"),
    [
        ("Game 2020\nplanet bbybyb", 6),
        ("P L A N\nx x + x", 4),
        ("green: _e_", 3),
        ("st\na\n_e____d", 7),
        ("Wordle 3 1/6\n🟩🟩🟩🟩🟩🟩", 6),
        ("grey: stil\nyellow: a\ngreen: e2", None),
    ],
)
def test_the_length_that_clues_show(text, length):
    found = clue_length(decode(text.encode(), "f"))
    assert (found and found[0]) == length


def test_any_saved_game_reads_back_equal(read):
    rng = random.Random(3)
    tricky = ["green", "grey", "gray", "yellow", "hard", "none", "guess", "wordle", "by", "bbyby"]
    for _ in range(800):
        length = rng.choice([2, 4, 5, 5, 6, rng.randint(2, 15)])
        letters = rng.choice(["gybx", "noe", "abcdeñäß", "adhr"])
        words = [w for w in tricky if len(w) == length] + slow.random_words(rng, 2, length, letters)
        clues = []
        for _ in range(rng.randint(0, 4)):
            grey, yellow = (frozenset(rng.choices(letters, k=rng.randint(0, 6))) for _ in "gy")
            places = rng.sample(range(length), rng.choice([0, 1, length]))
            not_at = frozenset((rng.randrange(length), c) for c in yellow if rng.random() < 0.5)
            green = frozenset((place, rng.choice(letters)) for place in places)
            row = Row(rng.choice(words), "".join(rng.choices("gyb", k=length)))
            clues.append(rng.choice([row, LetterClue(grey, yellow, not_at, green)]))
        game = Game(Rules(rng.random() < 0.5, rng.choice([6, 1, 12]))).add(*clues)
        text = as_text(Record.of(game, None), length)
        reading = read(text, Notation(length, words=words))
        assert Game(Rules(reading.hard, reading.max_guesses or 6)).add(*reading.clues) == game, text


@pytest.mark.parametrize(
    "text", ["grey: not a", "yellow: a but no e", "grey: no vowels", "green: e in 2"]
)
def test_words_among_the_letters_are_refused(read, text):
    with pytest.raises(WordleError, match="may be words or letters"):
        read(text)


def test_a_quoted_header_may_hold_the_separator(run):
    table = '"Note, if any",Guess,Colours\n"slow, but sure",crane,bbyby\n'
    assert run(stdin=table).out == run("crane", "bbyby").out != ""
