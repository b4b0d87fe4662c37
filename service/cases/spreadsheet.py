"""Cases as a CSV file that a Turkish Excel opens with a double click: UTF-8 with a BOM, semicolons, day-first dates."""

import codecs
import csv
import io
from collections.abc import Iterable, Iterator
from datetime import date

from agents.institution import Institution
from service.cases.labels import REVIEW_NAMES, STATUS_NAMES, URGENCY_NAMES, type_name, unit_name
from service.cases.schemas import CaseSummary

COLUMNS = (
    "Kayıt no",
    "Geliş tarihi",
    "Son gün",
    "Gecikmiş",
    "Durum",
    "Tür",
    "Birim",
    "İvedilik",
    "Konu",
    "Gönderen",
    "Dosya",
    "İnceleme",
    "İnceleme nedenleri",
    "Kaydeden",
    "Görevli",
    "Dış numara",
    "Yanıtın sayısı",
    "Yanıtın tarihi",
    "Yinelenen",
)
_FORMULA_STARTS = tuple("=+-@＝＋－＠")


def as_csv(pages: Iterable[list[CaseSummary]], institution: Institution) -> Iterator[bytes]:
    yield codecs.BOM_UTF8 + _lines([COLUMNS])
    for page in pages:
        yield _lines(_row(case, institution) for case in page)


def _row(case: CaseSummary, institution: Institution) -> list[str]:
    values = (
        # Excel would take a bare `2026/000001` for January 2026.
        f"No {case.registry_number}",
        case.received,
        case.due_date,
        "Evet" if case.overdue else "Hayır",
        STATUS_NAMES[case.status],
        type_name(institution, case.type),
        unit_name(institution, case.unit),
        URGENCY_NAMES.get(case.urgency or "", case.urgency),
        case.subject,
        case.sender,
        case.source,
        "İncelenmeden kapatıldı" if (case.review, case.status) == ("pending", "closed") else REVIEW_NAMES[case.review],
        " ".join(case.review_reasons),
        case.created_by,
        case.assignee,
        case.external_id,
        case.reply_number,
        case.reply_date,
        "Evet" if case.duplicate_of else "Hayır",
    )
    return [_cell(value) for value in values]


def _cell(value: str | date | None) -> str:
    if isinstance(value, date):
        return f"{value:%d.%m.%Y}"
    text = " ".join("".join(letter if letter.isprintable() else " " for letter in value or "").split())
    # A spreadsheet set to another country splits at commas, so a formula must not follow one either.
    return ",".join(_defused(part) for part in text.split(","))


def _defused(text: str) -> str:
    return f"'{text}" if text.lstrip(' "').startswith(_FORMULA_STARTS) else text


def _lines(rows: Iterable[Iterable[str]]) -> bytes:
    buffer = io.StringIO()
    csv.writer(buffer, delimiter=";", quoting=csv.QUOTE_ALL).writerows(rows)
    return buffer.getvalue().encode()
