"""A paper of a court, a prosecutor or an enforcement office: who won, what it orders, and which periods bind us."""

from typing import Literal

from agents.datafiles import word_list
from agents.layout.wording import cue_form
from agents.results import COURT_PAPER, Extraction, PartyRole
from agents.rules.rulebook import Rulebook
from agents.state import State, need
from agents.thresholds import EARLIER_REGIME_FROM
from agents.triage.claims import Claim, Reading
from agents.triage.clauses.features import Setting
from agents.triage.limits import period_of
from agents.triage.orders import RULINGS, Orders
from agents.triage.regimes import Finding, RegimeFinder
from agents.triage.stated import Stated, StatedPeriod, last_day
from corpus.turkish.sentences import one_line

Verdict = Literal["lost", "won", "unclear"]
_JUDGMENT, _CIVIL_JUDGMENT, _IN_OUR_FAVOUR, _OTHER_ORDER = "mahkeme_karari", "adli_karar", "lehe_karar", "muzekkere"
_HEARING, _STAY = "durusma", "durdurmaya_itiraz"
_CLAIMANTS = ("plaintiff", "creditor", "complainant")
_LONGEST = 30_000


class CourtReader:
    def __init__(self, rules: Rulebook, finder: RegimeFinder) -> None:
        self._rules, self._regimes, self._terms = rules, rules.regimes.regimes, rules.regimes.terms
        self._finder = finder

    def read(self, state: State) -> Reading:
        facts, layout = need(state.extraction), state.layout
        issuer, role = cue_form(facts.parties[0].name), facts.our_role or "third_party"
        setting = Setting(cue_form(facts.subject or ""), issuer, role, own_kind=_own_kind(facts))
        orders = Orders(layout.said, setting, facts.date, state.received, self._rules)
        reading = Reading(doubts=orders.doubts, other_days=[last_day(one, state.received) for one in orders.possible])
        found = self._finder.find(layout.wording, issuer, "official", COURT_PAPER, orders.asked)
        # Only a letter that hands on a judgment is told by its cues; the judgment itself is told by its ruling.
        is_cover = "act" in orders.asked and not orders.due
        found = [one for one in found if not one.regime.fallback and (one.key != _JUDGMENT or is_cover)]
        # A letter to a body that is no party may tell of a ruling, but is none.
        if not (role == "third_party" and facts.addressee) and (verdict := self._verdict(orders, role, state)):
            # A decision tells of much; only what it orders now is asked.
            found = [one for one in found if one.asks and one.key != _JUDGMENT]
            is_administrative = self._terms["administrative_court"].search(issuer)
            self._add_ruling(reading, verdict, orders, _JUDGMENT if is_administrative else _CIVIL_JUDGMENT)
        reading.claims += [Claim([finding]) for finding in found]
        self._add_limits(reading.claims, orders)
        if not reading.claims:
            self._add_unlimited(reading, orders)
        for claim in reading.claims:
            claim.wishes = claim.wishes or orders.wishes()
        return reading

    def _verdict(self, orders: Orders, role: PartyRole, state: State) -> Verdict | None:
        rulings = {one.tag for one in orders.clauses(RULINGS)}
        if "upheld" in rulings or ("reversed" in rulings and not rulings & {"granted", "dismissed"}):
            text = cue_form(one_line(state.layout.text[: state.layout.own_end][:_LONGEST]))
            appellants = [side for side, cue in self._rules.court.appellant.items() if cue.search(text)]
            if not appellants:
                return "unclear"
            lost = ("upheld" in rulings and role in appellants) or ("reversed" in rulings and appellants != [role])
            return "lost" if lost else "won"
        against_us = "dismissed" if role in _CLAIMANTS else "granted"
        if against_us in rulings:
            return "lost"
        if rulings and orders.may_have([against_us], EARLIER_REGIME_FROM):
            return "unclear"
        return "won" if rulings else "unclear" if orders.appeals and not orders.asking else None

    def _add_ruling(self, reading: Reading, verdict: Verdict, orders: Orders, regime: str) -> None:
        text = " ".join(one.clause.text for one in orders.clauses(RULINGS))
        if verdict == "won":
            reading.claims.append(Claim([self._finding(_IN_OUR_FAVOUR, "court.won")], text=text))
            reading.doubts["sure_kanun_yolu"] = (
                "Karar Kurum lehine görünüyor; kanun yolu süresi karşı tarafa ait sayıldı. Hükmü okuyup doğrulayın."
            )
            return
        # A stay that sets no time at all still leaves only the statute's week to object.
        is_silent = regime == _JUDGMENT and not (orders.appeals or orders.due)
        is_stay = is_silent and self._terms["stayed"].search(cue_form(text))
        findings = [self._finding(key, f"court.{verdict}") for key in ([regime, _STAY] if is_stay else [regime])]
        reading.claims.append(Claim(findings, stated=orders.appeals, text=text))
        if verdict == "unclear" or not orders.appeals:
            reading.doubts["sure_kanun_yolu"] = (
                "Kararın kimin aleyhine olduğu veya kanun yolu süresi metinden okunamadı; hükmü okuyup doğrulayın."
            )

    def _add_limits(self, claims: list[Claim], orders: Orders) -> None:
        """A limit belongs to the regime that it is set for, or whose period it repeats. Any other is an order."""
        statutory = [one for claim in claims for one in self._statutory(claim)]
        for limit in dict.fromkeys([*orders.due, *(one for one in orders.possible if one in statutory)]):
            if (claim := self._claim_of(limit, claims, orders)) is None:
                claims.append(claim := Claim([self._finding(_OTHER_ORDER, "court.stated")]))
            claim.stated = [*claim.stated, limit]
            claim.wishes += [wish for wish in orders.wishes(limit) if wish not in claim.wishes]
        for call in orders.calls_before([one for claim in claims for one in claim.stated or self._statutory(claim)]):
            claims.append(Claim([self._finding(_HEARING, "court.hearing")], orders.wishes(call), [call]))

    def _claim_of(self, limit: Stated, claims: list[Claim], orders: Orders) -> Claim | None:
        beside = orders.asked_with(limit)
        own = {one.tag for one in beside if limit.source and one.clause == limit.source.clause}
        timed = [claim for claim in claims if claim.findings[0].regime.limits]
        free = [claim for claim in timed if not claim.stated]
        fitting = [
            *(claim for claim in free if own & claim.findings[0].asks),
            *(claim for claim in timed if limit in claim.stated or limit in self._statutory(claim)),
            *(claim for claim in reversed(free) if {one.tag for one in beside} & claim.findings[0].asks),
            # To pay, to object and to comply are steps of one matter.
            *(claim for claim in timed if "act" in own and "defence" not in claim.findings[0].asks),
        ]
        return next(iter(fitting), None)

    def _statutory(self, claim: Claim) -> list[StatedPeriod]:
        return [StatedPeriod(period_of(self._rules.time_limits[name])) for name in claim.findings[0].regime.limits]

    def _add_unlimited(self, reading: Reading, orders: Orders) -> None:
        """No period is stated or known: it may still ask for something, and a person reads it in any case."""
        if orders.asking:
            reading.claims.append(Claim([self._finding(_OTHER_ORDER, "court.no_period")]))
        doubt = "Yargı evrakında Kurumu bağlayan bir süre okunamadı; evrakı okuyup doğrulayın."
        reading.doubts["sure_belirsiz"] = doubt

    def _finding(self, key: str, rule: str) -> Finding:
        return Finding(key, self._regimes[key], unsure=False, rule=rule)


def _own_kind(facts: Extraction) -> tuple[str, ...]:
    """The kind of body that our side is, where no other party is of the same."""
    names = {
        ours: cue_form(" ".join(one.name for one in facts.parties[1:] if (one.role == facts.our_role) == ours))
        for ours in (True, False)
    }
    return tuple(kind for kind in word_list("kinds_of_body") if kind in names[True] and kind not in names[False])
