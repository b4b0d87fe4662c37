"""A paper of a court, a prosecutor or an enforcement office: what it orders, and which of its periods bind us."""

import re
from collections.abc import Iterator
from datetime import date
from itertools import pairwise
from typing import Literal

from agents.layout.layout import Layout
from agents.layout.wording import Wording, cue_form
from agents.results import COURT_PAPER, Extraction, PartyRole
from agents.rules.rulebook import Rulebook
from agents.state import State, need
from agents.triage.claims import Claim, Reading
from agents.triage.regimes import Finding, RegimeFinder
from agents.triage.stated import Stated, StatedDate, StatedPeriod, dates_in, last_day, periods_in
from corpus.turkish.case import fold
from corpus.turkish.sentences import one_line

Verdict = Literal["lost", "won", "unclear"]
# An order ends on a dative or a verbal noun before a comma: `verilmesine,`, `iptaline,`, `gönderilmesi,`.
_CLAUSE_END = re.compile(r"(?:(?<=[iu]n[ae],)|(?<=m[ae]si,)|(?<=uzere,)|(?<=;)|(?<=[a-z]{3}\.))\s|\n")
_ADMINISTRATIVE = "administrative_court"
_JUDGMENT, _CIVIL_JUDGMENT, _IN_OUR_FAVOUR, _OTHER_ORDER = "mahkeme_karari", "adli_karar", "lehe_karar", "muzekkere"
_HEARING = "durusma"
_LONGEST = 30_000


