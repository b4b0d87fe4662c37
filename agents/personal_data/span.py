"""What a recogniser finds."""

from typing import NamedTuple


class Span(NamedTuple):
    kind: str
    start: int
    end: int
    rule: str
    valid: bool | None = None
