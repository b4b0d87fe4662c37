"""Backups. An archive is a ZIP of JSON lines, the same from SQLite and PostgreSQL.

Tables are read as the database has them, not as the code declares them. An older backup is therefore loaded into the
schema of its own day, and then migrated like any older database.
"""

import base64
import hashlib
import json
import shutil
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from datetime import date, datetime
from pathlib import Path
from tempfile import TemporaryFile

import sqlalchemy as sa
from pydantic import BaseModel, ValidationError

from corpus import clock
from corpus.files import replacing
from service.access.principal import COMMAND_LINE
from service.database import Database, schema, tables
from service.database.history import record
from service.errors import InvalidBackup
from service.installation.home import Home

FORMAT = 1
MANIFEST = "manifest.json"
UNFINISHED_SUFFIX = ".unfinished"
TRANSIENT = {schema.VERSION_TABLE, tables.sessions.name, tables.attempts.name, tables.workers.name}
# The added texts are taken from the home, and their table is filled from there again.
TRANSIENT |= {tables.shared_texts.name}


class BackupManifest(BaseModel):
    format: int = FORMAT
    revision: str
    created_at: datetime
    rows: dict[str, int] = {}
    sha256: dict[str, str] = {}


def create_backup(database: Database, home: Home, path: Path, institution: Path | None = None) -> BackupManifest:
    """One consistent state, taken while servers run. `path` appears only when it is whole and has been read back.

    `institution` is the institution's file where it lies outside the home.
    """
    # A kill during the long part leaves nothing, since the file has no name. During the copy it leaves one in sight.
    unfinished = path.with_name(f"{path.name}{UNFINISHED_SUFFIX}")
    unfinished.unlink(missing_ok=True)
    with TemporaryFile(dir=path.parent) as nameless:
        with zipfile.ZipFile(nameless, "w", zipfile.ZIP_DEFLATED) as archive:
            _write_archive(archive, database, home, institution or home.institution)
        nameless.seek(0)
        with replacing(path, private=True, partial=unfinished):
            with unfinished.open("wb") as copy:
                shutil.copyfileobj(nameless, copy)
            manifest = verify_backup(unfinished)
    with database.writing() as connection:
        record(connection, COMMAND_LINE.name, "backed_up")
    return manifest


def holds_data(database: Database) -> bool:
    """Whether anybody has stored anything. A server that was only started has not."""
    added = sa.select(tables.accounts.c.name).where(~tables.accounts.c.first_start)
    with database.reading() as connection:
        queries = (sa.select(tables.cases.c.id), sa.select(tables.jobs.c.id), added)
        return any(connection.execute(query.limit(1)).first() for query in queries)


def home_files(home: Home, institution: Path) -> dict[str, Path]:
    """The files that a backup takes, by their place in the home."""
    places = {file: file for file in (*sorted(filter(Path.is_file, home.additions.rglob("[!.]*"))), home.file_plan)}
    places[home.institution] = institution
    return {place.relative_to(home.root).as_posix(): file for place, file in places.items() if file.exists()}


def verify_backup(path: Path) -> BackupManifest:
    with opened(path) as archive:
        manifest = BackupManifest.model_validate_json(archive.read(MANIFEST))
        if manifest.format > FORMAT or manifest.revision not in schema.REVISIONS:
            raise InvalidBackup(f"{path} daha yeni bir Evrak sürümüyle alınmış; Evrak'ı güncelleyin.")
        for name, expected in manifest.sha256.items():
            with archive.open(name) as member:
                if hashlib.file_digest(member, "sha256").hexdigest() != expected:  # type: ignore[call-overload]
                    raise InvalidBackup(f"{path} bozuk: {name} sağlamasını tutmuyor.")
    return manifest


def _write_archive(archive: zipfile.ZipFile, database: Database, home: Home, institution: Path) -> None:
    manifest = BackupManifest(revision=schema.REVISIONS[-1], created_at=clock.now())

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
        for table in reflected(connection):
            if table.name not in TRANSIENT:
                manifest.rows[table.name] = add(f"tables/{table.name}.jsonl", _lines(connection, table))
    for place, file in home_files(home, institution).items():
        add(f"home/{place}", [file.read_bytes()])
    archive.writestr(MANIFEST, manifest.model_dump_json(indent=2))


def reflected(connection: sa.Connection) -> list[sa.Table]:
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
def opened(path: Path) -> Iterator[zipfile.ZipFile]:
    try:
        with zipfile.ZipFile(path) as archive:
            yield archive
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, ValidationError) as error:
        raise InvalidBackup(f"{path} bir Evrak yedeği değil, ya da bozuk veya eksik kopyalanmış.") from error
