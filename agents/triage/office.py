"""Any paper but a court's: whether an applicant or an office writes, and the limits that the paper itself sets."""

from calendar import monthrange
from collections.abc import Iterator
from dataclasses import replace
from datetime import date, timedelta

from agents.layout.wording import Wording, cue_form
from agents.results import LETTER, OTHER_TYPE, PETITION, Extraction
from agents.rules.deadlines import MAX_PERIOD
from agents.rules.rulebook import Rulebook
from agents.state import State, need
from agents.triage.applicant import ApplicantReader
from agents.triage.claims import Claim, Reading
from agents.triage.counting import Period
from agents.triage.regimes import Finding, RegimeFinder
from agents.triage.stated import Stated, StatedDate, StatedPeriod, StatedReader, dates_in
from corpus.document import DeclaredFields
from corpus.turkish.dates import written
from corpus.turkish.sentences import one_line

_NEAR = 150
# From this confidence on, a record is not searched for a limit of its own.
_SURE_OF_TYPE = 0.9
# An application that lay this long with the forwarding body has lost a good part of its time.
_LONG_ON_THE_WAY = timedelta(days=7)
_FARTHEST_LIMIT = timedelta(days=366)


class OfficeReader:
    def __init__(self, rules: Rulebook, finder: RegimeFinder, applicants: ApplicantReader) -> None:
        self._records, self._limits = rules.regimes.records, rules.stated_limits
        self._finder, self._applicants, self._stated = finder, applicants, StatedReader(rules.stated_limits)

    def read(self, state: State, declared: DeclaredFields) -> Reading:
        kind, facts, wording = need(state.classification), need(state.extraction), state.layout.wording
        if kind.type == OTHER_TYPE and self._finder.mentions("advertisement", wording):
            return Reading()
        reading = Reading()
        stated = self._stated_limits(state, reading)
        if declared.reply_days and 0 < declared.reply_days <= MAX_PERIOD:
            stated.append(StatedPeriod(Period(declared.reply_days, "days")))
        if kind.type == PETITION and facts.party("forwarder"):
            return self._of_forwarded(state, stated, reading)
        if kind.type not in self._records and self._is_applicant(state, wording):
            return self._of_applicant(state, stated)
        findings = self._finder.find(wording, _issuer(state), "official", kind.type)
        if kind.type in self._records and kind.confidence >= _SURE_OF_TYPE:
            reading.doubts.clear()
            stated = [limit for limit in stated if self._is_demanded(limit.sentence)]
        elif self._stated.has_unread(wording, kind.type, facts.date or state.received):
            reading.doubts["sure_okunamadi"] = (
                "Belge bir süre belirtiyor, ancak günü okunamadı; metne bakıp son günü girin."
            )
        if facts.party("forwarder") and all(finding.regime.fallback for finding in findings):
            return self._of_forwarded(state, stated, reading)
        if any(finding.regime.remedy_binds for finding in findings):
            reading.claims = [
                Claim(findings, facts.wishes, list(dict.fromkeys([*stated, *self._stated.remedies(wording)])))
            ]
            return reading
        reading.claims = _official_claims(findings, stated, facts)
        if kind.type not in self._records and not stated:
            reading.other_days = self._stated.other_days(wording, facts.date or state.received)
        if self._has_enclosed_limit(state, stated):
            reading.doubts["sure_ekte"] = (
                "Belgenin ekinde veya üst iletisinde ayrı bir süre geçiyor; Kurumu bağlıyorsa son günü girin."
            )
        return reading

    def _has_enclosed_limit(self, state: State, known: list[Stated]) -> bool:
        enclosed = Wording(state.layout.prose(state.layout.enclosed))
        limits = self._stated.read(enclosed, LETTER, state.received) if state.layout.enclosed else []
        ahead = (one for one in limits if not (isinstance(one, StatedDate) and one.day < state.received))
        return any(not one.doubtful and one not in known for one in ahead)

    def _is_demanded(self, sentence: str) -> bool:
        return all(self._finder.mentions(term, Wording(sentence)) for term in ("to_the_writer", "send", "demand"))

    def _stated_limits(self, state: State, reading: Reading) -> list[Stated]:
        """A day before the letter's own is history, unless it is plainly set for us: then its year may be a slip."""
        written_on = need(state.extraction).date
        today = min(written_on or state.received, state.received)
        limits: list[Stated] = []
        for limit in self._stated.read(state.layout.wording, need(state.classification).type, written_on or today):
            if isinstance(limit, StatedDate) and limit.doubtful and limit.day < state.received:
                continue
            if (
                isinstance(limit, StatedDate)
                and not (today if written_on else date.min) <= limit.day <= today + _FARTHEST_LIMIT
            ):
                if limit.doubtful:
                    continue
                reading.doubts["sure_tarihi_hatali"] = (
                    f"Belgenin verdiği son gün ({written(limit.day)}) belgenin tarihine uymuyor; yılı yanlış olabilir."
                )
                meant = (_in_year(limit.day, year) for year in (today.year, today.year + 1))
                limit = replace(limit, day=next(day for day in meant if day >= today), doubtful=True)
            limits.append(limit)
        return limits

    def _of_applicant(self, state: State, stated: list[Stated]) -> Reading:
        wording = state.layout.wording
        reading = self._applicants.read(need(state.extraction), wording, state.received)
        if self._finder.mentions("formal_notice", wording) and reading.claims:
            reading.claims[0].stated = stated
        else:
            reading.warnings += [_wish(limit) for limit in stated[:1]]
        return reading

    def _of_forwarded(self, state: State, stated: list[Stated], letter: Reading) -> Reading:
        """The application keeps its regime, and its clock where the letter says when that started."""
        facts = need(state.extraction)
        reading = self._applicants.read(facts, Wording(state.text), state.received)
        reading.doubts |= letter.doubts
        for claim in reading.claims[:1]:
            claim.stated = stated
        earlier = [one for text in (*facts.references, facts.body) for one in self._earlier_days(text, state.received)]
        anywhere = [*earlier, *self._earlier_days(state.text, state.received)]
        reading.start = min((day for day, is_receipt in anywhere if is_receipt), default=None)
        if reading.start:
            reading.warnings.append(f"Süre, başvurunun ilk makama ulaştığı {written(reading.start)} gününden sayıldı.")
            return reading
        advice = "Başvuru başka bir makamdan iletilmiş. O makama ulaştığı gün biliniyorsa süreyi o günden sayın."
        reading.warnings.append(advice)
        if earlier and state.received - min(earlier)[0] > _LONG_ON_THE_WAY:
            reading.doubts["sure_daha_once_basladi"] = advice
        return reading

    def _earlier_days(self, text: str, received: date) -> Iterator[tuple[date, bool]]:
        """Each with whether the text gives it as the day on which an office received the application."""
        for day, start, end in dates_in(text, received):
            if received - _FARTHEST_LIMIT / 4 < day < received:
                before = cue_form(one_line(text[max(0, start - _NEAR) : start]))
                after = cue_form(one_line(text[end : end + _NEAR]))
                is_receipt = self._limits.first_receipt.match(after) or self._limits.first_receipt_label.search(before)
                yield day, bool(is_receipt)

    def _is_applicant(self, state: State, wording: Wording) -> bool:
        """A petition that was given another type must not lose its deadline."""
        classification, extraction = need(state.classification), need(state.extraction)
        if classification.type == PETITION:
            return True
        if extraction.sender_kind == "public_body":
            return False
        if classification.type == OTHER_TYPE:
            # The running text alone, since the footer of any e-mail says "lütfen".
            return self._finder.mentions("first_person_ask", Wording(extraction.body))
        may_be_petition = any(other.type == PETITION for other in classification.alternatives)
        if may_be_petition or (extraction.sender_kind == "company" and classification.type == LETTER):
            return self._finder.mentions("asks", wording)
        return classification.type == LETTER and self._finder.mentions("first_person_ask", wording)


