"""The limits of reading. A file and everything inside it share one allowance."""

from collections.abc import Callable
from dataclasses import dataclass

from corpus.document import MEGABYTE
from corpus.errors import DocumentTooLarge

MAX_PAGES = 500
MAX_OCR_PAGES = 30
MAX_PIXELS = 60_000_000
MAX_UNPACKED_BYTES = 100 * MEGABYTE
MAX_MARKUP_BYTES = 20 * MEGABYTE
MAX_MEMBERS = 2_000
MAX_ATTACHMENTS = 50
MAX_NESTING = 6
MAX_MAIL_LINES = 1_000_000
OCR_TIMEOUT_SECONDS = 120
# For the process that reads a file. A step is the parsing of the file, or the reading of one scanned page.
PARSING_BYTES = 700 * MEGABYTE
SCANNING_BYTES = 1_400 * MEGABYTE
STEP_CPU_SECONDS = 90
STALL_SECONDS = 1_800
OCR_LIMIT = f"bir dosyada en çok {MAX_OCR_PAGES} sayfa OCR ile okunur."


def grouped(number: int) -> str:
    """`200000` gives `200.000`."""
    return f"{number:,}".replace(",", ".")


def check_characters(count: int, limit: int) -> None:
    if count > limit:
        raise DocumentTooLarge(f"Metin çok uzun: en çok {grouped(limit)} karakter okunur.")


def check_markup(size: int) -> None:
    if size > MAX_MARKUP_BYTES:
        raise DocumentTooLarge(f"Belge çok büyük: metin bölümü en çok {MAX_MARKUP_BYTES // MEGABYTE} MB olabilir.")


def check_pixels(width: int, height: int) -> None:
    if width * height > MAX_PIXELS:
        raise DocumentTooLarge(f"Görüntü çok büyük: bir sayfa en çok {MAX_PIXELS // 1_000_000} megapiksel olabilir.")


@dataclass
class Allowance:
    """What reading one file, with its attachments, may still use."""

    characters: int
    partly: bool = False
    ocr_pages: int = MAX_OCR_PAGES
    unpacked_bytes: int = MAX_UNPACKED_BYTES
    attachments: int = MAX_ATTACHMENTS
    before_scan: Callable[[], None] = lambda: None
    missing_ocr: str | None = None

    def expect_scans(self, count: int) -> None:
        """Refuses at once a file that could not be read whole."""
        if count > self.ocr_pages and not self.partly:
            raise DocumentTooLarge(f"Taranmış sayfa sayısı çok fazla: {OCR_LIMIT}")

    def spend_unpacked(self, size: int) -> None:
        if size > self.unpacked_bytes:
            raise DocumentTooLarge(f"Dosya açıldığında çok büyük: en çok {MAX_UNPACKED_BYTES // MEGABYTE} MB açılır.")
        self.unpacked_bytes -= size
