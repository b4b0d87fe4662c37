"""Registering and reading cases. Every method applies the caller's rights, so each door gets the same rules."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

import sqlalchemy as sa

from agents.results import Analysis
from agents.state import Submission
from corpus.law.article import Article
from service.access.errors import Forbidden
from service.access.principal import Principal
from service.cases import erasure, history, inbox, records, registration
from service.cases.analyst import Analyst
from service.cases.overview import Overview, overview
from service.cases.redaction import Redactor
from service.cases.registration import Receipt
from service.cases.schemas import (
    Action,
    Case,
    CaseFilter,
    CasePage,
    CaseQuery,
    CaseSummary,
    HistoryPage,
    NamedDraft,
    SimilarCase,
)
from service.cases.similar import find_similar
from service.cases.spreadsheet import as_csv
from service.database import Database
from service.database.tables import cases, originals
from service.errors import Missing

_EXPORTED_AT_A_TIME = 1000


@dataclass(frozen=True)
class Original:
    name: str
    content: bytes
    typed: bool


class CaseStore:
    def __init__(self, database: Database, analyst: Analyst) -> None:
        self._database = database
        self._analyst = analyst

    def register(self, caller: Principal, submission: Submission, key: str | None = None) -> tuple[Case, bool]:
        """Analyse and store a document. The flag is false when the idempotency `key` had already stored it."""
        caller.require("clerk")
        receipt = None if key is None else _receipt(caller, key, submission)
        if earlier := self._registered_under(receipt):
            return self.get(caller, earlier), False
        prepared = registration.prepare(self._analyst, submission)
        try:
            with self._database.writing() as connection:
                case_id = registration.insert(connection, prepared, caller.name, receipt)
        except sa.exc.IntegrityError:
            if earlier := self._registered_under(receipt):
                return self.get(caller, earlier), False
            raise
        return self.shown_after_change(caller, case_id), True

    def get(self, caller: Principal, case_id: int) -> Case:
        """Reading it unmasked is recorded."""
        case = self.shown_after_change(caller, case_id)
        if not case.masked and not case.erased_at:
            self._record(caller, "read", case_id)
        return case

    def shown_after_change(self, caller: Principal, case_id: int) -> Case:
        """The case without a record of reading, for a caller whose change has just been recorded."""
        caller.require("clerk")
        analysis: Analysis | None = None
        articles: list[Article] = []
        with self._database.reading() as connection:
            summary = records.summarise(records.find(connection, case_id), caller)
            entries = history.of_case(connection, case_id, masked=summary.masked)
            if not summary.erased_at:
                analysis, articles = records.load_contents(connection, case_id)
        if analysis and summary.masked:
            analysis = Redactor(analysis, self._analyst.institution).analysis()
        return Case(**summary.model_dump(), analysis=analysis, articles=articles, history=entries)

    def original(self, caller: Principal, case_id: int) -> Original:
        caller.require("clerk")
        with self._database.reading() as connection:
            original = load_original(connection, own_case(connection, caller, case_id).id)
        self._record(caller, "original_downloaded", case_id)
        return original

    def draft(self, caller: Principal, case_id: int) -> NamedDraft:
        """The draft for download: masked for another unit, and recorded otherwise."""
        caller.require("clerk")
        with self._database.reading() as connection:
            row = records.find(connection, case_id)
            records.refuse_if_erased(row)
            analysis, _ = records.load_contents(connection, case_id)
        own = caller.owns(row.unit, row.created_by)
        draft = analysis.draft if own else Redactor(analysis, self._analyst.institution).draft()
        if draft is None:
            raise Missing("Bu kaydın taslağı yok.")
        if own:
            self._record(caller, "draft_downloaded", case_id)
        return NamedDraft(name=f"yanıt-{row.year}-{row.number:06}", draft=draft)

    def page(self, caller: Principal, query: CaseQuery) -> CasePage:
        caller.require("clerk")
        with self._database.reading() as connection:
            return inbox.list_cases(connection, caller, query)

    def summaries(self, caller: Principal, case_ids: Collection[int]) -> list[CaseSummary]:
        """What a list shows of these cases."""
        caller.require("clerk")
        with self._database.reading() as connection:
            rows = connection.execute(sa.select(cases).where(cases.c.id.in_(case_ids)))
            return [records.summarise(row, caller) for row in rows]

    def similar(self, caller: Principal, case_id: int, top: int = 5) -> list[SimilarCase]:
        caller.require("clerk")
        with self._database.reading() as connection:
            return find_similar(connection, caller, records.find(connection, case_id).id, top)

    def overview(self, caller: Principal, days: int = 30, unit: str | None = None) -> Overview:
        caller.require("clerk")
        with self._database.reading() as connection:
            return overview(connection, days, unit)

    def export(self, caller: Principal, wanted: CaseFilter) -> Iterator[bytes]:
        """Every matching case as CSV, a piece at a time."""
        caller.require("clerk")
        # The searched words may be a citizen's name, and a history entry cannot be erased.
        detail = wanted.model_dump(exclude_defaults=True, exclude={"q"})
        with self._database.writing() as connection:
            history.record(connection, caller.name, "exported", detail=detail)
        return as_csv(self._pages(caller, wanted), self._analyst.institution)

    def audit(self, caller: Principal, limit: int, before: int | None = None, **equal: int | str | None) -> HistoryPage:
        caller.require("admin")
        with self._database.reading() as connection:
            return history.page(connection, limit, before, **equal)

    def erase(self, caller: Principal, case_id: int) -> Case:
        caller.require("admin")
        with self._database.writing() as connection:
            erased = erasure.erase(connection, case_id, caller.name)
        if erased:
            erasure.sweep(self._database)
        return self.shown_after_change(caller, case_id)

    def _pages(self, caller: Principal, wanted: CaseFilter) -> Iterator[list[CaseSummary]]:
        cursor = None
        while True:
            with self._database.reading() as connection:
                rows = inbox.rows_after(connection, caller, wanted, cursor, _EXPORTED_AT_A_TIME)
            if not rows:
                return
            yield [records.summarise(row, caller) for row in rows]
            cursor = inbox.cursor_after(rows[-1])

    def _registered_under(self, receipt: Receipt | None) -> int | None:
        if receipt is None:
            return None
        with self._database.reading() as connection:
            return receipt.earlier(connection, cases)

    def _record(self, caller: Principal, action: Action, case_id: int) -> None:
        with self._database.writing() as connection:
            history.record(connection, caller.name, action, case_id)


def own_case(connection: sa.Connection, caller: Principal, case_id: int, *, lock: bool = False) -> records.Row:
    """The row of a case that still has its contents, and that the caller may see unmasked and change."""
    row = records.find(connection, case_id, lock=lock)
    if not caller.owns(row.unit, row.created_by):
        raise Forbidden("Bu kayıt başka bir birime ait; yalnızca maskeli hâlini görebilirsiniz.")
    records.refuse_if_erased(row)
    return row


def load_original(connection: sa.Connection, case_id: int) -> Original:
    row = connection.execute(sa.select(originals).where(originals.c.case_id == case_id)).one()
    return Original(row.name, row.content, row.typed)


def _receipt(caller: Principal, key: str, submission: Submission) -> Receipt:
    # The file's name is left out: a retrying system may send the same bytes from another temporary file.
    options = (str(submission.received), submission.instruction.model_dump_json(exclude_defaults=True))
    return Receipt.of(caller.name, key, submission.content, *options)
