"""The missing-fields agent: what a document of its type should hold and does not."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import zip_longest

from agents.institution import Institution
from agents.layout.layout import Layout
from agents.results import Entity, Extraction, MissingField
from agents.rules.extraction import Requirement
from agents.rules.rulebook import InvalidConfiguration
from agents.state import Outcome, State, need
from corpus.turkish import fold

_SHORTEST_TEXT = 25
_NAME_AND_LABEL = 70
_WORD = re.compile(r"[a-z]{2,}")
_REPORT = re.compile(r"\brapor(?:u|udur)?\b(?!,)")
# Turkish ends a compound noun, and so a title, on a possessive: `Uyum İncelemesi`.
_HEADING = re.compile(r"(?:[\w',:–-]+ ){1,12}(?:[a-z]+(?:[iu]|l[ae]r)|inceleme|degerlendirme|analiz|ozet|not)\??")
_SECTION = re.compile(r"(?:\d\d?[.)-] ?)?[a-z]+(?: [a-z]+){0,2} *+:(?: *+(?:yok|bos|belirtilmemis))?[ .…_-]*+")
_BARE_SECTION = re.compile(
    r"(?:\w{1,3}[.)-] ?)?(?:(?:alinan )?kararlar|gundem|gorusmeler|bulgular|tespitler|sonuc|oneriler)(?: ve [a-z]+)?"
)
_NOT_CONTENT = re.compile(r"[\s.…_-]+|.{0,60}\bimza(?:lar)?\b\W*+|[a-z ]{3,30}:")
_SEVERAL = re.compile(r"[,;]|\b(?:tum|butun)\b")
_GAP_TO_FILL = re.compile(r"\.{5}|…{2}|_{5}")
_PROPOSAL = re.compile(r"\barz\s+eder\w+\W*\Z")
_APPROVAL = re.compile(r"^\W*+(?:o ?l ?u ?r|uygundur|onay|asli|tasdik)", re.MULTILINE)


@dataclass(frozen=True)
class Paper:
    """A document as the tests below see it."""

    layout: Layout
    facts: Extraction
    regimes: set[str | None]

    def entities(self, kind: str) -> list[Entity]:
        return [entity for entity in self.facts.entities if entity.kind == kind]

    @cached_property
    def written(self) -> str:
        """The folded text without the headings under which nothing stands: an empty `Kararlar:` is no decision."""
        layout, parts, position = self.layout, [], 0
        names = {person.start for person in self.entities("person") if person.start >= layout.body_end}
        for line, below in zip_longest(layout.lines, layout.lines[1:]):
            if _SECTION.fullmatch(line.folded) or _BARE_SECTION.fullmatch(line.folded):
                opens_another = below and below.field and below.field.label_start >= below.start
                opens_another = opens_another or (below and _BARE_SECTION.fullmatch(below.folded))
                if not below or opens_another or below.start in names or _NOT_CONTENT.fullmatch(below.folded):
                    parts.append(layout.folded[position : line.start])
                    position = line.end
        return "".join(parts) + layout.folded[position:]


def _has_name(paper: Paper) -> bool:
    return paper.facts.sender_kind == "company" or " " in (paper.facts.sender or "")


def _has_identity(paper: Paper) -> bool:
    """A firm's tax or trade register number will do. A relative's or a neighbour's will not."""
    if paper.facts.sender_kind == "company" and (paper.entities("tax_number") or "mersis" in paper.layout.folded):
        return True
    if paper.facts.sender_kind == "company" and paper.facts.number:
        return True  # A body that numbers its letters is known by its letterhead.
    layout = paper.layout
    numbers = [
        number
        for number in paper.entities("tckn")
        if not layout.cues["someone_else"].search(layout.folded, max(0, number.start - _NAME_AND_LABEL), number.start)
    ]
    for field in layout.labelled("tckn")[:1]:
        numbers = [number for number in numbers if field.start <= number.start < field.end] or numbers
    return any(number.valid for number in numbers)


def _has_request(paper: Paper) -> bool:
    """A form whose request still has its dotted gaps asks nothing yet."""
    return paper.facts.request is not None and not _GAP_TO_FILL.search(paper.facts.request)


def _has_text(paper: Paper) -> bool:
    """A closing formula alone says nothing."""
    words = _WORD.findall(fold(paper.facts.body))
    return len(paper.facts.body) >= _SHORTEST_TEXT and not all(map(paper.layout.cues["formula"].fullmatch, words))


