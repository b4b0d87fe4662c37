"""The triage agent: the requests of a paper, each with its regime and its due date."""

from datetime import date, timedelta

from agents.institution import Institution
from agents.prose.citations import short_basis
from agents.results import UNREADABLE_TYPE, Deadline, Extraction, Request, Triage
from agents.state import Outcome, State, need
from agents.thresholds import CLAUSE_SURE_FROM
from agents.triage.applicant import ApplicantReader
from agents.triage.claims import STATED_REGIME, Claim, Reading, deadlines_of
from agents.triage.counting import count
from agents.triage.court import CourtReader
from agents.triage.limits import period_of
from agents.triage.office import OfficeReader
from agents.triage.regimes import Finding, RegimeFinder
from agents.triage.statute import own_period
from agents.triage.urgency import NORMAL, TIME_LIMITED, URGENT, read_urgency
from corpus.reading import DOUBTFUL_CONFIDENCE
from corpus.turkish.dates import written

CAUTIOUS_BASIS = "ihtiyat"
# The post takes about this long. An older paper with no day of receipt may have lain in a tray.
_POSTAL_DAYS = timedelta(days=5)
_LONGEST_REQUEST = 1200


class TriageAgent:
    def __init__(self, institution: Institution) -> None:
        self._rules = rules = institution.rulebook
        self._institution = institution
        self._finder = RegimeFinder(rules.regimes)
        self._applicants = ApplicantReader(rules, self._finder)
        self._offices = OfficeReader(rules, self._finder, self._applicants)
        self._courts = CourtReader(rules, self._finder)

    def run(self, state: State) -> Outcome[Triage]:
        declared = state.document.declared.for_office(self._institution.detsis, self._institution.name)
        facts, urgency = need(state.extraction), read_urgency(state.layout.text, declared)
        reading = self._courts.read(state) if facts.party("court") else self._offices.read(state, declared)
        if key := state.corrections.regime:
            reading = self._as_corrected(reading, key)
        counted = [(claim, self._deadlines(claim, reading, state)) for claim in reading.claims]
        counted = sorted((pair for pair in counted if pair[1]), key=lambda pair: pair[1][0][1].due_date)
        requests = [_request(claim, *found[0], facts) for claim, found in counted]
        deadlines = sorted((one for _, found in counted for _, one in found), key=lambda one: one.due_date)
        if not deadlines and _is_unread(state):
            deadlines = [self._cautious(state.received, reading)]
        first = next(iter(deadlines), None)
        _assess(reading, state, first, urgency)
        triage = Triage(
            urgency=TIME_LIMITED if urgency == NORMAL and reading.states_a_limit else urgency,
            received=state.received,
            received_assumed=state.received_assumed,
            regime=requests[0].regime if requests else next((one.key for one in reading.findings), None),
            regime_unsure=any(finding.unsure for finding in reading.findings),
            due_date=first.due_date if first else None,
            basis=first.basis if first else None,
            explanation=first.explanation if first else "Belgede süreye bağlı bir istek bulunmadı.",
            deadlines=list({one.explanation: one for one in deadlines}.values()),
            warnings=list(dict.fromkeys([*(first.warnings if first else []), *reading.warnings])),
            requests=requests,
        )
        return Outcome(triage, doubts=reading.doubts)

    def _as_corrected(self, reading: Reading, key: str) -> Reading:
        """The official's regime holds for all that is asked. The paper's own limits still stand."""
        wishes = [wish for claim in reading.claims for wish in claim.wishes]
        stated = [limit for claim in reading.claims for limit in claim.stated]
        finding = Finding(key, self._rules.regimes.regimes[key], unsure=False)
        return Reading(
            [Claim([finding], list({wish.text: wish for wish in wishes}.values()), stated)], start=reading.start
        )

    def _deadlines(self, claim: Claim, reading: Reading, state: State) -> list[tuple[Finding | None, Deadline]]:
        """Where only a general limit is known, the governing article is asked for one of its own."""
        start, limits = reading.start or state.received, self._rules.time_limits
        found = deadlines_of(claim, limits, state, start)
        finding = found[0][0] if found else None
        if not (finding and finding.regime.general and state.matter) or state.corrections.regime:
            return found
        asked = " ".join([need(state.extraction).subject or "", *(wish.text for wish in claim.wishes)])
        is_objection = self._finder.mentions("objects", state.layout.wording) or finding.key == "itiraz"
        own = own_period(state.matter, asked, {one.basis for one in limits.values()}, is_objection, self._rules)
        if own is None:
            return found
        deadline = count(own.period, start, basis=own.basis, what=f"Maddenin kendi süresi ({short_basis(own.basis)})")
        if deadline.due_date < found[0][1].due_date or (own.is_cited and deadline.due_date != found[0][1].due_date):
            reading.doubts["sure_ozel_hukum"] = (
                f"{short_basis(own.basis)} idareye kendi süresini veriyor olabilir ({own.period}; son gün "
                f"{written(deadline.due_date)}): {own.clause}"
            )
        return sorted([*found, (finding, deadline)], key=lambda pair: pair[1].due_date) if own.is_cited else found

    def _cautious(self, received: date, reading: Reading) -> Deadline:
        shortest = min(map(period_of, self._rules.time_limits.values()), key=lambda period: period.end(received))
        reading.doubts["sure_okunamadi"] = (
            "Belge tam okunamadığı için en kısa yasal süre alındı; okuyup türünü belirleyin."
        )
        return count(shortest, received, basis=CAUTIOUS_BASIS, what="Okunamayan belge için en kısa yasal süre")


