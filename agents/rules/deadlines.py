"""The shapes of `time_limits.yaml`, `regimes.yaml`, `stated_limits.yaml`, `court.yaml` and `law_periods.yaml`."""

from typing import Literal, Self

from pydantic import Field, model_validator

from agents.rules.patterns import Section, Term

PeriodUnit = Literal["days", "working_days", "weeks", "months"]

MAX_PERIOD = 366
Origin = Literal["applicant", "official"]


class Limit(Section):
    basis: str
    what: str
    length: int = Field(gt=0, le=MAX_PERIOD)
    unit: PeriodUnit = "days"
    moves_by: str | None = None
    note: str | None = None


class Cue(Section):
    """`regimes.yaml` says when one holds."""

    asks: tuple[str, ...] = ()
    sentence: tuple[str, ...] = ()
    unless: tuple[str, ...] = ()
    anywhere: tuple[str, ...] = ()
    nowhere: tuple[str, ...] = ()
    issuer: str | None = None
    except_types: tuple[str, ...] = ()
    unsure: bool = False

    @property
    def terms(self) -> set[str]:
        return {*self.sentence, *self.unless, *self.anywhere, *self.nowhere, *filter(None, [self.issuer])}


class Regime(Section):
    name: str
    origins: list[Origin]
    limits: tuple[str, ...] = ()
    cues: list[Cue]
    beats: tuple[str, ...] = ()
    never_with: tuple[str, ...] = ()
    fallback: bool = False
    yields_to_stated: bool = False
    remedy_binds: bool = False
    general: bool = False
    warning: str | None = None

    @property
    def is_applicants(self) -> bool:
        return self.origins == ["applicant"]


class RegimeRules(Section):
    records: list[str]
    weighed: list[str]
    terms: dict[str, Term]
    regimes: dict[str, Regime]

    @model_validator(mode="after")
    def _terms_exist(self) -> Self:
        used = {term for regime in self.regimes.values() for cue in regime.cues for term in cue.terms}
        used |= {term for regime in self.regimes.values() for term in regime.never_with}
        if unknown := used.union(self.weighed) - self.terms.keys():
            raise ValueError(f"tanımsız terim: {', '.join(sorted(unknown))}")
        return self


class StatedRules(Section):
    trigger: Term
    until: Term
    at_the_latest: Term
    reply_period: Term
    runs_out: Term
    last_day_of_other: Term
    range_start: Term
    within: Term
    from_receipt: Term
    from_letter: Term
    from_event: Term
    duty: Term
    future_duty: Term
    order: Term
    no_duty: Term
    own_promise: Term
    to_the_writer: Term
    reported: Term
    participle: Term
    ahead_of: Term
    unread: Term
    first_receipt: Term
    first_receipt_label: Term


class CourtRules(Section):
    appellant: dict[str, Term]


class StatuteRules(Section):
    decides: Term
    binds_applicant: Term
    objection: Term
    application: Term
