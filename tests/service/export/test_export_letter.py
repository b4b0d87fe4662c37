import io
import re
import shutil
import zipfile
from dataclasses import replace

import docx
import pytest
from hypothesis import given, settings, strategies
from lxml import etree
from pypdf import PdfReader

from agents.drafting.letter import Letter, parse_letter, render_letter
from agents.institution import load_institution
from corpus.errors import UnreadableDocument
from corpus.reading import read_document
from service.export import FORMATS, content_disposition, export_letter
from service.export.layout import DRAFT_NOTICE

LETTER = Letter(
    heading=["T.C.", "ÖRNEK KURUM GENEL MÜDÜRLÜĞÜ"],
    number="E-12345678-622.01-[[Kayıt no]]",
    date="[[Tarih]]",
    subject="Sokak Aydınlatması",
    addressee=["DAĞITIM YERLERİNE"],
    references=["a) 05.08.2026 tarihli ve E-11111111-010.06-42 sayılı yazı.", "b) 31.02.2026 tarihli dilekçe."],
    paragraphs=["Başvuru <b>incelenmiş</b> & ĞğİıŞş ÇçÖöÜü âîû ₺ [[Karar]]> olarak belirlenmiştir."],
    closing="Gereğini arz ederim.",
    signature=["[[Ad SOYAD]]", "Genel Müdür"],
    attachments=["1- Dilekçe", "2- Fotoğraf"],
    distribution=["Gereği:", "Örnek Belediyesine", "Sayın Deneme KİŞİ", "Bilgi:", "Örnek Valiliğine"],
    contact=["Adres: Örnek Mah. No: 1"],
    urgency="ACELE",
)
INSTITUTION = load_institution().model_copy(update={"detsis": "12345678"})
PAGED = ["docx", "pdf", "udf"]


def exported(format, text=None):
    return export_letter(text or render_letter(LETTER), format, institution=INSTITUTION).data


@pytest.mark.parametrize("format", PAGED)
def test_a_letter_reads_back_whole_and_marked_as_a_draft(format):
    document = read_document(exported(format), "yanit")
    assert parse_letter(document.text) == replace(LETTER, contact=[DRAFT_NOTICE, *LETTER.contact])
    assert (document.format, document.declared.signed) == (format, False)


@pytest.mark.parametrize("format", PAGED)
def test_a_claim_of_signature_is_left_out(format):
    text = render_letter(LETTER) + "Bu belge, güvenli elektronik imza ile imzalanmıştır.\n"
    assert "imzalanmıştır" not in read_document(exported(format, text), "yanit").text


def test_pdf_pages_are_a4_numbered_and_embed_their_font():
    long = replace(LETTER, paragraphs=["Başvurunuz ilgili birimce incelenmiştir. " * 170])
    pages = PdfReader(io.BytesIO(exported("pdf", render_letter(long)))).pages
    assert len(pages) > 1
    for number, page in enumerate(pages, 1):
        assert (round(page.mediabox.width), round(page.mediabox.height)) == (595, 842)
        assert f"{number} / {len(pages)}" in page.extract_text()
        assert LETTER.contact[0] in page.extract_text()
        assert all("/FontFile2" in font["/FontDescriptor"] for font in page["/Resources"]["/Font"].values())


def test_another_script_is_printed_or_left_as_a_marked_blank():
    text = read_document(exported("pdf", "Başvuru Жанна ve 李 için incelenmiştir."), "a.pdf").text
    assert "Жанна ve [[U+674E]]" in text


def lines_of(format, **parts):
    text = read_document(exported(format, render_letter(replace(LETTER, **parts))), "yanit").text
    return [" ".join(line.split()) for line in text.split("\n") if line.strip()]


@pytest.mark.parametrize("format", PAGED)
def test_nothing_that_the_official_wrote_is_dropped_or_run_together(format):
    own = ["Bu belge 12.03.2025 tarihinde tarafınızca imzalanmıştır.", "Getirilecek belgeler", "kimlik örneği", "Tapu"]
    table = "Yıl\tTutar\tGecikme\n2024\t1.200,00\t300,00"
    lines = lines_of(format, paragraphs=[own[0], "\n".join(own[1:]), table], secrecy="GİZLİ")
    start = lines.index(own[0])
    assert lines[start : start + 6] == [*own, "Yıl Tutar Gecikme", "2024 1.200,00 300,00"]
    assert (lines[0], lines.count("GİZLİ")) == ("GİZLİ", 2)


