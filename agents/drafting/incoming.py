"""The incoming document as our letter names it: its sender, subject and request."""

import re
from dataclasses import dataclass
from typing import Literal

from agents.drafting.checks import MAX_SUBJECT
from agents.drafting.letter import BLANK, blank, parse_letter
from agents.prose.citations import find_citations, listed
from agents.prose.names import capitalised, dative, genitive, office_name, person_name
from agents.prose.normaliser import TextNormaliser
from agents.prose.persons import is_personal, to_the_reader
from agents.prose.points import LONGEST_QUOTE, Ask, Points
from agents.prose.request import inside_sentence, quoted, wished_clause, with_capital
from agents.prose.subject import subject_of
from agents.state import State, need
from corpus.turkish import fold, lower, title_case, upper
from corpus.turkish.dates import written
from corpus.turkish.sentences import one_line, unhyphenated

PartyKind = Literal["person", "company", "public_body"]

_HEAD = 400
_MAX_NAME = 200
_CONVERSATIONAL = re.compile(
    r"[?!]|\w{2}(?:yor|yorum|yoruz|m[ae]di|misiniz|m[iu]zd[iu]r|[iu]md[iu]r)\b"
    r"|\b(?:merhaba|lutfen|acil|selam|yine|hala|artik|neden)\b"
    r"|^(?:bu|hangi\w*|bir an) |\b(?:bugun|yarin)\b|^(?:soru|bilgi|talep|rica|dilekce|basvuru)$"
)
# Our letter does not repeat a text that runs on, or one with an identifier taken out of it.
_UNQUOTABLE = re.compile(rf"…|[=_]|[^,;:]{{160}}|.{{{LONGEST_QUOTE}}}")
_ELIDED_NUMBER = re.compile(r"… (?:(?:numaralı|no'?lu) |(?=hesa|adres))")
_SHORT_REQUEST = 6
_SUBJECT_FROM_REQUEST = range(3, 9)


def plain(text: str) -> str:
    """Other people's words on one line, where they can pass neither for a part of the letter nor for a blank."""
    return one_line(re.sub(r"\[{2,}|\]{2,}", lambda match: match[0][0], text))


@dataclass(frozen=True)
class Party:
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
    sender: Party
    paper: tuple[str, str, str]  # `dilekçe`, `dilekçesi`, `dilekçeniz`
    dated: str  # `12.03.2026 tarihli ve 41 sayılı`; empty where it has neither
    subject: str | None
    requests: list[Restated]
    well_typed: bool

    @property
    def reference_for_sender(self) -> str:
        return with_capital(f"{self.dated or 'tarihsiz'} {self.paper[2]}.")

    @property
    def reference_for_others(self) -> str:
        if self.sender.owner:
            return f"{self.sender.owner} {self.dated or 'tarihsiz'} {self.paper[1]}."
        nameless = "İsimsiz ve tarihsiz" if self.sender.kind == "person" else "Tarihsiz"
        return with_capital(f"{self.dated or nameless} {self.paper[0]}.")


def read_incoming(state: State, points: Points, papers: dict[str, tuple[str, str, str]]) -> Incoming:
    document_type, extraction = need(state.classification).type, need(state.extraction)
    sender, asks = _sender(state, points.normaliser), points.asks()
    subject = _subject(points.normaliser.letters(subject_of(extraction.subject, state.text) or ""))
    is_petition = document_type == "dilekce"
    key = "basvuru" if is_petition and not extraction.signed else document_type
    dated = [f"{written(extraction.date)} tarihli"] if extraction.date else []
    if extraction.number and sender.kind != "person":
        dated = [*(dated or ["tarihsiz"]), f"{plain(extraction.number)[:_MAX_NAME]} sayılı"]
    return Incoming(
        sender=sender,
        paper=papers.get(key, papers["yazi"]),
        dated=" ve ".join(dated),
        subject=subject or (_subject_from(asks) if is_petition else None),
        requests=_requests(state, points, asks, has_subject=bool(subject)),
        well_typed=not points.normaliser.lacks_letters,
    )


