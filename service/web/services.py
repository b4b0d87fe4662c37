"""All that a server keeps: cases, jobs and accounts, on one database."""

from service.access.accounts import Accounts
from service.cases.analyst import Analyst
from service.cases.editor import CaseEditor
from service.cases.erasure import erase_expired
from service.cases.store import CaseStore
from service.database import Database
from service.jobs.store import JobStore
from service.jobs.worker import Worker
from service.periodic import Periodic
from service.settings import Settings

HOUSEKEEPING_SECONDS = 3600


class CaseServices:
    def __init__(self, settings: Settings, analyst: Analyst) -> None:
        self._retention_days = settings.retention_days
        self.database = Database(settings.database_url)
        self._worker = Worker(self.database, analyst, settings.worker_timeout)
        self._housekeeping = Periodic("housekeeping", self.keep_house, HOUSEKEEPING_SECONDS)
        self.accounts = Accounts(self.database)
        self.cases = CaseStore(self.database, analyst)
        self.editor = CaseEditor(self.database, analyst, self.cases)
        self.jobs = JobStore(self.database, on_submit=self._worker.wake)

    def start(self) -> None:
        self._worker.start()
        self._housekeeping.start()

    def stop(self) -> None:
        self._housekeeping.stop()
        self._worker.stop()
        self.database.close()

    def keep_house(self) -> None:
        self.accounts.forget_expired()
        self.jobs.forget_finished(self._retention_days)
        if self._retention_days:
            erase_expired(self.database, self._retention_days)
