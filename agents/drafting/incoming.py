"""The incoming document as our letter names it: its sender, subject and request."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

from agents.drafting.checks import MAX_SUBJECT
from agents.drafting.letter import BLANK, blank
from agents.prose.names import capitalised, dative, genitive, office_name, person_name
from agents.prose.normaliser import TextNormaliser
from agents.prose.persons import is_personal, to_the_reader
from agents.prose.points import LONGEST_QUOTE, Ask, Points
from agents.prose.request import MAX_CLAUSE, inside_sentence, quoted, wished_clause, with_capital
from agents.prose.subject import subject_of
from agents.results import PETITION, Extraction, Party, PartyKind, Request
from agents.rules.rulebook import Rulebook
from agents.state import State, need
from corpus.law.citations.wording import listed
from corpus.turkish import fold, lower, title_case, upper
from corpus.turkish.dates import written
from corpus.turkish.sentences import one_line, split_sentences, unhyphenated

Cites = Callable[[str], bool]

_MAX_NAME = 200
# A longer clause no longer reads as ours, and is not worth quoting either.
_LONGEST_RESTATED = 260
_CONVERSATIONAL = re.compile(
    r"[?!]|\w{2}(?:yor|yorum|yoruz|m[ae]di|misiniz|m[iu]zd[iu]r|[iu]md[iu]r)\b"
    r"|\b(?:merhaba|lutfen|acil|selam|yine|hala|artik|neden)\b"
    r"|^(?:bu|hangi\w*|bir an) |\b(?:bugun|yarin)\b|^(?:soru|bilgi|talep|rica|dilekce|basvuru)$"
)
# Our letter does not repeat a text that runs on, or one with an identifier taken out of it.
_UNQUOTABLE = re.compile(rf"…|[=_]|[^,;:]{{160}}|.{{{LONGEST_QUOTE}}}")
_ELIDED_NUMBER = re.compile(r"… (?:(?:numaralı|no'?lu) |(?=hesa|adres))")
# `öğrenmek ve silinmesi`: only the last of the two would fit our verb.
_MIXED_MOODS = re.compile(r"m[ae]k(?:,| ve) |(?:yor|yorum|yoruz),")
_SHORT_REQUEST = 6
_SUBJECT_FROM_REQUEST = range(3, 9)


def plain(text: str) -> str:
    """Other people's words on one line, where they can pass neither for a part of the letter nor for a blank."""
    return one_line(re.sub(r"\[{2,}|\]{2,}", lambda match: match[0][0], text))


@dataclass(frozen=True)
class Reader:
    kind: PartyKind
    name: str | None
    unit: str | None = None
    address: str | None = None

    @property
    def addressee(self) -> list[str]:
        if self.kind == "person":
            first = f"Sayın {self.name or blank('Ad SOYAD')}"
        else:
            first = upper(dative(self.name)) if self.name else blank("Muhatap idare")
        return [first, *([f"({self.unit})"] if self.unit else []), *([self.address] if self.address else [])]

    @property
    def owner(self) -> str | None:
        is_known = self.name and not BLANK.search(self.name)
        return genitive(self.name or "", person=self.kind == "person") if is_known else None


@dataclass(frozen=True)
class Restated:
    """`words` are ready to stand before "talep edilmektedir", "belirtilmektedir" or "denilmektedir"."""

    way: Literal["asked", "stated", "said"]
    words: str


@dataclass(frozen=True)
class Incoming:
    sender: Reader  # who wrote the paper
    reader: Reader  # who is answered: the sender, unless that only hands on someone's application
    paper: tuple[str, str, str]  # `dilekçe`, `dilekçesi`, `dilekçeniz`
    dated: str  # `12.03.2026 tarihli ve 41 sayılı`; empty where it has neither
    subject: str | None
    client: str | None  # for whom an attorney or a guardian writes
    requests: list[Restated]
    items: list[list[str]]  # for each request its numbered items, quoted; an empty one cannot be repeated
    well_typed: bool

    @property
    def is_forwarded(self) -> bool:
        return self.reader is not self.sender

    @property
    def reference_for_sender(self) -> str:
        on_behalf = f"{self.client} adına verdiğiniz " if self.client else ""
        return with_capital(f"{on_behalf}{self.dated or 'tarihsiz'} {self.paper[0 if on_behalf else 2]}.")

    @property
    def reference_for_others(self) -> str:
        if self.sender.owner:
            return f"{self.sender.owner} {self.dated or 'tarihsiz'} {self.paper[1]}."
        nameless = "İsimsiz ve tarihsiz" if self.sender.kind == "person" else "Tarihsiz"
        return with_capital(f"{self.dated or nameless} {self.paper[0]}.")


