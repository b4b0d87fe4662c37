"""What each part of the ranking contributes: the same queries, with one part taken out at a time.

The other weights stay as they are, so a figure is what the part's loss would cost today, not after a refit.
"""

from collections.abc import Callable, Iterator, Sequence
from copy import copy

import numpy as np
from pydantic import BaseModel, Field

from eval import metrics
from eval.errors import InvalidLabels
from eval.held_out import searcher_without
from eval.judging import resolve
from eval.queries import LabelledQuery
from indexing.errors import InvalidQuery
from indexing.features import Feature
from indexing.ranking.candidates import Candidates
from indexing.ranking.ranker import rank
from indexing.ranking.scoring import Scoring
from indexing.results import SearchMode, SearchRequest
from indexing.searcher import Searcher

DEPTH = 10
FEATURES_OF_PART = {
    "reranker": [Feature.RERANKER],
    "dense search": [Feature.DENSE, Feature.DENSE_QUESTION],
    "best passage": [Feature.PASSAGE],
    "headings and defined terms": [Feature.TOPIC],
    "share of the words matched": [Feature.COVERAGE, Feature.DISTINCTIVE_COVERAGE],
    "law named in the query": [Feature.NAMED_LAW],
    "general codes first": [Feature.CODE],
    "kind of article": [Feature.TEMPORARY, Feature.FORMULA],
}

Progress = Callable[[int, int], None]
Relevance = list[list[bool]]


class AblationRow(BaseModel):
    without: str | None = Field(description="Null for the whole ranking")
    hit_at_3: float | None
    mrr_at_10: float | None
    mrr_change: tuple[float, float] = Field(description="The 95% paired bootstrap interval against the whole ranking")


class AblationReport(BaseModel):
    mode: SearchMode
    queries: int
    rows: list[AblationRow]


def ablate(
    searcher: Searcher,
    queries: Sequence[LabelledQuery],
    *,
    mode: SearchMode = "rerank",
    progress: Progress | None = None,
) -> AblationReport:
    """Taking out the thesaurus or the questions changes the candidates, so each costs one more run of the mode."""
    judged = [query for query in queries if query.relevant]
    if not judged:
        raise InvalidLabels("İlgili maddesi belirtilmiş sorgu yok.")
    mode = searcher.mode_for(mode)
    variants = dict(_variants(_Runner(judged, progress), searcher, mode))
    whole = _reciprocal_ranks(variants[None])
    rows = [
        AblationRow(
            without=part,
            hit_at_3=metrics.share([metrics.hit_at(ranking, 3) for ranking in rankings]),
            mrr_at_10=metrics.share(_reciprocal_ranks(rankings)),
            mrr_change=metrics.paired_interval(np.subtract(_reciprocal_ranks(rankings), whole).tolist()),
        )
        for part, rankings in variants.items()
    ]
    return AblationReport(mode=mode, queries=len(judged), rows=rows)


class _Run:
    """The evidence for every query, which can be ordered by any weights at no cost."""

    def __init__(self, found: list[tuple[Candidates | None, list[int], list[int]]]) -> None:
        self._found = found

    def ordered_by(self, scoring: Scoring) -> Relevance:
        rankings = []
        for candidates, cited, relevant in self._found:
            ranked = rank(candidates, scoring).rows.tolist() if candidates else []
            rankings.append([row in relevant for row in dict.fromkeys([*cited, *ranked])])
        return rankings


class _Runner:
    def __init__(self, queries: Sequence[LabelledQuery], progress: Progress | None) -> None:
        self._queries, self._progress = queries, progress

    def run(self, searcher: Searcher, mode: SearchMode) -> _Run:
        found: list[tuple[Candidates | None, list[int], list[int]]] = []
        scoring = searcher.weights["questions"].by_mode[mode]
        for done, labelled in enumerate(self._queries, 1):
            relevant = [searcher.store.row_of(*label) for label in resolve(searcher.store, labelled.relevant)]
            try:
                query = searcher.interpreter.question(SearchRequest(query=labelled.query))
            except InvalidQuery:
                found.append((None, [], relevant))
            else:
                candidates = searcher.ranker.gather(query.question, query.scope, mode, scoring)
                found.append((candidates, list(query.cited), relevant))
            if self._progress:
                self._progress(done, len(self._queries))
        return _Run(found)


def _variants(runner: _Runner, searcher: Searcher, mode: SearchMode) -> Iterator[tuple[str | None, Relevance]]:
    scoring = searcher.weights["questions"].by_mode[mode]
    whole = runner.run(searcher, mode)
    yield None, whole.ordered_by(scoring)
    for part, features in FEATURES_OF_PART.items():
        if scoring.order.keys() & features:
            yield part, whole.ordered_by(_without(scoring, features))
    yield "thesaurus", runner.run(_without_thesaurus(searcher), mode).ordered_by(scoring)
    yield "question bank", runner.run(searcher_without(searcher, lambda entry: True), mode).ordered_by(scoring)


def _without(scoring: Scoring, features: list[Feature]) -> Scoring:
    return scoring.model_copy(update={"order": scoring.order | dict.fromkeys(features, 0.0)})


def _without_thesaurus(searcher: Searcher) -> Searcher:
    bare = copy(searcher)
    bare.interpreter = copy(searcher.interpreter)
    bare.interpreter.thesaurus = None
    return bare


def _reciprocal_ranks(rankings: Relevance) -> list[float]:
    return [metrics.reciprocal_rank(ranking, DEPTH) for ranking in rankings]
