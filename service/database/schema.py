"""Runs the Alembic migrations, one server at a time."""

from pathlib import Path

import sqlalchemy as sa

from service.errors import DatabaseUnavailable

# Every migration, oldest first. Knowing them here spares an ordinary start the import of Alembic.
REVISIONS = ("0001", "0002")
MIGRATIONS = Path(__file__).parent / "migrations"
VERSION_TABLE = "alembic_version"
_SCHEMA_LOCK = int.from_bytes(b"evrak")


def is_current(connection: sa.Connection) -> bool:
    revision = _revision(connection)
    if revision is not None and revision not in REVISIONS:
        raise DatabaseUnavailable("Veritabanı daha yeni bir Evrak sürümüne ya da başka bir programa ait.")
    return revision == REVISIONS[-1]


def upgrade(connection: sa.Connection, revision: str) -> None:
    """Migrate inside the caller's transaction, so that a failure leaves the schema as it was."""
    from alembic import command
    from alembic.config import Config

    if connection.dialect.name == "postgresql":
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_SCHEMA_LOCK)))
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, revision)


def _revision(connection: sa.Connection) -> str | None:
    if not sa.inspect(connection).has_table(VERSION_TABLE):
        return None
    return connection.scalar(sa.select(sa.column("version_num")).select_from(sa.table(VERSION_TABLE)))
