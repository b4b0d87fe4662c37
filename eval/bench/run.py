"""Runs the chosen parts of the benchmark."""

from collections.abc import Callable, Sequence

from eval.bench.inference import encoding_speed, model_speed, precision_loss
from eval.bench.large import large_models
from eval.bench.machine import CannotMeasure, processor
from eval.bench.report import BenchReport, Machine, Measurement
from eval.bench.searching import SearchBench
from eval.bench.serving import inbox_growth, pipeline_speed, serving_memory
from eval.bench.subject import Subject
from eval.bench.tenfold import tenfold
from eval.judging import DIGESTS_ARE_NO_BENCHMARK
from eval.provenance import provenance
from models.errors import ModelUnavailable

DEFAULT_PARTS = ("memory", "pipeline", "bm25", "bm25s", "hybrid", "rerank", "models")
# These take minutes, and the last two take gigabytes of memory and temporary disk.
PARTS = (*DEFAULT_PARTS, "encoding", "inbox", "precision", "tenfold", "large")


def run_bench(
    subject: Subject, parts: Sequence[str] = DEFAULT_PARTS, *, progress: Callable[[str], None] | None = None
) -> BenchReport:
    """A part that lacks what it needs is skipped with its reason. `progress` gets each part's name as it starts."""
    if unknown := sorted(set(parts) - set(PARTS)):
        raise ValueError(f"Bilinmeyen ölçüm: {', '.join(unknown)}. Seçenekler: {', '.join(PARTS)}.")
    search = SearchBench(subject)
    measures: dict[str, Callable[[], Measurement]] = {
        "memory": lambda: serving_memory(subject),
        "pipeline": lambda: pipeline_speed(subject),
        "bm25": search.bm25,
        "bm25s": search.bm25s,
        "encoding": lambda: encoding_speed(subject),
        "hybrid": search.hybrid,
        "rerank": search.rerank,
        "models": lambda: model_speed(subject),
        "inbox": lambda: inbox_growth(subject),
        "precision": lambda: precision_loss(subject),
        "tenfold": lambda: tenfold(subject),
        "large": lambda: large_models(subject),
    }
    results, skipped = {}, {}
    for name in (name for name in PARTS if name in parts):
        if progress:
            progress(name)
        try:
            results[name] = measures[name]()
        except (CannotMeasure, ModelUnavailable) as reason:
            skipped[name] = str(reason)
    cpu, vnni = processor()
    return BenchReport(
        provenance=provenance(subject.store, subject.models, (query.encode() for query in subject.questions)),
        machine=Machine(cpu=cpu, vnni=vnni, threads=subject.models.threads),
        parts=results,
        skipped=skipped,
        warnings=_warnings(subject),
    )


def _warnings(subject: Subject) -> list[str]:
    warnings = [] if subject.store.corpus_sha256 else [DIGESTS_ARE_NO_BENCHMARK]
    if subject.models.encoder and subject.searcher.coverage < 1:
        warnings.append("Anlamsal dizin eksik; süreler ve hit@3 tam dizinle değişir.")
    return warnings
