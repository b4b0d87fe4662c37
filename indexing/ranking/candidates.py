"""The articles worth a closer look for one query, with the evidence for each."""

from dataclasses import dataclass, field, replace

import numpy as np

from indexing.arrays import Integers, Numbers
from indexing.features import STRENGTHS, Feature, Sign
from indexing.ranking.scoring import shares


@dataclass(frozen=True)
class Candidates:
    rows: Integers
    features: dict[Feature, Numbers]
    signs: dict[Sign, float]
    entries: Integers = field(default_factory=lambda: np.empty(0, np.int64))
    """Their entries of the passage table, one article after another."""
    entry_counts: Integers = field(default_factory=lambda: np.empty(0, np.int64))
    entry_scores: Numbers = field(default_factory=lambda: np.empty(0, np.float32))
    """How well each entry matches. It tells an article's passages apart, and not the articles."""

    def with_evidence(
        self, features: dict[Feature, Numbers], signs: dict[Sign, float], entry_gains: Numbers
    ) -> "Candidates":
        return replace(
            self,
            features=self.features | features,
            signs=self.signs | signs,
            entry_scores=self.entry_scores + entry_gains,
        )

    def signs_given(self, fused: Numbers) -> dict[Sign, float]:
        """The query's signs, and the absolute strength of the evidence for the candidates that lead."""
        strengths = np.array([self.features[feature] for feature in STRENGTHS.values()]) @ shares(fused)
        return self.signs | dict(zip(STRENGTHS, strengths.tolist(), strict=True))

    def entry_places(self, candidate: int) -> slice:
        first = int(self.entry_counts[:candidate].sum())
        return slice(first, first + int(self.entry_counts[candidate]))
