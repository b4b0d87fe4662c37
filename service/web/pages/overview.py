"""The office at a glance, and its history for administrators."""

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from service.cases.schemas import HistoryQuery
from service.web.access import Clerk, TheServices
from service.web.pages.forms import TheQuery, parse
from service.web.pages.inbox import views
from service.web.pages.rendering import page

router = APIRouter()


class OverviewQuery(BaseModel):
    days: int = Field(default=30, ge=1, le=366)
    unit: str | None = None


@router.get("/durum")
def overview(request: Request, query: TheQuery, caller: Clerk, services: TheServices) -> Response:
    period = parse(OverviewQuery, query)
    figures = services.cases.overview(caller, period.days, period.unit)
    return page(request, "overview.html", period=period, figures=figures, views=views())


@router.get("/gecmis")
def history(request: Request, query: TheQuery, caller: Clerk, services: TheServices) -> Response:
    """One case's for any clerk, and the whole office's for an administrator."""
    wanted = parse(HistoryQuery, query)
    case_id = services.cases.id_of(caller, query["number"]) if "number" in query else wanted.case_id
    found = services.cases.history_of(caller, case_id, wanted) if case_id else services.cases.audit(caller, wanted)
    cases = services.cases.summaries(caller, [entry.case_id for entry in found.entries if entry.case_id])
    return page(request, "history.html", query=query, found=found, cases={case.id: case for case in cases})
