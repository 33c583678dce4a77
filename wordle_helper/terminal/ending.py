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
from .views import board, sharing

if TYPE_CHECKING:
    from ..coach.review import Review


def sum_up(dialogue: Dialogue, ended: Ending) -> bool:
    """Tell how the game went, and keep it if the player wants that. False if keeping it failed."""
    game, screen, is_safe = ended.game, dialogue.screen, True
    if game.won:
        dialogue.show(board.moves(screen, game, dialogue.notation.length))
        dialogue.say(f"Solved in {counted(ended.guesses, 'guess', 'guesses')}!")
    if game.rules.boards == 1 and ended.answers[0]:
        dialogue.say(dialogue.session.position.meaning(ended.answers[0]))
    if ended.puzzle is not None and _wants_it_kept(dialogue):
        try:
            streak, notices = ended.keep()
            dialogue.note(notices)
            dialogue.say(f"Your streak is {counted(streak, 'day')}, by the games in your journal.")
        except WordleError as error:
            dialogue.say(f"Not kept: {error}.")
            is_safe = False
    with suppress(WordleError):  # `/review` says what is wrong.
        if game.is_whole:
            rated = _reviewed(dialogue, ended, ended.answers)
            dialogue.reviewed = game, rated
            dialogue.say(f"Skill {rated.skill}, luck {rated.luck}.")
            dialogue.show(sharing.to_share(screen, rated, ended.puzzle))
            dialogue.say("/review gives the reasons, and /new starts the next game.")
            return is_safe
    dialogue.say(f"To share: {sharing.heading(game.rules, ended.guesses, game.won, ended.puzzle)}")
    dialogue.say("/new starts the next game.")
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
    dialogue.show_review(_reviewed(dialogue, ended, answers), ended.puzzle)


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
