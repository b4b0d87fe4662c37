"""What a check of citations finds."""

from datetime import date
from typing import Literal

from pydantic import BaseModel, Field, computed_field

Status = Literal["current", "repealed", "unknown_law", "unknown_article", "unknown_clause", "misquoted"]

STATUS_NAMES: dict[Status, str] = {
    "current": "Yürürlükte",
    "repealed": "Mülga veya iptal edilmiş",
    "unknown_law": "Mevzuat derlemde yok",
    "unknown_article": "Böyle bir madde yok",
    "unknown_clause": "Fıkra veya bent bulunamadı",
    "misquoted": "Alıntı metinden farklı",
}


class CheckedCitation(BaseModel):
    text: str
    start: int
    end: int
    law: str | None = Field(description="Null for an article that is named with no law")
    article: str | None = Field(description="Null where only the law is named")
    clause: str | None
    status: Status = Field(description="`repealed` covers annulment. With `unknown_law`, nothing could be checked")
    certain: bool = Field(default=True, description="False where the citation may be right in spite of its status")
    quote: str | None = Field(default=None, description="What the text quotes from it")
    wording: str | None = Field(default=None, description="The true wording, beside a misquotation or a repeal")
    note: str | None = None


class Verification(BaseModel):
    text: str = Field(description="The text as it was read; `start` and `end` point into it")
    citations: list[CheckedCitation]
    as_of: date | None = Field(description="The date of the law that it was checked against")
    warnings: list[str] = []

    @computed_field(description="How many of the citations are not `current`")  # type: ignore[prop-decorator]
    @property
    def faulty(self) -> int:
        return sum(citation.status != "current" for citation in self.citations)