def _is_unread(state: State) -> bool:
    """What could not be read may hold a limit, until an official has said what the paper is."""
    document = state.document
    is_doubtful = document.incomplete or (document.ocr_confidence or 1) < DOUBTFUL_CONFIDENCE
    is_unknown = need(state.classification).type == UNREADABLE_TYPE
    return is_unknown or (is_doubtful and not (state.corrections.type or state.corrections.regime))


def _request(claim: Claim, finding: Finding | None, deadline: Deadline, facts: Extraction) -> Request:
    joined = " ".join(
        wish.text if wish.text.endswith((".", "?", "!", " ve")) else f"{wish.text}," for wish in claim.wishes
    )
    text = claim.text or joined.rstrip(",") or facts.request or facts.subject or ""
    items = [wish.text for wish in claim.wishes if wish.is_item] or [
        one.text for one in claim.wishes if one.text.endswith("?")
    ]
    return Request(
        text=text if len(text) <= _LONGEST_REQUEST else f"{text[:_LONGEST_REQUEST].rpartition(' ')[0]} …",
        regime=finding.key if finding else STATED_REGIME,
        due_date=deadline.due_date,
        basis=deadline.basis,
        items=items if items[1:] else [],
        rule=finding.rule if finding else "stated",
    )


def _assess(reading: Reading, state: State, first: Deadline | None, urgency: str) -> None:
    """Adds what a clerk should know of the result, and what a person must decide."""
    reading.warnings += [finding.regime.warning for finding in reading.findings if finding.regime.warning]
    if names := [finding.regime.name for finding in reading.findings if finding.unsure]:
        reading.doubts["sure_rejimi_belirsiz"] = (
            f"Ne istendiği açık değil; “{names[0]}” olabilir. En erken son gün gösterildi."
        )
    if first and first.due_date < state.received:
        overdue = f"Son gün ({written(first.due_date)}) belge alındığında geçmişti."
        reading.doubts["sure_gecmis"] = overdue
        reading.warnings.append(overdue)
    if earlier := [day for day in reading.other_days if state.received < day < (first.due_date if first else date.max)]:
        reading.doubts["sure_belirsiz"] = (
            f"Metin başka türlü okunursa son gün {written(min(earlier))} olabilir; okuyup doğrulayın."
        )
    stated = [limit.source for claim in reading.claims for limit in claim.stated if limit.source]
    if any(time.chance() < CLAUSE_SURE_FROM for time in stated):
        reading.doubts.setdefault("sure_belirsiz", "Belgedeki sürenin Kurumu bağladığı açık değil; okuyup doğrulayın.")
    is_general = all(finding.regime.fallback for finding in reading.findings)
    if urgency == TIME_LIMITED and not reading.states_a_limit and is_general:
        reading.doubts["gunlu_sure_yok"] = "Belge GÜNLÜDÜR kaydını taşıyor, ancak metinde son gün bulunamadı."
    written_on = need(state.extraction).date
    if first and written_on and written_on > state.received:
        reading.warnings.append(
            f"Belgenin tarihi ({written(written_on)}) alındığı günden sonradır; ikisini de denetleyin."
        )
    if urgency == URGENT:
        reading.warnings.append("Belge ACELE kaydını taşıyor; son gün beklenmeden derhâl cevaplanmalıdır.")
    if state.received_assumed and first:
        reading.warnings.append(
            f"Belgenin alındığı gün verilmedi; bugün ({written(state.received)}) alındığı varsayıldı. "
            "Daha önce alındıysa son gün de daha erkendir."
        )
        if written_on and state.received - written_on > _POSTAL_DAYS and not first.stated:
            reading.doubts["sure_gelis_tarihi_yok"] = (
                f"Belge {written(written_on)} tarihli, ancak alındığı gün verilmedi; süre daha önce başlamış olabilir."
            )
