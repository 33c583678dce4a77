"""Whole games through a real pseudo-terminal."""

import random
import re

import pytest
import slow
from support import ROOT

pytest.importorskip("pty")
from tools.virtual_terminal import Terminal
from wordle_helper.candidates.report import examine
from wordle_helper.rules.clues import Row
from wordle_helper.rules.game import Game

FIRST = "Grey letters, or a row:"
ADVICE = "\nPlay "
CTRL_C, CTRL_D, CTRL_U, BACKSPACE = "\x03", "\x04", "\x15", "\x7f"
SHARE = "Wordle 1 3/6*\n\n⬛⬛⬛⬛🟩\n⬛🟨⬛🟩🟩\n⬛⬛🟩🟩🟩\n"


@pytest.fixture
def start():
    opened = []

    def call(*arguments, prompt=FIRST, **options):
        opened.append(Terminal(*arguments, **options))
        opened[-1].wait_for(prompt=prompt)
        return opened[-1]

    yield call
    for terminal in opened:
        terminal.child.close(force=True)
        assert "Traceback" not in terminal.output


def test_the_three_prompts_go_round_and_keep_what_is_known(start):
    terminal = start()
    terminal.type("stil\r", prompt="Yellow letters:")
    terminal.type("a\r", prompt="Green letters:")
    terminal.type("_e_d\r", "have 4 places, not 5", prompt="Green letters: _e_d")
    screen = terminal.type(f"{BACKSPACE}_d\r", "2 likely words fit, and 11", ADVICE, prompt=FIRST)
    assert screen.index("beard") < screen.index("(used)") < screen.index("bedad")
    terminal.type("h\r\r\r", "1 likely word fits, and 9", "Not: HILST", prompt=FIRST)
    assert terminal.finish(CTRL_D) == 0


def test_a_whole_game_with_tab_and_a_review(start):
    terminal = start()
    terminal.type("crane bb", "likely words fit so far", prompt=f"{FIRST} crane bb")
    cursor = terminal.screen.cursor
    grounds = [terminal.screen.buffer[cursor.y][len(FIRST) + 1 + i].bg for i in range(5)]
    assert grounds[0] == grounds[1] != "default" == grounds[2]
    screen = terminal.type(
        "yby\r", "55 likely words fit", "/all lists every word", ADVICE, prompt=FIRST
    )
    assert "1  C  R  A  N  E   bbyby" in screen  # The whole turn fits in 80 by 24.
    terminal.type("kebab bygyy\r", "and 4 unlikely ones", "Play ABBEY", prompt=FIRST)
    terminal.type("\tggggg\r", "Solved in 3 guesses!", prompt="journal? (Y/n):")
    terminal.type("n\r", "Best play needs", "To share, with", "🟨🟨 1", prompt="each day? (y/N):")
    terminal.type("n\r", prompt="Next:")
    terminal.type("crane\r", "this game is over")
    terminal.type(f"{CTRL_U}/review\r", "Left  Cost  Luck", "Turn 2 cost most", prompt="Next:")
    assert terminal.finish(CTRL_D) == 0


def test_a_lone_word_may_be_a_guess_or_greys(start):
    terminal = start()
    terminal.type("bbyby\r", "need their word before them")
    terminal.type(f"{CTRL_U}crane\r", prompt="Colours for CRANE (Enter: grey letters):")
    terminal.type("bbyby\r", "55 likely words fit", prompt=FIRST)
    terminal.type("moist\r\r\r\r", "if you played MOIST", prompt=FIRST)


def test_a_mistake_is_mended_with_one_key(start):
    terminal = start("-i", ROOT / "clues/mistyped_tile.txt")
    terminal.wait_for("No word fits", "Two clues clash", "1) Row 2: CORNY bybgb, with N green")
    terminal.type("1", "1 word fits", "PIANO", prompt=FIRST)
    terminal.type("/undo\r", "2  C  O  R  N  Y   bybbb", prompt=f")\n\n{FIRST}")


def test_an_enter_after_a_mends_number_starts_no_round(start):
    terminal = start("-i", ROOT / "clues/mistyped_tile.txt")
    terminal.type("1\r/why piano\r", "PIANO fits every clue", prompt=FIRST)
    assert "Yellow letters" not in terminal.text


