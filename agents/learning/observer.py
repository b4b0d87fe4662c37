"""Turns a page into what the scorers see, in the same way for training and for use."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from agents.datafiles import load_data
from agents.institution import Institution, Unit
from agents.learning.canonical import CanonicalText
from agents.learning.features import type_features, unit_features
from agents.learning.remits import Mentions, Remits
from agents.learning.requests import RequestObserver
from agents.learning.rules import fired_rules, vote_table
from agents.learning.scorer import Floats, Observation
from agents.rules.votes import Rule
from corpus.turkish import fold
from models.protocols import Encoder


class FeatureExtractor:
    def __init__(self, institution: Institution) -> None:
        self.structure = institution.rulebook.classification
        self.routing = institution.rulebook.routing
        self.requests = RequestObserver(institution)
        self.types = list(self.structure.types)
        # The shipped units stay in the model even where an office has none of them: its own units learn from them.
        shipped = {key: Unit.model_validate(unit) for key, unit in load_data("institution.yaml")["units"].items()}
        self.new_units = [key for key in institution.units if key not in shipped]
        self.units = shipped | institution.units
        self.remits = Remits({key: self.units[key] for key in shipped}, self.routing)
        self._own_remits = Remits(self._without_claimed_cues(institution), self.routing) if self.new_units else None

    def _without_claimed_cues(self, institution: Institution) -> dict[str, Unit]:
        """A cue that a new unit lists no longer points to the shipped unit that had it."""
        claimed = {fold(cue) for key in self.new_units for cue in self.units[key].cues}
        return {
            key: unit
            if key in self.new_units
            else unit.model_copy(update={"cues": [cue for cue in unit.cues if fold(cue) not in claimed]})
            for key, unit in institution.units.items()
        }

    def for_type(self, page: CanonicalText, vector: Floats) -> tuple[Observation, list[Rule]]:
        fired = fired_rules(self.structure, page)
        votes = vote_table(self.structure, fired, self.types)
        return Observation(type_features(page, fired), vector, votes), list(fired.values())

    def for_unit(
        self, page: CanonicalText, vector: Floats, kind: str | None, classes: Sequence[str]
    ) -> tuple[Observation, list[Rule], dict[str, Mentions]]:
        """The mentions are those of the office's units."""
        shipped = self.remits.read(page)
        own = self._own_remits.read(page) if self._own_remits else shipped
        fired = fired_rules(self.routing, page)
        signs = [self._signs(key, shipped.get(key) or own[key], kind) for key in classes]
        signals = np.hstack([signs, vote_table(self.routing, fired, classes)])
        return Observation(unit_features(page), vector, signals), list(fired.values()), own

    def _signs(self, key: str, unit: Mentions, kind: str | None) -> list[float]:
        weights = self.routing.weights
        if kind in self.routing.addressed_to_the_asker:
            unit = replace(unit, addressed=False)
        return [
            *unit.signs(weights),
            weights.sender * (unit.sender and kind in self.routing.kept_by_author),
            weights.usual_unit * (key == self.routing.usual_unit.get(kind or "")),
        ]


def encode(encoder: Encoder | None, gists: Sequence[str]) -> Floats:
    """One row for each gist. With no encoder the rows are empty, and the meaning model's score is zero."""
    if encoder is None or not gists:
        return np.zeros((len(gists), encoder.dimension if encoder else 0))
    return encoder.encode_passages(gists).astype(np.float64)
