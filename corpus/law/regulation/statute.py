"""From the text as it was read to a statute with its identity."""

import re
from datetime import date

from pydantic import BaseModel

from corpus.errors import InvalidCorpus
from corpus.law.article import Law, Statute
from corpus.law.catalogue import readable_title
from corpus.law.kinds import NUMBERED_KINDS, kind_of_title
from corpus.law.names import WORDS, is_amending, known_regulation, slug
from corpus.law.parsing.labels import read_label
from corpus.law.parsing.paragraphs import Paragraph, paragraphs_of, split_footnotes
from corpus.law.parsing.statute import assemble
from corpus.law.regulation.circulars import with_labels
from corpus.law.regulation.cover import read_cover
from corpus.law.regulation.furniture import without_furniture
from corpus.law.regulation.layout import restore_paragraphs
from corpus.law.regulation.page_notes import split_page_notes
from corpus.law.regulation.targets import find_targets
from corpus.turkish import compose, fold

# Raise it when a text would be parsed differently: `evrak setup` then parses the kept sources again.
PARSER_VERSION = 2

_ID = re.compile(r"[a-z0-9]+(?:[-_.][a-z0-9]+)*")
_MAX_ID = 64
_ANNEX_LINK = re.compile(r"(?im)^.{0,40}tıklayınız\W*$")
_ANNEX_MISSING = "Bu metnin ekleri kaynak dosyada yalnızca bağlantı olarak verilmiş; ekler derlemde yok."


def check_id(law_id: str) -> None:
    if len(law_id) > _MAX_ID or not _ID.fullmatch(law_id):
        raise InvalidCorpus(
            f"Kimlik en çok {_MAX_ID} karakter olmalı; yalnızca küçük ASCII harf, rakam ve aralarda tire "
            "içerebilir (örnek: yonetmelik-2646)."
        )


class Catalogued(BaseModel):
    """What the official service's list says of a text, for where the text itself does not."""

    title: str | None = None
    gazette_date: date | None = None
    gazette_number: str | None = None
    source_url: str | None = None


def parse_regulation(
    text: str,
    law_id: str | None = None,
    title: str | None = None,
    *,
    wrapped: bool | None = None,
    pages: int = 0,
    catalogued: Catalogued | None = None,
) -> Statute:
    """The id and the title default to what the text says of itself.

    `wrapped` says whether its lines are a page's or whole paragraphs; for plain text that is told by their lengths.
    """
    if law_id is not None:
        check_id(law_id)
    text = "\n".join(compose(text).lstrip("\ufeff").splitlines())
    law = read_cover(text, (title or "").strip() or None)
    if catalogued:
        if catalogued.title and not title and law.kind == "diger":
            law.title, law.kind = readable_title(catalogued.title), kind_of_title(catalogued.title)
        law.gazette_date = law.gazette_date or catalogued.gazette_date
        law.gazette_number = law.gazette_number or catalogued.gazette_number
        law.source_url = catalogued.source_url
    law.title = law.title or law_id or ""
    law.law = law_id or _id_of(law)
    body, footnotes = split_page_notes(without_furniture(text, pages) if pages else text)
    if not footnotes:
        body, footnotes = split_footnotes(body)
    paragraphs = paragraphs_of(restore_paragraphs(body, wrapped), len(footnotes))
    paragraphs = _without_title(paragraphs, law.title)
    is_legislation = law.kind != "diger" or bool(title)
    if is_legislation and not any(read_label(paragraph.text) for paragraph in paragraphs):
        paragraphs = with_labels(paragraphs)
    statute = assemble(paragraphs, law, footnotes)[0]
    if not statute.articles:
        raise InvalidCorpus(
            "Metinde madde bulunamadı: maddeler “MADDE 1 –” gibi bir etiketle başlamalıdır. Numaralı paragraflardan "
            "oluşan bir genelgenin başlığı okunamadıysa başlığı siz verin."
        )
    if not law.title:
        raise InvalidCorpus("Metnin başlığı okunamadı; başlığı siz verin (`--title`).")
    if _ANNEX_LINK.search(text):
        for article in statute.articles:
            if re.search(r"\b(?:E[Kk] ?[-–] ?\d|[Ee]k(?:li|inde|te)\b)", article.text):
                article.warnings.append(_ANNEX_MISSING)
    found = statute.law
    found.last_amended = max(filter(None, (law.last_amended, found.last_amended)), default=None)
    # A communiqué may quote how a law was changed, but only a law or a decree can change one.
    may_change_laws = law.kind in NUMBERED_KINDS
    found.targets = [
        one for one in find_targets(statute.articles) if may_change_laws or kind_of_title(one.title) != "kanun"
    ]
    return statute


def _without_title(paragraphs: list[Paragraph], title: str) -> list[Paragraph]:
    """The title's last line would pass for the first article's heading."""
    first = next((index for index, paragraph in enumerate(paragraphs) if read_label(paragraph.text)), 0)
    letters = "".join(WORDS.findall(fold(title)))
    ends = (
        index + 1
        for index, paragraph in enumerate(paragraphs[:first])
        if (own := "".join(WORDS.findall(fold(paragraph.text)))) and (letters.endswith(own) or own.endswith(letters))
    )
    return paragraphs[max(ends, default=0) if letters else 0 :]


def _id_of(law: Law) -> str:
    if law.kind in NUMBERED_KINDS and law.number:
        return law.number if law.kind == "kanun" else f"{law.kind}-{law.number}"
    # A text is amended again and again under one title.
    dated = is_amending(law.title) and law.gazette_date and not law.number
    return known_regulation(law.title) or slug(f"{law.title} {law.gazette_date}" if dated else law.title)
