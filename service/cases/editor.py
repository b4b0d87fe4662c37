"""What a clerk does to a case. A change names the version that it was made on, so nobody overwrites another's work."""

from collections.abc import Collection
from dataclasses import asdict, dataclass, field, replace
from datetime import date
from typing import Any

from agents.results import UNREADABLE_TYPE, Analysis, Corrections, Draft, Instruction
from agents.state import need
from corpus import clock
from corpus.law.article import Article
from corpus.turkish import compose
from service.access.principal import Principal
from service.cases import history, records
from service.cases.analyst import Analyst
from service.cases.labels import type_names
from service.cases.records import NO_DEADLINE, Row
from service.cases.registration import cited_articles
from service.cases.schemas import Action, Case, Change, DraftEdit, Redraft, Verdict
from service.cases.store import CaseStore, own_case
from service.database import Database
from service.database.tables import cases
from service.errors import Conflict, InvalidInput, StaleVersion, VersionRequired


@dataclass(frozen=True)
class Decisions:
    type: str | None
    unit: str | None
    received: date
    due_date: date | None


@dataclass
class _Work:
    """A case as it was read, and what is to be written. Model work happens in between, outside any transaction."""

    caller: Principal
    row: Row
    note: str | None
    analysis: Analysis
    articles: list[Article]
    columns: dict[str, Any] = field(default_factory=dict)
    revised: Analysis | None = None
    replaced_draft: str | None = None


