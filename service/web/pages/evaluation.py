"""Comparing the search modes on labelled queries.

The page is streamed while the queries run. Each takes its own turn in the work queue, so a long evaluation holds up
nobody's search, and leaving the page stops it.
"""

from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass
from typing import get_args

import anyio
from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import StreamingResponse
from starlette.datastructures import FormData, UploadFile

from corpus.turkish import compose
from eval.provenance import provenance
from eval.queries import SAMPLE, LabelledQuery, load_queries, parse_queries
from eval.retrieval import BASELINE, QueryRow, report_on, run_query
from indexing.results import SearchMode
from service.engine.loaded_corpus import LoadedCorpus
from service.errors import EXPECTED_ERRORS, InvalidInput, Overloaded, status_of
from service.web.dependencies import TheEngine, TheQueue
from service.web.pages.rendering import HEADERS, page, render
from service.web.queue import RETRY_AFTER_SECONDS, Turn

router = APIRouter(prefix="/degerlendirme")

MAX_QUERIES = 2000
QUICK_SAMPLE = 40
_STREAMED_HERE = "<!--streamed-->"


@dataclass(frozen=True)
class _Run:
    name: str
    data: bytes
    queries: Sequence[LabelledQuery]
    modes: Sequence[SearchMode]
    is_sample: bool


@router.get("")
def evaluation(request: Request, engine: TheEngine) -> Response:
    return _form_page(request)


@router.get("/ornek.jsonl")
def sample() -> Response:
    headers = {"Content-Disposition": 'attachment; filename="ornek.jsonl"'}
    return Response(SAMPLE.read_bytes(), media_type="application/x-ndjson", headers=headers)


@router.post("")
async def evaluate(request: Request, engine: TheEngine, queue: TheQueue) -> Response:
    async with request.form(max_files=1, max_fields=20) as form:
        try:
            run = await run_in_threadpool(_asked, form)
        except EXPECTED_ERRORS as error:
            return await run_in_threadpool(_form_page, request, error)
    # The second header asks a proxy to pass the progress on as it comes.
    headers = {**HEADERS, "X-Accel-Buffering": "no"}
    return StreamingResponse(_streamed(request, engine.corpus, queue, run), media_type="text/html", headers=headers)


def _asked(form: FormData) -> _Run:
    modes = [mode for mode in get_args(SearchMode) if mode == BASELINE or mode in form.getlist("mode")]
    if amount := form.get("sample"):
        queries = load_queries(SAMPLE)
        spread = queries[:: max(1, len(queries) // QUICK_SAMPLE)][:QUICK_SAMPLE]
        return _Run("Örnek sorgular", SAMPLE.read_bytes(), queries if amount == "all" else spread, modes, True)
    file = form.get("file")
    if not isinstance(file, UploadFile) or not file.filename:
        raise InvalidInput("Bir sorgu dosyası seçin ya da örnek sorguları kullanın.")
    name, data = compose(file.filename), file.file.read()
    queries = parse_queries(data, name)
    if len(queries) > MAX_QUERIES:
        raise InvalidInput(f"Bu sayfa en çok {MAX_QUERIES} sorgu alır; daha fazlası için: `evrak eval retrieval`.")
    return _Run(name, data, queries, modes, False)


async def _streamed(request: Request, corpus: LoadedCorpus, queue: Turn, run: _Run) -> AsyncIterator[str]:
    head, tail = render(request, "evaluation_run.html", run=run).split(_STREAMED_HERE)
    yield head
    rows: list[QueryRow] = []
    try:
        while len(rows) < len(run.queries):
            yield render(request, "parts/evaluation_progress.html", finished=len(rows), total=len(run.queries))
            try:
                rows.append(await queue.run(run_query, corpus.searcher, run.queries[len(rows)], run.modes))
            except Overloaded:
                await anyio.sleep(RETRY_AFTER_SECONDS)
        yield await run_in_threadpool(_report, request, corpus, run, rows)
    except EXPECTED_ERRORS as error:
        yield render(request, "parts/evaluation_report.html", error=str(error))
    yield tail


def _report(request: Request, corpus: LoadedCorpus, run: _Run, rows: list[QueryRow]) -> str:
    origin = provenance(corpus.store, corpus.models, [run.data])
    report = report_on(corpus.searcher, run.queries, rows, run.modes, origin)
    return render(request, "parts/evaluation_report.html", report=report, run=run, error=None)


def _form_page(request: Request, error: Exception | None = None) -> Response:
    return page(
        request,
        "evaluation.html",
        status_of(error) if error else 200,
        error=error and str(error),
        available=request.app.state.engine.status().index.modes,
        sizes={"quick": QUICK_SAMPLE, "all": len(load_queries(SAMPLE)), "most": MAX_QUERIES},
    )
