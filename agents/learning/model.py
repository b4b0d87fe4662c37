"""Everything that training produces, and its one file."""

import json
import zipfile
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

import numpy as np

from agents.learning.scorer import Floats, Scorer

# Raise this with any change to the file, the canonical form or the features: stored models are then trained again.
FORMAT = 6


@dataclass(frozen=True)
class Model:
    type: Scorer
    unit: Scorer
    regime: Scorer
    # For each of the office's own units, the meaning of its remit's phrases and its share of each trained unit.
    phrase_vectors: Floats
    phrase_owners: Floats
    inheritance: Floats
    spellings: dict[str, str]
    # The digests of the corrections that it learned from, and how many shipped labels it gets right when held out.
    corrections: list[str]
    shipped_right: int


def save_model(model: Model, path: Path) -> None:
    """Replaces the file in one step, so that a reader sees the old model or the new one."""
    arrays: dict[str, Any] = {}
    notes = {}
    for name, value in vars(model).items():
        if isinstance(value, Scorer):
            arrays |= {f"{name}.{part}": array for part, array in vars(value).items()}
        elif isinstance(value, np.ndarray):
            arrays[name] = value
        else:
            notes[name] = value
    partial = path.with_suffix(".partial")
    with partial.open("wb") as file:
        np.savez(file, notes=np.frombuffer(json.dumps(notes).encode(), dtype=np.uint8), **arrays)
    partial.replace(path)


def load_model(path: Path) -> Model | None:
    """None when the file is absent or damaged."""
    try:
        with path.open("rb") as file, np.load(file, allow_pickle=False) as stored:
            parts = json.loads(stored["notes"].tobytes())
            parts |= {name: stored[name] for name in stored.files if name != "notes" and "." not in name}
            for name in ("type", "unit", "regime"):
                parts[name] = Scorer(**{part.name: stored[f"{name}.{part.name}"] for part in fields(Scorer)})
            return Model(**parts)
    except (FileNotFoundError, EOFError, KeyError, TypeError, ValueError, zipfile.BadZipFile):
        return None
