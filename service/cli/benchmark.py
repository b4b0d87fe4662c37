"""What the benchmark needs of the server. Run as a module, it is the process whose memory is measured."""

import json
import sys
from pathlib import Path

from agents.state import Submission
from eval.bench.machine import print_footprint
from eval.bench.report import Figure, Measurement
from eval.documents import load_documents
from indexing.results import SearchRequest
from service.cases.bench import SIZES, bench_inbox
from service.engine import Engine
from service.settings import Settings
from service.web.app import create_app


def inbox_part(database_url: str) -> Measurement:
    result = bench_inbox(None if database_url.startswith("sqlite") else database_url, SIZES)
    figures = {
        timing.view: Figure(label=f"{timing.view}: {timing.small_ms} → {timing.large_ms} ms", value=timing.ratio)
        for timing in result.views
    }
    small, large = result.sizes
    return Measurement(title=f"Gelen kutusu, {result.database}, {small} → {large} evrak: süre oranı", figures=figures)


def submissions(folder: Path) -> list[Submission]:
    return [Submission(document.data, document.name) for document in load_documents(folder)]


def _serve_in_this_process(home: Path, documents: Path) -> None:
    engine = Engine(Settings(home=home))
    create_app(engine)
    for query in json.load(sys.stdin):
        engine.search(SearchRequest(query=query))
    for submission in submissions(documents)[:10]:
        engine.analyze(submission)
    print_footprint()


if __name__ == "__main__":
    _serve_in_this_process(Path(sys.argv[1]), Path(sys.argv[2]))
