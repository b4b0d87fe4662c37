"""One waiting file becomes one case, however often and on however many servers this is run for it."""

import logging
import traceback
from datetime import timedelta
from http import HTTPStatus
from typing import Any

import sqlalchemy as sa

from agents.state import Submission
from corpus import clock
from service.cases import registration
from service.cases.analyst import Analyst
from service.database import Database
from service.database.tables import job_files, jobs
from service.errors import EXPECTED_ERRORS, DatabaseUnavailable, describe_fault, status_of
from service.jobs.store import WAITING

logger = logging.getLogger(__name__)

# A file that takes its server down must not do so to every server, for ever.
MAX_CRASHES = 3
RETRY_AFTER = timedelta(seconds=5)
# Its deadline runs meanwhile, so a file that the machine cannot read for this long is registered unread.
WAITS_AT_MOST = timedelta(hours=1)


def process_file(database: Database, analyst: Analyst, worker: str, file_id: str) -> None:
    """A fault of the server's, such as a full disk or a killed reader, leaves the file waiting."""
    file = _take(database, worker, file_id)
    if file is None:
        return
    assumed = file.own_day is None and file.received_assumed and file.received == clock.today()
    submission = Submission(file.content, file.name, None if assumed else file.own_day or file.received)
    reason = f"Dosyanın okunması {MAX_CRASHES} kez yarıda kaldı." if file.attempts >= MAX_CRASHES else None
    for unread_because in (reason, "Dosya işlenirken beklenmeyen bir hata oluştu."):
        try:
            _register(database, analyst, file, submission, unread_because)
            return
        except DatabaseUnavailable:
            return
        except Exception as error:  # noqa: BLE001 - DBOS would store and log its message, which may quote the document
            if (cause := _passing_cause(error)) and clock.now() - file.created_at < WAITS_AT_MOST:
                logger.warning("a job file will be tried again: %s", cause)
                _update(database, file_id, error=cause, retry_at=clock.now() + RETRY_AFTER, taken_by=None)
                return
            frames = "".join(traceback.format_tb(error.__traceback__))
            logger.error("job file failed with %s\n%s", type(error).__name__, frames)
    _update(database, file_id, status="failed", error="Dosya kaydedilemedi; saklanıyor ve yeniden denenebilir.")


def release(database: Database, worker: str) -> None:
    """Give back what a server holds as it stops, so that an orderly stop is not taken for a crash."""
    with database.writing() as connection:
        connection.execute(job_files.update().where(WAITING, job_files.c.taken_by == worker).values(taken_by=None))


def _register(
    database: Database, analyst: Analyst, file: sa.Row[Any], submission: Submission, unread_because: str | None
) -> None:
    prepared = registration.prepare(analyst, submission, unread_because=unread_because)
    this_file = job_files.update().where(job_files.c.id == file.id)
    with database.writing() as connection:
        # Only one transaction can move the file out of `waiting`, and the case is written in that same one.
        if connection.execute(this_file.where(WAITING).values(status="done", content=None, error=None)).rowcount:
            case_id = registration.insert(connection, prepared, file.created_by, file.external_id)
            connection.execute(this_file.values(case_id=case_id))


def _passing_cause(error: Exception) -> str | None:
    if isinstance(error, OSError):
        return describe_fault(OSError(error.errno, error.strerror))
    if isinstance(error, MemoryError):
        return "Sunucunun belleği yetmedi."
    passing = isinstance(error, EXPECTED_ERRORS) and status_of(error) == HTTPStatus.SERVICE_UNAVAILABLE
    return str(error) if passing else None


def _take(database: Database, worker: str, file_id: str) -> sa.Row[Any] | None:
    """A file that another server still holds was in its hands when it died, and `attempts` counts those deaths."""
    waiting = (job_files.c.id == file_id) & WAITING
    crashes = job_files.c.attempts + sa.case((job_files.c.taken_by != worker, 1), else_=0)
    of_file = (*job_files.c["id", "name", "content", "attempts", "external_id"], job_files.c.received.label("own_day"))
    columns = (*of_file, *jobs.c["created_by", "created_at", "received", "received_assumed"])
    with database.writing() as connection:
        connection.execute(job_files.update().where(waiting).values(attempts=crashes, taken_by=worker))
        return connection.execute(sa.select(*columns).join_from(job_files, jobs).where(waiting)).one_or_none()


def _update(database: Database, file_id: str, **values: Any) -> None:
    with database.writing() as connection:
        connection.execute(job_files.update().where(job_files.c.id == file_id, WAITING).values(values))
