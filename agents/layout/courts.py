"""The letterhead of a court, a prosecutor or an enforcement office."""

import re

from agents.layout.layout import LETTERHEAD_LINES, Layout
from agents.layout.lines import Line
from agents.results import Party

_COUNTRY = re.compile(r"t\.? ?c\.?(?: |\Z)")

_SPACED = re.compile(r"(?:\w ){3,}\w(?= *$)", re.MULTILINE)
_NOTICE_LINES, _WRAPPER_LINES = 3, 25


def court_of(layout: Layout) -> Party | None:
    """`T.C. / AKDERE / 2. İDARE MAHKEMESİ` is one name. An office below it, such as a bureau, is its unit."""
    lines = [line for line in layout.lines if line not in layout.stamp][:_WRAPPER_LINES]
    if court := _court_in(layout, lines):
        return court
    # A notice of service, on an envelope or by e-mail, names the office whose paper it serves.
    if not (lines and layout.cues["service"].search(layout.folded, 0, lines[:_NOTICE_LINES][-1].end)):
        return None
    for field in layout.filled("from")[:1]:
        name = layout.one_line(field.start, field.end).rpartition(" / ")[2].removeprefix("T.C. ")
        if layout.cues["court"].search(layout.folded, field.start, field.end):
            return Party(role="court", name=name, kind="public_body", rule="service")
    below = next((index for index, line in enumerate(lines) if _COUNTRY.match(line.folded)), 0)
    return _court_in(layout, lines[below:])


def _court_in(layout: Layout, lines: list[Line]) -> Party | None:
    names: list[str] = []
    unit, is_court = None, False
    for line in lines[:LETTERHEAD_LINES]:
        column = re.split(r"\s{3}|\t|:|\s20\d\d/", line.folded)[0]
        country = _COUNTRY.match(column)
        name = layout.one_line(line.start + (country.end() if country else 0), line.start + len(column))
        if spaced := _SPACED.match(layout.text, line.start):
            name = spaced[0].replace(" ", "")
        if (
            layout.is_addressee(line)
            or layout.has_predicate(line)
            or line.field
            or ":" in line.folded[: len(column) + 2]
        ):
            break
        if layout.cues["court"].search(column) or (is_court and re.search(r"\bdaire(?:si)?\b|kurulu", column)):
            names, is_court = [*names, name], True
        elif is_court:
            unit = name if layout.ends_with("public_body", line) else None
            break
        elif country or layout.ends_with("public_body", line) or layout.ends_with("title", line):
            names = [name] if country and name else []
        elif (
            name
            and (name.istitle() or name.isupper() or name.islower())
            and not any(map(str.isdigit, name.lstrip("0123456789")))
        ):
            names = [*names[-1:], name]
    # A petition to a court names it on one line and ends the address on the next.
    is_addressed = is_court and layout.is_addressee(line) and len(line.folded.split()) <= 2 and not line.after_gap
    if not is_court or is_addressed:
        return None
    return Party(role="court", name=" ".join(names), kind="public_body", unit=unit, rule="letterhead")
