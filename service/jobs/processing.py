"""One waiting file becomes one case, however often and on however many servers this is run for it."""

import logging
import traceback
from http import HTTPStatus
from typing import Any

import sqlalchemy as sa

from agents.state import Submission
from corpus import clock
from service.cases import registration
from service.cases.analyst import Analyst
from service.database import Database
from service.database.tables import job_files, jobs
from service.errors import EXPECTED_ERRORS, status_of
from service.jobs.store import WAITING

logger = logging.getLogger(__name__)

# A file that takes its server down must not do so to every server, for ever.
MAX_ATTEMPTS = 3


def process_file(database: Database, analyst: Analyst, file_id: str) -> None:
    """A fault of the server's, such as a full disk or a missing model, leaves the file waiting."""
    file = _take(database, file_id)
    if file is None:
        return
    if file.attempts > MAX_ATTEMPTS:
        _fail(database, file_id, f"Dosyanın işlenmesi {MAX_ATTEMPTS} kez yarıda kaldı; tek başına yeniden gönderin.")
        return
    received = None if file.received_assumed and file.received == clock.today() else file.received
    try:
        prepared = registration.prepare(analyst, Submission(file.content, file.name, received))
        with database.writing() as connection:
            # Only one transaction can move the file out of `waiting`, and the case is written in that same one.
            if _settle(connection, file_id, status="done"):
                case_id = registration.insert(connection, prepared, file.created_by)
                connection.execute(job_files.update().where(job_files.c.id == file_id).values(case_id=case_id))
    except EXPECTED_ERRORS as error:
        if status_of(error) == HTTPStatus.SERVICE_UNAVAILABLE:
            logger.warning("a job file will be tried again: %s", error)
            _give_back(database, file_id)
        else:
            _fail(database, file_id, str(error))
    except Exception as error:  # noqa: BLE001 - DBOS would store and log its message, which may quote the document
        logger.error(
            "job file failed with %s\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__))
        )
        _fail(database, file_id, f"Dosya işlenirken beklenmeyen bir hata oluştu ({type(error).__name__}).")


def _take(database: Database, file_id: str) -> sa.Row[Any] | None:
    waiting = (job_files.c.id == file_id) & WAITING
    columns = (*job_files.c["name", "content", "attempts"], *jobs.c["created_by", "received", "received_assumed"])
    with database.writing() as connection:
        connection.execute(job_files.update().where(waiting).values(attempts=job_files.c.attempts + 1))
        return connection.execute(sa.select(*columns).join_from(job_files, jobs).where(waiting)).one_or_none()


def _give_back(database: Database, file_id: str) -> None:
    with database.writing() as connection:
        connection.execute(job_files.update().where(job_files.c.id == file_id).values(attempts=0))


def _fail(database: Database, file_id: str, error: str) -> None:
    with database.writing() as connection:
        _settle(connection, file_id, status="failed", error=error)


def _settle(connection: sa.Connection, file_id: str, **outcome: str) -> bool:
    settled = job_files.update().where(job_files.c.id == file_id, WAITING).values(**outcome, content=None)
    return bool(connection.execute(settled).rowcount)
