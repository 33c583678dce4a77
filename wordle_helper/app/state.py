"""The state of a game, with its day and friends' grids, and how clues are combined into a state."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from typing import NamedTuple

from ..errors import Option, WordleError, error_location
from ..friends import Grids
from ..reading import documents
from ..reading.documents import Document
from ..reading.notation import Notation
from ..reading.record import Record
from ..reading.text import STDIN_NAME
from ..rounds.refining import with_moves
from ..rules.clues import LetterClue
from ..rules.days import Day, today
from ..rules.game import Game, Move, combined_rules
from .setup import Setup


class State(NamedTuple):
    """All that is known of one game. An undo goes back to an earlier state."""

    game: Game
    begun_on: Day  # A game that runs past midnight keeps its day.
    given_day: Day | None = None  # None unless an option or a clue gave the day.
    is_archive: bool = False  # Whether the game is played after its day.
    grids: Grids = Grids()  # The friends' grids that were pasted, or given in a file.
    takes_kept_grids: bool = False  # Whether the player has asked to use the stored grids too.
    grid_imports: tuple[int, ...] = ()  # The ids of the imports that stored pasted grids.
    # The word length, if the first clue implied a different length from the session's default.
    length: int | None = None
    is_lost: bool = False  # Whether the player has given up.
    number: int = 0  # Distinguishes the games of one session.

    @property
    def day(self) -> Day:
        return self.begun_on if self.given_day is None else self.given_day

    @property
    def has_ended(self) -> bool:
        return self.game.won or self.is_lost or not self.game.guesses_left

    @property
    def outcome(self) -> tuple[Game, Day, bool]:
        """The fields to compare in order to tell whether a finished game has been changed."""
        return self.game, self.day, self.is_lost

    def record(self) -> Record:
        """The game as a clue file holds it."""
        return Record.of(self.game, self.given_day)._replace(archive=self.is_archive)

    def with_record(self, record: Record) -> "State":
        """Return the state with a record's clues added. A guess that both have counts once."""
        with error_location(record.place):
            self.game.checked(*record.moves)
        game = with_moves(self.game, record.moves, record.shows_the_whole_board)
        if record.counted:
            later_moves = len(record.moves) - record.counted.moves
            counted = record.counted._replace(moves=max(0, len(game.moves) - later_moves))
            game = game._replace(counted=counted)
        return self._replace(
            game=game,
            given_day=self.given_day if record.day is None else record.day,
            is_archive=self.is_archive or record.archive,
        )


def read_record(setup: Setup, document: Document, answer: str | None = None) -> Record:
    """Parse a file or a picture. If `answer` is given, the guesses need no colours."""
    record = documents.parse(document, setup.notation, setup.options.rules.get("boards", 1), answer)
    if any(record.moves) or document.name == STDIN_NAME:
        return record
    return record._replace(notices=(*record.notices, f"{document.name}: no clues in it"))


def starting_state(
    setup: Setup, records: Sequence[Record] = (), entries: Sequence[tuple[str, str]] = ()
) -> State:
    """Combine the records and the entries into the state of one game.

    If the sources disagree on the rules or the day, the options take priority, and then the
    earliest record.
    """
    options, notation = setup.options, setup.notation
    rows = [text for label, text in entries if label == "row" and not notation.is_row(text)]
    in_rows = [{"boards": count} for count in map(notation.boards_in, rows) if count]
    in_records = [record.rules for record in reversed(records)]
    with ExitStack() as blame:
        for record in reversed(records):
            blame.enter_context(record.blamed_for_its_rules(overridden=options.rules))
        rules = combined_rules(
            *in_rows[:1], *in_records, options.rules, preferred=setup.preferences.rules
        )
    if options.search.exact and rules.boards > 1:
        raise WordleError(f"this is for one board only, not {rules.boards}", Option("exact"))
    state = State(Game(rules), today())
    for record in records:
        state = state.with_record(record)
    game = state.game
    for label, move in _moves(entries, notation, rules.boards):
        with error_location(Option(label)):
            game = game.checked(move)
    days = (day for day in [options.day, *(record.day for record in records)] if day is not None)
    return state._replace(game=game, given_day=next(days, None))


def _moves(
    entries: Sequence[tuple[str, str]], notation: Notation, boards: int
) -> Iterator[tuple[str, Move]]:
    """The moves in the entries, each with the label of its option. Rows come before letters."""
    letters, last_label = LetterClue(), ""
    for label, text in sorted(entries, key=lambda entry: entry[0] != "row"):
        with error_location(Option(label)):
            is_a_row = label == "row"
            move = notation.turn(text, boards) if is_a_row else notation.letter_clue(label, text)
        if not isinstance(move, LetterClue):
            yield label, move
        # One clue can hold only one green for a place, so a second set of greens starts a new clue.
        elif move.green and letters.green:
            yield label, letters
            letters = move
        else:
            letters, last_label = letters | move, label
    yield last_label, letters
