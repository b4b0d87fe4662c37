"""The state that agents share, and what an agent is."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import Any, Generic, Protocol, TypeVar

from agents.layout.layout import Layout
from agents.results import (
    Classification,
    Corrections,
    Draft,
    Extraction,
    Instruction,
    Legislation,
    LegislationHit,
    Masking,
    MissingField,
    Notification,
    Routing,
    Triage,
)
from agents.rules.rulebook import Rulebook
from corpus import clock
from corpus.document import Document
from corpus.law.citations.finder import Citation

Part = TypeVar("Part")
Part_co = TypeVar("Part_co", covariant=True)


@dataclass(frozen=True)
class Submission:
    """A document as it was handed in: typed text, or a file's bytes."""

    content: str | bytes
    source: str = "metin"
    received: date | None = None
    instruction: Instruction = field(default_factory=Instruction)
    attachments: tuple[tuple[str, bytes], ...] = ()  # further files, each with its name
    partly: bool = False  # an overlong paper is read as far as the limits go, and not refused


@dataclass(frozen=True)
class Matter:
    """The law on what a document is about: what it cites, and what its words find."""

    citations: list[Citation]
    hits: list[LegislationHit]
    warnings: list[str]
    texts: dict[str, str] = field(default_factory=dict)  # of the articles that may govern, by provision


@dataclass(frozen=True)
class State:
    """What is known so far. A part is None until its agent has run, and stays so if it was skipped or failed."""

    document: Document
    layout: Layout
    received: date
    received_assumed: bool = False
    instruction: Instruction = field(default_factory=Instruction)
    corrections: Corrections = field(default_factory=Corrections)
    is_turkish: bool = True
    review_reasons: tuple[str, ...] = ()

    classification: Classification | None = None
    extraction: Extraction | None = None
    missing_fields: list[MissingField] | None = None
    matter: Matter | None = None
    triage: Triage | None = None
    legislation: Legislation | None = None
    summary: str | None = None
    masking: Masking | None = None
    routing: Routing | None = None
    draft: Draft | None = None
    notification: Notification | None = None

    @classmethod
    def of(cls, document: Document, rules: Rulebook, received: date | None = None, **parts: Any) -> "State":
        """The document is parsed here, once, for every agent."""
        known: dict[str, Any] = {"received": received or clock.today(), "received_assumed": received is None} | parts
        return cls(document, Layout(document.text, rules.extraction), **known)

    @property
    def text(self) -> str:
        return self.document.text

    @property
    def due_date(self) -> date | None:
        """An official's date, or else the one that was counted."""
        counted = self.triage.due_date if self.triage else None
        return None if self.corrections.no_deadline else self.corrections.due_date or counted


@dataclass(frozen=True)
class Outcome(Generic[Part_co]):
    """An agent's own part. `doubts` sends the case to a person: a stable code, and the reason in Turkish."""

    part: Part_co
    confidence: float | None = None
    doubts: Mapping[str, str] = field(default_factory=dict)
    warnings: tuple[str, ...] = ()


class Agent(Protocol[Part_co]):
    def run(self, state: State) -> Outcome[Part_co]: ...


def need(part: Part | None) -> Part:
    """A part that the orchestrator has promised to this agent."""
    if part is None:
        raise ValueError("an agent ran before a part that it needs")
    return part
