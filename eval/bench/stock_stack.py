"""The search that one would assemble from the usual parts: rank-bm25, sentence-transformers and flat FAISS."""

from collections import Counter

import faiss
import numpy as np
from rank_bm25 import BM25Okapi

from corpus.law.parsing.headings import bare_heading
from eval.bench.subject import Subject
from indexing.lexical.analyser import stems
from indexing.passages.splitting import is_encoded

RERANKED = 20
_CANDIDATES = 100
_RANK_FUSION_K = 60


class StockLexical:
    """rank-bm25 on our analyser's stems of the heading and text of each article in force."""

    def __init__(self, subject: Subject) -> None:
        articles = {row: article for row, article in enumerate(subject.store.articles()) if is_encoded(article)}
        self.rows = np.array(list(articles))
        self.texts = [stems(f"{bare_heading(one.heading or '')}\n{one.text}") for one in articles.values()]
        self._bm25 = BM25Okapi(self.texts)

    def search(self, query: str) -> list[int]:
        return self.rows[np.argsort(-self._bm25.get_scores(stems(query)))[:_CANDIDATES]].tolist()


class StockModels:
    """The stages after BM25. Passage vectors are the installed ones, since encoding them again would take hours."""

    def __init__(self, subject: Subject) -> None:
        self._subject = subject
        self._vectors = subject.dense.vectors.astype(np.float32)
        self._vectors[subject.table.is_question] = 0  # The questions are ours, not the stock stack's.
        self._passages = np.flatnonzero(~subject.table.is_question)
        self._flat = faiss.IndexFlatIP(self._vectors.shape[1])
        self._flat.add(self._vectors[self._passages])
        assert subject.stock.encoder and subject.published.reranker and subject.published.encoder
        self._encoder, self._reranker = subject.stock.encoder, subject.published.reranker
        self._published_encoder = subject.published.encoder

    def vector(self, query: str) -> np.ndarray:
        return self._encoder.encode_queries([query])[0]

    def fuse(self, query: str, lexical_rows: list[int], vector: np.ndarray) -> list[int]:
        """Reciprocal rank fusion."""
        # The stack pays for the published encoder, and is lent the vector that fits the installed ones.
        self._published_encoder.encode_queries([query])
        passages = self._flat.search(vector[None], _CANDIDATES)[1][0]
        dense_rows = dict.fromkeys(self._subject.table.rows[self._passages[passages[passages >= 0]]].tolist())
        votes: Counter[int] = Counter()
        for ranking in (lexical_rows, dense_rows):
            votes.update({row: 1 / (_RANK_FUSION_K + rank) for rank, row in enumerate(ranking, 1)})
        return [row for row, _ in votes.most_common()]

    def rerank(self, query: str, rows: list[int], vector: np.ndarray) -> list[int]:
        bounds = self._subject.table.bounds
        rows = [row for row in rows if bounds[row] < bounds[row + 1]][:RERANKED]
        best = [bounds[row] + (self._vectors[bounds[row] : bounds[row + 1]] @ vector).argmax() for row in rows]
        logits = self._reranker.score(query, self._subject.passage_texts(best))
        return [rows[place] for place in np.argsort(-logits)]
