"""The statutory time limits, and the calculator."""

from datetime import date

from agents.institution import Institution, load_institution
from agents.prose.citations import short_basis
from agents.results import Deadline
from agents.rules.deadlines import Limit
from agents.triage.counting import Period, count


class UnknownBasis(ValueError):
    """No time limit is known for this provision; the message lists those that are."""


def period_of(limit: Limit) -> Period:
    return Period(limit.length, limit.unit)


def count_limit(limit: Limit, received: date) -> Deadline:
    what = f"{limit.what} ({short_basis(limit.basis)})"
    deadline = count(period_of(limit), received, basis=limit.basis, what=what, moves_by=limit.moves_by)
    if limit.note:
        deadline.explanation += f" {limit.note}"
    return deadline


def due_date(basis: str, received: date, institution: Institution | None = None) -> Deadline:
    """The limit of a provision such as `4982/11`. Where the provision sets several, the earliest."""
    limits = (institution or load_institution()).rulebook.time_limits.values()
    deadlines = [count_limit(limit, received) for limit in limits if limit.basis.lower() == basis.strip().lower()]
    if not deadlines:
        known = ", ".join(sorted({limit.basis for limit in limits}))
        raise UnknownBasis(f"Bu dayanak için süre tanımlı değil. Bilinen dayanaklar: {known}.")
    return min(deadlines, key=lambda deadline: deadline.due_date)
