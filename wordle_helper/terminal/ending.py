"""The end of a game at the prompts: its summary, the questions that go with it, and its review."""

from contextlib import suppress
from functools import partial

from ..app import pastes
from ..app.ending import Ending, checked_answers
from ..app.entries import after_a_win
from ..app.preferences import OFF, ON
from ..app.word_questions import Asking, WordQuestions
from ..coach.rated import Review
from ..errors import WordleError
from ..reading.record import Record
from ..rules.game import Game
from ..wording import counted, listed
from .console import Question, yes_or_no
from .dialogue import Dialogue
from .entry import refuse_bare_command
from .preferences import remember
from .progress import Progress
from .views import board, sharing

_LABELS = {
    Asking.IF_RIGHT: "Right? (Y/n, or the right word)",
    Asking.ALL_WORDS: "Your words (Enter to skip)",
    Asking.WORDS_OR_COUNT: "Your words, or their number (Enter to skip)",
}


def sum_up(dialogue: Dialogue, ended: Ending, in_full: bool = False) -> bool:
    """Tell how the game went, and keep it if the player wants that. False if it was not kept.

    `in_full` shows the whole review in place of its summary.
    """
    game, screen, guesses = ended.game, dialogue.screen, ended.guesses
    if game.won and not in_full:
        dialogue.show(board.lines(screen, ended.account, dialogue.notation.length))
        dialogue.say(f"Solved in {counted(guesses, 'guess')}!" if guesses else "Solved!")
    if not in_full:
        dialogue.say(ended.on_par)
    elif rated := _reviewed(ended):
        dialogue.show_review(rated, ended.puzzle)
    if game.rules.boards == 1 and ended.answers[0]:
        dialogue.say(dialogue.session.position.meaning_if_little_known(ended.answers[0]))
    if guesses is None:
        if ended.puzzle is not None and dialogue.session.preferences["keep-games"] != OFF:
            dialogue.say("It is not kept, since its number of guesses is not known.")
        dialogue.say("You can still type your words, or paste your share. /new starts a game.")
        return False
    is_safe = ended.puzzle is None or not _wants_it_kept(dialogue) or _keep(dialogue, ended)
    # Once the game is in the journal, reviewing it also stores its rating.
    rated = _reviewed(ended) if ended.account.is_whole else None
    if rated is None:
        dialogue.say(f"To share: {sharing.heading(game.rules, guesses, game.won, ended.puzzle)}")
        dialogue.say("/new starts the next game.")
    elif not in_full:
        dialogue.reviewed = game, rated
        dialogue.say(f"Skill {rated.skill}, luck {rated.luck}.")
        dialogue.show(sharing.to_share(screen, rated, ended.puzzle))
        dialogue.say("/review gives the reasons, and /new starts the next game.")
    return is_safe


def _keep(dialogue: Dialogue, ended: Ending) -> bool:
    try:
        streak, notices = ended.keep(dialogue.kept_games)
    except WordleError as error:
        dialogue.say(f"Not kept: {error}.")
        return False
    dialogue.note(notices)
    dialogue.say(f"Your streak is {counted(streak, 'day')}, by the games in your journal.")
    return True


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


def _reviewed(ended: Ending) -> Review | None:
    with Progress("Reviewing"), suppress(WordleError):  # `/review` says what is wrong.
        return ended.review()
    return None


def ask_for_answers(dialogue: Dialogue) -> list[str | None]:
    """Ask what the answers of a lost game were."""
    session = dialogue.session
    asked = "What were the other answers?" if session.game.unsolved[1:] else "What was the answer?"
    return dialogue.ask(Question(f"{asked} (Enter to skip)", partial(checked_answers, session)))


def ask_for_words(dialogue: Dialogue, answer: str | None) -> None:
    """Show the words that were probably played, and ask about those that are in doubt."""
    session = dialogue.session
    if not session.position.has_words:
        return
    questions = WordQuestions.of(session.game, session.dictionary, answer)
    if questions.asking is not Asking.NOTHING:
        dialogue.say(_as_it_looks(dialogue, questions))
    while questions.asking is not Asking.NOTHING:
        questions = dialogue.ask(_question(dialogue, questions))
    if questions.game != session.game:
        session.amend(questions.game)


def _as_it_looks(dialogue: Dialogue, questions: WordQuestions) -> str:
    words = [dialogue.notation.alphabet.upper(guess.word) or "?" for guess in questions.guesses]
    if questions.asking is Asking.IF_RIGHT:
        return f"It looks as if you played {listed(words)}."
    if words:
        return f"It looks as if you made {counted(len(words), 'guess')}: {listed(words)}."
    if questions.asking is Asking.WORDS_OR_COUNT:
        return "Your letters do not show how many guesses that took."
    return "With all your words, the game can be rated."


def _question(dialogue: Dialogue, questions: WordQuestions) -> Question[WordQuestions]:
    if questions.asking is not Asking.ONE_WORD or questions.in_doubt is None:
        return Question(_LABELS[questions.asking], questions.with_reply)
    offers = questions.guesses[questions.in_doubt].offers
    on_tab = f"Tab: {', '.join(map(dialogue.notation.alphabet.upper, offers))}; " if offers else ""
    label = f"Your word for guess {questions.in_doubt + 1} ({on_tab}Enter to skip)"
    return Question(label, questions.with_reply, offers=offers)


def await_a_command(dialogue: Dialogue) -> Game | Record:
    """Wait after a win. Only a game that lacks some words takes an entry: those, or its share."""

    def parse(text: str) -> Game | Record | None:
        refuse_bare_command(text)
        entry = after_a_win(dialogue.session, text) if text else None
        if text and not entry:
            raise WordleError("this game is over: /new starts the next, and /quit leaves")
        return entry

    while not (entry := dialogue.ask(Question("Next", parse, is_paste=pastes.is_share))):
        pass
    return entry
