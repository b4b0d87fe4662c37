"""One page's text: read as it is, and again turned or sharpened while the reading is doubtful."""

import re
from dataclasses import dataclass
from itertools import groupby, pairwise
from statistics import median

import numpy as np
from PIL import Image

from corpus.reading.ocr.cleanup import darkened, split_by_colour
from corpus.reading.ocr.scan import Scan, prepare, working_size
from corpus.reading.ocr.tesseract import OcrFailed, OcrWord, read_words
from corpus.reading.pages import DOUBTFUL_CONFIDENCE, Page

_SURE = 0.92
_SURE_UNDER_STAMP = 0.94
# How much more must be read from a darkened page; less may be the back of the sheet showing through.
_GAIN = 1.1
_MIN_FAINT_SIDE = 32
_RIGHT_WAY_UP = 0.65
# Under this the "words" are the texture of a photograph or handwriting, not a poor reading of print.
_NOISE = 0.4
# Widths of blur to undo, the likeliest first.
_BLURS = (0.075, 0.095, 0.05)
# Sharpening is slow on a large page, and is given up when it makes the reading this much worse.
_HARMFUL = 0.8
_STRAY_PRINT = 0.03
# The Turkish model has no `@`, and an address without it would slip past masking.
_LOST_AT = re.compile(
    r"(?<=[a-zçğıöşü0-9])(?: ?\([A-ZÖ©®&0]{1,2}\)?|[A-ZÖ©®&]{1,2}\)?)"
    r"(?= ?(?:[a-zı0-9-]{1,40}\.){1,4}(?:com|net|org|edu|gov|tr)\b) ?"
)
# A dotted blank drifts into round letters and digits, which would pass for an answer.
_DOTTED_BLANK = re.compile(r"\.{4,}[.,0oecs2]*[.oecs][.,0oecs2]*(?![\w.])")


@dataclass(frozen=True)
class _Reading:
    scan: Scan
    words: list[OcrWord]
    confidence: float


def recognise(page: Image.Image) -> Page:
    """A grey or colour page. Faint writing is darkened, and a coloured stamp is read apart from the print under it."""
    page = working_size(page)
    grey = page.convert("L")
    layers = split_by_colour(page)
    best = _recognise(grey, thorough=layers is None)
    if layers and (best.confidence or 0) < _SURE_UNDER_STAMP:
        best = _without_stamp(best, *layers)
    if min(grey.size) > _MIN_FAINT_SIDE and (dark := darkened(grey)):
        again = _recognise(dark, thorough=False)
        if _sure_letters(again) > _GAIN * _sure_letters(best) and (again.confidence or 0) > _RIGHT_WAY_UP:
            return again
    return best


def _without_stamp(together: Page, black: Image.Image, colour: Image.Image) -> Page:
    under = _recognise(black)
    if (under.confidence or 0) <= (together.confidence or 0):
        return together
    over = _recognise(colour, thorough=False)
    if (over.confidence or 0) >= _RIGHT_WAY_UP:
        return Page(f"{under.text}\n\n{over.text}", under.confidence)
    # The colour may be handwriting, so the doubt that it raised stays.
    if (together.confidence or 0) < DOUBTFUL_CONFIDENCE:
        return Page(under.text, together.confidence, together.problem)
    return under


def _sure_letters(page: Page) -> float:
    return sum(map(str.isalnum, page.text)) * (page.confidence or 0) ** 2


def _recognise(page: Image.Image, *, thorough: bool = True) -> Page:
    scan = prepare(page)
    if scan is None:
        return Page()
    try:
        reading = _best_reading(scan, _BLURS if thorough else ())
    except OcrFailed as error:
        return Page(problem=str(error))
    if reading.confidence < _NOISE:
        return Page(problem="okunabilir basılı yazı bulunamadı (fotoğraf, el yazısı veya çok bozuk bir tarama).")
    return Page(_text(reading.words), round(reading.confidence, 3))


def _best_reading(scan: Scan, blurs: tuple[float, ...]) -> _Reading:
    best = _read(scan)
    sides = [scan]
    if best.confidence < _RIGHT_WAY_UP:
        sides.append(scan.upside_down())
        best = _best(best, _read(sides[1]))
    for blur in blurs:
        if best.confidence >= _SURE:
            break
        sides = [best.scan] if best.confidence >= _RIGHT_WAY_UP else sides
        sharpened = _best(*(_read(side, blur) for side in sides))
        best = _best(best, sharpened)
        if sharpened.confidence < _HARMFUL * best.confidence:
            break
    return best


def _best(*readings: _Reading) -> _Reading:
    return max(readings, key=lambda reading: reading.confidence)


def _read(scan: Scan, blur: float = 0) -> _Reading:
    """Confidence is the mean over letters and digits, so dotted blanks do not count, less what was passed over."""
    words = read_words(scan.picture(blur))
    mean = sum(word.confidence * _letters(word) for word in words) / max(sum(map(_letters, words)), 1)
    return _Reading(scan, words, mean * min(_covered(scan, words) + _STRAY_PRINT, 1))


def _covered(scan: Scan, words: list[OcrWord]) -> float:
    """The share of the print that some word accounts for. Tesseract drops whole lines without lowering its score."""
    read = np.zeros(scan.ink.shape, dtype=bool)
    for word in words:
        top, left, height, width = (round(size / scan.scale) for size in (word.top, word.left, word.height, word.width))
        read[top : top + height, left : left + width] = True
    printed = [read[patch].any(axis=0) for patch in scan.printed_words()]
    total = sum(int(columns.size) for columns in printed)
    return sum(int(columns.size) for columns in printed if columns.mean() > 0.5) / total if total else 1


def _letters(word: OcrWord) -> int:
    return sum(map(str.isalnum, word.text))


def _text(words: list[OcrWord]) -> str:
    """Wide gaps become tabs and blank lines, which keep a number apart from its date and a field from the next."""
    lines = [list(line) for _, line in groupby(words, key=lambda word: word.line)]
    height = median(word.height for word in words)
    middles = [median(word.top + word.height / 2 for word in line) for line in lines]
    steps = [0.0, *(below - above for above, below in pairwise(middles))]
    pitch = min(median(steps[1:] or [0]), 2 * height)
    pieces = []
    for step, line in zip(steps, lines, strict=True):
        pieces += ["\n\n" if step > 1.5 * pitch else "\n", line[0].text]
        for before, word in pairwise(line):
            pieces += ["\t" if word.left - before.left - before.width > 3 * height else " ", word.text]
    return _DOTTED_BLANK.sub("..........", _LOST_AT.sub("@", "".join(pieces).strip()))
