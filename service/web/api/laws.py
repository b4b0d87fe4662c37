"""Reading law."""

from datetime import date
from typing import Annotated

from fastapi import APIRouter, Query

from corpus.law.article import Law
from corpus.law.kinds import LawKind
from service.engine.laws import ArticleInContext, LawContents, find_laws
from service.web.dependencies import TheEngine

router = APIRouter(prefix="/v1/laws", tags=["law"])


@router.get("")
def laws(engine: TheEngine, include_repealed: bool = False, kind: LawKind | None = None) -> list[Law]:
    """The laws and regulations in the corpus."""
    return find_laws(engine.store, kind=kind, include_repealed=include_repealed)


@router.get("/{law}")
def contents(law: str, engine: TheEngine) -> LawContents:
    """A law's table of contents."""
    return engine.law_contents(law)


@router.get("/{law}/articles/{article:path}")
def article(
    law: str,
    article: str,
    engine: TheEngine,
    clause: Annotated[str | None, Query(max_length=40, description="A paragraph or clause: `2`, `d`, `1/c/5`")] = None,
    as_of: Annotated[date | None, Query(description="Say whether it has changed since this day")] = None,
) -> ArticleInContext:
    """One article (`7`, `7/A`, `ek 1`, `cetvel 1`, or `22/d` for its clause), with its amendments and references."""
    return engine.article_in_context(law, article, clause=clause, as_of=as_of)
