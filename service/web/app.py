"""The FastAPI application."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI
from fastapi_offline import FastAPIOffline

from service.access.errors import Unprotected
from service.access.network import Network
from service.engine import Engine
from service.engine.reloader import Reloader
from service.web import monitoring, pages
from service.web.access import ANY_ROLE, CLERK, Guard
from service.web.api import cases, jobs, laws, meta, paperwork, search, session
from service.web.limits import BodyLimit
from service.web.monitoring import Metrics, Monitor
from service.web.problems import RESPONSES, answer_with_problems
from service.web.queue import WorkQueue
from service.web.services import CaseServices

DESCRIPTION = "Turkish legislation search and paperwork analysis. Results are aids to an official, not legal advice."


def create_app(engine: Engine, host: str = "127.0.0.1") -> FastAPI:
    """`host` is the address that the server will listen on, which decides whether sign-in may be left out."""
    services = CaseServices(engine.settings, engine)
    network = Network(host, engine.settings.allowed_hosts.split(","))
    if not network.on_loopback and not services.accounts.exist():
        services.database.close()
        raise Unprotected(host)
    app = FastAPIOffline(
        title="Evrak",
        version=version("evrak"),
        description=DESCRIPTION,
        responses=RESPONSES,
        lifespan=_lifespan,
        # ReDoc fetches a logo from its maker's site, and Swagger UI would ask an outside validator.
        redoc_url=None,
        swagger_ui_parameters={"validatorUrl": None},
    )
    queue = WorkQueue(engine.settings.workers, engine.settings.queue_length)
    app.state.engine = engine
    app.state.services = services
    app.state.network = network
    app.state.queue = queue
    app.state.metrics = Metrics(pending=lambda: queue.pending, indexed=lambda: engine.corpus.searcher.coverage)

    answer_with_problems(app)
    for module in (meta, session):
        app.include_router(module.router)
    for module in (monitoring, search, laws):
        app.include_router(module.router, dependencies=[ANY_ROLE])
    for module in (paperwork, cases, jobs):
        app.include_router(module.router, dependencies=[CLERK])
    pages.add_pages(app)
    # The last one added is the outermost.
    app.add_middleware(BodyLimit, uploads=jobs.UPLOAD_LIMITS | pages.UPLOAD_LIMITS)
    app.add_middleware(Guard, network=network)
    app.add_middleware(Monitor, metrics=app.state.metrics)
    app.add_middleware(pages.ErrorPages)
    return app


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
