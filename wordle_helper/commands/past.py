"""`update` and `used`: the past answers."""

from collections.abc import Sequence
from contextlib import suppress

import click

from ..app import Home, config, past
from ..app.lists import load_words
from ..app.options import WordOptions
from ..errors import error_location
from ..rules.days import Day, date_of
from ..wording import listed
from .options import DAY, JSON, NO_PAST, PAST, command
from .output import notify, print_json
from .starting import console_for_questions
from .values import FILE, calendar_day, day_named, day_or_today


@command(click.argument("source", default="", type=FILE, metavar="[SOURCE]"), *DAY, JSON)
def update(home: Home, source: str, date: Day | None, puzzle: Day | None, as_json: bool) -> None:
    """Fetch the past answers.

    SOURCE is a URL or a file of dates and answers. By default it is a public list.
    """
    result = past.update(home, source, day_named(date, puzzle))
    notify(result.notices)
    if as_json:
        through = None if result.through is None else date_of(result.through)
        print_json({"added": result.added, "changed": result.changed, "through": through})
        return
    print(result.text)
    if (host := past.host_to_ask_about(home)) and (console := console_for_questions()):
        from ..terminal.updating import ask_about_daily_update

        with suppress(EOFError):
            config.put(home, "daily-update", ask_about_daily_update(console, host))


@command(
    click.argument("text", metavar="WORD"),
    click.option("--on", metavar="DATE", type=calendar_day, help="record it as that day's answer"),
    *DAY,
    PAST,
    NO_PAST,
    JSON,
)
def used(
    home: Home,
    text: str,
    on: Day | None,
    date: Day | None,
    puzzle: Day | None,
    no_past: bool,
    as_json: bool,
    **more: Sequence[str],
) -> int:
    """Tell when a word was the answer, or record it."""
    lexicon = load_words(home, WordOptions(past=more["past"], wordles_past=not no_past))
    notify(lexicon.notices)
    with error_location("used"):
        word, day = lexicon.notation.word(text), day_or_today(date, puzzle)
        if on is not None:
            notify(past.record_answer(home, lexicon, word, on))
            lexicon, day = lexicon.with_answers([(on, word)]), max(day, on + 1)
    is_used, days, through = past.uses(lexicon, word, day)
    shown, dates = lexicon.alphabet.upper(word), list(map(date_of, days))
    if as_json:
        print_json({"word": word, "used": is_used, "dates": dates})
    elif dates:
        print(f"{shown} was the answer on {listed(dates)}.")
    elif is_used:
        print(f"{shown} has been the answer. `wordle-helper update` fetches the dates.")
    else:
        print(f"{shown} is not among the answers known, which run through {date_of(through)}.")
    return 0 if is_used else 1
