"""Removes a case's personal data. Its registry number, type, unit, dates and history stay."""

import time
from datetime import timedelta

import sqlalchemy as sa

from corpus import clock
from service.access.principal import RETENTION
from service.cases import overview, records, search
from service.database import Database, upsert
from service.database.connection import BUSY_SECONDS
from service.database.history import record
from service.database.tables import (
    PERSONAL_COLUMNS,
    SEARCH_TABLE,
    attachments,
    cases,
    contents,
    erasures,
    job_files,
    jobs,
    notes,
    originals,
    receipts,
    vectors,
)
from service.errors import DatabaseUnavailable, ErasureUnfinished

# Rewriting the files holds up other work, so past this size it waits for the night or for the operator.
REWRITE_UP_TO_BYTES = 500 * 1024 * 1024
PATIENCE_SECONDS = 3.0
# Others queue behind a rewrite that waits for a lock, so it gives up soon and tries again.
_LOCK_WAIT_MS = 200
_UNFINISHED = "Kayıt artık okunamıyor, ama verisi veritabanının dosyalarında duruyor olabilir: "
_IN_USE = (
    "veritabanını başka bir bağlantı okuyor ya da diskte yer yok. Sunucu yeniden deneyecek; siz de yineleyebilirsiniz."
)
_TOO_LARGE = "veritabanı büyük olduğu için gece yeniden yazılacak. Hemen bitirmek için: `evrak cases compact`."


def erase_now(database: Database, case_id: int, actor: str) -> None:
    """Returns only when the data is gone from the files too. Calling it again finishes what was left."""
    with database.writing() as connection:
        erase(connection, case_id, actor)
    sweep(database)


def erase(connection: sa.Connection, case_id: int, actor: str) -> None:
    """Deletes the rows, and notes that `sweep` is owed."""
    row = records.find(connection, case_id, lock=True)
    if row.erased_at:
        return
    now = clock.now()
    ending = {"erased_at": now, "status": "closed", "closed_at": row.closed_at or now, "version": row.version + 1}
    erased = cases.update().where(cases.c.id == case_id).values(**ending, shared=False, **_blank(cases))
    after = connection.execute(erased.returning(cases)).one()
    for table in (contents, originals, attachments, vectors, notes):
        connection.execute(table.delete().where(table.c.case_id == case_id))
    connection.execute(receipts.update().where(receipts.c.case_id == case_id).values(_blank(receipts)))
    _erase_from_jobs(connection, case_id)
    search.store(connection, case_id, search.terms_of([], [records.registry_number(row.year, row.number)]))
    owed = upsert(connection, erasures).values(case_id=case_id, registered_at=row.created_at, swept=False)
    connection.execute(owed.on_conflict_do_update(index_elements=list(erasures.primary_key), set_={"swept": False}))
    overview.count_change(connection, row, after)
    record(connection, actor, "erased", case_id)


def erase_expired(database: Database, retention_days: int) -> int:
    """Erase the cases that were closed more than `retention_days` ago, and count them. Follow it with `sweep`."""
    expired = (cases.c.closed_at < clock.now() - timedelta(retention_days)) & cases.c.erased_at.is_(None)
    with database.reading() as connection:
        candidates = connection.scalars(sa.select(cases.c.id).where(expired)).all()
    erased = 0
    for case_id in candidates:
        with database.writing() as connection:
            # It may have been reopened meanwhile.
            if connection.scalar(sa.select(cases.c.id).where(cases.c.id == case_id, expired).with_for_update()):
                erase(connection, case_id, RETENTION.name)
                erased += 1
    return erased


def unswept(connection: sa.Connection) -> list[int]:
    return list(connection.scalars(sa.select(erasures.c.case_id).where(erasures.c.swept == sa.false())))


