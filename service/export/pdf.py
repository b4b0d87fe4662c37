"""The letter as a PDF, with its font embedded."""

import io
import textwrap
import threading
from functools import cache
from importlib.resources import files
from itertools import groupby
from typing import Any
from xml.sax.saxutils import escape

from PIL import Image, ImageDraw, ImageFont
from reportlab import platypus
from reportlab.lib import colors, enums
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from service.export import layout
from service.export.layout import FONT_SIZE, FOOTER_SIZE, MARGIN, PAGE_HEIGHT, PAGE_WIDTH, TEXT_WIDTH

# Times New Roman may not be redistributed. This face is close to it, and has the lira sign that its clones lack.
_FONT_FILE = files("fontpkg_frank_ruhl_libre") / "files" / "FrankRuhlLibre[wght].ttf"
_FONT = "FrankRuhlLibre"
# For what that face lacks, such as a name in Cyrillic or Greek.
_SPARE_FILE = files("fontpkg_inter") / "files" / "Inter[opsz,wght].ttf"
_SPARE = "Inter"
_LINE = 1.2 * FONT_SIZE
_ALIGN = {"left": enums.TA_LEFT, "centre": enums.TA_CENTER, "right": enums.TA_RIGHT, "justify": enums.TA_JUSTIFY}
_BLANK_COLOUR = "#fff2a8"
_FOOTER_AT = 0.8 * MARGIN
_WATERMARK_SIZE = (380, 290)
# Splitting a paragraph over pages re-wraps all that is left of it, so an enormous one goes in pieces.
_MAX_PARAGRAPH = 6_000
# A registered font keeps the state of the documents that use it.
_LOCK = threading.Lock()


def write_pdf(sheet: layout.Sheet) -> bytes:
    with _LOCK:
        _font(_FONT)
        data, pages = _build(sheet, total=1)
        # "Page 1 of 3" is known only after a first pass.
        return data if pages == 1 else _build(sheet, total=pages)[0]


def _build(sheet: layout.Sheet, total: int) -> tuple[bytes, int]:
    small = ParagraphStyle("footer", fontName=_FONT, fontSize=FOOTER_SIZE, leading=1.25 * FOOTER_SIZE)
    contact = platypus.Paragraph("<br/>".join(map(_markup, sheet.contact)), small)
    rule_at = _FOOTER_AT + contact.wrap(TEXT_WIDTH, PAGE_HEIGHT)[1] + 4

    def behind(canvas: Canvas, _: Any) -> None:
        width, height = _WATERMARK_SIZE
        canvas.drawImage(_watermark(), (PAGE_WIDTH - width) / 2, (PAGE_HEIGHT - height) / 2, width, height)

    def footer(canvas: Canvas, _: Any) -> None:
        canvas.setFont(_FONT, FOOTER_SIZE)
        canvas.drawCentredString(PAGE_WIDTH / 2, rule_at + 4, layout.DRAFT_NOTICE)
        canvas.setLineWidth(0.5)
        canvas.line(MARGIN, rule_at, PAGE_WIDTH - MARGIN, rule_at)
        contact.drawOn(canvas, MARGIN, _FOOTER_AT)
        if total > 1:  # art. 27
            canvas.drawCentredString(PAGE_WIDTH / 2, _FOOTER_AT - 12, f"{canvas.getPageNumber()} / {total}")
        if sheet.secrecy:
            canvas.setFont(_FONT, FONT_SIZE)
            canvas.setFillColor(colors.red)
            for level in (PAGE_HEIGHT - MARGIN + _LINE / 2, rule_at + _LINE):
                canvas.drawCentredString(PAGE_WIDTH / 2, level, sheet.secrecy)

    bottom = rule_at + 2 * _LINE
    frame = platypus.Frame(MARGIN, bottom, TEXT_WIDTH, PAGE_HEIGHT - MARGIN - bottom, 0, 0, 0, 0)
    stream = io.BytesIO()
    document = platypus.BaseDocTemplate(
        stream,
        pagesize=(PAGE_WIDTH, PAGE_HEIGHT),
        pageTemplates=[platypus.PageTemplate(frames=[frame], onPage=behind, onPageEnd=footer)],
        title=sheet.title,
        author="",
        subject="",
        creator="Evrak",
        lang="tr-TR",
        initialFontName=_FONT,
    )
    document.build([flowable for block in sheet.body for flowable in _flowables(block)])
    return stream.getvalue(), document.page


