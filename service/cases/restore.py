"""Loads a backup without undoing what happened after it: no key, erased case or registry number comes back.

The database that is replaced is the record of what happened. Where it is gone, the restore says what it cannot know.
"""

import base64
import json
import zipfile
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date, datetime
from pathlib import Path, PurePosixPath
from typing import Any
from uuid import uuid4

import sqlalchemy as sa

from corpus import clock
from corpus.files import write_atomically
from service.access.principal import COMMAND_LINE
from service.cases import erasure, records, registration
from service.cases.backup import TRANSIENT, BackupManifest, create_backup, holds_data, opened, reflected, verify_backup
from service.database import Database, counters, schema, tables, upsert
from service.database.connection import is_served, is_sound, parse_url
from service.database.history import record
from service.database.tables import accounts, cases, erasures, history, registry
from service.errors import Conflict, InvalidBackup
from service.installation.home import Home

_BATCH_BYTES = 4 * 1024 * 1024
_DECODERS: dict[type, Callable[[str], Any]] = {
    bytes: base64.b64decode,
    date: date.fromisoformat,
    datetime: datetime.fromisoformat,
}


@dataclass(frozen=True)
class Restored:
    saved: Path | None
    later_record: bool
    unconfirmed: list[str]
    last_number: str | None


@dataclass(frozen=True)
class _Remembered:
    """What the replaced database knows that a backup may not."""

    first_entry: tuple[Any, ...] | None
    last_entry_at: datetime | None
    accounts: list[dict[str, Any]]
    erasures: list[dict[str, Any]]
    registry: list[tuple[int, int]]
    last_id: int
    last_event: int


def clear_the_way(url: str, *, replace: bool) -> Path | None:
    """Refuse under a running server, and move a damaged SQLite file to the place that is returned."""
    parsed = parse_url(url)
    if is_served(parsed):
        raise Conflict("Bu veritabanını çalışan bir Evrak sunucusu kullanıyor; önce bütün sunucuları durdurun.")
    path = Path(str(parsed.database))
    if parsed.get_backend_name() != "sqlite" or not path.exists() or is_sound(path):
        return None
    if not replace:
        raise Conflict(f"{path} bozuk. --replace ekleyin: bozuk dosya yanına taşınır ve yedek onun yerine yüklenir.")
    aside = path.with_name(f"{path.name}.damaged-{clock.now():%Y%m%dT%H%M%S}")
    for suffix in ("-wal", "-shm", ""):
        if Path(f"{path}{suffix}").exists():
            Path(f"{path}{suffix}").replace(f"{aside}{suffix}")
    return aside


def restore_backup(
    database: Database, home: Home, path: Path, *, replace: bool = False, institution: Path | None = None
) -> Restored:
    """Anything that would be overwritten needs `replace`, and is first saved. Follow it with `erasure.sweep`."""
    manifest = verify_backup(path)
    with opened(path) as archive:
        files = {_home_path(home, name): archive.read(name) for name in manifest.sha256 if name.startswith("home/")}
        with database.reading() as connection:
            remembered = _remember(connection)
        saved = _save_what_would_be_lost(database, home, files, replace, institution)
        with database.writing() as connection:
            _replace_tables(connection, archive, manifest)
            later = _is_later_record(connection, remembered, manifest)
            unconfirmed = _settle_accounts(connection, remembered, later)
            _carry_forward(connection, remembered)
            record(connection, COMMAND_LINE.name, "restored", detail={"backup_of": manifest.created_at})
            last = connection.execute(sa.select(registry).order_by(registry.c.year.desc())).first()
    for target, data in files.items():
        write_atomically(target, data)
    return Restored(saved, later, unconfirmed, records.registry_number(*last) if last else None)


def _home_path(home: Home, member: str) -> Path:
    name = PurePosixPath(member).relative_to("home")
    target = home.root.joinpath(*name.parts)
    is_addition = home.additions in target.parents and not any(part == ".." or "\\" in part for part in name.parts)
    if not is_addition and target not in (home.file_plan, home.institution):
        raise InvalidBackup(f"Yedekte beklenmeyen bir dosya var: {member}")
    return target


def _save_what_would_be_lost(
    database: Database, home: Home, files: dict[Path, bytes], replace: bool, institution: Path | None
) -> Path | None:
    same_files = all(not target.exists() or target.read_bytes() == data for target, data in files.items())
    if same_files and not holds_data(database):
        return None
    if not replace:
        raise Conflict(
            "Burada zaten kayıt, hesap ya da kurum dosyası var; hiçbir şey değiştirilmedi. "
            "Üzerine yazmak için --replace ekleyin; mevcut veri önce yedeklenir."
        )
    saved = home.backups / f"before-restore-{clock.now():%Y%m%dT%H%M%S}-{uuid4().hex[:6]}.zip"
    saved.parent.mkdir(parents=True, exist_ok=True)
    create_backup(database, home, saved, None if home.institution.exists() else institution)
    return saved


