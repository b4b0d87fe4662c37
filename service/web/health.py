"""Whether the server can do its work right now: the database, the disks, OCR, and work that is held up."""

import asyncio
import shutil
import tempfile
from concurrent.futures import Future
from pathlib import Path
from threading import Thread
from time import monotonic
from typing import Literal

from pydantic import BaseModel, Field

from corpus.reading import ocr_problem
from service.cases import catalogue, erasure
from service.database import counters
from service.engine.status import Status
from service.errors import DatabaseUnavailable
from service.settings import Settings
from service.web.services import CaseServices

# Room for one upload and its journal.
LEAST_FREE_BYTES = 128 * 1024 * 1024
PATIENCE_SECONDS = 2.0
FRESH_SECONDS = 0.5


class Condition(BaseModel):
    database: Literal["ok", "unavailable"] = "ok"
    disk: Literal["ok", "full"] = "ok"
    ocr: Literal["ok", "unavailable"] = "ok"
    files_held_up: int = Field(default=0, description="Accepted files that wait for a fault to pass, or for a person")
    problems: list[str] = Field(default=[], description="What needs the operator, in Turkish")


class Health(Condition, Status):
    status: Literal["ok", "degraded", "unavailable"] = Field(  # type: ignore[assignment]
        description="`degraded` has `problems` but serves; `unavailable` can store nothing, and is sent as 503"
    )


class HealthCheck:
    """One look at a time, on a thread of its own, so that a database that hangs cannot hang `/health` too."""

    def __init__(self, settings: Settings, services: CaseServices) -> None:
        self._services = services
        self._folders = {settings.home}
        if services.database.is_sqlite:
            self._folders.add(Path(str(services.database.url.database)).parent)
        self._look: Future[Condition] | None = None
        self._started = 0.0

    async def health(self, status: Status) -> Health:
        if self._look is None or (self._look.done() and monotonic() - self._started > FRESH_SECONDS):
            self._look, self._started = Future(), monotonic()
            Thread(target=self._answer, args=(self._look,), name="health", daemon=True).start()
        look = self._look
        await asyncio.wait([asyncio.wrap_future(look)], timeout=PATIENCE_SECONDS)
        silent = Condition(database="unavailable", problems=["Veritabanı yanıt vermiyor."])
        found = look.result() if look.done() else silent
        stores = found.database == found.disk == "ok"
        state = "unavailable" if not stores else "degraded" if found.problems else "ok"
        return Health.model_validate(dict(status) | dict(found) | {"status": state})

    def _answer(self, look: Future[Condition]) -> None:
        try:
            look.set_result(self._condition())
        except Exception as error:  # noqa: BLE001 - raised again in the request that waits
            look.set_exception(error)

    def _condition(self) -> Condition:
        found = Condition()
        if not self._has_room():
            found.disk = "full"
            found.problems.append("Veri klasörünün ya da geçici klasörün diskinde yer kalmadı.")
        if problem := ocr_problem():
            found.ocr = "unavailable"
            found.problems.append(problem)
        try:
            found.files_held_up = self._services.jobs.held_up()
            found.problems += self._unfinished_work(found.files_held_up)
        except DatabaseUnavailable as error:
            found.database = "unavailable"
            found.problems.append(str(error))
        return found

    def _has_room(self) -> bool:
        try:
            folders = filter(Path.exists, (*self._folders, Path(tempfile.gettempdir())))
            return all(shutil.disk_usage(folder).free >= LEAST_FREE_BYTES for folder in folders)
        except OSError:
            return False

    def _unfinished_work(self, held_up: int) -> list[str]:
        database, webhook = self._services.database, self._services.webhook
        if database.write_fault:
            with database.writing() as connection:
                counters.advance(connection, "probe")
        with database.reading() as connection:
            unswept, behind = erasure.unswept(connection), catalogue.is_behind(connection)
        problems = {
            f"{held_up} dosya kaydedilemedi ve bekliyor; nedeni işin sayfasında.": held_up,
            f"{len(unswept)} kaydın silinmesi henüz bitmedi; `evrak cases compact` hemen bitirir.": unswept,
            "Eski kayıtlar aramaya ekleniyor; bitene kadar arama onları bulamayabilir.": behind,
            f"Webhook adresine ulaşılamıyor ({webhook and webhook.fault}).": webhook and webhook.fault,
        }
        return [problem for problem, present in problems.items() if present]
