"""Applies the voting rules of `classification.yaml` and `routing.yaml` to a document."""

from collections.abc import Sequence

import numpy as np

from agents.learning.canonical import CanonicalText
from agents.learning.scorer import Floats
from agents.rules.votes import Rule, RuleFile


def evidence_for(choice: str, fired: Sequence[Rule]) -> list[str]:
    """What the rules that voted for `choice` say, strongest first."""
    supporting = sorted((rule for rule in fired if rule.votes.get(choice, 0) > 0), key=lambda rule: -rule.votes[choice])
    return [rule.evidence for rule in supporting if rule.evidence]


def fired_rules(file: RuleFile, page: CanonicalText) -> dict[str, Rule]:
    # Patterns start words with a space, which is searched many times faster than `\b`.
    zones = {"head": f" {page.head} ", "tail": f" {page.tail} ", "text": f" {page.text} "}
    return {name: rule for name, rule in file.rules.items() if _fires(rule, zones[rule.where])}


def _fires(rule: Rule, zone: str) -> bool:
    return bool(rule.pattern.search(zone)) if rule.at_least == 1 else len(rule.pattern.findall(zone)) >= rule.at_least


def vote_table(file: RuleFile, fired: dict[str, Rule], classes: Sequence[str]) -> Floats:
    """A row for each class and a column for each rule."""
    table = np.zeros((len(classes), len(file.rules)))
    for column, name in enumerate(file.rules):
        if name in fired:
            table[:, column] = [fired[name].votes.get(key, 0.0) for key in classes]
    return table
