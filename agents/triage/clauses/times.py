"""The periods and days that a clause names, whatever their part in it."""

import re
from calendar import Calendar, monthrange
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta

from agents.layout.wording import cue_form
from agents.rules.deadlines import MAX_PERIOD, PeriodUnit
from agents.triage.clauses.splitting import TextClause
from agents.triage.counting import Period
from corpus.turkish import fold
from corpus.turkish.dates import MONTHS, WEEKDAYS, find_dates
from corpus.turkish.numbers import IN_WORDS, ORDINAL_WORDS, value_in_words

_BEFORE = 1000
_AFTER = 400

_PERIOD = re.compile(
    rf" (?:(?P<digits>\d{{1,3}}) ?(?:{IN_WORDS})?|(?!onay)(?P<words>{IN_WORDS})(?:\d{{1,3}} )?"
    rf"|(?<!ayin )(?<!ayinin )(?P<nth>{ORDINAL_WORDS}) (?=gun|is)|onceki (?P<eve>son|ilk) (?=is ?gun|mesai gun))"
    r"(?:takvim )?(?P<unit>is ?gun|mesai gun|calisma gun|gun|hafta|ay|saat)"
    r"(?:un?[ue]?|unun|[uü]?l[iu]k|d[ae]|d[uiü]r|d[ae]n|[iu])?(?= )"
)
_UNITS: dict[str, PeriodUnit] = {
    "isgun": "working_days", "mesaigun": "working_days", "calismagun": "working_days",
    "gun": "days", "hafta": "weeks", "ay": "months",
}  # fmt: skip
_MONTH = "|".join(MONTHS)
_WEEKDAYS = [fold(name) for name in WEEKDAYS]
_ORDINALS = {"ilk": 0, "birinci": 0, "ikinci": 1, "ucuncu": 2, "dorduncu": 3, "son": -1}
_NEXT = r"(?:onumuzdeki|gelecek|haftaya)(?: hafta(?:nin)?)?"
_WITHOUT_YEAR = re.compile(
    rf"\b(?:(?P<day>\d{{1,2}}) (?P<month>{_MONTH})(?! ?\d{{4}})|(?P<near>bugun(?!e (?:kadar|de))|yarin)"
    rf"|(?P<d>\d\d)[./](?P<m>\d\d)(?= tarih| gunu|')"
    rf"|(?:(?P<of>{_MONTH}) ayinin|(?P<coming>{_NEXT} )?(?<!her )ayin) (?P<nth>\d{{1,2}})(?='|\. gun)"
    rf"|(?:(?:(?P<year>20\d\d) (?:yili )?)?(?P<ending>{_MONTH})(?: ayi| ayinin)?|"
    r"(?<!her )ay|bu ayin|(?<!her )ayin) son(?:u| (?:is |mesai )?gun)"
    rf"|(?P<year_end>(?<!her )(?:yil|yilin|sene|senenin) ?sonu)|(?P<week_end>(?<!her )(?:hafta|haftanin) ?sonu)"
    rf"|(?:(?P<in_month>{_MONTH}) ayinin (?P<ordinal>{'|'.join(_ORDINALS)}) |(?P<next_week>{_NEXT} ))?"
    r"(?<!her )(?<!hafta )(?P<weekday>"
    rf"{'|'.join(sorted(_WEEKDAYS, key=len, reverse=True))})"
    r"(?= gun| aksam| mesai| saat|'?y?[ae] kadar))"
)
_FRIDAY = 4


@dataclass(frozen=True)
class Time:
    """A period or a day, with the words before and after it in cue form."""

    period: Period | None
    day: date | None
    before: str
    after: str


def times_in(clause: TextClause, rest: str, written_on: date) -> list[Time]:
    """`rest` is what follows the clause in its sentence, in cue form."""
    text, rest = clause.text, rest[1:_AFTER]
    periods = [Time(period, None, before, after + rest) for period, before, after in periods_in(clause.form)]
    days = [
        Time(None, day, cue_form(text[max(0, start - _BEFORE) : start]), cue_form(text[end : end + _AFTER]) + rest)
        for day, start, end in dates_in(text, written_on)
    ]
    return periods + days


def periods_in(line: str) -> Iterator[tuple[Period, str, str]]:
    """Each period of a line in cue form, with the words before and after it."""
    for match in _PERIOD.finditer(line):
        length = 1 if match["eve"] else int(match["digits"] or value_in_words(match["words"] or match["nth"]))
        unit = match["unit"].replace(" ", "")
        if unit == "saat":
            length, unit = max(1, length // 24), "gun"
        if 0 < length <= MAX_PERIOD:
            before = line[max(0, match.start() - _BEFORE) : match.start() + 1]
            # `toplantıdan önceki son iş günü` is one working day before it.
            after = " once" * bool(match["eve"]) + line[match.end() : match.end() + _AFTER]
            yield Period(length, _UNITS[unit]), before, after


def dates_in(sentence: str, written_on: date) -> Iterator[tuple[date, int, int]]:
    dates = find_dates(sentence)
    yield from ((found.date, found.start, found.end) for found in dates)
    for match in _WITHOUT_YEAR.finditer(fold(sentence)):
        # A weekday beside a date only repeats it.
        if match["weekday"] and re.search(rf"(?:\d|{_MONTH})\W+(?:tarihi? )?\Z", fold(sentence[: match.start()][-20:])):
            continue
        if not any(found.start <= match.start() < found.end for found in dates):
            with suppress(ValueError):
                yield _completed(match, written_on), match.start(), match.end()


def _completed(match: re.Match[str], written_on: date) -> date:
    """`20 Temmuz`, `ay sonu`, `Çarşamba` or `yarın`, as the letter's reader would take it; in doubt, the earlier."""
    if match["near"]:
        return written_on + timedelta(days=match["near"] == "yarin")
    if match["year_end"]:
        return date(written_on.year, 12, 31)
    if match["ordinal"]:
        month, weekday = MONTHS.index(match["in_month"]) + 1, _WEEKDAYS.index(match["weekday"])
        year = _year_of(month, written_on)
        days = [week[weekday] for week in Calendar().monthdayscalendar(year, month) if week[weekday]]
        return date(year, month, days[_ORDINALS[match["ordinal"]]])
    if match["weekday"] or match["week_end"]:
        ahead = (_WEEKDAYS.index(match["weekday"]) if match["weekday"] else _FRIDAY) - written_on.weekday()
        return written_on + timedelta(days=ahead + 7 * (ahead < 0 or "hafta" in (match["next_week"] or "")))
    name, day = match["month"] or match["ending"] or match["of"], int(match["day"] or match["d"] or match["nth"] or 0)
    month = MONTHS.index(name) + 1 if name else int(match["m"] or written_on.month)
    if match["nth"] and not name and (match["coming"] or day < written_on.day):
        month = month % 12 + 1
    year = int(match["year"] or _year_of(month, written_on))
    return date(year, month, day or monthrange(year, month)[1])


def _year_of(month: int, written_on: date) -> int:
    """A December letter that says `5 Ocak` means the coming year."""
    return written_on.year + (written_on.month - month > 2)
