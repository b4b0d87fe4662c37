"""The routing agent: which unit the document goes to, how sure that is, and why."""

from agents.institution import Institution
from agents.layout.layout import Layout
from agents.learning import Classifiers
from agents.learning.learned import Decision
from agents.learning.remits import Mentions
from agents.results import Request, Routing, UnitAlternative
from agents.state import Outcome, State, need
from agents.thresholds import REVIEW_BELOW

_MOST_CUES_SHOWN = 5


class RoutingAgent:
    def __init__(self, learned: Classifiers, institution: Institution) -> None:
        self._learned = learned
        self._units = institution.units

    def run(self, state: State) -> Outcome[Routing]:
        if unit := state.corrections.unit:
            routing = Routing(unit=unit, unit_name=self._units[unit].name, confidence=1)
        else:
            # Only a person moves a case that has been placed.
            routing = state.routing or self._route(
                state.layout, state.classification.type if state.classification else None
            )
        requests = state.triage.requests if state.triage else []
        units = [self._unit_of(request, routing, state) if requests[1:] else routing.unit for request in requests]
        return Outcome(routing.model_copy(update={"request_units": units}), routing.confidence)

    def _unit_of(self, request: Request, whole: Routing, state: State) -> str:
        own = self._route(Layout(request.text, state.layout.cues), need(state.classification).type)
        return own.unit if own.confidence >= REVIEW_BELOW and not state.corrections.unit else whole.unit

    def _route(self, layout: Layout, kind: str | None) -> Routing:
        decision, mentions = self._learned.decide_unit(layout, kind or self._learned.decide_type(layout).best)
        (unit, confidence), *others = decision.choices
        name = self._units[unit].name
        return Routing(
            unit=unit,
            unit_name=name,
            confidence=confidence,
            alternatives=[UnitAlternative(unit=other, confidence=chance) for other, chance in others],
            evidence=_evidence(name, mentions[unit], decision),
        )


def _evidence(name: str, mentions: Mentions, decision: Decision) -> list[str]:
    """Made of the configuration's words, never the document's, so that it holds no personal data."""
    cues = sorted(mentions.cues.keys() | mentions.subject_cues, key=lambda cue: (-mentions.cues.get(cue, 0), cue))
    reasons = [
        (mentions.addressed, f"Belge bu birime hitap ediyor: {name}."),
        (mentions.referred, f"Metinde veya dağıtımda işin bu birime gideceği yazıyor: {name}."),
        *((True, reason) for reason in decision.rule_evidence),
        (bool(cues), f"Birimin görev alanına giren ifadeler geçiyor: {', '.join(cues[:_MOST_CUES_SHOWN])}."),
        (decision.words_agree, "Sözcükleri, bu birime giden örnek belgelere benziyor."),
        (decision.meaning_agrees, "Konusu anlamca bu birimin işlerine yakın."),
    ]
    return [reason for holds, reason in reasons if holds] or ["Belirgin bir işaret bulunamadı; en olası birim seçildi."]
