"""Turns a page into what the scorers see, in the same way for training and for use."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from agents.datafiles import load_data
from agents.institution import Institution, Unit
from agents.learning.canonical import CanonicalText, canonical_words
from agents.learning.features import type_features, unit_features
from agents.learning.remits import Mentions, Remits
from agents.learning.rules import fired_rules, vote_table
from agents.learning.scorer import Floats, Observation
from agents.rules.votes import Rule


class FeatureExtractor:
    def __init__(self, institution: Institution) -> None:
        self.structure = institution.rulebook.classification
        self.routing = institution.rulebook.routing
        self.cues = institution.rulebook.extraction
        self.types = list(self.structure.types)
        # The shipped units stay in the model even where an office has none of them.
        shipped = {key: Unit.model_validate(unit) for key, unit in load_data("institution.yaml")["units"].items()}
        self.office_units = institution.units
        self.kept_units = [key for key, unit in institution.units.items() if _is_same(unit, shipped.get(key))]
        self.has_own_units = len(self.kept_units) < len(institution.units)
        self.units = shipped | {key: institution.units[key] for key in self.kept_units}
        self.remits = Remits(self.units, self.routing)
        self.office_remits = Remits(institution.units, self.routing) if self.has_own_units else self.remits

    @cached_property
    def counterparts(self) -> dict[str, str]:
        """The shipped unit that each of the office's is, by its key or by a name that offices use for it."""
        found = {}
        for key, unit in self.office_units.items():
            named = [other for other, said in self.remits.read(canonical_words(unit.name)).items() if said.sender]
            found[key] = key if key in self.units else next(iter(named), "")
        return found

    def for_type(self, page: CanonicalText, vector: Floats) -> tuple[Observation, list[Rule]]:
        fired = fired_rules(self.structure, page)
        votes = vote_table(self.structure, fired, self.types)
        return Observation(type_features(page, fired), vector, votes), list(fired.values())

    def for_unit(
        self, page: CanonicalText, vector: Floats, kind: str | None, classes: Sequence[str]
    ) -> tuple[Observation, list[Rule], dict[str, Mentions]]:
        shipped = self.remits.read(page)
        fired = fired_rules(self.routing, page)
        signs = [self._signs(key, shipped[key], kind) for key in classes]
        signals = np.hstack([signs, vote_table(self.routing, fired, classes)])
        return Observation(unit_features(page), vector, signals), list(fired.values()), shipped

    def _signs(self, key: str, unit: Mentions, kind: str | None) -> list[float]:
        weights = self.routing.weights
        if kind in self.routing.addressed_to_the_asker:
            unit = replace(unit, addressed=False)
        return [
            *unit.signs(weights),
            weights.sender * (unit.sender and kind in self.routing.kept_by_author),
            weights.usual_unit * (key == self.routing.usual_unit.get(kind or "")),
        ]


def _is_same(own: Unit, shipped: Unit | None) -> bool:
    return shipped is not None and own.remit == shipped.remit
