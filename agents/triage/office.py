"""Any paper but a court's: whether an applicant or an office writes, and the limits that the paper itself sets."""

from collections.abc import Iterator
from datetime import date, timedelta

from agents.layout.wording import Wording, cue_form
from agents.results import LETTER, OTHER_TYPE, PETITION
from agents.rules.deadlines import MAX_PERIOD
from agents.rules.rulebook import Rulebook
from agents.state import State, need
from agents.thresholds import CLAUSE_FROM, CLAUSE_SURE_FROM
from agents.triage.applicant import ApplicantReader
from agents.triage.claims import Claim, Reading
from agents.triage.clauses.features import Setting
from agents.triage.clauses.times import dates_in
from agents.triage.counting import Period
from agents.triage.orders import Orders
from agents.triage.regimes import Finding, RegimeFinder
from agents.triage.stated import Stated, StatedDate, StatedPeriod, last_day
from corpus.document import DeclaredFields
from corpus.turkish.case import fold
from corpus.turkish.dates import written
from corpus.turkish.sentences import one_line

_NEAR = 150
# An application that lay this long with the forwarding body has lost a good part of its time.
_LONG_ON_THE_WAY = timedelta(days=7)
_LONGEST_ON_THE_WAY = timedelta(days=91)


class OfficeReader:
    def __init__(self, rules: Rulebook, finder: RegimeFinder, applicants: ApplicantReader) -> None:
        self._records, self._limits = rules.regimes.records, rules.stated_limits
        self._rules, self._finder, self._applicants = rules, finder, applicants

    def read(self, state: State, declared: DeclaredFields) -> Reading:
        kind, facts, wording = need(state.classification), need(state.extraction), state.layout.wording
        if kind.type == OTHER_TYPE and self._finder.mentions("advertisement", wording):
            return Reading()
        if not facts.party("forwarder") and kind.type not in self._records and self._is_applicant(state, wording):
            return self._of_applicant(state)
        orders = self._orders(state.layout.said, state)
        stated = [*orders.due, *orders.calls_before(orders.due)]
        if declared.reply_days and 0 < declared.reply_days <= MAX_PERIOD:
            stated.append(StatedPeriod(Period(declared.reply_days, "days")))
        findings = self._finder.find(wording, _issuer(state), "official", kind.type, orders.asked)
        if facts.party("forwarder") and (kind.type == PETITION or all(one.regime.fallback for one in findings)):
            return self._of_forwarded(state, stated, orders)
        if any(finding.regime.remedy_binds for finding in findings):
            stated = list(dict.fromkeys([*stated, *orders.remedies]))
        reading = Reading(_official_claims(findings, stated, orders), doubts=orders.doubts)
        reading.other_days = [last_day(limit, state.received) for limit in orders.possible]
        if not reading.claims and kind.type == LETTER and orders.may_have(["documents", "information"]):
            reading.doubts["sure_belirsiz"] = "Yazı bilgi veya belge istiyor olabilir; süre konmadı. Okuyup doğrulayın."
        if self._has_enclosed_limit(state, stated):
            reading.doubts["sure_ekte"] = (
                "Belgenin ekinde veya üst iletisinde ayrı bir süre geçiyor; Kurumu bağlıyorsa son günü girin."
            )
        return reading

    def _orders(self, text: str, state: State) -> Orders:
        facts = need(state.extraction)
        # A reply, a notice or a record seldom sets a limit, so its words must be plainer.
        asks = need(state.classification).type in (LETTER, PETITION)
        setting = Setting(cue_form(facts.subject or ""), _issuer(state))
        return Orders(text, setting, facts.date, state.received, self._rules, CLAUSE_FROM if asks else CLAUSE_SURE_FROM)

    def _has_enclosed_limit(self, state: State, known: list[Stated]) -> bool:
        limits = self._orders(state.layout.prose(state.layout.enclosed), state).due if state.layout.enclosed else []
        return any(one not in known and last_day(one, state.received) >= state.received for one in limits)

    def _application(self, text: str, wording: Wording, state: State) -> Reading:
        return self._applicants.read(text, need(state.extraction).subject or "", wording, state.received)

    def _of_applicant(self, state: State) -> Reading:
        layout = state.layout
        # What a formal notice asks of the notary is not asked of us.
        to_notary = self._rules.extraction["to_notary"].search(fold(layout.message))
        reading = self._application(layout.message[: to_notary.start() if to_notary else None], layout.wording, state)
        if self._finder.mentions("formal_notice", layout.wording) and reading.claims:
            reading.claims[0].stated = self._orders(layout.said, state).due
        else:
            # A firm's or an attorney's own limit is often the last step before a suit, wherever it stands.
            facts = need(state.extraction)
            may_sue = facts.sender_kind == "company" or facts.party("attorney")
            wishes = [wish.text for claim in reading.claims for wish in claim.wishes]
            asked = Wording(layout.message if may_sue else wishes)
            timed = "\n".join(asked.sentences[index] for index in sorted(asked.where(self._limits.trigger)))
            wanted = self._orders(timed, state).due[:1] if timed else []
            reading.warnings += map(_wish, wanted)
            if may_sue:
                reading.other_days += [last_day(limit, state.received) for limit in wanted]
        return reading

    def _of_forwarded(self, state: State, stated: list[Stated], orders: Orders) -> Reading:
        """The application keeps its regime, and its clock where the letter says when that started."""
        facts, layout = need(state.extraction), state.layout
        reading = self._application(f"{layout.message}\n{layout.prose(layout.enclosed)}", Wording(state.text), state)
        reading.doubts |= orders.doubts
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
            if received - _LONGEST_ON_THE_WAY < day < received:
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


def _official_claims(findings: list[Finding], stated: list[Stated], orders: Orders) -> list[Claim]:
    """Each limit that the letter sets is a request, unless a regime of its own governs the whole letter."""
    # To pay or to object is one choice.
    is_choice = all(one.tag == "act" for one in orders.asking)
    if stated[1:] and not is_choice and all(one.regime.fallback and not one.regime.remedy_binds for one in findings):
        return [Claim(findings, orders.wishes(limit), [limit]) for limit in stated]
    return [Claim(findings, orders.wishes(), stated)] if findings or stated else []


def _issuer(state: State) -> str:
    names = [*(line.folded for line in state.layout.letterhead), need(state.extraction).sender or ""]
    return cue_form(" ".join(names))


def _wish(limit: Stated) -> str:
    wanted = f"{written(limit.day)} tarihine kadar" if isinstance(limit, StatedDate) else f"{limit.period} içinde"
    return f"Başvuran {wanted} işlem yapılmasını istiyor; bu istek yasal süreyi değiştirmez."
