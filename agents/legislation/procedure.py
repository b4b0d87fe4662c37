"""The provisions that say how a document is handled, whatever it is about."""

from agents.layout.wording import cue_form
from agents.legislation.hits import Reason, provision_hit
from agents.results import LegislationHit
from agents.rules.legislation import LegislationRules
from agents.state import State
from agents.thresholds import PROCEDURE_SCORE, UNSURE_PROCEDURE_SCORE
from corpus.law.store import ArticleStore

_DEADLINE = "Belgede istenen işlemin usulü ve süresi bu maddeye dayanır."
_BLOCKING_GAP = "Belge, bu maddenin zorunlu tuttuğu bir bilgiyi taşımıyor."


def procedure_hits(state: State, rules: LegislationRules, store: ArticleStore) -> list[LegislationHit]:
    """The most particular first. None is surer than the type and the regime that it follows from."""
    if state.classification is None:
        return []
    kind, triage = state.classification, state.triage
    score = PROCEDURE_SCORE * kind.confidence
    bases = [deadline.basis for deadline in triage.deadlines if "/" in deadline.basis] if triage else []
    regime_score = min(score, UNSURE_PROCEDURE_SCORE) if triage and triage.regime_unsure else score
    found = [provision_hit(store, basis, regime_score, Reason.PROCEDURE, _DEADLINE) for basis in bases]
    has_deadline = any(found)
    for rule in rules.procedure.values():
        if kind.type not in rule.types or (rule.unless_deadline and has_deadline):
            continue
        if rule.if_says is None or rule.if_says.search(cue_form(state.text)):
            found.append(provision_hit(store, rule.provision, score, Reason.PROCEDURE, rule.explanation))
    required = dict.fromkeys(gap.basis for gap in state.missing_fields or [] if gap.blocking and gap.basis)
    found += [provision_hit(store, basis, score, Reason.PROCEDURE, _BLOCKING_GAP) for basis in required]
    return [hit for hit in found if hit]
