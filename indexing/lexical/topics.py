"""The short names of what an article is about: its heading, the divisions that it opens, the terms that it defines."""

import re
from collections.abc import Sequence

from corpus.law.article import Article
from corpus.law.parsing.headings import bare_heading

# `c) Müdafi: Şüpheli veya sanığın …` at the start of a paragraph.
_DEFINED_TERM = re.compile(r"^(?:\S{1,4}[).–-] ?)?([A-ZÇĞİÖŞÜ][^\n:;,.()]{2,50}?) ?[:;] ?\S", re.MULTILINE)
_LONGEST_TERM_WORDS = 4


def defined_terms(article: Article) -> list[str]:
    return [term for term in _DEFINED_TERM.findall(article.text) if len(term.split()) <= _LONGEST_TERM_WORDS]


def topics_of(articles: Sequence[Article]) -> list[list[str]]:
    """At least one topic for each article, though it may be empty."""
    topics = []
    previous: list[str] = []
    for article in articles:
        path = [article.law, *article.divisions]
        shared = next((depth for depth, name in enumerate(path) if previous[depth : depth + 1] != [name]), len(path))
        headings = [article.heading or "", *path[max(shared, 1) :]]
        topics.append([*map(bare_heading, headings), *defined_terms(article)])
        previous = path
    return topics
