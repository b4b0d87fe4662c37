"""Positioned characters as text in reading order.

A PDF draws in any order: Word draws the footer first, and a registry system stamps the number and date last.
"""

from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from corpus.reading.numbering import raised

# Distances, as shares of the height of a line.
_WORD_GAP = 0.12
_COLUMN_GAP = 2.5
_PARAGRAPH_STEP = 1.75
_DOUBLE_SPACING = 2.1
_BLOCK_STEP = 4
_RISE = 0.6
_FILLERS = frozenset("._…/ ☐")
# Placing a piece looks at every line, so a page of thousands of scattered labels (a map) is left as drawn.
_MAX_PLACED = 500


class Box(NamedTuple):
    text: str
    left: float
    right: float
    bottom: float
    top: float


@dataclass
class _Line:
    boxes: list[Box]
    middle: float
    height: float

    @classmethod
    def of(cls, boxes: list[Box]) -> "_Line":
        shown = sorted((box for box in boxes if box.text != " "), key=lambda box: box.top - box.bottom)
        typical = shown[len(shown) // 2]
        return cls(boxes, (typical.top + typical.bottom) / 2, max(typical.top - typical.bottom, 1))

    def level_with(self, other: "_Line") -> bool:
        return abs(self.middle - other.middle) < max(self.height, other.height) / 2

    def insert(self, piece: "_Line") -> None:
        """What is written over a dotted blank takes its place."""
        left, right = piece.boxes[0].left, piece.boxes[-1].right
        kept = [box for box in self.boxes if not (box.text in _FILLERS and left - 2 <= box.left < right)]
        place = next((index for index, box in enumerate(kept) if box.left >= left), len(kept))
        before, after = kept[:place], kept[place:]
        if len(kept) < len(self.boxes):
            while before and before[-1].text in _FILLERS - {"."}:
                before.pop()
            while after and after[0].text in _FILLERS:
                after.pop(0)
        self.boxes = [*before, Box(" ", left, left, 0, 0), *piece.boxes, Box(" ", right, right, 0, 0), *after]

    def text(self) -> str:
        pieces: list[str] = []
        edge, spaced, last = None, False, None
        for box in self.boxes:
            if box.text == " ":
                spaced = True
                continue
            if edge is not None:
                gap = (box.left - edge) / self.height
                tabbed = gap > _COLUMN_GAP and box.text != ":"
                pieces.append("\t" if tabbed else " " if spaced or gap > _WORD_GAP else "")
            # A footnote's mark must not run into the word or number before it.
            is_raised = last is not None and not pieces[-1] and box.text.isdigit() and _is_above(box, last)
            pieces.append(raised(box.text) if is_raised else box.text)
            edge, spaced, last = box.right, False, last if is_raised else box
        # PDFium gives a character outside the basic plane as two halves.
        return "".join(pieces).encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")


def _is_above(small: Box, before: Box) -> bool:
    height = before.top - before.bottom
    return small.top - small.bottom < 0.85 * height and small.bottom - before.bottom > 0.2 * height


def page_lines(drawn: list[list[Box]], entries: list[Box]) -> list[tuple[float, str]]:
    """The level of each line, and its text with the break that follows it.

    `drawn` is the page's lines in the order of drawing; `entries` are the values filled in over them.
    """
    blocks = _blocks([_Line.of(run) for boxes in _rejoined(drawn) for run in _unbroken(boxes)])
    lone = [block[0] for block in blocks if len(block) == 1] + [_Line.of([entry]) for entry in entries]
    blocks = [block for block in blocks if len(block) > 1]
    for count, piece in enumerate(lone):
        if count >= _MAX_PLACED or not _place(piece, blocks):
            blocks.append([piece])
    blocks.sort(key=lambda block: (-round(block[0].middle / 6), block[0].boxes[0].left))
    return _joined([line for block in blocks for line in block])


def _joined(lines: list[_Line]) -> list[tuple[float, str]]:
    """A blank line marks a step that is large for this page, which may be double-spaced throughout."""
    steps = [abs(above.middle - line.middle) / min(above.height, line.height) for above, line in pairwise(lines)]
    usual = min(sorted(steps)[len(steps) // 4], _DOUBLE_SPACING) if steps else 1
    breaks = ["\n\n" if step > max(_PARAGRAPH_STEP, 1.25 * usual) else "\n" for step in steps]
    return [(line.middle, line.text() + end) for line, end in zip(lines, [*breaks, ""], strict=False)]


def _rejoined(drawn: list[list[Box]]) -> list[list[Box]]:
    """PDFium breaks a line before and after a raised mark."""
    lines: list[list[Box]] = []
    for boxes in drawn:
        last = next((box for box in reversed(lines[-1]) if box.text != " "), None) if lines else None
        first = next((box for box in boxes if box.text != " "), None)
        if last and first and (_is_above(first, last) or _is_above(last, first)) and _follows(first, last):
            lines[-1] += boxes
        else:
            lines.append(list(boxes))
    return lines


def _follows(box: Box, before: Box) -> bool:
    height = max(box.top - box.bottom, before.top - before.bottom)
    return -1 < box.left - before.right < height and box.bottom < before.top and before.bottom < box.top


def _unbroken(boxes: list[Box]) -> list[list[Box]]:
    """The runs of a drawn line that are really on one line; PDFium lets a turned label run on from the text before."""
    runs: list[list[Box]] = []
    last = None
    for box in boxes:
        if box.text != " ":
            reach = (last.top - last.bottom + box.top - box.bottom) if last else 0
            if last is None or box.top < last.bottom - reach or box.bottom > last.top + reach:
                runs.append([])
            last = box
        if runs:
            runs[-1].append(box)
    return runs


def _blocks(lines: list[_Line]) -> list[list[_Line]]:
    """Runs of lines that were drawn downwards. They stay together, which keeps columns apart."""
    blocks = [[line] for line in lines[:1]]
    for above, line in pairwise(lines):
        if -_RISE < (above.middle - line.middle) / above.height < _BLOCK_STEP:
            blocks[-1].append(line)
        else:
            blocks.append([line])
    return blocks


def _place(piece: _Line, blocks: list[list[_Line]]) -> bool:
    """Put a lone piece into the line that it stands beside, or between the lines that it stands among."""
    beside = [line for block in blocks for line in block if line.level_with(piece)]
    if beside:
        start = piece.boxes[0].left
        # The label of a value is the nearest text to its left, and the highest if the field has several lines.
        max(beside, key=lambda line: (line.boxes[0].left <= start, line.middle // 6, line.boxes[0].left)).insert(piece)
        return True
    for block in blocks:
        if block[0].middle > piece.middle > block[-1].middle:
            block.insert(next(index for index, line in enumerate(block) if line.middle < piece.middle), piece)
            return True
    return False
