"""Which guess goes first, when the best of all is a word that few would play."""

from collections.abc import Sequence
from itertools import islice

from ..rules.colours import Word
from ..words.dictionary import Dictionary
from . import BEST_ANSWER, BEST_OF_ALL
from .search.lookahead import Costed
from .search.planner import Planner, apart_from

# The guesses that a rare word must save to go before an everyday one, unless it saves 1% of risk.
RARE_WORD_SAVES = 0.15
_OFFENSIVE_WORD_SAVES = 0.25  # The same for a word that may offend, against any other.
# With all words as the vocabulary, which promises the best total, any saving is enough.


class Vocabulary:
    """Three nested kinds of guess: the usual ones, the polite ones, and all.

    In a list with junk, only the common words are either usual or polite.
    """

    def __init__(self, dictionary: Dictionary, everyday: bool) -> None:
        common, words = dictionary.common, dictionary.accepted
        known = dictionary.english.everyday if everyday and dictionary.english else None
        self.is_narrow = known is not None or bool(common)
        polite = common or words - dictionary.offensive
        usual = polite if known is None else polite & known
        # The search asks these of every word, several times, so each is one look-up in a set.
        self.is_polite, self.is_usual = polite.__contains__, usual.__contains__
        self._is_rare = (polite - usual).__contains__
        self._is_impolite = (words - polite).__contains__

    def handicap(self, word: Word) -> float:
        """The guesses that the word must save, to go before a usual one."""
        if not self.is_polite(word):
            return _OFFENSIVE_WORD_SAVES
        return 0 if self.is_usual(word) else RARE_WORD_SAVES

    def best_known(self, planner: Planner) -> list[Costed]:
        """The best guess that a player could find: a usual word, or the likeliest answer."""
        likeliest = planner.candidates.words[0]
        if self.is_usual(likeliest) or not self.is_polite(likeliest):
            return planner.best(1, self.is_usual)
        return planner.best(1, lambda word: self.is_usual(word) or word == likeliest)

    def first(self, planner: Planner) -> Costed:
        """The best-known guess, unless another saves enough guesses or enough risk."""
        if not self.is_narrow:
            best = planner.best(1, bool)
            if not self.is_polite(best[0].word):
                best = planner.best(1, self.is_polite, best[0].cost + 1) or best
            return best[0]
        best = self.best_known(planner)
        for among, margin in (
            (self._is_rare, RARE_WORD_SAVES),
            (self._is_impolite, _OFFENSIVE_WORD_SAVES),
        ):
            bound = planner.to_beat(best[0].cost, margin) if best else None
            for rival in planner.best(1, among, bound):
                if not best or planner.saves_enough(rival, best[0], margin):
                    best = [rival]
        return best[0]

    def shortlist(self, planner: Planner, top: int) -> list[Costed]:
        """The first guess and the next best. Among everyday words, the best of all words and the
        best possible answer are kept in view."""
        kept = [self.first(planner)]
        if self.is_narrow and top > 1:
            answers = set(filter(self.is_polite, planner.candidates.words))
            kept += planner.best(1, self.is_polite, kept[0].cost)
            if answers:
                kept += planner.best(1, answers.__contains__)
        kept = list({entry.word: entry for entry in kept}.values())
        kinds = [self.is_usual, self.is_polite] if self.is_narrow else [self.is_usual]
        if self.is_narrow and planner.start.guesses_left == 1:  # Only a possible answer can win.
            kinds.insert(0, set(filter(self.is_polite, planner.candidates.words)).__contains__)
        for among in kinds:
            if len(kept) < top:
                kept += planner.best(top - len(kept), apart_from(kept, among))
        return [kept[0], *sorted(kept[1:top])]

    def from_ranking(self, ranking: Sequence[tuple[str, bool]], top: int) -> list[str]:
        """The same choice among ranked guesses, each with whether it is nearly the best."""
        polite = [entry for entry in ranking if self.is_polite(entry[0])] or ranking
        usual = [word for word, _ in polite if self.is_usual(word)]
        first = next((word for word, near in polite if near and self.is_usual(word)), polite[0][0])
        others = (word for word, _ in polite)
        return list(islice(dict.fromkeys([first, polite[0][0], *usual[:top], *others]), top))


def marks(best_first: Sequence[str], boards: Sequence[Sequence[str]]) -> list[tuple[str, str]]:
    """Labels for the best of some guesses, and for the best that may be an answer."""
    answers = [(w, BEST_ANSWER) for w in best_first if any(w in words for words in boards)]
    return [(best_first[0], BEST_OF_ALL), *answers[:1]]
