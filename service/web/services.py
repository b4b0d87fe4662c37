"""All that a server keeps: cases, jobs and accounts, on one database."""

from contextlib import suppress
from typing import TYPE_CHECKING

from corpus import clock
from service.access.accounts import Accounts
from service.cases import catalogue, erasure, overview
from service.cases.analyst import Analyst
from service.cases.editor import CaseEditor
from service.cases.store import CaseStore
from service.database import Database
from service.errors import ErasureUnfinished
from service.jobs.store import JobStore
from service.jobs.webhook import Webhook
from service.jobs.worker import Worker
from service.legislation.sharing import SharedTexts, is_shared
from service.periodic import Periodic
from service.settings import Settings

if TYPE_CHECKING:
    from agents.learning import Example

HOUSEKEEPING_SECONDS = 3600
FINISHING_SECONDS = 30
CATCHING_UP_SECONDS = 0.1
SHARING_SECONDS = 5
QUIET_HOURS = range(2, 5)


class CaseServices:
    def __init__(self, settings: Settings, analyst: Analyst, *, serving: bool = False) -> None:
        self._retention_days = settings.retention_days
        self._analyst = analyst
        self.database = Database(settings.database_url, serving=serving)
        self.webhook = Webhook.of(settings, self.database)
        self._worker = Worker(self.database, analyst, settings.worker_timeout, self.webhook)
        self._catalogue = Periodic("catalogue", self._catch_up, CATCHING_UP_SECONDS)
        self._chores = [
            self._catalogue,
            Periodic("housekeeping", self.keep_house, HOUSEKEEPING_SECONDS),
            Periodic("erasure", self.finish_erasures, FINISHING_SECONDS),
            Periodic("corrections", lambda: analyst.keep_corrections(self._corrections), FINISHING_SECONDS),
        ]
        if is_shared(settings):
            shared = SharedTexts(settings, self.database)
            self._chores.append(Periodic("shared texts", shared.synchronise, SHARING_SECONDS))
        self.accounts = Accounts(self.database)
        self.cases = CaseStore(self.database, analyst)
        self.editor = CaseEditor(self.database, analyst, self.cases, self.accounts)
        self.jobs = JobStore(self.database, on_submit=self._worker.wake)
        # After an upgrade or a restore, the newest cases can be searched from the first request on.
        self._catch_up()

    def start(self) -> None:
        self._worker.start()
        for chore in self._chores:
            chore.start()

    def stop(self) -> None:
        for chore in self._chores:
            chore.finish()
        self._worker.stop()
        for chore in self._chores:
            chore.stop()
        self.database.close()

    def keep_house(self) -> None:
        self.accounts.forget_expired()
        self.jobs.forget_finished(self._retention_days)
        overview.recount_if_stale(self.database)
        if self._retention_days:
            erasure.erase_expired(self.database, self._retention_days)

    def finish_erasures(self) -> None:
        # `/health` says so for as long as one is unfinished.
        with suppress(ErasureUnfinished):
            erasure.sweep(self.database, whatever_the_size=clock.now().astimezone(clock.TURKEY).hour in QUIET_HOURS)

    def _corrections(self) -> list["Example"]:
        from service.cases.corrections import corrections

        return corrections(self.database)

    def _catch_up(self) -> None:
        if not catalogue.catch_up(self.database, self._analyst.institution):
            self._catalogue.finish()
