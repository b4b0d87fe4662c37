"""Refuses what the framework would drop in silence: an unknown or repeated parameter, form field or JSON key."""

import json
import re
from collections import Counter
from collections.abc import Collection, Iterable
from contextlib import suppress
from typing import Any, get_args, get_origin

from fastapi import Depends, Request
from fastapi.dependencies.models import Dependant
from pydantic import BaseModel

from service.errors import InvalidInput

_LONGEST_NAME_SHOWN = 40
# JSON can spell half of a character, which no database or file can hold.
_SURROGATE = re.compile("[\ud800-\udfff]")


async def refuse_stray_fields(request: Request) -> None:
    """A dependency of every API route. The models themselves refuse a JSON key that they do not have."""
    single = _parameters(request.scope["route"].dependant)
    repeatable = [name for name in single if not single[name]]
    check_names((name for name, _ in request.query_params.multi_items()), single, repeatable)
    if not request.headers.get("content-type", "").lower().startswith("multipart/"):
        check_json(await request.body())


STRICT = Depends(refuse_stray_fields)


def check_names(names: Iterable[str], known: Collection[str] | None, repeatable: Collection[str] = ()) -> None:
    for name, times in Counter(names).items():
        if known is not None and name not in known:
            choices = f" Alanlar: {', '.join(known)}." if known else ""
            raise InvalidInput(f"{name[:_LONGEST_NAME_SHOWN]}: böyle bir alan yok.{choices}")
        if times > 1 and name not in repeatable:
            raise InvalidInput(f"{name[:_LONGEST_NAME_SHOWN]}: bir kez gönderilmeli.")


def check_json(text: bytes | str) -> None:
    def checked(pairs: list[tuple[str, Any]]) -> None:
        check_names((name for name, _ in pairs), None)
        for name, value in pairs:
            if any(
                isinstance(one, str) and _SURROGATE.search(one)
                for one in (value if isinstance(value, list) else [value])
            ):
                raise InvalidInput(f"{name[:_LONGEST_NAME_SHOWN]}: geçerli bir Unicode metni olmalı.")

    # Text that is no JSON at all is left to the model that reads it.
    with suppress(ValueError, RecursionError):
        json.loads(text, object_pairs_hook=checked)


def _parameters(dependant: Dependant) -> dict[str, bool]:
    """Each query parameter of a route, and whether it takes a single value."""
    kinds: dict[str, Any] = {}
    for parameter in dependant.query_params:
        kind: Any = parameter.field_info.annotation
        is_model = isinstance(kind, type) and issubclass(kind, BaseModel)
        kinds |= (
            {name: one.annotation for name, one in kind.model_fields.items()} if is_model else {parameter.alias: kind}
        )
    found = {name: all(get_origin(one) is not list for one in (kind, *get_args(kind))) for name, kind in kinds.items()}
    for inner in dependant.dependencies:
        found |= _parameters(inner)
    return found
