"""Which reader a file goes to. Each is imported when first needed, so that plain text is read at once."""

import io
from collections.abc import Sequence
from functools import partial

from corpus.document import MAX_CHARACTERS, Document
from corpus.errors import DocumentTooLarge, NotFound, ReadingUnavailable, UnreadableDocument
from corpus.reading.limits import MAX_NESTING, Allowance, check_characters
from corpus.reading.parts import InnerFile, ReadInner, cut_to, name_unread, with_attachments
from corpus.reading.plain import clean, decode_text, is_garbled, tidy
from corpus.reading.sniff import sniff

# No encoding that is read spends more on a character.
_MAX_BYTES_PER_CHARACTER = 4
_GARBLED = "Türkçe harfler bozulmuş: metin daha önce yanlış bir kodlamayla açılıp kaydedilmiş. Aslını isteyin."
_SHOWN_SIDE = 1_600

File = tuple[str, bytes]


def read_file(data: bytes, name: str, allowance: Allowance, attachments: Sequence[File] = ()) -> Document:
    """As `read_document`, in this process and with no cap on memory or time."""
    document = attach(_read(data, name, allowance=allowance, depth=0), attachments, allowance)
    # An empty text file is an empty document, like typed text. Any other format that yields nothing was not read.
    if document.format != "txt" and not document.text.strip():
        if allowance.missing_ocr:
            raise ReadingUnavailable(allowance.missing_ocr)
        raise UnreadableDocument(" ".join(["Dosyada okunabilir metin yok.", *document.warnings[:1]]))
    return document


def attach(document: Document, files: Sequence[File], allowance: Allowance) -> Document:
    beside = [InnerFile(name, partial(bytes, content)) for name, content in files]
    return with_attachments(document, beside, partial(_read, allowance=allowance, depth=1), allowance)


def typed_document(text: str, allowance: Allowance) -> Document:
    # Cleaning joins a letter with its mark and CR with LF, so honest text shrinks by half at most.
    longest = 2 * allowance.characters + 2
    document = _within(Document(text=clean(text[:longest])), allowance)
    if len(text) > longest and not document.incomplete:
        check_characters(len(text), allowance.characters)
    return document


def _within(document: Document, allowance: Allowance) -> Document:
    if not allowance.partly:
        check_characters(len(document.text), allowance.characters)
    if is_garbled(document.text) and not any(_GARBLED in warning for warning in document.warnings):
        name_unread(document, _GARBLED)
    return cut_to(document, allowance.characters)


def unpack_file(data: bytes, name: str) -> list[File]:
    found: list[File] = []

    def keep(content: bytes, inner: str) -> Document:
        found.append((inner.rpartition("/")[2] or "belge", content))
        return Document(text="")

    _read_formatted(sniff(data, name), data, keep, Allowance(MAX_CHARACTERS, partly=True, ocr_pages=0), inside=True)
    return found


def draw_page(data: bytes, number: int) -> bytes:
    from corpus.reading.images import image_page
    from corpus.reading.pdf.engine import pdf_page

    draw = {"pdf": pdf_page, "image": image_page}.get(sniff(data, ""))
    if not (draw and number > 0 and (page := draw(data, number - 1, _SHOWN_SIDE))):
        raise NotFound("Belgenin böyle bir sayfası yok.")
    page.save(stream := io.BytesIO(), "JPEG", quality=80)
    return stream.getvalue()


def _read(data: bytes, name: str, *, allowance: Allowance, depth: int) -> Document:
    if not data and not name.lower().endswith((".txt", ".md")):
        raise UnreadableDocument("Dosya boş.")
    if depth > MAX_NESTING:
        raise DocumentTooLarge(f"İç içe ek sayısı çok fazla: en çok {MAX_NESTING} kat okunur.")
    kind = sniff(data, name)
    if kind == "text":
        if not allowance.partly:
            check_characters(len(data) // _MAX_BYTES_PER_CHARACTER, allowance.characters)
        return typed_document(decode_text(data), allowance)
    read_inner = partial(_read, allowance=allowance, depth=depth + 1)
    document = _read_formatted(kind, data, read_inner, allowance, inside=depth > 0)
    document.text = tidy(document.text)
    return _within(document, allowance)


def _read_formatted(kind: str, data: bytes, read: ReadInner, allowance: Allowance, *, inside: bool) -> Document:
    match kind:
        case "pdf":
            from corpus.reading.pdf import read_pdf

            return read_pdf(data, read, allowance)
        case "image":
            from corpus.reading.images import read_image

            return read_image(data, allowance)
        case "mail":
            from corpus.reading.mail import read_mail

            return read_mail(data, read, allowance)
        case "winmail":
            from corpus.reading.winmail import read_winmail

            return read_winmail(data, read, allowance, in_mail=inside)
        case "envelope":
            from corpus.reading.envelopes import read_envelope

            return read_envelope(data, read)
        case "html":
            from corpus.reading.html import read_html

            return read_html(decode_text(data), read, allowance)
        case "xml":
            from corpus.reading.packages import read_xml

            return read_xml(data, read, allowance)
        case _:
            from corpus.reading.packages import read_package

            return read_package(data, read, allowance, inside=inside)
