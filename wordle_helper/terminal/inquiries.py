"""The slash commands that show information and do not change the game."""

from ..advice import Advice
from ..app import past
from ..errors import WordleError
from ..rules.days import today
from .dialogue import Dialogue
from .layout import bold, flow, plain
from .progress import Progress
from .stats_progress import overview_with_progress
from .views import advice as advice_view
from .views import review as review_view
from .views import stats as stats_view
from .views.candidates import candidates, untried_letters
from .views.recommendation import reason

_PROBES = 8


def show_all(dialogue: Dialogue, _: str) -> None:
    session = dialogue.session
    if not session.may_spoil:
        raise WordleError("that would spoil the answer: /hint gives it away a little at a time")
    several = session.game.rules.boards > 1
    for index in session.game.in_play if several else [0]:
        if several:
            dialogue.show(bold(plain(f"Board {index + 1}")))
        dialogue.show(candidates(dialogue.screen, session.position.report.boards[index], None))


def hint(dialogue: Dialogue, _: str) -> None:
    if dialogue.is_mid_entry:
        raise WordleError("finish entering this guess first, so that the hint can allow for it")
    position = dialogue.session.position
    answers = dialogue.secret_words or past.stored_answers(dialogue.session)
    with Progress("Thinking"):
        index, text, is_last = position.next_hint(answers)
    is_about_a_board = position.game.rules.boards > 1 and not text.startswith("A good guess")
    which = f"Board {index + 1}: " if is_about_a_board else ""
    dialogue.say(which + text + (" The next hint shows the words." if is_last else ""))
    if not text:
        dialogue.show(candidates(dialogue.screen, position.report.boards[index], 10, "/all"))


def explain(dialogue: Dialogue, text: str) -> None:
    word, position = dialogue.notation.word(text), dialogue.session.position
    for line in position.why(word):
        dialogue.say(line)
    dialogue.say(position.repeat_reason(word))
    dialogue.say(reason(dialogue.screen, word, _advice_at_hand(dialogue), position))
    dialogue.say(position.meaning(word))


def show_figures(dialogue: Dialogue, _: str) -> None:
    """Show the figures behind the current advice, and behind this game's review if it has one."""
    game, rated = dialogue.reviewed or (None, None)
    given = _advice_at_hand(dialogue)
    if rated and game == dialogue.session.game:
        dialogue.show(review_view.figures(dialogue.screen, rated))
    elif not given.suggestions:
        raise WordleError("there is no advice now, and so no figures")
    dialogue.show(advice_view.advice(dialogue.screen, given))
    if given.suggestions and dialogue.session.game.rules.boards == 1:
        dialogue.show(untried_letters(dialogue.screen, dialogue.session.position.report.board))


def _advice_at_hand(dialogue: Dialogue) -> Advice:
    return dialogue.thinking.result() if dialogue.thinking else Advice()


def probe(dialogue: Dialogue, text: str) -> None:
    letters, screen = dialogue.notation.letter_clue("grey", text).grey, dialogue.screen
    found = dialogue.session.position.probes(letters, _PROBES)
    if not found:
        raise WordleError("no legal word has any of those letters")
    upper = screen.alphabet.upper
    entries = (f"{upper(word)} ({''.join(map(screen.letter, tested))})" for word, tested in found)
    dialogue.show(flow(entries, screen.width, gap="   "))


def try_word(dialogue: Dialogue, text: str) -> None:
    word = dialogue.notation.word(text)
    with Progress("Searching"):
        both, fault, skill = dialogue.session.position.rate(word)
    if dialogue.session.may_spoil:
        dialogue.show(advice_view.advice(dialogue.screen, both._replace(notices=())))
    verdict = f"scores {skill} for skill, where the best guess scores 99"
    verdict = fault or ("is as good as the best guess" if skill == 99 else verdict)
    dialogue.say(f"{dialogue.notation.alphabet.upper(word)} {verdict}.")
    dialogue.note(both.notices)


def show_stats(dialogue: Dialogue, _: str) -> None:
    session = dialogue.session
    overview = overview_with_progress(session.setup.home, today())
    if not session.is_wordle:
        remark = "Games like this one stay out of it."
        dialogue.say(f"This is your journal of the English Wordle. {remark}")
    dialogue.show(stats_view.stats(dialogue.screen, overview))
