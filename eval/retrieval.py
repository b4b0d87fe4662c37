"""Runs labelled queries through the search modes, and compares each mode with BM25."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from time import perf_counter
from typing import Any, Literal, Self, get_args

import numpy as np
from pydantic import BaseModel, Field, ValidationError, model_validator

from agents.thresholds import CITE_FROM
from corpus.turkish import strip_letters, upper
from eval import metrics
from eval.judging import DIGESTS_ARE_NO_BENCHMARK, countable, grades_of, resolve
from eval.provenance import Provenance
from eval.queries import LabelledQuery, named
from indexing.errors import InvalidQuery
from indexing.results import SearchMode, SearchRequest
from indexing.searcher import Searcher

Typing = Literal["as-is", "ascii", "capitals"]

DEPTH = 10
BASELINE: SearchMode = "bm25"
MEASURE_NAMES = {"hit_at_3": "hit@3", "hit_at_10": "hit@10", "mrr_at_10": "MRR@10", "ndcg_at_10": "nDCG@10"}
_WARM_UP = "başvuru süresi"
_RETYPE: dict[Typing, Callable[[str], str]] = {"as-is": str, "ascii": strip_letters, "capitals": upper}


class Attempt(BaseModel):
    """One query in one mode. A query that the search refused has no hits, and counts as a miss."""

    ran: SearchMode | None
    hits: list[str] = Field(description="As `law/article`")
    relevant: list[bool]
    rank: int | None = Field(description="Of the first relevant hit")
    top_score: float
    weak: bool
    ms: float


class QueryRow(BaseModel):
    id: str
    query: str
    source: str | None
    relevant: list[str]
    grades: dict[str, int] = Field(default={}, description="Of every label, those judged not relevant too")
    modes: dict[SearchMode, Attempt]

    @model_validator(mode="after")
    def _ungraded(self) -> Self:
        self.grades = self.grades or dict.fromkeys(self.relevant, 1)
        return self


class Difference(BaseModel):
    difference: float
    low: float = Field(description="With `high`, the 95% paired bootstrap interval")
    high: float
    p: float = Field(default=1, description="Two-sided, by a paired randomisation test")


class Comparison(BaseModel):
    hit_at_3: Difference
    hit_at_10: Difference
    mrr_at_10: Difference
    ndcg_at_10: Difference
    won: list[str] = Field(description="Ids of the queries that this mode has in its top 3 and the other has not")
    lost: list[str]


class ModeReport(BaseModel):
    """Ranking measures are over the queries that have a label. They are null for a mode that did not run."""

    hit_at_3: float | None = None
    hit_at_10: float | None = None
    mrr_at_10: float | None = None
    ndcg_at_10: float | None = None
    p50_ms: float | None = None
    p95_ms: float | None = None
    ran: list[SearchMode] = Field(description="The modes that really ran")
    confident: float | None = Field(
        default=None, description="The share of queries whose top hit may be cited in a draft"
    )
    confident_right: float | None = Field(default=None, description="The share of those top hits that are relevant")
    off_topic_weak: float | None = Field(
        default=None, description="Of the queries with no relevant article, the share flagged weak"
    )
    hit_at_3_by_source: dict[str, float | None] = {}
    versus_bm25: Comparison | None = None


class RetrievalReport(BaseModel):
    provenance: Provenance
    typing: Typing
    indexed: float
    warnings: list[str]
    modes: dict[SearchMode, ModeReport]
    queries: list[QueryRow]

    @property
    def measured(self) -> list[SearchMode]:
        """The modes that ran as themselves."""
        return [mode for mode, report in self.modes.items() if report.ran in ([mode], [])]


_MEASURES: dict[str, Callable[[Attempt, QueryRow], float]] = {
    "hit_at_3": lambda attempt, row: metrics.hit_at(attempt.relevant, 3),
    "hit_at_10": lambda attempt, row: metrics.hit_at(attempt.relevant, DEPTH),
    "mrr_at_10": lambda attempt, row: metrics.reciprocal_rank(attempt.relevant, DEPTH),
    "ndcg_at_10": lambda attempt, row: metrics.ndcg(
        [row.grades.get(hit, 0) for hit in attempt.hits], row.grades.values(), DEPTH
    ),
}


def report_on(
    searcher: Searcher,
    queries: Sequence[LabelledQuery],
    rows: list[QueryRow],
    modes: Sequence[SearchMode],
    provenance: Provenance,
    typing: Typing = "as-is",
) -> RetrievalReport:
    """`rows` are what `run_query` gave for the queries."""
    reports = {
        mode: score_mode(rows, mode) if mode in rows[0].modes else ModeReport(ran=[searcher.mode_for(mode)])
        for mode in modes
    }
    return RetrievalReport(
        provenance=provenance,
        typing=typing,
        indexed=searcher.coverage,
        warnings=_warnings(searcher, queries, reports),
        modes=reports,
        queries=rows,
    )


def warm_up(searcher: Searcher, modes: Sequence[SearchMode]) -> None:
    """What a mode loads at its first search is no part of a query's time."""
    for mode in modes:
        _attempt(searcher, _WARM_UP, mode, {}, DEPTH)


