"""Runs the Alembic migrations, one server at a time."""

from pathlib import Path
from typing import TYPE_CHECKING

import sqlalchemy as sa

from service.errors import DatabaseUnavailable

if TYPE_CHECKING:
    from service.database.connection import Database

# Every migration, oldest first. Knowing them here spares an ordinary start the import of Alembic.
REVISIONS = ("0001",)
MIGRATIONS = Path(__file__).parent / "migrations"
VERSION_TABLE = "alembic_version"
_SCHEMA_LOCK = int.from_bytes(b"evrak")


def bring_up_to_date(database: "Database") -> None:
    with database.reading() as connection:
        revision = _revision(connection)
    if revision == REVISIONS[-1]:
        return
    if revision is not None and revision not in REVISIONS:
        raise DatabaseUnavailable("Veritabanı daha yeni bir Evrak sürümüne ya da başka bir programa ait.")
    with database.writing() as connection:
        upgrade(connection, REVISIONS[-1])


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
