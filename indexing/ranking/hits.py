"""A ranked article as the user sees it: its matching passage, with the query's words marked."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from corpus import turkish
from corpus.law.article import Article
from corpus.law.clauses import Clause, Span, clause_at
from corpus.law.store import ArticleStore
from corpus.law.timeline import about_change
from indexing.lexical import analyser
from indexing.lexical.vocabulary import Vocabulary
from indexing.passages.splitting import split_article
from indexing.query.operators import find_phrase
from indexing.query.syntax import Phrase
from indexing.results import Hit

SCORE_DIGITS = 4
# The best passage is shown with the rest of its paragraph, and with the next best, as far as they fit in this.
SHOWN_CHARACTERS = 1200


@dataclass(frozen=True)
class Presenter:
    store: ArticleStore
    vocabulary: Vocabulary
    weights: dict[int, float]
    """Of the query's terms."""
    phrases: Sequence[Phrase] = ()
    as_of: date | None = None

    def hit(self, article: Article, score: float, spans: Sequence[Span] = (), *, cited: bool = False) -> Hit:
        """Shows a required phrase where there is one, else the first of `spans`, else the best by its words."""
        spans = self._around_phrase(article) or spans or self._by_words(article)
        shown = _widened(article.text, spans)
        marks = self._marks(article.text, shown)
        clause = clause_at(article.text, self._best_line(article.text, spans[0], marks))
        return self._hit(article, score, shown, marks, clause, cited)

    def cited_article(self, article: Article, score: float) -> Hit:
        """No word of the query points to a part of it, so it is shown from its start."""
        spans = [(passage.start, passage.end) for passage in split_article(article)] or [(0, 0)]
        return self._hit(article, score, _widened(article.text, spans), {}, None, cited=True)

    def cited_clause(self, article: Article, score: float, clause: Clause) -> Hit:
        span = clause.start, clause.end
        return self._hit(article, score, span, self._marks(article.text, span), clause, cited=True)

    def _hit(
        self, article: Article, score: float, shown: Span, marks: dict[Span, str], clause: Clause | None, cited: bool
    ) -> Hit:
        start, end = shown
        law = self.store.law(article.law)
        change = about_change(article, law, self.as_of) if self.as_of else None
        return Hit(
            law=article.law,
            law_title=article.law_title,
            kind=law.kind,
            article=article.article,
            clause=clause.label if clause else None,
            heading=article.heading,
            passage=article.text[start:end],
            highlights=[(first - start, last - start) for first, last in marks],
            source_url=article.source_url,
            score=round(score, SCORE_DIGITS),
            cited=cited,
            repealed=article.repealed,
            digest=article.digest,
            superseded=bool(article.superseded_by),
            changed_since=bool(change) if self.as_of else None,
            warnings=[change, *article.warnings] if change else article.warnings,
        )

    def _marks(self, text: str, span: Span) -> dict[Span, str]:
        """The words that share a term with the query, by their place in the text."""
        start, terms_of, misses = span[0], self.vocabulary.terms_of, self.weights.keys().isdisjoint
        return {
            (start + word.start(), start + word.end(1)): word[1]
            for word in analyser.WORD.finditer(turkish.normalise(text[start : span[1]]))
            if not misses(terms_of(word[1]))
        }

    def _best_line(self, text: str, span: Span, marks: dict[Span, str]) -> int:
        """An offset into the line of the span that holds the most of the query."""
        held: dict[int, set[int]] = {}
        for (start, _), word in marks.items():
            if span[0] <= start < span[1]:
                held.setdefault(text.rfind("\n", 0, start) + 1, set()).update(self.vocabulary.terms_of(word))
        return max(held, key=lambda line: sum(self.weights.get(term, 0) for term in held[line]), default=span[0])

    def _around_phrase(self, article: Article) -> list[Span]:
        for phrase in self.phrases:
            if found := find_phrase(article.text, phrase, self.vocabulary):
                touched = [one for one in split_article(article) if one.start < found[1] and found[0] < one.end]
                return [(touched[0].start, touched[-1].end)]
        return []

    def _by_words(self, article: Article) -> list[Span]:
        spans = [(passage.start, passage.end) for passage in split_article(article)]
        return [max(spans, key=lambda span: len(self._marks(article.text, span)), default=(0, 0))]


def _widened(text: str, spans: Sequence[Span]) -> Span:
    start, end = spans[0]
    line_end = text.find("\n", end)
    paragraph = text.rfind("\n", 0, start) + 1, len(text) if line_end < 0 else line_end
    for first, last in (paragraph, *spans[1:]):
        if max(end, last) - min(start, first) <= SHOWN_CHARACTERS:
            start, end = min(start, first), max(end, last)
    return start, end
