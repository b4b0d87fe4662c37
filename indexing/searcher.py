"""Search over the articles: what the rest of the product calls."""

from collections.abc import Callable
from pathlib import Path
from typing import Self, get_args

from corpus.law.clauses import labelled
from corpus.law.store import ArticleStore
from indexing import notices
from indexing.build import load_index
from indexing.dense import DenseIndex
from indexing.query.documents import DocumentQuery, interpret
from indexing.query.interpretation import Interpretation, Interpreter
from indexing.ranking.calibration import SHIPPED, QueryKind, WeightsByMode
from indexing.ranking.candidates import Candidates
from indexing.ranking.hits import Presenter
from indexing.ranking.ranker import CANDIDATES, Ranker, rank
from indexing.ranking.scoring import Scoring
from indexing.results import MODES_WITHOUT_MODELS, WEAK_BELOW, Hit, SearchMode, SearchRequest, SearchResult
from models.loading import Models

# An article that the query cites is what was asked for, short of a slip in the citation.
CITED_SCORE = 0.99
# What is found in place of a text that is not installed is never a strong match.
STAND_IN_SHARE = 0.9 * WEAK_BELOW

Wanted = Callable[[int, int], bool]
"""Whether to make a hit of the article with this place in the ranking and this row."""
_Found = tuple[float, int | None]
"""A score, and the place among the candidates of an article that was ranked."""


class Searcher:
    """Safe to share between threads. The same request on the same indexes gives the same result."""

    def __init__(self, ranker: Ranker, calibration_dir: Path | None = None) -> None:
        self.ranker, self.store, self.index = ranker, ranker.store, ranker.index
        self.calibration_dir = calibration_dir
        self._calibration_stamp: object = None
        self._read_weights()
        self.interpreter = Interpreter(self.store, self.index.lexical, self.index.catalogue)
        self.citations = self.interpreter.citations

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
        index = load_index(store, folder)
        dense = DenseIndex.open(index.table, encoder.identity, vectors_root) if encoder else None
        depth = rerank_depth or (models.rerank_depth if models else 0)
        for_documents = rerank_depth or (models.document_rerank_depth if models else 0)
        return cls(Ranker(store, index, dense, encoder, reranker, depth, for_documents), calibration_dir)

    @property
    def coverage(self) -> float:
        """The share of passages in the dense index, 0 to 1."""
        return self.ranker.dense.coverage if self.ranker.dense else 0.0

    def refresh(self) -> bool:
        """Take in the calibrations and vectors written since the last call, and say whether there were vectors."""
        self._read_weights()
        return self.ranker.dense.refresh() if self.ranker.dense else False

    def _read_weights(self) -> None:
        folders = [self.calibration_dir, SHIPPED] if self.calibration_dir else [SHIPPED]
        stamp = {path: path.stat().st_mtime_ns for folder in folders for path in folder.glob("*.json")}
        if stamp != self._calibration_stamp:
            known = (*self.ranker.identities, self.index.catalogue.in_force_count)
            self.weights = {kind: WeightsByMode(kind, folders, *known) for kind in get_args(QueryKind)}
            self._calibration_stamp = stamp

    def mode_for(self, mode: SearchMode) -> SearchMode:
        """The mode that runs when `mode` is asked for."""
        if mode in MODES_WITHOUT_MODELS or (mode == "rerank" and self.ranker.reranker):
            return mode
        if not self.coverage:
            return "lexical"
        # Dense search alone cannot find an article that is not encoded yet.
        return "dense" if mode == "dense" and self.coverage == 1 else "hybrid"

    def search(self, request: SearchRequest) -> SearchResult:
        """Raises `InvalidQuery` for a query with no word in it, and `NotFound` for an unknown law."""
        query = self.interpreter.question(request)
        return self._answer(
            request.query, query, request.mode, range(request.offset, request.offset + request.top), "questions"
        )

    def search_document(
        self, document: DocumentQuery, *, top: int, mode: SearchMode = "rerank", wanted: Wanted | None = None
    ) -> SearchResult:
        """What the document cites is not put first: a letter cites many articles that do not govern it."""
        return self._answer(document.text, self.interpret_document(document), mode, range(top), "documents", wanted)

    def interpret_document(self, document: DocumentQuery) -> Interpretation:
        return interpret(document, self.interpreter)

    def _answer(
        self,
        text: str,
        query: Interpretation,
        asked: SearchMode,
        page: range,
        kind: QueryKind,
        wanted: Wanted | None = None,
    ) -> SearchResult:
        mode, coverage = self.mode_for(asked), self.coverage
        mode_notices = notices.about_mode(asked, mode, coverage if self.ranker.dense else None)
        if mode == "dense" and query.includes_repealed:
            mode, mode_notices = "hybrid", [notices.REPEALED_HAS_NO_VECTORS]
        # Cited articles come first whatever the reranker says, so it is spared.
        ranked_by: SearchMode = self.mode_for("hybrid") if query.cited and mode == "rerank" else mode
        weights = self.weights[kind]
        candidates = self.ranker.gather(query.question, query.scope, ranked_by, weights.by_mode[ranked_by])
        found = self._in_order(query, candidates, weights.by_mode[ranked_by])
        if page.stop >= len(found) >= CANDIDATES:
            later = self.ranker.further(query.question, query.scope, ranked_by, page.stop + 1)
            found |= {row: (0.0, None) for row in later if row not in found}
        calibrated = mode in weights.calibrated
        listed = enumerate(list(found.items())[page.start : page.stop])
        hits = self._hits(query, candidates, [one for at, one in listed if wanted is None or wanted(at, one[0])])
        return SearchResult(
            query=text,
            mode=mode,
            weak=next((score for score, _ in found.values()), 0) < WEAK_BELOW,
            calibrated=calibrated,
            indexed=coverage,
            as_of=query.as_of,
            warnings=[
                *query.warnings,
                *notices.about_first_hit(hits, self.store),
                *mode_notices,
                *notices.about_corpus(self.store),
                *([] if calibrated else [notices.NOT_CALIBRATED]),
            ],
            more=len(found) > page.stop,
            hits=hits,
        )

    def _in_order(self, query: Interpretation, candidates: Candidates | None, scoring: Scoring) -> dict[int, _Found]:
        """The cited rows, then the ranked ones."""
        found: dict[int, _Found] = dict.fromkeys(query.cited, (CITED_SCORE, None))
        if candidates:
            ranking = rank(candidates, scoring)
            share = STAND_IN_SHARE if query.names_absent_text else 1
            for row, *scored in zip(
                ranking.rows.tolist(), ranking.probabilities.tolist(), ranking.places.tolist(), strict=True
            ):
                found.setdefault(row, (scored[0] * share, scored[1]))
        return found

    def _hits(self, query: Interpretation, candidates: Candidates | None, page: list[tuple[int, _Found]]) -> list[Hit]:
        weights = dict(zip(query.question.terms.tolist(), query.question.weights.tolist(), strict=True))
        presenter = Presenter(self.store, self.index.lexical.vocabulary, weights, query.phrases, query.as_of)
        hits = []
        for row, (score, place) in page:
            article = self.store.by_row(row)
            if (label := query.cited.get(row)) and (clause := labelled(article.text, label)):
                hits.append(presenter.cited_clause(article, score, clause))
            elif row in query.cited and query.only_cites:
                hits.append(presenter.cited_article(article, score))
            else:
                spans = self.ranker.best_spans(candidates, place) if candidates and place is not None else []
                hits.append(presenter.hit(article, score, spans, cited=row in query.cited))
        return hits
