"""Word documents as Word shows them: headers, body, notes and footers, with what is pasted or embedded in them."""

import posixpath
import re
from collections.abc import Iterator
from functools import partial
from urllib.parse import unquote

from corpus.document import DeclaredFields, Document
from corpus.reading.archive import Archive, Element, attribute, local_name
from corpus.reading.inserts import Inserts, Size
from corpus.reading.limits import Allowance
from corpus.reading.numbering import BULLET, ordinal, raised, small_number
from corpus.reading.parts import InnerFile, ReadInner
from corpus.reading.tables import row_text

MAIN_PARTS = ("word/document.xml", "word/document2.xml")
_BLANK = "……………"
_SIGNS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_BOXES = {"F0FE": "☒", "F0FD": "☒", "F052": "☒", "F0A8": "☐", "F06F": "☐", "F0A3": "☐"}
# Settings, struck-out revisions, and the second copy of a drawing that is kept for old versions of Word.
_UNSEEN = frozenset({"pPr", "rPr", "sdtPr", "del", "moveFrom", "Fallback"})
_STYLES = {"lowerLetter": "a", "upperLetter": "A", "lowerRoman": "i", "upperRoman": "I"}
_EMU_PER_CENTIMETRE = 360_000
_MAX_STYLE_CHAIN = 10


def read_docx(archive: Archive, read: ReadInner, allowance: Allowance) -> Document:
    inserts = Inserts()
    walker = _Walker(archive, inserts)

    def parts(*prefixes: str) -> list[str]:
        names = [name for prefix in prefixes for name in archive.under(f"word/{prefix}") if name.endswith(".xml")]
        # First, odd and even pages often repeat one header.
        return list(filter(None, dict.fromkeys(walker.part(name).strip() for name in names)))

    headers = parts("header")
    body = walker.part(next(name for name in MAIN_PARTS if name in archive))
    text = "\n\n".join([*headers, body, *parts("diagrams/data", "footnotes", "endnotes"), *parts("footer")])
    for name in archive.under("word/embeddings/"):
        inserts.attachments.append(InnerFile(posixpath.basename(name), partial(archive.read, name)))
    if comments := parts("comments.xml"):
        inserts.attachments.append(InnerFile("kenar notları.txt", comments[0].encode))
    declared = DeclaredFields(signed=bool(archive.under("_xmlsignatures/sig")))
    return inserts.filled(Document(text=text, format="docx", declared=declared), read, allowance)


