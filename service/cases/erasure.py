"""Removes a case's personal data. Its registry number, type, unit, dates and history stay."""

import logging
from datetime import timedelta

import sqlalchemy as sa

from corpus import clock
from service.access.principal import RETENTION
from service.cases import history
from service.cases.records import find
from service.database import Database
from service.database.tables import (
    PERSONAL_COLUMNS,
    cases,
    contents,
    job_files,
    jobs,
    notes,
    originals,
    vectors,
)
from service.errors import DatabaseUnavailable

logger = logging.getLogger(__name__)

# Rewriting the files holds up other work, so past this size the operator chooses the moment.
REWRITE_UP_TO_BYTES = 500 * 1024 * 1024
_LOCK_WAIT = "5s"


def erase(connection: sa.Connection, case_id: int, actor: str) -> bool:
    """False if it was erased already. Follow it with `sweep`."""
    row = find(connection, case_id, lock=True)
    if row.erased_at:
        return False
    now = clock.now()
    ending = {"erased_at": now, "status": "closed", "closed_at": row.closed_at or now, "version": row.version + 1}
    connection.execute(cases.update().where(cases.c.id == case_id).values(**ending, **_blank(cases)))
    for table in (contents, originals, vectors, notes):
        connection.execute(table.delete().where(table.c.case_id == case_id))
    uploaded = job_files.c.case_id == case_id
    connection.execute(job_files.update().where(uploaded).values(_blank(job_files)))
    connection.execute(
        jobs.update().where(jobs.c.id.in_(sa.select(job_files.c.job_id).where(uploaded))).values(_blank(jobs))
    )
    history.record(connection, actor, "erased", case_id)
    return True


def erase_expired(database: Database, retention_days: int) -> int:
    """Erase the cases that were closed more than `retention_days` ago, and count them."""
    expired = (cases.c.closed_at < clock.now() - timedelta(retention_days)) & cases.c.erased_at.is_(None)
    with database.reading() as connection:
        candidates = connection.scalars(sa.select(cases.c.id).where(expired)).all()
    erased = 0
    for case_id in candidates:
        with database.writing() as connection:
            # It may have been reopened meanwhile.
            if connection.scalar(sa.select(cases.c.id).where(cases.c.id == case_id, expired).with_for_update()):
                erased += erase(connection, case_id, RETENTION.name)
    if erased:
        sweep(database)
    return erased


def sweep(database: Database, *, whatever_the_size: bool = False) -> bool:
    """Remove what deleted rows left behind in the database's files. False if some of it may remain."""
    try:
        with database.maintaining() as connection:
            clean = (_sweep_sqlite if database.is_sqlite else _sweep_postgresql)(connection, whatever_the_size)
    except DatabaseUnavailable:
        clean = False
    if not clean:
        logger.warning("erased data may remain in the database's unused space; run `evrak cases compact`")
    return clean


def _sweep_sqlite(connection: sa.Connection, whatever_the_size: bool) -> bool:
    size = connection.scalar(sa.text("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"))
    # `secure_delete` zeroes a deleted row, but not the stale copies left when rows moved between pages.
    if rewrite := whatever_the_size or size <= REWRITE_UP_TO_BYTES:
        connection.exec_driver_sql("VACUUM")
    blocked = connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").one()[0]
    return rewrite and not blocked


def _sweep_postgresql(connection: sa.Connection, whatever_the_size: bool) -> bool:
    size = connection.scalar(sa.select(sa.func.pg_database_size(sa.func.current_database()))) or 0
    if not whatever_the_size and size > REWRITE_UP_TO_BYTES:
        return False
    connection.exec_driver_sql(f"SET lock_timeout = '{_LOCK_WAIT}'")
    try:
        for table in PERSONAL_COLUMNS:
            connection.exec_driver_sql(f"VACUUM FULL {table.name}")
    finally:
        connection.exec_driver_sql("RESET lock_timeout")
    return True


def _blank(table: sa.Table) -> dict[str, None]:
    return dict.fromkeys(PERSONAL_COLUMNS[table])
