import random
import re

import pytest

from wordle_helper import Suggestion, score
from wordle_helper.advice import Advice
from wordle_helper.app.library import position_of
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
        now = position_of(
            Game().with_moves(tuple(Row(word, score(word, answer)) for word in guesses)), english
        )
        lines = position.position(screen, now, ADVICE_AND_PROMPT, position.AT_THE_PROMPTS)
        assert layout.block_width(lines) < columns
        assert len(lines) + ADVICE_AND_PROMPT <= 24 or columns < 80
        listed = " ".join(
            map(layout.line_text, candidates(screen, now.report.board, 6, "/all")[1:])
        )
        words, _, rest = listed.partition("...and")
        shown = [word for word in words.split() if word.isalpha()]
        hidden = sum(int(number.replace(",", "")) for number in re.findall(r"\d[\d,]*", rest))
        assert shown[0] == now.report.board.words[0]
        assert len(shown) + hidden == len(now.report.board.words)
        assert shown == [word for word in now.report.board.words if word in shown]


def test_blocks_stand_side_by_side_by_terminal_columns():
    left, right = layout.plain("사람", "a"), [[layout.Cell("x", "g")]] * 3
    joined = layout.side_by_side([left, right], gap=1)
    assert list(map(layout.line_text, joined)) == ["사람 x", "a    x", "     x"]
    assert all(line[-1].style == "g" for line in joined)


def test_no_risk_is_promised_only_when_every_word_was_counted(english):
    def risk_shown(uncounted):
        safe = Suggestion("crane", 2.0, 1.0, 1, 1.0, 0.5, 0.0, False, True, uncounted)
        risky = Suggestion("slate", 2.0, 1.0, 1, 1.0, 0.5, 0.2, False, True, uncounted)
        lines = advice_view.advice(Screen(english.alphabet), Advice((safe, risky)))
        return layout.line_text(lines[1]).split()[-1]

    assert (risk_shown(0.0), risk_shown(0.01)) == ("no", "?")
