"""Cutting a text at its labels, and putting each article together."""

import re
from collections import defaultdict
from dataclasses import dataclass, field

from corpus.law.article import Article, Law, Statute
from corpus.law.numbering import article_id, article_label
from corpus.law.parsing.amendments import read_body
from corpus.law.parsing.appendices import body_length, split_appendices
from corpus.law.parsing.headings import Outline, front_matter_start, match_division
from corpus.law.parsing.labels import Label, read_label
from corpus.law.parsing.paragraphs import Paragraph, paragraphs_of, split_footnotes

_INTRODUCES_QUOTATION = re.compile(r"aşağıdaki|eklenmiş|değiştirilmiş")
_ANNOUNCES_QUOTATION = re.compile(r"aşağıdaki .{0,60}(?:eklenmiş|değiştirilmiş)tir[.:]?$")
_COVER_LINE = re.compile(r"Yayımlandığı|Kabul Tarihi|Kanun Numarası|Düstur|Tertip ?:|Sayısı ?:|Sayı ?:|^\d[\d/ -]*$")
_SOURCE_LINE = re.compile(r"\d{1,2} ?\W.{0,40}\d{4}.{0,60}[sS]ayılı.{0,250}(?::|madde\w*\.?|hükmü\w*\.?)$")
_UNNUMBERED_WARNING = "Bu madde resmî metinde numarasızdır."
_UNMERGED_WARNING = "Bu hüküm başka bir kanuna aittir; ana kanunun metnine işlenemediği için onun ekinde yer alır."


@dataclass
class _Section:
    label: Label
    body: list[Paragraph]
    front: list[Paragraph] = field(default_factory=list)


def parse_statutes(text: str, law: Law, footnotes: dict[int, str] | None = None) -> list[Statute]:
    """The law, followed by its unmerged provisions as a statute of their own where it has any."""
    if footnotes is None:
        text, footnotes = split_footnotes(text)
    own, unmerged = split_appendices(paragraphs_of(text, len(footnotes)))
    statutes = [Statute(law, _articles(_sections(own, law), law, footnotes))]
    apart = law.model_copy(
        update={"law": f"{law.law}-islenemeyen", "title": f"{law.title} (İşlenemeyen Hükümler)", "part_of": law.law}
    )
    if articles := _articles(_sections(unmerged, apart), apart, footnotes):
        for article in articles:
            article.warnings.append(_UNMERGED_WARNING)
        statutes.append(Statute(apart, articles))
    return statutes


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


def _articles(sections: list[_Section], law: Law, footnotes: dict[int, str]) -> list[Article]:
    articles = []
    outline = Outline()
    for section in sections:
        heading, divisions = outline.enter([paragraph.text for paragraph in section.front])
        texts = [paragraph.text for paragraph in section.body if paragraph.text]
        length = body_length(texts, last=section is sections[-1])
        body = read_body(texts[:length])
        own = section.front + section.body[: length + len(section.body) - len(texts)]
        marked = dict.fromkeys(number for paragraph in own for number in paragraph.footnotes)
        for name in section.label.ids() or [article_id(section.label.series, 1)]:
            articles.append(
                Article(
                    law=law.law,
                    law_title=law.title,
                    article=name,
                    heading=heading,
                    divisions=divisions,
                    text=body.text,
                    notes=body.notes + [footnotes[number] for number in marked if footnotes.get(number)],
                    repealed=body.repealed or not law.in_force,
                    placeholder=body.placeholder,
                    source_url=law.source_url,
                    warnings=body.warnings + ([] if section.label.numbers else [_UNNUMBERED_WARNING]),
                )
            )
    _tell_repeats_apart(articles)
    return articles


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
