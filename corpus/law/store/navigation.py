"""What the article store tells about its contents, besides the articles themselves."""

from pydantic import BaseModel, Field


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


class StoreCounts(BaseModel):
    laws: int = Field(description="Laws and regulations, repealed ones too")
    laws_in_force: int
    articles_in_force: int = Field(description="Those neither repealed nor merged into another law")
    digests: int = Field(description="Articles that are built-in summaries")
