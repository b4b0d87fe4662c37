"""Where regulation 2646 puts each part of a letter, in points. The writers only translate this into their format."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from agents.drafting.letter import BLANK, Letter
from corpus.turkish import fold

CENTIMETRE = 72 / 2.54
PAGE_WIDTH, PAGE_HEIGHT = 21 * CENTIMETRE, 29.7 * CENTIMETRE  # art. 6
MARGIN = 1.5 * CENTIMETRE  # art. 8
TEXT_WIDTH = PAGE_WIDTH - 2 * MARGIN
FONT_FAMILY, FONT_SIZE, FOOTER_SIZE = "Times New Roman", 12, 8  # art. 7
COLON_AT = 38  # art. 15/3: the colons of Sayı, Konu and İlgi line up
VALUE_AT = COLON_AT + 7
DRAFT_MARK = "TASLAK"
# It stands where a signed letter says that it is signed (art. 23).
DRAFT_NOTICE = f"Bu belge {DRAFT_MARK} hâlindedir ve imzasızdır."

_FIRST_LINE = 1.25 * CENTIMETRE  # art. 16/4
_SIGNATURE_AT = 0.6 * TEXT_WIDTH
_MAX_COLUMNS = 16
_MAX_FOOTER_LINES, _MAX_FOOTER_CHARACTERS = 8, 800


@dataclass(frozen=True)
class TextBlock:
    text: str
    align: Literal["left", "centre", "right", "justify"] = "left"
    gap: int = 0  # blank lines above
    left: float = 0
    right: float = 0
    first_line: float = 0
    label: str = ""  # stands in the left indent, before an aligned colon
    trailing: str = ""  # stands at the far right of the first line
    red: bool = False
    keep_with_next: bool = False


@dataclass(frozen=True)
class Columns:
    """Two lists side by side."""

    left: list[str]
    right: list[str]

    def cells(self) -> list[list[list[str]]]:
        """The lines of each cell of each row."""
        return [[self.left, self.right]]


@dataclass(frozen=True)
class Table:
    """Rows of equal length, with ruled cells."""

    rows: list[list[str]]

    def cells(self) -> list[list[list[str]]]:
        return [[[cell] for cell in row] for row in self.rows]


Block = TextBlock | Columns | Table


@dataclass(frozen=True)
class Sheet:
    title: str
    body: list[Block]
    contact: list[str]
    secrecy: str  # in red at the top and the foot of every page


def lay_out(letter: Letter) -> Sheet:
    fits = len(letter.contact) <= _MAX_FOOTER_LINES and sum(map(len, letter.contact)) <= _MAX_FOOTER_CHARACTERS
    body: list[Block] = [
        *([TextBlock(letter.urgency, "right", red=True)] if letter.urgency else []),  # art. 26
        *(TextBlock(line, "centre") for line in letter.heading),  # art. 10
        *_below(2, _number_and_subject(letter)),
        *_below(2, [TextBlock(line, "centre") for line in letter.addressee]),  # art. 14
        *_below(2, _field("İlgi", letter.references)),  # art. 15
        *_text(letter),  # art. 16
        *_below(3, _together([TextBlock(line, "centre", left=_SIGNATURE_AT) for line in letter.signature])),  # art. 17
        *_below(1, _attachments(letter.attachments)),
        *_distribution(letter.distribution),
        *_below(1, [] if fits else [TextBlock(line) for line in letter.contact]),
    ]
    title = f"{DRAFT_MARK}: {letter.subject}"[:200].rstrip(": ")
    return Sheet(title, body, letter.contact if fits else [], letter.secrecy)


def runs(text: str) -> Iterator[tuple[str, bool]]:
    """The text in pieces, each with whether it is a blank for the official to fill."""
    start = 0
    for match in BLANK.finditer(text):
        if match.start() > start:
            yield text[start : match.start()], False
        yield match[0], True
        start = match.end()
    if start < len(text):
        yield text[start:], False


def tabbed(paragraph: TextBlock) -> str:
    """The paragraph for a word processor, which sets the colon and the date by tab stops."""
    label = f"{paragraph.label}\t: " if paragraph.label else ""
    return label + paragraph.text + (f"\t{paragraph.trailing}" if paragraph.trailing else "")


def _below(lines: int, paragraphs: list[TextBlock]) -> list[TextBlock]:
    return [replace(first, gap=lines) for first in paragraphs[:1]] + paragraphs[1:]


def _together(paragraphs: list[TextBlock]) -> list[TextBlock]:
    return [replace(paragraph, keep_with_next=True) for paragraph in paragraphs[:-1]] + paragraphs[-1:]


def _field(label: str, values: list[str]) -> list[TextBlock]:
    return [TextBlock(value, left=VALUE_AT, label="" if index else label) for index, value in enumerate(values)]


def _number_and_subject(letter: Letter) -> list[TextBlock]:
    """Articles 11 to 13: the date ends the line of Sayı, and Konu stays left of the middle."""
    paragraphs = []
    if letter.number and len(letter.date) <= 60:
        paragraphs.append(TextBlock(letter.number, left=VALUE_AT, label="Sayı", trailing=letter.date))
    else:
        paragraphs += _field("Sayı", [letter.number] if letter.number else [])
        paragraphs += [TextBlock(letter.date, "right")] if letter.date else []
    if letter.subject:
        paragraphs.append(TextBlock(letter.subject, left=VALUE_AT, right=TEXT_WIDTH / 2, label="Konu"))
    return paragraphs


def _text(letter: Letter) -> list[Block]:
    blocks: list[Block] = []
    texts = list(filter(None, [*letter.paragraphs, letter.closing]))
    for index, text in enumerate(texts):
        rows = [row.split("\t") for row in text.split("\n")]
        if 1 < (width := max(map(len, rows))) <= _MAX_COLUMNS:
            blocks.append(Table([row + [""] * (width - len(row)) for row in rows]))
            continue
        gap = 0 if index else 1 if letter.references else 2
        # A signature never stands alone on a page.
        kept = index == len(texts) - 1 and bool(letter.signature)
        lines = ["; ".join(row) for row in rows]
        blocks += _below(
            gap, [TextBlock(line, "justify", first_line=_FIRST_LINE, keep_with_next=kept) for line in lines]
        )
    return blocks


def _attachments(items: list[str]) -> list[TextBlock]:
    """Article 18: one stands on the label's line, several under it."""
    if len(items) < 2:
        return [TextBlock(f"Ek: {item}") for item in items]
    return [TextBlock("Ek:", keep_with_next=True), *map(TextBlock, items)]


def _distribution(lines: list[str]) -> list[TextBlock | Columns]:
    """Article 19: `Gereği` at the left, and `Bilgi` beside it."""
    if not lines:
        return []
    label = TextBlock("Dağıtım:", gap=1, keep_with_next=True)
    split = next((index for index, line in enumerate(lines) if fold(line).startswith(("bilgi:", "bilgi :"))), 0)
    return [label, Columns(lines[:split], lines[split:])] if split else [label, *map(TextBlock, lines)]
