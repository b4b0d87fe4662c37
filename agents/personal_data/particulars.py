"""Dates and places of birth, sums of money, and laws cited by number."""

import re
from collections.abc import Iterator, Sequence

from agents.layout.layout import Layout
from agents.personal_data.lexicon import load_lexicon
from agents.personal_data.span import Span
from corpus.turkish.dates import DateSpan

_BORN_BEFORE = re.compile(
    r"\b(?:dogum\s+(?:tarih|gun)\w*|d\.\s?t(?:arihi)?|dog\.\s?tar\w*|dogumu|dogum(?=\s?:)|d\.)[\s:.,(]{0,9}(?:olan\s|ise\s)?\Z"
)
_BORN_AFTER = re.compile(
    r"(?:'?[dt][ae]|\s+tarihinde)?,?\s+(?:[\w']+\s+)?(?:dogumlu|dogdu|dogan\b|dogmus|dunyaya\s+gel|dogum\s+tarihli|d\.lu)"
)
_PARENTAGE = re.compile(r"\b(?:oglu|kizi|dogma),?\s(?:[a-z]+[\s,/-]{1,3})?\Z")
_ENDS_CLAUSE = re.compile(r"[,;)\n]|\Z")
_BIRTH_YEAR = re.compile(r"(?<![\d./-])(?:19|20)\d\d(?=\s+(?:\w+\s+)?dogumlu)")
_BORN_IN = re.compile(r"\b([a-z]{3,}?)(?:'?[dt][ae]\s+(?:dogd|dogmus|dunyaya\s+gel)|\s+dogumlu)")
_AMOUNT_OR_LAW = re.compile(
    r"\d(?<![\d.,/-]\d)(?:(?P<amount>\d{0,11}(?:\.\d{3}){0,4}(?:,\d\d?)?[\s-]?(?:tl\b|₺|lira|turk\slirasi))"
    r"|(?P<law>\d{2,3}\s+sayili\s+(?:[a-z,]+\s+){0,12}?(?:kanunu?|yasa(?:si)?|kararname(?:si)?)))"
)


def find_births(layout: Layout, dates: Sequence[DateSpan]) -> Iterator[Span]:
    folded = layout.folded
    for field in layout.values("birth", "birth_place"):
        value = re.match(r"[^\n;(]{0,40}?(?:\d{4}|(?=\s\s|[\n;(]|\Z))", folded[field.start : field.end])
        if value:
            kind = "birth_date" if field.kind == "birth" else "birth_place"
            yield Span(kind, field.start, field.start + value.end(), "field")
    for date in dates:
        if _BORN_AFTER.match(folded, date.end) or _BORN_BEFORE.search(folded, max(0, date.start - 35), date.start):
            yield Span("birth_date", date.start, date.end, "born_on")
    for place in (
        _BORN_IN.finditer(folded) if any(map(folded.__contains__, ("dogd", "dogm", "dogumlu", "dunyaya"))) else ()
    ):
        if place[1] in load_lexicon().places or not load_lexicon().is_ordinary(place[1]):
            yield Span("birth_place", *place.span(1), "born_in")
    if "dogumlu" in folded:
        yield from (Span("birth_date", *year.span(), "year") for year in _BIRTH_YEAR.finditer(folded))


def find_births_of(people: Sequence[Span], layout: Layout, dates: Sequence[DateSpan]) -> Iterator[Span]:
    """A bare date by a name: in brackets after it, or after the parent's name, as in `Hasan oğlu, Sivas 01.01.1970`."""
    name_ends = {person.end for person in people}
    for date in dates:
        in_brackets = date.start - len(" (") in name_ends and layout.folded.startswith(")", date.end)
        if (in_brackets and layout.body_start < date.start < layout.last_sentence_end) or (
            _PARENTAGE.search(layout.folded, max(0, date.start - 35), date.start)
            and _ENDS_CLAUSE.match(layout.folded, date.end)
        ):
            yield Span("birth_date", date.start, date.end, "births.beside_name")


def find_amounts_and_laws(layout: Layout) -> Iterator[Span]:
    for match in _AMOUNT_OR_LAW.finditer(layout.folded):
        yield Span("amount" if match["amount"] else "law", *match.span(), "shape")
