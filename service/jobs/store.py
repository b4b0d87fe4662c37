"""Jobs and their files. A file's bytes wait here, never in the workflow engine's tables."""

import hashlib
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from datetime import date, datetime, timedelta
from typing import Any, BinaryIO, Literal
from uuid import uuid4

import sqlalchemy as sa
from pydantic import BaseModel, Field

from corpus import clock
from corpus.document import FILE_TOO_LARGE, MAX_FILE_BYTES
from service.access.principal import Principal
from service.cases.receipts import Receipt, made_under
from service.cases.records import registry_number
from service.cases.registration import file_name
from service.cases.store import StoredFile
from service.database import Database
from service.database.tables import cases, job_files, jobs
from service.errors import InvalidInput, Missing, Overloaded

MAX_FILES = 1000
MAX_UPLOAD_BYTES = 500 * 1024 * 1024
MAX_WAITING_FILES = 20_000
KEPT_FOR_DAYS = 30
JOBS_LISTED = 50

WAITING = job_files.c.status == "waiting"
_KEPT = (job_files.c.status == "failed") & job_files.c.content.is_not(None)


@dataclass(frozen=True)
class Upload:
    name: str
    stream: BinaryIO
    external_id: str | None = None
    received: date | None = None


class JobFile(BaseModel):
    position: int = Field(description="Its place in the upload, from 1")
    name: str | None = Field(description="Null once its case is erased")
    status: Literal["waiting", "done", "failed", "cancelled"]
    external_id: str | None
    case_id: int | None
    registry_number: str | None
    error: str | None = Field(description="Why it failed, or why it still waits")
    kept: bool = Field(description="It failed, but its bytes are kept: retry the job, or download the file")


class JobSummary(BaseModel):
    id: str
    created_at: datetime
    created_by: str
    status: Literal["running", "finished", "cancelled"]
    total: int
    waiting: int
    done: int
    failed: int
    cancelled: int


class Job(JobSummary):
    files: list[JobFile]


