import numpy as np
import pytest

from corpus.law.digests import built_in_digests
from corpus.turkish import fold
from eval.ablation import ablate
from eval.calibration import OFF_TOPIC, calibrate
from eval.errors import InvalidLabels
from eval.fitting import LabelledCandidates, fit
from eval.judging import resolve
from eval.queries import FITTING, SAMPLE, load_queries
from indexing.errors import StaleIndex
from indexing.features import STRENGTHS
from indexing.passages.bank import QuestionBank
from indexing.ranking.candidates import Candidates
from indexing.ranking.ranker import rank
from indexing.ranking.scoring import Scoring, shares
from tests.doubles import FakeEncoder, FakeReranker
from tests.indexing.ranking.library import Shelf, search


@pytest.fixture(scope="module")
def shelf(tmp_path_factory):
    return Shelf(tmp_path_factory.mktemp("digests"), built_in_digests(), corpus_sha256=None)


@pytest.fixture(scope="module")
def queries(shelf):
    return [query for query in load_queries(FITTING) if resolve(shelf.store, query.relevant)]


def simulated(count, seed):
    """Queries whose answer is drawn by `2 * text`, and is absent when the query has unknown words."""
    random = np.random.default_rng(seed)
    for _ in range(count):
        features = {name: random.normal(size=10) for name in STRENGTHS}
        unknown = random.random() < 0.3
        relevant = np.arange(10) == (-1 if unknown else random.choice(10, p=shares(2 * features["text"])))
        signs = {"always": 1.0, "unknown_words": float(unknown)}
        yield LabelledCandidates(Candidates(np.arange(10), features, signs), relevant)


def test_fitting_recovers_known_weights_and_honest_probabilities():
    start = Scoring(order={"text": 0.5, "passage": 0.5}, answerable={"always": 0, "unknown_words": 0})
    scoring = fit(list(simulated(800, seed=1)), start)
    assert scoring.order == pytest.approx({"text": 2, "passage": 0}, abs=0.2)

    tops = [(rank(example.candidates, scoring), example) for example in simulated(2000, seed=2)]
    said = np.array([ranking.probabilities[0] for ranking, _ in tops])
    right = np.array([example.relevant[ranking.rows[0]] for ranking, example in tops])
    for band in (said < 0.3, (said >= 0.3) & (said < 0.6), said >= 0.6):
        assert right[band].mean() == pytest.approx(said[band].mean(), abs=0.07)


def test_a_calibration_is_used_by_its_own_models_and_no_others(shelf, queries):
    shelf.encode(FakeEncoder())
    before = shelf.open(FakeEncoder(), FakeReranker())
    report = calibrate(before, queries, folder=shelf.calibration)

    assert list(report.modes) == ["bm25", "lexical", "dense", "hybrid", "rerank"]
    assert (report.queries, report.off_topic) == (len(queries), len(load_queries(OFF_TOPIC)))
    assert report.modes["rerank"].off_topic_weak >= 0.95
    old, new = (search(one, queries[0].query, "rerank") for one in (before, shelf.open(FakeEncoder(), FakeReranker())))
    assert (old.calibrated, new.calibrated) == (False, True)
    assert old.hits[0].score != new.hits[0].score
    assert not search(shelf.open(FakeEncoder(64), FakeReranker()), queries[0].query, "rerank").calibrated


def test_calibrating_twice_writes_the_same_file(shelf, queries, tmp_path):
    first, second = (calibrate(shelf.open(), queries, folder=tmp_path / name).path for name in "ab")
    assert first.read_bytes() == second.read_bytes()


def test_too_few_usable_queries_are_refused(shelf, queries, tmp_path):
    with pytest.raises(InvalidLabels, match="en az 30"):
        calibrate(shelf.open(), queries[:10], folder=tmp_path)
    assert not list(tmp_path.iterdir())


def test_a_damaged_calibration_names_its_file(tmp_path):
    shelf = Shelf(tmp_path, built_in_digests()[:1])
    shelf.calibration.mkdir()
    (shelf.calibration / "questions-institution.json").write_text("{", encoding="utf-8")
    with pytest.raises(StaleIndex, match="questions-institution"):
        shelf.open()


def test_the_sample_shares_no_query_with_the_fitting_set_or_the_bank():
    bank = QuestionBank()
    known = [query.query for query in load_queries(FITTING)]
    known += [entry.text for law in bank.laws() for entry in bank.entries(law)]
    assert {fold(query.query) for query in load_queries(SAMPLE)}.isdisjoint(map(fold, known))


def test_the_off_topic_sets_share_no_query():
    fitted, reported = (load_queries(path) for path in (OFF_TOPIC, OFF_TOPIC.with_name("off-topic.jsonl")))
    assert len({query.query for query in (*fitted, *reported)}) == len(fitted) + len(reported)


def test_an_ablation_starts_from_what_a_search_returns(shelf, queries):
    searcher = shelf.open()
    report = ablate(searcher, queries)
    hits = [search(searcher, query.query, top=3).hits for query in queries]
    right = [
        any((hit.law, hit.article) in resolve(shelf.store, query.relevant) for hit in top)
        for query, top in zip(queries, hits, strict=True)
    ]
    rows = {row.without: row for row in report.rows}
    assert (report.mode, rows[None].hit_at_3) == ("lexical", pytest.approx(np.mean(right), abs=1e-4))
    assert "reranker" not in rows
    assert rows["question bank"].mrr_at_10 != rows[None].mrr_at_10
