"""An institution's file plan (Standart Dosya Planı), read from CSV."""

import csv
import io
import re
from collections import Counter
from typing import Literal

from pydantic import BaseModel

from agents.datafiles import word_list
from agents.layout.wording import cue_form
from corpus.errors import UnreadableDocument
from corpus.reading import decode_text
from corpus.turkish import compose, fold
from corpus.turkish.sentences import one_line

MAX_PLAN_BYTES = 5 * 1024 * 1024

_DELIMITERS = ",;\t|"
# A spreadsheet that took `010.10` for a number saves it as `10.1` or `10,1`.
_CODE = re.compile(r"'?(\d{1,3})((?:[.,]\d{1,3}){0,5})\.?")
_CODE_HEADER = re.compile(r"\b(?:code|kod|kodu)\b")
_TITLE_HEADER = re.compile(r"\b(?:title|name|ad|adi|baslik|basligi|konu|konusu|aciklama|tanim)\b")
_SWALLOWED_ROW = re.compile(r"\n[^\n]{0,12}?\d{2}[\d.]*[,;\t|]")
_TITLE_WORD = re.compile(r"[^\W\d_]{3}")
_STEM_LENGTH = 6

Row = list[str]


class InvalidFilePlan(UnreadableDocument):
    """The file is no file plan; the message names the line and the cause."""


class FilePlan(BaseModel):
    version: Literal[1] = 1
    entries: dict[str, str]  # titles by code

    def known_prefix(self, code: str) -> str | None:
        """`903.07.02` gives `903.07` where the plan stops there."""
        while code and code not in self.entries:
            code = code.rpartition(".")[0]
        return code or None

    def title_stems(self) -> dict[str, frozenset[str]]:
        return {code: found for code, title in self.entries.items() if (found := stems(title))}


def stems(text: str) -> frozenset[str]:
    return frozenset(word[:_STEM_LENGTH] for word in cue_form(text).split() if word not in word_list("empty_in_titles"))


def read_file_plan(data: bytes) -> FilePlan:
    """Takes a column of codes and one of titles, with or without a header; other columns are left out."""
    if len(data) > MAX_PLAN_BYTES:
        raise InvalidFilePlan(f"Dosya planı {MAX_PLAN_BYTES // 2**20} MB sınırını aşıyor.")
    text = compose(decode_text(data))
    rows = max((_rows(text, delimiter) for delimiter in _DELIMITERS), key=_entries)
    for line, row in enumerate(rows, 1):
        if any(_SWALLOWED_ROW.search(cell) for cell in row):
            raise InvalidFilePlan(f"Dosya planının {line}. satırında kapanmamış bir tırnak var.")
    rows = [[one_line(cell) for cell in row] for row in rows]
    if not _entries(rows):
        raise InvalidFilePlan(
            "Dosya planında kod bulunamadı. Her satırda bir kod (903.05 gibi) ve adı olan bir CSV verin."
        )
    first, code_column, title_column = _columns(rows)
    names = [row[title_column] for row in rows[first:] if title_column < len(row)]
    if 2 * sum(bool(_TITLE_WORD.search(name)) for name in names) < sum(map(bool, names)):
        raise InvalidFilePlan("Dosya planında kodların adlarını veren bir sütun yok.")
    rows = _with_whole_codes(rows, first, code_column, title_column)
    titles: dict[str, str] = {}
    for line, row in enumerate(rows[first:], first + 1):
        cell, title = (row[column] if column < len(row) else "" for column in (code_column, title_column))
        code = _code(cell)
        if code is None and not (cell[:1].isdigit() and title):
            continue
        if code is None:
            raise InvalidFilePlan(
                f"Dosya planının {line}. satırındaki kod okunamadı. Kod sütununu metin olarak kaydedin."
            )
        if not title:
            raise InvalidFilePlan(f"Dosya planının {line}. satırında {code} kodunun adı yok.")
        if titles.setdefault(code, title) != title:
            raise InvalidFilePlan(f"Dosya planının {line}. satırında {code} kodu başka bir adla yineleniyor.")
    return FilePlan(entries=titles)


def _rows(text: str, delimiter: str) -> list[Row]:
    try:
        reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
        return [[cell.strip() for cell in row] for row in reader]
    except csv.Error as error:
        raise InvalidFilePlan("Dosya planı CSV olarak okunamadı; kapanmamış bir tırnak olabilir.") from error


def _is_entry(row: Row) -> bool:
    return any(map(_CODE.fullmatch, row)) and any(map(str.isalpha, "".join(row)))


def _entries(rows: list[Row]) -> int:
    return sum(map(_is_entry, rows))


def _columns(rows: list[Row]) -> tuple[int, int, int]:
    """The first row of entries, the column of codes and that of titles: by the header, else by what they hold."""
    first = next(index for index, row in enumerate(rows) if _is_entry(row))
    for row in reversed(rows[:first]):
        names = [fold(cell).replace("_", " ") for cell in row]
        codes = [index for index, name in enumerate(names) if _CODE_HEADER.search(name)]
        titles = [
            index
            for index, name in enumerate(names)
            if _TITLE_HEADER.search(name) and index not in codes and "alt " not in name
        ]
        if codes and titles:
            return first, max(codes, key=lambda column: _code_likeness(rows, column)), titles[0]
    width = max(map(len, rows))
    letters = Counter[int]()
    for row in rows[first:]:
        letters.update({column: sum(map(str.isalpha, cell)) for column, cell in enumerate(row)})
    return first, max(range(width), key=lambda column: _code_likeness(rows, column)), letters.most_common(1)[0][0]


def _with_whole_codes(rows: list[Row], first: int, code_column: int, title_column: int) -> list[Row]:
    """The printed plan gives each level a column, and leaves the levels above a row empty."""
    levels = [code_column]
    for column in range(code_column + 1, title_column):
        cells = [row[column] for row in rows[first:] if title_column < len(row) and row[title_column]]
        if all(cells) or not all(len(cell) <= 2 and cell.isdigit() for cell in cells if cell):
            break
        levels.append(column)
    whole, path = rows[:first], list[str]()
    for row in rows[first:]:
        parts = [row[column] if column < len(row) else "" for column in levels]
        if levels[1:] and any(parts):
            depth = next(at for at, part in enumerate(parts) if part)
            path = [*path[:depth], *(part.zfill(2) for part in parts[depth:] if part)]
            row = [*row[:code_column], ".".join(path), *row[code_column + 1 :]]
        whole.append(row)
    return whole


def _code_likeness(rows: list[Row], column: int) -> tuple[int, int]:
    """Codes have sub-codes, which row numbers and years of retention lack."""
    codes = {row[column] for row in rows if column < len(row) and _CODE.fullmatch(row[column])}
    return sum(not code.isdigit() for code in codes), sum(len(code) == 3 for code in codes)


def _code(cell: str) -> str | None:
    match = _CODE.fullmatch(cell)
    if not match:
        return None
    parts = re.findall(r"\d+", match[2])
    return ".".join([match[1].zfill(3), *(part.ljust(2, "0") if len(parts) == 1 else part.zfill(2) for part in parts)])
