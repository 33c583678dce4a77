"""`config`: list, show, set or unset preferences."""

from ..errors import WordleError
from ..home import preferences
from ..rules.alphabet import Alphabet
from ..terminal.screen import Screen
from ..terminal.views import stats as stats_view
from ..wording import printable
from ..words.loading import Lists, language_of
from .inputs import load_lists
from .output import print_json
from .request import Request


def run(request: Request) -> int:
    if request.unset is not None and request.operands:
        raise WordleError("it takes one name, and no value", "--unset")
    texts = request.operands if request.unset is None else [request.unset]
    name = preferences.known_name(texts[0]) if texts else None
    # The stored language may be one that is no longer on offer, and must still be changeable.
    lists = Lists(language=None if name == "language" else preferences.stored().get("language"))
    language = language_of(lists)  # Each has its own openers.
    if name and request.unset is not None:
        preferences.put(name, None, language)
    elif name and texts[1:]:
        value = preferences.checked(name, " ".join(texts[1:]), lambda: load_lists(lists).notation)
        preferences.put(name, value, language)
    stored = preferences.stored(language)
    values = {
        known: stored.get(known, usual.default) for known, usual in preferences.PREFERENCES.items()
    }
    if request.json:
        print_json({name: values[name]} if name else values)
    elif name:
        print(printable(values[name]))
    else:
        screen = Screen.detect(Alphabet())
        screen.show(stats_view.preferences(screen, values))
    return 0
