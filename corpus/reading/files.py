"""A file of any supported format as a document.

Each format's module is imported when it is first needed: most calls read plain text and should start at once.
"""

from functools import partial

from corpus.document import MAX_CHARACTERS, MAX_FILE_BYTES, Document
from corpus.errors import DocumentTooLarge, UnreadableDocument
from corpus.reading.limits import MAX_NESTING, MEGABYTE, Allowance, check_characters
from corpus.reading.parts import ReadInner
from corpus.reading.plain import decode_text, read_text, tidy
from corpus.reading.sniff import sniff

# No encoding that is read spends more on a character.
_MAX_BYTES_PER_CHARACTER = 4


def read_document(data: bytes, name: str, *, max_characters: int = MAX_CHARACTERS) -> Document:
    """The text of a file and of what is attached to it. Raises `UnreadableDocument` or one of its kinds."""
    if len(data) > MAX_FILE_BYTES:
        raise DocumentTooLarge(f"Dosya çok büyük: en çok {MAX_FILE_BYTES // MEGABYTE} MB okunur.")
    document = _read(data, name, allowance=Allowance(max_characters), depth=0)
    # An empty text file is an empty document, like typed text. Any other format that yields nothing was not read.
    if document.format != "txt" and not document.text.strip():
        raise UnreadableDocument(" ".join(["Dosyada okunabilir metin yok.", *document.warnings[:1]]))
    return document


def _read(data: bytes, name: str, *, allowance: Allowance, depth: int) -> Document:
    if not data and not name.lower().endswith((".txt", ".md")):
        raise UnreadableDocument("Dosya boş.")
    if depth > MAX_NESTING:
        raise DocumentTooLarge(f"İç içe ek sayısı çok fazla: en çok {MAX_NESTING} kat okunur.")
    kind = sniff(data, name)
    if kind == "text":
        check_characters(len(data) // _MAX_BYTES_PER_CHARACTER, allowance.characters)
        return read_text(decode_text(data), max_characters=allowance.characters)
    document = _read_formatted(kind, data, partial(_read, allowance=allowance, depth=depth + 1), allowance)
    check_characters(len(document.text) // 2, allowance.characters)
    document.text = tidy(document.text)
    check_characters(len(document.text), allowance.characters)
    return document


def _read_formatted(kind: str, data: bytes, read_inner: ReadInner, allowance: Allowance) -> Document:
    match kind:
        case "pdf":
            from corpus.reading.pdf import read_pdf

            return read_pdf(data, allowance)
        case "image":
            from corpus.reading.images import read_image

            return read_image(data, allowance)
        case "mail":
            from corpus.reading.mail import read_mail

            return read_mail(data, read_inner, allowance)
        case "html":
            from corpus.reading.html import html_text

            return Document(text=html_text(decode_text(data)), format="html")
        case "udf":
            from corpus.reading.archive import parse_xml
            from corpus.reading.udf import read_udf

            return read_udf(parse_xml(data))
        case _:
            from corpus.reading.packages import read_package

            return read_package(data, read_inner, allowance)
