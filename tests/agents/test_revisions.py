"""Corrections, and what follows from each."""

from dataclasses import replace
from datetime import date

import pytest

from agents.pipeline.orchestrator import STALE_DRAFT
from agents.pipeline.plan import STAGES, Resources
from agents.results import Analysis, CannotRevise, Corrections, Instruction
from agents.state import State, Submission
from corpus.document import Document
from tests.agents.legislation.papers import LEAVE, petition
from tests.agents.letter_states import INSTITUTION, OFFICIAL, PETITION, RECEIVED, RULES


@pytest.fixture(scope="module")
def stored(pipeline):
    analysis = pipeline.analyze(Submission(petition(LEAVE, "Adres: Gül Sokak No: 4 Karaova"), received=RECEIVED))
    return Analysis.model_validate_json(analysis.model_dump_json())


class Watched:
    def __init__(self, target, seen):
        vars(self).update(_target=target, _seen=seen)

    def __getattr__(self, name):
        self._seen.add(name)
        if name == "corrections":
            return Watched(self._target.corrections, self._seen)
        member = getattr(type(self._target), name, None)
        return member.fget(self) if isinstance(member, property) else getattr(self._target, name)


@pytest.mark.parametrize("text", [PETITION, OFFICIAL])
def test_an_agent_reads_only_what_its_stage_declares(searcher, classifiers, text):
    state = State.of(Document(text=text), RULES, RECEIVED)
    declarable = {stage.name for stage in STAGES} | set(Corrections.model_fields)
    for stage in STAGES:
        seen = set()
        part = stage.build(Resources(INSTITUTION, searcher, classifiers)).run(Watched(state, seen)).part
        assert seen & declarable <= {stage.name, *stage.inputs, *stage.corrections.split()}, stage.name
        state = replace(state, **{stage.name: part})


def test_a_corrected_type_refreshes_the_law_and_keeps_what_the_machine_said(pipeline, stored):
    revised = pipeline.revise(stored, Corrections(type="tutanak"))
    assert revised.classification == stored.classification
    assert revised.triage.due_date is None
    assert [any(hit.law == "3071" for hit in one.legislation.hits) for one in (stored, revised)] == [True, False]
    assert pipeline.revise(revised, Corrections()).draft == stored.draft


def test_a_corrected_regime_moves_the_date_and_the_remedy(pipeline, stored):
    revised = pipeline.revise(stored, Corrections(regime="bilgi_edinme"))
    assert (revised.triage.basis, revised.requests[0].due_date) == ("4982/11", date(2026, 3, 24))
    assert "24.03.2026" in revised.summary
    assert "Bilgi Edinme Değerlendirme Kurulu" in revised.draft.text


def test_the_draft_follows_a_corrected_sender_subject_and_article(pipeline, stored):
    decided = Corrections(sender="Ece Kurgu", subject="Mazeret izni", citations=[{"law": "657", "article": "104"}])
    draft = pipeline.revise(stored, decided).draft
    assert (draft.addressee, draft.citations) == ("Sayın Ece KURGU", decided.citations)
    assert "Konu : Mazeret İzni" in draft.text


def test_words_can_be_masked_and_shown_again(pipeline, stored):
    revised = pipeline.revise(stored, Corrections(mask=["yıllık iznimin"], unmask=["Deniz Örnekoğlu"]))
    for text in (revised.masked_text, revised.masked_summary):
        assert "Deniz Örnekoğlu" in text
        assert "iznimin" not in text


def test_the_officials_decision_outlives_a_correction_and_an_edited_draft_is_left_alone(pipeline, stored):
    refused = pipeline.redraft(stored, Instruction(decision="refuse", reason="Hizmetin gereği uygun değildir."))
    moved = pipeline.revise(refused, Corrections(unit="hukuk"))
    assert "Hukuk Müşavirliği" in moved.draft.text
    assert "Hizmetin gereği uygun değildir." in moved.draft.text
    refused.draft.edited = True
    kept = pipeline.revise(refused, Corrections(unit="hukuk")).draft
    assert (kept.text, kept.warnings[-1]) == (refused.draft.text, STALE_DRAFT)


@pytest.mark.parametrize("wrong", [{"regime": "yok"}, {"unit": "yok"}, {"type": "yok"}, {"mask": ["geçmeyen"]}])
def test_an_impossible_correction_is_refused(pipeline, stored, wrong):
    with pytest.raises(CannotRevise, match=next(iter(wrong))):
        pipeline.revise(stored, Corrections(**wrong))


@pytest.mark.parametrize("content", ["el yazısı", b"%PDF-1.7 bozuk", "a " * 130_000], ids=["short", "broken", "long"])
def test_a_paper_without_text_gets_a_cautious_deadline_until_someone_says_what_it_is(pipeline, content):
    analysis = pipeline.analyze_for_registry(Submission(content, "evrak.pdf", RECEIVED))
    assert analysis.triage.due_date == date(2026, 3, 5)
    assert "sure_okunamadi" in analysis.review.codes
    assert pipeline.revise(analysis, Corrections(type="dilekce")).triage.due_date == date(2026, 4, 1)
