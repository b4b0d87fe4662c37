"""Laws and their articles."""

from dataclasses import dataclass
from datetime import date

from pydantic import BaseModel, ConfigDict, Field


class ArticleRef(BaseModel):
    model_config = ConfigDict(frozen=True)

    law: str = Field(description="The law's number as text, or the id given to `corpus add`")
    article: str = Field(description="`7`, `7/A`, `ek 3`, `gecici 2`, `ek gecici 1` or `mukerrer 8`")


class Law(BaseModel):
    law: str
    title: str
    in_force: bool = True
    accepted: date | None = None
    source_url: str | None = None
    digest: bool = Field(default=False, description="Its articles are built-in summaries, not the official text")
    added: bool = Field(default=False, description="The institution added it with `corpus add`")
    part_of: str | None = Field(default=None, description="The law whose old wordings or unmerged provisions these are")


class Article(BaseModel):
    law: str
    law_title: str
    article: str
    heading: str | None = None
    divisions: list[str] = Field(default=[], description="The headings above the article, outermost first")
    text: str = Field(description="The body without its label; a line break ends a paragraph")
    notes: list[str] = Field(default=[], description="Amendment notes")
    repealed: bool = False
    placeholder: bool = Field(default=False, description="Its text was merged into another law; not searched")
    digest: bool = Field(default=False, description="The text is a built-in summary, not the official wording")
    source_url: str | None = None
    warnings: list[str] = []


@dataclass(frozen=True)
class Statute:
    """A law or regulation with its articles in the order of the text."""

    law: Law
    articles: list[Article]
