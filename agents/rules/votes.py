"""The shapes of `classification.yaml` and `routing.yaml`: the marks that a clerk looks for, each with its votes."""

from typing import Literal

from agents.rules.patterns import Mark, Section


class Rule(Section):
    pattern: Mark
    where: Literal["head", "tail", "text"] = "text"
    at_least: int = 1
    votes: dict[str, float]
    evidence: str | None = None


class RuleFile(Section):
    rules: dict[str, Rule]


class TypeRules(RuleFile):
    types: dict[str, str]


class SignWeights(Section):
    cues: float
    subject: float
    addressed: float
    referred: float
    sender: float
    usual_unit: float


class OwnWeights(Section):
    addressed: float
    referred: float
    court: float
    rules: float


class UnitRules(RuleFile):
    office_words: list[str]
    vague_words: list[str]
    same_names: list[list[str]]
    kept_by_author: list[str]
    addressed_to_the_asker: list[str]
    usual_unit: dict[str, str]
    own_unit_rules: list[str]
    weights: SignWeights
    own_units: OwnWeights
