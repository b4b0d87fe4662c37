"""Articles cut into passages: the unit that is encoded, reranked and shown."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from corpus import turkish
from corpus.law.article import Article
from corpus.law.parsing.amendments import NOTE
from corpus.law.parsing.headings import bare_heading
from models.profiles import PASSAGE_CHARACTERS

# Raise this when passages or their encoded text change, so that a saved index is rebuilt.
SPLITTER_VERSION = 3
# A last piece this short joins the passage before it instead of standing alone.
SHORT_TAIL_CHARACTERS = 80
TITLE_CHARACTERS = 60
HEADING_CHARACTERS = 50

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


def split_article(article: Article, limit: int = PASSAGE_CHARACTERS) -> list[Passage]:
    """Passages in order. Together they hold every character of the text but the white space between them."""
    return [Passage(first, last, article.text[first:last]) for first, last in _spans(article.text, limit)]


@lru_cache(maxsize=256)
def opening_of(text: str) -> tuple[int, int]:
    """The span of an article's first passage."""
    return next(iter(_spans(text, PASSAGE_CHARACTERS)), (0, 0))


def _spans(text: str, limit: int) -> list[tuple[int, int]]:
    start, end = len(text) - len(text.lstrip()), len(text.rstrip())
    spans: list[tuple[int, int]] = []
    for piece_start, piece_end in _pieces(text, start, end, limit):
        if spans and piece_end - spans[-1][0] <= limit:
            spans[-1] = (spans[-1][0], piece_end)
        else:
            spans.append((piece_start, piece_end))
    if len(spans) > 1 and end - spans[-2][1] <= SHORT_TAIL_CHARACTERS:
        spans[-2:] = [(spans[-2][0], end)]
    return spans


def model_text(article: Article, start: int, end: int) -> str:
    """What a model reads: a span under its law's title and its headings, without amendment notes or labels."""
    body = " ".join(_PARAGRAPH_LABEL.sub("", NOTE.sub("", article.text[start:end])).split())
    return f"{article_context(article)}: {body}"


def article_context(article: Article) -> str:
    """The law's title and the two nearest headings."""
    return _context(article.law_title, (*article.divisions, article.heading or ""))


@lru_cache(maxsize=256)
def _context(title: str, path: tuple[str, ...]) -> str:
    nearest = list(dict.fromkeys(filter(None, map(_plain, path))))[-2:]
    headings = [_shortened(heading, HEADING_CHARACTERS) for heading in nearest]
    return " - ".join([_shortened(_plain(title), TITLE_CHARACTERS), *headings])


def is_encoded(article: Article) -> bool:
    """Repealed and placeholder articles are never offered as current law, so they get no vectors."""
    return not (article.repealed or article.placeholder)


def _pieces(text: str, start: int, end: int, limit: int, level: int = 0) -> Iterator[tuple[int, int]]:
    if end - start <= limit:
        if end > start:
            yield start, end
    elif level == len(_BREAKS):
        for cut in range(start, end, limit):
            yield cut, min(cut + limit, end)
    else:
        for gap in _BREAKS[level].finditer(text, start, end):
            yield from _pieces(text, start, gap.start(), limit, level + 1)
            start = gap.end()
        yield from _pieces(text, start, end, limit, level + 1)


def _plain(heading: str) -> str:
    bare = bare_heading(heading).strip(" :.")
    # Capitals cost a cased tokenizer about twice the tokens.
    return turkish.title_case(bare) if bare.isupper() else bare


def _shortened(heading: str, limit: int) -> str:
    return heading if len(heading) <= limit else heading[: limit + 1].rsplit(" ", 1)[0]
