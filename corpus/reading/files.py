"""A file of any supported format as a document, and the views of it that a clerk opens beside the text."""

import base64
from collections.abc import Sequence
from typing import Any

from corpus.document import FILE_TOO_LARGE, MAX_CHARACTERS, MAX_FILE_BYTES, Document
from corpus.errors import DocumentTooLarge
from corpus.reading.formats import File, read_file, typed_document
from corpus.reading.limits import Allowance
from corpus.reading.sniff import sniff


def read_document(
    data: bytes,
    name: str,
    *,
    attachments: Sequence[File] = (),
    max_characters: int = MAX_CHARACTERS,
    partly: bool = False,
) -> Document:
    """The text of a file, of what is inside it, and of the `attachments` that came beside it.

    With `partly`, a paper past the limits on pages or characters is read as far as they go and marked incomplete.
    Raises `UnreadableDocument` or one of its kinds for a fault of the file, and `ReadingUnavailable` for one of ours.
    """
    files = [(name, data), *attachments]
    if max(len(content) for _, content in files) > MAX_FILE_BYTES:
        raise DocumentTooLarge(FILE_TOO_LARGE)
    if sniff(data, name) == "text" and not attachments:
        return read_file(data, name, Allowance(max_characters, partly))
    return Document.model_validate(_isolated("read", files, characters=max_characters, partly=partly))


def read_text(
    text: str, *, attachments: Sequence[File] = (), max_characters: int = MAX_CHARACTERS, partly: bool = False
) -> Document:
    """Typed or pasted text as a document. It is never taken for a mail or for markup."""
    allowance = Allowance(max_characters, partly)
    document = typed_document(text, allowance)
    if not attachments:
        return document
    files = [("", document.text.encode()), *attachments]
    whole = Document.model_validate(_isolated("attach", files, characters=max_characters, partly=partly))
    return whole.model_copy(
        update={"incomplete": whole.incomplete or document.incomplete, "warnings": document.warnings + whole.warnings}
    )


def attachments_of(data: bytes, name: str) -> list[File]:
    """The name and the bytes of each file directly inside a mail, a package, an envelope or a PDF."""
    if sniff(data, name) in ("text", "image"):
        return []
    return [(inner, base64.b64decode(content)) for inner, content in _isolated("unpack", [(name, data)])]


def page_image(data: bytes, number: int) -> bytes:
    """A page of a PDF or of a scan as JPEG, counted from 1. Raises `NotFound` for a page that it does not have."""
    return base64.b64decode(_isolated("draw", [("", data)], number=number))


def _isolated(task: str, files: list[File], **options: Any) -> Any:
    from corpus.reading.isolation import run_isolated

    return run_isolated(task, files, **options)
