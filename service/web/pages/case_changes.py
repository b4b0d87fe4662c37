"""The forms that change a case. One that is refused comes back with its cause and with all that was typed."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel

from agents.results import Instruction
from service.access.principal import Principal
from service.cases.editor import CaseEditor
from service.cases.schemas import Assignment, Case, Change, Closing, DraftEdit, Note, Redraft, Sharing, Verdict
from service.errors import EXPECTED_ERRORS, InvalidInput, Missing, StaleVersion, status_of
from service.web.access import Admin, Clerk, TheServices
from service.web.dependencies import TheDeskQueue, TheSlowQueue
from service.web.pages.addresses import address, own_address
from service.web.pages.case import RefusedChange, case_page
from service.web.pages.forms import Fields, TheForm, parse
from service.web.pages.rendering import go_to

router = APIRouter(prefix="/evrak")


@dataclass(frozen=True)
class _Form:
    """A method of the editor, and how to make its argument of what was typed."""

    apply: Callable[[CaseEditor, Principal, int, Any], Case]
    read: Callable[[Fields], BaseModel]
    section: str = ""
    is_slow: bool = False


def _verdict(typed: Fields) -> Verdict:
    fields: dict[str, object] = dict(typed)
    fields["mask"] = [line for line in typed.get("mask", "").splitlines() if line.strip()]
    fields["unmask"] = [words for name, words in typed.items() if name.startswith("unmask_")]
    if "citations" in typed:
        named = (piece.strip().partition("/") for piece in re.split(r"[,;]", typed["citations"]) if piece.strip())
        fields["citations"] = [{"law": law.strip(), "article": article.strip()} for law, _, article in named]
    return parse(Verdict, fields)


def _with_cleared(shape: type[BaseModel], *names: str) -> Callable[[Fields], BaseModel]:
    """For a form that always shows these fields, so that an empty one was emptied."""
    return lambda typed: parse(shape, {**dict.fromkeys(names), **typed})


_FORMS = {
    "review": _Form(CaseEditor.review, _verdict),
    "draft": _Form(CaseEditor.edit_draft, partial(parse, DraftEdit), "#taslak"),
    "redraft": _Form(CaseEditor.redraft, _with_cleared(Redraft, *Instruction.model_fields), "#taslak", is_slow=True),
    "reanalyze": _Form(CaseEditor.reanalyze, partial(parse, Change), is_slow=True),
    "assign": _Form(CaseEditor.assign, _with_cleared(Assignment, "assignee")),
    "share": _Form(CaseEditor.share, partial(parse, Sharing)),
    "note": _Form(CaseEditor.add_note, partial(parse, Note), "#gecmis"),
    "close": _Form(CaseEditor.close, partial(parse, Closing)),
    "reopen": _Form(CaseEditor.reopen, partial(parse, Change)),
}


@router.post("/{case_id:int}/erase")
def erase(request: Request, case_id: int, caller: Admin, sent: TheForm, services: TheServices) -> Response:
    back = own_address(sent.get("back"), "")
    try:
        if "confirm" not in sent:
            raise InvalidInput("Silmek için, bunun geri alınamayacağını onaylayan kutuyu işaretleyin.")
        services.cases.erase(caller, case_id)
    except EXPECTED_ERRORS as error:
        return case_page(request, caller, case_id, back, RefusedChange("erase", status_of(error), str(error)))
    return go_to(address(f"/evrak/{case_id}", done="erased", back=back))


@router.post("/{case_id:int}/{name}")
async def change(
    request: Request,
    case_id: int,
    name: str,
    caller: Clerk,
    sent: TheForm,
    services: TheServices,
    slow: TheSlowQueue,
    desk: TheDeskQueue,
) -> Response:
    if (form := _FORMS.get(name)) is None:
        raise Missing("Böyle bir adres yok.")
    # Only what the clerk changed is sent on, so that trying again after a conflict undoes no colleague's correction.
    typed = {field: value for field, value in sent.items() if value != sent.get(f"shown_{field}")}
    if "shown_citations" in sent and "citations" not in sent:
        typed["citations"] = ""
    back, queue = own_address(sent.get("back"), ""), slow if form.is_slow else desk
    try:
        case = await queue.run(form.apply, services.editor, caller, case_id, form.read(typed))
    except EXPECTED_ERRORS as error:
        seen = int(typed["version"]) if isinstance(error, StaleVersion) and typed["version"].isdecimal() else None
        refused = RefusedChange(name, status_of(error), str(error), typed, seen)
        return await run_in_threadpool(case_page, request, caller, case_id, back, refused)
    done = next(entry.action for entry in reversed(case.history) if entry.actor == caller.name)
    if back and "leave" in sent:
        return go_to(f"{back}{'&' if '?' in back else '?'}done={done}&case={case.id}")
    return go_to(address(f"/evrak/{case_id}", done=done, back=back) + form.section)
