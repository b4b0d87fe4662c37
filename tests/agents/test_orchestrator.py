import logging
from datetime import UTC, date, datetime

import pytest

from agents.pipeline.account import state_of
from agents.pipeline.orchestrator import Pipeline
from agents.pipeline.plan import STAGES
from agents.results import (
    Classification,
    Draft,
    Extraction,
    Legislation,
    Masking,
    Notification,
    Routing,
    Triage,
)
from agents.state import Matter, Outcome, Submission
from corpus import clock
from corpus.errors import DocumentTooLarge
from tests.agents.letter_states import INSTITUTION, RULES

PETITION = "Sokağımızdaki lambalar iki aydır yanmıyor. Onarılması için gereğini saygılarımla arz ederim."
ENGLISH = "Dear Sir or Madam, the street lights have been out for two months. Please have them repaired soon."

PARTS = {
    "classification": Classification(type="dilekce", confidence=0.9),
    "extraction": Extraction(),
    "missing_fields": [],
    "matter": Matter([], [], []),
    "legislation": Legislation(weak=True, hits=[]),
    "triage": Triage(urgency="normal", received=date(2026, 3, 2), due_date=None, basis=None, explanation=""),
    "summary": "özet",
    "masking": Masking(text="maskeli metin", summary="maskeli özet"),
    "routing": Routing(unit="hukuk", confidence=0.9),
    "draft": Draft(kind="cevap_yazisi", text="taslak", citations=[], checks=[]),
    "notification": Notification(text="bildirim", masked="maskeli bildirim"),
}


class Gives:
    def __init__(self, part, **outcome):
        self.outcome = Outcome(part, **outcome)
        self.seen = None

    def run(self, state):
        self.seen = state
        return self.outcome


class Fails:
    def run(self, state):
        raise KeyError(state.text)


def analyze(text=PETITION, mode="full", received=None, **agents):
    team = {name: Gives(part) for name, part in PARTS.items()} | agents
    return Pipeline(team, INSTITUTION).analyze(Submission(text, received=received), mode)


def named(analysis, status):
    return [step.name for step in analysis.steps if step.status == status]


def test_a_full_run_has_eleven_timed_steps_and_every_part():
    analysis = analyze()
    assert len(named(analysis, "ran")) == 11
    assert analysis.steps[0].ms > 0
    assert (analysis.status, analysis.is_turkish, analysis.review.required) == ("done", True, False)
    assert (analysis.masked_text, analysis.masked_summary) == ("maskeli metin", "maskeli özet")
    assert (analysis.notification, analysis.masked_notification) == ("bildirim", "maskeli bildirim")


@pytest.mark.parametrize("text", ["", " \n ", "a" * 29, "." * 500 + "kısa not"])
def test_gate_1_halts_under_thirty_letters_and_digits(text):
    analysis = analyze(text)
    assert (analysis.status, analysis.classification.type) == ("halted", "bilinmiyor")
    assert analysis.review.codes == ["metin_cok_kisa"]
    assert named(analysis, "ran") == ["reading"]
    assert analysis.draft is analysis.routing is analysis.masked_text is None


def test_gate_1_lets_thirty_through():
    assert analyze("ğ" * 15 + " " + "7" * 15).status == "done"


def test_gate_2_skips_only_the_draft():
    analysis = analyze(ENGLISH)
    assert analysis.is_turkish is False
    assert named(analysis, "skipped") == ["draft"]
    assert analysis.draft is None and analysis.routing is not None


def test_turkish_without_its_letters_passes_gate_2():
    assert analyze("sokagimizdaki lambalar iki aydir yanmiyor, onarilmasini istiyorum").draft is not None


@pytest.mark.parametrize(("name", "code"), [("classification", "tur_guveni_dusuk"), ("routing", "birim_guveni_dusuk")])
def test_gate_3_asks_for_review_under_the_threshold(name, code):
    assert analyze(**{name: Gives(PARTS[name], confidence=0.599)}).review.codes == [code]
    assert not analyze(**{name: Gives(PARTS[name], confidence=0.6)}).review.required


def test_low_confidence_elsewhere_is_no_gate():
    assert not analyze(legislation=Gives(PARTS["legislation"], confidence=0.1)).review.required


@pytest.mark.parametrize(
    ("mode", "skipped"), [("classify", ["routing", "draft", "notification"]), ("draft", ["summary", "masking"])]
)
def test_a_mode_skips_steps_and_says_why(mode, skipped):
    analysis = analyze(mode=mode)
    assert named(analysis, "skipped") == skipped
    assert all(mode in step.reason for step in analysis.steps if step.status == "skipped")
    assert not analysis.review.required


@pytest.mark.parametrize("stage", [stage for stage in STAGES if not stage.part_of], ids=lambda stage: stage.name)
def test_a_failure_costs_its_own_part_and_what_needs_it(stage):
    analysis = analyze(**{stage.name: Fails()})
    assert named(analysis, "failed") == [stage.name]
    assert set(named(analysis, "skipped")) == {one.part_of or one.name for one in STAGES if stage.name in one.needs}
    assert getattr(analysis, stage.name) is None
    assert analysis.status == "done" and analysis.review.required


def test_no_masked_copy_is_offered_when_extraction_fails():
    assert analyze(extraction=Fails()).masked_text is None


def test_a_failure_quotes_the_document_neither_in_the_log_nor_in_the_reason(caplog):
    with caplog.at_level(logging.DEBUG):
        analysis = analyze(summary=Fails())
    assert "KeyError" in caplog.text
    assert "lambalar" not in caplog.text + analysis.review.model_dump_json()


def test_later_agents_see_earlier_parts_and_doubts():
    last = Gives(PARTS["notification"])
    analyze(triage=Gives(PARTS["triage"], doubts={"sure": "Süre belirsiz."}), notification=last)
    assert last.seen.review_reasons == ("Süre belirsiz.",)
    assert last.seen.draft == PARTS["draft"]


def test_receipt_is_today_in_turkey_unless_given(monkeypatch):
    monkeypatch.setattr(clock, "now", lambda: datetime(2026, 3, 9, 22, 30, tzinfo=UTC))
    triage = Gives(PARTS["triage"])
    analyze(triage=triage)
    assert (triage.seen.received, triage.seen.received_assumed) == (date(2026, 3, 10), True)
    analyze(received=date(2026, 3, 2), triage=triage)
    assert (triage.seen.received, triage.seen.received_assumed) == (date(2026, 3, 2), False)


def test_text_over_the_limit_is_refused():
    with pytest.raises(DocumentTooLarge):
        analyze("a" * 200_001)


def test_the_state_can_be_rebuilt_from_an_analysis():
    state = state_of(analyze(), RULES)
    assert (state.text, state.received, state.routing) == (PETITION, date(2026, 3, 2), PARTS["routing"])
