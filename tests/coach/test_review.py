import pytest

from wordle_helper.words.english import past_answers

GAME = "fuzzy bbbbb\ncrane bbbbg\nmouse bybgg\nthose ggggg"
TRAP = "batch\ncatch\nhatch\nlatch\nclomb\n"


def test_each_turn_is_rated(run):
    result = run("review", "--json", stdin=GAME).json
    turns = result["turns"]
    assert result["answer"] == "those"
    assert turns[0]["left_before"] == 14_855
    assert [turn["left_after"] for turn in turns[:-1]] == [t["left_before"] for t in turns[1:]]
    assert turns[0]["skill"] < 50
    assert turns[0]["luck"] < 50
    for turn in turns:
        assert 0 <= turn["skill"] <= 99
        assert 0 <= turn["luck"] <= 99
        assert (turn["skill"] == 99) == (turn["best"] == turn["guess"])


def test_skill_ignores_the_outcome_and_luck_follows_it(run, write):
    options = [
        "review",
        "--json",
        "--answers",
        write("batch\ncatch\nhatch\nlatch\n"),
        "--words",
        write(TRAP, "w"),
    ]
    lucky = run(*options, stdin="catch ggggg").json["turns"][0]
    unlucky = run(*options, stdin="catch bgggg\nhatch ggggg").json["turns"][0]
    # CATCH takes (1 + 2 + 3 + 4) / 4 guesses unless CLOMB follows it, and CLOMB first takes 2.
    assert (lucky["best"], lucky["best_expected_guesses"]) == ("clomb", 2)
    assert lucky["expected_guesses"] == 2.5
    assert lucky["skill"] == unlucky["skill"] == round(99 * 0.5)
    assert (lucky["luck"], unlucky["luck"]) == (round(99 * 7 / 8), round(99 * 3 / 8))


def test_skill_counts_the_risk_of_losing(run, write):
    answers = write("batch\ncatch\nhatch\nlatch\n")
    options = ["--json", "--answers", answers, "--words", write(TRAP, "w"), "--max-guesses", 2]
    turn = run("review", *options, stdin="catch ggggg").json["turns"][0]
    # Half a guess is wasted, and half the games are lost, where CLOMB loses none.
    assert turn["skill"] == round(99 * 0.5 * 0.5)


def test_hard_mode_limits_the_best_guess(run, write):
    options = ["review", "--json", "--words", write(TRAP + "match\n")]
    game = "match bgggg\ncatch ggggg"
    assert run(*options, stdin=game).json["turns"][1]["best"] == "clomb"
    turn = run(*options, "--hard", stdin=game).json["turns"][1]
    assert (turn["best"], turn["skill"]) == ("catch", 99)


def test_a_lost_game(run):
    lost = "".join(f"{letter}atch bgggg\n" for letter in "bchlmp")
    assert "add --answer WORD" in run("review", stdin=lost).err
    text = run("review", "--answer", "watch", stdin=lost).out
    assert "Not solved. The word was WATCH." in text
    assert text.count("skill") == 7


def test_a_game_with_missing_words_is_not_rated(run):
    result = run("review", stdin="grey: tyipsdghlm\nyellow: ra\nfarce ggggg")
    assert result.status == 2
    assert "some of the guesses are not known" in result.err


@pytest.mark.parametrize(
    ("clues", "message"),
    [
        ("crane bbbbb\nthose ggggg", "row 1 does not fit the answer THOSE: CRANE would be bbbbg"),
        ("grey: stil", "a review needs whole rows"),
    ],
)
def test_refusals(run, clues, message):
    result = run("review", stdin=clues)
    assert result.status == 2
    assert message in result.err


def test_an_unlisted_answer_is_reviewed_with_a_warning(run):
    result = run("review", "--json", stdin="crane bbbbb\nqqqqq ggggg").json
    assert len(result["turns"]) == 2
    assert "QQQQQ is not among" in result["warnings"][0]


def test_a_games_own_answer_is_not_counted_as_used(run):
    def skill(*options):
        return run("review", "--json", *options, stdin="plant ggggb\nplank ggggg").json["turns"][1][
            "skill"
        ]

    assert min(skill(), skill("--puzzle", 400)) >= 80
    assert skill("--puzzle", 2000) < 50  # By then it really was a repeat.


def test_a_game_is_rated_as_of_its_day(run):
    def likeliest(day):
        game = "rebut ybbbb\ncigar ggggg"
        return run("review", "--json", "--puzzle", day, stdin=game).json["turns"][1]["words_left"]

    used_by_then = set(likeliest(0)) & set(past_answers().before(280).last_uses())
    assert used_by_then
    assert not used_by_then & set(likeliest(280))


def test_the_helpers_game_and_a_line_to_share(run):
    result = run("review", "--json", stdin=f"date: 2026-03-01\n{GAME}").json
    solved = run("solve", "those", "--date", "2026-03-01", "--json").json
    assert result["helper"] == [row["guess"] for row in solved["rows"]]
    assert result["share"].startswith("Wordle 1,716 4/6, skill")
    assert "those" not in result["share"].lower()


def test_many_games_at_once(run, write, tmp_path, monkeypatch):
    monkeypatch.setattr("wordle_helper.advice.parallel.cores", lambda: 2)
    paths = [write(GAME, "a.txt"), write("answer: abbey\ncrane\nabbey", "b.txt")]
    games = run("review", tmp_path, "--json").json["games"]
    assert [game["answer"] for game in games] == ["those", "abbey"]
    assert games[0]["turns"] == run("review", paths[0], "--json").json["turns"]
    result = run("review", "--each", *paths, write("crane bbyby", "c.txt"))
    assert result.status == 2
    assert "c.txt: no row" in result.err
    assert "2 games, 2 won" in result.out
