"""What changes a case. Each change takes `Idempotency-Key`, and the version that it was made on."""

import re
from collections.abc import Callable
from typing import Annotated, TypeVar

from fastapi import APIRouter, Depends, Header, Response

from service.access.principal import Principal
from service.cases.schemas import Assignment, Case, Change, Closing, DraftEdit, Note, Redraft, Sharing, Verdict
from service.errors import InvalidInput
from service.web.access import Admin, Clerk, TheServices
from service.web.api.common import IdempotencyKey, tagged
from service.web.dependencies import TheDeskQueue, TheSlowQueue

router = APIRouter(prefix="/v1/cases/{case_id}", tags=["cases"])

Asked = TypeVar("Asked", bound=Change)
IfMatch = Annotated[str | None, Header(description="The case's ETag, in place of `version`")]

_ETAG = re.compile(r'(?:W/)?"?(\d{1,9})"?')


class _Changer:
    """Calls a method of the editor with what the request's path and headers say."""

    def __init__(
        self,
        case_id: int,
        caller: Clerk,
        response: Response,
        if_match: IfMatch = None,
        idempotency_key: IdempotencyKey = None,
    ) -> None:
        self._case_id, self._caller, self._response = case_id, caller, response
        self._if_match, self._key = if_match, idempotency_key

    def apply(self, method: Callable[[Principal, int, Asked, str | None], Case], change: Asked) -> Case:
        if self._if_match is not None:
            tag = _ETAG.fullmatch(self._if_match)
            if tag is None or change.version not in (None, int(tag[1])):
                raise InvalidInput('If-Match, kaydın ETag değeri (örneğin "3") olmalı ve `version` ile çelişmemelidir.')
            change = change.model_copy(update={"version": int(tag[1])})
        return tagged(method(self._caller, self._case_id, change, self._key), self._response)


Changer = Annotated[_Changer, Depends()]


@router.put("/draft")
def edit_draft(edit: DraftEdit, changer: Changer, services: TheServices) -> Case:
    """Replace the draft's text and check it again."""
    return changer.apply(services.editor.edit_draft, edit)


@router.post("/redraft")
async def redraft(instruction: Redraft, changer: Changer, services: TheServices, queue: TheSlowQueue) -> Case:
    """Draft again from an official's instruction. Blanks that were filled are filled again."""
    return await queue.run(changer.apply, services.editor.redraft, instruction)


@router.post("/review")
async def review_case(
    changer: Changer, services: TheServices, queue: TheDeskQueue, verdict: Verdict | None = None
) -> Case:
    """Approve the case as it stands, or correct any of its decisions."""
    return await queue.run(changer.apply, services.editor.review, verdict or Verdict())


@router.post("/reanalyze")
async def reanalyze_case(
    changer: Changer, services: TheServices, queue: TheSlowQueue, change: Change | None = None
) -> Case:
    """Read a paper again that could not be read whole."""
    return await queue.run(changer.apply, services.editor.reanalyze, change or Change())


@router.post("/assign")
def assign_case(assignment: Assignment, changer: Changer, services: TheServices) -> Case:
    """Give the case to a person of its unit."""
    return changer.apply(services.editor.assign, assignment)


@router.post("/share")
def share_case(sharing: Sharing, changer: Changer, services: TheServices) -> Case:
    """Let other units read and search the masked text, after a person has checked it."""
    return changer.apply(services.editor.share, sharing)


@router.post("/close")
def close_case(changer: Changer, services: TheServices, closing: Closing | None = None) -> Case:
    """Take the case out of the inbox, with the reply's number and date. Its retention period starts now."""
    return changer.apply(services.editor.close, closing or Closing())


@router.post("/reopen")
def reopen_case(changer: Changer, services: TheServices, change: Change | None = None) -> Case:
    """Put a closed case back in the inbox."""
    return changer.apply(services.editor.reopen, change or Change())


@router.post("/notes")
def add_note(
    case_id: int,
    note: Note,
    caller: Clerk,
    services: TheServices,
    response: Response,
    idempotency_key: IdempotencyKey = None,
) -> Case:
    """Add a note to the case's history."""
    return tagged(services.editor.add_note(caller, case_id, note, idempotency_key), response)


@router.post("/erase")
def erase_case(case_id: int, caller: Admin, services: TheServices, response: Response) -> Case:
    """Remove the case's personal data for good. It answers 200 only when the data is gone, and may be repeated."""
    return tagged(services.cases.erase(caller, case_id), response)
