"""What each part of the ranking contributes: the same queries, with one part taken out at a time.

The other weights stay as they are, so a figure is what the part's loss would cost today, not after a refit.
"""

from collections.abc import Callable, Iterator, Sequence
from copy import copy

import numpy as np
from pydantic import BaseModel, Field

from corpus.progress import Progress, counted
from eval import metrics
from eval.errors import InvalidLabels
from eval.held_out import searcher_without
from eval.judging import rows_of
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

Relevance = list[list[bool]]
# For each query: its candidates, which any weights can order at no cost, its cited rows and its relevant rows.
Evidence = list[tuple[Candidates | None, list[int], list[int]]]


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
    variants = dict(_variants(searcher, mode, lambda variant: _gathered(variant, judged, mode, progress)))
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


def _gathered(
    searcher: Searcher, queries: Sequence[LabelledQuery], mode: SearchMode, progress: Progress | None
) -> Evidence:
    found: Evidence = []
    scoring = searcher.weights["questions"].by_mode[mode]
    for labelled in counted(queries, progress):
        relevant = rows_of(searcher.store, labelled.relevant)
        try:
            query = searcher.interpreter.question(SearchRequest(query=labelled.query))
        except InvalidQuery:
            found.append((None, [], relevant))
        else:
            found.append(
                (searcher.ranker.gather(query.question, query.scope, mode, scoring), list(query.cited), relevant)
            )
    return found


def _ordered(evidence: Evidence, scoring: Scoring) -> Relevance:
    rankings = []
    for candidates, cited, relevant in evidence:
        ranked = rank(candidates, scoring).rows.tolist() if candidates else []
        rankings.append([row in relevant for row in dict.fromkeys([*cited, *ranked])])
    return rankings


def _variants(
    searcher: Searcher, mode: SearchMode, gather: Callable[[Searcher], Evidence]
) -> Iterator[tuple[str | None, Relevance]]:
    scoring, whole = searcher.weights["questions"].by_mode[mode], gather(searcher)
    yield None, _ordered(whole, scoring)
    for part, features in FEATURES_OF_PART.items():
        if scoring.order.keys() & features:
            yield part, _ordered(whole, _without(scoring, features))
    yield "thesaurus", _ordered(gather(_without_thesaurus(searcher)), scoring)
    yield "question bank", _ordered(gather(searcher_without(searcher, lambda entry: True)), scoring)


def _without(scoring: Scoring, features: list[Feature]) -> Scoring:
    return scoring.model_copy(update={"order": scoring.order | dict.fromkeys(features, 0.0)})


def _without_thesaurus(searcher: Searcher) -> Searcher:
    bare = copy(searcher)
    bare.interpreter = copy(searcher.interpreter)
    bare.interpreter.thesaurus = None
    return bare


def _reciprocal_ranks(rankings: Relevance) -> list[float]:
    return [metrics.reciprocal_rank(ranking, DEPTH) for ranking in rankings]
