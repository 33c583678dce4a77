"""Advice worked out on a thread of its own, so that typing never waits for it."""

from collections.abc import Callable
from threading import Event, Thread

from ..advice import Advice, StoppedError
from .layout import Block
from .screen import Screen
from .views import advice as advice_view


class Thinking:
    """One position's advice. `work` is given a function that tells it when to give up."""

    def __init__(
        self,
        work: Callable[[Callable[[], bool]], Advice],
        on_ready: Callable[[], None],
        brief: bool,
    ) -> None:
        self.brief = brief
        self.shown = False
        self._advice = Advice()
        self._done, self._stale = Event(), Event()
        Thread(target=self._run, args=(work, on_ready), daemon=True).start()

    def _run(
        self, work: Callable[[Callable[[], bool]], Advice], on_ready: Callable[[], None]
    ) -> None:
        try:
            self._advice = work(self._stale.is_set)
        except StoppedError:
            pass
        except MemoryError:
            self._advice = Advice(notices=("there is not enough memory for advice",))
        finally:
            self._done.set()
        on_ready()

    @property
    def ready(self) -> bool:
        return self._done.is_set()

    def wait(self, seconds: float | None = None) -> None:
        self._done.wait(seconds)

    def drop(self) -> None:
        self._stale.set()

    def best_word(self) -> str:
        return self._advice.suggestions[0].word if self._advice.suggestions else ""

    def view(self, screen: Screen) -> Block:
        return (advice_view.openers if self.brief else advice_view.advice)(screen, self._advice)
