"""A count of what a log holds but gives no game for, so that nothing is dropped in silence."""

from ...wording import counted


class LeftOut:
    """One notice for each reason, with a count and the first place.

    >>> left_out = LeftOut()
    >>> left_out.add("chat.txt:4", "share", "quoted"), left_out.add("chat.txt:9", "share", "quoted")
    (None, None)
    >>> left_out.notices
    ('chat.txt:4: left out 2 shares: quoted',)
    """

    def __init__(self) -> None:
        self._found: dict[tuple[str, str], tuple[str, str, int]] = {}

    def add(self, place: str, thing: str, reason: str, count: int = 1, example: str = "") -> None:
        """Count something that was left out. Only the first `example` of a reason is shown."""
        if count:
            told = f"{reason}: {example}" if example else reason
            first, told, so_far = self._found.get((thing, reason), (place, told, 0))
            self._found[thing, reason] = first, told, so_far + count

    @property
    def notices(self) -> tuple[str, ...]:
        return tuple(
            f"{place or 'the paste'}: left out {counted(count, thing)}: {reason}"
            for (thing, _), (place, reason, count) in self._found.items()
        )
