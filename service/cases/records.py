"""Between the rows of a case and its shapes."""

import re
from collections.abc import Iterable
from datetime import date
from typing import Any

import sqlalchemy as sa

from agents.results import Analysis
from corpus import clock
from corpus.law.article import Article
from service.access.principal import Principal
from service.cases.schemas import CaseSummary
from service.database import upsert
from service.database.tables import MAX_ID, article_texts, cases, contents
from service.digests import digest
from service.errors import Conflict, Erased, Missing

# The layout of a stored analysis. A field added with a default needs no new number; any other change does, with a
# step in `parse_analysis` that lifts the older layout.
ANALYSIS_FORMAT = 1
NO_DEADLINE = date.max
_REGISTRY_NUMBER = re.compile(r"\s*(?:no\s*)?(\d{4})\s*[/-]\s*(\d{1,9})\s*", re.IGNORECASE)

Row = sa.Row[Any]


def find(connection: sa.Connection, case_id: int, *, lock: bool = False) -> Row:
    query = sa.select(cases).where(cases.c.id == (case_id if 0 < case_id <= MAX_ID else 0))
    row = connection.execute(query.with_for_update() if lock else query).one_or_none()
    if row is None:
        raise Missing(f"{case_id} numaralı bir kayıt yok.")
    return row


def numbered(text: str) -> sa.ColumnElement[bool] | None:
    """The condition for a registry number as people type it, or None if the text is not one."""
    match = _REGISTRY_NUMBER.fullmatch(text)
    return (cases.c.year == int(match[1])) & (cases.c.number == int(match[2])) if match else None


def find_by_number(connection: sa.Connection, text: str) -> Row:
    condition = numbered(text)
    row = None if condition is None else connection.execute(sa.select(cases).where(condition)).one_or_none()
    if row is None:
        raise Missing(f"`{text}` sayılı bir kayıt yok; kayıt numarası 2026/000123 biçiminde yazılır.")
    return row


def refuse_if_erased(row: Row) -> None:
    if row.erased_at:
        raise Erased(f"{registry_number(row.year, row.number)} sayılı kaydın içeriği silinmiş.")


def registry_number(year: int, number: int) -> str:
    return f"{year}/{number:06}"


def summarise(row: Row, reader: Principal) -> CaseSummary:
    masked = not reader.owns(row.unit, row.created_by)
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


def load_contents(connection: sa.Connection, case_id: int) -> tuple[Analysis, list[Article]]:
    row = connection.execute(sa.select(contents).where(contents.c.case_id == case_id)).one()
    found = connection.execute(sa.select(article_texts).where(article_texts.c.digest.in_(row.articles)))
    texts = {text.digest: text.article for text in found}
    return parse_analysis(row.format, row.analysis), [Article.model_validate_json(texts[key]) for key in row.articles]


def save_contents(connection: sa.Connection, case_id: int, analysis: Analysis, articles: Iterable[Article]) -> None:
    texts = {digest(text): text for text in (article.model_dump_json() for article in articles)}
    if texts:
        # In one order, so that two writers cannot wait for each other.
        rows = [{"digest": key, "article": texts[key]} for key in sorted(texts)]
        connection.execute(upsert(connection, article_texts).on_conflict_do_nothing(), rows)
    values = {"format": ANALYSIS_FORMAT, "analysis": analysis.model_dump_json(), "articles": list(texts)}
    statement = upsert(connection, contents).values(case_id=case_id, **values)
    replacing = {name: statement.excluded[name] for name in values}
    connection.execute(statement.on_conflict_do_update(index_elements=["case_id"], set_=replacing))
