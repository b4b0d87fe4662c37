"""The steps that are also run by themselves. They need no index and no model."""

from dataclasses import replace

from agents.extraction import ExtractionAgent
from agents.institution import Institution
from agents.masking import MaskingAgent
from agents.reading import read_submission
from agents.results import MaskedText
from agents.state import State, Submission
from corpus.document import Document


def extracted(document: Document, institution: Institution) -> State:
    state = State.of(document, institution.rulebook)
    return replace(state, extraction=ExtractionAgent(institution).run(state).part)


def masked(submission: Submission, institution: Institution) -> MaskedText:
    reading = read_submission(submission)
    masking = MaskingAgent(institution).run(extracted(reading.part, institution))
    return MaskedText(
        masked_text=masking.part.text,
        spans=masking.part.spans,
        special_categories=masking.part.special_categories,
        warnings=[*reading.warnings, *reading.doubts.values(), *masking.warnings, *masking.doubts.values()],
    )
