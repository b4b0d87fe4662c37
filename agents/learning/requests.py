"""What an applicant asks, as the scorer of regimes sees it."""

import numpy as np

from agents.institution import Institution
from agents.layout.wording import Wording
from agents.learning.canonical import CanonicalText
from agents.learning.features import request_features
from agents.learning.scorer import Floats, Observation
from agents.triage.regimes import RegimeFinder

# What a cue that holds is worth before training, and what being the regime of last resort is.
_SURE_CUE, _UNSURE_CUE, _FALLBACK = 3.0, 1.5, 2.0


class RequestObserver:
    def __init__(self, institution: Institution) -> None:
        self._rules = institution.rulebook.regimes
        self._finder = RegimeFinder(self._rules)
        cues = (cue for regime in self._rules.regimes.values() if regime.is_applicants for cue in regime.cues)
        self._terms = sorted({term for cue in cues for term in cue.terms})

    def observe(self, text: str, page: CanonicalText, vector: Floats, classes: list[str]) -> Observation:
        """Each term of the rules is a feature of its own, so half a cue still counts for something."""
        wording = Wording(text)
        votes = {
            found.key: (0, _FALLBACK) if found.regime.fallback else (_UNSURE_CUE if found.unsure else _SURE_CUE, 0)
            for found in self._finder.find(wording, "", "applicant", "dilekce")
        }
        terms = [term for term in self._terms if self._finder.mentions(term, wording)]
        return Observation(request_features(page, terms), vector, np.array([votes.get(key, (0, 0)) for key in classes]))
