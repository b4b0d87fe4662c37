"""A PDF's pages and files through PDFium, which is not thread-safe: a reading process holds one file at a time."""

import ctypes
import math
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

import pypdfium2 as pdfium
from pypdfium2 import raw

from corpus.errors import DocumentTooLarge, UnreadableDocument
from corpus.reading.limits import MAX_PAGES, Allowance, check_characters
from corpus.reading.pdf.drawing import drawing_of, objects, without_struck
from corpus.reading.pdf.layout import Box, page_lines

if TYPE_CHECKING:
    from PIL import Image

_SCAN_SCALE = 300 / 72
_MAX_RENDERED_SIDE = 3_600
_MAX_ANNOTATIONS = 5_000
# PDFium's stand-in for a hyphen that ends a line.
_LINE_END_HYPHENS = (0x02, 0xFFFE)
_NOTES = (raw.FPDF_ANNOT_TEXT, raw.FPDF_ANNOT_HIGHLIGHT, raw.FPDF_ANNOT_STAMP)
_TICKED = (raw.FPDF_FORMFIELD_CHECKBOX, raw.FPDF_FORMFIELD_RADIOBUTTON)
_TYPED = (raw.FPDF_FORMFIELD_TEXTFIELD, raw.FPDF_FORMFIELD_COMBOBOX, raw.FPDF_FORMFIELD_LISTBOX)


@dataclass(frozen=True)
class Layer:
    """What a page holds as text, and what else is drawn on it. A line's depth is a share of the page's height."""

    lines: list[tuple[float, str]] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    picture_share: float = 0
    letters_on_pictures: int = 0
    curves: int = 0
    # The text is a scanner's reading of the picture, and is not shown.
    hidden: bool = False
    drawn: bool = False
    broken: bool = False

    @property
    def text(self) -> str:
        return "".join(text for _, text in self.lines)


@dataclass
class PdfContents:
    pages: int
    signed: bool
    is_portfolio: bool
    layers: list[Layer] = field(default_factory=list)
    files: list[tuple[str, bytes]] = field(default_factory=list)


@contextmanager
def _opened(data: bytes) -> Iterator[pdfium.PdfDocument]:
    try:
        with closing(pdfium.PdfDocument(data)) as pdf:
            if pdf.get_formtype() == raw.FORMTYPE_ACRO_FORM:
                pdf.init_forms()
            yield pdf
    except pdfium.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise UnreadableDocument("PDF parola ile şifrelenmiş. Parolasız bir kopyasını gönderin.") from error
        raise UnreadableDocument("PDF dosyası bozuk veya eksik aktarılmış.") from error


def read_layers(data: bytes, allowance: Allowance) -> PdfContents:
    with _opened(data) as pdf:
        if len(pdf) > MAX_PAGES and not allowance.partly:
            raise DocumentTooLarge(f"PDF çok uzun: en çok {MAX_PAGES} sayfa okunur.")
        if pdf.get_formtype() == raw.FORMTYPE_XFA_FULL:
            raise UnreadableDocument("PDF bir XFA formu. Adobe Reader'da açıp PDF olarak yazdırın ve onu gönderin.")
        signatures = (raw.FPDF_GetSignatureObject(pdf, index) for index in range(raw.FPDF_GetSignatureCount(pdf)))
        signed = any(raw.FPDFSignatureObj_GetContents(signature, None, 0) for signature in signatures)
        contents = PdfContents(len(pdf), signed, is_portfolio=pdf.count_attachments() > 0 and b"/Collection" in data)
        handles = (raw.FPDFDoc_GetAttachment(pdf, index) for index in range(pdf.count_attachments()))
        contents.files += [_file(handle, allowance) for handle in handles if handle]
        total = 0
        for index in range(min(len(pdf), MAX_PAGES)):
            contents.layers.append(_layer(pdf, index, contents.files, allowance))
            total += len(contents.layers[-1].text)
            if allowance.partly and total > allowance.characters:
                break
            check_characters(total, allowance.characters)
        return contents


def render_page(
    data: bytes, index: int, *, without_text: bool = False, side: int = _MAX_RENDERED_SIDE
) -> "Image.Image":
    """`without_text` leaves out what the text layer holds, and keeps the page unturned, as a line's depth counts it."""
    with _opened(data) as pdf, closing(pdf[index]) as page:
        if without_text:
            page.set_rotation(0)
            for item, kind, _ in objects(page):
                raw.FPDFPageObj_SetIsActive(item, kind != raw.FPDF_PAGEOBJ_TEXT)
        scale = min(_SCAN_SCALE, side / max(*page.get_size(), 1))
        with closing(page.render(scale=scale, draw_annots=not without_text, may_draw_forms=not without_text)) as bitmap:
            return bitmap.to_pil().convert("RGB")


def pdf_page(data: bytes, index: int, side: int) -> "Image.Image | None":
    with _opened(data) as pdf:
        if index >= len(pdf):
            return None
    return render_page(data, index, side=side)


def _file(handle: Any, allowance: Allowance) -> tuple[str, bytes]:
    size = ctypes.c_ulong()
    raw.FPDFAttachment_GetFile(handle, None, 0, size)
    allowance.spend_unpacked(size.value)
    content = ctypes.create_string_buffer(size.value)
    raw.FPDFAttachment_GetFile(handle, content, size, size)
    return _string(raw.FPDFAttachment_GetName, handle), content.raw


