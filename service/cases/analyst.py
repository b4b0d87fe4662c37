"""What the case store needs of the engine."""

from typing import Protocol

import numpy as np

from agents.institution import Institution
from agents.results import Analysis, AnalysisMode, Check, Corrections, Instruction
from agents.state import Submission
from corpus.law.article import Article


class Analyst(Protocol):
    @property
    def institution(self) -> Institution: ...

    def analyze(self, submission: Submission, mode: AnalysisMode = "full") -> Analysis: ...

    def article(self, law: str, article: str) -> Article: ...

    def embed(self, text: str) -> np.ndarray | None: ...

    def check(self, text: str) -> list[Check]: ...

    def redraft(self, analysis: Analysis, instruction: Instruction) -> Analysis: ...

    def revise(self, analysis: Analysis, corrections: Corrections) -> Analysis: ...
