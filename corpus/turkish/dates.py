"""Dates in any usual spelling: `05.03.2026`, `5/3/26`, `2026-03-05`, `5 Mart 2026`, `beş Mart iki bin yirmi altı`."""

import re
from collections.abc import Iterator
from datetime import date as Date
from typing import NamedTuple

from corpus.turkish.case import fold
from corpus.turkish.lookalikes import DIGIT, as_digits
from corpus.turkish.numbers import ROMAN, TEN, UNIT, value_in_words


class DateSpan(NamedTuple):
    start: int
    end: int
    date: Date


MONTH_NAMES = (
    "Ocak", "Şubat", "Mart", "Nisan", "Mayıs", "Haziran", "Temmuz", "Ağustos", "Eylül", "Ekim", "Kasım", "Aralık",
)  # fmt: skip
MONTHS = tuple(map(fold, MONTH_NAMES))
WEEKDAYS = ("Pazartesi", "Salı", "Çarşamba", "Perşembe", "Cuma", "Cumartesi", "Pazar")
_ENGLISH_MONTHS = "january february march april may june july august september october november december"
_MONTHS = {
    spelling: number
    for names in (MONTHS, _ENGLISH_MONTHS.split())
    for number, name in enumerate(names, 1)
    for spelling in (name, name[:3])
}
_ROMAN_MONTHS = ROMAN[:12]
_DAY = rf"\d\d?|(?:on|yirmi|otuz)(?:\s?{UNIT})?|{UNIT}"
_YEAR = rf"(?:19|20)\d\d(?!\d)|(?:iki\s?bin|bin\s?dokuz\s?yuz)(?:\s?{TEN})?(?:\s?{UNIT})?"
_MONTH = "|".join(sorted(_MONTHS, key=len, reverse=True))
_GAP = r"[\s./,-]{0,12}+"

_SEPARATOR = r"(?: ?[./-]\s?|,)"
_NUMERIC = re.compile(
    rf"(?<![\w/])(?<!\d[.,-])(?:(?P<day>{DIGIT}{{1,2}}){_SEPARATOR}(?P<month>{DIGIT}{{1,2}}){_SEPARATOR}"
    rf"(?P<year>(?:19|2[0o]){DIGIT}{{2}}|(?<=[./]\d\d[./])\d\d|(?<=/\d/)\d\d)"
    r"|(?P<y>(?:19|20)\d\d)[./-](?P<m>\d\d)[./-](?P<d>\d\d)|(?P<dd>\d\d) (?P<mm>\d\d) (?P<yy>20\d\d))(?!\d|[.,/]\d)"
)
# `7.4.26` is also how a section is numbered, so it counts only where it is set off and ends its line.
_SHORTEST = re.compile(r"(?:^|(?<=[,.: ] ))(\d\d?)\.(\d)\.(\d\d)(?= *$)", re.MULTILINE)
_ROMAN = re.compile(rf"(?<![\w./])(\d\d?)[./]({'|'.join(_ROMAN_MONTHS)})[./]((?:19|20)\d\d)(?!\d)")
_RANGE_DASH = re.compile(r"-(?<=[./]\d{4}-)(?=\d\d?[./]\d\d?[./]\d{4})")
_MONTH_AND_YEAR = re.compile(rf"(?<![a-z])(?P<month>{_MONTH}){_GAP}(?:(?P<day>\d\d?),\s)?(?P<year>{_YEAR})")
_DAY_BEFORE = re.compile(rf"(?<![\w.])({_DAY}){_GAP}\Z")
_YEAR_FIRST = re.compile(
    rf"\b(?P<year>{_YEAR})\s+(?:yili|senesi)\w*\s+(?P<month>{_MONTH})\s+ayinin\s+(?P<day>{_DAY})(?!\d)"
    r"(?:'?[iu]?nc[iu])?"
)
_MONTH_FIRST = re.compile(rf"\b(?P<month>{_MONTH})(?:'?[iu]n|\sayinin)\s+(?P<day>{_DAY})'?s?[iu],?\s+(?P<year>{_YEAR})")
# A pattern that opens with a look-behind is tried at every letter. These find quickly whether it is worth trying.
_MIDDLE_OF_A_DATE = re.compile(rf"[./,-]\s?{DIGIT}{{1,2}} ?[./,-]| 20\d\d")
_MIDDLE_OF_A_RARE_DATE = re.compile(r"[./](?:[ivx]+[./]|\d\.)\d\d")
_ANY_YEAR, _ANY_MONTH = re.compile(_YEAR), re.compile(_MONTH)
_BEFORE_YEAR = 60
_LONGEST_DAY = 24
# A two-digit year from here on is of the last century.
_CENTURY_TURN = 50


def written(day: Date) -> str:
    return f"{day.day:02}.{day.month:02}.{day.year}"


def with_weekday(day: Date) -> str:
    return f"{written(day)} {WEEKDAYS[day.weekday()]}"


def find_dates(text: str) -> list[DateSpan]:
    """Every full date that exists in the calendar, in the order of the text."""
    return find_folded_dates(fold(text))


def find_folded_dates(folded: str) -> list[DateSpan]:
    found = []
    for start, end, year, month, day in (*_in_digits(folded), *_with_month_name(folded)):
        try:
            found.append(DateSpan(start, end, Date(year, month, day)))
        except ValueError:
            continue
    return sorted(found)


def _in_digits(folded: str) -> Iterator[tuple[int, int, int, int, int]]:
    if _MIDDLE_OF_A_RARE_DATE.search(folded):
        for match in _ROMAN.finditer(folded):
            yield match.start(), match.end(), int(match[3]), _ROMAN_MONTHS.index(match[2]) + 1, int(match[1])
        for match in _SHORTEST.finditer(folded):
            yield match.start(), match.end(), _in_full(int(match[3])), int(match[2]), int(match[1])
        folded = _ROMAN.sub(lambda date: " " * len(date[0]), folded)
    for match in _NUMERIC.finditer(_RANGE_DASH.sub(" ", folded)) if _MIDDLE_OF_A_DATE.search(folded) else ():
        day, month, year = (
            int(as_digits(next(filter(None, match.group(*names)))))
            for names in (("day", "d", "dd"), ("month", "m", "mm"), ("year", "y", "yy"))
        )
        yield match.start(), match.end(), _in_full(year), month, day


def _in_full(year: int) -> int:
    return year if year >= 100 else year + (2000 if year < _CENTURY_TURN else 1900)


def _with_month_name(folded: str) -> Iterator[tuple[int, int, int, int, int]]:
    around = [(max(0, year.start() - _BEFORE_YEAR), year.start()) for year in _ANY_YEAR.finditer(folded)]
    if "ayinin" not in folded and not any(_ANY_MONTH.search(folded, *span) for span in around):
        return
    for match in _MONTH_AND_YEAR.finditer(folded):
        year, month = _number(match["year"]), _MONTHS[match["month"]]
        if match["day"]:
            yield match.start(), match.end(), year, month, int(match["day"])
        elif day := _DAY_BEFORE.search(folded, max(0, match.start() - _LONGEST_DAY), match.start()):
            yield day.start(), match.end(), year, month, _number(day[1])
    year_first = _YEAR_FIRST.finditer(folded) if "ayinin" in folded else ()
    for match in (*year_first, *_MONTH_FIRST.finditer(folded)):
        yield match.start(), match.end(), _number(match["year"]), _MONTHS[match["month"]], _number(match["day"])


def _number(typed: str) -> int:
    return int(typed) if typed.isdigit() else value_in_words(typed)
