"""From evidence to an order and to probabilities, by weights that are data."""

from collections.abc import Mapping

import numpy as np
from pydantic import BaseModel

from indexing.arrays import Numbers, expit
from indexing.features import Feature, Sign

# No amount of evidence makes a ranked article certain, and none may outrank one that the query cites.
HIGHEST_PROBABILITY = 0.97


class Scoring(BaseModel):
    """One mode's weights. A feature or a sign that is left out has the weight 0."""

    order: dict[Feature, float]
    answerable: dict[Sign, float]
    slope: float = 1.0
    intercept: float = 0.0

    def fuse(self, features: Mapping[Feature, Numbers]) -> Numbers:
        weights = np.array([self.order.get(name, 0.0) for name in features], np.float32)
        return weights @ np.array(list(features.values()), np.float32)

    def probabilities(self, fused: Numbers, signs: Mapping[Sign, float]) -> Numbers:
        """The chance that any candidate answers, times the chance that this is the one."""
        answerable = expit(sum(self.answerable.get(name, 0.0) * value for name, value in signs.items()))
        return HIGHEST_PROBABILITY * answerable * expit(self.slope * log_odds(fused) + self.intercept)


def shares(fused: Numbers) -> Numbers:
    """The softmax: each candidate's share of the belief."""
    raised = np.exp(fused - fused.max())
    return raised / raised.sum()


def log_odds(fused: Numbers) -> Numbers:
    share = shares(fused.astype(np.float64))
    return np.log(share + 1e-9) - np.log(1.01 - share)
