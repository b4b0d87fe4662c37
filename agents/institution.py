"""The institution's configuration: its name, letterhead, units and rules."""

from pathlib import Path
from typing import Any

import yaml
from pydantic import Field, ValidationError

from agents.datafiles import load_data
from agents.rules.patterns import Section
from agents.rules.rulebook import InvalidConfiguration, Rulebook, describe, load_rulebook
from corpus.datafiles import parse_yaml
from corpus.reading import decode_text


class Unit(Section):
    name: str
    remit: str
    cues: list[str] = Field(default=[])


class Signer(Section):
    name: str | None = None
    on_behalf: str | None = Field(default=None, description="The office signed for, as in `Vali` for `Vali a.`")
    title: str | None = None


class Institution(Section):
    name: str
    letterhead: list[str] = Field(default=[], description="The lines under `T.C.`; the name alone when empty")
    detsis: str | None = None
    contact: list[str] = Field(default=[])
    signer: Signer = Signer()
    subordinates: list[str] = Field(default=[], description="Names, or parts of names, of the bodies under this one")
    superiors: list[str] = Field(default=[], description="The same for those above it")
    units: dict[str, Unit] = Field(min_length=1)
    rules: dict[str, Any] = Field(default={}, description="Changes to the rule files in `agents/data`, by file name")

    @property
    def rulebook(self) -> Rulebook:
        return load_rulebook(self.rules)


def load_institution(path: Path | None = None) -> Institution:
    """The defaults, with each top-level key that the file at `path` sets replaced."""
    defaults = load_data("institution.yaml")
    if path is None:
        return Institution.model_validate(defaults)
    try:
        own = parse_yaml(decode_text(path.read_bytes())) or {}
        if not isinstance(own, dict):
            raise InvalidConfiguration(f"{path}: kurum dosyası `anahtar: değer` satırlarından oluşmalıdır.")
        institution = Institution.model_validate(defaults | own)
        if institution.rules:
            load_rulebook(institution.rules)
        return institution
    except ValidationError as error:
        raise InvalidConfiguration(f"{path}: kurum dosyası geçersiz. {describe(error)}") from error
    except (OSError, yaml.YAMLError) as error:
        raise InvalidConfiguration(f"{path}: kurum dosyası okunamadı. {error}") from error
