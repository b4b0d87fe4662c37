"""Evaluations, wired to the engine that serves."""

from collections.abc import Callable, Sequence
from pathlib import Path

from eval.documents import LABELS, load_documents
from eval.pipeline import PipelineReport, evaluate_pipeline
from eval.provenance import provenance
from eval.queries import parse_queries
from eval.retrieval import RetrievalReport, Typing, evaluate_retrieval
from indexing.results import SearchMode
from service.engine import Engine

Advance = Callable[[int, int], None]


def compare_modes(
    engine: Engine,
    data: bytes,
    name: str,
    modes: Sequence[SearchMode],
    *,
    typing: Typing = "as-is",
    progress: Advance | None = None,
) -> RetrievalReport:
    """`data` is a file of labelled queries, one JSON object a line."""
    queries, corpus = parse_queries(data, name), engine.corpus
    origin = provenance(corpus.store, corpus.models, [data])
    return evaluate_retrieval(corpus.searcher, queries, modes, origin, typing=typing, progress=progress)


def score_documents(engine: Engine, folder: Path, *, progress: Advance | None = None) -> PipelineReport:
    documents, corpus = load_documents(folder), engine.corpus
    dataset = [(folder / LABELS).read_bytes(), *(document.data for document in documents)]
    origin = provenance(corpus.store, corpus.models, dataset)
    return evaluate_pipeline(engine.paperwork.pipeline, corpus.store, documents, origin, progress=progress)
