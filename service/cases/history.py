"""Reads the history: of one case, of the whole office, and as a feed of events."""

from datetime import timedelta
from typing import Any, get_args

import sqlalchemy as sa

from corpus import clock
from service.access.accounts import plain_name
from service.cases.records import registry_number
from service.cases.schemas import Event, EventPage, HistoryEntry, HistoryPage, HistoryQuery
from service.database import counters
from service.database.history import Reading
from service.database.tables import cases, events, history, notes
from service.errors import InvalidInput

READINGS_SHOWN = 50
ONE_READING = timedelta(minutes=15)
_IS_READING = history.c.action.in_(get_args(Reading))
_PUBLIC_DETAIL = ("type", "unit", "received", "due_date", "assignee")


def of_case(connection: sa.Connection, case_id: int, *, masked: bool) -> tuple[list[HistoryEntry], int]:
    """Every change and the latest readings, and the number of earlier readings that are left out."""
    entries = sa.select(history)
    if not masked:
        entries = entries.add_columns(notes.c.note, notes.c.replaced_draft).outerjoin(notes)
    entries = entries.where(history.c.case_id == case_id).order_by(history.c.id.desc())
    readings = _entries(connection, entries.where(_IS_READING).limit(READINGS_SHOWN))
    omitted = 0
    if len(readings) == READINGS_SHOWN:
        earlier = sa.select(sa.func.count()).where(history.c.case_id == case_id, history.c.id < readings[-1].id)
        omitted = connection.execute(earlier.where(_IS_READING)).scalar_one()
    shown = sorted(_entries(connection, entries.where(~_IS_READING)) + readings, key=lambda entry: entry.id)
    return [_for_another_unit(entry) for entry in shown] if masked else shown, omitted


def has_just_read(connection: sa.Connection, case_id: int, actor: str) -> bool:
    lately = (history.c.action == "read") & (history.c.at > clock.now() - ONE_READING)
    return bool(
        connection.scalar(sa.select(history.c.id).filter_by(case_id=case_id, actor=actor).where(lately).limit(1))
    )


def page(connection: sa.Connection, wanted: HistoryQuery, *, masked: bool = False) -> HistoryPage:
    """Newest first, without notes."""
    query = sa.select(history).filter_by(**wanted.model_dump(include={"case_id", "action"}, exclude_none=True))
    if wanted.actor:
        query = query.where(history.c.actor.in_({wanted.actor, plain_name(wanted.actor)}))
    if wanted.before:
        query = query.where(history.c.id < wanted.before)
    found = _entries(connection, query.order_by(history.c.id.desc()).limit(wanted.limit + 1))
    entries = [_for_another_unit(entry) if masked else entry for entry in found[: wanted.limit]]
    return HistoryPage(entries=entries, next_before=entries[-1].id if len(found) > wanted.limit else None)


def events_after(connection: sa.Connection, cursor: str | None, limit: int) -> EventPage:
    cursor = cursor or "0"
    if not (cursor.isascii() and cursor.isdecimal()) or int(cursor) > counters.read(connection, "events"):
        raise InvalidInput("after: bu akışın verdiği bir `next_cursor` değeri olmalı.")
    query = sa.select(events, *cases.c["external_id", "year", "number"]).join_from(events, cases)
    later = query.where(events.c.position > int(cursor)).order_by(events.c.position)
    rows = connection.execute(later.limit(limit + 1)).all()
    found = [
        Event(**row._asdict(), cursor=str(row.position), registry_number=registry_number(row.year, row.number))
        for row in rows[:limit]
    ]
    return EventPage(events=found, next_cursor=found[-1].cursor if found else cursor, more=len(rows) > limit)


def _for_another_unit(entry: HistoryEntry) -> HistoryEntry:
    detail = {name: value for name, value in entry.detail.items() if name in _PUBLIC_DETAIL}
    return entry.model_copy(update={"detail": detail})


def _entries(connection: sa.Connection, query: sa.Select[Any]) -> list[HistoryEntry]:
    return [HistoryEntry.model_validate(dict(row)) for row in connection.execute(query).mappings()]
