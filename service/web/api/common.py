"""What the routes on cases and jobs share."""

from typing import Annotated, Any

from fastapi import Header, Response

from service.cases.schemas import Case
from service.cases.store import StoredFile
from service.export import ExportedFile, content_disposition

IdempotencyKey = Annotated[str | None, Header(description="Makes a retry return what the first call did")]

_BYTES = "application/octet-stream"
FILE_RESPONSE: dict[str, Any] = {
    "response_class": Response,
    "responses": {200: {"content": {_BYTES: {"schema": {"type": "string", "format": "binary"}}}}},
}


def as_attachment(name: str) -> dict[str, str]:
    return {"Content-Disposition": content_disposition(name), "Cache-Control": "no-store"}


def download(file: StoredFile) -> Response:
    """Always a download, since an HTML original must not run as our page."""
    return Response(file.content, media_type=_BYTES, headers=as_attachment(file.name + ".txt" * file.typed))


def download_export(file: ExportedFile, name: str) -> Response:
    return Response(file.data, media_type=file.media_type, headers=as_attachment(name + file.suffix))


def tagged(case: Case, response: Response) -> Case:
    response.headers["ETag"] = f'"{case.version}"'
    return case
