"""The kinds of draft: who reads each, and what it says."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from string import Template

from agents.drafting.checks import SEVERAL
from agents.drafting.grounds import Grounds
from agents.drafting.incoming import Incoming, Reader, plain
from agents.drafting.letter import blank
from agents.drafting.rank import configured_rank
from agents.institution import Institution
from agents.layout.wording import cue_form
from agents.prose.citations import cite_hits
from agents.prose.names import dative, office_name
from agents.prose.request import quoted, with_capital
from agents.results import PETITION, DraftKind, LegislationHit, Request
from agents.rules.letters import ProceduralStep
from agents.state import State, need
from corpus.law.citations.wording import listed
from corpus.law.store.articles import ArticleStore
from corpus.turkish import lower
from corpus.turkish.dates import written
from corpus.turkish.harmony import high_vowel
from corpus.turkish.numbers import ordinal_word
from indexing.results import Hit


@dataclass
class Content:
    addressee: list[str]
    reference: str
    opening: str
    paragraphs: list[str]
    closing: str
    attachments: list[str] = field(default_factory=list)
    distribution: list[str] = field(default_factory=list)
    cited: list[LegislationHit] = field(default_factory=list)
    internal: bool = False
    subject: str | None = None


class Composer:
    """Writes one draft."""

    def __init__(self, state: State, incoming: Incoming, institution: Institution, store: ArticleStore) -> None:
        self._state = state
        self._store = store
        self._incoming = incoming
        self._institution = institution
        self._rules = institution.rulebook.letters
        self._type = need(state.classification).type
        self._facts = need(state.extraction)
        self._requests = state.triage.requests if state.triage else []
        self._regime = state.triage.regime if state.triage else None
        self._from_office = incoming.reader.kind == "public_body"
        self._reason = _sentence(plain(state.instruction.reason or ""))
        self._articles = Grounds(state, self._rules, store)
        self._grounds = self._articles.of(next(iter(self._requests), None))

    def choose_kind(self) -> DraftKind:
        instruction = self._state.instruction
        if instruction.kind:
            return instruction.kind
        if instruction.forward_to:
            return "yonlendirme"
        if steps := self._steps():
            return steps[0].kind
        if instruction.decision:
            return "cevap_yazisi"
        if self._type in self._rules.announced and not (self._is_application or self._facts.party("court")):
            # Not every unit may read a briefing for the head of the body, or a paper about particular people.
            is_briefing = self._type == "bilgilendirme" and is_head_office(self._unit_name, self._institution)
            return "ust_yazi" if is_briefing or self._is_about_people() else "bilgilendirme"
        if self._is_for_our_unit or self._regime in self._rules.answered_by_enclosure:
            return "ust_yazi"
        asks = self._incoming.requests or self._incoming.subject or self._facts.request
        gaps = (gap.blocking or (gap.field == "talep_metni" and not asks) for gap in self._state.missing_fields or [])
        return "eksik_bilgi_talebi" if any(gaps) and not self._incoming.is_forwarded else "cevap_yazisi"

    @property
    def _is_application(self) -> bool:
        """Someone applies, whatever type the paper was given."""
        regime = self._institution.rulebook.regimes.regimes.get(self._regime or "")
        return self._incoming.is_forwarded or bool(regime and regime.is_applicants)

    def _is_about_people(self) -> bool:
        layout = self._state.layout
        inside = [one.kind for one in self._facts.entities if layout.body_start <= one.start < layout.last_sentence_end]
        return inside.count("person") > 1 or any(kind in inside for kind in ("tckn", "registry_number", "birth_date"))

    def _steps(self) -> list[ProceduralStep]:
        """What the law has us file in answer, for each request that has such a step."""
        regimes = [request.regime for request in self._requests] if self._regime not in self._rules.orders else []
        steps = {name: step for regime in regimes for name, step in self._rules.steps.items() if regime in step.regimes}
        return sorted(steps.values(), key=lambda step: step.kind == "ust_yazi")

    @property
    def _is_for_our_unit(self) -> bool:
        """It asks nothing, or what it asks is done by an act and not by a letter back."""
        if self._from_office and (self._regime in self._rules.orders or self._facts.party("court")):
            return True
        if self._type in self._rules.not_answered:
            return not self._is_application and not (self._type == "cevap_yazisi" and self._requests)
        return not (self._regime or (self._type == PETITION and self._state.triage is None))

    def write(self, kind: DraftKind) -> Content:
        steps = self._steps()
        if kind in ("savunma", "itiraz") and not any(step.kind == kind for step in steps):
            steps = [step for step in self._rules.steps.values() if step.kind == kind][:1]
        if any(step.kind == kind for step in steps):
            return self._filing(steps)
        writers = {
            "ust_yazi": self._cover_letter,
            "bilgilendirme": self._notice,
            "eksik_bilgi_talebi": self._request_for_items,
            "yonlendirme": self._forwarding,
            "iade": self._return,
        }
        return writers.get(kind, self._reply)()

    def _filing(self, steps: list[ProceduralStep]) -> Content:
        """A defence, an objection or a cover for the file, to the office that issued the paper."""
        number = plain(self._facts.file_number or "") or blank("dosya numarası")
        opening, *paragraphs = (self._fill(one, file=number) for step in steps for one in step.paragraphs)
        last = [self._fill(steps[0].conclusion, file=number)] if steps[0].conclusion else []
        content = self._to_sender([*paragraphs, *self._item_blanks(range(len(self._requests))), self._reason, *last])
        content.attachments = [self._fill(step.attachment) for step in steps if step.attachment][:1]
        content.opening, content.subject, content.cited = opening, self._fill(steps[0].subject, file=number), []
        return content

    def _reply(self) -> Content:
        decision, every = self._state.instruction.decision, range(len(self._requests))
        for_office = "_for_office" if self._from_office else ""
        examined = self._say(f"examined{for_office}")
        if decision == "in_progress":
            return self._to_sender([self._say("in_progress"), self._reason])
        if decision == "refuse":
            remedies = dict.fromkeys(self._remedy(one, refused=True) for one in [*self._requests] or (None,))
            return self._to_sender(
                [f"{examined} {self._say('refused')}", self._reason or self._say("no_reason"), *remedies]
            )
        if decision == "grant":
            encloses = any(request.regime == "bilgi_edinme" for request in self._requests)
            granted = self._say("granted_information" if encloses else "granted")
            paragraphs = [f"{examined} {granted}", *self._item_blanks(every), self._reason]
            return self._to_sender(paragraphs, attachment=self._say("enclosures") if encloses else None)
        if self._requests[1:]:
            return self._reply_to_each()
        answers = self._item_blanks(every)
        undecided = f"{examined} {self._say('by_item' if answers else f'undecided{for_office}')}"
        remedy = self._remedy(next(iter(self._requests), None), refused=False)
        return self._to_sender([undecided, *answers, self._reason, remedy])

    def _reply_to_each(self) -> Content:
        paragraphs: list[str] = []
        cited: dict[tuple[str, str], LegislationHit] = {}
        for index, request in enumerate(self._requests):
            grounds = self._articles.of(request)
            cited |= {(hit.law, hit.article): hit for hit in grounds}
            ordinal = ordinal_word(index + 1)
            examined = self._say("examined_one", law=self._law(grounds), ordinal=ordinal)
            answers = self._item_blanks([index])
            outcome = self._say("by_item") if answers else self._say("undecided_one", ordinal=ordinal)
            paragraphs += [f"{with_capital(examined)} {outcome}", *answers, self._remedy(request, refused=False)]
        content = self._to_sender([*paragraphs, self._reason])
        content.cited = list(cited.values())
        return content

    def _item_blanks(self, requests: Iterable[int]) -> list[str]:
        items = [item for index in requests for item in self._incoming.items[index]]
        return [
            f"{number}) {f'{item}: ' if item else ''}{self._say('item_answer', ordinal=str(number))}"
            for number, item in enumerate(items, 1)
        ]

    def _cover_letter(self) -> Content:
        if self._from_office and self._type not in self._rules.announced and not self._is_for_our_unit:
            paragraphs = [self._say("enclosed"), *self._item_blanks(range(len(self._requests))), self._reason]
            return self._to_sender(paragraphs, attachment=self._say("enclosures"))
        name = self._unit_name
        if self._regime in self._rules.orders and not self._state.corrections.unit:
            names = (unit.name for unit in self._institution.units.values())
            name = next((one for one in names if self._rules.legal_unit.search(cue_form(one))), name)
        if name and is_head_office(name, self._institution):
            unit = Reader("public_body", name if lower(name).endswith(("makam", "makamı")) else f"{name} Makamı")
            return self._to_our_units(unit.addressee, "passed_on", self._say("to_decide"), rank="above")
        order = self._rules.orders.get(self._regime or "") or self._say("to_act" if self._regime else "to_know")
        return self._to_our_units(Reader("public_body", name).addressee, "passed_on", order)

    def _notice(self) -> Content:
        if self._type not in self._rules.announced:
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
        grounds = self._articles.among({item.basis for item in missing if item.blocking})
        complete = self._say("complete_for_office" if self._from_office else "complete", law=self._law(grounds))
        advice = f" {self._say('advised', items=listed(advised))}" if advised and not self._from_office else ""
        content = self._to_sender([lacking, reason, complete + advice], to_act=self._from_office)
        content.cited = grounds
        return content

    def _forwarding(self) -> Content:
        body = Reader("public_body", office_name(plain(self._state.instruction.forward_to or "")) or None)
        grounds = self._articles.among(self._rules.forwarding_grounds)[:1]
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
        content = self._to_sender(
            [*paragraphs, self._remedy(next(iter(self._requests), None), refused=True)], attachment=self._enclosure
        )
        content.cited = []
        return content

    def _to_sender(self, paragraphs: list[str], *, attachment: str | None = None, to_act: bool = False) -> Content:
        incoming = self._incoming
        reader = incoming.reader
        closings = self._rules.closings_to_act if to_act else self._rules.closings
        return Content(
            addressee=reader.addressee,
            reference=incoming.reference_for_others if incoming.is_forwarded else incoming.reference_for_sender,
            opening=self._say("handed_on") if incoming.is_forwarded else self._opening(),
            paragraphs=paragraphs,
            closing=closings[self._rank(reader)],
            attachments=[attachment] if attachment else [],
            cited=self._grounds,
        )

    def _opening(self) -> str:
        asked = "asked_by_office" if self._from_office else "asked_by_applicant"
        restated = self._incoming.requests if self._requests[1:] or not any(self._incoming.items) else []
        leads = [self._say("lead"), self._say("next_lead"), *[self._say("last_lead")] * len(restated)]
        if self._requests[1:]:
            leads[1:] = [self._say("nth_lead", ordinal=with_capital(ordinal_word(n))) for n in range(2, len(leads))]
        sentences = [
            self._say(asked if one.way == "asked" else one.way, lead=lead, request=one.words)
            for one, lead in zip(restated, leads, strict=False)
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

    def _remedy(self, request: Request | None, *, refused: bool) -> str:
        """Only an applicant has remedies. They name no article, since only verified hits are cited."""
        if self._from_office:
            return ""
        facts, regime = self._facts, request.regime if request else self._regime
        asked = cue_form(f"{facts.subject or ''} {request.text if request else ''} {facts.body[:2000]}")
        remedy = next((remedy for remedy in self._rules.remedies.values() if remedy.fits(regime, asked)), None)
        if remedy is None or not remedy.text:
            return self._say("no_remedy")
        if refused:
            return self._say("remedy_after_refusal", remedy=f"{remedy.law} uyarınca, {remedy.text}")
        return self._say("remedy_if_refused", remedy=remedy.text)

    def _rank(self, party: Reader) -> str:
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

    @cached_property
    def _cited_grounds(self) -> str:
        return self._law(self._grounds)

    def _law(self, hits: Sequence[Hit]) -> str:
        return cite_hits(hits, self._store) if hits else self._rules.sentences["unverified_law"]

    def _say(self, name: str, **values: str) -> str:
        return self._fill(self._rules.sentences[name], **values)

    def _fill(self, sentence: str, **values: str) -> str:
        plain_name, _, yours = self._incoming.paper
        defaults = {
            "paper": yours,
            "in_paper": yours + ("da" if high_vowel(yours) in "ıu" else "de"),
            "kind": plain_name,
            "subject": quoted(self._incoming.subject or ""),
            "law": self._cited_grounds,
            "unit": dative(self._unit_name) if self._unit_name else "ilgili birime",
        }
        return Template(sentence).safe_substitute(defaults | values)


def routed_unit(state: State, institution: Institution) -> str | None:
    unit = institution.units.get(state.routing.unit) if state.routing else None
    return unit.name if unit else None


def is_head_office(unit: str | None, institution: Institution) -> bool:
    """`Genel Müdürlük` of `Örnek Kurum Genel Müdürlüğü`, or a `… Makamı`."""
    name = lower(unit or "")
    return bool(name) and (name.removesuffix("k") in lower(institution.name) or name.endswith(("makam", "makamı")))


def _sentence(text: str) -> str:
    return with_capital(text) + ("" if text[-1] in ".!?" else ".") if text else ""
