"""Runs the agents over one document, and runs again those that a correction affects."""

import logging
import traceback
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from datetime import date
from time import perf_counter
from typing import Any

from agents.institution import Institution
from agents.language import is_turkish
from agents.memo import one_document
from agents.pipeline.account import Account, state_of
from agents.pipeline.plan import STAGES, Resources, Stage, affected_by
from agents.reading import read_submission
from agents.results import (
    STEP_NAMES,
    UNREADABLE_TYPE,
    Analysis,
    AnalysisMode,
    CannotRevise,
    Classification,
    Corrections,
    Extraction,
    Instruction,
    Routing,
    Step,
)
from agents.state import Agent, State, Submission
from agents.thresholds import MIN_LETTERS_AND_DIGITS, REVIEW_BELOW
from corpus.document import Document
from corpus.errors import UnreadableDocument
from corpus.turkish.case import fold
from corpus.turkish.sentences import one_line

logger = logging.getLogger(__name__)

TOO_SHORT = f"Belgede en az {MIN_LETTERS_AND_DIGITS} harf veya rakam yok; boş ya da okunamamış olabilir."
NOT_TURKISH = "Belge Türkçe değil; taslak hazırlanmaz."
STALE_DRAFT = "Taslak elle yazıldığı için düzeltmeye göre yenilenmedi; gözden geçirin veya yeniden hazırlatın."
_TRIAGE = next(stage for stage in STAGES if stage.name == "triage")


class Pipeline:
    """The orchestrator. `agents` holds one agent for each of the plan's stages."""

    def __init__(self, agents: Mapping[str, Agent[Any]], institution: Institution) -> None:
        self._agents = agents
        self._units = institution.units
        self._rules = institution.rulebook

    @classmethod
    def build(cls, resources: Resources) -> "Pipeline":
        return cls({stage.name: stage.build(resources) for stage in STAGES}, resources.institution)

    def analyze(self, submission: Submission, mode: AnalysisMode = "full") -> Analysis:
        """Raises `UnreadableDocument` for a file that cannot be read; any later fault only costs its own step."""
        account, started = Account(), perf_counter()
        reading = read_submission(submission)
        state = State.of(reading.part, self._rules, submission.received, instruction=submission.instruction)
        is_too_short = sum(map(str.isalnum, state.text)) < MIN_LETTERS_AND_DIGITS
        state = replace(state, is_turkish=is_too_short or is_turkish(state.text))
        account.ran("reading", reading, started)
        if is_too_short:
            return _halted(submission.source, state, account, "metin_cok_kisa", TOO_SHORT)
        if not state.is_turkish:
            account.doubts["turkce_degil"] = NOT_TURKISH
        return account.analysis(submission.source, self._run(STAGES, state, account, mode))

    def analyze_for_registry(self, submission: Submission, mode: AnalysisMode = "full") -> Analysis:
        """As `analyze`, but a paper that gives no text is halted with a cautious deadline, and not refused."""
        try:
            analysis = self.analyze(replace(submission, partly=True), mode)
        except UnreadableDocument as error:
            return self.unread(submission, str(error))
        return (
            self._with_deadline(analysis, analysis.corrections, submission.received)
            if _is_halted(analysis)
            else analysis
        )

    def unread(self, submission: Submission, reason: str) -> Analysis:
        """What is known of a paper that could not be read: when it came, and the earliest that it may be due."""
        account = Account({"reading": Step(name="reading", status="failed", reason=reason)})
        state = State.of(Document(text="", incomplete=True), self._rules)
        analysis = _halted(submission.source, state, account, "eksik_okuma", reason)
        return self._with_deadline(analysis, analysis.corrections, submission.received)

    def revise(self, analysis: Analysis, corrections: Corrections) -> Analysis:
        """`corrections` are all that hold, earlier ones included. A draft that a person wrote stays as it is."""
        changed = [name for name, value in corrections if value != getattr(analysis.corrections, name)]
        self._check(corrections, changed, analysis)
        if not changed:
            return analysis
        if _is_halted(analysis):
            return self._with_deadline(analysis, corrections, None)
        stages, draft = affected_by(changed), analysis.draft
        if draft and (draft.edited or draft.instruction is None):
            stages = [stage for stage in stages if stage.name != "draft"]
            draft = draft.model_copy(update={"warnings": list(dict.fromkeys([*draft.warnings, STALE_DRAFT]))})
        return self._rerun(analysis.model_copy(update={"draft": draft, "corrections": corrections}), stages)

    def redraft(self, analysis: Analysis, instruction: Instruction) -> Analysis:
        """With a new draft, made from the official's decision and from the case as it has been corrected."""
        if not (analysis.is_turkish and analysis.classification and analysis.extraction):
            raise CannotRevise("Bu belge için taslak hazırlanamaz: Türkçe değil ya da çözümlenemedi.")
        revised = self._rerun(analysis, affected_by((), ["draft"]), instruction)
        if revised.draft is None:
            raise CannotRevise("Taslak hazırlanamadı; eski taslak duruyor.")
        return revised

    def _check(self, corrections: Corrections, changed: Sequence[str], analysis: Analysis) -> None:
        choices = {
            "type": [*self._rules.classification.types, UNREADABLE_TYPE],
            "unit": list(self._units),
            "regime": [key for key, regime in self._rules.regimes.regimes.items() if regime.limits],
        }
        for name, known in choices.items():
            if name in changed and getattr(corrections, name) not in (None, *known):
                raise CannotRevise(f"{name}: şunlardan biri olmalı: {', '.join(known)}.")
        text = one_line(fold(analysis.document.text)) if analysis.document else ""
        if not all(one_line(fold(words)) in text for words in (*corrections.mask, *corrections.unmask)):
            raise CannotRevise("mask, unmask: verilen sözcükler belgenin metninde geçmiyor.")

    def _rerun(self, analysis: Analysis, stages: Sequence[Stage], instruction: Instruction | None = None) -> Analysis:
        account, state = Account.of(analysis), self._corrected_state(analysis)
        seen = set(account.doubts)
        # A step that the first run's mode left out is not made up for, unless it is the draft that is asked for.
        left_out = {name for name, step in account.steps.items() if step.status == "skipped"}
        stages = [one for one in stages if one.name not in left_out or (instruction and one.name == "draft")]
        for stage in stages:
            account.forget(stage)
        state = self._run(stages, replace(state, instruction=instruction or state.instruction), account, "full", seen)
        machine = {"classification": analysis.classification, "routing": analysis.routing}
        return account.analysis(analysis.source, state).model_copy(update=machine)

    def _corrected_state(self, analysis: Analysis) -> State:
        state, decided = state_of(analysis, self._rules), analysis.corrections
        if decided.type:
            state = replace(state, classification=Classification(type=decided.type, confidence=1))
        if decided.unit in self._units:
            name = self._units[decided.unit].name
            state = replace(state, routing=Routing(unit=decided.unit, unit_name=name, confidence=1))
        return replace(state, received=decided.received, received_assumed=False) if decided.received else state

    def _with_deadline(self, halted: Analysis, corrections: Corrections, received: date | None) -> Analysis:
        """Triage alone, which counts from the type or the regime that an official gives a paper with no text."""
        state = self._corrected_state(halted.model_copy(update={"corrections": corrections}))
        state = replace(state, received=received, received_assumed=False) if received else state
        account = Account.of(halted)
        account.forget(_TRIAGE)
        state = self._run([_TRIAGE], replace(state, extraction=Extraction()), account, "full")
        kept = {name: getattr(halted, name) for name in ("status", "is_turkish", "classification", "extraction")}
        return account.analysis(halted.source, state).model_copy(update=kept)

    @one_document()
    def _run(
        self, stages: Sequence[Stage], state: State, account: Account, mode: AnalysisMode, seen: Collection[str] = ()
    ) -> State:
        """`seen` are the doubts that a person has already looked at."""
        for stage in stages:
            step, started = stage.part_of or stage.name, perf_counter()
            if reason := _reason_to_skip(stage, state, mode):
                account.skipped(step, reason)
                continue
            reasons = tuple(reason for code, reason in account.doubts.items() if code not in seen)
            state = state if reasons == state.review_reasons else replace(state, review_reasons=reasons)
            try:
                outcome = self._agents[stage.name].run(state)
            except Exception as error:  # noqa: BLE001 - the one place where an agent's fault is contained
                # An exception's message can quote the document, so only its type and frames are logged.
                frames = "".join(traceback.format_tb(error.__traceback__))
                logger.error("step %s failed with %s\n%s", stage.name, type(error).__name__, frames)
                account.failed(step, error, started)
                state = replace(state, **{stage.name: None})  # type: ignore[arg-type]
                continue
            account.ran(step, outcome, started)
            account.doubts |= _confidence_doubts(stage, outcome.confidence)
            state = replace(state, **{stage.name: outcome.part})
        return state


