"""Collected clauses as a Word document."""

import io
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from corpus import clock
from service.export.files import MEDIA_TYPES, ExportedFile

_TITLE = "Seçilen hükümler"


@dataclass(frozen=True)
class CollectedClause:
    citation: str
    heading: str | None
    lines: list[str]
    last_amended: date | None
    notices: list[str]
    source_url: str | None


def export_clauses(clauses: Sequence[CollectedClause], as_of: date | None) -> ExportedFile:
    """`as_of` is the date of the installed law."""
    from docx.shared import Pt

    from service.export.docx import new_document

    document = new_document(_TITLE)

    def write(text: str, *, gap: int = 3, indent: int = 0, size: int | None = None, bold: bool = False) -> None:
        paragraph = document.add_paragraph()
        shape, run = paragraph.paragraph_format, paragraph.add_run(text)
        shape.space_before, shape.left_indent, shape.keep_with_next = Pt(gap), Pt(indent), bold
        run.bold, run.font.size = bold, Pt(size) if size else None

    write(_TITLE, size=15, bold=True)
    dated = f"Metinlerin tarihi: {as_of:%d.%m.%Y}" if as_of else "Metinlerin tarihi bilinmiyor"
    write(f"{dated}. Hazırlandığı gün: {clock.today():%d.%m.%Y}. Kullanmadan önce resmî metni denetleyin.", size=10)
    for number, clause in enumerate(clauses, 1):
        write(f"{number}. {clause.citation}" + (f" ({clause.heading})" if clause.heading else ""), gap=14, bold=True)
        for line in clause.lines:
            write(line, indent=18)
        amended = [f"Maddenin son değişikliği: {clause.last_amended:%d.%m.%Y}."] if clause.last_amended else []
        if notes := [*clause.notices, *amended, *([f"Kaynak: {clause.source_url}"] if clause.source_url else [])]:
            write(" ".join(notes), indent=18, size=9)
    document.save(stream := io.BytesIO())
    return ExportedFile(stream.getvalue(), MEDIA_TYPES["docx"], ".docx")
