"""Two real servers on one PostgreSQL, as in compose.yaml. One is killed part-way and never comes back."""

import os
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager

import httpx
import psycopg
import pytest

from tests.service.cases.scripted import leaked, petition_text, wait_until

DOCUMENTS = 200
KILLED_AFTER = 60


@contextmanager
def server(home, database_url):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    settings = {"HOME": str(home), "DATABASE_URL": database_url, "PROFILE": "lexical", "WORKER_TIMEOUT": "5"}
    environment = os.environ | {"OMP_NUM_THREADS": "1"} | {f"EVRAK_{name}": value for name, value in settings.items()}
    command = [sys.executable, "-m", "service.cli", "serve", "--port", str(port)]
    with (
        home.with_suffix(".log").open("wb") as log,
        subprocess.Popen(command, env=environment, stdout=log, stderr=log) as process,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=60, trust_env=False) as client,
    ):
        try:
            yield process, client
        finally:
            process.kill()


def is_up(process, client):
    assert process.poll() is None
    try:
        return client.get("/health").is_success
    except httpx.ConnectError:
        return False


def frozen_with_work_in_hand(process, database):
    """Stop the victim at a moment when it holds files, so that the other has to take them over."""
    process.send_signal(signal.SIGSTOP)
    holders = "SELECT count(DISTINCT executor_id) FROM dbos.workflow_status WHERE status = 'PENDING'"
    if database.execute(holders).fetchone() == (2,):
        return True
    process.send_signal(signal.SIGCONT)
    return False


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_every_accepted_document_is_stored_exactly_once(new_url, tmp_path):
    url = new_url("postgresql")
    texts = {
        f"{number}.txt": petition_text(subject=f"{number} numaralı taşınmazın vergisi") for number in range(DOCUMENTS)
    }
    with ExitStack() as stack:
        (victim, first), (survivor, second) = (stack.enter_context(server(tmp_path / name, url)) for name in "ab")
        database = stack.enter_context(psycopg.connect(url, autocommit=True))
        wait_until(lambda: is_up(victim, first) and is_up(survivor, second), 180)

        def count(rows):
            return database.execute(f"SELECT count(*) FROM {rows}").fetchone()[0]

        for client, name in ((first, "a"), (second, "b")):
            client.headers["X-API-Key"] = (tmp_path / name / "local.key").read_text(encoding="utf-8").strip()
        events, cursor = [], "0"

        def follow():
            nonlocal cursor
            page = second.get("/v1/events", params={"after": cursor, "limit": 1000}).json()
            events.extend(page["events"])
            cursor = page["next_cursor"]
            return len(events)

        accepted = first.post("/v1/jobs", files=[("files", (name, text.encode())) for name, text in texts.items()])
        wait_until(lambda: follow() >= KILLED_AFTER and frozen_with_work_in_hand(victim, database), 300)
        victim.kill()
        assert count("cases") < DOCUMENTS
        wait_until(lambda: follow() and not count("job_files WHERE status = 'waiting'"), 600)
        follow()

        job = second.get(accepted.headers["Location"]).json()
        stored = database.execute(
            "SELECT number, name, content, analysis::json #>> '{document,text}' FROM cases "
            "JOIN case_originals o ON o.case_id = id JOIN case_contents c ON c.case_id = id ORDER BY number"
        ).fetchall()
        assert (job["status"], job["done"], count("cases")) == ("finished", DOCUMENTS, DOCUMENTS)
        assert (
            count("history WHERE action = 'registered'") == len({file["case_id"] for file in job["files"]}) == DOCUMENTS
        )

    assert [event["case_id"] for event in events] == list(range(1, DOCUMENTS + 1))
    assert [number for number, *_ in stored] == list(range(1, DOCUMENTS + 1))
    assert {name: content.decode() for _, name, content, _ in stored} == texts
    assert all(analysed.strip() == texts[name].strip() for _, name, _, analysed in stored)
    assert leaked("".join(log.read_text(encoding="utf-8") for log in tmp_path.glob("*.log"))) == []
