"""A case's files beside its text: the original, its attachments, and the files inside any of them.

Nothing of a file reaches the browser as it came, except as a download: pages are drawn here, and text is escaped.
"""

from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated

from fastapi import APIRouter, Path, Request, Response

from corpus.errors import NotFound, UnreadableDocument
from corpus.reading import attachments_of, page_image, read_document
from corpus.reading.sniff import sniff
from service.access.principal import Principal
from service.cases.store import CaseStore, StoredFile
from service.errors import Missing
from service.web.access import Clerk, TheServices
from service.web.api.common import download
from service.web.dependencies import TheDeskQueue
from service.web.pages.rendering import HEADERS, page

router = APIRouter(prefix="/evrak/{case_id:int}/dosya/{place}")

# `0` is the original and `2` the second attachment; `0.1` is the first file inside the original.
Place = Annotated[str, Path(pattern=r"^[0-9]{1,3}(\.[1-9][0-9]{0,2}){0,4}$")]
PageNumber = Annotated[int, Path(ge=1, le=10_000)]


@dataclass
class _View:
    name: str
    is_picture: bool = False
    has_next_page: bool = False
    text: str | None = None
    inside: tuple[str, ...] = ()
    fault: str | None = None


@router.get("/indir")
async def save(case_id: int, place: Place, caller: Clerk, services: TheServices, queue: TheDeskQueue) -> Response:
    return download(await queue.run(_file, services.cases, caller, case_id, place, downloading=True))


@router.get("/{number:int}.jpg")
async def picture(
    case_id: int, place: Place, number: PageNumber, caller: Clerk, services: TheServices, queue: TheDeskQueue
) -> Response:
    drawn = await queue.run(lambda: page_image(_file(services.cases, caller, case_id, place).content, number))
    return Response(drawn, media_type="image/jpeg", headers=HEADERS)


@router.get("/{number:int}")
async def show(
    request: Request,
    case_id: int,
    place: Place,
    number: PageNumber,
    caller: Clerk,
    services: TheServices,
    queue: TheDeskQueue,
) -> Response:
    def render() -> Response:
        view = _view(_file(services.cases, caller, case_id, place), number)
        case = services.cases.shown_after_change(caller, case_id)
        return page(request, "case/file.html", case=case, view=view, place=place, number=number)

    return await queue.run(render)


def _file(cases: CaseStore, caller: Principal, case_id: int, place: str, *, downloading: bool = False) -> StoredFile:
    position, *inner = map(int, place.split("."))
    file = cases.file(caller, case_id, position, downloading=downloading)
    for number in inner:
        inside = attachments_of(file.content, file.name)
        if number > len(inside):
            raise Missing("Bu dosyanın böyle bir eki yok.")
        file = StoredFile(*inside[number - 1])
    return file


def _view(file: StoredFile, number: int) -> _View:
    view = _View(file.name)
    if file.typed:
        view.text = file.content.decode()
        return view
    try:
        view.is_picture = sniff(file.content, file.name) in ("pdf", "image")
        view.inside = tuple(name for name, _ in attachments_of(file.content, file.name))
        if view.is_picture:
            with suppress(NotFound):
                view.has_next_page = bool(page_image(file.content, number + 1))
        elif not view.inside:
            view.text = read_document(file.content, file.name, partly=True).text
    except UnreadableDocument as error:
        view.is_picture, view.fault = False, str(error)
    return view
