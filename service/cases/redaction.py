"""A case as other units may see it: an allow-list of its decisions, and nothing that its paper says.

No detector finds every diagnosis or conviction, and a subject, a draft or a cited article can give one away. So the
masked text is shown only after a person of the case's own unit has read it and shared it.
"""

import re
from typing import Any

from agents.personal_data.masker import PLACEHOLDER
from agents.results import Analysis, MaskedSpan
from corpus.turkish import fold

MASKED_SOURCE = "(dosya adı gizli)"
WITHHELD = "Belgenin içeriği yalnızca kendi birimine gösterilir."
_OMITTED = "…"
_WORD = re.compile(r"[^\W_]+")
_PLACEHOLDER_OR_WORD = re.compile(f"(?P<placeholder>{PLACEHOLDER.pattern})|{_WORD.pattern}")
_ALLOWED: dict[str, Any] = {
    "status": True,
    "is_turkish": True,
    "classification": {"type", "confidence", "alternatives"},
    "routing": {"unit", "unit_name", "confidence", "alternatives"},
    "triage": {"urgency", "received", "received_assumed", "due_date"},
    "review": {"required"},
    "steps": {"__all__": {"name", "status", "ms"}},
}


def for_another_unit(analysis: Analysis, *, shared: bool) -> Analysis:
    shown: dict[str, Any] = analysis.model_dump(include=_ALLOWED) | {"source": MASKED_SOURCE}
    shown["review"] |= {"reasons": []}
    if shown["triage"]:
        shown["triage"] |= {"basis": None, "explanation": ""}
    if shared and analysis.masking and not obstacle_to_sharing(analysis):
        shown["masked_text"] = analysis.masked_text
        shown["document"] = {"text": analysis.masked_text}
        shown["masking"] = {"spans": _spans_in_masked_text(analysis.masking.spans)}
    else:
        shown["warnings"] = [WITHHELD]
    return Analysis.model_validate(shown)


def obstacle_to_sharing(analysis: Analysis) -> str | None:
    if not (analysis.masking and analysis.masked_text):
        return "Belge maskelenemediği için diğer birimlere açılamaz."
    if analysis.masking.special_categories:
        return "Belge özel nitelikli kişisel veri içerdiği için diğer birimlere açılamaz (6698/6)."
    return None


def quotation(text: str, masked_text: str) -> str:
    """A line taken from the document, with no word that the masked text does not show as well."""
    shown = set(_WORD.findall(fold(masked_text)))
    return _PLACEHOLDER_OR_WORD.sub(
        lambda word: word[0] if word["placeholder"] or fold(word[0]) in shown else _OMITTED, text
    )


def impersonal_text(analysis: Analysis) -> str:
    """The masked text without its placeholders, which a model would take for words that documents share."""
    return PLACEHOLDER.sub(" ", analysis.masked_text or "")


def _spans_in_masked_text(spans: list[MaskedSpan]) -> list[MaskedSpan]:
    moved, shift = [], 0
    for span in spans:
        start = span.start + shift
        end = start + len(span.placeholder)
        moved.append(MaskedSpan(kind=span.kind, placeholder=span.placeholder, start=start, end=end))
        shift += len(span.placeholder) - (span.end - span.start)
    return moved
