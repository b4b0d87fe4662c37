"""Evaluations, wired to the engine that serves."""

from collections.abc import Callable, Sequence
from pathlib import Path

from eval.documents import LABELS, load_documents
from eval.pipeline import PipelineReport, evaluate_pipeline
from eval.provenance import provenance
from eval.queries import read_query_set
from eval.retrieval import DEPTH, RetrievalReport, Typing, evaluate_retrieval
from indexing.results import SearchMode
from service.engine import Engine

Advance = Callable[[int, int], None]


def compare_modes(
    engine: Engine,
    data: bytes,
    name: str,
    modes: Sequence[SearchMode],
    *,
    qrels: tuple[bytes, str] | None = None,
    typing: Typing = "as-is",
    depth: int = DEPTH,
    progress: Advance | None = None,
) -> RetrievalReport:
    """`data` is a file of queries, with their labels in it or in `qrels`."""
    labelled, corpus = read_query_set(data, name, qrels), engine.corpus
    origin = provenance(corpus.store, corpus.models, [data, qrels[0] if qrels else b""])
    report = evaluate_retrieval(
        corpus.searcher, labelled.queries, modes, origin, typing=typing, depth=depth, progress=progress
    )
    report.warnings += labelled.warnings
    return report


def score_documents(engine: Engine, folder: Path, *, progress: Advance | None = None) -> PipelineReport:
    documents, corpus = load_documents(folder), engine.corpus
    dataset = [(folder / LABELS).read_bytes(), *(document.data for document in documents)]
    origin = provenance(corpus.store, corpus.models, dataset)
    return evaluate_pipeline(engine.paperwork.pipeline, corpus.store, documents, origin, progress=progress)
