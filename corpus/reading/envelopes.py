"""Signature envelopes: CAdES and S/MIME (`.p7s`, `.p7m`, `.imz`) and XAdES. The signature is noted, not verified."""

import base64

from asn1crypto import cms, pem

from corpus.document import Document
from corpus.errors import UnreadableDocument
from corpus.reading.archive import Element
from corpus.reading.parts import DetachedSignature, ReadInner

_BROKEN = "İmza zarfı bozuk veya eksik aktarılmış."
_DETACHED = "Dosya yalnızca bir e-imza; imzalanan belge içinde değil. Belgenin kendisini gönderin."


def read_envelope(data: bytes, read: ReadInner) -> Document:
    return _signed(signed_content(data), read)


def signed_content(data: bytes) -> bytes:
    try:
        envelope = cms.ContentInfo.load(pem.unarmor(data)[2] if data.lstrip().startswith(b"-") else data)
        if envelope["content_type"].native != "signed_data":
            raise UnreadableDocument("Dosya şifreli bir zarfta (S/MIME, CMS). Şifresini çözüp içeriğini gönderin.")
        content = envelope["content"]["encap_content_info"]["content"].native
    except (ValueError, TypeError, LookupError, AttributeError) as error:
        raise UnreadableDocument(_BROKEN) from error
    return content if isinstance(content, bytes) else b""


def read_xml_envelope(signature: Element, read: ReadInner) -> Document:
    objects = [item.text for item in signature.iterfind("{*}Object") if (item.text or "").strip()]
    if len(objects) > 1:
        raise UnreadableDocument("İmza zarfında birden çok belge var. Belgeleri ayrı ayrı gönderin.")
    try:
        return _signed(base64.b64decode(objects[0] or "") if objects else b"", read)
    except ValueError as error:
        raise UnreadableDocument(_BROKEN) from error


def _signed(content: bytes, read: ReadInner) -> Document:
    if not content:
        raise DetachedSignature(_DETACHED)
    document = read(content, "")
    document.declared.signed = True
    return document