def test_the_help_fits_one_screen(start):
    screen = start().type("/help\r", "/help: this list", prompt=FIRST)
    assert f"{FIRST} /help" in screen


def test_commands(start, tmp_path, english):
    terminal = start("-i", ROOT / "clues/rows.txt")
    terminal.type("/why crane\r", "CRANE is ruled out: row 1")
    terminal.type("/tr\t", prompt="/try")
    terminal.type("abbe\t", "abbes", "abbed")
    terminal.type(f"{CTRL_U}/try babel\r", "BABEL scores", prompt=FIRST)
    terminal.type("/bogus\r", "'/bogus' is not a command")
    terminal.type(f"{CTRL_U}/edit 2\r", prompt="kebab bygyy")
    terminal.type(f"{CTRL_U}-\r", "55 likely words fit", prompt=FIRST)
    terminal.type("/all\r", examine(Game().add(Row("crane", "bbyby")), english).board.words[-1])
    terminal.type("/undo\r", "and 4 unlikely ones", prompt=FIRST)
    terminal.type("stil\r/undo\r/hard\r", "Hard mode is on", prompt=FIRST)

    saved = tmp_path / "my game.txt"
    terminal.type(f"/save {tmp_path}/none/game.txt\r", "directory", prompt=FIRST)
    saved.write_text("precious")
    terminal.type(f"/save {saved}\r", prompt="Overwrite it? (y/N):")
    terminal.type("\r", "Not saved.", prompt=FIRST)
    assert saved.read_text() == "precious"
    terminal.type(f"/save {saved}\ry\r", "Saved to", prompt=FIRST)
    assert saved.read_text() == "hard\ncrane bbyby\nkebab bygyy\n"
    assert [path.name for path in tmp_path.iterdir()] == [saved.name]
    terminal.type("/new\r/help\r", "/review [WORD]", prompt=FIRST)
    assert terminal.finish("/quit\r") == 0
    start("-i", saved).wait_for("and 4 unlikely ones", "Hard mode")


def test_no_spoilers_leaks_nothing_before_the_last_hint(start):
    terminal = start("--no-spoilers")
    terminal.type("crane bbyby\rkebab bygyy\r", "and 4 unlikely ones", prompt=FIRST)
    terminal.type(f"\t{CTRL_U}ab\t{CTRL_U}/why ba\t{CTRL_U}/all\r", "would spoil")
    terminal.type("/try daily\r/review\r", "DAILY scores", "finish the game first")
    terminal.type("/hint\r/hint\r/hint\r", "starts with a vowel", prompt=FIRST)
    assert not re.search("(?i)abbe|babe", terminal.output)
    terminal.type("/hint\r", "The next hint names a word", prompt=FIRST)
    assert not re.search("(?i)abbey|babe", terminal.output)
    terminal.type("/hint\r", "A good guess is ABBEY")
    terminal.type("/hint\r", "babel", "abbey")


@pytest.mark.parametrize("wrapping", ["\x1b[200~{}\x1b[201~\r", "{}"], ids=["bracketed", "typed"])
def test_a_pasted_grid_asks_for_its_words(start, wrapping):
    terminal = start()
    terminal.type(wrapping.format(SHARE.replace("\n", "\r")), prompt="f a friend's):")
    terminal.type("\r", prompt="Word for row 1 (bbbbg):")
    terminal.type("crane\rmouse\rgoose\r", "3  G  O  O  S  E   bbggg", "Hard mode", prompt=FIRST)


def test_a_paste_line_by_line_brings_its_words_and_remarks(start):
    terminal = start()
    text = "Wordle 1 2/6\r\r14,855\r⬛⬛⬛⬛🟩\r⬛🟨⬛🟩🟩\r\r"
    text += "CRANE\rMOUSE - a gamble\rQuite tough today.\r"
    terminal.type(text, "2  M  O  U  S  E   bybgg")


def test_wide_letters_fit_the_screen(start, write):
    rng = random.Random(1)
    words = slow.random_words(rng, 300, 5, "ㄱㄴㄷㄹㅁㅂㅏㅓㅗㅜ")
    terminal = start("--words", write("\n".join(words)))
    screen = terminal.type("\r\r\r", "300 words fit", prompt=FIRST)
    listed = [line.split() for line in screen.splitlines() if line[:5] in words]
    assert listed
    assert all(len(line) == 6 and set(line) <= set(words) for line in listed)


