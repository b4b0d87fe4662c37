"""Cases as they are shown, and the changes that can be asked of them."""

from datetime import date, datetime
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from agents.results import Analysis, Draft, Instruction, PartyKind, Words
from corpus.law.article import Article, ArticleRef
from service.database.history import Action, CaseAction
from service.database.tables import MAX_ID
from service.validation import EARLIEST_YEAR, IsoDate, PastDay

Status = Literal["open", "closed"]
ReviewState = Literal["none", "pending", "approved", "corrected"]


def _within_reason(day: date) -> date:
    if not EARLIEST_YEAR <= day.year < LATEST_YEAR:
        raise ValueError(f"{EARLIEST_YEAR} ile {LATEST_YEAR} yılları arasında olmalı")
    return day


Day = Annotated[IsoDate, AfterValidator(_within_reason)]
ExternalId = Annotated[
    str,
    Field(min_length=1, max_length=200, description="The caller's own id. It outlives erasure and all units see it"),
]
Id = Annotated[int, Field(ge=1, le=MAX_ID)]

LATEST_YEAR = 2200
MAX_PAGE = 200
MAX_DRAFT_CHARACTERS = 50_000
COUNTED_UP_TO = 1000


class Card(BaseModel):
    """What a list tells of a document."""

    source: str | None = None
    subject: str | None = None
    sender: str | None = None
    review_reasons: list[str] = []


class CaseSummary(Card):
    id: int
    registry_number: str = Field(description="`2026/000123`: without gaps within a year")
    version: int = Field(description="Send it back with a change, as `version` or `If-Match`")
    status: Status
    review: ReviewState = Field(description="`pending` is the review queue; `none` never needed a person")
    type: str | None = Field(description="As it stands after any correction, like `unit` and the dates")
    unit: str | None
    urgency: str | None
    received: date
    due_date: date | None
    overdue: bool
    created_at: datetime
    created_by: str
    closed_at: datetime | None
    erased_at: datetime | None
    external_id: str | None
    duplicate_of: int | None = Field(description="The `id` of the first case that holds the same paper")
    assignee: str | None
    reply_number: str | None
    reply_date: date | None
    shared: bool = Field(description="Its unit lets other units read the masked text")
    masked: bool = Field(description="It is another unit's: only its decisions are shown, and it cannot be changed")


class HistoryEntry(BaseModel):
    id: int
    case_id: int | None
    at: datetime
    actor: str
    action: Action
    detail: dict[str, Any] = Field(description="For a correction, each field's `from` and `to`")
    note: str | None = None
    replaced_draft: str | None = None


class Attachment(BaseModel):
    position: int = Field(description="From 1; the paper itself is the original")
    name: str
    size: int


class Event(BaseModel):
    cursor: str = Field(description="Unique, and usable as `after`")
    action: CaseAction
    case_id: int
    registry_number: str
    external_id: str | None
    at: datetime


class EventPage(BaseModel):
    events: list[Event] = Field(description="Oldest first")
    next_cursor: str = Field(description="Keep it, and send it as `after`")
    more: bool = Field(description="More events wait already")


class ListedUnit(BaseModel):
    unit: str = Field(description="As cases and filters have it")
    name: str


class Case(CaseSummary):
    analysis: Analysis | None = Field(description="The machine's findings, with the current draft; null once erased")
    articles: list[Article] = Field(description="The cited articles, worded as they were when they were cited")
    history: list[HistoryEntry] = Field(description="Every change and the latest readings, oldest first")
    readings_omitted: int = Field(description="Earlier readings, which `GET /v1/cases/{id}/history` pages through")
    attachments: list[Attachment]
    erasure_pending: bool = Field(description="It is erased, but the database's files are not yet rewritten")


class SimilarCase(CaseSummary):
    similarity: float = Field(description="The cosine of the two masked texts' vectors; not a probability")


