"""What a paper asks under one limit, before it is counted; and the counting."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date

from agents.results import Deadline
from agents.rules.deadlines import Limit
from agents.state import State, need
from agents.triage.clauses.splitting import TextClause
from agents.triage.counting import count, warnings_for
from agents.triage.limits import count_limit, period_of
from agents.triage.regimes import Finding
from agents.triage.stated import Stated, StatedDate, StatedPeriod
from corpus.turkish.dates import with_weekday

STATED_BASIS = "belge"
STATED_REGIME = "belgedeki_sure"


@dataclass(frozen=True)
class Wish:
    text: str
    is_item: bool  # of a list


def wishes_of(clauses: Sequence[TextClause]) -> list[Wish]:
    """Clauses that run on in one item or sentence are one wish."""
    wishes: list[Wish] = []
    for above, clause in zip([None, *clauses], clauses, strict=False):
        is_same = above and (above.paragraph, above.sentence) == (clause.paragraph, clause.sentence)
        if above and is_same and clause.start - above.end <= 1 and not clause.is_item:
            wishes[-1] = Wish(f"{wishes[-1].text} {clause.text}", wishes[-1].is_item)
        else:
            wishes.append(Wish(clause.text, clause.is_item))
    return [Wish(wish.text.rstrip(",; "), wish.is_item) for wish in wishes]


@dataclass
class Claim:
    """`findings` has more than one regime where it is in doubt, and none where only the paper's own limit holds."""

    findings: list[Finding]
    wishes: list[Wish] = field(default_factory=list)
    stated: list[Stated] = field(default_factory=list)
    text: str = ""  # in place of its wishes


@dataclass
class Reading:
    claims: list[Claim] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    doubts: dict[str, str] = field(default_factory=dict)
    other_days: list[date] = field(default_factory=list)  # any of which may be the last, though it seems not
    start: date | None = None  # where the statutory clock started before the paper reached us

    @property
    def states_a_limit(self) -> bool:
        return any(claim.stated for claim in self.claims)

    @property
    def findings(self) -> list[Finding]:
        return [finding for claim in self.claims for finding in claim.findings]


def deadlines_of(
    claim: Claim, limits: Mapping[str, Limit], state: State, start: date
) -> list[tuple[Finding | None, Deadline]]:
    """Earliest first. On the same day the more particular regime leads."""
    firm = {limit.period if isinstance(limit, StatedPeriod) else None for limit in claim.stated}
    statutory: dict[Limit, Finding] = {}
    for finding in claim.findings:
        for limit in (limits[name] for name in finding.regime.limits):
            is_repeated = period_of(limit) in firm and not finding.regime.fallback
            if is_repeated or not (finding.regime.yields_to_stated and firm):
                statutory.setdefault(limit, finding)
    counted: list[tuple[Finding | None, Deadline]] = [
        (one, count_limit(limit, start)) for limit, one in statutory.items()
    ]
    repeated = {StatedPeriod(period_of(limit)) for limit in statutory}
    owner = next(iter(claim.findings), None)
    counted += [(owner, _stated_deadline(one, state)) for one in claim.stated if one not in repeated]
    return sorted(counted, key=lambda pair: pair[1].due_date)


def _stated_deadline(limit: Stated, state: State) -> Deadline:
    if isinstance(limit, StatedDate):
        explanation = f"Belge son günü kendisi belirtiyor: {with_weekday(limit.day)}."
        warnings = warnings_for(limit.day, limit.day)
        return Deadline(due_date=limit.day, basis=STATED_BASIS, explanation=explanation, warnings=warnings, stated=True)
    written_on = need(state.extraction).date
    if limit.from_letter and written_on:
        what = "Belgenin kendi tarihinden başlattığı süre"
        return count(limit.period, written_on, basis=STATED_BASIS, what=what, start_name="Belgenin tarihi")
    return count(limit.period, state.received, basis=STATED_BASIS, what="Belgenin verdiği süre")
