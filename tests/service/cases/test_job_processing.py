import io
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import date, timedelta
from threading import Event, Thread
from unittest.mock import Mock

import pytest
import sqlalchemy as sa

from corpus import clock
from corpus.errors import ReadingUnavailable
from models.errors import ModelUnavailable
from service.cases.schemas import CaseQuery
from service.database.tables import job_files, workers
from service.errors import DatabaseUnavailable, InvalidInput, Missing, Overloaded
from service.jobs import processing, store, worker
from service.jobs.processing import MAX_CRASHES, process_file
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
        with closing(sqlite3.connect(f"{database.url.database}.workflows")) as connection:
            return "".join(connection.iterdump())
    with database.reading() as connection:
        names = sa.inspect(connection).get_table_names("dbos")
        return repr([connection.execute(sa.text(f"SELECT * FROM dbos.{name}")).all() for name in names])


def test_files_accepted_before_a_start_each_get_a_case_or_an_error(services, analyst, monkeypatch, caplog, capfd):
    analyze, entered, go_on = analyst.analyze, Event(), Event()

    def faulty(submission, mode):
        entered.set()
        go_on.wait(60)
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
        # A finished workflow is soon deleted, so the engine's tables are read while one is held.
        wait_until(entered.is_set)
        engine_side = workflow_tables(services.database)
        go_on.set()
        wait_until(lambda: services.jobs.get(FINANCE, job.id).status == "finished")
    finally:
        services.stop()

    files = services.jobs.get(FINANCE, job.id).files
    assert [file.status for file in files] == ["done", "done", "done", "failed", "done"]
    unread = [services.cases.get(FINANCE, file.case_id) for file in files[1:3]]
    assert "PDF" in unread[0].review_reasons[0] and "beklenmeyen" in unread[1].review_reasons[0]
    assert services.cases.file(FINANCE, unread[0].id).content == b"%PDF-1.7 kesik" and "büyük" in files[3].error
    case = services.cases.get(FINANCE, files[0].case_id)
    assert (case.received, case.created_by, case.registry_number) == (
        date(2026, 3, 3),
        "mali",
        files[0].registry_number,
    )
    assert "register_file" in engine_side and "pickle" not in engine_side
    assert leaked(engine_side + caplog.text + "".join(capfd.readouterr()) + unread[1].review_reasons[0]) == []
    with services.database.reading() as connection:
        assert set(connection.scalars(sa.select(job_files.c.content))) == {None}
    assert [summary.done for summary in services.jobs.recent(ADMIN)] == [4] and services.jobs.recent(LEGAL) == []
    with pytest.raises(Missing):
        services.jobs.get(LEGAL, job.id)


def test_a_file_processed_twice_at_once_is_stored_once(services, analyst):
    job, file_id = only_file(services)
    together(lambda _: process_file(services.database, analyst, "bir", file_id), MAX_CRASHES)
    process_file(services.database, analyst, "bir", file_id)

    assert services.cases.page(ADMIN, CaseQuery()).total == services.jobs.get(ADMIN, job.id).done == 1


def raising(error):
    def analyse(*_):
        raise error

    return analyse


def test_a_file_that_keeps_killing_its_server_is_registered_unread(services, analyst, monkeypatch):
    job, file_id = only_file(services)
    monkeypatch.setattr(analyst, "analyze", raising(SystemExit))
    for server in range(MAX_CRASHES):
        with pytest.raises(SystemExit):
            process_file(services.database, analyst, str(server), file_id)
    process_file(services.database, analyst, "son", file_id)

    case = services.cases.get(ADMIN, services.jobs.get(ADMIN, job.id).files[0].case_id)
    assert case.review == "pending" and "yarıda kaldı" in case.review_reasons[0]
    assert services.cases.file(ADMIN, case.id).content == petition().content


@pytest.mark.parametrize(
    "fault",
    [
        ModelUnavailable("Model yok."),
        ReadingUnavailable("OCR durdu."),
        OSError(28, "dolu"),
        DatabaseUnavailable("Yok."),
    ],
)
@pytest.mark.parametrize("kind", ["sqlite"])
def test_faults_and_orderly_stops_of_the_server_do_not_cost_the_file(services, analyst, monkeypatch, fault):
    job, file_id = only_file(services)
    with monkeypatch.context() as broken:
        for server in map(str, range(MAX_CRASHES + 1)):
            broken.setattr(analyst, "analyze", raising(fault))
            for _ in range(MAX_CRASHES + 1):
                process_file(services.database, analyst, server, file_id)
            broken.setattr(analyst, "analyze", raising(SystemExit))
            with pytest.raises(SystemExit):
                process_file(services.database, analyst, server, file_id)
            processing.release(services.database, server)
    process_file(services.database, analyst, "son", file_id)

    assert services.cases.get(ADMIN, services.jobs.get(ADMIN, job.id).files[0].case_id).analysis.status == "done"


