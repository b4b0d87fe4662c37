"""The missing-fields agent: what a document of its type should hold and does not."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from agents.institution import Institution
from agents.layout.layout import Layout
from agents.layout.lines import Line
from agents.layout.sections import HeadedSection, sections_of
from agents.results import Entity, Extraction, MissingField
from agents.rules.extraction import Requirement
from agents.rules.rulebook import InvalidConfiguration
from agents.state import Outcome, State, need
from agents.thresholds import REVIEW_BELOW
from corpus.turkish import fold

_SHORTEST_TEXT = 25
_NAME_AND_LABEL = 70
_REPORT = re.compile(r"\brapor(?:u|udur)?\b(?!,)")
# Turkish ends a compound noun, and so a title, on a possessive: `Uyum İncelemesi`.
_HEADING = re.compile(r"(?:[\w',:–-]+ ){1,12}(?:[a-z]+(?:[iu]|l[ae]r)|inceleme|degerlendirme|analiz|ozet|not)\??")
# The number of a letter, whatever it is labelled: `E-1234567-010-77`, `No. 2026/57`, `Yevmiye No: 04417`.
_ANY_NUMBER = re.compile(
    r"\b[ezo]-\d{5,}-[\d.]+-\d|\b(?:no|numarasi|sayisi|kodu|ref|referansimiz)\b\W{1,4}(?:[a-z]{1,4}[/-])?\d{2}"
)
_DOOR_NUMBER = re.compile(
    r"[a-z]{3,}\.?,? (?:no ?[:.]? ?\d{1,3}(?:/\w{1,3})?|\d{1,3}/\w{1,3}|[a-z]-\d{1,3})[, ]+[a-z]{3}"
)
_ABOUT = re.compile(r".{6,120} (?:hk|hakkinda)\W*")
# From this many labelled rows on, a record is a form, which gives what it has under a label.
_FORM_ROWS = 2
_SEVERAL = re.compile(r"[,;]|\b(?:tum|butun|bilumum)\b")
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
    def sections(self) -> list[HeadedSection]:
        layout = self.layout
        return sections_of(layout, {one.start for one in self.entities("person") if one.start >= layout.body_end})

    @cached_property
    def written(self) -> str:
        """The folded text without the headings under which nothing stands: an empty `Kararlar:` is no decision."""
        empty = [
            section
            for section in self.sections
            if section.is_empty and self.layout.cues["section"].match(section.heading)
        ]
        starts, ends = [0, *(one.end for one in empty)], [*(one.start for one in empty), None]
        return "".join(self.layout.folded[start:end] for start, end in zip(starts, ends, strict=True))

    @cached_property
    def frame(self) -> list[Line]:
        """The paper's own lines that are no sentence, reference or attachment."""
        layout = self.layout
        lines = (line for line in layout.lines if line.start < layout.own_end and line not in layout.stamp)
        free = (line for line in lines if not (line.field and line.field.kind in ("references", "attachments")))
        return [line for line in free if not (line.footer or layout.is_prose(line) or "niz" in line.folded[-6:])]

    @property
    def is_form(self) -> bool:
        kinds = {field.kind for field in self.layout.filled("date", "act_date", "time", "place", "participants")}
        return len(kinds) >= _FORM_ROWS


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


def _has_number(paper: Paper) -> bool:
    layout = paper.layout
    lines = [layout.line_at(field.label_start) for field in layout.labelled("number")]
    lines = lines or [line for line in paper.frame if line.start < layout.body_start and not line.field]
    return bool(paper.facts.number) or any(
        _ANY_NUMBER.search(line.folded) and not _DOOR_NUMBER.search(line.folded) for line in lines
    )


def _has_subject(paper: Paper) -> bool:
    return bool(paper.facts.subject) or any(
        _ABOUT.fullmatch(line.folded) for line in paper.layout.head if not line.field
    )


