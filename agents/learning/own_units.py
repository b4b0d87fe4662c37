"""Routing for an office whose units are not the shipped ones, and so have no training documents."""

from collections.abc import Mapping

import numpy as np

from agents.learning.model import Model
from agents.learning.observer import FeatureExtractor
from agents.learning.remits import Mentions
from agents.learning.scorer import Floats, softmax


def own_unit_chances(
    observer: FeatureExtractor,
    model: Model,
    trained: Mapping[str, float],
    mentions: Mapping[str, Mentions],
    vector: Floats,
) -> Floats:
    """A probability for each unit of `mentions`. They add up to less than one: the rest is "none of these"."""
    weights = observer.routing.own_units
    inherited = dict(trained)
    nearness = dict.fromkeys(mentions, 0.0)
    similarities = _unit_length(model.phrase_vectors - model.unit.centre) @ _unit_length(vector - model.unit.centre)
    chances = np.array(list(trained.values()))
    for key, shares, owned in zip(observer.new_units, model.inheritance, model.phrase_owners, strict=True):
        inherited[key] = shares @ chances
        nearness[key] = max(0.0, float(np.sort(similarities[owned > 0])[-2:].mean()))
    # A new unit is a class of the trained model only once corrections have named it.
    logits = [
        sum(unit.signs(weights))
        + weights.inherited * inherited[key]
        + weights.corrected * (trained.get(key, 0.0) if key in observer.new_units else 0.0)
        + weights.meaning * nearness[key]
        for key, unit in mentions.items()
    ]
    return softmax(np.array([*logits, weights.none]))[:-1] * weights.most_confidence


def _unit_length(vectors: Floats) -> Floats:
    return vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + 1e-9)
