"""Typed spans of a text: a small recogniser for each kind, and the rule for where they overlap."""

from collections.abc import Iterable, Sequence

from agents.layout.layout import Layout
from agents.personal_data.accounts import find_accounts
from agents.personal_data.addresses import find_addresses
from agents.personal_data.codes import find_ibans, find_plates, find_registered
from agents.personal_data.emails import find_emails
from agents.personal_data.names import find_names
from agents.personal_data.numbers import find_numbers
from agents.personal_data.particulars import find_amounts_and_laws, find_births, find_births_of
from agents.personal_data.span import Span
from agents.results import Entity
from corpus.turkish.dates import DateSpan

_LONGEST_PHONE = 20


def find_entities(layout: Layout, dates: Sequence[DateSpan], known_names: Iterable[str] = ()) -> list[Entity]:
    """In the order of the text, none overlapping. `known_names` are folded parts of names met elsewhere."""
    taken = bytearray(len(layout.text))
    # Surest first, since the first span to claim a stretch of text keeps it.
    spans = _claim(taken, "emails", find_emails(layout.folded))
    spans += _claim(taken, "accounts", find_accounts(layout))
    spans += _claim(taken, "ibans", find_ibans(layout.folded))
    registered = list(find_registered(layout))
    # A register's number in many groups would be taken apart for the shorter numbers in it.
    spans += _claim(taken, "registered", (span for span in registered if span.end - span.start > _LONGEST_PHONE))
    spans += _claim(taken, "numbers", find_numbers(layout))
    spans += _claim(taken, "registered", registered)
    spans += _claim(taken, "plates", find_plates(layout))
    spans += _claim(taken, "births", find_births(layout, dates))
    spans += _claim(taken, "addresses", find_addresses(layout, taken))
    days = _claim(taken, "dates", (Span("date", date.start, date.end, "calendar") for date in dates))
    spans += _claim(taken, "amounts_and_laws", find_amounts_and_laws(layout))
    people = _claim(taken, "names", find_names(layout, taken, known_names))
    births = {span.start: span for span in find_births_of(people, layout, dates)}
    spans += people + [births.get(day.start, day) for day in days]
    return [
        Entity(
            kind=span.kind,
            text=layout.text[span.start : span.end],
            start=span.start,
            end=span.end,
            valid=span.valid,
            rule=span.rule,
        )
        for span in sorted(spans, key=lambda span: span.start)
    ]


def _claim(taken: bytearray, recogniser: str, spans: Iterable[Span]) -> list[Span]:
    """The spans that touch no earlier one, each named after its recogniser and that one's own rule."""
    kept = []
    for span in spans:
        if span.start < span.end and taken.find(1, span.start, span.end) < 0:
            taken[span.start : span.end] = b"\1" * (span.end - span.start)
            kept.append(span._replace(rule=f"{recogniser}.{span.rule}"))
    return kept
