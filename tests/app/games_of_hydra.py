"""Games whose answer is HYDRA, with so few words that one can tell what each round may have been.

`slte|a|` is nearly sure to be SLATE, since STALE is rare, and `|ardy|h____` can only be HARDY.
`con|ry|` is CRONY or CORNY, `qui||` is QUIET or QUITE, and `bg||` is BEGIN or BEING.
"""

import slow

from wordle_helper.app.options import Options
from wordle_helper.app.preferences import Preferences
from wordle_helper.app.settling import Settler
from wordle_helper.app.setup import Setup
from wordle_helper.app.state import State
from wordle_helper.app.told import Told
from wordle_helper.reading.marks import are_marks
from wordle_helper.rules.clues import Row
from wordle_helper.rules.days import today
from wordle_helper.rules.game import Game, Rules
from wordle_helper.words.dictionary import Dictionary
from wordle_helper.words.history import History
from wordle_helper.words.lexicon import Lexicon

DAY = 1000  # No answer is bundled for this day.


def dictionary_of(common, rare=""):
    words = (*common.split(), *rare.split())
    return Dictionary(words, dict.fromkeys(words, 1.0), common=frozenset(common.split()))


WORDS = dictionary_of(
    "slate crony corny hardy hydra hydro hyrax quiet quite begin being moist", rare="stale salts"
)


def move_of(text):
    """A word, a bare row of colours, a round with `|`, or a plain letter clue with `/`."""
    if "|" in text:
        return WORDS.notation.round(*text.split("|"))
    if "/" in text:
        return WORDS.notation.round(*text.split("/")).letters
    return Row("", text) if are_marks(text, 5) else Row(text, slow.colours(text, "hydra"))


def game_of(moves="", **rules):
    return Game(Rules(**rules)).add(*map(move_of, moves.split()))


def two_boards(words):
    """A game in which the first board's answer is CRONY, and the second's is HYDRA."""
    game = Game(Rules(boards=2, max_guesses=3))
    for word in words.split():
        game = game.played(word, ["crony", "hydra"])
    return game


def told_of(game, day=None, is_lost=False, **more):
    """What a file named `game` tells."""
    game = game_of(game) if isinstance(game, str) else game
    return Told("game", State(game, today(), day, is_lost=is_lost), dictionary=WORDS, **more)


def lexicon_of(stored=(), is_wordles=True):
    """The words with these past answers. As Wordle's own, they need the dictionary of `told_of`."""
    history, weights = (
        History(frozenset(dict(stored).items())),
        None if is_wordles else WORDS.weights,
    )
    return Lexicon(WORDS.guesses, weights, WORDS.notation, (), history, has_wordles_past=True)


def setup_of(home, is_wordles=True, **options):
    return Setup(home, Options(**options), lexicon_of(is_wordles=is_wordles), Preferences({}))


def settled(game, **more):
    return Settler(lexicon_of()).without_asking(told_of(game, **more))
