"""Prometheus metrics and the request log. Both name a route by its pattern, never by its address or content."""

import logging
import re
import traceback
from collections.abc import Callable
from time import perf_counter
from uuid import uuid4

from fastapi import APIRouter, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector
from prometheus_client.exposition import generate_latest
from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from agents.results import Analysis
from service.web.problems import unexpected

logger = logging.getLogger("service.requests")
router = APIRouter(tags=["service"])

REQUEST_ID = "X-Request-ID"
_FIT_FOR_A_LOG = re.compile(r"[!-~]{1,200}")
_METHODS = frozenset({"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"})


class Metrics:
    def __init__(self, pending: Callable[[], float], indexed: Callable[[], float]) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        Gauge("evrak_queue_pending", "Model work running or waiting", registry=registry).set_function(pending)
        Gauge("evrak_dense_indexed_ratio", "Share of passages encoded", registry=registry).set_function(indexed)
        self.requests = Counter("evrak_requests", "Requests", ["method", "route", "status"], registry=registry)
        self.seconds = Histogram("evrak_request_seconds", "Time to answer", ["route"], registry=registry)
        self._steps = Histogram("evrak_step_seconds", "Time in a pipeline step", ["step", "status"], registry=registry)
        self._reviews = Counter("evrak_review_reasons", "Reasons given for review", ["code"], registry=registry)

    def count(self, analysis: Analysis) -> None:
        for step in analysis.steps:
            self._steps.labels(step.name, step.status).observe(step.ms / 1000)
        for code in analysis.review.codes:
            self._reviews.labels(code).inc()


@router.get("/metrics", response_class=Response, responses={200: {"content": {"text/plain": {}}}})
async def metrics(request: Request) -> Response:
    """Prometheus metrics."""
    return Response(generate_latest(request.app.state.metrics.registry), media_type=CONTENT_TYPE_LATEST)


class Monitor:
    """Counts and logs each request, and answers an unexpected fault with a problem document."""

    def __init__(self, app: ASGIApp, metrics: Metrics) -> None:
        self._app = app
        self._metrics = metrics

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        started = perf_counter()
        status, request_id = 0, Headers(scope=scope).get(REQUEST_ID, "")
        request_id = request_id if _FIT_FOR_A_LOG.fullmatch(request_id) else uuid4().hex

        async def noting(message: Message) -> None:
            nonlocal status
            status = message.get("status", status)
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message)[REQUEST_ID] = request_id
            await send(message)

        try:
            await self._app(scope, receive, noting)
        except Exception as error:  # noqa: BLE001 - the server's own report would log the message, which may quote a document
            frames = "".join(traceback.format_tb(error.__traceback__))
            fields = {"request_id": request_id}
            logger.error("request failed with %s\n%s", type(error).__name__, frames, extra={"fields": fields})
            if not status:
                await unexpected(error)(scope, receive, noting)
        self._record(scope, request_id, status, perf_counter() - started)

    def _record(self, scope: Scope, request_id: str, status: int, seconds: float) -> None:
        route = getattr(scope.get("route"), "path", "other")
        method = scope["method"] if scope["method"] in _METHODS else "other"
        self._metrics.requests.labels(method, route, status).inc()
        self._metrics.seconds.labels(route).observe(seconds)
        fields = {"method": method, "route": route, "status": status, "ms": round(seconds * 1000, 1)}
        fields["request_id"] = request_id
        logger.log(logging.DEBUG if route == "/health" else logging.INFO, "request", extra={"fields": fields})
