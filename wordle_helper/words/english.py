"""What the bundled data says about English words: how well known each is, and its past."""

import json
import math
from functools import cache, cached_property
from typing import NamedTuple

from . import crowd
from .bundle import bundled
from .history import History
from .likelihood import ORIGINAL, OUTSIDER, Model

BUNDLED_THROUGH = 1563  # 2025-09-29, the last day of the bundled past answers.

# SCOWL's levels run from 10, for the commonest words, to 95.
_SMALL_DICTIONARY, _FAMILIAR_LEVEL, _EVERYDAY_LEVEL = 35, 40, 50
_SELDOM_WRITTEN = -0.4  # As `frequency` measures it.
_PULL_OF_WELL_KNOWN, _PULL_OF_PLAUSIBLE = 0.35, 0.7  # The least that makes such a word everyday.
_MISSING_COUNT = 5000
_ENDINGS = ("er", "est", "ing", "es", "ed")
# An unused word is likely if it scores this share of the best score of its kind. For outsiders,
# that draws the line between the words that WordleBot finds plausible and all the others.
_LIKELY_SCORE = 0.025


class Traits(NamedTuple):
    """What the model knows of an unused word. Its score is e to the sum of trait × constant.

    An original has one more trait, its `frequency`.
    """

    rarity: float  # From 0 at SCOWL level 35 or below, to 4.5 at level 80 or above.
    inflected: bool  # A regular -s or -ed form.
    plausible: bool  # On WordleBot's list of plausible answers.
    ending: bool  # Not on that list, and with an ending such as those of COYER and OKING.
    offensive: bool


class FairTraits(NamedTuple):
    """What a person can tell from a word. Its fair weight is e to the sum of trait × constant."""

    rarity: float  # As in `Traits`.
    inflected: bool
    plausible: bool
    offensive: bool
    everyday: bool


class Section(NamedTuple):
    """The words of one SCOWL level, commonest first."""

    level: int
    inflected: bool
    words: list[str]


def sections_in(name: str) -> list[Section]:
    """A bundled list of words under headings such as `# level 35 inflected`."""
    sections = []
    for text in bundled(name).split("#")[1:]:
        heading, _, members = text.partition("\n")
        _, level, *inflected = heading.split()
        sections.append(Section(int(level), bool(inflected), members.split()))
    return sections


@cache
def past_answers() -> History:
    """The bundled past answers. Only the earliest have dates."""
    undated = dict.fromkeys(bundled("past_answers.txt").split(), BUNDLED_THROUGH)
    return History(frozenset(enumerate(bundled("first_answers.txt").split())), undated)


@cache
def hard_openers() -> dict[str, list[list[str]]]:
    """The openers that lose no plausible word in hard mode.

    Each has the lines of play that end in a safe guess which is slow to find, such as
    `["stale", "bbbby", "ripen"]`.
    """
    openers: dict[str, list[list[str]]] = {}
    for line in map(str.split, bundled("hard_openers.txt").splitlines()):
        openers.setdefault(line[0], []).append(line)
    return openers