def sweep(database: Database, *, whatever_the_size: bool = False, even_if_clean: bool = False) -> None:
    """Remove what erased rows left behind in the database's files, or raise `ErasureUnfinished`."""
    with database.reading() as connection:
        owed, size = unswept(connection), _size(connection)
    if not (owed or even_if_clean):
        return
    if size > REWRITE_UP_TO_BYTES and not whatever_the_size:
        raise ErasureUnfinished(_UNFINISHED + _TOO_LARGE)
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not _rewrite(database):
        if time.monotonic() > deadline:
            raise ErasureUnfinished(_UNFINISHED + _IN_USE, headers={"Retry-After": "10"})
        time.sleep(_LOCK_WAIT_MS / 1000)
    with database.writing() as connection:
        done = [{"done": case_id} for case_id in owed or [0]]
        connection.execute(erasures.update().where(erasures.c.case_id == sa.bindparam("done")).values(swept=True), done)


def _erase_from_jobs(connection: sa.Connection, case_id: int) -> None:
    """A file that came with it and was refused or cancelled may bear the same name, and belongs to no other case."""
    job_ids = connection.scalars(sa.select(job_files.c.job_id).where(job_files.c.case_id == case_id)).all()
    dropped = job_files.c.job_id.in_(job_ids) & job_files.c.case_id.is_(None) & job_files.c.content.is_(None)
    connection.execute(job_files.update().where((job_files.c.case_id == case_id) | dropped).values(_blank(job_files)))
    connection.execute(jobs.update().where(jobs.c.id.in_(job_ids)).values(_blank(jobs)))


def _size(connection: sa.Connection) -> int:
    if connection.dialect.name == "sqlite":
        return connection.scalar(sa.text("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"))
    return connection.scalar(sa.select(sa.func.pg_database_size(sa.func.current_database()))) or 0


def _rewrite(database: Database) -> bool:
    try:
        with database.maintaining() as connection:
            return (_rewrite_sqlite if database.is_sqlite else _rewrite_postgresql)(connection)
    except DatabaseUnavailable:
        return False


def _rewrite_sqlite(connection: sa.Connection) -> bool:
    def log_emptied() -> bool:
        return not connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").one()[0]

    connection.exec_driver_sql(f"PRAGMA busy_timeout = {_LOCK_WAIT_MS}")
    try:
        # A reader of an older state keeps the old pages alive, so rewriting would only fill the disk.
        if not log_emptied():
            return False
        # The index keeps a deleted term until its segments are merged.
        connection.exec_driver_sql(f"INSERT INTO {SEARCH_TABLE}({SEARCH_TABLE}) VALUES ('optimize')")
        # `secure_delete` zeroes a deleted row, but not the stale copies left when rows moved between pages.
        connection.exec_driver_sql("VACUUM")
        return log_emptied()
    finally:
        connection.exec_driver_sql(f"PRAGMA busy_timeout = {1000 * BUSY_SECONDS}")


def _rewrite_postgresql(connection: sa.Connection) -> bool:
    # VACUUM FULL copies a deleted row into the new file while any older transaction might still look at it.
    older = """
        WITH erased AS (SELECT min(age(xmin)) AS age FROM erasures WHERE NOT swept)
        SELECT count(*) FROM erased, (
            SELECT backend_xmin FROM pg_stat_activity
            WHERE pid <> pg_backend_pid() AND (datname = current_database() OR backend_type = 'walsender')
            UNION ALL SELECT xmin FROM pg_replication_slots
            UNION ALL SELECT pg_snapshot_xmin(pg_current_snapshot())::xid
        ) AS horizons WHERE age(backend_xmin) >= erased.age"""
    if connection.scalar(sa.text(older)):
        return False
    connection.exec_driver_sql(f"SET lock_timeout = {_LOCK_WAIT_MS}")
    try:
        for table in (*(table.name for table in PERSONAL_COLUMNS), SEARCH_TABLE):
            connection.exec_driver_sql(f"VACUUM FULL {table}")
    finally:
        connection.exec_driver_sql("RESET lock_timeout")
    return True


def _blank(table: sa.Table) -> dict[str, None]:
    return dict.fromkeys(PERSONAL_COLUMNS[table])
