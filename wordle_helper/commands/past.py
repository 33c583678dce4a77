"""`update` and `used`: the past answers."""

from contextlib import suppress

from ..errors import WordleError, error_location
from ..home import answers, preferences
from ..rules.alphabet import Alphabet
from ..rules.days import date_of, today
from ..wording import listed
from ..words.english import BUNDLED_THROUGH
from . import inputs
from .asking import console_for_questions
from .output import notify, print_json
from .request import Request


def run_update(request: Request) -> int:
    from ..home.update import update  # urllib takes 30 ms.

    stored = preferences.stored()
    result = update("".join(request.operands) or stored.get("update-source", ""), request.clues.day)
    notify(result.notices)
    if request.json:
        through = None if result.through is None else date_of(result.through)
        print_json({"added": result.added, "changed": result.changed, "through": through})
        return 0
    print(result.text)
    if "daily-update" not in stored and (console := console_for_questions(Alphabet())):
        from ..terminal.updating import ask_about_daily_update

        with suppress(EOFError):
            reply = ask_about_daily_update(console, stored.get("update-source", ""))
            preferences.put("daily-update", reply)
    return 0


def run_used(request: Request) -> int:
    lexicon = inputs.load_lists(request.lists)
    notify(lexicon.notices)
    with error_location("used"):
        word, day = lexicon.notation.word(request.operands[0]), request.clues.day_or_today
        if request.on is not None:
            lexicon.notation.listed_words(word)
            if request.on > today():
                raise WordleError(f"{date_of(request.on)} has not come yet", "--on")
            notify(answers.check({request.on: word}))
            if answers.put({request.on: word}).changed:
                notify([f"that takes the place of the answer stored for {date_of(request.on)}"])
            lexicon = inputs.load_lists(request.lists)
            lexicon = lexicon._replace(history=lexicon.history.with_answers([(request.on, word)]))
            day = max(day, request.on + 1)
    history, shown = lexicon.history.before(day), lexicon.alphabet.upper(word)
    dates, used = list(map(date_of, history.days_of(word))), word in history.last_uses()
    if request.json:
        print_json({"word": word, "used": used, "dates": dates})
    elif dates:
        print(f"{shown} was the answer on {listed(dates)}.")
    elif used:
        print(f"{shown} has been the answer. `wordle-helper update` fetches the dates.")
    else:
        through = min(day - 1, max([BUNDLED_THROUGH, *(then for then, _ in history.dated)]))
        print(f"{shown} is not among the answers known, which run through {date_of(through)}.")
    return 0 if used else 1
