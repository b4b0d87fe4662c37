"""Law as a reader wants it: an article among its neighbours and references, and a law's contents."""

from pydantic import Field

from corpus.law.article import Article, Law
from corpus.law.citations import Citation
from corpus.law.store import ArticleStore
from corpus.law.store.navigation import ContentsEntry


class ArticleInContext(Article):
    previous: ContentsEntry | None
    next: ContentsEntry | None
    references: list[Citation] = Field(description="What it cites, with offsets into `text`")
    referenced_by: list[ContentsEntry] = Field(description="The articles in force that cite it")


class LawContents(Law):
    articles: list[ContentsEntry]


def article_in_context(store: ArticleStore, law: str, article: str) -> ArticleInContext:
    found = store.article(law, article)
    neighbours = store.neighbours(found.law, found.article)
    return ArticleInContext(
        **found.model_dump(),
        previous=neighbours.previous,
        next=neighbours.next,
        references=store.references_from(found.law, found.article),
        referenced_by=store.references_to(found.law, found.article),
    )


def law_contents(store: ArticleStore, law: str) -> LawContents:
    found = store.law(law)
    return LawContents(**found.model_dump(), articles=store.contents(found.law))
