"""Advice worked out on a thread of its own, so that typing never waits for it."""

from collections.abc import Callable
from threading import Event, Thread

from ..advice import Advice, Heartbeat, StoppedError
from .layout import Block
from .screen import Screen
from .views import advice as advice_view


class Thinking:
    """One position's advice. If it is `brief`, only the words are shown."""

    def __init__(
        self, work: Callable[[Heartbeat], Advice], on_ready: Callable[[], None], brief: bool
    ) -> None:
        self.brief = brief
        self.shown = False
        self._advice = Advice()
        self._done, self._stale = Event(), Event()
        Thread(target=self._run, args=(work, on_ready), daemon=True).start()

    def _run(self, work: Callable[[Heartbeat], Advice], on_ready: Callable[[], None]) -> None:
        try:
            self._advice = work(self._stop_if_stale)
        except StoppedError:
            pass
        except MemoryError:
            self._advice = Advice(notices=("there is not enough memory for advice",))
        finally:
            self._done.set()
        on_ready()

    def _stop_if_stale(self) -> None:
        if self._stale.is_set():
            raise StoppedError

    @property
    def ready(self) -> bool:
        return self._done.is_set()

    def wait(self, seconds: float | None = None) -> bool:
        """Whether the advice is ready, after waiting at most so long."""
        return self._done.wait(seconds)

    def drop(self) -> None:
        self._stale.set()

    @property
    def words(self) -> list[str]:
        return [pick.word for pick in self._advice.suggestions]

    def view(self, screen: Screen) -> Block:
        return (advice_view.openers if self.brief else advice_view.advice)(screen, self._advice)
