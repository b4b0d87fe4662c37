"""The forms that change a case. One that is refused comes back with its cause and with all that was typed."""

from collections.abc import Callable
from dataclasses import dataclass

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool

from service.access.principal import Principal
from service.cases.schemas import Case, Change, DraftEdit, Note, Redraft, Verdict
from service.errors import EXPECTED_ERRORS, InvalidInput, Missing, StaleVersion, status_of
from service.web.access import Clerk, TheServices
from service.web.dependencies import TheQueue
from service.web.pages.addresses import address, own_address
from service.web.pages.case import Refused, case_page
from service.web.pages.forms import Fields, TheForm, parse
from service.web.pages.rendering import go_to
from service.web.services import CaseServices

router = APIRouter(prefix="/evrak")


@dataclass(frozen=True)
class _Form:
    apply: Callable[[CaseServices, Principal, int, Fields], Case]
    section: str = ""
    uses_models: bool = False


def _erase(services: CaseServices, caller: Principal, case_id: int, typed: Fields) -> Case:
    caller.require("admin")
    if "confirm" not in typed:
        raise InvalidInput("Silmek için, bunun geri alınamayacağını onaylayan kutuyu işaretleyin.")
    return services.cases.erase(caller, case_id)


_FORMS = {
    "review": _Form(lambda services, who, id, typed: services.editor.review(who, id, parse(Verdict, typed)), "", True),
    "draft": _Form(
        lambda services, who, id, typed: services.editor.edit_draft(who, id, parse(DraftEdit, typed)), "#taslak"
    ),
    "redraft": _Form(
        lambda services, who, id, typed: services.editor.redraft(who, id, parse(Redraft, typed)), "#taslak", True
    ),
    "note": _Form(
        lambda services, who, id, typed: services.editor.add_note(who, id, parse(Note, typed).note), "#gecmis"
    ),
    "close": _Form(lambda services, who, id, typed: services.editor.close(who, id, parse(Change, typed))),
    "reopen": _Form(lambda services, who, id, typed: services.editor.reopen(who, id, parse(Change, typed))),
    "erase": _Form(_erase),
}


@router.post("/{case_id:int}/{name}")
async def change(
    request: Request, case_id: int, name: str, caller: Clerk, sent: TheForm, services: TheServices, queue: TheQueue
) -> Response:
    if (form := _FORMS.get(name)) is None:
        raise Missing("Böyle bir adres yok.")
    # Only what the clerk changed is sent on, so that trying again after a conflict undoes no colleague's correction.
    typed = {field: value for field, value in sent.items() if value != sent.get(f"shown_{field}")}
    back = own_address(sent.get("back"), "")
    try:
        case = await (queue.run if form.uses_models else run_in_threadpool)(
            form.apply, services, caller, case_id, typed
        )
    except EXPECTED_ERRORS as error:
        seen = int(typed["version"]) if isinstance(error, StaleVersion) and typed["version"].isdecimal() else None
        refused = Refused(name, status_of(error), str(error), typed, seen)
        return await run_in_threadpool(case_page, request, caller, case_id, back, refused)
    done = next(entry.action for entry in reversed(case.history) if entry.actor == caller.name)
    if back and "leave" in sent:
        return go_to(f"{back}{'&' if '?' in back else '?'}done={done}&case={case.id}")
    return go_to(address(f"/evrak/{case_id}", done=done, back=back) + form.section)
