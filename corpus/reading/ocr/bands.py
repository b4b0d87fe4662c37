"""The stretches of a page's pictures that hold print, so that only those are read."""

from collections.abc import Iterator

import numpy as np
from PIL import Image

from corpus.reading.ocr.scan import prepare

_INK_LEVEL = 225
_MARGIN = 20
_MIN_PRINTED_WORDS = 3
_PREVIEW_SIDE = 1_800


def printed_bands(picture: Image.Image, lines: list[float]) -> Iterator[tuple[float, Image.Image]]:
    """Each band and the depth of its middle. Depths are shares of the height; a typed line in a gap parts two bands."""
    inked = np.asarray(picture.convert("L")).min(axis=1) < _INK_LEVEL
    rows = [min(max(round(depth * picture.height), 0), picture.height - 1) for depth in sorted(lines)]
    cuts = [row for row in rows if not inked[row]]
    for start, end in zip([0, *cuts], [*cuts, picture.height], strict=True):
        if not (found := np.flatnonzero(inked[start:end]) + start).size:
            continue
        top, bottom = int(found[0]), int(found[-1])
        band = picture.crop((0, max(top - _MARGIN, start), picture.width, min(bottom + _MARGIN, end)))
        scan = prepare(band.convert("L").reduce(-(-max(picture.size) // _PREVIEW_SIDE)))
        if scan and len(scan.printed_words()) >= _MIN_PRINTED_WORDS:
            yield (top + bottom) / 2 / picture.height, band
