"""What a clerk does to a case. A change names the version that it was made on, so nobody overwrites another's work."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, field, replace
from typing import Any, TypeVar

import sqlalchemy as sa
from pydantic import BaseModel

from agents.results import Analysis, Draft, Instruction
from agents.state import Submission, need
from corpus import clock
from corpus.turkish import compose
from service.access.accounts import Accounts
from service.access.principal import Principal
from service.cases import catalogue, overview, records, registration, similar, verdicts
from service.cases.analyst import Analyst
from service.cases.filled_blanks import carry_over
from service.cases.receipts import Receipt, made_under
from service.cases.records import Contents, Row, own_case
from service.cases.redaction import obstacle_to_sharing
from service.cases.schemas import Assignment, Case, Change, Closing, DraftEdit, Note, Redraft, Sharing, Verdict
from service.cases.store import CaseStore, load_file
from service.database import Database
from service.database.history import Action, record
from service.database.tables import attachments, cases, receipts
from service.errors import Conflict, DraftEdited, InvalidInput, ServiceError, StaleVersion, VersionRequired
from service.validation import validated

Asked = TypeVar("Asked", bound=Change)
# These change nothing that a list or a search derives from the case, which for a long paper takes a while.
_NOT_CATALOGUED = ("approved", "draft_edited", "assigned", "closed", "reopened")


@dataclass
class _Outcome:
    """What a change is to write. It is worked out between two transactions, since it may run the models."""

    action: Action
    columns: dict[str, Any] = field(default_factory=dict)
    detail: dict[str, Any] = field(default_factory=dict)
    contents: Contents | None = None


class CaseEditor:
    """Each method takes an idempotency `key`, under which a repeated call changes nothing and gives the case."""

    def __init__(self, database: Database, analyst: Analyst, store: CaseStore, accounts: Accounts) -> None:
        self._database = database
        self._analyst = analyst
        self._store = store
        self._accounts = accounts

    def review(self, caller: Principal, case_id: int, verdict: Verdict, key: str | None = None) -> Case:
        """Approve, or correct what differs, and take the case out of the review queue."""
        return self._change(caller, case_id, verdict, key, self._review)

    def edit_draft(self, caller: Principal, case_id: int, edit: DraftEdit, key: str | None = None) -> Case:
        """Keep the clerk's wording, and check it again."""
        return self._change(caller, case_id, edit, key, self._edit_draft)

    def redraft(self, caller: Principal, case_id: int, request: Redraft, key: str | None = None) -> Case:
        """Draft again from the official's instruction and the corrected case, with the blanks filled as before."""
        return self._change(caller, case_id, request, key, self._redraft)

    def reanalyze(self, caller: Principal, case_id: int, change: Change, key: str | None = None) -> Case:
        """Read the files again where they could not be read whole. Corrections and a written draft stay."""
        return self._change(caller, case_id, change, key, self._reanalyze)

    def assign(self, caller: Principal, case_id: int, assignment: Assignment, key: str | None = None) -> Case:
        return self._change(caller, case_id, assignment, key, self._assign)

    def share(self, caller: Principal, case_id: int, sharing: Sharing, key: str | None = None) -> Case:
        return self._change(caller, case_id, sharing, key, self._share, status=None)

    def close(self, caller: Principal, case_id: int, closing: Closing, key: str | None = None) -> Case:
        return self._change(caller, case_id, closing, key, self._close)

    def reopen(self, caller: Principal, case_id: int, change: Change, key: str | None = None) -> Case:
        return self._change(caller, case_id, change, key, self._reopen, status="closed")

    def add_note(self, caller: Principal, case_id: int, note: Note, key: str | None = None) -> Case:
        """A note overwrites nothing, so it needs no version."""

        def write(receipt: Receipt | None) -> None:
            with self._database.writing() as connection:
                row = own_case(connection, caller, case_id, lock=True)
                _keep(connection, receipt, case_id)
                record(connection, caller.name, "noted", case_id, note=note.note)
                analysis = records.load_contents(connection, case_id).analysis
                catalogue.enter(connection, row, analysis, self._analyst.institution)

        return self._once(caller, case_id, _receipt(caller, case_id, "note", note, key), write)

    def _review(self, row: Row, held: Contents, verdict: Verdict) -> _Outcome:
        if not (verdict.unit or row.unit):
            raise InvalidInput("Birimi olmayan kayıt kimseye ulaşmaz; onaylamadan önce birimini seçin (`unit`).")
        changes = verdicts.changes(self._analyst, row, held.analysis, verdict)
        if not changes:
            return _Outcome("approved", {"review": "corrected" if row.review == "corrected" else "approved"})
        revised = self._analyst.revise(held.analysis, verdicts.corrections(row, held.analysis, changes))
        columns = verdicts.columns(row, revised) | {"review": "corrected"}
        if row.assignee and not self._may_work_on(row.assignee, columns["unit"]):
            columns["assignee"] = None
        return _Outcome("corrected", columns, verdicts.detail(row, columns, changes), replace(held, analysis=revised))

    def _edit_draft(self, row: Row, held: Contents, edit: DraftEdit) -> _Outcome:
        text, before = compose(edit.text).replace("\r\n", "\n"), held.analysis.draft
        generated = held.generated_draft if held.generated_draft is not None else before.text if before else ""
        return _Outcome("draft_edited", contents=Contents(self._worded(held.analysis, text), held.articles, generated))

    def _redraft(self, row: Row, held: Contents, request: Redraft) -> _Outcome:
        if held.analysis.status == "halted":
            raise Conflict("Belge çözümlenemediği için taslak üretilemez; taslağı elle yazabilirsiniz.")
        before, instruction = held.analysis.draft, _instruction(held.analysis.draft, request)
        corrected = self._analyst.revise(held.analysis, verdicts.corrections(row, held.analysis, {}))
        analysis = self._analyst.redraft(corrected, instruction)
        draft, generated = need(analysis.draft), None
        if before and held.generated_draft is not None:
            text, whole = carry_over(held.generated_draft, before.text, draft.text)
            if not (whole or request.replace_edits):
                raise DraftEdited(
                    "Taslakta elle yazılanların bir bölümü yeni taslağa taşınamıyor. Eski taslak geçmişte kalacak; "
                    "yine de yeniden hazırlatmak için bunu onaylayın (`replace_edits`)."
                )
            if text != draft.text:
                analysis, generated = self._worded(analysis, text), draft.text
        detail = {"decision": instruction.decision, "kind": draft.kind}
        return _Outcome("redrafted", detail=detail, contents=Contents(analysis, held.articles, generated))

    def _reanalyze(self, row: Row, held: Contents, change: Change) -> _Outcome:
        old = held.analysis
        if old.document and not old.document.incomplete:
            raise Conflict("Belge zaten bütünüyle okunmuş; yanlış olan kararı düzeltebilirsiniz.")
        with self._database.reading() as connection:
            paper = load_file(connection, row.id)
            attached = sa.select(*attachments.c["name", "content"]).where(attachments.c.case_id == row.id)
            files = tuple((name, data) for name, data in connection.execute(attached.order_by(attachments.c.position)))
        content = paper.content.decode() if paper.typed else paper.content
        instruction = (old.draft and old.draft.instruction) or Instruction()
        fresh = self._analyst.analyze_for_registry(Submission(content, paper.name, row.received, instruction, files))
        revised = self._analyst.revise(fresh, verdicts.corrections(row, old, {}))
        if held.generated_draft is not None:
            revised = revised.model_copy(update={"draft": old.draft})
        columns = verdicts.columns(row, revised) | {"review": "pending"}
        if row.assignee:
            columns["unit"] = row.unit
        # What is read now was not among the text that a person shared.
        columns |= {"shared": False, "text_digest": catalogue.text_digest(revised)}
        return _Outcome("reanalyzed", columns, verdicts.detail(row, columns, {}), replace(held, analysis=revised))

    def _assign(self, row: Row, held: Contents, assignment: Assignment) -> _Outcome:
        person = self._may_work_on(assignment.assignee, row.unit) if assignment.assignee else None
        if assignment.assignee and person is None:
            raise InvalidInput("assignee: kaydın biriminde çalışan bir hesabın adı olmalı.")
        assigned = {"assignee": person.name if person else None}
        return _Outcome("assigned", assigned, assigned)

    def _share(self, row: Row, held: Contents, sharing: Sharing) -> _Outcome:
        if sharing.shared and (obstacle := obstacle_to_sharing(held.analysis)):
            raise Conflict(obstacle)
        return _Outcome("shared" if sharing.shared else "unshared", {"shared": sharing.shared})

    def _close(self, row: Row, held: Contents, closing: Closing) -> _Outcome:
        if closing.reply_date and closing.reply_date < row.received:
            raise InvalidInput("Yanıtın tarihi, evrakın geliş tarihinden önce olamaz.")
        reply = closing.model_dump(include={"reply_number", "reply_date"}, exclude_none=True)
        return _Outcome("closed", {"status": "closed", "closed_at": clock.now(), **reply}, reply)

    def _reopen(self, row: Row, held: Contents, change: Change) -> _Outcome:
        return _Outcome("reopened", {"status": "open", "closed_at": None})

    def _may_work_on(self, name: str, unit: str | None) -> Principal | None:
        person = self._accounts.named(name)
        return person if person and person.owns(unit, None) else None

    def _worded(self, analysis: Analysis, text: str) -> Analysis:
        draft = analysis.draft or Draft(kind="cevap_yazisi", text=text, citations=[], checks=[])
        draft = draft.model_copy(update={"text": text, "checks": self._analyst.check(text), "edited": True})
        return analysis.model_copy(update={"draft": draft})

    def _change(
        self,
        caller: Principal,
        case_id: int,
        change: Asked,
        key: str | None,
        work_out: Callable[[Row, Contents, Asked], _Outcome],
        status: str | None = "open",
    ) -> Case:
        def write(receipt: Receipt | None) -> None:
            with self._database.reading() as connection:
                row = own_case(connection, caller, case_id)
                held = records.load_contents(connection, case_id)
            _check(row, change, status)
            self._write(caller, row, held, work_out(row, held, change), change.note, receipt)

        return self._once(caller, case_id, _receipt(caller, case_id, work_out.__name__, change, key), write)

    def _once(
        self, caller: Principal, case_id: int, receipt: Receipt | None, write: Callable[[Receipt | None], None]
    ) -> Case:
        try:
            if not made_under(receipt, self._database, receipts.c.case_id):
                write(receipt)
        except (ServiceError, sa.exc.IntegrityError):
            # The first call may have ended while this one ran.
            if not made_under(receipt, self._database, receipts.c.case_id):
                raise
        return self._store.shown_after_change(caller, case_id)

    def _write(
        self, caller: Principal, row: Row, held: Contents, outcome: _Outcome, note: str | None, receipt: Receipt | None
    ) -> None:
        columns, now = outcome.columns | {"version": row.version + 1}, outcome.contents or held
        if caller.name != row.kept_by and columns.get("unit", row.unit):
            columns["kept_by"] = None
        if outcome.contents:
            now = replace(now, articles=registration.cited_articles(self._analyst, now.analysis, kept=held.articles))
        remasked = now.analysis.masked_text != held.analysis.masked_text
        vector = similar.vector_of(self._analyst, now.analysis) if remasked else None
        old_draft, new_draft = (one.analysis.draft.text if one.analysis.draft else None for one in (held, now))
        unchanged = cases.update().where(cases.c.id == row.id, cases.c.version == row.version)
        with self._database.writing() as connection:
            after = connection.execute(unchanged.values(columns).returning(cases)).one_or_none()
            if after is None:
                raise _stale()
            _keep(connection, receipt, row.id)
            if outcome.contents:
                records.save_contents(connection, row.id, now)
            similar.store(connection, row.id, vector)
            overview.count_change(connection, row, after)
            words = {"note": note, "replaced_draft": old_draft if old_draft != new_draft else None}
            record(connection, caller.name, outcome.action, row.id, detail=outcome.detail, **words)
            if note or outcome.action not in _NOT_CATALOGUED or after.reply_number != row.reply_number:
                catalogue.enter(connection, after, now.analysis, self._analyst.institution)


