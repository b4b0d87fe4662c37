"""Lists of cases. A page continues from the last row of the one before, so its cost does not grow with the store."""

from datetime import date
from typing import Any, get_args

import sqlalchemy as sa

from agents.institution import Institution
from agents.results import UNREADABLE_TYPE
from corpus import clock
from service.access.accounts import plain_name
from service.access.principal import Principal
from service.cases import search
from service.cases.labels import type_names
from service.cases.records import NO_DEADLINE, Row, summarise
from service.cases.schemas import COUNTED_UP_TO, MAX_PAGE, CaseFilter, CasePage, CaseQuery, Status
from service.database.tables import MAX_ID, accounts, cases
from service.errors import InvalidInput

Condition = sa.ColumnElement[bool]


def list_cases(connection: sa.Connection, reader: Principal, query: CaseQuery) -> CasePage:
    if query.q and query.order == "newest" and not query.cursor:
        found = _newest_found(connection, reader, query, MAX_ID, MAX_PAGE + 1)
        rows, total = _rows(connection, found[: query.limit + 1]), len(found)
    else:
        rows, total = (
            rows_after(connection, reader, query, query.cursor, query.limit + 1),
            count(connection, reader, query),
        )
    most = MAX_PAGE if query.q else COUNTED_UP_TO
    return CasePage(
        cases=[summarise(row, reader) for row in rows[: query.limit]],
        next_cursor=cursor_after(rows[query.limit - 1]) if len(rows) > query.limit else None,
        total=min(total, most),
        total_capped=total > most,
    )


def count(connection: sa.Connection, reader: Principal, wanted: CaseFilter) -> int:
    """How many cases match, up to one more than a page's `total` shows."""
    if wanted.q:
        return len(_newest_found(connection, reader, wanted, MAX_ID, MAX_PAGE + 1))
    total = 0
    for conditions in _ranges(reader, wanted):
        matching = sa.select(cases.c.id).where(*conditions).order_by(*_order(wanted)).limit(COUNTED_UP_TO + 1 - total)
        total += connection.execute(sa.select(sa.func.count()).select_from(matching.subquery())).scalar_one()
    return total


def rows_after(
    connection: sa.Connection, reader: Principal, wanted: CaseFilter, cursor: str | None, limit: int
) -> list[Row]:
    due, case_id = _parse_cursor(cursor) if cursor else (None, MAX_ID)
    if wanted.q and wanted.order == "newest":
        return _rows(connection, _newest_found(connection, reader, wanted, case_id, limit))
    query = sa.select(cases).order_by(*_order(wanted)).limit(limit)
    if cursor:
        later = sa.tuple_(cases.c.due, cases.c.id) > (due, case_id)
        query = query.where(later if wanted.order == "due" else cases.c.id < case_id)
    if wanted.q:
        found = (search.matching(connection, words).where(*rest) for words, rest in _searches(reader, wanted))
        ranges: list[list[Condition]] = [[cases.c.id.in_(ids.correlate(None))] for ids in found]
    else:
        ranges = _ranges(reader, wanted)
    rows = [row for conditions in ranges for row in connection.execute(query.where(*conditions))]
    return sorted(rows, key=lambda row: (row.due, row.id) if wanted.order == "due" else (-row.id,))[:limit]


def refuse_unknown(connection: sa.Connection, institution: Institution, wanted: CaseFilter) -> None:
    """A misspelt value would give an empty list, which reads as no work. One that only old cases have is known."""
    known = {
        "unit": [*institution.units],
        "type": [*type_names(institution), UNREADABLE_TYPE],
        "assignee": connection.scalars(sa.select(accounts.c.name)).all() if wanted.assignee else [],
    }
    asked = {"unit": wanted.unit, "type": wanted.type, "assignee": wanted.assignee and plain_name(wanted.assignee)}
    for name, value in asked.items():
        stored = sa.select(cases.c.id).where(cases.c[name] == value).limit(1)
        if value and value not in known[name] and not connection.scalar(stored):
            choices = "" if name == "assignee" else f" Şunlardan biri olmalı: {', '.join(known[name])}."
            raise InvalidInput(f"{name}: `{value[:50]}` bilinmiyor.{choices}")


def cursor_after(row: Row) -> str:
    return f"{row.due}.{row.id}"


