"""The regime of a document: what it asks, which decides its time limit."""

from collections.abc import Collection
from dataclasses import dataclass

from agents.layout.wording import Wording
from agents.rules.deadlines import Cue, Origin, Regime, RegimeRules


@dataclass(frozen=True)
class Finding:
    key: str
    regime: Regime
    unsure: bool
    rule: str = "correction"

    @property
    def asks(self) -> set[str]:
        return {tag for cue in self.regime.cues for tag in cue.asks}


class RegimeFinder:
    def __init__(self, rules: RegimeRules) -> None:
        self._regimes = rules.regimes
        self._records = rules.records
        self._terms = rules.terms

    def mentions(self, term: str, wording: Wording) -> bool:
        return bool(self.where(term, wording))

    def where(self, term: str, wording: Wording) -> frozenset[int]:
        return wording.where(self._terms[term])

    def rules_out(self, regime: Regime, wording: Wording) -> bool:
        return any(self.mentions(term, wording) for term in regime.never_with)

    def find(
        self, wording: Wording, issuer: str, origin: Origin, document_type: str, asked: Collection[str]
    ) -> list[Finding]:
        """In the order of the rules. `issuer` names the sender in cue form, and `asked` holds its clauses' tags."""
        found: list[Finding] = []
        for key, regime in self._regimes.items():
            sure = [finding.regime for finding in found if not finding.unsure]
            if origin not in regime.origins or (regime.fallback and sure) or any(key in r.beats for r in sure):
                continue
            cues = (cue for cue in regime.cues if self._is_for(cue, document_type))
            cues = (cue for cue in cues if not cue.asks or any(tag in asked for tag in cue.asks))
            cue = next((cue for cue in cues if self._holds(cue, wording, issuer)), None)
            if cue and not self.rules_out(regime, wording):
                found.append(Finding(key, regime, cue.unsure, f"{key}.cues.{regime.cues.index(cue)}"))
        return found

    def _is_for(self, cue: Cue, document_type: str) -> bool:
        """A court's order may have been taken for a record, so a record's letterhead is still asked."""
        return document_type not in cue.except_types and (bool(cue.issuer) or document_type not in self._records)

    def _holds(self, cue: Cue, wording: Wording, issuer: str) -> bool:
        if cue.issuer and not self._terms[cue.issuer].search(issuer):
            return False
        return (
            (not cue.sentence or self._in_one_sentence(cue, wording))
            and all(self.mentions(term, wording) for term in cue.anywhere)
            and not any(self.mentions(term, wording) for term in cue.nowhere)
        )

    def _in_one_sentence(self, cue: Cue, wording: Wording) -> bool:
        first, *others = (self._terms[term] for term in cue.sentence)
        return any(
            all(term.search(wording.lines[index]) for term in others)
            and not any(self._terms[term].search(wording.lines[index]) for term in cue.unless)
            for index in wording.where(first)
        )
