"""The wording that messages share."""

from collections.abc import Collection, Iterable, Sequence
from unicodedata import normalize


def printable(text: str) -> str:
    """The text with its control characters spelled out, so that no terminal obeys them."""
    if text.isprintable():
        return text
    return "".join(char if _is_harmless(char) else ascii(char)[1:-1] for char in text)


def _is_harmless(char: str) -> bool:
    """Unicode sets a range aside for emoji, so one that is newer than Python's tables is known."""
    return char.isprintable() or "\U0001f000" <= char <= "\U0001faff"


def quoted(text: str) -> str:
    """A piece of input, made short and safe enough for a message."""
    return f"'{printable(text[:40])}{'...' if len(text) > 40 else ''}'"


def counted(count: int, noun: str, plural: str = "") -> str:
    """A number with its noun: `1 word`, `2,315 words`, `3 guesses`."""
    plural = plural or noun + ("es" if noun.endswith("s") else "s")
    return f"{count:,} {noun if count == 1 else plural}"


def listed(items: Iterable[str], last_joiner: str = "and") -> str:
    """Items as a sentence lists them: `a`, `a and b`, `a, b and c`."""
    *first, last = items
    return f"{', '.join(first)} {last_joiner} {last}" if first else last


def either(items: Iterable[str]) -> str:
    """Items as alternatives: `a`, `a or b`, `a, b or c`."""
    return listed(items, "or")


def some_of(items: Sequence[str], most: int) -> str:
    """The first few items, with a count of the others: `a, b and 3 more`."""
    more = [f"{len(items) - most:,} more"] if items[most:] else []
    return listed([*items[:most], *more])


def percent(chance: float) -> str:
    """A chance that is never rounded to certain or to impossible.

    >>> [percent(chance) for chance in (0, 0.005, 0.006, 0.995, 1)]
    ['0%', '<1%', '1%', '>99%', '100%']
    """
    if 0 < chance <= 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 else f"{chance:.0%}"


def name_among(typed: str, names: Collection[str]) -> str | None:
    """The name that is meant: as it is typed, or else the only one that differs just in case."""
    typed = normalize("NFC", typed.strip())
    alike = [name for name in names if name.casefold() == typed.casefold()]
    return typed if typed in names else alike[0] if len(alike) == 1 else None
