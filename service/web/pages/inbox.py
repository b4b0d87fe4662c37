"""The inbox and the review queue. The address takes the parameters of `GET /v1/cases`."""

from datetime import timedelta

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from corpus import clock
from service.access.principal import Principal
from service.cases.overview import DUE_SOON_DAYS
from service.cases.schemas import COUNTED_UP_TO, CaseFilter, CaseQuery
from service.database.tables import MAX_ID
from service.web.access import Clerk, TheServices
from service.web.pages.forms import Fields, TheQuery, parse
from service.web.pages.rendering import page
from service.web.services import CaseServices

router = APIRouter()

CASES_A_PAGE = 25
# What a view sets. Every other filter stays as it is when the view changes.
_VIEW_FIELDS = ("status", "review", "overdue", "due_from", "due_to")


class _Changed(BaseModel):
    """The case that was just changed. It may have left the list, so the page links to it."""

    case: int = Field(default=0, ge=0, le=MAX_ID)


def views() -> dict[str, Fields]:
    today = clock.today()
    is_open = {"status": "open"}
    return {
        "open": is_open,
        "pending": is_open | {"review": "pending"},
        "overdue": is_open | {"overdue": "1"},
        "soon": is_open | {"due_from": str(today), "due_to": str(today + timedelta(DUE_SOON_DAYS))},
        "closed": {"status": "closed"},
        "all": {"status": "all"},
    }


@router.get("/evrak")
def inbox(request: Request, query: TheQuery, caller: Clerk, services: TheServices) -> Response:
    changed = services.cases.summaries(caller, [parse(_Changed, query).case])
    query = {name: value for name, value in query.items() if name in CaseQuery.model_fields}
    if not query and _has_own_work(caller, services):
        query = {"my_work": "1"}
    wanted = parse(CaseQuery, {"limit": str(CASES_A_PAGE), **query})
    in_view = {"status": wanted.status} | {name: value for name, value in query.items() if name in _VIEW_FIELDS}
    filters = {name: value for name, value in query.items() if name not in (*_VIEW_FIELDS, "cursor")}
    # Counting a search's matches in each view would cost three more searches.
    counted = () if wanted.q else ("pending", "overdue", "soon")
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
        counts={name: services.cases.count(caller, parse(CaseFilter, filters | views()[name])) for name in counted},
        counted_up_to=COUNTED_UP_TO,
    )


def _has_own_work(caller: Principal, services: CaseServices) -> bool:
    """Whoever has all units opens on the whole office, unless cases are assigned to her."""
    return not caller.owns_every_unit or services.cases.count(caller, CaseFilter(assignee=caller.name)) > 0
