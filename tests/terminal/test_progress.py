"""The line that shows long work. The clock is a stand-in, so nothing here waits."""

import pytest

from wordle_helper.terminal import progress


@pytest.mark.parametrize(("seconds", "is_shown"), [(0, False), (2, True)])
def test_only_long_work_shows_progress(run, monkeypatch, seconds, is_shown):
    clock = iter(range(10**9))
    monkeypatch.setattr(progress, "is_terminal", lambda stream: True)
    monkeypatch.setattr(progress, "monotonic", lambda: seconds * next(clock))
    result = run("league", "-", stdin="19/04/2025, 08:10 - Nora: Wordle 1,400 X/6\n")
    assert "Nora" in result.out
    assert ("Reading..." in result.err) == is_shown
