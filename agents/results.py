"""The analysis of a document, part by part. Text that people read is Turkish."""

from datetime import date as Date
from typing import Literal

from pydantic import BaseModel, Field

from corpus.document import Document
from corpus.law.article import ArticleRef
from indexing.results import Hit

AnalysisMode = Literal["full", "classify", "draft"]
DraftKind = Literal["cevap_yazisi", "ust_yazi", "bilgilendirme", "eksik_bilgi_talebi", "yonlendirme", "iade"]

UNREADABLE_TYPE = "bilinmiyor"


class TypeAlternative(BaseModel):
    type: str
    confidence: float


class Classification(BaseModel):
    type: str
    confidence: float
    evidence: list[str] = []
    alternatives: list[TypeAlternative] = Field(default=[], description="The other types in the conformal set")


class Entity(BaseModel):
    kind: str
    text: str
    start: int
    end: int
    valid: bool | None = Field(default=None, description="Whether its checksum holds, for kinds that have one")


class Extraction(BaseModel):
    date: Date | None = Field(default=None, description="The document's own date")
    number: str | None = None
    subject: str | None = None
    references: list[str] = []
    addressee: str | None = None
    sender: str | None = None
    sender_kind: Literal["person", "company", "public_body"] | None = None
    sender_address: str | None = None
    request: str | None = Field(default=None, description="What is asked, in the document's words, on one line")
    body: str = Field(default="", description="The running text, without letterhead, field labels and signature")
    signed: bool = False
    entities: list[Entity] = []


class MissingField(BaseModel):
    field: str
    reason: str
    basis: str | None = Field(description="The provision that asks for it, as `3071/4`")
    blocking: bool = Field(default=False, description="The document cannot be examined without it")


class LegislationHit(Hit):
    reason: str = Field(description="A stable code for why it is listed, such as `metin_eslesmesi` or `usul_hukmu`")
    explanation: str = Field(default="", description="The same for a reader; it never quotes the document")


class Legislation(BaseModel):
    weak: bool
    hits: list[LegislationHit]
    warnings: list[str] = []


class Deadline(BaseModel):
    due_date: Date
    basis: str
    explanation: str
    warnings: list[str] = []
    stated: bool = Field(default=False, description="The document itself gives this date; it was not counted")


class Triage(BaseModel):
    urgency: str
    received: Date
    received_assumed: bool = Field(default=False, description="No day of receipt was given, so today was taken")
    regime: str | None = Field(default=None, description="What is asked, which decides the time limit")
    regime_unsure: bool = Field(default=False, description="The document does not make clear what it asks")
    due_date: Date | None
    basis: str | None
    explanation: str
    deadlines: list[Deadline] = Field(default=[], description="Every limit that applies, earliest first")
    warnings: list[str] = []


class MaskedSpan(BaseModel):
    kind: str
    start: int
    end: int
    placeholder: str


class Masking(BaseModel):
    text: str = Field(default="", exclude=True)
    summary: str | None = Field(default=None, exclude=True)
    spans: list[MaskedSpan] = []
    special_categories: list[str] = Field(default=[], description="Kinds of data under 6698/6 that the text touches")


class Instruction(BaseModel):
    """What only the official can decide about a reply."""

    decision: Literal["grant", "refuse", "in_progress"] | None = None
    reason: str | None = Field(default=None, max_length=4000)
    kind: DraftKind | None = Field(default=None, description="Chosen from the document when left out")
    forward_to: str | None = Field(default=None, max_length=300, description="The competent body")


class Check(BaseModel):
    rule: str
    basis: str
    passed: bool
    message: str | None = None


class Draft(BaseModel):
    kind: str
    text: str
    citations: list[ArticleRef]
    checks: list[Check]
    file_plan_code: str | None = None


class UnitAlternative(BaseModel):
    unit: str
    confidence: float


class Routing(BaseModel):
    unit: str
    unit_name: str | None = None
    confidence: float
    alternatives: list[UnitAlternative] = Field(default=[], description="The other units in the conformal set")
    evidence: list[str] = []


class Notification(BaseModel):
    text: str
    masked: str


class Review(BaseModel):
    required: bool
    reasons: list[str]
    codes: list[str] = Field(default=[], description="A stable code for each reason, in the same order")


class Step(BaseModel):
    name: str
    status: Literal["ran", "skipped", "failed"]
    reason: str | None = None
    ms: float = 0
    confidence: float | None = None


class Analysis(BaseModel):
    source: str
    status: Literal["done", "halted"]
    is_turkish: bool | None
    document: Document | None = Field(default=None, description="The text that was analysed, and how it was read")
    classification: Classification | None = None
    extraction: Extraction | None = None
    missing_fields: list[MissingField] | None = None
    legislation: Legislation | None = None
    triage: Triage | None = None
    summary: str | None = None
    masked_summary: str | None = None
    masked_text: str | None = None
    masking: Masking | None = None
    draft: Draft | None = None
    routing: Routing | None = None
    notification: str | None = None
    masked_notification: str | None = None
    review: Review
    warnings: list[str] = []
    steps: list[Step]
