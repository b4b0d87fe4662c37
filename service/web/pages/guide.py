"""The guide for clerks and legal officers. It holds no case, so it needs no sign-in."""

from contextlib import suppress

from fastapi import APIRouter, Request, Response

from service.errors import EXPECTED_ERRORS
from service.web.access import caller_of
from service.web.pages.rendering import page

router = APIRouter()


@router.get("/kilavuz")
def guide(request: Request) -> Response:
    with suppress(*EXPECTED_ERRORS):
        request.state.caller = caller_of(request)
    return page(request, "guide.html")
