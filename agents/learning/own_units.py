"""The chances of an office's own units: the matcher's opinion, with what a document says outright."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from agents.layout.layout import Layout
from agents.learning.canonical import canonical
from agents.learning.extractor import FeatureExtractor
from agents.learning.remits import Mentions
from agents.learning.scorer import Floats, softmax
from agents.learning.terms import Terms, merged, terms_of
from agents.results import COURT_PAPER
from agents.rules.votes import Rule

_LONGEST = 2500
_SUBJECT = 2.0


@dataclass(frozen=True)
class Gist:
    """What a document is about, in canonical form: without its letterhead, its parties and its signature."""

    subject: str
    body: str

    @classmethod
    def of(cls, layout: Layout) -> "Gist":
        subject = " ".join(layout.text[field.start : field.end] for field in layout.filled("subject")[:2])
        return cls(
            canonical(subject[:_LONGEST]),
            canonical(f"{layout.running_text()} {layout.prose(layout.enclosed)}"[:_LONGEST]),
        )

    @property
    def text(self) -> str:
        return f"{self.subject} {self.body}".strip()

    def terms(self, *, only_words: bool = False) -> Terms:
        return merged(
            terms_of(self.body, only_words=only_words), terms_of(self.subject, _SUBJECT, only_words=only_words)
        )


def own_unit_chances(
    extractor: FeatureExtractor,
    logits: Floats,
    mentions: Mapping[str, Mentions],
    fired: Sequence[Rule],
    trained: Mapping[str, float],
    kind: str | None,
) -> Floats:
    """A probability for each of the office's units. They add up to less than one: the rest is "none of these"."""
    weights = extractor.routing.own_units
    legal = extractor.routing.usual_unit.get(kind) if kind == COURT_PAPER else None
    said = [
        weights.addressed * mentions[key].addressed
        + weights.referred * mentions[key].referred
        + weights.court * (counterpart == legal)
        + weights.rules * sum(rule.votes.get(counterpart, 0) for rule in fired)
        for key in extractor.office_units
        for counterpart in [extractor.counterparts.get(key, "")]
    ]
    chances = softmax(logits + np.append(said, 0))[:-1]
    # Among units that are as shipped, the model that was trained on their documents knows better.
    kept = np.array([key in extractor.kept_units for key in extractor.office_units])
    if kept.any():
        chances[kept] = np.array([trained[key] for key in extractor.kept_units]) * (1 - chances[~kept].sum())
    return chances
