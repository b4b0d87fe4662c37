"""The formats of export, and the header that names a download."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Literal, NamedTuple, get_args
from urllib.parse import quote

from agents.institution import Institution
from corpus.errors import UnreadableDocument, UnsupportedFormat
from corpus.reading import read_text
from corpus.turkish import fold, strip_letters, upper

if TYPE_CHECKING:
    from agents.drafting.letter import Letter

ExportFormat = Literal["docx", "pdf", "udf", "xml"]
FORMATS: tuple[ExportFormat, ...] = get_args(ExportFormat)

MEDIA_TYPES = {
    "docx": "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
    "pdf": "application/pdf",
    "udf": "application/octet-stream",
    "xml": "application/xml",
}
# A line that only a signing system may write; it comes along when a signed letter is used as a model.
_SIGNATURE_CLAIM = re.compile(
    r"\(?(?:bu (?:belge|evrak)\b.{0,90}elektronik imza ?(?:ile|yla) imzalanmistir|e-? ?imzali(?:dir)?)[.)]*"
)


class ExportedFile(NamedTuple):
    data: bytes
    media_type: str
    suffix: str


def export_letter(text: str, format: ExportFormat, *, institution: Institution) -> ExportedFile:
    """`text` is a draft as the clerk left it. Raises the errors of `corpus.errors` for empty or overlong text."""
    if format not in FORMATS:
        raise UnsupportedFormat(f"Dışa aktarma biçimi şunlardan biri olmalıdır: {', '.join(FORMATS)}.")
    letter = _unsigned_letter(text, institution)
    return ExportedFile(_write(letter, format, institution), MEDIA_TYPES[format], f".{format}")


def _unsigned_letter(text: str, institution: Institution) -> Letter:
    from agents.drafting.letter import parse_letter
    from service.export.layout import DRAFT_NOTICE

    text = read_text(text).text
    if not text.strip():
        raise UnreadableDocument("Dışa aktarılacak taslak boş.")
    letter = parse_letter(text)
    # In the body such a sentence is about another paper, and stays.
    letter.signature, letter.contact = (
        [line for line in lines if not _SIGNATURE_CLAIM.fullmatch(fold(line))]
        for lines in (letter.signature, letter.contact)
    )
    letter.heading = letter.heading or ["T.C.", *(institution.letterhead or [upper(institution.name)])]
    letter.contact = [line for line in letter.contact if line != DRAFT_NOTICE] or institution.contact
    return letter


def _write(letter: Letter, format: ExportFormat, institution: Institution) -> bytes:
    """Each writer's library is imported only when it is asked for."""
    from service.export.layout import lay_out

    match format:
        case "docx":
            from service.export.docx import write_docx

            return write_docx(lay_out(letter))
        case "pdf":
            from service.export.pdf import write_pdf

            return write_pdf(lay_out(letter))
        case "udf":
            from service.export.udf import write_udf

            return write_udf(lay_out(letter))
        case "xml":
            from service.export.ustveri import write_ustveri

            return write_ustveri(letter, institution)


def content_disposition(filename: str) -> str:
    """The header for a download: an ASCII name for old clients, and the real one as RFC 6266 has it."""
    name = re.sub(r'[\x00-\x1f\x7f-\x9f\ud800-\udfff\\/:*?"<>|]', "_", filename).strip(" .") or "evrak"
    fallback = re.sub(r"[^\w .()-]", "_", strip_letters(name), flags=re.ASCII)
    return f"attachment; filename=\"{fallback}\"; filename*=UTF-8''{quote(name, safe='')}"
