"""What commands share."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import typer
from pydantic import BaseModel, ValidationError

from corpus.document import FILE_TOO_LARGE, MAX_FILE_BYTES
from corpus.errors import DocumentTooLarge
from service.settings import Settings
from service.validation import describe_faults, describe_settings_faults

if TYPE_CHECKING:
    from service.engine import Engine

Model = TypeVar("Model", bound=BaseModel)

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
DAY_FORMATS = ["%Y-%m-%d", "%d.%m.%Y", "%d/%m/%Y"]
# What Word and file managers leave beside the files that a person sees, and the labels of an evaluation.
_NOT_DOCUMENTS = (".", "~$", "thumbs.db", "desktop.ini", "labels.json")


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        raise typer.BadParameter(describe_settings_faults(error)) from error


def open_engine() -> Engine:
    from service.engine import Engine

    return Engine(load_settings())


def validated(model: type[Model], **values: Any) -> Model:
    """Arguments as a model; a fault is wrong usage."""
    try:
        return model(**values)
    except ValidationError as error:
        raise typer.BadParameter(describe_faults(error.errors())) from error


def files_in(path: Path) -> Iterator[Path]:
    """A folder's files, those of its subfolders included. Any other path stands for itself."""
    if not path.is_dir():
        yield path
        return
    for child in sorted(path.iterdir()):
        if not child.name.lower().startswith(_NOT_DOCUMENTS) and not (child.is_symlink() and child.is_dir()):
            yield from files_in(child)


def read_file(path: Path) -> bytes:
    """A user's file, refused unread when it is over the limit."""
    if path.stat().st_size > MAX_FILE_BYTES:
        raise DocumentTooLarge(FILE_TOO_LARGE)
    return path.read_bytes()
