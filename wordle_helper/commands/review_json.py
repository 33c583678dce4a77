"""A review, or many, as JSON."""

from collections.abc import Sequence

from ..app import reviews
from ..app.grading import ManyReviews
from ..app.settling import SettledGame
from ..app.setup import Setup
from ..coach.groups import Group
from ..coach.rated import RatedTurn, Review
from ..reading.notation import NOT_SHOWN
from ..rules.alphabet import Alphabet
from ..rules.days import date_of
from ..terminal.views import sharing
from .output import Json, game_json, summary_json


def many_reviews_json(setup: Setup, many: ManyReviews) -> Json:
    won, skill, luck, over_par, handicap, habits, openers = many.summary
    spell = setup.notation.alphabet.spell
    return {
        "games": [
            {"file": g.name, **review_json(setup, g, rated)}
            for g, rated in many.rated
            if not reviews.is_a_spoiler(setup, g)
        ],
        "won": won,
        "skill": skill,
        "luck": luck,
        **summary_json(handicap, over_par),
        "habits": [
            {"kind": h.kind.value, "turns": h.turns, "guesses_lost": h.guesses_lost} for h in habits
        ],
        "openers": [opener._asdict() | {"word": spell(opener.word)} for opener in openers],
    }


def review_json(setup: Setup, game: SettledGame, rated: Review) -> Json:
    alphabet, day = setup.notation.alphabet, game.state.given_day
    answers = [answer and alphabet.spell(answer) for answer in rated.answers]
    return {
        **({"answer": answers[0]} if len(answers) == 1 else {"answers": answers}),
        "won": rated.result.won,
        "result": rated.result.verdict.value,
        "date": None if day is None else date_of(day),
        "rated_as_of": None if day is None else date_of(day),
        **game_json(rated.game, alphabet),
        "turns": [_turn_json(turn, alphabet) for turn in rated.turns],
        "expected": rated.expected,
        "cost": rated.cost,
        "luck_guesses": rated.luck_guesses,
        "skill": rated.skill,
        "luck": rated.luck,
        "par": rated.against_par and rated.against_par.par,
        "helper": rated.helper and [alphabet.spell(turn.guess) for turn in rated.helper.turns],
        "share": sharing.one_line(rated, day),
        "grid": "\n".join(sharing.grid(rated, day)),
        "warnings": [*setup.lexicon.notices, *game.notices, *rated.notices],
    }


def _groups_json(groups: Sequence[Group], alphabet: Alphabet) -> list[Json]:
    return [group._asdict() | {"words": list(map(alphabet.spell, group.words))} for group in groups]


def _turn_json(rated: RatedTurn, alphabet: Alphabet) -> Json:
    figures = {
        name: value
        for name, value in rated._asdict().items()
        if name not in ("turn", "comment", "likely_words")
    }
    colours = " ".join(colours or NOT_SHOWN for colours in rated.turn.colours)
    spelled = {"guess": alphabet.spell(rated.turn.guess), "colours": colours}
    return {
        **spelled,
        **figures,
        "best": alphabet.spell(rated.best),
        "words_left": list(map(alphabet.spell, rated.words_left)),
        "groups": _groups_json(rated.groups, alphabet),
        "best_groups": _groups_json(rated.best_groups, alphabet),
        "notes": [
            {"kind": note.kind.value, "text": note.text, "tip": note.tip}
            for note in rated.comment.notes
        ],
        "instead": rated.comment.instead,
    }
