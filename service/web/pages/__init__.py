"""The pages: the calls that the API makes, for people with a browser."""

from fastapi import FastAPI

from service.web.access import ADMIN, ANY_ROLE, SIGNED_IN_CLERK
from service.web.pages import (
    account,
    assets,
    case,
    case_changes,
    collection,
    corpus_admin,
    evaluation,
    files,
    guide,
    inbox,
    intake,
    overview,
    reader,
    search,
    verification,
)
from service.web.pages.errors import ErrorPages

__all__ = ["UPLOAD_LIMITS", "ErrorPages", "add_pages"]

UPLOAD_LIMITS = intake.UPLOAD_LIMITS | corpus_admin.UPLOAD_LIMITS


def add_pages(app: FastAPI) -> None:
    assets.serve(app)
    for module in (account, guide):
        app.include_router(module.router, include_in_schema=False)
    for module in (search, reader, collection, verification, evaluation):
        app.include_router(module.router, dependencies=[ANY_ROLE], include_in_schema=False)
    for module in (intake, inbox, case, case_changes, files, overview):
        app.include_router(module.router, dependencies=[SIGNED_IN_CLERK], include_in_schema=False)
    app.include_router(corpus_admin.router, dependencies=[ADMIN], include_in_schema=False)
