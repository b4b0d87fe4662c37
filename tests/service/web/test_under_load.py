from threading import Event

import anyio
import httpx

from service.engine import Engine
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
