"""Games for the library, which has a dictionary in place of a home and options."""

from ..advice import Settings
from ..friends import Evidence
from ..home import Home
from ..rules.days import today
from ..rules.game import Game
from ..words.dictionary import Dictionary
from ..words.loading import WordOptions, load_lexicon
from .position import Position

_USUAL = Settings()


def todays_dictionary(options: WordOptions) -> Dictionary:
    """The words with today's chances. Nothing is read from the home but a language's cache."""
    cache = Home.find().cache if options.language else ""
    return load_lexicon(options, cache_folder=cache).on(today())


def position_of(game: Game, dictionary: Dictionary, settings: Settings = _USUAL) -> Position:
    return Position(game, Evidence(dictionary), settings)