def run_query(
    searcher: Searcher, query: LabelledQuery, modes: Sequence[SearchMode], typing: Typing = "as-is", depth: int = DEPTH
) -> QueryRow:
    """In each of the modes that can run. Untimed searches come first, so that none pays for what all will read."""
    text, grades = _RETYPE[typing](query.query), grades_of(searcher.store, query.relevant)
    able = [mode for mode in get_args(SearchMode) if mode in modes and searcher.mode_for(mode) == mode]
    for mode in dict.fromkeys("hybrid" if mode == "rerank" else mode for mode in able):
        _attempt(searcher, text, mode, grades, depth)
    attempts = {mode: _attempt(searcher, text, mode, grades, depth) for mode in able}
    relevant = sorted(label for label, grade in grades.items() if grade > 0)
    return QueryRow(id=query.id, query=text, source=query.source, relevant=relevant, grades=grades, modes=attempts)


def _attempt(searcher: Searcher, text: str, mode: SearchMode, grades: dict[str, int], depth: int) -> Attempt:
    started = perf_counter()
    try:
        result = searcher.search(SearchRequest(query=text, mode=mode, top=depth))
    except (InvalidQuery, ValidationError):
        return Attempt(ran=None, hits=[], relevant=[], rank=None, top_score=0, weak=True, ms=0)
    ms = round((perf_counter() - started) * 1000, 2)
    hits = countable(searcher.store, result.hits)
    relevant = [grades.get(f"{hit.law}/{hit.article}", 0) > 0 for hit in hits]
    return Attempt(
        ran=result.mode,
        hits=[f"{hit.law}/{hit.article}" for hit in hits],
        relevant=relevant,
        rank=metrics.first_rank(relevant),
        top_score=hits[0].score if hits else 0,
        weak=result.weak,
        ms=ms,
    )


def score_mode(rows: Sequence[QueryRow], mode: SearchMode) -> ModeReport:
    """Scores a saved run; it knows no searcher."""
    judged = [row for row in rows if row.grades]
    confident = [row.modes[mode] for row in judged if row.modes[mode].top_score >= CITE_FROM]
    by_source = defaultdict(list)
    for row in judged:
        if row.source:
            by_source[row.source].append(metrics.hit_at(row.modes[mode].relevant, 3))
    p50, p95 = np.percentile([row.modes[mode].ms for row in rows], [50, 95]).round(2)
    comparable = judged and mode != BASELINE and BASELINE in judged[0].modes
    return ModeReport(
        **mean_measures(judged, mode),
        p50_ms=p50,
        p95_ms=p95,
        ran=sorted({ran for row in rows if (ran := row.modes[mode].ran)}),
        confident=metrics.share([row.modes[mode].top_score >= CITE_FROM for row in judged]),
        confident_right=metrics.share([attempt.rank == 1 for attempt in confident]),
        off_topic_weak=metrics.share([row.modes[mode].weak for row in rows if not row.grades]),
        hit_at_3_by_source={source: metrics.share(hits) for source, hits in sorted(by_source.items())},
        versus_bm25=compare_attempts(judged, BASELINE, judged, mode) if comparable else None,
    )


def _values(rows: Sequence[QueryRow], mode: SearchMode, measure: str) -> list[float]:
    return [_MEASURES[measure](row.modes[mode], row) for row in rows]


def mean_measures(rows: Sequence[QueryRow], mode: SearchMode) -> dict[str, Any]:
    return {name: metrics.share(_values(rows, mode, name)) for name in _MEASURES}


def compare_attempts(
    before: Sequence[QueryRow], base: SearchMode, rows: Sequence[QueryRow], mode: SearchMode
) -> Comparison:
    """`rows` in `mode`, less the same queries `before` in `base`."""
    gains = {name: np.subtract(_values(rows, mode, name), _values(before, base, name)).tolist() for name in _MEASURES}
    differences = {}
    for name, gain in gains.items():
        low, high = metrics.paired_interval(gain)
        differences[name] = Difference(difference=round(np.mean(gain), 4), low=low, high=high, p=metrics.paired_p(gain))
    outcomes = list(zip(rows, gains["hit_at_3"], strict=True))
    return Comparison(
        **differences,
        won=[row.id for row, gain in outcomes if gain > 0],
        lost=[row.id for row, gain in outcomes if gain < 0],
    )


def _warnings(searcher: Searcher, queries: Sequence[LabelledQuery], reports: dict[SearchMode, ModeReport]) -> list[str]:
    warnings = [] if searcher.store.corpus_sha256 else [DIGESTS_ARE_NO_BENCHMARK]
    wanted = [(query.id, label) for query in queries for label in query.relevant if label.relevance > 0]
    if absent := [f"{key} ({one.law}/{one.article})" for key, one in wanted if not resolve(searcher.store, [one])]:
        warnings.append(f"{len(absent)} etiketin maddesi derlemde yok; bulunamamış sayıldı: {named(absent)}")
    if unable := [f"`{mode}`" for mode, report in reports.items() if report.ran not in ([mode], [])]:
        warnings.append(
            f"{', '.join(unable)} kullanılamıyor; ölçülmedi ve karşılaştırılmadı. "
            "Modelleri kurup anlamsal dizini tamamlamak için: `evrak setup --wait`."
        )
    if 0 < searcher.coverage < 1 or (not searcher.coverage and "rerank" in reports and reports["rerank"].p50_ms):
        warnings.append(f"Anlamsal dizin eksik (%{int(searcher.coverage * 100)}); sonuçlar tam dizinle değişir.")
    return warnings
