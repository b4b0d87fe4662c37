"""The Tesseract program. Images reach it through a pipe, so no page is written to disk."""

import os
import shutil
import signal
import subprocess
from dataclasses import dataclass
from functools import cache

from corpus.errors import ReadingUnavailable
from corpus.reading.limits import OCR_TIMEOUT_SECONDS

_LANGUAGE = "tur"
_INSTALL = (
    "Kurmak için: sudo apt install tesseract-ocr tesseract-ocr-tur (Debian, Ubuntu), "
    "sudo dnf install tesseract tesseract-langpack-tur (Fedora, RHEL) "
    "veya brew install tesseract tesseract-lang (macOS)."
)
_WORD_LEVEL = "5"
# Tesseract's ways of failing on a strange page. Any other end was brought about from outside.
_CRASHES = {-signal.SIGSEGV, -signal.SIGABRT, -signal.SIGFPE}


class OcrFailed(Exception):
    """Tesseract gave no result for a page."""


@dataclass(frozen=True)
class OcrWord:
    text: str
    confidence: float
    line: tuple[str, ...]
    left: int
    top: int
    width: int
    height: int


def ocr_problem() -> str | None:
    """Why scans cannot be read on this machine, and the remedy; None when they can."""
    program = shutil.which("tesseract")
    if program is None:
        return f"Taranmış belgeleri okumak için gereken Tesseract kurulu değil. {_INSTALL}"
    try:
        _require_language(program, os.environ.get("TESSDATA_PREFIX"))
    except (OcrFailed, ReadingUnavailable):
        return f"Tesseract'ın Türkçe dil verisi ({_LANGUAGE}) bulunamadı. {_INSTALL}"
    return None


@cache
def _require_language(program: str, data_folder: str | None) -> None:
    """Only success is cached, so installing the language needs no restart."""
    if _LANGUAGE not in _run([program, "--list-langs"], b"").split():
        raise OcrFailed


def read_words(image: bytes) -> list[OcrWord]:
    """The words of an upright page that is one block of lines, in reading order."""
    options = ["-l", _LANGUAGE, "--psm", "6", "--dpi", "300", "-c", "tessedit_create_tsv=1"]
    table = _run(["tesseract", "stdin", "stdout", *options, "-c", "tessedit_do_invert=0"], image)
    rows = (line.split("\t") for line in table.split("\n"))
    return [
        OcrWord(row[11].strip(), max(float(row[10]), 0) / 100, tuple(row[2:5]), *map(int, row[6:10]))
        for row in rows
        if len(row) == 12 and row[0] == _WORD_LEVEL and row[11].strip()
    ]


def _run(command: list[str], given: bytes) -> str:
    # Tesseract's own threads spin against each other, and make it many times slower on a busy machine.
    environment = os.environ | {"OMP_THREAD_LIMIT": "1"}
    try:
        done = subprocess.run(
            command, input=given, capture_output=True, check=True, timeout=OCR_TIMEOUT_SECONDS, env=environment
        )
    except subprocess.TimeoutExpired as error:
        raise OcrFailed(f"OCR {OCR_TIMEOUT_SECONDS} saniyede bitmedi.") from error
    except (subprocess.CalledProcessError, OSError) as error:
        if getattr(error, "returncode", None) in _CRASHES:
            raise OcrFailed("Tesseract bu sayfada hata verdi.") from error
        raise ReadingUnavailable("OCR (Tesseract) çalışmadı veya durduruldu. Yeniden deneyin.") from error
    return done.stdout.decode("utf-8", "replace")
