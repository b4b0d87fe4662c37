"""What an import contract cannot see: a caller that takes the engine's parts out of it."""

import ast
from pathlib import Path

import service

PARTS = {"corpus", "paperwork", "home"}


def parts_taken(source):
    attributes = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Attribute))
    return [
        ast.unparse(node)
        for node in attributes
        if node.attr in PARTS and ast.unparse(node.value).removesuffix("()").endswith(("engine", "analyst"))
    ]


def test_only_the_engines_own_package_reaches_into_it():
    assert parts_taken("open_engine().corpus.store; app.state.engine.home; engine.store") != []
    root = Path(service.__file__).parent
    outside = [path for path in root.rglob("*.py") if path.parent != root / "engine"]
    assert [taken for path in outside for taken in parts_taken(path.read_text(encoding="utf-8"))] == []
