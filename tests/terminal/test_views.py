import random
import re

import pytest

from wordle_helper import Suggestion, score
from wordle_helper.advice import Advice
from wordle_helper.app.position import Position
from wordle_helper.friends import Evidence
from wordle_helper.rules.clues import Row
from wordle_helper.rules.game import Game
from wordle_helper.terminal import layout
from wordle_helper.terminal.screen import Screen
from wordle_helper.terminal.views import advice as advice_view
from wordle_helper.terminal.views import position
from wordle_helper.terminal.views.candidates import candidates

ADVICE_AND_PROMPT = 8


@pytest.mark.parametrize("columns", [80, 40])
def test_a_turn_fits_the_screen_and_accounts_for_every_word(english, monkeypatch, columns):
    monkeypatch.setattr("os.get_terminal_size", lambda _: (columns, 24))
    monkeypatch.setattr("sys.stdout.fileno", lambda: 1)
    rng, screen = random.Random(8), Screen(english.alphabet)
    for _ in range(40):
        answer, *guesses = rng.sample(english.answers, rng.randint(2, 6))
        now = Position(
            Game().with_moves(tuple(Row(word, score(word, answer)) for word in guesses)),
            Evidence(english),
        )
        lines = position.position(screen, now, ADVICE_AND_PROMPT, position.AT_THE_PROMPTS)
        assert layout.block_width(lines) < columns
        assert len(lines) + ADVICE_AND_PROMPT <= 24 or columns < 80
        board = now.report.board
        listed = " ".join(map(layout.line_text, candidates(screen, board, 6, "/all")))
        words, _, rest = listed.partition(".")[2].partition("/all")[0].partition("...and")
        shown = [word for word in words.split() if word.isalpha()]
        more = sum(int(number.replace(",", "")) for number in re.findall(r"\d[\d,]*", rest))
        assert shown[0] == board.words[0]
        assert len(english.likely_among(shown)) + more == len(board.likely)
        assert ("/all" in listed) == (len(shown) < len(board.words))
        assert shown == [word for word in board.words if word in shown]


def test_blocks_stand_side_by_side_by_terminal_columns():
    left, right = layout.plain("사람", "a"), [[layout.Cell("x", "g")]] * 3
    joined = layout.side_by_side([left, right], gap=1)
    assert list(map(layout.line_text, joined)) == ["사람 x", "a    x", "     x"]
    assert all(line[-1].style == "g" for line in joined)


def test_the_table_shows_risks_only_from_one_percent(english):
    def table(*risks):
        picks = (Suggestion("crane", 2.0, 1.0, 1, 1.0, 0.5, risk, False) for risk in risks)
        lines = advice_view.advice(Screen(english.alphabet), Advice(tuple(picks)))
        return [layout.line_text(line).split()[-1] for line in lines]

    assert table(0.0, 0.009) == ["answer", "50%", "50%"]
    assert table(0.0, 0.009, 0.2) == ["lose", "<1%", "<1%", "20%"]
