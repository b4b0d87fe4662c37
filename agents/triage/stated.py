"""The limits that a paper states, as days and periods that can be counted."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta

from agents.rules.deadlines import StatedRules
from agents.state import need
from agents.thresholds import CLAUSE_FROM
from agents.triage.clauses.reader import Tagged
from agents.triage.clauses.times import periods_in
from agents.triage.counting import Period

_NEAR = 90


@dataclass(frozen=True)
class StatedDate:
    day: date
    source: Tagged | None = field(default=None, compare=False)


@dataclass(frozen=True)
class StatedPeriod:
    period: Period
    from_letter: bool = False  # counted from the letter's date, because the letter says so
    source: Tagged | None = field(default=None, compare=False)


Stated = StatedDate | StatedPeriod


def as_limit(found: Tagged, times: Sequence[Tagged], written_on: date, rules: StatedRules) -> Stated | None:
    """None for a period that is counted back from an event whose day the paper does not give, or gives itself."""
    time = need(found.time)
    if time.day:
        # In `23 Nisan'daki törenden üç gün önce`, the day is the event's.
        lead = next(periods_in(time.after[:_NEAR]), None)
        if lead and rules.ahead_of.match(lead[2]):
            return StatedDate(lead[0].before(time.day), found)
        until = rules.until.match(time.after)
        # `9 Haziran'dan önce` leaves the ninth out.
        return StatedDate(time.day - timedelta(days=bool(until and until[0].endswith(" once "))), found)
    period = need(time.period)
    if not rules.ahead_of.match(time.after):
        return StatedPeriod(period, bool(rules.from_letter.search(time.before[-_NEAR:])), found)
    if any(one.clause == found.clause and need(one.time).day and one.chance(["due"]) >= CLAUSE_FROM for one in times):
        return None
    events = [
        (one.clause.sentence != found.clause.sentence, day)
        for one in times
        if (day := need(one.time).day) and period.before(day) >= written_on
    ]
    return StatedDate(period.before(min(events)[1]), found) if events else None


def last_day(limit: Stated, received: date) -> date:
    return limit.day if isinstance(limit, StatedDate) else limit.period.end(received)
