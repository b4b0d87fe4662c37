"""The inbox and the review queue. The address takes the parameters of `GET /v1/cases`."""

from datetime import timedelta

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from corpus import clock
from service.cases.overview import DUE_SOON_DAYS
from service.cases.schemas import CaseQuery
from service.database.tables import MAX_ID
from service.web.access import Clerk, TheServices
from service.web.pages.forms import Fields, TheQuery, parse
from service.web.pages.rendering import page

router = APIRouter()

CASES_A_PAGE = 25
# What a view sets. Every other filter stays as it is when the view changes.
_VIEW_FIELDS = ("status", "review", "overdue", "due_from", "due_to")


class _Changed(BaseModel):
    """The case that was just changed. It may have left the list, so the page links to it."""

    case: int = Field(default=0, ge=0, le=MAX_ID)


def views() -> dict[str, Fields]:
    today = clock.today()
    return {
        "open": {},
        "pending": {"review": "pending"},
        "overdue": {"overdue": "1"},
        "soon": {"due_from": str(today), "due_to": str(today + timedelta(DUE_SOON_DAYS))},
        "closed": {"status": "closed"},
        "all": {"status": "all"},
    }


@router.get("/evrak")
def inbox(request: Request, query: TheQuery, caller: Clerk, services: TheServices) -> Response:
    changed = services.cases.summaries(caller, [parse(_Changed, query).case])
    query = {name: value for name, value in query.items() if name in CaseQuery.model_fields}
    wanted = parse(CaseQuery, {"limit": str(CASES_A_PAGE), **query})
    in_view = {name: value for name, value in query.items() if name in _VIEW_FIELDS}
    filters = {name: value for name, value in query.items() if name not in (*_VIEW_FIELDS, "cursor")}
    counted = {
        name: parse(CaseQuery, {**filters, **views()[name], "limit": "1"}) for name in ("pending", "overdue", "soon")
    }
    return page(
        request,
        "inbox.html",
        query=query,
        changed=changed,
        in_view=in_view,
        filters=filters,
        views=views(),
        wanted=wanted,
        found=services.cases.page(caller, wanted),
        counts={name: services.cases.page(caller, view) for name, view in counted.items()},
    )