def test_a_fault_that_does_not_pass_ends_with_a_person_and_the_bytes(services, analyst, monkeypatch):
    job, file_id = only_file(services)
    monkeypatch.setattr(analyst, "analyze", raising(ReadingUnavailable("OCR kurulu değil.")))
    process_file(services.database, analyst, "bir", file_id)
    assert (services.jobs.get(ADMIN, job.id).files[0].error, services.jobs.held_up()) == ("OCR kurulu değil.", 1)

    monkeypatch.setattr(processing, "WAITS_AT_MOST", timedelta())
    with monkeypatch.context() as broken:
        broken.setattr(analyst, "analyze_unread", raising(ValueError()))
        process_file(services.database, analyst, "bir", file_id)
    assert services.jobs.get(ADMIN, job.id).files[0].kept
    assert services.jobs.file(FINANCE, job.id, 1).content == petition().content
    services.jobs.retry(FINANCE, job.id)
    process_file(services.database, analyst, "bir", file_id)
    assert services.cases.page(ADMIN, CaseQuery(review="pending")).total == 1


@pytest.mark.parametrize("kind", ["sqlite"])
def test_a_workflow_whose_end_was_lost_to_a_full_disk_is_run_again_without_a_restart(services, analyst, monkeypatch):
    def lose_the_end():
        with closing(sqlite3.connect(f"{services.database.url.database}.workflows", timeout=30)) as engine, engine:
            return engine.execute("UPDATE workflow_status SET status = 'PENDING' WHERE status = 'SUCCESS'").rowcount

    monkeypatch.setattr("service.jobs.workflows.ABANDONED_SECONDS", 0)
    monkeypatch.setattr(processing, "RETRY_AFTER", timedelta(days=1))
    job, _ = only_file(services)
    try:
        with monkeypatch.context() as full:
            full.setattr(analyst, "analyze", raising(OSError(28, "dolu")))
            services.start()
            wait_until(lambda: services.jobs.held_up() and lose_the_end())
        with services.database.writing() as connection:
            connection.execute(job_files.update().values(retry_at=None))
        wait_until(lambda: services.jobs.get(ADMIN, job.id).done)
    finally:
        services.stop()


@pytest.mark.parametrize("kind", ["sqlite"])
def test_a_job_engine_that_blocks_stops_neither_the_heartbeat_nor_the_server(services, analyst, monkeypatch):
    def last_heard():
        with services.database.reading() as connection:
            return connection.scalar(sa.select(workers.c.seen_at))

    blocked, engine = Event(), Mock()
    engine.reconcile.side_effect = engine.close.side_effect = lambda *_, **__: blocked.wait(60)
    monkeypatch.setattr("service.jobs.workflows.Workflows", lambda *_: engine)
    monkeypatch.setattr(worker, "STOP_SECONDS", 0.2)
    only_file(services)
    server = worker.Worker(services.database, analyst, timeout=0.4)
    server.start()
    wait_until(lambda: engine.reconcile.called)
    heard = last_heard()
    wait_until(lambda: last_heard() > heard)
    stopping = Thread(target=server.stop)
    stopping.start()
    stopping.join(30)

    assert not stopping.is_alive()
    blocked.set()
    wait_until(lambda: engine.close.called)


def test_a_cancelled_file_becomes_no_case(services, analyst):
    job, file_id = only_file(services)
    with pytest.raises(Missing):
        services.jobs.cancel(LEGAL, job.id)
    assert services.jobs.cancel(FINANCE, job.id).status == "cancelled"
    process_file(services.database, analyst, "bir", file_id)

    assert services.cases.page(ADMIN, CaseQuery()).total == 0


def test_a_file_that_waits_past_midnight_keeps_its_day_of_receipt(services, analyst, monkeypatch):
    earlier = clock.today() - timedelta(2)
    with monkeypatch.context() as then:
        then.setattr(clock, "today", lambda: earlier)
        _, file_id = only_file(services)
    process_file(services.database, analyst, "bir", file_id)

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
        "from unittest.mock import Mock;"
        "s = CaseServices(Settings(home=sys.argv[1], database_url=sys.argv[2]), Mock());"
        "s.start(); s.stop(); print('sqlalchemy.orm' in sys.modules, 'dbos' in sys.modules)"
    )
    url = f"sqlite:///{tmp_path}/cases.sqlite"
    ran = subprocess.run([sys.executable, "-c", script, tmp_path, url], capture_output=True, text=True, check=True)

    assert ran.stdout.split() == ["True", "False"]
