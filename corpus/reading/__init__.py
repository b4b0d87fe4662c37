"""Files to text."""

from corpus.reading.files import attachments_of, page_image, read_document, read_text
from corpus.reading.ocr.tesseract import ocr_problem
from corpus.reading.pages import DOUBTFUL_CONFIDENCE
from corpus.reading.parts import ATTACHMENT_MARK, DocumentPart, parts_of
from corpus.reading.plain import decode_text
from corpus.reading.sniff import SUFFIXES

__all__ = [
    "ATTACHMENT_MARK",
    "DOUBTFUL_CONFIDENCE",
    "SUFFIXES",
    "DocumentPart",
    "attachments_of",
    "decode_text",
    "ocr_problem",
    "page_image",
    "parts_of",
    "read_document",
    "read_text",
]
