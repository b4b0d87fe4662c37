"""Work on a text that several agents need, done once for each document and forgotten with it."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import wraps
from typing import Any, TypeVar

_Given = TypeVar("_Given", bound=Hashable)
_Result = TypeVar("_Result")
_kept: ContextVar[dict[Hashable, Any] | None] = ContextVar("kept", default=None)


@contextmanager
def one_document() -> Iterator[None]:
    """A cache that outlived the analysis would keep personal data in memory after its case was erased."""
    token = _kept.set({})
    try:
        yield
    finally:
        _kept.reset(token)


def once(function: Callable[[_Given], _Result]) -> Callable[[_Given], _Result]:
    """Inside `one_document`, callers with an equal argument share one result."""

    @wraps(function)
    def shared(given: _Given) -> _Result:
        if (kept := _kept.get()) is None:
            return function(given)
        if (key := (function, given)) not in kept:
            kept[key] = function(given)
        return kept[key]

    return shared
