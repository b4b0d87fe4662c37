"""Our formulas beside an independent implementation, and beside a sum made by hand."""

from math import log

import numpy as np
import pytest
from rank_bm25 import BM25Okapi

from corpus.law.digests import built_in_digests
from corpus.law.parsing.headings import bare_heading
from indexing.lexical import analyser, okapi, postings
from indexing.lexical.index import IDF_POWER, SHARES
from tests.indexing.ranking.library import Shelf, found, search, statute


class LuceneIdf(BM25Okapi):
    """rank-bm25's own IDF is zero or less for a stem that half the texts hold."""

    def _calc_idf(self, nd):
        self.idf = {stem: log(1 + (self.corpus_size - count + 0.5) / (count + 0.5)) for stem, count in nd.items()}


@pytest.mark.parametrize(
    "query", ["Dilekçeye kaç gün içinde cevap verilir?", "patron maaş bilgi bilgi edinme", "tebligat"]
)
def test_mode_bm25_is_rank_bm25_on_the_stems_of_heading_and_text(tmp_path, query):
    searcher = Shelf(tmp_path, built_in_digests()).open()
    articles = searcher.store.articles()
    texts = [analyser.stems(f"{bare_heading(article.heading or '')} {article.text}") for article in articles]
    expected = LuceneIdf(texts, k1=okapi.K1, b=okapi.B).get_scores(analyser.stems(query))

    stems = [searcher.index.lexical.vocabulary.word_ids(word).prefix for word in analyser.content_words(query)]
    np.testing.assert_allclose(searcher.index.lexical.okapi.scores(stems), expected, rtol=1e-5)
    best = [articles[row] for row in np.argsort(-expected, kind="stable")[:10] if expected[row]]
    assert best and found(searcher, query, "bm25") == [f"{article.law}/{article.article}" for article in best]


def test_bm25f_adds_up_the_fields_before_it_saturates(tmp_path):
    law = statute("x", "", ("Fener", "Fener yakılır, fener söndürülür."), ("İskele", "Gemi yanaşır."))
    index = Shelf(tmp_path, [law]).open().index.lexical
    term = np.array([index.vocabulary.word_ids("fener").root])

    def part(field, count, words):
        weight, b, usual = postings.ARTICLE_FIELDS[field]
        return weight * count / (1 - b + b * words / usual)

    frequency = part("body", 2, 4) + part("opening", 2, 4) + part("heading", 1, 1)
    importance = log(1 + 1.5 / 1.5) ** IDF_POWER * SHARES[2]
    scores = index.match(term, index.importance(term, index.rarity(term))).article
    assert scores == pytest.approx([importance * frequency / (frequency + postings.ARTICLE_K1), 0])


@pytest.mark.parametrize("mode", ["bm25", "lexical"])
def test_a_term_that_every_text_holds_still_scores(tmp_path, mode):
    searcher = Shelf(tmp_path, [statute("9009", "Deneme", (None, "harç iadesi"), (None, "harç oranı"))]).open()
    assert found(searcher, "iadesi", mode) == ["9009/1"]
    assert sorted(found(searcher, "harç", mode)) == ["9009/1", "9009/2"]
    assert all(hit.score > 0 for hit in search(searcher, "harç", mode).hits)
    assert found(searcher, "zeytin", mode) == []
