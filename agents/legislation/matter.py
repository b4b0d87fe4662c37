"""The search for the articles on a document's matter."""

from dataclasses import replace
from functools import partial

from agents.institution import Institution
from agents.legislation.citations import BORNE_OUT_WITHIN, cited_hits
from agents.legislation.hits import Reason, best_score, by_score, place, provision_hit
from agents.legislation.query import document_query
from agents.results import LegislationHit
from agents.state import Matter, Outcome, State
from agents.thresholds import CITE_FROM, WIDEN_BELOW, WIDENED_SHARE
from corpus.law.citations import Citation
from indexing.ranking.hits import SCORE_DIGITS
from indexing.results import SearchResult
from indexing.searcher import Searcher

MATCHES = 5

_NOT_IN_FORCE = "Seçilen maddelerden biri derlemde yok veya yürürlükte değil; listeye alınmadı."
_CHOSEN = "Maddeyi bir görevli seçti."
_EXPLANATIONS = {
    Reason.MATCH: "Madde, belgenin konusu ve talebiyle eşleşiyor.",
    Reason.WIDENED: "Belgenin kendi sözcükleri yetmedi; madde, belge türünün usul terimleri eklenince bulundu.",
}


class MatterFinder:
    def __init__(self, searcher: Searcher, institution: Institution) -> None:
        self._searcher = searcher
        self._rules = institution.rulebook.legislation

    def run(self, state: State) -> Outcome[Matter]:
        store, citations = self._searcher.store, self._searcher.citations.find(state.text)
        if state.corrections.citations is not None:
            chosen = (f"{one.law}/{one.article}" for one in state.corrections.citations)
            hits = [hit for one in chosen if (hit := provision_hit(store, one, 1, Reason.CHOSEN, _CHOSEN))]
            warnings = [] if len(hits) == len(state.corrections.citations) else [_NOT_IN_FORCE]
        else:
            matches, warnings = self._search(state, citations)
            hits = by_score([*cited_hits(citations, matches, store), *matches[:MATCHES]])
        governing = [hit for hit in hits if hit.cited or hit.score >= CITE_FROM]
        texts = {place(hit): store.article(hit.law, hit.article).text for hit in governing}
        return Outcome(Matter(citations, hits, warnings, texts))

    def _search(self, state: State, citations: list[Citation]) -> tuple[list[LegislationHit], list[str]]:
        """The best matches, then the cited articles that rank near them; and the search's warnings."""
        query, store = document_query(state), self._searcher.store
        cited = {store.row_of(one.law, one.article) for one in citations if one.article and one.status == "current"}
        search = partial(
            self._searcher.search_document,
            top=BORNE_OUT_WITHIN if cited else MATCHES,
            wanted=lambda rank, row: rank < MATCHES or row in cited,
        )
        result = search(query)
        matches = _as_matches(result, Reason.MATCH, share=1)
        vocabulary = self._rules.vocabulary.get(state.classification.type) if state.classification else None
        if vocabulary and best_score(matches) < WIDEN_BELOW:
            wider = search(replace(query, extra=vocabulary))
            # These also match words that the writer never used, so a draft must not be able to cite them.
            matches = max(matches, _as_matches(wider, Reason.WIDENED, share=WIDENED_SHARE), key=best_score)
        return matches, result.warnings


def _as_matches(result: SearchResult, reason: Reason, share: float) -> list[LegislationHit]:
    return [
        LegislationHit(
            **vars(hit) | {"score": round(hit.score * share, SCORE_DIGITS)},
            reason=reason.value,
            explanation=_EXPLANATIONS[reason],
        )
        for hit in result.hits
    ]
