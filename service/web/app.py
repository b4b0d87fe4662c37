"""The FastAPI application."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from fastapi import FastAPI
from fastapi_offline import FastAPIOffline
from pydantic.json_schema import models_json_schema

from service.access.errors import Unprotected
from service.access.network import HostPolicy
from service.engine import Engine
from service.engine.reloader import Reloader
from service.settings import VERSION
from service.web import monitoring, pages
from service.web.access import ANY_ROLE, CLERK, SIGNED_IN_CLERK, Guard
from service.web.api import case_changes, cases, jobs, laws, meta, paperwork, search, session
from service.web.health import HealthCheck
from service.web.intake import PostedText
from service.web.limits import BodyLimit
from service.web.monitoring import Metrics, Monitor
from service.web.problems import RESPONSES, Problem, answer_with_problems
from service.web.queue import WorkQueue
from service.web.services import CaseServices
from service.web.strictness import STRICT

DESCRIPTION = "Turkish legislation search and paperwork analysis. Results are aids to an official, not legal advice."


def create_app(engine: Engine, host: str = "127.0.0.1", *, serving: bool = False) -> FastAPI:
    """`host` is the address that the server will listen on, which decides whether sign-in may be left out.

    `serving` marks the database as in use, so that a restore refuses to run.
    """
    services = CaseServices(engine.settings, engine, serving=serving)
    network = HostPolicy(host, engine.settings.allowed_hosts.split(","))
    if not network.on_loopback and not services.accounts.exist():
        services.database.close()
        raise Unprotected(host)
    app = FastAPIOffline(
        title="Evrak",
        version=VERSION,
        description=DESCRIPTION,
        responses=RESPONSES,
        lifespan=_lifespan,
        # ReDoc fetches a logo from its maker's site, and Swagger UI would ask an outside validator.
        redoc_url=None,
        swagger_ui_parameters={"validatorUrl": None},
    )
    queues = [WorkQueue(engine.settings.workers, engine.settings.queue_length) for _ in range(3)]
    app.state.engine = engine
    app.state.services = services
    app.state.network = network
    app.state.queue, app.state.slow_queue, app.state.desk_queue = queues
    app.state.health = HealthCheck(engine.settings, services)
    app.state.metrics = Metrics(
        pending=lambda: sum(queue.pending for queue in queues), indexed=lambda: engine.status().index.indexed
    )

    engine.watch(app.state.metrics.count)
    answer_with_problems(app)
    _describe_hand_read_bodies(app)
    app.include_router(meta.router)
    app.include_router(session.router, dependencies=[STRICT])
    for module in (monitoring, search, laws):
        app.include_router(module.router, dependencies=[ANY_ROLE, STRICT])
    app.include_router(paperwork.router, dependencies=[CLERK, STRICT])
    for module in (cases, case_changes, jobs):
        app.include_router(module.router, dependencies=[SIGNED_IN_CLERK, STRICT])
    pages.add_pages(app)
    # The last one added is the outermost.
    app.add_middleware(BodyLimit, uploads=jobs.UPLOAD_LIMITS | pages.UPLOAD_LIMITS)
    app.add_middleware(Guard, network=network)
    app.add_middleware(Monitor, metrics=app.state.metrics)
    app.add_middleware(pages.ErrorPages)
    return app


def _describe_hand_read_bodies(app: FastAPI) -> None:
    """Adds the schemas that routes only refer to, so that a generated client has one class for each."""
    derived = app.openapi

    def openapi() -> dict[str, Any]:
        document = derived()
        models = [(model, "validation") for model in (Problem, PostedText)]
        added = models_json_schema(models, ref_template="#/components/schemas/{model}")[1]["$defs"]  # type: ignore[arg-type]
        document["components"]["schemas"] = added | document["components"]["schemas"]
        return document

    app.openapi = openapi  # type: ignore[method-assign]


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    engine: Engine = app.state.engine
    # Loads the index and the models, so that a fault stops the start and `/health` never waits for them.
    engine.status()
    reloader = Reloader(engine)
    reloader.start()
    app.state.services.start()
    try:
        yield
    finally:
        reloader.stop()
        app.state.services.stop()