class CourtReader:
    def __init__(self, rules: Rulebook, finder: RegimeFinder) -> None:
        self._rules, self._regimes, self._terms = rules.court, rules.regimes.regimes, rules.regimes.terms
        self._limits, self._finder = rules.stated_limits, finder

    def read(self, state: State) -> Reading:
        facts, layout = need(state.extraction), state.layout
        issuer, role = cue_form(facts.parties[0].name), facts.our_role or "third_party"
        is_administrative = bool(self._terms[_ADMINISTRATIVE].search(issuer))
        text = self._operative(layout.text[layout.body_start : layout.own_end][-_LONGEST:])
        ours, appeals = self._periods(text, facts, facts.date or state.received)
        # A letter to a body that is no party may tell of a ruling, but is none.
        is_letter = role == "third_party" and bool(facts.addressee)
        outcome = None if is_letter else self._outcome(cue_form(one_line(text)), role, layout, bool(appeals))
        found = self._finder.find(layout.wording, issuer, "official", COURT_PAPER)
        # Only a letter that hands on a judgment is told by its cues; the judgment itself is told by how it ends.
        is_cover = not (outcome or ours or self._rules.interim.search(cue_form(one_line(layout.text[:_LONGEST]))))
        found = [one for one in found if not one.regime.fallback and (one.key != _JUDGMENT or is_cover)]
        reading = Reading()
        if outcome:
            found = found if ours and self._finder.mentions("defence", Wording(ours[0].sentence)) else []
            self._add_ruling(reading, outcome, appeals, _JUDGMENT if is_administrative else _CIVIL_JUDGMENT)
        reading.claims += self._orders(found, ours if found or not outcome or is_administrative else [], facts)
        if not reading.claims:
            self._add_unlimited(reading, text, state)
        for claim in reading.claims:
            orders = dict.fromkeys(limit.sentence for limit in claim.stated)
            claim.text = one_line(text) if outcome else " ".join(orders) or facts.request or one_line(text)
        return reading

    def _operative(self, text: str) -> str:
        """A decision's orders come last. Its reasons recite the periods of statutes and of earlier papers."""
        starts = [
            match.start() for match in self._rules.operative.finditer(" " + re.sub(r"[^a-z0-9]", " ", fold(text)))
        ]
        return text[starts[-1] :] if starts else text

    def _periods(self, text: str, facts: Extraction, written_on: date) -> tuple[list[Stated], list[Stated]]:
        """The limits that bind us, and apart from them those to appeal, which bind whoever lost."""
        ours: list[Stated] = []
        appeals: list[Stated] = []
        role = facts.our_role or "third_party"
        us = cue_form(" ".join([facts.addressee or "", *(one.name for one in facts.parties if one.role == role)]))
        for clause, obliged in self._clauses(text):
            line = cue_form(clause)
            if (office := self._rules.other_office.search(line)) and office[1] not in us:
                continue
            limits: list[Stated] = [
                StatedPeriod(period, sentence=clause)
                for period, before, after in periods_in(line)
                if self._limits.within.match(after) or self._limits.reply_period.search(before)
            ]
            limits += [
                StatedDate(last_day(day, self._limits.until.match(cue_form(clause[end:]))), sentence=clause)
                for day, start, end in dates_in(clause, written_on)
                if day >= written_on
                and (
                    self._limits.until.match(cue_form(clause[end:]))
                    or self._limits.at_the_latest.search(cue_form(clause[:start]))
                )
            ]
            if self._rules.appeal.search(line):
                appeals += limits
            elif not self._rules.recited.search(line) and obliged in (None, role):
                ours += limits
        return list(dict.fromkeys(ours)), list(dict.fromkeys(appeals))

    def _clauses(self, text: str) -> Iterator[tuple[str, str | None]]:
        """Each with the role that it lays a duty on; None where that is everyone, or whoever reads it."""
        text = re.sub(r"(?<![\n:;.,])\n(?!\s*\n|\s*\w\w?[.)-] )", " ", text)
        ends = [0, *(match.end() for match in _CLAUSE_END.finditer(fold(text))), len(text)]
        heading = None
        for clause in filter(None, (one_line(text[start:end]) for start, end in pairwise(ends))):
            line, rules = cue_form(clause), self._rules
            named = [role for role, cue in rules.obliged.items() if cue.search(line)]
            if clause.endswith((";", ":")):
                heading = named[0] if len(named) == 1 and len(clause.split()) < 6 else None
            is_ours = rules.everyone.search(line) or (
                rules.to_hand_over.search(line) and not rules.time_is_given.search(line)
            )
            yield clause, None if is_ours or named[1:] else next(iter(named), heading)

    def _outcome(self, orders: str, role: PartyRole, layout: Layout, may_appeal: bool) -> Verdict | None:
        rules = self._rules
        we_sue = role in ("plaintiff", "creditor", "complainant")
        if rules.appeal_dismissed.search(orders):
            head = cue_form(one_line(layout.text[: layout.own_end][:_LONGEST]))
            appellants = [side for side, cue in rules.appellant.items() if cue.search(head)]
            return "unclear" if not appellants else "lost" if role in appellants else "won"
        granted = rules.granted.search(orders) or (
            rules.stay_granted.search(orders) and not rules.provisional.search(orders)
        )
        dismissed = rules.dismissed.search(orders) or rules.stay_dismissed.search(orders)
        if dismissed if we_sue else granted:
            return "lost"
        return "won" if granted or dismissed else "unclear" if may_appeal else None

    def _add_ruling(self, reading: Reading, outcome: Verdict, appeals: list[Stated], regime: str) -> None:
        if outcome == "won":
            reading.claims.append(Claim([self._finding(_IN_OUR_FAVOUR, "court.won")]))
            reading.doubts["sure_kanun_yolu"] = (
                "Karar Kurum lehine görünüyor; kanun yolu süresi karşı tarafa ait sayıldı. Hükmü okuyup doğrulayın."
            )
            return
        reading.claims.append(Claim([self._finding(regime, f"court.{outcome}")], stated=appeals))
        if outcome == "unclear" or not appeals:
            reading.doubts["sure_kanun_yolu"] = (
                "Kararın kimin aleyhine olduğu veya kanun yolu süresi metinden okunamadı; hükmü okuyup doğrulayın."
            )

    def _orders(self, found: list[Finding], ours: list[Stated], facts: Extraction) -> list[Claim]:
        """A regime takes the stated limits that speak of it. Any other limit is an order of its own."""
        claims = []
        for finding in found:
            term = finding.regime.stated_in
            own = [one for one in ours if not term or self._finder.mentions(term, Wording(one.sentence))]
            claims.append(Claim([finding], facts.wishes, own))
            ours = [one for one in ours if one not in own]
        order = self._finding(_OTHER_ORDER, "court.stated")
        for clause in dict.fromkeys(one.sentence for one in ours):
            claims.append(
                Claim([order], [] if claims else facts.wishes, [one for one in ours if one.sentence == clause])
            )
        return claims

    def _add_unlimited(self, reading: Reading, text: str, state: State) -> None:
        """It states no period: it may call us to a hearing, ask for something, or only inform."""
        facts = need(state.extraction)
        hearings: list[Stated] = [
            StatedDate(day, sentence=sentence)
            for sentence in state.layout.wording.sentences
            if self._rules.hearing.search(cue_form(sentence))
            for day, _, _ in dates_in(sentence, state.received)
            if day > state.received
        ]
        line = cue_form(one_line(text))
        asks = self._rules.to_hand_over.search(line)
        if hearings:
            key = _OTHER_ORDER if asks else _HEARING
            reading.claims.append(Claim([self._finding(key, "court.hearing")], facts.wishes, hearings[:1]))
        elif asks and not self._rules.asks_nothing.search(line):
            reading.claims.append(Claim([self._finding(_OTHER_ORDER, "court.no_period")], facts.wishes))
        if asks or not (hearings or self._rules.asks_nothing.search(line)):
            reading.doubts["sure_belirsiz"] = (
                "Yargı evrakında Kurumu bağlayan bir süre okunamadı; evrakı okuyup doğrulayın."
            )

    def _finding(self, key: str, rule: str) -> Finding:
        return Finding(key, self._regimes[key], unsure=False, rule=rule)
