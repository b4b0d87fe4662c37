"""Makes this server a worker. DBOS is started when a file first waits, so it costs a plain start nothing."""

from datetime import UTC, datetime, timedelta
from functools import partial
from typing import TYPE_CHECKING
from uuid import uuid4

import sqlalchemy as sa

from corpus import clock
from service.cases.analyst import Analyst
from service.database import Database, upsert
from service.database.tables import job_files, workers
from service.jobs.processing import process_file
from service.jobs.store import WAITING
from service.periodic import Periodic

if TYPE_CHECKING:
    from service.jobs.workflows import Workflows

TICK_SECONDS = 1.0
# Only so many files are in the queue at once, taken from each job in turn, so a small upload overtakes a large one.
ENQUEUED_AT_ONCE = 50


class Worker:
    """A server that has not been heard of for `timeout` seconds counts as dead, and its files go to the others."""

    def __init__(self, database: Database, analyst: Analyst, timeout: float) -> None:
        self._database = database
        self._analyst = analyst
        self._timeout = timedelta(seconds=timeout)
        self._id = uuid4().hex
        self._workflows: Workflows | None = None
        self._loop = Periodic("jobs", self._tick, TICK_SECONDS)

    def start(self) -> None:
        # DBOS would import it later, in the worker's thread. Half imported, it breaks the queries of other threads.
        import sqlalchemy.orm  # noqa: F401

        self._loop.start()

    def wake(self) -> None:
        self._loop.wake()

    def stop(self) -> None:
        self._loop.stop()
        if self._workflows:
            self._workflows.close()
            self._workflows = None

    def _tick(self) -> None:
        if not self._waiting():
            return
        if self._workflows is None:
            from service.jobs.workflows import Workflows

            self._heartbeat()
            self._workflows = Workflows(self._database, self._id, partial(process_file, self._database, self._analyst))
        self._workflows.reconcile(self._waiting, self._heartbeat())

    def _waiting(self) -> list[str]:
        query = sa.select(job_files.c.id).where(WAITING).order_by(job_files.c.position).limit(ENQUEUED_AT_ONCE)
        with self._database.reading() as connection:
            return list(connection.scalars(query))

    def _heartbeat(self) -> set[str]:
        """Say that this server lives, and learn which others do."""
        with self._database.writing() as connection:
            now = self._shared_time(connection)
            alive = upsert(connection, workers).values(id=self._id, seen_at=now)
            connection.execute(alive.on_conflict_do_update(index_elements=["id"], set_={"seen_at": now}))
        with self._database.writing() as connection:
            connection.execute(workers.delete().where(workers.c.seen_at < now - self._timeout))
            return set(connection.scalars(sa.select(workers.c.id)))

    def _shared_time(self, connection: sa.Connection) -> datetime:
        """The database's clock, since those of two machines may differ."""
        if self._database.is_sqlite:
            return clock.now()
        return connection.execute(sa.select(sa.func.clock_timestamp())).scalar_one().astimezone(UTC)