def _check(row: Row, change: Change, status: str | None) -> None:
    if change.version is None:
        raise VersionRequired("Kaydın okuduğunuz sürümünü `version` alanında ya da If-Match başlığında gönderin.")
    if change.version != row.version:
        raise _stale()
    if status and row.status != status:
        raise Conflict("Kayıt kapalı; önce yeniden açın." if status == "open" else "Kayıt zaten açık.")


def _instruction(draft: Draft | None, request: Redraft) -> Instruction:
    """What was decided before still holds, unless the request decides otherwise; a reason goes with its decision."""
    given = request.model_dump(include=set(Instruction.model_fields), exclude_unset=True)
    earlier = draft.instruction.model_dump() if draft and draft.instruction else {}
    if any(given.get(name) not in (None, earlier.get(name)) for name in ("decision", "forward_to")):
        earlier = {} if earlier.get("decision") or earlier.get("forward_to") else {"reason": earlier.get("reason")}
    return validated(Instruction, earlier | given)


def _receipt(caller: Principal, case_id: int, action: str, asked: BaseModel, key: str | None) -> Receipt | None:
    # The version is left out: a client that reads the case again before it retries still means the same change.
    content = asked.model_dump_json(exclude={"version"})
    return None if key is None else Receipt.of(f"{caller.name} {case_id} {action}", key, content)


def _keep(connection: sa.Connection, receipt: Receipt | None, case_id: int) -> None:
    if receipt:
        connection.execute(receipts.insert(), {"case_id": case_id, **asdict(receipt)})


def _stale() -> StaleVersion:
    return StaleVersion("Kayıt siz okuduktan sonra değiştirildi. Güncel hâlini açıp işleminizi yineleyin.")
