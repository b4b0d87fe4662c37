"""Records who did what. Entries are only ever added; the database refuses anything else."""

from collections.abc import Mapping
from typing import Any, Literal, get_args

import sqlalchemy as sa
from pydantic_core import to_jsonable_python

from corpus import clock
from service.database import counters
from service.database.tables import events, history, notes

# What changes a case, and so appears in the event feed too.
CaseAction = Literal[
    "registered",
    "approved",
    "corrected",
    "reanalyzed",
    "draft_edited",
    "redrafted",
    "assigned",
    "shared",
    "unshared",
    "noted",
    "closed",
    "reopened",
    "erased",
]
Reading = Literal["read", "read_masked", "original_downloaded", "draft_downloaded"]
Action = Literal[
    CaseAction,
    Reading,
    "exported",
    "backed_up",
    "restored",
    "registry_advanced",
    "signed_in",
    "account_added",
    "account_changed",
    "account_confirmed",
    "account_removed",
    "key_rotated",
    "password_changed",
]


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
    # Drawn first: a sequence would let a later position commit before an earlier one, which a reader would skip.
    position = counters.advance(connection, "events") if action in get_args(CaseAction) else None
    entry = {"case_id": case_id, "at": clock.now(), "action": action}
    entry_id = connection.scalar(
        history.insert().returning(history.c.id), {**entry, "actor": actor, "detail": to_jsonable_python(detail or {})}
    )
    if position:
        connection.execute(events.insert(), {"position": position, **entry})
    if note or replaced_draft:
        words = {"note": note or None, "replaced_draft": replaced_draft}
        connection.execute(notes.insert(), {"history_id": entry_id, "case_id": case_id, **words})
