"""Laws and their articles."""

import re
from dataclasses import dataclass
from datetime import date
from typing import Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from corpus.law.kinds import LawKind, kind_of_title


class ArticleRef(BaseModel):
    model_config = ConfigDict(frozen=True)

    law: str = Field(description="The law's number as text, or the id given to `corpus add`")
    article: str = Field(description="`7`, `7/A`, `ek 3`, `gecici 2`, `mukerrer 8`, `cetvel 1` or `baslangic`")


class Target(BaseModel):
    """A text that another one amends or repeals, as the amending text names it."""

    title: str
    gazette_date: date | None = None
    repealed_by: str | None = Field(default=None, description="The article that repeals the whole of it")
    changed: dict[str, str] = Field(default={}, description="Its changed articles, each with the amending article")
    repealed: dict[str, str] = Field(default={}, description="Its repealed articles, each with the repealing article")


class Law(BaseModel):
    law: str
    title: str
    kind: LawKind = "kanun"
    number: str | None = Field(default=None, description="As printed: `657`, `2025/13`. Most regulations have none")
    issuer: str | None = None
    gazette_date: date | None = None
    gazette_number: str | None = None
    effective: date | None = Field(default=None, description="When it took effect, if it says so plainly")
    last_amended: date | None = Field(default=None, description="When the latest change that its text notes was made")
    in_force: bool = True
    accepted: date | None = None
    source_url: str | None = None
    digest: bool = Field(default=False, description="Its articles are built-in summaries, not the official text")
    added: bool = Field(default=False, description="The institution added it with `corpus add`")
    part_of: str | None = Field(default=None, description="The law whose old wordings or unmerged provisions these are")
    revision: str | None = Field(default=None, description="Tells apart the sources of an added text")
    targets: list[Target] = Field(default=[], description="The texts that it amends or repeals")
    changed_by: list[str] = Field(default=[], description="Installed texts whose changes its own text does not hold")

    @property
    def known_through(self) -> date | None:
        """The latest date that the text bears. It holds no change made after it."""
        return max(filter(None, (self.accepted, self.gazette_date, self.last_amended)), default=None)

    @model_validator(mode="after")
    def _kind_from_title(self) -> Self:
        """Additions stored by the first release, and built-in digests, have an id and a title only."""
        if not self.model_fields_set & {"kind", "number"}:
            is_law = self.law[:1].isdigit() and not self.added
            self.kind = "kanun" if is_law else "khk" if self.law[:4] == "khk-" else kind_of_title(self.title)
            number = re.fullmatch(r"(?:khk-|cbk-|yonetmelik-)?(\d+)(?:-\d{4})?", self.law)
            self.number = number[1] if number else None
        return self


class Replacement(BaseModel):
    before: str
    after: str = Field(description="Empty where the words were struck out")


class Amendment(BaseModel):
    law: str | None = Field(default=None, description="`7331`, `khk-703` or an added id; null for a court or Gazette")
    adopted: date | None = None
    in_force: date | None = Field(default=None, description="Null where the source does not give the date of effect")
    paragraph: int | None = Field(default=None, description="Null for the whole article, or where it is not known")
    note: str
    replaced: list[Replacement] = Field(default=[], description="The earlier wording, where the note quotes it")

    @property
    def day(self) -> date | None:
        """The best that is known of when it took effect."""
        return self.in_force or self.adopted


class Article(BaseModel):
    law: str
    law_title: str
    article: str
    heading: str | None = None
    divisions: list[str] = Field(default=[], description="The headings above the article, outermost first")
    text: str = Field(description="The body without its label; a line is a paragraph, or a table row with ` | `")
    notes: list[str] = Field(default=[], description="Amendment notes and footnotes")
    note_lines: list[int | None] = Field(default=[], description="Each note's line of the text; null for the whole")
    amendments: list[Amendment] = Field(default=[], description="Oldest first")
    last_amended: date | None = None
    superseded_by: list[ArticleRef] = Field(default=[], description="Later changes that this text does not hold yet")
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
