"""The administrator's page for adding and removing texts, and for the cases that the last change touched."""

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from starlette.datastructures import UploadFile

from corpus.document import MAX_FILE_BYTES
from corpus.turkish import compose
from service.engine import Engine
from service.engine.laws import find_laws
from service.errors import EXPECTED_ERRORS, InvalidInput, status_of
from service.installation.additions import Source
from service.installation.regulations import CorpusUpdate, Offered
from service.legislation.affected import affected_cases
from service.legislation.editing import add_texts, remove_texts
from service.web.dependencies import TheEngine, TheSlowQueue
from service.web.intake import check_count, files_of
from service.web.pages.forms import TheForm, filled
from service.web.pages.rendering import go_to, page

router = APIRouter(prefix="/derlem")

MAX_FILES = 100
MAX_UPLOAD_BYTES = 2 * MAX_FILE_BYTES
UPLOAD_LIMITS = {router.prefix: MAX_UPLOAD_BYTES}
TEXTS_SHOWN = 100


@router.get("")
def added_texts(request: Request, engine: TheEngine) -> Response:
    return _page(request, engine)


@router.post("")
async def add(request: Request, engine: TheEngine, queue: TheSlowQueue) -> Response:
    async with request.form(max_files=2 * MAX_FILES, max_fields=5) as form:
        try:
            files, title = files_of(form, "files"), filled(form).get("title", "").strip() or None
            check_count(files, MAX_FILES)
            if title and len(files) > 1:
                raise InvalidInput("Başlık yalnızca tek bir dosyayla verilebilir.")
            update = await queue.run(_add, engine, files, title)
        except EXPECTED_ERRORS as error:
            return await run_in_threadpool(_page, request, engine, None, error)
    return await run_in_threadpool(_page, request, engine, update)


@router.post("/kaldir")
async def remove(request: Request, typed: TheForm, engine: TheEngine, queue: TheSlowQueue) -> Response:
    try:
        await queue.run(_remove, engine, typed.get("law", ""))
    except EXPECTED_ERRORS as error:
        return await run_in_threadpool(_page, request, engine, None, error)
    return go_to("/derlem?done=text_removed")


def _add(engine: Engine, files: list[UploadFile], title: str | None) -> CorpusUpdate:
    named = ((compose(file.filename or "dosya"), file.file.read()) for file in files)
    update = add_texts(engine.settings, [Offered(name, Source(name=name, title=title), data) for name, data in named])
    engine.refresh()
    return update


def _remove(engine: Engine, law: str) -> None:
    remove_texts(engine.settings, [law])
    engine.refresh()


def _page(
    request: Request, engine: Engine, update: CorpusUpdate | None = None, error: Exception | None = None
) -> Response:
    store, wanted = engine.store, request.query_params.get("q", "")[:200]
    # The store holds them in the order in which they were added.
    added = [law for law in find_laws(store, wanted, include_repealed=True)[::-1] if law.added]
    changes = engine.last_changes()
    return page(
        request,
        "corpus_admin.html",
        status_of(error) if error else 200,
        error=error and str(error),
        outcomes=update.outcomes if update else [],
        texts=added[:TEXTS_SHOWN],
        total=len(added),
        wanted=wanted,
        affected=affected_cases(request.app.state.services.database, changes) if changes else [],
        laws=store.directory.laws,
        limits={"files": MAX_FILES, "upload": MAX_UPLOAD_BYTES},
    )
