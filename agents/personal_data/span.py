"""What a recogniser finds."""

from typing import NamedTuple


class Span(NamedTuple):
    kind: str
    start: int
    end: int
    valid: bool | None = None
    rule: str = ""