class English:
    """The bundled facts about `words`. One that the data lacks was added by the user.

    The `sections` are by default those of the five-letter words.
    """

    def __init__(self, words: frozenset[str], sections: list[Section] | None = None) -> None:
        self.words = words
        self.offensive = frozenset(bundled("offensive.txt").split())
        self.originals = words.intersection(bundled("original_answers.txt").split())
        self.sections = [
            section._replace(words=list(filter(words.__contains__, section.words)))
            for section in sections or sections_in("commonness.txt")
        ]
        self.added: list[str] = []
        if sum(len(section.words) for section in self.sections) < len(words):
            self.added = sorted(words.difference(*(section.words for section in self.sections)))

    def best_known_first(self) -> list[str]:
        """The words, best known first.

        Offensive words come last, so that no tie is broken in their favour.
        """
        words = [word for section in self.sections for word in section.words] + self.added
        return sorted(words, key=self.offensive.__contains__)

    @cached_property
    def everyday(self) -> frozenset[str]:
        """The words that most players know.

        The better the dictionaries know a word, the less of the crowd's pull it needs.
        """

        def up_to(level: int) -> set[str]:
            return {word for one in self.sections if one.level <= level for word in one.words}

        well_known = self.originals | up_to(_EVERYDAY_LEVEL)
        return frozenset().union(
            self.originals & up_to(_FAMILIAR_LEVEL),
            well_known - crowd.words_with_less_pull(_PULL_OF_WELL_KNOWN),
            (self.words & self.plausible) - crowd.words_with_less_pull(_PULL_OF_PLAUSIBLE),
        )

    def is_little_known(self, word: str) -> bool:
        """Whether small dictionaries lack the word, or it is seldom written."""
        level = next((one.level for one in self.sections if word in one.words), _EVERYDAY_LEVEL)
        is_seldom_written = self.frequency.get(word, 0) < _SELDOM_WRITTEN
        return level > _SMALL_DICTIONARY or (level == _SMALL_DICTIONARY and is_seldom_written)

    @cached_property
    def plausible(self) -> frozenset[str]:
        return frozenset(bundled("plausible_answers.txt").split()).union(self.added)

    @cached_property
    def groups(self) -> list[tuple[str, Traits, frozenset[str]]]:
        """Words that are of one kind, and have the same traits."""
        plausible, groups = self.plausible, []
        for level, inflected, words in [*self.sections, Section(50, False, self.added)]:
            ending = {word for word in words if word.endswith(_ENDINGS)} if not inflected else set()
            parts: dict[tuple[bool, ...], frozenset[str]] = {(): frozenset(words)}
            for having in (self.originals, plausible, ending - plausible, self.offensive):
                parts = {
                    (*answers, yes): part & having if yes else part - having
                    for answers, part in parts.items()
                    for yes in (False, True)
                    if part
                }
            rarity = (min(max(level, 35), 80) - 35) / 10
            groups += [
                (ORIGINAL if original else OUTSIDER, Traits(rarity, inflected, *others), part)
                for (original, *others), part in parts.items()
                if part
            ]
        return groups

    @cached_property
    def fair_groups(self) -> list[tuple[FairTraits, frozenset[str]]]:
        """Words that have the same fair traits."""
        return [
            (
                FairTraits(
                    traits.rarity, traits.inflected, traits.plausible, traits.offensive, known
                ),
                part,
            )
            for _, traits, words in self.groups
            for known, part in ((True, words & self.everyday), (False, words - self.everyday))
            if part
        ]

    @cached_property
    def fair_weights(self) -> dict[str, float]:
        """Each word's weight for somebody who knows no past answer and no list of answers."""
        constants, weights = json.loads(bundled("likelihood.json"))["fair"], dict[str, float]()
        for traits, words in self.fair_groups:
            power = sum(constants[name] * value for name, value in traits._asdict().items())
            weights.update(dict.fromkeys(words, math.exp(power)))
        return weights

    def is_inflected(self, word: str) -> bool:
        """Whether the word is a regular plural or past tense."""
        return any(one.inflected and word in one.words for one in self.sections)

    @cached_property
    def frequency(self) -> dict[str, float]:
        """Each original's count in SymSpell's list, as powers of ten over a million."""
        listed = bundled("original_counts.txt").split()
        counts = dict.fromkeys(self.originals, _MISSING_COUNT)
        counts.update(zip(listed[::2], map(int, listed[1::2]), strict=True))
        return {word: math.log10(count) - 6 for word, count in counts.items()}

    @cached_property
    def model(self) -> Model:
        constants = json.loads(bundled("likelihood.json"))
        scores: dict[str, dict[str, float]] = {ORIGINAL: {}, OUTSIDER: {}}
        for kind, traits, words in self.groups:
            power = sum(constants[kind][name] * value for name, value in traits._asdict().items())
            scores[kind].update(dict.fromkeys(words, math.exp(power)))
        constant, frequency = constants[ORIGINAL]["frequency"], self.frequency
        originals = {w: s * math.exp(constant * frequency[w]) for w, s in scores[ORIGINAL].items()}
        return Model(originals, scores[OUTSIDER], **constants["repeats"])

    @cached_property
    def likely_if_unused(self) -> frozenset[str]:
        likely = []
        for scores in (self.model.originals, self.model.outsiders):
            least = _LIKELY_SCORE * max(scores.values(), default=0)
            likely += [word for word, score in scores.items() if score >= least]
        return frozenset(likely) - self.offensive

    def describe(self, word: str) -> str:
        """Why an unused word ranks as it does. It ends the sentence "It is likely: ..."."""
        if word in self.offensive:
            return "the game avoids words that may offend"
        if word in self.added:
            return "you added it to the list"
        if word in self.originals:
            return "it is one of the game's original answers, and is not known to have been used"
        traits = next(traits for _, traits, words in self.groups if word in words)
        if traits.inflected:
            return "regular plurals and past tenses are almost never the answer"
        outsider = "it is not one of the game's original answers"
        if not traits.plausible:
            return f"{outsider}, nor on WordleBot's list"
        rare = "" if word in self.everyday else ", though few know it"
        return f"{outsider}, but WordleBot finds it plausible{rare}"
