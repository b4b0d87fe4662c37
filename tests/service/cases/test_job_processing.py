import io
import subprocess
import sys
from datetime import date, timedelta
from pathlib import Path

import pytest
import sqlalchemy as sa

from corpus import clock
from models.errors import ModelUnavailable
from service.cases.schemas import CaseQuery
from service.database.tables import job_files
from service.errors import InvalidInput, Missing, Overloaded
from service.jobs import store
from service.jobs.processing import MAX_ATTEMPTS, process_file
from service.jobs.store import Upload
from tests.service.cases.scripted import ADMIN, FINANCE, LEGAL, leaked, petition, together, wait_until


def uploads(*contents):
    return [Upload(f"Zeliha {number}.txt", io.BytesIO(content)) for number, content in enumerate(contents)]


def only_file(services):
    job = services.jobs.submit(FINANCE, uploads(petition().content))
    with services.database.reading() as connection:
        return job, connection.scalar(sa.select(job_files.c.id))


def workflow_tables(database):
    if database.is_sqlite:
        return Path(f"{database.url.database}.workflows").read_bytes().decode(errors="ignore")
    with database.reading() as connection:
        names = sa.inspect(connection).get_table_names("dbos")
        return repr([connection.execute(sa.text(f"SELECT * FROM dbos.{name}")).all() for name in names])


def test_files_accepted_before_a_start_each_get_a_case_or_an_error(services, analyst, monkeypatch, caplog, capfd):
    analyze = analyst.analyze

    def faulty(submission, mode):
        if b"HATA" in submission.content:
            raise ValueError(submission.content.decode())
        return analyze(submission, mode)

    monkeypatch.setattr(analyst, "analyze", faulty)
    monkeypatch.setattr(store, "MAX_FILE_BYTES", 5000)
    good = petition().content
    job = services.jobs.submit(
        FINANCE, uploads(good, b"%PDF-1.7 kesik", good + b"HATA", b"x" * 5001, good), date(2026, 3, 3)
    )
    assert (job.status, job.waiting, job.failed) == ("running", 4, 1)

    services.start()
    try:
        wait_until(lambda: services.jobs.get(FINANCE, job.id).status == "finished")
    finally:
        services.stop()

    files = services.jobs.get(FINANCE, job.id).files
    assert [file.status for file in files] == ["done", "failed", "failed", "failed", "done"]
    assert "PDF" in files[1].error and "ValueError" in files[2].error and "büyük" in files[3].error
    case = services.cases.get(FINANCE, files[0].case_id)
    assert (case.received, case.created_by, case.registry_number) == (
        date(2026, 3, 3),
        "mali",
        files[0].registry_number,
    )
    engine_side = workflow_tables(services.database)
    assert "register_file" in engine_side and "pickle" not in engine_side
    assert leaked(engine_side + caplog.text + "".join(capfd.readouterr()) + files[2].error) == []
    with services.database.reading() as connection:
        assert set(connection.scalars(sa.select(job_files.c.content))) == {None}
    assert [summary.done for summary in services.jobs.recent(ADMIN)] == [2] and services.jobs.recent(LEGAL) == []
    with pytest.raises(Missing):
        services.jobs.get(LEGAL, job.id)


def test_a_file_processed_twice_at_once_is_stored_once(services, analyst):
    job, file_id = only_file(services)
    together(lambda _: process_file(services.database, analyst, file_id), MAX_ATTEMPTS)
    process_file(services.database, analyst, file_id)

    assert services.cases.page(ADMIN, CaseQuery()).total == services.jobs.get(ADMIN, job.id).done == 1


def test_a_file_that_keeps_killing_its_server_is_given_up(services, analyst, monkeypatch):
    def dying(*_):
        raise SystemExit

    job, file_id = only_file(services)
    monkeypatch.setattr(analyst, "analyze", dying)
    for _ in range(MAX_ATTEMPTS):
        with pytest.raises(SystemExit):
            process_file(services.database, analyst, file_id)
    process_file(services.database, analyst, file_id)

    assert "yarıda kaldı" in services.jobs.get(ADMIN, job.id).files[0].error


def test_a_fault_of_the_server_does_not_cost_the_file(services, analyst, monkeypatch):
    def unavailable(*_):
        raise ModelUnavailable("Model bulunamadı.")

    job, file_id = only_file(services)
    with monkeypatch.context() as broken:
        broken.setattr(analyst, "analyze", unavailable)
        for _ in range(MAX_ATTEMPTS + 1):
            process_file(services.database, analyst, file_id)
    process_file(services.database, analyst, file_id)

    assert services.jobs.get(ADMIN, job.id).done == 1


def test_a_file_that_waits_past_midnight_keeps_its_day_of_receipt(services, analyst, monkeypatch):
    earlier = clock.today() - timedelta(2)
    with monkeypatch.context() as then:
        then.setattr(clock, "today", lambda: earlier)
        _, file_id = only_file(services)
    process_file(services.database, analyst, file_id)

    assert services.cases.page(ADMIN, CaseQuery()).cases[0].received == earlier


def test_an_upload_is_accepted_once_whole_and_within_limits(services, monkeypatch):
    jobs = together(lambda _: services.jobs.submit(FINANCE, uploads(b"bir", b"iki"), key="j-1"), 4)
    monkeypatch.setattr(store, "MAX_WAITING_FILES", 3)

    assert len({job.id for job in jobs}) == 1
    with pytest.raises(InvalidInput, match="başka bir içerikle"):
        services.jobs.submit(FINANCE, uploads(b"bir"), key="j-1")
    with pytest.raises(InvalidInput, match="en az 1"):
        services.jobs.submit(FINANCE, [])
    with pytest.raises(Overloaded):
        services.jobs.submit(FINANCE, uploads(b"bir", b"iki"))
    assert [job.total for job in services.jobs.recent(FINANCE)] == [2]


def test_the_first_upload_imports_nothing_that_other_threads_queries_trip_over(tmp_path):
    script = (
        "import sys; from service.web.services import CaseServices; from service.settings import Settings;"
        "s = CaseServices(Settings(home=sys.argv[1], database_url=f'sqlite:///{sys.argv[1]}/cases.sqlite'), None);"
        "s.start(); s.stop(); print('sqlalchemy.orm' in sys.modules, 'dbos' in sys.modules)"
    )
    ran = subprocess.run([sys.executable, "-c", script, tmp_path], capture_output=True, text=True, check=True)

    assert ran.stdout.split() == ["True", "False"]
