"""A sentence that names the friends whose grids were used, and gives the top word's chance."""

from ...candidates.report import Report
from ...friends import UsedGrid
from ...wording import listed, percent


def grids_used(used: tuple[UsedGrid, ...], report: Report, spoilers: bool) -> str:
    if not used:
        return ""
    upper = report.dictionary.alphabet.upper
    names = [f"{g.name} ({upper(g.opener)})" if g.opener and spoilers else g.name for g in used]
    whose = f"With the grid{'s' if used[1:] else ''} of {listed(names)}"
    if not (spoilers and report.board.words):
        return f"{whose}."
    highest = max(report.board.chances().values())
    return f"{whose}, the likeliest word has {percent(highest)}."
