import random

import pytest

from corpus.turkish import morphology
from indexing.results import SearchRequest
from indexing.scoring import SHIPPED, Scorings, read_calibration
from tests.indexing.ranking.library import Shelf, statute

SEA = ["gemi", "liman", "kaptan", "tayfa", "yelken", "rıhtım", "fener", "dalga", "iskele", "kürek"]
FARM = ["tarla", "buğday", "traktör", "tohum", "gübre", "hasat", "çiftçi", "ahır", "saman", "koyun"]


def evidence(searcher, query, feature):
    asked = searcher.interpreter.question(SearchRequest(query=query))
    candidates = searcher.ranker.finder.find(asked.question, asked.scope, also=[0, 1])
    return dict(zip(candidates.rows.tolist(), candidates.features[feature].tolist(), strict=True))


def test_a_word_is_associated_with_an_article_on_its_subject_that_lacks_it(tmp_path):
    chance = random.Random(0)
    texts = [" ".join(SEA[1:]), " ".join(FARM[1:])]
    texts += [" ".join(chance.sample(subject, 7)) for _ in range(600) for subject in (SEA, FARM)]
    searcher = Shelf(tmp_path, [statute("9001", "Deneme Kanunu", *((None, text) for text in texts))]).open()
    ship, field = (evidence(searcher, word, "association") for word in ("gemi", "tarla"))
    assert ship[0] > ship[1] + 0.3
    assert field[1] > field[0] + 0.3


def test_exact_wording_tells_apart_articles_with_the_same_roots(tmp_path):
    articles = (None, "Kiracı kefile haber verir."), ("Kiracı", "Kefil kiracıya haber verir.")
    searcher = Shelf(tmp_path, [statute("9001", "Deneme Kanunu", *articles)]).open()
    assert evidence(searcher, "kefil kiracıya haber", "same_words") == pytest.approx({0: 1 / 3, 1: 1})
    assert evidence(searcher, "kefil kiracıya haber", "same_pairs") == {0: 0, 1: 1}
    assert evidence(searcher, "verir kefil", "same_pairs") == {0: 0, 1: 0}


def test_the_forms_of_a_word_that_the_dictionary_lacks_share_a_root():
    assert len({morphology.root(word) for word in ("işyeri", "işyerinde", "işyerlerinin", "işyerine")}) == 1


def test_the_shipped_weights_cover_every_mode_for_their_own_models_only():
    shipped = read_calibration(SHIPPED / "questions-compact.json")
    own = Scorings("questions", [SHIPPED], shipped.encoder, shipped.reranker)
    assert own.calibrated == {"bm25", "dense", "hybrid", "rerank"}
    assert Scorings("questions", [SHIPPED], "another", "another").calibrated == {"bm25"}
