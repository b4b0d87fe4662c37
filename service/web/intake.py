"""A document posted either as JSON text or as multipart files."""

from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any

from fastapi import Depends, Request
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, ConfigDict, Field, ValidationError
from starlette.datastructures import FormData, UploadFile

from agents.results import AnalysisMode, Instruction
from agents.state import Submission
from corpus.document import MAX_FILE_BYTES, MEGABYTE
from corpus.errors import DocumentTooLarge
from corpus.reading.limits import MAX_ATTACHMENTS
from service.cases.schemas import ExternalId
from service.errors import InvalidInput
from service.validation import PastDay
from service.web.limits import MAX_TEXT_BODY_BYTES
from service.web.strictness import check_names


class IntakeOptions(BaseModel):
    model_config = ConfigDict(extra="forbid")

    mode: AnalysisMode = "full"
    received: PastDay | None = Field(default=None, description="The day it arrived; today when left out")
    external_id: ExternalId | None = Field(default=None, description="For `/v1/cases`: the caller's own id")
    instruction: Instruction = Instruction()


class PostedText(IntakeOptions):
    text: str


@dataclass
class Intake:
    options: IntakeOptions
    text: str = ""
    files: Sequence[UploadFile] = ()

    @cached_property
    def submission(self) -> Submission:
        """Ask for it once the work has its turn: until then an upload waits on the disk, not in memory."""
        options = self.options
        if not self.files:
            return Submission(self.text, received=options.received, instruction=options.instruction)
        (name, content), *attached = ((file.filename or "dosya", file.file.read()) for file in self.files)
        return Submission(content, name, options.received, options.instruction, tuple(attached))


@contextmanager
def as_request_error() -> Iterator[None]:
    try:
        yield
    except ValidationError as error:
        raise RequestValidationError(error.errors()) from error


def files_of(form: FormData, name: str) -> list[UploadFile]:
    # A browser's form with no file chosen sends one part that has neither name nor content.
    parts = [part for part in form.getlist(name) if (part if isinstance(part, str) else part.filename or part.size)]
    if any(isinstance(part, str) for part in parts):
        raise InvalidInput(f"{name}: dosya olmalı (curl ile `-F {name}=@DOSYA`).")
    return [part for part in parts if isinstance(part, UploadFile)]


def check_count(files: Sequence[UploadFile], most: int) -> None:
    if not 0 < len(files) <= most:
        raise InvalidInput(f"Bir defada en az 1, en çok {most} dosya seçin.")


def texts_of(form: FormData, files: str) -> dict[str, str]:
    """The fields beside the `files`. One left empty is one not sent."""
    if misplaced := [name for name, value in form.items() if name != files and not isinstance(value, str)]:
        raise InvalidInput(f"{misplaced[0]}: dosya değil, metin olmalı.")
    return {name: value for name, value in form.items() if name != files and isinstance(value, str) and value}


def refuse_oversized(files: Sequence[UploadFile]) -> None:
    if len(files) > 1 + MAX_ATTACHMENTS:
        raise InvalidInput(f"Bir evrakın en çok {MAX_ATTACHMENTS} eki olabilir.")
    if sum(file.size or 0 for file in files) > MAX_FILE_BYTES:
        raise DocumentTooLarge(f"Dosya çok büyük: evrak, ekleriyle en çok {MAX_FILE_BYTES // MEGABYTE} MB olabilir.")


async def _intake(request: Request) -> AsyncIterator[Intake]:
    if not request.headers.get("content-type", "").lower().startswith("multipart/"):
        with as_request_error():
            posted = PostedText.model_validate_json(await request.body())
        yield Intake(posted, posted.text)
        return
    async with request.form(max_files=4 * MAX_ATTACHMENTS, max_fields=20, max_part_size=MAX_TEXT_BODY_BYTES) as form:
        yield _from_form(form)


def _from_form(form: FormData) -> Intake:
    check_names((name for name, _ in form.multi_items()), ["text", *_FORM_FIELDS], repeatable=["file"])
    files, fields = files_of(form, "file"), texts_of(form, "file")
    text = fields.pop("text", "")
    if bool(files) == bool(text):
        raise InvalidInput("Belgeyi ya `file` alanında dosya ya da `text` alanında metin olarak gönderin.")
    refuse_oversized(files)
    instruction = {name: fields.pop(name) for name in Instruction.model_fields if name in fields}
    with as_request_error():
        return Intake(IntakeOptions.model_validate({**fields, "instruction": instruction}), text, files)


def form_fields(*models: type[BaseModel]) -> dict[str, Any]:
    """The schemas of the models' fields as a form has them, where nothing is null."""
    fields = {name: one for model in models for name, one in model.model_json_schema()["properties"].items()}
    return {
        name: one.get("anyOf", [one])[0] | {key: one[key] for key in ("description",) if key in one}
        for name, one in fields.items()
        if "$ref" not in one
    }


_FILES = {
    "type": "array",
    "items": {"type": "string", "format": "binary"},
    "description": "The paper, then attachments",
}
_FORM_FIELDS = {"file": _FILES, **form_fields(IntakeOptions, Instruction)}

TheIntake = Annotated[Intake, Depends(_intake)]

# FastAPI cannot derive a body with two media types, so routes that take `TheIntake` pass this as `openapi_extra`.
INTAKE_OPENAPI = {
    "requestBody": {
        "required": True,
        "content": {
            "application/json": {"schema": {"$ref": f"#/components/schemas/{PostedText.__name__}"}},
            "multipart/form-data": {"schema": {"type": "object", "required": ["file"], "properties": _FORM_FIELDS}},
        },
    }
}
