from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from indexing import notices
from indexing.query.documents import DocumentQuery
from tests.doubles import FakeEncoder, FakeReranker
from tests.indexing.ranking.library import FICTIONAL_LAWS, FILLER, Shelf, found, search, statute

MODES = ["bm25", "lexical", "dense", "hybrid", "rerank"]


@pytest.fixture(scope="module")
def neural(shelf):
    shelf.encode(FakeEncoder())
    return shelf.open(FakeEncoder(), FakeReranker())


@pytest.fixture
def partial(tmp_path):
    """Only the first law has vectors."""
    whole = Shelf(tmp_path, FICTIONAL_LAWS)
    first = Shelf(tmp_path / "first", FICTIONAL_LAWS[:1])
    first.vectors = whole.vectors
    first.encode(FakeEncoder())
    return whole


@pytest.mark.parametrize("mode", MODES)
def test_each_mode_runs_as_asked(neural, mode):
    result = search(neural, "işçiye yıllık izin", mode)
    assert (result.mode, result.indexed, result.hits[0].article) == (mode, 1, "2")
    assert [hit.score for hit in result.hits] == sorted((hit.score for hit in result.hits), reverse=True)


@pytest.mark.parametrize("mode", MODES)
def test_citations_filters_and_repeals_hold_in_each_mode(neural, mode):
    assert found(neural, "9002 sayılı Kanun m.4", mode)[0] == "9002/4"
    assert found(neural, "izin +gemi", mode) == ["9002/4"]
    assert not [
        hit for hit in found(neural, "telgraf işçi", mode, law="9001") if hit == "9001/4" or hit.startswith("9002")
    ]
    assert "9001/4" in found(neural, "telgraf", mode, include_repealed=True)


@pytest.mark.parametrize("mode", MODES[2:])
def test_without_models_lexical_runs_and_says_so(searcher, mode):
    result = search(searcher, "yıllık izin", mode)
    assert result.mode == "lexical"
    assert f"`{mode}` yerine `lexical`" in result.warnings[0]


def test_models_that_were_never_calibrated_say_so(neural):
    result = search(neural, "yıllık izin", "hybrid")
    assert not result.calibrated
    assert notices.NOT_CALIBRATED in result.warnings
    assert search(neural, "yıllık izin", "bm25").calibrated


def test_a_partial_index_finds_what_is_not_encoded_yet(partial):
    searcher = partial.open(FakeEncoder())
    result = search(searcher, "gemide izin süresi", "dense")
    assert (result.mode, result.hits[0].law, result.hits[0].article) == ("hybrid", "9002", "4")
    assert 0 < result.indexed < 1
    assert "tamamlanmadı" in result.warnings[0]


def test_a_refresh_takes_in_new_vectors(partial):
    searcher = partial.open(FakeEncoder())
    partial.encode(FakeEncoder())
    assert searcher.refresh()
    assert (searcher.coverage, searcher.mode_for("dense")) == (1, "dense")


def test_the_reranker_runs_before_any_vector_is_built(tmp_path):
    reranker = FakeReranker()
    searcher = Shelf(tmp_path, FICTIONAL_LAWS).open(FakeEncoder(), reranker)
    assert (search(searcher, "işçi izin", "rerank").mode, searcher.mode_for("hybrid")) == ("rerank", "lexical")
    assert reranker.pairs_scored


def test_the_reranker_is_spared_where_it_cannot_change_the_answer(shelf):
    reranker = FakeReranker()
    searcher = shelf.open(reranker=reranker, rerank_depth=2)
    assert search(searcher, "9002 sayılı Kanun m.4 izin", "rerank").mode == "rerank"
    assert reranker.pairs_scored == 0
    search(searcher, "gün", "rerank")
    assert reranker.pairs_scored == 2


@pytest.mark.parametrize(("setting", "read"), [(None, [2, 1]), (2, [2, 2])])
def test_a_document_has_a_rerank_depth_of_its_own_unless_the_operator_sets_one(shelf, setting, read):
    reranker = FakeReranker()
    searcher = shelf.open(reranker=reranker, depths={"cpu": 2, "cpu_documents": 1}, rerank_depth=setting)
    search(searcher, "gün", "rerank")
    for_question = reranker.pairs_scored
    searcher.search_document(DocumentQuery(body="işçi izin ücret"), top=3)
    assert [for_question, reranker.pairs_scored - for_question] == read


def test_the_reranker_reads_under_the_title_and_picks_the_paragraph(tmp_path):
    class Favouring(FakeReranker):
        def score(self, query, passages):
            assert all(passage.startswith("Deneme Kanunu") for passage in passages)
            return np.array([8.0 if query.split()[-1][::-1] in passage else -8.0 for passage in passages], np.float32)

    text = f"(1) Mühür kasada durur. {FILLER[:400]}\n(2) Mühür dolapta durur. {FILLER[:400]}"
    searcher = Shelf(tmp_path, [statute("9001", "Deneme Kanunu", (None, text))]).open(
        reranker=Favouring(), rerank_depth=4
    )
    assert [search(searcher, f"mühür {word}", "rerank").hits[0].clause for word in ("asak", "palod")] == ["1", "2"]


def test_the_reranker_decides_a_close_call(shelf):
    class Favouring(FakeReranker):
        def __init__(self, word):
            self.word = word

        def score(self, query, passages):
            return np.array([8.0 if self.word in passage else -8.0 for passage in passages], np.float32)

    assert found(shelf.open(reranker=Favouring("Resmî")), "gün", "rerank")[0] == "9001/1"
    assert found(shelf.open(reranker=Favouring("kaydı")), "gün", "rerank")[0] == "9001/2"


def test_simultaneous_searches_equal_those_made_in_turn(neural):
    queries = ["yıllık izin", "dilekce kaydi", '"çelik kasa"', "ücret " * 300] * 4
    with ThreadPoolExecutor(16) as pool:
        together = list(pool.map(lambda query: search(neural, query, "rerank"), queries))
    assert together == [search(neural, query, "rerank") for query in queries]
