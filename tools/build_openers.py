"""Rebuild the stored openers for the default lists: `python -m tools.build_openers`.

Run it after any change to the words, their likelihoods or the search. It takes a few minutes.
"""

import json
from pathlib import Path

from wordle_helper.advice import Settings
from wordle_helper.advice.adviser import Adviser
from wordle_helper.advice.search.effort import Effort
from wordle_helper.rules.game import Game, Rules
from wordle_helper.words.loading import load_dictionary
from wordle_helper.words.openers import OPENERS, fingerprint

EFFORT = Effort(first_width=50, width=6, work=8e10)
STORED = 20


def main() -> None:
    dictionary = load_dictionary()
    adviser = Adviser(dictionary, Settings(top=STORED), EFFORT)
    entries = []
    for game in (Game(), Game(Rules(hard=True))):
        picks = adviser.advise(game, dictionary.answers).suggestions
        rows = (json.dumps([p.word, p.expected_guesses, p.loss_chance]) for p in picks)
        entries.append(f'"{fingerprint(dictionary, game)}": [\n  ' + ",\n  ".join(rows) + "\n]")
    Path(OPENERS).write_text("{\n" + ",\n".join(entries) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
