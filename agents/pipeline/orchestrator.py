"""Runs the agents in order over one document, and keeps the account of what ran."""

import logging
import traceback
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from time import perf_counter
from typing import Any

from agents.language import is_turkish
from agents.pipeline.plan import LABELS, NOT_TURKISH, READING, STAGES, TOO_SHORT, Stage, confidence_doubts, is_too_short
from agents.reading import read_submission
from agents.results import UNREADABLE_TYPE, Analysis, AnalysisMode, Classification, Review, Step
from agents.state import Agent, Outcome, State, Submission
from corpus import clock

logger = logging.getLogger(__name__)


@dataclass
class _Account:
    steps: list[Step] = field(default_factory=list)
    doubts: dict[str, str] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)

    def ran(self, stage: Stage, outcome: Outcome[Any], started: float) -> None:
        self.steps.append(Step(name=stage.name, status="ran", ms=_ms_since(started), confidence=outcome.confidence))
        self.doubts |= {**outcome.doubts, **confidence_doubts(stage, outcome.confidence)}
        self.warnings += outcome.warnings

    def skipped(self, stage: Stage, reason: str) -> None:
        self.steps.append(Step(name=stage.name, status="skipped", reason=reason))

    def failed(self, stage: Stage, error: Exception, started: float) -> None:
        reason = f"{stage.label} adımı beklenmeyen bir hatayla durdu ({type(error).__name__})."
        self.steps.append(Step(name=stage.name, status="failed", reason=reason, ms=_ms_since(started)))
        self.doubts[f"adim_hatasi_{stage.name}"] = reason


class Pipeline:
    """The orchestrator. `agents` holds one agent for each name in `agents.pipeline.plan.STAGES`."""

    def __init__(self, agents: Mapping[str, Agent[Any]]) -> None:
        self.agents = {stage.name: agents[stage.name] for stage in STAGES}

    def analyze(self, submission: Submission, mode: AnalysisMode = "full") -> Analysis:
        """Raises `UnreadableDocument` for a file that cannot be read; any later fault only costs its own step."""
        account = _Account()
        started = perf_counter()
        reading = read_submission(submission)
        state = State(
            document=reading.part,
            received=submission.received or clock.today(),
            received_assumed=submission.received is None,
            instruction=submission.instruction,
        )
        if is_too_short(state.text):
            account.ran(READING, reading, started)
            return _halted(submission, state, account)

        state = replace(state, is_turkish=is_turkish(state.text))
        account.ran(READING, reading, started)
        if not state.is_turkish:
            account.doubts["turkce_degil"] = NOT_TURKISH
        for stage in STAGES:
            if reason := _reason_to_skip(stage, state, mode):
                account.skipped(stage, reason)
            else:
                state = self._run(stage, replace(state, review_reasons=tuple(account.doubts.values())), account)
        return _analysis(submission, state, account)

    def _run(self, stage: Stage, state: State, account: _Account) -> State:
        started = perf_counter()
        try:
            outcome = self.agents[stage.name].run(state)
        except Exception as error:  # noqa: BLE001 - the one place where an agent's fault is contained
            # An exception's message can quote the document, so only its type and frames are logged.
            frames = "".join(traceback.format_tb(error.__traceback__))
            logger.error("step %s failed with %s\n%s", stage.name, type(error).__name__, frames)
            account.failed(stage, error, started)
            return state
        account.ran(stage, outcome, started)
        return replace(state, **{stage.name: outcome.part})


def _reason_to_skip(stage: Stage, state: State, mode: AnalysisMode) -> str | None:
    if mode not in stage.modes:
        return f"`{mode}` kipinde bu adım çalışmaz."
    if stage.turkish_only and not state.is_turkish:
        return NOT_TURKISH
    lacking = [LABELS[name] for name in stage.needs if getattr(state, name) is None]
    return f"Gereken adım sonuç vermedi: {', '.join(lacking)}." if lacking else None


def _halted(submission: Submission, state: State, account: _Account) -> Analysis:
    account.doubts["metin_cok_kisa"] = TOO_SHORT
    for stage in STAGES:
        account.skipped(stage, TOO_SHORT)
    unknown = Classification(type=UNREADABLE_TYPE, confidence=0, evidence=[TOO_SHORT])
    analysis = _analysis(submission, replace(state, classification=unknown), account)
    return analysis.model_copy(update={"status": "halted", "is_turkish": None})


def _analysis(submission: Submission, state: State, account: _Account) -> Analysis:
    masking, notification = state.masking, state.notification
    return Analysis(
        source=submission.source,
        status="done",
        is_turkish=state.is_turkish,
        document=state.document,
        classification=state.classification,
        extraction=state.extraction,
        missing_fields=state.missing_fields,
        legislation=state.legislation,
        triage=state.triage,
        summary=state.summary,
        masked_summary=masking.summary if masking else None,
        masked_text=masking.text if masking else None,
        masking=masking,
        draft=state.draft,
        routing=state.routing,
        notification=notification.text if notification else None,
        masked_notification=notification.masked if notification else None,
        review=Review(required=bool(account.doubts), reasons=list(account.doubts.values()), codes=list(account.doubts)),
        warnings=list(dict.fromkeys(account.warnings)),
        steps=account.steps,
    )


def state_of(analysis: Analysis) -> State:
    """The state behind a finished analysis, from which one agent can be run again."""
    if analysis.document is None:
        raise ValueError("the analysis holds no document")
    triage = analysis.triage
    return State(
        document=analysis.document,
        received=triage.received if triage else clock.today(),
        received_assumed=triage.received_assumed if triage else True,
        is_turkish=bool(analysis.is_turkish),
        review_reasons=tuple(analysis.review.reasons),
        classification=analysis.classification,
        extraction=analysis.extraction,
        missing_fields=analysis.missing_fields,
        legislation=analysis.legislation,
        triage=triage,
        summary=analysis.summary,
        routing=analysis.routing,
        draft=analysis.draft,
    )


def _ms_since(started: float) -> float:
    return round((perf_counter() - started) * 1000, 2)
