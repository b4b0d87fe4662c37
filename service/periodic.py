"""A task that a thread repeats for as long as the server runs."""

import logging
from collections.abc import Callable
from threading import Event, Thread

from service.errors import DatabaseUnavailable

logger = logging.getLogger(__name__)

_STOP_SECONDS = 2


class Periodic:
    def __init__(self, name: str, task: Callable[[], None], seconds: float) -> None:
        self._name = name
        self._task = task
        self._seconds = seconds
        self._woken = Event()
        self.stopping = False
        self._thread: Thread | None = None

    def start(self, *, after_a_pause: bool = False) -> None:
        self.stopping = False
        self._thread = Thread(target=self._run, args=(after_a_pause,), name=self._name, daemon=True)
        self._thread.start()

    def wake(self) -> None:
        self._woken.set()

    def finish(self) -> None:
        """Start no further round. The task itself may call this."""
        self.stopping = True
        self.wake()

    def stop(self) -> None:
        self.finish()
        if self._thread:
            self._thread.join(_STOP_SECONDS)

    def _run(self, after_a_pause: bool) -> None:
        if after_a_pause:
            self._woken.wait(self._seconds)
        while not self.stopping:
            try:
                self._task()
            except DatabaseUnavailable as error:
                logger.warning("%s will be tried again: %s", self._name, error)
            except Exception:  # One bad round must not end jobs or erasure for good.
                logger.exception("%s failed, and will be tried again", self._name)
            self._woken.wait(self._seconds)
            self._woken.clear()
