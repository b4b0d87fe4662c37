"""The schema. A change here needs a migration in `migrations/versions`; a test compares the two.

Personal data stands only in the columns listed in `PERSONAL_COLUMNS` and in `SEARCH_TABLE`, where erasure looks.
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
    sa.Column("external_id", Text),
    sa.Column("duplicate_of", sa.Integer),
    sa.Column("bytes_digest", Text),
    sa.Column("text_digest", Text),
    # The account that registered the case, until somebody else takes it in hand.
    sa.Column("kept_by", Text),
    sa.Column("assignee", Text),
    sa.Column("reply_number", Text),
    sa.Column("reply_date", sa.Date),
    sa.Column("shared", sa.Boolean, nullable=False, server_default=sa.false()),
    # The `INDEX_VERSION` under which the cards, digests and search terms were made.
    sa.Column("indexed", sa.Integer, nullable=False, server_default="0"),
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
    sa.Index("cases_by_assignee", "assignee", "status", "due", "id"),
    sa.Index("cases_by_keeper", "kept_by", "status", "due", "id"),
    sa.Index("cases_by_keeper_arrival", "kept_by", "status", "id"),
    sa.Index("cases_by_assignee_arrival", "assignee", "status", "id"),
    sa.Index("cases_by_external_id", "external_id"),
    sa.Index("cases_by_bytes", "bytes_digest", "id"),
    sa.Index("cases_by_text", "text_digest", "id"),
    sa.Index("cases_by_index_version", "indexed", "id"),
)

contents = sa.Table(
    "case_contents",
    metadata,
    sa.Column("case_id", sa.ForeignKey("cases.id"), primary_key=True, autoincrement=False),
    _required("format", sa.Integer),
    _required("analysis", Text),
    _required("articles", Json),
    # Where a person has edited the draft: the text before that, which shows what they wrote.
    sa.Column("generated_draft", Text),
)

originals = sa.Table(
    "case_originals",
    metadata,
    sa.Column("case_id", sa.ForeignKey("cases.id"), primary_key=True, autoincrement=False),
    _required("name", Text),
    _required("typed", sa.Boolean),
    _required("content", sa.LargeBinary),
)

attachments = sa.Table(
    "case_attachments",
    metadata,
    sa.Column("case_id", sa.ForeignKey("cases.id"), primary_key=True, autoincrement=False),
    sa.Column("position", sa.Integer, primary_key=True, autoincrement=False),
    _required("name", Text),
    _required("content", sa.LargeBinary),
)

# The full-text index is each database's own kind of table, and is made again after a restore. So it is not declared.
SEARCH_TABLE = "case_search"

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

events = sa.Table(
    "events",
    metadata,
    sa.Column("position", sa.BigInteger, primary_key=True, autoincrement=False),
    _required("case_id", sa.ForeignKey("cases.id")),
    _required("action", Text),
    _required("at", Moment),
)

counters = sa.Table(
    "counters",
    metadata,
    sa.Column("name", Text, primary_key=True),
    _required("value", sa.BigInteger),
)

# The overview's figures, kept up to date by every change.
tallies = sa.Table(
    "tallies",
    metadata,
    sa.Column("day", sa.Date, primary_key=True),
    sa.Column("unit", Text, primary_key=True),
    sa.Column("type", Text, primary_key=True),
    sa.Column("measure", Text, primary_key=True),
    _required("cases", sa.Integer),
)

# The idempotency keys of changes. Those of registrations and jobs stand in their own rows.
receipts = sa.Table(
    "change_receipts",
    metadata,
    sa.Column("receipt", Text, primary_key=True),
    _required("case_id", sa.ForeignKey("cases.id")),
    sa.Column("fingerprint", Text),
    sa.Index("change_receipts_by_case", "case_id"),
)

# It has no foreign key, because it outlives a restore from before the case and guards a later one.
erasures = sa.Table(
    "erasures",
    metadata,
    sa.Column("case_id", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("registered_at", Moment, primary_key=True),
    _required("swept", sa.Boolean),
    sa.Index("erasures_by_state", "swept"),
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
    sa.Column("external_id", Text),
    sa.Column("received", sa.Date),
    sa.Column("taken_by", Text),
    sa.Column("retry_at", Moment),
    sa.Index("job_files_by_job", "job_id", "position"),
    sa.Index("job_files_by_status", "status", "position"),
    sa.Index("job_files_by_case", "case_id"),
)

# Legal texts that the institution added, for every server to take in. A null digest marks one that was removed.
shared_texts = sa.Table(
    "shared_texts",
    metadata,
    sa.Column("law", Text, primary_key=True),
    sa.Column("digest", Text),
    sa.Column("record", Text),
    sa.Column("source", sa.LargeBinary),
    _required("changed_at", Moment),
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
    sa.Column("old_secret_hash", Text),
    sa.Column("old_secret_until", Moment),
    sa.Column("first_start", sa.Boolean, nullable=False, server_default=sa.false()),
    sa.Column("confirmed", sa.Boolean, nullable=False, server_default=sa.true()),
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
    cases: ("fingerprint", "card", "masked_card", "bytes_digest", "text_digest"),
    contents: ("analysis", "articles", "generated_draft"),
    attachments: ("name", "content"),
    receipts: ("fingerprint",),
    originals: ("name", "content"),
    vectors: ("vector",),
    notes: ("note", "replaced_draft"),
    jobs: ("fingerprint",),
    job_files: ("name", "error", "content"),
}
