"""The clauses that a reader collects. They are kept in the browser, as a cookie of citations."""

from contextlib import suppress
from urllib.parse import quote, unquote

from fastapi import APIRouter, Request, Response
from pydantic import ValidationError

from corpus.errors import NotFound
from service.engine import Engine
from service.engine.collection import MAX_COLLECTED, ClauseRef, collected
from service.errors import InvalidInput
from service.export.clauses import CollectedClause, export_clauses
from service.web.api.common import download_export
from service.web.dependencies import TheEngine
from service.web.pages.addresses import own_address
from service.web.pages.forms import TheForm, parse
from service.web.pages.rendering import go_to, page

router = APIRouter(prefix="/secki")

_COOKIE = "evrak_secki"
_MAX_COOKIE = 3_800
_KEPT_SECONDS = 30 * 24 * 3600


@router.get("")
def collection(request: Request, engine: TheEngine) -> Response:
    return page(request, "collection.html", clauses=_clauses(request, engine), as_of=engine.store.as_of)


@router.get("/hukumler.docx")
def download(request: Request, engine: TheEngine) -> Response:
    if not (clauses := _clauses(request, engine)):
        return go_to("/secki")
    return download_export(export_clauses(list(clauses.values()), engine.store.as_of), "hükümler")


@router.post("")
def change(request: Request, form: TheForm, engine: TheEngine) -> Response:
    refs = [] if "clear" in form else _refs(request)
    if "remove" in form:
        refs = [ref for ref in refs if ref != parse(ClauseRef, form)]
    elif "clear" not in form:
        collected(engine.store, added := parse(ClauseRef, form))
        refs = list(dict.fromkeys([*refs, added]))
    value = "|".join(":".join(quote(part or "", safe="") for _, part in ref) for ref in refs)
    if len(refs) > MAX_COLLECTED or len(value) > _MAX_COOKIE:
        raise InvalidInput("Seçki doldu. İndirip boşalttıktan sonra eklemeyi sürdürebilirsiniz.")
    response = go_to(own_address(form.get("back"), "/secki"))
    response.set_cookie(_COOKIE, value, _KEPT_SECONDS, path="/secki", httponly=True, samesite="strict")
    return response


def _refs(request: Request) -> list[ClauseRef]:
    refs = []
    for entry in filter(None, request.cookies.get(_COOKIE, "").split("|")[:MAX_COLLECTED]):
        with suppress(ValueError, ValidationError):
            law, article, clause = map(unquote, entry.split(":"))
            refs.append(ClauseRef(law=law, article=article, clause=clause or None))
    return refs


def _clauses(request: Request, engine: Engine) -> dict[ClauseRef, CollectedClause]:
    clauses = {}
    for ref in _refs(request):
        try:
            clauses[ref] = collected(engine.store, ref)
        except NotFound as error:
            # An update of the law took it away, which the reader must see.
            name = "/".join(part for _, part in ref if part)
            clauses[ref] = CollectedClause(name, None, [], None, [f"Artık derlemde yok. {error}"], None)
    return clauses
