import random

import pytest

from wordle_helper import score
from wordle_helper.insight.report import examine
from wordle_helper.rules.clues import Row
from wordle_helper.rules.game import Game
from wordle_helper.terminal import views
from wordle_helper.terminal.screen import Screen

ADVICE_AND_PROMPT = 8


@pytest.mark.parametrize("columns", [80, 40])
def test_a_turn_fits_the_screen_and_accounts_for_every_word(english, monkeypatch, columns):
    monkeypatch.setattr("os.get_terminal_size", lambda _: (columns, 24))
    monkeypatch.setattr("sys.stdout.fileno", lambda: 1)
    rng, screen = random.Random(8), Screen(english.alphabet)
    for _ in range(40):
        answer, *guesses = rng.sample(english.answers, rng.randint(2, 6))
        report = examine(Game(tuple(Row(word, score(word, answer)) for word in guesses)), english)
        lines = views.turn(screen, report, ADVICE_AND_PROMPT, "/all", "Press a number:")
        assert max(map(len, lines)) < columns
        assert len(lines) + ADVICE_AND_PROMPT <= 24 or columns < 80
        listed = views.candidates(screen, report, 6, "/all")
        words = [word for line in listed[1:] if "/all" not in line for word in line.split()]
        shown = [word for word in words if word in report.words]
        hidden = int(listed[-1].split()[0].replace(",", "")) if "/all" in listed[-1] else 0
        assert shown[0] == report.words[0] and len(shown) + hidden == len(report.words)