def _layer(pdf: pdfium.PdfDocument, index: int, files: list[tuple[str, bytes]], allowance: Allowance) -> Layer:
    """A file that is pinned to the page is added to `files`."""
    try:
        with closing(pdf[index]) as page, closing(page.get_textpage()) as characters:
            check_characters(characters.count_chars() // 2, allowance.characters)
            drawing, entries, notes = drawing_of(page), [], []
            for annotation, kind, box in _annotations(page):
                if kind == raw.FPDF_ANNOT_FILEATTACHMENT and (handle := raw.FPDFAnnot_GetFileAttachment(annotation)):
                    files.append(_file(handle, allowance))
                elif kind == raw.FPDF_ANNOT_STRIKEOUT:
                    level = (box.top + box.bottom) / 2
                    drawing.rules.append(box._replace(top=level, bottom=level))
                elif kind in _NOTES:
                    notes.append(_string(raw.FPDFAnnot_GetStringValue, annotation, b"Contents").strip())
                elif value := _entry_value(pdf, annotation).strip():
                    entries.append(box._replace(text=value))
            drawn = [without_struck(line, drawing.rules) for line in _lines(characters)]
            left, bottom, right, top = page.get_bbox()
            area = sum((box.right - box.left) * (box.top - box.bottom) for box in drawing.pictures)
            return Layer(
                lines=[((top - level) / max(top - bottom, 1), text) for level, text in page_lines(drawn, entries)],
                notes=list(filter(None, notes)),
                picture_share=area / max((right - left) * (top - bottom), 1),
                letters_on_pictures=sum(len(line) for line in drawn if line and _lies_on(line[0], drawing.pictures)),
                curves=drawing.curves,
                hidden=drawing.hidden_texts > drawing.shown_texts,
                drawn=raw.FPDFPage_CountObjects(page) + raw.FPDFPage_GetAnnotCount(page) > 0,
            )
    except pdfium.PdfiumError:
        return Layer(broken=True)


def _lies_on(sign: Box, pictures: list[Box]) -> bool:
    return any(box.left <= sign.left <= box.right and box.bottom <= sign.top <= box.top for box in pictures[:50])


def _lines(characters: pdfium.PdfTextPage) -> list[list[Box]]:
    """The characters in the order of drawing, broken into lines, as seen with the text upright."""
    handle, count = characters.raw, characters.count_chars()
    angles = sorted(raw.FPDFText_GetCharAngle(handle, count * step // 10) for step in range(1, 10))
    quarters = round(max(angles[4], 0) / (math.pi / 2)) % 4
    lines: list[list[Box]] = [[]]
    rectangle = raw.FS_RECTF()
    for index in range(count):
        code = raw.FPDFText_GetUnicode(handle, index)
        if code not in (0x0A, 0x0D):
            raw.FPDFText_GetLooseCharBox(handle, index, rectangle)
            sign = "-" if code in _LINE_END_HYPHENS else chr(code) if 0 < code < 0x110000 else "\ufffd"
            lines[-1].append(_box(sign, rectangle, quarters))
        if code == 0x0A or code in _LINE_END_HYPHENS:
            lines.append([])
    return lines


def _box(text: str, rectangle: Any, quarters: int = 0) -> Box:
    left, right, bottom, top = rectangle.left, rectangle.right, rectangle.bottom, rectangle.top
    for _ in range(quarters):
        left, right, bottom, top = -top, -bottom, left, right
    return Box(text, left, right, bottom, top)


def _annotations(page: pdfium.PdfPage) -> Iterator[tuple[Any, int, Box]]:
    """What is shown over the page, such as form fields and notes; none of it is part of the text layer."""
    for index in range(min(raw.FPDFPage_GetAnnotCount(page), _MAX_ANNOTATIONS)):
        annotation = raw.FPDFPage_GetAnnot(page, index)
        is_hidden = raw.FPDFAnnot_GetFlags(annotation) & raw.FPDF_ANNOT_FLAG_HIDDEN
        if raw.FPDFAnnot_GetRect(annotation, rectangle := raw.FS_RECTF()) and not is_hidden:
            yield annotation, raw.FPDFAnnot_GetSubtype(annotation), _box("", rectangle)
        raw.FPDFPage_CloseAnnot(annotation)


def _entry_value(pdf: pdfium.PdfDocument, annotation: Any) -> str:
    subtype = raw.FPDFAnnot_GetSubtype(annotation)
    if subtype == raw.FPDF_ANNOT_FREETEXT:
        return _string(raw.FPDFAnnot_GetStringValue, annotation, b"Contents")
    if subtype != raw.FPDF_ANNOT_WIDGET or not pdf.formenv:
        return ""
    kind = raw.FPDFAnnot_GetFormFieldType(pdf.formenv, annotation)
    if kind in _TICKED:
        return "☒" if raw.FPDFAnnot_IsChecked(pdf.formenv, annotation) else ""
    return _string(raw.FPDFAnnot_GetFormFieldValue, pdf.formenv, annotation) if kind in _TYPED else ""


def _string(getter: Callable[..., int], *arguments: Any) -> str:
    size = getter(*arguments, None, 0)
    buffer = ctypes.create_string_buffer(size + 2)
    getter(*arguments, ctypes.cast(buffer, ctypes.POINTER(raw.FPDF_WCHAR)), size)
    return buffer.raw.decode("utf-16-le", "ignore").rstrip("\0")
