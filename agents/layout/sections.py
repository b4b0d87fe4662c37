"""The headed sections of a report or of minutes."""

import re
from dataclasses import dataclass

from agents.layout.layout import Layout
from agents.layout.lines import Line

_HEADING = re.compile(r"(?:(?:\d\d?|[a-z]|[ivx]{2,4})[.)-] ?)?([a-z]+(?:,? [a-z]+){0,4}) *+(?:(?:\d\d? ?)?:(.*)|\Z)")
_NOT_CONTENT = re.compile(r"[\s.…_\d)-]*+|.{0,90}\bimza(?:lar|li|lidir)?\b\W*+|sayfa \d.*")
# A label with less than this beside it is a row of a form.
_SHORTEST_INLINE = 40


@dataclass(frozen=True)
class HeadedSection:
    heading: str  # folded, without its number
    start: int
    end: int
    is_empty: bool


def sections_of(layout: Layout, names: set[int]) -> list[HeadedSection]:
    """`names` are the offsets of the signers' names, which are neither a heading nor what stands under one."""
    lines = [line for line in layout.lines if line.start < layout.own_end and line not in layout.letterhead[:-1]]
    sections = []
    for line, below in zip(lines, [*lines[1:], None], strict=True):
        heading = _heading(layout, line) if line.start not in names else None
        if heading and (not heading[2] or len(heading[2]) > _SHORTEST_INLINE or layout.is_blank(*heading.span(2))):
            is_empty = (not heading[2] or layout.is_blank(*heading.span(2))) and _ends_section(layout, below, names)
            sections.append(HeadedSection(heading[1], line.start, line.end, is_empty))
    return sections


def _heading(layout: Layout, line: Line) -> re.Match[str] | None:
    heading = _HEADING.fullmatch(layout.folded, line.start, line.end)
    if heading is None or layout.cues["predicate"].search(heading[1]):
        return None
    # Without a colon, a few words are a heading only where a sentence could not have run on into them.
    above = layout.line_at(line.start - 1)
    is_set_off = line.after_gap or above is line or above.folded[-1] in ".:" or above.field or len(above.folded) < 40
    return heading if heading[2] is not None or is_set_off else None


def _ends_section(layout: Layout, below: Line | None, names: set[int]) -> bool:
    if below is None or below.start in names or _NOT_CONTENT.fullmatch(below.folded):
        return True
    heading = _heading(layout, below)
    is_new_field = below.field is not None and below.field.label_start >= below.start
    return is_new_field or bool(heading and not heading[2] and layout.cues["section"].match(heading[1]))
