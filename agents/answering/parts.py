"""The provision that answers one part of a question."""

from dataclasses import dataclass

from pydantic import BaseModel, Field

from agents.answering.questions import Part, says
from agents.answering.quoting import Piece, PieceFinder, excerpt, whole_clause
from agents.answering.related import Related, related_to
from corpus.law.article import Article
from corpus.law.citations import cite
from corpus.law.clauses import labelled
from indexing.errors import InvalidQuery
from indexing.lexical.analyser import content_words
from indexing.results import WEAK_BELOW, Hit, SearchRequest, SearchResult
from indexing.searcher import Searcher

NOTHING_FOUND = "Bunu cevaplayan güvenilir bir hüküm bulunamadı."
NO_CASE_LAW = "Evrak'ta yargı kararı (içtihat) bulunmaz; yalnızca mevzuat aranır."
# Under this score an article is not offered as an answer; under `WEAK_BELOW` it is offered as doubtful.
ANSWER_FROM = 0.3
_CANDIDATES = 4
# A part with more content words than this may well have a subject of its own.
_DEPENDENT_WORDS = 1
# How a hit's score is changed by what is known of the part.
_WRONG_KIND = 0.6
_SAME_LAW = 1.25
_OTHER_LAW = 0.75
_ALREADY_QUOTED = 0.6


class PartAnswer(BaseModel):
    question: str = Field(description="The part, with the subject that it shares with those before it")
    law: str | None = Field(default=None, description="Null where nothing answers it")
    article: str | None = None
    clause: str | None = Field(default=None, description="Null where the quotation runs over paragraphs")
    quote: str | None = Field(default=None, description="Word for word; a lead-in stands on a line of its own")
    score: float = Field(default=0, description="The search's score for the article")
    weak: bool = Field(default=False, description="It may not be the answer")
    citation: str | None = Field(default=None, description="As a letter writes it")
    heading: str | None = None
    digest: bool = False
    related: list[Related] = []
    warnings: list[str] = []


@dataclass(frozen=True)
class _Candidate:
    merit: float
    question: str
    hit: Hit
    article: Article
    finder: PieceFinder
    pieces: list[Piece]


def answer_part(
    part: Part, request: SearchRequest, searcher: Searcher, earlier: list[PartAnswer], known: SearchResult
) -> PartAnswer:
    """`known` is the search for the whole question, which serves where that has only one part."""
    if says("case_law", part.text):
        return PartAnswer(question=part.with_subject, warnings=[NO_CASE_LAW])
    notices = [NO_CASE_LAW] if says("names_rulings", part.text) else []
    is_dependent = part.points_back or len(content_words(part.text)) <= _DEPENDENT_WORDS
    wordings = [part.with_subject] if is_dependent else list(dict.fromkeys([part.with_subject, part.text]))
    candidates = [one for text in wordings for one in _candidates(text, part, request, searcher, earlier, known)]
    best = max(candidates, key=lambda candidate: candidate.merit, default=None)
    if best is None:
        return PartAnswer(question=wordings[0], warnings=[*notices, NOTHING_FOUND])
    hit, article, store = best.hit, best.article, searcher.store
    if hit.cited and (hit.clause and hit.passage != article.text and not best.pieces[0].own_share):
        found = whole_clause(article.text, labelled(article.text, hit.clause))
    elif hit.cited and not best.pieces[0].own_share:
        found = whole_clause(article.text, None)
    else:
        found = excerpt(article.text, best.finder.reranked(article, best.pieces))
    label = found.clause.label if found.clause and not article.digest else None
    return PartAnswer(
        question=best.question,
        law=article.law,
        article=article.article,
        clause=label,
        quote=found.quote(article.text),
        score=hit.score,
        weak=hit.score < WEAK_BELOW,
        citation=cite(store.law(article.law), [article], label),
        heading=article.heading,
        digest=article.digest,
        related=related_to(article, found, store),
        warnings=[*notices, *hit.warnings],
    )


def _candidates(
    text: str, part: Part, request: SearchRequest, searcher: Searcher, earlier: list[PartAnswer], known: SearchResult
) -> list[_Candidate]:
    try:
        asked = request.model_copy(update={"query": text, "top": _CANDIDATES, "offset": 0})
        result = known if text == known.query and not request.offset else searcher.search(asked)
        finder = PieceFinder(searcher, part.text, text, with_models=result.mode == "rerank")
    except InvalidQuery:
        return []
    laws = {one.law for one in earlier if one.law}
    candidates = []
    for hit in result.hits[:_CANDIDATES]:
        article = searcher.store.article(hit.law, hit.article)
        if hit.repealed or hit.score < ANSWER_FROM or not (pieces := finder.pieces(article, hit)):
            continue
        best = pieces[0]
        merit = hit.score * (1 if best.is_right_kind else _WRONG_KIND)
        if laws:
            # The subject alone would find the first part's article again, so the part's own words must be there.
            merit *= 0.25 + best.own_share
            merit *= _SAME_LAW if hit.law in laws else _OTHER_LAW if text != part.text else 1
            is_quoted = any(article.text[slice(*best.span)] in (one.quote or "") for one in earlier)
            merit *= _ALREADY_QUOTED if is_quoted and best.own_share < 0.5 else 1
        candidates.append(_Candidate(merit + hit.cited, text, hit, article, finder, pieces))
    return candidates
