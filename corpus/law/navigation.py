"""What the article store tells about its contents, besides the articles themselves."""

from typing import Self

from pydantic import BaseModel, Field

from corpus.law.article import Statute


class ContentsEntry(BaseModel):
    """An article without its text."""

    law: str
    law_title: str
    article: str
    heading: str | None = None
    divisions: list[str] = []
    repealed: bool = False
    placeholder: bool = False


class Neighbours(BaseModel):
    previous: ContentsEntry | None
    next: ContentsEntry | None


class Counts(BaseModel):
    laws: int = Field(description="Laws and regulations, repealed ones too")
    laws_in_force: int
    articles: int = Field(description="Every stored article")
    articles_in_force: int = Field(description="Those neither repealed nor merged into another law")
    digests: int = Field(description="Articles that are built-in summaries")
    added: int = Field(description="Regulations that the institution added")

    @classmethod
    def of(cls, statutes: list[Statute]) -> Self:
        laws = [statute.law for statute in statutes if not statute.law.part_of]
        articles = [article for statute in statutes for article in statute.articles]
        return cls(
            laws=len(laws),
            laws_in_force=sum(law.in_force for law in laws),
            articles=len(articles),
            articles_in_force=sum(not (article.repealed or article.placeholder) for article in articles),
            digests=sum(article.digest for article in articles),
            added=sum(law.added for law in laws),
        )
