"""Labelled documents: those that ship, and an office's corrections."""

import hashlib
from dataclasses import dataclass
from functools import cache

from pydantic import Field

from agents.datafiles import DATA, load_data
from agents.rules.patterns import Section
from corpus.datafiles import parse_yaml, read_yaml

_TRAINING = DATA / "training"
# The kind of body that the shipped units and documents belong to.
HEAD_OFFICE = "head_office"


@dataclass(frozen=True)
class Example:
    """A document with its right type and unit. A label that nobody has confirmed is None."""

    text: str
    type: str | None
    unit: str | None
    acceptable_units: tuple[str, ...] = ()
    personal: tuple[str, ...] = ()

    @property
    def right_units(self) -> set[str]:
        return {self.unit, *self.acceptable_units} if self.unit else set()

    @property
    def digest(self) -> str:
        return hashlib.sha256(f"{self.type} {self.unit} {self.text}".encode(errors="replace")).hexdigest()[:16]

    @property
    def impersonal_text(self) -> str:
        text = self.text
        for piece in self.personal:
            text = text.replace(piece, " ")
        return text


def shipped_documents() -> list[Example]:
    return [
        Example(row["text"], row["type"], row["unit"], tuple(row.get("acceptable_units", ())), tuple(row["personal"]))
        for path in sorted(_TRAINING.glob("[0-9]*.yaml"))
        for row in parse_yaml(path.read_text(encoding="utf-8"))
    ]


def shipped_subjects() -> list[Example]:
    by_unit = parse_yaml((_TRAINING / "subjects.yaml").read_text(encoding="utf-8"))
    return [Example(subject, None, unit) for unit, subjects in by_unit.items() for subject in subjects]


@cache
def shipped_digest() -> str:
    paths = sorted([*_TRAINING.rglob("*.yaml"), *_TRAINING.glob("*.npz")])
    return hashlib.sha256(b"".join(path.read_bytes() for path in paths)).hexdigest()


class Duty(Section):
    name: str
    words: list[str] = Field(default=[])
    requests: list[str] = Field(default=[])


class KnownUnit(Section):
    name: str
    other_names: list[str] = Field(default=[])
    remit: str
    duties: list[Duty]


def shipped_kinds() -> dict[str, list[KnownUnit]]:
    """The usual units of each kind of public body, with their duties."""
    files = sorted((_TRAINING / "offices").glob("*.yaml"))
    kinds = {path.stem: [KnownUnit(**unit) for unit in read_yaml(path, as_text=True)["units"]] for path in files}
    subjects, units = read_yaml(_TRAINING / "subjects.yaml"), load_data("institution.yaml")["units"]
    return kinds | {
        HEAD_OFFICE: [
            KnownUnit(name=unit["name"], remit=unit["remit"], duties=[Duty(name=line) for line in subjects[key]])
            for key, unit in units.items()
        ]
    }
