"""What a browser sends, as the shapes that the API takes."""

from collections.abc import Mapping
from typing import Annotated, TypeVar

from fastapi import Depends, Request
from pydantic import BaseModel, ValidationError

from service.errors import InvalidInput
from service.validation import describe_faults
from service.web.limits import MAX_TEXT_BODY_BYTES
from service.web.pages.wording import NAMES

Shape = TypeVar("Shape", bound=BaseModel)
Fields = dict[str, str]


def filled(sent: Mapping[str, object]) -> Fields:
    """A field left empty is a field not sent. Browsers end a line with CRLF, but count it as one character."""
    return {name: value.replace("\r\n", "\n") for name, value in sent.items() if isinstance(value, str) and value}


def parse(shape: type[Shape], fields: Mapping[str, object]) -> Shape:
    """Raises `InvalidInput`, which names a field by its label."""
    try:
        return shape.model_validate({name: value for name, value in fields.items() if name in shape.model_fields})
    except ValidationError as error:
        faults = [
            {**fault, "loc": [NAMES["field"].get(str(at), at) for at in fault["loc"]]} for fault in error.errors()
        ]
        raise InvalidInput(describe_faults(faults)) from error


async def _query(request: Request) -> Fields:
    return filled({name: value.strip() for name, value in request.query_params.items()})


async def _form(request: Request) -> Fields:
    async with request.form(max_files=0, max_fields=300, max_part_size=MAX_TEXT_BODY_BYTES) as form:
        return filled(form)


TheQuery = Annotated[Fields, Depends(_query)]
TheForm = Annotated[Fields, Depends(_form)]