class JobStore:
    """A job is seen by the account that sent it, and by administrators."""

    def __init__(self, database: Database, on_submit: Callable[[], None]) -> None:
        self._database = database
        self._on_submit = on_submit

    def submit(
        self, caller: Principal, uploads: Sequence[Upload], received: date | None = None, key: str | None = None
    ) -> Job:
        """Accept all the files or none. Once this returns, each of them that is within the limit gets a case."""
        caller.require("clerk")
        if not 0 < len(uploads) <= MAX_FILES:
            raise InvalidInput(f"Bir işte en az 1, en çok {MAX_FILES} dosya gönderilebilir (`files` alanında).")
        receipt = None if key is None else Receipt.of(caller.name, key, str(received), *map(_checksum, uploads))
        job_id = made_under(receipt, self._database, jobs.c.id)
        try:
            job_id = job_id or self._insert(caller, uploads, received, receipt)
        except sa.exc.IntegrityError:
            if (job_id := made_under(receipt, self._database, jobs.c.id)) is None:
                raise
        self._on_submit()
        return self.get(caller, job_id)

    def get(self, caller: Principal, job_id: str) -> Job:
        columns = job_files.c["position", "name", "status", "case_id", "error", "external_id"]
        files = (
            sa.select(*columns, _KEPT.label("kept"), cases.c.year, cases.c.number)
            .outerjoin(cases)
            .where(job_files.c.job_id == job_id)
        )
        with self._database.reading() as connection:
            job = _find(connection, caller, job_id)
            rows = connection.execute(files.order_by(job_files.c.position)).all()
        return Job(
            **_summary(job, Counter(row.status for row in rows)).model_dump(),
            files=[
                JobFile(**row._asdict(), registry_number=row.case_id and registry_number(row.year, row.number))
                for row in rows
            ],
        )

    def cancel(self, caller: Principal, job_id: str) -> Job:
        """Withdraw the files that have no case yet, and delete them. Cases that were made stay."""
        withdrawn = job_files.update().where(job_files.c.job_id == job_id, WAITING | _KEPT)
        with self._database.writing() as connection:
            _find(connection, caller, job_id)
            connection.execute(withdrawn.values(status="cancelled", content=None, error=None))
        return self.get(caller, job_id)

    def retry(self, caller: Principal, job_id: str) -> Job:
        """Put the files that failed and are kept back in the queue."""
        kept = job_files.update().where(job_files.c.job_id == job_id, _KEPT)
        with self._database.writing() as connection:
            _find(connection, caller, job_id)
            connection.execute(kept.values(status="waiting", error=None, attempts=0, taken_by=None))
        self._on_submit()
        return self.get(caller, job_id)

    def file(self, caller: Principal, job_id: str, position: int) -> StoredFile:
        """A file that has no case yet."""
        wanted = (job_files.c.job_id == job_id) & (job_files.c.position == max(0, min(position, MAX_FILES + 1)))
        with self._database.reading() as connection:
            _find(connection, caller, job_id)
            row = connection.execute(sa.select(*job_files.c["name", "content"]).where(wanted)).one_or_none()
        if row is None or row.content is None:
            raise Missing("Bu işte saklanan böyle bir dosya yok; kaydedilmişse kaydından indirin.")
        return StoredFile(row.name, row.content)

    def held_up(self) -> int:
        """How many files wait for a fault to pass, or for a person."""
        delayed = WAITING & job_files.c.error.is_not(None)
        with self._database.reading() as connection:
            return sum(
                connection.execute(sa.select(sa.func.count()).where(one)).scalar_one() for one in (delayed, _KEPT)
            )

    def recent(self, caller: Principal) -> list[JobSummary]:
        with self._database.reading() as connection:
            rows = connection.execute(_visible_to(caller).order_by(jobs.c.created_at.desc()).limit(JOBS_LISTED)).all()
            counts: dict[str, Counter[str]] = {row.id: Counter() for row in rows}
            job, state = job_files.c.job_id, job_files.c.status
            tally = sa.select(job, state, sa.func.count()).where(job.in_(counts)).group_by(job, state)
            for job_id, status, count in connection.execute(tally):
                counts[job_id][status] = count
        return [_summary(row, counts[row.id]) for row in rows]

    def forget_finished(self, retention_days: int | None) -> None:
        """The name of a file that failed belongs to no case, so nothing else would ever erase it."""
        old = jobs.c.created_at < clock.now() - timedelta(min(KEPT_FOR_DAYS, retention_days or KEPT_FOR_DAYS))
        unfinished = sa.select(job_files.c.job_id).where(WAITING | _KEPT)
        with self._database.writing() as connection:
            connection.execute(jobs.delete().where(old, jobs.c.id.not_in(unfinished)))

    def _insert(
        self, caller: Principal, uploads: Sequence[Upload], received: date | None, receipt: Receipt | None
    ) -> str:
        job_id = uuid4().hex
        job = {
            "id": job_id,
            "created_at": clock.now(),
            "created_by": caller.name,
            # Fixed now, so that a file that waits past midnight does not get a later deadline.
            "received": received or clock.today(),
            "received_assumed": received is None,
            **(asdict(receipt) if receipt else {}),
        }
        with self._database.writing() as connection:
            waiting = connection.execute(sa.select(sa.func.count()).where(WAITING)).scalar_one()
            if waiting + len(uploads) > MAX_WAITING_FILES:
                raise Overloaded(f"Sırada {waiting} dosya var; sonra yeniden deneyin.", headers={"Retry-After": "60"})
            connection.execute(jobs.insert(), job)
            for position, upload in enumerate(uploads, start=1):
                connection.execute(job_files.insert(), {"job_id": job_id, "position": position, **_file_row(upload)})
        return job_id


def _checksum(upload: Upload) -> bytes:
    upload.stream.seek(0)
    content = hashlib.file_digest(upload.stream, "sha256").digest()  # type: ignore[call-overload]
    return content + f"{upload.external_id or ''}{upload.received or ''}".encode()


def _file_row(upload: Upload) -> dict[str, Any]:
    upload.stream.seek(0)
    content = upload.stream.read(MAX_FILE_BYTES + 1)
    row = {"id": uuid4().hex, "name": file_name(upload.name), "attempts": 0}
    row |= {"external_id": upload.external_id, "received": upload.received}
    if len(content) > MAX_FILE_BYTES:
        return row | {"status": "failed", "error": FILE_TOO_LARGE}
    return row | {"status": "waiting", "content": content}


def _find(connection: sa.Connection, caller: Principal, job_id: str) -> sa.Row[Any]:
    job = connection.execute(_visible_to(caller).where(jobs.c.id == job_id)).one_or_none()
    if job is None:
        raise Missing(f"Böyle bir iş yok. Biten işler {KEPT_FOR_DAYS} gün sonra listeden silinir.")
    return job


def _visible_to(caller: Principal) -> sa.Select[Any]:
    caller.require("clerk")
    return sa.select(jobs).where(sa.true() if caller.has("admin") else jobs.c.created_by == caller.name)


def _summary(job: sa.Row[Any], counts: Counter[str]) -> JobSummary:
    return JobSummary(
        id=job.id,
        created_at=job.created_at,
        created_by=job.created_by,
        status="running" if counts["waiting"] else "cancelled" if counts["cancelled"] else "finished",
        total=counts.total(),
        **{status: counts[status] for status in ("waiting", "done", "failed", "cancelled")},
    )
