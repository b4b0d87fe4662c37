import io
import zipfile
from contextlib import closing
from datetime import timedelta
from pathlib import Path

import pytest
import sqlalchemy as sa

from agents.state import Submission
from corpus import clock
from corpus.files import write_atomically
from service.access.errors import Forbidden
from service.cases import backup
from service.cases.backup import create_backup, restore_backup
from service.cases.schemas import CaseQuery, Change, DraftEdit
from service.database import tables
from service.errors import Conflict, Erased, InvalidBackup
from service.installation.home import Home
from service.jobs.processing import process_file
from service.jobs.store import Upload
from service.settings import Settings
from service.web.services import CaseServices
from tests.service.cases.scripted import ADMIN, FINANCE, PERSONAL, leaked, petition


def all_rows(database, leave_out=()):
    with database.reading() as connection:
        return {
            name: connection.execute(sa.select(table).order_by(*table.primary_key)).all()
            for name, table in tables.metadata.tables.items()
            if name not in leave_out
        }


def bytes_on_disk(database):
    if database.is_sqlite:
        return b"".join(path.read_bytes() for path in Path(database.url.database).parent.iterdir())
    with database.maintaining() as connection:
        connection.exec_driver_sql("CHECKPOINT")
        folder = "'base/' || (SELECT oid FROM pg_database WHERE datname = current_database())"
        files = f"SELECT pg_read_binary_file({folder} || '/' || name, 0, 99999999, true) FROM pg_ls_dir({folder}) name"
        return b"".join(filter(None, connection.scalars(sa.text(files))))


def busy_case(services, analyst):
    """A case that came in through a job and has been worked on, so that every table holds some of it."""
    job = services.jobs.submit(ADMIN, [Upload(petition().source, io.BytesIO(petition().content))], key="j-1")
    with services.database.reading() as connection:
        file_id = connection.scalar(sa.select(tables.job_files.c.id))
    process_file(services.database, analyst, file_id)
    case_id = services.jobs.get(ADMIN, job.id).files[0].case_id
    edit = DraftEdit(version=1, text="Sayın Zeliha Karabulutoğlu", note="Zeliha Hanım 0532 111 22 33 ile arandı.")
    return services.editor.edit_draft(ADMIN, case_id, edit)


def test_erasure_leaves_no_trace_in_rows_or_files(services, analyst):
    case = busy_case(services, analyst)
    for number in range(20):
        other, _ = services.cases.register(ADMIN, Submission(f"Parktaki {number} numaralı bank kırık, onarılsın."))
    with services.database.maintaining() as connection:
        connection.exec_driver_sql("ANALYZE")
    assert "Karabulutoğlu" in bytes_on_disk(services.database).decode(errors="ignore")
    with pytest.raises(Forbidden):
        services.cases.erase(FINANCE, case.id)

    erased = services.cases.erase(ADMIN, case.id)

    remains = bytes_on_disk(services.database).decode(errors="ignore") + repr(all_rows(services.database))
    assert leaked(remains) == [] and "karabulut" not in remains
    assert (erased.registry_number, erased.unit, erased.status) == (case.registry_number, case.unit, "closed")
    assert [entry.action for entry in erased.history] == ["registered", "draft_edited", "erased"]
    assert len(all_rows(services.database)["case_vectors"]) == 20
    assert services.cases.erase(ADMIN, case.id) == erased
    assert "Parktaki" in services.cases.get(ADMIN, other.id).analysis.document.text
    with pytest.raises(Erased):
        services.cases.original(ADMIN, case.id)
    with pytest.raises(Erased):
        services.editor.add_note(ADMIN, case.id, PERSONAL[0])


def test_a_late_retry_does_not_bring_an_erased_document_back(services):
    case, _ = services.cases.register(ADMIN, petition(), "k-1")
    services.cases.erase(ADMIN, case.id)
    again, is_new = services.cases.register(ADMIN, petition(), "k-1")

    assert (again.id, again.analysis, is_new) == (case.id, None, False)


