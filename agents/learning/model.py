"""Everything that training produces, and its one file."""

import json
import zipfile
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

import numpy as np

from agents.learning.matcher import Matcher
from agents.learning.scorer import Scorer
from corpus.files import replacing

# Raise this with any change to the file, the canonical form or the features: stored models are then trained again.
FORMAT = 9
_DAMAGED = (FileNotFoundError, EOFError, KeyError, TypeError, ValueError, zipfile.BadZipFile)


@dataclass(frozen=True)
class Model:
    type: Scorer
    unit: Scorer
    matcher: Matcher | None  # for an office with units of its own
    # The digests of the corrections that it learned from, and how many shipped labels it gets right when held out.
    corrections: list[str]
    shipped_right: int


def save_model(model: Model, path: Path) -> None:
    """Replaces the file in one step, so that a reader sees the old model or the new one."""
    arrays: dict[str, Any] = {}
    notes = {}
    for name, value in vars(model).items():
        if isinstance(value, Scorer | Matcher):
            arrays |= {f"{name}.{part}": array for part, array in vars(value).items()}
        else:
            notes[name] = value
    with replacing(path) as partial, partial.open("wb") as file:
        np.savez(file, notes=np.frombuffer(json.dumps(notes).encode(), dtype=np.uint8), **arrays)


def load_model(path: Path) -> Model | None:
    """None when the file is absent or damaged."""
    try:
        with path.open("rb") as file, np.load(file, allow_pickle=False) as stored:
            parts = json.loads(stored["notes"].tobytes())
            for name, shape in (("type", Scorer), ("unit", Scorer), ("matcher", Matcher)):
                if name not in parts:
                    parts[name] = shape(**{part.name: stored[f"{name}.{part.name}"] for part in fields(shape)})
            return Model(**parts)
    except _DAMAGED:
        return None


def learned_from_corrections(path: Path) -> bool:
    """Of a model in any format, this release's or an earlier one's."""
    try:
        with path.open("rb") as file, np.load(file, allow_pickle=False) as stored:
            return bool(json.loads(stored["notes"].tobytes()).get("corrections"))
    except _DAMAGED:
        return False
