"""Queries as a spreadsheet saves them: XLSX, or text with commas, semicolons or tabs."""

import csv
import io
import re
import zipfile
from datetime import date
from typing import Any

from corpus.reading import decode_text
from corpus.turkish import compose, fold
from eval.errors import InvalidLabels

_HEADERS = {
    "id": r"_?id|q ?id|query id|no|kimlik|sira(?: no)?|(?:sorgu|soru) (?:no|id)",
    "query": r"query|text|question|sorgu|soru(?:lar)?|(?:sorgu|soru) metni|metin",
    "law": r"law|kanun(?: no| numarasi)?|mevzuat",
    "article": r"articles?|madde(?:ler| no| numarasi)?",
    "relevant": r"relevant|(?:ilgili|dogru) madde(?:ler)?|etiket(?:ler)?|dayanak",
    "relevance": r"relevance|grade|score|derece(?:si)?|ilgi(?:lilik)?(?: derecesi)?|puan",
    "source": r"source|kaynak",
}
_NO_QUERY = r"(?:genel )?toplam:?|total:?|```\w*"
_SEPARATORS = "\t;,|"
_LABEL = re.compile(r"([^\s:/]+)\s*(?:[:/]|\s(?:m|md|madde)\b\.?)\s*(.+)")
_MAX_UNPACKED_BYTES = 50 * 1024 * 1024
_MAX_COLUMNS = 50
_WANTED = "Başlık satırında `soru` ile `kanun` ve `madde` (veya `657/104` yazılan bir `ilgili maddeler`) olmalı."

Row = list[str]


def is_workbook(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0"))


def sheet_records(data: bytes, name: str, *, needs_labels: bool) -> list[tuple[int, dict[str, Any]]]:
    """Each query with its line. A row that repeats the query, or leaves it empty, adds labels to it."""
    tables = _sheets(data, name) if is_workbook(data) else [_delimited(data, name, sign) for sign in _SEPARATORS]
    headed = [(rows, index, _columns(row)) for rows in tables for index, row in enumerate(rows[:30])]
    rows, index, columns = max(headed, key=lambda one: len(one[2]) * ("query" in one[2]), default=([], 0, {}))
    if "query" not in columns and not needs_labels and all(len(row) == 2 for row in tables[0] if any(row)):
        rows, index, columns = tables[0], -1, {"id": 0, "query": 1}
    has_labels = "relevant" in columns or "article" in columns
    if "query" not in columns or (needs_labels and not has_labels):
        raise InvalidLabels(f"{name}: sütunlar tanınmadı. {_WANTED}")
    records: dict[tuple[str, str], tuple[int, dict[str, Any]]] = {}
    key = None
    for line, row in enumerate(rows[index + 1 :], index + 2):
        if any(row[len(rows[index]) :]):
            raise InvalidLabels(f"{name}, satır {line}: başlıktan çok sütun var; ayraç içeren hücreyi tırnağa alın.")
        cells = {field: row[column] for field, column in columns.items() if column < len(row)}
        if _columns(row) == columns or re.fullmatch(_NO_QUERY, fold(cells.get("query", ""))):
            continue
        labels = _labels(cells, f"{name}, satır {line}") if needs_labels else []
        if not (cells.get("query") or labels):
            continue
        if cells.get("query"):
            key = (cells.get("id", ""), cells["query"])
        elif key is None or cells.get("id", "") not in ("", key[0]):
            raise InvalidLabels(f"{name}, satır {line}: sorusu boş.")
        record: dict[str, Any] = {"id": key[0], "query": key[1], "source": cells.get("source") or None, "relevant": []}
        records.setdefault(key, (line, record))[1]["relevant"] += labels
    return list(records.values())


def _columns(row: Row) -> dict[str, int]:
    names = [" ".join(re.findall(r"[a-z]+", fold(cell))) for cell in row]
    found = (
        (field, index) for field in _HEADERS for index, name in enumerate(names) if re.fullmatch(_HEADERS[field], name)
    )
    return dict(reversed(list(found)))


def _labels(cells: dict[str, str], place: str) -> list[dict[str, str]]:
    law, listed = cells.get("law"), cells.get("article") or cells.get("relevant", "")
    if law and not listed:
        raise InvalidLabels(f"{place}: kanunu var, maddesi yok.")
    labels = []
    for piece in filter(None, map(str.strip, re.split(r"[;,|]| ve ", listed))):
        match = None if law else _LABEL.fullmatch(piece)
        if re.search(r"\d{4}-\d\d-\d\d|\d\.\d\d\.\d{4}", piece):
            raise InvalidLabels(f"{place}: `{piece}` tarihe çevrilmiş. Sütunun biçimini metin yapıp yeniden yazın.")
        if not (law or match):
            raise InvalidLabels(f"{place}: `{piece}` okunamadı. Kanunu ve maddesiyle yazın: 657/104.")
        own_law, article = match.groups() if match else (law, piece)
        grade = re.sub(r"[.,]0+$", "", cells.get("relevance") or "1")
        labels.append({"law": _whole(own_law or ""), "article": _whole(article).replace("_", " "), "relevance": grade})
    return labels


def _whole(number: str) -> str:
    """A spreadsheet shows law 3071 as `3.071` or `3071.0`."""
    return re.sub(r"^(\d)[., ](\d{3})$", r"\1\2", re.sub(r"^(\d+)[.,]0{1,2}$", r"\1", number))


def _delimited(data: bytes, name: str, separator: str) -> list[Row]:
    text = io.StringIO(compose(decode_text(data)), newline=None)
    reader = csv.reader(text, delimiter=separator, skipinitialspace=True)
    try:
        rows = [[cell.strip() for cell in row] for row in reader]
    except csv.Error as error:
        raise InvalidLabels(f"{name}, satır {reader.line_num}: tablo okunamadı.") from error
    if any(cell.count("\n") > 1 and cell.count(separator) > cell.count("\n") for row in rows for cell in row):
        raise InvalidLabels(f"{name}: kapanmamış bir tırnak, sonraki satırları yutuyor.")
    return [[" ".join(cell.split()) for cell in row] for row in rows]


def _sheets(data: bytes, name: str) -> list[list[Row]]:
    import openpyxl

    try:
        if sum(member.file_size for member in zipfile.ZipFile(io.BytesIO(data)).infolist()) > _MAX_UNPACKED_BYTES:
            raise InvalidLabels(f"{name}: çalışma kitabı çok büyük; CSV olarak kaydedin.")
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        return [
            [list(map(_cell, row)) for row in sheet.iter_rows(max_col=_MAX_COLUMNS, values_only=True)] for sheet in book
        ]
    except (zipfile.BadZipFile, LookupError, ValueError, TypeError, OSError, SyntaxError) as error:
        raise InvalidLabels(f"{name}: XLSX değil, şifreli veya bozuk. XLSX ya da CSV olarak kaydedin.") from error


def _cell(value: object) -> str:
    return (
        f"{value:%Y-%m-%d}"
        if isinstance(value, date)
        else " ".join(compose(str("" if value is None else value)).split())
    )
