"""The letterhead of a court, a prosecutor or an enforcement office."""

import re

from agents.layout.layout import Layout
from agents.results import Party

_COUNTRY = re.compile(r"t\.? ?c\.?(?: |\Z)")

_LETTERHEAD_LINES = 7


def court_of(layout: Layout) -> Party | None:
    """`T.C. / AKDERE / 2. İDARE MAHKEMESİ` is one name. An office below it, such as a bureau, is its unit."""
    names: list[str] = []
    unit, is_court = None, False
    for line in [line for line in layout.lines if line not in layout.stamp][:_LETTERHEAD_LINES]:
        column = re.split(r"\s{3}|\t|:|\s20\d\d/", line.folded)[0]
        country = _COUNTRY.match(column)
        name = layout.one_line(line.start + (country.end() if country else 0), line.start + len(column))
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
