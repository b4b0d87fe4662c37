"""What an office or a court asks of us, and by when."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import date, timedelta
from itertools import islice

from agents.rules.rulebook import Rulebook
from agents.state import need
from agents.thresholds import CLAUSE_DOUBT_FROM, CLAUSE_FROM
from agents.triage.claims import Wish, wishes_of
from agents.triage.clauses.features import Setting
from agents.triage.clauses.reader import Tagged, tag_orders
from agents.triage.clauses.splitting import TextClause
from agents.triage.stated import Stated, StatedDate, as_limit, last_day
from corpus.turkish.dates import written

ASKS = ("defence", "expert", "documents", "information", "act", "attend")
RULINGS = ("granted", "dismissed", "upheld", "reversed")
_TIMES = ("due", "appeal", "attend")
_FARTHEST_LIMIT = timedelta(days=366)
# A time with the words of a limit is doubted from a smaller chance on.
_FAINT = 0.05
_MOST_LIMITS = 50


class Orders:
    """`due` and `appeals` are the limits to act and to appeal. One in `possible` may be either, but seems not."""

    def __init__(
        self,
        text: str,
        setting: Setting,
        written_on: date | None,
        received: date,
        rules: Rulebook,
        sure_from: float = CLAUSE_FROM,
    ) -> None:
        self._rules, self._is_dated, self._received = rules.stated_limits, written_on is not None, received
        self._today = min(written_on or received, received)
        self._clauses, self._times = tag_orders(text, setting, rules, written_on or received)
        self.doubts: dict[str, str] = {}
        sure = [(self._tag(time), time) for time in self._times if time.chance() >= sure_from]
        self.due, self.appeals, self._calls = (self._limits(one for its, one in sure if its == tag) for tag in _TIMES)
        timed = {limit.source.clause for limit in self.due if limit.source}
        # A clause with a limit of ours asks something, whatever its words.
        self.asking = self.clauses(ASKS, timed)
        self.asked = {one.tag for one in self.asking}
        sentences = {one.clause.sentence for one in self.asking}
        self.possible = self._limits(
            one
            for one in self._times
            if one.chance() < sure_from
            if one.chance() >= CLAUSE_DOUBT_FROM
            or (self._is_set(one) and (one.clause.sentence in sentences or one.chance() >= _FAINT))
        )
        if "attend" in self.asked and not self._calls:
            days = sorted((one for one in self._times if need(one.time).day), key=lambda one: -one.chances["attend"])
            self._calls = self._limits(days)[:1]
        untimed = {one.clause for one in self.asking} - {time.clause for time in self._times}
        if not self.due and any(self._rules.unread.search(clause.form) for clause in untimed):
            self._cannot_read()

    def clauses(self, tags: Collection[str], also: Collection[TextClause] = ()) -> list[Tagged]:
        found = (one for one in self._clauses if one.chance(tags) >= CLAUSE_FROM or one.clause in also)
        return [replace(one, chances={tag: one.chances.get(tag, 0.0) for tag in tags}) for one in found]

    def may_have(self, tags: Collection[str], chance: float = CLAUSE_DOUBT_FROM) -> bool:
        return any(one.chance(tags) >= chance for one in self._clauses)

    @property
    def remedies(self) -> list[Stated]:
        """Every period that runs from the paper's own service, whether it orders or only allows."""
        served = (one for one in self._times if self._rules.from_receipt.search(need(one.time).before))
        return self._limits(one for one in served if self._is_set(one) and one.chance() >= CLAUSE_DOUBT_FROM)

    def calls_before(self, limits: Sequence[Stated]) -> list[Stated]:
        """The day on which we must be present. One that comes after the step that is due is no second request."""
        first = min((last_day(limit, self._received) for limit in limits), default=date.max)
        return [call for call in self._calls if last_day(call, self._received) < first][:1]

    def asked_with(self, limit: Stated) -> list[Tagged]:
        """The clauses that a limit is set for: all, if it is the only one, or else the free ones of its sentence."""
        if limit.source is None:
            return self.asking
        own = limit.source.clause
        others = {one.source.clause for one in self.due if one.source and one != limit} - {own}
        free = [one for one in self.asking if one.clause not in others]
        return [one for one in free if one.clause.sentence == own.sentence] if others else free

    def wishes(self, limit: Stated | None = None) -> list[Wish]:
        return wishes_of([one.clause for one in (self.asked_with(limit) if limit else self.asking)])

    def _tag(self, time: Tagged) -> str:
        """Beside a ruling, a time that may be one to appeal is that, unless its clause orders something."""
        is_appeal = time.chances["appeal"] >= CLAUSE_DOUBT_FROM and self.clauses(RULINGS)
        return "appeal" if is_appeal and all(one.clause != time.clause for one in self.clauses(ASKS)) else time.tag

    def _limits(self, times: Iterable[Tagged]) -> list[Stated]:
        found = (limit for time in islice(times, _MOST_LIMITS) for limit in self._limit_of(time))
        return list(dict.fromkeys(found))

    def _limit_of(self, found: Tagged) -> Iterator[Stated]:
        """A day before the paper's own is history, unless it is plainly set for us: then its year may be a slip."""
        limit = as_limit(found, self._times, self._today, self._rules)
        is_due = found.chance(["due"]) >= CLAUSE_FROM
        if limit is None:
            if is_due and not any(one.clause == found.clause and need(one.time).day for one in self._times):
                self._cannot_read()
        elif not isinstance(limit, StatedDate) or self._today < limit.day <= self._today + _FARTHEST_LIMIT:
            yield limit
        elif is_due and self._is_set(found):
            if limit.day != self._today and (self._is_dated or limit.day > self._today):
                self.doubts["sure_tarihi_hatali"] = (
                    f"Belgenin verdiği son gün ({written(limit.day)}) belgenin tarihine uymuyor; yılı yanlış olabilir."
                )
                limit = replace(limit, day=_next_anniversary(limit.day, self._today))
            yield limit

    def _is_set(self, found: Tagged) -> bool:
        """It has the words of a limit: `kadar`, `içinde`, `en geç`."""
        time, rules = need(found.time), self._rules
        return bool(
            (rules.until if time.day else rules.within).match(time.after) or rules.at_the_latest.search(time.before)
        )

    def _cannot_read(self) -> None:
        self.doubts["sure_okunamadi"] = "Belge bir süre belirtiyor, ancak günü okunamadı; metne bakıp son günü girin."


def _next_anniversary(day: date, today: date) -> date:
    days = (date(year, day.month, 1) + timedelta(days=day.day - 1) for year in (today.year, today.year + 1))
    return next(one for one in days if one >= today)
