import subprocess
import sys

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from alembic.script import ScriptDirectory

from service.cases.schemas import Note
from service.database import Database, schema, tables
from service.errors import DatabaseUnavailable
from tests.service.cases.scripted import ADMIN, petition


def test_the_migrations_make_the_declared_schema(services):
    with services.database.reading() as connection:
        declared = {"include_name": lambda name, *_: not (name or "").startswith(tables.SEARCH_TABLE)}
        assert compare_metadata(MigrationContext.configure(connection, opts=declared), tables.metadata) == []
    scripts = ScriptDirectory(str(schema.MIGRATIONS)).walk_revisions()
    assert tuple(script.revision for script in scripts)[::-1] == schema.REVISIONS


def test_servers_that_start_at_once_on_an_empty_database_all_come_up(kind, new_url):
    program = "import sys, alembic.command, service.database as d; print(flush=True); d.Database(input())"
    servers = [
        subprocess.Popen([sys.executable, "-c", program], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        for _ in range(2)
    ]
    url = new_url(kind)
    for server in servers:
        server.stdout.readline()
    for server in servers:
        server.stdin.write(f"{url}\n".encode())
        server.stdin.flush()
    for server in servers:
        server.communicate(timeout=60)
    assert [server.returncode for server in servers] == [0, 0]


def test_the_database_itself_refuses_to_rewrite_history(services, kind):
    case, _ = services.cases.register(ADMIN, petition())
    services.editor.add_note(ADMIN, case.id, Note(note="İlk not."))
    statements = [
        "UPDATE history SET actor = 'başkası'",
        "DELETE FROM history WHERE action = 'registered'",
        "UPDATE history_notes SET note = ''",
        "DELETE FROM history_notes",
        "TRUNCATE cases CASCADE" if kind == "postgresql" else "INSERT OR REPLACE INTO history SELECT * FROM history",
    ]
    for statement in statements:
        with pytest.raises(sa.exc.IntegrityError, match="append-only"), services.database.writing() as connection:
            connection.execute(sa.text(statement))


def test_a_database_from_a_newer_version_is_left_alone(services, settings):
    with services.database.writing() as connection:
        connection.execute(sa.text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(DatabaseUnavailable, match="daha yeni"):
        Database(settings.database_url)


@pytest.mark.parametrize("url", ["", "sqlite:///:memory:", "mysql://ad:gizli@localhost/evrak", "veritabanı"])
def test_an_unusable_url_is_named_without_being_repeated(url):
    with pytest.raises(DatabaseUnavailable, match="EVRAK_DATABASE_URL") as refusal:
        Database(url)
    assert "gizli" not in str(refusal.value)


def test_a_file_that_is_no_database_is_refused_and_kept(tmp_path):
    path = tmp_path / "notlar.txt"
    path.write_text("not a database " * 100, encoding="utf-8")
    with pytest.raises(DatabaseUnavailable):
        Database(f"sqlite:///{path}")
    assert path.read_text(encoding="utf-8") == "not a database " * 100
