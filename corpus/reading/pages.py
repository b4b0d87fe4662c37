"""Pages, typed or scanned, as one document."""

from dataclasses import dataclass

from corpus.document import Document
from corpus.reading.limits import OCR_LIMIT, Allowance
from corpus.reading.ocr.tesseract import ocr_problem

# Under this, a page is named in a warning so that the clerk knows where to look.
DOUBTFUL_CONFIDENCE = 0.8


@dataclass(frozen=True)
class Page:
    text: str = ""
    confidence: float | None = None
    problem: str | None = None


def claim_scan(allowance: Allowance) -> str | None:
    """Counts a page that is about to be read by OCR, or says why it cannot be."""
    allowance.missing_ocr = ocr_problem()
    if allowance.missing_ocr or allowance.ocr_pages <= 0:
        return allowance.missing_ocr or OCR_LIMIT
    allowance.ocr_pages -= 1
    allowance.before_scan()
    return None


def join_pages(pages: list[Page], format: str) -> Document:
    failures: dict[str, list[int]] = {}
    for number, page in enumerate(pages, 1):
        if page.problem:
            failures.setdefault(page.problem, []).append(number)
    warnings = [f"Sayfa {_listed(numbers)} okunamadı: {problem}" for problem, numbers in failures.items()]
    confidences = {number: page.confidence for number, page in enumerate(pages, 1) if page.confidence is not None}
    if doubtful := [number for number, confidence in confidences.items() if confidence < DOUBTFUL_CONFIDENCE]:
        warnings.append(f"Sayfa {_listed(doubtful)} güçlükle okundu; tarih ve numaraları aslıyla karşılaştırın.")
    return Document(
        text="\n\n".join(page.text for page in pages if page.text),
        format=format,
        pages=len(pages),
        ocr_confidence=min(confidences.values(), default=None),
        incomplete=bool(failures),
        warnings=warnings,
    )


def _listed(numbers: list[int]) -> str:
    if len(numbers) > 3 and numbers[-1] - numbers[0] == len(numbers) - 1:
        return f"{numbers[0]}-{numbers[-1]}"
    return ", ".join(map(str, numbers))
