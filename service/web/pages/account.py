"""Signing in and out, and one's own password."""

from contextlib import suppress

from fastapi import APIRouter, Request, Response

from service.access.accounts import MIN_PASSWORD_LENGTH
from service.access.errors import SignInRequired, TooManyAttempts
from service.errors import InvalidInput, ServiceError
from service.web.access import SESSION_COOKIE, Anyone, TheServices, address_of, caller_of
from service.web.api import session
from service.web.pages.addresses import own_address
from service.web.pages.forms import Fields, TheForm, TheQuery, parse
from service.web.pages.rendering import go_to, page
from service.web.services import CaseServices

router = APIRouter()

_REFUSALS = (SignInRequired, TooManyAttempts, InvalidInput)


@router.get("/giris")
def sign_in_form(request: Request, query: TheQuery, services: TheServices) -> Response:
    with suppress(SignInRequired):
        request.state.caller = caller_of(request)
        if request.state.caller.kind != "local":
            return go_to(own_address(query.get("next"), "/"))
    return _sign_in_page(request, services, {"next": query.get("next", "")})


@router.get("/giris/{token}")
def follow_link(request: Request, token: str, services: TheServices) -> Response:
    response = go_to("/")
    try:
        session.set_session_cookie(request, response, services.accounts.follow_link(token, address_of(request)))
    except SignInRequired as error:
        # Whoever has followed it once is still signed in.
        if not services.accounts.by_session(request.cookies.get(SESSION_COOKIE, "")):
            return _sign_in_page(request, services, {}, error)
    return response


@router.post("/giris")
def sign_in(request: Request, form: TheForm, services: TheServices) -> Response:
    response = go_to(own_address(form.get("next"), "/"))
    try:
        session.sign_in(parse(session.Credentials, form), services, request, response)
    except _REFUSALS as error:
        return _sign_in_page(request, services, form, error)
    return response


@router.post("/cikis")
def sign_out(request: Request, services: TheServices) -> Response:
    response = go_to("/giris?done=signed_out")
    session.sign_out(services, request, response)
    return response


@router.get("/hesap")
def account(request: Request, caller: Anyone) -> Response:
    return page(request, "account.html", shortest=MIN_PASSWORD_LENGTH, error=None)


@router.post("/hesap")
def change_password(request: Request, caller: Anyone, form: TheForm, services: TheServices) -> Response:
    try:
        if form.get("new") != form.get("again"):
            raise InvalidInput("Yeni parola ile tekrarı aynı değil.")
        session.change_password(parse(session.PasswordChange, form), caller, services, request)
    except _REFUSALS as error:
        return page(request, "account.html", error.status, shortest=MIN_PASSWORD_LENGTH, error=str(error))
    return go_to("/giris?done=password_changed")


def _sign_in_page(
    request: Request, services: CaseServices, typed: Fields, error: ServiceError | None = None
) -> Response:
    status, headers = (error.status, error.headers) if error else (200, {})
    message, by_link = str(error or ""), not services.accounts.exist()
    return page(request, "sign_in.html", status, headers, typed=typed, error=message, by_link=by_link)
