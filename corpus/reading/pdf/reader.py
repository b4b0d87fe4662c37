"""Which pages are taken as text, which are read as pictures, and which are both."""

import hashlib
from functools import partial
from typing import TYPE_CHECKING

from rapidfuzz import fuzz

from corpus.document import Document
from corpus.errors import UnreadableDocument
from corpus.reading.limits import Allowance
from corpus.reading.pages import DOUBTFUL_CONFIDENCE, Page, claim_scan, join_pages
from corpus.reading.parts import InnerFile, ReadInner, name_unread, with_attachments
from corpus.reading.pdf.engine import Layer, read_layers, render_page
from corpus.reading.pdf.soundness import (
    is_misread,
    is_other_script,
    is_scrambled,
    with_plain_bullets,
    with_turkish_letters,
)
from corpus.reading.wrappers import is_letter
from corpus.turkish import fold

if TYPE_CHECKING:
    from PIL import Image

# Shares of the page. A smaller picture is an emblem, a signature or a code; a larger one may be a sheet of its own.
_PICTURE_SHARE, _SCAN_SHARE = 0.02, 0.25
# A scan often has a little real text stamped on it: a registry number, or the notice of an e-signature.
_STAMP_LETTERS = 700
# Letters that were turned into outlines are this many curves at least.
_OUTLINED_CURVES = 60
_SAME_LINE = 80
_TAIL = 2_048
_NO_PRINT = "sayfadaki resimde okunabilir basılı yazı bulunamadı (fotoğraf veya el yazısı)."


def read_pdf(data: bytes, read: ReadInner, allowance: Allowance) -> Document:
    contents = read_layers(data, allowance)
    allowance.expect_scans(sum(map(_needs_whole_scan, contents.layers)))
    reader = _PageReader(data, allowance)
    document = join_pages([reader.page(index, layer) for index, layer in enumerate(contents.layers)], "pdf")
    document.pages, document.declared.signed = contents.pages, contents.signed
    if contents.pages > len(contents.layers):
        name_unread(document, f"Belge çok uzun: {len(contents.layers)}. sayfadan sonrası okunmadı.")
    if b"%%EOF" not in data.rstrip(b"\0")[-_TAIL:]:
        name_unread(document, "PDF dosyası eksik aktarılmış: sonu kesik.")
    files = [InnerFile(name, partial(bytes, content)) for name, content in contents.files]
    if notes := [note for layer in contents.layers for note in layer.notes]:
        files.append(InnerFile("kenar notları.txt", "\n".join(notes).encode))
    # A portfolio's own page only tells the reader to open it with another program.
    note = "" if contents.is_portfolio else None if is_letter(document.text) else document.text
    return with_attachments(document, files, read, allowance, note=note if contents.files else None)


def _typed(layer: Layer) -> str:
    """The text layer; empty where it is scrambled."""
    text = with_plain_bullets(layer.text)
    return "" if is_scrambled(text) else with_turkish_letters(text)


def _needs_whole_scan(layer: Layer) -> bool:
    if not (typed := _typed(layer)):
        return layer.drawn
    return layer.picture_share > _SCAN_SHARE and is_misread(typed, hidden=layer.hidden)


def _letters(text: str) -> int:
    return sum(map(str.isalnum, text))


class _PageReader:
    def __init__(self, data: bytes, allowance: Allowance) -> None:
        self._data, self._allowance = data, allowance
        # A letterhead is the same picture on every page.
        self._seen: dict[bytes, Page] = {}

    def page(self, index: int, layer: Layer) -> Page:
        if layer.broken:
            return Page(problem="sayfa bozuk.")
        typed = _typed(layer)
        is_sparse = _letters(typed) < _STAMP_LETTERS
        try:
            if _needs_whole_scan(layer):
                return self._whole(index, layer, typed)
            if layer.hidden and not is_sparse:
                return Page(typed)
            if layer.picture_share > _PICTURE_SHARE or (is_sparse and layer.curves > _OUTLINED_CURVES):
                return self._with_pictures(index, layer)
        except (UnreadableDocument, ValueError):
            return Page(typed, problem="sayfa bozuk.")
        return Page(typed)

    def _whole(self, index: int, layer: Layer, typed: str) -> Page:
        from corpus.reading.ocr.recognition import recognise

        problem = claim_scan(self._allowance)
        scanned = Page(problem=problem) if problem else recognise(render_page(self._data, index))
        if typed and not scanned.text:
            return Page(typed, problem=scanned.problem or "metin katmanı bozuk.")
        if is_other_script(layer.text) and (scanned.confidence or 0) < DOUBTFUL_CONFIDENCE:
            return Page(layer.text, problem="yazı Latin harfleriyle değil; metnin doğruluğu denetlenemedi.")
        if layer.text and not (scanned.text or scanned.problem):
            return Page(problem="metin katmanı bozuk.")
        return scanned

    def _with_pictures(self, index: int, layer: Layer) -> Page:
        """The typed lines, and between them what the page shows once they are taken away."""
        from corpus.reading.ocr.bands import printed_bands

        self._allowance.before_scan()
        picture = render_page(self._data, index, without_text=True)
        lines = [(depth, with_plain_bullets(text)) for depth, text in layer.lines]
        known = fold(" ".join(layer.text.split()))
        # Typed text that lies over a picture makes that a background.
        is_sheet = layer.picture_share > _SCAN_SHARE and layer.letters_on_pictures < _STAMP_LETTERS // 2
        readings = []
        for depth, band in printed_bands(picture, [depth for depth, _ in lines]):
            reading = self._scan(band)
            new = [line for line in reading.text.split("\n") if not _is_in(line, known)]
            is_sure = (reading.confidence or 0) >= DOUBTFUL_CONFIDENCE
            if is_sheet or is_sure or reading.problem == self._allowance.missing_ocr is not None:
                readings.append(reading)
                place = next((at for at, (below, _) in enumerate(lines) if below > depth), len(lines))
                lines.insert(place, (depth, "\n\n" + "\n".join(new) + "\n\n" if any(new) else ""))
            elif _letters(reading.text) > _STAMP_LETTERS // 8 or not self._allowance.ocr_pages:
                readings.append(Page(problem=reading.problem or "sayfadaki resimde bulunan yazı seçilemedi."))
        problems = [reading.problem for reading in readings if reading.problem]
        if is_sheet and not readings and not layer.hidden and _is_dark(picture):
            problems.append(_NO_PRINT)
        confidence = min((reading.confidence for reading in readings if reading.confidence is not None), default=None)
        return Page("".join(text for _, text in lines).strip("\n"), confidence, next(iter(problems), None))

    def _scan(self, band: "Image.Image") -> Page:
        from corpus.reading.ocr.recognition import recognise

        key = hashlib.sha256(band.tobytes()).digest()
        if key not in self._seen:
            problem = claim_scan(self._allowance)
            self._seen[key] = Page(problem=problem) if problem else recognise(band)
        return self._seen[key]


def _is_in(line: str, known: str) -> bool:
    """Some scanners put their reading behind the picture, where it is the same line a second time."""
    folded = fold(" ".join(line.split()))
    return bool(folded) and len(folded) <= len(known) and fuzz.partial_ratio(folded, known) >= _SAME_LINE


def _is_dark(picture: "Image.Image") -> bool:
    return sum(picture.convert("L").histogram()[:160]) > picture.width * picture.height // 1_000
