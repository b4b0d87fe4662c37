"""Cases as they are shown, and the changes that can be asked of them."""

from datetime import date, datetime
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from agents.results import Analysis, Draft, Instruction
from corpus.law.article import Article

Status = Literal["open", "closed"]
ReviewState = Literal["none", "pending", "approved", "corrected"]
Action = Literal[
    "registered",
    "read",
    "original_downloaded",
    "draft_downloaded",
    "approved",
    "corrected",
    "draft_edited",
    "redrafted",
    "noted",
    "closed",
    "reopened",
    "erased",
    "exported",
    "backed_up",
    "restored",
    "signed_in",
    "account_added",
    "account_changed",
    "account_removed",
    "password_changed",
]
Day = Annotated[date, Field(ge=date(1950, 1, 1), le=date(2200, 1, 1))]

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
    masked: bool = Field(description="It is another unit's: personal data is masked, and it cannot be changed")


class HistoryEntry(BaseModel):
    id: int
    case_id: int | None
    at: datetime
    actor: str
    action: Action
    detail: dict[str, Any] = Field(description="For a correction, each field's `from` and `to`")
    note: str | None = None
    replaced_draft: str | None = None


class Case(CaseSummary):
    analysis: Analysis | None = Field(description="The machine's findings, with the current draft; null once erased")
    articles: list[Article] = Field(description="The cited articles, worded as they were when they were cited")
    history: list[HistoryEntry] = Field(description="Every change and the latest readings, oldest first")


class SimilarCase(CaseSummary):
    similarity: float = Field(description="The cosine of the two masked texts' vectors; not a probability")


class CaseFilter(BaseModel):
    status: Status | Literal["all"] = "open"
    unit: str | None = None
    type: str | None = None
    review: ReviewState | None = None
    mine: bool = Field(default=False, description="Only the caller's own units")
    overdue: bool = False
    due_from: Day | None = None
    due_to: Day | None = None
    q: str | None = Field(
        default=None, max_length=200, description="A registry number, or words of the subject, sender or file name"
    )
    order: Literal["due", "newest"] = "due"


class CaseQuery(CaseFilter):
    limit: int = Field(default=50, ge=1, le=MAX_PAGE)
    cursor: str | None = Field(default=None, description="The `next_cursor` of the page before")


class CasePage(BaseModel):
    cases: list[CaseSummary]
    next_cursor: str | None
    total: int = Field(description=f"How many cases match, counted up to {COUNTED_UP_TO}")
    total_capped: bool = Field(description="More cases match than `total`")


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
    received: Day | None = Field(default=None, description="The deadline is counted again from this day")
    due_date: Day | None = None
    no_deadline: bool = Field(default=False, description="Remove the due date")


class DraftEdit(Change):
    text: str = Field(min_length=1, max_length=MAX_DRAFT_CHARACTERS)


class Redraft(Change, Instruction):
    pass


class Note(BaseModel):
    note: str = Field(min_length=1, max_length=4000)


class NamedDraft(BaseModel):
    name: str = Field(description="A file name without its suffix, which holds no personal data")
    draft: Draft
