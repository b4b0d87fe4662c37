"""The parties of a paper with their roles. The one whom a reply goes to comes first."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple, cast

from agents.extraction.correspondents import Correspondents, kind_of_name
from agents.layout.layout import Layout
from agents.personal_data.lexicon import load_lexicon
from agents.results import Entity, Extraction, Party, PartyRole
from corpus.turkish.case import fold
from corpus.turkish.sentences import one_line

_LABELLED = re.compile(r"(?:\d\d?\W{1,3})?([a-z\d][a-z\d ,./()-]{2,70}?)\s*:\s*")
_NAME_END = re.compile(r",| - | \(|\s{3}|\t|\s\d{10}|\Z")
_ATTORNEY_TITLE = re.compile(r"\b(?:av|avukat)\.?\s{0,2}\Z")
_APPLIED = re.compile(r"'?n?[iu]n\b|\W{0,2}(?:\([^()]{0,60}\)\s*)?(?:isimli|adli|tarafindan|adina)|'?y?[ae] ait")
_FILE_NUMBER = r"(20\d\d ?/ ?\d{1,7})(?![\d/])"
# The file's own number before that of a decision or of another court's file.
_FILE_NUMBERS = (
    re.compile(
        rf"^\W*(?:esas|dosya|(?:cbs |savcilik )?sorusturma|icra dosya|takip|talimat|degisik is|d\. ?is"
        rf"|(?:y\. ?d\. )?itiraz|istinaf|basvuru|satis|tereke|uzlastirma)"
        rf"(?: [a-z./]+){{0,3}}\s*[:.]?\s*(?:e\. ?)?{_FILE_NUMBER}"
        rf"|^\W*(?:sayi\s*:\s*\S*?)?{_FILE_NUMBER}[ -]*(?:esas|e\b|sor|tal|d\. ?is)",
        re.MULTILINE,
    ),
    re.compile(
        rf"(?:esas|dosya|sorusturma|degisik is|\be\.)(?: no| numarasi| sayisi)?\W{{0,4}}{_FILE_NUMBER}"
        rf"|{_FILE_NUMBER} ?(?:esas|e\b|sor|d\. ?is|degisik is|(?:sayili|numarali) (?:\w+ )?(?:dosya|sorusturma|takip))"
    ),
    re.compile(rf"sayi\s*:\s*\S*?{_FILE_NUMBER}"),
)
_ADDRESS_REACH = 220
_MOST_PARTIES = 20


class _Named(NamedTuple):
    party: Party
    start: int


def file_number_of(layout: Layout) -> str | None:
    found = next(filter(None, (pattern.search(layout.folded, 0, layout.own_end) for pattern in _FILE_NUMBERS)), None)
    return found[found.lastindex or 0].replace(" ", "") if found else None


def _side_named(parties: Sequence[Party], *names: str | None) -> Party | None:
    stems = [fold(" ".join(name.split()[:2]))[:-2] for name in names if name]
    return next((party for party in _sides(parties) if any(stem in fold(party.name) for stem in stems)), None)


def _sides(parties: Sequence[Party]) -> list[Party]:
    return [party for party in parties if party.role not in ("court", "attorney", "witness")]


def could_be_either_side(facts: Extraction, own_name: str) -> bool:
    """Two public bodies are parties, and nothing says which is ours."""
    roles = {party.role for party in _sides(facts.parties) if party.kind == "public_body"}
    return len(roles) > 1 and not facts.addressee and _side_named(facts.parties, own_name) is None


def our_role_in(parties: Sequence[Party], layout: Layout, own_name: str, addressee: str | None) -> PartyRole:
    """The side that bears our name. A paper with no addressee was served on us, so we are one of its sides."""
    if ours := _side_named(parties, own_name, addressee):
        return ours.role
    sides = _sides(parties)
    roles = [party.role for party in sides]
    if addressee:
        is_served = "defendant" not in roles and layout.cues["served_as_defendant"].search(layout.folded)
        return "defendant" if is_served else "third_party"
    bodies = [party.role for party in sides if party.kind == "public_body"]
    return next(reversed(bodies), "third_party" if {"debtor", "suspect"} & set(roles) else "defendant")


class PartyFinder:
    def __init__(self, layout: Layout, facts: Extraction, people: Correspondents) -> None:
        self._layout, self._facts, self._people = layout, facts, people
        self._persons = [entity for entity in facts.entities if entity.kind == "person"]
        self._addresses = [entity for entity in facts.entities if entity.kind == "address"]

    def of_court(self, court: Party) -> list[Party]:
        return [court, *(named.party for named in self._labelled())][:_MOST_PARTIES]

    def of_office(self, *, forwards: bool) -> list[Party]:
        name, unit = self._office()
        role: PartyRole = "forwarder" if forwards else "sender"
        office = [Party(role=role, name=name, kind="public_body", unit=unit, rule="letterhead")] if name else []
        return [*(self.forwarded_applicant() if forwards else []), *office]

    def of_applicant(self) -> list[Party]:
        facts, labelled = self._facts, list(self._labelled())
        agent = self._agent(labelled)
        parties = [agent] if agent else []
        if facts.sender and not (agent and fold(agent.name) == fold(facts.sender)):
            is_agents = agent and agent.address == facts.sender_address
            address = None if is_agents else facts.sender_address
            kind = facts.sender_kind or "person"
            parties.append(Party(role="applicant", name=facts.sender, kind=kind, address=address, rule="sender"))
        else:
            parties += [named.party for named in labelled if named.party.role == "applicant"][:1]
        layout = self._layout
        endorsers = [
            one for one in self._persons if layout.endorsement and layout.line_at(one.start) in layout.endorsement
        ]
        others: dict[PartyRole, list[Entity]] = {"witness": self._people.witnesses, "endorser": endorsers[:2]}
        parties += [Party(role=role, name=one_line(one.text), rule="block") for role in others for one in others[role]]
        return parties[:_MOST_PARTIES]

    def _office(self) -> tuple[str | None, str | None]:
        """A local office of a central body is written to by its own name; any other unit through its body."""
        layout, lines = self._layout, self._people.letterhead()
        names = [re.sub(r"(?i)^t\.? ?c\.? ", "", layout.one_line(line.start, line.end)) for line in lines]
        if not names or not fold(self._facts.sender or "").endswith(fold(names[-1])):
            return self._facts.sender, None
        lexicon, first = load_lexicon(), lines[-1].folded.split()[0]
        is_place = first in lexicon.provinces or (first.isalpha() and not lexicon.is_ordinary(first))
        is_local = is_place or first in self._addressee_words()
        if names[1:] and is_local and not layout.cues["speaks_for_units"].search(lines[0].folded):
            return names[-1], None
        return names[0], names[-1] if names[1:] else None

    def _addressee_words(self) -> list[str]:
        return fold(self._facts.addressee or "").split()[:1]

    def forwarded_applicant(self) -> list[Party]:
        """Named on the enclosed form, or in the letter as the one whose application it is."""
        layout = self._layout
        fields = layout.filled("name")
        named = [one for field in fields[:3] for one in self._persons if field.start <= one.start < field.end]
        named += [
            one for one in self._persons if one.start < layout.body_end and _APPLIED.match(layout.folded, one.end)
        ]
        named += [one for one in self._persons if one.start < layout.last_sentence_end and " " in one.text]
        named += [one for one in self._persons[-1:] if layout.enclosed and one.start >= layout.enclosed[0].start]
        if not named:
            return []
        # Below the letter's text stands the address of the office that wrote it.
        own_end = layout.enclosed[0].start if layout.enclosed else len(layout.text)
        addresses = [one for one in self._addresses if one.start >= own_end]
        addresses += [
            one for one in self._addresses if layout.body_start <= one.start < layout.body_end and self._is_home(one)
        ]
        address = one_line(addresses[0].text) if addresses else None
        return [Party(role="applicant", name=one_line(named[0].text), address=address, rule="forwarded")]

    def _is_home(self, address: Entity) -> bool:
        return bool(self._layout.cues["residence"].search(self._layout.folded, address.end, address.end + 40))

    def _agent(self, labelled: list[_Named]) -> Party | None:
        """Whoever writes for the applicant is the one to be answered (law 7201, article 11)."""
        layout, signer = self._layout, self._people.signer()
        own = layout.folded[: layout.own_end]
        candidates = [named for named in labelled if named.party.role in ("attorney", "guardian")]
        if layout.cues["by_attorney"].search(own):
            outside = (one for one in self._persons if not layout.body_start <= one.start < layout.last_sentence_end)
            titled = [one for one in outside if _ATTORNEY_TITLE.search(own, max(0, one.start - 10), one.start)]
            titled += [signer] if signer and "muvekkil" in own else []
            candidates += [
                _Named(Party(role="attorney", name=one_line(one.text), rule="title"), one.start) for one in titled
            ]
        if signer and layout.cues["by_guardian"].search(own):
            candidates.append(_Named(Party(role="guardian", name=one_line(signer.text), rule="signer"), signer.start))
        if not candidates:
            return None
        party = candidates[0].party
        places = [one.start for one in candidates if fold(one.party.name) == fold(party.name)]
        address = next(filter(None, (self._address_after(start, labelled) for start in places)), None)
        # An address that is given for no one else is that of the one who writes.
        is_taken = any(named.party.address == self._facts.sender_address for named in labelled)
        shared = self._facts.sender_address if party.role == "guardian" or not is_taken else None
        return party.model_copy(update={"address": address or shared})

    def _address_after(self, start: int, others: Sequence[_Named]) -> str | None:
        """Close below the name, before the next party or the text begins."""
        stops = [named.start for named in others if named.start > start]
        stops += [self._layout.body_start] if start < self._layout.line_at(self._layout.body_start).start else []
        stop = min([start + _ADDRESS_REACH, *stops])
        return next((one_line(one.text) for one in self._addresses if start <= one.start < stop), None)

    def _labelled(self) -> list[_Named]:
        named = list(self._labelled_names())[:_MOST_PARTIES]
        return [
            _Named(party.model_copy(update={"address": self._address_after(start, named)}), start)
            for party, start in named
        ]

    def _labelled_names(self) -> Iterator[_Named]:
        layout = self._layout
        for line, below in pairwise([*layout.lines, *layout.lines[-1:]]):
            label = _LABELLED.match(line.folded) if line.start < layout.own_end else None
            role = label and next((role for role, cue in layout.cues.parties.items() if cue.search(label[1])), None)
            if not (label and role) or re.search(r"ozeti|konusu|istemi|\bno\b|tel|imza|iddia|beyan", label[1]):
                continue
            if label[1].endswith("adresi") and not re.search(r"\badi\b", label[1]):
                continue
            start = line.start + label.end()
            if start >= line.end and below is not line and ":" not in below.folded:
                line, start = below, below.start
            end = _NAME_END.search(layout.folded, start, line.end)
            stop = end.start() if end else line.end
            kind = kind_of_name(layout.text[start:stop], layout.cues)
            person = next((one for one in self._persons if start <= one.start < stop), None)
            name = (
                one_line(person.text)
                if person and (kind == "person" or role == "attorney")
                else layout.one_line(start, stop)
            )
            if name and not layout.is_blank(start, stop) and (person or role not in ("attorney", "guardian")):
                kind = "person" if role == "attorney" else kind
                yield _Named(Party(role=cast(PartyRole, role), name=name, kind=kind, rule="label"), start)
