"""Registering and reading cases. Every method applies the caller's rights, for the API and the pages alike."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

import sqlalchemy as sa

from agents.state import Submission
from service.access.principal import Principal
from service.cases import erasure, history, inbox, overview, records, registration
from service.cases.analyst import Analyst
from service.cases.receipts import Receipt, made_under
from service.cases.records import Row, own_case
from service.cases.redaction import for_another_unit
from service.cases.schemas import (
    Attachment,
    Case,
    CaseFilter,
    CaseHistoryQuery,
    CasePage,
    CaseQuery,
    CaseSummary,
    EventPage,
    HistoryPage,
    HistoryQuery,
    NamedDraft,
    SimilarCase,
)
from service.cases.similar import find_similar
from service.cases.spreadsheet import as_csv
from service.database import Database
from service.database.history import Action, record
from service.database.tables import MAX_ID, attachments, cases, originals
from service.errors import Missing

_EXPORTED_AT_A_TIME = 1000


@dataclass(frozen=True)
class StoredFile:
    name: str
    content: bytes
    typed: bool = False


class CaseStore:
    def __init__(self, database: Database, analyst: Analyst) -> None:
        self._database = database
        self._analyst = analyst

    def register(
        self, caller: Principal, submission: Submission, key: str | None = None, external_id: str | None = None
    ) -> tuple[Case, bool]:
        """Analyse and store a document. The flag is false when the idempotency `key` had already stored it."""
        caller.require("clerk")
        receipt = None if key is None else _receipt(caller, key, submission, external_id)
        if earlier := made_under(receipt, self._database, cases.c.id):
            return self.get(caller, earlier), False
        prepared = registration.prepare(self._analyst, submission)
        try:
            with self._database.writing() as connection:
                case_id = registration.insert(connection, prepared, caller.name, external_id, receipt)
        except sa.exc.IntegrityError:
            if earlier := made_under(receipt, self._database, cases.c.id):
                return self.get(caller, earlier), False
            raise
        return self.shown_after_change(caller, case_id), True

    def get(self, caller: Principal, case_id: int) -> Case:
        """Reading it is recorded."""
        case = self.shown_after_change(caller, case_id)
        if not case.erased_at:
            self._record(caller, "read_masked" if case.masked else "read", case_id)
        return case

    def shown_after_change(self, caller: Principal, case_id: int) -> Case:
        """The case without a record of reading, for a caller whose change has just been recorded."""
        caller.require("clerk")
        with self._database.reading() as connection:
            summary = records.summarise(records.find(connection, case_id), caller)
            entries, omitted = history.of_case(connection, case_id, masked=summary.masked)
            held = None if summary.erased_at else records.load_contents(connection, case_id)
            own = None if summary.masked else held
            return Case(
                **summary.model_dump(),
                analysis=own.analysis if own else held and for_another_unit(held.analysis, shared=summary.shared),
                articles=own.articles if own else [],
                attachments=_attachments(connection, case_id) if own else [],
                history=entries,
                readings_omitted=omitted,
                erasure_pending=held is None and case_id in erasure.unswept(connection),
            )

    def file(self, caller: Principal, case_id: int, position: int = 0, *, downloading: bool = True) -> StoredFile:
        """The original, or the attachment at `position`. Looking through its pages counts as one reading."""
        with self._database.reading() as connection:
            own_case(connection, caller, case_id)
            file = load_file(connection, case_id, position)
            is_reading = not downloading and history.has_just_read(connection, case_id, caller.name)
        if not is_reading:
            self._record(caller, "original_downloaded" if downloading else "read", case_id)
        return file

    def draft(self, caller: Principal, case_id: int) -> NamedDraft:
        with self._database.reading() as connection:
            row = own_case(connection, caller, case_id)
            draft = records.load_contents(connection, case_id).analysis.draft
        if draft is None:
            raise Missing("Bu kaydın taslağı yok.")
        self._record(caller, "draft_downloaded", case_id)
        return NamedDraft(name=f"yanıt-{row.year}-{row.number:06}", draft=draft)

    def page(self, caller: Principal, query: CaseQuery) -> CasePage:
        caller.require("clerk")
        with self._database.reading() as connection:
            self._refuse_unknown(connection, query)
            return inbox.list_cases(connection, caller, query)

    def count(self, caller: Principal, wanted: CaseFilter) -> int:
        """Up to one more than `COUNTED_UP_TO`."""
        caller.require("clerk")
        with self._database.reading() as connection:
            return inbox.count(connection, caller, wanted)

    def summaries(self, caller: Principal, case_ids: Collection[int]) -> list[CaseSummary]:
        """What a list shows of these cases."""
        caller.require("clerk")
        with self._database.reading() as connection:
            rows = connection.execute(sa.select(cases).where(cases.c.id.in_(case_ids)))
            return [records.summarise(row, caller) for row in rows]

    def id_of(self, caller: Principal, registry_number: str) -> int:
        caller.require("clerk")
        with self._database.reading() as connection:
            return records.find_by_number(connection, registry_number).id

    def similar(self, caller: Principal, case_id: int, top: int = 5) -> list[SimilarCase]:
        caller.require("clerk")
        with self._database.reading() as connection:
            row = records.find(connection, case_id)
            return find_similar(connection, caller, row.id, top) if row.shared or _owns(caller, row) else []

    def overview(self, caller: Principal, days: int = 30, unit: str | None = None) -> overview.Overview:
        caller.require("clerk")
        overview.recount_if_stale(self._database)
        with self._database.reading() as connection:
            self._refuse_unknown(connection, CaseFilter(unit=unit))
            return overview.overview(connection, days, unit)

    def export(self, caller: Principal, wanted: CaseFilter) -> Iterator[bytes]:
        """Every matching case as CSV, a piece at a time."""
        caller.require("clerk")
        # The searched words may be a citizen's name, and a history entry cannot be erased.
        detail = wanted.model_dump(exclude_defaults=True, exclude={"q", "order"})
        with self._database.writing() as connection:
            self._refuse_unknown(connection, wanted)
            record(connection, caller.name, "exported", detail=detail)
        return as_csv(self._pages(caller, wanted), self._analyst.institution)

    def events(self, caller: Principal, after: str | None, limit: int) -> EventPage:
        caller.require("clerk")
        with self._database.reading() as connection:
            return history.events_after(connection, after, limit)

    def audit(self, caller: Principal, wanted: HistoryQuery) -> HistoryPage:
        caller.require("admin")
        with self._database.reading() as connection:
            return history.page(connection, wanted)

    def history_of(self, caller: Principal, case_id: int, wanted: CaseHistoryQuery) -> HistoryPage:
        caller.require("clerk")
        with self._database.reading() as connection:
            row = records.find(connection, case_id)
            of_case = HistoryQuery(**wanted.model_dump(exclude={"case_id"}), case_id=row.id)
            return history.page(connection, of_case, masked=not _owns(caller, row))

    def erase(self, caller: Principal, case_id: int) -> Case:
        caller.require("admin")
        erasure.erase_now(self._database, case_id, caller.name)
        return self.shown_after_change(caller, case_id)

    def _refuse_unknown(self, connection: sa.Connection, wanted: CaseFilter) -> None:
        inbox.refuse_unknown(connection, self._analyst.institution, wanted)

    def _pages(self, caller: Principal, wanted: CaseFilter) -> Iterator[list[CaseSummary]]:
        cursor = None
        while True:
            with self._database.reading() as connection:
                rows = inbox.rows_after(connection, caller, wanted, cursor, _EXPORTED_AT_A_TIME)
            if not rows:
                return
            yield [records.summarise(row, caller) for row in rows]
            cursor = inbox.cursor_after(rows[-1])

    def _record(self, caller: Principal, action: Action, case_id: int) -> None:
        with self._database.writing() as connection:
            record(connection, caller.name, action, case_id)


def load_file(connection: sa.Connection, case_id: int, position: int = 0) -> StoredFile:
    if position == 0:
        row = connection.execute(sa.select(originals).where(originals.c.case_id == case_id)).one()
        return StoredFile(row.name, row.content, row.typed)
    wanted = (attachments.c.case_id == case_id) & (attachments.c.position == max(-1, min(position, MAX_ID)))
    if attached := connection.execute(sa.select(attachments).where(wanted)).one_or_none():
        return StoredFile(attached.name, attached.content)
    raise Missing("Bu kaydın böyle bir eki yok.")


def _attachments(connection: sa.Connection, case_id: int) -> list[Attachment]:
    query = sa.select(*attachments.c["position", "name"], sa.func.length(attachments.c.content).label("size"))
    rows = connection.execute(query.where(attachments.c.case_id == case_id).order_by(attachments.c.position))
    return [Attachment(**row._asdict()) for row in rows]


def _owns(caller: Principal, row: Row) -> bool:
    return caller.owns(row.unit, row.kept_by)


def _receipt(caller: Principal, key: str, submission: Submission, external_id: str | None) -> Receipt:
    # Files' names are left out: a retrying system may send the same bytes from another temporary file.
    options = [str(submission.received), submission.instruction.model_dump_json(exclude_defaults=True)]
    attached = [content for _, content in submission.attachments]
    return Receipt.of(caller.name, key, submission.content, *options, *filter(None, [external_id]), *attached)
