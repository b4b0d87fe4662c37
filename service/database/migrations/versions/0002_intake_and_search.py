"""Callers' ids, attachments, the event feed, assignment, full-text search, and what a restore must remember.

What is derived from an analysis (cards, digests, search terms) is made by `service.cases.catalogue` afterwards.
"""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

CHANGES = "'registered', 'approved', 'corrected', 'draft_edited', 'redrafted', 'noted', 'closed', 'reopened', 'erased'"
BEFORE_THE_EDITS = """
    SELECT coalesce(replaced_draft, '') FROM history edit LEFT JOIN history_notes ON history_id = edit.id
    WHERE edit.case_id = case_contents.case_id AND action = 'draft_edited' AND NOT EXISTS (
        SELECT 1 FROM history later WHERE later.case_id = edit.case_id AND action = 'redrafted' AND later.id > edit.id
    ) ORDER BY edit.id LIMIT 1"""
NEW_COLUMNS: dict[str, dict[str, Any]] = {
    "cases": {
        "external_id": sa.Text,
        "duplicate_of": sa.Integer,
        "bytes_digest": sa.Text,
        "text_digest": sa.Text,
        "kept_by": sa.Text,
        "assignee": sa.Text,
        "reply_number": sa.Text,
        "reply_date": sa.Date,
    },
    "case_contents": {"generated_draft": sa.Text},
    "job_files": {"external_id": sa.Text, "received": sa.Date, "taken_by": sa.Text, "retry_at": sa.DateTime},
    "accounts": {"old_secret_hash": sa.Text, "old_secret_until": sa.DateTime},
}


def upgrade() -> None:
    _add_columns()
    _create_tables()
    _carry_over()
    if op.get_bind().dialect.name == "sqlite":
        op.execute("CREATE VIRTUAL TABLE case_search USING fts5(terms, tokenize=ascii, detail=none, columnsize=0)")
    else:
        op.execute("CREATE TABLE case_search (case_id integer PRIMARY KEY, terms tsvector NOT NULL)")
        op.execute("CREATE INDEX case_search_terms ON case_search USING gin (terms) WITH (gin_pending_list_limit=256)")
        _keep_no_samples()


def _add_columns() -> None:
    for table, columns in NEW_COLUMNS.items():
        for name, kind in columns.items():
            op.add_column(table, sa.Column(name, kind))
    op.add_column("cases", sa.Column("shared", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("cases", sa.Column("indexed", sa.Integer, nullable=False, server_default="0"))
    op.add_column("accounts", sa.Column("first_start", sa.Boolean, nullable=False, server_default=sa.false()))
    op.add_column("accounts", sa.Column("confirmed", sa.Boolean, nullable=False, server_default=sa.true()))
    for column in ("keywords", "masked_keywords"):
        op.execute(f"ALTER TABLE cases DROP COLUMN {column}")
    op.create_index("cases_by_assignee", "cases", ["assignee", "status", "due", "id"])
    op.create_index("cases_by_keeper", "cases", ["kept_by", "status", "due", "id"])
    op.create_index("cases_by_keeper_arrival", "cases", ["kept_by", "status", "id"])
    op.create_index("cases_by_assignee_arrival", "cases", ["assignee", "status", "id"])
    op.create_index("cases_by_external_id", "cases", ["external_id"])
    op.create_index("cases_by_bytes", "cases", ["bytes_digest", "id"])
    op.create_index("cases_by_text", "cases", ["text_digest", "id"])
    op.create_index("cases_by_index_version", "cases", ["indexed", "id"])


def _create_tables() -> None:
    op.create_table(
        "case_attachments",
        sa.Column("case_id", sa.Integer, sa.ForeignKey("cases.id"), primary_key=True, autoincrement=False),
        sa.Column("position", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("content", sa.LargeBinary, nullable=False),
    )
    op.create_table(
        "events",
        sa.Column("position", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("case_id", sa.Integer, sa.ForeignKey("cases.id"), nullable=False),
        sa.Column("action", sa.Text, nullable=False),
        sa.Column("at", sa.DateTime, nullable=False),
    )
    op.create_table(
        "counters",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("value", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "tallies",
        sa.Column("day", sa.Date, primary_key=True),
        sa.Column("unit", sa.Text, primary_key=True),
        sa.Column("type", sa.Text, primary_key=True),
        sa.Column("measure", sa.Text, primary_key=True),
        sa.Column("cases", sa.Integer, nullable=False),
    )
    op.create_table(
        "change_receipts",
        sa.Column("receipt", sa.Text, primary_key=True),
        sa.Column("case_id", sa.Integer, sa.ForeignKey("cases.id"), nullable=False),
        sa.Column("fingerprint", sa.Text),
    )
    op.create_index("change_receipts_by_case", "change_receipts", ["case_id"])
    op.create_table(
        "erasures",
        sa.Column("case_id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("registered_at", sa.DateTime, primary_key=True),
        sa.Column("swept", sa.Boolean, nullable=False),
    )
    op.create_index("erasures_by_state", "erasures", ["swept"])
    op.create_table(
        "shared_texts",
        sa.Column("law", sa.Text, primary_key=True),
        sa.Column("digest", sa.Text),
        sa.Column("record", sa.Text),
        sa.Column("source", sa.LargeBinary),
        sa.Column("changed_at", sa.DateTime, nullable=False),
    )


def _carry_over() -> None:
    for statement in (
        "UPDATE cases SET masked_card = NULL",
        "UPDATE cases SET kept_by = created_by WHERE unit IS NULL",
        f"UPDATE case_contents SET generated_draft = ({BEFORE_THE_EDITS})",
        # An attempt that was cut short used to be counted whether or not the file was to blame.
        "UPDATE job_files SET attempts = 0",
        f"INSERT INTO events SELECT id, case_id, action, at FROM history WHERE action IN ({CHANGES})",
        "INSERT INTO counters SELECT 'events', coalesce(max(position), 0) FROM events",
        "INSERT INTO counters SELECT 'cases', coalesce(max(id), 0) FROM cases",
        # Nothing recorded whether an earlier erasure's rewrite of the files succeeded, so it is done again.
        "INSERT INTO erasures SELECT id, created_at, false FROM cases WHERE erased_at IS NOT NULL",
    ):
        op.execute(statement)


def _keep_no_samples() -> None:
    """The planner's statistics hold sample values, which would outlive an erasure."""
    personal = {
        "cases": ("bytes_digest", "text_digest"),
        "case_attachments": ("name", "content"),
        "case_contents": ("generated_draft",),
        "case_search": ("terms",),
        "change_receipts": ("fingerprint",),
    }
    for table, columns in personal.items():
        for column in columns:
            op.execute(f"ALTER TABLE {table} ALTER COLUMN {column} SET STATISTICS 0")
