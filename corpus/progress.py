"""How long work tells of its progress."""

from collections.abc import Callable, Collection, Iterator
from typing import TypeVar

# Called with how much is done, and of how much.
Progress = Callable[[int, int], None]
Item = TypeVar("Item")


def counted(items: Collection[Item], progress: Progress | None) -> Iterator[Item]:
    """The items, each reported once the loop is done with it."""
    for done, item in enumerate(items, 1):
        yield item
        if progress:
            progress(done, len(items))