def _sender(state: State, normaliser: TextNormaliser) -> Party:
    extraction = need(state.extraction)
    is_petition = need(state.classification).type == "dilekce"
    kind = extraction.sender_kind or ("person" if is_petition else "public_body")
    name = normaliser.letters(unhyphenated(plain(extraction.sender or ""))[:_MAX_NAME], name=True)
    lines = [] if is_petition else parse_letter(state.text[:_HEAD]).heading
    heading = [normaliser.letters(plain(line), name=True) for line in lines]
    if len(heading) in (2, 3, 4) and fold(heading[0]).strip(". ") in ("t.c", "tc", "t. c"):
        unit = office_name(heading[2]) if heading[2:] and _is_unit(heading[2]) else None
        return Party("public_body", office_name(heading[1]), unit)
    if kind == "public_body":
        return Party(kind, office_name(name) or None)
    if kind == "person" and extraction.number and not is_petition:
        return Party("public_body", None)  # only the signer of an office's letter was found
    address = normaliser.letters(plain(extraction.sender_address or "")[:_MAX_NAME], name=True).rstrip(".,;") or None
    if address and (address.isupper() or address.islower()):
        address = title_case(address)
    spelled = person_name(name) if kind == "person" else office_name(name)
    if kind == "person" and len(spelled.split()) == 1:
        spelled += f" {blank('SOYAD')}"
    return Party(kind, spelled or None, address=address)


def _is_unit(line: str) -> bool:
    return fold(line).endswith(
        ("ligi", "lugu", "dairesi", "birimi", "burosu", "servisi", "merkezi", "subesi", "kurulu")
    )


def _subject(subject: str) -> str | None:
    """None where it would not do as our Konu: long, chatty, in the first person, or with an unverified citation."""
    text = plain(subject)
    if not 2 < len(text) <= MAX_SUBJECT or _CONVERSATIONAL.search(fold(text)) or find_citations(text):
        return None
    # In small letters only a noun phrase will do: `yaz stajı`, but not `tez için`.
    is_offhand = text.islower() and not (" " in text and text[-1] in "ıiuü")
    return None if is_offhand or is_personal(lower(text)) else capitalised(text)


def _subject_from(asks: list[Ask]) -> str | None:
    """`Kış İçin Kömür Yardımı Yapılması Talebi`, where the request is short and would do as a Konu."""
    clause = asks[0].clause if len(asks) == 1 else None
    if not clause or len(clause.split()) not in _SUBJECT_FROM_REQUEST or not clause.replace(" ", "").isalpha():
        return None
    return _subject(f"{clause} talebi") if to_the_reader(clause) == clause and not asks[0].is_bare else None


def _requests(state: State, points: Points, asks: list[Ask], *, has_subject: bool) -> list[Restated]:
    """Words that cite an article are left out, since our letter cites only what is verified."""
    document_type = need(state.classification).type
    is_petition = document_type == "dilekce"
    restated = [
        one for ask in asks if (one := _restated(ask, state.text, is_petition)) and not find_citations(one.words)
    ]
    is_short = len(asks) == 1 and len(asks[0].words.split()) < _SHORT_REQUEST
    needs_context = (asks[0].is_bare or is_short) if restated else is_petition and not has_subject
    context = _said(points.context(document_type, asks) or "") if needs_context else None
    if context and not find_citations(context.words):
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
        return Restated("asked", _turned(plain(ask.clause), text) or quoted(plain(ask.clause)))
    wish = wished_clause(plain(ask.sentence)) if is_petition else None
    if wish and (turned := _turned(wish[0], text)):
        return Restated("stated", f"{turned} {wish[1]}")
    return _said(ask.sentence)


def _turned(clause: str, text: str) -> str | None:
    first = lower(clause.partition(" ")[0])
    # `Eşim Ayşe` is no name, though a capital follows.
    lowered = (
        first + clause[len(first) :] if first.endswith("m") and is_personal(first) else inside_sentence(clause, text)
    )
    return to_the_reader(_ELIDED_NUMBER.sub("belirtilen ", lowered))


def _said(sentence: str) -> Restated | None:
    return Restated("said", quoted(plain(sentence))) if sentence and not _UNQUOTABLE.search(sentence) else None
