"""Access control over HTTP: the guard before every request, and the caller that routes are handed."""

from collections.abc import Callable
from typing import Annotated

from fastapi import Depends, Request
from fastapi.security import APIKeyHeader, HTTPAuthorizationCredentials, HTTPBearer
from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from service.access.errors import SignInRequired
from service.access.first_start import KEY_FILE
from service.access.network import HostPolicy
from service.access.principal import LOCAL, Principal, Role
from service.web.problems import problem
from service.web.services import CaseServices

SESSION_COOKIE = "evrak_session"

_bearer = HTTPBearer(auto_error=False, description="A key from `evrak key add`")
_key_header = APIKeyHeader(name="X-API-Key", auto_error=False, description="The same key, in a header of its own")


class Guard:
    """Refuses foreign Host and Origin headers, and keeps API answers out of caches."""

    def __init__(self, app: ASGIApp, network: HostPolicy) -> None:
        self._app = app
        self._network = network

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await self._app(scope, receive, send)
            return
        if refusal := self._network.refusal(scope["method"], Headers(scope=scope)):
            await problem(403, "foreign_request", refusal)(scope, receive, send)
            return

        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers.setdefault("X-Content-Type-Options", "nosniff")
                headers.setdefault("X-Frame-Options", "DENY")
                if scope["path"].startswith("/v1/"):
                    headers.setdefault("Cache-Control", "no-store")
            await send(message)

        await self._app(scope, receive, with_headers)


async def _services(request: Request) -> CaseServices:
    return request.app.state.services


TheServices = Annotated[CaseServices, Depends(_services)]


def address_of(request: Request) -> str:
    return request.client.host if request.client else ""


def caller_of(request: Request, key: str | None = None) -> Principal:
    """Who sent this request, or `SignInRequired`. It reads the database, so call it off the event loop."""
    accounts = request.app.state.services.accounts
    token = request.cookies.get(SESSION_COOKIE)
    if known := (accounts.holder_of(key) if key else accounts.by_session(token) if token else None):
        return known
    if request.app.state.network.is_local(request.headers) and not accounts.exist():
        return LOCAL
    if key:
        return accounts.by_key(key, address_of(request))
    raise SignInRequired("Oturum açın ya da `Authorization: Bearer ANAHTAR` başlığıyla bir API anahtarı gönderin.")


def _caller(
    request: Request,
    bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)],
    key: Annotated[str | None, Depends(_key_header)],
) -> Principal:
    # Kept on the request for the pages, whose menu depends on the role even where the route refuses.
    request.state.caller = caller_of(request, bearer.credentials if bearer else key)
    return request.state.caller


def _in_role(role: Role, *, signed_in: bool = False) -> Callable[..., object]:
    async def check(caller: Annotated[Principal, Depends(_caller)]) -> Principal:
        if signed_in and caller.kind == "local":
            raise SignInRequired(
                "Kayıtlar bu bilgisayarda da kimlik ister. Sunucunun başlarken yazdığı bağlantıyı açın ya da "
                f"EVRAK_HOME içindeki `{KEY_FILE}` anahtarını `Authorization: Bearer ANAHTAR` başlığıyla gönderin."
            )
        caller.require(role)
        return caller

    return check


# For `dependencies=[...]` of a router, where they run before the body of an upload is read. The first two are for
# routes that store nothing, which this machine may use without a credential until the operator adds an account.
ANY_ROLE = Depends(_in_role("search"))
CLERK = Depends(_in_role("clerk"))
SIGNED_IN_CLERK = Depends(_in_role("clerk", signed_in=True))
ADMIN = Depends(_in_role("admin", signed_in=True))

Anyone = Annotated[Principal, ANY_ROLE]
Clerk = Annotated[Principal, SIGNED_IN_CLERK]
Admin = Annotated[Principal, ADMIN]
