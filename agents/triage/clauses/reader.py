"""Runs the taggers over a text."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date

from agents.layout.wording import cue_form
from agents.rules.rulebook import Rulebook
from agents.triage.clauses.features import PaperFeatures, Setting
from agents.triage.clauses.splitting import TextClause, split_clauses
from agents.triage.clauses.tagger import NOTHING, load_tagger
from agents.triage.clauses.times import Time

# Below this chance of asking anything, a clause is not worth a regime.
_FAINT = 0.02


@dataclass(frozen=True)
class Tagged:
    """A clause, or a time in one. The chances add up to less than one: the rest is that it means nothing for us."""

    clause: TextClause
    chances: Mapping[str, float]
    time: Time | None = None

    @property
    def tag(self) -> str:
        return max(self.chances, key=self.chances.__getitem__)

    def chance(self, tags: Iterable[str] | None = None) -> float:
        return sum(self.chances.get(tag, 0.0) for tag in tags or self.chances)


def tag_wishes(text: str, subject: str, rules: Rulebook) -> list[Tagged]:
    """An applicant's clauses that may ask something, each with the chance of each regime."""
    clauses = split_clauses(text)
    wish, regime = load_tagger("wish"), load_tagger("regime")
    paper = PaperFeatures(clauses, Setting(cue_form(subject), by_applicant=True), rules)
    topic, tagged = regime.scores(paper.topic), []
    for index, clause in enumerate(clauses):
        own = paper.for_clause(index)
        if (asks := 1 - wish.chances(own)[NOTHING]) >= _FAINT:
            chances = regime.chances(paper.for_regime(own), topic)
            tagged.append(Tagged(clause, {key: asks * chance for key, chance in chances.items()}))
    return tagged


def tag_orders(text: str, setting: Setting, rules: Rulebook, written_on: date) -> tuple[list[Tagged], list[Tagged]]:
    """Each clause of an office or a court with what it orders or rules; and each time with what it is for."""
    clauses = split_clauses(text)
    order, limit = load_tagger("order"), load_tagger("time")
    paper = PaperFeatures(clauses, setting, rules)
    shared, orders, times = order.scores(paper.source + paper.topic), [], []
    for index, clause in enumerate(clauses):
        own = paper.for_clause(index)
        orders.append(Tagged(clause, _meant(order.chances(own, shared))))
        for time in paper.times(index, written_on):
            times.append(Tagged(clause, _meant(limit.chances(own + paper.for_time(index, time) + paper.source)), time))
    return orders, times


def _meant(chances: dict[str, float]) -> dict[str, float]:
    return {tag: chance for tag, chance in chances.items() if tag != NOTHING}
