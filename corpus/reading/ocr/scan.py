"""The geometry of a scanned page: its lines made level, its rules removed, its letters brought to one size."""

import io
import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy import ndimage

from corpus.reading.ocr.cleanup import MIN_INK, Ink, Mask, deblur, find_marks, to_ink

# A4 at 300 dots to the inch; more detail costs time and gains nothing.
_WORKING_PIXELS = 9_000_000
_MIN_SIDE = 16
_MARGIN = 24
_MAX_SKEW, _MIN_SKEW = 20, 0.15
_SKEW_SAMPLE = 40_000
# The height in pixels, from ascender to descender, at which lines are handed to Tesseract.
_LINE_HEIGHT = 40
_MAX_ENLARGEMENT = 4

Patch = tuple[slice, slice]


@dataclass(frozen=True)
class Scan:
    """The written part of a page, with level lines. It may still be upside down."""

    ink: Ink
    line_height: float

    @property
    def scale(self) -> float:
        """From this page's pixels to those of its `picture`."""
        return min(_LINE_HEIGHT / self.line_height, _MAX_ENLARGEMENT, math.sqrt(2 * _WORKING_PIXELS / self.ink.size))

    def upside_down(self) -> "Scan":
        return Scan(np.rot90(self.ink, 2), self.line_height)

    def picture(self, blur: float = 0) -> bytes:
        """The page for Tesseract. `blur` is the width of a blur to undo, as a share of the line height."""
        ink = deblur(self.ink, blur * self.line_height) if blur else self.ink
        darkest = max(float(np.percentile(ink[ink >= min(MIN_INK, ink.max())], 97)), MIN_INK)
        picture = Image.fromarray(np.ascontiguousarray(255 - 255 * (ink / darkest), dtype=np.float32))
        stream = io.BytesIO()
        _resized(picture, self.scale).convert("L").save(stream, "PPM")
        return stream.getvalue()

    def printed_words(self) -> list[Patch]:
        """The patches of ink that are shaped like print, as against an emblem, a stamp or a signature."""
        return [
            (rows, columns)
            for rows, columns in _patches(find_marks(self.ink))
            if 0.5 < _length(rows) / self.line_height < 1.5 and _length(columns) > 2 * self.line_height
        ]


def working_size(page: Image.Image) -> Image.Image:
    excess = page.width * page.height / _WORKING_PIXELS
    return _resized(page, excess**-0.5) if excess > 1 else page


def prepare(page: Image.Image) -> Scan | None:
    """None for a blank page."""
    if min(page.size) < _MIN_SIDE:
        return None
    ink = to_ink(page)
    marks = find_marks(ink)
    if not marks.any():
        return None
    if _is_sideways(marks):
        ink, marks = np.rot90(ink), np.rot90(marks)
    ink, angle = _crop(ink, marks), _skew(*np.nonzero(marks))
    if abs(angle) > _MIN_SKEW:
        ink = np.asarray(
            Image.fromarray(np.ascontiguousarray(ink)).rotate(angle, Image.Resampling.BICUBIC, expand=True)
        )
    ink = _without_rules(ink, max(page.size))
    marks = find_marks(ink)
    return Scan(_crop(ink, marks), _line_height(marks)) if marks.any() else None


def _resized(picture: Image.Image, scale: float) -> Image.Image:
    size = (max(1, round(picture.width * scale)), max(1, round(picture.height * scale)))
    return picture.resize(size, Image.Resampling.LANCZOS)


def _crop(ink: Ink, marks: Mask) -> Ink:
    rows, columns = np.flatnonzero(marks.any(axis=1)), np.flatnonzero(marks.any(axis=0))
    return np.pad(ink, _MARGIN)[rows[0] : rows[-1] + 2 * _MARGIN, columns[0] : columns[-1] + 2 * _MARGIN]


def _is_sideways(marks: Mask) -> bool:
    """Once the gaps between letters are closed, ink lies in long runs only in the direction of writing."""
    reach = max(9, max(marks.shape) // 130) | 1
    joined = ~_opened(~marks, reach, 1), ~_opened(~marks, reach, 0)
    along, across = (_opened(ink, 5 * reach, axis).sum() for ink, axis in zip(joined, (1, 0), strict=True))
    return bool(across > along)


def _skew(rows: NDArray[np.intp], columns: NDArray[np.intp]) -> float:
    """The angle in degrees at which the ink falls most sharply into lines."""
    random = np.random.default_rng(0)
    picked = random.permutation(len(rows))[:_SKEW_SAMPLE]
    # Whole pixels would make the angle 0 look sharper than it is.
    down, across = rows[picked] + random.random(len(picked)), columns[picked]

    def sharpness(degrees: float) -> float:
        heights = down * math.cos(math.radians(degrees)) - across * math.sin(math.radians(degrees))
        profile = np.bincount(((heights - heights.min()) / 2).astype(np.intp)).astype(np.float64)
        return float(np.square(profile - ndimage.uniform_filter1d(profile, 31, mode="constant")).sum())

    coarse = max(np.arange(-_MAX_SKEW, _MAX_SKEW + 0.1, 0.5), key=sharpness)
    return float(max(coarse + np.arange(-0.5, 0.51, 0.05), key=sharpness))


def _without_rules(ink: Ink, page_length: int) -> Ink:
    """Take out what is long and thin: the grid of a form and the edge of the sheet, which are read as `|` and `—`."""
    marks = find_marks(ink)
    long = max(60, page_length // 30, round(2 * _line_height(marks))) | 1
    thick = max(7, page_length // 250) | 1
    rules = np.zeros_like(marks)
    for along, across in ((0, 1), (1, 0)):
        straight = _opened(marks, long, along)
        thin = straight & ~_opened(marks, thick + 2, across)
        # A blurred line of text has thin stretches too, but it is thick for most of its length.
        rules |= straight & (ndimage.uniform_filter1d(thin.astype(np.float32), long, axis=along) > 0.45)
    return ink * ~ndimage.maximum_filter(rules, 3)


def _opened(marks: Mask, length: int, axis: int) -> Mask:
    """The marks that belong to a run of at least `length` pixels."""
    return ndimage.maximum_filter1d(ndimage.minimum_filter1d(marks, length, axis=axis), length, axis=axis)


def _patches(marks: Mask) -> list[Patch]:
    return ndimage.find_objects(ndimage.label(ndimage.maximum_filter1d(marks, 11, axis=1))[0])


def _length(span: slice) -> int:
    return int(span.stop - span.start)


def _line_height(marks: Mask) -> float:
    """The usual height of a word, weighted by its width so that dots do not count."""
    sizes = [(_length(rows), _length(columns)) for rows, columns in _patches(marks)]
    words = [(height, min(width, 8 * height)) for height, width in sizes if 7 <= height <= 300 and width > height]
    heights, widths = zip(*words or [(_LINE_HEIGHT, 1)], strict=True)
    return float(np.percentile(heights, 60, weights=widths, method="inverted_cdf"))
