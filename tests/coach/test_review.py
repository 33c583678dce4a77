"""The command `review`. `tests/app/test_reviews.py` has the rules of a rating."""

GAME = "fuzzy bbbbb\ncrane bbbbg\nmouse bybgg\nthose ggggg"


def test_a_lost_game(run):
    lost = "".join(f"{letter}atch bgggg\n" for letter in "bchlmp")
    assert "add --answer WORD" in run("review", stdin=lost).err
    text = run("review", "--answer", "watch", stdin=lost).out
    assert "Not solved. The word was WATCH." in text
    assert text.count("skill") == 7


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
