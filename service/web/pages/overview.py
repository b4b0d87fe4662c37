"""The office at a glance, and its history for administrators."""

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field

from service.cases.schemas import Action
from service.database.tables import MAX_ID
from service.web.access import Admin, Clerk, TheServices
from service.web.pages.forms import TheQuery, parse
from service.web.pages.inbox import views
from service.web.pages.rendering import page

router = APIRouter()

ENTRIES_A_PAGE = 50


class Period(BaseModel):
    days: int = Field(default=30, ge=1, le=366)
    unit: str | None = None


class HistoryFilter(BaseModel):
    actor: str | None = None
    action: Action | None = None
    before: int | None = Field(default=None, ge=1, le=MAX_ID)


@router.get("/durum")
def overview(request: Request, query: TheQuery, caller: Clerk, services: TheServices) -> Response:
    period = parse(Period, query)
    figures = services.cases.overview(caller, period.days, period.unit)
    return page(request, "overview.html", period=period, figures=figures, views=views())


@router.get("/gecmis")
def history(request: Request, query: TheQuery, caller: Admin, services: TheServices) -> Response:
    wanted = parse(HistoryFilter, query)
    found = services.cases.audit(caller, ENTRIES_A_PAGE, wanted.before, actor=wanted.actor, action=wanted.action)
    cases = services.cases.summaries(caller, [entry.case_id for entry in found.entries if entry.case_id])
    return page(request, "history.html", query=query, found=found, cases={case.id: case for case in cases})
