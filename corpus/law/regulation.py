"""A regulation or an in-house directive, from text as a PDF, a word processor or a transcription gives it."""

import re

from corpus.errors import InvalidCorpus
from corpus.law.article import Law, Statute
from corpus.law.catalogue import readable_title
from corpus.law.parsing.headings import match_division
from corpus.law.parsing.labels import read_label
from corpus.law.parsing.layout import restore_paragraphs
from corpus.law.parsing.page_notes import split_page_notes
from corpus.law.parsing.paragraphs import paragraphs_of, split_footnotes
from corpus.law.parsing.statute import assemble
from corpus.turkish import compose

_ID = re.compile(r"[a-z0-9]+(?:[-_.][a-z0-9]+)*")
_MAX_ID = 64
_MAX_TITLE = 300


def parse_regulation(text: str, law_id: str, title: str | None = None) -> Statute:
    """The title defaults to the one at the top of the text, and failing that to the id."""
    if len(law_id) > _MAX_ID or not _ID.fullmatch(law_id):
        raise InvalidCorpus(
            f"Kimlik en çok {_MAX_ID} karakter olmalı; yalnızca küçük ASCII harf, rakam ve aralarda tire "
            "içerebilir (örnek: yonetmelik-2646)."
        )
    text = "\n".join(compose(text).lstrip("\ufeff").splitlines())
    law = Law(law=law_id, title=(title or "").strip() or _title_of(text) or law_id, added=True)
    text, footnotes = split_page_notes(text)
    if not footnotes:
        text, footnotes = split_footnotes(text)
    statute = assemble(paragraphs_of(restore_paragraphs(text), len(footnotes)), law, footnotes)[0]
    if not statute.articles:
        raise InvalidCorpus("Metinde madde bulunamadı: her madde “MADDE 1 –” gibi bir etiketle başlamalıdır.")
    return statute


def _title_of(text: str) -> str | None:
    """A Markdown title, or else the first run of lines in capitals."""
    lines: list[str] = []
    for line in filter(None, (line.strip() for line in text.splitlines())):
        if line.startswith("# ") and not lines:
            return readable_title(line[2:])[:_MAX_TITLE]
        if read_label(line) or match_division(line) or (lines and not line.isupper()):
            break
        if line.isupper() and line != "T.C.":
            lines.append(line)
    return readable_title(re.sub(r"(?<=[^\W\d])\d+$", "", " ".join(lines)))[:_MAX_TITLE] or None
