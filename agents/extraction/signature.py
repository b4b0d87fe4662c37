"""Whether a text says that it is signed."""

import re

from agents.layout.layout import Layout
from agents.layout.lines import RUNNING_FIELDS, Line

_SIGNATURE = re.compile(r"\b[il]mza(?:si|li|m)?\b")
_DOTS = re.compile(r"[\s:)]{0,40}(?:\.{4}|…|_{3})")
_IN_BRACKETS = re.compile(r"\(e?-?imza(?:li|lidir|lar|lar (?:var|mevcut)\w*)?\)|\[(?:islak |e-)?imza\]")
_ALONE = re.compile(r"^[ (]*+(?:islak |kase[ ,/-]++(?:ve )?)?imza[ )]*+$(?!\s*+(?:\.{4}|…|_{3}))", re.MULTILINE)
_CONTEXT = 80


def has_signature_mark(layout: Layout) -> bool:
    """An e-signature, an e-Devlet login or the word `İmza`; not a dotted line, and not on a form left blank."""
    closing = layout.line_at(layout.last_sentence_end).start if layout.body else 0
    inside = [line for line in layout.body if line.footer or (line.field and line.field.kind not in RUNNING_FIELDS)]
    above = [line.folded for line in layout.head + inside if not (line.field and line.field.kind == "subject")]
    below = [
        layout.folded[max(closing, line.start) : line.end]
        for line in layout.lines
        if line.end > closing and not _is_attachment(line)
    ]
    frame = "\n".join([*above, *below])
    if layout.cues["unsigned"].search(frame):
        return False
    if layout.cues["signed"].search(frame) or _IN_BRACKETS.search(layout.folded):
        return True
    if layout.labelled("name") and not layout.filled("name"):
        return False
    marks = _SIGNATURE.finditer(layout.folded, closing)
    return any(_is_mark(layout, match) for match in marks) or bool(_ALONE.search(layout.folded, layout.body_start))


def awaits_signature(layout: Layout, name_end: int) -> bool:
    """A dotted line follows the name that ends here, and the text does not say that it was signed."""
    return bool(_DOTS.match(layout.folded, name_end)) and not layout.cues["was_signed"].search(layout.folded)


def _is_attachment(line: Line) -> bool:
    return line.field is not None and line.field.kind == "attachments"


def _is_mark(layout: Layout, match: re.Match[str]) -> bool:
    line = layout.line_at(match.start())
    if _DOTS.match(layout.folded, match.end()) or _is_attachment(line):
        return False
    rest = layout.folded[match.end() : min(line.end, match.end() + _CONTEXT)]
    if len(line.folded) > _CONTEXT // 2 and rest.lstrip()[:1].isalpha():
        # In a wrapped sentence the verb is on the next line.
        rest = layout.folded[match.end() : match.end() + _CONTEXT].partition("\n\n")[0]
    refused = rest.strip(" :") and rest.lstrip().startswith(":") and layout.is_blank(match.end(), line.end)
    return not (refused or layout.cues["predicate"].search(rest) or layout.cues["of_signatures"].match(rest, 1))
