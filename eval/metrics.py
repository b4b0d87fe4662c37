"""Measures, as small functions of per-case outcomes. A ranking is a list of booleans: is this hit relevant?"""

from collections.abc import Iterable, Sequence
from math import log2
from typing import TypeVar

import numpy as np

Ranking = Sequence[bool]

BOOTSTRAP_SAMPLES = 10_000

Item = TypeVar("Item")


def hit_at(ranking: Ranking, depth: int) -> float:
    return float(any(ranking[:depth]))


def first_rank(ranking: Ranking) -> int | None:
    return next((rank for rank, relevant in enumerate(ranking, 1) if relevant), None)


def reciprocal_rank(ranking: Ranking, depth: int) -> float:
    rank = first_rank(ranking[:depth])
    return 1 / rank if rank else 0.0


def ndcg(gains: Sequence[int], grades: Iterable[int], depth: int) -> float:
    """`gains` are the hits' grades, and `grades` those of all that was judged. Gain is linear, as in trec_eval."""

    def discounted(values: Sequence[int]) -> float:
        return sum(value / log2(rank + 1) for rank, value in enumerate(values[:depth], 1) if value > 0)

    ideal = discounted(sorted(grades, reverse=True))
    return discounted(gains) / ideal if ideal else 0.0


def share(outcomes: Sequence[float]) -> float | None:
    """The mean, or None where there is nothing to measure."""
    return round(sum(outcomes) / len(outcomes), 4) if outcomes else None


def f1(true_positives: int, false_positives: int, false_negatives: int) -> float:
    """1 where nothing was to be found and nothing was claimed."""
    total = 2 * true_positives + false_positives + false_negatives
    return 2 * true_positives / total if total else 1.0


def macro_f1(pairs: Sequence[tuple[str, str]]) -> float:
    """Over every class that is expected or predicted in the (expected, predicted) pairs."""
    from sklearn.metrics import f1_score

    return float(f1_score(*zip(*pairs, strict=True), average="macro"))


def paired_p(differences: Sequence[float]) -> float:
    """Two-sided, by Fisher's randomisation test: exact for a few differences, and seeded for more."""
    from scipy import stats

    if len(changed := [difference for difference in differences if difference]) < 2:
        return 1.0
    test = stats.permutation_test(
        (changed,), np.mean, permutation_type="samples", n_resamples=BOOTSTRAP_SAMPLES, batch=500, rng=0
    )
    return round(float(test.pvalue), 4)


def paired_interval(differences: Sequence[float]) -> tuple[float, float]:
    """The 95% percentile bootstrap interval of the mean of per-case differences, seeded so that it repeats."""
    from scipy import stats

    if len(set(differences)) < 2:
        return round(differences[0], 4), round(differences[0], 4)
    resampled = stats.bootstrap(
        (differences,), np.mean, n_resamples=BOOTSTRAP_SAMPLES, batch=500, method="percentile", rng=0
    )
    low, high = resampled.confidence_interval
    return round(float(low), 4), round(float(high), 4)


def spread(items: Sequence[Item], count: int) -> list[Item]:
    """Up to `count` items at even steps, since files are often sorted by source."""
    count = min(count, len(items))
    return [items[place * len(items) // count] for place in range(count)]
