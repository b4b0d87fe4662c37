"""UYAP documents: one block of text, and a structure that points into it."""

import bisect
from functools import partial

from corpus.document import DeclaredFields, Document
from corpus.errors import UnreadableDocument
from corpus.reading.archive import Element, local_name
from corpus.reading.inserts import Inserts, from_base64
from corpus.reading.limits import Allowance
from corpus.reading.numbering import BULLET, ordinal, raised
from corpus.reading.parts import ReadInner
from corpus.reading.tables import row_text

SIGNATURE = "sign.sgn"
_POINTS_PER_CENTIMETRE = 28.35
_NUMBER_STYLES = {"CHAR_SMALL": "a", "CHAR_BIG": "A", "ROMAN_SMALL": "i", "ROMAN_BIG": "I"}


def read_udf(root: Element, read: ReadInner, allowance: Allowance, *, signed: bool = False) -> Document:
    content = root.find("content")
    if local_name(root) != "template" or content is None:
        raise UnreadableDocument("UDF dosyası bozuk: metin bölümü bulunamadı.")
    # A document made from a UYAP template keeps the names of fields in its text, and their values apart.
    values: dict[str, list[str]] = {}
    for field in root.iterfind("data//*"):
        if not len(field):
            values.setdefault(local_name(field), []).append((field.text or "").strip())
    inserts = Inserts()
    text = _Text(content.text or "", _replacements(root, values, inserts))
    placed = {run.get("fieldName") for run in root.iterfind("elements//*")}
    rest = [f"{name}: {value}" for name in values if name not in placed for value in values[name] if value]
    declared = DeclaredFields(signed=signed)
    document = Document(text="\n".join([_join_rows(text, root), *rest]), format="udf", declared=declared)
    return inserts.filled(document, read, allowance)


class _Text:
    """The text by the format's offsets, which count UTF-16 units, with some stretches replaced."""

    def __init__(self, text: str, replacements: list[tuple[int, int, str | None]]) -> None:
        self._units = text.encode("utf-16-le")
        self._replacements = sorted(replacements, key=lambda replacement: replacement[:2])
        self.length = len(self._units) // 2

    def between(self, start: int, end: int) -> str:
        pieces = []
        first = bisect.bisect_left(self._replacements, start, key=lambda replacement: replacement[0])
        last = bisect.bisect_left(self._replacements, end, key=lambda replacement: replacement[0])
        for begin, finish, new in self._replacements[first:last]:
            if begin >= start:
                old = self._stored(begin, min(finish, end))
                pieces += [self._stored(start, begin), raised(old) if new is None else new + "\n" * old.endswith("\n")]
                start = min(finish, end)
        return "".join([*pieces, self._stored(start, end)])

    def _stored(self, start: int, end: int) -> str:
        return self._units[2 * start : 2 * end].decode("utf-16-le", "ignore")


def _replacements(root: Element, values: dict[str, list[str]], inserts: Inserts) -> list[tuple[int, int, str | None]]:
    """List labels, fields, pictures and struck text. None stands for the stored text, raised."""
    found: list[tuple[int, int, str | None]] = []
    counts: dict[tuple[str, str], int] = {}
    for element in root.iterfind("elements//*"):
        if element.tag not in ("table", "row", "cell") and (span := _span(element)):
            if element.tag == "paragraph":
                found.append((span[0], span[0], _list_label(element, counts)))
            elif (name := element.get("fieldName", "")) in values:
                found.append((*span, ", ".join(dict.fromkeys(filter(None, values[name])))))
            elif picture := element.get("imageData"):
                found.append((*span, inserts.picture("", partial(from_base64, picture), _size(element))))
            elif element.get("strikethrough") == "true":
                found.append((*span, ""))
            elif element.get("superscript") == "true":
                found.append((*span, None))
    return found


def _list_label(paragraph: Element, counts: dict[tuple[str, str], int]) -> str:
    if paragraph.get("Numbered") != "true":
        return f"{BULLET} " if paragraph.get("Bulleted") == "true" else ""
    key, kind = (paragraph.get("ListId", ""), paragraph.get("ListLevel", "")), paragraph.get("NumberType", "")
    counts[key] = counts.get(key, 0) + 1
    style = next((style for name, style in _NUMBER_STYLES.items() if name in kind), "1")
    return f"{ordinal(counts[key], style)}{')' if 'PARANTHESE' in kind else '.'} "


def _size(image: Element) -> tuple[float, float] | None:
    try:
        width, height = (float(image.get(side, "")) / _POINTS_PER_CENTIMETRE for side in ("width", "height"))
    except ValueError:
        return None
    return width, height


def _join_rows(text: _Text, root: Element) -> str:
    """Each cell is a paragraph of its own in the text; put the cells of a row on one line."""
    pieces, done = [], 0
    for row in root.iterfind("elements/table/row"):
        spans = [span for cell in row.iterfind("cell") if (span := _span(cell))]
        edges = [done, *(edge for span in spans for edge in span)]
        if spans and edges == sorted(edges):
            starts, end = [start for start, _ in spans], spans[-1][1]
            cells = [text.between(*span) for span in zip(starts, [*starts[1:], end], strict=True)]
            pieces += [text.between(done, starts[0]), row_text(cells), "\n"]
            done = end
    return "".join([*pieces, text.between(done, text.length)])


def _span(cell: Element) -> tuple[int, int] | None:
    runs = [(run.get("startOffset", ""), run.get("length", "")) for run in cell.iter()]
    spans = [(int(start), int(start) + int(size)) for start, size in runs if _is_offset(start) and _is_offset(size)]
    return (min(spans)[0], max(end for _, end in spans)) if spans else None


def _is_offset(value: str) -> bool:
    return value.isdecimal() and len(value) < 10
