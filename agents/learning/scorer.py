"""A trained decision between classes, as plain arrays."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from agents.learning.features import BLOCK_SHIFT, Keys
from agents.thresholds import REVIEW_BELOW

Floats = NDArray[np.float64]


@dataclass(frozen=True)
class Observation:
    """One document as a scorer sees it. `signals` has a row for each class and a column for each rule-made score."""

    features: Keys
    vector: Floats
    signals: Floats


@dataclass(frozen=True)
class Scorer:
    """Two linear models, one over words and one over meaning, blended with the signals into probabilities."""

    classes: NDArray[np.str_]
    keys: Keys
    idf: Floats
    word_weights: NDArray[np.float32]
    centre: Floats
    meaning_weights: Floats
    blend: Floats
    conformal_floor: Floats

    def opinions(self, seen: Observation) -> Floats:
        """A row for each class: the word model's score, the meaning model's, then the signals."""
        places, values = weigh(seen.features, self.keys, self.idf)
        by_words = values @ self.word_weights.take(places, axis=0)
        by_meaning = (seen.vector - self.centre) @ self.meaning_weights
        return np.column_stack([by_words, by_meaning, seen.signals])

    def probabilities(self, opinions: Floats) -> Floats:
        return softmax(opinions @ self.blend)


def weigh(features: Keys, keys: Keys, idf: Floats) -> tuple[NDArray[np.intp], Floats]:
    """The places of the known features in `keys`, and their TF-IDF values."""
    distinct, counts = np.unique(features, return_counts=True)
    places = np.searchsorted(keys, distinct).clip(max=len(keys) - 1)
    known = keys[places] == distinct
    values = (1 + np.log(counts[known])) * idf[places[known]]
    blocks = (distinct[known] >> BLOCK_SHIFT).astype(np.intp)
    # The constant keeps two or three known words from weighing as much as a page of them.
    return places[known], values / np.sqrt(np.bincount(blocks, values**2)[blocks] + 100)


def softmax(logits: Floats) -> Floats:
    odds = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return odds / odds.sum(axis=-1, keepdims=True)


def conformal_set(names: Sequence[str], probabilities: Floats, floor: float) -> list[tuple[str, float]]:
    """The best class, then all that reach the floor. Someone who must review always gets a second choice."""
    order = np.argsort(-probabilities, kind="stable")
    least = 2 if probabilities[order[0]] < REVIEW_BELOW else 1
    return [
        (names[index], round(float(probabilities[index]), 3))
        for rank, index in enumerate(order)
        if rank < least or probabilities[index] >= floor
    ]
