"""Views of the league, for pasting into a chat.

The text is narrow enough for a phone, and has no aligned columns, as chat fonts are not monospaced.
"""

from collections.abc import Sequence

from ...friends.league import Card, League, Versus
from ...friends.standings import Standing
from ...rules.days import date_of
from ...rules.finished import LOSS
from ...wording import counted, listed
from ..layout import Block, bold, plain, wrap
from ..screen import Screen

_WIDTH = 32
_BARS, _PLAIN_BARS = "▁▂▃▄▅▆▇█", "_.:-=+*#"


def _text(text: str) -> Block:
    return wrap(text, _WIDTH, "  ")


def league(screen: Screen, result: League) -> Block:
    days = result.days
    block = bold(plain(f"Wordle league, {counted(len(days), 'day')}"))
    block += plain(f"{date_of(days[0])} to {date_of(days[-1])}", "")
    for standing in result.table:
        if standing.rank:
            block += _player(screen, f"{standing.rank}.", standing, result)
    if few := [standing for standing in result.table if standing.few_games]:
        block += plain("", "Too few games to rank:")
        block += [line for standing in few for line in _player(screen, "-", standing, result)]
    return block + _legend(result) + _on_another_champion(result)


def head_to_head(screen: Screen, result: League, pair: Sequence[Standing], duel: Versus) -> Block:
    score = f"{pair[0].name} {duel.wins[0]:,}, {pair[1].name} {duel.wins[1]:,}"
    block = bold(wrap(score, _WIDTH))
    block += wrap(f"{counted(duel.ties, 'tie')}; both played {counted(duel.days, 'day')}", _WIDTH)
    block += plain("") + [line for one in pair for line in _player(screen, "-", one, result)]
    return block + _legend(result)


def card(result: League, day: Card, par: float | None) -> Block:
    block = bold(plain(f"Wordle {day.day:,}, {date_of(day.day)}"))
    if par is not None:
        block += plain(f"Estimated par: {par:.1f}")
    if day.winners:
        block += _text(f"{'Winners' if day.winners[1:] else 'Winner'}: {listed(day.winners)}")
    else:
        block += plain("Nobody solved it." if result.table else "Nobody has posted.")
    if result.table:
        block += plain("")
    for row in result.table:
        block += _text(f"{row.rank}. {row.name}: {f'{row.mean:.0f}' if row.won else 'X'}/6")
    return block + (plain("") + _text(f"Not posted: {listed(day.missing)}") if day.missing else [])


def champions(result: League, period: str) -> Block:
    block = bold(plain(f"Wordle champions, by {period}")) + plain("")
    for one in result.champions(period):
        name = f"Week of {date_of(one.start)}" if period == "week" else date_of(one.start)[:7]
        block += bold(plain(name if one.is_over else f"{name}, so far"))
        block += _text(f"  {listed(one.winners)}: {one.total} in {counted(one.days, 'day')}")
        if one.runners_up:
            block += _text(f"  then {listed(one.runners_up)}: {one.runners_up_total}")
    if titles := result.titles(period):
        block += plain("") + bold(plain("Titles"))
        block += [line for name, count in titles.items() for line in _text(f"  {name}: {count}")]
    return block + plain("") + wrap(_rule_of_totals(result), _WIDTH)


def _rule_of_totals(result: League) -> str:
    price = LOSS if result.missed is None else result.missed
    rule = f"The fewest guesses win. A loss is {LOSS}, and a missed day {price}."
    has_archive_games = any(game.archive for game in result.games)
    return f"{rule} Archive games do not count." if has_archive_games else rule


def _legend(result: League) -> Block:
    order = "adj, the mean on an average day" if result.is_adjusted else "the mean"
    rule = f"Ranked by {order}. A loss is {LOSS}."
    if result.table and result.table[0].total is not None:
        rule = _rule_of_totals(result)
    return plain("") + wrap(f"{rule} Bars: 1 to 6 guesses, and lost.", _WIDTH)


def _on_another_champion(result: League) -> Block:
    if (other := result.other_champion) is None:
        return []
    period, names = other
    remark = f"By total guesses, with a missed day as {LOSS}, the {period} goes to {listed(names)}."
    return plain("") + wrap(remark, _WIDTH)


def _player(screen: Screen, label: str, standing: Standing, result: League) -> Block:
    bars = _BARS if screen.can_show(_BARS) else _PLAIN_BARS
    most = max(standing.histogram)
    chart = "".join(bars[-(-count * (len(bars) - 1) // most)] for count in standing.histogram)
    opener = f" (opens {screen.alphabet.upper(standing.opener)})" if standing.opener else ""
    ranked_by = f"{standing.adjusted:.2f} adj, " if result.is_adjusted else ""
    if standing.total is not None:
        ranked_by = f"{standing.total} in all, "
    return bold(_text(f"{label} {standing.name}{opener}")) + plain(
        f"  {ranked_by}{standing.mean:.2f} mean {chart}",
        f"  won {standing.won} of {standing.games}",
        f"  streak: {standing.current_streak} now, {standing.max_streak} best",
    )
