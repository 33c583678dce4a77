"""`bench`: play many games and sum them up."""

import math
from collections import Counter
from collections.abc import Iterator
from functools import partial

from ..advice import Heartbeat, Settings, narrowing, parallel
from ..advice.adviser import Adviser
from ..advice.selfplay import Answers, play, play_all
from ..errors import WordleError
from ..reading.clues.lines import LineReader
from ..reading.lists.formats import open_list
from ..reading.lists.past import read_past
from ..reading.lists.words import read_words
from ..reading.text import Source
from ..terminal.progress import Progress
from ..terminal.screen import Screen
from ..terminal.views.stats import histogram
from ..wording import counted, quoted
from ..words.dictionary import Dictionary
from ..words.history import Answer
from . import inputs
from .chance import random_games, sampled
from .inputs import Inputs
from .output import notify, print_json
from .request import Chance, Request

_USUAL_ROUNDS = 100  # With several boards, there are too many games to play them all.


def run(request: Request) -> int:
    if request.games and request.chance.rounds:
        raise WordleError("give either --games or --rounds", "bench")
    preferred = inputs.preferences(request)
    loaded = inputs.load(request, preferred, [preferred["openers"]])
    notify(loaded.notices)
    game, dictionary = loaded.game, loaded.dictionary()
    settings = inputs.settings(request, preferred, dictionary.notation)
    source = None if request.games is None else open_list(request.games)
    turns: Counter[int] = Counter()
    bits = None
    if request.day_by_day:
        if source is None or request.chance.sample or game.rules.boards > 1:
            raise WordleError(
                "it takes --games with dates, one board and no --sample", "--day-by-day"
            )
        turns, bits = _day_by_day(source, loaded, dictionary, settings)
    elif request.friends:
        raise WordleError("it takes --day-by-day, since grids are for their own day", "--friends")
    else:
        dictionary = sampled(dictionary, request.chance)
        games = _games(source, dictionary, game.rules.boards, request.chance)
        adviser = Adviser(dictionary, settings)
        if not request.search.exact and not narrowing.fits(
            adviser.setup.table, len(dictionary.answers)
        ):
            notify(["the list is large, so the searches of its early moves are narrowed"])
        with Progress("Playing", len(games)) as progress:
            for share in play_all(adviser, game, games, progress.beat):
                turns += share
                progress.advance(share.total())

    total, played = sum(guesses * games for guesses, games in turns.items()), turns.total()
    mean, worst = total / played, max(turns)
    lost = sum(games for guesses, games in turns.items() if guesses > game.rules.max_guesses)
    if request.json:
        summary = {"games": played, "total": total, "mean": mean, "worst": worst, "lost": lost}
        more = {} if bits is None else {"bits": bits}
        print_json({**summary, "histogram": dict(sorted(turns.items())), **more})
        return 0
    screen = Screen.detect(dictionary.alphabet, preferred)
    text = f"{counted(played, 'game')}, {counted(total, 'guess', 'guesses')}"
    text += f": mean {mean:.4f}, worst {worst}, {lost:,} lost."
    screen.show(screen.wrap(text if bits is None else f"{text} {bits:.2f} bits an answer."))
    screen.show(histogram(screen, turns, range(game.rules.boards, worst + 1) or [worst]))
    return 0


def _games(
    source: Source | None, dictionary: Dictionary, boards: int, chance: Chance
) -> list[Answers]:
    if source is None:
        if chance.rounds or boards > 1:
            return random_games(dictionary, chance.seed, boards, chance.rounds or _USUAL_ROUNDS)
        return [(word,) for word in dictionary.answers]
    if boards > 1:
        games = list(_lines_of_answers(source, dictionary, boards))
        if not games:
            raise source.error("it has no games")
        return games
    listed = read_words(source, dictionary.alphabet, dictionary.length)
    notify(listed.notices)
    _check_possible(list(listed.weights), dictionary, source)
    return [(word,) for word in listed.weights]


def _lines_of_answers(source: Source, dictionary: Dictionary, boards: int) -> Iterator[Answers]:
    for number, text, _, _ in LineReader(dictionary.notation).read(source):
        if text:
            yield inputs.given_answers([text], dictionary, boards, source.place(number))


def _check_possible(words: list[str], dictionary: Dictionary, source: Source) -> None:
    if unknown := [word for word in words if word not in dictionary.weights]:
        others = f", nor {counted(len(unknown) - 1, 'other word')}" if len(unknown) > 1 else ""
        raise source.error(
            f"{quoted(dictionary.alphabet.spell(unknown[0]))} is not a possible answer{others}"
        )


def _day_by_day(
    source: Source, loaded: Inputs, dictionary: Dictionary, settings: Settings
) -> tuple[Counter[int], float]:
    """The games by their guesses, and the mean surprise of their answers, in bits."""
    days, undated, notices, _ = read_past(
        source, dictionary.alphabet, dictionary.length, strict=True
    )
    notify(notices)
    if undated or not days:
        raise source.error("--day-by-day needs a date for each answer")
    _check_possible([word for _, word in days], dictionary, source)
    lexicon = loaded.lexicon._replace(history=loaded.lexicon.history.with_answers(days))
    turns: Counter[int] = Counter()
    bits = 0.0
    with Progress("Playing", len(days)) as progress:
        work = partial(_play_day, loaded._replace(lexicon=lexicon), settings)
        for guesses, surprise in parallel.each(work, days, len(days) > 4, progress.beat):
            turns[guesses] += 1
            bits += surprise
            progress.advance(1)
    return turns, bits / len(days)


def _play_day(
    loaded: Inputs, settings: Settings, answer: Answer, heartbeat: Heartbeat
) -> tuple[int, float]:
    day, word = answer
    dictionary = loaded._replace(day=day).with_friends(loaded.lexicon.on(day)).dictionary
    played = play(Adviser(dictionary, settings), loaded.game, (word,), heartbeat)
    return len(played.turns), math.log2(sum(dictionary.weights.values()) / dictionary.weights[word])
