"""Ask the questions that settle a finished game. The prompts and `review` both use this module."""

from collections.abc import Callable

from ..app import settling
from ..app.settling import SettledGame, Settler, Topic
from ..app.told import Told
from ..app.word_questions import Asking, WordQuestions
from ..wording import counted, listed
from .console import Question

_LABELS = {
    Asking.IF_RIGHT: "Right? (Y/n, or the right word)",
    Asking.ALL_WORDS: "Your words (Enter to skip)",
    Asking.WORDS_OR_COUNT: "Your words, or their number in all (Enter to skip)",
}


def settle(
    settler: Settler, told: Told, ask: Callable[[Question[Told]], Told], say: Callable[[str], None]
) -> SettledGame:
    """Ask the player each question that the settler has, and return the settled game."""
    last: WordQuestions | None = None
    while isinstance(step := settler.settle(told), settling.Question):
        if step.topic is Topic.WORDS and (questions := step.told.word_questions):
            say(_lead_in(questions, last))
            last = questions
            told = ask(_on_words(step, questions))
        else:
            told = ask(Question(_on_the_answer(step), step.with_reply))
    return step


def _on_the_answer(question: settling.Question) -> str:
    told = question.told
    if question.topic is Topic.LAST_WORD:
        return f"Did {question.dictionary.alphabet.upper(told.words[-1])} win? (y/n)"
    several = told.state.game.unsolved[1:]
    asked = "What were the other answers?" if several else "What was the answer?"
    return f"{asked} (Enter to skip)" if question.may_be_skipped else asked


def _lead_in(questions: WordQuestions, last: WordQuestions | None) -> str:
    """Return the sentence to show before a question about the guesses, or "" if none is needed.

    `questions` is the state of the dialogue about the guesses, and `last` is its state when the
    previous question was asked, if there was one.
    """
    if (
        last
        and last.guesses
        and not questions.guesses
        and questions.asking is Asking.WORDS_OR_COUNT
    ):
        return "To keep the game, the helper needs to know how many guesses you made."
    if last and last.game == questions.game:
        return ""
    upper, more = (
        questions.dictionary.alphabet.upper,
        "So there was another guess. " if last else "",
    )
    words = [upper(guess.word) or "?" for guess in questions.guesses]
    if questions.asking is Asking.IF_RIGHT:
        return f"{more}It looks as if you played {listed(words)}."
    if words:
        return f"{more}It looks as if you made {counted(len(words), 'guess')}: {listed(words)}."
    if questions.asking is Asking.WORDS_OR_COUNT:
        return "Your letters do not show how many guesses that took."
    return "With all your words, the game can be rated."


def _on_words(step: settling.Question, questions: WordQuestions) -> Question[Told]:
    if questions.asking is not Asking.ONE_WORD or questions.in_doubt is None:
        return Question(_LABELS[questions.asking], step.with_reply)
    offers = questions.guesses[questions.in_doubt].offers
    on_tab = f"Tab: {', '.join(map(step.dictionary.alphabet.upper, offers))}; " if offers else ""
    label = f"Your word for guess {questions.in_doubt + 1} ({on_tab}Enter to skip)"
    return Question(label, step.with_reply, offers=offers)
