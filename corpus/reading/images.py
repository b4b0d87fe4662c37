"""Photographs, scans and faxes."""

import io
import struct
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
from PIL import Image, ImageOps

from corpus.document import Document
from corpus.errors import UnreadableDocument
from corpus.reading.limits import MAX_PAGES, MAX_PIXELS, Allowance, check_pixels
from corpus.reading.ocr.recognition import recognise
from corpus.reading.pages import Page, claim_scan, join_pages
from corpus.reading.parts import name_unread

_FORMATS = ("PNG", "JPEG", "TIFF", "BMP", "GIF", "WEBP")
# What Pillow's decoders raise on a damaged file.
_DAMAGE = (OSError, ValueError, SyntaxError, TypeError, LookupError, EOFError, ArithmeticError, struct.error)


def read_image(data: bytes, allowance: Allowance) -> Document:
    with _image_errors():
        image = Image.open(io.BytesIO(data), formats=_FORMATS)
        count = _count_pages(image)
        is_animated = image.format not in ("TIFF", "MPO") and getattr(image, "is_animated", False)
    allowance.expect_scans(count)
    pages = []
    for index in range(count):
        if problem := claim_scan(allowance):
            pages.append(Page(problem=problem))
            continue
        with _image_errors():
            image.seek(index)
            page = _flat(image)
        pages.append(recognise(page))
    document = join_pages(pages, {"MPO": "jpeg"}.get(image.format or "", image.format or "image").lower())
    if is_animated:
        name_unread(document, "Görüntünün birden çok karesi var; yalnızca ilki okundu.")
    return document


def image_page(data: bytes, index: int, side: int) -> Image.Image | None:
    with _image_errors():
        image = Image.open(io.BytesIO(data), formats=_FORMATS)
        if index >= _count_pages(image):
            return None
        image.seek(index)
        page = _flat(image)
    page.thumbnail((side, side))
    return page


@contextmanager
def _image_errors() -> Iterator[None]:
    try:
        yield
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        check_pixels(MAX_PIXELS, 2)
    except _DAMAGE as error:
        raise UnreadableDocument("Görüntü dosyası bozuk veya eksik aktarılmış.") from error


def _count_pages(image: Image.Image) -> int:
    """Only a TIFF has pages; the further frames of other formats are animation or previews."""
    for index in range(MAX_PAGES if image.format == "TIFF" else 1):
        try:
            image.seek(index)
        except EOFError:
            return index
        check_pixels(*image.size)
    return index + 1


def _flat(frame: Image.Image) -> Image.Image:
    """The page upright, on white, with square pixels."""
    across, down = (float(value) for value in frame.info.get("dpi", (0, 0)))
    page = ImageOps.exif_transpose(frame)
    if page.mode.startswith("I") or page.mode == "F":
        levels = np.nan_to_num(np.asarray(page, dtype=np.float32))
        page = Image.fromarray((levels * (255 / max(float(levels.max()), 1))).clip(0, 255).astype(np.uint8))
    elif page.has_transparency_data:
        page = Image.alpha_composite(Image.new("RGBA", page.size, "white"), page.convert("RGBA"))
    page = page.convert("L" if page.mode in ("1", "L") else "RGB")
    # A fax in standard mode has half as many rows to the inch as columns.
    if down > 0 and 1.5 < across / down < 2.5:
        page = page.resize((page.width, round(page.height * across / down)), Image.Resampling.BICUBIC)
    return page
