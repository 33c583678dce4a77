"""The end of a game at the prompts: its summary, the questions that go with it, and its review."""

from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, NoReturn

from ..app.ending import Ending, checked_answers
from ..app.preferences import OFF, ON
from ..app.rounds import as_rows, words_played
from ..errors import WordleError
from ..rules.game import Game
from ..wording import counted, listed
from .console import Question, yes_or_no
from .dialogue import Dialogue
from .entry import refuse_bare_command
from .preferences import remember
from .progress import Progress
from .views import board
from .views import review as review_view

if TYPE_CHECKING:
    from ..advice.review import Review


def sum_up(dialogue: Dialogue, ended: Ending) -> bool:
    """Tell how the game went, and keep it if the player wants that. False if keeping it failed."""
    game, parts, is_safe = ended.game, list[str](), True
    if game.won:
        dialogue.show(board.moves(dialogue.screen, game, dialogue.notation.length))
        dialogue.say(f"Solved in {counted(ended.guesses, 'guess', 'guesses')}!")
    if ended.puzzle is not None and _wants_it_kept(dialogue):
        try:
            streak, notices = ended.keep()
            parts += (f"Note: {notice}." for notice in notices)
            parts.append(f"Your streak is {counted(streak, 'day')}.")
        except WordleError as error:
            parts, is_safe = [f"Not kept: {error}."], False
    line, detail = review_view.result_line(game.rules, ended.guesses, game.won, ended.puzzle), ""
    if game.is_whole:
        with suppress(WordleError):  # `/review` says what is wrong.
            rated = _reviewed(dialogue, ended, ended.answers)
            parts.append(f"Skill {rated.skill}, luck {rated.luck}.")
            line += f", skill {rated.skill}, luck {rated.luck}"
            detail = "/review gives the detail, and "
    dialogue.say(" ".join(parts))
    dialogue.say(f"To share: {line}")
    dialogue.say(f"{detail}/new starts the next game.")
    return is_safe


def _wants_it_kept(dialogue: Dialogue) -> bool:
    """Ask whether to keep the game. The first reply is remembered, unless the preference is ask."""
    chosen = dialogue.session.preferences.chosen.get("keep-games")
    if chosen in (ON, OFF):
        return chosen == ON
    if chosen:
        return dialogue.ask(yes_or_no("Keep it in your journal?", default=True))
    wanted = dialogue.ask(yes_or_no("Keep your games in a journal?", default=True))
    remember(dialogue, "keep-games", ON if wanted else OFF)
    return wanted


def _reviewed(dialogue: Dialogue, ended: Ending, answers: list[str | None]) -> "Review":
    dialogue.stop_thinking()
    with Progress("Reviewing") as progress:
        return ended.review(answers, progress.beat)


def show_review(dialogue: Dialogue, ended: Ending, answers: list[str | None]) -> None:
    rated = _reviewed(dialogue, ended, answers)
    dialogue.show(review_view.review(dialogue.screen, rated, ended.puzzle))


def ask_for_answers(dialogue: Dialogue) -> list[str | None]:
    """Ask what the answers of a lost game were."""
    session = dialogue.session
    asked = "What were the other answers?" if session.game.unsolved[1:] else "What was the answer?"
    return dialogue.ask(Question(f"{asked} (Enter to skip)", partial(checked_answers, session)))


def ask_for_words(dialogue: Dialogue, answer: str | None) -> None:
    """Show the words that the rounds were probably played with, and ask once if that is right."""
    session, alphabet = dialogue.session, dialogue.notation.alphabet
    if session.game.rules.boards > 1 or not session.position.has_words:
        return
    words = list(map(alphabet.upper, words_played(session.position, answer)))

    def parse(text: str) -> Game | None:
        if text.lower() in ("n", "no") or not (text or words):
            return None
        agrees = words and text.lower() in ("", "y", "yes")
        return as_rows(session.position, " ".join(words) if agrees else text, answer)

    if words:
        dialogue.say(f"It looks as if you played {listed(words)}.")
    else:
        dialogue.say("With all your words, the game can be rated.")
    label = "Right? (Y/n, or your words)" if words else "Your words (Enter to skip)"
    if rows := dialogue.ask(Question(label, parse)):
        session.complete_turn(rows)


def await_a_command(dialogue: Dialogue) -> NoReturn:
    def parse(text: str) -> None:
        refuse_bare_command(text)
        if text:
            raise WordleError("this game is over: /new starts the next, and /quit leaves")

    while True:
        dialogue.ask(Question("Next", parse))
