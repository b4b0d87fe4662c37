"""Templates to responses. Every value is escaped, and the policy lets a page load nothing but our own files."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path
from typing import Any

import jinja2
from fastapi import Request
from fastapi.responses import HTMLResponse, RedirectResponse

from agents.results import STEP_NAMES
from agents.thresholds import REVIEW_BELOW
from corpus import clock
from corpus.law.citations import short_name
from corpus.law.kinds import KIND_NAMES
from corpus.law.names import uninstalled_name
from corpus.law.numbering import article_label
from indexing.results import WEAK_BELOW
from service.access.principal import ROLE_NAMES
from service.cases.labels import ACTION_NAMES, REVIEW_NAMES, STATUS_NAMES, type_name, type_names, unit_name
from service.cases.overview import DUE_SOON_DAYS
from service.digests import digest
from service.settings import VERSION
from service.web.pages import addresses, marks, wording
from service.web.pages.assets import asset

HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
        "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
    ),
    # A search's address holds its query, and a law's source is on another site.
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}

_templates = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    finalize=lambda value: "" if value is None else value,
)
_templates.filters |= {
    "article_label": article_label,
    "citation": wording.citation,
    "digest": digest,
    "day": wording.day,
    "long_day": wording.long_day,
    "moment": wording.moment,
    "days_left": wording.days_left,
    "law_name": wording.law_name,
    "uninstalled_name": uninstalled_name,
    "short_name": short_name,
    "number": wording.number,
    "percent": wording.percent,
    "chance": wording.chance,
    "strength": wording.strength,
    "highlighted": marks.highlighted,
    "differing": marks.differing,
    "quoted_code": marks.quoted_code,
}
_templates.globals |= {
    "asset": asset,
    "address": addresses.address,
    "law_address": addresses.law_address,
    "source_address": addresses.source_address,
    "kind_names": KIND_NAMES,
    "today": clock.today,
    "version": VERSION,
    "due_soon_days": DUE_SOON_DAYS,
    "weak_below": WEAK_BELOW,
    "review_below": REVIEW_BELOW,
    "names": wording.NAMES
    | {"role": ROLE_NAMES, "status": STATUS_NAMES, "review": REVIEW_NAMES, "action": ACTION_NAMES, "step": STEP_NAMES},
}


def render(request: Request, template: str, **values: Any) -> str:
    institution = request.app.state.engine.institution
    store = request.app.state.engine.store
    wording.STORE.set(store)
    return _templates.get_template(template).render(
        law_as_of=store.as_of,
        path=request.url.path,
        visitor=getattr(request.state, "caller", None),
        done=wording.NAMES["done"].get(request.query_params.get("done", "")),
        institution=institution,
        types=type_names(institution),
        units={key: unit.name for key, unit in institution.units.items()},
        type_name=partial(type_name, institution),
        unit_name=partial(unit_name, institution),
        **values,
    )


def page(
    request: Request, template: str, status: int = 200, headers: Mapping[str, str] | None = None, **values: Any
) -> HTMLResponse:
    return HTMLResponse(render(request, template, **values), status, {**HEADERS, **(headers or {})})


def go_to(address: str) -> RedirectResponse:
    return RedirectResponse(address, 303)