def read_incoming(state: State, rules: Rulebook, cites: Cites, *, answers_applicant: bool) -> Incoming:
    """Words that cite an article are left out, since our letter cites only what is verified."""
    document_type, extraction = need(state.classification).type, need(state.extraction)
    points = Points(rules.summary, state.text, extraction)
    normaliser, requests = points.normaliser, state.triage.requests if state.triage else []
    sender = reader = _sender(extraction, document_type, normaliser)
    applicant = extraction.party("applicant")
    if answers_applicant:
        reader = _reader(applicant, normaliser) if applicant else Reader("person", None)
        reader = replace(reader, address=reader.address or blank("Başvuranın adresi"))
    subject = _subject(normaliser.letters(subject_of(extraction.subject, state.text) or ""), cites)
    is_petition = document_type == PETITION
    key = "basvuru" if is_petition and not extraction.signed else document_type
    dated = [f"{written(extraction.date)} tarihli"] if extraction.date else []
    if (number := extraction.file_number or extraction.number) and sender.kind != "person":
        dated = [
            *(dated or ["tarihsiz"]),
            f"{plain(number)[:_MAX_NAME]} {'dosya ' * bool(extraction.file_number)}sayılı",
        ]
    asks = points.asks()
    if requests[1:]:
        restated = [_one_of_several(points, request, state.text, is_petition, cites) for request in requests]
    else:
        restated = _restated_whole(state, points, asks, cites, has_subject=bool(subject))
    papers, regime = rules.letters.papers, (state.triage.regime if state.triage else None) or ""
    regime = "" if is_petition or regime == PETITION else regime
    has_agent = applicant and extraction.parties[0].role in ("attorney", "guardian")
    return Incoming(
        sender=sender,
        reader=reader,
        paper=next(papers[name] for name in (regime, key, "yazi") if name in papers),
        dated=" ve ".join(dated),
        subject=subject or (_subject_from(asks, cites) if is_petition else None),
        client=_reader(applicant, normaliser).name if applicant and has_agent else None,
        requests=restated,
        items=[[_quotable(points.tidy(item), cites) for item in request.items] for request in requests],
        well_typed=not normaliser.lacks_letters,
    )


def _sender(extraction: Extraction, document_type: str, normaliser: TextNormaliser) -> Reader:
    party = extraction.party("forwarder") or next(iter(extraction.parties), None)
    if party is None or not party.name:
        return Reader("person" if document_type == PETITION else "public_body", None)
    reader = _reader(party, normaliser)
    return (
        replace(reader, address=blank("Vekilin adresi")) if party.role == "attorney" and not party.address else reader
    )


def _reader(party: Party, normaliser: TextNormaliser) -> Reader:
    def typed(words: str | None) -> str:
        return normaliser.letters(unhyphenated(plain(words or ""))[:_MAX_NAME], name=True)

    name, address = typed(party.name), typed(party.address).rstrip(".,;")
    if party.kind == "public_body":
        return Reader(party.kind, office_name(name) or None, office_name(typed(party.unit)) or None)
    if address.isupper() or address.islower():
        address = title_case(address)
    name = person_name(name) if party.kind == "person" else office_name(name)
    if party.kind == "person" and len(name.split()) == 1:
        name += f" {blank('SOYAD')}"
    return Reader(party.kind, f"Av. {name}" if party.role == "attorney" else name or None, address=address or None)