class _Walker:
    def __init__(self, archive: Archive, inserts: Inserts) -> None:
        self._archive, self._inserts = archive, inserts
        self._levels = _list_levels(archive.xml("word/numbering.xml")) if "word/numbering.xml" in archive else {}
        styles = archive.xml("word/styles.xml").iterfind("{*}style") if "word/styles.xml" in archive else ()
        self._styles = {attribute(style, "styleId"): style for style in styles}
        self._counts: dict[str, dict[int, int]] = {}
        self._name = ""
        self._targets: dict[str | None, str] = {}

    def part(self, name: str) -> str:
        folder, file = posixpath.split(name)
        listing = f"{folder}/_rels/{file}.rels"
        self._name = file
        self._targets = {
            relation.get("Id"): posixpath.normpath(posixpath.join(folder, unquote(relation.get("Target", ""))))
            for relation in (self._archive.xml(listing) if listing in self._archive else ())
        }
        return self._text(self._archive.xml(name))

    def _text(self, element: Element) -> str:
        return "".join(map(self._piece, element))

    def _piece(self, element: Element) -> str:
        name = local_name(element)
        if name in _UNSEEN:
            return ""
        if name == "t":
            return element.text or ""
        if name == "r":
            return self._run(element)
        if name == "p":
            return f"{self._list_label(element)}{self._text(element)}\n"
        if name == "tr":
            return row_text([self._text(cell) for cell in _cells(element)]) + "\n"
        if name == "txbxContent":
            return "\n" + self._text(element)
        if name == "sym":
            return _BOXES.get((attribute(element, "char") or "").upper(), " ")
        if name in ("altChunk", "subDoc", "blip", "imagedata"):
            return self._insert(element)
        if name == "checkBox":
            checked = element.find("{*}checked")
            return "☒" if _is_on(element.find("{*}default") if checked is None else checked) else "☐"
        if name == "sdt" and _is_on(element.find("{*}sdtPr/{*}showingPlcHdr")):
            # An unfilled control shows a prompt, which must not pass for an answer.
            return _BLANK + ("" if element.find(".//{*}p") is None else "\n")
        return _SIGNS.get(name) or self._text(element)

    def _run(self, run: Element) -> str:
        holders = [*self._styled(run, "rPr", "rStyle")]
        if (paragraph := next(run.iterancestors("{*}p"), None)) is not None:
            holders += list(self._styled(paragraph, "pPr", "pStyle"))[1:]
        # The nearest setting wins, so it is put in last.
        settings = {local_name(item): item for holder in holders[::-1] for item in holder.iterfind("{*}rPr/*")}
        if any(_is_on(settings.get(name)) for name in ("vanish", "strike", "dstrike")):
            return ""
        text = self._text(run)
        return raised(text) if attribute(settings.get("vertAlign"), "val") == "superscript" else text

    def _styled(self, element: Element, settings: str, link: str) -> Iterator[Element]:
        """The element, its style, and the styles that this is based on."""
        yield element
        reference = element.find(f"{{*}}{settings}/{{*}}{link}")
        for _ in range(_MAX_STYLE_CHAIN):
            if reference is None or (style := self._styles.get(attribute(reference, "val"))) is None:
                return
            yield style
            reference = style.find("{*}basedOn")

    def _insert(self, element: Element) -> str:
        reference = attribute(element, "embed") or attribute(element, "link") or attribute(element, "id")
        target, is_passage = self._targets.get(reference, ""), local_name(element) in ("altChunk", "subDoc")
        if target not in self._archive:
            return self._inserts.elsewhere() if is_passage or self._name.startswith("document") else ""
        name, load = posixpath.basename(target), partial(self._archive.read, target)
        if is_passage:
            return self._inserts.passage(name, load)
        if next(element.iterancestors("{*}object"), None) is not None:
            # Only the icon of an embedded file, which is read by itself.
            return ""
        return self._inserts.picture(name, load, _size(element), backdrop=not self._name.startswith("document"))

    def _list_label(self, paragraph: Element) -> str:
        holders = list(self._styled(paragraph, "pPr", "pStyle"))

        def setting(name: str) -> str | None:
            values = (attribute(holder.find(f"{{*}}pPr/{{*}}numPr/{{*}}{name}"), "val") for holder in holders)
            return next(filter(None, values), None)

        list_id, depth = setting("numId") or "", small_number(setting("ilvl"), 0)
        levels, starts = self._levels.get(list_id, ({}, {}))
        if depth not in levels:
            return ""
        if _setting(levels[depth], "numFmt") == "bullet":
            return f"{BULLET} "
        counts = {level: count for level, count in self._counts.get(list_id, {}).items() if level <= depth}
        start = small_number(starts.get(depth) or _setting(levels[depth], "start"), 1)
        counts[depth] = counts[depth] + 1 if depth in counts else start
        self._counts[list_id] = counts

        def number(match: re.Match[str]) -> str:
            level = int(match[1]) - 1
            style = _setting(levels[level], "numFmt") if level in levels else ""
            return ordinal(counts.get(level, 1), _STYLES.get(style, "1"))

        return re.sub(r"%([1-9])", number, _setting(levels[depth], "lvlText")[:40]) + " "


def _list_levels(numbering: Element) -> dict[str, tuple[dict[int, Element], dict[int, str]]]:
    """For each list, the definition of each of its levels, and the numbers that it restarts them from."""

    def by_level(elements: Iterator[Element]) -> dict[int, Element]:
        return {small_number(attribute(element, "ilvl"), 0): element for element in elements}

    definitions = {
        attribute(definition, "abstractNumId"): by_level(definition.iterfind("{*}lvl"))
        for definition in numbering.iterfind("{*}abstractNum")
    }
    return {
        attribute(instance, "numId") or "-": (
            definitions.get(_setting(instance, "abstractNumId"), {}) | by_level(instance.iter("{*}lvl")),
            {depth: _setting(own, "startOverride") for depth, own in by_level(instance.iter("{*}lvlOverride")).items()},
        )
        for instance in numbering.iterfind("{*}num")
    }


def _size(picture: Element) -> Size | None:
    frame = next(picture.iterancestors("{*}inline", "{*}anchor"), None)
    width, height = (attribute(None if frame is None else frame.find("{*}extent"), side) or "" for side in ("cx", "cy"))
    if not (width.isdecimal() and height.isdecimal()):
        return None
    return float(width) / _EMU_PER_CENTIMETRE, float(height) / _EMU_PER_CENTIMETRE


def _cells(row: Element) -> Iterator[Element]:
    """Content controls may wrap a row's cells."""
    for child in row:
        if local_name(child) == "tc":
            yield child
        else:
            yield from _cells(child)


def _setting(parent: Element, name: str) -> str:
    return attribute(parent.find(f"{{*}}{name}"), "val") or ""


def _is_on(switch: Element | None) -> bool:
    return switch is not None and attribute(switch, "val") not in ("0", "false", "off")
