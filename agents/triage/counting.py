"""From a period and its first day to the due date, with the counting shown."""

from calendar import monthrange
from dataclasses import dataclass
from datetime import date, timedelta
from itertools import islice

from agents.results import Deadline
from agents.rules.deadlines import PeriodUnit
from agents.triage import workdays
from corpus.turkish.dates import with_weekday

_HALF_DAY = " (yarım gün; mesai saat 13.00'te biter)"
_UNIT_NAMES = {"days": "gün", "working_days": "iş günü", "weeks": "hafta", "months": "ay"}


@dataclass(frozen=True)
class Period:
    length: int
    unit: PeriodUnit

    def __str__(self) -> str:
        return f"{self.length} {_UNIT_NAMES[self.unit]}"

    def before(self, day: date) -> date:
        if self.unit == "working_days":
            return next(islice(workdays.working_days(day, -1), self.length - 1, None))
        return day - (self.end(day) - day)

    def end(self, start: date) -> date:
        """`start` itself is not counted."""
        if self.unit == "working_days":
            return next(islice(workdays.working_days(start), self.length - 1, None))
        if self.unit == "months":
            year, month = divmod(start.year * 12 + start.month - 1 + self.length, 12)
            return date(year, month + 1, min(start.day, monthrange(year, month + 1)[1]))
        return start + timedelta(days=self.length * (7 if self.unit == "weeks" else 1))


def count(
    period: Period, start: date, *, basis: str, what: str, moves_by: str | None = None, start_name: str = "Alındığı gün"
) -> Deadline:
    """`moves_by` is the provision, if there is one, that moves a last day on a holiday to the next working day."""
    due = period.end(start)
    steps = [f"{what}: {period}.", f"{start_name} ({with_weekday(start)}) sayılmaz.", _what_counts(period, start, due)]
    if moves_by and not workdays.is_working_day(due):
        steps.append(f"Süre {with_weekday(due)} günü tatilde bittiğinden izleyen iş gününe uzar ({moves_by}).")
        due = next(workdays.working_days(due))
    steps.append(f"Son gün: {with_weekday(due)}.")
    return Deadline(due_date=due, basis=basis, explanation=" ".join(steps), warnings=warnings_for(start, due))


def _what_counts(period: Period, start: date, due: date) -> str:
    if period.unit != "working_days":
        return "Hafta sonları ve tatiller süreye dâhildir."
    skipped = ", ".join(["hafta sonları", *workdays.holidays_between(start, due)])
    return f"İlk iş günü {with_weekday(next(workdays.working_days(start)))}; sayılmayan günler: {skipped}."


def warnings_for(start: date, due: date) -> list[str]:
    warnings = [warning for year in sorted({start.year, due.year}) if (warning := workdays.calendar_warning(year))]
    if workdays.is_half_day(due):
        warnings.append(
            f"Son gün ({with_weekday(due)}) yarım gündür: mesai saat 13.00'te biter (2429 sayılı Kanun). "
            "Yarım gün tam iş günü sayıldı."
        )
    elif advice := workdays.last_working_day(due):
        warnings.append(
            f"Son gün ({with_weekday(due)}) tatildir ({workdays.holiday_name(due) or 'hafta sonu'}) ve süre "
            f"uzatılmadı. Ondan önceki son iş günü: {with_weekday(advice)}"
            f"{_HALF_DAY if workdays.is_half_day(advice) else ''}."
        )
    return warnings
