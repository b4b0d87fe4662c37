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
# A search whose best hit scores under this gives no answer. Under `WEAK_BELOW` an answer is marked as doubtful.
ANSWER_FROM = 0.25
_CANDIDATES = 5
_MIN_SCORE = 0.03
# A part with more content words than this may well have a subject of its own.
_DEPENDENT_WORDS = 1
# A hit's merit is its score, times these. The power says how much it counts that one piece holds the part's words.
_SHARE_POWER = 0.5
_WRONG_KIND = 0.4
_SAME_LAW = 1.6
_OTHER_LAW = 0.6
_NARROWED = 0.8
_ALREADY_QUOTED = 0.5


class PartAnswer(BaseModel):
    question: str = Field(description="The part, with the subject that it shares with those before it")
    asked: str = Field(default="", description="The part's own words")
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
        return PartAnswer(question=part.with_subject, asked=part.text, warnings=[NO_CASE_LAW])
    notices = [NO_CASE_LAW] if says("names_rulings", part.text) else []
    wordings = _wordings(part, earlier, request)
    candidates = [one for asked in wordings for one in _candidates(asked, part, request, searcher, earlier, known)]
    best = max(candidates, key=lambda candidate: candidate.merit, default=None)
    if best is None:
        return PartAnswer(question=part.with_subject, asked=part.text, warnings=[*notices, NOTHING_FOUND])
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
        asked=part.text,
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


def _wordings(part: Part, earlier: list[PartAnswer], request: SearchRequest) -> list[SearchRequest]:
    """With the shared subject; without it; and without it, in the law that answered the part before."""
    scopes: list[dict[str, object]] = [{"query": part.with_subject}]
    if part.subject and not part.points_back and len(content_words(part.text)) > _DEPENDENT_WORDS:
        scopes.append({"query": part.text})
        scopes += [{"query": part.text, "law": one.law, "laws": []} for one in earlier[-1:] if one.law]
    return [request.model_copy(update={"top": _CANDIDATES, "offset": 0} | scope) for scope in scopes]


def _candidates(
    asked: SearchRequest,
    part: Part,
    whole: SearchRequest,
    searcher: Searcher,
    earlier: list[PartAnswer],
    known: SearchResult,
) -> list[_Candidate]:
    is_narrowed = asked.law != whole.law
    try:
        is_known = asked.query == whole.query and not whole.offset and whole.top >= _CANDIDATES
        result = known if is_known else searcher.search(asked)
        finder = PieceFinder(searcher, part.text, asked.query, with_models=result.mode == "rerank")
    except InvalidQuery:
        return []
    if not result.hits or result.hits[0].score < (WEAK_BELOW if is_narrowed else ANSWER_FROM):
        return []
    # The parts of a question are mostly answered by one law: that of the part before, or the whole question's.
    laws = {one.law for one in earlier if one.law} or {hit.law for hit in known.hits[:1] if asked.query != whole.query}
    candidates = []
    for hit in result.hits[:_CANDIDATES]:
        article = searcher.store.article(hit.law, hit.article)
        if hit.repealed or hit.score < _MIN_SCORE or not (pieces := finder.pieces(article, hit)):
            continue
        best = pieces[0]
        # The subject alone would find the first part's article again, so the part's own words must be there.
        merit = hit.score * (0.25 + best.own_share) ** _SHARE_POWER * (1 if best.is_right_kind else _WRONG_KIND)
        merit *= _SAME_LAW if hit.law in laws else _OTHER_LAW if earlier and asked.query != part.text else 1
        merit *= _NARROWED if is_narrowed else 1
        merit *= _ALREADY_QUOTED if any(article.text[slice(*best.span)] in (one.quote or "") for one in earlier) else 1
        question = part.with_subject if is_narrowed else asked.query
        candidates.append(_Candidate(merit + 10 * hit.cited, question, hit, article, finder, pieces))
    return candidates
