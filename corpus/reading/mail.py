"""E-mail and KEP: the headers as readable lines, the body, and each attachment."""

import binascii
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
from corpus.reading.envelopes import signed_content
from corpus.reading.html import html_text
from corpus.reading.inserts import Inserts, is_ornament, is_page, pixel_size
from corpus.reading.limits import MAX_MAIL_LINES, MAX_MEMBERS, Allowance, grouped
from corpus.reading.parts import InnerFile, ReadInner, name_unread, with_attachments
from corpus.reading.plain import clean, decode_text, tidy
from corpus.reading.wrappers import asks_something

_HEADERS = {"From": "Kimden", "To": "Kime", "Cc": "Bilgi", "Date": "Tarih", "Subject": "Konu"}
_MAX_HEADER = 4_000
_SIGNATURES = frozenset({"application/pkcs7-signature", "application/x-pkcs7-signature", "application/pgp-signature"})
_ENVELOPES = frozenset({"application/pkcs7-mime", "application/x-pkcs7-mime"})
_FRAGMENTS = frozenset({"message/partial", "message/external-body"})
# Mailers put these labels on Turkish text in any encoding.
_LOOSE_CHARSETS = frozenset({"ascii", "utf-8", "iso8859-1", "iso8859-9", "cp1252"})
_LATIN_1 = re.compile(r"=\?(?:iso-?8859-1|latin-?1|windows-1252|us-ascii)\?", re.IGNORECASE)
_UUENCODED = re.compile(r"^begin [0-7]{3} (.{1,200})\n((?:[ -`]{1,62}\n)+)end$", re.MULTILINE)
_BOUNDARY_LINE = re.compile(rb"\n--[^\r\n-]")


def read_mail(data: bytes, read: ReadInner, allowance: Allowance) -> Document:
    message = _parse(data)
    if message.get_content_type() == "multipart/encrypted":
        raise UnreadableDocument("E-posta şifreli (PGP). Şifresini çözüp içeriğini gönderin.")
    headers = {name: _header(message, name) for name in _HEADERS}
    if is_signed := message.get_content_type() in _ENVELOPES:
        # The signed content is a mail without the outer headers.
        message = _parse(signed_content(_content(message)))
    parts = list(_leaves(message))
    sent = _sent_on(headers["Date"])
    declared = DeclaredFields(
        date=sent,
        subject=headers["Subject"] or None,
        sender=headers["From"] or None,
        addressee=headers["To"] or None,
        signed=is_signed or any(part.get_content_type() in _SIGNATURES for part in parts),
    )
    inserts = Inserts()
    text = "\n\n".join(_body_text(part, inserts) for part in parts if _is_body(part))
    main = inserts.filled(Document(text=text, format="eml", declared=declared), read, allowance)
    attachments = [attachment for part in parts if (attachment := _attachment(part))]
    attachments += [InnerFile(name, partial(_uudecoded, lines)) for name, lines in _UUENCODED.findall(main.text)]
    body = tidy(_UUENCODED.sub("", main.text))
    shown = headers | ({"Date": f"{sent:%d.%m.%Y}"} if sent else {})
    lines = "\n".join(f"{label}: {shown[name]}" for name, label in _HEADERS.items() if shown[name])
    main.text = f"{lines}\n\n{body}"
    if _is_cut(message) or any(map(_is_cut, parts)):
        name_unread(main, "E-posta eksik aktarılmış: sonu kesik veya bir bölümü başka bir iletide.")
    # Some people write the whole of a short complaint in the subject line.
    note = body or headers["Subject"] * asks_something(headers["Subject"])
    return with_attachments(main, attachments, read, allowance, note=note)


def _parse(data: bytes) -> Message:
    if max(data.count(b"\n"), data.count(b"\r")) > MAX_MAIL_LINES:
        raise DocumentTooLarge(f"E-posta çok uzun: en çok {grouped(MAX_MAIL_LINES)} satır okunur.")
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
        if not children or part.get_content_maintype() != "multipart":
            yield part
        elif part.get_content_subtype() == "alternative":
            waiting.append(max(children, key=_richness))
        else:
            waiting += reversed(children)


