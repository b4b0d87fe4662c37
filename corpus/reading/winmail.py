"""Outlook's `winmail.dat` (TNEF), which holds a mail's attachments and its formatted body."""

import struct
from functools import partial

from tnefparse import TNEF

from corpus.document import Document
from corpus.errors import UnreadableDocument
from corpus.reading.html import read_html
from corpus.reading.limits import Allowance
from corpus.reading.parts import InnerFile, ReadInner, name_unread, with_attachments
from corpus.reading.plain import decode_text

_DAMAGE = (ValueError, TypeError, LookupError, AttributeError, NameError, ArithmeticError, struct.error)


def read_winmail(data: bytes, read: ReadInner, allowance: Allowance, *, in_mail: bool) -> Document:
    """A mail carries the body as plain text too, so inside one only the attachments are new."""
    try:
        message = TNEF(data)
        files = [InnerFile(_text(item.long_filename()), partial(bytes, item.data)) for item in message.attachments]
    except _DAMAGE as error:
        raise UnreadableDocument("Outlook eki (winmail.dat) bozuk veya eksik aktarılmış.") from error
    if message.htmlbody:
        main = read_html(_text(message.htmlbody), read, allowance)
    else:
        main = Document(text=_text(message.body or ""))
    main.format = "tnef"
    if not all(item.good_checksum for item in message.objects):
        name_unread(main, "Outlook eki (winmail.dat) bozuk veya eksik aktarılmış.")
    if not (in_mail or main.text) and message._rtfbody:
        name_unread(main, "İletinin gövdesi RTF biçiminde; okunmadı.")
    return with_attachments(main, files, read, allowance, note=main.text)


def _text(value: str | bytes) -> str:
    return (decode_text(value) if isinstance(value, bytes) else value).rstrip("\0")
