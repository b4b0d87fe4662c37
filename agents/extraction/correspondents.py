"""Who wrote a document, to whom, and from where."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from agents.layout.layout import Layout
from agents.layout.lines import ITEM, RUNNING_FIELDS, Field, Line
from agents.results import Entity, PartyKind
from agents.rules.extraction import Cues
from corpus.turkish.case import fold

_SAYIN = re.compile(r"(?:sayin|sn|sevgili|bay|bayan)\b\.?\s*")
_GREETING = re.compile(
    r"(?:sayin|sn\.?|sevgili|degerli)\s([^,;]{3,60})[,;]|(?:merhaba,?\s)?((?:\w+\s){1,2}(?:bey|hanim))\b"
)
_NEXT_COLUMN = re.compile(r"\s{3}|\t|\s\d{4}/|\s\d\d[./]\d")
_LEADING_COUNTRY = re.compile(r"^t\.? ?c\.? ", re.IGNORECASE)
_COUNTRY = re.compile(r"t\.? ?c\.?")
_SELF = re.compile(
    r"\b(?:ben|bendeniz|adim|ismim|soyadim)\W{1,3}(?:(?:[\w'.]+\s){0,4}\w+(?:[dt][ae]n|[dt][ae]ki|[iu]|[ae]n)\s)?\Z"
)
_MAIL_ADDRESS = re.compile(r"[<\[(]?(?:mailto:)?[\w.+-]{1,64}@[\w.-]+[>\])]?")
_NOT_SIGNERS = frozenset({"attachments", "distribution", "parent", "from", "author", "participants"})
_DATIVE = re.compile(r"(?:[iu] ?n[ae]|l[ae]r[ae]|'[ny]?[ae]),?\Z")
_INTRODUCES = re.compile(r"\b(?:ben|bendeniz|adres),?\s\Z")
_BESIDE_SIGNATURE = re.compile(r"[\W\d]*+(?:(?:e-?)?imza\w*+[\W\d]*+)?")
_CONTEXT = 80
_ENDING = len("'nden ")
_FEW = 3
_SHORT = 24


class Sender(NamedTuple):
    name: str | None
    kind: PartyKind | None


class Correspondents:
    def __init__(self, layout: Layout, entities: Sequence[Entity], is_petition: bool) -> None:
        self._layout = layout
        people = [entity for entity in entities if entity.kind == "person"]
        self.witnesses = [
            person for person in people if person.start >= layout.body_start and _is_witness(layout, person)
        ]
        others = {person.start for person in self.witnesses}
        # An enclosure names its own people, and a petition's endorsement its manager.
        end = layout.own_end if is_petition else next((line.start for line in layout.enclosed), len(layout.text))
        self._people = [person for person in people if person.start < end and person.start not in others]
        self._addresses = [
            one for one in entities if one.kind == "address" and not _is_anothers(layout, one, is_petition)
        ]
        self._is_petition = is_petition
        self._introduced = [address.end for address in self._addresses[:_FEW] if self._follows_self(address)]
        self._addressee_lines = self._find_addressee_lines()

    def addressee(self) -> str | None:
        layout = self._layout
        if self._addressee_lines:
            written = " ".join(layout.one_line(line.start, line.end) for line in self._addressee_lines)
            greeting = _SAYIN.match(self._addressee_lines[0].folded)
            return written[greeting.end() if greeting else 0 :].strip(" ,;:")
        for line in layout.head + layout.body[:2]:
            if greeting := _GREETING.match(layout.folded, line.start):
                return layout.one_line(*greeting.span(greeting.lastindex or 0))
        for field in layout.filled("to"):
            written = layout.one_line(field.start, field.end)
            return without_mail_address(written) or written
        return None

    def sender(self) -> Sender:
        layout = self._layout
        letterhead = self.letterhead()
        companies = [line for line in letterhead if layout.cues["company"].search(line.folded)]
        if letterhead and not companies and not self._is_petition:
            name = " ".join(layout.one_line(line.start, line.end) for line in letterhead)
            return Sender(_LEADING_COUNTRY.sub("", name), "public_body")
        if company := next(self._companies(companies), None):
            return Sender(company, "company")
        if person := self.writer():
            return Sender(person, "person")
        for field in layout.filled("from"):
            name = without_mail_address(layout.one_line(field.start, field.end))
            if layout.cues["public_body"].search(layout.folded, field.start, field.end) and name:
                return Sender(name, "public_body")
        return Sender(None, None)

    def writer(self) -> str | None:
        """The fullest name of the person who writes: from a form's field, the signature, or a mail header."""
        names = [" ".join(name.split()) for name in self._writer_names()]
        return next((name for name in names if " " in name), next(iter(names), None))

    def signer(self) -> Entity | None:
        """The first person named below the text, leaving out a footer's contact."""
        layout = self._layout
        # A letter with no text is signed below its addressee.
        above = self._addressee_lines or layout.labelled("subject")
        text_end = above[-1].end if above and not layout.body else layout.last_sentence_end
        for person in self._people:
            line = layout.line_at(person.start)
            if line.footer or (line.field and line.field.kind in _NOT_SIGNERS):
                continue
            if line.field and line.field.label in {"bilgi icin", "irtibat"}:
                continue
            is_represented = (
                layout.cues["represented"].match(layout.folded[person.end : person.end + 40].lstrip(" '"))
                and person is not self._people[-1]
            )
            if person.start >= text_end and not is_represented:
                return person
        return None

    def sender_address(self) -> str | None:
        layout = self._layout
        for field in layout.filled("address"):
            found = next((entity for entity in self._addresses if field.start <= entity.start < field.end), None)
            if found and self._is_own(field):
                return " ".join(found.text.split())
        below_addressee = self._addressee_lines[-1].end if self._addressee_lines and not self._is_petition else None
        for entity in self._addresses:
            within = layout.line_at(entity.start).field
            if within and within.kind not in RUNNING_FIELDS | {"contact", "name", "tckn", "from", "signature"}:
                continue
            if layout.body_start <= entity.start < layout.body_end and self._is_in_sentence(entity):
                around = layout.folded[max(0, entity.start - _CONTEXT // 2) : entity.end + _CONTEXT]
                if not (layout.cues["residence"].search(around) or self._follows_self(entity)):
                    continue
            elif below_addressee and below_addressee < entity.start < layout.body_start:
                continue
            return " ".join(entity.text.split())
        return None

    def _follows_self(self, entity: Entity) -> bool:
        return bool(_INTRODUCES.search(self._layout.folded, max(0, entity.start - _CONTEXT), entity.start))

    def _ends_word(self, entity: Entity) -> bool:
        """It has no ending: `ben Ali Kaya`, and not `ben Ali Kaya'ya söyledim`."""
        return not re.match(r"['\w]", self._layout.folded[entity.end : entity.end + 1])

    def _is_in_sentence(self, entity: Entity) -> bool:
        """It is part of a sentence, and not a line of its own or the last thing written."""
        layout = self._layout
        first, last = layout.line_at(entity.start), layout.line_at(entity.end)
        is_set_off = first.after_gap or last is layout.lines[-1] or len(layout.line_at(first.start - 1).folded) < _SHORT
        has_own_line = entity.start == first.start and entity.end >= last.end and is_set_off
        return not has_own_line and entity.start < layout.last_sentence_end and layout.body_end - entity.end > 1

    def letterhead(self) -> list[Line]:
        layout = self._layout
        lines: list[Line] = []
        # Whatever its words, a line below `T.C.` is a letterhead, and so is a name at the top, right above `Sayı`.
        second = layout.head[1].field if len(layout.head) > 1 else None
        in_place = bool(second and second.kind == "number" and layout.head[0].folded.count(" ") > 1)
        in_place = in_place and not layout.ends_with("title", layout.head[0])
        for line in layout.head:
            if line in layout.stamp:
                continue
            if lines and (line.field or line in self._addressee_lines):
                break
            first_column = _NEXT_COLUMN.split(line.folded, maxsplit=1)[0]
            column = Line(line.start, line.start + len(first_column), first_column, line.after_gap, line.indent)
            is_name = layout.ends_with("public_body", column) or bool(layout.cues["company"].search(first_column))
            is_name = is_name or (in_place and not self._is_petition and first_column[0].isalpha())
            in_place = bool(_COUNTRY.fullmatch(line.folded))
            if is_name and not (line.field or _SAYIN.match(line.folded) or layout.is_addressee(column)):
                lines.append(column)
        return [line for line in lines if line not in self._addressee_lines]

    def _find_addressee_lines(self) -> list[Line]:
        layout = self._layout
        lines = layout.head + layout.body[:1]
        for index, line in enumerate(lines):
            if line.field or line.footer:
                continue
            in_head = index < len(layout.head)
            if layout.is_addressee(line) and (in_head or len(line.folded.split()) < 8):
                unit = [after for after in lines[index + 1 : index + 2] if re.fullmatch(r"\(.*\)", after.folded)]
                return [*self._lines_above(lines, index), line, *unit]
            if layout.is_addressee(_without_unit(line)) and in_head:
                return [line]
            if _SAYIN.match(line.folded) and len(line.folded) < _CONTEXT and not layout.has_predicate(line):
                return [line]
        # A letter pasted below a covering note still has its addressee under its subject.
        below_subject = (line for above, line in pairwise(layout.body) if above.field and above.field.kind == "subject")
        return [line for line in below_subject if layout.is_addressee(line)][:1] or self._named_below_fields()

    def _named_below_fields(self) -> list[Line]:
        """A firm or a person named between Konu and the text, with neither `Sayın` nor a dative ending."""
        layout = self._layout
        fields = layout.labelled("number", "subject")
        people = {person.start for person in self._people}
        people |= {layout.line_at(start).start for start in people if layout.folded.endswith(". ", 0, start)}
        for line in layout.head if fields and not self._is_petition else ():
            is_name = line.start in people or layout.ends_with("company", line) or layout.ends_with("public_body", line)
            is_name = is_name or bool(_DATIVE.search(line.folded[-_SHORT:]))
            if is_name and line.start > fields[0].end and not line.field and self._letterhead_ends_before(fields[0]):
                return [line]
        return []

    def _letterhead_ends_before(self, field: Field) -> bool:
        return any(not line.field and line.end < field.label_start for line in self._layout.head[:5])

    def _lines_above(self, lines: list[Line], index: int) -> list[Line]:
        """The first lines of an addressee written on several: `T.C. / X BAKANLIĞI / Y Müdürlüğüne`."""
        layout, first = self._layout, index
        while first > max(0, index - 3) and not lines[first].after_gap:
            above = lines[first - 1]
            is_wrapped = not any(map(str.isdigit, above.folded)) and len(lines[first].folded.split()) <= 2
            is_parent = layout.ends_with("public_body", above) and (self._is_petition or not layout.labelled("number"))
            if above.field or _COUNTRY.fullmatch(above.folded) or not (is_parent or is_wrapped):
                break
            first -= 1
        return lines[first:index]

    def _companies(self, letterhead: list[Line]) -> Iterator[str]:
        layout = self._layout
        spans = [(field.start, field.end) for field in layout.filled("name", "detail") if self._is_own(field)]
        spans += [(line.start, line.end) for line in letterhead]
        spans += [(line.start, line.end) for line in layout.tail if not (line.field or line.footer)]
        spans += [(field.start, field.end) for field in layout.filled("from")]
        for start, end in spans:
            suffixes = list(layout.cues["company"].finditer(layout.folded, start, min(end, start + 2 * _CONTEXT)))
            if suffixes:
                stop = suffixes[-1].end()
                yield layout.one_line(start, stop + layout.text.startswith(".", stop))

    def _writer_names(self) -> Iterator[str]:
        layout = self._layout
        yield from self._named_in([field for field in layout.filled("name") if self._is_own(field)])
        given, surname = (
            next(self._named_in([field for field in layout.filled(kind) if self._is_own(field)]), None)
            for kind in ("given_name", "surname")
        )
        if given:
            yield f"{given} {surname or ''}"
        yield from (person.text for person in self._people if self._follows_self(person) and self._ends_word(person))
        if signer := self.signer():
            yield signer.text
        for person in self._people:
            line = layout.line_at(person.start)
            heads_page = person.start < layout.body_start and not line.field and line not in self._addressee_lines
            is_self = _SELF.search(layout.folded, max(0, person.start - _CONTEXT), person.start)
            if heads_page or is_self or layout.folded.startswith(" olarak", person.end):
                yield person.text
        yield from (person.text for person in self._people if self._signs_off(person))
        yield from self._named_in(layout.filled("from"))
        # A form may call its writer by a role: `Öğrenci:`, `Abone:`.
        yield from self._named_in(
            [one for one in layout.filled("person") if self._is_petition and self._is_own(one)][:1]
        )

    def _signs_off(self, person: Entity) -> bool:
        """Alone on a line amid the text, as above a postscript, or named with an address as `ben … köyünden X`."""
        layout = self._layout
        line = layout.line_at(person.start)
        if line.start == person.start > layout.body_start and not (line.field or line.footer):
            return bool(_BESIDE_SIGNATURE.fullmatch(layout.folded, person.end, line.end))
        return any(0 < person.start - end <= _ENDING for end in self._introduced)

    def _is_own(self, field: Field) -> bool:
        return not self._layout.cues["not_own"].search(field.qualifier)

    def _named_in(self, fields: list[Field]) -> Iterator[str]:
        for field in fields[:3]:
            yield from [person.text for person in self._people if field.start <= person.start < field.end][:1]


def without_mail_address(header: str) -> str:
    return _MAIL_ADDRESS.sub("", header).strip(' ",;')


def _without_unit(line: Line) -> Line:
    return replace(line, folded=line.folded.partition("(")[0])


def _is_witness(layout: Layout, person: Entity) -> bool:
    """Named on a line with the word, or in the list under such a line."""
    line = layout.line_at(person.start)
    if line.start < layout.last_sentence_end and len(line.folded) > _CONTEXT:
        before = layout.folded[max(line.start, person.start - _CONTEXT) : person.start].rpartition(". ")[2]
        return bool(layout.cues["witness"].search(before))
    for steps in range(_FEW + 1):
        if word := layout.cues["witness"].search(layout.folded, line.start, person.start if not steps else line.end):
            is_heading = not layout.folded[word.end() : line.end].strip(" :;")
            return not steps or is_heading
        if line.after_gap or line is layout.lines[0] or (steps > 1 and not ITEM.match(line.folded)):
            break
        line = layout.line_at(line.start - 1)
    return False


def _is_anothers(layout: Layout, address: Entity, is_petition: bool) -> bool:
    """A witness's, or that of the office whose form this is."""
    line = layout.line_at(address.start)
    if address.start < layout.body_end or not is_petition:
        return False
    words = ("witness", "premises")
    return address.start >= layout.own_end or any(layout.cues[cue].search(line.folded[:_CONTEXT]) for cue in words)


def kind_of_name(name: str, cues: Cues) -> PartyKind:
    folded = fold(name)
    return (
        "company"
        if cues["company"].search(folded)
        else "public_body"
        if cues["public_body"].search(folded)
        else "person"
    )
