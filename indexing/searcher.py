"""Search over the articles: the one door to this package for the rest of the product."""

from pathlib import Path
from typing import Self, get_args

from corpus.law.store import ArticleStore
from corpus.turkish import morphology
from indexing import notices
from indexing.build import SavedIndex, load_index
from indexing.candidates import CandidateFinder
from indexing.dense import DenseIndex
from indexing.documents import DocumentQuery, interpret
from indexing.hits import Presenter, paragraph_span
from indexing.interpretation import Interpretation, Interpreter
from indexing.ranker import Ranker, Ranking, rank
from indexing.results import WEAK_BELOW, Hit, SearchMode, SearchRequest, SearchResult
from indexing.scoring import SHIPPED, QueryKind, Scorings
from models.loading import Models

# An article that the query cites is what was asked for, short of a slip in the citation.
CITED_SCORE = 0.99
# The reranker reads at most this many candidates on a CPU, unless the operator asks for more.
CPU_RERANK_DEPTH = 8


class Searcher:
    """Safe to share between threads. The same request on the same indexes gives the same result."""

    def __init__(
        self, store: ArticleStore, index: SavedIndex, ranker: Ranker, scorings: dict[QueryKind, Scorings]
    ) -> None:
        self.store = store
        self.ranker = ranker
        self.scorings = scorings
        self.interpreter = Interpreter(store, index.lexical, index.catalogue)
        self.citations = self.interpreter.citations
        self.index = index

    @classmethod
    def open(
        cls,
        store: ArticleStore,
        folder: Path,
        *,
        models: Models | None,
        vectors_root: Path,
        calibration_dir: Path | None = None,
        rerank_depth: int | None = None,
    ) -> Self:
        """Raises `StaleIndex` when `folder` does not hold the index of this store."""
        encoder, reranker = (models.encoder, models.reranker) if models else (None, None)
        morphology.dictionary()  # Loaded now, so that the first search is as quick as the rest.
        index = load_index(store, folder)
        ranker = Ranker(
            store=store,
            table=index.table,
            finder=CandidateFinder(index.lexical, index.catalogue, index.table),
            dense=DenseIndex.open(index.table, encoder.identity, vectors_root) if encoder else None,
            encoder=encoder,
            reranker=reranker,
            rerank_depth=rerank_depth or _default_depth(models),
        )
        folders = [calibration_dir, SHIPPED] if calibration_dir else [SHIPPED]
        return cls(
            store, index, ranker, {kind: Scorings(kind, folders, *ranker.identities) for kind in get_args(QueryKind)}
        )

    @property
    def coverage(self) -> float:
        """The share of passages in the dense index, 0 to 1."""
        return self.ranker.dense.coverage if self.ranker.dense else 0.0

    def refresh(self) -> bool:
        """Take in the vectors that were built since the last call, and say whether there were any."""
        return self.ranker.dense.refresh() if self.ranker.dense else False

    def mode_for(self, mode: SearchMode) -> SearchMode:
        """The mode that runs when `mode` is asked for."""
        if mode == "bm25" or (mode == "rerank" and self.ranker.reranker):
            return mode
        if not self.coverage:
            return "bm25"
        # Dense search alone cannot find an article that is not encoded yet.
        return "dense" if mode == "dense" and self.coverage == 1 else "hybrid"

    def search(self, request: SearchRequest) -> SearchResult:
        """Raises `InvalidQuery` for a query with no word in it, and `NotFound` for an unknown law."""
        query = self.interpreter.question(request)
        return self._answer(request.query, query, request.mode, request.top, self.scorings["questions"])

    def search_document(self, document: DocumentQuery, *, top: int, mode: SearchMode = "rerank") -> SearchResult:
        """What the document cites is not put first: a letter cites many articles that do not govern it."""
        return self._answer(document.text, self.interpret_document(document), mode, top, self.scorings["documents"])

    def interpret_document(self, document: DocumentQuery) -> Interpretation:
        return interpret(document, self.interpreter, self.index)

    def _answer(
        self, text: str, query: Interpretation, asked: SearchMode, top: int, scorings: Scorings
    ) -> SearchResult:
        mode, coverage = self.mode_for(asked), self.coverage
        mode_notices = notices.about_mode(asked, mode, coverage if self.ranker.dense else None)
        if mode == "dense" and query.includes_repealed:
            mode, mode_notices = "hybrid", [notices.REPEALED_HAS_NO_VECTORS]
        # Cited articles come first whatever the reranker says, so it is spared.
        ranked_by: SearchMode = self.mode_for("hybrid") if query.cited and mode == "rerank" else mode
        candidates = self.ranker.gather(query.question, query.scope, ranked_by, scorings.by_mode[ranked_by])
        ranking = rank(candidates, scorings.by_mode[ranked_by]) if candidates else None
        hits = self._hits(query, ranking, top)
        calibrated = mode in scorings.calibrated
        return SearchResult(
            query=text,
            mode=mode,
            weak=not hits or hits[0].score < WEAK_BELOW,
            calibrated=calibrated,
            indexed=coverage,
            warnings=[
                *query.warnings,
                *mode_notices,
                *notices.about_corpus(self.store),
                *([] if calibrated else [notices.NOT_CALIBRATED]),
            ],
            hits=hits,
        )

    def _hits(self, query: Interpretation, ranking: Ranking | None, top: int) -> list[Hit]:
        presenter = Presenter(self.index.lexical.vocabulary, set(query.question.terms.tolist()), query.phrases)
        hits = []
        for row, paragraph in list(query.cited.items())[:top]:
            article = self.store.by_row(row)
            span = paragraph_span(article.text, paragraph) if paragraph else None
            hits.append(presenter.hit(article, CITED_SCORE, span, cited=True))
        if ranking is None:
            return hits
        table = self.index.table
        for row, passage, probability in zip(
            ranking.rows.tolist(), ranking.passages.tolist(), ranking.probabilities.tolist(), strict=True
        ):
            if len(hits) == top:
                break
            if row not in query.cited:
                span = (int(table.starts[passage]), int(table.ends[passage])) if passage >= 0 else None
                hits.append(presenter.hit(self.store.by_row(row), probability, span))
        return hits


def _default_depth(models: Models | None) -> int:
    if models is None:
        return 0
    return models.rerank_depth if models.device == "cuda" else min(models.rerank_depth, CPU_RERANK_DEPTH)
