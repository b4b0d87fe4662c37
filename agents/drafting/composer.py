"""The six kinds of draft: who reads each, and what it says."""

from dataclasses import dataclass, field
from string import Template

from agents.drafting.checks import SEVERAL
from agents.drafting.incoming import Incoming, Party, plain
from agents.drafting.letter import blank
from agents.drafting.rank import configured_rank
from agents.institution import Institution
from agents.prose.citations import cite, listed
from agents.prose.names import dative, high_vowel, office_name
from agents.prose.request import quoted, with_capital
from agents.prose.sentences import cue_form
from agents.results import DraftKind
from agents.rules.letters import LetterRules
from agents.state import State, need
from agents.thresholds import CITE_FROM
from corpus.turkish import lower
from corpus.turkish.dates import written
from indexing.results import Hit

_MAX_CITED = 2
_NOTICE_TYPES = ("genelge", "bilgilendirme")
_RECORD_TYPES = ("tutanak", "rapor", "onayli_belge", "cevap_yazisi")


@dataclass
class Content:
    addressee: list[str]
    reference: str
    opening: str
    paragraphs: list[str]
    closing: str
    attachments: list[str] = field(default_factory=list)
    distribution: list[str] = field(default_factory=list)
    cited: list[Hit] = field(default_factory=list)
    internal: bool = False


