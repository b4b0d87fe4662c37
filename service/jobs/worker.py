"""Makes this server a worker. DBOS is started when there is first something to do, so a plain start does not pay."""

from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import partial
from threading import Thread
from time import monotonic
from typing import TYPE_CHECKING
from uuid import uuid4

import sqlalchemy as sa

# DBOS would import it later, in the worker's thread. Half imported, it breaks the queries of other threads.
import sqlalchemy.orm

from corpus import clock
from service.cases.analyst import Analyst
from service.database import Database, upsert
from service.database.tables import job_files, workers
from service.errors import DatabaseUnavailable
from service.jobs.processing import process_file, release
from service.jobs.store import WAITING
from service.jobs.webhook import Webhook
from service.periodic import Periodic

if TYPE_CHECKING:
    from service.jobs.workflows import Workflows

TICK_SECONDS = 1.0
STOP_SECONDS = 8
# Only so many files are in the queue at once, taken from each job in turn, so a small upload overtakes a large one.
ENQUEUED_AT_ONCE = 50


class Worker:
    """A server that has not been heard of for `timeout` seconds counts as dead, and its files go to the others."""

    def __init__(self, database: Database, analyst: Analyst, timeout: float, webhook: Webhook | None = None) -> None:
        self._database = database
        self._analyst = analyst
        self._timeout = timeout
        self._webhook = webhook
        self._id = uuid4().hex
        self._workflows: Workflows | None = None
        self._trusts_silence_from = 0.0
        self._loop = Periodic("jobs", self._tick, TICK_SECONDS)
        # On its own thread, because DBOS's calls block for as long as its database is away.
        self._pulse = Periodic("heartbeat", self._keep_alive, min(timeout / 4, 5))

    def start(self) -> None:
        self._loop.start()
        self._pulse.start()

    def wake(self) -> None:
        self._loop.wake()

    def stop(self) -> None:
        """Returns within `STOP_SECONDS`, also while the database is away. A file in hand stays waiting."""
        stopping = Thread(target=self._wind_down, name="jobs-stop", daemon=True)
        stopping.start()
        stopping.join(STOP_SECONDS)

    def _wind_down(self) -> None:
        self._loop.stop()
        self._pulse.stop()
        if workflows := self._workflows:
            self._workflows = None
            workflows.take_no_more()
            with suppress(DatabaseUnavailable):
                release(self._database, self._id)
                with self._database.writing() as connection:
                    connection.execute(workers.delete().where(workers.c.id == self._id))
            workflows.close()

    def _tick(self) -> None:
        announce = bool(self._webhook and self._webhook.is_due())
        if not (announce or self._waiting()):
            return
        if self._workflows is None:
            from service.jobs.workflows import Workflows

            self._heartbeat()
            process = partial(process_file, self._database, self._analyst, self._id)
            self._workflows = Workflows(
                self._database, self._id, process, self._webhook.call if self._webhook else None
            )
        self._workflows.reconcile(self._waiting, self._live_workers(), announce=announce)

    def _waiting(self) -> list[str]:
        ready = job_files.c.retry_at.is_(None) | (job_files.c.retry_at <= clock.now())
        query = sa.select(job_files.c.id).where(WAITING, ready).order_by(job_files.c.position).limit(ENQUEUED_AT_ONCE)
        with self._database.reading() as connection:
            return list(connection.scalars(query))

    def _keep_alive(self) -> None:
        try:
            if self._workflows:
                self._heartbeat()
        except DatabaseUnavailable:
            # Nobody could be heard during the outage, so the others get time to speak again.
            self._trusts_silence_from = monotonic() + 2 * self._timeout
            raise

    def _heartbeat(self) -> None:
        with self._database.writing() as connection:
            now = self._shared_time(connection)
            alive = upsert(connection, workers).values(id=self._id, seen_at=now)
            connection.execute(alive.on_conflict_do_update(index_elements=["id"], set_={"seen_at": now}))

    def _live_workers(self) -> set[str]:
        with self._database.writing() as connection:
            if monotonic() >= self._trusts_silence_from:
                silent = workers.c.seen_at < self._shared_time(connection) - timedelta(seconds=self._timeout)
                connection.execute(workers.delete().where(silent))
            return {self._id, *connection.scalars(sa.select(workers.c.id))}

    def _shared_time(self, connection: sa.Connection) -> datetime:
        """The database's clock, since those of two machines may differ."""
        if self._database.is_sqlite:
            return clock.now()
        return connection.execute(sa.select(sa.func.clock_timestamp())).scalar_one().astimezone(UTC)
