"""Connections and transactions that behave alike on SQLite and PostgreSQL."""

import json
import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from functools import partial
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from filelock import FileLock

from service.errors import DatabaseUnavailable

logger = logging.getLogger(__name__)

BUSY_SECONDS = 30
CONNECT_SECONDS = 5
POOL_SIZE = 10


class Database:
    """Opening it brings the schema up to date."""

    def __init__(self, url: str) -> None:
        from service.database.schema import bring_up_to_date

        self.url = parse_url(url)
        self.is_sqlite = self.url.get_backend_name() == "sqlite"
        self._engine = _sqlite_engine(self.url) if self.is_sqlite else _postgresql_engine(self.url)
        # SQLite lets waiting writers poll; a lock serves this process's own without sleeping.
        self._one_writer = threading.Lock() if self.is_sqlite else nullcontext()
        # Two processes that both turn a new file to WAL do not wait for each other: one would fail.
        with FileLock(f"{self.url.database}.lock") if self.is_sqlite else nullcontext():
            bring_up_to_date(self)

    @contextmanager
    def reading(self) -> Iterator[sa.Connection]:
        """A transaction that sees one unchanging state."""
        with self._connect() as connection:
            if self.is_sqlite:
                connection.exec_driver_sql("BEGIN")
            else:
                connection.execution_options(isolation_level="REPEATABLE READ")
            yield connection

    @contextmanager
    def writing(self) -> Iterator[sa.Connection]:
        """A transaction that is committed if the block ends well. It must not be nested."""
        with self._one_writer, self._connect() as connection:
            if self.is_sqlite:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection
            connection.commit()

    @contextmanager
    def maintaining(self) -> Iterator[sa.Connection]:
        """A connection outside any transaction, as VACUUM needs."""
        with self._one_writer, self._connect() as connection:
            yield connection if self.is_sqlite else connection.execution_options(isolation_level="AUTOCOMMIT")

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def _connect(self) -> Iterator[sa.Connection]:
        try:
            with self._engine.connect() as connection:
                yield connection
        except (sa.exc.IntegrityError, sa.exc.ProgrammingError, sa.exc.DataError):
            raise
        except (sa.exc.DatabaseError, sa.exc.TimeoutError) as error:
            cause = str(getattr(error, "orig", error)).partition("\n")[0]
            logger.error("database %s is unavailable: %s", self.url, cause)
            raise DatabaseUnavailable(
                "Veritabanı şu anda kullanılamıyor (ulaşılamıyor, kilitli, bozuk ya da diski dolu); "
                "ayrıntısı sunucunun günlüğünde.",
                headers={"Retry-After": str(CONNECT_SECONDS)},
            ) from error


def upsert(connection: sa.Connection, table: sa.Table) -> Any:
    """An INSERT that has the `on_conflict_*` methods, which both dialects spell alike."""
    from sqlalchemy.dialects import postgresql, sqlite

    return (sqlite if connection.dialect.name == "sqlite" else postgresql).insert(table)


def parse_url(text: str) -> sa.URL:
    refusal = (
        "EVRAK_DATABASE_URL `sqlite:///DOSYA` ya da `postgresql://KULLANICI:PAROLA@SUNUCU/AD` biçiminde olmalıdır."
    )
    if text.startswith("sqlite:///") and (path := text.removeprefix("sqlite:///")) not in ("", ":memory:"):
        # The rest is a file's path, in which `?` and `%` are ordinary characters.
        return sa.URL.create("sqlite", database=str(Path(path).absolute()))
    try:
        url = sa.make_url(text)
    except (sa.exc.ArgumentError, ValueError):
        raise DatabaseUnavailable(refusal) from None
    if url.get_backend_name() not in ("postgresql", "postgres"):
        raise DatabaseUnavailable(refusal)
    return url.set(drivername="postgresql+psycopg")


def _engine(url: sa.URL, **options: Any) -> sa.Engine:
    # Parameters are citizens' text, so they stay out of error messages.
    to_json = partial(json.dumps, ensure_ascii=False)
    return sa.create_engine(url, hide_parameters=True, json_serializer=to_json, pool_size=POOL_SIZE, **options)


def _postgresql_engine(url: sa.URL) -> sa.Engine:
    # A server that loses power in mid-transaction must not hold the registry's lock for hours.
    options = f"-c idle_in_transaction_session_timeout={4 * BUSY_SECONDS}s {url.query.get('options', '')}"
    arguments = {"connect_timeout": CONNECT_SECONDS, "client_encoding": "utf8", "options": options}
    return _engine(url, pool_pre_ping=True, connect_args=arguments)


def _sqlite_engine(url: sa.URL) -> sa.Engine:
    path = Path(str(url.database))
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=0o600)
    engine = _engine(url, connect_args={"timeout": BUSY_SECONDS, "isolation_level": None})

    @sa.event.listens_for(engine, "connect")
    def configure(connection: Any, record: Any) -> None:
        for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"):
            connection.execute(f"PRAGMA {pragma}")

    return engine