def test_retention_erases_only_what_has_long_been_closed(settings, analyst, monkeypatch):
    services = CaseServices(settings.model_copy(update={"retention_days": 10}), analyst)
    start = clock.now()
    with closing(services.database):
        old, recent, still_open = (
            busy_case(services, analyst),
            *(services.cases.register(ADMIN, petition())[0] for _ in "ab"),
        )
        services.editor.close(ADMIN, old.id, Change(version=2))
        monkeypatch.setattr(clock, "now", lambda: start + timedelta(2))
        services.editor.close(ADMIN, recent.id, Change(version=1))
        monkeypatch.setattr(clock, "now", lambda: start + timedelta(11))

        services.keep_house()

        assert [bool(services.cases.get(ADMIN, case.id).erased_at) for case in (old, recent, still_open)] == [1, 0, 0]
        assert services.jobs.recent(ADMIN) == []


@pytest.mark.parametrize("target_kind", ["sqlite", "postgresql"])
def test_a_backup_restores_into_either_database(services, analyst, settings, new_url, tmp_path, target_kind):
    case = busy_case(services, analyst)
    services.cases.erase(ADMIN, services.cases.register(ADMIN, petition())[0].id)
    services.jobs.submit(ADMIN, [Upload("bekleyen.pdf", io.BytesIO(bytes(range(256))))])
    key = services.accounts.add_key("ebys", "clerk", ["hukuk"])
    home, new_home = Home(settings.home), Home(tmp_path / "yeni")
    files = {"additions/yönerge.json": b"{}", "file-plan.json": b"[]", "institution.yaml": b"name: X"}
    for name, data in files.items():
        write_atomically(home.root / name, data)
    before = all_rows(services.database)
    create_backup(services.database, home, tmp_path / "yedek.zip")
    target = CaseServices(Settings(home=new_home.root, database_url=new_url(target_kind)), analyst)

    with closing(target.database):
        assert restore_backup(target.database, new_home, tmp_path / "yedek.zip") is None

        after = all_rows(target.database)
        assert after["history"].pop().action == "restored"
        assert after == before
        assert {name: (new_home.root / name).read_bytes() for name in files} == files
        assert target.accounts.by_key(key, "").units == ("hukuk",)
        assert target.cases.get(ADMIN, case.id) == services.cases.get(ADMIN, case.id)
        assert target.cases.register(ADMIN, petition())[0].registry_number.endswith("/000003")
        with pytest.raises(sa.exc.IntegrityError), target.database.writing() as connection:
            connection.execute(tables.history.update().values(actor=""))


def test_restore_saves_what_it_replaces_and_keeps_erasures(services, settings, tmp_path):
    home, path = Home(settings.home), tmp_path / "yedek.zip"
    first, _ = services.cases.register(ADMIN, petition())
    create_backup(services.database, home, path)
    services.cases.erase(ADMIN, first.id)
    second, _ = services.cases.register(ADMIN, petition())

    def ids():
        return sorted(case.id for case in services.cases.page(ADMIN, CaseQuery(status="all")).cases)

    with pytest.raises(Conflict, match="--replace"):
        restore_backup(services.database, home, path)
    assert ids() == [first.id, second.id]
    saved = restore_backup(services.database, home, path, replace=True)
    assert ids() == [first.id] and services.cases.get(ADMIN, first.id).analysis is None
    restore_backup(services.database, home, saved, replace=True)
    assert ids() == [first.id, second.id]


def test_a_bad_backup_or_a_failure_part_way_changes_nothing(services, settings, tmp_path, monkeypatch):
    home, good = Home(settings.home), tmp_path / "yedek.zip"
    services.cases.register(ADMIN, petition())
    create_backup(services.database, home, good)
    services.cases.register(ADMIN, petition())
    before = all_rows(services.database, leave_out=["history"])

    def rewritten(member, old, new):
        data = io.BytesIO()
        with zipfile.ZipFile(good) as source, zipfile.ZipFile(data, "w") as copy:
            for name in source.namelist():
                copy.writestr(name, source.read(name).replace(old, new) if name == member else source.read(name))
        return data.getvalue()

    for data in (
        b"",
        good.read_bytes()[:-40],
        rewritten("tables/cases.jsonl", b"mali_hizmetler", b"hukuk"),
        rewritten(backup.MANIFEST, b'"format": 1', b'"format": 2'),
        rewritten(backup.MANIFEST, b'"history": 1', b'"history": 5'),
    ):
        (tmp_path / "bozuk.zip").write_bytes(data)
        with pytest.raises(InvalidBackup):
            restore_backup(services.database, home, tmp_path / "bozuk.zip", replace=True)
        assert all_rows(services.database, leave_out=["history"]) == before
