"""Files inside files: each is read or named as unread, and their text follows the letter's."""

import re
from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple

from corpus.document import Document
from corpus.errors import UnreadableDocument
from corpus.reading.limits import Allowance, check_characters, grouped
from corpus.reading.plain import clean, tidy
from corpus.reading.wrappers import carried_letter

ATTACHMENT_MARK = re.compile(r"^--- (?:Ek dosya|Üst ileti): (.*) ---$", re.MULTILINE)
_MAX_NAME = 120
_SIGNATURE = "signature"


class DocumentPart(NamedTuple):
    """A stretch of a document's text. A `cover` is the mail or page that only carried the letter."""

    role: Literal["letter", "attachment", "cover"]
    start: int
    end: int


def parts_of(text: str) -> list[DocumentPart]:
    """The letter, then what came with it. The lines that mark the parts belong to none."""
    marks = list(ATTACHMENT_MARK.finditer(text))
    ends = [*(mark.start() for mark in marks), len(text)]
    others = (
        DocumentPart("attachment" if mark[0].startswith("--- Ek") else "cover", mark.end(), end)
        for mark, end in zip(marks, ends[1:], strict=True)
    )
    return [DocumentPart("letter", 0, ends[0]), *others]


class DetachedSignature(UnreadableDocument):
    """A signature that lies beside the file which it signs. There is nothing in it to read."""


ReadInner = Callable[[bytes, str], Document]


class InnerFile(NamedTuple):
    """An `optional` one is a small picture: it is read if it holds print, and is no loss if it does not."""

    name: str
    load: Callable[[], bytes]
    optional: bool = False

    def read(self, read: ReadInner, allowance: Allowance) -> Document:
        """One that cannot be read, or does not fit, costs only its own text."""
        strict, allowance.partly = not allowance.partly, True
        try:
            document = read(self.load(), self.name)
        except DetachedSignature:
            return Document(text="", format=_SIGNATURE)
        except UnreadableDocument as error:
            document = Document(text="", incomplete=True, warnings=[f"Okunamadı. {error}"])
        finally:
            allowance.partly = not strict
        was_tried = not allowance.missing_ocr and allowance.ocr_pages > 0
        return Document(text="") if self.optional and was_tried and not document.text else document


class Enclosed(NamedTuple):
    """Warnings are shown unmasked, and a file's name often holds a person's: they use the label."""

    label: str
    name: str
    document: Document


def with_attachments(
    main: Document, attachments: Iterable[InnerFile], read: ReadInner, allowance: Allowance, *, note: str | None = None
) -> Document:
    """`note` is the wrapper's own words, for a file that may do no more than carry a letter."""
    return join_parts(main, read_each(main, attachments, read, allowance), allowance, note=note)


def read_each(main: Document, files: Iterable[InnerFile], read: ReadInner, allowance: Allowance) -> list[Enclosed]:
    enclosed: list[Enclosed] = []
    for number, file in enumerate(files, 1):
        label = f"{number}. ek"
        if not may_read_another(main, label, allowance):
            break
        inner = file.read(read, allowance)
        main.declared.signed |= inner.format == _SIGNATURE
        if inner.text or inner.incomplete:
            enclosed.append(Enclosed(label, " ".join(clean(file.name).split())[:_MAX_NAME] or label, inner))
    return enclosed


def may_read_another(main: Document, label: str, allowance: Allowance) -> bool:
    allowance.attachments -= 1
    if allowance.attachments < 0:
        name_unread(main, f"Ek sayısı sınırı aşıldı: {label} ve sonrakiler okunmadı.")
    return allowance.attachments >= 0


def join_parts(main: Document, enclosed: list[Enclosed], allowance: Allowance, *, note: str | None) -> Document:
    """The letter, its attachments, and last the wrapper if the letter came in one."""
    if not enclosed:
        return main
    whole = main.model_copy(update={"text": tidy(main.text)}, deep=True)
    pieces = [(f"--- Ek dosya: {item.name} ---", item.document.text) for item in enclosed]
    letters = [item.document.model_copy(update={"text": _letter_text(item.document)}) for item in enclosed]
    if note is not None and (index := carried_letter(note, letters)) is not None:
        letter = enclosed[index].document
        del pieces[index]
        if whole.text:
            pieces.append((f"--- Üst ileti: {'e-posta' if main.format == 'eml' else 'kapak'} ---", whole.text))
        whole.text, whole.pages = letter.text, letter.pages
        whole.declared = letter.declared.model_copy(update={"signed": letter.declared.signed or main.declared.signed})
    elif not allowance.partly:
        check_characters(len(whole.text), allowance.characters)
    for item in enclosed:
        take_notes(whole, item.document, item.label)
    # Where all is unread there is no document, only the names of files.
    if whole.text or any(text for _, text in pieces):
        whole.text += "".join(f"\n\n{mark}\n{text}".rstrip() for mark, text in pieces)
    return cut_to(whole, allowance.characters)


def _letter_text(document: Document) -> str:
    return document.text[: parts_of(document.text)[0].end]


def take_notes(whole: Document, inner: Document, label: str) -> None:
    """What is doubtful or unread in a part is so in the whole."""
    whole.warnings += [f"{label}: {warning}" for warning in inner.warnings]
    whole.incomplete |= inner.incomplete
    confidences = [value for value in (whole.ocr_confidence, inner.ocr_confidence) if value is not None]
    whole.ocr_confidence = min(confidences, default=None)


def name_unread(document: Document, warning: str) -> None:
    document.incomplete = True
    document.warnings.append(warning)


def cut_to(document: Document, characters: int) -> Document:
    if len(document.text) > characters:
        # At a space, since half a number or a name would be misread, and would escape masking.
        kept = document.text[: characters + 1]
        document.text = kept[: max(kept.rfind(" "), kept.rfind("\n"), characters - _MAX_NAME, 0)].rstrip()
        name_unread(document, f"Metin çok uzun: ilk {grouped(characters)} karakterden sonrası okunmadı.")
    return document