class Composer:
    """Writes one draft."""

    def __init__(
        self, state: State, incoming: Incoming, institution: Institution, rules: LetterRules, passed_on: bool
    ) -> None:
        self._passed_on = passed_on
        self._state = state
        self._incoming = incoming
        self._institution = institution
        self._rules = rules
        self._type = need(state.classification).type
        self._regime = state.triage.regime if state.triage else None
        self._from_office = incoming.sender.kind == "public_body" and not passed_on
        self._reason = _sentence(plain(state.instruction.reason or ""))
        hits = state.legislation.hits if state.legislation else []
        unique = {(hit.law, hit.article): hit for hit in hits if hit.score >= CITE_FROM and not hit.repealed}
        self._verified: list[Hit] = list(unique.values())
        self._grounds = [hit for hit in self._verified if hit.law not in rules.never_cited][:_MAX_CITED]
        if (chosen := state.corrections.citations) is not None:
            self._grounds = [unique[one.law, one.article] for one in chosen if (one.law, one.article) in unique]

    def choose_kind(self) -> DraftKind:
        instruction = self._state.instruction
        if instruction.kind:
            return instruction.kind
        if instruction.forward_to:
            return "yonlendirme"
        if instruction.decision:
            return "cevap_yazisi"
        if self._type in _NOTICE_TYPES:
            # A briefing for the head of the body is not for every unit to read.
            is_briefing = self._type == "bilgilendirme" and is_head_office(self._unit_name, self._institution)
            return "ust_yazi" if is_briefing else "bilgilendirme"
        if self._is_for_our_unit or self._regime in self._rules.answered_by_enclosure:
            return "ust_yazi"
        asks = self._incoming.requests or self._incoming.subject
        gaps = (gap.blocking or (gap.field == "talep_metni" and not asks) for gap in self._state.missing_fields or [])
        if not self._passed_on and any(gaps):
            return "eksik_bilgi_talebi"
        return "cevap_yazisi"

    @property
    def _is_for_our_unit(self) -> bool:
        """It asks nothing, or what it asks is done by an act and not by a letter back."""
        if self._type in _RECORD_TYPES or (self._from_office and self._regime in self._rules.orders):
            return True
        asks = self._type == "dilekce" or (self._type != "diger" and self._incoming.requests)
        return not (asks or self._regime)

    def write(self, kind: DraftKind) -> Content:
        writers = {
            "cevap_yazisi": self._reply,
            "ust_yazi": self._cover_letter,
            "bilgilendirme": self._notice,
            "eksik_bilgi_talebi": self._request_for_items,
            "yonlendirme": self._forwarding,
            "iade": self._return,
        }
        return writers[kind]()

    def _reply(self) -> Content:
        decision = self._state.instruction.decision
        for_office = "_for_office" if self._from_office else ""
        examined = self._say(f"examined{for_office}")
        if decision == "in_progress":
            return self._to_sender([self._say("in_progress"), self._reason])
        if decision == "refuse":
            reason = self._reason or self._say("no_reason")
            return self._to_sender([f"{examined} {self._say('refused')}", reason, self._remedy(refused=True)])
        if decision == "grant" and self._regime == "bilgi_edinme":
            paragraphs = [f"{examined} {self._say('granted_information')}", self._reason]
            return self._to_sender(paragraphs, attachment=blank("Gönderilen belgeler ve sayfa sayısı"))
        if decision == "grant":
            return self._to_sender([f"{examined} {self._say('granted')}", self._reason])
        undecided = f"{examined} {self._say(f'undecided{for_office}')}"
        return self._to_sender([undecided, self._reason, self._remedy(refused=False)])

    def _cover_letter(self) -> Content:
        if self._from_office and self._type == "ust_yazi" and not self._is_for_our_unit:
            paragraphs = [self._say("enclosed"), self._reason]
            return self._to_sender(paragraphs, attachment=blank("Gönderilen belgeler ve sayfa sayısı"))
        name = self._unit_name
        if name and is_head_office(name, self._institution):
            unit = Party("public_body", name if lower(name).endswith(("makam", "makamı")) else f"{name} Makamı")
            return self._to_our_units(unit.addressee, "passed_on", self._say("to_decide"), rank="above")
        order = self._rules.orders.get(self._regime or "") or self._say("to_act" if self._regime else "to_know")
        return self._to_our_units(Party("public_body", name).addressee, "passed_on", order)

    def _notice(self) -> Content:
        if self._type not in _NOTICE_TYPES:
            return self._to_sender([self._say("acknowledged"), self._reason])
        content = self._to_our_units([SEVERAL], "announced", self._say("to_observe"))
        content.distribution = ["Tüm Birimlere"]
        return content

    def _request_for_items(self) -> Content:
        missing = self._state.missing_fields or []
        names = {item.field: self._rules.items.get(item.field, item.field.replace("_", " ")) for item in missing}
        needed = [names[item.field] for item in missing if item.blocking] or ([] if self._reason else [*names.values()])
        advised = [name for name in names.values() if name not in needed]
        lacking = self._say("lacking", items=listed(needed)) if needed else self._reason or self._say("no_items")
        reason = self._reason if needed else ""
        # The ground is the article that asks for what is missing, not one on the matter.
        bases = {item.basis for item in missing if item.blocking}
        grounds = [hit for hit in self._verified if f"{hit.law}/{hit.article}" in bases][:_MAX_CITED]
        complete = self._say("complete_for_office" if self._from_office else "complete", law=self._law(grounds))
        advice = f" {self._say('advised', items=listed(advised))}" if advised and not self._from_office else ""
        content = self._to_sender([lacking, reason, complete + advice], to_act=self._from_office)
        content.cited = grounds
        return content

    def _forwarding(self) -> Content:
        body = Party("public_body", office_name(plain(self._state.instruction.forward_to or "")) or None)
        grounds = [hit for hit in self._verified if f"{hit.law}/{hit.article}" in self._rules.forwarding_grounds][:1]
        sender = self._incoming.sender
        informed = sender.addressee[0] if sender.kind == "person" or not sender.name else dative(sender.name)
        ranks = {self._rank(body), *([self._rank(sender)] if self._from_office else [])}
        sentence = self._say("forwarded", body=body.owner or blank("yetkili idarenin"), law=self._law(grounds))
        return Content(
            addressee=[SEVERAL],
            reference=self._incoming.reference_for_others,
            opening=self._say("forwarded_about" if self._incoming.subject else "forwarded_plain"),
            paragraphs=[sentence, self._reason],
            closing=self._rules.closings_to_act[ranks.pop() if len(ranks) == 1 else "mixed"],
            attachments=[self._enclosure],
            distribution=[
                f"Gereği: {dative(body.name) if body.name else blank('Yetkili idare')}",
                f"Bilgi: {informed}",
            ],
            cited=grounds,
        )

    def _return(self) -> Content:
        paragraphs = [self._say("returned", law=self._law([])), self._reason or self._say("no_return_reason")]
        content = self._to_sender([*paragraphs, self._remedy(refused=True)], attachment=self._enclosure)
        content.cited = []
        return content

    def _to_sender(self, paragraphs: list[str], *, attachment: str | None = None, to_act: bool = False) -> Content:
        incoming = self._incoming
        reader = Party("person", None, address=blank("Başvuranın adresi")) if self._passed_on else incoming.sender
        closings = self._rules.closings_to_act if to_act else self._rules.closings
        return Content(
            addressee=reader.addressee,
            reference=incoming.reference_for_others if self._passed_on else incoming.reference_for_sender,
            opening=self._say("handed_on") if self._passed_on else self._opening(),
            paragraphs=paragraphs,
            closing=closings[self._rank(reader)],
            attachments=[attachment] if attachment else [],
            cited=self._grounds,
        )

    def _opening(self) -> str:
        asked = "asked_by_office" if self._from_office else "asked_by_applicant"
        leads = (self._say("lead"), self._say("next_lead"), self._say("last_lead"))
        sentences = [
            self._say(asked if one.way == "asked" else one.way, lead=lead, request=one.words)
            for one, lead in zip(self._incoming.requests, leads, strict=False)
        ]
        return " ".join(sentences) or self._say("about" if self._incoming.subject else "arrived")

    def _to_our_units(self, addressee: list[str], opening: str, order: str, rank: str = "below") -> Content:
        due = self._state.due_date
        due = due if due and due >= self._state.received else None
        by_when = f" {self._say('due', due=written(due))}" if due else ""
        return Content(
            addressee=addressee,
            reference=self._incoming.reference_for_others,
            opening=self._say(opening if self._incoming.subject else f"{opening}_plain"),
            paragraphs=[order + by_when, self._reason],
            closing=self._rules.closings_to_act[rank],
            attachments=[self._enclosure],
            cited=self._grounds,
            internal=True,
        )

    def _remedy(self, *, refused: bool) -> str:
        """Only an applicant has remedies. They name no article, since only verified hits are cited."""
        if self._from_office:
            return ""
        extraction = need(self._state.extraction)
        asked = cue_form(f"{extraction.subject or ''} {extraction.request or ''} {extraction.body[:2000]}")
        remedy = next((remedy for remedy in self._rules.remedies.values() if remedy.fits(self._regime, asked)), None)
        if remedy is None:
            return blank("Başvuru yolları ve süreleri")
        if refused:
            return self._say("remedy_after_refusal", remedy=f"{remedy.law} uyarınca, {remedy.text}")
        return self._say("remedy_if_refused", remedy=remedy.text)

    def _rank(self, party: Party) -> str:
        """Where no rank is known between two bodies, the reader is treated as an equal, who gets "arz"."""
        if party.kind != "public_body":
            return party.kind
        return configured_rank(party.name or "", self._institution) or "above"

    @property
    def _unit_name(self) -> str | None:
        return routed_unit(self._state, self._institution)

    @property
    def _enclosure(self) -> str:
        pages = self._state.document.pages
        return f"İlgi {self._incoming.paper[0]} ({pages or blank('sayfa sayısı')} sayfa)"

    def _law(self, hits: list[Hit]) -> str:
        return cite(hits) if hits else self._rules.sentences["unverified_law"]

    def _say(self, name: str, **values: str) -> str:
        plain_name, _, yours = self._incoming.paper
        defaults = {
            "paper": yours,
            "in_paper": yours + ("da" if high_vowel(yours) in "ıu" else "de"),
            "kind": plain_name,
            "subject": quoted(self._incoming.subject or ""),
            "law": self._law(self._grounds),
            "unit": dative(self._unit_name) if self._unit_name else "ilgili birime",
        }
        return Template(self._rules.sentences[name]).safe_substitute(defaults | values)


def routed_unit(state: State, institution: Institution) -> str | None:
    unit = institution.units.get(state.routing.unit) if state.routing else None
    return unit.name if unit else None


def is_head_office(unit: str | None, institution: Institution) -> bool:
    """`Genel Müdürlük` of `Örnek Kurum Genel Müdürlüğü`, or a `… Makamı`."""
    name = lower(unit or "")
    return bool(name) and (name.removesuffix("k") in lower(institution.name) or name.endswith(("makam", "makamı")))


def _sentence(text: str) -> str:
    return with_capital(text) + ("" if text[-1] in ".!?" else ".") if text else ""
