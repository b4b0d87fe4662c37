"""Signing in and out, and one's own password."""

from contextlib import suppress

from fastapi import APIRouter, Request, Response

from service.access.accounts import MIN_PASSWORD_LENGTH
from service.access.errors import SignInRequired, TooManyAttempts
from service.errors import InvalidInput
from service.web.access import Anyone, TheServices, caller_of
from service.web.api import session
from service.web.pages.addresses import own_address
from service.web.pages.forms import TheForm, TheQuery, parse
from service.web.pages.rendering import go_to, page

router = APIRouter()

_REFUSALS = (SignInRequired, TooManyAttempts, InvalidInput)


@router.get("/giris")
def sign_in_form(request: Request, query: TheQuery, services: TheServices) -> Response:
    with suppress(SignInRequired):
        caller_of(request)
        return go_to(own_address(query.get("next"), "/"))
    return page(request, "sign_in.html", typed={"next": query.get("next")}, error=None)


@router.post("/giris")
def sign_in(request: Request, form: TheForm, services: TheServices) -> Response:
    response = go_to(own_address(form.get("next"), "/"))
    try:
        session.sign_in(parse(session.Credentials, form), services, request, response)
    except _REFUSALS as error:
        return page(request, "sign_in.html", error.status, error.headers, typed=form, error=str(error))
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
