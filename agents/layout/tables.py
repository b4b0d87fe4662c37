"""Tables with a heading row, such as a list of staff or the signatures under a joint petition."""

import re
from collections.abc import Iterator
from itertools import pairwise

from agents.layout.lines import Field, Line, Lines

_CELL = re.compile(r"[^\s|;](?:[^\s|;]| (?=[^\s|;]))*+")
_WORD = re.compile(r"[a-z]+")
_LONGEST_HEADING_ROW = 200


def is_heading_row(page: Lines, line: Line) -> bool:
    """`Sıra | Adı Soyadı | Adres`: labels side by side, where a form's row has a label and then its value."""
    return any(all(pair) for pair in pairwise(_headings(page, line)))


def read_cells(page: Lines) -> Iterator[Field]:
    """Each cell under a known heading, as a field with that label."""
    headings: list[Field | None] = []
    for line in page.lines:
        if is_heading_row(page, line):
            headings = _headings(page, line)
        elif headings:
            cells = list(_CELL.finditer(page.folded, line.start, line.end))
            if len(cells) < 2 or ":" in cells[0][0]:
                headings = []
            elif len(cells) == len(headings):
                for heading, cell in zip(headings, cells, strict=True):
                    if heading:
                        yield Field(heading.kind, heading.label, "", heading.label_start, *cell.span())


def _headings(page: Lines, line: Line) -> list[Field | None]:
    if len(line.folded) > _LONGEST_HEADING_ROW or ":" in line.folded:
        return []
    cells = list(_CELL.finditer(page.folded, line.start, line.end))
    return [_heading(page, cell) for cell in cells] if len(cells) > 1 else []


def _heading(page: Lines, cell: re.Match[str]) -> Field | None:
    label = " ".join(_WORD.findall(cell[0]))
    kind = None if any(map(str.isdigit, cell[0])) else page.cues.label_kind(label)
    return Field(kind, label, "", cell.start(), cell.end(), cell.end()) if kind else None
