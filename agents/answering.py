"""An answer to a legal question from the articles that a search found."""

from pydantic import BaseModel, Field

from agents.llm.prompting import GuardedLlm, MaskedLlmSession
from agents.personal_data.masker import Masker
from agents.prose.citations import cite_hits
from agents.prose.request import quoted
from agents.rules.rulebook import Rulebook
from agents.thresholds import CITE_FROM
from corpus.law.article import ArticleRef
from corpus.law.citations.finder import CitationFinder
from corpus.law.store.articles import ArticleStore
from indexing.results import Hit, SearchResult
from models.errors import LanguageModelError
from models.protocols import LanguageModel

_MAX_SOURCES = 3
_MAX_PASSAGE = 1500


class Answer(BaseModel):
    text: str
    citations: list[ArticleRef] = Field(description="The articles that `text` cites")
    generated: bool = Field(
        default=False, description="A language model wrote it; otherwise it quotes the best article"
    )
    warnings: list[str] = []
    search: SearchResult


def answer_question(
    question: str, result: SearchResult, llm: LanguageModel | None, rules: Rulebook, store: ArticleStore
) -> Answer:
    hits = [hit for hit in result.hits if hit.score >= CITE_FROM and not hit.repealed][:_MAX_SOURCES]
    if not hits:
        text = "Soruyu cevaplayacak kadar güvenilir bir hüküm bulunamadı. Arama sonuçlarını inceleyin."
        return Answer(text=text, citations=[], warnings=result.warnings, search=result)
    answer = (
        _generated(question, hits, result, GuardedLlm(llm, rules, CitationFinder(store)), store)
        if llm
        else _quoted(hits[0], result, store)
    )
    answer.warnings = [*result.warnings, *answer.warnings]
    if any(hit.digest and _reference(hit) in answer.citations for hit in hits):
        answer.warnings.append("Cevap yerleşik bir özete dayanıyor; madde metnini resmî kaynaktan doğrulayın.")
    return answer


def _reference(hit: Hit) -> ArticleRef:
    return ArticleRef(law=hit.law, article=hit.article)


def _quoted(hit: Hit, result: SearchResult, store: ArticleStore, *warnings: str) -> Answer:
    text = f"{cite_hits([hit], store)}{' (özet)' if hit.digest else ''}: {quoted(hit.passage, _MAX_PASSAGE)}"
    return Answer(text=text, citations=[_reference(hit)], warnings=list(warnings), search=result)


def _generated(question: str, hits: list[Hit], result: SearchResult, llm: GuardedLlm, store: ArticleStore) -> Answer:
    articles = "\n\n".join(f"{cite_hits([hit], store)}: {hit.passage[:_MAX_PASSAGE]}" for hit in hits)
    session = MaskedLlmSession(llm, Masker("", [], llm.rules), {"maddeler": articles})
    try:
        # The question is no source: "Süre 90 gün mü?" must not license "90 gündür".
        text = session.ask("answer", {"soru": question}, trusted=False)
    except LanguageModelError as error:
        return _quoted(hits[0], result, store, f"Dil modeli kullanılamadı; en yakın hüküm gösteriliyor. {error}")
    cited = _cited_hits(text, hits, llm.citations)
    fault = session.fault(text) if cited else "bulunan hükümlerden başkasına dayanıyor veya dayanak göstermiyor"
    if fault:
        return _quoted(
            hits[0], result, store, f"Dil modelinin cevabı kullanılmadı ({fault}); en yakın hüküm gösteriliyor."
        )
    warning = "Cevabı bir dil modeli yazdı; anılan maddelerle karşılaştırın."
    return Answer(text=text, citations=list(map(_reference, cited)), generated=True, warnings=[warning], search=result)


def _cited_hits(text: str, hits: list[Hit], citations: CitationFinder) -> list[Hit]:
    """Empty unless every article that the text cites is one of the hits."""
    matches = [
        [hit for hit in hits if hit.article == one.article and one.law in ("", hit.law)]
        for one in citations.find(text, loose=True)
        if one.article
    ]
    return [hit for hit in hits if [hit] in matches] if all(len(found) == 1 for found in matches) else []
