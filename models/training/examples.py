"""What a model is trained on."""

from dataclasses import dataclass
from typing import NamedTuple


class TrainingQuestion(NamedTuple):
    question: str
    answer: int
    """A place in `TrainingSet.passages`."""
    rivals: tuple[int, ...]
    """Passages of other articles that its words find, hardest first."""
    own: bool = False
    """It is one of the office's queries, and not of the bank."""


@dataclass(frozen=True)
class TrainingSet:
    passages: list[str]
    """In the order of the corpus, so that neighbours are on one subject."""
    examples: list[TrainingQuestion]
