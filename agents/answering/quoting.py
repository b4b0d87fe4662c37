"""Which words of an article answer a question, and what must be quoted with them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from agents.answering.questions import patterns
from corpus.law.article import Article
from corpus.law.clauses import Clause, Span, clause_at, clause_of, lead_in
from corpus.turkish import fold
from corpus.turkish.sentences import sentence_spans
from indexing.lexical import analyser
from indexing.results import Hit, SearchRequest
from indexing.searcher import Searcher

MAX_QUOTE = 1450
# A clause is quoted with the rest of its paragraph, when all of it is this short.
_SHORT_PARAGRAPH = 700
_PIECE = 450
_MAX_LEAD_IN = 350
_RERANKED = 4
# What a piece gains, beside the share of the question's words that it holds (0 to 1).
_SUBJECT_SHARE = 0.35
_LEAD_IN_SHARE = 0.7
_RIGHT_KIND = 0.3
_FOUND_BY_SEARCH = 0.1
_OPENING = 0.12
_PER_LOGIT = 0.06
# A piece that scores this share of the best is quoted too, if it lies near enough.
_CLOSE = 0.55


@dataclass(frozen=True)
class Piece:
    span: Span
    score: float
    own_share: float
    is_right_kind: bool


@dataclass(frozen=True)
class Excerpt:
    clause: Clause | None
    spans: list[Span]
    """Lead-ins first; the last is the provision itself."""
    best: Span

    def quote(self, text: str) -> str:
        return "\n".join(text[start:end] for start, end in self.spans)


class PieceFinder:
    """Ranks the pieces of an article for one part of a question."""

    def __init__(self, searcher: Searcher, own: str, whole: str, *, with_models: bool) -> None:
        self._vocabulary = searcher.index.lexical.vocabulary
        self._reranker = searcher.ranker.reranker if with_models else None
        self._own, self._whole = (_weights(searcher, text) for text in (own, whole))
        self._question = whole
        self._wanted = [kind["given"] for kind in patterns()["kinds"] if re.search(kind["asked"], fold(own))]

    def pieces(self, article: Article, hit: Hit) -> list[Piece]:
        """Best first."""
        text, spans = article.text, list(_pieces(article.text))
        if not spans:
            return []
        leads = [lead_in(text, start) for start, _ in spans]
        held = [self._terms(text[start:end]) for start, end in spans]
        above = {span: self._terms(text[slice(*span)]) for span in {span for lead in leads for span in lead}}
        heading = self._terms(article.heading or "")
        counts = {term: sum(term in terms for terms in held) for term in self._whole | self._own}
        # A word that is all over the article tells its pieces apart less.
        local = {term: np.log(1 + len(spans) / max(count, 1)) for term, count in counts.items()}
        found_at, pieces = text.find(hit.passage), []
        for index, (span, terms, lead) in enumerate(zip(spans, held, leads, strict=True)):
            shares = dict.fromkeys(set().union(*(above[one] for one in lead)), _LEAD_IN_SHARE) | dict.fromkeys(
                terms, 1.0
            )
            own, whole = (_share(weights, shares, local) for weights in (self._own, self._whole))
            folded = fold(" ".join(text[start:end] for start, end in [*lead, span]))
            is_right_kind = any(re.search(pattern, folded) for pattern in self._wanted)
            score = (1 - _SUBJECT_SHARE) * own + _SUBJECT_SHARE * whole + _RIGHT_KIND * is_right_kind
            score += _FOUND_BY_SEARCH * (found_at <= span[0] < found_at + len(hit.passage)) + _OPENING / (1 + index)
            plain_share = _share(self._own, dict.fromkeys(heading, 1.0) | shares, dict.fromkeys(local, 1.0))
            pieces.append(Piece(span, score, plain_share, is_right_kind or not self._wanted))
        return sorted(pieces, key=lambda piece: -piece.score)

    def reranked(self, article: Article, pieces: list[Piece]) -> list[Piece]:
        head = pieces[:_RERANKED]
        if self._reranker is None or len(head) < 2 or len(article.text) <= _SHORT_PARAGRAPH:
            return pieces
        texts = [
            Excerpt(None, [*_lead_ins(article.text, one.span[0]), one.span], one.span).quote(article.text)
            for one in head
        ]
        logits = self._reranker.score(self._question, [f"{article.heading or ''}: {text}" for text in texts])
        scored = (
            Piece(one.span, one.score + _PER_LOGIT * float(logit - logits.mean()), one.own_share, one.is_right_kind)
            for one, logit in zip(head, logits, strict=True)
        )
        return sorted(scored, key=lambda piece: -piece.score)

    def _terms(self, text: str) -> set[int]:
        return {term for word in analyser.words(text) for term in self._vocabulary.terms_of(word)}


def _weights(searcher: Searcher, text: str) -> dict[int, float]:
    question = searcher.interpreter.question(SearchRequest(query=text)).question
    return dict(zip(question.terms.tolist(), question.weights.tolist(), strict=True))


def _share(weights: dict[int, float], held: dict[int, float], local: dict[int, float]) -> float:
    total = sum(weight * local[term] for term, weight in weights.items() if term >= 0) or 1
    return min(sum(weight * local[term] * held.get(term, 0) for term, weight in weights.items()) / total, 1)


def _pieces(text: str) -> Iterator[Span]:
    """Lines, and runs of whole sentences of a long line. What was repealed is no answer."""
    for line in re.finditer(r".+", text):
        if (clause := clause_at(text, line.start())) and clause.repealed:
            continue
        run: Span | None = None
        for first, last in sentence_spans(line[0]):
            start, end = line.start() + first, line.start() + last
            if run and end - run[0] > _PIECE:
                yield run
                run = None
            run = (run[0] if run else start, end)
        if run:
            yield run


def _lead_ins(text: str, offset: int) -> list[Span]:
    """Of a long one, the end, which is what opens the list."""
    spans = []
    for start, end in lead_in(text, offset):
        sentences = [start + first for first, _ in sentence_spans(text[start:end])]
        fitting = (first for first in sentences if end - first <= _MAX_LEAD_IN)
        spans.append(
            (
                next(fitting, None)
                or (start if end - start <= _MAX_LEAD_IN else text.find(" ", end - _MAX_LEAD_IN) + 1),
                end,
            )
        )
    return spans[-2:]


def excerpt(text: str, pieces: Sequence[Piece]) -> Excerpt:
    """The best piece, grown to its clause and to the close runners-up as far as a quotation may run."""
    best = span = pieces[0].span
    if clause := clause_at(text, best[0]):
        span = _grown(text, span, (clause.start, clause.end))
        paragraph = clause_at(text, clause.lead_in[0][0]) if clause.lead_in else clause
        # The words that close a list, such as `cezası verilir`, belong to each of its items.
        is_open = text[span[1] - 1] in ",;"
        if paragraph and (paragraph.end - paragraph.start <= _SHORT_PARAGRAPH or is_open):
            span = _grown(text, span, (span[0] if is_open else paragraph.start, paragraph.end), whole=True)
    for other in pieces[1:_RERANKED]:
        if other.score >= _CLOSE * pieces[0].score:
            span = _grown(text, span, other.span, whole=True)
    spans = [*_lead_ins(text, span[0]), span]
    while _length(spans) > MAX_QUOTE:
        # One sentence may be longer than any quotation.
        spans[-1] = (span[0], text.rfind(" ", span[0], spans[-1][1] - (_length(spans) - MAX_QUOTE)))
    return Excerpt(clause_of(text, *spans[-1]), spans, best)


def whole_clause(text: str, clause: Clause | None) -> Excerpt:
    """A clause, or the opening of the article, as far as a quotation may run."""
    start, end = (clause.start, clause.end) if clause else (0, len(text))
    first = next((span for span in _pieces(text) if span[0] >= start), (start, end))
    grown = Piece(_grown(text, first, (start, end)), 1, 1, True)
    return excerpt(text, [grown])


def _length(spans: Sequence[Span]) -> int:
    return sum(end - start + 1 for start, end in spans)


def _grown(text: str, span: Span, towards: Span, *, whole: bool = False) -> Span:
    """`span` taking in `towards`; unless `whole`, as many of its sentences as fit, those that follow first."""

    def fits(start: int, end: int) -> bool:
        return _length([*_lead_ins(text, start), (start, end)]) <= MAX_QUOTE

    start, end = min(span[0], towards[0]), max(span[1], towards[1])
    if fits(start, end):
        return start, end
    if whole:
        return span
    inside = [piece for piece in _pieces(text) if start <= piece[0] and piece[1] <= end]
    last = max((piece[1] for piece in inside if piece[1] > span[1] and fits(span[0], piece[1])), default=span[1])
    first = min((piece[0] for piece in inside if piece[0] < span[0] and fits(piece[0], last)), default=span[0])
    return first, last
