"""What an applicant asks: each wish gets its regime, and wishes under one limit are one claim."""

from collections.abc import Sequence
from datetime import date

from agents.layout.wording import Wording
from agents.results import PETITION
from agents.rules.rulebook import Rulebook
from agents.thresholds import CLAUSE_DOUBT_FROM, CLAUSE_FROM, EARLIER_REGIME_FROM
from agents.triage.claims import Claim, Reading, wishes_of
from agents.triage.clauses.reader import Tagged, tag_wishes
from agents.triage.limits import period_of
from agents.triage.regimes import Finding, RegimeFinder

_MODEL = "model"
_CLOSING_WORDS = 7


class ApplicantReader:
    def __init__(self, rules: Rulebook, finder: RegimeFinder) -> None:
        self._limits, self._regimes, self._finder = rules.time_limits, rules.regimes.regimes, finder
        self._rules = rules
        self._fallback = next((key for key, one in self._regimes.items() if one.fallback and one.is_applicants), None)

    def read(self, text: str, subject: str, wording: Wording, received: date) -> Reading:
        """`text` is the application's running text, and `wording` the whole paper, for the cues."""
        tagged = [self._as_configured(one, wording) for one in tag_wishes(text, subject, self._rules)]
        wishes = [one for one in tagged if one.chance() >= CLAUSE_FROM]
        if not wishes and self._wants_nothing(wording):
            doubt = "Başvuran bir şey istemiyor görünüyor; süre konmadı. Okuyup doğrulayın."
            return Reading(doubts={"sure_belirsiz": doubt})
        # Without a clause that asks, the subject may say what is wanted; a bare complaint is a petition all the same.
        tagged = tagged if wishes else [*tagged, *tag_wishes(subject, "", self._rules)]
        reading = Reading(self._claims(wishes or sorted(tagged, key=Tagged.chance)[-1:]))
        self._add_cued(reading, wording, received)
        self._add_doubts(reading, tagged, received)
        return reading

    def _wants_nothing(self, wording: Wording) -> bool:
        """It says so, or gives thanks. A bare `Teşekkürler` ends complaints too, and does not count."""
        is_praise = any(
            len(wording.lines[at].split()) > _CLOSING_WORDS for at in self._finder.where("gratitude", wording)
        )
        return (is_praise and not self._finder.mentions("other_wish", wording)) or self._finder.mentions(
            "disclaims", wording
        )

    def _as_configured(self, wish: Tagged, wording: Wording) -> Tagged:
        """The chance of a regime that the office has removed, or that the paper rules out, goes to the fallback."""
        chances: dict[str, float] = {}
        for key, chance in wish.chances.items():
            regime = self._regimes.get(key)
            is_out = chance > CLAUSE_DOUBT_FROM and regime and self._finder.rules_out(regime, wording)
            key = key if regime and regime.limits and not is_out else self._fallback or key
            chances[key] = chances.get(key, 0.0) + chance
        return Tagged(wish.clause, chances)

    def _claims(self, wishes: Sequence[Tagged]) -> list[Claim]:
        """A regime needs a wish that is clearly its own, or most of the paper. Other wishes go with the likeliest."""
        totals = {key: sum(one.chances[key] for one in wishes) for one in wishes[:1] for key in one.chances}
        standing = {one.tag for one in wishes if one.chances[one.tag] >= CLAUSE_FROM}
        standing |= {key for key, total in totals.items() if total >= CLAUSE_FROM * sum(totals.values())}
        keys = [key for key in self._regimes if key in standing or (not standing and key == self._fallback)]
        own = [max(keys, key=one.chances.__getitem__) for one in wishes] if keys else []
        return [
            Claim(
                [self._finding(key)],
                wishes_of([one.clause for one, its in zip(wishes, own, strict=True) if its == key]),
            )
            for key in keys
            if key in own or not wishes
        ]

    def _add_cued(self, reading: Reading, wording: Wording, received: date) -> None:
        """A regime that a cue finds takes over a claim: one that it beats, one in its words, or the fallback's."""
        asked = {one.key for one in reading.findings}
        for finding in self._finder.find(wording, "", "applicant", PETITION, asked):
            regime = finding.regime
            if not regime.limits:
                reading.warnings += [regime.warning] if regime.warning else []
            elif finding.key not in asked and not regime.fallback and reading.claims:
                beaten = [claim for claim in reading.claims if claim.findings[0].key in regime.beats]
                beaten = beaten or [claim for claim in reading.claims if self._is_all_of(finding.key, claim)]
                beaten = beaten or [claim for claim in reading.claims if claim.findings[0].regime.fallback]
                if beaten and not finding.unsure:
                    beaten[0].findings[0] = finding
                elif not finding.unsure or self._due(finding.key, received) < self._earliest(reading, received):
                    (beaten or reading.claims)[0].findings.append(finding)
        reading.claims = _merged(reading.claims)

    def _is_all_of(self, key: str, claim: Claim) -> bool:
        found = (self._finder.find(Wording([wish.text]), "", "applicant", PETITION, ()) for wish in claim.wishes)
        return bool(claim.wishes) and all(any(one.key == key for one in findings) for findings in found)

    def _earliest(self, reading: Reading, received: date) -> date:
        return min((self._due(one.key, received) for one in reading.findings), default=date.max)

    def _add_doubts(self, reading: Reading, tagged: Sequence[Tagged], received: date) -> None:
        """A regime that is only possible matters where its date would be the earliest."""
        earliest = self._earliest(reading, received)
        standing = {key for one in reading.findings for key in (one.key, *one.regime.beats)}
        possible = [
            (chance, key, one.clause.text)
            for one in tagged
            for key, chance in one.chances.items()
            if chance >= CLAUSE_DOUBT_FROM and key in self._regimes and key not in standing
            if self._due(key, received) < earliest
        ]
        if not (possible and reading.claims):
            return
        chance, key, text = max(possible)
        if chance < EARLIER_REGIME_FROM:
            reading.other_days.append(self._due(key, received))
            return
        claim = next((claim for claim in reading.claims if any(text in one.text for one in claim.wishes)), None)
        (claim or reading.claims[0]).findings.append(self._finding(key, unsure=True))

    def _due(self, key: str, received: date) -> date:
        return min(
            (period_of(self._limits[name]).end(received) for name in self._regimes[key].limits), default=date.max
        )

    def _finding(self, key: str, *, unsure: bool = False) -> Finding:
        return Finding(key, self._regimes[key], unsure, _MODEL)


def _merged(claims: list[Claim]) -> list[Claim]:
    """An objection beside a tender complaint is part of that complaint: a regime takes the claims that it beats."""
    kept: list[Claim] = []
    for claim in claims:
        if taker := next((one for one in kept if claim.findings[0].key in one.findings[0].regime.beats), None):
            taker.wishes += claim.wishes
            taker.findings += claim.findings[1:]
        else:
            kept.append(claim)
    return kept
