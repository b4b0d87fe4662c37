"""Backup and restore. The archive is a ZIP of JSON lines, the same from SQLite and PostgreSQL.

Tables are read as the database has them, not as the code declares them. An older backup is therefore loaded into the
schema of its own day, and then migrated like any older database.
"""

import base64
import hashlib
import json
import os
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from datetime import date, datetime
from pathlib import Path, PurePosixPath
from typing import Any
from uuid import uuid4

import sqlalchemy as sa
from pydantic import BaseModel, ValidationError

from corpus import clock
from corpus.files import write_atomically
from service.access.principal import COMMAND_LINE
from service.cases import erasure, history
from service.database import Database, schema, tables
from service.errors import Conflict, InvalidBackup
from service.installation.home import Home

FORMAT = 1
MANIFEST = "manifest.json"
_TRANSIENT = {schema.VERSION_TABLE, tables.sessions.name, tables.attempts.name, tables.workers.name}
_BATCH_BYTES = 4 * 1024 * 1024
_DECODERS: dict[type, Callable[[str], Any]] = {
    bytes: base64.b64decode,
    date: date.fromisoformat,
    datetime: datetime.fromisoformat,
}


class Manifest(BaseModel):
    format: int = FORMAT
    revision: str
    created_at: datetime
    rows: dict[str, int] = {}
    sha256: dict[str, str] = {}


def create_backup(database: Database, home: Home, path: Path) -> Manifest:
    """One consistent state, taken while servers run. `path` appears only when it is whole and has been read back."""
    partial = path.with_name(f".{path.name}.{uuid4().hex}")
    try:
        with open(partial, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
                _write_archive(archive, database, home)
            file.flush()
            os.fsync(file.fileno())
        manifest = verify_backup(partial)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
    with database.writing() as connection:
        history.record(connection, COMMAND_LINE.name, "backed_up")
    return manifest


def verify_backup(path: Path) -> Manifest:
    with _opened(path) as archive:
        manifest = Manifest.model_validate_json(archive.read(MANIFEST))
        if manifest.format > FORMAT or manifest.revision not in schema.REVISIONS:
            raise InvalidBackup(f"{path} daha yeni bir Evrak sürümüyle alınmış; Evrak'ı güncelleyin.")
        for name, expected in manifest.sha256.items():
            with archive.open(name) as member:
                if hashlib.file_digest(member, "sha256").hexdigest() != expected:  # type: ignore[call-overload]
                    raise InvalidBackup(f"{path} bozuk: {name} sağlamasını tutmuyor.")
    return manifest


def restore_backup(database: Database, home: Home, path: Path, *, replace: bool = False) -> Path | None:
    """Anything that would be overwritten needs `replace`, and is first saved to the backup that is returned."""
    manifest = verify_backup(path)
    with _opened(path) as archive:
        files = {_home_path(home, name): archive.read(name) for name in manifest.sha256 if name.startswith("home/")}
        saved = _save_what_would_be_lost(database, home, files, replace)
        with database.writing() as connection:
            _replace_tables(connection, archive, manifest)
    for target, data in files.items():
        write_atomically(target, data)
    erasure.sweep(database)
    return saved


def _write_archive(archive: zipfile.ZipFile, database: Database, home: Home) -> None:
    manifest = Manifest(revision=schema.REVISIONS[-1], created_at=clock.now())

    def add(name: str, pieces: Iterable[bytes]) -> int:
        hasher, count = hashlib.sha256(), 0
        with archive.open(name, "w", force_zip64=True) as member:
            for piece in pieces:
                member.write(piece)
                hasher.update(piece)
                count += 1
        manifest.sha256[name] = hasher.hexdigest()
        return count

    with database.reading() as connection:
        for table in _reflected(connection):
            if table.name not in _TRANSIENT:
                manifest.rows[table.name] = add(f"tables/{table.name}.jsonl", _lines(connection, table))
    for file in (*sorted(home.additions.glob("*.json")), home.file_plan, home.institution):
        if file.exists():
            add(f"home/{file.relative_to(home.root).as_posix()}", [file.read_bytes()])
    archive.writestr(MANIFEST, manifest.model_dump_json(indent=2))


def _reflected(connection: sa.Connection) -> list[sa.Table]:
    """Our tables, parents first. A shared PostgreSQL schema may hold another program's too."""
    found = sa.MetaData()
    found.reflect(connection, only=lambda name, _: name in tables.metadata.tables or name == schema.VERSION_TABLE)
    return found.sorted_tables


def _lines(connection: sa.Connection, table: sa.Table) -> Iterator[bytes]:
    def encode(value: bytes | date) -> str:
        return base64.b64encode(value).decode() if isinstance(value, bytes) else value.isoformat()

    query = sa.select(table).order_by(*table.primary_key).execution_options(yield_per=20)
    for row in connection.execute(query).mappings():
        yield json.dumps(dict(row), default=encode, ensure_ascii=False).encode() + b"\n"


@contextmanager
def _opened(path: Path) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(path) as archive:
            yield archive
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, ValidationError) as error:
        raise InvalidBackup(f"{path} bir Evrak yedeği değil, ya da bozuk veya eksik kopyalanmış.") from error


def _home_path(home: Home, member: str) -> Path:
    name = PurePosixPath(member).relative_to("home")
    target = home.root.joinpath(*name.parts)
    is_addition = target.parent == home.additions and target.suffix == ".json"
    if not is_addition and target not in (home.file_plan, home.institution):
        raise InvalidBackup(f"Yedekte beklenmeyen bir dosya var: {member}")
    return target


def _save_what_would_be_lost(database: Database, home: Home, files: dict[Path, bytes], replace: bool) -> Path | None:
    with database.reading() as connection:
        users_data = (tables.cases, tables.jobs, tables.accounts)
        in_use = any(connection.execute(sa.select(table).limit(1)).first() for table in users_data)
    if not in_use and all(not target.exists() or target.read_bytes() == data for target, data in files.items()):
        return None
    if not replace:
        raise Conflict(
            "Burada zaten kayıt, hesap ya da kurum dosyası var; hiçbir şey değiştirilmedi. "
            "Üzerine yazmak için sunucuları durdurup --replace ekleyin; mevcut veri önce yedeklenir."
        )
    saved = home.root / "backups" / f"before-restore-{clock.now():%Y%m%dT%H%M%S}-{uuid4().hex[:6]}.zip"
    saved.parent.mkdir(parents=True, exist_ok=True)
    create_backup(database, home, saved)
    return saved


def _replace_tables(connection: sa.Connection, archive: zipfile.ZipFile, manifest: Manifest) -> None:
    cases = tables.cases
    erased = set(connection.execute(sa.select(cases.c.id, cases.c.created_at).where(cases.c.erased_at.is_not(None))))
    for table in reversed(_reflected(connection)):
        table.drop(connection)
    schema.upgrade(connection, manifest.revision)
    for table in _reflected(connection):
        if table.name not in _TRANSIENT:
            _load(connection, table, archive)
            if connection.scalar(sa.select(sa.func.count()).select_from(table)) != manifest.rows[table.name]:
                raise InvalidBackup(f"Yedek bozuk: {table.name} tablosunun satır sayısı tutmuyor.")
    schema.upgrade(connection, schema.REVISIONS[-1])
    history.record(connection, COMMAND_LINE.name, "restored", detail={"backup_of": manifest.created_at})
    # An older backup must not bring back what a citizen has had erased since.
    for case_id, _ in erased.intersection(connection.execute(sa.select(cases.c.id, cases.c.created_at))):
        erasure.erase(connection, case_id, COMMAND_LINE.name)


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
