"""The legislation agent."""

from agents.institution import Institution
from agents.legislation.citations import citation_doubts
from agents.legislation.hits import Reason, arrange, best_score, place, provision_hit
from agents.legislation.procedure import procedure_hits
from agents.results import Legislation, LegislationHit
from agents.state import Outcome, State, need
from agents.thresholds import PERSONAL_DATA_ADVICE_SCORE
from corpus.law.store import ArticleStore
from indexing import notices
from indexing.results import WEAK_BELOW

MATTER_NOT_FOUND = "Belgenin konusunu düzenleyen madde güvenle bulunamadı; düşük puanlı maddeler yalnızca adaydır."


class LegislationAgent:
    def __init__(self, store: ArticleStore, institution: Institution) -> None:
        self._store = store
        self._rules = institution.rulebook.legislation

    def run(self, state: State) -> Outcome[Legislation]:
        found = need(state.matter)
        citations, matter = found.citations, found.hits
        hits = arrange(matter, procedure_hits(state, self._rules, self._store))
        best = best_score(hits)
        warnings = [*notices.about_citations(citations, self._store), *found.warnings]
        if best_score(matter) < WEAK_BELOW:
            warnings.append(MATTER_NOT_FOUND)
        legislation = Legislation(
            weak=best < WEAK_BELOW, hits=[*hits, *self._advice(state, hits)], warnings=list(dict.fromkeys(warnings))
        )
        return Outcome(legislation, best, citation_doubts(citations, state.text, self._store))

    def _advice(self, state: State, hits: list[LegislationHit]) -> list[LegislationHit]:
        """It comes last and leaves `weak` alone, since it says nothing of what governs the document."""
        rule, listed = self._rules.personal_data, set(map(place, hits))
        if not any(entity.valid and entity.kind in rule.entities for entity in need(state.extraction).entities):
            return []
        advice = (
            provision_hit(self._store, provision, PERSONAL_DATA_ADVICE_SCORE, Reason.PERSONAL_DATA, rule.explanation)
            for provision in rule.provisions
            if provision not in listed
        )
        return [hit for hit in advice if hit][:1]
