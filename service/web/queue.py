"""The bounded queue in front of model work, which keeps the event loop free for `/health`."""

from collections.abc import Callable
from functools import partial
from typing import ParamSpec, TypeVar

from anyio import CapacityLimiter, to_thread

from service.errors import Overloaded

Params = ParamSpec("Params")
Result = TypeVar("Result")

RETRY_AFTER_SECONDS = 5


class WorkQueue:
    """First come, first served. Used from the event loop alone, so the count needs no lock."""

    def __init__(self, workers: int, length: int) -> None:
        self._limiter = CapacityLimiter(workers)
        self._capacity = workers + length
        self.pending = 0

    async def run(self, work: Callable[Params, Result], *args: Params.args, **kwargs: Params.kwargs) -> Result:
        if self.pending >= self._capacity:
            raise Overloaded(
                "Sunucu şu anda çok yoğun; biraz sonra yeniden deneyin.",
                headers={"Retry-After": str(RETRY_AFTER_SECONDS)},
            )
        self.pending += 1
        try:
            return await to_thread.run_sync(partial(work, *args, **kwargs), limiter=self._limiter)
        finally:
            self.pending -= 1
