"""Connections and transactions that behave alike on SQLite and PostgreSQL."""

import glob
import json
import logging
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any
from uuid import uuid4

import sqlalchemy as sa
from filelock import FileLock, Timeout

from service.database import schema
from service.errors import DatabaseUnavailable

logger = logging.getLogger(__name__)

BUSY_SECONDS = 30
CONNECT_SECONDS = 5
POOL_SIZE = 10
_PRESENCE = ".server-"
_SERVER = "evrak-server"


class Database:
    """Opening it brings the schema up to date."""

    def __init__(self, url: str, *, serving: bool = False) -> None:
        self.url = parse_url(url)
        self.is_sqlite = self.url.get_backend_name() == "sqlite"
        self._engine = _sqlite_engine(self.url) if self.is_sqlite else _postgresql_engine(self.url, serving)
        # Why the last write failed, until one succeeds. A full disk shows in no read.
        self.write_fault: str | None = None
        # SQLite lets waiting writers poll; a lock serves this process's own without sleeping.
        self._one_writer = threading.Lock()
        # Two processes that both turn a new file to WAL do not wait for each other: one would fail.
        with FileLock(f"{self.url.database}.lock") if self.is_sqlite else nullcontext():
            with self.reading() as connection:
                current = schema.is_current(connection)
            if not current:
                with self.writing() as connection:
                    schema.upgrade(connection, schema.REVISIONS[-1])
        self._presence = FileLock(f"{self.url.database}{_PRESENCE}{uuid4().hex}", thread_local=False)
        if serving and self.is_sqlite:
            self._presence.acquire()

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
        try:
            with self._turn_to_write(), self._connect() as connection:
                if self.is_sqlite:
                    connection.exec_driver_sql("BEGIN IMMEDIATE")
                yield connection
                connection.commit()
        except DatabaseUnavailable as error:
            self.write_fault = str(error)
            raise
        self.write_fault = None

    @contextmanager
    def maintaining(self) -> Iterator[sa.Connection]:
        """A connection outside any transaction, as VACUUM needs."""
        with self._turn_to_write(), self._connect() as connection:
            yield connection if self.is_sqlite else connection.execution_options(isolation_level="AUTOCOMMIT")

    def close(self) -> None:
        self._engine.dispose()
        if self._presence.is_locked:
            self._presence.release()
            Path(self._presence.lock_file).unlink(missing_ok=True)

    @contextmanager
    def _turn_to_write(self) -> Iterator[None]:
        if self.is_sqlite and not self._one_writer.acquire(timeout=BUSY_SECONDS):
            raise _unavailable()
        try:
            yield
        finally:
            if self.is_sqlite:
                self._one_writer.release()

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
            raise _unavailable() from error


def _unavailable() -> DatabaseUnavailable:
    return DatabaseUnavailable(
        "Veritabanı şu anda kullanılamıyor (ulaşılamıyor, kilitli, bozuk ya da diski dolu); "
        "ayrıntısı sunucunun günlüğünde.",
        headers={"Retry-After": str(CONNECT_SECONDS)},
    )


def is_served(url: sa.URL) -> bool:
    """Whether a server has this database open. One that was killed does not count."""
    if url.get_backend_name() == "sqlite":
        path = Path(str(url.database))
        for presence in path.parent.glob(f"{glob.escape(path.name)}{_PRESENCE}*"):
            try:
                FileLock(presence).acquire(blocking=False).lock.release()
            except Timeout:
                return True
            presence.unlink(missing_ok=True)
        return False
    servers = "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() AND application_name = :name"
    with closing(Database(url.render_as_string(hide_password=False))) as database, database.reading() as connection:
        return bool(connection.scalar(sa.text(servers), {"name": _SERVER}))


def is_sound(path: Path) -> bool:
    """Whether a SQLite file is undamaged."""
    try:
        with closing(sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True)) as db:
            return bool(db.execute("PRAGMA quick_check(1)").fetchone() == ("ok",))
    except sqlite3.OperationalError:
        raise
    except sqlite3.DatabaseError:
        return False


def upsert(connection: sa.Connection, table: sa.Table) -> Any:
    """An INSERT that has the `on_conflict_*` methods, which both dialects spell alike."""
    return import_module(f"sqlalchemy.dialects.{connection.dialect.name}").insert(table)


def exists(url: str) -> bool:
    """False only for a SQLite file that nothing has created yet."""
    parsed = parse_url(url)
    return parsed.get_backend_name() != "sqlite" or Path(str(parsed.database)).exists()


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


def _postgresql_engine(url: sa.URL, serving: bool) -> sa.Engine:
    # A server that loses power in mid-transaction must not hold the registry's lock for hours.
    options = f"-c idle_in_transaction_session_timeout={4 * BUSY_SECONDS}s {url.query.get('options', '')}"
    arguments = {"connect_timeout": CONNECT_SECONDS, "client_encoding": "utf8", "options": options}
    # A server that is cut off sends no refusal, and the system would wait a quarter of an hour for it.
    arguments |= {"tcp_user_timeout": 1000 * BUSY_SECONDS, "application_name": _SERVER if serving else "evrak"}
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