def _table(block: layout.Columns | layout.Table) -> platypus.Table:
    rows = [
        [[piece for line in cell for piece in _flowables(layout.TextBlock(line))] for cell in row]
        for row in block.cells()
    ]
    whole = ((0, 0), (-1, -1))
    style: list[tuple[Any, ...]] = [("VALIGN", *whole, "TOP"), ("FONTNAME", *whole, _FONT)]
    if is_ruled := isinstance(block, layout.Table):
        style.append(("GRID", *whole, 0.5, colors.black))
    else:
        style += [(f"{side}PADDING", *whole, 0) for side in ("LEFT", "TOP", "BOTTOM")]
    space = _LINE / 2 if is_ruled else 0
    width = TEXT_WIDTH / len(rows[0])
    return platypus.Table(rows, colWidths=width, style=style, splitInRow=1, spaceBefore=space, spaceAfter=space)


def _flowables(block: layout.Block) -> list[platypus.Flowable]:
    if not isinstance(block, layout.TextBlock):
        return [_table(block)]
    head, *rest = textwrap.wrap(block.text, _MAX_PARAGRAPH, break_on_hyphens=False) or [""]
    first = _Line(_markup(f": {head}" if block.label else head), _style(block), bulletText=block.label or None)
    first.trailing = block.trailing
    following = _style(layout.TextBlock("", block.align, left=block.left, right=block.right))
    return [first, *(_Line(_markup(piece), following) for piece in rest)]


def _style(block: layout.TextBlock) -> ParagraphStyle:
    date_width = pdfmetrics.stringWidth(f"   {_printable(block.trailing)}", _FONT, FONT_SIZE) if block.trailing else 0
    return ParagraphStyle(
        "letter",
        fontName=_FONT,
        fontSize=FONT_SIZE,
        leading=_LINE,
        alignment=_ALIGN[block.align],
        leftIndent=block.left,
        rightIndent=block.right + min(date_width, TEXT_WIDTH / 2),
        firstLineIndent=-pdfmetrics.stringWidth(": ", _FONT, FONT_SIZE) if block.label else block.first_line,
        spaceBefore=block.gap * _LINE,
        textColor=colors.red if block.red else colors.black,
        keepWithNext=block.keep_with_next,
        allowWidows=0,
        bulletFontName=_FONT,
        bulletFontSize=FONT_SIZE,
    )


class _Line(platypus.Paragraph):
    """A paragraph that may have a second text at the far right of its first line."""

    trailing = ""

    def draw(self) -> None:
        super().draw()
        if self.trailing:
            right = platypus.Paragraph(_markup(self.trailing), _style(layout.TextBlock("", "right")))
            right.drawOn(self.canv, 0, self.height - right.wrap(TEXT_WIDTH, PAGE_HEIGHT)[1])

    def split(self, width: float, height: float) -> list["_Line"]:
        pieces: list[_Line] = super().split(width, height)
        for first in pieces[:1]:
            first.trailing = self.trailing
        return pieces


def _markup(text: str) -> str:
    pieces = ((_in_either_font(piece), blank) for piece, blank in layout.runs(_printable(text)))
    return "".join(f'<font backColor="{_BLANK_COLOUR}">{piece}</font>' if blank else piece for piece, blank in pieces)


def _in_either_font(text: str) -> str:
    runs = ((own, escape("".join(signs))) for own, signs in groupby(text, key=_has))
    return "".join(run if own else f'<font name="{_SPARE}">{run}</font>' for own, run in runs)


def _printable(text: str) -> str:
    """A character that both fonts lack becomes a marked blank that names it, not an empty box."""
    return "".join(sign if _has(sign) or _has(sign, _SPARE) else f"[[U+{ord(sign):04X}]]" for sign in text)


def _has(sign: str, font: str = _FONT) -> bool:
    return sign.isspace() or ord(sign) in _font(font).face.charToGlyph


@cache
def _font(name: str) -> TTFont:
    font = TTFont(name, io.BytesIO((_FONT_FILE if name == _FONT else _SPARE_FILE).read_bytes()))
    pdfmetrics.registerFont(font)
    return font


@cache
def _watermark() -> ImageReader:
    """A picture, so that the word does not turn up in the middle of copied text."""
    width, height = (3 * side for side in _WATERMARK_SIZE)
    picture = Image.new("L", (2 * width, 2 * height), 255)
    font = ImageFont.truetype(io.BytesIO(_FONT_FILE.read_bytes()), width // 4)
    ImageDraw.Draw(picture).text((width, height), layout.DRAFT_MARK, font=font, fill=236, anchor="mm")
    turned = picture.rotate(33, Image.Resampling.BICUBIC, fillcolor=255)
    return ImageReader(turned.crop((width // 2, height // 2, width // 2 + width, height // 2 + height)))
