"""Web pages and HTML mail as a browser shows them. Nothing is run or fetched."""

import re
from functools import partial

from lxml import etree

from corpus.document import Document
from corpus.errors import UnreadableDocument
from corpus.reading.inserts import Inserts, from_base64
from corpus.reading.limits import Allowance, check_markup
from corpus.reading.numbering import BULLET, ordinal, raised, small_number
from corpus.reading.parts import ReadInner
from corpus.reading.tables import row_text

_UNSEEN = frozenset({"script", "style", "title", "template", "svg", "xml", "button", "datalist", "del", "s", "strike"})
_FRAMES = {"iframe": "src", "frame": "src", "embed": "src", "object": "data"}
_PARAGRAPHS = frozenset({"p", "h1", "h2", "h3", "h4", "h5", "h6", "blockquote", "pre", "table"})
_LINES = _PARAGRAPHS | frozenset(
    {"address", "article", "caption", "center", "dd", "div", "dt", "fieldset", "footer", "form", "header", "hr"}
    | {"legend", "li", "main", "nav", "ol", "section", "tr", "ul"}
)
_HIDING_STYLE = re.compile(
    r"display\s*:\s*none|visibility\s*:\s*hidden|text-decoration[\w-]{0,6}\s*:[^;]{0,40}line-through", re.IGNORECASE
)
_RAISING_STYLE = re.compile(r"vertical-align\s*:\s*super", re.IGNORECASE)
_STRIKING_CLASS = re.compile(r"\.([\w-]{1,60})\s{0,9}\{[^{}]{0,400}line-through")
_DATA_ADDRESS = re.compile(r"data:[^,]{0,100};base64,")
# In pixels. A smaller picture or frame that is fetched from elsewhere is decoration.
_MIN_ABSENT_SIDE = 450
_WHITE_SPACE = re.compile(r"[ \t\r\n]+")
_MAX_TABLE_DEPTH = 20


def read_html(markup: str, read: ReadInner, allowance: Allowance) -> Document:
    inserts = Inserts()
    return inserts.filled(Document(text=html_text(markup, inserts), format="html"), read, allowance)


def html_text(markup: str, inserts: Inserts) -> str:
    check_markup(len(markup))
    page = _Page(inserts, struck=frozenset(_STRIKING_CLASS.findall(markup)))
    parser = etree.HTMLParser(target=page, encoding="utf-8", no_network=True, huge_tree=True)
    try:
        parser.feed(markup.replace("\0", "").encode("utf-8", "ignore") or b" ")
        return str(parser.close())
    except etree.LxmlError as error:
        raise UnreadableDocument("HTML dosyası çözümlenemedi.") from error


class _Page:
    """Takes the parser's events, so that unclosed tags may nest to any depth."""

    def __init__(self, inserts: Inserts, struck: frozenset[str]) -> None:
        self._inserts, self._struck = inserts, struck
        self._raised = 0
        self._buffers: list[list[str]] = [[]]
        self._rows: list[list[str]] = []
        self._lists: list[tuple[str | None, int]] = []
        self._open: list[str] = []
        self._hidden = 0
        self._preformatted = 0

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if self._hidden or _is_hidden(tag, attributes) or self._struck.intersection(_classes(attributes)):
            self._hidden += 1
            return
        if tag in _LINES:
            self._end_line()
        self._open.append(self._begin(tag, attributes))

    def _begin(self, tag: str, attributes: dict[str, str]) -> str:
        """Returns what has to be undone when the element ends."""
        if tag == "tr" and len(self._rows) < _MAX_TABLE_DEPTH:
            self._rows.append([])
            return "row"
        if tag in ("td", "th") and len(self._rows) == len(self._buffers):
            self._buffers.append([])
            return "cell"
        if tag in ("ol", "ul"):
            start = small_number(attributes.get("start"), 1)
            self._lists.append((attributes.get("type", "1") if tag == "ol" else None, start - 1))
            return "list"
        if tag in ("pre", "textarea"):
            self._preformatted += 1
            return "pre"
        if tag == "sup" or (tag == "span" and _RAISING_STYLE.search(attributes.get("style") or "")):
            self._raised += 1
            return "raised"
        if tag == "img" or tag in _FRAMES:
            self._write(self._insert(tag, attributes))
        elif tag == "li" and self._lists:
            style, count = self._lists.pop()
            count = small_number(attributes.get("value"), count + 1)
            self._lists.append((style, count))
            self._write(f"{ordinal(count, style)}. " if style else f"{BULLET} ")
        elif tag == "br":
            self._write("\n")
        elif tag == "input":
            self._write(_input_value(attributes))
        return ""

    def _insert(self, tag: str, attributes: dict[str, str]) -> str:
        address = attributes.get(_FRAMES.get(tag, "src")) or ""
        if prefix := _DATA_ADDRESS.match(address):
            load = partial(from_base64, address[prefix.end() :])
            return self._inserts.picture("", load, None) if tag == "img" else self._inserts.passage("", load)
        if inside := attributes.get("srcdoc"):
            return self._inserts.passage("çerçeve.html", inside.encode)
        # A mail's own pictures are read as its attachments.
        if not address or address.startswith(("cid:", "about:")):
            return ""
        unknown = 0 if tag == "img" else _MIN_ABSENT_SIDE
        side = min(small_number(attributes.get(name), unknown) for name in ("width", "height"))
        return self._inserts.elsewhere() if side >= _MIN_ABSENT_SIDE else ""

    def end(self, tag: str) -> None:
        if self._hidden:
            self._hidden -= 1
            return
        opened = self._open.pop() if self._open else ""
        if opened == "cell":
            cell = "".join(self._buffers.pop())
            self._rows[-1].append(cell)
        elif opened == "row":
            self._write(row_text(self._rows.pop()))
        elif opened == "list":
            self._lists.pop()
        elif opened == "pre":
            self._preformatted -= 1
        elif opened == "raised":
            self._raised -= 1
        if tag in _LINES:
            self._end_line(blank=tag in _PARAGRAPHS)

    def data(self, text: str) -> None:
        if self._hidden:
            return
        if not self._preformatted:
            text = _WHITE_SPACE.sub(" ", text)
            if self._last().endswith((" ", "\n")):
                text = text.lstrip(" ")
        is_apart = self._last().endswith(("(", "["))
        self._write(raised(text) if self._raised and not is_apart else text)

    def close(self) -> str:
        return "".join(piece for buffer in self._buffers for piece in buffer)

    def _write(self, text: str) -> None:
        if text:
            self._buffers[-1].append(text)

    def _last(self) -> str:
        return self._buffers[-1][-1] if self._buffers[-1] else "\n\n"

    def _end_line(self, *, blank: bool = False) -> None:
        last = self._last()
        if not last.endswith("\n"):
            self._write("\n\n" if blank else "\n")
        elif blank and not last.endswith("\n\n"):
            self._buffers[-1][-1] += "\n"


def _is_hidden(tag: str, attributes: dict[str, str]) -> bool:
    if tag in _UNSEEN or (tag == "option" and "selected" not in attributes):
        return True
    return "hidden" in attributes or bool(_HIDING_STYLE.search(attributes.get("style") or ""))


def _classes(attributes: dict[str, str]) -> list[str]:
    return (attributes.get("class") or "").split()


def _input_value(attributes: dict[str, str]) -> str:
    kind = (attributes.get("type") or "text").lower()
    if kind in ("checkbox", "radio"):
        return "☒ " if "checked" in attributes else "☐ "
    if kind in ("hidden", "password", "submit", "reset", "button", "image"):
        return ""
    return f" {attributes.get('value') or ''} "
