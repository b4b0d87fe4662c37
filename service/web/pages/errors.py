"""Shows a browser a page where a program would get a problem document, wherever the refusal came from."""

from contextlib import suppress
from http import HTTPStatus

from fastapi import Request, Response
from fastapi.concurrency import run_in_threadpool
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from service.errors import EXPECTED_ERRORS
from service.web.access import caller_of
from service.web.pages.addresses import address
from service.web.pages.rendering import go_to, page
from service.web.problems import MEDIA_TYPE, Problem


class ErrorPages:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or not _wants_page(scope):
            await self._app(scope, receive, send)
            return
        held: Headers | None = None

        async def replacing(message: Message) -> None:
            nonlocal held
            if message["type"] == "http.response.start":
                headers = Headers(raw=message["headers"])
                held = headers if headers.get("content-type") == MEDIA_TYPE else None
            elif held:
                problem = Problem.model_validate_json(message["body"])
                response = await run_in_threadpool(_page_for, Request(scope), problem, held)
                await response(scope, receive, send)
            if held is None:
                await send(message)

        await self._app(scope, receive, replacing)


def _wants_page(scope: Scope) -> bool:
    headers = Headers(scope=scope)
    # Some HTTP libraries ask for HTML by default, so under `/v1` only a browser that follows a link counts.
    if scope["path"].startswith("/v1/"):
        return headers.get("sec-fetch-mode") == "navigate"
    return "text/html" in headers.get("accept", "")


def _page_for(request: Request, problem: Problem, headers: Headers) -> Response:
    if problem.status == HTTPStatus.UNAUTHORIZED:
        asked = request.scope["raw_path"].decode("latin-1") + (f"?{request.url.query}" if request.url.query else "")
        return go_to(address("/giris", next=asked if request.method == "GET" else None))
    if problem.status == HTTPStatus.NOT_FOUND:
        # No route ran, so nobody has asked who is there, and the page would have no menu.
        with suppress(*EXPECTED_ERRORS):
            request.state.caller = caller_of(request)
    kept = {name: value for name, value in headers.items() if not name.startswith("content-")}
    return page(request, "error.html", problem.status, kept, problem=problem)
