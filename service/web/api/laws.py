"""Reading law."""

from fastapi import APIRouter

from corpus.law.article import Law
from service.engine.laws import ArticleInContext, LawContents, article_in_context, law_contents
from service.web.dependencies import TheEngine

router = APIRouter(prefix="/v1/laws", tags=["law"])


@router.get("")
def laws(engine: TheEngine, include_repealed: bool = False) -> list[Law]:
    """The laws and regulations in the corpus."""
    return [law for law in engine.corpus.store.laws() if law.in_force or include_repealed]


@router.get("/{law}")
def contents(law: str, engine: TheEngine) -> LawContents:
    """A law's table of contents."""
    return law_contents(engine.corpus.store, law)


@router.get("/{law}/articles/{article:path}")
def article(law: str, article: str, engine: TheEngine) -> ArticleInContext:
    """One article (`7`, `7/A`, `ek 1`), with its neighbours, amendment notes and references in both directions."""
    return article_in_context(engine.corpus.store, law, article)
