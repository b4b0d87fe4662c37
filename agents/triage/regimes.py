"""The regime of a document: what it asks, which decides its time limit."""

from collections.abc import Mapping
from dataclasses import dataclass

from agents.layout.wording import Wording
from agents.rules.deadlines import Cue, Origin, Regime, RegimeRules
from agents.thresholds import REGIME_DISMISSED_BELOW, REGIME_DOUBT_FROM, REGIME_FROM


@dataclass(frozen=True)
class Finding:
    key: str
    regime: Regime
    unsure: bool
    rule: str = "correction"


class RegimeFinder:
    def __init__(self, rules: RegimeRules) -> None:
        self._regimes = rules.regimes
        self._records = rules.records
        self._terms = rules.terms

    def mentions(self, term: str, wording: Wording) -> bool:
        return bool(self.where(term, wording))

    def where(self, term: str, wording: Wording) -> frozenset[int]:
        return wording.where(self._terms[term])

    def find(
        self,
        wording: Wording,
        issuer: str,
        origin: Origin,
        document_type: str,
        chances: Mapping[str, float] | None = None,
    ) -> list[Finding]:
        """In the order of the rules. `issuer` is the letterhead and the sender's name, in cue form.

        `chances` are the learned model's. They add a regime or settle a doubt. They never overrule a sure cue, which
        is seldom wrong when it holds.
        """
        found: list[Finding] = []
        for key, regime in self._regimes.items():
            sure = [finding.regime for finding in found if not finding.unsure]
            if origin not in regime.origins or (regime.fallback and sure) or any(key in r.beats for r in sure):
                continue
            cues = (cue for cue in regime.cues if self._is_for(cue, document_type))
            cue = next((cue for cue in cues if self._holds(cue, wording, issuer)), None)
            chance = chances.get(key, 0.0) if chances else 0.0
            if cue and cue.unsure and chances and chances.get(key, 1.0) < REGIME_DISMISSED_BELOW:
                continue
            if (cue or chance >= REGIME_DOUBT_FROM) and not any(self.mentions(t, wording) for t in regime.never_with):
                rule = f"{key}.cues.{regime.cues.index(cue)}" if cue else "model"
                is_likely = chance >= REGIME_FROM and not any(self.mentions(t, wording) for t in regime.doubted_by)
                found.append(Finding(key, regime, unsure=not is_likely and (cue is None or cue.unsure), rule=rule))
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