def _has_address(paper: Paper) -> bool:
    """A petition is returned for want of one, so anything like one in its letterhead or signature will do."""
    lines = (
        line
        for line in paper.frame
        if not line.field and not paper.layout.body_start <= line.start < paper.layout.body_end
    )
    return bool(paper.facts.sender_address) or any(
        _DOOR_NUMBER.search(line.folded) and not paper.layout.cues["premises"].search(line.folded) for line in lines
    )


def _has_participants(paper: Paper) -> bool:
    """Those who sign a record in prose were there. A form lists them, or names them in its text."""
    end = paper.layout.body_end if paper.is_form else len(paper.layout.text)
    return bool(paper.layout.filled("participants")) or any(one.start < end for one in paper.entities("person"))


def _has_request(paper: Paper) -> bool:
    """A form whose request still has its dotted gaps asks nothing yet."""
    return paper.facts.request is not None and not _GAP_TO_FILL.search(paper.facts.request)


def _has_text(paper: Paper) -> bool:
    """A closing formula alone says nothing."""
    return len(paper.facts.body) >= _SHORTEST_TEXT and not paper.layout.cues.is_formula(fold(paper.facts.body))


def _has_distribution(paper: Paper) -> bool:
    """A list of its own, a memo's `Kime:` that names several, or an addressee such as `Tüm birimlere`."""
    layout = paper.layout
    several = (_SEVERAL.search(layout.folded, field.start, field.end) for field in layout.filled("to"))
    to_all = (_SEVERAL.search(line.folded[:-1]) for line in layout.head if layout.is_addressee(line))
    return bool(layout.filled("distribution")) or any(several) or any(to_all)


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
    "sayi": _has_number,
    "dosya_no": lambda paper: paper.facts.file_number,
    "konu": _has_subject,
    "muhatap": lambda paper: paper.facts.addressee or _has_distribution(paper),
    "ilgi": lambda paper: paper.facts.references,
    "imza": lambda paper: paper.facts.signed,
    "imzalar": lambda paper: paper.facts.signed,
    "adres": _has_address,
    "kurum_bilgisi": lambda paper: paper.facts.sender_kind in {"public_body", "company"},
    "saat": lambda paper: paper.layout.filled("time"),
    "yer": lambda paper: paper.layout.filled("place", "address") or paper.entities("address"),
    "katilimcilar": _has_participants,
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
        kind = need(state.classification)
        requirements = self._types.get(kind.type, {})
        # While the type is in doubt, only what the next likeliest asks for too is called missing.
        for other in kind.alternatives[: kind.confidence < REVIEW_BELOW]:
            requirements = {
                name: rule for name, rule in requirements.items() if name in self._types.get(other.type, {})
            }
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
    """A paper is judged by its own form: one with headings or labelled rows is not searched for a passing word."""
    if rule.only_if and not rule.only_if.search(paper.layout.folded):
        return False
    if name in _TESTS and _TESTS[name](paper):
        return False
    if rule.heading and (own := [one for one in paper.sections if rule.heading.search(one.heading)]):
        return all(section.is_empty for section in own)
    if rule.not_under and _is_all_under(rule.not_under, paper):
        return True
    cues = rule.cues_in_form if rule.cues_in_form and paper.is_form else rule.cues
    return not (cues and cues.search(paper.written))


def _is_all_under(headings: re.Pattern[str], paper: Paper) -> bool:
    """Every word of its text stands in one of these sections, and there are several."""
    layout = paper.layout
    first = next((one.start for one in paper.sections if headings.search(one.heading)), layout.body_end)
    inside = [one for one in paper.sections if first <= one.start < layout.last_sentence_end]
    return first <= layout.body_start and len(inside) > 1 and all(headings.search(one.heading) for one in inside)


def _blocks(rule: Requirement, paper: Paper) -> bool:
    if paper.layout.filled("from") and paper.regimes.intersection(rule.advice_by_mail_in):
        return False
    above_text = paper.layout.folded[: paper.layout.body_start]
    return rule.blocking and not (rule.advice_if and rule.advice_if.search(above_text))
