"""The dates and periods that a letter sets for its reader, as against those it merely mentions."""

import re
from calendar import Calendar, monthrange
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import date, timedelta
from itertools import islice

from agents.layout.wording import Wording, cue_form
from agents.rules.deadlines import MAX_PERIOD, PeriodUnit, StatedRules
from agents.triage.counting import Period
from corpus.turkish import fold
from corpus.turkish.dates import MONTHS, WEEKDAYS, find_dates
from corpus.turkish.numbers import IN_WORDS, value_in_words

_BEFORE = 70
_AFTER = 400
_MAX_LIMITS = 50

_PERIOD = re.compile(
    rf" (?:(?P<digits>\d{{1,3}}) ?(?:{IN_WORDS})?|(?P<words>{IN_WORDS})(?:\d{{1,3}} )?)"
    r"(?:takvim )?(?P<unit>is ?gun|mesai gun|calisma gun|gun|hafta|ay|saat)(?:u|[uü]?l[iu]k|d[ae]|d[uiü]r)?(?= )"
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
class StatedDate:
    day: date
    doubtful: bool = False  # it may only describe something, or be an earlier letter's
    sentence: str = field(default="", compare=False)


@dataclass(frozen=True)
class StatedPeriod:
    period: Period
    from_letter: bool = False  # counted from the letter's date, because the letter says so
    doubtful: bool = False
    sentence: str = field(default="", compare=False)


Stated = StatedDate | StatedPeriod


class StatedReader:
    def __init__(self, rules: StatedRules) -> None:
        self._rules = rules

    def read(self, wording: Wording, document_type: str, written_on: date) -> list[Stated]:
        recalling = wording.where(self._rules.recalls)
        found = (
            replace(limit, sentence=wording.sentences[index], doubtful=limit.doubtful or index in recalling)
            for index in sorted(wording.where(self._rules.trigger))
            for limits in (
                self._dates(wording.sentences[index], document_type, written_on),
                self._periods(wording.lines[index], document_type),
            )
            for limit in limits
        )
        return list(islice(dict.fromkeys(found), _MAX_LIMITS))

    def remedies(self, wording: Wording) -> list[Stated]:
        """Every period that runs from the paper's own service, whether it orders or only allows."""
        rules = self._rules
        return [
            StatedPeriod(period, sentence=wording.sentences[index])
            for index in sorted(wording.where(rules.from_receipt))
            for period, before, after in periods_in(wording.lines[index])
            if rules.within.match(after) and rules.from_receipt.search(before) and "halinde" not in before
        ]

    def other_days(self, wording: Wording, written_on: date) -> list[date]:
        """The days that stand in a sentence which asks for something to be sent, whatever their part in it."""
        rules = self._rules
        asking = wording.where(rules.hand_over) - wording.where(rules.reported) - wording.where(rules.recalls)
        return [day for index in asking for day, _, _ in dates_in(wording.sentences[index], written_on)]

    def has_unread(self, wording: Wording, document_type: str, written_on: date) -> bool:
        """A sentence sets its reader a limit in words that give neither a day nor a period."""
        for index in wording.where(self._rules.unread) - wording.where(self._rules.recalls):
            line = wording.lines[index]
            for match in self._rules.unread.finditer(line):
                before, after = line[max(0, match.start() - _BEFORE) : match.start() + 1], line[match.end() - 1 :]
                near = periods_in(line[max(0, match.start() - _BEFORE) : match.end() + _BEFORE])
                is_read = any(not self._rules.ahead_of.match(words) for _, _, words in near)
                is_read = is_read or any(self._dates(wording.sentences[index], document_type, written_on))
                is_read = is_read or any(
                    self._rules.until.match(cue_form(sentence[end:]))
                    or self._rules.at_the_latest.search(cue_form(sentence[:start]))
                    for sentence in [wording.sentences[index]]
                    for _, start, end in dates_in(sentence, written_on)
                )
                if not is_read and not self._rules.reported.search(after) and self._binds(before, after, document_type):
                    return True
        return False

    def _dates(self, sentence: str, document_type: str, written_on: date) -> Iterator[StatedDate]:
        rules = self._rules
        for day, start, end in dates_in(sentence, written_on):
            before, after = cue_form(sentence[max(0, start - _BEFORE) : start]), cue_form(sentence[end : end + _AFTER])
            lead = next(periods_in(after[: _BEFORE + 20]), None)
            if lead and rules.ahead_of.match(lead[2]) and self._binds(before, lead[2], document_type):
                yield StatedDate(lead[0].before(day))
                continue
            if rules.range_start.search(before) or rules.last_day_of_other.search(before):
                continue
            latest = rules.at_the_latest.search(before)
            named_last_day = latest and not latest[0].startswith(" en gec")
            running_out = rules.reply_period.search(before) and rules.runs_out.match(after)
            until = rules.until.match(after)
            if named_last_day or running_out or ((until or latest) and self._binds(before, after, document_type)):
                describes = until and not latest and rules.participle.match(after, until.end() - 1)
                yield StatedDate(last_day(day, until), bool(describes or rules.reported.search(after)))

    def _periods(self, line: str, document_type: str) -> Iterator[StatedPeriod]:
        rules = self._rules
        for period, before, after in periods_in(line):
            if rules.reply_period.search(before):
                yield StatedPeriod(period)
                continue
            within = rules.within.match(after)
            if not within or rules.reported.search(after):
                continue
            from_letter = bool(rules.from_letter.search(before))
            anchored = from_letter or rules.from_receipt.search(before)
            standing = document_type in rules.standing_rule_types and not rules.to_the_writer.search(before + after)
            starts_now = anchored or not (standing or rules.from_event.search(before))
            if starts_now and self._binds(before, after, document_type):
                describes = not anchored and rules.participle.match(after, within.end() - 1)
                yield StatedPeriod(period, from_letter, bool(describes))

    def _binds(self, before: str, after: str, document_type: str) -> bool:
        rules = self._rules
        duties = [rules.duty]
        if not rules.own_promise.search(before + after):
            duties.append(rules.order if document_type in rules.ordering_types else rules.future_duty)
        starts = [match.start() for duty in duties if (match := duty.search(after))]
        other = rules.no_duty.search(after)
        return bool(starts) and (other is None or min(starts) < other.start())


def last_day(day: date, until: re.Match[str] | None) -> date:
    """`9 Haziran'dan önce` leaves the ninth out."""
    return day - timedelta(days=bool(until and until[0].endswith(" once ")))


def periods_in(line: str) -> Iterator[tuple[Period, str, str]]:
    """Each period of a line in cue form, with the words before and after it."""
    for match in _PERIOD.finditer(line):
        length = int(match["digits"] or value_in_words(match["words"]))
        unit = match["unit"].replace(" ", "")
        if unit == "saat":
            length, unit = length // 24, "gun"
        if 0 < length <= MAX_PERIOD:
            before = line[max(0, match.start() - _BEFORE) : match.start() + 1]
            yield Period(length, _UNITS[unit]), before, line[match.end() : match.end() + _AFTER]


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
