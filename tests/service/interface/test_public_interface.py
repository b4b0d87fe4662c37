"""Snapshots of what clients are written against, so that a breaking change shows as a difference."""

import json
import os
from pathlib import Path
from typing import Literal, get_args, get_origin

import pytest
from typer.main import get_command

from service.cli.commands import app as cli
from service.engine import Engine
from service.settings import Settings
from service.web.app import create_app

WORDING = {"description", "summary", "title", "operationId"}


def without_wording(node, in_properties=False):
    if isinstance(node, list):
        return [without_wording(item) for item in node]
    if not isinstance(node, dict):
        return node
    kept = {key: value for key, value in node.items() if in_properties or key not in WORDING}
    return {key: without_wording(value, key == "properties") for key, value in kept.items()}


def routes(folder):
    """One line for each operation and each schema."""
    app = create_app(Engine(Settings(home=folder, corpus=None)))
    app.state.services.database.close()
    document = without_wording(app.openapi())
    operations = {f"{verb} {path}": body for path, item in document["paths"].items() for verb, body in item.items()}
    parts = operations | {name: body for group in document["components"].values() for name, body in group.items()}
    return [f"{name} {json.dumps(body, ensure_ascii=False, sort_keys=True)}" for name, body in sorted(parts.items())]


def spelt(annotation):
    if get_origin(annotation) is Literal:
        return "|".join(get_args(annotation))
    inner = ",".join(map(spelt, get_args(annotation)))
    return f"{get_origin(annotation).__name__}[{inner}]" if inner else annotation.__name__


def commands(command, name="evrak"):
    """One line for each command and each of its parameters."""
    yield name
    for declared in command.params:
        default = "required" if declared.required else f"= {declared.default}"
        names = " ".join(declared.opts + declared.secondary_opts)
        yield f"{name} {names}: {spelt(declared.type_descriptor.annotation)} {default}"
    for word, inner in sorted(getattr(command, "commands", {}).items()):
        yield from commands(inner, f"{name} {word}")


@pytest.mark.parametrize("name", ["openapi", "cli"])
def test_the_interface_is_as_recorded(name, tmp_path):
    lines = routes(tmp_path) if name == "openapi" else list(commands(get_command(cli)))
    snapshot = Path(__file__).with_name(f"{name}.txt")
    if os.environ.get("EVRAK_UPDATE_SNAPSHOTS"):
        snapshot.write_text("\n".join(lines) + "\n", encoding="utf-8")
        pytest.skip(f"{snapshot.name} was rewritten")
    assert lines == snapshot.read_text(encoding="utf-8").splitlines()


def test_a_field_named_like_wording_is_kept():
    schema = {"title": "Law", "properties": {"title": {"title": "Title", "type": "string"}}}
    assert without_wording(schema) == {"properties": {"title": {"type": "string"}}}
