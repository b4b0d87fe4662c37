"""Tables inside an article's text: a row is a line, with ` | ` between its cells."""

import re

CELL_BREAK = " | "

_FIGURE = r"\(? ?(?:[Bb]inde|[Yy]üzde|[Oo]nbinde|%)? ?\d[\d.,/ ]*(?:[-–] ?(?:\d[\d.,]*)?)? ?\)?"
_UNIT = r"\(?(?:Y?TL|[Ll]ira(?:dır)?|Türk Lirası|[Kk]uruş|Y?Kr|₺|%|m2|m²|[Aa]det|[Gg]ün|[Yy]ıl|[Aa]y|\")\.?\)?"
_VALUE = re.compile(rf"(?:{_FIGURE} ?(?:{_UNIT})? ?){{1,2}}[.,]?|[-–—]{{1,3}}")
_LONGEST_VALUE = 40
# A tariff's rows are interrupted by subheadings and explanations, and still fall under its header.
_LONGEST_INTERRUPTION = 14


def is_row(line: str) -> bool:
    return CELL_BREAK in line


def is_value(cell: str) -> bool:
    """A number, an amount, a rate, or the dash that stands for none."""
    return len(cell) <= _LONGEST_VALUE and _VALUE.fullmatch(cell) is not None


def header_lines(lines: list[str]) -> dict[int, int]:
    """For each row, the line of its table's header. A header maps to itself, and a row with none is left out."""
    headers: dict[int, int] = {}
    header, last_row, after_values = None, -_LONGEST_INTERRUPTION - 1, False
    for index, line in enumerate(lines):
        if not is_row(line):
            continue
        cells = line.split(CELL_BREAK)
        has_values = any(map(is_value, cells)) and not _numbers_columns(cells)
        if index - last_row > _LONGEST_INTERRUPTION:
            header = None
        if not has_values and (index - last_row > 1 or (after_values and header is None)):
            header = index
        if header is not None:
            headers[index] = header
        last_row, after_values = index, has_values
    return headers


def _numbers_columns(cells: list[str]) -> bool:
    """`Derece | 1 | 2 | 3` is a header, though it holds numbers."""
    return len(cells) > 3 and not is_value(cells[0]) and cells[1:] == [str(n) for n in range(1, len(cells))]
