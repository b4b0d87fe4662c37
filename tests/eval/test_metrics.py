import random

import ir_measures
import pytest
from ir_measures import RR, Success, nDCG

from eval import metrics


def test_ranking_measures_agree_with_ir_measures():
    chance = random.Random(0)
    for _ in range(100):
        grades = {article: chance.randint(0, 3) for article in chance.sample(range(25), chance.randint(1, 12))}
        found = chance.sample(range(25), 10)
        ranking = [grades.get(article, 0) > 0 for article in found]
        theirs = ir_measures.calc_aggregate(
            [Success @ 3, RR, nDCG @ 10],
            {"q": {str(article): grade for article, grade in grades.items()}},
            {"q": {str(article): float(-rank) for rank, article in enumerate(found)}},
        )
        assert metrics.hit_at(ranking, 3) == theirs[Success @ 3]
        assert metrics.reciprocal_rank(ranking, 10) == pytest.approx(theirs[RR])
        assert metrics.ndcg([grades.get(article, 0) for article in found], grades.values(), 10) == pytest.approx(
            theirs[nDCG @ 10]
        )


def test_macro_f1_counts_a_class_that_was_only_predicted():
    assert metrics.macro_f1([("a", "a"), ("a", "b")]) == pytest.approx((2 / 3 + 0) / 2)


def test_the_paired_test_is_exact_for_a_few_differences():
    assert metrics.paired_p([1.0] * 6 + [0.0] * 50) == pytest.approx(2 / 2**6, abs=1e-4)
    assert metrics.paired_p([1.0, -1.0] * 20) > 0.9


def test_an_empty_answer_is_a_miss():
    assert metrics.hit_at([], 3) == metrics.reciprocal_rank([], 10) == metrics.ndcg([], [1, 1], 10) == 0


def test_the_interval_is_near_the_normal_approximation():
    differences = [1.0] * 30 + [-1.0] * 10 + [0.0] * 160
    half_width = 1.96 * ((0.2 - 0.1**2) / 200) ** 0.5
    assert metrics.paired_interval(differences) == pytest.approx((0.1 - half_width, 0.1 + half_width), abs=0.006)
    assert metrics.paired_interval([0.0] * 5) == (0, 0)
