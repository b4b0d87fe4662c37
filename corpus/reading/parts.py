"""Files inside files: how their text joins that of the document which carries them."""

import re
from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from corpus.document import Document
from corpus.errors import UnreadableDocument
from corpus.reading.limits import Allowance, check_characters
from corpus.reading.plain import clean

ATTACHMENT_MARK = re.compile(r"^--- (?:Ek dosya|Üst ileti): (.*) ---$", re.MULTILINE)
_MAX_NAME = 120


class Part(NamedTuple):
    """A stretch of a document's text. A `cover` is the mail or page that only carried the letter."""

    role: Literal["letter", "attachment", "cover"]
    start: int
    end: int


def parts_of(text: str) -> list[Part]:
    """The letter, then what came with it. The lines that mark the parts belong to none."""
    marks = list(ATTACHMENT_MARK.finditer(text))
    ends = [*(mark.start() for mark in marks), len(text)]
    others = (
        Part("attachment" if mark[0].startswith("--- Ek") else "cover", mark.end(), end)
        for mark, end in zip(marks, ends[1:], strict=True)
    )
    return [Part("letter", 0, ends[0]), *others]


class Attachment(NamedTuple):
    name: str
    load: Callable[[], bytes]


ReadInner = Callable[[bytes, str], Document]


def with_attachments(
    main: Document, attachments: Iterable[Attachment], read: ReadInner, allowance: Allowance
) -> Document:
    """One that cannot be read, or does not fit, costs only its own text and marks the document incomplete."""
    check_characters(len(main.text), allowance.characters)
    whole = main.model_copy(deep=True)
    for number, attachment in enumerate(attachments, 1):
        # Warnings are shown unmasked, and a file's name often holds a person's.
        label = f"{number}. ek"
        if not allowance.attachments:
            whole.warnings.append(f"Ek sayısı sınırı aşıldı: {label} ve sonrakiler okunmadı.")
            whole.incomplete = True
            break
        allowance.attachments -= 1
        name = " ".join(clean(attachment.name).split())[:_MAX_NAME] or label
        mark = f"\n\n--- Ek dosya: {name} ---"
        try:
            inner = read(attachment.load(), name)
            check_characters(len(whole.text) + len(mark) + 1 + len(inner.text), allowance.characters)
        except UnreadableDocument as error:
            inner = Document(text="", incomplete=True, warnings=[f"Okunamadı. {error}"])
        if len(whole.text) + len(mark) <= allowance.characters:
            whole.text += f"{mark}\n{inner.text}".rstrip()
        whole.warnings += [f"{label}: {warning}" for warning in inner.warnings]
        whole.incomplete |= inner.incomplete
        confidences = [value for value in (whole.ocr_confidence, inner.ocr_confidence) if value is not None]
        whole.ocr_confidence = min(confidences, default=None)
    return whole
