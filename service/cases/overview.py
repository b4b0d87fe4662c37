"""The office in figures. They hold no personal data, so every clerk sees all units'."""

from collections import Counter
from datetime import date, timedelta
from typing import Any

import sqlalchemy as sa
from pydantic import BaseModel, Field

from corpus import clock
from service.database.tables import cases

DUE_SOON_DAYS = 3
MAX_DAYS = 3660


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
    chosen = cases.c.unit == unit if unit else sa.true()
    cells = sa.select(cases.c.type, cases.c.unit, *_counts()).where(chosen).group_by(cases.c.type, cases.c.unit)
    rows = connection.execute(cells).all()
    whole = Counts(**_sum(rows))
    judged = whole.approved + whole.corrected
    return Overview(
        **whole.model_dump(),
        review_rate=whole.sent_to_review / whole.total if whole.total else None,
        correction_rate=whole.corrected / judged if judged else None,
        by_type=_groups(rows, "type"),
        by_unit=_groups(rows, "unit"),
        by_day=_by_day(connection, chosen, days),
    )


def _counts() -> list[sa.Label[int]]:
    is_open, today = cases.c.status == "open", clock.today()
    conditions = {
        "total": sa.true(),
        "open": is_open,
        "overdue": is_open & (cases.c.due < today),
        "due_soon": is_open & cases.c.due.between(today, today + timedelta(DUE_SOON_DAYS)),
        "in_review": is_open & (cases.c.review == "pending"),
        "sent_to_review": cases.c.sent_to_review,
        "approved": cases.c.review == "approved",
        "corrected": cases.c.review == "corrected",
    }
    return [sa.func.count().filter(condition).label(name) for name, condition in conditions.items()]


def _sum(rows: Any) -> dict[str, int]:
    return {name: sum(getattr(row, name) for row in rows) for name in Counts.model_fields}


def _groups(rows: Any, column: str) -> list[Group]:
    keys = {getattr(row, column) for row in rows}
    groups = [Group(key=key, **_sum([row for row in rows if getattr(row, column) == key])) for key in keys]
    return sorted(groups, key=lambda group: (-group.total, group.key or ""))


def _by_day(connection: sa.Connection, chosen: sa.ColumnElement[bool], days: int) -> list[DayCount]:
    calendar = [clock.today() - timedelta(back) for back in reversed(range(days))]
    received = cases.c.received
    query = sa.select(received, sa.func.count()).where(chosen, received >= calendar[0]).group_by(received)
    totals = Counter({day: total for day, total in connection.execute(query)})  # noqa: C416 - a result is no mapping
    return [DayCount(day=day, total=totals[day]) for day in calendar]
