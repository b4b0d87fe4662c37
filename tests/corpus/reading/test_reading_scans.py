import io

import numpy as np
import pytest
from docx.shared import Cm
from PIL import Image, ImageFilter
from pypdf import PdfWriter
from rapidfuzz.distance import Levenshtein
from reportlab.lib.utils import ImageReader

from corpus.errors import ReadingUnavailable
from corpus.reading import DOUBTFUL_CONFIDENCE, ocr_problem, read_document
from corpus.reading.pdf.soundness import is_scrambled
from eval.ocr import evaluate_ocr
from tests.reading_samples import PETITION, mail, needs_ocr, pdf, picture, saved, word

TEXT = " ".join(PETITION)


def error_rate(text, expected=TEXT):
    return Levenshtein.distance(" ".join(text.split()), expected) / len(expected)


def worn(blur):
    levels = np.array(
        picture().rotate(6, Image.Resampling.BICUBIC, fillcolor=255).filter(ImageFilter.GaussianBlur(blur))
    )
    chance = np.random.default_rng(0).random(levels.shape)
    levels[chance < 0.02], levels[chance > 0.98] = 0, 255
    return Image.fromarray(levels)


def by_camera():
    exif = Image.Exif()
    exif[0x0112] = 2  # mirrored, which no turning of the page could undo
    return saved(picture().transpose(Image.Transpose.FLIP_LEFT_RIGHT), "JPEG", exif=exif)


def three_pages():
    """One sound, one with a character map that sends every letter to another, one only a picture."""
    scrambled = PdfWriter(clone_from=io.BytesIO(pdf(PETITION)))
    for font in scrambled.pages[0]["/Resources"]["/Font"].values():
        if "/ToUnicode" in font:
            table = font["/ToUnicode"].get_object()
            table.set_data(table.get_data().replace(b"> <006", b"> <002").replace(b"> <007", b"> <003"))
    whole, stream = PdfWriter(clone_from=io.BytesIO(pdf(["Sağlam sayfa"], picture()))), io.BytesIO()
    whole.insert_page(scrambled.pages[0], 1)
    whole.write(stream)
    return stream.getvalue()


SCANS = {
    "worn": lambda: saved(worn(2.2)),
    "sideways": lambda: saved(picture().rotate(90, expand=True)),
    "upside down": lambda: saved(picture().rotate(180)),
    "exif": by_camera,
    "transparent": lambda: saved(Image.merge("LA", [picture().point(lambda _: 0), picture().point(lambda v: 255 - v)])),
}


@needs_ocr
@pytest.mark.parametrize("build", SCANS.values(), ids=SCANS)
def test_a_scan_is_read(build):
    document = read_document(build(), "tarama")
    assert error_rate(document.text) < 0.05
    assert document.ocr_confidence > DOUBTFUL_CONFIDENCE


@needs_ocr
def test_a_tiff_is_read_page_by_page_and_a_hopeless_page_is_flagged():
    pages = [Image.new("L", (300, 300), 255), worn(5)]
    document = read_document(saved(picture(), "TIFF", save_all=True, append_images=pages), "a.tif")
    assert document.pages == 3
    assert document.text.startswith(PETITION[0])
    assert document.incomplete or document.ocr_confidence < DOUBTFUL_CONFIDENCE
    assert [warning[:8] for warning in document.warnings] == ["Sayfa 3 "]


@needs_ocr
def test_an_address_keeps_its_at_sign():
    addresses = ["deneme.kisi@example.com", "ornek42@posta.example.org"]
    text = read_document(
        saved(picture([*PETITION[:2], *(f"E-posta: {address}" for address in addresses)])), "a.png"
    ).text
    assert text.count("@") == 2


@needs_ocr
def test_a_scan_pasted_into_word_is_read():
    data = word(lambda document: document.add_picture(io.BytesIO(saved(picture()))))
    assert PETITION[0] in read_document(data, "a.docx").text


@needs_ocr
def test_scrambled_and_pictured_pdf_pages_go_to_ocr():
    document = read_document(three_pages(), "a.pdf")
    assert error_rate(document.text, f"Sağlam sayfa {TEXT} {TEXT}") < 0.03
    assert not document.incomplete


def test_without_tesseract_such_pages_are_reported_with_the_remedy(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    document = read_document(three_pages(), "a.pdf")
    assert (document.text, document.incomplete) == ("Sağlam sayfa", True)
    assert document.warnings == [f"Sayfa 2, 3 okunamadı: {ocr_problem()}"]
    with pytest.raises(ReadingUnavailable, match="apt install tesseract-ocr tesseract-ocr-tur"):
        read_document(saved(picture()), "a.png")


@pytest.mark.parametrize("victim", ["$$", "$PPID"], ids=["tesseract", "the reading process"])
def test_a_killed_reading_is_our_fault_and_not_the_file_s(victim, monkeypatch, tmp_path):
    program = tmp_path / "tesseract"
    program.write_text(f'#!/bin/sh\n[ "$1" = --list-langs ] && echo tur || kill -KILL {victim}\n')
    program.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(ReadingUnavailable):
        read_document(mail(("tarama.png", saved(picture()))), "a.eml")


@needs_ocr
def test_a_picture_between_typed_lines_is_read_in_its_place():
    def draw(canvas):
        canvas.drawString(20, 135, "Konu: Aydınlatma")
        canvas.drawImage(ImageReader(picture()), 20, 25, 254, 100)
        canvas.drawString(20, 8, "Deneme Işık")

    assert error_rate(read_document(pdf(draw), "a.pdf").text, f"Konu: Aydınlatma {TEXT} Deneme Işık") < 0.03


@needs_ocr
def test_a_large_picture_without_print_is_named_and_an_emblem_is_not():
    photograph = saved(Image.effect_mandelbrot((900, 700), (-2, -1.2, 1, 1.2), 40))

    def pasted(width):
        return word(lambda page: page.add_paragraph(TEXT) and page.add_picture(io.BytesIO(photograph), Cm(width)))

    large, small = (read_document(pasted(width), "a.docx") for width in (15, 2))
    assert (large.incomplete, large.warnings[0][:18], small.warnings) == (True, "Belgedeki 1. resim", [])


@pytest.mark.parametrize(
    ("text", "scrambled"),
    [
        (TEXT, False),
        ("The street lights in our neighbourhood have been out for two months.", False),
        ("T.C. Kimlik No: 100 ………… Tarih: 01.02.2026 KDV TL 1.250,00", False),
        (TEXT.replace("ı", "ý"), True),
        ("BaĢkanlığınıza yapılan baĢvuru incelenmiĢtir.", True),
        ("".join(chr(ord(sign) + 3) if sign.isalpha() else sign for sign in TEXT), True),
        ("".join(chr(0xE000 + ord(sign)) for sign in TEXT), True),
    ],
)
def test_a_scrambled_layer_is_told_from_a_sound_one(text, scrambled):
    assert is_scrambled(text) == scrambled


@needs_ocr
def test_the_error_rate_is_by_grade_and_counts_a_refusal_as_all_wrong(tmp_path):
    (tmp_path / "a.txt").write_text(TEXT, encoding="utf-8")
    (tmp_path / "a_temiz.png").write_bytes(saved(picture()))
    (tmp_path / "a_cok_bozuk.png").write_bytes(saved(picture())[:99])
    rates = {grade: result.character_error_rate for grade, result in evaluate_ocr(tmp_path).grades.items()}
    assert rates == {"temiz": pytest.approx(0, abs=0.02), "cok_bozuk": 1}
