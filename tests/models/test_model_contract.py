"""What every encoder and reranker promises, the test doubles included."""

import re
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import numpy as np
import pytest

from tests.doubles import FakeEncoder, FakeReranker
from tests.requirements import needs_cuda

QUERY = "Memurun yıllık izin süresi kaç gündür?"
PASSAGES = [
    "Atıkları denize bırakan gemilere idari para cezası verilir ve bu ceza liman başkanlığınca tahsil edilir.",
    "Memurun yıllık izin süresi yirmi gündür.",
    "Miras üç ay içinde reddedilebilir.",
]


@pytest.fixture(scope="module")
def doubles():
    return SimpleNamespace(encoder=FakeEncoder(), reranker=FakeReranker())


@pytest.fixture(
    params=[
        "doubles",
        "compact_models",
        "small_large_onnx",
        "small_large_torch",
        pytest.param("small_large_cuda", marks=needs_cuda),
    ]
)
def models(request):
    return request.getfixturevalue(request.param)


def test_vectors_are_unit_rows_of_the_stated_dimension(models):
    for encode in (models.encoder.encode_queries, models.encoder.encode_passages):
        vectors = encode(PASSAGES)
        assert vectors.shape == (3, models.encoder.dimension)
        assert vectors.dtype == np.float32
        assert np.linalg.norm(vectors, axis=1) == pytest.approx(1, abs=1e-5)


def test_no_texts_give_no_rows(models):
    assert models.encoder.encode_passages([]).shape == (0, models.encoder.dimension)
    assert models.reranker.score(QUERY, []).shape == (0,)


def test_identity_is_safe_as_a_file_name(models):
    assert re.fullmatch(r"[\w-]+", models.encoder.identity, re.ASCII)


@pytest.mark.parametrize("text", ["", " \n", "\x00\ud83d", "<pad></s> 🙂", "uzun metin " * 20_000], ids=range(5))
def test_odd_texts_give_finite_results(models, text):
    assert np.isfinite(models.encoder.encode_queries([text])).all()
    assert np.isfinite(models.reranker.score(text, [text, QUERY])).all()


def test_a_result_does_not_depend_on_its_batch(models):
    rounding = 100 if models.encoder.precision == "fp16" else 1
    alone = np.concatenate([models.encoder.encode_passages([passage]) for passage in PASSAGES])
    assert models.encoder.encode_passages(PASSAGES) == pytest.approx(alone, abs=rounding * 1e-5)
    alone = np.concatenate([models.reranker.score(QUERY, [passage]) for passage in PASSAGES])
    assert models.reranker.score(QUERY, PASSAGES) == pytest.approx(alone, abs=rounding * 1e-4)


def test_sixteen_threads_get_what_one_gets(models):
    def search(query):
        return models.encoder.encode_queries([query]).tolist(), models.reranker.score(query, PASSAGES[1:]).tolist()

    queries = [f"{number}. {QUERY * (8 if number % 5 == 0 else 1)}" for number in range(16)]
    with ThreadPoolExecutor(16) as pool:
        assert list(pool.map(search, queries)) == [search(query) for query in queries]


@pytest.mark.parametrize("name", ["doubles", "compact_models"])
def test_the_answering_passage_comes_first(request, name):
    models = request.getfixturevalue(name)
    assert (models.encoder.encode_passages(PASSAGES) @ models.encoder.encode_queries([QUERY])[0]).argmax() == 1
    logits = models.reranker.score(QUERY, PASSAGES)
    assert logits.argmax() == 1
    assert logits[1] > 0 > logits[0]
