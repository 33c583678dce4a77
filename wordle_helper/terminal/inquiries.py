"""The commands that only tell something about the position."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from .. import advice
from ..advice import Advice
from ..errors import WordleError
from ..insight.facts import why
from ..insight.hints import hints
from ..insight.probes import probes
from ..reading.marks import fields
from ..rules.hard import hard_mode_fault
from ..wording import counted
from .layout import bold, flow, plain
from .progress import Progress
from .session import Session
from .views import advice as advice_view
from .views import position
from .views.candidates import candidates
from .views.recommendation import reason

if TYPE_CHECKING:
    from ..advice.review import Review

_PROBES = 8


def show_all(session: Session, _: str) -> None:
    if not session.may_spoil:
        raise WordleError("that would spoil the answer: /hint gives it away a little at a time")
    several = session.game.rules.boards > 1
    for index in session.game.in_play if several else [0]:
        if several:
            session.show(bold(plain(f"Board {index + 1}")))
        session.show(candidates(session.screen, session.report.boards[index], None))


def hint(session: Session, _: str) -> None:
    """With several boards, the hints are for the one with the fewest words."""
    boards = session.report.boards
    index = min(session.game.in_play or [0], key=lambda index: len(boards[index].words))
    if not boards[index].words:
        raise WordleError("no word fits, so there is nothing to hint at")
    available, which = hints(boards[index]), f"Board {index + 1}: " if len(boards) > 1 else ""
    if (due := session.next_hint(len(available))) is not None:
        last = " The next hint shows the words." if due == len(available) - 1 else ""
        session.say(which + available[due] + last)
    else:
        session.say(which)
        session.show(candidates(session.screen, boards[index], 10, "/all"))


def explain(session: Session, text: str) -> None:
    word = session.notation.word(text)
    for line in why(session.game, session.dictionary, word):
        session.say(line)
    if session.thinking:
        session.say(reason(session.screen, word, _advice_at_hand(session), session.report))


def show_figures(session: Session, _: str) -> None:
    given = _advice_at_hand(session)
    if not given.suggestions:
        raise WordleError("there is no advice now, and so no figures")
    session.show(advice_view.advice(session.screen, given))


def _advice_at_hand(session: Session) -> Advice:
    if not session.thinking:
        return Advice()
    with Progress("Thinking") as progress:
        while not session.thinking.wait(0.1):
            progress.beat()
    return session.thinking.advice


def probe(session: Session, text: str) -> None:
    letters, screen = session.notation.letter_clue("grey", text).grey, session.screen
    found = probes(letters, session.game, session.dictionary, session.settings.banned, _PROBES)
    if not found:
        raise WordleError("no legal word has any of those letters")
    upper = screen.alphabet.upper
    entries = (f"{upper(word)} ({''.join(map(screen.letter, tested))})" for word, tested in found)
    session.show(flow(entries, screen.width, gap="   "))


def try_word(session: Session, text: str) -> None:
    word, game, alphabet = session.notation.word(text), session.game, session.dictionary.alphabet
    with Progress("Searching") as progress:
        given = session.adviser.compare(game, session.report.fitting, [word], progress.beat)
    if not given.suggestions:
        raise WordleError("no word fits, so there is nothing to compare")
    from ..advice.review import is_as_good, skill

    best, mine = given.suggestions
    if session.may_spoil:
        both = given._replace(suggestions=tuple(dict.fromkeys([best, mine])), notices=())
        session.show(advice_view.advice(session.screen, both))
    if fault := hard_mode_fault(game, word, alphabet):
        verdict = f"is not legal, since {fault}"
    elif word not in session.dictionary.accepted:
        verdict = "is not in the word list"
    elif is_as_good(mine, best):
        verdict = "is as good as the best guess"
    else:
        verdict = f"scores {skill(mine, best)} for skill, where the best guess scores 99"
    session.say(f"{alphabet.upper(word)} {verdict}.")
    session.show(position.notices(session.screen, given.notices))


def answers_with(session: Session, text: str) -> list[str | None]:
    """Each board's answer, where `text` names those of the unsolved boards."""
    answers = session.game.answers(list(map(session.notation.word, fields(text))))
    if answers is None:
        unsolved = counted(len(session.game.unsolved), "unsolved board")
        raise WordleError(f"name the answers of the {unsolved}")
    return answers


def rate(session: Session, answers: Sequence[str | None]) -> "Review":
    """The game's review, by the same chances as its advice."""
    advice.require()
    from ..advice.review import review

    session.drop_advice()
    settings = session.settings._replace(strategy="lookahead", exact=False, openers=())
    with Progress("Reviewing") as progress:
        return review(
            session.game, session.dictionary, answers, settings, progress.beat, session.as_advised()
        )
