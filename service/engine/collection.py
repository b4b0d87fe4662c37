"""Clauses that a reader has collected, with their citations and their wording."""

from pydantic import BaseModel, ConfigDict, Field

from corpus.law.store import ArticleStore
from service.engine.laws import article_in_context
from service.export.clauses import CollectedClause

MAX_COLLECTED = 60


class ClauseRef(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    law: str = Field(max_length=200)
    article: str = Field(max_length=40)
    clause: str | None = Field(default=None, max_length=40, description="The whole article when left out")


def collected(store: ArticleStore, ref: ClauseRef) -> CollectedClause:
    """Raises `NotFound`."""
    article = article_in_context(store, ref.law, ref.article, clause=ref.clause)
    clause = article.chosen()
    is_repealed = article.repealed or not store.law(article.law).in_force or (clause and clause.repealed)
    notices = ["Bu hüküm yürürlükte değildir."] if is_repealed else []
    notices += ["Bu, maddenin özetidir; resmî metin değildir."] if article.digest else []
    return CollectedClause(
        citation=article.citation,
        heading=article.heading,
        lines=article.chosen_text().split("\n"),
        last_amended=article.last_amended,
        notices=[*notices, *article.warnings],
        source_url=article.source_url,
    )
