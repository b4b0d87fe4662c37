"""All that touches DBOS. A workflow's id and only argument is a file's random id, and it returns nothing."""

import logging
import threading
from collections.abc import Callable, Collection

import sqlalchemy as sa
from dbos import DBOS, DBOSConfig, DBOSPortableJSONSerializer, SetWorkflowID
from dbos import error as dbos_error

from service.database import Database
from service.errors import DatabaseUnavailable

QUEUE = "documents"
# Fixed rather than derived from the code, so that an upgraded server takes over what an older one began.
WORKFLOW_VERSION = "1"
# A server claims a few files ahead but analyses one at a time, which leaves the other cores to people who wait.
CLAIMED_AHEAD = 4
POLL_SECONDS = 0.5
DRAIN_SECONDS = 20

_UNFINISHED = ("ENQUEUED", "PENDING")
_ENGINE_FAULTS = (dbos_error.DBOSException, sa.exc.SQLAlchemyError)


class Workflows:
    """DBOS is one per process, and so is this."""

    def __init__(self, database: Database, worker_id: str, process: Callable[[str], None]) -> None:
        self._one_at_a_time = threading.Lock()
        self._closing = False
        DBOS(config=_configuration(database, worker_id))
        _join_the_servers_log()

        @DBOS.step(name="analyse_and_store")
        def analyse_and_store(file_id: str) -> None:
            with self._one_at_a_time:
                if not self._closing:
                    process(file_id)
                    DBOS.wake_queue(QUEUE)

        @DBOS.workflow(name="register_file")
        def register_file(file_id: str) -> None:
            analyse_and_store(file_id)

        self._workflow = register_file
        try:
            DBOS.launch()
            DBOS.register_queue(QUEUE, worker_concurrency=CLAIMED_AHEAD, polling_interval_sec=POLL_SECONDS)
        except _ENGINE_FAULTS as error:
            DBOS.destroy(destroy_registry=True)
            raise DatabaseUnavailable(f"DBOS did not start ({type(error).__name__})") from error

    def reconcile(self, waiting: Callable[[], list[str]], live_workers: Collection[str]) -> None:
        """Give each waiting file a workflow, and hand on those that a dead server held.

        A finished workflow is deleted, since the file's own row tells the outcome. If the file is still waiting
        then (the database was away, or a backup was restored), it gets a new one.
        """
        try:
            known = DBOS.list_workflows(load_input=False, load_output=False)
            holders = {flow.executor_id for flow in known if flow.status == "PENDING" and flow.executor_id}
            if dead := holders.difference(live_workers):
                DBOS.recover_workflows(sorted(dead))
            if finished := [flow.workflow_id for flow in known if flow.status not in _UNFINISHED]:
                DBOS.delete_workflows(finished)
            running = {flow.workflow_id for flow in known if flow.status in _UNFINISHED}
            for file_id in waiting():
                if file_id not in running:
                    with SetWorkflowID(file_id):
                        DBOS.enqueue_workflow(QUEUE, self._workflow, file_id)
            DBOS.wake_queue(QUEUE)
        except _ENGINE_FAULTS as error:
            raise DatabaseUnavailable(f"DBOS could not be reached ({type(error).__name__})") from error

    def close(self) -> None:
        self._closing = True
        DBOS.destroy(destroy_registry=True, workflow_completion_timeout_sec=DRAIN_SECONDS)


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