def _remember(connection: sa.Connection) -> _Remembered:
    return _Remembered(
        first_entry=_first_entry(connection),
        last_entry_at=connection.scalar(sa.select(history.c.at).order_by(history.c.id.desc()).limit(1)),
        accounts=[row._asdict() for row in connection.execute(sa.select(accounts))],
        erasures=[row._asdict() for row in connection.execute(sa.select(erasures))],
        registry=[(row.year, row.last_number) for row in connection.execute(sa.select(registry))],
        last_id=counters.read(connection, "cases"),
        last_event=counters.read(connection, "events"),
    )


def _first_entry(connection: sa.Connection) -> tuple[Any, ...] | None:
    row = connection.execute(sa.select(*history.c["at", "actor", "action"]).order_by(history.c.id).limit(1)).first()
    return tuple(row) if row else None


def _is_later_record(connection: sa.Connection, remembered: _Remembered, manifest: BackupManifest) -> bool:
    """Whether the replaced database is the one that the backup was taken from, and went on after it."""
    went_on = remembered.last_entry_at is not None and remembered.last_entry_at >= manifest.created_at
    return went_on and remembered.first_entry == _first_entry(connection)


def _settle_accounts(connection: sa.Connection, remembered: _Remembered, later: bool) -> list[str]:
    """Present accounts stay as they are. The backup's others were removed since, or may have been."""
    present = accounts.c.name.in_([account["name"] for account in remembered.accounts])
    connection.execute(accounts.delete().where(sa.true() if later else present | accounts.c.first_start))
    unconfirmed = list(connection.scalars(accounts.update().values(confirmed=False).returning(accounts.c.name)))
    if remembered.accounts:
        connection.execute(accounts.insert(), remembered.accounts)
    return sorted(unconfirmed)


def _carry_forward(connection: sa.Connection, remembered: _Remembered) -> None:
    for year, number in remembered.registry:
        registration.continue_after(connection, year, number)
    counters.raise_to(connection, "cases", remembered.last_id)
    # Past any cursor that a reader can hold, even where nothing remembers it: no office has an event each millisecond.
    counters.raise_to(connection, "events", max(remembered.last_event, int(clock.now().timestamp() * 1000)))
    connection.execute(cases.update().values(indexed=0))
    if remembered.erasures:
        connection.execute(upsert(connection, erasures).on_conflict_do_nothing(), remembered.erasures)
    same = (erasures.c.case_id == cases.c.id) & (erasures.c.registered_at == cases.c.created_at)
    for case_id in connection.scalars(sa.select(cases.c.id).join(erasures, same)).all():
        erasure.erase(connection, case_id, COMMAND_LINE.name)


def _replace_tables(connection: sa.Connection, archive: zipfile.ZipFile, manifest: BackupManifest) -> None:
    connection.exec_driver_sql(f"DROP TABLE {tables.SEARCH_TABLE}")
    for table in reversed(reflected(connection)):
        table.drop(connection)
    schema.upgrade(connection, manifest.revision)
    for table in reflected(connection):
        if table.name not in TRANSIENT:
            if table.name == tables.counters.name:
                connection.execute(table.delete())
            _load(connection, table, archive)
            if connection.scalar(sa.select(sa.func.count()).select_from(table)) != manifest.rows[table.name]:
                raise InvalidBackup(f"Yedek bozuk: {table.name} tablosunun satır sayısı tutmuyor.")
    schema.upgrade(connection, schema.REVISIONS[-1])


def _load(connection: sa.Connection, table: sa.Table, archive: zipfile.ZipFile) -> None:
    kinds = {column.name: column.type.python_type for column in table.columns if not isinstance(column.type, sa.JSON)}
    decoders = {name: _DECODERS[kind] for name, kind in kinds.items() if kind in _DECODERS}
    for column in table.columns:
        if isinstance(column.type, sa.JSON):
            column.type = tables.Json
    with archive.open(f"tables/{table.name}.jsonl") as member:
        while lines := member.readlines(_BATCH_BYTES):
            rows = [json.loads(line) for line in lines]
            for row in rows:
                row |= {name: decode(row[name]) for name, decode in decoders.items() if row[name] is not None}
            connection.execute(table.insert(), rows)
    if connection.dialect.name == "postgresql" and (key := table.autoincrement_column) is not None:
        sequence = sa.func.pg_get_serial_sequence(table.name, key.name)
        connection.execute(sa.select(sa.func.setval(sequence, sa.func.max(key))))
