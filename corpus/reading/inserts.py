"""What a page shows from another file: a pasted picture, or a passage embedded in another format.

A reader leaves a marker where it stands, and its text is put there once the page itself is read.
"""

import base64
import io
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from corpus.document import Document
from corpus.errors import UnreadableDocument
from corpus.reading.limits import Allowance
from corpus.reading.pages import DOUBTFUL_CONFIDENCE
from corpus.reading.parts import Enclosed, InnerFile, ReadInner, join_parts, may_read_another, read_each, take_notes
from corpus.reading.wrappers import is_letter

# No XML or HTML parser passes this character on.
_MARKER = re.compile("\0([0-9]+)\0")
# In centimetres. A smaller picture is an emblem, a signature or a code.
_MIN_WIDTH, _MIN_AREA = 6, 36
# From this area on, a picture in which no print is found may be handwriting, and is named as unread.
_PAGE_AREA = 100
_PIXELS_PER_CENTIMETRE = 50
# With fewer letters than this, a document's content is in the scans pasted into it.
_MIN_TYPED_LETTERS = 60

Size = tuple[float, float]


def pixel_size(picture: bytes) -> Size:
    """The size that a picture is taken to have where nothing says how large it is shown."""
    from PIL import Image

    try:
        width, height = Image.open(io.BytesIO(picture)).size
    except (OSError, ValueError, Image.DecompressionBombError):
        return _MIN_WIDTH, _PAGE_AREA
    return width / _PIXELS_PER_CENTIMETRE, height / _PIXELS_PER_CENTIMETRE


def from_base64(content: str) -> bytes:
    try:
        return base64.b64decode(content)
    except ValueError as error:
        raise UnreadableDocument("Gömülü içerik bozuk.") from error


def is_ornament(size: Size) -> bool:
    return size[0] < _MIN_WIDTH and size[0] * size[1] < _MIN_AREA


def is_page(size: Size) -> bool:
    return size[0] * size[1] >= _PAGE_AREA


@dataclass
class Inserts:
    attachments: list[InnerFile] = field(default_factory=list)
    _files: list[InnerFile] = field(default_factory=list)
    _pictures: set[int] = field(default_factory=set)

    def passage(self, name: str, load: Callable[[], bytes]) -> str:
        self._files.append(InnerFile(name, load))
        return f"\0{len(self._files) - 1}\0"

    def picture(self, name: str, load: Callable[[], bytes], size: Size | None, *, backdrop: bool = False) -> str:
        """A `backdrop`, such as a letterhead or a watermark, need not hold any print."""
        if name and any(file.name == name for file in self._files):
            return ""
        try:
            size = size or pixel_size(load())
        except UnreadableDocument:
            return self.passage(name, load)
        if is_ornament(size):
            return ""
        self._pictures.add(len(self._files))
        self._files.append(InnerFile(name, load, optional=backdrop or not is_page(size)))
        return f"\0{len(self._files) - 1}\0"

    def elsewhere(self) -> str:
        """For content that the file only points to."""
        return self.passage("", partial(_refuse, "Dosyanın içinde değil; yalnızca bağlantısı var."))

    def filled(self, document: Document, read: ReadInner, allowance: Allowance) -> Document:
        """`document` with each marker replaced. A whole letter pasted into a typed page is an attachment of it."""
        is_typed = sum(map(str.isalpha, document.text[:10_000])) >= _MIN_TYPED_LETTERS
        texts, pasted = {}, []
        for index, file in enumerate(self._files):
            label = f"Belgedeki {index + 1}. {'resim' if index in self._pictures else 'gömülü bölüm'}"
            if not may_read_another(document, label.lower(), allowance):
                break
            inner = file.read(read, allowance)
            if file.optional and (inner.ocr_confidence or 1) < DOUBTFUL_CONFIDENCE and not _has_words(inner.text):
                continue
            if index in self._pictures and is_typed and is_letter(inner.text):
                pasted.append(Enclosed(label, f"resim {index + 1}", inner))
            else:
                texts[index] = f"\n{inner.text}\n" if index in self._pictures and inner.text else f"{inner.text}\n"
                take_notes(document, inner, label)
        document.text = _MARKER.sub(lambda marker: texts.get(int(marker[1]), ""), document.text)
        enclosed = [*pasted, *read_each(document, self.attachments, read, allowance)]
        return join_parts(document, enclosed, allowance, note=None if is_letter(document.text) else document.text)


def _has_words(text: str) -> bool:
    return len(re.findall(r"[^\W\d_]{4,}", text)) > 4


def _refuse(reason: str) -> bytes:
    raise UnreadableDocument(reason)
