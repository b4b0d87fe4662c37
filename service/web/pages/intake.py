"""Handing in documents: pasted text becomes a case at once, and files become a durable job."""

from secrets import token_hex

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool

from agents.state import Submission
from corpus.document import MAX_CHARACTERS, MAX_FILE_BYTES
from service.access.principal import Principal
from service.digests import digest
from service.errors import EXPECTED_ERRORS, InvalidInput, status_of
from service.jobs.store import MAX_FILES, MAX_UPLOAD_BYTES, Upload
from service.web.access import Clerk, TheServices
from service.web.dependencies import TheSlowQueue
from service.web.intake import Intake, IntakeOptions, check_count, files_of, refuse_oversized
from service.web.pages.forms import Fields, TheForm, TheQuery, filled, parse
from service.web.pages.rendering import go_to, page
from service.web.services import CaseServices

router = APIRouter(prefix="/yukle")

UPLOAD_LIMITS = {router.prefix: MAX_UPLOAD_BYTES}
JOBS_SHOWN = 8
_LIMITS = {"files": MAX_FILES, "file": MAX_FILE_BYTES, "upload": MAX_UPLOAD_BYTES, "characters": MAX_CHARACTERS}


@router.get("")
def intake(request: Request, caller: Clerk, services: TheServices) -> Response:
    return _form_page(request, caller, services, {})


@router.post("")
async def submit_files(request: Request, caller: Clerk, services: TheServices, queue: TheSlowQueue) -> Response:
    async with request.form(max_files=2 * MAX_FILES, max_fields=20) as form:
        typed = filled(form)
        try:
            files, received = files_of(form, "files"), parse(IntakeOptions, typed).received
            key = _key(typed, typed.get("together", ""), *(f"{file.filename} {file.size}" for file in files))
            check_count(files, MAX_FILES)
            if "together" in typed and len(files) > 1:
                refuse_oversized(files)
                paper = Intake(IntakeOptions(received=received), files=files)
                case, _ = await queue.run(lambda: services.cases.register(caller, paper.submission, key))
                return go_to(f"/evrak/{case.id}?done=registered")
            uploads = [Upload(file.filename or "", file.file) for file in files]
            job = await run_in_threadpool(services.jobs.submit, caller, uploads, received, key)
        except EXPECTED_ERRORS as error:
            return await run_in_threadpool(_form_page, request, caller, services, typed, "files", error)
    return go_to(f"/yukle/{job.id}" + ("?open=1" if job.total == 1 else ""))


@router.post("/metin")
async def submit_text(
    request: Request, caller: Clerk, typed: TheForm, services: TheServices, queue: TheSlowQueue
) -> Response:
    try:
        if not (text := typed.get("text", "")).strip():
            raise InvalidInput("Evrakın metnini yapıştırın.")
        submission = Submission(text, received=parse(IntakeOptions, typed).received)
        case, _ = await queue.run(services.cases.register, caller, submission, _key(typed, text))
    except EXPECTED_ERRORS as error:
        return await run_in_threadpool(_form_page, request, caller, services, typed, "text", error)
    return go_to(f"/evrak/{case.id}?done=registered")


@router.get("/{job_id}")
def progress(request: Request, job_id: str, query: TheQuery, caller: Clerk, services: TheServices) -> Response:
    job = services.jobs.get(caller, job_id)
    if "open" in query and job.done == job.total:
        return go_to(f"/evrak/{job.files[0].case_id}?done=registered")
    cases = services.cases.summaries(caller, [file.case_id for file in job.files if file.case_id])
    return page(request, "job.html", job=job, cases={case.id: case for case in cases})


@router.post("/{job_id}/cancel")
def cancel(job_id: str, caller: Clerk, services: TheServices) -> Response:
    return go_to(f"/yukle/{services.jobs.cancel(caller, job_id).id}")


@router.post("/{job_id}/retry")
def retry(job_id: str, caller: Clerk, services: TheServices) -> Response:
    return go_to(f"/yukle/{services.jobs.retry(caller, job_id).id}")


def _key(typed: Fields, *content: str) -> str | None:
    """A form sent twice registers once, while the same form with other content is a new document."""
    return digest(typed["token"], typed.get("received", ""), *content) if "token" in typed else None


def _form_page(
    request: Request,
    caller: Principal,
    services: CaseServices,
    typed: Fields,
    form: str = "",
    error: Exception | None = None,
) -> Response:
    return page(
        request,
        "intake.html",
        status_of(error) if error else 200,
        typed=typed,
        errors={form: str(error)} if error else {},
        token=token_hex(16),
        limits=_LIMITS,
        jobs=services.jobs.recent(caller)[:JOBS_SHOWN],
    )
