"""Evaluations, wired to the engine that serves."""

from collections.abc import Callable, Sequence
from pathlib import Path

from agents.state import Submission
from corpus.progress import Progress
from eval.ablation import AblationReport, ablate
from eval.bench.report import BenchReport, Measurement
from eval.bench.run import run_bench
from eval.bench.subject import Sizes, Subject
from eval.calibration import CalibrationReport, calibrate
from eval.document_calibration import calibrate_on_documents
from eval.documents import LABELS, load_documents
from eval.pipeline import PipelineReport, evaluate_pipeline
from eval.provenance import provenance
from eval.queries import LabelledQuery
from eval.routing import RoutingReport, evaluate_routing
from indexing.results import SearchMode
from service.engine import Engine


class Evaluator:
    """Keeps to the law and the models that the engine had when it was made, so an update cannot split a measurement."""

    def __init__(self, engine: Engine) -> None:
        self._corpus, self._agents = engine.corpus, engine.paperwork
        self._home, self._institution = engine.home, engine.institution

    def score_documents(self, folder: Path, progress: Progress) -> PipelineReport:
        documents, corpus = load_documents(folder), self._corpus
        dataset = [(folder / LABELS).read_bytes(), *(document.data for document in documents)]
        origin = provenance(corpus.store, corpus.models, dataset)
        return evaluate_pipeline(self._agents.pipeline, corpus.store, documents, origin, progress=progress)

    def score_routing(self, folder: Path, corrections: int) -> RoutingReport:
        return evaluate_routing(folder, self._corpus.models.encoder, corrections)

    def ablate(self, queries: Sequence[LabelledQuery], mode: SearchMode, progress: Progress) -> AblationReport:
        return ablate(self._corpus.searcher, queries, mode=mode, progress=progress)

    def calibrate(self, queries: Sequence[LabelledQuery], progress: Progress) -> CalibrationReport:
        return calibrate(self._corpus.searcher, queries, folder=self._home.calibration, progress=progress)

    def calibrate_on_documents(self, folder: Path, progress: Progress) -> CalibrationReport:
        documents, saved_in = load_documents(folder), self._home.calibration
        return calibrate_on_documents(
            self._corpus.searcher, self._institution, documents, folder=saved_in, progress=progress
        )

    def bench(
        self,
        queries: Sequence[LabelledQuery],
        documents: Sequence[Submission],
        parts: Sequence[str],
        *,
        serving_command: Sequence[str],
        inbox: Callable[[], Measurement],
        query_count: int,
        peer_python: Path | None,
        progress: Callable[[str], None],
    ) -> BenchReport:
        corpus = self._corpus
        subject = Subject(
            store=corpus.store,
            models=corpus.models,
            index_folder=corpus.generation.index,
            vectors_root=self._home.vectors,
            models_folder=self._home.models,
            queries=queries,
            pipeline=self._agents.pipeline,
            documents=documents,
            serving_command=serving_command,
            inbox=inbox,
            peer_python=peer_python,
            sizes=Sizes(queries=query_count),
        )
        subject.searcher = corpus.searcher
        return run_bench(subject, parts, progress=progress)
