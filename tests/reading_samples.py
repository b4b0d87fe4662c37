"""Small fictional files of every format, built in memory."""

import io
import zipfile
from email.message import EmailMessage
from importlib.resources import files

import docx
import pytest
from PIL import Image, ImageDraw, ImageFont
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from corpus.reading import ocr_problem
from tests.requirements import IN_CI

FONT = (files("fontpkg_frank_ruhl_libre") / "files" / "FrankRuhlLibre[wght].ttf").read_bytes()
PETITION = [
    "Mahallemizdeki sokak lambaları yanmıyor.",
    "Arızanın en kısa sürede giderilmesini",
    "ve sonucun bildirilmesini arz ederim.",
]
needs_ocr = pytest.mark.skipif(ocr_problem() is not None and not IN_CI, reason="Tesseract with `tur` is not installed")
pdfmetrics.registerFont(TTFont("Sample", io.BytesIO(FONT)))


def picture(lines=PETITION):
    page = Image.new("L", (760, 300), 255)
    font = ImageFont.truetype(io.BytesIO(FONT), 30)
    ImageDraw.Draw(page).multiline_text((50, 70), "\n".join(lines), font=font, fill=0, spacing=18)
    return page


def saved(image, format="PNG", **options):
    stream = io.BytesIO()
    image.save(stream, format, **options)
    return stream.getvalue()


def pdf(*pages, **options):
    """A page is a list of lines, a picture, or a function that draws on the canvas."""
    stream = io.BytesIO()
    canvas = Canvas(stream, pagesize=(380, 150), invariant=True, **options)
    for page in pages:
        canvas.setFont("Sample", 13)
        if callable(page):
            page(canvas)
        elif isinstance(page, Image.Image):
            canvas.drawImage(ImageReader(page), 0, 0, 380, 150)
        else:
            for index, line in enumerate(page):
                canvas.drawString(20, 110 - 17 * index, line)
        canvas.showPage()
    canvas.save()
    return stream.getvalue()


def zipped(members):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return stream.getvalue()


def word(build):
    document, stream = docx.Document(), io.BytesIO()
    build(document)
    document.save(stream)
    return stream.getvalue()


def bare_word(body, **parts):
    wrapped = '<root xmlns:w="urn:w" xmlns:mc="urn:mc">{}</root>'.format
    return zipped({f"word/{name}.xml": wrapped(xml) for name, xml in {"document": body, **parts}.items()})


def odt(body, styles="", manifest=""):
    wrapped = '<root xmlns="urn:odf">{}</root>'.format
    parts = {"content.xml": f"<body>{body}</body>", "styles.xml": styles, "META-INF/manifest.xml": manifest}
    return zipped({"mimetype": "application/vnd.oasis.opendocument.text"} | {k: wrapped(v) for k, v in parts.items()})


def mail(*attachments, charset="utf-8", body=None):
    message = EmailMessage()
    message["From"], message["To"] = "Deneme Işık <deneme@example.org>", "evrak@example.org"
    message["Subject"], message["Date"] = "Sokak lambası şikâyeti", "Wed, 04 Mar 2026 22:30:00 +0000"
    message.set_content("\n".join(PETITION) if body is None else body, charset=charset)
    for name, data in attachments:
        message.add_attachment(data, maintype="application", subtype="octet-stream", filename=name)
    if attachments:
        message.set_boundary(f"sinir{len(attachments[0][1])}")
    return message.as_bytes()


def eyp(period="0"):
    targets = {"UstYazi": "/UstYazi/yaz%C4%B1.txt", "ustveri": "/Ustveri/Ustveri.xml", "ek": "/Ekler/liste.txt"}
    relations = (f'<R Type="http://eyazisma.dpt/iliskiler/{kind}" Target="{to}"/>' for kind, to in targets.items())
    metadata = f"""<Ustveri><Konu>Görüş</Konu><Tarih>2026-03-04T22:30:00Z</Tarih><BelgeNo>E-1</BelgeNo><DagitimListesi>
    <Dagitim><Ivedilik>CIV</Ivedilik><Miat>{period}</Miat></Dagitim></DagitimListesi></Ustveri>"""
    parts = {"UstYazi/yazı.txt": PETITION[0], "Ustveri/Ustveri.xml": metadata, "Ekler/liste.txt": "Liste"}
    return zipped({"_rels/.rels": f"<Rs>{''.join(relations)}</Rs>", **parts})
