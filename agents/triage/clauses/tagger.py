"""Logistic models over named features, and the file that ships them."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from math import exp, sqrt
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from agents.datafiles import DATA
from agents.triage.clauses.features import Features

WEIGHTS = DATA / "clauses" / "weights.npz"
NOTHING = "none"

Vocabulary = dict[str, dict[str, int]]


@dataclass(frozen=True)
class Tagger:
    """`vocabulary` gives the row of `weights` for each feature of each list. The last row is the bias."""

    tags: list[str]
    vocabulary: Vocabulary
    weights: NDArray[np.float32]

    def scores(self, features: Features) -> NDArray[np.float32]:
        rows, values = encode(features, self.vocabulary)
        return np.array(values, dtype=np.float32) @ self.weights.take(rows, axis=0)

    def chances(self, features: Features, shared: NDArray[np.float32] | float = 0) -> dict[str, float]:
        """`shared` are the scores of features that many clauses have in common."""
        logits = (self.scores(features) + shared + self.weights[-1]).tolist()
        # For a handful of tags, NumPy's calls cost more than the arithmetic.
        highest = max(logits)
        odds = [exp(logit - highest) for logit in logits]
        total = sum(odds)
        return {tag: one / total for tag, one in zip(self.tags, odds, strict=True)}


def encode(features: Features, vocabulary: Vocabulary) -> tuple[list[int], list[float]]:
    """The rows of the known features, and their values, by which a long list weighs no more than a short one."""
    rows: list[int] = []
    values: list[float] = []
    for name, listed in features:
        if not listed or not (known := vocabulary.get(name)):
            continue
        distinct = set(listed)
        found = sorted([row for row in map(known.get, distinct) if row is not None])
        rows += found
        values += [1 / sqrt(len(distinct) + 8)] * len(found)
    return rows, values


def save_taggers(taggers: Mapping[str, Tagger], digest: str, path: Path) -> None:
    """`digest` names what they were trained on."""
    arrays: dict[str, Any] = {"digest": digest}
    for name, tagger in taggers.items():
        lists = "\n\n".join("\n".join([part, *known]) for part, known in tagger.vocabulary.items())
        arrays |= {
            f"{name}.tags": tagger.tags,
            f"{name}.features": np.frombuffer(lists.encode(), dtype=np.uint8),
            f"{name}.weights": tagger.weights.astype(np.float16),
        }
    np.savez_compressed(path, **arrays)


@cache
def load_tagger(name: str, path: Path = WEIGHTS) -> Tagger:
    vocabulary: Vocabulary = {}
    row = 0
    with np.load(path, allow_pickle=False) as stored:
        for listed in stored[f"{name}.features"].tobytes().decode().split("\n\n"):
            part, *features = listed.split("\n")
            vocabulary[part] = dict(zip(features, range(row, row + len(features)), strict=True))
            row += len(features)
        return Tagger(stored[f"{name}.tags"].tolist(), vocabulary, stored[f"{name}.weights"].astype(np.float32))
