"""The articles that a draft may give as its ground."""

from collections.abc import Collection

from agents.layout.wording import content_stems
from agents.results import LegislationHit, Request
from agents.rules.letters import LetterRules
from agents.state import State, need
from agents.thresholds import CITE_FROM
from corpus.law.store.articles import ArticleStore

_MOST = 2
# A match on the whole paper may rest on its story. The article must also speak of what is asked.
_LEAST_SHARED = 2


class Grounds:
    def __init__(self, state: State, rules: LetterRules, store: ArticleStore) -> None:
        self._state, self._rules = state, rules
        hits = state.legislation.hits if state.legislation else []
        sure = (hit for hit in hits if hit.score >= CITE_FROM and not hit.repealed)
        # Where a later text has changed an article, the wording that we hold is old.
        current = (hit for hit in sure if not store.article(hit.law, hit.article).superseded_by)
        self._verified = {f"{hit.law}/{hit.article}": hit for hit in current}

    def among(self, provisions: Collection[str | None]) -> list[LegislationHit]:
        return [hit for provision, hit in self._verified.items() if provision in provisions][:_MOST]

    def of(self, request: Request | None) -> list[LegislationHit]:
        """What an official chose; or else the articles on the matter, and the one that the limit rests on."""
        if (chosen := self._state.corrections.citations) is not None:
            return [hit for one in chosen if (hit := self._verified.get(f"{one.law}/{one.article}"))]
        triage = self._state.triage
        others = {one.basis for one in triage.requests if one is not request} if triage and request else set()
        return [
            hit
            for provision, hit in self._verified.items()
            if hit.law not in self._rules.never_cited and provision not in others and self._governs(hit, request)
        ][:_MOST]

    def _governs(self, hit: LegislationHit, request: Request | None) -> bool:
        own_law = request.basis.partition("/")[0] if request and request.basis else None
        if request and request.regime in self._rules.grounded_on_own_law:
            return hit.law == own_law
        if hit.reason != "metin_eslesmesi" or hit.cited:
            return True
        facts = need(self._state.extraction)
        asked = f"{facts.subject or ''} {request.text if request else facts.request or facts.body}"
        shared = content_stems(asked) & content_stems(f"{hit.heading or ''} {hit.passage}")
        return hit.law not in self._rules.cited_only_by_name and len(shared) >= _LEAST_SHARED
