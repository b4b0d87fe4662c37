"""Lists of cases. A page continues from the last row of the one before, so its cost does not grow with the store."""

from datetime import date
from typing import Any, get_args

import sqlalchemy as sa

from corpus import clock
from corpus.turkish import compose, fold
from service.access.principal import Principal
from service.cases.records import NO_DEADLINE, Row, numbered, summarise
from service.cases.schemas import COUNTED_UP_TO, CaseFilter, CasePage, CaseQuery, Status
from service.database.tables import MAX_ID, cases
from service.errors import InvalidInput

Condition = sa.ColumnElement[bool]


def list_cases(connection: sa.Connection, reader: Principal, query: CaseQuery) -> CasePage:
    rows = rows_after(connection, reader, query, query.cursor, query.limit + 1)
    total = 0
    for conditions in _ranges(reader, query):
        matching = sa.select(cases.c.id).where(*conditions).order_by(*_order(query)).limit(COUNTED_UP_TO + 1 - total)
        total += connection.execute(sa.select(sa.func.count()).select_from(matching.subquery())).scalar_one()
    return CasePage(
        cases=[summarise(row, reader) for row in rows[: query.limit]],
        next_cursor=cursor_after(rows[query.limit - 1]) if len(rows) > query.limit else None,
        total=min(total, COUNTED_UP_TO),
        total_capped=total > COUNTED_UP_TO,
    )


def rows_after(
    connection: sa.Connection, reader: Principal, wanted: CaseFilter, cursor: str | None, limit: int
) -> list[Row]:
    query = sa.select(cases).order_by(*_order(wanted)).limit(limit)
    if cursor:
        due, case_id = _parse_cursor(cursor)
        later = sa.tuple_(cases.c.due, cases.c.id) > (due, case_id)
        query = query.where(later if wanted.order == "due" else cases.c.id < case_id)
    rows = [row for conditions in _ranges(reader, wanted) for row in connection.execute(query.where(*conditions))]
    return sorted(rows, key=lambda row: (row.due, row.id) if wanted.order == "due" else (-row.id,))[:limit]


def cursor_after(row: Row) -> str:
    return f"{row.due}.{row.id}"


def _parse_cursor(cursor: str) -> tuple[date, int]:
    day, _, case_id = cursor.partition(".")
    try:
        return date.fromisoformat(day), max(0, min(int(case_id), MAX_ID))
    except ValueError:
        raise InvalidInput("cursor: önceki sayfanın `next_cursor` değeri olmalı.") from None


def _order(wanted: CaseFilter) -> list[sa.ColumnElement[Any]]:
    return [cases.c.due, cases.c.id] if wanted.order == "due" else [cases.c.id.desc()]


def _ranges(reader: Principal, wanted: CaseFilter) -> list[list[Condition]]:
    """The filter as ranges that each lie in order in one index. Joined by OR, they would have to be sorted whole."""
    statuses = get_args(Status) if wanted.status == "all" else [wanted.status]
    owners = _owned_by(reader) if wanted.mine else [sa.true()]
    common = _conditions(wanted) + _searched(reader, wanted.q or "")
    return [[cases.c.status == status, owner, *common] for status in statuses for owner in owners]


def _owned_by(reader: Principal) -> list[Condition]:
    """`Principal.owns` in SQL, as alternatives that do not overlap."""
    if reader.owns_every_unit:
        return [sa.true()]
    unrouted = cases.c.unit.is_(None) & (cases.c.created_by == reader.name)
    return [*(cases.c.unit == unit for unit in set(reader.units)), unrouted]


def _conditions(wanted: CaseFilter) -> list[Condition]:
    conditions = [cases.c[name] == value for name in ("unit", "type", "review") if (value := getattr(wanted, name))]
    if wanted.overdue:
        conditions += [cases.c.status == "open", cases.c.due < clock.today()]
    if wanted.due_from:
        conditions += [cases.c.due >= wanted.due_from, cases.c.due < NO_DEADLINE]
    if wanted.due_to:
        conditions.append(cases.c.due <= wanted.due_to)
    return conditions


def _searched(reader: Principal, text: str) -> list[Condition]:
    if (number := numbered(text)) is not None:
        return [number]
    # A match on a hidden name would tell whose case it is.
    visible = sa.case((sa.or_(*_owned_by(reader)), cases.c.keywords), else_=cases.c.masked_keywords)
    return [visible.contains(word, autoescape=True) for word in fold(compose(text)).split()]
