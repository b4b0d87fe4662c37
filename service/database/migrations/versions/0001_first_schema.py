"""The first schema: cases, history, jobs and accounts."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

NOT_ERASED = "(SELECT erased_at FROM cases WHERE id = OLD.case_id) IS NULL"
REFUSAL = "history is append-only"


def upgrade() -> None:
    _create_cases()
    _create_contents()
    _create_history()
    _create_jobs()
    _create_accounts()
    if op.get_bind().dialect.name == "sqlite":
        _protect_history_on_sqlite()
    else:
        _protect_history_on_postgresql()
        _keep_no_samples()


def _create_cases() -> None:
    op.create_table(
        "registry",
        sa.Column("year", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("last_number", sa.Integer(), nullable=False),
        sa.PrimaryKeyConstraint("year"),
    )
    op.create_table(
        "cases",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("year", sa.Integer(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("review", sa.Text(), nullable=False),
        sa.Column("sent_to_review", sa.Boolean(), nullable=False),
        sa.Column("type", sa.Text(), nullable=True),
        sa.Column("unit", sa.Text(), nullable=True),
        sa.Column("urgency", sa.Text(), nullable=True),
        sa.Column("received", sa.Date(), nullable=False),
        sa.Column("due", sa.Date(), nullable=False),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.Column("created_by", sa.Text(), nullable=False),
        sa.Column("closed_at", sa.DateTime(), nullable=True),
        sa.Column("erased_at", sa.DateTime(), nullable=True),
        sa.Column("receipt", sa.Text(), nullable=True),
        sa.Column("fingerprint", sa.Text(), nullable=True),
        sa.Column("card", sa.JSON(), nullable=True),
        sa.Column("masked_card", sa.JSON(), nullable=True),
        sa.Column("keywords", sa.Text(), nullable=True),
        sa.Column("masked_keywords", sa.Text(), nullable=True),
        sa.PrimaryKeyConstraint("id"),
        sa.UniqueConstraint("receipt", name="cases_receipt"),
        sa.UniqueConstraint("year", "number", name="cases_registry_number"),
    )
    op.create_index("cases_by_arrival", "cases", ["status", "id"])
    op.create_index("cases_by_unit_arrival", "cases", ["unit", "status", "id"])
    op.create_index("cases_by_review_arrival", "cases", ["review", "status", "id"])
    op.create_index("cases_by_review", "cases", ["review", "status", "due", "id"])
    op.create_index("cases_by_status", "cases", ["status", "due", "id"])
    op.create_index("cases_by_type", "cases", ["type", "status", "due", "id"])
    op.create_index("cases_by_unit", "cases", ["unit", "status", "due", "id"])
    op.create_index("cases_by_unit_review", "cases", ["unit", "review", "status", "due", "id"])


def _create_contents() -> None:
    op.create_table(
        "case_contents",
        sa.Column("case_id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("format", sa.Integer(), nullable=False),
        sa.Column("analysis", sa.Text(), nullable=False),
        sa.Column("articles", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(["case_id"], ["cases.id"]),
        sa.PrimaryKeyConstraint("case_id"),
    )
    op.create_table(
        "case_originals",
        sa.Column("case_id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("typed", sa.Boolean(), nullable=False),
        sa.Column("content", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(["case_id"], ["cases.id"]),
        sa.PrimaryKeyConstraint("case_id"),
    )
    op.create_table(
        "case_vectors",
        sa.Column("case_id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("space", sa.Text(), nullable=False),
        sa.Column("vector", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(["case_id"], ["cases.id"]),
        sa.PrimaryKeyConstraint("case_id"),
    )
    op.create_table(
        "article_texts",
        sa.Column("digest", sa.Text(), nullable=False),
        sa.Column("article", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("digest"),
    )


def _create_history() -> None:
    op.create_table(
        "history",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("case_id", sa.Integer(), nullable=True),
        sa.Column("at", sa.DateTime(), nullable=False),
        sa.Column("actor", sa.Text(), nullable=False),
        sa.Column("action", sa.Text(), nullable=False),
        sa.Column("detail", sa.JSON(), nullable=False),
        sa.ForeignKeyConstraint(["case_id"], ["cases.id"]),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("history_by_case", "history", ["case_id", "id"])
    op.create_table(
        "history_notes",
        sa.Column("history_id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("case_id", sa.Integer(), nullable=False),
        sa.Column("note", sa.Text(), nullable=True),
        sa.Column("replaced_draft", sa.Text(), nullable=True),
        sa.ForeignKeyConstraint(["case_id"], ["cases.id"]),
        sa.ForeignKeyConstraint(["history_id"], ["history.id"]),
        sa.PrimaryKeyConstraint("history_id"),
    )
    op.create_index("history_notes_by_case", "history_notes", ["case_id"])


def _create_jobs() -> None:
    op.create_table(
        "jobs",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.Column("created_by", sa.Text(), nullable=False),
        sa.Column("received", sa.Date(), nullable=False),
        sa.Column("received_assumed", sa.Boolean(), nullable=False),
        sa.Column("receipt", sa.Text(), nullable=True),
        sa.Column("fingerprint", sa.Text(), nullable=True),
        sa.PrimaryKeyConstraint("id"),
        sa.UniqueConstraint("receipt", name="jobs_receipt"),
    )
    op.create_table(
        "job_files",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("job_id", sa.Text(), nullable=False),
        sa.Column("position", sa.Integer(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("attempts", sa.Integer(), nullable=False),
        sa.Column("case_id", sa.Integer(), nullable=True),
        sa.Column("name", sa.Text(), nullable=True),
        sa.Column("error", sa.Text(), nullable=True),
        sa.Column("content", sa.LargeBinary(), nullable=True),
        sa.ForeignKeyConstraint(["case_id"], ["cases.id"]),
        sa.ForeignKeyConstraint(["job_id"], ["jobs.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("job_files_by_case", "job_files", ["case_id"])
    op.create_index("job_files_by_job", "job_files", ["job_id", "position"])
    op.create_index("job_files_by_status", "job_files", ["status", "position"])
    op.create_table(
        "workers",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("seen_at", sa.DateTime(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )


def _create_accounts() -> None:
    op.create_table(
        "accounts",
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("role", sa.Text(), nullable=False),
        sa.Column("units", sa.JSON(), nullable=False),
        sa.Column("secret_hash", sa.Text(), nullable=False),
        sa.Column("created_at", sa.DateTime(), nullable=False),
        sa.PrimaryKeyConstraint("name"),
    )
    op.create_index("accounts_by_secret", "accounts", ["secret_hash"])
    op.create_table(
        "sessions",
        sa.Column("token_hash", sa.Text(), nullable=False),
        sa.Column("account", sa.Text(), nullable=False),
        sa.Column("expires_at", sa.DateTime(), nullable=False),
        sa.ForeignKeyConstraint(["account"], ["accounts.name"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("token_hash"),
    )
    op.create_table(
        "sign_in_attempts",
        sa.Column("subject", sa.Text(), nullable=False),
        sa.Column("failures", sa.Integer(), nullable=False),
        sa.Column("forgotten_at", sa.DateTime(), nullable=False),
        sa.PrimaryKeyConstraint("subject"),
    )


def _protect_history_on_sqlite() -> None:
    guards = [
        ("history", "UPDATE", "1"),
        ("history", "DELETE", "1"),
        # INSERT OR REPLACE deletes a row without firing the delete trigger.
        ("history", "INSERT", "EXISTS (SELECT 1 FROM history WHERE id = NEW.id)"),
        ("history_notes", "UPDATE", "1"),
        ("history_notes", "DELETE", NOT_ERASED),
        ("history_notes", "INSERT", "EXISTS (SELECT 1 FROM history_notes WHERE history_id = NEW.history_id)"),
    ]
    for table, event, condition in guards:
        op.execute(
            f"CREATE TRIGGER {table}_guard_{event.lower()} BEFORE {event} ON {table} WHEN {condition} "
            f"BEGIN SELECT RAISE(ABORT, '{REFUSAL}'); END"
        )


def _protect_history_on_postgresql() -> None:
    refuse = f"RAISE integrity_constraint_violation USING MESSAGE = '{REFUSAL}';"
    functions = {"refuse_change": refuse, "refuse_unless_erased": f"IF {NOT_ERASED} THEN {refuse} END IF; RETURN OLD;"}
    for name, body in functions.items():
        op.execute(f"CREATE OR REPLACE FUNCTION {name}() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN {body} END $$")
    for trigger in (
        "guard BEFORE UPDATE OR DELETE OR TRUNCATE ON history EXECUTE FUNCTION refuse_change()",
        "guard BEFORE UPDATE OR TRUNCATE ON history_notes EXECUTE FUNCTION refuse_change()",
        "guard_delete BEFORE DELETE ON history_notes FOR EACH ROW EXECUTE FUNCTION refuse_unless_erased()",
    ):
        op.execute(f"CREATE TRIGGER {trigger}")


def _keep_no_samples() -> None:
    """The planner's statistics hold sample values, which would outlive an erasure."""
    personal = {
        "cases": ("fingerprint", "keywords", "masked_keywords"),
        "case_contents": ("analysis",),
        "case_originals": ("name", "content"),
        "case_vectors": ("vector",),
        "history_notes": ("note", "replaced_draft"),
        "jobs": ("fingerprint",),
        "job_files": ("name", "error", "content"),
    }
    for table, columns in personal.items():
        for column in columns:
            op.execute(f"ALTER TABLE {table} ALTER COLUMN {column} SET STATISTICS 0")
