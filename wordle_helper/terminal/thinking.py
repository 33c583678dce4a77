"""Compute advice on a background thread, so that the player can type in the meantime."""

from collections.abc import Callable
from threading import Event, Thread

from ..advice import Advice
from ..waiting import StoppedError, heartbeat, watched_by
from .layout import Block
from .progress import Progress
from .screen import Screen


class Thinking:
    """Computes the advice for one position, on a thread that starts at once.

    The thread calls `work` to get the advice, and then `on_ready`. `view` formats the advice.
    """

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
        """Wait up to `seconds` (without limit if None), and return whether the advice is ready."""
        return self._done.wait(seconds)

    def result(self) -> Advice:
        """Wait until the advice is ready, showing progress if that takes long, and return it."""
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
