"""Refits the ranking weights and the probabilities on labelled queries, and saves them where a searcher looks."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, get_args

import numpy as np
from pydantic import BaseModel, Field

from agents.thresholds import CITE_FROM
from corpus.files import write_atomically
from corpus.law.article import ArticleRef
from corpus.progress import Progress, counted
from eval import metrics
from eval.errors import InvalidLabels
from eval.fitting import LabelledCandidates, fit
from eval.judging import rows_of
from eval.queries import SAMPLE, LabelledQuery, load_queries
from indexing.errors import InvalidQuery
from indexing.query.documents import DocumentQuery
from indexing.query.interpretation import Interpretation
from indexing.ranking.calibration import Calibration, QueryKind, default_weights
from indexing.ranking.ranker import rank
from indexing.ranking.scoring import Scoring
from indexing.results import WEAK_BELOW, SearchMode, SearchRequest
from indexing.searcher import Searcher

OFF_TOPIC = SAMPLE.with_name("off-topic-fit.jsonl")
LEAST_QUERIES = 30
FOLDS = 5
# The file that an institution's own calibration replaces each time.
OWN_NAME = "institution"


class CrossValidated(BaseModel):
    """Cross-validated: each query is scored by weights that were fitted without it."""

    hit_at_3: float | None
    mrr_at_10: float | None
    confident: float | None = Field(description="The share of queries whose top hit may be cited in a draft")
    confident_right: float | None = Field(description="The share of those top hits that are relevant")
    off_topic_weak: float | None


class CalibrationReport(BaseModel):
    path: Path
    queries: int
    off_topic: int
    modes: dict[SearchMode, CrossValidated]
    warnings: list[str]


class RankedQuery(NamedTuple):
    query: Interpretation
    relevant_rows: list[int]
    """Empty for a query that no article answers."""


def calibrate(
    searcher: Searcher,
    queries: Sequence[LabelledQuery],
    *,
    folder: Path,
    name: str = OWN_NAME,
    progress: Progress | None = None,
) -> CalibrationReport:
    """Fits every mode that can run. The shipped off-topic queries are added, so that those stay weak."""
    typed = {query.query for query in queries}
    cases = cases_of(searcher, [*queries, *(one for one in load_queries(OFF_TOPIC) if one.query not in typed)])
    report = _calibrate(searcher, cases, "questions", folder / f"questions-{name}.json", progress)
    if skipped := sum(bool(query.relevant) for query in queries) - report.queries:
        report.warnings.append(f"{skipped} sorgu kullanılmadı: maddeyi adıyla anıyor veya ilgili maddesi derlemde yok.")
    return report


def cases_of(searcher: Searcher, queries: Sequence[LabelledQuery]) -> list[RankedQuery]:
    """Without those that cite an article, or whose answer the corpus lacks."""
    cases = []
    for query in queries:
        try:
            interpreted = searcher.interpreter.question(SearchRequest(query=query.query))
        except InvalidQuery:
            continue
        rows = rows_of(searcher.store, query.relevant)
        if not interpreted.cited and (rows or not query.relevant):
            cases.append(RankedQuery(interpreted, rows))
    return cases


def calibrate_documents(
    searcher: Searcher,
    documents: Sequence[tuple[DocumentQuery, Sequence[ArticleRef]]],
    *,
    folder: Path,
    name: str = OWN_NAME,
    progress: Progress | None = None,
) -> CalibrationReport:
    """Each document comes with its governing articles; one with none teaches the scores to stay low."""
    cases = [
        RankedQuery(searcher.interpret_document(one), rows_of(searcher.store, labels)) for one, labels in documents
    ]
    return _calibrate(searcher, cases, "documents", folder / f"documents-{name}.json", progress)


def _calibrate(
    searcher: Searcher, cases: list[RankedQuery], kind: QueryKind, path: Path, progress: Progress | None
) -> CalibrationReport:
    answerable = sum(bool(case.relevant_rows) for case in cases)
    if answerable < LEAST_QUERIES:
        raise InvalidLabels(
            f"Kalibrasyon için ilgili maddesi derlemde bulunan en az {LEAST_QUERIES} sorgu gerekir; {answerable} var."
        )
    defaults = default_weights(kind)
    modes = [mode for mode in get_args(SearchMode) if searcher.mode_for(mode) == mode]
    fitted: dict[SearchMode, Scoring] = {}
    held_out = {}
    for mode in modes:
        examples = examples_of(searcher, cases, mode, defaults[mode], progress)
        fitted[mode] = fit([example for example in examples if example], defaults[mode])
        held_out[mode] = cross_validate(cases, examples, defaults[mode])

    encoder, reranker = searcher.ranker.identities
    calibration = Calibration(
        kind=kind,
        encoder=encoder,
        reranker=reranker,
        queries=answerable,
        articles=searcher.index.catalogue.in_force_count,
        modes=fitted,
    )
    write_atomically(path, (calibration.model_dump_json(indent=1) + "\n").encode())
    partial = encoder is not None and searcher.coverage < 1
    return CalibrationReport(
        path=path,
        queries=answerable,
        off_topic=len(cases) - answerable,
        modes=held_out,
        warnings=["Anlamsal dizin eksik; dizin tamamlanınca kalibrasyonu yineleyin."] if partial else [],
    )


def cross_validate(
    cases: Sequence[RankedQuery], examples: Sequence[LabelledCandidates | None], defaults: Scoring
) -> CrossValidated:
    answered: list[tuple[list[bool], float]] = []
    off_topic: list[float] = []
    for fold in range(FOLDS):
        scoring = fit(
            [example for place, example in enumerate(examples) if example and place % FOLDS != fold], defaults
        )
        for case, example in zip(cases[fold::FOLDS], examples[fold::FOLDS], strict=True):
            ranking = rank(example.candidates, scoring) if example else None
            best = float(ranking.probabilities[0]) if ranking else 0.0
            if case.relevant_rows:
                answered.append((np.isin(ranking.rows, case.relevant_rows).tolist() if ranking else [], best))
            else:
                off_topic.append(best)
    return CrossValidated(
        hit_at_3=metrics.share([metrics.hit_at(relevant, 3) for relevant, _ in answered]),
        mrr_at_10=metrics.share([metrics.reciprocal_rank(relevant, 10) for relevant, _ in answered]),
        confident=metrics.share([best >= CITE_FROM for _, best in answered]),
        confident_right=metrics.share([relevant[0] for relevant, best in answered if best >= CITE_FROM]),
        off_topic_weak=metrics.share([best < WEAK_BELOW for best in off_topic]),
    )


def examples_of(
    searcher: Searcher, cases: Sequence[RankedQuery], mode: SearchMode, scoring: Scoring, progress: Progress | None
) -> list[LabelledCandidates | None]:
    examples = []
    for case in counted(cases, progress):
        found = searcher.ranker.gather(case.query.question, case.query.scope, mode, scoring)
        examples.append(LabelledCandidates(found, np.isin(found.rows, case.relevant_rows)) if found else None)
    return examples
