"""Suggests the words that a player may have used for a row of a grid whose answer is known.

Few words give a row's colours for a given answer. The words are ranked by how readily they come to
mind, by how often this player has used them, and by whether they fit the earlier rows.
"""

from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np

from ..advice.table import code_of
from ..friends.odds import odds_for
from ..friends.openers import habit_of
from ..rules.clues import Row
from ..rules.colours import Word, score
from ..rules.days import Day
from ..rules.finished import UNKNOWN, FriendGame, JournalGame
from ..words.dictionary import Dictionary

OFFERED = 5
# A word's pull (how readily it comes to mind) rises by this each time the player uses the word.
_EACH_USE = 0.5
# A word's weight is multiplied by this for each earlier row that the word does not fit.
_BREAKS_A_CLUE = 0.03
# An opener's weight is the sum of three parts. The first is its share of the crowd's openers. The
# second is 1 for each of the player's games that began with it, multiplied by _FADES for every game
# since. The third is _FIXED_OPENER times the chance that the player always opens with it.
_FADES, _FIXED_OPENER = 0.9, 5


class Recall:
    """Ranks the words that one player may have used, by learning from their earlier games.

    `games` is ordered oldest first, and `answers` holds the answers for the days of those games.
    """

    def __init__(
        self, dictionary: Dictionary, games: Sequence[JournalGame], answers: Mapping[Day, Word]
    ) -> None:
        self._dictionary, self._odds = dictionary, odds_for(dictionary.guesses)[0]
        self._uses: Counter[Word] = Counter()
        self._openers: dict[Word, float] = {}
        for game in games:
            self.learn(game.guesses.split() if not game.letters else [])
        # The first rows of the grids can reveal a fixed opener even if no guess is known.
        grids = [
            FriendGame("", game.day, game.turns, game.won, game.colours)
            for game in games
            if game.day is not None and not game.letters
        ]
        self._fixed = habit_of(grids, answers, self._odds).chances

    def learn(self, words: Sequence[Word]) -> None:
        """Record the guesses of one more game. A guess that is not known is `UNKNOWN`."""
        self._uses.update(word for word in words[:-1] if word != UNKNOWN)
        if words and words[0] != UNKNOWN:
            self._openers = {w: _FADES * own for w, own in self._openers.items() if own > 1e-3}
            self._openers[words[0]] = self._openers.get(words[0], 0) + 1

    def likeliest(self, rows: Sequence[Row], index: int, answer: Word) -> list[Word]:
        """Return the likeliest words for `rows[index]`. A row whose guess is unknown has ""."""
        table, played = self._odds.every_guess, {row.guess for row in rows}
        columns = np.flatnonzero(table.rows([answer])[0] == code_of(rows[index].colours)).tolist()
        earlier = [row for row in rows[:index] if row.guess]

        def weight(column: int) -> float:
            word = table.guesses[column]
            if not index:
                own = self._openers.get(word, 0) + _FIXED_OPENER * self._fixed.get(word, 0)
                return float(self._odds.popularity[column]) + own
            ignored = sum(score(row.guess, word) != row.colours for row in earlier)
            pull = self._dictionary.pulls[word] + _EACH_USE * self._uses[word]
            return pull * _BREAKS_A_CLUE**ignored

        words = (table.guesses[column] for column in sorted(columns, key=weight, reverse=True))
        polite = (word for word in words if self._dictionary.may_offer(word) or self._uses[word])
        return [word for word in polite if word not in played][:OFFERED]