def owned_by(reader: Principal) -> list[Condition]:
    """`Principal.owns` in SQL, as alternatives that do not overlap."""
    if reader.owns_every_unit:
        return [sa.true()]
    kept = (cases.c.kept_by == reader.name) & sa.func.coalesce(cases.c.unit, "").not_in(reader.units)
    return [*(cases.c.unit == unit for unit in set(reader.units)), kept]


def _parse_cursor(cursor: str) -> tuple[date, int]:
    day, _, case_id = cursor.partition(".")
    try:
        return date.fromisoformat(day), max(0, min(int(case_id), MAX_ID))
    except ValueError:
        raise InvalidInput("cursor: önceki sayfanın `next_cursor` değeri olmalı.") from None


def _order(wanted: CaseFilter) -> list[sa.ColumnElement[Any]]:
    return [cases.c.due, cases.c.id] if wanted.order == "due" else [cases.c.id.desc()]


def _rows(connection: sa.Connection, ids: list[int]) -> list[Row]:
    return list(connection.execute(sa.select(cases).where(cases.c.id.in_(ids)).order_by(cases.c.id.desc())))


def _newest_found(
    connection: sa.Connection, reader: Principal, wanted: CaseFilter, before: int, limit: int
) -> list[int]:
    before = min(before, (connection.scalar(sa.select(sa.func.max(cases.c.id))) or 0) + 1)
    found = (search.newest(connection, words, rest, before, limit) for words, rest in _searches(reader, wanted))
    return sorted((case_id for ids in found for case_id in ids), reverse=True)[:limit]


def _searches(reader: Principal, wanted: CaseFilter) -> list[tuple[search.Wanted, list[Condition]]]:
    """Own cases are searched whole, others by what they show: a match on a hidden word would give the word away."""
    conditions = [sa.or_(*_scope(reader, wanted)), *_conditions(wanted)]
    conditions += [] if wanted.status == "all" else [cases.c.status == wanted.status]
    own = sa.func.coalesce(sa.or_(*owned_by(reader)), False)
    searches = [(search.Wanted.of(wanted.q or "", own=True), [own, *conditions])]
    if not reader.owns_every_unit:
        searches.append((search.Wanted.of(wanted.q or "", own=False), [~own, *conditions]))
    return searches


def _ranges(reader: Principal, wanted: CaseFilter) -> list[list[Condition]]:
    """The filter as ranges that each lie in order in one index. Joined by OR, they would have to be sorted whole."""
    statuses = get_args(Status) if wanted.status == "all" else [wanted.status]
    if wanted.external_id:
        # As an expression, the status cannot draw the planner away from the far better index on the id.
        return [[(cases.c.status + "").in_(statuses), sa.or_(*_scope(reader, wanted)), *_conditions(wanted)]]
    return [
        [cases.c.status == status, part, *_conditions(wanted)] for status in statuses for part in _scope(reader, wanted)
    ]


def _scope(reader: Principal, wanted: CaseFilter) -> list[Condition]:
    if not wanted.my_work:
        return owned_by(reader) if wanted.mine else [sa.true()]
    unassigned = cases.c.assignee.is_(None)
    if reader.owns_every_unit:
        # Whoever oversees the office has the cases that reach no unit.
        shares: list[Condition] = [cases.c.unit.is_(None)]
    elif reader.units:
        unrouted = (cases.c.kept_by == reader.name) & cases.c.unit.is_(None)
        shares = [*(cases.c.unit == unit for unit in set(reader.units)), unrouted]
    else:
        shares = owned_by(reader)
    return [cases.c.assignee == reader.name, *(share & unassigned for share in shares)]


def _conditions(wanted: CaseFilter) -> list[Condition]:
    named = ("unit", "type", "review", "external_id")
    conditions = [cases.c[name] == value for name in named if (value := getattr(wanted, name))]
    if wanted.assignee:
        conditions.append(cases.c.assignee == plain_name(wanted.assignee))
    if wanted.overdue:
        conditions += [cases.c.status == "open", cases.c.due < clock.today()]
    if wanted.due_from:
        conditions += [cases.c.due >= wanted.due_from, cases.c.due < NO_DEADLINE]
    if wanted.due_to:
        conditions.append(cases.c.due <= wanted.due_to)
    return conditions
