"""What a search takes and gives."""

from datetime import date
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from corpus.law.kinds import LawKind

SearchMode = Literal["bm25", "lexical", "dense", "hybrid", "rerank"]
MODES_WITHOUT_MODELS: tuple[SearchMode, ...] = ("bm25", "lexical")

WEAK_BELOW = 0.5
MAX_QUERY_CHARACTERS = 200_000
MAX_TOP = 100
MAX_OFFSET = 900

# The limit also makes pydantic refuse half a surrogate pair, which no database can be asked for.
LawName = Annotated[str, Field(max_length=500)]


class SearchRequest(BaseModel):
    model_config = ConfigDict(extra="forbid")

    query: str = Field(
        min_length=1,
        max_length=MAX_QUERY_CHARACTERS,
        description='A question or a citation. Takes "quoted phrases", +required and -excluded words',
    )
    mode: SearchMode = "rerank"
    top: int = Field(default=10, ge=1, le=MAX_TOP)
    offset: int = Field(default=0, ge=0, le=MAX_OFFSET, description="How many hits to skip")
    law: LawName | None = Field(default=None, description="Search this law alone")
    laws: list[LawName] = Field(default=[], max_length=100, description="Search these laws alone, with `law`")
    kinds: list[LawKind] = Field(default=[], description="Search these kinds of legislation alone")
    include_repealed: bool = False
    as_of: date | None = Field(default=None, description="Say of each hit whether it has changed since this day")


class Hit(BaseModel):
    law: str
    law_title: str
    kind: LawKind = "kanun"
    article: str
    clause: str | None = Field(default=None, description="The paragraph or clause that matches best: `2`, `1/c/5`")
    heading: str | None
    passage: str
    highlights: list[tuple[int, int]] = Field(default=[], description="Start and end offsets into `passage`")
    source_url: str | None
    score: float = Field(ge=0, le=1, description="The probability that the article answers the query")
    cited: bool = Field(default=False, description="The query names this article")
    repealed: bool = False
    digest: bool = Field(default=False, description="The passage is a built-in summary, not the official wording")
    superseded: bool = Field(default=False, description="A later text changed it, and this is the wording before")
    changed_since: bool | None = Field(default=None, description="Since `as_of`; null where no day was asked about")
    warnings: list[str] = []


class SearchResult(BaseModel):
    query: str
    mode: SearchMode = Field(description="The mode that really ran")
    weak: bool
    calibrated: bool = Field(default=True, description="False when this profile's scores were never calibrated")
    indexed: float = Field(default=0, description="The share of passages in the dense index, 0 to 1")
    as_of: date | None = Field(default=None, description="As requested, or the past day that the query is about")
    warnings: list[str] = []
    more: bool = Field(default=False, description="Further hits follow; ask for them with `offset`")
    hits: list[Hit]
