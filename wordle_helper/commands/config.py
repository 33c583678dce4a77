"""`config`: list, show, set or unset preferences."""

from argparse import Namespace

from ..errors import WordleError
from ..home import preferences
from ..rules.alphabet import Alphabet
from ..terminal.screen import Screen
from ..terminal.views import stats as stats_view
from ..wording import printable
from ..words.loading import Lists, load_lexicon
from .output import print_json


def run(options: Namespace) -> int:
    if options.unset is not None and options.operands:
        raise WordleError("it takes one name, and no value", "--unset")
    texts = options.operands if options.unset is None else [options.unset]
    name = preferences.known_name(texts[0]) if texts else None
    if name and options.unset is not None:
        preferences.put(name, None)
    elif name and texts[1:]:
        value = " ".join(texts[1:])
        preferences.put(
            name, preferences.checked(name, value, lambda: load_lexicon(Lists()).notation)
        )
    stored = preferences.stored()
    values = {known: stored.get(known, usual) for known, usual in preferences.defaults().items()}
    if options.json:
        print_json({name: values[name]} if name else values)
    elif name:
        print(printable(values[name]))
    else:
        screen = Screen.detect(Alphabet(), high_contrast=False)
        screen.show(stats_view.preferences(screen, values))
    return 0