def _official_claims(findings: list[Finding], stated: list[Stated], facts: Extraction) -> list[Claim]:
    """Each limit that the letter sets is a request, unless a regime of its own governs the whole letter."""
    firm = [limit for limit in stated if not limit.doubtful]
    if not firm[1:] or not all(finding.regime.fallback for finding in findings):
        text = stated[0].sentence if stated and not facts.wishes else ""
        return [Claim(findings, facts.wishes, stated, text)] if findings or stated else []
    claims = []
    for limit in firm:
        wishes = [wish for wish in facts.wishes if wish.text in limit.sentence]
        claims.append(Claim(findings, wishes, [limit], limit.sentence))
    claims[0].stated += [limit for limit in stated if limit.doubtful]
    return claims


def _in_year(day: date, year: int) -> date:
    return date(year, day.month, min(day.day, monthrange(year, day.month)[1]))


def _issuer(state: State) -> str:
    names = [*(line.folded for line in state.layout.letterhead), need(state.extraction).sender or ""]
    return cue_form(" ".join(names))


def _wish(limit: Stated) -> str:
    wanted = f"{written(limit.day)} tarihine kadar" if isinstance(limit, StatedDate) else f"{limit.period} içinde"
    return f"Başvuran {wanted} işlem yapılmasını istiyor; bu istek yasal süreyi değiştirmez."
