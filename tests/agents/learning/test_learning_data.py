"""The shipped documents, and the fitting that their figures rest on."""

from collections import Counter

import numpy as np

from agents.datafiles import DATA
from agents.institution import load_institution
from agents.learning import fitting
from agents.learning.canonical import canonical
from agents.learning.examples import shipped_subjects
from agents.learning.extractor import FeatureExtractor
from agents.learning.training import train
from agents.thresholds import REVIEW_BELOW
from corpus.datafiles import parse_yaml

ROWS = [row for path in (DATA / "training").glob("[0-9]*.yaml") for row in parse_yaml(path.read_text(encoding="utf-8"))]


def test_labels_are_known_and_cover_every_type_and_unit():
    extractor = FeatureExtractor(load_institution())
    types, units = Counter(row["type"] for row in ROWS), Counter(row["unit"] for row in ROWS)
    assert types.keys() == set(extractor.types)
    assert units.keys() == extractor.units.keys() == {subject.unit for subject in shipped_subjects()}
    assert min(*types.values(), *units.values()) >= 10
    for row in ROWS:
        assert row["unit"] in row.get("acceptable_units", [row["unit"]])
        assert all(piece in row["text"] for piece in row["personal"]), row["id"]


def test_no_document_has_a_twin_that_would_flatter_cross_validation():
    assert len({canonical(row["text"]) for row in ROWS}) == len({row["id"] for row in ROWS}) == len(ROWS)


def test_rules_vote_for_known_types_and_units():
    extractor = FeatureExtractor(load_institution())
    for rules, known in [(extractor.structure, extractor.types), (extractor.routing, extractor.units)]:
        assert {name for rule in rules.rules.values() for name in rule.votes} <= set(known)


def test_held_out_answers_meet_the_targets():
    _, answers = train(FeatureExtractor(load_institution()), None)
    sure = [one for one in answers if min(one.type[1], one.unit[1]) >= REVIEW_BELOW]
    assert np.mean([one.type_right for one in answers]) >= 0.93
    assert np.mean([one.unit_right for one in answers]) >= 0.93
    assert len(sure) >= 0.7 * len(answers)
    assert np.mean([one.type_right and one.unit_right for one in sure]) >= 0.95


def test_closed_form_leave_one_out_equals_really_leaving_one_out():
    random = np.random.default_rng(0)
    rows, targets, penalties = random.normal(size=(12, 5)), random.normal(size=(12, 3)), random.uniform(0.2, 1, 12)
    _, held_out = fitting._ridge(rows @ rows.T, targets, penalties)
    for left in range(12):
        kept = np.arange(12) != left
        weighted = rows[kept].T / penalties[kept]
        weights = np.linalg.solve(weighted @ rows[kept] + np.eye(5), weighted @ targets[kept])
        np.testing.assert_allclose(held_out[left], rows[left] @ weights)
