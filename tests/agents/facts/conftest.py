"""The three agents that read facts, run on one text."""

from dataclasses import replace
from datetime import date
from types import SimpleNamespace

import pytest

from agents.extraction import ExtractionAgent
from agents.institution import load_institution
from agents.masking import MaskingAgent
from agents.missing_fields import MissingFieldsAgent
from agents.results import Classification
from agents.state import State
from corpus.document import Document


@pytest.fixture(scope="session")
def read():
    institution = load_institution()
    extraction, missing, masking = (agent(institution) for agent in (ExtractionAgent, MissingFieldsAgent, MaskingAgent))

    def run(text, kind="dilekce", summary=None, **document):
        state = State.of(
            Document(text=text, **document),
            institution.rulebook,
            received=date(2026, 12, 1),
            classification=Classification(type=kind, confidence=1),
            summary=summary,
        )
        state = replace(state, extraction=extraction.run(state).part)
        gaps, masked = missing.run(state).part, masking.run(state)
        return SimpleNamespace(
            facts=state.extraction,
            gaps=gaps,
            missing={gap.field for gap in gaps},
            masking=masked,
            masked=masked.part.text,
        )

    return run
