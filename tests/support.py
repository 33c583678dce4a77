"""What the tests of several packages share: sample files, shares, chats and whole games."""

import json
from pathlib import Path

import pytest
import slow

from wordle_helper.rules.clues import Row

ROOT = Path(__file__).resolve().parent.parent
DIARY = ROOT / "tests/cases/journal/diary.txt"
WON = "crane bbyby\nkebab bygyy\nabbey ggggg\n"
SHARE = "Wordle {:,} 3/6\n\n⬛⬛🟨⬛🟨\n⬛🟨🟩🟨🟨\n🟩🟩🟩🟩🟩\n"
SQUARES = str.maketrans("gyb ", "🟩🟨⬛\n")


def share(day, rows):
    turns = len(rows.split()) if rows.endswith("ggggg") else "X"
    return f"Wordle {day:,} {turns}/6\n\n{rows.translate(SQUARES)}"


def whatsapp(messages, opening="19/04/2025, 08:10 - {}: "):
    return "".join(f"{opening.format(name)}{text}\n" for name, text in messages)


def stats(run, *options):
    return run("stats", "--json", *options).json


def cases(folder):
    expected = json.loads((ROOT / "tests/cases" / folder / "expected.json").read_text("utf-8"))
    return [pytest.param(ROOT / "tests/cases" / folder / n, e, id=n) for n, e in expected.items()]


def assert_refused(result, expected, cause):
    """Only a case that allows it may be refused."""
    assert expected.get("refused") or expected.get("or_refused")
    assert result.status == 2
    assert cause in result.err


def lost_words(adviser, game, words, guess):
    """The words that are not found in time, with this guess and then the first suggestions."""
    for colours, group in slow.groups(guess, words).items():
        after = game.add(Row(guess, colours))
        if not after.won and not after.guesses_left:
            yield from group
        elif not after.won:
            yield from lost_words(adviser, after, group, adviser.choose(after, [group]))


def said(run, keys, *options):
    """What the prompts print for those keys, on one line."""
    return " ".join(run("-i", *options, stdin=keys).out.split())
