"""Fits one mode's weights to labelled candidates, drawn towards the defaults so that few queries are enough."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.special import expit, softmax

from indexing.features import Feature, Sign
from indexing.ranking.candidates import Candidates
from indexing.ranking.scoring import HIGHEST_PROBABILITY, Scoring, log_odds

Array = NDArray[np.float64]
Name = TypeVar("Name", Feature, Sign)

# How firmly a weight is held to its default, in queries' worth of evidence per standard deviation of its feature.
ORDER_PULL = 8.0
SIGN_PULL = 1.0
LEVEL_PULL = 0.1
# Users act on the first few hits, so those are the ones whose probabilities are fitted.
CALIBRATED_DEPTH = 3
DIGITS = 3


@dataclass(frozen=True)
class LabelledCandidates:
    candidates: Candidates
    relevant: NDArray[np.bool_]
    """One entry per candidate; all false for a query that nothing answers."""


def fit(examples: Sequence[LabelledCandidates], defaults: Scoring) -> Scoring:
    """Only the weights that `defaults` names are fitted."""
    ordered = defaults.model_copy(update={"order": fit_order(examples, defaults.order)})
    return fit_probabilities(examples, ordered)


def fit_order(examples: Sequence[LabelledCandidates], defaults: dict[Feature, float]) -> dict[Feature, float]:
    """Maximises the softmax share of each query's relevant articles (the ListNet top-one loss)."""
    answered = [example for example in examples if example.relevant.any()]
    if not answered:
        return defaults
    width = max(len(example.relevant) for example in answered)
    features = np.zeros((len(answered), width, len(defaults)))
    present, relevant = np.zeros((2, len(answered), width), bool)
    for place, example in enumerate(answered):
        count = len(example.relevant)
        present[place, :count], relevant[place, :count] = True, example.relevant
        for column, name in enumerate(defaults):
            features[place, :count, column] = example.candidates.features.get(name, 0)
    start = np.array(list(defaults.values()))
    scale = _scale(features[present])
    features /= scale

    def loss(weights: Array) -> tuple[float, Array]:
        fused, shift = features @ weights, weights - start * scale
        everyone = softmax(np.where(present, fused, -np.inf), axis=1)
        right = softmax(np.where(relevant, fused, -np.inf), axis=1)
        value = -np.log((everyone * relevant).sum(axis=1) + 1e-300).sum() + ORDER_PULL * shift @ shift
        return value, np.tensordot(everyone - right, features, 2) + 2 * ORDER_PULL * shift

    return _named(defaults, minimize(loss, start * scale, jac=True, method="L-BFGS-B").x / scale)


def fit_probabilities(examples: Sequence[LabelledCandidates], scoring: Scoring) -> Scoring:
    """Maximises the likelihood of which leading hits were relevant, under `Scoring.probabilities`."""
    rows = []
    for example in examples:
        fused = scoring.fuse(example.candidates.features)
        known, odds = example.candidates.signs_given(fused), log_odds(fused)
        for place in np.argsort(-fused)[:CALIBRATED_DEPTH]:
            rows.append([example.relevant[place], odds[place], *(known.get(name, 0) for name in scoring.answerable)])
    table = np.array(rows, np.float64)
    right, odds, signs = table[:, 0].astype(bool), table[:, 1], table[:, 2:]
    # Signs are measured from their means, or the pull on the constant would hold every other weight still too.
    is_constant = np.array([name == Sign.ALWAYS for name in scoring.answerable])
    means = np.where(is_constant | ~is_constant.any(), 0, signs.mean(axis=0))
    defaults = np.array(list(scoring.answerable.values()))
    signs, scale = signs - means, np.array([1, 1, *_scale(signs)])
    start = np.array([scoring.slope, scoring.intercept, *(defaults + is_constant * (defaults @ means))]) * scale
    pull = np.array([LEVEL_PULL, LEVEL_PULL, *np.where(is_constant, LEVEL_PULL, SIGN_PULL)])

    def loss(scaled: Array) -> float:
        slope, intercept, *weights = scaled / scale
        chance = HIGHEST_PROBABILITY * expit(signs @ weights) * expit(slope * odds + intercept)
        likelihood = np.log(np.where(right, chance, 1 - chance) + 1e-300).sum()
        return float(pull @ (scaled - start) ** 2 - likelihood)

    # A slope above zero keeps the probabilities in the order of the hits.
    bounds = [(0.1, None), *[(None, None)] * (len(start) - 1)]
    slope, intercept, *weights = minimize(loss, start, method="L-BFGS-B", bounds=bounds).x / scale
    return Scoring(
        order=scoring.order,
        answerable=_named(scoring.answerable, weights - is_constant * (weights @ means)),
        slope=round(slope, DIGITS),
        intercept=round(intercept, DIGITS),
    )


def _scale(columns: Array) -> Array:
    spread = columns.std(axis=0)
    return np.where(spread > 1e-6, spread, 1.0)


def _named(names: dict[Name, float], values: Array) -> dict[Name, float]:
    return dict(zip(names, values.round(DIGITS).tolist(), strict=True))
