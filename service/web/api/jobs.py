"""Uploads of many files."""

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, ConfigDict, Field, TypeAdapter
from starlette.datastructures import UploadFile

from service.cases.schemas import ExternalId
from service.errors import InvalidInput
from service.jobs.store import MAX_FILES, MAX_UPLOAD_BYTES, Job, JobSummary, Upload
from service.validation import PastDay
from service.web.access import Clerk, TheServices
from service.web.api.common import FILE_RESPONSE, IdempotencyKey, download
from service.web.intake import as_request_error, files_of, form_fields, texts_of
from service.web.strictness import check_json, check_names

router = APIRouter(prefix="/v1/jobs", tags=["jobs"])

UPLOAD_LIMITS = {router.prefix: MAX_UPLOAD_BYTES}


class _Options(BaseModel):
    received: PastDay | None = Field(default=None, description="The day they arrived; today when left out")
    manifest: str | None = Field(
        default=None, description='JSON, an entry for each file in order: [{"external_id": …, "received": …}, …]'
    )


class _Entry(BaseModel):
    model_config = ConfigDict(extra="forbid")

    name: str | None = None
    external_id: ExternalId | None = None
    received: PastDay | None = None


_FILES = {"type": "array", "maxItems": MAX_FILES, "items": {"type": "string", "format": "binary"}}
_FIELDS = {"files": _FILES, **form_fields(_Options)}
_FORM = {"type": "object", "required": ["files"], "properties": _FIELDS}
# Declared by hand, because FastAPI would read a declared form before asking who is sending it.
_OPENAPI = {"requestBody": {"required": True, "content": {"multipart/form-data": {"schema": _FORM}}}}


@router.post("", status_code=202, openapi_extra=_OPENAPI)
async def submit_job(
    caller: Clerk, services: TheServices, request: Request, response: Response, idempotency_key: IdempotencyKey = None
) -> Job:
    """Accept files, each to become a case. After this answer none is lost, whatever happens to the server."""
    # A little over the limit is still parsed, so that the usual mistake gets our own message.
    async with request.form(max_files=2 * MAX_FILES, max_fields=20) as form:
        check_names((name for name, _ in form.multi_items()), _FIELDS, repeatable=["files"])
        with as_request_error():
            options = _Options.model_validate(texts_of(form, "files"))
            uploads = _uploads(files_of(form, "files"), options.manifest)
        job = await run_in_threadpool(services.jobs.submit, caller, uploads, options.received, idempotency_key)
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


@router.post("/{job_id}/cancel")
def cancel_job(job_id: str, caller: Clerk, services: TheServices) -> Job:
    """Withdraw and delete the files that have no case yet. Repeating it changes nothing."""
    return services.jobs.cancel(caller, job_id)


@router.post("/{job_id}/retry")
def retry_job(job_id: str, caller: Clerk, services: TheServices) -> Job:
    """Try the failed files that are kept again."""
    return services.jobs.retry(caller, job_id)


@router.get("/{job_id}/files/{position}", **FILE_RESPONSE)
def download_job_file(job_id: str, position: int, caller: Clerk, services: TheServices) -> Response:
    """A file that has no case yet."""
    return download(services.jobs.file(caller, job_id, position))


def _uploads(files: list[UploadFile], manifest: str | None) -> list[Upload]:
    check_json(manifest or "")
    entries = TypeAdapter(list[_Entry]).validate_json(manifest) if manifest else [_Entry()] * len(files)
    if len(entries) != len(files):
        raise InvalidInput(f"manifest: {len(files)} dosya için {len(entries)} öğe var; her dosyaya bir öğe düşmeli.")
    for position, (file, entry) in enumerate(zip(files, entries, strict=True), start=1):
        if entry.name not in (None, file.filename):
            raise InvalidInput(f"manifest: {position}. öğenin `name` değeri {position}. dosyanın adı değil.")
    pairs = zip(files, entries, strict=True)
    return [Upload(file.filename or "", file.file, entry.external_id, entry.received) for file, entry in pairs]
