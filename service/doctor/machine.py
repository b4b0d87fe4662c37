"""Checks of the environment, the program and the tools beside it."""

import io
import os
import platform
from collections.abc import Iterator
from difflib import get_close_matches
from importlib import import_module
from importlib.metadata import PackageNotFoundError, requires, version

from packaging.requirements import Requirement
from pydantic import ValidationError

from corpus.reading import ocr_problem, read_document
from service.doctor.findings import Diagnosis
from service.settings import Settings
from service.validation import describe_settings_faults

REINSTALL = "Evrak'ı yeniden kurun: `.venv` klasörünü silip `./run.sh` ya da `python3 PAKET YENİ_KLASÖR`."

_SAMPLE = "Bu bir deneme metnidir."
_PREFIX = "EVRAK_"
# Read by the tests and by compose.yaml.
_NOT_SETTINGS = {"EVRAK_SHARED", "EVRAK_TEST_MODELS", "EVRAK_DB_PASSWORD"}
# Present is not enough for these: they need the right processor and system libraries.
_COMPILED = ("numpy", "faiss", "onnxruntime", "tokenizers", "pypdfium2", "lxml.etree", "PIL.Image")


def read_settings() -> tuple[Settings | None, list[Diagnosis]]:
    known = [f"{_PREFIX}{name.upper()}" for name in Settings.model_fields]
    findings = [
        Diagnosis.warning(
            f"{name} bilinen bir ayar değil; etkisi yok.",
            next((f"{near} mı demek istediniz?" for near in get_close_matches(name, known, 1, 0.8)), None),
        )
        for name in sorted(os.environ)
        if name.upper().startswith(_PREFIX) and name.upper() not in {*known, *_NOT_SETTINGS}
    ]
    try:
        return Settings(), [Diagnosis.ok("Ayarlar geçerli."), *findings]
    except ValidationError as error:
        remedy = "Ortam değişkenini düzeltin; kurulum ancak ondan sonra denetlenebilir."
        return None, [Diagnosis.error(describe_settings_faults(error), remedy), *findings]


def packages() -> Iterator[Diagnosis]:
    needed = [need for need in map(Requirement, requires("evrak") or []) if not need.marker or need.marker.evaluate()]
    faults = [f"{need.name} paketi kurulu değil." for need in needed if not _is_installed(need.name)]
    for module in _COMPILED:
        try:
            import_module(module)
        except (ImportError, OSError) as error:
            faults.append(f"{module} yüklenemiyor: {error}")
    yield from (Diagnosis.error(fault, REINSTALL) for fault in faults)
    if not faults:
        yield Diagnosis.ok(f"Evrak {version('evrak')}, Python {platform.python_version()}; paketler tam.")


def _is_installed(name: str) -> bool:
    try:
        return bool(version(name))
    except PackageNotFoundError:
        return False


def ocr() -> Iterator[Diagnosis]:
    """A line of print is really read, by the process and the program that read every scan."""
    from PIL import Image, ImageDraw, ImageFont

    if problem := ocr_problem():
        yield Diagnosis.warning("Taranmış belgeler okunamaz.", problem)
        return
    page = Image.new("L", (640, 160), 255)
    ImageDraw.Draw(page).text((40, 50), _SAMPLE, font=ImageFont.load_default(40), fill=0)
    page.save(picture := io.BytesIO(), "PNG")
    if "deneme" in read_document(picture.getvalue(), "deneme.png").text:
        yield Diagnosis.ok("OCR: Tesseract, Türkçe.")
    else:
        yield Diagnosis.error("Tesseract deneme sayfasını okuyamadı.", "Tesseract'ı ve `tur` verisini yeniden kurun.")
