"""Build a game's `Setup` (its words, preferences and settings) from the options and a home."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from ..advice import Settings
from ..errors import Option, StoreError, error_location
from ..friends import Evidence, Grids
from ..home import Home
from ..reading.marks import fields
from ..reading.notation import Notation
from ..reading.text import Source
from ..rules.days import Day
from ..rules.game import Rules
from ..words.languages import GAMES_DIFFER, Language, require_libraries
from ..words.lexicon import Lexicon
from ..words.loading import language_of
from . import preferences
from .lists import NO_CLUES, english_shape, in_the_script_of, load_words
from .options import Clues, Options
from .preferences import BANNED, FACTS, FOLD_ACCENTS, OFF, ON, Preferences


class Setup(NamedTuple):
    """All that stays the same from game to game."""

    home: Home
    options: Options
    lexicon: Lexicon
    preferences: Preferences

    @property
    def notation(self) -> Notation:
        return self.lexicon.notation

    @property
    def settings(self) -> Settings:
        """The advice settings. If the word list lacks any preferred opener, all are ignored."""
        chosen, words, notation = self.preferences.chosen, self.options.words, self.notation
        usual = "all" if words.words or words.answers else "everyday"
        openers = tuple(map(notation.alphabet.tiles, fields(self.preferences["openers"])))
        return self.options.search._replace(
            everyday=chosen.get("vocabulary", usual) == "everyday",
            openers=openers if all(opener in notation.words for opener in openers) else (),
            banned=frozenset(map(notation.alphabet.tiles, chosen.get(BANNED, "").split())),
        )

    def is_wordle(self, rules: Rules) -> bool:
        """Whether a game is Wordle itself, the only game with puzzles, grids and a journal."""
        return self.lexicon.is_wordles and rules.boards == 1

    def other_length_in(self, text: Source) -> int | None:
        """Return the word length that the clues imply, if the game should switch to that length.

        A game switches only among the bundled lengths, and never if the player named a length, a
        list or a language.
        """
        words = self.options.words
        is_fixed = words.length or words.words or words.answers or self.lexicon.language
        shape = None if is_fixed else english_shape(Clues([text]), usual=self.notation.length)
        return shape.length if shape else None

    def at_length(self, length: int) -> "Setup":
        words = self.options.words._replace(length=length)
        return self._replace(lexicon=load_words(self.home, words))

    def as_usual(self) -> "Setup":
        """The setup for Wordle itself in this home, with no option and no preference."""
        usual = Options()
        has_its_words = self.options.words == usual.words and self.lexicon.is_wordles
        lexicon = self.lexicon if has_its_words else load_words(self.home, usual.words)
        return Setup(self.home, usual, lexicon, Preferences({}))

    def with_preference(self, name: str, value: str) -> "Setup":
        return self._replace(preferences=Preferences({**self.preferences.chosen, name: value}))

    def weigh(self, rules: Rules, day: Day, grids: Grids) -> Evidence:
        """The day's dictionary, with the chances that any friends' grids give."""
        if rules.boards > 1:
            return Evidence(self.lexicon.for_boards(rules.boards))
        dictionary = self.lexicon.on(day)
        if not (self.is_wordle(rules) and any(game.day == day for game in grids.games)):
            return Evidence(dictionary)
        from ..friends.weighing import weigh  # Imported late: needs NumPy.

        return weigh(dictionary, self.lexicon.history, day, grids)


def set_up(
    home: Home, options: Options, clues: Clues = NO_CLUES, words: Sequence[str] = ()
) -> Setup:
    """Build the setup for a game. The clues and any `words` show its word length and script."""
    options = _in_the_preferred_language(home, options)
    options = options._replace(words=in_the_script_of(clues, words, options.words))
    chosen = _chosen(home, options)
    if options.words.fold_accents is None:
        folds = {ON: True, OFF: False}.get(chosen.get(FOLD_ACCENTS, ""))
        options = options._replace(words=options.words._replace(fold_accents=folds))
    lexicon = load_words(home, options.words, clues, words)
    notation = lexicon.notation
    with error_location(Option("opener")):
        if options.overrides.get("openers"):
            notation.listed_words(options.overrides["openers"])
    with error_location(Option("ban")):
        banned = [notation.word(word) for text in options.ban for word in text.split(",")]
    chosen[BANNED] = " ".join([*chosen.get(BANNED, "").split(), *banned])
    return Setup(home, options, lexicon, Preferences({**chosen, **options.overrides}))


def language_with_accents_in_doubt(home: Home, options: Options) -> Language | None:
    """Return the game's language if the player must be asked about accents, or else None.

    The question is needed if some of that language's games ignore accents and others do not, and
    neither an option nor a preference says which kind this game is.
    """
    options = _in_the_preferred_language(home, options)
    language = language_of(options.words)
    if language is None or language.accents != GAMES_DIFFER:
        return None
    require_libraries(language)
    is_remembered = _chosen(home, options).get(FOLD_ACCENTS) in (ON, OFF)
    return None if is_remembered or options.words.fold_accents is not None else language


def _chosen(home: Home, options: Options) -> dict[str, str]:
    """The stored preferences that apply."""
    language, kept = language_of(options.words), {}
    with suppress(StoreError):  # The error is reported when the past answers are loaded.
        kept = preferences.stored(home, language)
    names = (*options.remembered, *(FACTS if language else ()))
    return {name: kept[name] for name in names if name in kept}


def _in_the_preferred_language(home: Home, options: Options) -> Options:
    """The options with the preferred language added, unless they name a language or a list."""
    words = options.words
    is_named = words.language is not None or words.words or words.answers
    if "language" in options.remembered and not is_named:
        with suppress(StoreError):
            language = preferences.stored(home).get("language")
            return options._replace(words=words._replace(language=language))
    return options
