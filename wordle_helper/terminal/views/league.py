"""The league table, narrow enough for a phone. It has no columns, as a chat's font has none."""

from collections.abc import Sequence

from ...friends.league import Standing, Versus
from ...rules.days import Day, date_of
from ...wording import counted
from ..layout import Block, bold, plain, wrap
from ..screen import Screen

_WIDTH = 32
_BARS, _PLAIN_BARS = "▁▂▃▄▅▆▇█", "_.:-=+*#"
_LEGEND = "Adj: the mean on an average day. A loss is 7. Bars: 1 to 6 guesses, and lost."


def league(screen: Screen, table: Sequence[Standing], days: Sequence[Day]) -> Block:
    block = bold(plain(f"Wordle league, {counted(len(days), 'day')}"))
    block += plain(f"{date_of(min(days))} to {date_of(max(days))}", "")
    few = [standing for standing in table if standing.few_games]
    for rank, standing in enumerate(table[: len(table) - len(few)], 1):
        block += _player(screen, f"{rank}.", standing)
    if few:
        block += plain("", "Too few games to rank:")
        block += [line for standing in few for line in _player(screen, "-", standing)]
    return block + plain("") + wrap(_LEGEND, _WIDTH)


def head_to_head(screen: Screen, pair: Sequence[Standing], result: Versus) -> Block:
    score = f"{pair[0].name} {result.wins[0]:,}, {pair[1].name} {result.wins[1]:,}"
    block = bold(wrap(score, _WIDTH))
    block += wrap(
        f"{counted(result.ties, 'tie')}; both played {counted(result.days, 'day')}", _WIDTH
    )
    block += plain("") + [line for standing in pair for line in _player(screen, "-", standing)]
    return block + plain("") + wrap(_LEGEND, _WIDTH)


def _player(screen: Screen, label: str, standing: Standing) -> Block:
    bars = _BARS if screen.can_show(_BARS) else _PLAIN_BARS
    most = max(standing.histogram)
    chart = "".join(bars[-(-count * (len(bars) - 1) // most)] for count in standing.histogram)
    opener = f" (opens {screen.alphabet.upper(standing.opener)})" if standing.opener else ""
    return bold(wrap(f"{label} {standing.name}{opener}", _WIDTH, "  ")) + plain(
        f"  {standing.adjusted:.2f} adj, {standing.mean:.2f} mean {chart}",
        f"  won {standing.won} of {standing.games}, streak {standing.max_streak}",
    )