def _reason_to_skip(stage: Stage, state: State, mode: AnalysisMode) -> str | None:
    if mode not in stage.modes.split():
        return f"`{mode}` kipinde bu adım çalışmaz."
    if stage.turkish_only and not state.is_turkish:
        return NOT_TURKISH
    lacking = [name for name in stage.needs.split() if getattr(state, name) is None]
    names = ", ".join(STEP_NAMES[name] for name in lacking if name in STEP_NAMES)
    return f"Gereken adım sonuç vermedi: {names}." if lacking else None


def _confidence_doubts(stage: Stage, confidence: float | None) -> dict[str, str]:
    if stage.low_confidence_code is None or confidence is None or confidence >= REVIEW_BELOW:
        return {}
    reason = f"{STEP_NAMES[stage.name]} güveni düşük: %{int(confidence * 100)} (eşik %{REVIEW_BELOW * 100:.0f})."
    return {stage.low_confidence_code: reason}


def _is_halted(analysis: Analysis) -> bool:
    return analysis.status == "halted"


def _halted(source: str, state: State, account: Account, code: str, reason: str) -> Analysis:
    account.doubts[code] = reason
    for name in STEP_NAMES:
        account.skipped(name, reason)
    unknown = Classification(type=UNREADABLE_TYPE, confidence=0, evidence=[reason])
    analysis = account.analysis(source, replace(state, classification=unknown))
    return analysis.model_copy(update={"status": "halted", "is_turkish": None})
