"""The triage agent."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import date
from functools import partial

from agents.institution import Institution
from agents.prose.sentences import Wording, cue_form
from agents.results import Deadline, Request, Triage
from agents.rules.deadlines import MAX_PERIOD, Limit
from agents.state import Outcome, State, need
from agents.thresholds import MIN_LETTERS_AND_DIGITS
from agents.triage.counting import Period, count, warnings_for
from agents.triage.limits import count_limit, period_of
from agents.triage.regimes import Finding, RegimeFinder
from agents.triage.stated import Stated, StatedDate, StatedPeriod, StatedReader
from agents.triage.urgency import NORMAL, TIME_LIMITED, URGENT, read_urgency
from corpus.reading import ATTACHMENT_MARK
from corpus.turkish.dates import with_weekday, written

STATED_BASIS = "belge"
STATED_REGIME = "belgedeki_sure"

_PETITION, _LETTER, _OTHER = "dilekce", "ust_yazi", "diger"
_LETTERHEAD_LENGTH = 200
_LETTERHEAD_ENDS = (" sayi ", " konu ", " ilgi ", " esas ", " dosya no ")
# An e-mail shorter than this only hands over its attachment.
_COVER_NOTE_LENGTH = 400
# The model reads a short text whole, and of a longer one the sentences that ask.
_SHORT_BODY, _LONGEST_REQUEST = 450, 900

WeighRequest = Callable[[str], Mapping[str, float]]


@dataclass
class _Reading:
    findings: list[Finding] = field(default_factory=list)
    stated: list[Stated] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    doubts: dict[str, str] = field(default_factory=dict)

    @property
    def has_firm_limit(self) -> bool:
        return not all(limit.doubtful for limit in self.stated)


class TriageAgent:
    """Without `weigh_request`, the cues alone find the regime."""

    def __init__(self, institution: Institution, weigh_request: WeighRequest | None = None) -> None:
        self._weigh_request = weigh_request
        rules = institution.rulebook.regimes
        self._records, self._regimes = rules.records, rules.regimes
        self._finder = RegimeFinder(rules)
        self._stated = StatedReader(institution.rulebook.stated_limits)
        self._limits = institution.rulebook.time_limits

    def run(self, state: State) -> Outcome[Triage]:
        reading = self._read(state)
        if key := state.corrections.regime:
            reading = _Reading([Finding(key, self._regimes[key], unsure=False)], reading.stated)
        keyed = self._deadlines(reading, state)
        regime, first = keyed[0] if keyed else (None, None)
        if not first and sum(map(str.isalnum, state.text)) < MIN_LETTERS_AND_DIGITS and not need(state.extraction).body:
            first = min(
                (count_limit(one, state.received) for one in self._limits.values()), key=lambda one: one.due_date
            )
            first = first.model_copy(
                update={"basis": "ihtiyat", "explanation": "Belge okunamadığı için en kısa yasal süre alındı."}
            )
            keyed, reading.doubts["sure_okunamadi"] = [("", first)], first.explanation
        urgency = read_urgency(state.document)
        _assess(reading, state, first, urgency)
        triage = Triage(
            urgency=TIME_LIMITED if urgency == NORMAL and reading.has_firm_limit else urgency,
            received=state.received,
            received_assumed=state.received_assumed,
            regime=regime,
            requests=[Request(text=need(state.extraction).request or "", regime=regime, due_date=first.due_date)]
            if first
            else [],
            regime_unsure=any(finding.unsure for finding in reading.findings),
            due_date=first.due_date if first else None,
            basis=first.basis if first else None,
            explanation=first.explanation if first else "Belgede süreye bağlı bir istek bulunmadı.",
            deadlines=[deadline for _, deadline in keyed],
            warnings=list(dict.fromkeys([*(first.warnings if first else []), *reading.warnings])),
        )
        return Outcome(triage, doubts=reading.doubts)

    def _read(self, state: State) -> _Reading:
        document_type, extraction = need(state.classification).type, need(state.extraction)
        main = ATTACHMENT_MARK.split(state.text, maxsplit=1)[0]
        wording = Wording(main if len(main) >= _COVER_NOTE_LENGTH else state.text)
        find = partial(self._finder.find, wording, _issuer(state), document_type=document_type)
        if document_type == _OTHER and self._finder.mentions("advertisement", wording):
            return _Reading()
        if document_type in self._records:
            return _Reading(find("official"))
        reading = _Reading()
        stated = self._stated.read(wording, document_type, extraction.date or state.received)
        stated = [limit for limit in stated if not _is_history(limit, state)] + _declared(state)
        if self._is_applicant(state, wording):
            reading.findings = self._without_idle_doubts(find("applicant", chances=self._chances(state)), state)
            if self._finder.mentions("formal_notice", wording):
                reading.stated = stated
            else:
                reading.warnings += [_wish(limit) for limit in stated[:1]]
            return reading
        reading.stated = stated
        reading.findings = find("official")
        is_ordinary = document_type in (_LETTER, _OTHER) and all(
            finding.regime.fallback for finding in reading.findings
        )
        if is_ordinary and self._finder.mentions("forwarded", wording) and self._finder.mentions("to_answer", wording):
            reading.findings = find("applicant")
            reading.warnings.append(
                "Başvuru başka bir makamdan iletilmiş. O makama ulaştığı gün biliniyorsa süreyi o günden sayın."
            )
        return reading

    def _chances(self, state: State) -> Mapping[str, float]:
        extraction = need(state.extraction)
        asked = extraction.request if extraction.request and len(extraction.body) > _SHORT_BODY else extraction.body
        wording = Wording(f"{extraction.subject or ''}\n\n{asked}"[:_LONGEST_REQUEST])
        consents = self._finder.where("consent_note", wording)
        text = " ".join(sentence for index, sentence in enumerate(wording.sentences) if index not in consents)
        return self._weigh_request(text) if self._weigh_request and text else {}

    def _without_idle_doubts(self, findings: list[Finding], state: State) -> list[Finding]:
        """A regime that is only possible matters where its date would be the earliest."""

        def due(finding: Finding) -> date:
            return min(
                (period_of(self._limits[n]).end(state.received) for n in finding.regime.limits), default=date.max
            )

        earliest_sure = min((due(finding) for finding in findings if not finding.unsure), default=date.max)
        return [finding for finding in findings if not finding.unsure or due(finding) < earliest_sure]

    def _is_applicant(self, state: State, wording: Wording) -> bool:
        """A petition that was given another type must not lose its deadline."""
        classification, extraction = need(state.classification), need(state.extraction)
        if classification.type == _PETITION:
            return True
        if extraction.sender_kind == "public_body":
            return False
        if classification.type == _OTHER:
            # The running text alone, since the footer of any e-mail says "lütfen".
            return self._finder.mentions("first_person_ask", Wording(extraction.body))
        may_be_petition = any(other.type == _PETITION for other in classification.alternatives)
        if may_be_petition or (extraction.sender_kind == "company" and classification.type == _LETTER):
            return self._finder.mentions("asks", wording)
        return classification.type == _LETTER and self._finder.mentions("first_person_ask", wording)

    def _deadlines(self, reading: _Reading, state: State) -> list[tuple[str, Deadline]]:
        """Each with its regime, earliest first. On the same day the more particular regime leads."""
        limits: dict[Limit, str] = {}
        for finding in reading.findings:
            if not (finding.regime.yields_to_stated and reading.has_firm_limit):
                limits |= {self._limits[n]: finding.key for n in finding.regime.limits if self._limits[n] not in limits}
        keyed = [(key, count_limit(limit, state.received)) for limit, key in limits.items()]
        repeated = {StatedPeriod(period_of(limit)) for limit in limits}
        regime = next((finding.key for finding in reading.findings if finding.regime.limits), STATED_REGIME)
        keyed += [(regime, _stated_deadline(limit, state)) for limit in reading.stated if limit not in repeated]
        return sorted(keyed, key=lambda pair: pair[1].due_date)


def _issuer(state: State) -> str:
    head = cue_form(state.text.lstrip()[:_LETTERHEAD_LENGTH].replace("\n", " "))
    end = min((head.find(label) for label in _LETTERHEAD_ENDS if label in head), default=len(head))
    return head[:end] + cue_form(need(state.extraction).sender or "")


def _declared(state: State) -> list[Stated]:
    days = state.document.declared.reply_days
    return [StatedPeriod(Period(days, "days"))] if days and 0 < days <= MAX_PERIOD else []


def _is_history(limit: Stated, state: State) -> bool:
    """The date had gone by when the letter was written, or is doubtful and has gone by since."""
    if not isinstance(limit, StatedDate):
        return False
    written_on = need(state.extraction).date or date.min
    return limit.day < min(written_on, state.received) or (limit.doubtful and limit.day < state.received)


def _wish(limit: Stated) -> str:
    wanted = f"{written(limit.day)} tarihine kadar" if isinstance(limit, StatedDate) else f"{limit.period} içinde"
    return f"Başvuran {wanted} işlem yapılmasını istiyor; bu istek yasal süreyi değiştirmez."


def _stated_deadline(limit: Stated, state: State) -> Deadline:
    if isinstance(limit, StatedDate):
        explanation = f"Belge son günü kendisi belirtiyor: {with_weekday(limit.day)}."
        warnings = warnings_for(limit.day, limit.day)
        return Deadline(due_date=limit.day, basis=STATED_BASIS, explanation=explanation, warnings=warnings, stated=True)
    written_on = need(state.extraction).date
    if limit.from_letter and written_on:
        what = "Belgenin kendi tarihinden başlattığı süre"
        return count(limit.period, written_on, basis=STATED_BASIS, what=what, start_name="Belgenin tarihi")
    return count(limit.period, state.received, basis=STATED_BASIS, what="Belgenin verdiği süre")


def _assess(reading: _Reading, state: State, first: Deadline | None, urgency: str) -> None:
    """Adds what a clerk should know of the result, and what a person must decide."""
    reading.warnings += [finding.regime.warning for finding in reading.findings if finding.regime.warning]
    if names := [finding.regime.name for finding in reading.findings if finding.unsure]:
        reading.doubts["sure_rejimi_belirsiz"] = (
            f"Ne istendiği açık değil; “{names[0]}” olabilir. En erken son gün gösterildi."
        )
    if first and first.due_date < state.received:
        overdue = f"Belgede belirtilen son gün ({written(first.due_date)}) belge alındığında geçmişti."
        reading.doubts["sure_gecmis"] = overdue
        reading.warnings.append(overdue)
    if urgency == TIME_LIMITED and not reading.stated and (first is None or reading.findings[0].regime.fallback):
        reading.doubts["gunlu_sure_yok"] = "Belge GÜNLÜDÜR kaydını taşıyor, ancak metinde son gün bulunamadı."
    if first and (written_on := need(state.extraction).date) and written_on > state.received:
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
