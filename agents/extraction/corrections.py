"""The facts as an official has corrected them."""

import re

from agents.extraction.correspondents import kind_of_name
from agents.personal_data.masker import NOT_PERSONAL
from agents.results import Entity, Extraction, Party, PartyRole
from agents.state import State
from corpus.turkish.case import fold
from corpus.turkish.sentences import one_line

_BY_HAND = "correction"


def corrected(facts: Extraction, state: State) -> Extraction:
    decided = state.corrections
    changes = decided.model_dump(include={"subject", "sender", "sender_kind", "sender_address"}, exclude_none=True)
    if decided.mask or decided.unmask:
        changes["entities"] = _entities(facts.entities, state)
    facts = facts.model_copy(update=changes)
    if facts.sender and changes.keys() & {"sender", "sender_kind", "sender_address"}:
        kind = facts.sender_kind = decided.sender_kind or kind_of_name(facts.sender, state.layout.cues)
        role: PartyRole = "sender" if kind == "public_body" else "applicant"
        party = Party(role=role, name=facts.sender, kind=kind, address=facts.sender_address, rule=_BY_HAND)
        first = facts.parties[0] if facts.parties else None
        if first and "sender" not in changes:
            party = first.model_copy(
                update={"kind": decided.sender_kind or first.kind, "address": facts.sender_address}
            )
        elif first and first.role == "court":
            party = first.model_copy(update={"name": facts.sender, "unit": None})
        facts.parties = [party, *(other for other in facts.parties if other.role != party.role)]
    return facts


def _entities(found: list[Entity], state: State) -> list[Entity]:
    """Words to mask win over words to show, so that a slip leaks nothing."""
    decided = state.corrections
    shown = {one_line(fold(words)) for words in decided.unmask}
    entities = [
        one.model_copy(update={"kind": NOT_PERSONAL, "rule": _BY_HAND}) if one_line(fold(one.text)) in shown else one
        for one in found
    ]
    for words in decided.mask:
        pattern = r"\s+".join(map(re.escape, fold(words).split()))
        for match in re.finditer(rf"(?<!\w){pattern}", fold(state.text)):
            start, end = match.span()
            entities.append(Entity(kind="other", text=state.text[start:end], start=start, end=end, rule=_BY_HAND))
    return sorted(entities, key=lambda one: one.start)
