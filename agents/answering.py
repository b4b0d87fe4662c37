"""An answer to a legal question from the articles that a search found."""

from pydantic import BaseModel, Field

from agents.llm.grounding import ungrounded
from agents.llm.prompting import MaskedLlmSession
from agents.personal_data.masker import Masker
from agents.prose.citations import cite, find_citations, law_number
from agents.prose.request import quoted
from agents.rules.rulebook import Rulebook
from agents.thresholds import CITE_FROM
from corpus.law.article import ArticleRef
from corpus.turkish import fold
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


def answer_question(question: str, result: SearchResult, llm: LanguageModel | None, rules: Rulebook) -> Answer:
    hits = [hit for hit in result.hits if hit.score >= CITE_FROM and not hit.repealed][:_MAX_SOURCES]
    if not hits:
        text = "Soruyu cevaplayacak kadar güvenilir bir hüküm bulunamadı. Arama sonuçlarını inceleyin."
        return Answer(text=text, citations=[], warnings=result.warnings, search=result)
    answer = _generated(question, hits, result, llm, rules) if llm else _quoted(hits[0], result)
    answer.warnings = [*result.warnings, *answer.warnings]
    if any(hit.digest and _reference(hit) in answer.citations for hit in hits):
        answer.warnings.append("Cevap yerleşik bir özete dayanıyor; madde metnini resmî kaynaktan doğrulayın.")
    return answer


def _reference(hit: Hit) -> ArticleRef:
    return ArticleRef(law=hit.law, article=hit.article)


def _quoted(hit: Hit, result: SearchResult, *warnings: str) -> Answer:
    text = f"{cite([hit])}{' (özet)' if hit.digest else ''}: {quoted(hit.passage, _MAX_PASSAGE)}"
    return Answer(text=text, citations=[_reference(hit)], warnings=list(warnings), search=result)


def _generated(question: str, hits: list[Hit], result: SearchResult, llm: LanguageModel, rules: Rulebook) -> Answer:
    articles = "\n\n".join(f"{cite([hit])}: {hit.passage[:_MAX_PASSAGE]}" for hit in hits)
    session = MaskedLlmSession(llm, Masker("", [], rules), {"maddeler": articles}, rules.llm)
    try:
        # The question is no source: "Süre 90 gün mü?" must not license "90 gündür".
        text = session.ask("answer", {"soru": question}, trusted=False)
    except LanguageModelError as error:
        return _quoted(hits[0], result, f"Dil modeli kullanılamadı; en yakın hüküm gösteriliyor. {error}")
    cited = _cited_hits(text, hits)
    fault = (
        ungrounded(text, session.sources, rules.llm)
        if cited
        else "bulunan hükümlerden başkasına dayanıyor veya dayanak göstermiyor"
    )
    if fault:
        return _quoted(hits[0], result, f"Dil modelinin cevabı kullanılmadı ({fault}); en yakın hüküm gösteriliyor.")
    warning = "Cevabı bir dil modeli yazdı; anılan maddelerle karşılaştırın."
    return Answer(text=text, citations=list(map(_reference, cited)), generated=True, warnings=[warning], search=result)


def _cited_hits(text: str, hits: list[Hit]) -> list[Hit]:
    """Empty unless every article that the text cites is one of the hits."""
    matches = [
        [hit for hit in hits if fold(hit.article) == article and (law is None or law_number(hit.law) in (law, None))]
        for law, article in find_citations(text)
        if article
    ]
    return [hit for hit in hits if [hit] in matches] if all(len(found) == 1 for found in matches) else []
