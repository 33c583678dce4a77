"""`update` and `used`: the past answers."""

from argparse import Namespace

from ..errors import WordleError, error_location
from ..home import answers, preferences
from ..rules.days import date_of, today
from ..wording import listed
from ..words.english import BUNDLED_THROUGH
from . import inputs
from .output import notify, print_json


def run_update(options: Namespace) -> int:
    from ..home.update import DEFAULT_SOURCE, update  # urllib takes 30 ms.

    source = options.source or preferences.stored().get("update-source") or DEFAULT_SOURCE
    result = update(source, options.day)
    notify(result.notices)
    if options.json:
        through = None if result.through is None else date_of(result.through)
        print_json({"added": result.added, "through": through})
    else:
        print(result.text)
    return 0


def run_used(options: Namespace) -> int:
    lexicon = inputs.load_lists(options, [])
    notify(lexicon.notices)
    with error_location("used"):
        word, day = lexicon.notation.word(options.word), inputs.day_of(options)
        if options.on is not None:
            lexicon.notation.listed_words(word)
            if options.on > today():
                raise WordleError(f"{date_of(options.on)} has not come yet", "--on")
            answers.add([(options.on, word)])
            lexicon = lexicon._replace(history=lexicon.history.with_answers([(options.on, word)]))
            day = max(day, options.on + 1)
    history, shown = lexicon.history.before(day), lexicon.alphabet.upper(word)
    dates, used = list(map(date_of, history.days_of(word))), word in history.last_uses()
    if options.json:
        print_json({"word": word, "used": used, "dates": dates})
    elif dates:
        print(f"{shown} was the answer on {listed(dates)}.")
    elif used:
        print(f"{shown} has been the answer. `wordle-helper update` fetches the dates.")
    else:
        through = min(day - 1, max([BUNDLED_THROUGH, *(then for then, _ in history.dated)]))
        print(f"{shown} is not among the answers known, which run through {date_of(through)}.")
    return 0 if used else 1