class CaseEditor:
    def __init__(self, database: Database, analyst: Analyst, store: CaseStore) -> None:
        self._database = database
        self._analyst = analyst
        self._store = store

    def review(self, caller: Principal, case_id: int, verdict: Verdict) -> Case:
        """Approve, or correct what differs, and take the case out of the review queue."""
        work = self._begin(caller, case_id, verdict)
        row, institution = work.row, self._analyst.institution
        before = _decisions(row)
        decided = Decisions(
            type=_chosen("type", verdict.type, row.type, [*type_names(institution), UNREADABLE_TYPE]),
            unit=_chosen("unit", verdict.unit, row.unit, institution.units),
            received=verdict.received or row.received,
            due_date=before.due_date,
        )
        decided = replace(decided, due_date=self._due_date(work, verdict, decided))
        was, now = asdict(before), asdict(decided)
        detail = {name: {"from": was[name], "to": now[name]} for name in was if was[name] != now[name]}
        if detail and work.analysis.triage:
            work.revised = self._revised(work.revised or work.analysis, decided)
        work.columns |= {"due": now.pop("due_date") or NO_DEADLINE, **now}
        work.columns["review"] = "corrected" if detail or row.review == "corrected" else "approved"
        return self._finish(work, "corrected" if detail else "approved", detail)

    def edit_draft(self, caller: Principal, case_id: int, edit: DraftEdit) -> Case:
        """Keep the clerk's wording, and check it again."""
        work = self._begin(caller, case_id, edit)
        text = compose(edit.text).replace("\r\n", "\n")
        draft = work.analysis.draft or Draft(kind="cevap_yazisi", text=text, citations=[], checks=[])
        draft = draft.model_copy(update={"text": text, "checks": self._analyst.check(text), "edited": True})
        return self._replace_draft(work, draft, "draft_edited")

    def redraft(self, caller: Principal, case_id: int, request: Redraft) -> Case:
        """Draft again from the official's instruction, with the type, unit and dates as they were corrected."""
        work = self._begin(caller, case_id, request)
        if work.analysis.status == "halted":
            raise Conflict("Belge çözümlenemediği için taslak üretilemez; taslağı elle yazabilirsiniz.")
        instruction = Instruction(**request.model_dump(include=set(Instruction.model_fields)))
        draft = need(self._analyst.redraft(self._revised(work.analysis, _decisions(work.row)), instruction).draft)
        return self._replace_draft(work, draft, "redrafted", {"decision": request.decision, "kind": draft.kind})

    def close(self, caller: Principal, case_id: int, change: Change) -> Case:
        work = self._begin(caller, case_id, change)
        work.columns = {"status": "closed", "closed_at": clock.now()}
        return self._finish(work, "closed")

    def reopen(self, caller: Principal, case_id: int, change: Change) -> Case:
        work = self._begin(caller, case_id, change, status="closed")
        work.columns = {"status": "open", "closed_at": None}
        return self._finish(work, "reopened")

    def add_note(self, caller: Principal, case_id: int, note: str) -> Case:
        """A note overwrites nothing, so it needs no version."""
        caller.require("clerk")
        with self._database.writing() as connection:
            own_case(connection, caller, case_id, lock=True)
            history.record(connection, caller.name, "noted", case_id, note=note)
        return self._store.shown_after_change(caller, case_id)

    def _begin(self, caller: Principal, case_id: int, change: Change, status: str = "open") -> _Work:
        caller.require("clerk")
        with self._database.reading() as connection:
            row = own_case(connection, caller, case_id)
            analysis, articles = records.load_contents(connection, case_id)
        if change.version is None:
            raise VersionRequired("Kaydın okuduğunuz sürümünü `version` alanında ya da If-Match başlığında gönderin.")
        if change.version != row.version:
            raise _stale()
        if row.status != status:
            raise Conflict("Kayıt kapalı; önce yeniden açın." if status == "open" else "Kayıt zaten açık.")
        return _Work(caller, row, change.note, analysis, articles)

    def _finish(self, work: _Work, action: Action, detail: dict[str, Any] | None = None) -> Case:
        row = work.row
        articles = self._articles_with_new_citations(work)
        unchanged = cases.update().where(cases.c.id == row.id, cases.c.version == row.version)
        with self._database.writing() as connection:
            if not connection.execute(unchanged.values(**work.columns, version=row.version + 1)).rowcount:
                raise _stale()
            if work.revised:
                records.save_contents(connection, row.id, work.revised, articles)
            words = {"note": work.note, "replaced_draft": work.replaced_draft}
            history.record(connection, work.caller.name, action, row.id, detail=detail, **words)
        return self._store.shown_after_change(work.caller, row.id)

    def _articles_with_new_citations(self, work: _Work) -> list[Article]:
        """An article that the case already keeps stays in its old wording, even if the law has changed since."""
        kept = {(article.law, article.article) for article in work.articles}
        cited = cited_articles(self._analyst, work.revised) if work.revised else []
        return work.articles + [article for article in cited if (article.law, article.article) not in kept]

    def _replace_draft(self, work: _Work, draft: Draft, action: Action, detail: dict[str, Any] | None = None) -> Case:
        work.replaced_draft = work.analysis.draft.text if work.analysis.draft else None
        work.revised = work.analysis.model_copy(update={"draft": draft})
        return self._finish(work, action, detail)

    def _revised(self, analysis: Analysis, decided: Decisions) -> Analysis:
        counted = analysis.triage.due_date if analysis.triage else None
        by_hand = decided.due_date != counted
        dates = {"due_date": decided.due_date if by_hand else None, "no_deadline": by_hand and not decided.due_date}
        return self._analyst.revise(analysis, Corrections(**asdict(decided) | dates))

    def _due_date(self, work: _Work, verdict: Verdict, decided: Decisions) -> date | None:
        row, counted, due = work.row, work.analysis.triage, decided.due_date
        # A form sends back the due date that it showed, which must not undo a new count.
        by_hand = verdict.due_date if verdict.due_date != due else None
        if by_hand and verdict.no_deadline:
            raise InvalidInput("Son gün verilirken evrakın süresiz olduğu da söylenemez (`due_date`, `no_deadline`).")
        if by_hand and by_hand < decided.received:
            raise InvalidInput("Son gün, evrakın geliş tarihinden önce olamaz.")
        if counted and (decided.type, decided.received) != (row.type, row.received):
            work.revised = self._revised(work.analysis, replace(decided, due_date=counted.due_date))
            triage = need(work.revised.triage)
            work.columns["urgency"] = triage.urgency
            # A date that an official set earlier outlasts a new type, but not a new day of receipt.
            if due == counted.due_date or decided.received != row.received:
                due = triage.due_date
        return None if verdict.no_deadline else by_hand or due


def _decisions(row: Row) -> Decisions:
    return Decisions(row.type, row.unit, row.received, records.due_date(row.due))


def _chosen(name: str, asked: str | None, current: str | None, choices: Collection[str]) -> str | None:
    if asked and asked != current and asked not in choices:
        raise InvalidInput(f"{name}: şunlardan biri olmalı: {', '.join(choices)}.")
    return asked or current


def _stale() -> StaleVersion:
    return StaleVersion("Kayıt siz okuduktan sonra değiştirildi. Güncel hâlini açıp işleminizi yineleyin.")
