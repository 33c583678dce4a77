"""A player who uses the core directly, with no command line and no terminal."""

from wordle_helper.app import Home, entries, grading, journal, keeping, past, reviews, told
from wordle_helper.app.grids import check_takes_grids, with_grids
from wordle_helper.app.importing import import_games, wordles_notation
from wordle_helper.app.kept_games import KeptGames
from wordle_helper.app.league import open_league
from wordle_helper.app.options import Clues, Options, WordOptions
from wordle_helper.app.preferences import PREFERENCES
from wordle_helper.app.session import Session
from wordle_helper.app.settling import Question, Settler
from wordle_helper.app.setup import set_up
from wordle_helper.app.state import read_record, starting_state
from wordle_helper.home import journal as stored
from wordle_helper.reading.logs.games import read_log
from wordle_helper.reading.text import Source
from wordle_helper.results.stats import sum_up
from wordle_helper.rules.days import today


def logs_of(*texts):
    return [read_log(Source.of(text, "log"), wordles_notation()) for text in texts]


class Player:
    """Somebody with a home of their own. Keywords are `Options`; `lists` are `WordOptions`."""

    def __init__(self, folder):
        self.home = Home.at(folder)

    def setup(self, clues="", lists=(), **options):
        options = Options(WordOptions(**dict(lists)), remembered=PREFERENCES, **options)
        return set_up(self.home, options, Clues([Source.of(clues)] if clues else []))

    def game(self, clues="", chat="", at_the_prompts=False, **options):
        """The game in a clue file's text, with the grids in any chat as clues."""
        setup = self.setup(clues, **options)
        state = starting_state(setup, [read_record(setup, Source.of(clues))])
        return Session(setup, self._with_chat(setup, state, chat), at_the_prompts)

    def _with_chat(self, setup, state, chat):
        if not chat:
            return state
        check_takes_grids(setup, state.game.rules)
        return with_grids(state, logs_of(chat))[0]

    def report(self, clues="", **options):
        return self.game(clues, **options).position.report

    def advice(self, clues="", **options):
        return self.game(clues, **options).position.advise()

    def review(self, clues, answer=(), chat="", **options):
        """The game's review. As with the command, the journal keeps its rating."""
        setup, documents = self.setup(clues, **options), [Source.of(clues, "game")]
        game = Settler(setup.lexicon).without_asking(
            told.in_documents(setup, documents, answer, lambda record, *_: record)
        )
        reviews.check_can_be_reviewed(setup, game)
        game = game._replace(state=self._with_chat(setup, game.state, chat))
        rated = reviews.review_game(setup, game)
        grading.grade(setup, [(game, rated)])
        return rated

    def add(self, *texts, day=None, sender=None, as_friends=False):
        """Import the texts."""
        return import_games(self.home, logs_of(*texts), sender, as_friends, day)

    def stats(self, day=None):
        return sum_up(stored.games(self.home), today() if day is None else day)

    def export(self):
        return journal.export(self.home)

    def forget(self, *days, friend=None):
        """Forget those days or that friend, or else the last import. It counts the games."""
        removal = journal.removal(self.home, days, friend)
        journal.forget(self.home, removal)
        return len(removal.games)

    def days_of(self, word):
        """The days on which the word is known to have been the answer."""
        return past.uses(self.setup().lexicon, word, today() + 100).days

    def league(self, *texts, **options):
        return open_league(self.home, self.setup().lexicon, logs_of(*texts), **options)


def enter(session, *lines):
    """Type rows, words, or rounds that have `|` between their three answers."""
    for line in lines:
        if "|" in line:
            session.add_round(session.notation.round(*line.split("|")))
        elif session.notation.is_row(line):
            session.add_turn(entries.at_the_first_prompt(session, line))
        else:
            session.change_with_undo(entries.at_the_first_prompt(session, line))
    return session


def paste(session, text):
    session.add_record(read_record(session.setup, Source.of(text)))
    return session


def settle(setup, given, *replies):
    """The settled game, after these replies to its questions. Any others get Enter."""
    settler, replies = Settler(setup.lexicon), iter(replies)
    while isinstance(step := settler.settle(given), Question):
        given = step.with_reply(next(replies, ""))
    return step


def finish(session, *replies):
    """Settle the session's game, as the prompts do."""
    settled = settle(session.setup, told.at_the_prompts(session), *replies)
    session.change_without_undo(settled.game)
    return settled


def keep(session, *replies):
    """Settle, keep and grade the session's game, as the prompts do. Returns the streak."""
    settled, setup = finish(session, *replies), session.setup
    KeptGames(session).keep(keeping.offer_for(setup.home, settled))
    if settled.has_every_row:
        grading.grade(setup, [(settled, reviews.review_game(setup, settled))])
    return keeping.current_streak(setup.home)


def words_of(advice):
    return [pick.word for pick in advice.suggestions]
