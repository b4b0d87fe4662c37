"""Working days and the holidays of law 2429."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from functools import lru_cache

_SATURDAY = 5
# How the `holidays` package names a religious feast, and one whose date it has only calculated.
_FEAST = "Kurban Bayramı"
_ESTIMATED = "(tahmini)"


@dataclass(frozen=True)
class _Year:
    holidays: dict[date, str]
    half_days: frozenset[date]


@lru_cache(maxsize=64)
def _year(year: int) -> _Year:
    from holidays import country_holidays

    full, half = (country_holidays("TR", years=year, language="tr", categories=kind) for kind in ("public", "half_day"))
    return _Year(dict(full), frozenset(half))


def holiday_name(day: date) -> str | None:
    return _year(day.year).holidays.get(day)


def is_working_day(day: date) -> bool:
    """A half day counts as a whole one."""
    return day.weekday() < _SATURDAY and holiday_name(day) is None


def is_half_day(day: date) -> bool:
    return day in _year(day.year).half_days and is_working_day(day)


def working_days(start: date, step: int = 1) -> Iterator[date]:
    """Those after `start`, or with a step of -1 those before it."""
    day = start
    while True:
        day += timedelta(days=step)
        if is_working_day(day):
            yield day


def holidays_between(start: date, end: date) -> list[str]:
    """The names of the holidays that fall on a weekday after `start`, up to `end`."""
    years = range(start.year, end.year + 1)
    days = sorted(day for year in years for day in _year(year).holidays if start < day <= end)
    return list(dict.fromkeys(holiday_name(day) or "" for day in days if day.weekday() < _SATURDAY))


def calendar_warning(year: int) -> str | None:
    names = _year(year).holidays.values()
    if not any(_FEAST in name for name in names):
        return f"{year} yılının dinî bayram günleri bilinmiyor; son gün kesin değildir, takvimden doğrulayın."
    if any(_ESTIMATED in name for name in names):
        return f"{year} yılının dinî bayram günleri tahminîdir; son günü Diyanet takviminden doğrulayın."
    return None


def last_working_day(due: date) -> date | None:
    """The working day before a last day that is none."""
    return None if is_working_day(due) else next(working_days(due, -1))
