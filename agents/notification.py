"""The notification agent: a short message on the case, for the unit that gets it."""

from agents.institution import Institution
from agents.personal_data.masker import Masker
from agents.prose.citations import short_basis
from agents.prose.names import office_name
from agents.prose.points import PointRules, Points
from agents.prose.request import with_capital
from agents.results import Notification
from agents.state import Outcome, State, need
from agents.triage.workdays import is_working_day, working_days
from corpus.turkish.dates import with_weekday, written
from corpus.turkish.sentences import one_line

_MAX_VALUE = 200
_MAX_MASKED = 4000
_MARKS = {"acele": "ACELE", "gunlu": "SÜRELİ"}


class NotificationAgent:
    def __init__(self, institution: Institution) -> None:
        self._units = institution.units
        self._point_rules = institution.checked_rule_file("summary", PointRules)
        self._types = self._point_rules.names
        letters = institution.rule_file("letters")
        self._fields, self._kinds = letters["items"], letters["kinds"]

    def run(self, state: State) -> Outcome[Notification]:
        """The document's own words are masked before they are cut, since half a name would not be recognised."""
        extraction = need(state.extraction)
        masker = Masker(state.text, extraction.entities)
        points = Points(self._point_rules, state.text, extraction, is_turkish=state.is_turkish)
        sender = points.normaliser.letters((extraction.sender or "")[:_MAX_MASKED], name=True)
        subject = points.normaliser.sentence((extraction.subject or "")[:_MAX_MASKED])
        own = {
            "Gönderen": office_name(sender) if extraction.sender_kind == "public_body" else sender,
            "Konu": with_capital(subject or "; ".join(ask.words for ask in points.asks())),
        }
        head, tail = self._headline(state), self._facts(state)
        clear = [f"{label}: {_short(value)}" for label, value in own.items() if value]
        masked = [f"{label}: {_short(masker.mask(value[:_MAX_MASKED]))}" for label, value in own.items() if value]
        if extraction.sender and extraction.sender_kind == "person" and masked[0] == clear[0]:
            masked[0] = "Gönderen: gerçek kişi"
        review = [f"İnceleme gerekiyor: {' '.join(state.review_reasons)}"] if state.review_reasons else []
        text = "\n".join([head, *clear, *tail, *review])
        return Outcome(Notification(text=text, masked="\n".join([head, *masked, *tail, *map(masker.mask, review)])))

    def _headline(self, state: State) -> str:
        name = self._types.get(need(state.classification).type, self._types["diger"])[0]
        mark = _MARKS.get(state.triage.urgency) if state.triage else None
        received = f"{written(state.received)}{', varsayılan' if state.received_assumed else ''}"
        return f"{f'{mark} – ' if mark else ''}Yeni evrak: {name} (geliş tarihi: {received})"

    def _facts(self, state: State) -> list[str]:
        lines = []
        if state.routing:
            unit = self._units.get(state.routing.unit)
            lines.append(f"Birim: {unit.name if unit else state.routing.unit}")
        if state.triage and state.triage.due_date:
            basis = (
                "belgede belirtilen süre" if state.triage.basis == "belge" else short_basis(state.triage.basis or "")
            )
            lines.append(f"Son gün: {with_weekday(state.triage.due_date)} ({basis})")
            if not is_working_day(state.triage.due_date):
                lines[-1] += f"; ondan önceki iş günü {written(next(working_days(state.triage.due_date, -1)))}"
        if state.missing_fields:
            names = (
                self._fields.get(item.field, item.field) + (" (zorunlu)" if item.blocking else "")
                for item in state.missing_fields
            )
            lines.append(f"Eksik: {', '.join(names)}")
        if state.draft:
            lines.append(f"Taslak: {self._kinds.get(state.draft.kind, state.draft.kind)}")
        return lines


def _short(text: str) -> str:
    line = one_line(text[:_MAX_MASKED])
    return line if len(line) <= _MAX_VALUE else line[:_MAX_VALUE].rsplit(" ", 1)[0] + " …"
