"""Advice worked out on a thread of its own, so that typing never waits for it."""

from collections.abc import Callable
from threading import Event, Thread

from ..advice import Advice
from ..waiting import StoppedError, heartbeat, watched_by
from .layout import Block
from .progress import Progress
from .screen import Screen


class Thinking:
    """One position's advice. `view` shows it."""

    def __init__(
        self,
        work: Callable[[], Advice],
        on_ready: Callable[[], None],
        view: Callable[[Screen, Advice], Block],
    ) -> None:
        self._view = view
        self.shown = False
        self.advice = Advice()
        self._done, self._stale = Event(), Event()
        Thread(target=self._run, args=(work, on_ready), daemon=True).start()

    def _run(self, work: Callable[[], Advice], on_ready: Callable[[], None]) -> None:
        try:
            with watched_by(self._stop_if_stale):
                self.advice = work()
        except StoppedError:
            pass
        except MemoryError:
            self.advice = Advice(notices=("there is not enough memory for advice",))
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

    def result(self) -> Advice:
        """The advice, after waiting for as long as it takes."""
        with Progress("Thinking"):
            while not self.wait(0.1):
                heartbeat()
        return self.advice

    def drop(self) -> None:
        self._stale.set()

    @property
    def words(self) -> list[str]:
        return [pick.word for pick in self.advice.suggestions]

    def view(self, screen: Screen) -> Block:
        return self._view(screen, self.advice)
