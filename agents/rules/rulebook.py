"""Every rule file with an office's changes laid over it, checked once and never changed."""

import json
from collections.abc import Iterator, Mapping
from functools import lru_cache, reduce
from typing import Annotated, Any, Self

from pydantic import PlainValidator, ValidationError, model_validator

from agents.datafiles import load_data
from agents.rules.deadlines import CourtRules, Limit, RegimeRules, StatedRules, StatuteRules
from agents.rules.extraction import Cues, FieldRules, MaskingRules
from agents.rules.legislation import LegislationRules
from agents.rules.letters import LetterRules, LlmRules, PointRules, TopicRules
from agents.rules.patterns import Section
from agents.rules.votes import TypeRules, UnitRules

# The code asks for these entries by name, so an office may change one but neither remove nor misspell it.
_FIXED = (
    "extraction",
    "extraction.cues",
    "extraction.numbers",
    "extraction.parties",
    "extraction.address_parts",
    "letters.sentences",
    "letters.closings",
    "letters.closings_to_act",
    "letters.kinds",
    "llm.prompts",
)
# To these an office may add.
_KEPT = ("letters.papers", "summary.names", "regimes.terms")


class InvalidConfiguration(Exception):
    """The institution's file cannot be used; the message says where and why."""


def _compiled(rules: Mapping[str, Any]) -> Cues:
    try:
        return Cues(rules)
    except (TypeError, AttributeError) as error:
        raise ValueError(f"kalıp hatalı: {error}") from error


class Rulebook(Section):
    """A field for each file in `agents/data` that an office may change."""

    classification: TypeRules
    routing: UnitRules
    extraction: Annotated[Cues, PlainValidator(_compiled)]
    missing_fields: FieldRules
    masking: MaskingRules
    time_limits: dict[str, Limit]
    regimes: RegimeRules
    stated_limits: StatedRules
    court: CourtRules
    law_periods: StatuteRules
    legislation: LegislationRules
    summary: PointRules
    letters: LetterRules
    file_plan: TopicRules
    llm: LlmRules

    @model_validator(mode="after")
    def _limits_exist(self) -> Self:
        named = {name for regime in self.regimes.regimes.values() for name in regime.limits}
        if unknown := named - self.time_limits.keys():
            raise ValueError(f"regimes tanımsız süre anıyor: {', '.join(sorted(unknown))}")
        return self


def load_rulebook(changes: Mapping[str, Any]) -> Rulebook:
    """Raises `InvalidConfiguration`. The same changes give the same object."""
    return _load(json.dumps(changes, default=str))


@lru_cache(maxsize=8)
def _load(written: str) -> Rulebook:
    changes = json.loads(written)
    if unknown := sorted(changes.keys() - Rulebook.model_fields.keys()):
        known = ", ".join(Rulebook.model_fields)
        raise InvalidConfiguration(f"rules.{unknown[0]} diye bir kural dosyası yok. Olanlar: {known}.")
    files = {name: rule_file(name, changes) for name in Rulebook.model_fields}
    if faults := list(_faulty_names(files)):
        raise InvalidConfiguration(f"Kurum dosyasının kuralları geçersiz. {'; '.join(faults)}")
    try:
        return Rulebook.model_validate(files)
    except ValidationError as error:
        raise InvalidConfiguration(f"Kurum dosyasının kuralları geçersiz. {describe(error, 'rules')}") from error


def rule_file(name: str, changes: Mapping[str, Any]) -> Any:
    """One file as plain data, before it is checked."""
    defaults = load_data(f"{name}.yaml")
    if name not in changes:
        return defaults
    return _without_retired(_overlay(defaults, changes[name]), name)


def _without_retired(entries: Any, path: str) -> Any:
    if not isinstance(entries, dict):
        return entries
    retired = load_data("retired.yaml").get(path, ())
    return {
        key: _without_retired(value, f"{path}.{key}")
        for key, value in entries.items()
        if key not in retired or (isinstance(value, dict) and {"pattern", "votes"} <= value.keys())
    }


def describe(error: ValidationError, *within: str) -> str:
    def reason(fault: Any) -> str:
        return (
            "böyle bir anahtar yok"
            if fault["type"] == "extra_forbidden"
            else fault["msg"].removeprefix("Value error, ")
        )

    return "; ".join(f"{'.'.join(map(str, (*within, *fault['loc'])))}: {reason(fault)}" for fault in error.errors())


def _faulty_names(files: Mapping[str, Any]) -> Iterator[str]:
    for path in (*_FIXED, *_KEPT):
        name, *keys = path.split(".")
        shipped, own = (_keys_at(file, keys) for file in (load_data(f"{name}.yaml"), files[name]))
        yield from (f"rules.{path}.{key}: kaldırılamaz" for key in sorted(shipped - own))
        yield from (f"rules.{path}.{key}: böyle bir anahtar yok" for key in sorted(own - shipped) if path in _FIXED)


def _keys_at(data: Any, keys: list[str]) -> set[str]:
    found = reduce(lambda inner, key: inner.get(key) if isinstance(inner, dict) else None, keys, data)
    return set(found) if isinstance(found, dict) else set()


def _overlay(defaults: Any, changes: Any) -> Any:
    """Mappings merge key by key, and a null removes its key; any other value replaces the default."""
    if not (isinstance(defaults, dict) and isinstance(changes, dict)):
        return changes
    merged = defaults | {key: _overlay(defaults.get(key), value) for key, value in changes.items()}
    # A null for a key that is not there is a misspelling, and stays for the check to name.
    return {key: value for key, value in merged.items() if changes.get(key, True) is not None or key not in defaults}
