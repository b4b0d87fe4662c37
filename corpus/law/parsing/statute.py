"""Cutting a text at its labels, and putting each article together."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import takewhile

from corpus import clock
from corpus.law.article import Article, Law, Statute
from corpus.law.catalogue import in_title_case
from corpus.law.numbering import ANNEX, PREAMBLE, article_id, article_label
from corpus.law.parsing.amendments import NOTE, read_body
from corpus.law.parsing.appendices import Annex, body_length, preamble, split_annexes, split_appendices
from corpus.law.parsing.headings import Outline, front_matter_start, is_heading, match_division
from corpus.law.parsing.history import DatesOfEffect, amendments_of, date_of_effect
from corpus.law.parsing.labels import Label, read_label
from corpus.law.parsing.paragraphs import ITEM, Paragraph, paragraphs_of, split_footnotes
from corpus.law.parsing.revaluation import flag_revalued
from corpus.law.tables import is_row

_INTRODUCES_QUOTATION = re.compile(r"aşağıdaki|eklenmiş|değiştirilmiş")
_ANNOUNCES_QUOTATION = re.compile(r"aşağıdaki .{0,60}(?:eklenmiş|değiştirilmiş)tir[.:]?$")
_COVER_LINE = re.compile(r"Yayımlandığı|Kabul Tarihi|Kanun Numarası|Düstur|Tertip ?:|Sayısı ?:|Sayı ?:|^\d[\d/ -]*$")
_SOURCE_LINE = re.compile(r"\d{1,2} ?\W.{0,40}\d{4}.{0,60}[sS]ayılı.{0,250}(?::|madde\w*\.?|hükmü\w*\.?)$")
_LONGEST_NAME, _LONGEST_SUBJECT = 32, 130
_UNNUMBERED_WARNING = "Bu madde resmî metinde numarasızdır."
_UNMERGED_WARNING = "Bu hüküm başka bir kanuna aittir; ana kanunun metnine işlenemediği için onun ekinde yer alır."


@dataclass
class _Section:
    label: Label
    body: list[Paragraph]
    front: list[Paragraph] = field(default_factory=list)


def parse_statutes(text: str, law: Law) -> list[Statute]:
    """The law, followed by its unmerged provisions as a statute of their own where it has any."""
    text, footnotes = split_footnotes(text)
    return assemble(paragraphs_of(text, len(footnotes)), law, footnotes)


def assemble(
    paragraphs: list[Paragraph], law: Law, footnotes: dict[int, str], *, flattened: bool = True
) -> list[Statute]:
    parts = split_appendices(paragraphs)
    apart = law.model_copy(
        update={"law": f"{law.law}-islenemeyen", "title": f"{law.title} (İşlenemeyen Hükümler)", "part_of": law.law}
    )
    own, annexed = _Writer(law, footnotes, flattened).articles(_sections(parts.own, law))
    unmerged, annexed_later = _Writer(apart, footnotes, flattened).articles(_sections(parts.unmerged, apart))
    for article in unmerged:
        article.warnings.append(_UNMERGED_WARNING)
    if own:
        writer = _Writer(law, footnotes, flattened)
        if opening := preamble(parts.own):
            own.insert(0, writer.article(PREAMBLE, opening, heading="Başlangıç"))
        if not unmerged:
            annexed_later = [parts.unmerged[body_length(parts.unmerged, last=True) :]]
        annexes = [annex for tail in (*annexed, *annexed_later, parts.annexes) for annex in split_annexes(tail)]
        own += [writer.annex(number, annex) for number, annex in enumerate(annexes, 1)]
    dates = DatesOfEffect(parts.amendment_table, {article.article for article in own})
    for article in own:
        article.amendments = amendments_of(article, dates)
        article.last_amended = article.amendments[-1].day if article.amendments else None
    flag_revalued(own)
    adopted = (amendment.adopted for article in own for amendment in article.amendments if amendment.adopted)
    # A mistyped year must not make the text look newer than it can be.
    last_amended = max((day for day in adopted if day <= clock.today()), default=None)
    dated = {"last_amended": last_amended, "effective": date_of_effect(own, law.gazette_date)}
    statute = Statute(law.model_copy(update=dated), own)
    return [statute, Statute(apart, unmerged)] if unmerged else [statute]


def _sections(paragraphs: list[Paragraph], law: Law) -> list[_Section]:
    sections: list[_Section] = []
    last_number: dict[str, int] = {}
    pending: list[Paragraph] = []
    for paragraph in paragraphs:
        label = read_label(paragraph.text, expected=last_number.get("", 0) + 1)
        if not label or (sections and not law.part_of and _is_quoted(label, pending, last_number)):
            pending.append(paragraph)
            continue
        front = _take_front(pending, first=not sections, collected=bool(law.part_of))
        pending = [Paragraph(paragraph.text[label.end :], paragraph.footnotes)]
        sections.append(_Section(label, pending, front))
        if label.numbers:
            last_number[label.series] = label.numbers[-1]
    return sections


def _take_front(pending: list[Paragraph], *, first: bool, collected: bool) -> list[Paragraph]:
    """Remove from the end of the previous article what belongs to the next one."""
    texts = [paragraph.text for paragraph in pending]
    if first:
        earliest = max((index + 1 for index, text in enumerate(texts) if _COVER_LINE.search(text)), default=0)
    else:
        earliest = 1 if texts[0] or (texts[1:] and match_division(texts[1])) else 2
    start = front_matter_start(texts, earliest)
    if collected and start > earliest and _SOURCE_LINE.match(texts[start - 1]):
        start -= 1
    front = pending[start:]
    del pending[start:]
    return front


def _is_quoted(label: Label, body: list[Paragraph], last_number: dict[str, int]) -> bool:
    """An amending article quotes articles of another law: a quotation is open, and the numbering jumps."""
    if label.numbers and not label.letter and label.numbers[0] == last_number.get(label.series, 0) + 1:
        return False
    if _ANNOUNCES_QUOTATION.search(body[-1].text[-120:]):
        return True
    opening = next((index for index in range(len(body) - 1, 0, -1) if body[index].text[0] in '“"'), None)
    if opening is None or not any(_INTRODUCES_QUOTATION.search(before.text) for before in body[:opening]):
        return False
    return not any(paragraph.text.rstrip(".,").endswith(("”", '"', "''")) for paragraph in body[opening:])


@dataclass(frozen=True)
class _Writer:
    law: Law
    footnotes: dict[int, str]
    flattened: bool

    def articles(self, sections: list[_Section]) -> tuple[list[Article], list[list[Paragraph]]]:
        """The articles, and each stretch of annexes that was printed after one of them."""
        articles, annexed = [], []
        outline = Outline()
        for section in sections:
            heading, divisions = outline.enter([paragraph.text for paragraph in section.front])
            length = body_length(section.body, last=section is sections[-1])
            annexed.append(section.body[length:])
            marked = Paragraph("", [number for paragraph in section.front for number in paragraph.footnotes])
            first = self.article("", [marked, *section.body[:length]], heading, divisions)
            if not section.label.numbers:
                first.warnings.append(_UNNUMBERED_WARNING)
            for name in section.label.ids() or [article_id(section.label.series, 1)]:
                articles.append(first.model_copy(update={"article": name, "warnings": list(first.warnings)}))
        _tell_repeats_apart(articles)
        return articles, annexed

    def annex(self, number: int, annex: Annex) -> Article:
        printed = annex.name or Paragraph("")
        notes = Paragraph(" ".join(NOTE.findall(printed.text)), printed.footnotes)
        article = self.article(f"{ANNEX} {number}", [notes, *annex.body])
        lines = article.text.split("\n")
        names = [printed.text, _subject(lines)] if len(printed.text) < _LONGEST_NAME else [printed.text]
        names = [NOTE.sub("", name).strip(" :;.") for name in names if name]
        article.heading = ": ".join(in_title_case(name) for name in names) or None
        # The titles of a repealed annex are left standing above the note.
        if all(line.isupper() for line in lines[:-1]) and read_body([Paragraph(lines[-1])], {}).repealed:
            article.repealed = True
        return article

    def article(
        self, name: str, paragraphs: list[Paragraph], heading: str | None = None, divisions: list[str] | None = None
    ) -> Article:
        body = read_body(paragraphs, self.footnotes, flattened=self.flattened)
        return Article(
            law=self.law.law,
            law_title=self.law.title,
            article=name,
            heading=heading,
            divisions=divisions or [],
            text=body.text,
            notes=[note for _, note in body.notes],
            note_lines=[line for line, _ in body.notes],
            repealed=body.repealed or not self.law.in_force,
            placeholder=body.placeholder,
            source_url=self.law.source_url,
            warnings=body.warnings,
        )


def _subject(lines: list[str]) -> str:
    """`(1) SAYILI TARİFE` says nothing of what an annex is about. Its first lines do."""
    opening = [line for line in lines[:3] if not is_row(line)]
    titles = list(takewhile(str.isupper, opening)) or opening[:1]
    titles = [line for line in titles if len(line) < _LONGEST_SUBJECT and is_heading(line) and not ITEM.match(line)]
    return " ".join(titles[:2])


def _tell_repeats_apart(articles: list[Article]) -> None:
    """Of articles under one label, the first in force keeps the id and the others get `(2)`, `(3)`."""
    by_id: dict[str, list[Article]] = defaultdict(list)
    for article in articles:
        by_id[article.article].append(article)
    for name, group in by_id.items():
        if len(group) == 1:
            continue
        group.sort(key=lambda article: (_UNNUMBERED_WARNING in article.warnings, article.repealed))
        others = f"“{name} (2)”" + (f" ile “{name} ({len(group)})” arası" if len(group) > 2 else "")
        for order, article in enumerate(group, 1):
            article.article = name if order == 1 else f"{name} ({order})"
            article.warnings.append(f"Metinde {len(group)} ayrı {article_label(name)} vardır: “{name}” ve {others}.")
