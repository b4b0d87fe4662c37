"""E-mail: the headers as readable lines, the body, then each attachment."""

import codecs
import re
from collections.abc import Iterator
from datetime import date
from email import errors, message_from_bytes, policy
from email.message import Message
from email.utils import parsedate_to_datetime
from functools import partial

from corpus.clock import local_date
from corpus.document import DeclaredFields, Document
from corpus.errors import DocumentTooLarge, UnreadableDocument
from corpus.reading.html import html_text
from corpus.reading.limits import MAX_MEMBERS, Allowance, grouped
from corpus.reading.parts import Attachment, ReadInner, with_attachments
from corpus.reading.plain import clean, decode_text, tidy

_HEADERS = {"From": "Kimden", "To": "Kime", "Cc": "Bilgi", "Date": "Tarih", "Subject": "Konu"}
_MAX_HEADER = 4_000
_SIGNATURES = frozenset({"application/pkcs7-signature", "application/x-pkcs7-signature", "application/pgp-signature"})
_ENVELOPES = frozenset({"application/pkcs7-mime", "application/x-pkcs7-mime", "multipart/encrypted"})
# Mailers put these labels on Turkish text in any encoding.
_LOOSE_CHARSETS = frozenset({"ascii", "utf-8", "iso8859-1", "iso8859-9", "cp1252"})
# A smaller picture that the body embeds is a logo, not a scan.
_LOGO_BYTES = 30_000
_BOUNDARY_LINE = re.compile(rb"\n--[^\r\n-]")


def read_mail(data: bytes, read: ReadInner, allowance: Allowance) -> Document:
    message = _parse(data)
    parts = list(_leaves(message))
    if any(part.get_content_type() in _ENVELOPES for part in [message, *parts]):
        raise UnreadableDocument(
            "E-posta şifreli veya kapalı bir imza zarfında (S/MIME, PGP). İçeriğini kaydedip gönderin."
        )
    headers = {name: _header(message, name) for name in _HEADERS}
    sent = _sent_on(headers["Date"])
    shown = headers | ({"Date": f"{sent:%d.%m.%Y}"} if sent else {})
    lines = "\n".join(f"{label}: {shown[name]}" for name, label in _HEADERS.items() if shown[name])
    main = Document(
        text=tidy("\n\n".join([lines, *(_body_text(part) for part in parts if _is_body(part))])),
        format="eml",
        declared=DeclaredFields(
            date=sent,
            subject=headers["Subject"] or None,
            sender=headers["From"] or None,
            addressee=headers["To"] or None,
            signed=any(part.get_content_type() in _SIGNATURES for part in parts),
        ),
    )
    if _is_cut(message):
        main.incomplete = True
        main.warnings.append("E-posta eksik aktarılmış: sonu kesik.")
    attachments = [Attachment(_file_name(part), partial(_content, part)) for part in parts if _is_attachment(part)]
    return with_attachments(main, attachments, read, allowance)


def _parse(data: bytes) -> Message:
    if len(_BOUNDARY_LINE.findall(data)) > MAX_MEMBERS:
        raise DocumentTooLarge(f"E-postada çok fazla bölüm var: en çok {grouped(MAX_MEMBERS)} olabilir.")
    try:
        # The older policy keeps headers as they came; the newer one raises on some malformed addresses.
        return message_from_bytes(data.removeprefix(codecs.BOM_UTF8).lstrip(), policy=policy.compat32)
    except (RecursionError, ValueError, TypeError) as error:
        raise UnreadableDocument("E-posta bozuk: bölümleri çözümlenemedi.") from error


def _children(part: Message) -> list[Message]:
    payload = part.get_payload() if part.is_multipart() else []
    return [child for child in payload if isinstance(child, Message)]


def _leaves(message: Message) -> Iterator[Message]:
    """The parts in order. Of alternatives, only the one with most to read; a forwarded message stays whole."""
    waiting = [message]
    while waiting:
        part = waiting.pop()
        children = _children(part)
        if not children or part.get_content_maintype() != "multipart" or part.get_content_type() in _ENVELOPES:
            yield part
        elif part.get_content_subtype() == "alternative":
            waiting.append(max(children, key=_richness))
        else:
            waiting += reversed(children)


def _richness(alternative: Message) -> float:
    if alternative.is_multipart():
        return float("inf")
    return sum(map(str.isalnum, _body_text(alternative))) if _is_body(alternative) else -1


def _is_cut(message: Message) -> bool:
    cuts = (errors.CloseBoundaryNotFoundDefect, errors.StartBoundaryNotFoundDefect)
    return any(isinstance(defect, cuts) for defect in message.defects)


def _is_body(part: Message) -> bool:
    named = _file_name(part) or part.get_content_disposition() == "attachment"
    return part.get_content_type() in ("text/plain", "text/html") and not named


def _is_attachment(part: Message) -> bool:
    if _is_body(part) or part.get_content_type() in _SIGNATURES:
        return False
    embedded = part.get_content_maintype() == "image" and part.get_content_disposition() != "attachment"
    return not (embedded and "Content-ID" in part and len(_content(part)) < _LOGO_BYTES)


def _content(part: Message) -> bytes:
    try:
        payload = b"".join(child.as_bytes() for child in _children(part)) or part.get_payload(decode=True)
    except (errors.MessageError, RecursionError, LookupError, ValueError) as error:
        raise UnreadableDocument("E-posta bozuk: bir bölümü çözümlenemedi.") from error
    return payload if isinstance(payload, bytes) else b""


def _body_text(part: Message) -> str:
    text = _decode(_content(part), part.get_content_charset())
    return html_text(text) if part.get_content_subtype() == "html" else text


def _decode(data: bytes, charset: str | None) -> str:
    try:
        codec = codecs.lookup(charset or "ascii").name
        return decode_text(data) if codec in _LOOSE_CHARSETS else data.decode(codec, "replace")
    except (LookupError, ValueError):
        return decode_text(data)


def _header(message: Message, name: str) -> str:
    raw = next((value for key, value in message.raw_items() if key.lower() == name.lower()), "")
    return _readable(raw).replace('"', "") if name != "Subject" else _readable(raw)


def _file_name(part: Message) -> str:
    try:
        return _readable(part.get_filename() or "")
    except (ValueError, TypeError):
        return ""


def _readable(raw: str) -> str:
    """A header's value, whether it was written in encoded words or in bare bytes."""
    bare = decode_text(raw.encode("utf-8", "surrogateescape")) if not raw.isascii() else raw
    unfolded = " ".join(bare[:_MAX_HEADER].split())
    try:
        return " ".join(clean(str(policy.default.header_factory("Subject", unfolded))).split())
    except ValueError:
        return clean(unfolded)


def _sent_on(header: str) -> date | None:
    try:
        return local_date(parsedate_to_datetime(header))
    except (ValueError, OverflowError):
        return None
