"""The classification agent: what type of document this is, how sure that is, and why."""

from agents.institution import Institution
from agents.layout.courts import court_of
from agents.learning import Classifiers
from agents.results import COURT_PAPER, Classification, TypeAlternative
from agents.state import Outcome, State

_MOST_RULES_SHOWN = 4
# Whatever such an office issues is of this type, so the letterhead decides.
_BY_ISSUER = 0.98


class ClassificationAgent:
    def __init__(self, learned: Classifiers, institution: Institution) -> None:
        self._learned = learned
        self._names: dict[str, str] = institution.rulebook.classification.types

    def run(self, state: State) -> Outcome[Classification]:
        if state.corrections.type:
            return Outcome(Classification(type=state.corrections.type, confidence=1), 1)
        if court_of(state.layout) and COURT_PAPER in self._names:
            evidence = ["Bir mahkemenin, savcılığın veya icra dairesinin başlığını taşıyor."]
            return Outcome(Classification(type=COURT_PAPER, confidence=_BY_ISSUER, evidence=evidence), _BY_ISSUER)
        decision = self._learned.decide_type(state.layout)
        (kind, confidence), *others = decision.choices
        evidence = decision.rule_evidence[:_MOST_RULES_SHOWN]
        if decision.words_agree:
            evidence.append(f"Dili ve kalıpları, öğrenilen “{self._names[kind]}” örneklerine benziyor.")
        if decision.meaning_agrees:
            evidence.append(f"Anlamca en yakın olduğu tür: {self._names[kind]}.")
        classification = Classification(
            type=kind,
            confidence=confidence,
            evidence=evidence or ["Belirgin bir işaret bulunamadı; en olası tür seçildi."],
            alternatives=[TypeAlternative(type=other, confidence=chance) for other, chance in others],
        )
        return Outcome(classification, confidence)
