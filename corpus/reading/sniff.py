"""What a file is, by its content. The name settles only what the content leaves open."""

import re
from pathlib import PurePath
from typing import Literal

from corpus.errors import UnreadableDocument, UnsupportedFormat

Kind = Literal["pdf", "zip", "image", "mail", "winmail", "envelope", "html", "xml", "text"]

TEXT_SUFFIXES = frozenset({".txt", ".md", ".html", ".htm", ".eml"})
SUFFIXES = TEXT_SUFFIXES | frozenset(
    {".pdf", ".docx", ".odt", ".udf", ".eyp", ".p7s", ".p7m", ".imz"}
    | {".png", ".jpg", ".jpeg", ".tif", ".tiff", ".bmp", ".gif", ".webp"}
)
_SUPPORTED = "Okunan biçimler: TXT, PDF, DOCX, ODT, HTML, EML, UDF, EYP, P7S, PNG, JPEG, TIFF, BMP, GIF, WebP."
_HEAD = 16_384

_IMAGE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|II[*+]\x00|MM\x00[*+]|GIF8[79]a|BM.{4}\x00{4}|RIFF.{4}WEBP",
    re.DOTALL,
)
_WINMAIL = b"\x78\x9f\x3e\x22"
# A CMS structure opens with the identifier of its kind, 1.2.840.113549.1.…
_ENVELOPE = re.compile(
    rb"\x30.{1,5}\x06[\x09\x0b]\x2a\x86\x48\x86\xf7\x0d\x01|\s*-----BEGIN (?:PKCS7|CMS)-----", re.DOTALL
)
_HTML = re.compile(r"<(?:!doctype html|html|head|body|meta|div|table|p|h1)[\s>]", re.IGNORECASE)
_XML = re.compile(r"\s*<(?:\?xml\s|template[\s>]|(?:\w+:)?Signature\s)")
_XHTML = re.compile(r"<(?:!doctype )?html[\s>]", re.IGNORECASE)
_FIRST_HEADER = re.compile(r"\s*(?:From |[A-Za-z][\w-]{1,60}:)")
_MAIL_HEADER = re.compile(r"^(?:From|To|Subject|Date):", re.IGNORECASE | re.MULTILINE)
_TRANSPORT_HEADER = re.compile(r"^(?:MIME-Version|Content-Type|Received|Message-ID):", re.IGNORECASE | re.MULTILINE)
_CONTROL_BYTES = re.compile(rb"[\x00-\x08\x0e-\x1a\x1c-\x1f]")
_UTF16_MARKS = (b"\xff\xfe", b"\xfe\xff")
_MAX_CONTROL_SHARE = 0.04

_OLE = b"\xd0\xcf\x11\xe0"
_SAVE_AS = "Word veya LibreOffice ile açıp DOCX ya da PDF olarak kaydedin"
# An OLE container is told by the names of its streams.
_OLE_ADVICE = {
    "EncryptedPackage": "Belge parola ile şifrelenmiş. Parolasız bir kopyasını gönderin.",
    "__substg1.0_": "Outlook iletisi (.msg) okunmaz. İletiyi EML veya PDF olarak kaydedin.",
    "WordDocument": f"Eski Word biçimi (.doc) okunmaz. {_SAVE_AS} veya şu komutla dönüştürün: "
    "soffice --headless --convert-to docx DOSYA.doc",
}
_ADVICE = {
    re.compile(rb"\{\\rtf"): f"RTF biçimi okunmaz. {_SAVE_AS}.",
    re.compile(rb".{4}ftyp(?:hei[cx]|mif1)", re.DOTALL): "HEIC fotoğrafı okunmaz. JPEG olarak kaydedin.",
    re.compile(rb"Rar!\x1a|7z\xbc\xaf|\x1f\x8b|.{257}ustar[ \0]", re.DOTALL): (
        "Arşiv dosyası okunmaz. Arşivi açıp belgeleri ayrı ayrı gönderin."
    ),
    re.compile(rb"\s*-----BEGIN PGP MESSAGE"): "Dosya PGP ile şifrelenmiş. Şifresini çözüp gönderin.",
    re.compile(rb"%!PS"): "PostScript dosyası okunmaz. PDF olarak kaydedin.",
    re.compile(rb"\s*(?:data:[\w/.+-]+;base64,)?(?:JVBERi0|UEsDB|iVBORw0|/9j/4)[\w+/]{30}"): (
        "Dosya Base64 ile kodlanmış. Kodunu çözüp dosyanın kendisini gönderin."
    ),
}


def unsupported(what: str = "Dosyanın biçimi tanınmadı.") -> UnsupportedFormat:
    return UnsupportedFormat(f"{what} {_SUPPORTED}")


def sniff(data: bytes, name: str) -> Kind:
    head = data[:_HEAD]
    if head.startswith(b"PK\x03\x04"):
        return "zip"
    if _IMAGE.match(head):
        return "image"
    if head.startswith(_WINMAIL):
        return "winmail"
    if _ENVELOPE.match(head):
        return "envelope"
    _refuse_known(data)
    suffix = PurePath(name).suffix.lower()
    # Signing tools and mail gateways leave bytes before the header, which PDF readers accept.
    is_prefixed = suffix not in TEXT_SUFFIXES and b"%PDF-" in head[:1024] and b"\nContent-Type:" not in head[:1024]
    if head.lstrip().startswith(b"%PDF-") or is_prefixed:
        return "pdf"
    wide = head.startswith(_UTF16_MARKS)
    unpadded = head.rstrip(b"\x00") or head
    if not wide and len(_CONTROL_BYTES.findall(unpadded)) > max(2, _MAX_CONTROL_SHARE * len(unpadded)):
        if suffix in SUFFIXES - TEXT_SUFFIXES:
            raise UnreadableDocument(f"Dosya bozuk: içeriği, uzantısının ({suffix}) belirttiği biçimde değil.")
        raise unsupported()
    return _text_kind(head.decode("utf-16" if wide else "utf-8-sig", "ignore"), suffix)


def _refuse_known(data: bytes) -> None:
    if data.startswith(_OLE):
        advice = next((text for stream, text in _OLE_ADVICE.items() if stream.encode("utf-16-le") in data), None)
        raise UnsupportedFormat(advice or f"Eski Office biçimi (.doc, .xls, .ppt) okunmaz. {_SAVE_AS}.")
    for signature, advice in _ADVICE.items():
        if signature.match(data):
            raise UnsupportedFormat(advice)


def _text_kind(head: str, suffix: str) -> Kind:
    if _XML.match(head) and not _XHTML.search(head[:1024]):
        return "xml"
    headers = re.split(r"\n\r?\n", head.lstrip(), maxsplit=1)[0]
    # A message pasted into a text file has From and Subject too, but nothing that a mail server wrote.
    if _FIRST_HEADER.match(headers) and (
        _TRANSPORT_HEADER.search(headers) or (suffix == ".eml" and _MAIL_HEADER.search(headers))
    ):
        return "mail"
    if suffix in (".html", ".htm") and "<" in head:
        return "html"
    if suffix != ".md" and head.lstrip().startswith("<") and _HTML.search(head):
        return "html"
    return "text"
