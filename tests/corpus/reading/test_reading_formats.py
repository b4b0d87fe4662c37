import unicodedata
from concurrent.futures import ThreadPoolExecutor
from datetime import date

import pytest

from corpus.reading import ATTACHMENT_MARK, read_document, read_text
from tests.reading_samples import PETITION, bare_word, eyp, mail, odt, pdf, word, zipped


@pytest.mark.parametrize("encoding", ["cp1254", "utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("text", ["Işık sağlığı", "İş", "ÖĞÜŞ", "“Dilekçe” – 5 €", "Adı: ……………\nSoyadı: ……………"])
def test_every_encoding_gives_the_same_text(text, encoding):
    assert read_document(text.replace("\n", "\r\n").encode(encoding), "a.txt").text == text


def test_typed_text_is_composed_and_loses_what_nobody_sees():
    typed = unicodedata.normalize("NFD", "\ufeffİZ\u200bİN\xa0\x00ğ\ud800\r\nson\r")
    assert read_text(typed).text == "İZİN ğ\nson\n"


@pytest.mark.parametrize("saved_as", ["utf-8", "cp1254"])
def test_text_that_another_program_garbled_is_not_taken_in_silence(saved_as):
    garbled = "Işık sağlığı için dilekçe".encode(saved_as).decode("cp1252")
    assert read_document(garbled.encode(), "a.txt").incomplete and read_text(garbled).incomplete


def test_content_decides_the_format():
    files = {"pdf": pdf(PETITION), "eml": mail(), "eyp": eyp(), "odt": odt("<p>a</p>"), "html": b"<html>a</html>"}
    assert [read_document(data, "belge.txt").format for data in files.values()] == list(files)


def test_a_message_pasted_into_a_text_file_stays_as_typed():
    text = "From: deneme@example.org\nSubject: Lamba\n\nLamba yanmıyor."
    assert read_document(text.encode(), "a.txt").text == text


def test_docx_parts_appear_once_in_reading_order():
    def build(document):
        section = document.sections[0]
        section.header.paragraphs[0].text = section.first_page_header.paragraphs[0].text = "Örnek Kurumu"
        section.footer.paragraphs[0].text = "Ek: 1"
        document.add_paragraph("Önce")
        label, value = document.add_table(1, 2).rows[0].cells
        label.text, value.text = "Sayı", "E-000-1"
        document.add_paragraph("Sonra")

    lines = read_document(word(build), "a.docx").text.split("\n")
    assert list(filter(None, lines)) == ["Örnek Kurumu", "Önce", "Sayı: E-000-1", "Sonra", "Ek: 1"]


BOX = "<w:txbxContent><w:p><w:r><w:t>Kutu</w:t></w:r></w:p></w:txbxContent>"


@pytest.mark.parametrize(
    ("body", "text"),
    [
        ("<w:tbl><w:tr><w:sdt><w:tc><w:p><w:t>Yalnız</w:t></w:p></w:tc></w:sdt></w:tr></w:tbl>", "Yalnız"),
        (f"<w:p><mc:Choice>{BOX}</mc:Choice><mc:Fallback>{BOX}</mc:Fallback></w:p>", "Kutu"),
        ("<w:p><w:sdt><w:sdtContent><w:t>Dolu</w:t></w:sdtContent></w:sdt></w:p>", "Dolu"),
        ("<w:p><w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr><w:t>Adınızı yazın</w:t></w:sdt></w:p>", "……………"),
        ("<w:p><w:del><w:t>eski</w:t></w:del><w:ins><w:t>yeni</w:t></w:ins></w:p>", "yeni"),
    ],
)
def test_docx_shows_what_word_shows(body, text):
    assert read_document(bare_word(body), "a.docx").text == text


def test_docx_lists_get_their_labels():
    item = '<w:p><w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr><w:t>yazı</w:t></w:p>'
    numbering = """<w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:numFmt w:val="lowerLetter"/>
    <w:lvlText w:val="%1)"/></w:lvl></w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>"""
    assert read_document(bare_word(item * 2, numbering=numbering), "a.docx").text == "a) yazı\nb) yazı"


def test_odt_with_header_table_and_comment():
    row = "<table-row><table-cell><p>Sayı</p></table-cell><table-cell><p>E-1</p></table-cell></table-row>"
    body = f'<p>Bir<s c="2"/><span>iki</span><annotation><p>not</p></annotation> üç</p><table>{row}</table>'
    data = odt(body, "<master-page><header><p>Başlık</p></header></master-page>")
    assert (
        read_document(data, "a.odt").text
        == "Başlık\n\nBir  iki üç\nSayı: E-1\n\n--- Ek dosya: kenar notları.txt ---\nnot"
    )


def test_html_form_as_a_browser_shows_it():
    page = """<html><title>x</title><script>y()</script><p>Işık  <b>sağ</b>lığı<br>&ccedil;</p><div hidden>z</div>
    <table><tr><td>Adı<td><input value="Deneme"><tr><td>Konu:<td>Lamba</table>"""
    assert read_document(page.encode("cp1254"), "a.htm").text == "Işık sağlığı\nç\n\nAdı: Deneme\nKonu: Lamba"


def test_html_survives_thousands_of_unclosed_tags():
    assert read_document(b"<html>" + b"<font>" * 3000 + b"son", "a.html").text == "son"


@pytest.mark.parametrize("charset", ["utf-8", "iso-8859-9", "windows-1254"])
def test_mail_headers_are_lines_and_fields(charset):
    document = read_document(mail(charset=charset), "a.eml")
    head = ["Kimden: Deneme Işık <deneme@example.org>", "Kime: evrak@example.org", "Tarih: 05.03.2026"]
    assert document.text.split("\n") == [*head, "Konu: Sokak lambası şikâyeti", "", *PETITION]
    assert (document.declared.date, document.declared.subject) == (date(2026, 3, 5), "Sokak lambası şikâyeti")


def test_mail_with_bare_turkish_bytes_in_its_headers():
    data = "From: Işık <a@example.org>\nSubject: Sağlık\n\nIşık sağlığı".encode("cp1254")
    assert read_document(data, "a.eml").text == "Kimden: Işık <a@example.org>\nKonu: Sağlık\n\nIşık sağlığı"


def test_a_broken_attachment_costs_only_itself():
    document = read_document(mail(("bozuk.pdf", b"%PDF-1.4 x"), ("ışık.pdf", pdf(["Ekteki yazı"]))), "a.eml")
    assert ATTACHMENT_MARK.findall(document.text) == ["bozuk.pdf", "ışık.pdf"]
    assert document.text.endswith("Ekteki yazı")
    assert document.incomplete
    assert document.warnings == ["1. ek: Okunamadı. PDF dosyası bozuk veya eksik aktarılmış."]


def test_eyp_metadata_fills_the_fields():
    document = read_document(eyp(), "a.eyp")
    assert document.text == f"{PETITION[0]}\n\n--- Ek dosya: liste.txt ---\nListe"
    declared = {"date": date(2026, 3, 5), "number": "E-1", "subject": "Görüş", "urgency": "ACELE"}
    assert document.declared.model_dump(include=set(declared)) == declared


def test_udf_is_read_zipped_or_bare():
    xml = "<template><content><![CDATA[Işık]]></content></template>"
    assert read_document(xml.encode(), "a.udf").text == "Işık"
    assert read_document(zipped({"content.xml": xml, "sign.sgn": "x"}), "a.udf").declared.signed


def test_pdf_is_read_as_laid_out_not_as_drawn():
    def draw(canvas):
        for x, y, text in [(20, 10, "Alt bilgi"), (20, 130, "Sayı: 1"), (20, 114, "Konu: İzin"), (280, 130, "2026")]:
            canvas.drawString(x, y, text)

    assert read_document(pdf(draw), "a.pdf").text == "Sayı: 1\t2026\nKonu: İzin\n\nAlt bilgi"


def test_a_filled_pdf_field_takes_the_place_of_its_blank():
    def draw(canvas):
        canvas.drawString(20, 100, "Adı: ..............................")
        canvas.drawString(20, 83, "Telefon: ..........")
        canvas.acroForm.textfield(name="ad", value="Deneme Kaya", x=47, y=96, width=150, height=16)

    assert read_document(pdf(draw), "a.pdf").text == "Adı: Deneme Kaya\nTelefon: .........."


def test_pdfs_read_together_give_what_they_give_alone():
    texts = [f"Dilekçe {number}" for number in range(9)] * 5
    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(lambda data: read_document(data, "a.pdf").text, [pdf([text]) for text in texts])) == texts


def run(text, settings=""):
    return f'<w:r><w:rPr>{settings}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def struck_pdf(canvas):
    canvas.drawString(20, 100, "En geç 10.03.2026 20.03.2026 günü")
    left = 20 + canvas.stringWidth("En geç ")
    canvas.line(left, 103.5, left + canvas.stringWidth("10.03.2026"), 103.5)
    canvas.line(20, 98, 20 + canvas.stringWidth("En geç"), 98)


STRUCK = {
    "html": lambda: "<p>En geç <del>10.03.2026</del> 20.03.2026 günü".encode(),
    "css": lambda: (
        "<html><style>.a{text-decoration:line-through}</style>En geç <b class=a>1</b>20.03.2026 günü".encode()
    ),
    "docx": lambda: bare_word(
        f"<w:p>{run('En geç ')}{run('10.03.2026', '<w:dstrike/>')}{run('20.03.2026 günü')}</w:p>"
    ),
    "docx style": lambda: bare_word(
        f"""<w:p>{run("En geç ")}{run("10.03.2026", '<w:rStyle w:val="s"/>')}{run("20.03.2026 günü")}</w:p>""",
        styles='<w:style w:styleId="s"><w:rPr><w:strike/></w:rPr></w:style>',
    ),
    "odt": lambda: odt(
        '<p>En geç <span style-name="s">10.03.2026</span>20.03.2026 günü</p>',
        '<style name="s"><text-properties text-line-through-style="solid"/></style>',
    ),
    "pdf": lambda: pdf(struck_pdf),
}


@pytest.mark.parametrize("build", STRUCK.values(), ids=STRUCK)
def test_struck_text_is_left_out(build):
    assert read_document(build(), "belge").text.split() == ["En", "geç", "20.03.2026", "günü"]


def raised_pdf(canvas):
    text = canvas.beginText(20, 100)
    for words, size, rise in [("5", 13, 0), ("1", 8, 5), (" gün", 13, 0)]:
        text.setFont("Sample", size)
        text.setRise(rise)
        text.textOut(words)
    canvas.drawText(text)


def test_a_footnote_mark_stays_apart_from_a_number():
    mark = run("1", '<w:vertAlign w:val="superscript"/>')
    files = ["<p>5<sup>1</sup> gün".encode(), bare_word(f"<w:p>{run('5')}{mark}{run(' gün')}</w:p>"), pdf(raised_pdf)]
    assert [read_document(data, "belge").text for data in files] == ["5¹ gün"] * 3


def test_an_html_list_counts_from_where_it_says():
    assert read_document(b"<html><ol start=4><li>a<li value=9>b<li>c", "a.html").text == "4. a\n9. b\n10. c"


def test_mail_as_old_mailers_write_it():
    data = (
        b"From: a@example.org\nSubject: =?iso-8859-1?Q?Sa=F0l=FDk?=\nContent-Type: multipart/mixed; boundary=b\n\n"
        b"--b\nContent-Type: text/plain; format=flowed; delsp=yes\n\nLamba yanm \n\xfdyor.\n"
        b'--b\nContent-Type: application/octet-stream; name="\xfd\xfe\xfdk.txt"\n\nListe\n--b--\n'
    )
    lines = read_document(data, "a.eml").text.split("\n")
    assert lines[1:] == ["Konu: Sağlık", "", "Lamba yanmıyor.", "", "--- Ek dosya: ışık.txt ---", "Liste"]


@pytest.mark.parametrize(("period", "days"), [("PT48H", 2), ("PT6H", 1), ("P2W", 14), ("P1M2D", 30), ("P0D", None)])
def test_a_package_s_period_in_any_unit(period, days):
    assert read_document(eyp(period), "a.eyp").declared.reply_days == days


def test_a_package_sets_terms_for_each_addressee_and_names_what_it_does_not_hold(shared_data):
    document = read_document((shared_data / "formats/sample_v2.0.eyp").read_bytes(), "a.eyp")
    terms = [document.declared.for_office(code) for code in ("24301051", "24322010", "11111111")]
    assert [(own.urgency, own.reply_days) for own in terms] == [("ACELE", None), ("GÜNLÜDÜR", 1), ("GÜNLÜDÜR", 1)]
    assert document.incomplete
    assert [warning[:17] for warning in document.warnings[1:]] == ["Üstverideki 2. ek", "Üstverideki 3. ek"]


def test_real_packages_and_forms(shared_data):
    def read(name):
        return read_document((shared_data / name).read_bytes(), name)

    new, old = read("formats/sample_v2.0.eyp").declared, read("formats/sample_v1.3_names_removed.eyp").declared
    assert (new.date, new.number, new.urgency, new.reply_days) == (date(2025, 5, 12), "1234", "GÜNLÜDÜR", 1)
    assert (old.date, old.number, old.signed) == (date(2021, 2, 15), "E-24312041-702.03-1", True)
    assert read("formats/sample_uyap_windows1254.udf").text.startswith("Şikâyetçi İğdır")
    assert "Kimlik No: ……………………" in read("forms/kabatas_apostil_dilekce.docx").text
    for form in shared_data.glob("forms/ibb_*.pdf"):
        assert "….. / ….. / ….." in read(form.relative_to(shared_data).as_posix()).text
