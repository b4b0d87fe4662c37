"""Between the rows of a case and its schemas."""

import re
from dataclasses import dataclass
from datetime import date
from typing import Any

import sqlalchemy as sa

from agents.results import Analysis
from corpus import clock
from corpus.law.article import Article
from service.access.errors import Forbidden
from service.access.principal import Principal
from service.cases.schemas import CaseSummary
from service.database import upsert
from service.database.tables import MAX_ID, article_texts, cases, contents
from service.digests import digest
from service.errors import Conflict, Erased, InvalidInput, Missing

# The layout of a stored analysis. A field added with a default needs no new number; any other change does, with a
# step in `parse_analysis` that lifts the older layout.
ANALYSIS_FORMAT = 1
NO_DEADLINE = date.max
_REGISTRY_NUMBER = re.compile(r"\s*(?:no\s*)?(\d{4})\s*[/-]\s*(\d{1,9})\s*", re.IGNORECASE)

Row = sa.Row[Any]


@dataclass(frozen=True)
class Contents:
    analysis: Analysis
    articles: list[Article]
    generated_draft: str | None = None


def find(connection: sa.Connection, case_id: int, *, lock: bool = False) -> Row:
    query = sa.select(cases).where(cases.c.id == (case_id if 0 < case_id <= MAX_ID else 0))
    row = connection.execute(query.with_for_update() if lock else query).one_or_none()
    if row is None:
        raise Missing(f"{case_id} numaralı bir kayıt yok.")
    return row


def find_by_number(connection: sa.Connection, text: str) -> Row:
    year, number = parse_registry_number(text)
    row = connection.execute(sa.select(cases).where(cases.c.year == year, cases.c.number == number)).one_or_none()
    if row is None:
        raise Missing(f"{registry_number(year, number)} sayılı bir kayıt yok.")
    return row


def parse_registry_number(text: str) -> tuple[int, int]:
    if (match := _REGISTRY_NUMBER.fullmatch(text)) is None:
        raise InvalidInput("Kayıt numarası 2026/000123 biçiminde yazılır.")
    return int(match[1]), int(match[2])


def own_case(connection: sa.Connection, caller: Principal, case_id: int, *, lock: bool = False) -> Row:
    """The row of a case that still has its contents, and that the caller may read and change."""
    caller.require("clerk")
    row = find(connection, case_id, lock=lock)
    if not caller.owns(row.unit, row.kept_by):
        raise Forbidden("Bu kayıt başka bir birime ait; yalnızca türünü, birimini ve tarihlerini görebilirsiniz.")
    if row.erased_at:
        raise Erased(f"{registry_number(row.year, row.number)} sayılı kaydın içeriği silinmiş.")
    return row


def registry_number(year: int, number: int) -> str:
    return f"{year}/{number:06}"


def summarise(row: Row, reader: Principal) -> CaseSummary:
    masked = not reader.owns(row.unit, row.kept_by)
    return CaseSummary(
        **row._asdict(),
        **(row.masked_card if masked else row.card) or {},
        registry_number=registry_number(row.year, row.number),
        due_date=due_date(row.due),
        overdue=row.status == "open" and row.due < clock.today(),
        masked=masked,
    )


def due_date(stored: date) -> date | None:
    return None if stored == NO_DEADLINE else stored


def parse_analysis(stored_format: int, text: str) -> Analysis:
    if stored_format > ANALYSIS_FORMAT:
        raise Conflict("Bu kayıt daha yeni bir Evrak sürümüyle yazılmış; bu sunucuyu güncelleyin.")
    return Analysis.model_validate_json(text)


def load_contents(connection: sa.Connection, case_id: int) -> Contents:
    row = connection.execute(sa.select(contents).where(contents.c.case_id == case_id)).one()
    found = connection.execute(sa.select(article_texts).where(article_texts.c.digest.in_(row.articles)))
    texts = {text.digest: text.article for text in found}
    articles = [Article.model_validate_json(texts[key]) for key in row.articles]
    return Contents(parse_analysis(row.format, row.analysis), articles, row.generated_draft)


def save_contents(connection: sa.Connection, case_id: int, held: Contents) -> None:
    texts = {digest(text): text for text in (article.model_dump_json() for article in held.articles)}
    if texts:
        # In one order, so that two writers cannot wait for each other.
        rows = [{"digest": key, "article": texts[key]} for key in sorted(texts)]
        connection.execute(upsert(connection, article_texts).on_conflict_do_nothing(), rows)
    values: dict[str, Any] = {
        "format": ANALYSIS_FORMAT,
        "analysis": held.analysis.model_dump_json(),
        "articles": list(texts),
    }
    values["generated_draft"] = held.generated_draft
    statement = upsert(connection, contents).values(case_id=case_id, **values)
    replacing = {name: statement.excluded[name] for name in values}
    connection.execute(statement.on_conflict_do_update(index_elements=["case_id"], set_=replacing))
