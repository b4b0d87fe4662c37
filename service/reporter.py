"""How long work tells of its progress, without knowing of a terminal."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass

from corpus.progress import Progress


@dataclass(frozen=True)
class Reporter:
    say: Callable[[str], None]
    bar: Callable[[str], AbstractContextManager[Progress]]  # Takes a description.


SILENT = Reporter(say=lambda message: None, bar=lambda description: nullcontext(lambda done, total: None))
