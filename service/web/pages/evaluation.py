"""Comparing the search modes on labelled queries.

The page is streamed while the queries run. Each takes its own turn in the work queue, so a long evaluation holds up
nobody's search, and leaving the page stops it.
"""

import io
import secrets
import zipfile
from collections.abc import AsyncIterator
from typing import get_args

import anyio
from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import HTMLResponse, StreamingResponse
from starlette.datastructures import FormData, UploadFile

from corpus.turkish import compose
from eval.exchange import run_files
from eval.metrics import spread
from eval.printable import printable_report
from eval.queries import SAMPLE, QuerySet, load_queries, read_query_set
from eval.retrieval import BASELINE, RetrievalReport
from indexing.results import SearchMode
from service.engine.comparison import ModeComparison
from service.errors import EXPECTED_ERRORS, InvalidInput, Missing, Overloaded, status_of
from service.web.dependencies import TheEngine, TheQueue
from service.web.pages.rendering import HEADERS, page, render
from service.web.queue import RETRY_AFTER_SECONDS, Turn

router = APIRouter(prefix="/degerlendirme")

MAX_QUERIES = 2000
QUICK_SAMPLE = 40
_STREAMED_HERE = "<!--streamed-->"
# The latest reports stay in memory, each under an address that cannot be guessed.
_KEPT_REPORTS = 6
_PRINT_POLICY = "default-src 'none'; style-src 'unsafe-inline'; frame-ancestors 'none'"


_reports: dict[str, tuple[str, bool, RetrievalReport]] = {}


@router.get("")
def evaluation(request: Request, engine: TheEngine) -> Response:
    return _form_page(request)


@router.get("/ornek.jsonl")
def sample() -> Response:
    headers = {"Content-Disposition": 'attachment; filename="ornek.jsonl"'}
    return Response(SAMPLE.read_bytes(), media_type="application/x-ndjson", headers=headers)


@router.get("/rapor/{key}")
def kept_report(request: Request, key: str) -> Response:
    name, is_sample, report = _kept(key)
    return page(request, "evaluation_run.html", name=name, is_sample=is_sample, report=report, key=key, error=None)


@router.get("/rapor/{key}/yazdir")
def printable(key: str) -> Response:
    name, _, report = _kept(key)
    return HTMLResponse(printable_report(report, name), headers=HEADERS | {"Content-Security-Policy": _PRINT_POLICY})


@router.get("/rapor/{key}/trec.zip")
def runs(key: str) -> Response:
    files = run_files(_kept(key)[2])
    with zipfile.ZipFile(stream := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return Response(stream.getvalue(), media_type="application/zip", headers={"Content-Disposition": "attachment"})


def _kept(key: str) -> tuple[str, bool, RetrievalReport]:
    if (kept := _reports.get(key)) is None:
        raise Missing("Bu rapor artık saklanmıyor. Değerlendirmeyi yeniden çalıştırın.")
    return kept


@router.post("")
async def evaluate(request: Request, engine: TheEngine, queue: TheQueue) -> Response:
    async with request.form(max_files=2, max_fields=20) as form:
        try:
            name, labelled = await run_in_threadpool(_asked, form)
        except EXPECTED_ERRORS as error:
            return await run_in_threadpool(_form_page, request, error)
    # The second header asks a proxy to pass the progress on as it comes.
    headers = {**HEADERS, "X-Accel-Buffering": "no"}
    modes = [mode for mode in get_args(SearchMode) if mode == BASELINE or mode in form.getlist("mode")]
    streamed = _streamed(request, queue, ModeComparison(engine, labelled, modes), name, bool(form.get("sample")))
    return StreamingResponse(streamed, media_type="text/html", headers=headers)


def _asked(form: FormData) -> tuple[str, QuerySet]:
    if amount := form.get("sample"):
        labelled = read_query_set(SAMPLE.read_bytes(), SAMPLE.name)
        labelled.queries = labelled.queries if amount == "all" else spread(labelled.queries, QUICK_SAMPLE)
        return "Örnek sorgular", labelled
    file = form.get("file")
    if not isinstance(file, UploadFile) or not file.filename:
        raise InvalidInput("Bir sorgu dosyası seçin ya da örnek sorguları kullanın.")
    name, data = compose(file.filename), file.file.read()
    second = form.get("qrels")
    qrels = (second.file.read(), second.filename) if isinstance(second, UploadFile) and second.filename else None
    labelled = read_query_set(data, name, qrels)
    if len(labelled.queries) > MAX_QUERIES:
        raise InvalidInput(f"Bu sayfa en çok {MAX_QUERIES} sorgu alır; daha fazlası için: `evrak eval retrieval`.")
    return name, labelled


async def _streamed(
    request: Request, queue: Turn, run: ModeComparison, name: str, is_sample: bool
) -> AsyncIterator[str]:
    head, tail = render(request, "evaluation_run.html", name=name, report=None).split(_STREAMED_HERE)
    yield head
    try:
        while run.done < run.total:
            yield render(request, "parts/evaluation_progress.html", finished=run.done, total=run.total)
            try:
                await queue.run(run.run_next)
            except Overloaded:
                await anyio.sleep(RETRY_AFTER_SECONDS)
        yield await run_in_threadpool(_report, request, run, name, is_sample)
    except EXPECTED_ERRORS as error:
        yield render(request, "parts/evaluation_report.html", error=str(error))
    yield tail


def _report(request: Request, run: ModeComparison, name: str, is_sample: bool) -> str:
    report = run.report()
    _reports[key := secrets.token_urlsafe(16)] = (name, is_sample, report)
    for old in list(_reports)[:-_KEPT_REPORTS]:
        _reports.pop(old, None)
    return render(request, "parts/evaluation_report.html", report=report, is_sample=is_sample, key=key, error=None)


def _form_page(request: Request, error: Exception | None = None) -> Response:
    return page(
        request,
        "evaluation.html",
        status_of(error) if error else 200,
        error=error and str(error),
        available=request.app.state.engine.status().index.modes,
        sizes={"quick": QUICK_SAMPLE, "all": len(load_queries(SAMPLE)), "most": MAX_QUERIES},
    )
