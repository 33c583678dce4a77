"""Whether a command line's operands are files, rows or words."""

from support import WON

from wordle_helper.app.operands import are_clues, are_words, each_file, rows_in


def test_a_file_with_a_word_for_its_name_is_a_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert are_words(["games"])
    (tmp_path / "games").write_text(WON)
    assert not are_words(["games"])
    assert not are_words([])


def test_the_first_two_operands_decide_between_rows_and_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert rows_in(["crane", "bbyby"]).text == "crane bbyby"
    assert rows_in(["crane", "bbyby", "ir/te", "bbbbb"]).text == "crane bbyby\nir/te bbbbb"
    assert rows_in(["crane"]) is rows_in(["monday", "tuesday.txt"]) is None


def test_a_commands_name_is_a_clue_only_before_colours_or_as_a_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert are_clues(["solve", "bbybg"])
    assert not are_clues(["solve", "crane"])
    assert not are_clues(["solve"])
    (tmp_path / "solve").write_text(WON)
    assert are_clues(["solve"])


def test_a_folders_own_folders_are_passed_over(tmp_path):
    (tmp_path / "older").mkdir()
    (tmp_path / "game.txt").write_text(WON)
    documents, failures = each_file([str(tmp_path)])
    assert (len(documents), failures) == (1, [])