class CaseFilter(BaseModel):
    status: Status | Literal["all"] | None = Field(
        default=None, description="`open` when left out, or `all` with `q` or `external_id`"
    )
    external_id: ExternalId | None = None
    assignee: str | None = Field(default=None, description="An account's name")
    my_work: bool = Field(default=False, description="Assigned to the caller, or to nobody in the caller's units")
    unit: str | None = None
    type: str | None = None
    review: ReviewState | None = None
    mine: bool = Field(default=False, description="Only the caller's own units")
    overdue: bool = False
    due_from: Day | None = None
    due_to: Day | None = None
    q: str | None = Field(
        default=None, max_length=200, description="A registry number, or words, names and numbers of the text"
    )
    order: Literal["due", "newest"] | None = Field(default=None, description="`due` when left out, `newest` with `q`")

    @model_validator(mode="after")
    def _fill_defaults(self) -> Self:
        self.q = (self.q or "").strip() or None
        self.status = self.status or ("all" if self.q or self.external_id else "open")
        self.order = self.order or ("newest" if self.q else "due")
        return self


class CaseQuery(CaseFilter):
    limit: int = Field(default=50, ge=1, le=MAX_PAGE)
    cursor: str | None = Field(default=None, description="The `next_cursor` of the page before")


class CasePage(BaseModel):
    cases: list[CaseSummary]
    next_cursor: str | None
    total: int = Field(description=f"How many cases match, counted up to {COUNTED_UP_TO}, or {MAX_PAGE} with `q`")
    total_capped: bool = Field(description="More cases match than `total`")


class CaseHistoryQuery(BaseModel):
    actor: str | None = None
    action: Action | None = None
    before: Id | None = Field(default=None, description="The `next_before` of the page before")
    limit: int = Field(default=50, ge=1, le=MAX_PAGE)


class HistoryQuery(CaseHistoryQuery):
    case_id: Id | None = None


class HistoryPage(BaseModel):
    entries: list[HistoryEntry]
    next_before: int | None


class Change(BaseModel):
    # A misspelt field would otherwise turn a correction into an approval.
    model_config = ConfigDict(extra="forbid")

    version: int | None = Field(default=None, description="The version that was read, unless `If-Match` gives it")
    note: str | None = Field(default=None, max_length=4000)


class Verdict(Change):
    """Approves the case as it stands, or corrects the fields that differ from it."""

    type: str | None = None
    unit: str | None = None
    received: PastDay | None = Field(default=None, description="The deadline is counted again from this day")
    due_date: Day | None = None
    no_deadline: bool = Field(default=False, description="Remove the due date")
    regime: str | None = Field(default=None, description="What is asked; the deadline is counted again by it")
    sender: Words | None = None
    sender_kind: PartyKind | None = None
    sender_address: Words | None = None
    subject: Words | None = None
    mask: list[Words] = Field(default=[], max_length=200, description="Words that masking missed")
    unmask: list[Words] = Field(default=[], max_length=200, description="Words that were masked wrongly")
    citations: list[ArticleRef] | None = Field(default=None, max_length=10, description="All the governing articles")


class DraftEdit(Change):
    text: str = Field(min_length=1, max_length=MAX_DRAFT_CHARACTERS)


class Redraft(Change, Instruction):
    """Fields that are left out keep what the last instruction said; null clears one."""

    replace_edits: bool = Field(default=False, description="Go on although edits by hand cannot be carried over")


class Closing(Change):
    reply_number: str | None = Field(default=None, min_length=1, max_length=200)
    reply_date: PastDay | None = None


class Assignment(Change):
    assignee: str | None = Field(description="An account that may work on the case; null gives it back to the unit")


class Sharing(Change):
    shared: bool = Field(description="Whether other units may read the masked text")


class Note(BaseModel):
    model_config = ConfigDict(extra="forbid")

    note: str = Field(min_length=1, max_length=4000)


class NamedDraft(BaseModel):
    name: str = Field(description="A file name without its suffix, which holds no personal data")
    draft: Draft
