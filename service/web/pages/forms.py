"""What a browser sends, as the shapes that the API takes."""

from collections.abc import Mapping
from typing import Annotated, TypeVar

from fastapi import Depends, Request
from pydantic import BaseModel

from service.validation import validated
from service.web.limits import MAX_TEXT_BODY_BYTES
from service.web.pages.wording import NAMES

Shape = TypeVar("Shape", bound=BaseModel)
Fields = dict[str, str]


def filled(sent: Mapping[str, object]) -> Fields:
    """A field left empty is a field not sent. Browsers end a line with CRLF, but count it as one character."""
    return {name: value.replace("\r\n", "\n") for name, value in sent.items() if isinstance(value, str) and value}


def parse(shape: type[Shape], fields: Mapping[str, object]) -> Shape:
    known = {name: value for name, value in fields.items() if name in shape.model_fields}
    return validated(shape, known, NAMES["field"])


async def _query(request: Request) -> Fields:
    return filled({name: value.strip() for name, value in request.query_params.items()})


async def _form(request: Request) -> Fields:
    async with request.form(max_files=0, max_fields=300, max_part_size=MAX_TEXT_BODY_BYTES) as form:
        return filled(form)


TheQuery = Annotated[Fields, Depends(_query)]
TheForm = Annotated[Fields, Depends(_form)]
