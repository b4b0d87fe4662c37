"""The bounded queue in front of model work, which keeps the event loop free for `/health`."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import ParamSpec, TypeVar

from anyio import CapacityLimiter, Semaphore, WouldBlock, create_task_group, sleep, to_thread
from starlette.requests import ClientDisconnect

from service.errors import Overloaded

Params = ParamSpec("Params")
Result = TypeVar("Result")
HasLeft = Callable[[], Awaitable[bool]]

RETRY_AFTER_SECONDS = 5
_LOOK_SECONDS = 0.25


class WorkQueue:
    """First come, first served. Used from the event loop alone, so the count needs no lock."""

    def __init__(self, workers: int, length: int) -> None:
        self._places = Semaphore(workers)
        self._threads = CapacityLimiter(workers)
        self._capacity = workers + length
        self.pending = 0

    async def run(self, work: Callable[[], Result], has_left: HasLeft) -> Result:
        if self.pending >= self._capacity:
            raise Overloaded(
                "Sunucu şu anda çok yoğun; biraz sonra yeniden deneyin.",
                headers={"Retry-After": str(RETRY_AFTER_SECONDS)},
            )
        self.pending += 1
        try:
            await self._take_a_place(has_left)
            try:
                return await to_thread.run_sync(work, limiter=self._threads)
            finally:
                self._places.release()
        finally:
            self.pending -= 1

    async def _take_a_place(self, has_left: HasLeft) -> None:
        """Raises `ClientDisconnect` if the client leaves while it waits."""
        with suppress(WouldBlock):
            return self._places.acquire_nowait()
        taken = False
        async with create_task_group() as waiting:

            async def watch() -> None:
                while not await has_left():
                    await sleep(_LOOK_SECONDS)
                waiting.cancel_scope.cancel()

            waiting.start_soon(watch)
            await self._places.acquire()
            taken = True
            waiting.cancel_scope.cancel()
        if not taken:
            raise ClientDisconnect
        return None


@dataclass(frozen=True)
class Turn:
    """A queue, for one request."""

    queue: WorkQueue
    has_left: HasLeft

    async def run(self, work: Callable[Params, Result], *args: Params.args, **kwargs: Params.kwargs) -> Result:
        return await self.queue.run(partial(work, *args, **kwargs), self.has_left)
