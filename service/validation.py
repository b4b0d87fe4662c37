"""Pydantic's findings in Turkish. The offending value is never repeated, since it may be a document."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ValidationError

from corpus import clock
from service.errors import InvalidInput

Model = TypeVar("Model", bound=BaseModel)
EARLIEST_YEAR = 1950
_DATE = "YYYY-AA-GG biçiminde geçerli bir tarih olmalı"
_NUMBER = "tam sayı olmalı"
_OBJECT = "bir JSON nesnesi olmalı (Content-Type: application/json)"
_MESSAGES = {
    "missing": "zorunlu alan eksik",
    "extra_forbidden": "böyle bir alan yok",
    "json_invalid": "geçerli bir JSON değil",
    "model_type": _OBJECT,
    "model_attributes_type": _OBJECT,
    "string_type": "metin olmalı",
    "string_unicode": "geçerli bir Unicode metni olmalı",
    "string_too_short": "en az {min_length} karakter olmalı",
    "string_too_long": "en çok {max_length} karakter olabilir",
    "literal_error": "şunlardan biri olmalı: {expected}",
    "int_parsing": _NUMBER,
    "int_type": _NUMBER,
    "int_from_float": _NUMBER,
    "greater_than_equal": "en az {ge} olmalı",
    "less_than_equal": "en çok {le} olabilir",
    "date_type": _DATE,
    "date_parsing": _DATE,
    "date_from_datetime_parsing": _DATE,
    "date_from_datetime_inexact": _DATE,
    "bool_parsing": "true ya da false olmalı",
    "bool_type": "true ya da false olmalı",
    "list_type": "bir liste olmalı",
    "too_long": "en çok {max_length} öğe içerebilir",
    "value_error": "{error}",
}


def _written_as_a_date(value: object) -> object:
    """Pydantic would take a number, even in quotes, for seconds since 1970."""
    if not isinstance(value, date) and not (isinstance(value, str) and value[4:5] == "-"):
        raise ValueError(_DATE)
    return value


def _not_in_the_future(day: date) -> date:
    if day > clock.today():
        raise ValueError("bugünden sonra olamaz")
    if day.year < EARLIEST_YEAR:
        raise ValueError(f"{EARLIEST_YEAR} yılından önce olamaz")
    return day


IsoDate = Annotated[date, BeforeValidator(_written_as_a_date)]
PastDay = Annotated[IsoDate, AfterValidator(_not_in_the_future)]


def validated(model: type[Model], values: Mapping[str, Any], labels: Mapping[str, str] | None = None) -> Model:
    """Raises `InvalidInput`, which names a field by its label where it has one."""
    try:
        return model.model_validate(values)
    except ValidationError as error:
        faults = [
            {**fault, "loc": [(labels or {}).get(str(at), at) for at in fault["loc"]]} for fault in error.errors()
        ]
        raise InvalidInput(describe_faults(faults)) from error


def describe_faults(faults: Sequence[Mapping[str, Any]]) -> str:
    return "; ".join(map(_describe, faults)) + "."


def describe_settings_faults(error: ValidationError) -> str:
    # A default that could not be computed is only the consequence of another fault.
    faults = (fault for fault in error.errors() if fault["type"] != "default_factory_not_called")
    return describe_faults([{**fault, "loc": [f"EVRAK_{fault['loc'][0]}".upper()]} for fault in faults])


def _describe(fault: Mapping[str, Any]) -> str:
    place = ".".join(part for part in fault["loc"] if isinstance(part, str) and part != "body") or "İstek gövdesi"
    template = _MESSAGES.get(fault["type"])
    message = template.format_map(fault.get("ctx", {})).replace("' or '", "', '") if template else fault["msg"]
    return f"{place}: {message.rstrip('.')}"
