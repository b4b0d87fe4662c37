"""From a picture to ink: an array where 0 is paper and 1 is black, without dust, shadow or blur."""

import math

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops, ImageFilter
from scipy import fft, ndimage

Ink = NDArray[np.float32]
Mask = NDArray[np.bool_]

MIN_INK = 0.12
_MIN_FAINT_INK = 0.05
_MIN_FAINT_MARKS = 20
_MIN_MARK_PIXELS = 24
# Grey levels, of 255.
_SPECK_CONTRAST = 60
_DUST_CONTRAST, _DROPOUT_CONTRAST = 25, 12
_DARK_PAPER = 100
_NO_PAPER = 30
_COLOURED = 60
_SPECKLED_SHARE = 0.001
_DEBLUR_ROUNDS, _DEBLUR_DAMPING = 60, 0.0005


def to_ink(page: Image.Image) -> Ink:
    despeckled = _despeckle(page)
    if despeckled is None:
        return _flatten(page)
    ink = _flatten(despeckled)
    # The specks that are left would be read as punctuation all over the margins.
    return ink * ndimage.maximum_filter(find_marks(ink), (15, 31))


def darkened(page: Image.Image) -> Image.Image | None:
    """The page with its faint writing made black. None where next to none of it is much fainter than the rest."""
    ink = ndimage.uniform_filter(_flatten(page.reduce(max(1, max(page.size) // 1_500))), 2)
    labels, count = ndimage.label(ink > max(_MIN_FAINT_INK, 8 * float(np.median(np.abs(ink[::2, ::2])))))
    peaks = np.zeros(count + 1, dtype=np.float32)
    np.maximum.at(peaks, labels[labels > 0], ink[labels > 0])
    peaks = peaks[1:][np.bincount(labels.ravel())[1:] >= _MIN_MARK_PIXELS]
    faint = peaks[peaks < max(2 * MIN_INK, 0.4 * float(peaks.max(initial=0)))]
    if len(faint) < max(_MIN_FAINT_MARKS, 0.1 * len(peaks)):
        return None
    return Image.fromarray((255 - 255 * (_flatten(page) / np.median(faint)).clip(0, 1)).astype(np.uint8))


def split_by_colour(page: Image.Image) -> tuple[Image.Image, Image.Image] | None:
    """The black print, and what is stamped or written over it in colour. None unless there is some of each."""
    if page.mode != "RGB":
        return None
    red, green, blue = page.split()
    black = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    colour = ImageChops.subtract(black, ImageChops.darker(ImageChops.darker(red, green), blue))
    coloured, dark = sum(colour.histogram()[_COLOURED:]), sum(black.histogram()[:_DARK_PAPER])
    if not 0.02 * dark < coloured < dark:
        return None
    # What is left of the colour in the lightest channel would still be read as faint strokes.
    return ImageChops.add(black, colour.point(lambda level: level * (level > _COLOURED // 2))), ImageChops.invert(
        colour
    )


def find_marks(ink: Ink) -> Mask:
    """Where there is writing: ink that stands out from the grain, in patches larger than dust."""
    smooth = ndimage.uniform_filter(ink, 3)
    sample = smooth[::2, ::2]
    floor = max(MIN_INK, 6 * float(np.median(np.abs(sample))), 0.3 * float(np.percentile(sample, 99.9)))
    labels, _ = ndimage.label(smooth > floor)
    large = np.bincount(labels.ravel()) >= _MIN_MARK_PIXELS
    large[0] = False
    return large[labels]


def deblur(ink: Ink, sigma: float) -> Ink:
    """Undo a Gaussian blur by least squares with the ink kept between 0 and 1 (FISTA; Beck and Teboulle, 2009)."""
    height, width = ink.shape
    shape = (fft.next_fast_len(height, real=True), fft.next_fast_len(width, real=True))
    frequencies = np.add.outer(fft.fftfreq(shape[0]) ** 2, fft.rfftfreq(shape[1]) ** 2)
    blur = np.exp(-2 * (math.pi * sigma) ** 2 * frequencies).astype(np.float32)
    target, kept = blur * fft.rfft2(ink, shape), 1 - blur**2 - np.float32(_DEBLUR_DAMPING)
    estimate = ahead = fft.irfft2(target, shape)
    for done in range(_DEBLUR_ROUNDS):
        better = fft.irfft2(kept * fft.rfft2(ahead) + target, shape).clip(0, 1)
        estimate, ahead = better, better + np.float32(done / (done + 3)) * (better - estimate)
    return estimate[:height, :width]


def _despeckle(page: Image.Image) -> Image.Image | None:
    """Fill in dust and dropouts from their surroundings, and touch no other pixel. None if there are few."""
    levels = np.asarray(page, dtype=np.int16)
    neighbours = np.array([[1, 1, 1], [1, 0, 1], [1, 1, 1]], dtype=bool)
    alone = ndimage.minimum_filter(levels, footprint=neighbours) - levels > _SPECK_CONTRAST
    if alone.mean() < _SPECKLED_SHARE:
        return None
    median = np.asarray(page.filter(ImageFilter.MedianFilter(3)), dtype=np.int16)
    # The specks that stand alone tell how dark a speck is on this page.
    dust = (levels <= np.percentile(levels[alone], 99.5) + 10) & (median - levels > _DUST_CONTRAST)
    dropouts = (levels >= np.median(levels) - 5) & (levels - median > _DROPOUT_CONTRAST)
    sound = (~(dust | dropouts)).astype(np.float32)
    filled = ndimage.gaussian_filter(levels * sound, 0.7) / np.maximum(ndimage.gaussian_filter(sound, 0.7), 1e-6)
    return Image.fromarray(np.where(sound, levels, filled).round().astype(np.uint8))


def _flatten(page: Image.Image) -> Ink:
    """Divide by the paper's own brightness, which takes out shadows, tint and the desk around a photographed page."""
    small = np.asarray(page.reduce(max(2, max(page.size) // 400)), dtype=np.float32)
    darkest, usual, light, lightest = np.percentile(small, (1, 50, 80, 99))
    if light < _DARK_PAPER and lightest - usual > 3 * (usual - darkest):
        # Light writing on a dark ground, as in a screenshot.
        small, page = 255 - small, page.point(lambda level: 255 - level)
    paper = ndimage.uniform_filter(ndimage.grey_closing(small, size=(13, 13)), 3)
    brightness = np.asarray(Image.fromarray(paper).resize(page.size, Image.Resampling.BILINEAR))
    ink = 1 - np.asarray(page, dtype=np.float32) / np.maximum(brightness, _NO_PAPER)
    ink[brightness < _NO_PAPER] = 0
    return ink - np.float32(np.median(ink[::4, ::4]))
