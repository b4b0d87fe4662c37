"""A document posted either as JSON text or as a multipart file."""

from dataclasses import dataclass
from datetime import date
from typing import Annotated, Any

from fastapi import Depends, Request
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, Field, ValidationError
from starlette.datastructures import UploadFile

from agents.results import AnalysisMode, Instruction
from agents.state import Submission
from service.errors import InvalidInput
from service.web.limits import MAX_TEXT_BODY_BYTES

EARLIEST_RECEIPT = date(1950, 1, 1)
LATEST_RECEIPT = date(2200, 1, 1)


class IntakeOptions(BaseModel):
    mode: AnalysisMode = "full"
    received: date | None = Field(
        default=None, ge=EARLIEST_RECEIPT, le=LATEST_RECEIPT, description="The day it arrived; today when left out"
    )
    instruction: Instruction = Instruction()


class PostedText(IntakeOptions):
    text: str


@dataclass(frozen=True)
class Intake:
    submission: Submission
    mode: AnalysisMode


async def _intake(request: Request) -> Intake:
    try:
        if request.headers.get("content-type", "").lower().startswith("multipart/"):
            return await _from_form(request)
        posted = PostedText.model_validate_json(await request.body())
    except ValidationError as error:
        raise RequestValidationError(error.errors()) from error
    return Intake(Submission(posted.text, received=posted.received, instruction=posted.instruction), posted.mode)


async def _from_form(request: Request) -> Intake:
    async with request.form(max_files=1, max_fields=20, max_part_size=MAX_TEXT_BODY_BYTES) as form:
        fields = {name: value for name, value in form.items() if isinstance(value, str) and value}
        options = IntakeOptions.model_validate(
            {**fields, "instruction": {name: fields[name] for name in Instruction.model_fields if name in fields}}
        )
        file = form.get("file")
        if isinstance(file, UploadFile):
            content: str | bytes = await file.read()
            source = file.filename or "dosya"
        elif "text" in fields:
            content, source = fields["text"], Submission.source
        else:
            raise InvalidInput("Belgeyi `file` alanında dosya ya da `text` alanında metin olarak gönderin.")
    return Intake(Submission(content, source, options.received, options.instruction), options.mode)


def _request_body() -> dict[str, Any]:
    instruction = Instruction.model_json_schema()
    posted = PostedText.model_json_schema()
    del posted["$defs"]
    fields = {name: posted["properties"][name] for name in ("mode", "received")}
    posted["properties"]["instruction"] = instruction
    form = {"file": {"type": "string", "format": "binary"}, **fields, **instruction["properties"]}
    return {
        "required": True,
        "content": {
            "application/json": {"schema": posted},
            "multipart/form-data": {"schema": {"type": "object", "required": ["file"], "properties": form}},
        },
    }


TheIntake = Annotated[Intake, Depends(_intake)]

# FastAPI cannot derive a body with two media types, so routes that take `TheIntake` pass this as `openapi_extra`.
INTAKE_OPENAPI = {"requestBody": _request_body()}
