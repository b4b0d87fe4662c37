"""The notification agent: a short message on the case, for the unit that gets it."""

from agents.institution import Institution
from agents.personal_data.masker import Masker
from agents.prose.citations import short_basis
from agents.prose.names import office_name
from agents.prose.points import Points
from agents.prose.request import with_capital
from agents.results import Notification, Triage
from agents.state import Outcome, State, need
from agents.triage.workdays import is_half_day, last_working_day
from corpus.turkish.dates import with_weekday, written
from corpus.turkish.sentences import one_line

_MAX_VALUE = 200
_MAX_MASKED = 4000
_MARKS = {"acele": "ACELE", "gunlu": "SÜRELİ"}


class NotificationAgent:
    def __init__(self, institution: Institution) -> None:
        self._units = institution.units
        self._rules = rules = institution.rulebook
        self._types, self._fields, self._kinds = rules.summary.names, rules.letters.items, rules.letters.kinds

    def run(self, state: State) -> Outcome[Notification]:
        """The document's own words are masked before they are cut, since half a name would not be recognised."""
        extraction = need(state.extraction)
        masker = Masker(state.text, extraction.entities, self._rules)
        points = Points(self._rules.summary, state.text, extraction, is_turkish=state.is_turkish)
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
        if due := state.due_date:
            basis = "görevlinin belirlediği süre" if state.corrections.due_date else _basis(need(state.triage))
            lines.append(f"Son gün: {with_weekday(due)} ({basis})")
            if advice := last_working_day(due):
                lines[-1] += f"; ondan önceki iş günü {written(advice)}{' (yarım gün)' * is_half_day(advice)}"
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


def _basis(triage: Triage) -> str:
    return "belgede belirtilen süre" if triage.basis == "belge" else short_basis(triage.basis or "")
