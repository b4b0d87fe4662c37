"""The answer to a whole question: its parts' clauses, or a language model's prose that is checked against them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pydantic import BaseModel, Field

from agents.answering.parts import NO_CASE_LAW, PartAnswer, answer_part
from agents.answering.questions import MAX_PARTS, split_question
from agents.personal_data.masker import Masker
from corpus.law.article import ArticleRef
from corpus.law.store import ArticleStore
from indexing.results import SearchRequest, SearchResult
from indexing.searcher import Searcher
from models.errors import LanguageModelError

if TYPE_CHECKING:
    from agents.llm.prompting import GuardedLlm


class Answer(BaseModel):
    text: str
    citations: list[ArticleRef] = Field(description="The articles that `text` cites")
    generated: bool = Field(default=False, description="A language model wrote `text`; otherwise it quotes the parts")
    parts: list[PartAnswer]
    warnings: list[str] = []
    search: SearchResult


def answer_question(request: SearchRequest, searcher: Searcher, llm: GuardedLlm | None = None) -> Answer:
    result, asked = searcher.search(request), split_question(request.query)
    parts: list[PartAnswer] = []
    for part in asked[:MAX_PARTS]:
        parts.append(answer_part(part, request, searcher, parts, result))
    answer = quoted_answer(parts, result)
    if asked[MAX_PARTS:]:
        answer.warnings.append(f"Sorunun yalnızca ilk {MAX_PARTS} bölümü cevaplandı; kalanları ayrıca sorun.")
    return in_prose(answer, request.query, llm, searcher.store) if llm else answer


def quoted_answer(parts: list[PartAnswer], result: SearchResult) -> Answer:
    warnings = [*result.warnings, *(warning for part in parts if part.law for warning in part.warnings)]
    warnings += [NO_CASE_LAW for part in parts if NO_CASE_LAW in part.warnings]
    if any(part.digest for part in parts):
        warnings.append("Cevap yerleşik bir özete dayanıyor; madde metnini resmî kaynaktan doğrulayın.")
    text = "\n\n".join(
        f"{part.asked or part.question}\n{_part_as_text(part)}" if parts[1:] else _part_as_text(part) for part in parts
    )
    cited = [ArticleRef(law=part.law, article=part.article) for part in parts if part.law and part.article]
    return Answer(
        text=text,
        citations=list(dict.fromkeys(cited)),
        parts=parts,
        warnings=list(dict.fromkeys(warnings)),
        search=result,
    )


def _part_as_text(part: PartAnswer) -> str:
    if not part.law:
        return " ".join(part.warnings)
    lines = [f"{part.citation}{' (özet)' * part.digest}{' (zayıf eşleşme)' * part.weak}: “{part.quote}”"]
    for other in part.related:
        lines.append(
            f"İstisnası, {other.citation}: “{other.quote}”"
            if other.relation == "exception"
            else f"Andığı hüküm: {other.citation}"
        )
    return "\n".join(lines)


def in_prose(answer: Answer, question: str, llm: GuardedLlm, store: ArticleStore) -> Answer:
    """The model sees only the clauses that are sure, and its text stands only if they bear it out."""
    from agents.llm.prompting import MaskedLlmSession

    sure = [part for part in answer.parts if part.law and not part.weak]
    if not sure:
        return answer
    session = MaskedLlmSession(llm, Masker("", [], llm.rules), {"maddeler": "\n\n".join(map(_part_as_text, sure))})
    try:
        # The question is no source: "Süre 90 gün mü?" must not license "90 gündür".
        text = session.ask("answer", {"soru": question}, trusted=False)
    except LanguageModelError as error:
        return _warned(answer, f"Dil modeli kullanılamadı; hükümler aynen gösteriliyor. {error}")
    cited = _cited(text, sure, store)
    if fault := session.fault(text) if cited else "bulunan hükümlerden başkasına dayanıyor veya dayanak göstermiyor":
        return _warned(answer, f"Dil modelinin cevabı kullanılmadı ({fault}); hükümler aynen gösteriliyor.")
    # A part that the model was not given, or passed over, is not left out in silence.
    rest = [f"{part.asked or part.question}\n{_part_as_text(part)}" for part in answer.parts if part not in cited]
    written = answer.model_copy(update={"text": "\n\n".join([text, *rest]), "generated": True})
    return _warned(written, "Cevabı bir dil modeli yazdı; anılan maddelerle karşılaştırın.")


def _cited(text: str, parts: list[PartAnswer], store: ArticleStore) -> list[PartAnswer]:
    """Empty unless every article that the text cites was given to the model, and is cited and quoted rightly."""
    from agents.verification.checker import verify_text

    given = {(part.law, part.article) for part in parts}
    given |= {(other.law, other.article) for part in parts for other in part.related}
    named = set()
    for citation in verify_text(text, store).citations:
        meant = {
            (law, article) for law, article in given if article == citation.article and citation.law in (None, law)
        }
        if citation.article and (len(meant) != 1 or citation.status not in ("current", "unknown_law")):
            return []
        named |= meant
    return [part for part in parts if (part.law, part.article) in named]


def _warned(answer: Answer, warning: str) -> Answer:
    return answer.model_copy(update={"warnings": [*answer.warnings, warning]})
