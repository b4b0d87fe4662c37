"""The order of the agents, what each reads, and how each is built. A new agent is one more `Stage`."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any

from agents.classification import ClassificationAgent
from agents.drafting import DraftAgent
from agents.drafting.file_plan import FilePlan
from agents.extraction import ExtractionAgent
from agents.institution import Institution
from agents.learning.learned import Classifiers
from agents.legislation import LegislationAgent, MatterFinder
from agents.llm.prompting import GuardedLlm
from agents.masking import MaskingAgent
from agents.missing_fields import MissingFieldsAgent
from agents.notification import NotificationAgent
from agents.routing import RoutingAgent
from agents.state import Agent
from agents.summary import SummaryAgent
from agents.triage import TriageAgent
from indexing.searcher import Searcher


@dataclass(frozen=True)
class Resources:
    """What agents are built from."""

    institution: Institution
    searcher: Searcher
    classifiers: Classifiers
    llm: GuardedLlm | None = None
    file_plan: FilePlan | None = None


@dataclass(frozen=True)
class Stage:
    """Names are given as one string, with spaces between them."""

    name: str  # of the field of `State` that it fills
    build: Callable[[Resources], Agent[Any]]
    needs: str = ""  # parts without which it is skipped
    reads: str = ""  # other parts, used where they exist
    corrections: str = ""  # the fields of `Corrections` that it obeys
    codes: str = ""  # how its review codes begin
    modes: str = "full classify draft"
    part_of: str | None = None  # the step whose first half it is; its part is not kept in the analysis
    turkish_only: bool = False
    low_confidence_code: str | None = None

    @property
    def inputs(self) -> set[str]:
        return {*self.needs.split(), *self.reads.split()}


_FACTS = "classification extraction"
_DUE = "due_date no_deadline"
# The search comes before triage, which looks in the governing article for a period of its own. Legislation then
# lists the provision behind each deadline, and routing precedes the draft, whose letterhead names the unit.
STAGES = (
    Stage(
        "classification",
        lambda has: ClassificationAgent(has.classifiers, has.institution),
        corrections="type",
        codes="tur_",
        low_confidence_code="tur_guveni_dusuk",
    ),
    Stage(
        "extraction",
        lambda has: ExtractionAgent(has.institution),
        reads="classification",
        corrections="subject sender sender_kind sender_address mask unmask",
        codes="taraf_",
    ),
    Stage(
        "matter",
        lambda has: MatterFinder(has.searcher, has.institution),
        needs="extraction",
        reads="classification",
        corrections="citations",
        part_of="legislation",
    ),
    Stage(
        "triage",
        lambda has: TriageAgent(has.institution),
        needs=_FACTS,
        reads="matter",
        corrections="received regime type",
        codes="sure_ gunlu_",
    ),
    Stage("missing_fields", lambda has: MissingFieldsAgent(has.institution), needs=_FACTS, reads="triage"),
    Stage(
        "legislation",
        lambda has: LegislationAgent(has.searcher.store, has.institution),
        needs="extraction matter",
        reads="classification missing_fields triage",
        codes="mulga_atif olmayan_madde",
    ),
    Stage(
        "summary",
        lambda has: SummaryAgent(has.institution, has.llm),
        needs=_FACTS,
        reads="triage",
        corrections=_DUE,
        modes="full classify",
    ),
    Stage(
        "masking",
        lambda has: MaskingAgent(has.institution),
        needs="extraction",
        reads="summary",
        codes="masking_",
        modes="full classify",
    ),
    Stage(
        "routing",
        lambda has: RoutingAgent(has.classifiers, has.institution),
        reads=f"{_FACTS} triage",
        corrections="unit",
        codes="birim_",
        modes="full draft",
        low_confidence_code="birim_guveni_dusuk",
    ),
    Stage(
        "draft",
        lambda has: DraftAgent(has.institution, has.searcher.store, has.llm, has.file_plan),
        needs=_FACTS,
        reads="missing_fields triage legislation routing",
        corrections=f"received citations unit {_DUE}",
        codes="taslak_",
        modes="full draft",
        turkish_only=True,
    ),
    Stage(
        "notification",
        lambda has: NotificationAgent(has.institution),
        needs=_FACTS,
        reads="missing_fields triage routing draft",
        corrections=f"received {_DUE}",
        modes="full draft",
    ),
)
LOW_CONFIDENCE_CODES = frozenset(stage.low_confidence_code for stage in STAGES if stage.low_confidence_code)


def affected_by(corrections: Collection[str], parts: Collection[str] = ()) -> list[Stage]:
    """The stages to run again, in order, when these corrections have changed or these parts are wanted anew."""
    stale = set(parts)
    for stage in STAGES:
        if stage.inputs & stale or set(stage.corrections.split()) & set(corrections):
            stale.add(stage.name)
    wanted = {name for stage in STAGES if stage.name in stale for name in stage.inputs}
    return [stage for stage in STAGES if stage.name in stale or (stage.part_of and stage.name in wanted)]
