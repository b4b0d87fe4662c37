import contextlib
import random

import pytest
from PIL import Image

from corpus.document import MAX_CHARACTERS, MAX_FILE_BYTES
from corpus.errors import DocumentTooLarge, UnreadableDocument, UnsupportedFormat
from corpus.reading import read_document, read_text
from corpus.reading.formats import read_file
from corpus.reading.limits import MAX_MAIL_LINES, MAX_MARKUP_BYTES, MAX_NESTING, MAX_OCR_PAGES, MAX_PAGES, Allowance
from corpus.reading.pages import Page
from tests.reading_samples import PETITION, bare_word, eyp, mail, odt, pdf, saved, zipped

OLE = b"\xd0\xcf\x11\xe0" + bytes(100)
BLANK = Image.new("L", (40, 40), 255)
ENTITY = b'<!DOCTYPE t [<!ENTITY a "x">]><template><content>&a;</content></template>'

REFUSED = {
    "empty": (lambda: b"", UnreadableDocument, "boş"),
    "no text": (lambda: odt("<p/>"), UnreadableDocument, "metin yok"),
    "doc": (lambda: OLE + "WordDocument".encode("utf-16-le"), UnsupportedFormat, "--convert-to docx"),
    "locked docx": (lambda: OLE + "EncryptedPackage".encode("utf-16-le"), UnreadableDocument, "şifre"),
    "locked pdf": (lambda: pdf(PETITION, encrypt="parola"), UnreadableDocument, "şifre"),
    "locked odt": (lambda: odt("", manifest="<encryption-data/>"), UnreadableDocument, "şifre"),
    "locked eyp": (lambda: zipped({"SifreliIcerik/a": "x"}), UnreadableDocument, "şifre"),
    "cut pdf": (lambda: pdf(PETITION)[:900], UnreadableDocument, "eksik"),
    "cut zip": (lambda: eyp()[:300], UnreadableDocument, "eksik"),
    "cut png": (lambda: saved(BLANK)[:50], UnreadableDocument, "eksik"),
    "noise": (lambda: random.Random(0).randbytes(999), UnsupportedFormat, "tanınmadı"),
    "zip": (lambda: zipped({"a.txt": "a"}), UnsupportedFormat, "ZIP"),
    "entity": (lambda: zipped({"content.xml": ENTITY}), UnreadableDocument, "DOCTYPE"),
    "bytes": (lambda: bytes(MAX_FILE_BYTES + 1), DocumentTooLarge, "50 MB"),
    "characters": (lambda: b"a" * (MAX_CHARACTERS + 1), DocumentTooLarge, "200.000"),
    "unpacked": (lambda: bare_word(" " * MAX_MARKUP_BYTES), DocumentTooLarge, "20 MB"),
    "lines": (lambda: mail() + b"a\n" * MAX_MAIL_LINES, DocumentTooLarge, "satır"),
    "pixels in a pdf": (
        lambda: pdf(BLANK).replace(b"/Width 40", b"/Width 99999").replace(b"/Height 40", b"/Height 9999"),
        DocumentTooLarge,
        "megapiksel",
    ),
    "pages": (lambda: pdf(*[[]] * (MAX_PAGES + 1)), DocumentTooLarge, "500 sayfa"),
    "pixels": (lambda: saved(Image.new("1", (8000, 8000))), DocumentTooLarge, "megapiksel"),
    "scans": (
        lambda: saved(BLANK, "TIFF", save_all=True, append_images=[BLANK] * MAX_OCR_PAGES),
        DocumentTooLarge,
        "30 sayfa",
    ),
}


@pytest.mark.parametrize(("build", "kind", "cause"), REFUSED.values(), ids=REFUSED)
def test_a_refusal_names_its_cause(build, kind, cause):
    with pytest.raises(kind, match=cause):
        read_document(build(), "belge")


def test_an_empty_text_file_is_an_empty_document():
    assert read_document(b"", "a.txt").text == ""


def test_the_character_limit_is_exact():
    assert len(read_text("ğ" * MAX_CHARACTERS).text) == MAX_CHARACTERS
    with pytest.raises(DocumentTooLarge):
        read_text("ğ" * (MAX_CHARACTERS + 1))


def test_attachments_past_a_limit_leave_the_message_readable():
    nested = mail()
    for _ in range(MAX_NESTING + 1):
        nested = mail(("ileti.eml", nested))
    for data, cause in [(nested, "İç içe"), (mail(("uzun.txt", b"a" * MAX_CHARACTERS)), "çok uzun")]:
        document = read_document(data, "a.eml")
        assert PETITION[0] in document.text
        assert document.incomplete
        assert cause in document.warnings[0]


def test_an_overlong_paper_can_be_read_in_part():
    typed = read_document(b"dilekce " * 30_000, "a.txt", partly=True)
    assert typed.incomplete and typed.text == ("dilekce " * 25_000).strip()
    long = read_document(pdf(*[["Sayfa"]] * (MAX_PAGES + 1)), "a.pdf", partly=True)
    assert (long.pages, long.text.count("Sayfa"), long.incomplete) == (MAX_PAGES + 1, MAX_PAGES, True)


def test_a_file_that_eats_memory_ends_only_its_own_reader(shared_data):
    with pytest.raises(DocumentTooLarge, match="bellek"):
        read_document((shared_data / "failing/21-huge-drawing.pdf").read_bytes(), "a.pdf")
    assert read_document(pdf(["Sonraki"]), "a.pdf").text == "Sonraki"


def test_a_file_that_eats_time_is_refused(monkeypatch):
    monkeypatch.setattr("corpus.reading.limits.STEP_CPU_SECONDS", 0.01)
    with pytest.raises(DocumentTooLarge, match="süre"):
        read_document(b"<html>" + b"<b></b>" * 2_000_000, "a.html")


def test_a_cut_mail_says_so():
    document = read_document(mail(("a.txt", b"uzun bir ek " * 50))[:-200], "a.eml")
    assert document.incomplete


SOUND = {
    "a.pdf": lambda: pdf(PETITION),
    "a.docx": lambda: bare_word("<w:p><w:t>Işık</w:t></w:p>"),
    "a.odt": lambda: odt("<p>Işık</p>"),
    "a.eyp": eyp,
    "a.eml": lambda: mail(("ışık.txt", b"ek"), ("ileti.eml", mail())),
    "a.html": lambda: b"<html><table><tr><td>a<td><ol><li><input value=b></ol></table><pre>c</pre>",
    **{f"a.{kind}": lambda kind=kind: saved(BLANK, kind) for kind in ("png", "jpeg", "tiff", "gif", "bmp", "webp")},
}


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("name", SOUND)
def test_damage_gives_text_or_one_of_our_errors(name, monkeypatch):
    for module in ("images", "ocr.recognition"):
        monkeypatch.setattr(f"corpus.reading.{module}.recognise", lambda page: Page("Işık"))
    sound, chance = SOUND[name](), random.Random(0)
    for attempt in range(120):
        data = bytearray(sound[: chance.randrange(len(sound))] if attempt % 4 == 0 else sound)
        for _ in range(attempt % 4):
            data[chance.randrange(len(data) if attempt % 8 < 4 else min(len(data), 150))] = chance.randrange(256)
        with contextlib.suppress(UnreadableDocument):
            document = read_file(bytes(data), name, Allowance(MAX_CHARACTERS))
            assert document.text.encode().strip() or document.format == "txt"
