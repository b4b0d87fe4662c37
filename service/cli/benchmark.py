"""The benchmark, wired to the engine that serves. Run as a module, it is the process whose memory is measured."""

import json
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from agents.state import Submission
from eval.bench.machine import print_footprint
from eval.documents import load_documents
from eval.queries import LabelledQuery
from indexing.results import SearchRequest
from service.engine import Engine
from service.settings import Settings

if TYPE_CHECKING:
    from eval.bench.report import BenchReport, Part


def bench(
    engine: Engine,
    queries: Sequence[LabelledQuery],
    documents: Path,
    parts: Sequence[str],
    *,
    query_count: int,
    peer_python: Path | None = None,
    progress: Callable[[str], None] | None = None,
) -> "BenchReport":
    from eval.bench.run import run_bench
    from eval.bench.subject import Sizes, Subject

    corpus, home = engine.corpus, engine.home
    subject = Subject(
        store=corpus.store,
        models=corpus.models,
        index_folder=corpus.generation.index,
        vectors_root=home.vectors,
        models_folder=home.models,
        queries=queries,
        pipeline=engine.paperwork.pipeline,
        documents=_submissions(documents),
        serving_command=[sys.executable, "-P", "-m", __name__, str(home.root), str(documents)],
        inbox=lambda: inbox_part(engine.settings.database_url),
        peer_python=peer_python,
        sizes=Sizes(queries=query_count),
    )
    subject.searcher = corpus.searcher
    return run_bench(subject, parts, progress=progress)


def inbox_part(database_url: str) -> "Part":
    from eval.bench.report import Figure, Part
    from service.cases.bench import SIZES, bench_inbox

    result = bench_inbox(None if database_url.startswith("sqlite") else database_url, SIZES)
    figures = {
        timing.view: Figure(label=f"{timing.view}: {timing.small_ms} → {timing.large_ms} ms", value=timing.ratio)
        for timing in result.views
    }
    small, large = result.sizes
    return Part(title=f"Gelen kutusu, {result.database}, {small} → {large} evrak: süre oranı", figures=figures)


def _submissions(folder: Path) -> list[Submission]:
    return [Submission(document.data, document.name) for document in load_documents(folder)]


def _serve_in_this_process(home: Path, documents: Path) -> None:
    from service.web.app import create_app

    engine = Engine(Settings(home=home))
    create_app(engine)
    for query in json.load(sys.stdin):
        engine.search(SearchRequest(query=query))
    for submission in _submissions(documents)[:10]:
        engine.analyze(submission)
    print_footprint()


if __name__ == "__main__":
    _serve_in_this_process(Path(sys.argv[1]), Path(sys.argv[2]))
