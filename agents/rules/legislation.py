"""The shape of `legislation.yaml`."""

from agents.rules.patterns import Provision, Section, Term


class ProcedureRule(Section):
    types: list[str]
    provision: Provision
    explanation: str
    if_says: Term | None = None
    unless_deadline: bool = False


class PersonalData(Section):
    entities: list[str]
    provisions: list[Provision]
    explanation: str


class LegislationRules(Section):
    procedure: dict[str, ProcedureRule]
    vocabulary: dict[str, str]
    personal_data: PersonalData
