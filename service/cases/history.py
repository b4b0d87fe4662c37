"""Who did what. Entries are only ever added; the database refuses anything else."""

from collections.abc import Mapping
from typing import Any

import sqlalchemy as sa
from pydantic_core import to_jsonable_python

from corpus import clock
from service.cases.schemas import Action, HistoryEntry, HistoryPage
from service.database.tables import history, notes

READINGS_SHOWN = 50


def record(
    connection: sa.Connection,
    actor: str,
    action: Action,
    case_id: int | None = None,
    *,
    detail: Mapping[str, Any] | None = None,
    note: str | None = None,
    replaced_draft: str | None = None,
) -> None:
    """`detail` outlives erasure, so it must hold no personal data. `note` and `replaced_draft` are erased."""
    entry = {"case_id": case_id, "at": clock.now(), "actor": actor, "action": action}
    entry_id = connection.scalar(
        history.insert().returning(history.c.id), {**entry, "detail": to_jsonable_python(detail or {})}
    )
    if note or replaced_draft:
        words = {"note": note or None, "replaced_draft": replaced_draft}
        connection.execute(notes.insert(), {"history_id": entry_id, "case_id": case_id, **words})


def of_case(connection: sa.Connection, case_id: int, *, masked: bool) -> list[HistoryEntry]:
    entries = sa.select(history)
    if not masked:
        entries = entries.add_columns(notes.c.note, notes.c.replaced_draft).outerjoin(notes)
    entries = entries.where(history.c.case_id == case_id).order_by(history.c.id.desc())
    changes = _entries(connection, entries.where(history.c.action != "read"))
    readings = _entries(connection, entries.where(history.c.action == "read").limit(READINGS_SHOWN))
    return sorted(changes + readings, key=lambda entry: entry.id)


def page(connection: sa.Connection, limit: int, before: int | None, **equal: int | str | None) -> HistoryPage:
    """The whole office's history, newest first and without notes. `equal` filters by column."""
    query = sa.select(history).filter_by(**{column: value for column, value in equal.items() if value is not None})
    if before is not None:
        query = query.where(history.c.id < before)
    entries = _entries(connection, query.order_by(history.c.id.desc()).limit(limit + 1))
    return HistoryPage(entries=entries[:limit], next_before=entries[limit - 1].id if len(entries) > limit else None)


def _entries(connection: sa.Connection, query: sa.Select[Any]) -> list[HistoryEntry]:
    return [HistoryEntry.model_validate(dict(row)) for row in connection.execute(query).mappings()]
