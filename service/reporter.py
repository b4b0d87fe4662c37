"""How long work tells of its progress, without knowing of a terminal."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass


@dataclass(frozen=True)
class Reporter:
    say: Callable[[str], None]
    # Takes a description, and yields a function to call with (done, total).
    bar: Callable[[str], AbstractContextManager[Callable[[int, int], None]]]


SILENT = Reporter(say=lambda message: None, bar=lambda description: nullcontext(lambda done, total: None))
