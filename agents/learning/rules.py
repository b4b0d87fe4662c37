"""The rules of `classification.yaml` and `routing.yaml`: the marks that a clerk looks for, each with its votes."""

import re
from collections.abc import Sequence
from typing import Literal, TypeVar

import numpy as np
from pydantic import ValidationError

from agents.institution import Institution, InvalidConfiguration, Section
from agents.learning.canonical import CanonicalText
from agents.learning.scorer import Floats


class Rule(Section):
    pattern: re.Pattern[str]
    where: Literal["head", "tail", "text"] = "text"
    at_least: int = 1
    votes: dict[str, float]
    evidence: str | None = None

    def fires(self, page: CanonicalText) -> bool:
        # Patterns start words with a space, which is searched many times faster than `\b`.
        zone = f" {getattr(page, self.where)} "
        if self.at_least == 1:
            return self.pattern.search(zone) is not None
        return len(self.pattern.findall(zone)) >= self.at_least


class RuleFile(Section):
    rules: dict[str, Rule]

    def fired(self, page: CanonicalText) -> dict[str, Rule]:
        return {name: rule for name, rule in self.rules.items() if rule.fires(page)}

    def votes(self, fired: dict[str, Rule], classes: Sequence[str]) -> Floats:
        """A row for each class and a column for each rule."""
        table = np.zeros((len(classes), len(self.rules)))
        for column, name in enumerate(self.rules):
            if name in fired:
                table[:, column] = [fired[name].votes.get(key, 0.0) for key in classes]
        return table


class TypeRules(RuleFile):
    types: dict[str, str]


class SignWeights(Section):
    cues: float
    subject: float
    addressed: float
    referred: float


class ShippedWeights(SignWeights):
    sender: float
    usual_unit: float


class OwnWeights(SignWeights):
    inherited: float
    corrected: float
    meaning: float
    none: float
    most_confidence: float


class UnitRules(RuleFile):
    office_words: list[str]
    vague_words: list[str]
    same_names: list[list[str]]
    kept_by_author: list[str]
    addressed_to_the_asker: list[str]
    usual_unit: dict[str, str]
    often_divided: list[str]
    weights: ShippedWeights
    own_units: OwnWeights


Rules = TypeVar("Rules", bound=RuleFile)


def load_rules(institution: Institution, name: str, shape: type[Rules]) -> Rules:
    try:
        return shape.model_validate(institution.rule_file(name))
    except ValidationError as error:
        faults = "; ".join(f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in error.errors())
        raise InvalidConfiguration(f"Kurum dosyasındaki `{name}` kuralları geçersiz. {faults}") from error


def evidence_for(choice: str, fired: Sequence[Rule]) -> list[str]:
    """What the rules that voted for `choice` say, strongest first."""
    supporting = sorted((rule for rule in fired if rule.votes.get(choice, 0) > 0), key=lambda rule: -rule.votes[choice])
    return [rule.evidence for rule in supporting if rule.evidence]