def _richness(alternative: Message) -> float:
    if alternative.is_multipart():
        return float("inf")
    return sum(map(str.isalnum, _body_text(alternative, Inserts()))) if _is_body(alternative) else -1


def _is_cut(message: Message) -> bool:
    cuts = (errors.CloseBoundaryNotFoundDefect, errors.StartBoundaryNotFoundDefect)
    return message.get_content_type() in _FRAGMENTS or any(isinstance(defect, cuts) for defect in message.defects)


def _is_body(part: Message) -> bool:
    named = _file_name(part) or part.get_content_disposition() == "attachment"
    return part.get_content_type() in ("text/plain", "text/html") and not named


def _attachment(part: Message) -> InnerFile | None:
    if _is_body(part) or part.get_content_type() in {*_SIGNATURES, *_FRAGMENTS, "text/css"}:
        return None
    name, load = _file_name(part), partial(_content, part)
    if part.get_content_maintype() == "image" and part.get_content_disposition() != "attachment":
        size = pixel_size(load())
        return None if is_ornament(size) else InnerFile(name, load, optional=not is_page(size))
    if part.get_content_type() == "text/plain" and part.get_content_charset() and name.lower().endswith(".txt"):
        return InnerFile(name, lambda: _decode(load(), part.get_content_charset()).encode(errors="replace"))
    return InnerFile(name or ("ileti.eml" if part.get_content_maintype() == "message" else ""), load)


def _uudecoded(lines: str) -> bytes:
    try:
        return b"".join(map(binascii.a2b_uu, lines.splitlines()))
    except ValueError as error:
        raise UnreadableDocument("E-posta bozuk: bir eki çözümlenemedi.") from error


def _content(part: Message) -> bytes:
    try:
        payload = b"".join(child.as_bytes() for child in _children(part)) or part.get_payload(decode=True)
    except (errors.MessageError, RecursionError, LookupError, ValueError) as error:
        raise UnreadableDocument("E-posta bozuk: bir bölümü çözümlenemedi.") from error
    return payload if isinstance(payload, bytes) else b""


def _body_text(part: Message, inserts: Inserts) -> str:
    text = _decode(_content(part), part.get_content_charset())
    if part.get_content_subtype() == "html":
        return html_text(text, inserts)
    text = clean(text)
    if str(part.get_param("format")).lower() != "flowed":
        return text
    # RFC 3676: a space at the end of a line joins it to the next, and one at the start is padding.
    joint = "" if str(part.get_param("delsp")).lower() == "yes" else " "
    return re.sub(r"(?<!^--) \n(?:>+ ?)?(?=.)", joint, re.sub(r"(?m)^ ", "", text), flags=re.MULTILINE)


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
    # Raw bytes in a name survive only if the header is decoded before its parameters are parsed.
    decoded = Message()
    try:
        for name, value in part.raw_items():
            if name.lower() in ("content-type", "content-disposition"):
                decoded[name] = _bare(value)
        return _readable(decoded.get_filename() or "")
    except (ValueError, TypeError):
        return ""


def _bare(raw: str) -> str:
    return raw if raw.isascii() else decode_text(raw[:_MAX_HEADER].encode("utf-8", "surrogateescape"))


def _readable(raw: str) -> str:
    """A header's value, whether it was written in encoded words or in bare bytes."""
    unfolded = " ".join(_bare(raw)[:_MAX_HEADER].split())
    try:
        return " ".join(
            clean(str(policy.default.header_factory("Subject", _LATIN_1.sub("=?cp1254?", unfolded)))).split()
        )
    except ValueError:
        return clean(unfolded)


def _sent_on(header: str) -> date | None:
    try:
        return local_date(parsedate_to_datetime(header))
    except (ValueError, OverflowError):
        return None
