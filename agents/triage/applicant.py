"""What an applicant asks: each wish gets its regime, and wishes under one limit are one claim."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from datetime import date

from agents.layout.wording import Wording, cue_form
from agents.results import PETITION, Extraction, Wish
from agents.rules.rulebook import Rulebook
from agents.thresholds import REGIME_DOUBT_FROM, REGIME_FROM
from agents.triage.claims import Claim, Reading
from agents.triage.limits import period_of
from agents.triage.regimes import Finding, RegimeFinder

WeighRequest = Callable[[str], Mapping[str, float]]
# The model reads a short text whole, and of a longer one the sentences that ask.
_SHORT_BODY, _LONGEST_REQUEST = 450, 900
_CLOSING_WORDS = 7


class ApplicantReader:
    """Without `weigh_request`, the cues alone find the regime."""

    def __init__(self, rules: Rulebook, finder: RegimeFinder, weigh_request: WeighRequest | None) -> None:
        self._limits, self._finder, self._weigh_request = rules.time_limits, finder, weigh_request
        self._aside = rules.summary.aside

    def read(self, facts: Extraction, wording: Wording, received: date) -> Reading:
        if self._asks_nothing(wording):
            return Reading(
                doubts={"sure_belirsiz": "Başvuran bir şey istemiyor görünüyor; süre konmadı. Okuyup doğrulayın."}
            )
        asked = facts.request if facts.request and len(facts.body) > _SHORT_BODY else facts.body
        if facts.party("forwarder"):
            asked = f"{facts.body} {' '.join(wish.text for wish in facts.wishes)}"[-_LONGEST_REQUEST:]
        found = self._find(wording, self._chances(f"{facts.subject or ''}\n\n{asked}"))
        whole = self._without_idle_doubts([one for one in found if one.regime.limits], received)
        wishes = [wish for wish in facts.wishes if not self._is_aside(wish)] or facts.wishes
        whole += [one for one in self._standing_alone(wishes) if all(one.key != other.key for other in whole)]
        claims = self._by_wish(wishes, whole, received) if wishes[1:] else []
        for finding in whole:
            if not any(one.key == finding.key for claim in claims for one in claim.findings):
                self._add(claims, finding, wishes, whole)
        warnings = [one.regime.warning for one in found if one.regime.warning and not one.regime.limits]
        return Reading(self._merged(claims), warnings)

    def _asks_nothing(self, wording: Wording) -> bool:
        """It says so, or only gives thanks. A bare `Teşekkürler` ends complaints too, and does not count."""

        def where(*terms: str) -> set[int]:
            return {index for term in terms for index in self._finder.where(term, wording)}

        thanks, disclaimed = where("gratitude"), where("disclaims")
        is_praise = any(len(wording.lines[index].split()) > _CLOSING_WORDS for index in thanks)
        if not (is_praise or disclaimed) or where("deed_asked"):
            return False
        asking = (where("asks", "tell", "question_mark") - thanks) | where("other_wish", "objects", "harm")
        return asking <= disclaimed | where("for_information")

    def _is_aside(self, wish: Wish) -> bool:
        """It is about the reply, or only says what the writer will do otherwise."""
        form = cue_form(wish.text)
        return bool(self._aside.search(form)) or self._finder.mentions("no_wish", Wording(wish.text))

    def _find(self, wording: Wording, chances: Mapping[str, float]) -> list[Finding]:
        return self._finder.find(wording, "", "applicant", PETITION, chances)

    def _chances(self, text: str) -> Mapping[str, float]:
        wording = Wording(text[:_LONGEST_REQUEST])
        consents = self._finder.where("consent_note", wording)
        text = " ".join(sentence for index, sentence in enumerate(wording.sentences) if index not in consents)
        return self._weigh_request(text) if self._weigh_request and text else {}

    def _due(self, finding: Finding, received: date) -> date:
        return min(period_of(self._limits[name]).end(received) for name in finding.regime.limits)

    def _without_idle_doubts(self, findings: list[Finding], received: date) -> list[Finding]:
        """A regime that is only possible matters where its date would be the earliest."""
        earliest = min((self._due(one, received) for one in findings if not one.unsure), default=date.max)
        return [one for one in findings if not one.unsure or self._due(one, received) < earliest]

    def _by_wish(self, wishes: Sequence[Wish], whole: list[Finding], received: date) -> list[Claim]:
        own = [self._own_regime(wish, whole) for wish in wishes]
        topics = [
            {one.key for other, one in zip(wishes, own, strict=True) if one and other.topic == wish.topic}
            for wish in wishes
        ]
        covering = [one for one in whole if one.regime.covers and not (one.unsure or one.regime.fallback)]
        unplaced = [one for one in covering if not any(one.key in keys for keys in topics)]
        claims: dict[str, Claim] = {}
        earliest = min(self._due(one, received) for one in whole) if whole else date.max
        for wish, finding, beside in zip(wishes, own, topics, strict=True):
            is_idle = finding and finding.unsure and self._due(finding, received) >= earliest
            if finding is None or finding.regime.fallback or is_idle:
                near = [one for one in covering if one.key in beside or one in unplaced]
                finding = next(iter(near), None if is_idle else finding)
            elif not self._stands_alone(finding, Wording(wish.text)):
                finding = next(
                    (one for one in covering if one.key in beside and finding.key in one.regime.beats), finding
                )
            key = finding.key if finding else next(reversed(claims), None)
            if finding is None and key is None:
                finding = whole[0] if whole else None
                key = finding.key if finding else None
            if key:
                claim = claims.setdefault(key, Claim([finding] if finding else []))
                claim.wishes.append(wish)
                if finding and not finding.unsure:
                    claim.findings = [finding]
        return list(claims.values())

    def _own_regime(self, wish: Wish, whole: list[Finding]) -> Finding | None:
        """None where its words alone do not tell. A regime that the whole paper lacks needs the model's assent."""
        leans = self._finder.mentions("points_back", Wording(wish.text))
        text = f"{wish.after} {wish.text}".strip() if leans else wish.text
        wording, chances = Wording(text), self._chances(text)
        known = {one.key: one for one in whole}
        for finding in self._find(wording, chances):
            chance = chances.get(finding.key, 0.0)
            if finding.regime.fallback:
                is_deed = self._finder.mentions("other_wish", wording) and chance >= max(chances.values(), default=0)
                return finding if is_deed or chance >= REGIME_FROM else None
            if finding.regime.general:
                # Only the whole paper knows what is objected to.
                return next((one for one in whole if finding.key in (one.key, *one.regime.beats)), None)
            if finding.key in known:
                return finding if chance >= REGIME_FROM else known[finding.key]
            if finding.regime.limits and chance >= REGIME_DOUBT_FROM and not self._finder.mentions("outcome", wording):
                return replace(finding, unsure=chance < REGIME_FROM)
        return None

    def _standing_alone(self, wishes: Sequence[Wish]) -> list[Finding]:
        """In the whole paper, another wish's regime may have beaten these."""
        found = {
            finding.key: finding
            for wording in (Wording(wish.text) for wish in wishes)
            for finding in self._find(wording, {})
            if not finding.unsure and self._stands_alone(finding, wording)
        }
        return list(found.values())

    def _stands_alone(self, finding: Finding, wording: Wording) -> bool:
        return any(self._finder.mentions(term, wording) for term in finding.regime.stands_alone_with)

    def _add(self, claims: list[Claim], finding: Finding, wishes: Sequence[Wish], whole: list[Finding]) -> None:
        """A regime of the whole paper that no single wish showed. One in doubt is another reading of the same wish."""
        is_reading = (
            finding.unsure or finding.regime.fallback or all(one.unsure for one in whole[: whole.index(finding)])
        )
        if (
            claims
            and is_reading
            and (finding.unsure or finding.regime.fallback or claims[0].findings[0].regime.fallback)
        ):
            if not finding.regime.fallback or all(one.unsure for claim in claims for one in claim.findings):
                claims[0].findings.append(finding)
        else:
            claims.append(Claim([finding], list(wishes)))

    def _merged(self, claims: list[Claim]) -> list[Claim]:
        """The same words under two regimes that share a limit, as an objection and a claim do, are one request."""
        merged: list[Claim] = []
        for claim in sorted(claims, key=lambda claim: claim.findings[0].regime.fallback):
            limits = set(claim.findings[0].regime.limits)
            if same := next(
                (
                    one
                    for one in merged
                    if limits & set(one.findings[0].regime.limits) and any(wish in one.wishes for wish in claim.wishes)
                ),
                None,
            ):
                same.findings += claim.findings
                same.wishes += [wish for wish in claim.wishes if wish not in same.wishes]
            else:
                merged.append(claim)
        return merged
