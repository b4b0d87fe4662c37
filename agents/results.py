"""The analysis of a document, part by part. Text that people read is Turkish."""

from datetime import date as Date
from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, model_validator

from corpus.document import Document
from corpus.law.article import ArticleRef
from indexing.results import Hit

AnalysisMode = Literal["full", "classify", "draft"]
DraftKind = Literal[
    "cevap_yazisi", "ust_yazi", "bilgilendirme", "eksik_bilgi_talebi", "yonlendirme", "iade", "savunma", "itiraz"
]

PartyKind = Literal["person", "company", "public_body"]
PartyRole = Literal[
    "applicant", "attorney", "guardian", "witness", "endorser", "forwarder", "sender", "court",
    "plaintiff", "defendant", "creditor", "debtor", "third_party", "complainant", "suspect",
]  # fmt: skip
BlockRole = Literal["stamp", "letterhead", "fields", "body", "signature", "endorsement", "attachment", "footer"]
STEP_NAMES = {
    "reading": "Okuma",
    "classification": "Sınıflandırma",
    "extraction": "Bilgi çıkarımı",
    "missing_fields": "Eksik alan denetimi",
    "triage": "Öncelik ve süre",
    "legislation": "Mevzuat",
    "summary": "Özet",
    "masking": "Maskeleme",
    "routing": "Yönlendirme",
    "draft": "Taslak",
    "notification": "Bildirim",
}
PETITION, LETTER, COURT_PAPER, OTHER_TYPE, UNREADABLE_TYPE = (
    "dilekce",
    "ust_yazi",
    "yargi_evraki",
    "diger",
    "bilinmiyor",
)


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
    rule: str | None = Field(default=None, description="What found it, such as `names.labelled`")


class Block(BaseModel):
    role: BlockRole
    start: int
    end: int


class Party(BaseModel):
    role: PartyRole
    name: str
    kind: PartyKind = "person"
    unit: str | None = Field(default=None, description="Of a public body, the office that wrote")
    address: str | None = None
    rule: str | None = Field(default=None, description="What gave it its role")


class Request(BaseModel):
    """Everything that a paper asks under one time limit."""

    text: str = Field(description="In the document's words, on one line")
    regime: str | None
    due_date: Date | None
    basis: str | None = None
    unit: str | None = None
    items: list[str] = Field(default=[], description="Its numbered items or its questions")
    rule: str | None = Field(default=None, description="What chose the regime")


class Extraction(BaseModel):
    date: Date | None = Field(default=None, description="The document's own date")
    number: str | None = None
    subject: str | None = None
    references: list[str] = []
    addressee: str | None = None
    sender: str | None = None
    sender_kind: PartyKind | None = None
    sender_address: str | None = None
    request: str | None = Field(default=None, description="What is asked, in the document's words, on one line")
    body: str = Field(default="", description="The running text, without letterhead, field labels and signature")
    signed: bool = False
    entities: list[Entity] = []
    file_number: str | None = Field(default=None, description="Of a court's, prosecutor's or enforcement office's file")
    our_role: PartyRole | None = Field(default=None, description="The institution's part in that file")
    parties: list[Party] = Field(default=[], description="The one whom a reply goes to comes first")
    blocks: list[Block] = []

    def party(self, role: PartyRole) -> Party | None:
        return next((party for party in self.parties if party.role == role), None)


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
    requests: list[Request] = Field(default=[], exclude=True)


class MaskedSpan(BaseModel):
    kind: str
    start: int
    end: int
    placeholder: str
    rule: str | None = None


class MaskedText(BaseModel):
    masked_text: str
    spans: list[MaskedSpan]
    special_categories: list[str]
    warnings: list[str]


class Masking(BaseModel):
    text: str = Field(default="", exclude=True)
    summary: str | None = Field(default=None, exclude=True)
    spans: list[MaskedSpan] = []
    special_categories: list[str] = Field(default=[], description="Kinds of data under 6698/6 that the text touches")


class Instruction(BaseModel):
    """What only the official can decide about a reply."""

    model_config = ConfigDict(extra="forbid")

    decision: Literal["grant", "refuse", "in_progress"] | None = None
    reason: str | None = Field(default=None, max_length=4000)
    kind: DraftKind | None = Field(default=None, description="Chosen from the document when left out")
    forward_to: str | None = Field(default=None, max_length=300, description="The competent body")

    @model_validator(mode="after")
    def _is_one_decision(self) -> Self:
        if self.decision and self.forward_to:
            raise ValueError("başvuru ya karara bağlanır (`decision`) ya da başka makama gönderilir (`forward_to`)")
        return self


Words = Annotated[str, StringConstraints(strip_whitespace=True, min_length=2, max_length=300)]


class Corrections(BaseModel):
    """What officials have decided in place of the machine. Null leaves a decision to it."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    type: str | None = None
    unit: str | None = None
    received: Date | None = None
    due_date: Date | None = None
    no_deadline: bool = False
    regime: str | None = None
    sender: Words | None = Field(default=None, description="The one whom the reply goes to")
    sender_kind: PartyKind | None = None
    sender_address: Words | None = None
    subject: Words | None = None
    mask: list[Words] = Field(default=[], max_length=200, description="Words to mask wherever they stand")
    unmask: list[Words] = Field(default=[], max_length=200, description="The words of spans that were masked wrongly")
    citations: list[ArticleRef] | None = Field(default=None, max_length=10, description="The articles that govern")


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
    addressee: str | None = Field(default=None, description="As the letter has it, with the unit in brackets")
    internal: bool = Field(default=False, description="A note to our own units, and no reply")
    warnings: list[str] = []
    instruction: Instruction | None = Field(
        default=None, description="The decision and the reason that it was made from"
    )
    edited: bool = Field(default=False, description="A person has reworded it, so a correction leaves it alone")


class UnitAlternative(BaseModel):
    unit: str
    confidence: float


class Routing(BaseModel):
    unit: str
    unit_name: str | None = None
    confidence: float
    alternatives: list[UnitAlternative] = Field(default=[], description="The other units in the conformal set")
    evidence: list[str] = []
    request_units: list[str] = Field(default=[], exclude=True)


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
    warnings: list[int] = Field(default=[], description="Which of the analysis's warnings it gave, by position")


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
    requests: list[Request] = Field(default=[], description="What is asked, the earliest due first")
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
    corrections: Corrections = Field(
        default=Corrections(), description="`classification` and `routing` keep what the machine said"
    )


class CannotRevise(ValueError):
    """A correction or an instruction cannot be applied; the message says why, in Turkish."""
