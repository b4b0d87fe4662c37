"""The extraction agent."""

import re
from collections.abc import Sequence

from agents.extraction.corrections import corrected
from agents.extraction.correspondents import Correspondents, Sender, kind_of_name, without_mail_address
from agents.extraction.own_date import own_date
from agents.extraction.parties import PartyFinder, could_be_either_side, file_number_of, our_role_in
from agents.extraction.request import find_request
from agents.extraction.signature import awaits_signature, has_signature_mark
from agents.institution import Institution
from agents.layout.blocks import blocks_of
from agents.layout.courts import court_of
from agents.layout.layout import Layout
from agents.personal_data.entities import find_entities
from agents.results import COURT_PAPER, Entity, Extraction, Party
from agents.state import Outcome, State
from corpus.document import Document
from corpus.turkish.dates import DateSpan, find_folded_dates
from corpus.turkish.sentences import one_line

_REFERENCE_ITEM = re.compile(r"(?:^|(?<=\s))\(?[a-zçğıöşü]\)\s|^\s{0,40}(?:[a-zçğı]|\d\d?)[.)-]\s", re.I | re.M)
_BARE_NUMBER = re.compile(
    r"([ezo]-\d{5,}-[\d.]+-[\d/]+)|(?:(?:[a-z]+ ){0,2}no ?: ?|genelge \()((?:[a-z]{1,4}[/-])?20\d\d[/-]\d+)"
)
_NEXT_COLUMN = re.compile(r"\s{3}|\t")
_EITHER_SIDE = "Davanın iki tarafı da kamu kurumu ve hiçbiri Kurumun adını taşımıyor; tarafımızı doğrulayın."


class ExtractionAgent:
    def __init__(self, institution: Institution) -> None:
        self._cues, self._terms = institution.rulebook.extraction, institution.rulebook.regimes.terms
        self._name = institution.name

    def run(self, state: State) -> Outcome[Extraction]:
        layout = state.layout
        dates = find_folded_dates(layout.folded)
        entities = find_entities(layout, dates)
        kind = state.classification.type if state.classification else None
        is_petition = kind == "dilekce" and not self._is_cover_letter(layout, entities)
        is_record = kind == "tutanak" or any(layout.ends_with("record_title", line) for line in layout.head)
        parties = Correspondents(layout, entities, is_petition)
        court = None if is_petition else court_of(layout)
        sender = Sender(court.name, court.kind) if court else parties.sender()
        # An official letter shows its signer by name and title; a petition needs the mark itself.
        is_official = sender.kind == "public_body" or (kind is not None and not is_petition)
        signer = parties.signer() if is_official else None
        births = {entity.end for entity in entities if entity.kind == "birth_date"}
        extraction = Extraction(
            date=own_date(layout, [span for span in dates if span.end not in births], is_record),
            number=_number(layout, dates),
            subject=_subject(layout),
            references=_references(layout),
            addressee=parties.addressee(),
            sender=sender.name,
            sender_kind=sender.kind,
            sender_address=parties.sender_address(),
            request=find_request(layout),
            blocks=blocks_of(layout),
            body=layout.running_text(),
            signed=has_signature_mark(layout) or bool(signer and not awaits_signature(layout, signer.end)),
            entities=entities,
        )
        extraction = self._with_declared(extraction, state.document)
        finder = PartyFinder(layout, extraction, parties)
        if court or kind == COURT_PAPER:
            extraction.file_number = file_number_of(layout)
            issuer = court or Party(role="court", name=extraction.sender or "", kind="public_body", rule="type")
            extraction.parties = finder.of_court(issuer)
            if not any(map(layout.is_addressee, [*layout.head, *layout.body[:3]])):
                extraction.addressee = None
            extraction.our_role = our_role_in(extraction.parties, layout, self._name, extraction.addressee)
        elif extraction.sender_kind == "public_body" or (extraction.number and sender.kind == "person" and is_official):
            # A circular on how applications are answered names no applicant, and hands on none.
            forwards = self._forwards(layout) and (kind != "genelge" or bool(finder.forwarded_applicant()))
            extraction.parties = finder.of_office(forwards=forwards) if extraction.sender_kind == "public_body" else []
        else:
            extraction.parties = finder.of_applicant()
            addresses = (party.address for party in extraction.parties)
            extraction.sender_address = extraction.sender_address or next(filter(None, addresses), None)
        is_unsure = extraction.our_role and could_be_either_side(extraction, self._name)
        return Outcome(corrected(extraction, state), doubts={"taraf_belirsiz": _EITHER_SIDE} if is_unsure else {})

    def _forwards(self, layout: Layout) -> bool:
        """An office hands on someone's application, for us to answer."""
        handed_on = layout.wording.where(self._terms["to_answer"]) - layout.wording.where(self._terms["answered"])
        return bool(handed_on and layout.wording.where(self._terms["forwarded"]))

    def _is_cover_letter(self, layout: Layout, entities: list[Entity]) -> bool:
        """An office's letter that quotes the application it hands on may have been taken for that application."""
        is_numbered_cover = bool(layout.filled("number")) and self._forwards(layout)
        return is_numbered_cover and Correspondents(layout, entities, False).sender().kind == "public_body"

    def _with_declared(self, extraction: Extraction, document: Document) -> Extraction:
        """A package's metadata is the record (2646, art. 28); a mail's header only fills what its text lacks."""
        declared = document.declared
        changes = {
            name: value
            for name in ("date", "number", "subject", "sender", "addressee", "references", "signed")
            if (value := getattr(declared, name)) and (declared.official or not getattr(extraction, name))
        }
        if "sender" in changes:
            changes["sender"] = without_mail_address(changes["sender"]) or changes["sender"]
            changes["sender_kind"] = kind_of_name(changes["sender"], self._cues)
        return extraction.model_copy(update=changes)


def _number(layout: Layout, dates: Sequence[DateSpan]) -> str | None:
    fields = layout.filled("number") + [field for field in layout.filled("file_number") if not field.qualifier]
    for field in sorted(fields, key=lambda field: field.label != "sayi")[:5]:
        start, end = field.start, field.end
        for span in dates:
            if span.start == start:
                start = span.end
            elif start < span.start < end:
                end = span.start
        number = _NEXT_COLUMN.split(layout.text[start:end].strip(" \t-/,"))[0].removesuffix("Tarih").strip()
        if any(map(str.isdigit, number)) and not re.search(r"\.{3}|…", number):
            return number
    for line in layout.head:
        if not line.field and (bare := _BARE_NUMBER.match(line.folded)):
            return layout.text[line.start + bare.start(bare.lastindex or 0) : line.start + bare.end()]
    return None


def _subject(layout: Layout) -> str | None:
    if layout.subject is None:
        return None
    rows = layout.text[layout.subject.start : layout.subject.end].split("\n")
    return one_line(" ".join(re.sub(r"(?<=\S)(?:\s{3}|\t)\s*+[\d./]+\Z", "", row) for row in rows))


def _references(layout: Layout) -> list[str]:
    items = (
        " ".join(item.split())
        for field in layout.filled("references")
        for item in _REFERENCE_ITEM.split(layout.text[field.start : field.end])
    )
    return [item for item in items if item]
