"""One short meaning for each word, from WordNet's files. `build_data` writes them."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import NamedTuple

_PARTS = {"noun": "1", "verb": "2", "adj": "35", "adv": "4"}  # With their numbers in a sense key.
# WordNet's own rules for finding a word's base form: an ending, and what takes its place.
_ENDINGS = {
    "noun": "s/ ses/s xes/x zes/z ches/ch shes/sh men/man ies/y",
    "verb": "s/ ies/y es/e es/ ed/e ed/ ing/e ing/",
    "adj": "er/ est/ er/e est/e",
    "adv": "",
}
_RUDE_USES = {"ethnic_slur", "obscenity", "disparagement"}
_RUDE_GLOSS = (
    r"offensive (term|name|word|slang)|vulgar|obscene|\bslur|derogator|disparag|pejorativ|"
    r"sexual|\bsex\b|prostitut|genital|penis|homosexual|retard|negro|effemina|timid man|subnormal"
)
_LONGEST = 90
_FEW_USES = 3  # Fewer say nothing of which part of speech is the usual one.


class Sense(NamedTuple):
    uses: int  # How often its word was this part of speech, in WordNet's sample of texts.
    base: str
    gloss: str


class WordNet:
    def __init__(self, folder: Path, offensive: Collection[str]) -> None:
        self._offensive = offensive
        self._senses: dict[tuple[str, str], list[Sense]] = {}
        self._irregular: dict[tuple[str, str], list[str]] = {}
        uses: dict[tuple[str, str], int] = defaultdict(int)
        for key, _, tagged in _lines(folder / "cntlist.rev"):
            lemma, _, kind = key.partition("%")
            part = next(part for part, numbers in _PARTS.items() if kind[0] in numbers)
            uses[lemma, part] += int(tagged)
        synsets = {
            part: {row[0]: row for row in _lines(folder / f"data.{part}")} for part in _PARTS
        }
        self._rude = {key for key, row in synsets["noun"].items() if row[4] in _RUDE_USES}
        for part in _PARTS:
            for form, *bases in _lines(folder / f"{part}.exc"):
                self._irregular[form, part] = bases
            for lemma, _, count, *rest in _lines(folder / f"index.{part}"):
                rows = map(synsets[part].__getitem__, rest[-int(count) :])
                self._senses[lemma, part] = [
                    Sense(uses[lemma, part], lemma, gloss)
                    for row in rows  # The commonest comes first.
                    if (gloss := self._gloss(lemma, row))
                ]

    def _gloss(self, lemma: str, row: list[str]) -> str:
        """The sense's definition; or nothing, if it is a name's or may offend."""
        fields, gloss = row[: row.index("|")], " ".join(row[row.index("|") + 1 :])
        gloss = re.split(r'[;:,]? *"', gloss)[0]  # Examples follow.
        is_a_name = lemma not in (field.partition("(")[0] for field in fields)
        uses = {fields[index + 1] for index, field in enumerate(fields) if field == ";u"}
        is_rude = uses & self._rude or re.search(_RUDE_GLOSS, gloss, re.IGNORECASE)
        has_a_rude_word = any(word in self._offensive for word in re.findall("[a-z]+", gloss))
        return "" if is_a_name or is_rude or has_a_rude_word else gloss

    def _senses_of(self, word: str) -> Iterator[Sense]:
        for part, rules in _ENDINGS.items():
            endings = (rule.split("/") for rule in rules.split())
            regular = [word.removesuffix(old) + new for old, new in endings if word.endswith(old)]
            regular = [base for base in regular if len(base) > 2 and not word.endswith("ss")]
            for base in dict.fromkeys([word, *self._irregular.get((word, part), regular)]):
                yield from self._senses.get((base, part), ())

    def meaning(self, word: str) -> tuple[str, str] | None:
        """The word's base form, if it is another, and its commonest gloss."""
        senses = [] if word in self._offensive else list(self._senses_of(word))
        if not senses:
            return None
        sense = max(senses, key=lambda s: (s.uses * (s.uses >= _FEW_USES), s.base == word))
        clauses = re.split(r";(?![^(]*\))", sense.gloss)
        clause = next((c for c in clauses if not c.startswith("used of")), clauses[0])
        return "" if sense.base == word else sense.base, _shortened(clause)


def _lines(path: Path) -> Iterator[list[str]]:
    lines = path.read_text(encoding="latin-1").splitlines()
    return (line.split() for line in lines if not line.startswith(" "))  # Those hold the licence.


def _shortened(clause: str) -> str:
    clause = clause.strip(" .").replace("`", "'")
    if len(clause) > _LONGEST:
        clause = re.sub(r" ?\([^()]*\)", "", clause).strip()
    if len(clause) > _LONGEST:
        cuts = re.finditer(r"[,:]| (?:that|which|having|with|used|usually|especially) ", clause)
        ends = [cut.start() for cut in cuts if 20 < cut.start() <= _LONGEST]
        clause = clause[: ends[-1]] if ends else clause
    return re.sub(r"( and| or|[,: ])+$", "", clause)
