"""A finished game's review: in sentences, or as its figures."""

from collections.abc import Sequence

from ...coach.groups import Group
from ...coach.rated import Comment, RatedTurn, Review
from ...rules.clues import Row
from ...rules.days import Day
from ...rules.game import Game
from ...wording import counted, listed
from ..layout import Block, Cell, block_width, bold, plain, side_by_side
from ..screen import Screen
from . import sharing
from .board import row_line, rows, tiles
from .position import notices

INDENT = "   "
_WORDS_A_GROUP = 3


def review(screen: Screen, rated: Review, day: Day | None, as_figures: bool = False) -> Block:
    """The whole review, with the helper's game and the text to share."""
    block = turns(screen, rated, as_figures)
    if rated.helper:
        block += plain("") + _beside_the_helper(screen, rated.game, rated.helper) + plain("")
    block += _result(screen, rated)
    if rated.result.is_over and len(rated.turns) == rated.result.guesses:
        block += sharing.to_share(screen, rated, day)
    return block + notices(screen, rated.notices)


def brief(screen: Screen, name: str, rated: Review, as_figures: bool) -> Block:
    """One review among many."""
    block = bold(screen.wrap(name)) + turns(screen, rated, as_figures) + _result(screen, rated)
    return block + notices(screen, rated.notices) + plain("")


def turns(screen: Screen, rated: Review, as_figures: bool = False) -> Block:
    block = []
    for number, turn in enumerate(rated.turns, 1):
        block += _title(screen, number, turn)
        if as_figures:
            block += _figures(screen, turn)
        else:
            block += _sentences(screen, turn.comment) + _groups(screen, turn)
    return block


def _title(screen: Screen, number: int, rated: RatedTurn) -> Block:
    guess, colours = rated.turn
    start = [Cell(f"{number} {screen.alphabet.upper(guess)}")]
    if not colours[1:]:
        start = row_line(screen, number, Row(guess, colours[0]))[:-1]
    scores = f"skill {rated.skill}, luck {rated.luck}"
    together = [[*start, Cell(f"  {scores}")]]
    return together if block_width(together) <= screen.width else [start, *plain(INDENT + scores)]


def indented(screen: Screen, texts: Sequence[str]) -> Block:
    return [line for text in texts if text for line in screen.wrap(INDENT + text, INDENT)]


def _sentences(screen: Screen, comment: Comment) -> Block:
    notes = (note.text for note in comment.notes)
    return indented(screen, [comment.words_left, *notes, comment.instead])


def _groups(screen: Screen, rated: RatedTurn) -> Block:
    """What the player's guess and the better one would leave, side by side if they fit."""
    drawn = rated.comment.drawn
    if not drawn:
        return []

    def column(guess: str, groups: Sequence[Group]) -> Block:
        block = bold(plain(f"After {screen.alphabet.upper(guess)}"))
        for colours, _, members in groups:
            words = [screen.alphabet.spell(word) for word in members if word in drawn]
            more = f" +{len(words) - _WORDS_A_GROUP}" if words[_WORDS_A_GROUP:] else ""
            if words:
                named = Cell(f" {' '.join(words[:_WORDS_A_GROUP])}{more}")
                block.append([*tiles(screen, Row(guess, colours)), named])
        return block

    mine = column(rated.turn.guess, rated.groups)
    best = column(rated.best, rated.best_groups)
    for block in (side_by_side([mine, best], gap=2), mine + best):
        if block_width(block) + len(INDENT) <= screen.width:
            return [[Cell(INDENT), *line] for line in block]
    return []


def _figures(screen: Screen, rated: RatedTurn) -> Block:
    left = f"{rated.left_before:,} -> {counted(rated.left_after, 'word')}"
    if rated.likely_before != rated.left_before:
        likely = f"{rated.likely_before:,} -> {counted(rated.likely_after, 'likely word')}"
        left = f"{likely} ({rated.left_before:,} -> {rated.left_after:,} in all)"
    is_best = rated.best == rated.turn.guess
    best = "the best guess" if is_best else f"best was {screen.alphabet.upper(rated.best)}"
    if rated.expected_guesses is not None and rated.best_expected_guesses is not None:
        figure = "" if is_best else f", {rated.best_expected_guesses:.2f}"
        is_slower = rated.best_expected_guesses > rated.expected_guesses
        safer = ": slower, but safer" if is_slower else ""
        best = f"{rated.expected_guesses:.2f} guesses to go; {best}{figure}{safer}"
    return indented(screen, [f"{left}; {best}"])


def _result(screen: Screen, rated: Review) -> Block:
    result = rated.result
    ending = f"Solved in {result.guesses}." if result.won else "Not solved."
    if not result.is_over:
        ending = f"Unfinished after {counted(result.guesses, 'guess')}."
    if not result.won and all(rated.answers):
        words = listed(map(screen.alphabet.upper, filter(None, rated.answers)))
        ending += f" The word{'s were' if rated.answers[1:] else ' was'} {words}."
    block = screen.wrap(f"{ending} On average: skill {rated.skill}, luck {rated.luck}.")
    return block + screen.wrap(rated.on_par)


def _beside_the_helper(screen: Screen, mine: Game, helpers: Game) -> Block:
    def column(title: str, game: Game) -> Block:
        if game.rules.boards > 1:
            return bold(plain(title)) + plain(*(screen.alphabet.upper(t.guess) for t in game.turns))
        return bold(plain(title)) + rows(screen, game, len(game.turns[0].guess))

    columns = [column("You", mine), column("The helper", helpers)]
    both = side_by_side(columns, gap=6)
    return both if block_width(both) <= screen.width else columns[1]