def test_a_grid_in_a_file_asks_for_its_words(start, write):
    terminal = start(write(SHARE), prompt="Word for row 1 (bbbbg):")
    assert terminal.finish("crane\rmouse\rgoose\r") == 0
    assert "those" in terminal.text
    assert ADVICE in terminal.text


def test_no_colour_at_40_columns(start):
    terminal = start(columns=40, NO_COLOR="1")
    screen = terminal.type("crane bbyby\r", "to go", prompt=FIRST)
    assert "1  C  R (A) N (E)  bbyby" in screen
    assert not re.search(r"\x1b\[[0-9;]*[34]8;", terminal.output)
    assert max(map(len, screen.splitlines())) < 40


def test_high_contrast_is_orange_and_blue(start):
    terminal = start("--high-contrast", "-i", ROOT / "clues/rows.txt")
    grounds = {cell.bg for line in terminal.screen.buffer.values() for cell in line.values()}
    assert {"ff8700", "5fafff"} < grounds


def test_plain_prompts(start):
    terminal = start(TERM="dumb")
    terminal.type("crane bbybq\r", "is not a colour", prompt=FIRST)
    terminal.type("stil\ra\r_e__d\r", "2 likely words fit, and 11", "beard", prompt=FIRST)
    assert terminal.finish(CTRL_C) == 0
    assert "\x1b" not in terminal.output


def test_ctrl_c_leaves_while_advice_is_being_worked_out(start):
    terminal = start("--exact")
    terminal.type("fuzzy bbbbb\r", "likely words fit", "Thinking...", prompt=FIRST)
    terminal.type("crane bbbbg\rmouse bybgg\r", "Play OBESE", prompt=FIRST)
    assert terminal.finish(CTRL_C) == 0


def test_ctrl_c_in_a_scripted_run(start):
    terminal = start("bench", "--hard", prompt="%")
    assert terminal.finish(CTRL_C) == 130


def test_play(start):
    terminal = start("play", "--answer", "abbey", "--hard", prompt="Guess 1 of 6:", lines=40)
    terminal.type("qqqqq\r", "QQQQQ is not in the word list")
    screen = terminal.type(f"{CTRL_U}crane\r", prompt="Guess 2 of 6:")
    assert "Q  W (E) .  T" in screen
    terminal.type("moist\r", "hard mode needs A")
    terminal.type(f"{CTRL_U}/hint\r", "The word has a repeated letter.")
    assert "abbey" not in terminal.output.lower()
    assert terminal.finish("kebab\rabbey\r") == 0
    assert "Wordle 3/6*" in terminal.text
    assert "Solved in 3" in terminal.text
    assert "⬛🟨🟩🟨🟨" in terminal.output


def test_tab_cycles_through_the_suggestions(start, run):
    words = [pick["word"] for pick in run("--json", stdin="crane bbyby").json["suggestions"]]
    terminal = start("-i", "--row", "crane bbyby")
    terminal.type("/more\r", "* best of all", "+ best answer", "Not counted")
    for word in [*words, words[0]]:
        terminal.type("\t", prompt=f"{FIRST} {word}")


def test_a_game_is_offered_again_after_the_terminal_is_killed(start):
    terminal = start()
    terminal.type("crane bbyby\r", "55 likely words fit", prompt=FIRST)
    terminal.child.kill(9)
    terminal.read_to_the_end()
    start(prompt="unfinished game? (Y/n):").type("\r", "55 likely words fit", prompt=FIRST)


@pytest.mark.parametrize(
    "keys", ["\x1b\r", "\x0f", "\x12\r"], ids=["Esc Enter", "Ctrl-O", "Ctrl-R"]
)
def test_other_ways_to_accept_a_bad_entry_keep_the_game(start, keys):
    terminal = start("-i", "--row", "crane bbyby")
    terminal.type(f"kebab bygyq{keys}", "is not a colour", prompt="kebab bygyq")
    terminal.type(f"{BACKSPACE}y\r", "and 4 unlikely ones", prompt=FIRST)


@pytest.mark.parametrize("wrapping", ["\x1b[200~{}\x1b[201~", "{}"], ids=["bracketed", "typed"])
def test_a_huge_paste_is_refused(start, wrapping):
    terminal = start()
    terminal.type(wrapping.format("ab " * 30_000), "over the limit of 5,000 characters")
    terminal.type(f"{CTRL_U}crane bbyby\r", "55 likely words fit")


