"""The schema. A change here needs a migration in `migrations/versions`; a test compares the two.

Personal data stands only in the columns listed in `PERSONAL_COLUMNS`, so erasure knows where to look.
"""

from datetime import UTC, datetime
from typing import Any

import sqlalchemy as sa


class Text(sa.TypeDecorator[str]):
    """Text as users send it. PostgreSQL cannot hold NUL, so neither database gets one."""

    impl = sa.Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: sa.Dialect) -> str | None:
        return value and value.replace("\x00", "\ufffd")


class Moment(sa.TypeDecorator[datetime]):
    """A point in time, stored as UTC, since SQLite keeps no zone."""

    impl = sa.DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: sa.Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: sa.Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


def _required(name: str, *details: Any) -> sa.Column[Any]:
    return sa.Column(name, *details, nullable=False)


Json = sa.JSON(none_as_null=True)
MAX_ID = 2**31 - 1

metadata = sa.MetaData()

registry = sa.Table(
    "registry",
    metadata,
    sa.Column("year", sa.Integer, primary_key=True, autoincrement=False),
    _required("last_number", sa.Integer),
)

cases = sa.Table(
    "cases",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    _required("year", sa.Integer),
    _required("number", sa.Integer),
    _required("version", sa.Integer),
    _required("status", Text),
    _required("review", Text),
    _required("sent_to_review", sa.Boolean),
    sa.Column("type", Text),
    sa.Column("unit", Text),
    sa.Column("urgency", Text),
    _required("received", sa.Date),
    # The last day of the calendar stands for "no deadline", so that one index orders the inbox on both databases.
    _required("due", sa.Date),
    _required("created_at", Moment),
    _required("created_by", Text),
    sa.Column("closed_at", Moment),
    sa.Column("erased_at", Moment),
    sa.Column("receipt", Text),
    sa.Column("fingerprint", Text),
    sa.Column("card", Json),
    sa.Column("masked_card", Json),
    sa.Column("keywords", Text),
    sa.Column("masked_keywords", Text),
    sa.UniqueConstraint("year", "number", name="cases_registry_number"),
    sa.UniqueConstraint("receipt", name="cases_receipt"),
    sa.Index("cases_by_status", "status", "due", "id"),
    sa.Index("cases_by_unit", "unit", "status", "due", "id"),
    sa.Index("cases_by_type", "type", "status", "due", "id"),
    sa.Index("cases_by_review", "review", "status", "due", "id"),
    sa.Index("cases_by_unit_review", "unit", "review", "status", "due", "id"),
    sa.Index("cases_by_arrival", "status", "id"),
    sa.Index("cases_by_unit_arrival", "unit", "status", "id"),
    sa.Index("cases_by_review_arrival", "review", "status", "id"),
)

contents = sa.Table(
    "case_contents",
    metadata,
    sa.Column("case_id", sa.ForeignKey("cases.id"), primary_key=True, autoincrement=False),
    _required("format", sa.Integer),
    _required("analysis", Text),
    _required("articles", Json),
)

originals = sa.Table(
    "case_originals",
    metadata,
    sa.Column("case_id", sa.ForeignKey("cases.id"), primary_key=True, autoincrement=False),
    _required("name", Text),
    _required("typed", sa.Boolean),
    _required("content", sa.LargeBinary),
)

vectors = sa.Table(
    "case_vectors",
    metadata,
    sa.Column("case_id", sa.ForeignKey("cases.id"), primary_key=True, autoincrement=False),
    _required("space", Text),
    _required("vector", sa.LargeBinary),
)

# Thousands of cases cite the same article, so each wording is kept once, under its digest.
article_texts = sa.Table(
    "article_texts",
    metadata,
    sa.Column("digest", Text, primary_key=True),
    _required("article", Text),
)

history = sa.Table(
    "history",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("case_id", sa.ForeignKey("cases.id")),
    _required("at", Moment),
    _required("actor", Text),
    _required("action", Text),
    _required("detail", Json),
    sa.Index("history_by_case", "case_id", "id"),
)

# What people wrote stands apart from the history, so that erasure can remove it and leave the record whole.
notes = sa.Table(
    "history_notes",
    metadata,
    sa.Column("history_id", sa.ForeignKey("history.id"), primary_key=True, autoincrement=False),
    _required("case_id", sa.ForeignKey("cases.id")),
    sa.Column("note", Text),
    sa.Column("replaced_draft", Text),
    sa.Index("history_notes_by_case", "case_id"),
)

jobs = sa.Table(
    "jobs",
    metadata,
    sa.Column("id", Text, primary_key=True),
    _required("created_at", Moment),
    _required("created_by", Text),
    _required("received", sa.Date),
    _required("received_assumed", sa.Boolean),
    sa.Column("receipt", Text),
    sa.Column("fingerprint", Text),
    sa.UniqueConstraint("receipt", name="jobs_receipt"),
)

job_files = sa.Table(
    "job_files",
    metadata,
    sa.Column("id", Text, primary_key=True),
    _required("job_id", sa.ForeignKey("jobs.id", ondelete="CASCADE")),
    _required("position", sa.Integer),
    _required("status", Text),
    _required("attempts", sa.Integer),
    sa.Column("case_id", sa.ForeignKey("cases.id")),
    sa.Column("name", Text),
    sa.Column("error", Text),
    sa.Column("content", sa.LargeBinary),
    sa.Index("job_files_by_job", "job_id", "position"),
    sa.Index("job_files_by_status", "status", "position"),
    sa.Index("job_files_by_case", "case_id"),
)

workers = sa.Table(
    "workers",
    metadata,
    sa.Column("id", Text, primary_key=True),
    _required("seen_at", Moment),
)

accounts = sa.Table(
    "accounts",
    metadata,
    sa.Column("name", Text, primary_key=True),
    _required("kind", Text),
    _required("role", Text),
    _required("units", Json),
    _required("secret_hash", Text),
    _required("created_at", Moment),
    sa.Index("accounts_by_secret", "secret_hash"),
)

sessions = sa.Table(
    "sessions",
    metadata,
    sa.Column("token_hash", Text, primary_key=True),
    _required("account", sa.ForeignKey("accounts.name", ondelete="CASCADE")),
    _required("expires_at", Moment),
)

attempts = sa.Table(
    "sign_in_attempts",
    metadata,
    sa.Column("subject", Text, primary_key=True),
    _required("failures", sa.Integer),
    _required("forgotten_at", Moment),
)

PERSONAL_COLUMNS = {
    cases: ("fingerprint", "card", "masked_card", "keywords", "masked_keywords"),
    contents: ("analysis", "articles"),
    originals: ("name", "content"),
    vectors: ("vector",),
    notes: ("note", "replaced_draft"),
    jobs: ("fingerprint",),
    job_files: ("name", "error", "content"),
}