def _has_distribution(paper: Paper) -> bool:
    """A list of its own, or a memo's `Kime:` that names several."""
    layout = paper.layout
    several = (_SEVERAL.search(layout.folded, field.start, field.end) for field in layout.filled("to"))
    return bool(layout.filled("distribution")) or any(several)


def _has_title(paper: Paper) -> bool:
    """Any heading above the text that is not the letterhead or the addressee."""
    layout = paper.layout
    lines = [line for line in layout.head + layout.body[:1] if not (line.field or layout.has_predicate(line))]
    return bool(paper.facts.subject) or any(
        _REPORT.search(line.folded)
        or (
            _HEADING.fullmatch(line.folded) and not (layout.ends_with("public_body", line) or layout.is_addressee(line))
        )
        for line in lines
    )


def _has_author(paper: Paper) -> bool:
    layout = paper.layout
    below = (layout.line_at(person.start) for person in paper.entities("person") if person.start > layout.body_end)
    return bool(layout.filled("author")) or any(not line.field or line.field.kind != "distribution" for line in below)


def _has_approver(paper: Paper) -> bool:
    """Someone is named below the word of approval; the proposer above it does not count."""
    layout = paper.layout
    marks = [mark.start() for mark in _APPROVAL.finditer(layout.folded, layout.body_start)]
    only_proposes = not marks and _PROPOSAL.search(layout.folded, layout.body_start, layout.body_end)
    below = marks[0] if marks else layout.body_end
    signers = sum(person.start > below for person in paper.entities("person"))
    return bool(layout.filled("approver")) or signers > bool(only_proposes)


_TESTS: dict[str, Callable[[Paper], object]] = {
    "tarih": lambda paper: paper.facts.date,
    "sayi": lambda paper: paper.facts.number,
    "dosya_no": lambda paper: paper.facts.file_number,
    "konu": lambda paper: paper.facts.subject,
    "muhatap": lambda paper: paper.facts.addressee or _has_distribution(paper),
    "ilgi": lambda paper: paper.facts.references,
    "imza": lambda paper: paper.facts.signed,
    "imzalar": lambda paper: paper.facts.signed,
    "adres": lambda paper: paper.facts.sender_address,
    "kurum_bilgisi": lambda paper: paper.facts.sender_kind in {"public_body", "company"},
    "saat": lambda paper: paper.layout.filled("time"),
    "yer": lambda paper: paper.layout.filled("place", "address") or paper.entities("address"),
    "katilimcilar": lambda paper: paper.layout.filled("participants") or paper.entities("person"),
    "ad_soyad": _has_name,
    "tc_kimlik": _has_identity,
    "talep_metni": _has_request,
    "metin": _has_text,
    "cevap_metni": _has_text,
    "dagitim": _has_distribution,
    "baslik": _has_title,
    "hazirlayan": _has_author,
    "onaylayan": _has_approver,
}


class MissingFieldsAgent:
    def __init__(self, institution: Institution) -> None:
        self._types = institution.rulebook.missing_fields.types
        for name, rule in (field for fields in self._types.values() for field in fields.items()):
            if name not in _TESTS and not rule.cues:
                raise InvalidConfiguration(
                    f"missing_fields: `{name}` alanının nasıl tanınacağı `cues` ile yazılmalıdır."
                )

    def run(self, state: State) -> Outcome[list[MissingField]]:
        requirements = self._types.get(need(state.classification).type, {})
        paper = Paper(
            state.layout,
            need(state.extraction),
            {one.regime for one in state.triage.requests} if state.triage else set(),
        )
        return Outcome(
            [
                MissingField(field=name, reason=rule.reason, basis=rule.basis, blocking=_blocks(rule, paper))
                for name, rule in requirements.items()
                if _is_missing(name, rule, paper)
            ]
        )


def _is_missing(name: str, rule: Requirement, paper: Paper) -> bool:
    if name in _TESTS and _TESTS[name](paper):
        return False
    is_asked = not rule.only_if or bool(rule.only_if.search(paper.layout.folded))
    return is_asked and not (rule.cues and rule.cues.search(paper.written))


def _blocks(rule: Requirement, paper: Paper) -> bool:
    if paper.layout.filled("from") and paper.regimes.intersection(rule.advice_by_mail_in):
        return False
    above_text = paper.layout.folded[: paper.layout.body_start]
    return rule.blocking and not (rule.advice_if and rule.advice_if.search(above_text))
