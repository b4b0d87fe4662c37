"""The legislation agent."""

from dataclasses import replace

from agents.institution import Institution
from agents.legislation.citations import BORNE_OUT_WITHIN, citation_doubts, cited_hits
from agents.legislation.hits import Reason, arrange, by_score, place, provision_hit
from agents.legislation.procedure import procedure_hits
from agents.legislation.query import document_query
from agents.results import Legislation, LegislationHit
from agents.rules.legislation import LegislationRules
from agents.state import Outcome, State, need
from agents.thresholds import PERSONAL_DATA_ADVICE_SCORE, WIDEN_BELOW, WIDENED_SHARE
from indexing import notices
from indexing.hits import SCORE_DIGITS
from indexing.results import WEAK_BELOW, SearchResult
from indexing.searcher import Searcher

MATCHES = 5
MATTER_NOT_FOUND = "Belgenin konusunu düzenleyen madde güvenle bulunamadı; düşük puanlı maddeler yalnızca adaydır."

_EXPLANATIONS = {
    Reason.MATCH: "Madde, belgenin konusu ve talebiyle eşleşiyor.",
    Reason.WIDENED: "Belgenin kendi sözcükleri yetmedi; madde, belge türünün usul terimleri eklenince bulundu.",
}


class LegislationAgent:
    def __init__(self, searcher: Searcher, institution: Institution) -> None:
        self._searcher = searcher
        self._store = searcher.store
        self._rules = institution.checked_rule_file("legislation", LegislationRules)

    def run(self, state: State) -> Outcome[Legislation]:
        citations = self._searcher.citations.find(state.text)
        matches, search_warnings = self._search(state, top=BORNE_OUT_WITHIN if citations else MATCHES)
        matter = by_score([*cited_hits(citations, matches, self._store), *matches[:MATCHES]])
        hits = arrange(matter, procedure_hits(state, self._rules, self._store))
        best = _best(hits)
        warnings = [*notices.about_citations(citations, self._store), *search_warnings]
        if _best(matter) < WEAK_BELOW:
            warnings.append(MATTER_NOT_FOUND)
        legislation = Legislation(
            weak=best < WEAK_BELOW, hits=[*hits, *self._advice(state, hits)], warnings=list(dict.fromkeys(warnings))
        )
        return Outcome(legislation, best, citation_doubts(citations, state.text, self._store))

    def _search(self, state: State, top: int) -> tuple[list[LegislationHit], list[str]]:
        """The matches, best first, and the search's warnings."""
        query = document_query(state)
        result = self._searcher.search_document(query, top=top)
        matches = _as_matches(result, Reason.MATCH, share=1)
        vocabulary = self._rules.vocabulary.get(state.classification.type) if state.classification else None
        if vocabulary and _best(matches) < WIDEN_BELOW:
            wider = self._searcher.search_document(replace(query, extra=vocabulary), top=top)
            # These also match words that the writer never used, so a draft must not be able to cite them.
            matches = max(matches, _as_matches(wider, Reason.WIDENED, share=WIDENED_SHARE), key=_best)
        return matches, result.warnings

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


def _as_matches(result: SearchResult, reason: Reason, share: float) -> list[LegislationHit]:
    return [
        LegislationHit(
            **hit.model_dump(exclude={"score"}),
            score=round(hit.score * share, SCORE_DIGITS),
            reason=reason.value,
            explanation=_EXPLANATIONS[reason],
        )
        for hit in result.hits
    ]


def _best(hits: list[LegislationHit]) -> float:
    return hits[0].score if hits else 0.0
