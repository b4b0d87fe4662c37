"""An analysis as other units may see it.

The masked form is built up from named parts, so a part that is added to the analysis later stays hidden until it is
named here. Where masking failed or doubts its own result, only the decisions are shown.
"""

import re
from typing import Any, TypeVar

from pydantic import BaseModel

from agents.institution import Institution
from agents.personal_data.masker import PLACEHOLDER, Masker
from agents.results import Analysis, Draft, Extraction, Legislation, MaskedSpan, Masking
from corpus.document import Document
from corpus.turkish import fold

Part = TypeVar("Part", bound=BaseModel)

MASKED_SOURCE = "(dosya adı gizli)"
WITHHELD = "Belge güvenle maskelenemediği için metni yalnızca kendi birimine gösterilir."
_DOUBTED_MASKING = "masking_leak"
_OMITTED = "…"
_WORD = re.compile(r"[^\W_]+")
_PLACEHOLDER_OR_WORD = re.compile(f"(?P<placeholder>{PLACEHOLDER.pattern})|{_WORD.pattern}")
# A door number or an initial tells nothing alone, and `30` in `30 gün` must stay readable.
_TELLING = re.compile(r"[^\W\d]\w{2,}|\w{5,}")


class Redactor:
    def __init__(self, analysis: Analysis, institution: Institution) -> None:
        self._full = analysis
        self._masker: Masker | None = None
        document, extraction, masking = analysis.document, analysis.extraction, analysis.masking
        if document and extraction and masking and _DOUBTED_MASKING not in analysis.review.codes:
            self._masker = Masker(document.text, extraction.entities, institution.rulebook)
            self._shown_words = _words(analysis.masked_text or "")
            hidden = _words(" ".join(document.text[span.start : span.end] for span in masking.spans))
            self._secret_words = set(filter(_TELLING.fullmatch, hidden - self._shown_words))

    def analysis(self) -> Analysis:
        full = self._full
        decisions: dict[str, Any] = {
            "source": MASKED_SOURCE,
            "status": full.status,
            "is_turkish": full.is_turkish,
            "classification": _without_evidence(full.classification),
            "routing": _without_evidence(full.routing),
            "review": {"required": full.review.required, "reasons": []},
            "steps": full.steps,
        }
        return Analysis.model_validate(decisions | (self._masked_parts() if self._masker else {"warnings": [WITHHELD]}))

    def draft(self) -> Draft | None:
        draft = self._full.draft
        if draft is None or self._masker is None:
            return None
        checks = [check.model_copy(update={"message": None}) for check in draft.checks]
        text = self._without_secrets(self._masker.mask(draft.text))
        return Draft(
            kind=draft.kind, text=text, citations=draft.citations, checks=checks, file_plan_code=draft.file_plan_code
        )

    def quotation(self, text: str | None) -> str | None:
        """A field taken from the document. It keeps no word that the masked text does not show as well."""
        if not (text and self._masker):
            return None
        return _PLACEHOLDER_OR_WORD.sub(
            lambda word: word[0] if word["placeholder"] or fold(word[0]) in self._shown_words else _OMITTED,
            self._masker.mask(text),
        )

    def reasons(self) -> list[str]:
        return self._without_secrets(self._full.review.reasons) if self._masker else []

    def _masked_parts(self) -> dict[str, Any]:
        full = self._full
        assert full.document and full.extraction and full.masking
        explanations = full.model_dump(include={"missing_fields", "triage", "review"})
        return self._without_secrets(explanations) | {
            "document": Document(text=full.masked_text or "", format=full.document.format, pages=full.document.pages),
            "extraction": self._extraction(full.extraction),
            "legislation": full.legislation and self._legislation(full.legislation),
            "summary": full.masked_summary,
            "masked_summary": full.masked_summary,
            "masked_text": full.masked_text,
            "masking": Masking(spans=_spans_in_masked_text(full.masking.spans)),
            "draft": self.draft(),
            "notification": full.masked_notification,
            "masked_notification": full.masked_notification,
        }

    def _extraction(self, found: Extraction) -> Extraction:
        quoted = ("number", "subject", "addressee", "sender", "request")
        return Extraction(
            date=found.date,
            references=[self.quotation(reference) or "" for reference in found.references],
            sender_kind=found.sender_kind,
            signed=found.signed,
            **{name: self.quotation(getattr(found, name)) for name in quoted},
        )

    def _legislation(self, legislation: Legislation) -> Legislation:
        # The highlights mark the document's own words in the law's text.
        hits = [
            hit.model_copy(update={"explanation": self._without_secrets(hit.explanation), "highlights": []})
            for hit in legislation.hits
        ]
        return Legislation(weak=legislation.weak, hits=hits, warnings=self._without_secrets(legislation.warnings))

    def _without_secrets(self, value: Any) -> Any:
        """Our own sentences about a document may quote it. This drops each word that only a masked span holds."""
        if isinstance(value, dict):
            return {key: self._without_secrets(inner) for key, inner in value.items()}
        if isinstance(value, list):
            return [self._without_secrets(inner) for inner in value]
        if isinstance(value, str):
            return _WORD.sub(lambda word: _OMITTED if fold(word[0]) in self._secret_words else word[0], value)
        return value


def impersonal_text(analysis: Analysis) -> str:
    """The masked text without its placeholders, which a model would take for words that documents share."""
    return PLACEHOLDER.sub(" ", analysis.masked_text or "")


def _words(text: str) -> set[str]:
    return set(_WORD.findall(fold(text)))


def _without_evidence(decision: Part | None) -> Part | None:
    """Evidence quotes words in their stemmed form, which cannot be told from names."""
    return decision and decision.model_copy(update={"evidence": []})


def _spans_in_masked_text(spans: list[MaskedSpan]) -> list[MaskedSpan]:
    moved, shift = [], 0
    for span in spans:
        start = span.start + shift
        moved.append(span.model_copy(update={"start": start, "end": start + len(span.placeholder)}))
        shift += len(span.placeholder) - (span.end - span.start)
    return moved
