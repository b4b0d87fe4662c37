"""The letter inside a wrapper is the document, and every part is read or named."""

import base64
import binascii
import io

import pytest
from PIL import Image
from pypdf import PdfWriter
from pypdf.annotations import Text

from corpus.errors import NotFound
from corpus.reading import attachments_of, page_image, parts_of, read_document
from tests.reading_samples import PETITION, bare_word, mail, needs_ocr, pdf, zipped

LETTER = ["T.C.", "Sayı: E-1", "Konu: Liste", "KARAOVA BELEDİYE BAŞKANLIĞINA", "Listenin gönderilmesini rica ederim."]
FOOTER = "Bu e-posta ve ekleri gizlidir. Yetkili alıcısı değilseniz silmenizi rica ederiz."


def roles(document):
    return [part.role for part in parts_of(document.text)]


@pytest.mark.parametrize(
    "note",
    [
        "",
        "Yazımız ektedir.",
        f"Merhaba,\n\nGereğini rica ederim.\n\nSelin Akyurt\nŞef\n\n{FOOTER}",
        "Dilekçem ektedir, işleme alınmasını arz ederim.",
        "Tarayıcı 3 ile taranmıştır.",
    ],
)
def test_a_mail_that_only_carries_a_letter_stands_behind_it(note):
    document = read_document(mail(("liste.txt", b"park bir"), ("yazi.pdf", pdf(LETTER)), body=note), "a.eml")
    assert document.text.startswith("\n".join(LETTER) + "\n\n--- Ek dosya: liste.txt")
    assert roles(document) == ["letter", "attachment", "cover"]
    assert document.declared.subject is None and note.split("\n")[0] in document.text


@pytest.mark.parametrize(
    "note",
    [
        "Ekteki kararınıza itiraz ediyorum.",
        "Ekteki yazıyla istenen harcın iade edilmesini arz ederim.",
        "Bu yazı bana neden geldi?",
        "Ekteki yazıya rağmen çöpler toplanmıyor.",
    ],
)
def test_a_mail_that_asks_for_something_is_the_document(note):
    document = read_document(mail(("karar.pdf", pdf(LETTER)), body=note), "a.eml")
    assert roles(document) == ["letter", "attachment"]
    assert document.text.index(note) < document.text.index("Sayı: E-1")


def test_kep_with_its_proof_and_an_archive_around_the_letter():
    inner = mail(("evrak.zip", zipped({"ek.xlsx": zipped({"xl/a": ""}), "yazi.pdf": pdf(LETTER)})), body="")
    proof = b'<?xml version="1.0"?><REMEvidence><EventTime>2026-03-03</EventTime></REMEvidence>'
    document = read_document(mail(("delil.xml", proof), ("ileti.eml", inner), body="KEP iletisi"), "a.eml")
    assert document.text.startswith(LETTER[0]) and "EventTime: 2026-03-03" in document.text
    assert document.incomplete and "Tablo" in document.warnings[0]


def test_an_xml_signature_is_unwrapped():
    data = b'<Signature xmlns="urn:ds"><Object>%s</Object></Signature>' % base64.b64encode(pdf(LETTER))
    document = read_document(data, "a.xml")
    assert document.text.split("\n") == LETTER and document.declared.signed


def test_files_posted_beside_a_paper_are_its_attachments():
    document = read_document(PETITION[0].encode(), "a.txt", attachments=[("b.pdf", pdf(LETTER)), ("c.pdf", b"%PDF-")])
    assert roles(document) == ["letter", "attachment", "attachment"]
    assert document.text.startswith(PETITION[0]) and document.warnings[0].startswith("2. ek: Okunamadı")


def test_inner_files_and_pages_can_be_opened():
    letter = pdf(LETTER)
    assert attachments_of(mail(("yazı.pdf", letter)), "a.eml") == [("yazı.pdf", letter)]
    assert Image.open(io.BytesIO(page_image(letter, 1))).format == "JPEG"
    with pytest.raises(NotFound):
        page_image(letter, 2)


DEADLINE = "en geç 10.03.2026 tarihine kadar"
SAVED_FORMS = {
    "01-mail-with-letter.eml": DEADLINE,
    "02-package-in-mail.eml": "Valiliğimize bilgi verilmesini",
    "03-scan-with-typed-footer.pdf": DEADLINE,
    "07-altchunk.docx": DEADLINE,
    "08-embedded-attachment.pdf": DEADLINE,
    "09-winmail-two.eml": DEADLINE,
    "12-faint-typescript.jpg": "lambaları iki haftadır yanmıyor",
    "12-stamp-over-deadline.png": DEADLINE,
    "13-scanner-layer.pdf": "Park alanları hakkında",
    "15-template-fields.udf": "örneğinin 3 gün içinde",
    "18-signed.docx.p7s": DEADLINE,
    "18-smime-opaque.eml": DEADLINE,
    "19-struck.docx": "en geç 20.03.2026",
    "19-style-numbering.docx": "1. Lambaların onarılması 2. Direklerin",
    "19-typed-and-scan.docx": "lambaları iki haftadır yanmıyor",
}


@needs_ocr
@pytest.mark.parametrize(("name", "words"), SAVED_FORMS.items(), ids=SAVED_FORMS)
def test_a_letter_is_whole_in_whatever_form_it_was_saved(name, words, shared_data):
    document = read_document((shared_data / "failing" / name).read_bytes(), name)
    assert words in " ".join(document.text.split())
    assert "KARAOVA BELEDİYE BAŞKANLIĞINA" in document.text[: parts_of(document.text)[0].end]
    assert not document.incomplete


def test_what_lies_beside_a_page_is_read_too():
    writer, stream = PdfWriter(clone_from=io.BytesIO(pdf(LETTER))), io.BytesIO()
    writer.add_annotation(0, Text(rect=(5, 5, 20, 20), text="Süre üç gündür"))
    writer.write(stream)
    commented = bare_word("<w:p><w:t>Metin</w:t></w:p>", comments="<w:p><w:t>Süre üç gündür</w:t></w:p>")
    encoded = binascii.b2a_uu("Süre üç gündür".encode()).decode()
    old_mail = mail(body=f"{PETITION[0]}\nbegin 644 not.txt\n{encoded}`\nend\n")
    container = zipped({"mimetype": "application/vnd.etsi.asic-e+zip", "a.pdf": pdf(LETTER), "b.txt": "Süre üç gündür"})
    for data in (stream.getvalue(), commented, old_mail, container):
        assert read_document(data, "belge").text.endswith("---\nSüre üç gündür")
