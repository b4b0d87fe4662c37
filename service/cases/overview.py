"""The office in figures. They hold no personal data, so every clerk sees all units'."""

from collections import Counter, defaultdict
from datetime import date, timedelta

import sqlalchemy as sa
from pydantic import BaseModel, Field

from corpus import clock
from service.cases.records import Row
from service.database import Database, counters, upsert
from service.database.tables import cases, tallies

DUE_SOON_DAYS = 3
MAX_DAYS = 3660
_ANY_DAY = date.min

# Day of receipt, unit, type and the name of a field of `Counts`.
_Cell = tuple[date, str, str, str]


class Counts(BaseModel):
    total: int = 0
    open: int = 0
    overdue: int = 0
    due_soon: int = Field(default=0, description=f"Open, and due today or in the next {DUE_SOON_DAYS} days")
    in_review: int = 0
    sent_to_review: int = 0
    approved: int = 0
    corrected: int = 0


class Group(Counts):
    key: str | None = Field(description="The type or unit; null for cases that have none")


class DayCount(BaseModel):
    day: date
    total: int


class Overview(Counts):
    review_rate: float | None = Field(description="The share of cases that the machine sent to a person")
    correction_rate: float | None = Field(description="The share of the cases judged by a person that were corrected")
    by_type: list[Group]
    by_unit: list[Group]
    by_day: list[DayCount] = Field(description="Cases received on each of the last `days` days, oldest first")


def overview(connection: sa.Connection, days: int, unit: str | None = None) -> Overview:
    """Reads the tallies, which `recount_if_stale` must have brought up to today."""
    calendar = [clock.today() - timedelta(back) for back in reversed(range(days))]
    chosen = tallies.c.unit == unit if unit else sa.true()
    whole = Counter[str]()
    by_type, by_unit = defaultdict[str, Counter[str]](Counter), defaultdict[str, Counter[str]](Counter)
    for cell in connection.execute(sa.select(tallies).where(chosen, tallies.c.day == _ANY_DAY, tallies.c.cases > 0)):
        for counts in (whole, by_type[cell.type], by_unit[cell.unit]):
            counts[cell.measure] += cell.cases
    daily = sa.select(tallies.c.day, sa.func.sum(tallies.c.cases)).where(chosen, tallies.c.day >= calendar[0])
    received = {row[0]: row[1] for row in connection.execute(daily.group_by(tallies.c.day))}
    judged = whole["approved"] + whole["corrected"]
    return Overview(
        **whole,
        review_rate=whole["sent_to_review"] / whole["total"] if whole["total"] else None,
        correction_rate=whole["corrected"] / judged if judged else None,
        by_type=_groups(by_type),
        by_unit=_groups(by_unit),
        by_day=[DayCount(day=day, total=received.get(day, 0)) for day in calendar],
    )


def count_change(connection: sa.Connection, before: Row | None, after: Row) -> None:
    """Move one case between the tallies, in the transaction that changes it."""
    if day := _lock(connection):
        change = Counter(_cells(after, date.fromordinal(day)))
        change.subtract(_cells(before, date.fromordinal(day)) if before else [])
        _add(connection, change)


def recount_if_stale(database: Database) -> None:
    """What is overdue changes with the day, so all cases are counted again once a day."""
    today = clock.today()
    with database.reading() as connection:
        if counters.read(connection, "tallied_on") == today.toordinal():
            return
    with database.writing() as connection:
        if (day := _lock(connection)) == today.toordinal():
            return
        columns = cases.c["type", "unit", "status", "review", "sent_to_review", "received", "due"]
        rows = connection.execute(sa.select(*columns))
        counted = Counter(cell for row in rows for cell in _cells(row, today))
        connection.execute(tallies.delete())
        _add(connection, counted)
        counters.advance(connection, "tallied_on", today.toordinal() - day)


def _lock(connection: sa.Connection) -> int:
    """The ordinal of the day that the tallies hold for, or 0. It takes the lock that every change takes anyway."""
    counters.advance(connection, "events", 0)
    return counters.read(connection, "tallied_on")


def _cells(case: Row, today: date) -> list[_Cell]:
    is_open, days_left = case.status == "open", (case.due - today).days
    measures = {
        "total": True,
        "open": is_open,
        "overdue": is_open and days_left < 0,
        "due_soon": is_open and 0 <= days_left <= DUE_SOON_DAYS,
        "in_review": is_open and case.review == "pending",
        "sent_to_review": case.sent_to_review,
        "approved": case.review == "approved",
        "corrected": case.review == "corrected",
    }
    unit, kind = case.unit or "", case.type or ""
    return [(case.received, unit, "", "total"), *((_ANY_DAY, unit, kind, name) for name in measures if measures[name])]


def _add(connection: sa.Connection, change: Counter[_Cell]) -> None:
    if rows := [dict(zip(tallies.c.keys(), (*cell, by), strict=True)) for cell, by in change.items() if by]:
        first = upsert(connection, tallies)
        summed = {"cases": tallies.c.cases + first.excluded.cases}
        connection.execute(first.on_conflict_do_update(index_elements=list(tallies.primary_key), set_=summed), rows)


def _groups(counts: dict[str, Counter[str]]) -> list[Group]:
    groups = [Group(key=key or None, **measures) for key, measures in counts.items()]
    return sorted(groups, key=lambda group: (-group.total, group.key or ""))
