import json
from typing import get_args

import pytest

from indexing.errors import StaleIndex
from indexing.ranking.calibration import SHIPPED, WeightsByMode, default_weights, read_calibration
from indexing.results import SearchMode


@pytest.mark.parametrize("kind", ["questions", "documents"])
def test_the_shipped_weights_cover_every_mode_for_their_own_models_only(kind):
    shipped = read_calibration(SHIPPED / f"{kind}-compact.json")
    assert WeightsByMode(kind, [SHIPPED], shipped.encoder, shipped.reranker, 100).calibrated == set(
        get_args(SearchMode)
    )
    assert WeightsByMode(kind, [SHIPPED], "another", "another", 100).calibrated == {"bm25", "lexical"}


def saved(folder, name="questions-institution.json", **fields):
    (folder / name).write_text(json.dumps(fields), encoding="utf-8")
    return folder / name


def test_scores_stop_being_calibrated_once_the_corpus_has_outgrown_them(tmp_path):
    saved(tmp_path, version=2, articles=100, modes={"lexical": {"order": {"text": 7}, "answerable": {}}})
    before, after = (WeightsByMode("questions", [tmp_path], None, None, articles) for articles in (150, 300))
    assert (before.calibrated, after.calibrated, after.by_mode["lexical"].order) == ({"lexical"}, set(), {"text": 7})


def test_a_misspelt_feature_is_refused(tmp_path):
    with pytest.raises(StaleIndex):
        read_calibration(saved(tmp_path, version=2, modes={"lexical": {"order": {"txet": 1}, "answerable": {}}}))


def test_a_calibration_of_format_1_opens_and_keeps_its_level(tmp_path):
    old = {"order": {"text": 1.5, "association": 5.4}, "answerable": {"path": 1.6}, "slope": 0.8, "intercept": -0.7}
    saved(
        tmp_path, version=1, kind="questions", encoder="e", reranker="r", queries=40, modes={"bm25": old, "rerank": old}
    )
    weights = WeightsByMode("questions", [tmp_path], "e", "r", 100)
    assert weights.calibrated == {"lexical", "rerank"}
    lexical = weights.by_mode["lexical"]
    assert (lexical.slope, lexical.intercept, lexical.order) == (
        0.8,
        -0.7,
        default_weights("questions")["lexical"].order,
    )
