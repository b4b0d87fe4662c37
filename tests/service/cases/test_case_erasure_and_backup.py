import io
import json
import shutil
import zipfile
from contextlib import closing
from datetime import timedelta
from pathlib import Path

import pytest
import sqlalchemy as sa

from agents.state import Submission
from corpus import clock
from corpus.files import write_atomically
from service.access.errors import Forbidden, SignInRequired
from service.cases import backup, catalogue, erasure
from service.cases.backup import create_backup
from service.cases.restore import restore_backup
from service.cases.schemas import CaseQuery, Closing, DraftEdit, Note
from service.database import Database, tables
from service.errors import Conflict, Erased, ErasureUnfinished, InvalidBackup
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
    job = services.jobs.submit(
        ADMIN, [Upload(petition().source, io.BytesIO(petition().content)) for _ in "ab"], key="j-1"
    )
    with services.database.reading() as connection:
        file_id = connection.scalar(sa.select(tables.job_files.c.id).where(tables.job_files.c.position == 1))
    process_file(services.database, analyst, "bir", file_id)
    case_id = services.jobs.cancel(ADMIN, job.id).files[0].case_id
    edit = DraftEdit(version=1, text="Sayın Zeliha Karabulutoğlu", note="Zeliha Hanım 0532 111 22 33 ile arandı.")
    return services.editor.edit_draft(ADMIN, case_id, edit, "k-2")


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
        services.cases.file(ADMIN, case.id)
    with pytest.raises(Erased):
        services.editor.add_note(ADMIN, case.id, Note(note=PERSONAL[0]))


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
        services.editor.close(ADMIN, old.id, Closing(version=2))
        monkeypatch.setattr(clock, "now", lambda: start + timedelta(2))
        services.editor.close(ADMIN, recent.id, Closing(version=1))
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
    files = {
        "additions/yönerge.json": b"{}",
        "additions/sources/a.pdf": b"%",
        "file-plan.json": b"[]",
        "institution.yaml": b"name: X",
    }
    for name, data in files.items():
        write_atomically(home.root / name, data)
    before = all_rows(services.database, leave_out=["counters", "accounts"])
    create_backup(services.database, home, tmp_path / "yedek.zip")
    target = CaseServices(Settings(home=new_home.root, database_url=new_url(target_kind)), analyst)

    with closing(target.database):
        assert restore_backup(target.database, new_home, tmp_path / "yedek.zip").unconfirmed == ["ebys"]
        catalogue.catch_up(target.database, analyst.institution)

        after = all_rows(target.database, leave_out=["counters", "accounts"])
        assert after["history"].pop().action == "restored"
        assert after == before
        assert {name: (new_home.root / name).read_bytes() for name in files} == files
        with pytest.raises(SignInRequired, match="onay"):
            target.accounts.by_key(key, "")
        target.accounts.confirm("ebys")
        assert [found.id for found in target.cases.page(ADMIN, CaseQuery(q="karabulutoğlu")).cases] == [case.id]
        assert target.accounts.by_key(key, "").units == ("hukuk",)
        assert target.cases.get(ADMIN, case.id) == services.cases.get(ADMIN, case.id)
        assert target.cases.register(ADMIN, petition())[0].registry_number.endswith("/000003")
        with pytest.raises(sa.exc.IntegrityError), target.database.writing() as connection:
            connection.execute(tables.history.update().values(actor=""))


def test_a_restore_revives_no_key_erased_case_number_id_or_cursor(services, settings, tmp_path):
    home, old, newer = Home(settings.home), tmp_path / "eski.zip", tmp_path / "yeni.zip"
    first, _ = services.cases.register(ADMIN, petition())
    removed, rotated = (services.accounts.add_key(name, "admin") for name in ("eski", "ebys"))
    create_backup(services.database, home, old)
    second, _ = services.cases.register(ADMIN, petition())
    create_backup(services.database, home, newer)
    services.accounts.remove("eski", "key")
    current = services.accounts.rotate_key("ebys")
    for case in (first, second):
        services.cases.erase(ADMIN, case.id)
    cursor = services.cases.events(ADMIN, None, 100).next_cursor

    with pytest.raises(Conflict, match="--replace"):
        restore_backup(services.database, home, old)
    restored = restore_backup(services.database, home, old, replace=True)

    assert restored.later_record and backup.verify_backup(restored.saved).rows["cases"] == 2
    assert [bool(services.accounts.holder_of(key)) for key in (removed, rotated, current)] == [False, False, True]
    assert services.cases.get(ADMIN, first.id).analysis is None
    third, _ = services.cases.register(ADMIN, petition())
    assert (third.id, third.registry_number[-1]) == (3, "3")
    assert services.cases.events(ADMIN, cursor, 100).events[-1].case_id == third.id
    restore_backup(services.database, home, newer, replace=True)
    assert services.cases.get(ADMIN, second.id).analysis is None


def test_an_erasure_that_a_reader_holds_up_says_so_and_is_finished_later(services, analyst, monkeypatch):
    monkeypatch.setattr(erasure, "PATIENCE_SECONDS", 0.3)
    case = busy_case(services, analyst)
    with services.database.reading() as reader:
        reader.execute(sa.select(tables.registry)).all()
        with pytest.raises(ErasureUnfinished):
            services.cases.erase(ADMIN, case.id)
        assert services.cases.get(ADMIN, case.id).erasure_pending

    assert not services.cases.erase(ADMIN, case.id).erasure_pending
    assert "arabulut" not in bytes_on_disk(services.database).decode(errors="ignore")


def test_an_erasure_cut_short_by_a_kill_is_finished_by_the_next_server(services, analyst):
    case = busy_case(services, analyst)
    with services.database.writing() as connection:
        erasure.erase(connection, case.id, "mudur")
    services.finish_erasures()

    assert "arabulut" not in bytes_on_disk(services.database).decode(errors="ignore")


def test_what_the_last_release_stored_opens_whole(kind, new_url, analyst, shared_data, tmp_path):
    stored, url = shared_data / "stored-e8bfa3d", new_url(kind)
    expected = json.loads((stored / "expected.json").read_text(encoding="utf-8"))
    with closing(Database(url)) as database:
        restore_backup(database, Home(tmp_path), stored / "backup.zip")
    shutil.copyfile(stored / "cases.sqlite", tmp_path / "cases.sqlite")

    assert len(list(Home(tmp_path).additions.glob("*.json"))) == 2
    for one in (url, f"sqlite:///{tmp_path / 'cases.sqlite'}"):
        services = CaseServices(Settings(home=tmp_path, database_url=one), analyst)
        with closing(services.database):
            for case_id, (number, status, unit, due, draft, actions, articles) in expected.items():
                case = services.cases.shown_after_change(ADMIN, int(case_id))
                assert (case.registry_number, case.status, case.unit) == (number, status, unit)
                assert str(case.due_date) == str(due)
                assert [entry.action for entry in case.history if entry.action != "read"] == actions
                assert [article.text for article in case.articles] == articles
                assert (case.analysis and case.analysis.draft and case.analysis.draft.text) == draft
            assert [case.id for case in services.cases.page(ADMIN, CaseQuery(q="Dönmezoğlu köpek")).cases] == [1]
            assert services.cases.overview(ADMIN).total == len(expected)
            assert len(services.cases.events(ADMIN, None, 100).events) == sum(len(one[5]) for one in expected.values())
            again, _ = services.cases.register(ADMIN, Submission(services.cases.file(ADMIN, 1).content, "a.txt"))
            assert (again.id, again.duplicate_of) == (len(expected) + 1, 1)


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
