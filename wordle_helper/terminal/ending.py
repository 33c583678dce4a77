"""The end of a game at the prompts: its questions, summary, journal entry and review."""

from collections.abc import Sequence
from contextlib import suppress

from ..app import grading, keeping, pastes, reviews
from ..app.entries import after_a_win
from ..app.preferences import OFF, ON
from ..app.settling import Settler
from ..app.told import at_the_prompts
from ..coach.rated import Review
from ..errors import WordleError
from ..reading.record import Record
from ..rules.colours import Word
from ..rules.game import Game
from ..wording import counted
from .console import Question, yes_or_no
from .dialogue import Dialogue
from .entry import refuse_bare_command
from .keeping import Choice, ask_about_other_versions
from .preferences import remember
from .progress import Progress
from .settling import settle
from .views import board, sharing
from .views.review import main_line


class Ending:
    """Handles the end of the session's game.

    The constructor settles the game. `show_result_and_keep` then shows the result and keeps the
    game in the journal. `review` reviews the game, and grades it if the journal holds it.
    """

    def __init__(self, dialogue: Dialogue) -> None:
        """Settle the game, asking the player for missing facts such as the answer or the guesses.

        If settling changes the game, as when the player names a guess, the session is updated too.
        """
        self._dialogue, self._session = dialogue, dialogue.session
        session = dialogue.session
        settler, told = Settler(session.setup.lexicon), at_the_prompts(session)
        if session.position.has_words:
            self.settled = settle(settler, told, dialogue.ask, dialogue.say)
        else:  # No word fits the clues, so no word that the player could name would fit either.
            self.settled = settler.without_asking(told)
        if self.settled.game != session.game:
            session.change_without_undo(self.settled.game)
        self.outcome = session.state.outcome
        self._review: Review | None = None

    def show_result_and_keep(self, in_full: bool) -> bool:
        """Show how the game went, and keep a Wordle game in the journal if the player wants that.

        With `in_full`, the review is shown instead of the short summary, if a review is possible.

        Returns whether the game's backup can be discarded. The result is False if the number of
        guesses is unknown, or if the attempt to store the game in the journal failed.
        """
        dialogue, session, screen = self._dialogue, self._session, self._dialogue.screen
        game, result, (answer, *_) = self.settled.game, self.settled.result, self.settled.answers
        if in_full and (rated := self._review_if_possible()):
            dialogue.show(sharing.to_share(screen, rated, session.puzzle))
            dialogue.show_review(rated, session.puzzle)
        else:
            self._show_result()
        if game.rules.boards == 1 and answer:
            dialogue.say(session.position.meaning_if_little_known(answer))
        if result is None:
            if session.is_wordle and session.preferences["keep-games"] != OFF:
                dialogue.say("It is not kept, since its number of guesses is not known.")
            dialogue.say("You can still type your words, or paste your share. /new starts a game.")
            return False
        is_safe = not (session.is_wordle and _wants_it_kept(dialogue)) or self._keep()
        rated = self._review_if_possible() if self.settled.has_every_row else None
        if rated is None:
            dialogue.say(f"To share: {sharing.heading(game.rules, result, session.puzzle)}")
            dialogue.say("/new starts the next game.")
        elif not in_full:
            dialogue.reviewed = game, rated
            dialogue.show(sharing.to_share(screen, rated, session.puzzle))
            dialogue.say(main_line(rated))
            dialogue.say("/review gives the reasons, and /new starts the next game.")
        return is_safe

    def _show_result(self) -> None:
        dialogue, session, result = self._dialogue, self._session, self.settled.result
        answer = self.settled.answers[0]
        if self.settled.game.won:
            account = session.position.account
            dialogue.show(board.lines(dialogue.screen, account, dialogue.notation.length))
            dialogue.say(f"Solved in {counted(result.guesses, 'guess')}!" if result else "Solved!")
        elif session.is_wordle and answer:
            dialogue.say(f"The word was {dialogue.notation.alphabet.upper(answer)}.")
        if session.is_wordle:
            dialogue.say(reviews.on_par(self.settled, session.position.dictionary))

    def _keep(self) -> bool:
        """Store the game in the journal, and show the player's streak.

        If the journal has a conflicting version of the game, the player chooses which to keep.
        Returns False if storing the game failed, and True otherwise, even if only the old version
        is kept.
        """
        dialogue, home, choice = self._dialogue, self._session.setup.home, Choice.KEEP
        try:
            offer = keeping.offer_for(home, self.settled)
            if offer.other_versions:
                choice = ask_about_other_versions(offer, dialogue.ask, dialogue.say)
            if choice is not Choice.DO_NOT_KEEP:
                dialogue.note(dialogue.kept_games.keep(offer, choice is Choice.REPLACE))
        except WordleError as error:
            dialogue.say(f"Not kept: {error}.")
            return False
        with dialogue.showing_errors():
            streak = counted(keeping.current_streak(home), "day")
            dialogue.say(f"Your streak is {streak}, by the games in your journal.")
        return True

    def review(self, answers: Sequence[Word] = ()) -> Review:
        """Return the game's review, and store a grade if the journal holds the game.

        `answers` are any answers that the player gave to `/review` after the game ended. If they
        change the settled game, the review is redone, and a journal entry that this session made
        for the game is updated.
        """
        session, kept_games = self._session, self._dialogue.kept_games
        if answers and (named := reviews.game_so_far(session, answers)) != self.settled:
            self.settled, self._review = named, None
            if kept_games.has_this_game:
                kept_games.add_answer(keeping.offer_for(session.setup.home, named))
        setup = reviews.without_exact_search(session.setup)
        self._review = self._review or reviews.review_game(setup, self.settled)
        grading.grade(setup, [(self.settled, self._review)])
        return self._review

    def _review_if_possible(self) -> Review | None:
        # An error is not shown here. The player can see it by typing `/review`.
        with Progress("Reviewing"), suppress(WordleError):
            return self.review()
        return None


def _wants_it_kept(dialogue: Dialogue) -> bool:
    """Return whether to keep the game in the journal, according to the `keep-games` preference.

    If the preference is `on` or `off`, nothing is asked. If the player has set it to `ask`, they
    are asked about this game. If it is unset, they are asked, and the reply becomes the preference.
    """
    chosen = dialogue.session.preferences.chosen.get("keep-games")
    if chosen in (ON, OFF):
        return chosen == ON
    if chosen:
        return dialogue.ask(yes_or_no("Keep it in your journal?", default=True))
    wanted = dialogue.ask(yes_or_no("Keep your games in a journal?", default=True))
    remember(dialogue, "keep-games", ON if wanted else OFF)
    return wanted


def await_a_command(dialogue: Dialogue) -> Game | Record:
    """Prompt after a win, running slash commands until one of them changes the game or quits.

    Other input is accepted only if some of the game's guesses are unknown. The function then
    returns the rebuilt game for a list of words, or a record for a pasted share.
    """

    def parse(text: str) -> Game | Record | None:
        refuse_bare_command(text)
        entry = after_a_win(dialogue.session, text) if text else None
        if text and not entry:
            raise WordleError("this game is over: /new starts the next, and /quit leaves")
        return entry

    while not (entry := dialogue.ask(Question("Next", parse, is_paste=pastes.is_share))):
        pass
    return entry
