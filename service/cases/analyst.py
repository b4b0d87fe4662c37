"""What the case store needs of the engine."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Protocol

import numpy as np

from agents.institution import Institution
from agents.results import Analysis, Check, Corrections, Instruction
from agents.state import Submission
from corpus.law.article import Article

if TYPE_CHECKING:
    from agents.learning import Example


class Analyst(Protocol):
    @property
    def institution(self) -> Institution: ...

    def analyze_for_registry(self, submission: Submission) -> Analysis: ...

    def analyze_unread(self, submission: Submission, reason: str) -> Analysis: ...

    def article(self, law: str, article: str) -> Article: ...

    def embed(self, text: str) -> tuple[str, np.ndarray] | None: ...

    def check(self, text: str) -> list[Check]: ...

    def redraft(self, analysis: Analysis, instruction: Instruction) -> Analysis: ...

    def revise(self, analysis: Analysis, corrections: Corrections) -> Analysis: ...

    def keep_corrections(self, corrections: Callable[[], Sequence["Example"]]) -> None: ...
