"""All that touches DBOS. A workflow is given a file's random id at most, and returns nothing."""

import logging
import threading
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, suppress
from time import monotonic

import sqlalchemy as sa
from dbos import DBOS, DBOSConfig, DBOSPortableJSONSerializer, SetWorkflowID
from dbos import error as dbos_error

from service.database import Database
from service.errors import DatabaseUnavailable

QUEUE = "documents"
WEBHOOK = "webhook"
# Fixed rather than derived from the code, so that an upgraded server takes over what an older one began.
WORKFLOW_VERSION = "1"
# A server claims a few files ahead but analyses one at a time, which leaves the other cores to people who wait.
CLAIMED_AHEAD = 4
POLL_SECONDS = 0.5
DRAIN_SECONDS = 3
ABANDONED_SECONDS = 5

_UNFINISHED = ("ENQUEUED", "PENDING")
_ENGINE_FAULTS = (dbos_error.DBOSException, sa.exc.SQLAlchemyError)


class Workflows:
    """DBOS is one per process, and so is this."""

    def __init__(
        self,
        database: Database,
        worker_id: str,
        process: Callable[[str], None],
        call_webhook: Callable[[], None] | None,
    ) -> None:
        self._worker_id = worker_id
        self._one_at_a_time = threading.Lock()
        self._closing = False
        self._in_hand: set[str] = set()
        self._idle_since: dict[str, float] = {}
        DBOS(config=_configuration(database, worker_id))
        _join_the_servers_log()

        @DBOS.step(name="analyse_and_store")
        def analyse_and_store(file_id: str) -> None:
            with self._holding(file_id), self._one_at_a_time:
                if not self._closing:
                    process(file_id)
                    DBOS.wake_queue(QUEUE)

        @DBOS.workflow(name="register_file")
        def register_file(file_id: str) -> None:
            analyse_and_store(file_id)

        @DBOS.step(name="call_webhook")
        def call() -> None:
            with self._holding(WEBHOOK):
                if call_webhook:
                    call_webhook()

        @DBOS.workflow(name="announce_events")
        def announce_events() -> None:
            call()

        self._register_file, self._announce_events = register_file, announce_events
        try:
            DBOS.launch()
            DBOS.register_queue(QUEUE, worker_concurrency=CLAIMED_AHEAD, polling_interval_sec=POLL_SECONDS)
        except _ENGINE_FAULTS as error:
            DBOS.destroy(destroy_registry=True)
            raise DatabaseUnavailable(f"DBOS did not start ({type(error).__name__})") from error

    def reconcile(self, waiting: Callable[[], list[str]], live_workers: Collection[str], *, announce: bool) -> None:
        """Give each waiting file a workflow, and hand on those that a dead server held.

        A finished workflow is deleted, since the file's own row tells the outcome. If the file is still waiting
        then (the database was away, or a backup was restored), it gets a new one. So does the webhook.
        """
        try:
            known = DBOS.list_workflows(load_input=False, load_output=False)
            pending = {flow.workflow_id: flow.executor_id for flow in known if flow.status == "PENDING"}
            if dead := set(filter(None, pending.values())).difference(live_workers):
                DBOS.recover_workflows(sorted(dead))
            over = {flow.workflow_id for flow in known if flow.status not in _UNFINISHED}
            over |= self._abandoned([name for name, holder in pending.items() if holder == self._worker_id])
            if over:
                DBOS.delete_workflows(sorted(over))
            running = {flow.workflow_id for flow in known} - over
            for file_id in waiting():
                if file_id not in running:
                    with SetWorkflowID(file_id):
                        DBOS.enqueue_workflow(QUEUE, self._register_file, file_id)
            if announce and WEBHOOK not in running:
                # Not queued, so that it waits behind no scan. Its fixed id keeps it to one server at a time.
                with SetWorkflowID(WEBHOOK):
                    DBOS.start_workflow(self._announce_events)
            DBOS.wake_queue(QUEUE)
        except _ENGINE_FAULTS as error:
            raise DatabaseUnavailable(f"DBOS could not be reached ({type(error).__name__})") from error

    def take_no_more(self) -> None:
        self._closing = True

    def close(self) -> None:
        DBOS.destroy(destroy_registry=True, workflow_completion_timeout_sec=DRAIN_SECONDS)

    @contextmanager
    def _holding(self, workflow_id: str) -> Iterator[None]:
        self._in_hand.add(workflow_id)
        try:
            # What it was to do is still owed, so it is tried again.
            with suppress(DatabaseUnavailable):
                yield
        finally:
            self._in_hand.discard(workflow_id)

    def _abandoned(self, own: list[str]) -> set[str]:
        """Workflows that count as running here and are not, because their end could not be written to a full disk."""
        now = monotonic()
        self._idle_since = {name: self._idle_since.get(name, now) for name in own if name not in self._in_hand}
        return {name for name, since in self._idle_since.items() if now - since > ABANDONED_SECONDS}


def _join_the_servers_log() -> None:
    """DBOS prints plain lines through a handler of its own, which would break a log of JSON lines."""
    logger = logging.getLogger("dbos")
    logger.handlers.clear()
    logger.propagate = True


def _configuration(database: Database, worker_id: str) -> DBOSConfig:
    """With no Conductor key and no OTLP endpoint, DBOS talks to the database and to nothing else."""
    url = database.url
    return {
        "name": "evrak",
        "system_database_url": (
            url.set(database=f"{url.database}.workflows") if database.is_sqlite else url.set(drivername="postgresql")
        ).render_as_string(hide_password=False),
        "sys_db_pool_size": 2 * CLAIMED_AHEAD,
        "executor_id": worker_id,
        "application_version": WORKFLOW_VERSION,
        "serializer": DBOSPortableJSONSerializer(),
        "use_listen_notify": False,
        "enable_otlp": False,
        "log_level": "WARNING",
    }
