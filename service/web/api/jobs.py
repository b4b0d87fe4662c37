"""Uploads of many files."""

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.exceptions import RequestValidationError
from pydantic import ValidationError
from starlette.datastructures import UploadFile

from service.jobs.store import MAX_FILES, MAX_UPLOAD_BYTES, Job, JobSummary, Upload
from service.web.access import Clerk, TheServices
from service.web.api.cases import IdempotencyKey
from service.web.intake import IntakeOptions

router = APIRouter(prefix="/v1/jobs", tags=["jobs"])

UPLOAD_LIMITS = {router.prefix: MAX_UPLOAD_BYTES}

_FORM = {
    "type": "object",
    "required": ["files"],
    "properties": {
        "files": {"type": "array", "maxItems": MAX_FILES, "items": {"type": "string", "format": "binary"}},
        "received": {"type": "string", "format": "date", "description": "The day they arrived; today when left out"},
    },
}
# Declared by hand, because FastAPI would read a declared form before asking who is sending it.
_OPENAPI = {"requestBody": {"required": True, "content": {"multipart/form-data": {"schema": _FORM}}}}


@router.post("", status_code=202, openapi_extra=_OPENAPI)
async def submit_job(
    caller: Clerk, services: TheServices, request: Request, response: Response, idempotency_key: IdempotencyKey = None
) -> Job:
    """Accept files, each to become a case. After this answer none is lost, whatever happens to the server."""
    # A little over the limit is still parsed, so that the usual mistake gets our own message.
    async with request.form(max_files=2 * MAX_FILES, max_fields=20) as form:
        try:
            received = IntakeOptions.model_validate({"received": form.get("received") or None}).received
        except ValidationError as error:
            raise RequestValidationError(error.errors()) from error
        files = [part for _, part in form.multi_items() if isinstance(part, UploadFile)]
        # A browser's form with no file chosen sends one part that has neither name nor content.
        uploads = [Upload(file.filename or "", file.file) for file in files if file.filename or file.size]
        job = await run_in_threadpool(services.jobs.submit, caller, uploads, received, idempotency_key)
    response.headers["Location"] = f"{router.prefix}/{job.id}"
    return job


@router.get("")
def list_jobs(caller: Clerk, services: TheServices) -> list[JobSummary]:
    """The caller's latest jobs; everyone's for an administrator."""
    return services.jobs.recent(caller)


@router.get("/{job_id}")
def read_job(job_id: str, caller: Clerk, services: TheServices) -> Job:
    """Progress, with each file's case or error."""
    return services.jobs.get(caller, job_id)