def test_sigterm_restores_the_terminal(start):
    terminal = start()
    assert not terminal.child.getecho()
    terminal.child.kill(15)
    terminal.read_to_the_end()  # On macOS, a program cannot end until its output is read.
    assert terminal.child.wait() == 143
    assert terminal.child.getecho()


@pytest.mark.parametrize("options", [{}, {"TERM": "dumb"}], ids=["live", "plain"])
@pytest.mark.parametrize(
    "name",
    [
        "name_above_share.txt",
        "bot_footer.txt",
        "chat_export.txt",
        "attempt_column.csv",
        "dash_after_label.txt",
    ],
)
def test_a_paste_line_by_line_reads_as_the_file_does(start, run, tmp_path, options, name):
    path, saved = ROOT / "tests/cases/forms" / name, tmp_path / "saved"
    terminal = start(**options)
    terminal.child.send(path.read_text("utf-8").replace("\n", "\r"))
    terminal.wait_for("\n1  " if options or "label" in name else "1 ", prompt=":")
    terminal.type(f"/save {saved}\r", "Saved to")
    assert run(saved).out == run(path).out


def test_a_whole_quordle_takes_few_keys_and_fits_the_screen(start, run):
    answers = ["abbey", "torch", "skill", "mound"]
    boards = run("solve", "--boards", 4, *answers, "--json").json["boards"]
    terminal, keys = start("--boards", 4, prompt="Turn 1:"), 0
    terminal.type("bby y", "CRANE, board 2: y____")
    terminal.child.send(CTRL_U)
    for turn in range(max(len(board["rows"]) for board in boards)):
        rows = [board["rows"][turn]["colours"] for board in boards if board["rows"][turn:]]
        short = [
            "=" if row == "ggggg" else row.rstrip("b").ljust(1, "b") + " " * row.endswith("b")
            for row in rows
        ]
        screen = terminal.wait_for(ADVICE if turn else "Good openers", prompt=f"Turn {turn + 1}:")
        assert not turn or "Board 1          Board 2" in screen.rpartition(f"Turn {turn}:")[2]
        terminal.child.send(line := "".join(short) + "\r")
        keys += len(line)
    terminal.wait_for(f"Solved in {turn + 1} guesses!", "Best play needs", prompt="Next:")
    assert keys <= 90


def test_preferences_apply_to_a_run_at_a_terminal(start, run, write):
    run("config", "no-spoilers", "on")
    run("config", "hard", "on")
    terminal = start("crane", "bbyby", prompt="450 unlikely ones.")
    assert terminal.finish() == 0
    assert "Hard mode" in terminal.text
    assert ADVICE not in terminal.text
    terminal = start("review", write("crane bbyby\nabbey ggggg"), prompt="(y/N):")
    assert "Solved in 2, in hard mode." in terminal.text
    assert len(run("crane", "bbyby").words) == 505
    assert '"hard": false' in start("crane", "bbyby", "kebab", "bygyy", "--json", prompt="}").output


def test_top_shows_the_table(start):
    terminal = start("crane", "bbyby", "--top", 3, prompt="may lose")
    assert "Play next  Guesses to go" in terminal.text


def test_quit_leaves_a_drill_and_the_questions_on_words(start, run):
    assert start("play", "--practice", prompt=" of 6:").finish("/quit\r") == 0
    run("import", "-", stdin="Wordle 100 2/6\n\n⬛⬛⬛⬛🟩\n🟩🟩🟩🟩🟩\n")
    terminal = start("review", "--last", 7, prompt="(Y/n):")
    terminal.type("\r", "Word for row 1", prompt="):")
    terminal.finish("/quit\r")
    assert "not the words" in terminal.text


def test_one_ctrl_d_ends_a_paste_for_import(start):
    terminal = start("import", "-", prompt="")
    assert terminal.finish(f"Wordle 100 3/6\r{CTRL_D}") == 0
    assert "1 game" in terminal.text


def test_a_hint_waits_for_the_end_of_a_round(start):
    terminal = start("--no-spoilers")
    terminal.type("crae\r/hint\r", "finish entering this guess first", prompt="Yellow letters:")
