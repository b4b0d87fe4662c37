"""What a page draws besides its text: pictures, outlines, and lines that strike words out."""

import ctypes
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

import pypdfium2 as pdfium
from pypdfium2 import raw

from corpus.reading.limits import check_pixels
from corpus.reading.pdf.layout import Box

_MAX_OBJECTS = 20_000
_MAX_DEPTH = 8
_MAX_STRIKES = 300
# In points.
_MAX_STROKE = 2
_MIN_PICTURE_WIDTH = 120
_MIN_CURVE_SEGMENTS = 8


@dataclass
class Drawing:
    pictures: list[Box] = field(default_factory=list)
    rules: list[Box] = field(default_factory=list)
    curves: int = 0
    shown_texts: int = 0
    hidden_texts: int = 0


def drawing_of(page: pdfium.PdfPage) -> Drawing:
    drawing = Drawing()
    for item, kind, placement in objects(page):
        if kind == raw.FPDF_PAGEOBJ_TEXT:
            is_hidden = raw.FPDFTextObj_GetTextRenderMode(item) == raw.FPDF_TEXTRENDERMODE_INVISIBLE
            drawing.hidden_texts += is_hidden
            drawing.shown_texts += not is_hidden
        elif kind == raw.FPDF_PAGEOBJ_IMAGE:
            width, height = ctypes.c_uint(), ctypes.c_uint()
            raw.FPDFImageObj_GetImagePixelSize(item, width, height)
            check_pixels(width.value, height.value)
            box = _bounds(item, placement)
            if max(box.right - box.left, box.top - box.bottom) > _MIN_PICTURE_WIDTH:
                drawing.pictures.append(box)
        elif kind == raw.FPDF_PAGEOBJ_PATH:
            if (segments := raw.FPDFPath_CountSegments(item)) >= _MIN_CURVE_SEGMENTS:
                # One path may hold the outlines of a whole line.
                drawing.curves += max(1, segments // (4 * _MIN_CURVE_SEGMENTS))
            elif (box := _bounds(item, placement)).top - box.bottom <= _MAX_STROKE < box.right - box.left:
                drawing.rules.append(box)
    return drawing


def objects(page: pdfium.PdfPage) -> Iterator[tuple[Any, int, pdfium.PdfMatrix | None]]:
    """Each object, also inside reusable drawings, with its kind and the matrix that places it on the page."""

    def walk(items: Iterator[Any], placement: pdfium.PdfMatrix | None, depth: int) -> Iterator[Any]:
        for item in items:
            if (kind := raw.FPDFPageObj_GetType(item)) != raw.FPDF_PAGEOBJ_FORM:
                yield item, kind, placement
            elif depth:
                raw.FPDFPageObj_GetMatrix(item, own := raw.FS_MATRIX())
                matrix = pdfium.PdfMatrix.from_raw(own)
                count = min(raw.FPDFFormObj_CountObjects(item), _MAX_OBJECTS)
                inside = (raw.FPDFFormObj_GetObject(item, index) for index in range(count))
                yield from walk(inside, matrix.multiply(placement) if placement else matrix, depth - 1)

    count = min(raw.FPDFPage_CountObjects(page), _MAX_OBJECTS)
    return walk((raw.FPDFPage_GetObject(page, index) for index in range(count)), None, _MAX_DEPTH)


def without_struck(line: list[Box], rules: list[Box]) -> list[Box]:
    """A stroke through the middle of letters, which begins and ends where they do. A table's rule does not."""
    for rule in rules[:_MAX_STRIKES] if line else ():
        level = (rule.top + rule.bottom) / 2
        crossed = [
            box
            for box in (line if line[0].bottom < level < line[0].top or line[-1].bottom < level < line[-1].top else ())
            if rule.left < (box.left + box.right) / 2 < rule.right
            and 0.33 < (level - box.bottom) / max(box.top - box.bottom, 1) < 0.65
        ]
        if sum(box.text.isalnum() for box in crossed) > 1:
            slack = (crossed[0].top - crossed[0].bottom) / 2
            if abs(crossed[0].left - rule.left) < slack and abs(crossed[-1].right - rule.right) < slack:
                line = [box for box in line if box not in crossed] or [crossed[0]._replace(text=" ")]
    return line


def _bounds(item: Any, placement: pdfium.PdfMatrix | None) -> Box:
    edges = [ctypes.c_float() for _ in range(4)]
    raw.FPDFPageObj_GetBounds(item, *edges)
    values = [edge.value for edge in edges]
    left, bottom, right, top = placement.on_rect(*values) if placement else values
    return Box("", left, right, bottom, top)
