"""Rebuilds the rows of a table that the source flattened to one cell a paragraph.

The cells' columns are lost, so rows are told by their shape: one or a few cells of text, then a run of values.
"""

from dataclasses import dataclass
from itertools import groupby
from statistics import mode

from corpus.law.parsing.paragraphs import ITEM, Paragraph, merged
from corpus.law.tables import CELL_BREAK, is_row, is_value

_SHORT_CELL = 60
_LONGEST_HEADER_CELL = 90
_MOST_LABELS = 4
# Runs of values further apart than this many paragraphs belong to different tables.
_WIDEST_GAP = 14
_HEADER_SEARCH = 10
_FEWEST_SERIALS = 3


@dataclass
class _Run:
    """Values, and the paragraphs of text before them."""

    texts: list[Paragraph]
    values: list[Paragraph]
    serial: Paragraph | None = None


def join_cells(paragraphs: list[Paragraph]) -> list[Paragraph]:
    tables: list[list[_Run]] = []
    texts: list[Paragraph] = []
    for are_values, group in groupby(paragraphs, lambda paragraph: is_value(paragraph.text)):
        if not are_values:
            texts = list(group)
            continue
        if not tables or len(texts) > _WIDEST_GAP:
            tables.append([])
        tables[-1].append(_Run(texts, list(group)))
        texts = []
    return [line for runs in tables for line in _table(runs)] + texts


def _table(runs: list[_Run]) -> list[Paragraph]:
    if len(runs) == 1 and len(runs[0].values) == 1 and runs[0].values[0].text.isdigit():
        return runs[0].texts + runs[0].values  # A stray number, such as a footnote's.
    _move_serials(runs)
    labels = min(mode(len(run.texts) for run in runs[1:]), _MOST_LABELS) if len(runs) > 2 else 1
    lines: list[Paragraph] = []
    needs_header = True
    for run in runs:
        if not run.values:
            lines += run.texts
            continue
        if grid := _grid(run):
            lines += grid
            continue
        cut = len(run.texts) - _label_count(run, labels)
        label = [run.serial, *run.texts[cut:]] if run.serial else run.texts[cut:]
        lines += run.texts[:cut]
        rows = _columns_as_rows(run.values)
        if needs_header or cut >= 3:
            _join_header(lines, len(label) + len(rows[0]), len(lines) if needs_header else cut, needs_header)
        if len(rows) > 1:
            lines += label + [merged(row, CELL_BREAK) for row in rows]
        else:
            lines.append(merged(label + run.values, CELL_BREAK))
        needs_header = False
    return lines


def _move_serials(runs: list[_Run]) -> None:
    """A row's serial number stands before its text, and so was taken for the last value of the row above."""
    start = 0
    while start < len(runs):
        count = 0
        while start + count + 1 < len(runs) and runs[start + count].values[-1].text == str(count + 1):
            count += 1
        if count >= _FEWEST_SERIALS:
            for index in range(start, start + count):
                runs[index + 1].serial = runs[index].values.pop()
        start += max(count, 1)


def _label_count(run: _Run, usual: int) -> int:
    """How many of the paragraphs before the values are cells of their row."""
    if run.serial:
        return len(run.texts)
    count = min(1, len(run.texts))
    while count < min(usual, len(run.texts)):
        text = run.texts[-count - 1].text
        if not _is_cell(text, _SHORT_CELL) or ITEM.match(run.texts[-count].text):
            break
        count += 1
    return count


def _is_cell(text: str, longest: int) -> bool:
    return len(text) <= longest and not text.endswith((":", ";", "r.", ",")) and not is_row(text)


def _join_header(lines: list[Paragraph], width: int, available: int, first: bool) -> None:
    """Join the nearest run of short cells. Subheadings may stand between it and a table's first row."""
    earliest = len(lines) - available
    for end in range(len(lines), max(earliest, len(lines) - (_HEADER_SEARCH if first else 2)), -1):
        start = end
        while start > max(earliest, end - width) and _is_cell(lines[start - 1].text, _LONGEST_HEADER_CELL):
            start -= 1
        cells = lines[start:end]
        holds_subheading = any(_is_subheading(cell.text) for cell in cells[1:])
        if len(cells) >= (2 if first else max(3, width)) and not holds_subheading:
            # `Uygulanan Miktar`, `Kanunla Getirilen Miktar`, `Noter Harçları`: the last is the table's title.
            endings = [cell.text.rpartition(" ")[2] for cell in cells]
            if end < len(lines) and len(cells) > 2 and len(set(endings[:-1])) == 1 and endings[-1] != endings[0]:
                cells.pop()
            lines[start : start + len(cells)] = [merged(cells, CELL_BREAK)]
            return


def _is_subheading(text: str) -> bool:
    return len(text) > _SHORT_CELL // 3 and bool(ITEM.match(text))


def _grid(run: _Run) -> list[Paragraph]:
    """A table of numbers alone, whose rows are numbered from 1 and whose columns may be too."""
    cells = [value.text for value in run.values]
    for width in range(2, min(len(cells) // _FEWEST_SERIALS, 30) + 1):
        for skipped in (0, width - 1):
            serials = cells[skipped::width]
            if (len(cells) - skipped) % width or serials != [str(n) for n in range(1, len(serials) + 1)]:
                continue
            lines = list(run.texts)
            if skipped:
                corner = [line for line in lines[-2:] if _is_cell(line.text, _SHORT_CELL // 3)]
                lines[len(lines) - len(corner) :] = [merged([merged(corner, " / "), *run.values[:skipped]], CELL_BREAK)]
            else:
                _join_header(lines, width, len(lines), True)
            rows = (run.values[start : start + width] for start in range(skipped, len(cells), width))
            return lines + [merged(row, CELL_BREAK) for row in rows]
    return []


def _columns_as_rows(values: list[Paragraph]) -> list[list[Paragraph]]:
    """Where a cell held a whole column, `1 2 3 4200 3600 2800` is three rows of a grade and its figure."""
    half = len(values) // 2
    grades = [int(value.text) for value in values[:half] if value.text.isdigit()]
    if len(values) % 2 or half < _FEWEST_SERIALS or not grades or grades != list(range(grades[0], grades[0] + half)):
        return [values]
    return [list(row) for row in zip(values[:half], values[half:], strict=True)]
