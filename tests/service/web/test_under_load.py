import errno
import tempfile
import tracemalloc
from threading import Event

import anyio
import httpx
import sqlalchemy as sa
from fastapi.testclient import TestClient

from service.engine import Engine
from service.web import health
from service.web.app import create_app


def test_health_answers_while_work_waits_and_a_full_queue_says_when_to_retry(settings):
    engine = Engine(settings.model_copy(update={"workers": 1, "queue_length": 2}))
    app, release, search, statuses = create_app(engine), Event(), engine.search, []
    engine.search = lambda request: release.wait(60) and search(request)

    async def scenario():
        async with httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://localhost") as client:

            async def ask():
                response = await client.post("/v1/search", json={"query": "bal"})
                statuses.append(response.status_code)
                return response

            async with anyio.create_task_group() as clients:
                for _ in range(3):
                    clients.start_soon(ask)
                with anyio.fail_after(60):
                    while app.state.queue.pending < 3:
                        await anyio.sleep(0.01)
                health, refused = await client.get("/health"), await ask()
                release.set()
            return health, refused

    health, refused = anyio.run(scenario)
    assert health.status_code == 200 and int(refused.headers["retry-after"]) > 0
    assert statuses == [503, 200, 200, 200]


def test_documents_hold_up_no_search_wait_on_disk_and_are_dropped_when_their_client_leaves(settings):
    engine = Engine(settings.model_copy(update={"workers": 1}))
    app, release, analysed = create_app(engine), Event(), []
    engine.analyze = lambda submission, mode: analysed.append(submission.source) or (release.wait(60) and 1 / 0)

    async def upload(name, left):
        """As a server hands it over: the body in pieces, and then the news that the client has gone."""
        pieces = [f'--x\r\nContent-Disposition: form-data; name="file"; filename="{name}"\r\n\r\n'.encode()]
        pieces += [bytes(2**16)] * 320 + [b"\r\n--x--\r\n"]

        async def receive():
            if pieces:
                return {"type": "http.request", "body": pieces.pop(0), "more_body": bool(pieces)}
            if not left.is_set():
                await left.wait()
            return {"type": "http.disconnect"}

        async def send(message):
            pass

        headers = [(b"host", b"localhost"), (b"content-type", b"multipart/form-data; boundary=x")]
        await app(
            {"type": "http", "method": "POST", "path": "/v1/analyze", "query_string": b"", "headers": headers},
            receive,
            send,
        )

    async def until_pending(count):
        while app.state.slow_queue.pending != count:
            await anyio.sleep(0.01)

    async def scenario():
        left = anyio.Event()
        async with httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://localhost") as client:
            with anyio.fail_after(60):
                async with anyio.create_task_group() as clients:
                    clients.start_soon(upload, "hung", anyio.Event())
                    await until_pending(1)
                    tracemalloc.start()
                    for _ in range(3):
                        clients.start_soon(upload, "waiting", left)
                    await until_pending(4)
                    await anyio.sleep(0.2)
                    held = tracemalloc.get_traced_memory()[0]
                    tracemalloc.stop()
                    search = await client.post("/v1/search", json={"query": "bal"})
                    left.set()
                    await until_pending(1)
                    release.set()
        return search, held

    search, held = anyio.run(scenario)
    assert search.status_code == 200 and analysed == ["hung"]
    assert held < 30 * 2**20


def test_health_owns_up_to_the_database_the_disk_and_ocr(settings, monkeypatch):
    client = TestClient(create_app(Engine(settings)), base_url="http://localhost")
    monkeypatch.setattr(health, "FRESH_SECONDS", 0)
    monkeypatch.setattr(health, "ocr_problem", lambda: None)

    def told(part):
        answer = client.get("/health")
        return answer.status_code, answer.json()["status"], answer.json()[part]

    def refuse(*_):
        raise sa.exc.OperationalError("", {}, ConnectionError())

    assert told("database") == (200, "ok", "ok")
    for target, name, fault, part, expected in (
        (health, "ocr_problem", lambda: "Tesseract yok.", "ocr", (200, "degraded", "unavailable")),
        (health, "LEAST_FREE_BYTES", 2**62, "disk", (503, "unavailable", "full")),
        (sa.Engine, "connect", refuse, "database", (503, "unavailable", "unavailable")),
    ):
        with monkeypatch.context() as broken:
            broken.setattr(target, name, fault)
            assert told(part) == expected
    hung = Event()
    monkeypatch.setattr(health, "PATIENCE_SECONDS", 0.1)
    monkeypatch.setattr(client.app.state.services.jobs, "held_up", lambda: hung.wait(60) * 0)
    assert told("database") == (503, "unavailable", "unavailable")
    hung.set()


def test_a_full_temporary_folder_is_no_fault_of_the_request(client, monkeypatch):
    def full(self):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(tempfile.SpooledTemporaryFile, "rollover", full)
    answer = client.post("/v1/analyze", files={"file": ("büyük.txt", bytes(2**21))})

    assert (answer.status_code, answer.json()["code"], "Retry-After" in answer.headers) == (503, "disk_full", True)