@pytest.mark.parametrize(
    "table", ["Yıl\tTutar\n2024\t5 TL", "| Yıl | Tutar |\n|---|---|\n| 2024 | 5 TL |", "Yıl    Tutar\n2024   5 TL"]
)
def test_a_table_is_a_table(table):
    document = docx.Document(io.BytesIO(exported("docx", render_letter(replace(LETTER, paragraphs=[table])))))
    assert [[cell.text for cell in row.cells] for row in document.tables[0].rows] == [
        ["Yıl", "Tutar"],
        ["2024", "5 TL"],
    ]


def test_the_metadata_carries_the_grade():
    root = etree.fromstring(exported("xml", "HİZMETE ÖZEL\n" + render_letter(LETTER)))
    assert root.findtext("{*}GuvenlikKodu") == "HZO"


def test_an_address_that_ends_in_a_full_stop_stays_with_the_addressee():
    addressee = ["Sayın Deneme KİŞİ", "Çamlık Mahallesi Gül Sokak No: 12 Karaova."]
    assert parse_letter(render_letter(replace(LETTER, addressee=addressee))).addressee == addressee


def test_docx_follows_the_regulation_and_highlights_blanks():
    document = docx.Document(io.BytesIO(exported("docx")))
    section, font = document.sections[0], document.styles["Normal"].font
    assert (round(section.page_width.mm), round(section.left_margin.mm)) == (210, 15)
    assert (font.name, font.size.pt) == ("Times New Roman", 12)
    marked = [run.text for paragraph in document.paragraphs for run in paragraph.runs if run.font.highlight_color]
    assert marked == ["[[Kayıt no]]", "[[Tarih]]", "[[Karar]]", "[[Ad SOYAD]]"]


def test_udf_runs_cover_the_text_in_utf16_units():
    data = exported("udf", "Başvuru 😀 için incelenmiştir.")
    root = etree.fromstring(zipfile.ZipFile(io.BytesIO(data)).read("content.xml"))
    end = 0
    for run in root.iterfind("elements//content"):
        assert int(run.get("startOffset")) == end
        end += int(run.get("length"))
    assert end == len(root.findtext("content")) + 1


def test_metadata_lists_addressees_and_references():
    root = etree.fromstring(exported("xml"))
    assert [kind.text for kind in root.iter("{*}DagitimTuru")] == ["GRG", "GRG", "BLG"]
    names = ("Soyadi", "Ivedilik", "BelgeNo", "Kod")
    assert [root.findtext(f".//{{*}}{name}") for name in names] == ["KİŞİ", "ACL", "E-11111111-010.06-42", "622.01"]


def test_metadata_is_valid_by_the_repaired_schema(shared_data, tmp_path):
    source = shared_data / "formats" / "eyp-2.0-xsd"
    (tmp_path / "reference").mkdir()
    for path in source.rglob("*.xsd"):
        shutil.copyfile(path, tmp_path / path.relative_to(source))
    types = tmp_path / "EY-Tipler-2.xsd"
    # As published it does not compile, takes `^` and `$` for anchors, and refuses 8-digit DETSİS numbers.
    text = re.sub(r"<xsd:any\s*/>", "", types.read_text(encoding="utf-8"))
    types.write_text(re.sub(r'"\^(.*?)\$"', r'"\1"', text).replace("{14}", "{8,14}"), encoding="utf-8")
    schema = etree.XMLSchema(file=str(tmp_path / "EY-Ustveri-2.xsd"))
    for draft in (None, "Yalnız bir cümle yazılmıştır."):
        schema.assertValid(etree.fromstring(exported("xml", draft)))


PIECES = [
    "Sayı:",
    "Konu:",
    "İlgi:",
    "Ek:",
    "Dağıtım:",
    "Bilgi:",
    "\n",
    "\n\n",
    "[[",
    "]]>",
    "<a",
    "&",
    "\x00",
    "ğ" * 300,
]


@settings(max_examples=15)
@given(strategies.lists(strategies.sampled_from(PIECES) | strategies.text(max_size=5)).map("".join))
def test_any_text_can_be_exported(text):
    files = {format: exported(format, f"{text}\nSON") for format in FORMATS}
    assert all("SON" in read_document(files[format], "yanit").text for format in ("docx", "udf"))


def test_an_empty_draft_is_refused():
    with pytest.raises(UnreadableDocument, match="boş"):
        exported("pdf", " \n")


def test_download_names():
    assert content_disposition("yanıt.pdf") == "attachment; filename=\"yanit.pdf\"; filename*=UTF-8''yan%C4%B1t.pdf"
    assert content_disposition('a"\r\n/Ж') == "attachment; filename=\"a_____\"; filename*=UTF-8''a____%D0%96"
