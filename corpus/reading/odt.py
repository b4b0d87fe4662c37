"""OpenDocument text: headers, body and footers, with tables, lists and frames."""

import re
from functools import partial

from corpus.document import DeclaredFields, Document
from corpus.errors import UnreadableDocument
from corpus.reading.archive import ENCRYPTED, Archive, Element, attribute, local_name
from corpus.reading.inserts import Inserts, Size
from corpus.reading.limits import Allowance
from corpus.reading.numbering import BULLET, ordinal, raised, small_number
from corpus.reading.parts import InnerFile, ReadInner
from corpus.reading.tables import row_text

_SIGNS = {"tab": "\t", "line-break": "\n"}
_UNSEEN = frozenset({"tracked-changes", "annotation", "note-citation", "desc", "title", "binary-data"})
_CENTIMETRES = {"cm": 1, "mm": 0.1, "in": 2.54, "pt": 2.54 / 72}
_LENGTH = re.compile(r"(\d{1,5}(?:\.\d+)?)(cm|mm|in|pt)")
_MAX_SPACES = 80
_WHITE_SPACE = re.compile(r"[ \t\r\n]+")


def read_odt(archive: Archive, read: ReadInner, allowance: Allowance) -> Document:
    manifest = "META-INF/manifest.xml"
    if manifest in archive and archive.xml(manifest).find(".//{*}encryption-data") is not None:
        raise UnreadableDocument(ENCRYPTED)
    roots = [archive.xml("content.xml"), *([archive.xml("styles.xml")] if "styles.xml" in archive else [])]
    inserts = Inserts()
    walker = _Walker(archive, roots, inserts)

    def margins(kind: str) -> list[str]:
        found = (part for page in roots[-1].iter("{*}master-page") for part in page if kind in local_name(part))
        return list(dict.fromkeys(walker.blocks(part).strip() for part in found))

    body = "".join(map(walker.blocks, roots[0].iterfind("{*}body")))
    text = "\n\n".join(filter(None, [*margins("header"), body, *margins("footer")]))
    comments = "".join(walker.blocks(comment) for comment in roots[0].iter("{*}annotation"))
    if comments.strip():
        inserts.attachments.append(InnerFile("kenar notları.txt", comments.encode))
    declared = DeclaredFields(signed="META-INF/documentsignatures.xml" in archive)
    return inserts.filled(Document(text=text, format="odt", declared=declared), read, allowance)


class _Walker:
    def __init__(self, archive: Archive, roots: list[Element], inserts: Inserts) -> None:
        self._archive, self._inserts = archive, inserts
        self._list_styles, self._styles = (
            {attribute(style, "name"): style for root in roots[::-1] for style in root.iter(kind)}
            for kind in ("{*}list-style", "{*}style")
        )
        self._last_numbers: dict[Element | None, int] = {}

    def blocks(self, element: Element) -> str:
        return "".join(map(self._block, element))

    def _block(self, element: Element) -> str:
        name = local_name(element)
        if name in _UNSEEN:
            return ""
        if name in ("p", "h"):
            return self._inline(element) + "\n"
        if name == "table-row":
            return row_text([self.blocks(cell) for cell in element.iterfind("{*}table-cell")]) + "\n"
        if name == "list":
            return self._list(element)
        if name in ("image", "object", "object-ole"):
            return self._insert(element)
        return self.blocks(element)

    def _list(self, element: Element) -> str:
        level = self._list_level(element)
        number = small_number(attribute(level, "start-value"), 1) - 1
        if attribute(element, "continue-numbering") == "true" or attribute(element, "continue-list"):
            number = self._last_numbers.get(level, number)
        pieces = []
        for item in element:
            number = self._last_numbers[level] = small_number(attribute(item, "start-value"), number + 1)
            pieces.append(_list_label(level, number) + self.blocks(item))
        return "".join(pieces)

    def _insert(self, element: Element) -> str:
        target = (attribute(element, "href") or "").removeprefix("./")
        if local_name(element) != "image":
            inside = f"{target}/content.xml"
            return self.blocks(self._embedded(inside)) if inside in self._archive else self._inserts.elsewhere()
        # A second picture in a frame is a preview of the first item.
        if element.getprevious() is not None:
            return ""
        if target not in self._archive:
            return self._inserts.elsewhere()
        backdrop = next(element.iterancestors("{*}master-page"), None) is not None
        load = partial(self._archive.read, target)
        return self._inserts.picture(target.rpartition("/")[2], load, _size(element.getparent()), backdrop=backdrop)

    def _embedded(self, name: str) -> Element:
        root = self._archive.xml(name)
        for inner in list(root.iter("{*}object")):
            inner.attrib.clear()
        return root

    def _inline(self, element: Element) -> str:
        settings = self._settings(element)
        is_shown = settings.get("text-line-through-style", "none") == "none" and settings.get("display") != "none"

        def own(text: str | None) -> str:
            text = _WHITE_SPACE.sub(" ", text or "") if is_shown else ""
            return raised(text) if re.match(r"super|[1-9]", settings.get("text-position", "")) else text

        return own(element.text) + "".join(self._span(child) + own(child.tail) for child in element)

    def _settings(self, element: Element) -> dict[str, str]:
        """How an element's own text is shown, by the styles of its paragraph and of the spans around it."""
        styles = []
        for holder in (element, *element.iterancestors("{*}span", "{*}p", "{*}h")):
            if (style := self._styles.get(attribute(holder, "style-name") or "")) is not None:
                styles += [style, self._styles.get(attribute(style, "parent-style-name") or "", style)]
        found = (settings for style in styles[::-1] for settings in style.iterfind("{*}text-properties"))
        return {key.rpartition("}")[2]: value for settings in found for key, value in settings.items()}

    def _span(self, element: Element) -> str:
        name = local_name(element)
        if name in _UNSEEN:
            return ""
        if name == "s":
            return " " * min(small_number(attribute(element, "c"), 1), _MAX_SPACES)
        if name in ("frame", "custom-shape", "note"):
            inside = self.blocks(element)
            return f"\n{inside}" if inside.strip() else ""
        return _SIGNS.get(name) or self._inline(element)

    def _list_level(self, element: Element) -> Element | None:
        lists = [element, *element.iterancestors("{*}list")]
        style = self._list_styles.get(attribute(lists[-1], "style-name"))
        levels = [] if style is None else list(style)
        return next((level for level in levels if attribute(level, "level") == str(len(lists))), None)


def _size(frame: Element | None) -> Size | None:
    width, height = (_LENGTH.fullmatch(attribute(frame, side) or "") for side in ("width", "height"))
    if not (width and height):
        return None
    return float(width[1]) * _CENTIMETRES[width[2]], float(height[1]) * _CENTIMETRES[height[2]]


def _list_label(level: Element | None, number: int) -> str:
    style = attribute(level, "num-format")
    if not style:
        return f"{BULLET} "
    prefix, suffix = ((attribute(level, name) or "")[:12] for name in ("num-prefix", "num-suffix"))
    return f"{prefix}{ordinal(number, style)}{suffix} "
