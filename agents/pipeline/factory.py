"""Puts the agents together."""

from agents.classification import ClassificationAgent
from agents.drafting import DraftAgent
from agents.drafting.file_plan import FilePlan
from agents.extraction import ExtractionAgent
from agents.institution import Institution
from agents.learning import Classifiers
from agents.legislation import LegislationAgent
from agents.masking import MaskingAgent
from agents.missing_fields import MissingFieldsAgent
from agents.notification import NotificationAgent
from agents.pipeline.orchestrator import Pipeline
from agents.routing import RoutingAgent
from agents.summary import SummaryAgent
from agents.triage import TriageAgent
from indexing.searcher import Searcher
from models.protocols import LanguageModel


def build_pipeline(
    institution: Institution,
    searcher: Searcher,
    learned: Classifiers,
    *,
    llm: LanguageModel | None = None,
    file_plan: FilePlan | None = None,
) -> Pipeline:
    return Pipeline(
        {
            "classification": ClassificationAgent(learned, institution),
            "extraction": ExtractionAgent(institution),
            "missing_fields": MissingFieldsAgent(institution),
            "legislation": LegislationAgent(searcher, institution),
            "triage": TriageAgent(institution, learned.weigh_request),
            "summary": SummaryAgent(institution, llm=llm),
            "masking": MaskingAgent(institution),
            "routing": RoutingAgent(learned, institution),
            "draft": DraftAgent(institution, llm=llm, file_plan=file_plan),
            "notification": NotificationAgent(institution),
        }
    )
