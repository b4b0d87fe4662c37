"""Signing in and out."""

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, ConfigDict, Field

from service.access.accounts import MAX_PASSWORD_LENGTH, SESSION_LIFE
from service.access.errors import Forbidden
from service.access.principal import Principal
from service.web.access import SESSION_COOKIE, Anyone, TheServices, address_of

router = APIRouter(prefix="/v1/session", tags=["access"])


class Credentials(BaseModel):
    model_config = ConfigDict(extra="forbid")

    name: str = Field(max_length=200)
    password: str = Field(max_length=MAX_PASSWORD_LENGTH)


class PasswordChange(BaseModel):
    model_config = ConfigDict(extra="forbid")

    current: str = Field(max_length=MAX_PASSWORD_LENGTH)
    new: str = Field(max_length=MAX_PASSWORD_LENGTH)


def set_session_cookie(request: Request, response: Response, token: str) -> None:
    # Behind a proxy that ends TLS, only the browser's Origin tells that the page is served over HTTPS.
    secure = request.url.scheme == "https" or request.headers.get("origin", "").startswith("https://")
    life = int(SESSION_LIFE.total_seconds())
    response.set_cookie(SESSION_COOKIE, token, max_age=life, httponly=True, samesite="lax", secure=secure)


@router.post("")
def sign_in(credentials: Credentials, services: TheServices, request: Request, response: Response) -> Principal | None:
    """Start a session, which the browser keeps in a cookie."""
    token = services.accounts.sign_in(credentials.name, credentials.password, address_of(request))
    set_session_cookie(request, response, token)
    return services.accounts.by_session(token)


@router.get("")
async def who_am_i(caller: Anyone) -> Principal:
    """The caller's name, role and units."""
    return caller


@router.delete("", status_code=204)
def sign_out(services: TheServices, request: Request, response: Response) -> None:
    """End the session."""
    services.accounts.sign_out(request.cookies.get(SESSION_COOKIE, ""))
    response.delete_cookie(SESSION_COOKIE)


@router.put("/password", status_code=204)
def change_password(change: PasswordChange, caller: Anyone, services: TheServices, request: Request) -> None:
    """Change one's own password, which ends all of one's sessions."""
    if caller.kind != "user":
        raise Forbidden("Yalnızca oturum açmış bir kullanıcı parolasını değiştirebilir.")
    services.accounts.change_password(caller, change.current, change.new, address_of(request))
