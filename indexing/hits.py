"""A ranked article as the user sees it: its matching passage, with the query's words marked."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from corpus.law.article import Article
from indexing.matching import Span, find_phrase, highlights
from indexing.passages import split_article
from indexing.results import Hit
from indexing.syntax import Phrase
from indexing.vocabulary import Vocabulary

SCORE_DIGITS = 4


@dataclass(frozen=True)
class Presenter:
    vocabulary: Vocabulary
    terms: set[int]
    phrases: Sequence[Phrase] = ()

    def hit(self, article: Article, score: float, span: Span | None = None, *, cited: bool = False) -> Hit:
        """Shows a required phrase where there is one, else `span`, else the passage with the most matches."""
        start, end = self._around_phrase(article) or span or self._best_span(article)
        passage = article.text[start:end]
        return Hit(
            law=article.law,
            law_title=article.law_title,
            article=article.article,
            heading=article.heading,
            passage=passage,
            highlights=highlights(passage, self.terms, self.vocabulary),
            source_url=article.source_url,
            score=round(score, SCORE_DIGITS),
            cited=cited,
            repealed=article.repealed,
            digest=article.digest,
        )

    def _around_phrase(self, article: Article) -> Span | None:
        for phrase in self.phrases:
            if found := find_phrase(article.text, phrase, self.vocabulary):
                touched = [one for one in split_article(article) if one.start < found[1] and found[0] < one.end]
                return touched[0].start, touched[-1].end
        return None

    def _best_span(self, article: Article) -> Span:
        passages = split_article(article)
        best = max(passages, key=lambda one: len(highlights(one.text, self.terms, self.vocabulary)), default=None)
        return (best.start, best.end) if best else (0, 0)


def paragraph_span(text: str, number: int) -> Span | None:
    """The paragraph that a citation such as `7/2` names, where the article numbers its paragraphs."""
    found = re.search(rf"^(?:\({number}\)|{number}\s?[.–-])\s.*(?:\n[^\W\d]{{1,2}}\).*)*", text, re.MULTILINE)
    return found.span() if found else None
