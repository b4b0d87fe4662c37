"""What each step did and doubted, and the analysis that is made of it."""

from dataclasses import dataclass, field
from time import perf_counter
from typing import Any

from pydantic import BaseModel

from agents.pipeline.plan import Stage
from agents.results import STEP_NAMES, Analysis, Instruction, Notification, Request, Review, Step
from agents.rules.rulebook import Rulebook
from agents.state import Outcome, State
from corpus.document import Document

# The fields of an analysis that hold a part of the state as it is.
_SHOWN = ("classification", "extraction", "missing_fields", "legislation", "triage", "summary", "routing", "draft")
_EARLIER = "earlier"


@dataclass
class Account:
    steps: dict[str, Step] = field(default_factory=dict)
    doubts: dict[str, str] = field(default_factory=dict)
    warnings: dict[str, list[str]] = field(default_factory=dict)  # by step

    @classmethod
    def of(cls, analysis: Analysis) -> "Account":
        own = {step.name: [analysis.warnings[at] for at in step.warnings] for step in analysis.steps}
        unowned = [warning for warning in analysis.warnings if not any(warning in given for given in own.values())]
        doubts = dict(zip(analysis.review.codes, analysis.review.reasons, strict=False))
        return cls({step.name: step for step in analysis.steps}, doubts, {_EARLIER: unowned, **own})

    def forget(self, stage: Stage) -> None:
        name = stage.part_of or stage.name
        own = (*stage.codes.split(), f"adim_hatasi_{name}")
        self.doubts = {code: reason for code, reason in self.doubts.items() if not code.startswith(own)}
        self.steps.pop(name, None)
        self.warnings.pop(name, None)

    def ran(self, name: str, outcome: Outcome[Any], started: float) -> None:
        earlier = self.steps.get(name)
        ms = round(_ms_since(started) + (earlier.ms if earlier else 0), 2)
        self.steps[name] = Step(name=name, status="ran", ms=ms, confidence=outcome.confidence)
        self.doubts |= outcome.doubts
        self.warnings[name] = list(outcome.warnings)

    def skipped(self, name: str, reason: str) -> None:
        self.steps.setdefault(name, Step(name=name, status="skipped", reason=reason))

    def failed(self, name: str, error: Exception, started: float) -> None:
        reason = f"{STEP_NAMES[name]} adımı beklenmeyen bir hatayla durdu ({type(error).__name__})."
        self.steps[name] = Step(name=name, status="failed", reason=reason, ms=_ms_since(started))
        self.doubts[f"adim_hatasi_{name}"] = reason

    def analysis(self, source: str, state: State) -> Analysis:
        masking, notification = state.masking, state.notification
        warnings = list(dict.fromkeys(warning for given in self.warnings.values() for warning in given))
        steps = [
            step.model_copy(update={"warnings": [warnings.index(one) for one in self.warnings.get(name, [])]})
            for name in STEP_NAMES
            if (step := self.steps.get(name))
        ]
        return Analysis(
            source=source,
            status="done",
            is_turkish=state.is_turkish,
            document=state.document,
            **{name: getattr(state, name) for name in _SHOWN},
            requests=_requests(state),
            masked_summary=masking.summary if masking else None,
            masked_text=masking.text if masking else None,
            masking=masking,
            notification=notification.text if notification else None,
            masked_notification=notification.masked if notification else None,
            review=Review(required=bool(self.doubts), reasons=list(self.doubts.values()), codes=list(self.doubts)),
            warnings=warnings,
            steps=steps,
            corrections=state.corrections,
        )


def state_of(analysis: Analysis, rules: Rulebook) -> State:
    """The state behind a finished analysis, which may have been stored without the fields that it shows elsewhere."""
    triage, notification = analysis.triage, None
    if analysis.notification is not None:
        notification = Notification(text=analysis.notification, masked=analysis.masked_notification or "")
    parts = {name: getattr(analysis, name) for name in _SHOWN} | {
        "triage": _with(triage, requests=analysis.requests),
        "masking": _with(analysis.masking, text=analysis.masked_text, summary=analysis.masked_summary),
        "notification": notification,
        "instruction": (analysis.draft and analysis.draft.instruction) or Instruction(),
        "received_assumed": triage.received_assumed if triage else True,
        "is_turkish": bool(analysis.is_turkish),
        "corrections": analysis.corrections,
    }
    return State.of(analysis.document or Document(text=""), rules, triage.received if triage else None, **parts)


def _with(part: BaseModel | None, **fields: Any) -> BaseModel | None:
    return part and part.model_copy(update=fields)


def _requests(state: State) -> list[Request]:
    requests = state.triage.requests if state.triage else []
    if not (state.routing and state.routing.request_units):
        return requests
    units = state.routing.request_units
    return [request.model_copy(update={"unit": unit}) for request, unit in zip(requests, units, strict=True)]


def _ms_since(started: float) -> float:
    return round((perf_counter() - started) * 1000, 2)
