"""Articles cut into passages: the unit that is encoded, reranked and shown."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from corpus import turkish
from corpus.law.article import Article
from corpus.law.parsing.amendments import NOTE
from corpus.law.parsing.headings import bare_heading

# Raise this when passages or their encoded text change, so that a saved passage table is rebuilt.
SPLITTER_VERSION = 1
# With its context, a passage of this size fills the 128 tokens that the compact encoder was trained on.
PASSAGE_CHARACTERS = 470
# A last piece this short joins the passage before it instead of standing alone.
SHORT_TAIL_CHARACTERS = 80
CONTEXT_CHARACTERS = 110

# Where a span that is too long may be cut, best first: paragraph, sentence, clause, word.
_BREAKS = (
    re.compile(r"\s*\n\s*"),
    re.compile(r"(?<=[^\W\d_]{3}[.!?])\s+(?=[A-ZÇĞİÖŞÜ(\"“\d])"),
    re.compile(r"(?<=[;:,])\s+"),
    re.compile(r"\s+"),
)
_PARAGRAPH_LABEL = re.compile(r"^\s*(?:\(\d{1,2}\)|[a-zçğıöşü]{1,2}\))", re.MULTILINE)


@dataclass(frozen=True, slots=True)
class Passage:
    start: int
    end: int
    text: str
    """Exactly `article.text[start:end]`."""


def split_article(article: Article) -> list[Passage]:
    """Passages in order. Together they hold every character of the text but the white space between them."""
    text = article.text
    start, end = len(text) - len(text.lstrip()), len(text.rstrip())
    spans: list[tuple[int, int]] = []
    for piece_start, piece_end in _pieces(text, start, end, level=0):
        if spans and piece_end - spans[-1][0] <= PASSAGE_CHARACTERS:
            spans[-1] = (spans[-1][0], piece_end)
        else:
            spans.append((piece_start, piece_end))
    if len(spans) > 1 and end - spans[-2][1] <= SHORT_TAIL_CHARACTERS:
        spans[-2:] = [(spans[-2][0], end)]
    return [Passage(first, last, text[first:last]) for first, last in spans]


def encoded_text(article: Article, passage: Passage) -> str:
    """What a model reads: the passage under its headings, without amendment notes or paragraph labels."""
    body = " ".join(_PARAGRAPH_LABEL.sub("", NOTE.sub("", passage.text)).split())
    return f"{article_context(article)}: {body}"


def article_context(article: Article) -> str:
    """The two nearest headings. A law's title makes its articles alike, so it stands only where there are none."""
    headings = [_plain(heading) for heading in (*article.divisions, article.heading or "")]
    nearest = list(dict.fromkeys(heading for heading in headings if heading))[-2:] or [_plain(article.law_title)]
    return " - ".join(_shortened(heading, CONTEXT_CHARACTERS // len(nearest)) for heading in nearest)


def is_encoded(article: Article) -> bool:
    """Repealed and placeholder articles are never offered as current law, so they get no vectors."""
    return not (article.repealed or article.placeholder)


def _pieces(text: str, start: int, end: int, level: int) -> Iterator[tuple[int, int]]:
    if end - start <= PASSAGE_CHARACTERS:
        if end > start:
            yield start, end
    elif level == len(_BREAKS):
        for cut in range(start, end, PASSAGE_CHARACTERS):
            yield cut, min(cut + PASSAGE_CHARACTERS, end)
    else:
        for gap in _BREAKS[level].finditer(text, start, end):
            yield from _pieces(text, start, gap.start(), level + 1)
            start = gap.end()
        yield from _pieces(text, start, end, level + 1)


def _plain(heading: str) -> str:
    bare = bare_heading(heading).strip(" :.")
    # Capitals cost a cased tokenizer about twice the tokens.
    return turkish.title_case(bare) if bare.isupper() else bare


def _shortened(heading: str, limit: int) -> str:
    return heading if len(heading) <= limit else heading[: limit + 1].rsplit(" ", 1)[0]