def _subject(subject: str, cites: Cites) -> str | None:
    """None where it would not do as our Konu: long, chatty, in the first person, or with an unverified citation."""
    text = plain(subject)
    if not 2 < len(text) <= MAX_SUBJECT or _CONVERSATIONAL.search(fold(text)) or cites(text):
        return None
    # In small letters only a noun phrase will do: `yaz stajı`, but not `tez için`.
    is_offhand = text.islower() and not (" " in text and text[-1] in "ıiuü")
    return None if is_offhand or is_personal(lower(text)) else capitalised(text)


def _subject_from(asks: list[Ask], cites: Cites) -> str | None:
    """`Kış İçin Kömür Yardımı Yapılması Talebi`, where the request is short and would do as a Konu."""
    clause = asks[0].clause if len(asks) == 1 else None
    if not clause or len(clause.split()) not in _SUBJECT_FROM_REQUEST or not clause.replace(" ", "").isalpha():
        return None
    return _subject(f"{clause} talebi", cites) if to_the_reader(clause) == clause and not asks[0].is_bare else None


def _restated_whole(
    state: State, points: Points, asks: list[Ask], cites: Cites, *, has_subject: bool
) -> list[Restated]:
    document_type = need(state.classification).type
    is_petition = document_type == PETITION
    restated = [one for ask in asks if (one := _restated(ask, state.text, is_petition)) and not cites(one.words)]
    # Half of what is asked would pass for all of it.
    if len(restated) < len(asks):
        return []
    is_short = len(asks) == 1 and len(asks[0].words.split()) < _SHORT_REQUEST
    needs_context = (asks[0].is_bare or is_short) if restated else is_petition and not has_subject
    context = _as_quotation(points.context(document_type, asks) or "") if needs_context else None
    if context and not cites(context.words):
        if restated and restated[0].way != "said":
            restated[0] = Restated(restated[0].way, f"{context.words} denilerek {restated[0].words}")
        else:
            restated.insert(0, context)
    if restated and all(one.way == "said" for one in restated):
        return [Restated("said", listed([one.words for one in restated]))]
    return restated


def _restated(ask: Ask, text: str, is_petition: bool) -> Restated | None:
    """In our words where the writer's can be turned with certainty, and else quoted."""
    if ask.clause:
        clause = plain(ask.clause)
        if len(clause) > _LONGEST_RESTATED or ";" in clause:
            return None
        if _MIXED_MOODS.search(clause):
            return _as_quotation(ask.sentence)
        return Restated("asked", _in_our_words(clause, text) or quoted(clause))
    wish = wished_clause(plain(ask.sentence)) if is_petition else None
    if wish and len(wish[0]) <= _LONGEST_RESTATED and (turned := _in_our_words(wish[0], text)):
        return Restated("stated", f"{turned} {wish[1]}")
    return _as_quotation(ask.sentence)


def _in_our_words(clause: str, text: str) -> str | None:
    first = lower(clause.partition(" ")[0])
    # `Eşim Ayşe` is no name, though a capital follows.
    lowered = (
        first + clause[len(first) :] if first.endswith("m") and is_personal(first) else inside_sentence(clause, text)
    )
    return to_the_reader(_ELIDED_NUMBER.sub("belirtilen ", lowered))


def _as_quotation(sentence: str) -> Restated | None:
    return Restated("said", quoted(plain(sentence))) if sentence and not _UNQUOTABLE.search(sentence) else None


def _one_of_several(points: Points, request: Request, text: str, is_petition: bool, cites: Cites) -> Restated:
    """A clause that was cut from its sentence gets a verb again. Empty words leave the request to be named by hand."""
    sentence = request.text if request.text[-1:] in ".!?" else f"{request.text.removesuffix(' ve')} talep ederim."
    asks = points.asks(sentence)
    is_one = len(asks) == 1 and asks[0].clause and len(split_sentences(sentence)) == 1
    restated = _restated(asks[0], text, is_petition) if is_one else None
    words = plain(points.tidy(request.text))
    restated = restated or (Restated("said", quoted(words)) if len(words) <= MAX_CLAUSE and "…" not in words else None)
    return restated if restated and not cites(restated.words) else Restated("asked", blank("talebin özeti"))


def _quotable(words: str, cites: Cites) -> str:
    return "" if cites(words) or len(words) > LONGEST_QUOTE else quoted(plain(words))
